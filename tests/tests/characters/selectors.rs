//! Selectors, called alone and played by a state.

use crate::rig::{NOTHING, Rig};
use sinew::Time;
use sinew_tests::specs::dog::{Dog, Gait};
use sinew_tests::specs::lookups::loiterer::{Alias, Clip, Playable, Skin};
use sinew_tests::specs::lookups::{Impact, Loiterer, Victim};

#[test]
fn the_first_row_that_matches_wins() {
    let rows =
        [0, 2, 3, 4, 5, 6, 7].map(|level| Loiterer::select_stance(level).map(|row| row.index));
    assert_eq!(
        rows,
        [Some(0), Some(0), Some(1), Some(2), Some(1), Some(2), None]
    );
}

#[test]
fn a_real_range_includes_both_ends_and_nan_counts_as_zero() {
    let yaws = [64.99, 65.0, 135.0, 135.01, f32::NAN, f32::INFINITY];
    let pivots = yaws.map(|yaw| Dog::select_turning(Gait::Run, yaw).is_some());
    assert_eq!(pivots, [false, true, true, false, false, false]);
}

#[test]
fn a_row_gives_its_blend_and_outputs_or_their_defaults() {
    let [rest, pace] = [0, 3].map(|level| Loiterer::select_stance(level).unwrap());
    assert_eq!(
        (rest.playable, rest.blend),
        (Playable::Alias(Alias::Rest), None)
    );
    assert_eq!(
        (pace.playable, pace.blend),
        (Playable::Clip(Clip::Pace), Some(Time::millis(100)))
    );
    assert_eq!(
        [rest.outputs.impact, pace.outputs.impact],
        [Impact::Soft, Impact::Hard]
    );

    let mut rig = Rig::<Loiterer>::new();
    rig.number("level", 3).run(10);
    assert_eq!(rig.machine.row(), Some(pace));
}

#[test]
fn choose_draws_by_weight_and_by_the_seed_alone() {
    let draw = |seed| Loiterer::TUNING.choose(Playable::Alias(Alias::Rest), Skin::Base, seed);
    // One in four, give or take four standard deviations.
    let rare = (0..4_000).filter(|&seed| draw(seed) == Clip::Lean).count();
    assert!((890..=1_110).contains(&rare), "{rare}");
    assert!((0..100).all(|seed| draw(seed) == draw(seed)));
    assert_eq!(
        Loiterer::TUNING.choose(Playable::Clip(Clip::Pace), Skin::Base, 7),
        Clip::Pace
    );
}

#[test]
fn all_yields_every_match_in_order() {
    let rows = |level| Vec::from_iter(Victim::select_deaths(level).map(|row| row.index));
    assert_eq!(
        [rows(0), rows(3), rows(7), rows(8)],
        [vec![0, 2], vec![0, 1, 2], vec![1, 2], vec![2]]
    );
}

#[test]
fn by_lets_the_game_choose_when_there_is_a_choice() {
    let report = Rig::<Victim>::new().number("level", 6).run(5_000);
    assert_eq!(report.timed("offered "), ["0ms [1, 2]"]);
    assert_eq!(report.clips(), ["0ms spin"]);

    // This host now answers with a place beyond the last.
    assert_eq!(
        Rig::<Victim>::new()
            .number("level", 6)
            .answer(true)
            .run(10)
            .clips(),
        ["0ms drop"]
    );
    assert_eq!(
        Rig::<Victim>::new()
            .number("level", 9)
            .run(10)
            .timed("offered "),
        NOTHING
    );
}

#[test]
fn an_unchanged_row_neither_restarts_nor_redraws() {
    let mut rig = Rig::<Loiterer>::new();
    rig.run(250);
    let clip = rig.machine.pose().newest().unwrap().clip;
    for lap in 0..50 {
        assert_eq!(rig.number("level", lap % 3).run(1_000).clips(), NOTHING);
    }
    assert_eq!(rig.pose(), [format!("{clip} 250ms 1")]);
}

#[test]
fn a_clip_that_plays_once_is_not_cut_short_by_its_table() {
    let mut rig = Rig::<Loiterer>::new();
    rig.number("level", 4).run(100);
    assert_eq!(rig.number("level", 3).run(500).clips(), ["300ms pace"]);
}

#[test]
fn with_no_row_the_pose_stays_and_the_game_is_told_once() {
    let mut rig = Rig::<Loiterer>::new();
    rig.number("level", 3).run(700);
    let report = rig.number("level", 9).tick(1_000);
    assert_eq!(report.events(), ["700ms NoRow { state: MainLoose }"]);
    assert_eq!(report.timed("table stance has "), ["700ms no row"]);
    assert_eq!(
        (rig.pose(), rig.machine.row()),
        (vec!["pace 700ms 1".to_owned()], None)
    );
    assert_eq!(rig.number("level", 4).run(10).clips(), ["1700ms stumble"]);
}

#[test]
fn with_no_row_the_state_counts_as_ended() {
    let mut rig = Rig::<Loiterer>::new();
    rig.ask("fickle@main").run(300);
    assert_eq!(
        rig.number("level", 9).run(10).states(),
        ["300ms pacing@main"]
    );
}

#[test]
fn only_sync_keeps_the_phase_between_rows() {
    for (state, expected) in [
        ("loose@main", "pace 100ms 1"),
        ("synced@main", "pace 600ms 1"),
    ] {
        let mut rig = Rig::<Loiterer>::new();
        rig.ask(state).run(250);
        rig.number("level", 3).run(100);
        assert_eq!(rig.pose(), [expected]);
    }
}
