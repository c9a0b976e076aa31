//! Additive layers, on a joint whose rest pose is no identity and among layers that cover.

use crate::figure::{self, assert_pose};
use crate::support::{Driven, EXAMPLE_ASSETS, app, assert_near};
use bevy::mesh::morph::MorphWeights;
use bevy::prelude::*;
use bevy_sinew::prelude::*;
use std::f32::consts::FRAC_1_SQRT_2 as DIAGONAL;

sinew::spec! {
    character Wagger {
        input curled: bool;
        input own: f32;
        input other: f32;
        extern clip zero = "Zero", loop;
        extern clip curl = "Curl", loop;
        extern clip wag = "Wag";
        extern clip reference = "Curl";

        machine {
            group body {
                state resting: zero { when curled -> curling; }
                state curling: curl;
            }
        }
        layer from_own { additive; weight own; group a { state s: wag { hold; } } }
        layer from_other {
            additive from reference;
            mask "tail";
            weight other;
            group b { state s: wag { hold; } }
        }
    }

    character Gazer {
        extern clip rest = "Idle", loop;
        extern clip level = "Aim_Level", loop;
        extern clip left = "Aim_Left", loop;
        machine { group legs { state s: rest; } }
        layer sights { additive from level; group eyes { state s: left; } }
    }

    character Sandwich {
        input between: f32;
        input cover: f32;
        input quiet: bool;
        extern clip zero = "Zero";
        extern clip ten = "Ten";
        extern clip twenty = "Twenty";
        extern clip kick = "Kick";
        alias most = twenty;
        skin lame { alias most = kick; }
        space either(between) { 0 => ten; 1 => most; }
        selector chosen(quiet) { false => either; true => zero; }

        machine { group base { state s: ten { hold; } } }
        layer low { additive from zero; mask "spine", "leg"; group a { state s: chosen { hold; } } }
        layer middle { mask "head"; weight cover; group b { state s: zero { hold; } } }
        layer high {
            additive;
            mask "head";
            group c {
                state on: twenty { hold; when quiet -> off blend 400ms; }
                state off: none;
            }
        }
    }
}

fn wagged(test: &str, input: wagger::Input, millis: u64) -> (App, Entity) {
    let mut app = app(figure::assets(test), SinewPlugin::<Wagger>::new());
    let entity = app.show(Wagger::new(0), Rig::new(app.load("figure.glb")));
    **app.controls::<Wagger>(entity) = input;
    app.frame(millis);
    (app, entity)
}

/// `axes` are where the tail's X and Y point.
#[track_caller]
fn assert_tail(app: &mut App, entity: Entity, place: [f32; 3], axes: [[f32; 3]; 2], size: f32) {
    let tail = app.joint(entity, "tail");
    let tail = app.get::<Transform>(tail);
    assert_near(tail.translation, place);
    assert_near(tail.rotation * Vec3::X, axes[0]);
    assert_near(tail.rotation * Vec3::Y, axes[1]);
    assert_near(tail.scale, [size; 3]);
}

#[test]
fn at_its_reference_a_clip_adds_nothing_and_over_that_pose_it_is_itself() {
    let input = wagger::Input {
        own: 1.0,
        ..default()
    };
    let (mut app, entity) = wagged("itself_added", input, 0);
    assert_tail(
        &mut app,
        entity,
        [1.0, 2.0, 3.0],
        [[0.0, 1.0, 0.0], [-1.0, 0.0, 0.0]],
        2.0,
    );
    app.frame(500);
    assert_tail(
        &mut app,
        entity,
        [1.0, 4.0, 3.0],
        [[0.0, 1.0, 0.0], [-DIAGONAL, 0.0, DIAGONAL]],
        2.5,
    );
    assert_pose(&mut app, entity, [0.5; 4]);
}

