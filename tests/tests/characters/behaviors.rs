//! Each node of a behavior.

use crate::rig::{NOTHING, Rig};
use sinew::Time;
use sinew_tests::specs::trees::{Gambler, Heckler, Sentry, Twitcher, Waiter};

#[test]
fn an_action_enters_updates_every_step_and_exits_at_its_first_wrap() {
    let mut rig = Rig::<Sentry>::new();
    assert_eq!(
        rig.steps(3, Time::millis(500)).calls(),
        [
            "0ms set_out",
            "0ms steer",
            "500ms steer",
            "1000ms halt",
            "1000ms set_out",
            "1000ms steer"
        ]
    );
}

#[test]
fn an_action_that_begins_on_a_wrap_gets_a_whole_lap() {
    let report = Rig::<Sentry>::new().tick(3_050);
    let exits = Vec::from_iter(report.after("called halt").map(|(at, _)| at));
    assert_eq!(exits, [1, 2, 3].map(Time::secs));
    assert_eq!(
        report.timed("patrol@main went "),
        ["1000ms round", "2000ms round", "3000ms round"]
    );
}

#[test]
fn on_halts_the_old_action_before_the_new_one_enters() {
    let mut rig = Rig::<Sentry>::new();
    rig.tick(100);
    let report = rig.press("killed").tick(50);
    assert_eq!(report.calls(), ["100ms halt", "100ms scream"]);
    assert_eq!(report.states(), ["100ms down@dead"]);
}

#[test]
fn a_terminal_action_exits_at_the_end_of_its_clip_and_nothing_follows() {
    let mut rig = Rig::<Sentry>::new();
    rig.press("killed").tick(100);
    assert_eq!(
        rig.press("killed").set("alarmed", true).tick(2_000).calls(),
        ["500ms ragdoll"]
    );
    let report = rig.ask("patrol@main").tick(50);
    assert_eq!(
        report.events(),
        ["2100ms GoalRefused { goal: MainPatrol, reason: Busy }"]
    );
    assert_eq!(rig.states(), ["down@dead"]);
}

#[test]
fn neither_if_nor_while_preempts_a_later_branch() {
    for (input, state) in [("curious", "peering@main"), ("alarmed", "fleeing@main")] {
        let mut rig = Rig::<Sentry>::new();
        rig.tick(100);
        assert_eq!(
            rig.set(input, true).tick(1_000).states(),
            [format!("1000ms {state}")]
        );
    }
}

#[test]
fn if_is_tested_only_on_entry() {
    let mut rig = Rig::<Sentry>::new();
    rig.set("curious", true).tick(100);
    assert_eq!(
        rig.set("curious", false).tick(500).states(),
        ["300ms patrol@main"]
    );
}

#[test]
fn while_aborts_its_child_and_the_tree_chooses_again_in_the_same_step() {
    let mut rig = Rig::<Sentry>::new();
    rig.set("alarmed", true).tick(100);
    assert_eq!(
        rig.set("curious", true).tick(3_000).states(),
        NOTHING,
        "`loop` never succeeds"
    );
    let report = rig.set("alarmed", false).tick(50);
    assert_eq!(report.states(), ["3100ms peering@main"]);
    assert_eq!(report.timed("`while alarmed` aborted ").len(), 1);
}

#[test]
fn acting_again_restarts_a_state_that_has_ended_but_not_a_loop() {
    let mut rig = Rig::<Sentry>::settled();
    assert_eq!(rig.tick(2_000).clips(), NOTHING);
    assert_eq!(
        rig.set("curious", true).tick(650).clips(),
        ["3000ms peer", "3300ms peer", "3600ms peer"]
    );
}

#[test]
fn an_action_succeeds_at_its_timeout_or_its_until() {
    let mut rig = Rig::<Waiter>::new();
    assert_eq!(
        rig.tick(1_500).clips(),
        ["0ms stand", "1000ms bow", "1100ms stand"]
    );
    assert_eq!(rig.set("served", true).tick(50).clips(), ["1500ms bow"]);
}

#[test]
fn a_service_runs_only_while_its_block_does() {
    let report = Rig::<Waiter>::new().tick(1_500);
    let times = |call| Vec::from_iter(report.after(call).map(|(at, _)| at));
    assert_eq!(
        times("called glance"),
        [0, 250, 500, 750, 1_000, 1_250].map(Time::millis)
    );
    // The subtree is still running as the step in which it succeeds begins.
    assert_eq!(
        times("called listen"),
        [1_000, 1_050, 1_100].map(Time::millis)
    );
}

#[test]
fn a_service_spreads_its_calls_over_its_range() {
    let report = Rig::<Gambler>::new().steps(10_000, Time::millis(10));
    let times = Vec::from_iter(report.after("called ponder").map(|(at, _)| at.units()));
    let gaps = || {
        times
            .windows(2)
            .map(|pair| Time::from_units(pair[1] - pair[0]))
    };
    assert!((Time::millis(250)..=Time::millis(270)).contains(&gaps().min().unwrap()));
    assert!((Time::millis(480)..=Time::millis(500)).contains(&gaps().max().unwrap()));
}

#[test]
fn cooldown_counts_from_when_its_child_last_ran() {
    let report = Rig::<Heckler>::new().tick(2_500);
    let jeers = Vec::from_iter(report.after("playing jeer").map(|(at, _)| at));
    assert_eq!(jeers, [0, 1_200, 2_400].map(Time::millis));
}

#[test]
fn chance_and_random_keep_to_their_odds() {
    let report = Rig::<Gambler>::new().steps(4_000, Time::millis(10));
    // Each is within four standard deviations.
    for (state, expected) in [
        ("won", 700..=900),
        ("lost", 2_275..=2_525),
        ("folded", 700..=900),
    ] {
        let count = report.after(&format!("entered {state}")).count();
        assert!(expected.contains(&count), "{state}: {count}");
    }
}

#[test]
fn a_loop_of_actions_that_end_at_once_goes_round_once_a_step() {
    let report = Rig::<Twitcher>::new()
        .set("restless", true)
        .steps(3, Time::secs(10));
    assert_eq!(
        report.events(),
        ["0ms Twitch", "10000ms Twitch", "20000ms Twitch"]
    );
}
