//! An app with no renderer, whose frames all last a sixtieth of a second.

use bevy::gltf::GltfPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::world_serialization::WorldSerializationPlugin;
use std::time::{Duration, Instant};

/// The joints of one character, in the same order for every one.
pub type Joints = Vec<Entity>;

/// It has started, and has loaded the mannequin. No time passes until [`start_clock`].
pub fn app(plugin: impl Plugin) -> (App, Handle<Gltf>) {
    let mut app = App::new();
    let file_path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/assets").to_owned();
    let assets = AssetPlugin {
        file_path,
        watch_for_changes_override: Some(false),
        ..default()
    };
    app.add_plugins((
        MinimalPlugins,
        assets,
        TransformPlugin,
        WorldSerializationPlugin,
    ))
    .add_plugins((
        ImagePlugin::default(),
        MeshPlugin,
        GltfPlugin::default(),
        AnimationPlugin,
        plugin,
    ))
    .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    app.finish();
    app.cleanup();
    let file = app.world().load_asset("mannequin.glb");
    wait_until(&mut app, |world| {
        world
            .resource::<AssetServer>()
            .is_loaded_with_dependencies(&file)
    });
    (app, file)
}

pub fn start_clock(app: &mut App) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(
        Duration::from_secs(1) / 60,
    ));
}

/// Waits for the scene under each of `characters`.
pub fn joints(app: &mut App, characters: &[Entity]) -> Vec<Joints> {
    wait_until(app, |world| {
        characters.iter().all(|&own| !skin(world, own).is_empty())
    });
    characters
        .iter()
        .map(|&own| skin(app.world(), own))
        .collect()
}

fn skin(world: &World, entity: Entity) -> Joints {
    match world.get::<bevy::mesh::skinning::SkinnedMesh>(entity) {
        Some(skin) => skin.joints.clone(),
        None => {
            let children = world.get::<Children>(entity).into_iter().flatten();
            children
                .map(|&child| skin(world, child))
                .find(|joints| !joints.is_empty())
                .unwrap_or_default()
        }
    }
}

fn wait_until(app: &mut App, is_done: impl Fn(&World) -> bool) {
    let start = Instant::now();
    while !is_done(app.world()) {
        assert!(
            start.elapsed().as_secs() < 600,
            "the mannequin did not appear"
        );
        app.update();
    }
}
