//! Hit stop: time that passes for nothing but the pause itself.

use super::{Logic, Mode, Rules, Run, Stored};
use crate::{Has, Order, Pause, Time, Trace, arith};

impl<L: Logic> Stored<L> {
    pub(super) const PAUSES: bool = <L::Parts as Has<Pause>>::ANY;

    /// How much longer it stands still.
    #[inline]
    pub fn paused_for(&self) -> Time {
        Time::from_units(self.part::<Pause>(0).map_or(0, |pause| pause.0))
    }
}

impl<L: Rules<H>, H, M: Mode> Run<'_, L, H, M> {
    /// `pause`.
    #[inline]
    pub fn pause(&mut self, length: i64) {
        if let Some(pause) = self.stored.part_mut::<Pause>(0) {
            pause.extend(length);
        }
        let time = Time::from_units(arith::length(length));
        self.trace(Trace::Paused { time });
    }

    /// Waits for a pause or the step to end. Returns whether there was a pause.
    #[inline]
    pub(super) fn stand_still(&mut self) -> bool {
        let is_cut_short = self.node(0).is_away() || self.order == Order::Force;
        match self.stored.part_mut::<Pause>(0) {
            Some(pause) if is_cut_short => *pause = Pause(0),
            Some(pause) if pause.0 != 0 => {
                self.at += pause.absorb(self.dt - self.at);
                self.has_paused = true;
                return true;
            }
            _ => {}
        }
        false
    }
}
