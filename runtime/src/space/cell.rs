//! The parts of a layout, each with what it takes to turn a place into shares with no division.
//!
//! A line is cut into segments, and a plane into triangles. In a space that is placed by motion, what
//! lies beyond a side of the outline, as seen from zero, is a *sector*.

use super::mesh::{cross, way};

pub(super) const CELL: usize = 12;

/// Its first corner, then the ways to the other two, which go round anticlockwise.
const CORNER: usize = 0;
const SIDES: usize = 2;
/// A segment's length, or twice a triangle's area.
const SIZE: usize = 6;
/// The power of two that gives the size [`SCALED_BITS`] bits.
const SCALE: usize = 7;
/// 2 to the power of 95, over the scaled size.
const INVERSE: usize = 8;
/// The points that share the first corner's weight. A sector has none.
const SHARERS: usize = 9;
/// The other two corners, or the ends of a segment.
const OTHERS: usize = 10;

const SCALED_BITS: u32 = 45;

/// The most that a layout can have. That does not depend on where its points are, so that moving one is a
/// change of numbers.
pub(super) fn most(axes: usize, points: usize) -> usize {
    match axes {
        1 => points,
        // The k points on one circle are cut into k triangles, where k - 2 would cover them.
        _ => 2 * (2 * points).saturating_sub(5) + points,
    }
}

/// Two points in one word.
pub(super) fn pair(first: usize, second: usize) -> i64 {
    (first | second << 8) as i64
}

#[inline]
pub(super) fn unpair(pair: i64) -> [usize; 2] {
    [pair as usize % 256, pair as usize >> 8]
}

#[derive(Clone, Copy)]
pub(super) struct Cell<'a>(pub &'a [i64; CELL]);

impl Cell<'_> {
    #[inline(always)]
    pub fn corner(self) -> [i64; 2] {
        [self.0[CORNER], self.0[CORNER + 1]]
    }

    #[inline(always)]
    pub fn size(self) -> i64 {
        self.0[SIZE]
    }

    #[inline(always)]
    pub fn sharers(self) -> u32 {
        self.0[SHARERS] as u32
    }

    #[inline(always)]
    pub fn others(self) -> [u32; 2] {
        [self.0[OTHERS] as u32, self.0[OTHERS + 1] as u32]
    }

    /// Those that join two points, as the first corner may be none.
    pub fn sides(self) -> impl Iterator<Item = [usize; 2]> {
        let others = self.others().map(|other| other as usize);
        let first = self.sharers().trailing_zeros() as usize;
        let count = if self.sharers().is_power_of_two() {
            3
        } else {
            1
        };
        [others, [first, others[0]], [first, others[1]]]
            .into_iter()
            .take(count)
    }

    /// A part for each corner, of which none is negative if it holds the place. Those of a triangle sum
    /// to its size. A sector's first is how far the other two exceed that.
    #[inline(always)]
    pub fn parts(self, at: [i64; 2]) -> [i64; 3] {
        let offset = way(self.corner(), at);
        let second = cross(offset, [self.0[SIDES + 2], self.0[SIDES + 3]]);
        let third = cross([self.0[SIDES], self.0[SIDES + 1]], offset);
        let first = self.size() - second - third;
        [
            if self.sharers() == 0 { -first } else { first },
            second,
            third,
        ]
    }

    /// A part over its size, where [`WHOLE`](super::WHOLE) is 1. The part is at most 2¹⁸ times the size.
    #[inline(always)]
    pub fn share(self, part: i64) -> u64 {
        let scaled = part.wrapping_mul(self.0[SCALE]) as u64;
        let twice = (u128::from(scaled) * u128::from(self.0[INVERSE] as u64)) >> 64;
        (twice as u64).wrapping_add(1) / 2
    }
}

/// Fills the room for a layout's cells.
pub(super) struct Writer<'a> {
    room: &'a mut [[i64; CELL]],
    points: &'a [[i64; 2]],
    count: usize,
}

impl<'a> Writer<'a> {
    pub fn new(room: &'a mut [[i64; CELL]], points: &'a [[i64; 2]]) -> Self {
        room.fill([0; CELL]);
        Self {
            room,
            points,
            count: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn add_segment(&mut self, ends: [usize; 2]) {
        let [from, to] = ends.map(|end| self.points[end]);
        self.add(from, to[0] - from[0], 0, ends);
    }

    /// It is left out unless it goes round anticlockwise.
    pub fn add_triangle(&mut self, corner: [i64; 2], sharers: u32, others: [usize; 2]) {
        let [first, second] = others.map(|other| way(corner, self.points[other]));
        let area = cross(first, second);
        if area > 0 {
            self.add(corner, area, sharers, others);
        }
    }

    pub fn add_sector(&mut self, side: [usize; 2]) {
        self.add_triangle([0; 2], 0, side);
    }

    fn add(&mut self, corner: [i64; 2], size: i64, sharers: u32, others: [usize; 2]) {
        let Some(own) = self.room.get_mut(self.count) else {
            return;
        };
        let sides = others.map(|other| way(corner, self.points[other]));
        let scale = 1 << (SCALED_BITS - 1).saturating_sub(size.max(1).ilog2());
        own[CORNER..][..2].copy_from_slice(&corner);
        own[SIDES..][..4].copy_from_slice(sides.as_flattened());
        own[SIZE] = size;
        own[SCALE] = scale;
        own[INVERSE] = ((1 << 95) / i128::from(size.max(1) * scale)) as i64;
        own[SHARERS] = sharers.into();
        own[OTHERS..].copy_from_slice(&others.map(|other| other as i64));
        self.count += 1;
    }
}
