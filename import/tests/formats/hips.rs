//! What goes to the character, and what stays in the pose.

use crate::dancer::{ANIMATIONS, Gltf, JOINTS, dancer, moved, pose};
use crate::support::{Files, Outcome};
use glam::{DMat4, DQuat, DVec3};
use serde_json::json;
use sinew_dsl::Program;
use sinew_dsl::asset::{Animation, Root, RootParts};
use sinew_dsl::model::ExternId;
use sinew_import::gltf::{Division, Document};
use sinew_interp::{Event, Host, Input, Instance, Value};
use sinew_runtime::{Motion, Time};
use std::sync::Arc;

pub fn files(file: &Gltf) -> Files {
    Files::default().with("a.gltf", file.text())
}

pub fn read(file: &Gltf) -> (Document, Vec<Animation>) {
    let document = Document::open("a.gltf".as_ref(), &mut files(file)).unwrap();
    let animations = document.animations(Root::Guess).unwrap();
    (document, animations)
}

pub fn divisions(file: &Gltf) -> Vec<String> {
    let division = |own: &Animation| Division::of(&own.origin, None).to_string();
    read(file).1.iter().map(division).collect()
}

/// It plays `Idle`, and the clip `c` while its input is set.
fn playing(animation: &str, options: &str) -> Outcome {
    let ending = if options.contains("loop") {
        ""
    } else {
        "hold;"
    };
    files(&dancer(&["Idle", animation])).compile(&format!(
        r#"character A {{
            clips from "a.gltf"; input go: bool; clip rest = "Idle", loop; clip c = "{animation}"{options};
            machine {{ group g {{ state s: rest {{ when go -> t; }} state t: c {{ {ending} when !go -> s; }} }} }}
        }}"#
    ))
}

struct Nobody;

impl Host for Nobody {
    fn event(&mut self, _: Time, _: Event) {}

    fn condition(&mut self, _: ExternId) -> bool {
        false
    }

    fn action(&mut self, _: Time, _: ExternId) {}
}

/// Where it is after each step, with the input as given for that many milliseconds.
fn journey(program: Arc<Program>, steps: impl Iterator<Item = (bool, u32)>) -> Vec<Motion> {
    let (go, _) = program.machine.inputs.iter().next().unwrap();
    let mut input = Input::new(&program);
    let mut machine = Instance::new(program, 0);
    let mut place = Motion::ZERO;
    Vec::from_iter(steps.map(|(goes, millis)| {
        input.set(go, Value::Bool(goes));
        place = place.then(machine.step(Time::millis(millis), &input, &mut Nobody));
        place
    }))
}

fn each_tenth(animation: &str, options: &str) -> Vec<Motion> {
    let program = playing(animation, options).clean().program();
    journey(program, [(true, 100); 10].into_iter())
}

#[test]
fn travel_is_taken_and_the_rest_is_left() {
    let expected = [
        ("Idle", "in place"),
        (
            "Run",
            "in place; the pose keeps forward 0.02m, up -0.03m, turn 2deg",
        ),
        (
            "Walk",
            "forward 1.4m; the pose keeps right 0.031m, up 0.08m, turn 1.2deg",
        ),
        (
            "Turn",
            "turn 90deg; the pose keeps forward -0.05m, right 0.05m",
        ),
        ("Veer", "forward 2m, right -2m, turn -90deg"),
        ("Ledge", "forward 1m, up 1m"),
        ("Climb", "up 0.6m"),
        ("Sit", "in place; the pose keeps forward -0.35m, up -0.5m"),
        ("Rise", "in place; the pose keeps forward 0.35m, up 0.5m"),
        ("Hop", "in place"),
        ("Flip", "in place"),
        ("Spin", "in place; the pose keeps turn 360deg"),
        ("Pose", "in place"),
    ];
    let found = divisions(&dancer(&ANIMATIONS));
    let found = ANIMATIONS.into_iter().zip(found.iter().map(String::as_str));
    assert_eq!(Vec::from_iter(found), expected);
}

#[test]
fn a_stance_or_lying_down_is_no_turn() {
    let (_, animations) = read(&dancer(&["Swerve", "Aim", "Guard", "Lie"]));
    let taken = |own: &Animation| {
        Division::of(&own.origin, None)
            .taken
            .map(|part| part.map(f64::round))
    };
    assert_eq!(
        Vec::from_iter(animations.iter().map(taken)),
        [
            [None, None, None, Some(-45.0)],
            [None; 4],
            [None; 4],
            [None; 4]
        ]
    );
}

#[test]
fn starting_and_stopping_in_place_moves_it_by_exactly_nothing() {
    for animation in ["Run", "Sit", "Rise", "Hop", "Flip", "Spin", "Pose"] {
        let program = playing(animation, ", loop").clean().program();
        let steps = (0..112).map(|step| (step % 2 == 0, 130 + 37 * step));
        assert_eq!(journey(program, steps), [Motion::ZERO; 112], "{animation}");
    }
}

#[test]
fn a_walk_that_does_not_quite_close_stays_level_and_straight() {
    let program = playing("Walk", ", loop").clean().program();
    let places = journey(program, [(true, 250); 240].into_iter());
    assert!(
        places
            .iter()
            .all(|at| (at.right, at.up, at.turn) == (0, 0, 0))
    );
    assert!(
        places[239].forward.abs_diff(84_000_000) < 1_000,
        "{:?}",
        places[239]
    );
}

#[test]
fn a_jump_onto_a_ledge_keeps_its_timing_and_goes_neither_under_the_floor_nor_over_the_ledge() {
    let heights = Vec::from_iter(
        each_tenth("Ledge", "")
            .iter()
            .map(|at| (at.up + 500) / 1_000),
    );
    assert_eq!(
        heights,
        [0, 0, 0, 203, 650, 1_000, 1_000, 1_000, 1_000, 1_000]
    );
}

