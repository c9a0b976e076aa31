//! The three laws that hold for every spec.

use proptest::prelude::*;
use sinew::{Motion, Time};
use sinew_dsl::model::Machine;
use sinew_tests::{Entry, Log, Player, Route, Subject, Tally, Visitor, check, moves, specs};
use std::collections::BTreeMap;

struct Splitting {
    items: Tally,
    entries: Tally,
}

impl Visitor for Splitting {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        // A behavior runs once per step, and `follow` aims for the end of one, so the law leaves both out.
        if program.machine.behavior.is_some()
            || program
                .machine
                .nodes
                .values()
                .any(|node| node.follow.is_some())
        {
            return;
        }
        self.items.add(1);
        let piece = prop_oneof![
            1_u32..2_000,
            1_u32..400_000,
            (1_u32..40).prop_map(|tens| tens * 10_080)
        ];
        check::<S, _>(
            24,
            (any::<u64>(), moves(), prop::collection::vec(piece, 2..30)),
            |(seed, moves, pieces)| {
                let mut whole = Player::<S>::new(&program, seed);
                whole.play_plainly(&moves, &Log::default())?;
                let mut split = whole.clone();
                let whole_log = Log::default();
                let split_log = Log::default();
                let at_once = whole.step(
                    Time::from_units(pieces.iter().sum()),
                    Route::Plain,
                    &whole_log,
                );
                let steps = pieces
                    .iter()
                    .map(|&piece| split.step(Time::from_units(piece), Route::Plain, &split_log));
                let summed = steps.fold(Motion::ZERO, Motion::then);
                // Only travel that is also turned has to be rounded.
                let turns =
                    program
                        .machine
                        .clips
                        .values()
                        .any(|clip| clip.motion[3] != 0)
                        || program.machine.nodes.values().any(|node| {
                            node.warp.as_ref().is_some_and(|warp| warp.facing.is_some())
                        });
                let apart = at_once
                    .forward
                    .abs_diff(summed.forward)
                    .max(at_once.right.abs_diff(summed.right));
                prop_assert!(
                    (at_once.up, at_once.turn) == (summed.up, summed.turn)
                        && apart <= if turns { 200 } else { 0 },
                    "{at_once:?} {summed:?}"
                );
                let [whole_log, split_log] = [whole_log, split_log].map(|log| {
                    Vec::from_iter(
                        log.take()
                            .into_iter()
                            .filter(|entry| !matches!(entry, Entry::Desires(..))),
                    )
                });
                self.entries.add(whole_log.len());
                prop_assert_eq!(whole_log, split_log);
                prop_assert_eq!(whole.machine, split.machine);
                Ok(())
            },
        );
    }
}

#[test]
fn one_long_step_equals_any_split_of_it() {
    let mut law = Splitting {
        items: Tally::of("items are bound by the law"),
        entries: Tally::of("entries were compared"),
    };
    specs::each(&mut law);
    law.items.assert_at_least(80);
    law.entries.assert_at_least(1_000);
}

struct Replaying {
    entries: Tally,
    /// Mispredictions that left the machine changed.
    rollbacks: Tally,
}

impl Visitor for Replaying {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        check::<S, _>(
            8,
            (any::<u64>(), moves(), moves(), moves()),
            |(seed, before, mispredicted, after)| {
                let mut straight = Player::<S>::new(&program, seed);
                let mut rolled_back = Player::<S>::new(&program, seed);
                let straight_log = Log::default();
                let replay_log = Log::default();
                straight.play_plainly(&[&before[..], &after].concat(), &straight_log)?;

                rolled_back.play_plainly(&before, &replay_log)?;
                let saved = rolled_back.clone();
                let snapshot = rolled_back.machine.encode();
                rolled_back.play_plainly(&mispredicted, &Log::default())?;
                self.rollbacks
                    .add((rolled_back.machine != saved.machine).into());
                rolled_back = saved;
                rolled_back.machine = S::decode(&snapshot).unwrap();
                rolled_back.play_plainly(&after, &replay_log)?;
                let expected = straight_log.take();
                self.entries.add(expected.len());
                prop_assert_eq!(expected, replay_log.take());
                prop_assert_eq!(straight.machine, rolled_back.machine);
                Ok(())
            },
        );
    }
}

