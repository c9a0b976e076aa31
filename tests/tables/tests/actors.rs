//! Generated actor tables against a ranking in floating point that shares no code with them.

use sinew_table_tests::actor::{self, Actor, DIRECTIONS, Facing, LastResort, Preference, Row};
use sinew_table_tests::cell::{Cell, Pattern};
use sinew_table_tests::column::{self, COLUMNS, Sample};
use sinew_table_tests::random::Random;

include!(concat!(env!("OUT_DIR"), "/actors.rs"));

const SAMPLES_PER_TABLE: usize = 1_000;
/// Degrees within which fixed point and floating point may disagree.
const NEAR: f64 = 0.02;
/// Degrees that are only rounding in `acos`.
const NOTHING: f64 = 1e-5;

/// Best first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    Exact,
    Unsaid,
    Off(f64),
}

fn fit(cell: &Cell, value: f32) -> Fit {
    let misses = cell.0.iter().map(|&pattern| {
        let (low, high) = match pattern {
            Pattern::Value(only) => (only, only),
            Pattern::From(low) => (low, f32::MAX),
            Pattern::Below(low, high) => (low.unwrap_or(f32::MIN), high - 1.0),
            Pattern::Through(low, high) => (low.unwrap_or(f32::MIN), high),
        };
        (low - value).max(value - high).max(0.0)
    });
    match misses.reduce(f32::min) {
        None => Fit::Unsaid,
        Some(0.0) => Fit::Exact,
        Some(miss) => Fit::Off(miss.into()),
    }
}

/// In degrees. There is none unless both the row and the velocity point somewhere.
fn angle(row: &Row, velocity: [f32; 3]) -> Option<f64> {
    let direction = match row.facing {
        Facing::Nowhere => return None,
        Facing::Clip(way) | Facing::Toward(way) => DIRECTIONS[way],
        Facing::ReversedClip(way) => DIRECTIONS[way].map(|part| -part),
    };
    let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let a = direction.map(f64::from);
    let b = velocity.map(f64::from);
    let cosine = dot(a, b) / (dot(a, a) * dot(b, b)).sqrt();
    (velocity != [0.0; 3]).then(|| cosine.clamp(-1.0, 1.0).acos().to_degrees())
}

fn is_near_tie(table: &Actor, velocity: [f32; 3]) -> bool {
    let angles: Vec<f64> = table
        .rows
        .iter()
        .filter_map(|row| angle(row, velocity))
        .collect();
    angles.iter().any(|&a| {
        (a - f64::from(table.within)).abs() < NEAR
            || (NOTHING..NEAR).contains(&a)
            || angles.iter().any(|&b| a != b && (a - b).abs() < NEAR)
    })
}

fn closest(table: &Actor, sample: &Sample, velocity: [f32; 3]) -> Option<usize> {
    let fit_in = |row: &Row, column: usize| {
        fit(
            &row.cells[column],
            COLUMNS[column].kind.read(sample[column]),
        )
    };
    let is_kept = |row: &Row| {
        table.columns[..table.required]
            .iter()
            .all(|&column| fit_in(row, column) <= Fit::Unsaid)
            && angle(row, velocity).is_none_or(|angle| angle <= table.within.into())
    };
    let score = |row: &Row, preference| match (preference, angle(row, velocity)) {
        (Preference::Nearest(column), _) => fit_in(row, column),
        (Preference::Match(column), _) => match fit_in(row, column) {
            Fit::Off(_) => Fit::Off(1.0),
            fit => fit,
        },
        (Preference::Direction, None) => Fit::Unsaid,
        (Preference::Direction, Some(angle)) if angle < NOTHING => Fit::Exact,
        (Preference::Direction, Some(angle)) => Fit::Off(angle),
    };
    let scored = table
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| is_kept(row))
        .map(|(place, row)| {
            (
                Vec::from_iter(
                    table
                        .preferences
                        .iter()
                        .map(|&preference| score(row, preference)),
                ),
                place,
            )
        });
    scored
        .min_by(|a, b| a.partial_cmp(b).unwrap())
        .map(|(_, place)| place)
}

fn velocity(random: &mut Random) -> [f32; 3] {
    match random.below(10) {
        0 => [0.0; 3],
        1 | 2 => random.pick(&DIRECTIONS).map(|part| part as f32 * 0.75),
        _ => [(); 3].map(|()| random.within(-5_000..=5_000) as f32 / 1_000.0),
    }
}

#[test]
fn each_actor_table_agrees_with_a_naive_ranking() {
    let tables = actor::tables();
    let random = &mut Random(0);
    let mut input = Input::default();
    assert_eq!(tables.len(), ASKERS.len());
    let mut skipped = 0;
    let mut last_resorts = [0; 3];
    for (index, (table, ask)) in tables.iter().zip(ASKERS).enumerate() {
        for _ in 0..SAMPLES_PER_TABLE {
            let sample = column::sample(random);
            let velocity = velocity(random);
            if is_near_tie(table, velocity) {
                skipped += 1;
                continue;
            }
            let winner = closest(table, &sample, velocity);
            last_resorts[table.last_resort as usize] += usize::from(winner.is_none());
            let expected =
                winner.or((table.last_resort == LastResort::Else).then_some(table.rows.len()));
            set(&mut input, &sample);
            input.velocity = velocity.into();
            assert_eq!(
                ask(&input),
                Vec::from_iter(expected),
                "table{index} with {input:?}"
            );
        }
    }
    assert!(
        skipped < tables.len() * SAMPLES_PER_TABLE / 10,
        "{skipped} samples were near ties"
    );
    assert!(
        matches!(last_resorts, [(100..), (100..), 0]),
        "last resorts: {last_resorts:?}"
    );
}
