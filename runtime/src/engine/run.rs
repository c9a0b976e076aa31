//! The slow path of a step: from one instant of interest to the next, with the lanes unpacked.

use super::data::{Node, only_if};
use super::flow::Flow;
use super::known::each_layer;
use super::logic::{Lanes, PerLayer, Shares, Sizes};
use super::overrule::{Plea, Rehearsal};
use super::stored::node_at;
use super::{BuiltIn, Logic, Rules, Stored};
use crate::arith::entry;
use crate::space::Spot;
use crate::{
    AllParts, Array, Lane, Motion, Order, PackedBits, Random, SETTLE_LIMIT, Time, Timeline,
};
use crate::{Timer, Trace, Tracer};

/// Who listens to a step, and whether a loadout has a say in it.
pub trait Mode: Tracer {
    /// Whether the weapon is in a loadout. Alone, it pays nothing for that.
    const IN_LOADOUT: bool;
}

pub(super) struct Alone<T>(pub T);

impl<T: Tracer> Tracer for Alone<T> {
    const LISTENS: bool = T::LISTENS;

    #[inline(always)]
    fn trace(&mut self, at: Time, trace: Trace<'static>) {
        self.0.trace(at, trace);
    }
}

impl<T: Tracer> Mode for Alone<T> {
    const IN_LOADOUT: bool = false;
}

/// A step in which something happens.
pub struct Run<'a, L: Logic, H, M> {
    /// The item. Its lanes are stale until the step is over.
    pub stored: &'a mut Stored<L>,
    /// The step's input.
    pub input: &'a L::Input,
    /// The tuning.
    pub n: &'a L::Numbers,
    /// The game.
    pub host: H,
    pub(super) mode: M,
    /// The current instant, as an offset within the step.
    pub(super) at: u32,
    pub(super) dt: u32,
    /// The first instant of the step that is in no pause.
    first_instant: u32,
    pub(super) has_paused: bool,
    /// Whether the last time to pass ended on a deadline. If the step ends there too, the next has to
    /// look at what that changed.
    pub(super) is_stale: bool,
    pub(super) lanes: Lanes<L>,
    /// What the loadout wants.
    pub(super) order: Order,
    /// A bit for each request that is waiting.
    pub(super) pending: u64,
    /// The requests that some layer has used up, and the others have yet to see.
    pub(super) taken: u64,
    /// The requests that the behavior has tested.
    pub(super) heard: u64,
    answers: <L::Room as Sizes>::Answers,
    pub(super) served: <L::Room as Sizes>::Served,
    /// Whether a layer has changed something that another may be watching.
    pub(super) has_news: bool,
    /// A guard that fails is only worth telling of on the first round of an instant.
    is_first_round: bool,
    pub(super) motion: Motion,
    pub(super) flow: Flow<L>,
    /// The `act` that was running as the step began.
    pub(super) last_act: Option<u32>,
    pub(super) plea: Plea,
    pub(super) rehearsal: Option<Rehearsal>,
}

