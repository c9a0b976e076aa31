//! Saves, against snapshots of the same characters.

use crate::blending::{Strider, strider::Input, wander};
use crate::figures::{Figures, Unit};
use crate::race::Mode;
use crate::random::Random;
use sinew::{Save, Time};
use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 30;

mod guard {
    sinew::include_spec!("../examples/specs/guard.sinew");
}

/// Each has had its own play, so they are spread over states, fades and spaces.
fn striders(count: usize) -> Vec<Strider> {
    let random = &mut Random(5);
    Vec::from_iter((0..count).map(|_| {
        let (mut strider, mut input) = (Strider::new(0), Input::default());
        for _ in 0..100 + random.below(200) {
            wander(&mut input, random);
            strider.step(Time::hz(64), &input, |_, _| {});
        }
        strider
    }))
}

/// Writes each into its own part of one buffer, and then reads them all back.
fn there_and_back<T: Copy + Eq>(
    items: &[T],
    room: usize,
    write: impl Fn(&T, &mut [u8]) -> usize,
    read: impl Fn(&[u8]) -> T,
) -> (Duration, usize) {
    let mut bytes = vec![1; items.len() * room];
    let mut ends = vec![0; items.len()];
    let mut restored = items.to_vec();
    restored.rotate_left(1);
    let start = Instant::now();
    let mut at = 0;
    for (item, end) in items.iter().zip(&mut ends) {
        at += write(item, &mut bytes[at..]);
        *end = at;
    }
    let bytes = black_box(&bytes);
    let mut from = 0;
    for (item, &end) in restored.iter_mut().zip(&ends) {
        *item = read(&bytes[from..end]);
        from = end;
    }
    let elapsed = start.elapsed();
    assert!(restored == items, "they did not come back as they were");
    (elapsed, at)
}

macro_rules! compare {
    ($item:ty, $items:expr, $name:literal, $mode:expr, $figures:expr) => {{
        let items: &[$item] = &$items;
        let snapshots = || {
            let write = |item: &$item, room: &mut [u8]| {
                room[..<$item>::SNAPSHOT_SIZE].copy_from_slice(&item.to_bytes());
                <$item>::SNAPSHOT_SIZE
            };
            there_and_back(items, <$item>::SNAPSHOT_SIZE, write, |bytes| {
                <$item>::from_bytes(bytes).unwrap()
            })
        };
        let saves = || {
            let write = |item: &$item, room: &mut [u8]| item.save(room).unwrap().len();
            there_and_back(items, <$item>::SAVE_SIZE, write, |bytes| {
                <$item>::restore(bytes).unwrap().0
            })
        };
        report($name, items.len(), [&snapshots, &saves], $mode, $figures);
    }};
}

fn report(
    name: &str,
    count: usize,
    ways: [&dyn Fn() -> (Duration, usize); 2],
    mode: Mode,
    figures: &mut Figures,
) {
    let mut best = [(Duration::MAX, 0); 2];
    for _ in 0..if mode == Mode::Time { ROUNDS } else { 1 } {
        best = [0, 1].map(|way| best[way].min(ways[way]()));
    }
    println!("Saves: {count} of {name} come back from snapshots and from saves");
    if mode == Mode::Check {
        return;
    }
    let [snapshot, save] = best.map(|(time, bytes)| {
        [time.as_secs_f64() * 1e9, bytes as f64].map(|all| all / count as f64)
    });
    for (what, measured, unit) in [
        ("a snapshot, there and back", snapshot[0], Unit::Nanos),
        ("a save, there and back", save[0], Unit::Nanos),
        (
            "the save's time over the snapshot's",
            save[0] / snapshot[0],
            Unit::Ratio,
        ),
        ("a snapshot", snapshot[1], Unit::Bytes),
        ("an average save", save[1], Unit::Bytes),
        (
            "the save's size over the snapshot's",
            save[1] / snapshot[1],
            Unit::Ratio,
        ),
    ] {
        figures.add(&format!("Saving {name}: {what}"), measured, unit);
    }
}

/// It has no meters and no spaces, so its snapshot is short and quick.
fn guards(count: usize) -> Vec<guard::Guard> {
    let random = &mut Random(5);
    Vec::from_iter((0..count).map(|_| {
        let (mut own, mut input) = (guard::Guard::new(0), guard::guard::Input::default());
        for _ in 0..10 + random.below(30) {
            input.ducking = !random.chance(10);
            (input.moving, input.throw) = (random.chance(50), random.chance(5));
            input.heading = guard::Heading::all()[random.below(4) as usize];
            own.step(Time::hz(5), &input, |_, _| {});
        }
        own
    }))
}

pub fn run(mode: Mode, figures: &mut Figures) {
    let count = if mode == Mode::Time { 10_000 } else { 100 };
    compare!(
        Strider,
        striders(count),
        "a character that blends",
        mode,
        figures
    );
    compare!(
        guard::Guard,
        guards(count),
        "a character with sequences",
        mode,
        figures
    );
}
