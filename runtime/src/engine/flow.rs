//! What goes on between instants in an item with meters, spaces or warps.
//!
//! After each instant the item is *steered*: its meters are aimed, its spaces sampled and its next
//! crossing worked out. A step in which no rule can fire is only steered, and does not settle.

use super::known::{each_layer, with_known_play};
use super::logic::{PerCursor, PerLayer, Shares};
use super::{Mode, Rules, Run, Stored};
use crate::space::record::ELAPSED;
use crate::space::{Balance, Cursor, Gait, Mix, Spot, WHOLE};
use crate::{
    AllParts, Array, Crossing, Elapsed, Fading, Has, Latch, Logic, Look, Meter, Motion, Shown,
    Stride, Warp,
};

/// What steering has worked out, for the rest of one step.
pub(super) struct Flow<L: Logic> {
    /// For each layer that plays a space.
    pub gaits: PerCursor<L, Option<Gait>>,
    /// That of the first layer, which moves the character.
    balance: Balance<Shares<L>>,
}

impl<L: Logic> Flow<L> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            gaits: Array::filled(None),
            balance: Balance::empty(),
        }
    }
}

impl<'a, L: Rules<H>, H, M: Mode> Run<'a, L, H, M> {
    const CURSORS: usize = <PerCursor<L, ()> as Array<()>>::LEN;

    /// A meter's value.
    #[inline(always)]
    pub fn meter(&self, meter: usize) -> i64 {
        self.stored
            .part::<Meter>(meter)
            .map_or(0, |meter| meter.value())
    }

    /// A layer's `elapsed`.
    #[inline(always)]
    pub fn elapsed(&self, layer: usize) -> i64 {
        self.stored
            .part::<Elapsed>(layer)
            .map_or(0, |elapsed| elapsed.0.into())
    }

    #[inline(always)]
    fn with_meter(&mut self, place: usize, change: impl FnOnce(&mut Meter, (i64, i64))) {
        let bounds = L::METERS[place].bounds(self.numbers());
        if let Some(meter) = self.stored.part_mut(place) {
            change(meter, bounds);
        }
    }

    /// `=` on a meter.
    #[inline]
    pub fn set_meter(&mut self, meter: usize, value: i64) {
        self.with_meter(meter, |meter, bounds| meter.set(value, bounds));
    }

    /// `+=` on a meter.
    #[inline]
    pub fn add_to_meter(&mut self, meter: usize, change: i64) {
        self.with_meter(meter, |meter, bounds| meter.add(change, bounds));
    }

    /// Gives a meter its target, its amount and the time for that.
    #[inline(always)]
    pub fn aim(&mut self, meter: usize, course: [i64; 3]) {
        self.with_meter(meter, |meter, bounds| meter.aim(course, bounds));
    }

    /// Gives a latch its value.
    #[inline(always)]
    pub fn latch(&mut self, latch: usize, value: i64) {
        if let Some(latch) = self.stored.part_mut(latch) {
            *latch = Latch(value);
        }
    }

    /// The time until a meter passes between `below` and the next value.
    #[inline]
    pub fn until_meter(&self, meter: usize, below: i64) -> u32 {
        self.stored
            .part::<Meter>(meter)
            .map_or(u32::MAX, |meter| meter.until_crossing(below))
    }

    /// The same for a layer's `elapsed`.
    #[inline]
    pub fn until_elapsed(&self, layer: usize, below: i64) -> u32 {
        self.stored
            .part::<Elapsed>(layer)
            .map_or(u32::MAX, |elapsed| elapsed.until_crossing(below))
    }

