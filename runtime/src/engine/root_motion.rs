//! Moving a playhead: at its pace, and with the root motion that comes of it.

use super::data::{Node, Pick};
use super::{Mode, Rules, Run};
use crate::space::{BEAT, Cursor, Mix};
use crate::{Array, ClipRecord, Ground, Has, Meter, Motion, Pace, Timeline};

impl<L: Rules<H>, H, M: Mode> Run<'_, L, H, M> {
    /// The real time until a layer's playhead reaches what is next. In a space it may stop at `limit`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn playhead_gap(&self, layer: usize, limit: u32) -> u32 {
        match self.stored.part::<Pace>(layer) {
            Some(pace) => pace.gap(self.gap_at_normal_pace(layer, u32::MAX)),
            None => self.gap_at_normal_pace(layer, limit),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn gap_at_normal_pace(&self, layer: usize, limit: u32) -> u32 {
        let left = self.lane(layer).head.left;
        match (
            self.flow.gaits.items().get(layer),
            self.stored.part::<Cursor>(layer),
        ) {
            (Some(Some(gait)), Some(cursor)) => gait.gap(left, cursor.carry, limit),
            _ => left,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn move_playhead(&mut self, layer: usize, dt: u32) {
        let left = self.lane(layer).head.left;
        let gait = self.flow.gaits.items().get(layer).copied().flatten();
        let mut played = dt;
        if const { <L::Parts as Has<Pace>>::ANY } {
            let gap = self.gap_at_normal_pace(layer, u32::MAX);
            played = self
                .stored
                .part_mut::<Pace>(layer)
                .map_or(dt, |pace| pace.pass(dt, gap));
        }
        let moved = match (gait, self.stored.part_mut::<Cursor>(layer)) {
            (Some(gait), Some(cursor)) => gait.pass(played, left, &mut cursor.carry),
            _ => played,
        };
        // Only the first layer moves the character.
        if const { L::IS_CHARACTER && L::FLOWS } && layer == 0 {
            let motion = self.flowing_motion(moved, played, dt);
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
            cursor.spot.pass(&mix, played.into());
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

    /// Sets how fast a layer plays from now on: to keep up with its weapon, to cover the ground, or by its `rate`.
    #[inline]
    pub(super) fn set_pace(&mut self, layer: usize) {
        let timeline = self.timeline(layer);
        let follow = self.node(layer).follow;
        let target = follow.and_then(|arms| self.followed_position(arms, &timeline));
        let position = self.lane(layer).head.position(&timeline);
        let rate = match target {
            None => self
                .ground_rate(layer, &timeline)
                .or_else(|| self.own_rate(layer)),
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

    /// While what it reads is moving, only the beat takes a new sample.
    #[inline]
    fn own_rate(&mut self, layer: usize) -> Option<u32> {
        let beat = self.node(layer).beat.map(|timer| timer as usize);
        if beat.is_some_and(|timer| self.is_running(timer)) {
            return self.stored.part::<Pace>(layer).map(|pace| pace.rate);
        }
        let (rate, is_moving) = L::rate(self, self.lane(layer).node)?;
        if let (Some(timer), true) = (beat, is_moving) {
            self.start_timer(timer, BEAT.into());
        }
        Some(Pace::rate_of(rate))
    }

    /// Whether time is changing a meter.
    #[inline]
    pub fn is_meter_moving(&self, meter: usize) -> bool {
        self.stored
            .part::<Meter>(meter)
            .is_some_and(|meter| meter.is_moving())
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
