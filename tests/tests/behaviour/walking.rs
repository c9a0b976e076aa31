//! Crowds whose members move.

use fastrand::Rng;
use sinew::{Block, Crowd, Motion, Time, Vec3};
use sinew_tests::specs::mannequin::{Mannequin, mannequin};
use sinew_tests::specs::walkers::rambler::{Event, Input, State};
use sinew_tests::specs::walkers::{Rambler, Way};

fn going(way: Way) -> Input {
    Input {
        way,
        haste: 1.5,
        velocity: Vec3::new(1.0, 0.4, 0.0),
        effort: 0,
    }
}

/// The turns that one member gets in its second ten seconds, and how far it goes in them.
fn ten_seconds(input: Input) -> (u32, Motion) {
    let mut crowd: Crowd<_, Vec<_>> = [Rambler::new(0)].into_iter().collect();
    let (mut turns, mut sum) = (0, Motion::ZERO);
    for tick in 0..2_000 {
        let mut motions = [Motion::ZERO];
        crowd.walk(Time::millis(10), &[input], &mut motions, |_, turn| {
            turns += u32::from(tick >= 1_000);
            turn.take(|_, _| {});
        });
        sum = if tick < 1_000 {
            sum
        } else {
            sum.then(motions[0])
        };
    }
    (turns, sum)
}

#[test]
fn a_walker_gets_a_turn_for_each_footfall_and_no_other() {
    // Feet fall every 550 ms, from 10.45 s to 19.8 s. It covers 1.5 m in 1.1 s.
    let (turns, sum) = ten_seconds(going(Way::Plain));
    assert_eq!((turns, sum.forward), (18, 27_272_727 - 13_636_363));
}

#[test]
fn only_what_is_no_straight_line_keeps_it_awake() {
    let restless = [Way::Turning, Way::Far, Way::Dragged, Way::Rushed];
    for &way in Way::all() {
        let (turns, sum) = ten_seconds(going(way));
        assert_eq!(turns == 1_000, restless.contains(&way), "{way:?}: {turns}");
        assert!(turns == 1_000 || turns < 100, "{way:?}: {turns}");
        assert_ne!(sum, Motion::ZERO, "{way:?}");
    }
}

#[test]
fn a_timer_that_runs_out_as_a_step_ends_wakes_one_whose_inputs_have_not_changed() {
    let input = Input {
        effort: 100,
        ..going(Way::Plain)
    };
    let mut crowd: Crowd<_, Vec<_>> = [Rambler::new(0)].into_iter().collect();
    let mut states = Vec::new();
    for _ in 0..12 {
        crowd.step(Time::millis(50), &[input], |_, turn| {
            _ = turn.take(|_, _| {})
        });
        states.push(crowd.get(0).unwrap().state() == State::RestingTired);
    }
    assert_eq!(states, [&[true; 5][..], &[false; 5], &[true; 2]].concat());
}

#[test]
fn one_whose_turn_is_not_taken_stands_still_and_has_yet_to_see_its_input() {
    let mut alone = Rambler::new(0);
    let mut crowd = Crowd::from_blocks([Block::new(|_| alone)]);
    let mut motions = [Motion::ZERO; 64];
    let slow = Input {
        velocity: Vec3::new(0.5, 0.0, 0.0),
        ..going(Way::Mixed)
    };
    for (input, is_taken) in [(going(Way::Mixed), true), (slow, false), (slow, true)] {
        crowd.walk(Time::hz(60), &[input; 64], &mut motions, |_, turn| {
            _ = is_taken.then(|| turn.take(|_, _| {}));
        });
        let own = is_taken.then(|| alone.step(Time::hz(60), &input, |_, _| {}));
        assert_eq!(
            (motions[9], crowd.get(9)),
            (own.unwrap_or_default(), Some(alone))
        );
    }
}

fn stir(input: &mut Input, dice: &mut Rng) {
    let mut real = |reach: f32| dice.i8(-8..=8) as f32 / 8.0 * reach;
    let (haste, velocity) = (real(1.0) + 1.0, Vec3::new(real(4.0), real(1.3), 0.0));
    match dice.u8(..8) {
        0..3 => input.way = dice.choice(Way::all()).copied().unwrap(),
        3..5 => input.haste = haste,
        5..7 => input.velocity = velocity,
        _ => input.effort = dice.u8(..70),
    }
}

#[test]
fn on_any_number_of_threads_a_crowd_walks_as_its_members_would_alone() {
    const SIZE: usize = 300;
    for chunk in [SIZE, 192, 64] {
        let dice = &mut Rng::with_seed(chunk as u64);
        let mut alone = vec![Rambler::new(0); SIZE];
        let mut crowd: Crowd<_, Vec<_>> = alone.iter().copied().collect();
        let mut inputs = vec![going(Way::Plain); SIZE];
        let mut motions = vec![Motion::ZERO; SIZE];
        let mut heard = vec![Vec::<(Time, Event)>::new(); SIZE];
        for tick in 0..200 {
            for input in &mut inputs {
                if dice.u8(..12) == 0 {
                    stir(input, dice);
                }
            }
            let dt = [
                Time::hz(60),
                Time::from_units(dice.u32(..40_000)),
                Time::ZERO,
            ][tick % 7 / 3];
            let outputs = motions.chunks_mut(chunk).zip(heard.chunks_mut(chunk));
            std::thread::scope(|scope| {
                for (mut part, (motions, heard)) in crowd.chunks(chunk).zip(outputs) {
                    let (inputs, first) = (&inputs, part.indices().start);
                    scope.spawn(move || {
                        part.walk_tuned(dt, inputs, &Rambler::TUNING, motions, |index, turn| {
                            turn.take(|at, event| heard[index - first].push((at, event)));
                        });
                    });
                }
            });
            for (index, own) in alone.iter_mut().enumerate() {
                let mut events = Vec::new();
                let motion = own.step(dt, &inputs[index], |at, event| events.push((at, event)));
                let seen = (
                    motions[index],
                    std::mem::take(&mut heard[index]),
                    crowd.get(index),
                );
                assert_eq!(seen, (motion, events, Some(*own)), "{index} at {tick}");
            }
        }
    }
}

#[test]
fn the_curves_of_a_model_are_followed_from_key_to_key() {
    let mut alone = Mannequin::new(0);
    let mut crowd: Crowd<_, Vec<_>> = [alone].into_iter().collect();
    let mut walked = 0;
    for tick in 0..4_000 {
        let input = mannequin::Input {
            moving: tick < 2_000,
            running: tick >= 1_000,
            ducking: (1_500..2_500).contains(&tick),
            dodge_left: tick == 3_000,
            ..Default::default()
        };
        let (mut motions, mut slept) = ([Motion::ZERO], true);
        crowd.walk(Time::hz(240), &[input], &mut motions, |_, turn| {
            slept = false;
            turn.take(|_, _| {});
        });
        assert_eq!(motions, [alone.step(Time::hz(240), &input, |_, _| {})]);
        walked += u32::from(slept && motions != [Motion::ZERO]);
    }
    assert!(walked > 1_500, "{walked}");
}

#[test]
#[should_panic = "out of range"]
fn every_member_needs_a_place_for_its_motion() {
    Crowd::from_blocks([Block::new(|_| Rambler::new(0))]).walk(
        Time::millis(1),
        &[Input::default(); 64],
        &mut [Motion::ZERO; 63],
        |_, _| {},
    );
}
