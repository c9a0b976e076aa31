//! The three laws, each as a visitor that panics at an item that breaks it.

use crate::{Entry, Log, Player, Route, Subject, Tally, Visitor, check, moves};
use proptest::prelude::*;
use sinew::{Motion, Time};
use sinew_dsl::model::{Machine, Node};
use std::collections::BTreeMap;

/// How far splitting a step can move its end, in millionths of a metre.
fn leeway(machine: &Machine) -> u64 {
    let faces = |node: &Node| node.warp.as_ref().is_some_and(|warp| warp.facing.is_some());
    let mut points = machine.mixes.values().flat_map(|mix| &mix.points);
    if points.any(|point| machine.clips[point.take.clip].motion[3] != 0) {
        // A blend of turning clips is a curve, which a step cuts across from mark to mark.
        50_000
    } else if machine.clips.values().any(|clip| clip.motion[3] != 0)
        || machine.nodes.values().any(faces)
    {
        // Travel that is also turned has to be rounded.
        200
    } else {
        0
    }
}

pub struct Splitting {
    pub items: Tally,
    pub entries: Tally,
}

impl Default for Splitting {
    fn default() -> Self {
        Self {
            items: Tally::of("items are bound by the law"),
            entries: Tally::of("entries were compared"),
        }
    }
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
                let apart = at_once
                    .forward
                    .abs_diff(summed.forward)
                    .max(at_once.right.abs_diff(summed.right));
                prop_assert!(
                    (at_once.up, at_once.turn) == (summed.up, summed.turn)
                        && apart <= leeway(&program.machine),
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

pub struct Replaying {
    pub entries: Tally,
    /// Mispredictions that left the machine changed.
    pub rollbacks: Tally,
}

impl Default for Replaying {
    fn default() -> Self {
        Self {
            entries: Tally::of("entries were compared"),
            rollbacks: Tally::of("rollbacks undid anything"),
        }
    }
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

fn windows_of<'a>(machine: &'a Machine, states: &'a [String]) -> impl Iterator<Item = String> {
    let current = machine
        .nodes
        .values()
        .filter(|node| states.contains(&machine.states[node.state].path));
    current
        .flat_map(|node| &node.windows)
        .map(|window| sinew_dsl::names::upper(&machine.windows[window.window].0.text))
}

pub struct Balancing {
    pub closed_windows: Tally,
    pub blends: Tally,
}

impl Default for Balancing {
    fn default() -> Self {
        Self {
            closed_windows: Tally::of("windows closed"),
            blends: Tally::of("poses had a blend"),
        }
    }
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
