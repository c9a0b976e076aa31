//! Moving a playhead: at its pace, and with the root motion that comes of it.

use super::data::{Node, Pick};
use super::{Mode, Rules, Run};
use crate::space::{Cursor, Mix};
use crate::{Array, ClipRecord, Ground, Motion, Pace, Timeline};

impl<L: Rules<H>, H, M: Mode> Run<'_, L, H, M> {
    /// The real time until a layer's playhead reaches what is next. In a space it is at most `limit`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn playhead_gap(&self, layer: usize, limit: u32) -> u32 {
        let left = self.lane(layer).head.left;
        if let (Some(Some(gait)), Some(cursor)) = (
            self.flow.gaits.items().get(layer),
            self.stored.part::<Cursor>(layer),
        ) {
            return gait.gap(left, cursor.carry, limit);
        }
        match self.stored.part::<Pace>(layer) {
            Some(pace) => pace.gap(left),
            None => left,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn move_playhead(&mut self, layer: usize, dt: u32) {
        let left = self.lane(layer).head.left;
        let gait = self.flow.gaits.items().get(layer).copied().flatten();
        let moved =
            if let (Some(gait), Some(cursor)) = (gait, self.stored.part_mut::<Cursor>(layer)) {
                gait.pass(dt, left, &mut cursor.carry)
            } else if let Some(pace) = self.stored.part_mut::<Pace>(layer) {
                pace.pass(dt, left)
            } else {
                dt
            };
        // Only the first layer moves the character.
        if const { L::IS_CHARACTER && L::FLOWS } && layer == 0 {
            let motion = self.flowing_motion(moved, dt);
            self.motion = self.motion.then(motion);
        } else if const { L::IS_CHARACTER } && layer == 0 && !self.node(0).motion_at_end {
            let from = self.lane(0).position(L::PLAYS, self.numbers());
            self.move_root(from, from.saturating_add(moved));
        }
        self.lane_mut(layer).head.left -= moved;
        let (timeline, numbers) = (self.timeline(layer), self.numbers());
        if let (Some(_), Some(cursor)) = (gait, self.stored.part_mut::<Cursor>(layer))
            && let Some(mix) = Mix::of(&timeline, numbers)
        {
            cursor.spot.pass(&mix, dt.into());
        }
    }

    /// Hands out the motion that a node has kept back until its end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn hand_over_motion(&mut self, node: &Node) {
        if const { L::IS_CHARACTER } && node.motion_at_end && node.layer == 0 {
            self.move_root(0, self.lane(0).position(L::PLAYS, self.numbers()));
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_root(&mut self, from: u32, to: u32) {
        let timeline = self.timeline(0);
        if let Some(clip) = timeline.play().clip {
            let record = ClipRecord::of(self.numbers(), L::CLIP_RECORDS, clip);
            self.motion = self.motion.then(record.travel(&timeline, from, to));
        }
    }

    /// Moves the character at once.
    #[inline]
    pub fn shift(&mut self, parts: [i64; 4]) {
        self.motion = self.motion.then(Motion::from_parts(parts));
    }

    /// Sets how fast a layer plays from now on: to keep up with its weapon, or to cover the ground.
    #[inline]
    pub(super) fn set_pace(&mut self, layer: usize) {
        let timeline = self.timeline(layer);
        let follow = self.node(layer).follow;
        let target = follow.and_then(|arms| self.followed_position(arms, &timeline));
        let position = self.lane(layer).head.position(&timeline);
        let rate = match target {
            None => self.ground_rate(layer, &timeline),
            Some(_) => None,
        };
        let Some(pace) = self.stored.part_mut::<Pace>(layer) else {
            return;
        };
        match target {
            Some(target) => *pace = Pace::toward(&timeline, position, target, self.dt - self.at),
            None => pace.rate = rate.unwrap_or(ClipRecord::NORMAL_RATE),
        }
    }

    #[inline]
    fn ground_rate(&self, layer: usize, timeline: &Timeline) -> Option<u32> {
        let row = L::TABLES.row(self.lane(layer).row)?;
        let (Ground::Scale, Pick::Table(table)) = (row.ground, self.node(layer).pick) else {
            return None;
        };
        let velocity = L::velocity(self.input, table)?;
        let numbers = self.numbers();
        let cap = row.cap.and_then(|cap| numbers.get(cap as usize));
        let record = ClipRecord::of(numbers, L::CLIP_RECORDS, timeline.play().clip?);
        Some(record.rate(timeline, velocity, cap.copied().unwrap_or(i64::MAX)))
    }
}
