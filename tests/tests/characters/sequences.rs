//! Each statement of a sequence.

use crate::rig::{NOTHING, Rig, travel};
use sinew_tests::specs::routines::Mime;

fn about_to(state: &str) -> Rig<Mime> {
    let mut rig = Rig::settled();
    rig.ask(state);
    rig
}

#[test]
fn blend_to_holds_the_first_frame_and_neither_moves_nor_fires() {
    let mut rig = about_to("poising@main");
    let report = rig.run(100);
    assert_eq!(rig.pose(), ["stand 100ms 0.5", "stride 0ms 0.5"]);
    assert_eq!(report.motion, travel(0, 0));
    assert_eq!(report.events(), NOTHING);

    let report = rig.run(2_000);
    assert_eq!(report.events(), ["1400ms Mark(Early)", "2000ms Mark(Late)"]);
    assert_eq!(report.states(), ["2200ms standing@main"]);
}

#[test]
fn a_slice_has_only_its_own_marks_and_motion_and_a_reversed_clip_goes_back() {
    let mut rig = about_to("piecing@main");
    let slice = rig.run(400);
    assert_eq!(slice.events(), ["1100ms Mark(Early)"]);
    assert_eq!(slice.motion, travel(800, 0));
    assert_eq!(rig.pose(), ["stride 500ms 1"]);

    let reversed = rig.run(2_000);
    assert_eq!(
        reversed.events(),
        ["1600ms Mark(Late)", "2200ms Mark(Early)"]
    );
    assert_eq!(reversed.motion, travel(-2_000, 0));
}

#[test]
fn motion_at_end_and_shift_come_whole_and_wait_keeps_the_pose() {
    let mut rig = about_to("jumping@main");
    assert_eq!(rig.tick(1_000).motion, travel(0, 0));
    assert_eq!(rig.tick(50).motion, travel(2_000, 0));
    assert_eq!(rig.pose(), ["stride 1000ms 1"]);
    assert_eq!(rig.tick(50).motion, travel(0, 0));
    let report = rig.tick(50);
    assert_eq!(report.motion, travel(0, 500));
    assert_eq!(report.clips(), ["2100ms nod"]);
}

#[test]
fn a_call_comes_back_however_its_sequence_ends() {
    let cases: [(_, &[_], _); 3] = [
        (0, &["1300ms Left", "1300ms Back"], "1400ms standing@main"),
        (1, &["1100ms Left", "1100ms Back"], "1200ms standing@main"),
        (2, &["1100ms Back"], "1200ms standing@main"),
    ];
    for (exit_by, events, end) in cases {
        let report = about_to("running@main")
            .number("exit_by", exit_by)
            .run(1_000);
        assert_eq!(report.events(), events);
        assert_eq!(report.states(), ["1000ms running@main", end]);
    }
}

#[test]
fn a_sequence_that_was_left_starts_again_from_the_top() {
    let mut rig = about_to("piecing@main");
    rig.run(600);
    rig.ask("standing@main").run(100);
    rig.ask("piecing@main").run(50);
    assert_eq!(rig.pose(), ["stride 150ms 1"]);
}
