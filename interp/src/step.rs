//! One step: from each instant of interest to the next.

use crate::instance::Memory;
use crate::{Event, Host, Input};
use sinew_dsl::Program;
use sinew_dsl::model::{Machine, RequestId};
use sinew_runtime::{Refusal, Time, Trace};

pub struct Step<'a> {
    pub program: &'a Program,
    pub machine: &'a Machine,
    pub memory: &'a mut Memory,
    pub input: &'a Input,
    pub host: &'a mut dyn Host,
    /// The current instant, as an offset within the step.
    pub at: u32,
    /// The layer that is settling.
    pub layer: usize,
    /// What each condition has answered in this instant.
    pub answers: Vec<Option<bool>>,
    /// For each layer that began a play in this instant, the blend into it.
    pub begun: Vec<Option<u32>>,
    /// Whether a rule that fails is news.
    pub explaining: bool,
}

impl<'a> Step<'a> {
    pub fn new(
        program: &'a Program,
        memory: &'a mut Memory,
        input: &'a Input,
        host: &'a mut dyn Host,
    ) -> Self {
        let machine = &program.machine;
        let (answers, begun) = (vec![None; machine.externs.len()], vec![None; machine.layers.len()]);
        Self { program, machine, memory, input, host, at: 0, layer: 0, answers, begun, explaining: true }
    }

    pub fn run(mut self, dt: u32) {
        self.take_presses();
        while self.at < dt && self.instant() {
            self.pass(self.gap().unwrap_or(u32::MAX).min(dt - self.at));
        }
    }

    pub fn emit(&mut self, event: Event) {
        self.host.event(Time::from_units(self.at), event);
    }

    pub fn trace(&mut self, trace: Trace<'_>) {
        self.host.trace(Time::from_units(self.at), trace);
    }

    fn take_presses(&mut self) {
        for (id, request) in self.machine.requests.iter().filter(|&(id, _)| self.input.is_pressed(id)) {
            let buffer = request.buffer.map_or(0, |buffer| self.machine.number(buffer) as u32);
            if self.memory.requests[id.index()].replace(buffer).is_some() {
                self.emit(Event::Refused(id, Refusal::Replaced));
            }
        }
    }

    /// Returns `false` if the machine would not come to rest, which the checks rule out.
    fn instant(&mut self) -> bool {
        let showing: Vec<_> =
            self.memory.lanes.iter().map(|lane| lane.voice(self.program).filter(|_| lane.entered)).collect();
        self.answers.fill(None);
        self.explaining = true;
        loop {
            for layer in 0..self.memory.lanes.len() {
                self.layer = layer;
                if !self.settle() {
                    return false;
                }
            }
            self.refuse_start(Refusal::Busy);
            let expired: Vec<RequestId> = self
                .machine
                .requests
                .ids()
                .filter(|id| self.memory.requests[id.index()] == Some(0))
                .collect();
            if expired.is_empty() {
                break;
            }
            expired.iter().for_each(|&request| self.refuse(request));
            self.explaining = expired.iter().any(|&request| self.machine.minds_absence(request));
        }
        for ((lane, begun), left) in self.memory.lanes.iter_mut().zip(&mut self.begun).zip(showing) {
            if let Some(blend) = begun.take() {
                lane.id = lane.fade.follow(left, self.program.plays[lane.play as usize], blend, lane.id);
            }
        }
        true
    }

    fn refuse(&mut self, request: RequestId) {
        self.memory.requests[request.index()] = None;
        let heard = self
            .memory
            .lanes
            .iter()
            .any(|lane| self.machine.listens(&self.machine.nodes[lane.node], request));
        self.emit(Event::Refused(request, if heard { Refusal::GuardFailed } else { Refusal::Busy }));
    }

    pub fn refuse_start(&mut self, reason: Refusal) {
        if let Some(start) = self.memory.start.take() {
            self.emit(Event::StartRefused(self.machine.starts[start].group, reason));
        }
    }

    fn gap(&self) -> Option<u32> {
        let memory = &*self.memory;
        let playheads = memory.lanes.iter().filter_map(|lane| lane.gap(&lane.timeline(self.program)));
        let timers = memory.timers.iter().copied().filter(|&left| left > 0);
        playheads.chain(timers).chain(memory.requests.iter().flatten().copied()).min()
    }

    fn pass(&mut self, dt: u32) {
        self.at += dt;
        self.memory.lanes.iter_mut().for_each(|lane| lane.pass(self.program, dt));
        self.memory.timers.iter_mut().for_each(|left| *left = left.saturating_sub(dt));
        self.memory.requests.iter_mut().flatten().for_each(|left| *left -= dt);
    }
}
