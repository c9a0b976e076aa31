//! Actor tables: how far each row is from what is asked, and which is closest.
//!
//! A penalty is 0 for an exact match, 1 for a row that does not say, and more for a miss.

use crate::angle::{self, Direction, UNIT};
use crate::arith;

/// The ranges that a row accepts in one column, or `None` if it does not say.
pub type Cell<'a> = Option<&'a [(i64, i64)]>;

const UNSAID: u64 = 1;

/// Rounding may cost a cosine this much, and a limit includes its edge.
const SLACK: i64 = 4;

/// The penalty where every miss is as bad as another.
#[inline]
pub fn mismatch(cell: Cell, value: i64) -> u64 {
    distance(cell, value).min(UNSAID + 1)
}

/// The penalty where a nearer miss is better.
#[inline]
pub fn distance(cell: Cell, value: i64) -> u64 {
    let Some(ranges) = cell else { return UNSAID };
    match ranges
        .iter()
        .map(|&(low, high)| value.abs_diff(arith::clamp(value, low, high)))
        .min()
    {
        Some(0) => 0,
        miss => miss.unwrap_or(u64::MAX).saturating_add(UNSAID),
    }
}

/// The penalty for the angle between a row's direction and the character's.
#[inline]
pub fn deviation(row: Option<Direction>, heading: Option<Direction>) -> u64 {
    match (row, heading) {
        (_, None) => 0,
        (None, _) => UNSAID,
        (Some(row), Some(heading)) => match UNIT - angle::along(heading, row) {
            ..=SLACK => 0,
            off => off.unsigned_abs(),
        },
    }
}

/// The greatest [`deviation`] that lies within an angle, given in fixed-point degrees.
pub fn tolerance(limit: i64) -> u64 {
    let (_, cos) = angle::sin_cos(arith::mul_real(1_000_000, limit).clamp(0, 180_000_000));
    (UNIT - cos + SLACK).unsigned_abs()
}

/// The penalty for lying outside an angle.
#[inline]
pub fn outside(row: Option<Direction>, heading: Option<Direction>, tolerance: u64) -> u64 {
    if deviation(row, heading) <= tolerance {
        0
    } else {
        UNSAID + 1
    }
}

/// Whether a required criterion drops a row that has this penalty.
#[inline]
pub fn drops(penalty: u64) -> bool {
    penalty > UNSAID
}
