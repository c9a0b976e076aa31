//! Divides a layout into Delaunay's triangles, in whole numbers so that every test is exact.
//!
//! It tries every three points, which is plain and quick enough for so few.

use super::cell::{Writer, pair};

/// The most points in a space. A set of them is one bit each.
pub const MOST_POINTS: usize = 32;

/// The points lie within 2 to this power of the origin.
const LAYOUT_BITS: u32 = 20;
/// And parameters within 2 to this, so that their products with points fit an `i64`.
pub(super) const FAR_BITS: u32 = 29;

/// Whole coordinates for a layout, alike in both directions and on both sides of its middle.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub(super) origin: [i64; 2],
    pub(super) shift: u32,
}

impl Grid {
    /// The finest that holds these points. With `about_zero` its origin is theirs.
    pub fn around(points: &[[i64; 2]], about_zero: bool) -> Self {
        let mut origin = [0; 2];
        let mut extent = 0;
        for axis in 0..2 {
            let low = points.iter().map(|point| point[axis]).min().unwrap_or(0);
            let high = points.iter().map(|point| point[axis]).max().unwrap_or(0);
            if !about_zero {
                origin[axis] = low.midpoint(high);
            }
            extent = extent
                .max(low.abs_diff(origin[axis]))
                .max(high.abs_diff(origin[axis]));
        }
        Self {
            origin,
            shift: bits(extent).saturating_sub(LAYOUT_BITS),
        }
    }

    /// The nearest place on it. One that is very far off is brought nearer in a straight line.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn place(&self, [x, y]: [i64; 2]) -> [i32; 2] {
        let offsets = [
            x.saturating_sub(self.origin[0]),
            y.saturating_sub(self.origin[1]),
        ];
        let furthest = offsets[0].unsigned_abs() | offsets[1].unsigned_abs();
        // The usual way has its own call, in which the shift can be a constant.
        match furthest >> FAR_BITS >> (self.shift % u64::BITS) {
            0 => steps(offsets, self.shift),
            _ => steps(offsets, bits(furthest) - FAR_BITS),
        }
    }
}

/// Halves go away from zero, so that mirrored places stay so.
#[inline(always)]
fn steps([x, y]: [i64; 2], shift: u32) -> [i32; 2] {
    let steps = |offset: i64| match shift % u64::BITS {
        0 => offset as i32,
        shift => {
            ((offset.saturating_sub((offset < 0).into()) >> (shift - 1)).wrapping_add(1) >> 1)
                as i32
        }
    };
    [steps(x), steps(y)]
}

#[inline]
fn bits(number: u64) -> u32 {
    u64::BITS - number.leading_zeros()
}

/// Above zero if `b` points to the left of `a`.
#[inline]
pub fn cross(a: [i64; 2], b: [i64; 2]) -> i64 {
    a[0] * b[1] - a[1] * b[0]
}

#[inline]
pub(super) fn dot(a: [i64; 2], b: [i64; 2]) -> i64 {
    a[0] * b[0] + a[1] * b[1]
}

/// The way from `a` to `b`.
#[inline]
pub(super) fn way(a: [i64; 2], b: [i64; 2]) -> [i64; 2] {
    [b[0] - a[0], b[1] - a[1]]
}

/// A bit for each point that no earlier one stands on. Only `extern clip`s can do that.
fn distinct(points: &[[i64; 2]]) -> u32 {
    let mut set = 0;
    for (place, point) in points.iter().enumerate() {
        set |= u32::from(!points[..place].contains(point)) << place;
    }
    set
}

/// The points in a set, in order.
#[inline]
pub(super) fn members(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Whether the way from `a` to `b` is a side of the set's outline, going round anticlockwise.
fn is_side(points: &[[i64; 2]], set: u32, a: usize, b: usize) -> bool {
    let side = way(points[a], points[b]);
    a != b
        && members(set).all(|other| {
            let (from_a, from_b) = (way(points[a], points[other]), way(points[b], points[other]));
            let turn = cross(side, from_a);
            turn > 0 || (turn == 0 && dot(from_a, from_b) >= 0)
        })
}

/// Writes the sides of the outline, and says how many there are. Points in one line give a chain.
pub(super) fn outline(points: &[[i64; 2]], room: &mut [i64]) -> usize {
    let set = distinct(points);
    let mut count = 0;
    for a in members(set) {
        for b in members(set) {
            let is_repeat = b < a && is_side(points, set, b, a);
            if is_side(points, set, a, b) && !is_repeat && count < room.len() {
                room[count] = pair(a, b);
                count += 1;
            }
        }
    }
    count
}

/// Writes the segments of a line, in order. A lone point has one of no length.
pub(super) fn segments(points: &[[i64; 2]], cells: &mut Writer) {
    let set = distinct(points);
    let next = |after: i64| {
        members(set)
            .filter(|&own| points[own][0] > after)
            .min_by_key(|&own| points[own][0])
    };
    let Some(mut from) = next(i64::MIN) else {
        return;
    };
    while let Some(to) = next(points[from][0]) {
        cells.add_segment([from, to]);
        from = to;
    }
    if cells.count() == 0 {
        cells.add_segment([from; 2]);
    }
}

/// Writes the triangles. Returns the most points on one empty circle.
pub(super) fn triangles(points: &[[i64; 2]], cells: &mut Writer) -> usize {
    let set = distinct(points);
    let mut width = 0;
    for a in members(set) {
        for b in members(set).filter(|&b| b > a) {
            for c in members(set).filter(|&c| c > b) {
                // A cell is made once, for its first three corners.
                let Some(cell) =
                    cell(points, set, [a, b, c]).filter(|&cell| members(cell).nth(2) == Some(c))
                else {
                    continue;
                };
                let corners = cell.count_ones() as usize;
                width = width.max(corners);
                if corners == 3 {
                    cells.add_triangle(points[a], 1 << a, [b, c]);
                    cells.add_triangle(points[a], 1 << a, [c, b]);
                    continue;
                }
                let middle = [0, 1].map(|axis| {
                    let sum: i64 = members(cell).map(|corner| points[corner][axis]).sum();
                    crate::arith::nearest(sum.into(), corners as i128)
                });
                for from in members(cell) {
                    for to in members(cell).filter(|&to| is_side(points, cell, from, to)) {
                        cells.add_triangle(middle, cell, [from, to]);
                    }
                }
            }
        }
    }
    width
}

/// The points on the circle through three, if there is one and no point lies inside it.
fn cell(points: &[[i64; 2]], set: u32, corners: [usize; 3]) -> Option<u32> {
    let [a, b, c] = corners.map(|corner| points[corner]);
    let turn = cross(way(a, b), way(a, c)).signum();
    if turn == 0 {
        return None;
    }
    let mut cell = 0;
    for other in members(set) {
        let [a, b, c] = [a, b, c].map(|corner| way(points[other], corner));
        let term =
            |own, first, second| i128::from(dot(own, own)) * i128::from(cross(first, second));
        match (term(a, b, c) + term(b, c, a) + term(c, a, b)) * i128::from(turn) {
            0 => cell |= 1 << other,
            1.. => return None,
            _ => {}
        }
    }
    Some(cell)
}
