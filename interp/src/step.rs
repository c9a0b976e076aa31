//! One step: from each instant of interest to the next.

use crate::behavior::Tick;
use crate::explore::{Departure, Question};
use crate::goal::Plea;
use crate::lane::Shares;
use crate::memory::Memory;
use crate::overrule::Rehearsal;
use crate::timed::{Timed, Timing};
use crate::{Event, Host, Input};
use sinew_lower::Program;
use sinew_model::{LayerId, Machine, NumberId, RequestId};
use sinew_runtime::space::BEAT;
use sinew_runtime::{
    ClipRecord, Fading, Ground, Motion, Order, Pace, Pause, Refusal, SETTLE_LIMIT, Time, Trace,
};

pub struct Step<'a> {
    pub program: &'a Program,
    pub machine: &'a Machine,
    pub memory: &'a mut Memory,
    pub input: &'a Input,
    pub host: &'a mut dyn Host,
    /// The current instant, as an offset within the step.
    pub at: u32,
    pub dt: u32,
    /// The first instant of the step that is in no pause.
    first_instant: u32,
    /// What the loadout wants, if this is a weapon in one.
    pub order: Option<Order>,
    /// The layer that is settling.
    pub layer: usize,
    /// What each condition has answered in this instant.
    pub answers: Vec<Option<bool>>,
    /// For each layer that began a play in this instant, the blend into it, if it has one.
    pub begun: Vec<Option<Option<NumberId>>>,
    /// What the host is told of at the end of this instant.
    pub timed: Vec<Timed>,
    /// Whether a rule that fails is news.
    pub explaining: bool,
    /// The requests that the behavior has tested.
    pub heard: Vec<RequestId>,
    pub motion: Motion,
    /// The `act` that was running as the step began.
    pub last_act: Option<usize>,
    pub plea: Plea,
    pub rehearsal: Option<Rehearsal>,
    /// In a search, the play that a `carry` is about to take over from.
    pub departure: Option<Departure>,
}

impl<'a> Step<'a> {
    pub fn new(
        program: &'a Program,
        memory: &'a mut Memory,
        input: &'a Input,
        host: &'a mut dyn Host,
    ) -> Self {
        let machine = &program.machine;
        let answers = vec![None; machine.externs.len()];
        let begun = vec![None; machine.layers.len()];
        Self {
            program,
            machine,
            memory,
            input,
            host,
            at: 0,
            dt: 0,
            first_instant: 0,
            order: None,
            layer: 0,
            answers,
            begun,
            timed: Vec::new(),
            explaining: true,
            heard: Vec::new(),
            motion: Motion::ZERO,
            last_act: None,
            plea: Plea::None,
            rehearsal: None,
            departure: None,
        }
    }

    pub fn run(&mut self, dt: u32) -> Motion {
        self.dt = dt;
        self.take_presses();
        if self.stand_still() {
            self.first_instant = self.at;
        }
        if self.memory.pause.0 != 0 {
            return self.motion;
        }
        while self.at < dt && self.instant() {
            if self.is_away() {
                self.memory.pause = Pause(0);
            }
            if self.leaves_hand() || self.host.probe().is_some() {
                break;
            } else if !self.stand_still() {
                self.glide();
            }
        }
        self.motion
    }

    /// Waits for a pause or the step to end. Returns whether there was a pause.
    fn stand_still(&mut self) -> bool {
        if self.order == Some(Order::Force) {
            self.memory.pause = Pause(0);
        }
        if self.host.probe().is_some() {
            return false;
        }
        let time = self.memory.pause.absorb(self.dt - self.at);
        self.at += time;
        time != 0
    }

    fn is_away(&self) -> bool {
        let state = self.machine.nodes[self.memory.lanes[0].node].state;
        self.machine.group_of(state).kind.is_away()
    }

    pub fn emit(&mut self, event: Event) {
        self.host.event(Time::from_units(self.at), event);
    }

    pub fn trace(&mut self, trace: Trace<'_>) {
        self.host.trace(Time::from_units(self.at), trace);
    }

    pub fn note_read(&mut self, read: Question) {
        if let Some(probe) = self.host.reader() {
            probe.read(read);
        }
    }

    /// Whether the prover's zones keep the time, so that the memory's clocks are only nominal.
    pub fn is_searched(&mut self) -> bool {
        matches!(self.host.reader(), Some(probe) if probe.forced.is_some())
    }

    /// A transition is complete.
    pub fn note_stop(&mut self) {
        if let Some(probe) = self.host.probe() {
            probe.stop(self.memory);
        }
    }

    fn take_presses(&mut self) {
        for id in self.machine.requests.ids() {
            if self.input.gives_fields(id) {
                self.perform(&self.machine.requests[id].press.on_press);
            }
            if !self.input.is_pressed(id) {
                continue;
            }
            let buffer = self.length(self.machine.requests[id].buffer).unwrap_or(0);
            if self.memory.requests[id.index()].replace(buffer).is_some() {
                self.emit(Event::Refused(id, Refusal::Replaced));
            }
        }
    }

