//! Root motion is applied once.

use crate::support::{Driven, EXAMPLE_ASSETS, app, assert_near, bare, with_assets};
use crate::{Mannequin, figure, mannequin};
use bevy::gltf::GltfLoaderSettings;
use bevy::gltf::convert_coordinates::GltfConvertCoordinates;
use bevy::prelude::*;
use bevy_sinew::prelude::*;

sinew::spec! {
    character Mover {
        request lunge;
        request veer;
        request leap;
        extern clip still = "Zero", loop;
        extern clip lunging = "Lunge";
        extern clip veering = "Veer";
        extern clip leaping = "Lunge", motion(forward 5m);

        machine {
            group main {
                state standing: still { when lunge -> a; when veer -> b; when leap -> c; }
                state a: lunging { end -> standing; }
                state b: veering { end -> standing; }
                state c: leaping { end -> standing; }
            }
        }
    }

    weapon Bayonet {
        extern clip thrust = "Lunge";
        idle { state ready: thrust { hold; } }
    }
}

fn mannequin() -> (App, Entity) {
    let mut app = app(EXAMPLE_ASSETS, SinewPlugin::<Mannequin>::new());
    let rig = Rig::new(app.load("mannequin.glb")).mask(mannequin::Layer::Upper, "spine");
    let entity = app.show(Mannequin::new(0), rig);
    (app, entity)
}

fn mover(test: &str) -> (App, Entity) {
    let mut app = app(figure::assets(test), SinewPlugin::<Mover>::new());
    let entity = app.show(Mover::new(0), Rig::new(app.load("figure.glb")));
    (app, entity)
}

#[test]
fn a_dodge_moves_the_entity_to_its_own_left_and_the_skeleton_no_further() {
    let (mut app, entity) = mannequin();
    let start = Transform::from_xyz(3.0, 0.0, 4.0)
        .looking_to(Vec3::X, Vec3::Y)
        .with_scale(Vec3::splat(2.0));
    app.world_mut().entity_mut(entity).insert(start);
    app.controls::<Mannequin>(entity).dodge_left = true;
    for _ in 0..80 {
        let before = app.get::<Transform>(entity).translation;
        app.frame(10);
        assert_near(app.place_of(entity, "root"), before);
    }
    assert_near(
        app.get::<Transform>(entity).translation,
        start.translation + 2.0 * 1.5 * start.left(),
    );
}

#[test]
fn the_model_glides_evenly_between_steps() {
    let (mut app, entity) = mannequin();
    **app.controls::<Mannequin>(entity) = mannequin::Input {
        moving: true,
        running: true,
        ..default()
    };
    app.frame(100);
    // This goes through the end of the loop, at 4 m a second.
    for _ in 0..200 {
        let before = app.place_of(entity, "root");
        app.frame(3);
        assert_near(app.place_of(entity, "root") - before, [0.0, 0.0, -0.012]);
    }
}

#[test]
fn the_model_faces_the_entitys_forward_however_bevy_converts_it() {
    for rotate_scene_entity in [false, true] {
        let mut app =
            with_assets(bare(), EXAMPLE_ASSETS, false).start(SinewPlugin::<Mannequin>::new());
        let convert = move |settings: &mut GltfLoaderSettings| {
            settings.convert_coordinates = Some(GltfConvertCoordinates {
                rotate_scene_entity,
                ..default()
            });
        };
        let file = app
            .world()
            .resource::<AssetServer>()
            .load_builder()
            .with_settings(convert)
            .load("mannequin.glb");
        let entity = app.show(Mannequin::new(0), Rig::new(file));
        app.frame(10);
        assert_near(
            app.place_of(entity, "thigh_left"),
            0.9 * Vec3::Y + 0.1 * Transform::IDENTITY.left(),
        );
    }
}

#[test]
fn a_controller_gets_the_motion_in_place_of_the_transform() {
    #[derive(Resource, Default)]
    struct Wanted(Vec3);

    let (mut app, entity) = mannequin();
    let read = |body: Single<(&RootMotion<Mannequin>, &Transform)>, mut wanted: ResMut<Wanted>| {
        wanted.0 += body.0.translation(body.1);
    };
    app.init_resource::<Wanted>()
        .add_systems(FixedUpdate, read.after(SinewSystems::Step));
    app.world_mut().entity_mut(entity).insert(ManualMotion);
    app.controls::<Mannequin>(entity).dodge_right = true;
    for _ in 0..100 {
        app.frame(7);
        assert_near(app.place_of(entity, "root"), Vec3::ZERO);
    }
    assert_near(app.world().resource::<Wanted>().0, [1.5, 0.0, 0.0]);
    assert_eq!(*app.get::<Transform>(entity), Transform::IDENTITY);
}

#[test]
fn an_extern_clip_moves_the_entity_evenly_and_looks_as_it_was_authored() {
    let (mut app, entity) = mover("lunge");
    app.controls::<Mover>(entity).lunge = true;
    app.frame(250);
    assert_near(app.get::<Transform>(entity).translation, [0.0, 0.0, -1.0]);
    // The model is one step, and so 4 cm, behind.
    assert_near(app.place_of(entity, "root"), [0.0, 0.0, -1.5 + 0.04]);
    app.frame(750);
    assert_near(app.get::<Transform>(entity).translation, [0.0, 0.0, -2.0]);
    assert_near(app.place_of(entity, "root"), [0.0, 0.0, -2.0]);
}

#[test]
fn a_turn_turns_the_entity_and_not_the_skeleton() {
    let (mut app, entity) = mover("veer");
    app.controls::<Mover>(entity).veer = true;
    app.frame(250);
    let root = app.joint(entity, "root");
    assert!(
        app.get::<Transform>(root)
            .rotation
            .abs_diff_eq(Quat::IDENTITY, 1e-4)
    );
    app.frame(750);
    assert_near(app.get::<Transform>(entity).translation, [0.0, 0.0, -1.0]);
    assert_near(*app.get::<Transform>(entity).forward(), Vec3::NEG_X);
}

#[test]
fn the_specs_motion_replaces_the_assets() {
    let (mut app, entity) = mover("leap");
    app.controls::<Mover>(entity).leap = true;
    app.frame(1000);
    assert_near(app.place_of(entity, "root"), [0.0, 0.0, -5.0]);
}

#[test]
fn without_a_root_the_motion_stays_in_the_skeleton() {
    let mut app = app(figure::assets("rootless"), SinewPlugin::<Mover>::new());
    let entity = app.show(
        Mover::new(0),
        Rig::new(app.load("figure.glb")).without_root(),
    );
    app.controls::<Mover>(entity).lunge = true;
    app.frame(250);
    assert_eq!(app.get::<Transform>(entity).translation, Vec3::ZERO);
    assert_near(app.place_of(entity, "root"), [0.0, 0.0, -1.5]);
}

#[test]
fn a_weapons_motion_stays_in_its_skeleton() {
    let mut app = app(figure::assets("weapon"), SinewPlugin::<Bayonet>::new());
    let entity = app.show(Bayonet::new(0), Rig::new(app.load("figure.glb")));
    app.frame(1000);
    assert_eq!(app.get::<Transform>(entity).translation, Vec3::ZERO);
    assert_near(app.place_of(entity, "root"), [0.0, 0.0, -2.0]);
}
