//! Who wins when a behavior and a rule disagree.

use crate::rig::{NOTHING, RATES, Rig};
use sinew::{Crowd, Time};
use sinew_tests::specs::duels::{Archer, Bomber, Drunk, Ghoul, Herald, Sprinter, Wight, ghoul};
use sinew_tests::{Log, Subject};

fn healthy<S: Subject>() -> Rig<S> {
    let mut rig = Rig::<S>::new();
    rig.number("health", 100).tick(100);
    rig
}

#[test]
fn a_death_plays_its_bridge_once_at_any_rate() {
    for rate in RATES {
        let mut rig = healthy::<Ghoul>();
        let report = rig.number("health", 0).steps(2 * rate, Time::hz(rate));
        assert_eq!(report.clips(), ["100ms fall", "600ms lie"], "{rate} Hz");
    }
}

#[test]
fn neither_a_new_act_nor_new_health_calls_a_death_off() {
    let mut rig = healthy::<Ghoul>();
    rig.number("health", 0).tick(100);
    rig.number("health", 100).set("sees_player", true);
    assert_eq!(rig.tick(1_000).clips(), ["600ms lie"]);
}

#[test]
fn one_press_kills_through_a_bridge() {
    for rate in RATES {
        let mut rig = Rig::<Wight>::settled();
        let report = rig.press("killed").steps(2 * rate, Time::hz(rate));
        assert_eq!(report.clips(), ["1000ms fall", "1500ms lie"], "{rate} Hz");
    }
    let mut rig = Rig::<Wight>::settled();
    rig.press("killed").tick(100);
    let report = rig.set("sees_player", true).tick(1_000);
    assert_eq!(report.states(), ["1500ms down@dead"]);
}

#[test]
fn one_press_kills_through_a_sequence_and_a_state_that_waits() {
    let mut rig = Rig::<Archer>::new();
    rig.tick(100);
    let report = rig.press("killed").tick(2_000);
    assert_eq!(report.states(), ["100ms struck@dead", "500ms falling@dead"]);
    assert_eq!(report.calls(), NOTHING, "the next `act` never gets to end");
    let report = rig.set("grounded", true).tick(2_000);
    assert_eq!(report.states(), ["2100ms down@dead"]);
    assert_eq!((report.calls(), report.events()), (vec![], vec![]));
}

#[test]
fn a_press_kills_in_the_very_step_in_which_an_act_begins() {
    for lead in [0, 300] {
        let mut rig = Rig::<Archer>::new();
        rig.tick(lead);
        rig.set("grounded", true).press("killed").tick(500);
        assert_eq!(rig.states(), ["down@dead"], "after {lead} ms");
    }
}

#[test]
fn an_act_that_begins_in_a_stun_waits_and_then_plays_whole() {
    let mut rig = Rig::<Archer>::new();
    rig.tick(100);
    let report = rig.set("stunned", true).tick(1_000);
    assert_eq!(report.states(), ["100ms reeling@hurt", "300ms dizzy@hurt"]);
    assert_eq!(report.calls(), NOTHING);
    let report = rig.set("stunned", false).tick(250);
    assert_eq!(report.clips(), ["1100ms release", "1300ms pull"]);
    assert_eq!(report.calls(), ["1300ms loose", "1300ms nock"]);
}

#[test]
fn a_plain_when_stuns_once_and_the_act_resumes_by_its_bridge() {
    let mut rig = healthy::<Drunk>();
    let report = rig.set("stunned", true).tick(1_000);
    assert_eq!(report.clips(), ["100ms reel"]);
    let report = rig.set("stunned", false).tick(300);
    assert_eq!(report.clips()[0], "1100ms rise");
    assert_eq!(report.calls(), ["1300ms hum"]);
}

#[test]
fn a_stun_cuts_into_a_detour() {
    let mut rig = healthy::<Drunk>();
    assert_eq!(rig.set("lost", true).tick(100).clips(), ["100ms spin"]);
    assert_eq!(rig.set("stunned", true).tick(500).clips(), ["200ms reel"]);
}

#[test]
fn looking_ahead_leaves_no_trace() {
    let mut rig = healthy::<Drunk>();
    rig.set("stunned", true).tick(400);
    let mut once = healthy::<Drunk>();
    once.set("stunned", true).tick(400);
    once.run(1_000);
    let report = rig.tick(1_000);
    assert_eq!((report.calls(), report.events()), (vec![], vec![]));
    assert_eq!(rig.machine.vars().outings, 1);
    assert_eq!(
        rig.machine, once.machine,
        "twenty looks leave what one does"
    );
    // The press keeps the `act` away for as long as it waits, and is not used up by that.
    let report = rig.set("stunned", false).press("shoved").tick(300);
    assert_eq!(
        report.events(),
        ["1700ms Refused { request: Shoved, reason: Busy }"]
    );
    assert_eq!(report.clips(), ["1750ms rise"]);
}

