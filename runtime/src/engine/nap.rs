//! A longer sleep than an item can have alone, for a crowd that remembers more about it.
//!
//! While its watched inputs stay the same, an item that is steered or settled in every step gets the
//! same answers each time. So its playheads keep their pace, and its root moves along a [`Line`].

use super::known::{each_layer, with_known_play};
use super::logic::Shares;
use super::{Logic, Sizes, Stored};
use crate::line::{Line, Ratio};
use crate::space::{Balance, Cursor, Gait, Mix};
use crate::{AllParts, Array, ClipRecord, Fading, Lane, Pace, PackedBits, Warp, Word};

/// How a layer's space runs.
#[derive(Clone, Copy, Debug)]
pub struct Drive {
    gait: Gait,
    /// That of its free clips.
    period: u32,
}

/// What it takes to bring a sleeper up to date.
#[derive(Clone, Copy, Debug)]
pub struct Nap<Drives> {
    /// The longest that it can last.
    pub(crate) length: u32,
    drives: Drives,
}

impl<Drives: Array<Option<Drive>>> Nap<Drives> {
    /// The sleep that an item would have alone.
    #[inline(always)]
    pub(crate) fn plain(length: u32) -> Self {
        Self {
            length,
            drives: Array::filled(None),
        }
    }
}

/// A nap, with what would cut it short.
#[derive(Debug)]
pub struct Plan<Drives, Wake> {
    pub(crate) nap: Nap<Drives>,
    pub(crate) wake: Wake,
    /// Whether a change of the watched inputs would.
    pub(crate) watches: bool,
    pub(crate) line: Option<Line>,
}

type Drives<L> = <<L as Logic>::Room as Sizes>::Drives;

impl<L: Logic> Stored<L> {
    pub(super) const NAPS: bool = <<L::Room as Sizes>::IfNaps<()> as Array<()>>::LEN > 0;
    const WAITING: u32 = Self::ALWAYS | Self::STEERING;
    /// The bits that would wake it in every step.
    const RESTLESS: u32 = Self::WAITING | Self::MOVING;

    /// The nap that it can take after a step, if that is more than it has alone. Unless it
    /// `may_walk`, its root must stand still.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn plan(&self, may_walk: bool, numbers: &[i64]) -> Option<Plan<Drives<L>, L::Wake>> {
        let wake = self.bits.get(L::PACKED.wake);
        let every_bit = Self::RESTLESS | (Self::ALWAYS - 1);
        if wake & Self::RESTLESS == 0 || wake == every_bit || self.bends_motion() {
            return None;
        }
        let mut plan = Some(Plan {
            nap: Nap::plain(self.parts.quiet_for().min(Line::LONGEST)),
            wake: Word::truncate(wake & !Self::RESTLESS),
            watches: wake & Self::WAITING != 0,
            line: None,
        });
        each_layer(
            L::LAYERS.len(),
            #[cfg_attr(not(debug_assertions), inline(always))]
            |later| {
                // The first comes last, since its line is made for the nap's final length.
                let layer = L::LAYERS.len() - 1 - later;
                let lane = self.lane(layer);
                with_known_play::<L, _>(
                    layer,
                    lane.play,
                    #[cfg_attr(not(debug_assertions), inline(always))]
                    |play| {
                        let lane = &Lane { play, ..lane };
                        if let Some(own) = &mut plan
                            && self
                                .plan_layer(own, (layer, lane), may_walk, numbers)
                                .is_none()
                        {
                            plan = None;
                        }
                    },
                );
            },
        );
        plan
    }

    /// Whether a warp or a fade has a say in the root motion.
    #[inline(always)]
    fn bends_motion(&self) -> bool {
        let fade = self.parts.fade(0).filter(|_| L::BLENDS_MOTION);
        fade.is_some_and(|fade| fade.progress().is_some())
            || self.part(0).is_some_and(|warp: &Warp| *warp != Warp::NONE)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn plan_layer(
        &self,
        plan: &mut Plan<Drives<L>, L::Wake>,
        (layer, lane): (usize, &Lane),
        may_walk: bool,
        numbers: &[i64],
    ) -> Option<()> {
        let timeline = lane.timeline(L::PLAYS, numbers);
        let cursor = self.part::<Cursor>(layer);
        let space = cursor.and_then(|cursor| Some((Mix::of(&timeline, numbers)?, *cursor)));
        let walks = L::IS_CHARACTER
            && layer == 0
            && match space {
                Some((mix, _)) => mix.moves() && !self.node(0).motion_at_end,
                None => Self::is_moving(lane, numbers),
            };
        if walks && !may_walk {
            return None;
        }
        let position = lane.head.position(&timeline);
        let pace = self.part(layer).map_or(Ratio::ONE, Pace::ratio);
        let (mut gait, mut balance) = (Ratio::ONE, Balance::<Shares<L>>::empty());
        // A playhead that is not in real time must stop short, as its last move is cut.
        let mut length = lane.head.left;
        if let Some((mix, mut cursor)) = space {
            if cursor.until_beat() != u32::MAX {
                return None;
            }
            gait.carry = cursor.carry;
            if mix.keeps_time() {
                balance = mix.balance_near(cursor.spot.at, &mut cursor.hint);
                gait.gait = mix.gait(&balance, &timeline, position);
            }
            plan.nap.drives.items_mut()[layer] = Some(Drive {
                gait: gait.gait,
                period: mix.period(),
            });
            length = gait.longest_short_of(length, u32::MAX - 1);
            if pace != Ratio::ONE {
                length = pace.longest_short_of(length + 1, u32::MAX - 1);
            }
        } else if pace != Ratio::ONE {
            length = pace.longest_short_of(length, u32::MAX - 1);
        }
        plan.nap.length = plan.nap.length.min(length);
        if !walks {
            return Some(());
        }
        let straight = match space {
            Some((mix, _)) => mix.straight(&balance, &timeline, position)?,
            None => ClipRecord::of(numbers, L::CLIP_RECORDS, timeline.play().clip?)
                .straight(&timeline, position)?,
        };
        let ratio = pace.then(gait)?.then(timeline.stretching(position))?;
        plan.line = Some(straight.line(ratio, &mut plan.nap.length)?);
        Some(())
    }

    /// Lets time pass that it has slept through.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn wake_from(&mut self, nap: &Nap<Drives<L>>, slept: u32) {
        if const { !Self::NAPS } {
            return self.catch_up(slept);
        } else if slept == 0 {
            return;
        }
        for layer in 0..L::LAYERS.len() {
            let pace = self.part_mut::<Pace>(layer);
            let mut moved = pace.map_or(slept, |pace| pace.pass(slept, u32::MAX));
            if let Some(Some(drive)) = nap.drives.items().get(layer)
                && let Some(cursor) = self.part_mut::<Cursor>(layer)
            {
                cursor.spot.pass_within(drive.period, moved.into());
                moved = drive.gait.pass(moved, u32::MAX, &mut cursor.carry);
            }
            self.left.items_mut()[layer] -= moved;
        }
        self.parts.age(slept);
    }
}
