//! Spaces, and root motion that is blended or warped.

use crate::figure::{self, assert_pose};
use crate::support::{Driven, app, assert_near};
use bevy::prelude::*;
use bevy_sinew::prelude::*;

sinew::spec! {
    character Mixer {
        input x: f32;
        input y: f32;
        request swap;
        extern clip zero = "Zero", loop;
        extern clip ten = "Ten", loop;
        extern clip twenty = "Twenty", loop;
        extern clip brief = "Brief", loop;

        space square(x, y) { 0, 0 => zero; 2, 0 => ten; 2, 2 => ten reversed; 0, 2 => twenty; }
        space corner(x, y) { 0, 0 => twenty; 4, 0 => ten; 0, 4 => brief; }

        machine {
            group main {
                state first: square { when swap -> second blend 400ms; }
                state second: corner;
            }
        }
    }

    character Runner {
        motion blended;
        input speed: f32;
        input ledge: vec3;
        request stop;
        request vault;
        extern clip still = "Zero", loop;
        extern clip stride = "Lunge", loop;
        extern clip lunge = "Lunge";

        space gait(speed) { still, free; stride; }

        machine {
            group main {
                state moving: gait { when stop -> standing blend 500ms; when vault -> vaulting; }
                state standing: still;
                state vaulting: lunge { warp 100ms..500ms to ledge facing 90deg; end -> standing; }
            }
        }
    }
}

#[test]
fn a_space_mixes_its_clips_in_one_phase_and_fades_into_another() {
    let mut app = app(figure::assets("spaces"), SinewPlugin::<Mixer>::new());
    let entity = app.show(Mixer::new(0), Rig::new(app.load("figure.glb")));
    **app.controls::<Mixer>(entity) = mixer::Input {
        x: 1.0,
        y: 1.0,
        swap: false,
    };
    app.frame(200);
    assert_pose(&mut app, entity, [(0.2 + 10.2 + 10.8 + 20.2) / 4.0; 4]);

    app.controls::<Mixer>(entity).swap = true;
    app.frame(130);
    assert_eq!(app.get::<Sinew<Mixer>>(entity).tracks().count(), 7);
    let square = (0.33 + 10.33 + 10.67 + 20.33) / 4.0;
    // A lap lasts 812.5 ms, so the phase is 0.16.
    let corner = 0.5 * 20.16 + 0.25 * 10.16 + 0.25 * 0.16;
    assert_pose(&mut app, entity, [0.675 * square + 0.325 * corner; 4]);
}

fn runner(test: &str, speed: f32) -> (App, Entity) {
    let mut app = app(figure::assets(test), SinewPlugin::<Runner>::new());
    let entity = app.show(Runner::new(0), Rig::new(app.load("figure.glb")));
    app.controls::<Runner>(entity).speed = speed;
    (app, entity)
}

#[test]
fn a_space_is_placed_by_the_motion_that_the_rig_finds() {
    for speed in [1.0, 4.0, 6.0] {
        let (mut app, entity) = runner("placed", speed);
        app.frame(1_000);
        assert_near(
            app.get::<Transform>(entity).translation,
            speed * Vec3::NEG_Z,
        );
    }
}

#[test]
fn running_at_four_metres_a_second_into_a_stand_covers_one_metre() {
    let (mut app, entity) = runner("stopping", 4.0);
    app.frame(1_000);
    app.controls::<Runner>(entity).stop = true;
    app.frame(1_000);
    assert_near(app.get::<Transform>(entity).translation, 5.0 * Vec3::NEG_Z);
    assert_near(app.place_of(entity, "root"), 5.0 * Vec3::NEG_Z);
}

#[test]
fn a_warp_puts_the_entity_and_its_skeleton_on_the_ledge() {
    let (mut app, entity) = runner("warp", 0.0);
    let start = Transform::from_xyz(3.0, 0.0, 4.0).looking_to(Vec3::X, Vec3::Y);
    app.world_mut().entity_mut(entity).insert(start);
    app.controls::<Runner>(entity).ledge = sinew::Vec3::new(3.0, 0.5, 1.0);
    app.controls::<Runner>(entity).vault = true;
    // Its own 1.2 m, and half of what it lacks.
    app.frame(300);
    assert_near(app.get::<Transform>(entity).translation, [4.7, 0.5, 4.25]);
    app.frame(300);
    assert_near(app.get::<Transform>(entity).translation, [6.0, 1.0, 4.5]);
    assert_near(*app.get::<Transform>(entity).forward(), Vec3::Z);
    assert_near(app.place_of(entity, "root"), [6.0, 1.0, 4.5]);
}