impl<'a, L: Rules<H>, H, M: Mode> Run<'a, L, H, M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(
        stored: &'a mut Stored<L>,
        dt: u32,
        input: &'a L::Input,
        n: &'a L::Numbers,
        host: H,
        mode: M,
        order: Order,
    ) -> Self {
        let mut lanes = Lanes::<L>::filled(stored.lane(0));
        for layer in 1..L::LAYERS.len() {
            lanes.items_mut()[layer] = stored.lane(layer);
        }
        Self {
            stored,
            input,
            n,
            host,
            mode,
            at: 0,
            first_instant: 0,
            has_paused: false,
            is_stale: false,
            dt,
            lanes,
            order,
            pending: 0,
            taken: 0,
            heard: 0,
            answers: Array::filled(None),
            served: Array::filled(false),
            has_news: false,
            is_first_round: true,
            motion: Motion::ZERO,
            flow: Flow::new(),
            last_act: None,
            plea: Plea::None,
            rehearsal: None,
        }
    }

    /// Plays to the end of the step, or to where a loadout's weapon is put away.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn run(&mut self) {
        let is_urgent = self.is_urgent();
        self.take_presses();
        if const { Stored::<L>::PAUSES } && self.stand_still() {
            self.first_instant = self.at;
        } else if const { !L::FLOWS } {
            // One that flows has coasted already.
            let quiet = if is_urgent { 0 } else { self.gap() };
            self.pass(quiet);
        }
        while self.at != self.dt && self.instant() {
            if const { Stored::<L>::PAUSES } && self.stand_still() {
                continue;
            } else if const { M::IN_LOADOUT } && self.leaves_hand() {
                break;
            } else if const { L::FLOWS } {
                self.knowing_play(
                    #[cfg_attr(not(debug_assertions), inline(always))]
                    |run| run.glide(),
                );
            } else {
                self.pass(self.gap());
            }
        }
        self.store_wake_mask();
        for layer in 0..L::LAYERS.len() {
            self.stored.store(layer, &self.lanes.items()[layer]);
        }
    }

    /// Whether some input may matter. If none can, nothing happens until something falls due.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_urgent(&self) -> bool {
        Self::ALWAYS_BEHAVES
            || self.stored.alarm::<false>(self.input, self.n) & !Stored::<L>::STEERING != 0
    }

    /// Returns `false` if the item would not come to rest, which the checks rule out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn instant(&mut self) -> bool {
        let mut before = self.lanes;
        if const { L::FLOWS } {
            for (layer, lane) in before.items_mut().iter_mut().enumerate() {
                *lane = self.stored.placed(layer, *lane, 0, self.numbers());
            }
        }
        let spots = self.spots();
        self.answers = Array::filled(None);
        self.is_first_round = true;
        for layer in 0..L::LAYERS.len() {
            if self.lane(layer).awaits_entry() {
                self.enter_afresh(layer);
            }
        }
        if const { L::ACTS.is_some() } && self.at == self.first_instant {
            let seen = self.pending;
            self.behave();
            self.share_requests(seen);
        }
        let mut rounds = 0;
        while self.round() {
            self.is_first_round = false;
            let is_changed = self.use_up_requests() | core::mem::take(&mut self.has_news);
            if !is_changed && !self.refuse_expired() {
                self.end_instant(&before, &spots);
                return true;
            } else if rounds == SETTLE_LIMIT {
                break;
            }
            rounds += 1;
        }
        false
    }

    /// Settles each layer once. Returns whether they all came to rest.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn round(&mut self) -> bool {
        for layer in 0..L::LAYERS.len() {
            let seen = self.pending;
            if !self.settle(layer) {
                return false;
            }
            self.share_requests(seen);
        }
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end_instant(&mut self, before: &Lanes<L>, spots: &PerLayer<L, Spot>) {
        let score = Stored::<L>::score(self.numbers());
        let has_begun = self.lane(0).begun.is_some();
        for layer in 0..L::LAYERS.len() {
            let fade = self.stored.parts.fade_mut(layer);
            let spot = spots.items()[layer];
            self.lanes.items_mut()[layer].end_instant::<Shares<L>>(
                (&before.items()[layer], spot),
                fade,
                &score,
            );
        }
        if const { L::FLOWS } {
            self.knowing_play(
                #[cfg_attr(not(debug_assertions), inline(always))]
                |run| run.steer(),
            );
        }
        if const { <L::Parts as crate::Has<crate::Pace>>::ANY } {
            for layer in 0..L::LAYERS.len() {
                self.set_pace(layer);
            }
        }
        if const { <L::Parts as crate::Has<crate::Warp>>::ANY } && has_begun {
            self.begin_warp();
        }
    }

    /// The time until the next instant of interest, or the end of the step.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn gap(&self) -> u32 {
        let mut gap = self.stored.parts.due_in().min(self.dt - self.at);
        for layer in 0..L::LAYERS.len() {
            gap = gap.min(self.playhead_gap(layer, gap));
        }
        gap
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pass(&mut self, dt: u32) {
        self.at += dt;
        if const { Stored::<L>::NAPS } {
            self.is_stale = self.stored.parts.due_in() <= dt;
        }
        each_layer(
            L::LAYERS.len(),
            #[cfg_attr(not(debug_assertions), inline(always))]
            |layer| self.move_playhead(layer, dt),
        );
        self.stored.parts.age(dt);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn store_wake_mask(&mut self) {
        // Inputs may change and presses wait during a pause, so its end is always an instant.
        let mut mask = only_if(const { Stored::<L>::PAUSES } && self.has_paused, u32::MAX);
        mask |= only_if(const { Stored::<L>::NAPS } && self.is_stale, u32::MAX);
        for layer in 0..L::LAYERS.len() {
            mask |= L::wake(self, self.lane(layer).node);
        }
        if const { L::ACTS.is_some() } {
            mask |= match self.running() {
                0 => u32::MAX,
                act => L::act_wake(self, act - 1),
            };
        }
        if const { L::FLOWS } {
            mask |= L::aim_wake(self) | only_if(self.needs_steering(), Stored::<L>::STEERING);
        }
        if const { L::IS_CHARACTER }
            && mask & Stored::<L>::ALWAYS == 0
            && Stored::<L>::is_moving(self.lane(0), self.numbers())
        {
            mask |= Stored::<L>::MOVING;
        }
        self.stored.bits.set(L::PACKED.wake, mask);
    }

    #[inline(always)]
    pub(super) fn numbers(&self) -> &'a [i64] {
        self.n.items()
    }

    /// A layer, as it is at this point of the step.
    #[inline(always)]
    pub fn lane(&self, layer: usize) -> &Lane {
        &self.lanes.items()[if const { L::LAYERS.len() == 1 } {
            0
        } else {
            layer
        }]
    }

    /// With one layer the index is a constant, without which the lane could not stay in registers.
    #[inline(always)]
    pub(super) fn lane_mut(&mut self, layer: usize) -> &mut Lane {
        &mut self.lanes.items_mut()[if const { L::LAYERS.len() == 1 } {
            0
        } else {
            layer
        }]
    }

    #[inline(always)]
    pub(super) fn node(&self, layer: usize) -> &'static Node {
        node_at::<L>(self.lane(layer).node)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn timeline(&self, layer: usize) -> Timeline<'a> {
        self.lane(layer).timeline(L::PLAYS, self.numbers())
    }

    /// The current state of a layer.
    #[inline]
    pub fn state(&self, layer: usize) -> L::State {
        entry(L::STATES, self.node(layer).state)
    }

    /// Hands the game an event.
    #[inline(always)]
    pub fn emit(&mut self, event: L::Event) {
        if self.is_live() {
            L::ON_EVENT(&mut self.host, Time::from_units(self.at), event);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn tell(&mut self, built_in: BuiltIn) {
        if let Some(event) = L::event(built_in) {
            self.emit(event);
        }
    }

    #[inline]
    pub(super) fn trace(&mut self, trace: Trace<'static>) {
        if self.is_live() {
            self.mode.trace(Time::from_units(self.at), trace);
        }
    }

    #[inline]
    pub(super) fn trace_failure(&mut self, rule: &'static str, guard: &'static str) {
        if M::LISTENS && self.is_first_round {
            self.trace(Trace::Failed { rule, guard });
        }
    }

    /// Tells the other layers, if there are any, to look again.
    #[inline(always)]
    pub(super) fn alert_layers(&mut self) {
        self.has_news = const { L::LAYERS.len() > 1 };
    }

    /// The answer to an `extern` condition, which is asked at most once in an instant.
    #[inline]
    pub fn ask(&mut self, function: usize, condition: fn(&mut H) -> bool) -> bool {
        let slot = &mut self.answers.items_mut()[function];
        let answer = match *slot {
            Some(known) => known,
            None => condition(&mut self.host),
        };
        *slot = Some(answer);
        answer
    }

    /// Whether a timer is true in guards.
    #[inline]
    pub fn is_running(&self, timer: usize) -> bool {
        matches!(self.stored.part::<Timer>(timer), Some(timer) if timer.is_running())
    }

    /// Starts a timer, or stops it with a length of zero.
    #[inline]
    pub fn start_timer(&mut self, timer: usize, length: i64) {
        if let Some(timer) = self.stored.part_mut(timer) {
            *timer = Timer::started(crate::arith::length(length));
        }
    }

    /// Picks one of `count` by the weights that start at a place in the tuning.
    #[inline]
    pub fn pick(&mut self, weights: u32, count: usize) -> u32 {
        let weights = self
            .numbers()
            .get(weights as usize..weights as usize + count);
        match (self.random(), weights) {
            (Some(random), Some(weights)) => random.pick(weights),
            _ => 0,
        }
    }

    #[inline(always)]
    pub(super) fn random(&mut self) -> Option<&mut Random> {
        self.stored.part_mut(0)
    }
}
