//! The poses that the previewer is held to as well.

#[path = "../../../tests/poses/cases.rs"]
mod cases;

use crate::figure;
use crate::support::{Driven, app};
use bevy::mesh::morph::MorphWeights;
use bevy::prelude::*;
use bevy_sinew::prelude::*;
use std::{env, fs};

sinew::include_spec!("../tests/poses/poser.sinew");

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/poses");

#[test]
fn the_stored_figure_is_the_one_that_is_described() {
    let described = fs::read(figure::assets("stored").join("figure.glb")).unwrap();
    let stored = format!("{FOLDER}/figure.glb");
    if env::var_os("BLESS").is_some() {
        fs::write(&stored, &described).unwrap();
    }
    assert!(fs::read(stored).unwrap() == described, "run with BLESS=1");
}

fn set(input: &mut poser::Input, name: &str, value: f32) {
    match name {
        "motion" => input.motion = value as u8,
        "waving" => input.waving = value != 0.0,
        "strength" => input.strength = value,
        "adding" => input.adding = value,
        "between" => input.between = value,
        "cover" => input.cover = value,
        "own" => input.own = value,
        "other" => input.other = value,
        _ => panic!("there is no input `{name}`"),
    }
}

fn joint(app: &mut App, entity: Entity, name: &str) -> cases::Joint {
    let RigStatus::Ready { model, .. } = *app.get::<RigStatus>(entity) else {
        panic!("there is no model")
    };
    let joint = app.joint(entity, name);
    let own = app.get::<Transform>(joint);
    // The model glides a step behind its entity, and faces the other way.
    let about_face = Quat::from_rotation_y(std::f32::consts::PI);
    let in_model = app
        .get::<GlobalTransform>(joint)
        .reparented_to(app.get(model));
    let in_world = *app.get::<Transform>(entity) * (about_face * in_model.translation);
    let morphs = app.world().get::<MorphWeights>(joint);
    cases::Joint {
        translation: own.translation.into(),
        axes: [Vec3::X, Vec3::Y].map(|axis| (own.rotation * axis).into()),
        scale: own.scale.into(),
        morphs: morphs.map_or_else(Vec::new, |own| own.weights().to_vec()),
        in_scene: (about_face * in_world).into(),
    }
}

#[test]
fn joints_are_where_the_cases_say() {
    let mut app = app(FOLDER, SinewPlugin::<Poser>::new());
    for case in cases::CASES {
        let entity = app.show(Poser::new(0), Rig::new(app.load("figure.glb")));
        let mut now = 0;
        for &(millis, name, value) in case.script {
            app.frame(millis - now);
            set(&mut app.controls::<Poser>(entity), name, value);
            now = millis;
        }
        app.frame(case.millis - now);
        case.check(|name| joint(&mut app, entity, name));
    }
}
