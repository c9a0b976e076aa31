//! Directions that no row of an actor table is near.

use sinew_model::Direction as Axis;
use sinew_runtime::angle::{self, Direction};
use sinew_runtime::ranking;

/// Of more directions than this, only the first are tried in pairs and threes.
const COMBINED: usize = 16;

/// A direction that is further than `limit` from all of `rows`.
///
/// The furthest of all lies opposite one row, opposite the middle of two, or equally far from
/// three. Round directions are tried first, since they make better examples.
pub fn outside(rows: &[Direction], limit: i64) -> Option<Direction> {
    let tolerance = ranking::tolerance(limit);
    for &candidate in &candidates(&rows[..rows.len().min(COMBINED)]) {
        let Some(heading) = angle::direction(candidate) else {
            continue;
        };
        let is_dropped = |&row: &Direction| {
            ranking::drops(ranking::outside(Some(row), Some(heading), tolerance))
        };
        if rows.iter().all(is_dropped) {
            return Some(heading);
        }
    }
    None
}

fn candidates(rows: &[Direction]) -> Vec<[i64; 3]> {
    let mut candidates = Vec::new();
    for &row in rows {
        candidates.push(opposite(row));
    }
    let digit = |index: usize| [0, 1, -1][index % 3];
    for index in 0..27 {
        candidates.push([digit(index), digit(index / 3), digit(index / 9)]);
    }
    for a in 0..rows.len() {
        for b in 0..a {
            candidates.push(minus(opposite(rows[a]), rows[b]));
        }
    }
    // Two rows that oppose each other have no middle.
    for &row in rows {
        candidates.push(cross(row, [4, 0, 0]));
        candidates.push(cross(row, [0, 4, 0]));
    }
    for a in 0..rows.len() {
        for b in 0..a {
            for c in 0..b {
                let centre = cross(minus(rows[a], rows[c]), minus(rows[b], rows[c]));
                candidates.push(centre);
                candidates.push(opposite(centre));
            }
        }
    }
    candidates
}

/// What [`outside`] costs, in steps of the solver.
pub fn effort(rows: usize) -> usize {
    rows.min(COMBINED).pow(3) + 27 * rows
}

/// As `toward` would take it: `(forward 0.71, right -0.71)`.
pub fn show(heading: Direction) -> String {
    let mut parts = Vec::new();
    for &axis in &Axis::AXES {
        let part = (heading[axis as usize] as f64 / angle::UNIT as f64 * 100.0).round() / 100.0;
        if part != 0.0 {
            parts.push(format!("{} {part}", axis.word()));
        }
    }
    format!("({})", parts.join(", "))
}

fn opposite(a: [i64; 3]) -> [i64; 3] {
    minus([0; 3], a)
}

fn minus(a: [i64; 3], b: [i64; 3]) -> [i64; 3] {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

/// A quarter of the cross product, which fits where the whole might not.
fn cross(a: [i64; 3], b: [i64; 3]) -> [i64; 3] {
    let part = |i: usize, j: usize| a[i] * b[j] / 4 - a[j] * b[i] / 4;
    [part(1, 2), part(2, 0), part(0, 1)]
}
