//! The third-person example.

use crate::rig::{NOTHING, RATES, Rig};
use sinew::{Motion, Time, Vec3};
use sinew_interp::Value;
use sinew_tests::specs::raider::{Raider, raider::Layer};

fn vector(forward: f32, right: f32, up: f32) -> Value {
    Value::Vector(Vec3::new(forward, right, up))
}

/// It has had the stick like that for a second.
fn moving(forward: f32, right: f32, locked_on: bool) -> Rig<Raider> {
    let mut rig = Rig::new();
    rig.set("grounded", true).set("locked_on", locked_on);
    rig.give("stick", vector(forward, right, 0.0)).run(1_000);
    rig
}

/// Each clip of a layer, with its weight in thousandths.
fn weights(rig: &Rig<Raider>, layer: Layer) -> Vec<String> {
    let tracks = rig
        .machine
        .pose()
        .into_iter()
        .filter(|track| track.layer == layer as u8);
    let mut all =
        Vec::from_iter(tracks.map(|track| format!("{} {:.0}", track.clip, 1e3 * track.weight)));
    all.sort();
    all
}

fn shots(events: Vec<String>) -> Vec<String> {
    events
        .into_iter()
        .filter(|event| event.ends_with("Shot"))
        .collect()
}

#[test]
fn the_stick_goes_from_a_stand_through_a_walk_to_a_run() {
    // The walk does 1.5 m/s in laps of 800 ms, and the run 4 m/s in laps of 600 ms.
    for (stick, expected) in [
        (0.0, &["rest 1000"][..]),
        (0.1875, &["rest 500", "walk 500"]),
        (0.375, &["walk 1000"]),
        (0.6875, &["run 571", "walk 429"]),
        (1.0, &["run 1000"]),
    ] {
        assert_eq!(
            weights(&moving(stick, 0.0, false), Layer::Machine),
            expected
        );
    }
}

#[test]
fn it_goes_as_fast_as_the_stick_says_and_sideways_only_while_locked_on() {
    for (forward, right, locked_on, expected) in [
        (0.1, 0.0, false, [0.4, 0.0]),
        (0.0, 0.7, false, [2.8, 0.0]),
        (0.6, 0.8, false, [4.0, 0.0]),
        (0.6, 0.8, true, [1.2, 1.6]),
        (-0.7, -0.7, true, [-1.4, -1.4]),
        (0.0, -0.3, true, [0.0, -0.6]),
    ] {
        let metres = moving(forward, right, locked_on)
            .steps(1_200, Time::hz(60))
            .motion
            .metres();
        let errors = [
            metres.forward / 20.0 - expected[0],
            metres.right / 20.0 - expected[1],
        ];
        assert!(
            errors.iter().all(|error| error.abs() < 1e-3),
            "{metres:?} in 20 s is not {expected:?} a second"
        );
    }
}

#[test]
fn the_feet_take_turns_however_the_stick_and_the_lock_change() {
    let mut rig = moving(1.0, 0.0, false);
    let mut feet = Vec::new();
    for turn in 0..200_u8 {
        let (right, forward) = (0.4 * f32::from(turn)).sin_cos();
        rig.give("stick", vector(forward, right, 0.0))
            .set("locked_on", turn % 7 < 3);
        feet.extend(
            rig.run(130)
                .events()
                .iter()
                .map(|mark| mark.contains("Left")),
        );
    }
    assert!(
        feet.len() > 60 && feet.windows(2).all(|pair| pair[0] != pair[1]),
        "{feet:?}"
    );
}

#[test]
fn it_raises_its_gun_fires_on_the_run_and_lowers_it_a_second_later() {
    let (mut rig, mut unarmed) = (moving(1.0, 0.0, false), moving(1.0, 0.0, false));
    let burst = rig.set("trigger", true).run(600);
    assert_eq!(
        shots(burst.events()),
        ["1150ms Shot", "1350ms Shot", "1550ms Shot"]
    );
    assert_eq!(burst.motion, unarmed.run(600).motion);
    assert_eq!(weights(&rig, Layer::Arms), ["fire 1000"]);

    let strengths = |rig: &Rig<Raider>| {
        [Layer::Arms, Layer::Sights].map(|layer| rig.machine.pose().layer_weight(layer))
    };
    assert_eq!(shots(rig.set("trigger", false).run(950).events()), NOTHING);
    assert_eq!(strengths(&rig), [1.0; 2]);
    rig.run(200);
    assert_eq!(strengths(&rig), [0.0; 2]);
}

#[test]
fn the_aim_offset_follows_the_look() {
    let mut rig = moving(0.0, 0.0, true);
    rig.give("yaw", Value::Real(45.0))
        .give("pitch", Value::Real(-15.0))
        .run(10);
    assert_eq!(
        weights(&rig, Layer::Sights),
        ["aim_down 250", "aim_right 500", "level 250"]
    );
}

#[test]
fn it_jumps_falls_and_lands_unless_it_runs_on() {
    for (stick, landing) in [
        (0.0, &["1700ms landing@air", "2100ms moving@ground"][..]),
        (1.0, &["1700ms moving@ground"]),
    ] {
        let mut rig = moving(stick, 0.0, false);
        assert!(
            rig.press("jump")
                .run(10)
                .events()
                .contains(&"1000ms Leap".to_owned())
        );
        assert_eq!(
            rig.set("grounded", false).run(690).states(),
            ["1400ms falling@air"]
        );
        assert_eq!(rig.set("grounded", true).run(1_000).states(), landing);
    }
}

#[test]
fn a_vault_from_a_run_ends_on_the_ledge_at_every_tick_rate() {
    for rate in RATES {
        let mut rig = moving(1.0, 0.0, false);
        rig.give("ledge", vector(1.5, -0.25, 1.25))
            .give("stick", vector(0.0, 0.0, 0.0));
        let vault = rig.press("jump").steps(rate, Time::hz(rate));
        assert_eq!(
            vault.states(),
            ["1000ms vaulting@climbing", "1800ms moving@ground"]
        );
        let ledge = Motion::new(Vec3::new(1.5, -0.25, 1.25), 0.0);
        assert_eq!(vault.motion, ledge, "{rate} Hz");
    }
}

#[test]
fn a_vault_stops_the_fire_and_a_wall_that_is_too_high_gets_a_jump() {
    let mut rig = moving(0.0, 0.0, true);
    rig.set("trigger", true).run(50);
    let vault = rig
        .give("ledge", vector(1.0, 0.0, 1.0))
        .press("jump")
        .run(1_000);
    assert_eq!(shots(vault.events()), ["2000ms Shot"]);
    rig.give("ledge", vector(1.0, 0.0, 2.0))
        .press("jump")
        .run(10);
    assert_eq!(rig.states()[0], "jumping@rising");
}
