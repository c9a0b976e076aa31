//! The weights, the phase and the root motion of spaces.

use crate::stage::{RATES, Stage, assert_near, codes};
use sinew_dsl::Code;
use sinew_tests::specs::blending::Ranger;

/// It has been at this speed for long enough that nothing changes any more.
pub fn roaming(speed: f32) -> Stage {
    let mut ranger = Stage::of::<Ranger>();
    ranger.set_meter("pace", speed).real("speed", speed);
    ranger
}

fn circling(forward: f32, right: f32) -> Stage {
    let mut ranger = Stage::of::<Ranger>();
    ranger.flag("locked_on", true);
    ranger.vector("velocity", [forward, right, 0.0]);
    ranger
}

/// A character that plays the space `mix`, with these clauses.
fn playing(members: &str, clauses: &str) -> String {
    format!(
        "character Item {{
            input x: f32; event Hit; {members}
            machine {{ group main {{ state only: mix {{ enter {{ if x > 9 {{ emit Hit; }} }} {clauses} }} }} }}
        }}"
    )
}

#[test]
fn the_weights_the_lap_and_the_root_motion_of_four_places() {
    type Row = (fn() -> Stage, &'static [(&'static str, f32)], u32, f64);
    let rows: [Row; 4] = [
        (
            || roaming(2.75),
            &[("walk", 0.5), ("run", 0.5)],
            800,
            2.4375,
        ),
        (
            || circling(2.75, 0.0),
            &[("walk", 0.375), ("run", 0.625)],
            750,
            2.75,
        ),
        (
            || circling(0.75, 0.0),
            &[("rest", 0.5), ("walk", 0.5)],
            1_000,
            0.75,
        ),
        (|| circling(6.0, 0.0), &[("run", 1.0)], 400, 6.0),
    ];
    for (start, weights, lap, speed) in rows {
        for rate in RATES {
            let mut ranger = start();
            ranger.run_at(rate, 3 * lap).shows(weights);
            let lefts = [0, 1, 2].map(|laps| format!("{} Mark(Left)", laps * lap));
            assert_eq!(ranger.heard("Mark(Left)"), lefts);
            ranger.stands_at([speed * f64::from(3 * lap) / 1_000.0, 0.0, 0.0, 0.0], 20);
        }
    }
}

#[test]
fn at_a_point_only_its_clip_plays_and_beyond_the_ends_the_nearest() {
    for (speed, clip) in [(0.0, "rest"), (1.5, "walk"), (4.0, "run")] {
        roaming(speed).run(10).shows(&[(clip, 1.0)]);
    }
    let text = playing(
        "clip a: 1s, loop; clip b: 1s, loop; space mix(x) { 3 => b; -1 => a; }",
        "",
    );
    for (x, a) in [
        (-5.0, 1.0),
        (f32::NEG_INFINITY, 1.0),
        (f32::NAN, 0.75),
        (2.0, 0.25),
        (1e30, 0.0),
    ] {
        let mut item = Stage::from_text(&text);
        item.real("x", x).run(1).shows(&[("a", a), ("b", 1.0 - a)]);
    }
}

#[test]
fn a_parameter_can_be_a_whole_number() {
    let members = "input gear: 0..=4; clip a: 1s, loop; clip b: 1s, loop;
        space mix(gear * 2) { 0 => a; 8 => b; }";
    let mut item = Stage::from_text(&playing(members, ""));
    item.whole("gear", 1)
        .run(1)
        .shows(&[("a", 0.75), ("b", 0.25)]);
}

#[test]
fn two_parameters_weigh_three_clips_inside_and_two_outside() {
    let looks = |yaw, pitch, expected: &[(&str, f32)]| {
        let mut ranger = Stage::of::<Ranger>();
        ranger.real("yaw", yaw).real("pitch", pitch).run(1);
        ranger.shows_in(1, 0, expected);
    };
    looks(0.0, 0.0, &[("level", 1.0)]);
    looks(f32::NAN, -60.0, &[("look_down", 1.0)]);
    looks(
        45.0,
        15.0,
        &[("level", 0.25), ("look_right", 0.5), ("look_up", 0.25)],
    );
    looks(
        -45.0,
        15.0,
        &[("level", 0.25), ("look_left", 0.5), ("look_up", 0.25)],
    );
    looks(180.0, 10.0, &[("look_right", 1.0)]);
    looks(f32::NEG_INFINITY, 0.0, &[("look_left", 1.0)]);
    // Its foot on the side from (90, 0) to (0, 60) is 60² / (60² + 90²) of the way.
    looks(
        90.0,
        60.0,
        &[("look_right", 9.0 / 13.0), ("look_up", 4.0 / 13.0)],
    );
}

