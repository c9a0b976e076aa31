//! `pause`, `rate` and `by`, at steps and between them.

use crate::figure::{self, REST, assert_pose};
use crate::support::{Driven, app, assert_near};
use bevy::prelude::*;
use bevy_sinew::prelude::*;

sinew::spec! {
    character Brawler {
        input haste: 50..=300;
        request hit;
        extern clip stride = "Lunge", loop;
        extern clip swing = "Ten";

        machine {
            group legs {
                state running: stride { rate haste * 1%; when hit { pause 75ms; } -> stay; }
            }
        }
        layer upper {
            mask "spine";
            group arms { state swinging: swing { rate haste * 1%; hold; } }
        }
    }

    weapon Scope {
        input aiming: bool;
        extern clip raise = "Ten";
        meter ads: 0..=1 toward if aiming { 1 } else { 0 } by 1 per 200ms;
        idle { state ready: raise by ads; }
    }
}

/// At its own rate it runs at 4 m/s.
fn brawler(test: &str, haste: u16) -> (App, Entity) {
    let mut app = app(figure::assets(test), SinewPlugin::<Brawler>::new());
    let entity = app.show(Brawler::new(0), Rig::new(app.load("figure.glb")));
    app.controls::<Brawler>(entity).haste = haste;
    app.frame(100);
    (app, entity)
}

#[track_caller]
fn assert_shown(app: &mut App, entity: Entity, swung: f32, metres: f32) {
    assert_pose(app, entity, [REST, 10.0 + swung, 10.0 + swung, REST]);
    let place = app.get::<Transform>(entity).translation;
    assert_near(place, metres * Vec3::NEG_Z);
}

#[test]
fn in_a_pause_the_picture_and_the_entity_stand_still_in_every_frame() {
    let (mut app, entity) = brawler("pause", 100);
    app.controls::<Brawler>(entity).hit = true;
    app.frame(10);
    let head = app.place_of(entity, "head");
    for _ in 0..21 {
        app.frame(3);
        assert_shown(&mut app, entity, 0.1, 0.4);
        assert_eq!(app.place_of(entity, "head"), head);
    }
    // It ends at 175 ms, between two steps.
    app.frame(6);
    assert_shown(&mut app, entity, 0.104, 0.4);
    app.frame(21);
    assert_shown(&mut app, entity, 0.125, 0.5);
}

#[test]
fn a_rate_drives_the_picture_between_steps_too_and_the_entity() {
    let (mut app, entity) = brawler("rate", 200);
    assert_shown(&mut app, entity, 0.2, 0.8);
    app.frame(8);
    assert_shown(&mut app, entity, 0.216, 0.8);
    app.frame(92);
    app.controls::<Brawler>(entity).haste = 50;
    app.frame(108);
    assert_shown(&mut app, entity, 0.454, 1.8);
}

#[test]
fn by_shows_the_frame_that_a_meter_is_at_in_either_direction() {
    let mut app = app(figure::assets("by"), SinewPlugin::<Scope>::new());
    let entity = app.show(Scope::new(0), Rig::new(app.load("figure.glb")));
    app.frame(100);
    assert_pose(&mut app, entity, [10.0; 4]);
    app.controls::<Scope>(entity).aiming = true;
    app.frame(105);
    assert_pose(&mut app, entity, [10.525; 4]);
    app.frame(495);
    assert_pose(&mut app, entity, [11.0; 4]);
    app.controls::<Scope>(entity).aiming = false;
    app.frame(55);
    assert_pose(&mut app, entity, [10.725; 4]);
}
