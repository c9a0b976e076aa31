//! What Rust can do to a weapon between steps.

use crate::rig::{NOTHING, Rig};
use sinew_tests::specs::rules::{Priorities, Puppet, puppet};

#[test]
fn there_is_a_handle_only_while_idle() {
    let mut rig = Rig::<Puppet>::new();
    assert!(rig.machine.as_idle().is_none());
    rig.until_idle();
    rig.machine.as_idle().unwrap().start_salute();
    assert!(
        rig.machine.as_idle().is_none(),
        "a start is already waiting"
    );
    rig.run(1);
    assert!(rig.machine.as_idle().is_none());
    rig.until_idle();
    assert!(rig.machine.as_idle().is_some());
}

#[test]
fn a_start_takes_effect_as_the_next_step_begins() {
    let mut rig = Rig::<Puppet>::new();
    rig.run(200);
    rig.machine.as_idle().unwrap().start_wave();
    rig.run(0);
    assert_eq!(rig.machine.state(), puppet::State::IdleReady);
    assert_eq!(
        rig.set("allowed", true).run(500).timed_states(),
        ["200ms waving@wave", "300ms ready@idle"]
    );
}

#[test]
fn the_if_of_an_activity_binds_rust_too() {
    let mut rig = Rig::<Puppet>::idle();
    rig.machine.as_idle().unwrap().start_wave();
    assert_eq!(
        rig.run(1).events(),
        ["StartRefused { group: Wave, reason: GuardFailed }"]
    );
    assert_eq!(rig.set("allowed", true).run(100).states(), NOTHING);
}

#[test]
fn the_from_of_an_activity_binds_rust_too() {
    let mut rig = Rig::<Puppet>::idle();
    rig.press("slouch").run(1);
    rig.machine.as_idle().unwrap().start_salute();
    assert_eq!(
        rig.run(1).events(),
        ["StartRefused { group: Salute, reason: Busy }"]
    );
    assert_eq!(rig.state(), "slouching@idle");
}

#[test]
fn a_start_that_an_anywhere_rule_beats_is_refused() {
    let mut rig = Rig::<Priorities>::idle();
    rig.machine.as_idle().unwrap().start_started();
    assert_eq!(
        rig.set("by_anywhere", true).run(1).events(),
        ["StartRefused { group: Started, reason: Busy }"]
    );
}

#[test]
fn a_holstered_weapon_shows_nothing_until_it_is_drawn() {
    let mut rig = Rig::<Puppet>::new();
    rig.run(200);
    assert!(!rig.machine.draw());
    rig.machine.as_idle().unwrap().holster();
    assert_eq!(
        rig.run(800).timed_states(),
        ["200ms lowering@holster", "300ms holstered"]
    );
    assert_eq!(rig.pose(), NOTHING);
    assert!(rig.machine.as_idle().is_none());

    assert!(rig.machine.draw());
    assert_eq!(
        rig.run(150).timed_states(),
        ["1000ms raising@draw", "1100ms ready@idle"]
    );
    assert_eq!(rig.pose(), ["rest 50ms 1"]);
}