#[test]
fn over_another_pose_a_weighted_difference_turns_about_the_parents_axes() {
    let input = wagger::Input {
        curled: true,
        own: 0.5,
        ..default()
    };
    let (mut app, entity) = wagged("half_added", input, 1_500);
    // The curl leaves X alone and takes Y to Z. Then comes half of 90° about Y.
    let axes = [[DIAGONAL, 0.0, -DIAGONAL], [DIAGONAL, 0.0, DIAGONAL]];
    assert_tail(&mut app, entity, [5.0, 2.0, 0.0], axes, 1.0);
}

#[test]
fn a_difference_can_be_from_a_clip_that_nothing_plays() {
    let input = wagger::Input {
        other: 1.0,
        ..default()
    };
    let (mut app, entity) = wagged("from_other", input, 1_500);
    // X goes to Y at rest, to -Z as the curl is undone, and to -X by the wag's 90° about Y.
    // Y goes to -X, stays there, and goes to -Y by the wag's 90° about Z.
    let place = [1.0 + 1.0 - 5.0, 2.0 + 6.0, 3.0 + 3.0];
    let axes = [[-1.0, 0.0, 0.0], [0.0, -1.0, 0.0]];
    assert_tail(&mut app, entity, place, axes, 2.0 + 3.0 - 0.5);
}

#[test]
fn morph_targets_add_their_difference_and_go_back() {
    let input = wagger::Input {
        own: 0.5,
        other: 1.0,
        ..default()
    };
    let (mut app, entity) = wagged("morphs", input, 500);
    let tail = app.joint(entity, "tail");
    let weight = |app: &App| app.get::<MorphWeights>(tail).weights()[0];
    assert!((weight(&app) - (0.5 * (0.5 - 0.25) + 0.5)).abs() < 1e-4);
    **app.controls::<Wagger>(entity) = default();
    app.frame(10);
    assert_eq!(weight(&app), 0.0);
}

#[test]
fn an_extern_clip_can_be_a_single_frame() {
    let mut app = app(EXAMPLE_ASSETS, SinewPlugin::<Gazer>::new());
    let entity = app.show(Gazer::new(0), Rig::new(app.load("mannequin.glb")));
    app.frame(1_000);
    let head = app.joint(entity, "head");
    assert_near(*app.get::<GlobalTransform>(head).back(), Vec3::NEG_X);
}

fn sandwich(test: &str, machine: Sandwich, input: sandwich::Input) -> (App, Entity) {
    let mut app = app(figure::assets(test), SinewPlugin::<Sandwich>::new());
    let entity = app.show(machine, Rig::new(app.load("figure.glb")));
    **app.controls::<Sandwich>(entity) = input;
    app.frame(200);
    (app, entity)
}

#[test]
fn layers_add_and_cover_in_the_order_written() {
    let input = sandwich::Input {
        between: 0.25,
        cover: 0.25,
        quiet: false,
    };
    let (mut app, entity) = sandwich("sandwich", Sandwich::new(0), input);
    let low = 10.2 + 0.75 * 10.2 + 0.25 * 20.2;
    let head = 0.75 * low + 0.25 * 0.2 + 0.2;
    assert_pose(&mut app, entity, [10.2, low, head, low]);

    // The head is covered whole, and the last layer is a quarter of the way to `none`.
    **app.controls::<Sandwich>(entity) = sandwich::Input {
        cover: 1.0,
        quiet: true,
        ..input
    };
    app.frame(100);
    assert_pose(
        &mut app,
        entity,
        [10.3, low + 0.2, 0.3 + 0.75 * 0.3, low + 0.2],
    );
}

#[test]
fn a_skins_clip_is_baked_too_and_is_at_rest_where_it_has_no_keys() {
    let mut lame = Sandwich::new(0);
    lame.set_skin(sandwich::Skin::Lame);
    let input = sandwich::Input {
        between: 1.0,
        ..default()
    };
    let (mut app, entity) = sandwich("lame", lame, input);
    let resting = 10.2 + figure::REST;
    assert_pose(
        &mut app,
        entity,
        [10.2, resting, resting + 0.2, 10.2 + 30.2],
    );
}
