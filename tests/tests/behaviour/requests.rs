//! No request vanishes: it is taken once, or refused with a reason.

use crate::rig::{NOTHING, Rig};
use sinew::Time;
use sinew_tests::specs::rules::Buffered;

/// The weapon becomes idle at 1s, and `shoot` waits for 250ms.
fn at(time: Time) -> Rig<Buffered> {
    let mut rig = Rig::new();
    rig.steps(1, time);
    rig
}

#[test]
fn a_request_is_true_through_the_last_instant_of_its_buffer() {
    for (count, dt) in [(1, Time::secs(1)), (100, Time::millis(10))] {
        let report = at(Time::millis(750)).press("shoot").steps(count, dt);
        assert_eq!(
            report.timed_states(),
            ["1000ms ready@idle", "1000ms shooting@fire"]
        );
        assert_eq!(report.events(), NOTHING);
    }
}

#[test]
fn a_request_one_unit_too_early_is_refused_as_busy() {
    let unit = Time::from_units(1);
    let report = at(Time::millis(750) - unit).press("shoot").run(1_000);
    assert_eq!(report.states(), ["ready@idle"]);
    assert_eq!(
        report.events,
        [(
            Time::secs(1) - unit,
            "Refused { request: Shoot, reason: Busy }".to_owned()
        )]
    );
}

#[test]
fn a_request_without_a_buffer_lasts_one_instant() {
    let report = at(Time::millis(999)).press("tap").run(100);
    assert_eq!(
        report.timed_events(),
        ["999ms Refused { request: Tap, reason: Busy }"]
    );
    assert_eq!(
        at(Time::secs(1)).press("tap").run(1).states(),
        ["ready@idle", "tapping@knock"]
    );
}

#[test]
fn a_request_whose_rule_does_not_hold_is_refused_for_its_guard() {
    let report = at(Time::secs(2))
        .set("jammed", true)
        .press("shoot")
        .run(1_000);
    assert_eq!(
        report.timed_events(),
        ["2250ms Refused { request: Shoot, reason: GuardFailed }"]
    );
}

#[test]
fn a_waiting_request_is_taken_when_its_guard_turns_true() {
    let mut rig = at(Time::secs(2));
    rig.set("jammed", true).press("shoot").run(200);
    assert_eq!(
        rig.set("jammed", false).run(100).timed_states(),
        ["2200ms shooting@fire"]
    );
}

#[test]
fn a_second_press_replaces_the_first_and_waits_its_own_time() {
    let mut rig = at(Time::millis(100));
    rig.press("shoot").run(100);
    assert_eq!(
        rig.press("shoot").run(500).timed_events(),
        [
            "200ms Refused { request: Shoot, reason: Replaced }",
            "450ms Refused { request: Shoot, reason: Busy }"
        ]
    );
}

#[test]
fn pending_looks_without_using_up() {
    let mut rig = at(Time::secs(1));
    assert_eq!(
        rig.press("shoot").run(100).events(),
        NOTHING,
        "the press that started it is used up"
    );
    let report = rig.press("shoot").run(500);
    assert_eq!(report.timed_events(), ["1100ms Noticed"]);
    assert_eq!(
        report.timed_states(),
        [
            "1100ms hurrying@fire",
            "1200ms ready@idle",
            "1200ms shooting@fire"
        ]
    );
}
