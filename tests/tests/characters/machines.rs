//! Requests, bridges, detours and layers.

use crate::rig::{NOTHING, Rig, travel};
use sinew_tests::specs::routes::{Commuter, Greeter, commuter::Goal};

fn walking() -> Rig<Commuter> {
    let mut rig = Rig::new();
    rig.ask("walking@afoot").run(1_000);
    rig
}

#[test]
fn a_request_before_the_first_step_is_reached_through_its_bridge() {
    let mut rig = Rig::<Commuter>::new();
    assert_eq!(
        rig.ask("napping@seated").tick(1_000).clips(),
        ["0ms stand", "0ms sit_down", "500ms nap"]
    );
    assert_eq!(rig.states(), ["napping@seated"]);
}

#[test]
fn the_bridge_to_a_state_beats_the_one_to_its_group() {
    let clips = |goal| Rig::<Commuter>::settled().ask(goal).run(1_000).clips();
    assert_eq!(clips("walking@afoot"), ["1000ms set_off", "1200ms walk"]);
    assert_eq!(
        clips("strolling@afoot"),
        ["1000ms slow_down", "1300ms walk"]
    );
}

#[test]
fn no_bridge_or_no_row_means_a_direct_way() {
    assert_eq!(
        walking().ask("strolling@afoot").run(500).clips(),
        ["1000ms walk"]
    );
    let direct = walking().ask("standing@afoot").run(500);
    assert_eq!(direct.clips(), ["1000ms stand"]);
    assert_eq!(direct.events(), NOTHING);
    let bridged = walking().set("tired", true).ask("standing@afoot").run(500);
    assert_eq!(bridged.clips(), ["1000ms sigh", "1400ms stand"]);
}

#[test]
fn a_request_for_another_state_abandons_the_bridge_and_one_for_the_same_does_not() {
    let crossing = || {
        let mut rig = Rig::<Commuter>::settled();
        rig.ask("sitting@seated").run(100);
        assert!(rig.machine.state().is_bridge());
        rig
    };
    assert_eq!(
        crossing().ask("walking@afoot").run(1_000).clips(),
        ["1100ms walk"]
    );
    assert_eq!(
        crossing().ask("sitting@seated").run(1_000).clips(),
        ["1500ms sit"]
    );
}

#[test]
fn a_later_request_replaces_an_earlier_one_and_says_so() {
    let mut rig = Rig::<Commuter>::settled();
    assert_eq!(rig.machine.request(Goal::SeatedSitting), None);
    assert_eq!(
        rig.machine.request(Goal::AfootStanding),
        Some(Goal::SeatedSitting)
    );
    assert_eq!(rig.run(1_000).clips(), NOTHING);
}

#[test]
fn a_detour_plays_once_each_time_its_table_starts_to_match() {
    let mut rig = walking();
    let report = rig.set("swerving", true).tick(2_000);
    assert_eq!(report.clips(), ["1000ms veer", "1250ms walk"]);
    assert_eq!(report.states(), NOTHING);

    rig.set("swerving", false).run(100);
    assert_eq!(rig.set("swerving", true).run(100).clips(), ["3100ms veer"]);
    assert_eq!(rig.set("swerving", false).run(500).clips(), ["3350ms walk"]);
}

#[test]
fn a_layer_sees_the_one_before_it_at_the_same_instant_and_moves_no_root() {
    let mut rig = Rig::<Greeter>::settled();
    let report = rig.set("go", true).run(500);
    assert_eq!(
        report.states(),
        ["1000ms walking@legs", "1000ms swinging@arms"]
    );
    assert_eq!(report.motion, travel(500, 0));
    let tracks = Vec::from_iter(
        rig.machine
            .pose()
            .iter()
            .map(|track| (track.layer, track.weight)),
    );
    assert_eq!(tracks, [(0, 1.0), (1, 1.0)]);
}

#[test]
fn layers_share_a_request_and_the_first_sees_the_second() {
    let report = Rig::<Greeter>::settled().press("startle").run(1_000);
    assert_eq!(
        report.states(),
        [
            "1000ms jumping@legs",
            "1000ms flailing@arms",
            "1200ms hanging@arms",
            "1300ms standing@legs"
        ]
    );
    assert_eq!(report.events(), NOTHING);
}
