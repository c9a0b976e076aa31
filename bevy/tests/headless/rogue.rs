//! The example's second spec, on a model that other people made.

use crate::support::{Driven, app, assert_near, corpus};
use bevy::prelude::*;
use bevy_sinew::prelude::*;

sinew::include_spec!("examples/playground/rogue.sinew");

sinew::spec! {
    character Summed {
        input adding: bool;
        extern clip pose = "Unarmed_Pose", loop;
        extern clip cheer = "Cheer", loop;

        machine {
            group body {
                state plain: cheer { when adding -> posed; }
                state posed: pose;
            }
        }
        layer sum {
            additive from pose;
            weight if adding { 1 } else { 0 };
            group all { state s: cheer; }
        }
    }
}

#[test]
#[ignore = "needs the folder that SINEW_CORPUS names"]
fn a_pose_of_the_rogue_and_a_clips_difference_from_it_add_up_to_that_clip() {
    let mut app = app(corpus(), SinewPlugin::<Summed>::new());
    let both = [(); 2].map(|()| app.show(Summed::new(0), Rig::new(app.load("Rogue.glb"))));
    app.controls::<Summed>(both[1]).adding = true;
    for _ in 0..12 {
        app.frame(130);
        for joint in ["head", "handslot.l", "handslot.r", "toes.l", "toes.r"] {
            let [plain, summed] = both.map(|entity| app.place_of(entity, joint));
            assert_near(summed, plain);
        }
    }
}

#[test]
#[ignore = "needs the folder that SINEW_CORPUS names"]
fn dodge_left_moves_the_rogue_half_a_metre_to_its_left_once() {
    let mut app = app(corpus(), SinewPlugin::<Rogue>::new());
    let rig = Rig::new(app.load("Rogue.glb"))
        .mask(rogue::Layer::Upper, "spine")
        .see_through(rogue::Clip::Slack);
    let entity = app.show(Rogue::new(0), rig);
    app.frame(10);
    assert!(
        app.place_of(entity, "hand.l").x < -0.1,
        "its left hand is on the entity's left"
    );

    app.controls::<Rogue>(entity).dodge_left = true;
    let mut dodging = 0;
    for _ in 0..100 {
        app.frame(10);
        dodging += u32::from(app.get::<Sinew<Rogue>>(entity).state() == rogue::State::LeftDodging);
        let seen = app.place_of(entity, "root").x;
        assert!(
            (-0.55..0.05).contains(&seen),
            "the skeleton has gone to {seen}"
        );
    }
    assert_eq!(dodging, 40);
    let left = 0.5 * Transform::IDENTITY.left();
    assert_near(app.get::<Transform>(entity).translation, left);
    assert_near(app.place_of(entity, "root"), left);
}
