//! How much of each clip shows at a place in a space.

use super::cell::Cell;
use super::mesh::members;
use super::outside::{OnSide, fraction};
use super::record::{head, point};
use super::{Mix, WHOLE};
use crate::Array;
use core::hash::{Hash, Hasher};

/// One clip that shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// Its point.
    pub point: u32,
    /// Of [`WHOLE`]. Those of a balance sum to that, but for rounding.
    pub weight: u32,
}

/// The cell to try first. It only saves work, and is no part of any value.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct Hint(u8);

impl PartialEq for Hint {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Hint {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// The clips that show at one place, in an array with room for the widest cell.
///
/// Shares of no weight keep their places, so that every loop over them has a fixed length.
#[derive(Clone, Copy, Debug)]
pub struct Balance<A> {
    shares: A,
    /// The width of its space. Those from there on have no weight.
    width: usize,
    /// How fast they play, where [`WHOLE`] is their own speed.
    pub(super) speed: u64,
}

impl<A: Array<Share>> Balance<A> {
    /// Nothing shows.
    #[inline(always)]
    pub fn empty() -> Self {
        Self {
            shares: A::filled(Share::default()),
            width: 0,
            speed: WHOLE.into(),
        }
    }

    /// Some of them may have no weight.
    #[inline(always)]
    pub fn shares(&self) -> &[Share] {
        &self.shares.items()[..self.width.min(A::LEN)]
    }

    #[inline(always)]
    fn put(&mut self, place: usize, point: u32, weight: u64) {
        if let Some(share) = self.shares.items_mut().get_mut(place) {
            *share = Share {
                point,
                weight: weight as u32,
            };
        }
    }

    #[inline(always)]
    fn put_between(&mut self, on: OnSide) {
        self.put(0, on.ends[0], WHOLE.saturating_sub(on.along).into());
        self.put(1, on.ends[1], on.along.into());
    }
}

impl<'a> Mix<'a> {
    /// What shows at a place on its grid.
    #[inline]
    pub fn balance<A: Array<Share>>(&self, at: [i32; 2]) -> Balance<A> {
        self.balance_near(at, &mut Hint::default())
    }

    /// The same, and sooner if the hint was last used nearby.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn balance_near<A: Array<Share>>(&self, [x, y]: [i32; 2], hint: &mut Hint) -> Balance<A> {
        let at = [x.into(), y.into()];
        let mut balance = Balance {
            width: self.width(),
            ..Balance::empty()
        };
        if self.head[head::AXES] == 1 {
            self.on_line(at[0], &mut balance);
        } else if let Some((cell, parts)) = self.find(at, hint) {
            self.in_cell(cell, parts, &mut balance);
        } else {
            let (on, speed) = self.outside(at);
            balance.put_between(on);
            balance.speed = speed;
        }
        if self.head[head::UP_TO] != 0 {
            self.weigh_by_laps(&mut balance);
        }
        balance
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn on_line<A: Array<Share>>(&self, at: i64, balance: &mut Balance<A>) {
        let cells = self.mesh().1;
        let mut passed = 0;
        for own in cells.iter().skip(1) {
            passed += usize::from(Cell(own).corner()[0] <= at);
        }
        let Some(cell) = cells.get(passed).map(Cell) else {
            return;
        };
        let start = cell.corner()[0];
        let part = (at - start).min(cell.size()).max(0);
        balance.put_between(OnSide {
            ends: cell.others(),
            along: cell.share(part) as u32,
        });
        if self.head[head::UP_TO] != 0 && start + part != at {
            balance.speed = self.speed([at, 0], [start + part, 0]);
        }
    }

    /// The first cell that holds a place, and its parts there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find(&self, at: [i64; 2], hint: &mut Hint) -> Option<(Cell<'a>, [i64; 3])> {
        let cells = self.mesh().1;
        if let Some(cell) = cells.get(usize::from(hint.0)).map(Cell) {
            let parts = cell.parts(at);
            // On a border the hint must not decide, as the order of the shares would depend on it.
            if (parts[0] - 1) | (parts[1] - 1) | (parts[2] - 1) >= 0 {
                return Some((cell, parts));
            }
        }
        for (place, own) in cells.iter().enumerate() {
            let parts = Cell(own).parts(at);
            if parts[0] | parts[1] | parts[2] >= 0 {
                *hint = Hint(place as u8);
                return Some((Cell(own), parts));
            }
        }
        None
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn in_cell<A: Array<Share>>(
        &self,
        cell: Cell,
        [first, second, third]: [i64; 3],
        balance: &mut Balance<A>,
    ) {
        let (sharers, others) = (cell.sharers(), cell.others());
        if sharers == 0 {
            let reach = second + third;
            balance.put_between(OnSide {
                ends: others,
                along: fraction(third, reach),
            });
            let speed = cell.share(reach.min(cell.size() << 16));
            balance.speed = speed.min(self.head[head::UP_TO] as u64);
            return;
        }
        let shares = [cell.share(first), cell.share(second), cell.share(third)];
        if self.width() <= 3 || sharers.is_power_of_two() {
            balance.put(0, sharers.trailing_zeros(), shares[0]);
            balance.put(1, others[0], shares[1]);
            balance.put(2, others[1], shares[2]);
            return;
        }
        let each = shares[0] / u64::from(sharers.count_ones());
        let mut points = members(sharers);
        for place in 0..A::LEN {
            let Some(point) = points.next().map(|point| point as u32) else {
                break;
            };
            let own = u64::from(point == others[0]) * shares[1]
                + u64::from(point == others[1]) * shares[2];
            balance.put(place, point, each + own);
        }
    }

    /// A short lap comes round more often, so it gets the more weight. That makes the velocity of
    /// the mix the mean of its clips' by their geometric shares.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn weigh_by_laps<A: Array<Share>>(&self, balance: &mut Balance<A>) {
        let shares = &mut balance.shares.items_mut()[..self.width().min(A::LEN)];
        let laps_of = |share: &Share| {
            (u64::from(share.weight) * self.point(share.point)[point::FREQUENCY] as u64) >> 32
        };
        let (mut sum, mut laps) = (0, 0);
        for share in &*shares {
            sum += u64::from(self.phased_weight(share));
            laps += laps_of(share);
        }
        let Some(ratio) = (sum << 32).checked_div(laps) else {
            return;
        };
        for share in shares {
            let phased = ((laps_of(share) * ratio + (1 << 31)) >> 32) as u32;
            share.weight = share.weight - self.phased_weight(share) + phased;
        }
    }

    /// Its weight, or none if its clip is free.
    #[inline(always)]
    pub(super) fn phased_weight(&self, share: &Share) -> u32 {
        share.weight & (self.point(share.point)[point::IS_FREE] as u32).wrapping_sub(1)
    }
}