    /// Returns `false` if the machine would not come to rest, which the checks rule out.
    fn instant(&mut self) -> bool {
        let mut showing = Vec::new();
        for layer in 0..self.memory.lanes.len() {
            self.layer = layer;
            showing.push(if self.lane().entered {
                self.seen()
            } else {
                None
            });
        }
        self.answers.fill(None);
        self.explaining = true;
        for layer in self.machine.layers.ids() {
            self.layer = layer.index();
            if !self.lane().entered {
                self.enter_afresh(layer);
                self.note_stop();
            }
        }
        let mut taken = Vec::new();
        if let Some(behavior) = &self.machine.behavior
            && self.at == self.first_instant
        {
            self.layer = 0;
            let waiting = self.memory.requests.clone();
            Tick::run(self, behavior);
            self.put_back(waiting, &mut taken);
        }
        if !self.rounds(&mut taken) {
            return false;
        }
        let has_begun = self.begun[0].is_some();
        for (layer, &left) in showing.iter().enumerate() {
            if let Some(number) = self.begun[layer].take() {
                let blend = self.blend(number).unwrap_or_default();
                let lane = &mut self.memory.lanes[layer];
                let play = self.program.plays[lane.play as usize];
                let room = self.program.layout.room.outgoing;
                if let Some(fade) = &mut lane.fade {
                    lane.id = fade.follow::<Shares>(
                        left,
                        (play, blend),
                        lane.id,
                        room,
                        &self.program.score(),
                    );
                    // A blend of zero begins no fade, though any other length would.
                    let fades = fade.progress().is_some() || (blend.length == 0 && left.is_some());
                    if let Some(number) = number
                        && fades
                        && play.shows()
                    {
                        self.note_timing(layer, Timing::Blend(number));
                    }
                }
            }
        }
        self.steer(has_begun);
        for layer in 0..showing.len() {
            self.set_rate(layer);
        }
        self.tell_timings();
        true
    }

    /// Lets each layer settle, round after round. Returns whether all came to rest.
    fn rounds(&mut self, taken: &mut Vec<RequestId>) -> bool {
        for _ in 0..SETTLE_LIMIT {
            let before = self.memory.clone();
            for layer in 0..self.memory.lanes.len() {
                self.layer = layer;
                let waiting = self.memory.requests.clone();
                let has_settled = self.settle();
                self.put_back(waiting, taken);
                if !has_settled {
                    return false;
                }
            }
            self.explaining = false;
            self.consume(taken);
            taken.clear();
            if *self.memory == before && !self.refuse_what_is_left() {
                return true;
            }
        }
        false
    }

    /// Returns whether a request went, which a guard may mind.
    fn refuse_what_is_left(&mut self) -> bool {
        self.refuse_start(Refusal::Busy);
        let mut has_refused = false;
        for request in self.machine.requests.ids() {
            if let Some(0) = self.memory.requests[request.index()] {
                self.refuse(request);
                has_refused = true;
            }
        }
        has_refused
    }

    /// A request that one layer uses up is still there for the others, until the round ends.
    fn put_back(&mut self, waiting: Vec<Option<u32>>, taken: &mut Vec<RequestId>) {
        for id in self.machine.requests.ids() {
            if self.memory.requests[id.index()] != waiting[id.index()] {
                taken.push(id);
            }
        }
        self.memory.requests = waiting;
    }

    pub fn consume(&mut self, requests: &[RequestId]) {
        for request in requests {
            self.memory.requests[request.index()] = None;
        }
    }

    fn set_rate(&mut self, layer: usize) {
        self.layer = layer;
        if self.is_searched() {
            self.note_rate();
        } else if let Some(target) = self.followed_position() {
            let program = self.program;
            let time = self.dt - self.at;
            let lane = self.lane();
            lane.pace = Pace::toward(&lane.timeline(program), lane.position, target, time);
        } else {
            let rate = self.ground_rate().or_else(|| self.own_rate());
            self.lane().pace.rate = rate.unwrap_or(ClipRecord::NORMAL_RATE);
        }
    }

    /// The place of the timer that runs until the layer's `rate` is next read.
    pub fn beat(&self) -> Option<usize> {
        Some(self.machine.layers[LayerId::new(self.layer)].beat?.index())
    }

    /// The node's `rate`.
    fn own_rate(&mut self) -> Option<u32> {
        let rate = &self.node().rate.as_ref()?.expr;
        if let Some(beat) = self.beat() {
            if self.memory.timers[beat] != 0 {
                return Some(self.lane().pace.rate);
            } else if self.is_moving(rate) {
                self.memory.timers[beat] = BEAT;
            }
        }
        Some(Pace::rate_of(self.evaluate(rate)))
    }

    /// The rate of a row with `ground scale`.
    fn ground_rate(&self) -> Option<u32> {
        let lane = &self.memory.lanes[self.layer];
        let table = self.machine.table_of(self.node())?;
        let row = &table.rows[lane.row?];
        if row.ground != Ground::Scale {
            return None;
        }
        let timeline = lane.timeline(self.program);
        let clip = self.program.clip_record(timeline.play().clip?);
        let cap = match row.cap {
            Some(cap) => self.machine.number(cap),
            None => i64::MAX,
        };
        Some(clip.rate(&timeline, self.velocity_for(table), cap))
    }

    /// Adds the first layer's motion between two positions of its play.
    pub fn move_root(&mut self, from: u32, to: u32) {
        let timeline = self.memory.lanes[0].timeline(self.program);
        if let Some(clip) = timeline.play().clip
            && self.machine.is_character()
        {
            self.motion = self
                .motion
                .then(self.program.clip_record(clip).travel(&timeline, from, to));
        }
    }

    fn refuse(&mut self, request: RequestId) {
        self.memory.requests[request.index()] = None;
        let mut is_heard = self.heard.contains(&request);
        for lane in &self.memory.lanes {
            is_heard |= self
                .machine
                .listens(&self.machine.nodes[lane.node], request);
        }
        let reason = if is_heard {
            Refusal::GuardFailed
        } else {
            Refusal::Busy
        };
        self.emit(Event::Refused(request, reason));
    }

    pub fn refuse_start(&mut self, reason: Refusal) {
        if let Some(start) = self.memory.start.take() {
            self.emit(Event::StartRefused(
                self.machine.starts[start].group,
                reason,
            ));
        }
    }
}