#[test]
fn a_rule_that_leads_elsewhere_still_gets_its_turn() {
    let mut rig = healthy::<Drunk>();
    rig.set("stunned", true).tick(400);
    rig.number("health", 0).tick(500);
    assert_eq!(rig.states(), ["down@dead"]);
}

#[test]
fn looking_ahead_counts_what_exit_and_enter_would_do() {
    assert_eq!(
        Rig::<Sprinter>::new().tick(700).clips(),
        ["0ms run", "300ms pant", "350ms run", "650ms pant"]
    );
}

#[test]
fn acts_that_one_rule_leaves_do_not_take_turns_to_restart_it() {
    let mut rig = Rig::<Herald>::new();
    rig.tick(100);
    assert_eq!(
        rig.set("stunned", true).tick(250).clips(),
        ["100ms reel", "200ms blow"]
    );
    let clips = rig.tick(1_000).clips();
    assert!(
        clips.len() > 1 && clips.iter().all(|clip| clip.ends_with("blow")),
        "nor after an `act` of the other layer: {clips:?}"
    );
}

#[test]
fn a_rule_holds_only_its_own_layer() {
    let mut rig = Rig::<Herald>::new();
    assert_eq!(
        rig.set("disarmed", true).tick(1_000).clips(),
        ["0ms march", "0ms clutch", "200ms march"]
    );
    assert_eq!(
        rig.set("disarmed", false).tick(250).clips(),
        ["1000ms blow", "1200ms march"]
    );
}

#[test]
fn an_act_enters_a_state_that_is_left_at_once_if_no_rule_is_holding_the_layer() {
    let report = Rig::<Bomber>::new().tick(500);
    assert_eq!(report.events(), ["200ms Click", "400ms Click"]);
}

#[test]
fn a_behavior_takes_back_a_death_of_its_own() {
    let mut rig = Rig::<Bomber>::new();
    rig.set("near", true).tick(200);
    assert_eq!(rig.set("near", false).tick(50).clips(), ["200ms walk"]);
}

#[test]
fn a_terminal_act_that_is_knocked_off_its_bridge_asks_again() {
    let mut rig = Rig::<Bomber>::new();
    rig.press("killed").tick(100);
    let report = rig.press("hit").tick(1_000);
    assert_eq!(report.clips(), ["100ms flinch", "150ms fall", "650ms lie"]);
    assert_eq!(report.calls(), ["850ms ragdoll"]);
}

#[test]
fn a_death_that_rust_asks_for_is_not_called_off() {
    let mut rig = healthy::<Ghoul>();
    let report = rig.ask("down@dead").tick(1_000);
    assert_eq!(report.clips(), ["100ms fall", "600ms lie"]);
}

#[test]
fn rust_is_obeyed_where_an_act_is_not() {
    let mut rig = healthy::<Ghoul>();
    rig.number("health", 0).tick(100);
    let report = rig.number("health", 100).ask("chasing@alive").tick(50);
    assert_eq!(report.states(), ["200ms chasing@alive"]);
    assert_eq!(report.events(), NOTHING);
}

#[test]
fn a_waiting_act_survives_a_snapshot() {
    let mut rig = Rig::<Archer>::new();
    rig.tick(100);
    rig.set("stunned", true).tick(500);
    rig.machine = Archer::decode(&rig.machine.encode()).unwrap();
    assert_eq!(
        rig.set("stunned", false).tick(50).clips(),
        ["600ms release"]
    );
}

#[test]
fn members_of_a_crowd_die_each_in_its_own_time() {
    let mut crowd: Crowd<Ghoul, Vec<_>> = (0..2).map(Ghoul::new).collect();
    let mut inputs = [ghoul::Input::default(); 2];
    inputs[1].health = 100;
    for _ in 0..20 {
        crowd.step(Time::millis(50), &inputs, |_, turn| {
            turn.take(&Log::deaf());
        });
    }
    assert_eq!(
        [0, 1].map(|place| crowd.get(place).unwrap().state()),
        [ghoul::State::DeadDown, ghoul::State::AliveLurking]
    );
}
