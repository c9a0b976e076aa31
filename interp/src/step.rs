//! One step: from each instant of interest to the next.

use crate::behavior::Tick;
use crate::instance::Memory;
use crate::probe::Question;
use crate::{Event, Host, Input};
use sinew_lower::Program;
use sinew_model::{Machine, RequestId};
use sinew_runtime::{ClipRecord, Ground, Motion, Order, Pace, Refusal, SETTLE_LIMIT, Time, Trace};

pub struct Step<'a> {
    pub program: &'a Program,
    pub machine: &'a Machine,
    pub memory: &'a mut Memory,
    pub input: &'a Input,
    pub host: &'a mut dyn Host,
    /// The current instant, as an offset within the step.
    pub at: u32,
    pub dt: u32,
    /// What the loadout wants, if this is a weapon in one.
    pub order: Option<Order>,
    /// The layer that is settling.
    pub layer: usize,
    /// What each condition has answered in this instant.
    pub answers: Vec<Option<bool>>,
    /// For each layer that began a play in this instant, the blend into it.
    pub begun: Vec<Option<u32>>,
    /// Whether a rule that fails is news.
    pub explaining: bool,
    /// The requests that the behavior has tested.
    pub heard: Vec<RequestId>,
    pub motion: Motion,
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
            order: None,
            layer: 0,
            answers,
            begun,
            explaining: true,
            heard: Vec::new(),
            motion: Motion::ZERO,
        }
    }

    pub fn run(&mut self, dt: u32) -> Motion {
        self.dt = dt;
        self.take_presses();
        while self.at < dt && self.instant() && !self.leaves_hand() && self.host.probe().is_none() {
            self.pass(
                self.memory
                    .gap(self.program)
                    .unwrap_or(u32::MAX)
                    .min(dt - self.at),
            );
        }
        self.motion
    }

    pub fn emit(&mut self, event: Event) {
        self.host.event(Time::from_units(self.at), event);
    }

    pub fn trace(&mut self, trace: Trace<'_>) {
        self.host.trace(Time::from_units(self.at), trace);
    }

    pub fn note_read(&mut self, read: Question) {
        if let Some(probe) = self.host.probe() {
            probe.read(read);
        }
    }

    /// A transition is complete.
    pub fn note_stop(&mut self) {
        if let Some(probe) = self.host.probe() {
            probe.stop(self.memory);
        }
    }

    fn take_presses(&mut self) {
        for (id, request) in self
            .machine
            .requests
            .iter()
            .filter(|&(id, _)| self.input.is_pressed(id))
        {
            let buffer = request
                .buffer
                .map_or(0, |buffer| self.machine.number(buffer) as u32);
            if self.memory.requests[id.index()].replace(buffer).is_some() {
                self.emit(Event::Refused(id, Refusal::Replaced));
            }
        }
    }

    /// Returns `false` if the machine would not come to rest, which the checks rule out.
    fn instant(&mut self) -> bool {
        let showing: Vec<_> = self
            .memory
            .lanes
            .iter()
            .map(|lane| lane.voice(self.program).filter(|_| lane.entered))
            .collect();
        self.answers.fill(None);
        self.explaining = true;
        for (layer, first) in self.machine.layers.iter() {
            self.layer = layer.index();
            if !self.lane().entered {
                self.enter(first.start, None);
                self.note_stop();
            }
        }
        let mut taken = Vec::new();
        if let Some(behavior) = self.machine.behavior.as_ref().filter(|_| self.at == 0) {
            self.as_one_party(&mut taken, |step| Tick::run(step, behavior));
        }
        if !(0..SETTLE_LIMIT)
            .find_map(|_| self.round(&mut taken))
            .unwrap_or(false)
        {
            return false;
        }
        (0..self.memory.lanes.len()).for_each(|layer| self.set_rate(layer));
        for ((lane, begun), left) in self
            .memory
            .lanes
            .iter_mut()
            .zip(&mut self.begun)
            .zip(showing)
        {
            if let Some(blend) = begun.take() {
                lane.id =
                    lane.fade
                        .follow(left, self.program.plays[lane.play as usize], blend, lane.id);
            }
        }
        true
    }

    /// Lets each layer settle. Returns `None` if another round is due, or else whether all came to rest.
    fn round(&mut self, taken: &mut Vec<RequestId>) -> Option<bool> {
        let before = self.memory.clone();
        for layer in 0..self.memory.lanes.len() {
            self.layer = layer;
            if !self.as_one_party(taken, Self::settle) {
                return Some(false);
            }
        }
        self.explaining = false;
        self.consume(&std::mem::take(taken));
        if *self.memory != before {
            return None;
        }
        self.refuse_start(Refusal::Busy);
        let expired: Vec<RequestId> = self
            .machine
            .requests
            .ids()
            .filter(|id| self.memory.requests[id.index()] == Some(0))
            .collect();
        expired.iter().for_each(|&request| self.refuse(request));
        expired.is_empty().then_some(true)
    }

    /// A request that one layer uses up is still there for the others, until the round ends.
    fn as_one_party<T>(
        &mut self,
        taken: &mut Vec<RequestId>,
        act: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let seen = self.memory.requests.clone();
        let result = act(self);
        taken.extend(
            self.machine
                .requests
                .ids()
                .filter(|id| self.memory.requests[id.index()] != seen[id.index()]),
        );
        self.memory.requests = seen;
        result
    }

    pub fn consume(&mut self, requests: &[RequestId]) {
        requests
            .iter()
            .for_each(|request| self.memory.requests[request.index()] = None);
    }

    fn set_rate(&mut self, layer: usize) {
        self.layer = layer;
        if let Some(target) = self.followed_position() {
            let program = self.program;
            let time = self.dt - self.at;
            let lane = self.lane();
            lane.pace = Pace::toward(&lane.timeline(program), lane.position, target, time);
            return;
        }
        let lane = &self.memory.lanes[layer];
        let timeline = lane.timeline(self.program);
        let table = self.machine.table_of(&self.machine.nodes[lane.node]);
        let rate =
            table
                .zip(lane.row)
                .zip(timeline.play().clip)
                .and_then(|((table, row), clip)| {
                    let row = Some(&table.rows[row]).filter(|row| row.ground == Ground::Scale)?;
                    let cap = row.cap.map_or(i64::MAX, |cap| self.machine.number(cap));
                    Some(self.program.clip_record(clip).rate(
                        &timeline,
                        self.velocity_for(table),
                        cap,
                    ))
                });
        self.memory.lanes[layer].pace.rate = rate.unwrap_or(ClipRecord::NORMAL_RATE);
    }

    /// Adds the first layer's motion between two positions of its play.
    pub fn move_root(&mut self, from: u32, to: u32) {
        let timeline = self.memory.lanes[0].timeline(self.program);
        if let Some(clip) = timeline.play().clip.filter(|_| self.machine.is_character()) {
            self.motion = self
                .motion
                .then(self.program.clip_record(clip).travel(&timeline, from, to));
        }
    }

    fn refuse(&mut self, request: RequestId) {
        self.memory.requests[request.index()] = None;
        let heard = self.memory.lanes.iter().any(|lane| {
            self.machine
                .listens(&self.machine.nodes[lane.node], request)
        });
        self.emit(Event::Refused(
            request,
            if heard || self.heard.contains(&request) {
                Refusal::GuardFailed
            } else {
                Refusal::Busy
            },
        ));
    }

    pub fn refuse_start(&mut self, reason: Refusal) {
        if let Some(start) = self.memory.start.take() {
            self.emit(Event::StartRefused(
                self.machine.starts[start].group,
                reason,
            ));
        }
    }

    fn pass(&mut self, dt: u32) {
        self.at += dt;
        let from = self.memory.lanes[0].position;
        self.memory.pass(self.program, dt);
        if !self.machine.nodes[self.memory.lanes[0].node].motion_at_end {
            self.move_root(from, self.memory.lanes[0].position);
        }
    }
}
