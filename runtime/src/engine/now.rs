//! What can be read of an item without its inputs, and the pose that follows from that.

use super::known::{each_layer, with_known_play};
use super::logic::Shares;
use super::{Logic, Stored};
use crate::arith::{self, entry};
use crate::fade::FULL_WEIGHT;
use crate::space::{Cursor, Mix, Share, Spot};
use crate::{
    AllParts, Array, Elapsed, Fade, Fading, Lane, Latch, Look, Meter, Pace, Playhead, Pose, Score,
    Shown, Time,
};

/// One layer's view of an item, a little way ahead of its last step.
pub struct Now<'a, L: Logic> {
    stored: &'a Stored<L>,
    /// The tuning.
    pub n: &'a [i64],
    layer: usize,
    ahead: u32,
}

impl<L: Logic> Now<'_, L> {
    /// A meter's value.
    #[inline(always)]
    pub fn meter(&self, meter: usize) -> i64 {
        self.stored
            .part::<Meter>(meter)
            .map_or(0, |meter| meter.after(self.ahead))
    }

    /// `elapsed`.
    #[inline(always)]
    pub fn elapsed(&self) -> i64 {
        let elapsed = self.stored.part::<Elapsed>(self.layer);
        elapsed.map_or(0, |elapsed| elapsed.0.saturating_add(self.ahead).into())
    }

    /// A latch's value.
    #[inline(always)]
    pub fn latched(&self, latch: usize) -> i64 {
        self.stored.part::<Latch>(latch).map_or(0, |latch| latch.0)
    }
}

impl<L: Logic> Stored<L> {
    const HAS_SPACES: bool = <Shares<L> as Array<Share>>::LEN > 0;

