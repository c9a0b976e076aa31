//! What one layer does at an instant of interest.

use crate::Event;
use crate::lane::Lane;
use crate::step::Step;
use sinew_dsl::model::{Cue, LayerId, Length, Node, NumberId, RuleId, StateId, Trigger};
use sinew_runtime::{Refusal, SETTLE_LIMIT, Trace, arith};

impl<'a> Step<'a> {
    pub fn lane(&mut self) -> &mut Lane {
        &mut self.memory.lanes[self.layer]
    }

    fn node(&self) -> &'a Node {
        &self.machine.nodes[self.memory.lanes[self.layer].node]
    }

    pub fn settle(&mut self) -> bool {
        if !self.lane().entered {
            self.enter(self.machine.layers[LayerId::new(self.layer)].start, 0);
        }
        (0..SETTLE_LIMIT).any(|_| !self.one_change())
    }

    /// Fires what is due, then makes the first change that is called for, if any is.
    fn one_change(&mut self) -> bool {
        let (node, program) = (self.node(), self.program);
        let timeline = self.lane().timeline(program);
        while let Some(cue) = self.lane().take_cue(&timeline) {
            self.fire(node.cue(cue));
        }
        self.try_each(&node.urgent)
            || self.try_start()
            || (self.lane().has_ended(&timeline) && (self.try_each(&node.at_end) || self.run_on()))
            || self.try_each(&node.ongoing)
    }

    fn fire(&mut self, cue: Cue) {
        match cue {
            Cue::Mark(mark) => self.emit(Event::Mark(mark)),
            Cue::At(place) => self.perform(&self.node().ats[place].effects),
            Cue::Open(place) => {
                self.lane().open.push(place);
                self.emit(Event::WindowOpened(self.node().windows[place].window));
            }
            Cue::Close(place) => self.close(place),
        }
    }

    fn close(&mut self, place: usize) {
        if self.lane().open.contains(&place) {
            self.lane().open.retain(|&open| open != place);
            self.emit(Event::WindowClosed(self.node().windows[place].window));
        }
    }

    fn run_on(&mut self) -> bool {
        let program = self.program;
        let timeline = self.lane().timeline(program);
        let wraps = self.lane().run_on(&timeline);
        if wraps {
            self.trace(Trace::Wrapped { state: &self.machine.states[self.node().state].path });
        }
        wraps
    }

    fn try_start(&mut self) -> bool {
        let start = self.memory.start.map(|start| &self.machine.starts[start]);
        let Some(start) = start.filter(|start| start.origins.contains(&self.node().state)) else {
            return false;
        };
        let started = self.try_rule(start.rule);
        if started {
            self.memory.start = None;
        }
        self.refuse_start(Refusal::GuardFailed);
        started
    }

    fn try_each(&mut self, rules: &[RuleId]) -> bool {
        rules.iter().any(|&rule| self.try_rule(rule))
    }

    fn try_rule(&mut self, id: RuleId) -> bool {
        let (machine, rule) = (self.machine, &self.machine.rules[id]);
        if let Some(guard) = rule.guards.iter().find(|guard| !self.holds(&guard.expr)) {
            if self.explaining {
                self.trace(Trace::Failed { rule: &rule.text, guard: &guard.text });
            }
            return false;
        }
        self.trace(Trace::Fired { rule: &rule.text });
        let target = rule.targets[self.pick(rule.weights, rule.targets.len())].state;
        if target.is_some() {
            self.perform(&machine.states[self.node().state].exit);
        }
        self.perform(&rule.effects);
        if let Some(state) = target {
            (0..self.node().windows.len()).for_each(|place| self.close(place));
            self.enter(
                state,
                rule.blend.or(machine.states[state].blend).map_or(0, |blend| machine.number(blend) as u32),
            );
        } else if rule.trigger == Trigger::End {
            self.run_on();
        }
        rule.consumes.iter().for_each(|request| self.memory.requests[request.index()] = None);
        true
    }

    fn pick(&mut self, weights: Option<NumberId>, count: usize) -> usize {
        weights.map_or(0, |first| {
            self.memory.random.pick(&self.program.numbers[first.index()..][..count]) as usize
        })
    }

    fn enter(&mut self, id: StateId, blend: u32) {
        let state = &self.machine.states[id];
        let node = &self.machine.nodes[state.node];
        (self.lane().node, self.lane().entered) = (state.node, true);
        self.trace(Trace::Entered { state: &state.path });
        self.lane().measured = match &node.length {
            Length::Measured(length) => arith::length(self.evaluate(length)),
            _ => 0,
        };
        let take = self.pick(node.source.weights, node.source.takes.len());
        self.lane().play = self.program.first_play(state.node) + take as u32;
        self.lane().rewind();
        self.begun[self.layer] = Some(blend);
        if let Some(take) = node.source.takes.get(take) {
            self.trace(Trace::Played { clip: &self.machine.clips[take.clip].name.text });
        }
        self.perform(&state.enter);
    }
}
