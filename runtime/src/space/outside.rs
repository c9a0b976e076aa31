//! The place on a space's outline that stands in for one outside it.

use super::cell::unpair;
use super::mesh::{FAR_BITS, cross, dot, way};
use super::record::{head, point};
use super::{Mix, WHOLE};
use crate::arith;

/// A place between two points.
#[derive(Clone, Copy, Default)]
pub(super) struct OnSide {
    pub ends: [u32; 2],
    /// How far toward the second, of [`WHOLE`].
    pub along: u32,
}

/// `part / whole` of [`WHOLE`], stopping at both ends.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn fraction(part: i64, whole: i64) -> u32 {
    if part <= 0 {
        return 0;
    } else if part >= whole {
        return WHOLE;
    }
    let spare = (i64::BITS - whole.leading_zeros()).saturating_sub(32);
    let (part, whole) = ((part >> spare) as u64, (whole >> spare) as u64);
    ((part * u64::from(WHOLE) + whole / 2) / whole) as u32
}

impl Mix<'_> {
    /// For a place that no cell holds. It also gives the speed.
    pub(super) fn outside(self, at: [i64; 2]) -> (OnSide, u64) {
        let at = at.map(|part| part.clamp(-1 << FAR_BITS, 1 << FAR_BITS));
        let on = match self.head[head::UP_TO] {
            0 => self.nearest(at),
            _ => self
                .in_direction(at)
                .unwrap_or_else(|| self.in_nearest_direction(at)),
        };
        (on, self.speed(at, self.place_of(on)))
    }

    #[inline]
    fn position(&self, place: u32) -> [i64; 2] {
        let own = self.point(place);
        [own[point::GRID], own[point::GRID + 1]]
    }

    /// How fast clips that stand at `own` must play to come nearest to `wanted`.
    #[inline]
    pub(super) fn speed(&self, wanted: [i64; 2], own: [i64; 2]) -> u64 {
        let (cap, square) = (self.head[head::UP_TO], dot(own, own));
        if cap == 0 || square == 0 {
            return WHOLE.into();
        }
        let speed = arith::nearest(
            i128::from(dot(wanted, own)) * i128::from(WHOLE),
            square.into(),
        );
        arith::clamp(speed, 0, cap) as u64
    }

    fn place_of(&self, on: OnSide) -> [i64; 2] {
        let [a, b] = on.ends.map(|end| self.position(end));
        let side = way(a, b);
        [0, 1]
            .map(|axis| a[axis] + ((side[axis] * i64::from(on.along) + i64::from(WHOLE / 2)) >> 30))
    }

    /// Of the places that `on_side` finds, one for each side of the outline at most, the nearest.
    fn best_on_outline(
        &self,
        at: [i64; 2],
        on_side: impl Fn([i64; 2], [i64; 2]) -> Option<u32>,
    ) -> Option<OnSide> {
        let mut best = None;
        let mut least = i128::MAX;
        for &side in self.mesh().0 {
            let ends = unpair(side).map(|end| end as u32);
            let [a, b] = ends.map(|end| self.position(end));
            let Some(along) = on_side(a, b) else {
                continue;
            };
            // Finer than the grid, or from afar two places would seem equally near.
            let square = |axis: usize| {
                let fine = (a[axis] - at[axis]) * i64::from(WHOLE)
                    + (b[axis] - a[axis]) * i64::from(along);
                i128::from(fine).pow(2)
            };
            let distance = square(0) + square(1);
            if distance < least {
                (best, least) = (Some(OnSide { ends, along }), distance);
            }
        }
        best
    }

    fn nearest(&self, at: [i64; 2]) -> OnSide {
        let foot = |a, b| {
            Some(fraction(
                dot(way(a, at), way(a, b)),
                dot(way(a, b), way(a, b)),
            ))
        };
        self.best_on_outline(at, foot).unwrap_or_default()
    }

    /// Where the way from zero to `at` meets the outline.
    fn in_direction(&self, at: [i64; 2]) -> Option<OnSide> {
        self.best_on_outline(at, |a, b| {
            let (of_a, of_b) = (cross(at, a), cross(at, b));
            // Where the side meets that line, times the distance between its ends across the line.
            let ahead = i128::from(dot(at, a)) * i128::from(of_b.abs())
                + i128::from(dot(at, b)) * i128::from(of_a.abs());
            let meets = of_a.signum() != of_b.signum() && ahead > 0;
            meets.then(|| fraction(of_a.abs(), of_a.abs() + of_b.abs()))
        })
    }

    /// For a direction in which no clip goes: the like place in the nearest one that some clip does.
    fn in_nearest_direction(&self, at: [i64; 2]) -> OnSide {
        let mut best = (0, 0);
        for place in 0..self.points.len() as u32 {
            let own = self.position(place);
            let length = (i128::from(dot(own, own)) << 20).isqrt().max(1);
            let reach = (i128::from(dot(at, own)) << 20) / length;
            if reach > best.0 {
                best = (reach, place);
            }
        }
        let own = self.position(best.1);
        let part = i64::from(fraction(dot(at, own), dot(own, own)));
        let projected = own.map(|coordinate| (coordinate * part) >> 30);
        let on = self.nearest(projected);
        let off = way(projected, self.place_of(on));
        match best {
            (1.., place) if dot(off, off) > 8 => OnSide {
                ends: [place; 2],
                along: 0,
            },
            _ => on,
        }
    }
}