    #[inline(always)]
    pub(super) fn score(numbers: &[i64]) -> Score<'_> {
        Score {
            plays: L::PLAYS,
            numbers,
            clips: L::CLIP_RECORDS,
        }
    }

    #[inline(always)]
    fn now<'a>(&'a self, layer: usize, ahead: u32, n: &'a [i64]) -> Now<'a, L> {
        Now {
            stored: self,
            n,
            layer,
            ahead,
        }
    }

    /// Where the parameters of a space that moves with time are, `ahead` from now.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn moving_place(
        &self,
        layer: usize,
        mix: &Mix,
        ahead: u32,
        numbers: &[i64],
    ) -> [i32; 2] {
        mix.place(L::moving_parameters(
            &self.now(layer, ahead, numbers),
            mix.space(),
        ))
    }

    #[inline(always)]
    fn cursor(&self, layer: usize) -> Cursor {
        self.part(layer).copied().unwrap_or_default()
    }

    /// Where a lane is seen to be in its space. Unlike its cursor, that follows a meter between beats.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn spot(&self, layer: usize, lane: &Lane, ahead: u32, numbers: &[i64]) -> Spot {
        if const { !Self::HAS_SPACES } {
            return Spot::ZERO;
        }
        let cursor = self.cursor(layer);
        let at = match Mix::of(&lane.timeline(L::PLAYS, numbers), numbers) {
            Some(mix) if mix.watches() != 0 && !cursor.is_frozen() => {
                self.moving_place(layer, &mix, ahead, numbers)
            }
            Some(mix) if lane.awaits_entry() => mix.place([0; 2]),
            _ => cursor.spot.at,
        };
        Spot { at, ..cursor.spot }
    }

    /// A lane, with its playhead where a `by` has it `ahead` from now. That is only to be looked at.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn placed(&self, layer: usize, mut lane: Lane, ahead: u32, numbers: &[i64]) -> Lane {
        if let Some(fraction) = L::fraction(&self.now(layer, ahead, numbers), lane.node)
            && !lane.awaits_entry()
        {
            let timeline = lane.timeline(L::PLAYS, numbers);
            lane.head = Playhead::standing(&timeline, timeline.position_of(fraction));
        }
        lane
    }

    /// What to show `ahead` from now.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pose<const N: usize, const LAYERS: usize>(
        &self,
        ahead: Time,
        numbers: &[i64],
    ) -> Pose<L::Clip, N, LAYERS> {
        let ahead = ahead - self.paused_for();
        let mut pose = Pose::empty();
        if const { !Self::HAS_SPACES } {
            for layer in 0..L::LAYERS.len() {
                self.add_layer(&mut pose, layer, ahead, numbers);
            }
        } else {
            each_layer(
                L::LAYERS.len(),
                #[cfg_attr(not(debug_assertions), inline(always))]
                |layer| self.add_layer_of_spaces(&mut pose, layer, ahead, numbers),
            );
        }
        pose
    }

    /// The usual layer has one play and no fade. That is done in place, and any other out of line.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_layer_of_spaces<const N: usize, const LAYERS: usize>(
        &self,
        pose: &mut Pose<L::Clip, N, LAYERS>,
        layer: usize,
        ahead: Time,
        numbers: &[i64],
    ) {
        let lane = self.lane(layer);
        let is_fading = self
            .parts
            .fade(layer)
            .is_some_and(|fade| fade.outgoing().next().is_some());
        if is_fading || entry(L::PLAYS, lane.play).look == Look::Blank {
            return self.add_layer_apart(pose, layer, ahead, numbers);
        }
        self.weigh(pose, layer, ahead, numbers);
        with_known_play::<L, _>(
            layer,
            lane.play,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |play| {
                if let Some(shown) = self.current(layer, &Lane { play, ..lane }, ahead, numbers) {
                    pose.add_play::<Shares<L>>(
                        (layer as u8, pose.len()),
                        (shown, self.cursor(layer).hint),
                        FULL_WEIGHT,
                        &Self::score(numbers),
                        L::CLIPS,
                    );
                }
            },
        );
    }

    #[inline(never)]
    fn add_layer_apart<const N: usize, const LAYERS: usize>(
        &self,
        pose: &mut Pose<L::Clip, N, LAYERS>,
        layer: usize,
        ahead: Time,
        numbers: &[i64],
    ) {
        self.add_layer(pose, layer, ahead, numbers);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_layer<const N: usize, const LAYERS: usize>(
        &self,
        pose: &mut Pose<L::Clip, N, LAYERS>,
        layer: usize,
        ahead: Time,
        numbers: &[i64],
    ) {
        self.weigh(pose, layer, ahead, numbers);
        let current = self.current(layer, &self.lane(layer), ahead, numbers);
        let score = Self::score(numbers);
        match self.parts.fade(layer) {
            Some(fade) => {
                pose.add_layer::<Shares<L>>(layer as u8, (fade, current), ahead, &score, L::CLIPS)
            }
            None => pose.add_layer::<Shares<L>>(
                layer as u8,
                (&Fade::<0>::NONE, current),
                ahead,
                &score,
                L::CLIPS,
            ),
        }
    }

    #[inline(always)]
    fn weigh<const N: usize, const LAYERS: usize>(
        &self,
        pose: &mut Pose<L::Clip, N, LAYERS>,
        layer: usize,
        ahead: Time,
        numbers: &[i64],
    ) {
        if const { LAYERS > 0 } {
            pose.weigh(
                layer,
                L::weight(&self.now(layer, ahead.units(), numbers), layer),
            );
        }
    }

    /// A lane's play, `ahead` from now.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn current(&self, layer: usize, lane: &Lane, ahead: Time, numbers: &[i64]) -> Option<Shown> {
        let lane = &self.placed(layer, *lane, ahead.units(), numbers);
        let voice = lane.voice(L::PLAYS, numbers)?;
        let mut pace = *self.part(layer).unwrap_or(&Pace::NORMAL);
        let spot = self.spot(layer, lane, ahead.units(), numbers);
        let time = pace.pass(ahead.units(), u32::MAX);
        Some(Self::score(numbers).after::<Shares<L>>(Shown { voice, spot }, time.into()))
    }

    /// A meter, as the game sees it.
    #[inline]
    pub fn meter(&self, meter: usize) -> f32 {
        arith::to_f32(self.now(0, 0, &[]).meter(meter))
    }

    /// Sets the meters. One that is given the value that it shows keeps its finer one.
    pub fn set_meters(&mut self, values: &[f32], numbers: &[i64]) {
        for (place, (&value, info)) in values.iter().zip(L::METERS).enumerate() {
            if value != self.meter(place)
                && let Some(meter) = self.part_mut::<Meter>(place)
            {
                meter.set(arith::real(value), info.bounds(numbers));
            }
        }
        self.wake_up();
    }

    pub(super) fn start_meters(&mut self, numbers: &[i64]) {
        for (place, info) in L::METERS.iter().enumerate() {
            if let Some(meter) = self.part_mut(place) {
                *meter = Meter::at(entry(numbers, info.first));
            }
        }
    }

    pub(super) fn confine_meters(&mut self, numbers: &[i64]) {
        for (place, info) in L::METERS.iter().enumerate() {
            if let Some(meter) = self.part_mut::<Meter>(place) {
                meter.confine(info.bounds(numbers));
            }
        }
    }
}
