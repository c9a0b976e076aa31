//! How much of each clip shows at a place in a space.

use super::mesh::{FAR_BITS, cross, dot, members, triangle, unpair, way};
use super::record::{TRIANGLE, head, point};
use super::{Mix, WHOLE};
use crate::{Array, arith};

/// One clip that shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// Its point.
    pub point: u32,
    /// Of [`WHOLE`]. Those of a balance sum to that, but for rounding.
    pub weight: u32,
}

/// The clips that show at one place, in an array with room for the widest cell.
#[derive(Clone, Copy, Debug)]
pub struct Balance<A> {
    shares: A,
    count: usize,
    /// How fast they play, where [`WHOLE`] is their own speed.
    pub(super) speed: u64,
}

impl<A: Array<Share>> Balance<A> {
    /// Nothing shows.
    #[inline(always)]
    pub fn empty() -> Self {
        Self {
            shares: A::filled(Share::default()),
            count: 0,
            speed: WHOLE.into(),
        }
    }

    /// Those of any weight.
    #[inline]
    pub fn shares(&self) -> &[Share] {
        self.shares.items().get(..self.count).unwrap_or_default()
    }

    #[inline]
    fn add(&mut self, point: u32, weight: u32) {
        if let Some(share) = self.shares.items_mut().get_mut(self.count) {
            *share = Share { point, weight };
            self.count += usize::from(weight != 0);
        }
    }

    #[inline]
    fn add_between(&mut self, on: OnSide) {
        self.add(on.ends[0], WHOLE - on.along);
        self.add(on.ends[1], on.along);
    }
}

/// A place between two points.
#[derive(Clone, Copy, Default)]
struct OnSide {
    ends: [u32; 2],
    /// How far toward the second, of [`WHOLE`].
    along: u32,
}

/// `part / whole` of [`WHOLE`], stopping at both ends.
#[inline]
fn fraction(part: i64, whole: i64) -> u32 {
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
    /// What shows at a place on its grid.
    #[inline]
    pub fn balance<A: Array<Share>>(&self, at: [i32; 2]) -> Balance<A> {
        let at = at.map(|part| i64::from(part).clamp(-1 << FAR_BITS, 1 << FAR_BITS));
        let mut balance = Balance::empty();
        if self.head[head::AXES] == 1 {
            self.on_line(at[0], &mut balance);
        } else if !self
            .mesh()
            .1
            .iter()
            .any(|own| in_triangle(own, at, &mut balance))
        {
            self.outside(at, &mut balance);
        }
        if self.head[head::UP_TO] != 0 {
            self.weigh_by_laps(&mut balance);
        }
        balance
    }

    #[inline]
    fn position(&self, place: u32) -> [i64; 2] {
        let own = self.point(place);
        [own[point::GRID], own[point::GRID + 1]]
    }

    #[inline]
    fn on_line<A: Array<Share>>(&self, at: i64, balance: &mut Balance<A>) {
        let (mut below, mut above) = ((i64::MIN, 0), (i64::MAX, 0));
        for (own, place) in self.points.iter().zip(0..) {
            let x = own[point::GRID];
            if x <= at && x > below.0 {
                below = (x, place);
            } else if x > at && x < above.0 {
                above = (x, place);
            }
        }
        let (x, end) = match (below, above) {
            ((i64::MIN, _), end) | (end, (i64::MAX, _)) => end,
            _ => {
                let along = fraction(at - below.0, above.0 - below.0);
                return balance.add_between(OnSide {
                    ends: [below.1, above.1],
                    along,
                });
            }
        };
        balance.add(end, WHOLE);
        balance.speed = self.speed([at, 0], [x, 0]);
    }

    fn outside<A: Array<Share>>(&self, at: [i64; 2], balance: &mut Balance<A>) {
        let on = match self.head[head::UP_TO] {
            0 => self.nearest(at),
            _ => self
                .in_direction(at)
                .unwrap_or_else(|| self.in_nearest_direction(at)),
        };
        balance.add_between(on);
        balance.speed = self.speed(at, self.place_of(on));
    }

    /// How fast clips that stand at `own` must play to come nearest to `wanted`.
    fn speed(&self, wanted: [i64; 2], own: [i64; 2]) -> u64 {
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
            let ends = unpair(side);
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

    /// A short lap comes round more often, so it gets the more weight. That makes the velocity of
    /// the mix the mean of its clips' by their geometric shares.
    #[inline]
    fn weigh_by_laps<A: Array<Share>>(&self, balance: &mut Balance<A>) {
        let shares = balance
            .shares
            .items_mut()
            .get_mut(..balance.count)
            .unwrap_or_default();
        let (mut sum, mut laps) = (0, 0);
        let of = |share: &Share| {
            let own = self.point(share.point);
            (own[point::IS_FREE] == 0)
                .then(|| (u64::from(share.weight) * own[point::FREQUENCY] as u64) >> 32)
        };
        for share in &*shares {
            if let Some(own) = of(share) {
                sum += u64::from(share.weight);
                laps += own;
            }
        }
        if laps == sum || laps == 0 {
            return;
        }
        let ratio = (sum << 32) / laps;
        for share in shares {
            if let Some(own) = of(share) {
                share.weight = ((own * ratio + (1 << 31)) >> 32) as u32;
            }
        }
    }
}

/// If the triangle holds the place, it adds its shares and returns `true`.
#[inline]
fn in_triangle<A: Array<Share>>(
    own: &[i64; TRIANGLE],
    at: [i64; 2],
    balance: &mut Balance<A>,
) -> bool {
    let pair = |first: usize| [own[first], own[first + 1]];
    let offset = way(pair(triangle::CORNER), at);
    let area = own[triangle::AREA];
    let second = cross(offset, pair(triangle::SIDES + 2));
    let third = cross(pair(triangle::SIDES), offset);
    let first = area - second - third;
    if first | second | third < 0 {
        return false;
    }
    let shift = 31 + area.checked_ilog2().unwrap_or(0);
    let [first, second, third] = [first, second, third].map(|part| {
        let twice = (part as u128 * own[triangle::INVERSE] as u128) >> shift;
        (twice as u32).div_ceil(2)
    });
    let others = unpair(own[triangle::OTHERS]);
    let sharers = own[triangle::SHARERS] as u32;
    if sharers.is_power_of_two() {
        balance.add(sharers.trailing_zeros(), first);
        balance.add(others[0], second);
        balance.add(others[1], third);
        return true;
    }
    let each = first / sharers.count_ones().max(1);
    for point in members(sharers) {
        let point = point as u32;
        let own = u32::from(point == others[0]) * second + u32::from(point == others[1]) * third;
        balance.add(point, each + own);
    }
    true
}