#[test]
fn a_clip_can_say_what_is_taken() {
    let hop = each_tenth("Hop", ", root(up)");
    assert!(
        hop[4].up.abs_diff(500_000) < 200 && hop[9] == Motion::ZERO,
        "{hop:?}"
    );
    assert_eq!(each_tenth("Veer", ", root none"), [Motion::ZERO; 10]);
    let ledge = each_tenth("Ledge", ", root(forward, turn)")[9];
    assert!(
        ledge.forward.abs_diff(1_000_000) < 10 && ledge.up == 0,
        "{ledge:?}"
    );
    assert_eq!(
        each_tenth("Walk", ", root none, motion(up 1m)")[9].up,
        1_000_000
    );
}

#[test]
fn a_like_keeps_what_its_base_takes_unless_it_says_otherwise() {
    let turn = |restated: &str| {
        let spec = format!(
            r#"character A {{ clips from "a.gltf"; clip c = "Turn", root none;
                machine {{ group g {{ state s: c {{ hold; }} }} }} }}
            character B like A {{ clip c = "Veer"{restated}; }}"#
        );
        let program = files(&dancer(&["Turn", "Veer"]))
            .compile(&spec)
            .clean()
            .program();
        program.machine.clips.values().next().unwrap().motion[3] as f64 / 1e6
    };
    assert_eq!([turn(""), turn(", root(turn)").round()], [0.0, -90.0]);
}

#[test]
fn a_root_with_no_joint_to_take_from_is_reported() {
    files(&dancer(&["Walk"]))
        .compile(
            r#"character A { clips from "a.gltf", root none; clip c = "Walk", root(forward);
            machine { group g { state s: c { hold; } } } }"#,
        )
        .finds("warning unused spec.sinew:1 root(forward)", "no joint");
}

#[test]
fn the_character_and_its_skeleton_add_up_to_the_animation() {
    let (document, animations) = read(&dancer(&ANIMATIONS));
    let choices: [Option<RootParts>; 4] = [
        None,
        Some(RootParts::ALL),
        Some(RootParts::NONE),
        Some(RootParts::new(false, true, false, true)),
    ];
    for (name, animation) in ANIMATIONS.iter().zip(&animations) {
        for parts in choices {
            let recording = document.record(&animation.origin, parts).unwrap();
            for frame in &recording.frames {
                let mut places: Vec<DMat4> = Vec::new();
                for (joint, own) in recording.joints.iter().zip(&frame.joints) {
                    let (scale, translation) =
                        (DVec3::from_slice(&own[7..]), DVec3::from_slice(own));
                    let own = DMat4::from_scale_rotation_translation(
                        scale,
                        DQuat::from_slice(&own[3..]),
                        translation,
                    );
                    places.push(
                        joint
                            .parent
                            .map_or(moved(frame.motion), |parent| places[parent])
                            * own,
                    );
                }
                for (joint, authored) in JOINTS.iter().zip(pose(name, frame.seconds)) {
                    let place = recording.joints.iter().position(|own| own.name == *joint);
                    let off = places[place.unwrap()].w_axis.distance(authored.w_axis);
                    assert!(
                        off < 1e-4,
                        "{joint} is {off} m off in {name} with {parts:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_previewer_takes_out_what_the_machine_hands_over() {
    for name in ["Walk", "Turn", "Veer", "Ledge"] {
        let (document, animations) = read(&dancer(&[name]));
        let frames = document.record(&animations[0].origin, None).unwrap().frames;
        for (frame, at) in frames.iter().step_by(2).skip(1).zip(each_tenth(name, "")) {
            let at = moved([at.forward, at.right, at.up, at.turn].map(|part| part as f64 / 1e6));
            assert!(
                moved(frame.motion).abs_diff_eq(at, 1e-4),
                "{name} at {}",
                frame.seconds
            );
        }
    }
}

/// The same animations, on a top joint that rests on the floor with nothing below it.
fn on_a_true_root(animations: &[&str]) -> Gltf {
    let mut file = dancer(animations);
    for joint in [0, 2, 3] {
        file.json["nodes"][joint]["translation"] = json!([0, 0, 0]);
    }
    file
}

#[test]
fn a_true_root_hands_over_all_that_it_does_but_a_flip_is_no_turn() {
    assert_eq!(
        divisions(&on_a_true_root(&["Walk", "Sit", "Spin", "Flip"])),
        [
            "forward 1.4m, right 0.031m, up 0.08m, turn 1.2deg",
            "forward -0.35m, up -0.5m",
            "forward 0m, right 0m, turn 360deg",
            "up 0m"
        ]
    );
}

#[test]
fn hips_are_told_from_a_root_by_where_they_rest() {
    let is_hips = |name: &str, height: i32, legs: i32| {
        let mut file = dancer(&["Walk"]);
        file.json["nodes"][0]["name"] = name.into();
        file.json["nodes"][0]["translation"] = json!([0, 0, -height]);
        for foot in [2, 3] {
            file.json["nodes"][foot]["translation"] = json!([0, 0, legs]);
        }
        read(&file).1[0].origin.path.as_ref().unwrap().is_hips()
    };
    let rests = [(0, 0), (0, 3), (0, 95), (100, 0), (100, 95)];
    let found =
        ["Bone", "Root"].map(|name| rests.map(|(height, legs)| is_hips(name, height, legs)));
    assert_eq!(
        found,
        [
            [false, false, true, true, true],
            [false, false, false, false, true]
        ]
    );
}