#[test]
fn the_corners_of_a_square_get_a_quarter_each_at_its_centre() {
    let members = "clip a: 0ms, loop; clip b: 0ms, loop; clip c: 0ms, loop; clip d: 0ms, loop;
        space mix(x, x) { -1, -1 => a; 1, -1 => b; 1, 1 => c; -1, 1 => d; }";
    let mut item = Stage::from_text(&playing(members, ""));
    item.run(1)
        .shows(&["a", "b", "c", "d"].map(|clip| (clip, 0.25)));
}

#[test]
fn outside_its_outline_it_keeps_the_direction_and_plays_up_to_twice_as_fast() {
    // That way, the outline from `run` at 4 m/s to `step_right` at 1.25 m/s is at 20/21 m/s.
    let edge = 20.0 / 21.0;
    for (asked, given) in [
        ([1.5, 1.5], [1.5, 1.5]),
        ([3.0, 3.0], [2.0 * edge, 2.0 * edge]),
        ([20.0, 0.0], [8.0, 0.0]),
        ([f32::INFINITY, 0.0], [8.0, 0.0]),
        ([0.0, -1e30], [0.0, -2.5]),
        ([f32::NAN, f32::NAN], [0.0, 0.0]),
    ] {
        let mut ranger = circling(asked[0], asked[1]);
        // Part of a lap is left over, and within one the speed is uneven.
        let place = ranger.run_at(1, 100_000).place.metres();
        assert_near(place.forward / 100.0, given[0], 0.002);
        assert_near(place.right / 100.0, given[1], 0.002);
    }
}

#[test]
fn one_or_two_expressions_can_stand_for_the_velocity_and_up_to_sets_the_cap() {
    let clips = "clip rest: 2s, loop; clip walk: 1s, loop, motion(forward 1m);
        clip side: 500ms, loop, motion(right 1m);";
    for (space, x, expected) in [
        ("mix(x) { rest; walk; }", 0.25, [0.25, 0.0]),
        ("mix(x) { rest; walk; }", -1.0, [0.0, 0.0]),
        ("mix(x) { up_to 1.5; rest; walk; }", 1.25, [1.25, 0.0]),
        ("mix(x) { up_to 1.5; rest; walk; }", 7.0, [1.5, 0.0]),
        ("mix(x, 2 * x) { rest; walk; side; }", 0.25, [0.25, 0.5]),
    ] {
        let mut item = Stage::from_text(&playing(&format!("{clips} space {space}"), ""));
        item.real("x", x).run_at(60, 1_000);
        item.stands_at([expected[0], expected[1], 0.0, 0.0], 10);
    }
}

#[test]
fn shared_marks_line_the_clips_up_stretch_by_stretch() {
    // From left to right is 500 ms of `walk` and 250 ms of `run`, and back is 500 ms and 350 ms.
    let mut ranger = roaming(2.75);
    assert_eq!(ranger.run(75).playheads(), ["run 150", "walk 100"]);
    assert_eq!(ranger.run(300).playheads(), ["run 350", "walk 500"]);
    assert_eq!(ranger.run(340).playheads(), ["run 30", "walk 900"]);
    assert_eq!(
        ranger.run(86).heard("Mark"),
        ["0 Mark(Left)", "375 Mark(Right)", "800 Mark(Left)"]
    );
}

#[test]
fn without_marks_they_line_up_by_fraction_and_a_free_clip_keeps_its_own_time() {
    let members = "clip a: 1s, loop; clip b: 3s, loop; clip idle: 700ms, loop;
        space mix(x) { 0 => a; 1 => b; 2 => idle, free; }";
    let mut item = Stage::from_text(&playing(members, ""));
    assert_eq!(item.real("x", 0.5).run(500).playheads(), ["a 250", "b 750"]);
    assert_eq!(
        item.real("x", 1.5).run(500).playheads(),
        ["b 1250", "idle 300"]
    );
    assert_eq!(item.real("x", 2.0).run(500).playheads(), ["idle 100"]);
    assert_eq!(item.real("x", 1.0).run(250).playheads(), ["b 1500"]);
}

