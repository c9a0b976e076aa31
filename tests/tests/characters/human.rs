//! An actor table with gaps in it.

use crate::rig::{NOTHING, Rig, travel};
use sinew::Motion;
use sinew_tests::specs::human::{Action, Human, Speed, Stance};

fn doing(action: Action) -> Rig<Human> {
    let mut rig = Rig::new();
    rig.variant("action", action as u32);
    rig
}

#[test]
fn asked_to_run_with_only_walking_rows_it_still_moves() {
    let mut rig = doing(Action::Move);
    let report = rig
        .variant("speed", Speed::Run as u32)
        .velocity(3.0, 0.0)
        .run(1_000);
    assert_eq!(report.clips(), ["0ms stand_forward"]);
    assert_eq!(report.motion, travel(3_000, 0));
}

#[test]
fn a_style_is_preferred_but_gives_way_to_direction() {
    let mut rig = doing(Action::Move);
    assert_eq!(
        rig.number("style", 1).velocity(1.0, 0.0).run(100).clips(),
        ["0ms sneak_forward"]
    );
    let report = rig.velocity(0.0, -1.0).run(100);
    assert_eq!(report.clips(), ["100ms stand_left"]);
    let mut objections = report.after("table body: `velocity` ruled out `");
    assert!(objections.any(|(_, row)| row.starts_with("sneak_forward")));
    assert_eq!(
        rig.number("style", 0).velocity(1.0, 0.0).run(100).clips(),
        ["200ms stand_forward"]
    );
}

#[test]
fn a_finish_row_plays_to_its_end_and_others_do_not() {
    let mut rig = doing(Action::Mantle);
    let start = rig.run(100);
    let rest = rig.variant("action", Action::Root as u32).run(2_000);
    assert_eq!(rest.clips(), ["900ms stand_idle"]);
    assert_eq!(
        start.motion.then(rest.motion),
        Motion {
            up: 1_200_000,
            ..travel(1_000, 0)
        }
    );

    let mut rig = doing(Action::Jump);
    assert_eq!(rig.run(100).clips(), ["0ms jump"]);
    assert_eq!(
        rig.variant("action", Action::Root as u32).run(100).clips(),
        ["100ms stand_idle"]
    );
}

#[test]
fn else_serves_when_no_row_is_within_the_angle() {
    let mut rig = doing(Action::Move);
    assert_eq!(rig.velocity(-1.0, 1.0).run(100).clips(), ["0ms stand_idle"]);
    assert_eq!(rig.machine.row().unwrap().index, 6);
}

#[test]
fn a_preferred_column_drops_no_row() {
    let mut rig = doing(Action::Move);
    rig.velocity(1.5, 0.0).run(100);
    assert_eq!(
        rig.variant("stance", Stance::Prone as u32).run(100).clips(),
        NOTHING
    );
}