#[test]
fn restoring_a_snapshot_and_replaying_equals_the_uninterrupted_run() {
    let mut law = Replaying {
        entries: Tally::of("entries were compared"),
        rollbacks: Tally::of("rollbacks undid anything"),
    };
    specs::each(&mut law);
    law.entries.assert_at_least(10_000);
    law.rollbacks.assert_at_least(4 * specs::RELEASED_ITEMS);
}

fn windows_of<'a>(machine: &'a Machine, states: &'a [String]) -> impl Iterator<Item = String> {
    let current = machine
        .nodes
        .values()
        .filter(|node| states.contains(&machine.states[node.state].path));
    current
        .flat_map(|node| &node.windows)
        .map(|window| sinew_dsl::names::upper(&machine.windows[window.window].0.text))
}

struct Balancing {
    closed_windows: Tally,
    blends: Tally,
}

impl Visitor for Balancing {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        let rooms = program.weapons.iter().chain([&program]);
        let room = rooms
            .map(|own| own.layout.room.most_tracks())
            .max()
            .unwrap();
        check::<S, _>(16, (any::<u64>(), moves()), |(seed, moves)| {
            let log = Log::default();
            let mut open = Vec::<String>::new();
            Player::<S>::new(&program, seed).play(&moves, &log, |player, dt| {
                player.step(dt, Route::Plain, &log);
                for entry in log.take() {
                    let Entry::Event(_, event) = entry else {
                        continue;
                    };
                    let named = |kind| {
                        event
                            .split_once(kind)
                            .map(|(_, name)| name.trim_matches(['(', ')']))
                    };
                    if let Some(window) = named("WindowOpened") {
                        open.push(window.to_owned());
                    } else if let Some(window) = named("WindowClosed") {
                        self.closed_windows.add(1);
                        let place = open.iter().position(|open| open == window);
                        open.remove(place.ok_or_else(|| {
                            TestCaseError::fail(format!("{window} closed twice"))
                        })?);
                    }
                }
                let view = player.machine.view(dt);
                let machines = program
                    .weapons
                    .iter()
                    .chain([&program])
                    .map(|own| &own.machine);
                let mut possible: Vec<String> = machines
                    .flat_map(|machine| windows_of(machine, &view.states))
                    .collect();
                for window in &open {
                    let place = possible.iter().position(|possible| possible == window);
                    possible.remove(
                        place.ok_or_else(|| {
                            TestCaseError::fail(format!("{window} was left open"))
                        })?,
                    );
                }

                let mut layers: BTreeMap<u8, (f32, Vec<(u8, u8)>)> = BTreeMap::new();
                for track in view.tracks {
                    let (weight, plays) = layers.entry(track.layer).or_default();
                    prop_assert!(
                        !plays.contains(&(track.play, track.point)),
                        "two tracks share a play id"
                    );
                    self.blends.add((plays.len() == 1).into());
                    *weight += track.weight;
                    plays.push((track.play, track.point));
                }
                prop_assert!(
                    layers
                        .values()
                        .all(|(weight, plays)| *weight == 1.0 && plays.len() <= room),
                    "{layers:?}"
                );
                Ok(())
            })
        });
    }
}

#[test]
fn weights_sum_to_one_and_every_window_closes_once() {
    let mut law = Balancing {
        closed_windows: Tally::of("windows closed"),
        blends: Tally::of("poses had a blend"),
    };
    specs::each(&mut law);
    law.closed_windows.assert_at_least(100);
    law.blends.assert_at_least(1_000);
}
