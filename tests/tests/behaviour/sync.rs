//! `sync`: each mark fires once across the change, and the loops stay in step while they fade.

use crate::both::Both;
use crate::rig::NOTHING;
use sinew::{Time, Vec3};
use sinew_interp::Value;
use sinew_tests::specs::strides::{Strider, TiredWalker, Walker};

const YES: Value = Value::Bool(true);

/// Has been in a state for that long, from the start of its clip.
fn after(state: &str, millis: u32) -> Both<Walker> {
    let mut walker = Both::new();
    walker.ask(state).run(millis);
    walker
}

#[test]
fn a_change_on_a_mark_fires_it_once() {
    for (millis, mark) in [(1_200, "0ms Mark(Left)"), (600, "0ms Mark(Right)")] {
        // A `when` rule is tried after the wrap, and a goal before it.
        assert_eq!(after("walking", millis).set("fast", YES).run(1), [mark]);
        assert_eq!(after("walking", millis).ask("jogging").run(1), [mark]);
        // The loop before has no such mark.
        assert_eq!(
            after("swaying", millis * 2 / 3).set("fast", YES).run(1),
            [mark]
        );
    }
    assert_eq!(
        Both::<Walker>::new().set("fast", YES).run(1),
        ["0ms Mark(Left)"]
    );
    assert_eq!(after("walking", 601).set("fast", YES).run(1), NOTHING);
}

#[test]
fn the_end_of_a_reversed_loop_is_the_start_of_a_forward_one() {
    let once = ["0ms Mark(Left)"];
    assert_eq!(after("backing", 1_200).set("fast", YES).run(1), once);
    assert_eq!(after("backing", 1_200).ask("jogging").run(1), once);
}

#[test]
fn rounding_neither_repeats_a_mark_nor_loses_it() {
    // An eleventh of either length is no whole number of units.
    for (from, to, mark) in [
        ("limping", "crawling", 91_636),
        ("crawling", "limping", 274_909),
    ] {
        for units in mark - 4..=mark + 4 {
            let mut walker = after("leaping", 1);
            let mut events = walker.ask(from).step(Time::from_units(units));
            events.extend(walker.ask(to).run(10));
            assert_eq!(events.len(), 1, "{from} at {units}: {events:?}");
        }
    }
}

#[test]
fn a_change_of_row_on_an_at_clause_runs_it_once() {
    let mut strider = Both::<Strider>::new();
    strider.set("velocity", Value::Vector(Vec3::new(1.0, 0.0, 0.0)));
    strider.run(1_200);
    assert_eq!(
        strider.set("fast", YES).run(1),
        ["0ms Mark(Left)", "0ms Puff"]
    );
}

#[test]
fn the_loop_that_fades_out_keeps_the_phase_of_the_one_that_fades_in() {
    let mut walker = after("walking", 900);
    walker.ask("jogging").run(100);
    assert_eq!(walker.times(0), ["walk 1100ms", "jog 550ms"]);
    assert_eq!(walker.times(100), ["walk 100ms", "jog 50ms"]);
    walker.run(299);
    assert_eq!(walker.times(0), ["walk 498ms", "jog 249ms"]);
    walker.run(1);
    assert_eq!(walker.times(0), ["jog 250ms"]);

    let mut walker = after("backing", 900);
    walker.ask("crawling").run(300);
    assert_eq!(walker.times(0), ["walk 180ms", "limp 935ms"]);
}

#[test]
fn without_sync_it_runs_at_its_own_speed() {
    let mut walker = after("jogging", 500);
    walker.ask("strolling").run(50);
    assert_eq!(walker.times(0), ["jog 550ms", "walk 50ms"]);
}

#[test]
fn a_chain_of_loops_stays_in_step_when_a_fade_is_interrupted() {
    let mut walker = after("walking", 300);
    walker.ask("jogging").run(150);
    walker.ask("swaying").run(200);
    assert_eq!(walker.times(0), ["walk 900ms", "jog 450ms", "sway 600ms"]);

    // The newest of them runs on by itself, and leads the others.
    walker.ask("leaping").run(100);
    let expected = ["walk 1050ms", "jog 525ms", "sway 700ms", "leap 100ms"];
    assert_eq!(walker.times(0), expected);
}

#[test]
fn a_loop_that_was_out_of_step_does_not_jump_into_step() {
    let mut walker = after("swaying", 500);
    walker.ask("strolling").run(120);
    walker.ask("jogging").run(60);
    assert_eq!(walker.times(0), ["sway 680ms", "walk 240ms", "jog 120ms"]);
}

#[test]
fn it_follows_a_loop_that_is_scaled_to_the_ground() {
    let ahead = |speed| Value::Vector(Vec3::new(speed, 0.0, 0.0));
    let mut strider = Both::<Strider>::new();
    strider.set("velocity", ahead(1.0)).run(300);
    strider
        .set("fast", YES)
        .set("velocity", ahead(3.0))
        .run(100);
    assert_eq!(strider.times(0), ["walk 600ms", "jog 300ms"]);
    strider.set("velocity", ahead(1.0)).run(120);
    assert_eq!(strider.times(0), ["walk 720ms", "jog 360ms"]);
}

#[test]
fn it_stays_in_step_after_a_retune() {
    let mut both = after("walking", 300);
    both.ask("jogging").run(150);
    let (mut walker, tired) = (both.machine, &TiredWalker::TUNING);
    walker.retune(&Walker::TUNING, tired);
    let times = [0, 100].map(|ahead| {
        let pose = walker.pose_tuned(Time::millis(ahead), tired);
        Vec::from_iter(pose.iter().map(|track| track.time))
    });
    let expected = [[1_200, 500], [1_440, 600]].map(|pair| pair.map(Time::millis));
    assert_eq!(times, expected);
}
