//! Joints stand where the pose says.

use crate::figure::{self, REST, assert_pose};
use crate::support::{Driven, EXAMPLE_ASSETS, app};
use crate::{Mannequin, mannequin};
use bevy::prelude::*;
use bevy_sinew::prelude::*;

sinew::spec! {
    character Slider {
        blend 400ms;
        request ten;
        request twenty;
        request back;
        request kick;
        extern clip zero = "Zero";
        extern clip second = "Ten";
        extern clip third = "#2";
        extern clip sparse = "Kick";

        anywhere when ten -> at_ten;
        anywhere when twenty -> at_twenty;
        anywhere when back -> backward blend 0ms;
        anywhere when kick -> kicking;
        machine {
            group at_zero { state s: zero { hold; when again -> s; } }
            group at_ten { state s: second { hold; } }
            group at_twenty { state s: third { hold; } }
            group backward { state s: second[200ms..800ms] reversed { hold; } }
            group kicking { state s: sparse { hold; } }
        }
        request again;
    }

    character Stack {
        blend 400ms;
        input waving: bool;
        input nodding: bool;
        extern clip zero = "Zero";
        extern clip ten = "Ten";
        extern clip twenty = "Twenty";
        clip slack: 1s, loop;

        machine { group legs { state s: zero { hold; } } }
        layer upper {
            group arms {
                state off: slack { when waving -> on; }
                state on: ten { hold; when !waving -> off; }
            }
        }
        layer face {
            group neck {
                state off: slack { when nodding -> on; }
                state on: twenty { hold; when !nodding -> off; }
            }
        }
    }
}

fn slider(test: &str) -> (App, Entity) {
    let mut app = app(figure::assets(test), SinewPlugin::<Slider>::new());
    let entity = app.show(Slider::new(0), Rig::new(app.load("figure.glb")));
    app.frame(100);
    assert_pose(&mut app, entity, [0.1; 4]);
    (app, entity)
}

#[test]
fn a_fade_mixes_two_clips_that_both_go_on() {
    let (mut app, entity) = slider("fade");
    app.controls::<Slider>(entity).ten = true;
    app.frame(100);
    assert_pose(&mut app, entity, [0.75 * 0.2 + 0.25 * 10.1; 4]);
    app.frame(100);
    assert_pose(&mut app, entity, [0.5 * 0.3 + 0.5 * 10.2; 4]);
    app.frame(300);
    assert_pose(&mut app, entity, [10.5; 4]);
}

#[test]
fn a_frame_between_steps_shows_a_pose_between_them() {
    let (mut app, entity) = slider("between");
    app.controls::<Slider>(entity).ten = true;
    app.frame(100);
    let stepped = **app.get::<Sinew<Slider>>(entity);
    app.frame(4);
    assert_eq!(**app.get::<Sinew<Slider>>(entity), stepped);
    assert_pose(&mut app, entity, [0.74 * 0.204 + 0.26 * 10.104; 4]);
}

#[test]
fn an_interrupted_fade_keeps_its_proportions() {
    let (mut app, entity) = slider("interrupted");
    app.controls::<Slider>(entity).ten = true;
    app.frame(100);
    app.controls::<Slider>(entity).twenty = true;
    app.frame(200);
    assert_pose(
        &mut app,
        entity,
        [0.5 * (0.75 * 0.4 + 0.25 * 10.3) + 0.5 * 20.2; 4],
    );
}

#[test]
fn a_clip_fades_into_itself() {
    let (mut app, entity) = slider("itself");
    app.frame(400);
    app.controls::<Slider>(entity).again = true;
    app.frame(100);
    assert_pose(&mut app, entity, [0.75 * 0.6 + 0.25 * 0.1; 4]);
}

#[test]
fn a_reversed_slice_runs_backward_and_rests_on_its_first_frame() {
    let (mut app, entity) = slider("reversed");
    app.controls::<Slider>(entity).back = true;
    app.frame(100);
    assert_pose(&mut app, entity, [10.7; 4]);
    app.frame(2000);
    assert_pose(&mut app, entity, [10.2; 4]);
}

