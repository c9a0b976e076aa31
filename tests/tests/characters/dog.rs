//! All four layers together, and the tracer's account of them.

use crate::rig::{NOTHING, Rig, travel};
use sinew::{Time, Trace};
use sinew_interp::Value;
use sinew_tests::Log;
use sinew_tests::specs::dog::{Dog, Gait, Side, dog};

#[test]
fn shot_in_the_back_it_goes_from_behavior_to_state_to_table_to_clip() {
    let mut dog = Dog::new(0);
    let log = Log::default();
    let mut traces = Vec::new();
    dog.step(Time::secs(1), &dog::Input::default(), &log);
    let shot = dog::Input {
        hit_from: Side::Back,
        killed: true,
        ..Default::default()
    };
    dog.step_traced(Time::millis(50), &shot, &Dog::TUNING, &log, |_, trace| {
        traces.push(trace)
    });

    let [aborted, on, act, entered, selected, ruled_out, played] = traces[..] else {
        panic!("{traces:#?}")
    };
    assert_eq!(
        aborted,
        Trace::Aborted {
            action: "act idle@locomotion, loop",
            cause: "on killed"
        }
    );
    assert_eq!(on, Trace::Branched { node: "on killed" });
    assert!(
        matches!(act, Trace::Branched { node } if node.starts_with("act down@dead")),
        "{act}"
    );
    assert_eq!(entered, Trace::Entered { state: "down@dead" });
    assert_eq!(
        selected,
        Trace::Selected {
            table: "death",
            row: Some("Back => fall_back")
        }
    );
    assert_eq!(
        ruled_out,
        Trace::RuledOut {
            table: "death",
            row: "Left | Right => fall_a",
            column: "hit_from"
        }
    );
    assert_eq!(played, Trace::Played { clip: "fall_back" });
}

#[test]
fn the_ragdoll_starts_once_when_the_fall_ends_and_the_behavior_stops() {
    let mut rig = Rig::<Dog>::settled();
    rig.variant("hit_from", Side::Back as u32)
        .press("killed")
        .tick(50);
    assert_eq!(rig.pose(), ["stand 1050ms 0.5", "fall_back 50ms 0.5"]);

    let report = rig
        .variant("hit_from", Side::Left as u32)
        .set("has_enemy", true)
        .tick(5_000);
    assert_eq!(report.calls(), ["2000ms start_ragdoll"]);
    assert_eq!(report.clips(), NOTHING);
    assert_eq!(rig.pose(), ["fall_back 1000ms 1"]);
}

#[test]
fn it_sets_off_chases_skids_and_bites_until_the_enemy_is_gone() {
    let mut rig = Rig::<Dog>::settled();
    let chase = rig.set("has_enemy", true).tick(1_200);
    assert_eq!(chase.clips(), ["1000ms set_off", "1400ms trot"]);
    assert_eq!(chase.motion, travel(300 + 1_200, 0));

    let fight = rig.answer(true).tick(1_500);
    assert_eq!(fight.clips(), ["2200ms skid", "2500ms snap", "3200ms snap"]);
    assert_eq!(fight.events(), ["2850ms Mark(Jaws)", "3550ms Mark(Jaws)"]);
    assert_eq!(
        rig.set("has_enemy", false).tick(50).clips(),
        ["3700ms stand"]
    );
}

#[test]
fn a_change_of_gait_keeps_the_phase() {
    let mut rig = Rig::<Dog>::settled();
    rig.set("has_enemy", true).tick(400 + 200);
    // A quarter of the trot is 125 ms of the gallop, whose phase the trot then keeps.
    rig.variant("gait", Gait::Run as u32).tick(100);
    assert_eq!(rig.pose(), ["trot 360ms 0.5", "gallop 225ms 0.5"]);
}

#[test]
fn only_a_sharp_turn_at_a_run_pivots() {
    let mut rig = Rig::<Dog>::settled();
    rig.set("has_enemy", true).tick(1_000);
    assert_eq!(
        rig.give("turn_yaw", Value::Real(135.0)).tick(1_000).clips(),
        NOTHING
    );
    let report = rig.variant("gait", Gait::Run as u32).tick(1_000);
    assert_eq!(report.clips(), ["3000ms pivot", "3600ms gallop"]);
    assert_eq!(report.motion.degrees(), 90.0);
}

#[test]
fn it_fits_in_two_cache_lines() {
    println!("a dog takes {} bytes", size_of::<Dog>());
    assert!(size_of::<Dog>() <= 128);
}
