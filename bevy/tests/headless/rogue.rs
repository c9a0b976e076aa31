//! The example's second spec, on a model that other people made.

use crate::support::{Driven, app, assert_near};
use bevy::prelude::*;
use bevy_sinew::prelude::*;
use std::path::Path;

sinew::include_spec!("examples/playground/rogue.sinew");

#[test]
#[ignore = "needs the folder that SINEW_CORPUS names"]
fn dodge_left_moves_the_rogue_half_a_metre_to_its_left_once() {
    let corpus = std::env::var("SINEW_CORPUS").expect("SINEW_CORPUS is not set");
    let mut app = app(Path::new(&corpus).join("gltf"), SinewPlugin::<Rogue>::new());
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
