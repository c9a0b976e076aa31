//! Directions that no row of an actor table is near.

use sinew_runtime::angle::{self, Direction};
use sinew_runtime::ranking;

/// Of more directions than this, only the first are tried in pairs and threes.
const COMBINED: usize = 16;

/// A direction that is further than `limit` from all of `rows`.
///
/// The furthest of all lies opposite one row, opposite the middle of two, or equally far from
/// three. Round directions are tried first, since they make better examples.
pub fn outside(rows: &[Direction], limit: i64) -> Option<Direction> {
    let compass =
        (0..27).map(|index| [index % 3, index / 3 % 3, index / 9].map(|digit| [0, 1, -1][digit]));
    let few = &rows[..rows.len().min(COMBINED)];
    let pairs = (0..few.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let opposite_one = few.iter().map(|&row| minus([0; 3], row));
    let opposite_two = pairs
        .clone()
        .map(|(a, b)| minus(minus([0; 3], few[a]), few[b]));
    // Two rows that oppose each other have no middle.
    let across = few
        .iter()
        .flat_map(|&row| [[4, 0, 0], [0, 4, 0]].map(|axis| cross(row, axis)));
    let amid_three = pairs
        .flat_map(|(a, b)| (0..b).map(move |c| cross(minus(few[a], few[c]), minus(few[b], few[c]))))
        .flat_map(|centre| [centre, minus([0; 3], centre)]);

    let tolerance = ranking::tolerance(limit);
    let candidates = opposite_one
        .chain(compass)
        .chain(opposite_two)
        .chain(across)
        .chain(amid_three);
    candidates.filter_map(angle::direction).find(|&heading| {
        rows.iter()
            .all(|&row| ranking::drops(ranking::outside(Some(row), Some(heading), tolerance)))
    })
}

/// What [`outside`] costs, in steps of the solver.
pub fn effort(rows: usize) -> usize {
    rows.min(COMBINED).pow(3) + 27 * rows
}

/// As `toward` would take it: `(forward 0.71, right -0.71)`.
pub fn show(heading: Direction) -> String {
    let parts = heading.map(|part| (part as f64 / angle::UNIT as f64 * 100.0).round() / 100.0);
    let named = ["forward", "right", "up"]
        .into_iter()
        .zip(parts)
        .filter(|&(_, part)| part != 0.0);
    format!(
        "({})",
        Vec::from_iter(named.map(|(axis, part)| format!("{axis} {part}"))).join(", ")
    )
}

fn minus(a: [i64; 3], b: [i64; 3]) -> [i64; 3] {
    [0, 1, 2].map(|axis| a[axis] - b[axis])
}

/// A quarter of the cross product, which fits where the whole might not.
fn cross(a: [i64; 3], b: [i64; 3]) -> [i64; 3] {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] / 4 - a[j] * b[i] / 4)
}