#[test]
fn a_joint_that_a_clip_leaves_alone_fades_to_rest() {
    let (mut app, entity) = slider("sparse");
    app.controls::<Slider>(entity).kick = true;
    app.frame(200);
    let resting = 0.5 * 0.3 + 0.5 * REST;
    assert_pose(
        &mut app,
        entity,
        [resting, resting, resting, 0.5 * 0.3 + 0.5 * 30.2],
    );
}

#[test]
fn machines_that_are_held_still_do_not_tremble() {
    let (mut app, entity) = slider("held");
    app.configure_sets(FixedUpdate, SinewSystems::Step.run_if(|| false));
    for _ in 0..4 {
        app.frame(17);
        assert_pose(&mut app, entity, [0.1; 4]);
    }
}

#[test]
fn two_entities_with_one_rig_have_their_own_poses() {
    let (mut app, first) = slider("two");
    let second = app.show(Slider::new(0), Rig::new(app.load("figure.glb")));
    app.controls::<Slider>(first).back = true;
    app.frame(100);
    assert_pose(&mut app, first, [10.7; 4]);
    assert_pose(&mut app, second, [0.1; 4]);
}

fn stack(test: &str, masked: impl Fn(Rig<Stack>) -> Rig<Stack>) -> (App, Entity) {
    let mut app = app(figure::assets(test), SinewPlugin::<Stack>::new());
    let entity = app.show(
        Stack::new(0),
        masked(Rig::new(app.load("figure.glb")).see_through(stack::Clip::Slack)),
    );
    app.frame(100);
    assert_pose(&mut app, entity, [0.1; 4]);
    (app, entity)
}

#[test]
fn each_layer_fades_in_over_those_before_it_on_its_own_joints() {
    let (mut app, entity) = stack("layers", |rig| {
        rig.mask(stack::Layer::Upper, "spine")
            .mask(stack::Layer::Face, "head")
    });
    app.controls::<Stack>(entity).waving = true;
    app.frame(100);
    app.controls::<Stack>(entity).nodding = true;
    app.frame(100);
    let upper = 0.5 * 0.3 + 0.5 * 10.2;
    assert_pose(
        &mut app,
        entity,
        [0.3, upper, 0.75 * upper + 0.25 * 20.1, 0.3],
    );
    app.frame(400);
    assert_pose(&mut app, entity, [0.7, 10.6, 20.5, 0.7]);
}

#[test]
fn a_layer_without_a_mask_has_every_joint_that_is_not_taken_from_it() {
    let (mut app, entity) = stack("unmasked", |rig| rig.unmask(stack::Layer::Upper, "head"));
    app.controls::<Stack>(entity).waving = true;
    app.frame(500);
    assert_pose(&mut app, entity, [10.5, 10.5, 0.6, 10.5]);
}

#[test]
fn reloading_on_the_run_moves_the_mannequins_arms_and_not_its_legs() {
    let mut app = app(EXAMPLE_ASSETS, SinewPlugin::<Mannequin>::new());
    let rig = Rig::new(app.load("mannequin.glb")).mask(mannequin::Layer::Upper, "spine");
    let runners = [(); 2].map(|()| app.show(Mannequin::new(0), rig.clone()));
    for runner in runners {
        **app.controls::<Mannequin>(runner) = mannequin::Input {
            moving: true,
            running: true,
            ..default()
        };
    }
    app.world_mut()
        .get_mut::<Sinew<Mannequin>>(runners[1])
        .unwrap()
        .set_vars(mannequin::Vars { loaded: 0 });
    app.frame(450);
    let mut turns = |name| {
        runners.map(|runner| {
            let joint = app.joint(runner, name);
            app.get::<Transform>(joint).rotation
        })
    };
    let [thigh, same] = turns("thigh_left");
    let [forearm, other] = turns("forearm_right");
    assert_eq!(thigh, same);
    assert!((thigh.angle_between(Quat::IDENTITY).to_degrees() - 45.0).abs() < 0.1);
    assert!((forearm.angle_between(other).to_degrees() - 100.0).abs() < 0.1);
}