    /// Whether the step begins on an instant of interest.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_due(&self) -> bool {
        self.stored.parts.due_in() == 0 || self.lanes.items().iter().any(|lane| lane.head.left == 0)
    }

    /// Where each space is seen to be, for it to keep should it fade out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn spots(&self) -> PerLayer<L, Spot> {
        let mut spots = PerLayer::<L, Spot>::filled(Spot::ZERO);
        for (layer, spot) in spots.items_mut().iter_mut().enumerate() {
            *spot = self.stored.spot(layer, self.lane(layer), 0, self.numbers());
        }
        spots
    }

    /// Does `work` in a copy for the first layer's space, if it has one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn knowing_play(&mut self, work: impl FnOnce(&mut Self)) {
        with_known_play::<L, _>(
            0,
            self.lane(0).play,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |play| {
                self.lane_mut(0).play = play;
                work(self);
            },
        );
    }

    /// Plays the start of a step for as long as no rule can fire, and returns whether that is all of it.
    /// It leaves the item ready for another run to go on from there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn coast(&mut self) -> bool {
        if self.is_urgent() || self.is_due() {
            return false;
        }
        self.take_presses();
        self.knowing_play(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |run| {
                run.steer();
                run.glide();
            },
        );
        for (left, lane) in self
            .stored
            .left
            .items_mut()
            .iter_mut()
            .zip(self.lanes.items())
        {
            *left = lane.head.left;
        }
        // Until something falls due the mask stays as it is, unless that ends the need to steer.
        if self.is_stale || !self.plays_space(0) {
            self.store_wake_mask();
        }
        self.at == self.dt
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn steer(&mut self) {
        L::aim(self);
        each_layer(
            Self::CURSORS,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |layer| self.sample(layer),
        );
        if const { <L::Parts as Has<Crossing>>::ANY } {
            let mut soonest = u32::MAX;
            for layer in 0..L::LAYERS.len() {
                soonest = soonest.min(L::crossing(self, self.lane(layer).node));
            }
            if let Some(crossing) = self.stored.part_mut(0) {
                *crossing = Crossing(soonest);
            }
        }
    }

    /// Reads the parameters of a layer's space if it is time to, and works out its pace.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sample(&mut self, layer: usize) {
        let (timeline, numbers) = (self.timeline(layer), self.numbers());
        let (Some(mix), Some(mut cursor)) = (
            Mix::of(&timeline, numbers),
            self.stored.part::<Cursor>(layer).copied(),
        ) else {
            return self.flow.gaits.items_mut()[layer] = None;
        };
        let warps = const { <L::Parts as Has<Warp>>::ANY } && self.node(layer).warp.is_some();
        if cursor.is_due() {
            match mix.watches() {
                0 => cursor.sample(mix.place(L::parameters(self, mix.space())), false),
                // Then only the pose needs them, and reads them itself.
                _ if !mix.keeps_time() && !warps => {}
                watches => cursor.sample(
                    self.stored.moving_place(layer, &mix, 0, numbers),
                    self.is_moving(watches),
                ),
            }
            if warps {
                cursor.freeze();
            }
        }
        let mut gait = Gait::NORMAL;
        if mix.keeps_time() {
            let balance = mix.balance_near(cursor.spot.at, &mut cursor.hint);
            gait = mix.gait(
                &balance,
                &timeline,
                self.lane(layer).head.position(&timeline),
            );
            if layer == 0 {
                self.flow.balance = balance;
            }
        }
        self.flow.gaits.items_mut()[layer] = Some(gait);
        if let Some(own) = self.stored.part_mut(layer) {
            *own = cursor;
        }
    }

    /// A layer's cursor, if its space is ever sampled on the beat. One that is not has no code for that.
    #[inline(always)]
    fn beating_cursor(&mut self, layer: usize) -> Option<&mut Cursor> {
        Mix::of(&self.timeline(layer), self.numbers()).filter(|mix| mix.watches() != 0)?;
        self.stored.part_mut(layer)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_moving(&self, watches: u64) -> bool {
        let meters = <L::Parts as Has<Meter>>::list(&self.stored.parts)
            .iter()
            .enumerate();
        meters.fold(watches & ELAPSED != 0, |any, (place, meter)| {
            any | (watches >> place & 1 != 0 && meter.is_moving())
        })
    }

    /// Works out the warp of the play that the first layer has just begun.
    pub(super) fn begin_warp(&mut self) {
        let span = self
            .node(0)
            .warp
            .and_then(|cue| Warp::span(&self.timeline(0), cue));
        let warp = match (span, self.shown()) {
            (Some([_, end]), Some(shown)) => {
                let own = Stored::<L>::score(self.numbers()).travel_until::<Shares<L>>(shown, end);
                Warp::toward(&L::landing(self, self.lane(0).node), own)
            }
            _ => Warp::NONE,
        };
        if let Some(own) = self.stored.part_mut(0) {
            *own = warp;
        }
    }

    /// The first layer's play, as it was last sampled.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shown(&self) -> Option<Shown> {
        Some(Shown {
            voice: self.lane(0).voice(L::PLAYS, self.numbers())?,
            spot: self
                .stored
                .part::<Cursor>(0)
                .map_or(Spot::ZERO, |cursor| cursor.spot),
        })
    }

    /// The first layer's fade, while it has a say in the root motion.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn moving_fade(&self) -> Option<&<L::Parts as AllParts>::Fade> {
        let fade = self.stored.parts.fade(0).filter(|_| L::BLENDS_MOTION)?;
        (fade.progress().is_some() && self.node(0).warp.is_none()).then_some(fade)
    }

    /// Lets time pass, beat by beat, up to the next instant of interest or the end of the step.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn glide(&mut self) {
        loop {
            let mut beat = self.moving_fade().map_or(u32::MAX, Fading::until_beat);
            each_layer(
                Self::CURSORS,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |layer| {
                    if let Some(cursor) = self.beating_cursor(layer) {
                        beat = beat.min(cursor.until_beat());
                    }
                },
            );
            let dt = self.gap().min(beat);
            self.pass(dt);
            each_layer(
                Self::CURSORS,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |layer| {
                    if self
                        .beating_cursor(layer)
                        .is_some_and(|cursor| cursor.count_down(dt))
                    {
                        self.sample(layer);
                    }
                },
            );
            if beat == u32::MAX || dt < beat || self.at == self.dt || self.is_stale || self.is_due()
            {
                return;
            }
        }
    }

    /// The root motion as the first layer's playhead moves by `distance` in `dt`, which is `played` at its rate.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn flowing_motion(&mut self, distance: u32, played: u32, dt: u32) -> Motion {
        let Some(shown) = self.shown() else {
            return Motion::ZERO;
        };
        let score = Stored::<L>::score(self.numbers());
        let stride = Stride {
            shown,
            distance,
            dt: played,
        };
        let fade = self.moving_fade();
        let weight = match fade {
            _ if self.node(0).motion_at_end => 0,
            Some(fade) => fade.beat_weight(),
            None => WHOLE,
        };
        // A reference into the run would keep all of that out of registers.
        let balance = self.flow.balance;
        let own = score.travel(&stride, Some(&balance), weight);
        if let Some(fade) = fade {
            return own.plus(score.fading_travel::<Shares<L>>(fade, &Stride { dt, ..stride }));
        }
        let (cue, timeline) = (self.node(0).warp, self.timeline(0));
        match (self.stored.part_mut::<Warp>(0), cue) {
            (Some(warp), Some(cue)) if *warp != Warp::NONE => {
                score.warped::<Shares<L>>(own, &stride, warp, Warp::span(&timeline, cue))
            }
            _ => own,
        }
    }

    /// Whether a layer has a cursor in a space.
    #[inline(always)]
    fn plays_space(&self, layer: usize) -> bool {
        layer < Self::CURSORS
            && matches!(
                self.timeline(layer).play().look,
                Look::Space | Look::StretchedSpace
            )
    }

    /// Whether the next step has to be steered, even if no rule can fire in it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn needs_steering(&self) -> bool {
        (0..Self::CURSORS).any(|layer| self.plays_space(layer))
            || self.moving_fade().is_some()
            || self
                .stored
                .part(0)
                .is_some_and(|warp: &Warp| *warp != Warp::NONE)
    }
}
