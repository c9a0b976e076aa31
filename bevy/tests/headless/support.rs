//! An app whose clock the test moves.

use bevy::ecs::system::RunSystemOnce;
use bevy::gltf::GltfPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::world_serialization::WorldSerializationPlugin;
use bevy_sinew::prelude::*;
use bevy_sinew::sinew::Machine;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

pub const EXAMPLE_ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/assets");

/// Other people's models.
pub fn corpus() -> PathBuf {
    Path::new(&std::env::var("SINEW_CORPUS").expect("SINEW_CORPUS is not set")).join("gltf")
}

/// An empty folder for one test.
pub fn folder(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&path).ok();
    fs::create_dir_all(&path).unwrap();
    path
}

/// It steps every 10 ms, and has no assets.
pub fn bare() -> App {
    let mut app = App::new();
    app.add_plugins(MinimalPlugins)
        .insert_resource(Time::<Fixed>::from_hz(100.0))
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::MAX));
    app
}

pub fn with_assets(mut app: App, folder: impl AsRef<Path>, watch: bool) -> App {
    let file_path = folder.as_ref().to_str().unwrap().to_owned();
    app.add_plugins((
        AssetPlugin {
            file_path,
            watch_for_changes_override: Some(watch),
            ..default()
        },
        TransformPlugin,
        WorldSerializationPlugin,
        ImagePlugin::default(),
        MeshPlugin,
        GltfPlugin::default(),
        AnimationPlugin,
    ));
    app
}

/// A started app with these assets and this plugin.
pub fn app<M: Machine>(folder: impl AsRef<Path>, plugin: SinewPlugin<M>) -> App {
    with_assets(bare(), folder, false).start(plugin)
}

pub trait Driven {
    fn start<M: Machine>(self, plugin: SinewPlugin<M>) -> Self;
    /// Runs one frame of this length.
    fn frame(&mut self, millis: u64);
    /// Runs frames in which no time passes, while other threads work.
    fn wait_until(&mut self, is_done: impl FnMut(&mut Self) -> bool);
    /// Waits until a rig has stopped loading.
    fn settled(&mut self, entity: Entity) -> RigStatus;
    fn load(&self, path: &str) -> Handle<Gltf>;
    /// Spawns a machine that has not been stepped, and waits for its rig to be ready.
    fn show<M: Machine>(&mut self, machine: M, rig: Rig<M>) -> Entity;
    fn get<C: Component>(&self, entity: Entity) -> &C;
    fn controls<M: Machine>(&mut self, entity: Entity) -> Mut<'_, Controls<M>>;
    fn joint(&mut self, entity: Entity, name: &str) -> Entity;
    /// Where a joint is in the world.
    fn place_of(&mut self, entity: Entity, name: &str) -> Vec3;
}

impl Driven for App {
    fn start<M: Machine>(mut self, plugin: SinewPlugin<M>) -> Self {
        self.add_plugins(plugin);
        self.finish();
        self.cleanup();
        self.frame(0);
        self
    }

    fn frame(&mut self, millis: u64) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            millis,
        )))
        .update();
    }

    #[track_caller]
    fn wait_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "it never happened"
            );
            thread::sleep(Duration::from_millis(2));
            self.frame(0);
        }
    }

    fn settled(&mut self, entity: Entity) -> RigStatus {
        self.wait_until(|app| *app.get::<RigStatus>(entity) != RigStatus::Loading);
        self.get::<RigStatus>(entity).clone()
    }

    fn load(&self, path: &str) -> Handle<Gltf> {
        self.world().resource::<AssetServer>().load(path.to_owned())
    }

    fn show<M: Machine>(&mut self, machine: M, rig: Rig<M>) -> Entity {
        let entity = self.world_mut().spawn((Sinew::new(machine), rig)).id();
        let status = self.settled(entity);
        assert!(matches!(status, RigStatus::Ready { .. }), "{status:?}");
        entity
    }

    fn get<C: Component>(&self, entity: Entity) -> &C {
        self.world().get(entity).unwrap()
    }

    fn controls<M: Machine>(&mut self, entity: Entity) -> Mut<'_, Controls<M>> {
        self.world_mut().get_mut(entity).unwrap()
    }

    fn joint(&mut self, entity: Entity, name: &str) -> Entity {
        let name = Name::new(name.to_owned());
        let find = move |children: Query<&Children>, names: Query<&Name>| {
            children
                .iter_descendants(entity)
                .find(|&joint| names.get(joint) == Ok(&name))
        };
        self.world_mut().run_system_once(find).unwrap().unwrap()
    }

    fn place_of(&mut self, entity: Entity, name: &str) -> Vec3 {
        let joint = self.joint(entity, name);
        self.get::<GlobalTransform>(joint).translation()
    }
}

#[track_caller]
pub fn assert_near(found: Vec3, expected: impl Into<Vec3>) {
    let expected = expected.into();
    assert!(
        found.abs_diff_eq(expected, 1e-3),
        "{found} is not {expected}"
    );
}

pub fn error_of(app: &mut App, entity: Entity) -> String {
    let RigStatus::Failed(error) = app.settled(entity) else {
        panic!("the rig did not fail")
    };
    assert!(
        app.world().get::<Children>(entity).is_none(),
        "there is a model"
    );
    error.to_string()
}
