//! Each test is a kind of fault that has been reported against another animation system.

use crate::rig::{NOTHING, Rig};
use sinew::Time;
use sinew_tests::Subject;
use sinew_tests::specs::faults::*;

#[test]
fn a_long_frame_does_not_count_several_laps_as_one() {
    let mut long = Rig::<Laps>::new();
    let mut short = Rig::<Laps>::new();
    long.run(100);
    short.run(100);
    for report in [long.run(1_300), short.steps(13, Time::millis(100))] {
        assert_eq!(
            report.timed_events(),
            [
                "450ms Mark(B)",
                "550ms Mark(A)",
                "950ms Mark(B)",
                "1050ms Mark(A)"
            ]
        );
        assert_eq!(report.traces_after("running@idle went round").count(), 2);
    }
    assert_eq!(long.pose(), ["lap 400ms 1"]);
    assert_eq!(long.machine, short.machine);
}

#[test]
fn a_mark_on_a_step_boundary_fires_once() {
    let mut rig = Rig::<MarkHalfway>::new();
    assert_eq!(
        [500; 6].map(|millis| rig.run(millis).events.len()),
        [0, 1, 0, 1, 0, 1]
    );
}

#[test]
fn a_mark_at_zero_fires_on_every_lap() {
    let report = Rig::<MarkAtZero>::new().steps(30, Time::millis(100));
    assert_eq!(
        report.timed_events(),
        ["0ms Mark(Beat)", "1000ms Mark(Beat)", "2000ms Mark(Beat)"]
    );
}

#[test]
fn a_mark_on_the_last_frame_is_not_lost() {
    fn ends<S: Subject>(frames: u32) {
        for rate in [60, 64] {
            let end = Time::frames(frames, 24);
            let report = Rig::<S>::new().steps(rate, Time::hz(rate));
            assert_eq!(
                report.timed_events(),
                [format!("{end} Mark(Last)"), format!("{end} Ended")]
            );
        }
    }
    ends::<FourFrames>(4);
    ends::<FiveFrames>(5);
    ends::<SixFrames>(6);
}

#[test]
fn reversed_playback_fires_its_marks() {
    assert_eq!(
        Rig::<Backwards>::new().run(3_000).timed_events(),
        ["200ms Mark(Late)", "800ms Mark(Early)"]
    );
}

#[test]
fn a_loop_of_length_zero_holds_its_pose() {
    let mut rig = Rig::<Statue>::new();
    assert_eq!(
        rig.steps(3, Time::millis(16))
            .traces_after("posing@idle went round")
            .count(),
        0
    );
    assert_eq!(rig.pose(), ["still 0ms 1"]);
}

#[test]
fn the_tick_rate_does_not_slow_the_fire_rate() {
    for rate in [20, 30, 60, 64, 128, 144] {
        let report = Rig::<Rifle>::new()
            .set("trigger", true)
            .steps(10 * rate, Time::hz(rate));
        assert_eq!(report.events.len(), 150, "at {rate} Hz");
    }
}

#[test]
fn an_end_rule_leaves_a_loop_at_its_next_wrap() {
    let mut rig = Rig::<LoopExit>::new();
    rig.run(500);
    assert_eq!(
        rig.set("done", true).run(350).timed_states(),
        ["800ms resting@idle"]
    );
    assert_eq!(rig.pose(), ["rest 50ms 1"]);
}

#[test]
fn a_cancelled_reload_does_not_load_the_gun() {
    let mut rig = Rig::<CancelledReload>::new();
    assert_eq!(
        rig.press("reload").run(1_450).timed_events(),
        ["1000ms WindowOpened(EmptyHand)"]
    );
    assert_eq!(
        rig.press("cancel").run(100).timed_events(),
        ["1450ms WindowClosed(EmptyHand)"]
    );
    assert_eq!(
        rig.pose(),
        ["swap 1550ms 0.5", "rest 100ms 0.5"],
        "the fading clip has passed its mark"
    );
    assert_eq!(rig.run(2_000).events(), NOTHING);
    assert_eq!(rig.vars(), "loaded: 0");
}

/// Halfway through the fade from `a` to `b`.
fn fading() -> Rig<Fader> {
    let mut rig = Rig::new();
    rig.run(1_000);
    rig.press("to_b").run(100);
    rig
}

#[test]
fn interrupting_a_fade_does_not_snap_the_pose() {
    let mut rig = fading();
    assert_eq!(rig.pose(), ["a 1100ms 0.5", "b 100ms 0.5"]);

    // The shortest step there is, since a request needs one to be seen.
    let unit = Time::from_units(1);
    rig.press("to_c").steps(1, unit);
    for (index, weight) in [0.5, 0.5, 0.0].into_iter().enumerate() {
        let found = rig
            .machine
            .pose()
            .iter()
            .nth(index)
            .map_or(0.0, |track| track.weight);
        assert!((found - weight).abs() < 1e-4, "{:?}", rig.pose());
    }
    rig.steps(1, Time::millis(100) - unit);
    assert_eq!(rig.pose(), ["a 1200ms 0.25", "b 200ms 0.25", "c 100ms 0.5"]);

    for request in ["to_a", "to_b", "to_c"].iter().cycle().take(200) {
        rig.press(request).steps(1, Time::hz(64));
        let pose = rig.machine.pose();
        assert_eq!(
            (
                pose.len(),
                pose.iter().map(|track| track.weight).sum::<f32>()
            ),
            (4, 1.0)
        );
    }
}

#[test]
fn an_old_fade_out_does_not_stop_a_restarted_clip() {
    let mut rig = fading();
    rig.press("to_a").run(900);
    assert_eq!(rig.pose(), ["a 900ms 1"]);
    rig.run(50);
    assert_eq!(rig.pose(), ["a 950ms 1"]);
}

#[test]
fn a_clip_can_fade_into_itself() {
    let mut rig = Rig::<Fader>::new();
    rig.run(60);
    let first = rig.machine.pose().newest().unwrap().play;
    rig.press("restart").run(20);
    assert_eq!(rig.pose(), ["a 80ms 0.5", "a 20ms 0.5"]);
    assert_eq!(
        Vec::from_iter(rig.machine.pose().iter().map(|track| track.play == first)),
        [true, false]
    );
}
