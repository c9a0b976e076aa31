//! Sharing between items, and numbers that change while a machine runs.

use proptest::prelude::*;
use sinew::Time;
use sinew_dsl::{Disk, Source};
use sinew_tests::specs::cannon::{Cannon, Charge, Quick, Varied, cannon, quick, varied};
use sinew_tests::specs::everything::{Contraption, Tweaked, contraption};
use sinew_tests::{Log, Subject, check};
use std::fs;

const FIRE: cannon::Input = cannon::Input {
    trigger: true,
    charge: Charge::Heavy,
};
const SHOT: cannon::Event = cannon::Event::Shot {
    charge: Charge::Heavy,
};

fn timeline(machine: &mut Cannon, millis: u32, tuning: &cannon::Tuning) -> Vec<String> {
    let mut lines = Vec::new();
    machine.step_tuned(Time::millis(millis), &FIRE, tuning, |at, event| {
        lines.push(format!(
            "{at} {}",
            if event == SHOT { "shot" } else { "smoke" }
        ));
    });
    lines
}

/// The cannon's numbers after an edit to its file, as a game would reload them.
fn edited(old: &str, new: &str) -> Option<cannon::Tuning> {
    let text = fs::read_to_string(Cannon::PATH)
        .unwrap()
        .replacen(old, new, 1);
    let source = Source::from_bytes(Cannon::PATH.into(), text.as_bytes());
    sinew_interp::tuning(&sinew_tests::program(
        sinew_dsl::compile(source, &mut Disk::default()),
        "Cannon",
    ))
}

#[test]
fn a_like_shares_input_and_event_with_its_base() {
    let mut events: Vec<cannon::Event> = Vec::new();
    let quick_input: quick::Input = FIRE;
    let varied_input: varied::Input = FIRE;
    Quick::new(0).step(Time::millis(1), &quick_input, |_, event: quick::Event| {
        events.push(event)
    });
    Varied::new(0).step(Time::millis(1), &varied_input, |_, event: varied::Event| {
        events.push(event)
    });
    assert_eq!(events, [SHOT; 2]);
}

#[test]
fn the_base_runs_on_the_numbers_of_a_like() {
    let mut machine = Cannon::new_tuned(0, &Quick::TUNING);
    assert_eq!(
        timeline(&mut machine, 5_000, &Quick::TUNING),
        ["0ms shot", "100ms smoke", "400ms shot", "500ms smoke"]
    );
    assert_ne!(Quick::TUNING.fingerprint(), Cannon::TUNING.fingerprint());
}

#[test]
fn an_edit_to_numbers_gives_a_tuning_without_rustc() {
    let tuning = edited("1s, marks(smoke 500ms)", "300ms, marks(smoke 50ms)").unwrap();
    assert_eq!(
        timeline(&mut Cannon::new(0), 301, &tuning),
        ["0ms shot", "50ms smoke", "300ms shot"]
    );
    assert_eq!(
        edited("pub weapon", "\n/// Only words have changed.\npub weapon"),
        Some(Cannon::TUNING)
    );
}

#[test]
fn an_edit_to_the_structure_gives_none() {
    assert_eq!(edited("state ready;", "state waiting;"), None);
    assert_eq!(edited("clip recoil: 1s,", "clip recoil: 1s, loop,"), None);
    assert_eq!(
        sinew_interp::tuning::<cannon::Tuning>(&Varied::program()),
        None
    );
}

#[test]
fn retune_keeps_the_phase_and_clamps_the_variables() {
    let mut machine = Cannon::new(0);
    timeline(&mut machine, 750, &Cannon::TUNING);
    machine.retune(&Cannon::TUNING, &Quick::TUNING);
    assert_eq!(
        machine
            .pose_tuned(Time::ZERO, &Quick::TUNING)
            .newest()
            .unwrap()
            .time,
        Time::millis(300)
    );
    assert_eq!(machine.vars().loaded, 2);
    assert_eq!(timeline(&mut machine, 101, &Quick::TUNING), ["100ms shot"]);
}

#[test]
fn retune_neither_repeats_a_mark_nor_loses_one() {
    let mut machine = Cannon::new(0);
    assert_eq!(timeline(&mut machine, 400, &Cannon::TUNING), ["0ms shot"]);
    // The same phase is now past the mark, so the playhead goes back to it: 100ms of 400ms.
    machine.retune(&Cannon::TUNING, &Quick::TUNING);
    assert_eq!(timeline(&mut machine, 20, &Quick::TUNING), ["0ms smoke"]);
    // 120ms of 400ms is 300ms of 1s, which is before the mark again.
    machine.retune(&Quick::TUNING, &Cannon::TUNING);
    assert_eq!(timeline(&mut machine, 701, &Cannon::TUNING), ["700ms shot"]);
}

#[test]
fn a_swap_without_retune_still_gives_sound_steps() {
    let step = (
        any::<[bool; 5]>(),
        prop_oneof![1_u32..100_000, 1_u32..2_000_000],
    );
    check::<Contraption, _>(200, prop::collection::vec(step, 1..60), |steps| {
        let mut machine = Contraption::new(0);
        for ([swapped, trigger, reload, inspect, haste], units) in steps {
            let tuning = if swapped {
                &Tweaked::TUNING
            } else {
                &Contraption::TUNING
            };
            let input = contraption::Input {
                trigger,
                reload,
                inspect,
                haste,
                ..Default::default()
            };
            let log = Log::default();
            machine.step_tuned(Time::from_units(units), &input, tuning, &log);

            let weights: f32 = machine
                .pose_tuned(Time::ZERO, tuning)
                .iter()
                .map(|track| track.weight)
                .sum();
            prop_assert_eq!(weights, 1.0);
            // A step that span on the spot until the runtime gave up would report far more.
            prop_assert!(log.take().len() < 200);
        }
        Ok(())
    });
}
