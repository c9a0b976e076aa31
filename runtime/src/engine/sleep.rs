//! The quick path of a step: in most steps an item does nothing but get older.
//!
//! Nothing here branches on the state, so a crowd of items in different states does not upset the
//! branch predictor.

use super::stored::node_at;
use super::{Logic, Requests, Stored};
use crate::arith::entry;
use crate::{AllParts, Array, ClipRecord, Lane, Motion, PackedBits, Playhead, Word};

impl<L: Logic> Stored<L> {
    /// The bit above the signals. As a signal it is always set, so it wakes the item on every step.
    pub(super) const ALWAYS: u32 = 1 << L::SIGNALS;

    /// The bit of a character's wake mask that is set while it sleeps and its root moves. It is no
    /// signal, since motion alone needs no instant, but a crowd has to hand that motion over.
    pub(super) const MOVING: u32 = (L::IS_CHARACTER as u32) << (L::SIGNALS + 1);

    /// The bit above that, in an item that flows. It is set while steps have to be steered, and as a
    /// signal it is always set, but it alone does not make the item settle.
    pub(super) const STEERING: u32 = if L::FLOWS {
        1 << (L::SIGNALS + 1 + L::IS_CHARACTER as u32)
    } else {
        0
    };

    #[inline]
    fn signals<const IS_STEADY: bool>(input: &L::Input, n: &L::Numbers) -> u32 {
        Self::ALWAYS | Self::STEERING | L::signals::<IS_STEADY>(input, n)
    }

    /// Not zero if some input could make a rule fire.
    #[inline]
    pub(super) fn alarm<const IS_STEADY: bool>(&self, input: &L::Input, n: &L::Numbers) -> u32 {
        self.bits.get(L::PACKED.wake) & Self::signals::<IS_STEADY>(input, n)
            | u32::from(input.presses(0) != 0)
    }

    /// If nothing falls due and no input could make a rule fire, it lets the time pass and returns
    /// `true`.
    #[inline]
    pub(super) fn try_sleep<const IS_STEADY: bool>(
        &mut self,
        dt: u32,
        input: &L::Input,
        n: &L::Numbers,
    ) -> bool {
        // Above every countdown if there is an alarm, so that one comparison tests both.
        let needed = u64::from(self.alarm::<IS_STEADY>(input, n)) << 32 | u64::from(dt);
        let is_quiet = u64::from(self.sleep().0) >= needed;
        if is_quiet {
            self.catch_up(dt);
        }
        is_quiet
    }

    /// The longest step in which nothing falls due, and the wake mask.
    #[inline]
    pub fn sleep(&self) -> (u32, L::Wake) {
        let mut quiet = self.parts.quiet_for();
        for &left in self.left.items() {
            quiet = quiet.min(left);
        }
        (quiet, Word::truncate(self.bits.get(L::PACKED.wake)))
    }

    /// Lets time pass in which nothing falls due.
    #[inline]
    pub(super) fn catch_up(&mut self, dt: u32) {
        for left in self.left.items_mut() {
            *left -= dt;
        }
        self.parts.age(dt);
    }

    /// What a crowd needs of an input to tell who is awake.
    #[inline]
    pub fn gather(input: &L::Input, n: &L::Numbers) -> L::Gathered {
        match L::pack(input) {
            Some(packed) => packed,
            // No signals are ever zero, so that can stand for a press.
            None if input.presses(0) != 0 => Word::ZERO,
            None => Word::truncate(Self::signals::<true>(input, n) | Self::MOVING),
        }
    }

    /// Whether one with this mask needs attention. It works in the mask's own width and has no
    /// branch, so that it is vectorised.
    #[inline]
    pub fn is_woken(wake: L::Wake, gathered: L::Gathered, n: &L::Numbers) -> bool {
        let Some(input) = L::unpack(gathered) else {
            let signals = L::Wake::truncate(gathered.into());
            return (wake & signals != Word::ZERO) | (signals == Word::ZERO);
        };
        let signals = L::Wake::truncate(Self::signals::<true>(&input, n) | Self::MOVING);
        wake & signals | Word::truncate((input.presses(0) != 0).into()) != Word::ZERO
    }

    /// A number that tends to be the same for two that will take the same way through their step.
    #[inline]
    pub fn sort_key(&self, input: &L::Input, n: &L::Numbers) -> u8 {
        let lane = self.lane(0);
        let place = (lane.node * 4 + lane.head.next) * 4;
        (place ^ (Self::signals::<true>(input, n) % 4) ^ (self.bits.get(L::PACKED.act) * 16)) as u8
    }

    /// The root motion of the `dt` that it has just slept through.
    #[inline]
    pub(super) fn drift(&self, dt: u32, numbers: &[i64]) -> Motion {
        if self.bits.get(L::PACKED.wake) & Self::MOVING == 0 {
            Motion::ZERO
        } else {
            self.travelled(dt, numbers)
        }
    }

    #[inline]
    fn travelled(&self, dt: u32, numbers: &[i64]) -> Motion {
        let lane = self.lane(0);
        let timeline = lane.timeline(L::PLAYS, numbers);
        let before = Playhead {
            left: lane.head.left + dt,
            ..lane.head
        };
        let from = before.position(&timeline);
        let record = ClipRecord::of(numbers, L::CLIP_RECORDS, timeline.play().clip.unwrap_or(0));
        record.travel(&timeline, from, from.saturating_add(dt))
    }

    #[inline]
    pub(super) fn is_moving(lane: &Lane, numbers: &[i64]) -> bool {
        let Some(clip) = entry(L::PLAYS, lane.play).clip else {
            return false;
        };
        !lane.head.is_parked()
            && !node_at::<L>(lane.node).motion_at_end
            && ClipRecord::of(numbers, L::CLIP_RECORDS, clip).moves()
    }
}