#[test]
fn clips_that_play_once_end_together() {
    let members = "clip a: 400ms, marks(top 100ms); clip b: 1200ms, marks(top 900ms);
        space mix(x) { 0 => a; 1 => b; }";
    let mut item = Stage::from_text(&playing(members, "end { emit Hit; } -> only;"));
    item.real("x", 0.25).run(1_000);
    assert_eq!(item.heard("")[..2], ["300 Mark(Top)", "600 Hit"]);
}

#[test]
fn at_and_window_use_shared_marks_and_any_other_mark_is_silent() {
    let text = playing(
        "clip a: 1s, loop, marks(down 200ms, scuff 300ms, up 600ms);
        clip b: 2s, loop, marks(down 400ms, up 1600ms);
        space mix(x) { 0 => a; 1 => b; }",
        "at up { emit Hit; } window planted down..up;",
    );
    assert_eq!(codes(&text), [Code::Unused]);
    // It starts where its first clip does, with a third of the stretch from `up` to `down` to go.
    for (x, down, up) in [(0.0, 200, 600), (0.75, 250, 1_250)] {
        let mut item = Stage::from_text(&text);
        item.real("x", x).run(up + 1);
        let marks = [format!("{down} Mark(Down)"), format!("{up} Mark(Up)")];
        assert_eq!(item.heard("Mark"), marks);
        assert_eq!(item.heard("Hit"), [format!("{up} Hit")]);
        let edges = [
            format!("{down} WindowOpened(Planted)"),
            format!("{up} WindowClosed(Planted)"),
        ];
        assert_eq!(item.heard("Window"), edges);
    }
}

#[test]
fn a_moving_meter_is_sampled_on_the_beat_for_motion_and_read_exactly_for_the_pose() {
    let text = playing(
        "clip slow: 1s, loop, motion(forward 1m); clip fast: 1s, loop, motion(forward 5m);
        meter m: 0..=1 toward 1 by 1 per 1s; space mix(m) { 0 => slow; 1 => fast; }",
        "",
    );
    for rate in RATES {
        // The mean of 0/120 to 119/120, where the meter's own is a half.
        let mut item = Stage::from_text(&text);
        item.run_at(rate, 1_000);
        item.stands_at([1.0 + 4.0 * 119.0 / 240.0, 0.0, 0.0, 0.0], 30);
    }
    let mut ranger = Stage::of::<Ranger>();
    ranger.real("speed", 4.0).run(3);
    ranger.shows(&[("rest", 0.984), ("walk", 0.016)]);
    ranger.shows_in(0, 72, &[("rest", 0.6), ("walk", 0.4)]);
}

#[test]
fn a_pose_ahead_is_the_pose_that_a_step_comes_to() {
    for ahead in [1, 200, 375, 790, 5_000] {
        let mut ranger = roaming(2.75);
        let foreseen = ranger.run(123).tracks(0, ahead);
        let reached = ranger.run(ahead).tracks(0, 0);
        assert_eq!(foreseen.len(), reached.len());
        for (foreseen, reached) in foreseen.iter().zip(&reached) {
            assert_eq!(
                (&foreseen.clip, foreseen.weight),
                (&reached.clip, reached.weight)
            );
            assert_near(foreseen.time.units(), reached.time.units().into(), 3.0);
        }
    }
}

#[test]
fn four_kinds_of_space_are_bad() {
    let clips = "clip a: 1s, loop, marks(p 0ms, q 100ms, r 200ms); clip once: 1s;
        clip b: 1s, loop, marks(q 0ms, r 100ms, p 200ms); clip c: 1s, loop, marks(p 0ms, r 100ms, q 200ms);";
    let is_bad = |space: &str| {
        codes(&playing(&format!("{clips} space {space}"), "")).contains(&Code::BadSpace)
    };
    assert!(!is_bad("mix(x) { 0 => a; 1 => b; }"));
    assert!(!is_bad(
        "mix(x, x) { 0, 0 => a; 1, 1 => b; 2, 2.001 => a; }"
    ));
    assert!(is_bad("mix(x) { 1 => a; 1 => b; }"));
    assert!(is_bad("mix(x, x) { 0, 0 => a; 1, 1 => b; 2, 2 => a; }"));
    assert!(is_bad("mix(x) { 0 => a; 1 => once; }"));
    assert!(is_bad("mix(x) { 0 => a; 1 => c; }"));
}
