//! `smooth`, `sync marks`, `motion blended` and `tracks`.

use crate::spaces::roaming;
use crate::stage::{RATES, Stage};
use sinew::{Machine, TRACKS_PER_LAYER};
use sinew_tests::compile;
use sinew_tests::specs::blending::{Courier, Ranger};
use sinew_tests::specs::shotgun::Shotgun;

/// Two loops with their feet at different places. `go` leads from one to the other.
fn two_loops(members: &str, clauses: &str, way: &str) -> Stage {
    Stage::from_text(&format!(
        "character Item {{
            input go: bool; {members}
            clip walk: 1s, loop, marks(left 0ms, right 400ms), motion(forward 1m);
            clip run: 600ms, loop, marks(right 100ms, left 500ms), motion(forward 3m);
            machine {{ group main {{
                state walking: walk {{ when go -> running {way}; }}
                state running: run {{ {clauses} }}
            }} }}
        }}"
    ))
}

#[test]
fn a_smooth_weight_follows_the_cubic_wherever_the_blend_is_written() {
    for (members, clauses, way) in [
        ("blend 200ms smooth;", "", ""),
        ("blend 1s;", "blend 200ms smooth;", ""),
        ("", "blend 1s;", "blend 200ms smooth"),
    ] {
        let mut item = two_loops(members, clauses, way);
        item.run(10).flag("go", true);
        for run in [0.156_25, 0.5, 0.843_75, 1.0] {
            item.run(50).shows(&[("walk", 1.0 - run), ("run", run)]);
        }
    }
    let mut item = two_loops("blend 1s smooth;", "blend 200ms;", "");
    item.run(10).flag("go", true).run(50);
    item.shows(&[("walk", 0.75), ("run", 0.25)]);
}

#[test]
fn sync_marks_starts_at_the_same_place_between_marks_and_the_old_loop_keeps_in_step() {
    // A quarter of the way from left to right, which takes 200 ms of `run`.
    let mut item = two_loops("blend 1s;", "sync marks;", "");
    item.run(100).flag("go", true);
    assert_eq!(item.run(25).playheads(), ["run 575", "walk 150"]);
    assert_eq!(item.run(125).playheads(), ["run 100", "walk 400"]);
    assert_eq!(item.run(200).playheads(), ["run 300", "walk 700"]);
    assert_eq!(
        item.run(201).heard("Mark"),
        ["0 Mark(Left)", "250 Mark(Right)", "650 Mark(Left)"]
    );
}

#[test]
fn with_plain_sync_it_keeps_in_step_by_fraction_and_with_neither_its_own_time() {
    let mut item = two_loops("blend 1s;", "sync;", "");
    item.run(100).flag("go", true);
    assert_eq!(item.run(240).playheads(), ["run 300", "walk 500"]);
    let mut item = two_loops("blend 1s;", "", "");
    item.run(100).flag("go", true);
    assert_eq!(item.run(240).playheads(), ["run 240", "walk 340"]);
}

#[test]
fn running_at_4_m_a_second_into_a_stand_over_500_ms_covers_1_m() {
    for rate in RATES {
        let mut courier = Stage::of::<Courier>();
        courier.flag("running", true).run(1_330).anew();
        courier.flag("running", false).run_at(rate, 900);
        courier.stands_at([1.0, 0.0, 0.0, 0.0], 10);
    }
}

#[test]
fn root_motion_is_weighted_like_the_picture_only_if_the_item_asks() {
    // From 1 m/s to 5 m/s. Over the first half of a smooth fade the mean weight is 3/16.
    for (members, metres) in [
        ("blend 1s;", 2.5),
        ("blend 1s; motion blended;", 1.0),
        ("blend 1s smooth; motion blended;", 0.875),
    ] {
        let mut item = two_loops(members, "", "");
        item.run(700).anew().flag("go", true).run_at(35, 500);
        item.stands_at([metres, 0.0, 0.0, 0.0], 30);
    }
}

#[test]
fn a_space_that_is_fading_out_keeps_the_parameters_that_it_had() {
    let mut ranger = roaming(2.75);
    ranger.run(100).flag("locked_on", true).real("speed", 0.0);
    ranger.vector("velocity", [0.0, 1.25, 0.0]).run(100);
    ranger.shows(&[("walk", 0.25), ("run", 0.25), ("step_right", 0.5)]);
}

#[test]
fn a_fade_between_two_spaces_can_itself_be_interrupted() {
    let mut ranger = roaming(2.75);
    ranger.vector("velocity", [0.0, 1.25, 0.0]).run(100);
    ranger.flag("locked_on", true).run(100);
    ranger.set_meter("pace", 1.5).real("speed", 1.5);
    ranger
        .flag("locked_on", false)
        .vector("velocity", [-1.0, 0.0, 0.0]);
    ranger.run(100);
    ranger.shows(&[("walk", 0.625), ("run", 0.125), ("step_right", 0.25)]);
    // The stretch from left to right takes 375 ms, then 400 ms, then 500 ms. All are 43/60 through it.
    let playheads = ["run 279", "step_right 287", "walk 358", "walk 358"];
    assert_eq!(ranger.playheads(), playheads);
    ranger.run(150).shows(&[("walk", 1.0)]);
    assert_eq!(ranger.heard("Mark"), ["0 Mark(Left)", "442 Mark(Right)"]);
}

#[test]
fn tracks_makes_room_for_that_many_plays_up_to_sixteen() {
    let text = |members: &str| {
        format!(
            "character Item {{
                request again; blend 1s; clip a: 1s, loop; {members}
                machine {{ group main {{ state only: a {{ when again -> only; }} }} }}
            }}"
        )
    };
    for (members, most) in [("", 4), ("tracks 8;", 8), ("tracks 16;", 16)] {
        let mut item = Stage::from_text(&text(members));
        for _ in 0..30 {
            item.run(50).press("again").shows(&[("a", 1.0)]);
        }
        assert_eq!(item.tracks(0, 0).len(), most);
    }
    assert!(compile(&text("tracks 17;")).outcome.is_err());
}

#[test]
fn a_plugin_can_ask_an_item_for_its_room() {
    assert_eq!(
        (TRACKS_PER_LAYER, Shotgun::TRACKS, Courier::TRACKS),
        (4, 4, 8)
    );
    // Three plays, each with room for the four corners of a cell.
    assert_eq!(Ranger::TRACKS, 12);
}
