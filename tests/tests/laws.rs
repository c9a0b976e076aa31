//! The three laws that hold for every spec.

use proptest::prelude::*;
use sinew::{Motion, Time};
use sinew_tests::{Entry, Log, Move, Player, Route, Subject, Visitor, check, moves, specs};
use std::collections::BTreeMap;

fn play<S: Subject>(player: &mut Player<S>, moves: &[Move], log: &Log) -> Result<(), TestCaseError> {
    player.play(moves, |player, dt| {
        player.step(dt, Route::Plain, log);
        Ok(())
    })
}

struct Splitting;

impl Visitor for Splitting {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        // A behavior runs once per step, so the law is not stated for one.
        if program.machine.behavior.is_some() {
            return;
        }
        let piece = prop_oneof![1_u32..2_000, 1_u32..400_000, (1_u32..40).prop_map(|tens| tens * 10_080)];
        check::<S, _>(
            24,
            (any::<u64>(), moves(), prop::collection::vec(piece, 2..30)),
            |(seed, moves, pieces)| {
                let mut whole = Player::<S>::new(&program, seed);
                play(&mut whole, &moves, &Log::default())?;
                let mut split = whole.clone();
                let (whole_log, split_log) = (Log::default(), Log::default());
                let at_once = whole.step(Time::from_units(pieces.iter().sum()), Route::Plain, &whole_log);
                let steps =
                    pieces.iter().map(|&piece| split.step(Time::from_units(piece), Route::Plain, &split_log));
                let summed = steps.fold(Motion::ZERO, Motion::then);
                // Only travel that is also turned has to be rounded.
                let turns = program.machine.clips.values().any(|clip| clip.motion[3] != 0);
                let apart =
                    at_once.forward.abs_diff(summed.forward).max(at_once.right.abs_diff(summed.right));
                prop_assert!(
                    (at_once.up, at_once.turn) == (summed.up, summed.turn)
                        && apart <= if turns { 200 } else { 0 },
                    "{at_once:?} {summed:?}"
                );
                prop_assert_eq!(whole_log.take(), split_log.take());
                prop_assert_eq!(whole.machine, split.machine);
                Ok(())
            },
        );
    }
}

#[test]
fn one_long_step_equals_any_split_of_it() {
    specs::each(&mut Splitting);
}

struct Replaying;

impl Visitor for Replaying {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        check::<S, _>(8, (any::<u64>(), moves(), moves(), moves()), |(seed, before, mispredicted, after)| {
            let (mut straight, mut rolled_back) =
                (Player::<S>::new(&program, seed), Player::<S>::new(&program, seed));
            let (straight_log, replay_log) = (Log::default(), Log::default());
            play(&mut straight, &[&before[..], &after].concat(), &straight_log)?;

            play(&mut rolled_back, &before, &replay_log)?;
            let snapshot = rolled_back.clone();
            play(&mut rolled_back, &mispredicted, &Log::default())?;
            rolled_back = snapshot;
            play(&mut rolled_back, &after, &replay_log)?;
            prop_assert_eq!(straight_log.take(), replay_log.take());
            prop_assert_eq!(straight.machine, rolled_back.machine);
            Ok(())
        });
    }
}

#[test]
fn restoring_a_snapshot_and_replaying_equals_the_uninterrupted_run() {
    specs::each(&mut Replaying);
}

struct Balancing;

impl Visitor for Balancing {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        let machine = &program.machine;
        check::<S, _>(16, (any::<u64>(), moves()), |(seed, moves)| {
            let (log, mut open) = (Log::default(), Vec::<String>::new());
            Player::<S>::new(&program, seed).play(&moves, |player, dt| {
                player.step(dt, Route::Plain, &log);
                for entry in log.take() {
                    let Entry::Event(_, event) = entry else { continue };
                    if let Some(window) = event.strip_prefix("WindowOpened") {
                        open.push(window.to_owned());
                    } else if let Some(window) = event.strip_prefix("WindowClosed") {
                        let place = open.iter().position(|open| open == window);
                        open.remove(
                            place.ok_or_else(|| TestCaseError::fail(format!("{window} closed twice")))?,
                        );
                    }
                }
                let view = player.machine.view(dt);
                let current = machine
                    .nodes
                    .values()
                    .filter(|node| view.states.contains(&machine.states[node.state].path));
                let mut possible: Vec<String> = current
                    .flat_map(|node| &node.windows)
                    .map(|window| {
                        format!("({})", sinew_dsl::names::upper(&machine.windows[window.window].0.text))
                    })
                    .collect();
                for window in &open {
                    let place = possible.iter().position(|possible| possible == window);
                    possible
                        .remove(place.ok_or_else(|| TestCaseError::fail(format!("{window} was left open")))?);
                }

                let mut layers: BTreeMap<u8, (f32, Vec<u8>)> = BTreeMap::new();
                for track in view.tracks {
                    let (weight, plays) = layers.entry(track.layer).or_default();
                    prop_assert!(!plays.contains(&track.play), "two tracks share a play id");
                    *weight += track.weight;
                    plays.push(track.play);
                }
                prop_assert!(
                    layers.values().all(|(weight, plays)| *weight == 1.0 && plays.len() <= 4),
                    "{layers:?}"
                );
                Ok(())
            })
        });
    }
}

#[test]
fn weights_sum_to_one_and_every_window_closes_once() {
    specs::each(&mut Balancing);
}
