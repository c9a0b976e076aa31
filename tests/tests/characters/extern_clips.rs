//! Clips whose length the game supplies.

use crate::rig::travel;
use sinew::{BadClip, Motion, Time, Trace};
use sinew_tests::specs::lookups::Swimmer;
use sinew_tests::specs::lookups::swimmer::{Clip, Input, Tuning};

/// When the marks fell and the states began, over one stroke forwards and one in reverse.
fn swim(tuning: &Tuning) -> (Vec<Time>, Vec<Time>) {
    let mut marks = Vec::new();
    let mut entries = Vec::new();
    let trace =
        |at, trace: Trace| entries.extend(matches!(trace, Trace::Entered { .. }).then_some(at));
    Swimmer::new_tuned(0, tuning).step_traced(
        Time::secs(10),
        &Input {},
        tuning,
        |at, _| marks.push(at),
        trace,
    );
    (marks, entries)
}

fn millis<const N: usize>(times: [u32; N]) -> Vec<Time> {
    times.map(Time::millis).into()
}

#[test]
fn it_lasts_a_second_until_it_is_set() {
    assert_eq!(
        swim(&Swimmer::TUNING),
        (millis([200, 1_800]), millis([0, 1_000, 2_000]))
    );
}

#[test]
fn marks_and_reversed_plays_follow_each_new_length() {
    let mut tuning = Swimmer::TUNING;
    for length in [3_000, 500, 200] {
        tuning
            .set_clip(Clip::Stroke, Time::millis(length), Motion::ZERO)
            .unwrap();
        assert_eq!(
            swim(&tuning),
            (
                millis([200, 2 * length - 200]),
                millis([0, length, 2 * length])
            )
        );
    }
    tuning
        .set_clip(Clip::Stroke, Time::secs(1), Motion::ZERO)
        .unwrap();
    assert_eq!(tuning, Swimmer::TUNING);
}

#[test]
fn it_moves_as_the_game_says() {
    let mut tuning = Swimmer::TUNING;
    tuning
        .set_clip(Clip::Stroke, Time::secs(2), travel(3_000, 0))
        .unwrap();
    let mut swimmer = Swimmer::new_tuned(0, &tuning);
    let seconds =
        [(); 5].map(|()| swimmer.step_tuned(Time::secs(1), &Input {}, &tuning, |_, _| {}));
    assert_eq!(
        seconds,
        [1_500, 1_500, -1_500, -1_500, 0].map(|forward| travel(forward, 0))
    );
}

#[test]
fn a_bad_clip_is_refused_with_its_reason_and_changes_nothing() {
    let second = Time::secs(1);
    let too_short = BadClip::TooShort {
        needed: Time::millis(200),
    };
    let cases = [
        (Clip::Float, second, Motion::ZERO, BadClip::NotExtern),
        (Clip::Stroke, Time::ZERO, Motion::ZERO, too_short),
        (Clip::Stroke, Time::millis(199), Motion::ZERO, too_short),
        (Clip::Stroke, Time::MAX, Motion::ZERO, BadClip::TooLong),
        (Clip::Stroke, second, travel(0, -2_000_001), BadClip::TooFar),
        (
            Clip::Stroke,
            second,
            Motion {
                turn: i64::MIN,
                ..Motion::ZERO
            },
            BadClip::TooFar,
        ),
    ];
    for (clip, length, motion, reason) in cases {
        let mut tuning = Swimmer::TUNING;
        assert_eq!(tuning.set_clip(clip, length, motion), Err(reason));
        assert_eq!(tuning, Swimmer::TUNING);
    }
}
