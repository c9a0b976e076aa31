//! What one layer does at an instant of interest.

use crate::Event;
use crate::lane::Lane;
use crate::step::Step;
use sinew_model::{Cue, Node, Role, RuleId, Trigger};
use sinew_runtime::{Ending, Refusal, SETTLE_LIMIT, Trace};

impl<'a> Step<'a> {
    pub fn lane(&mut self) -> &mut Lane {
        &mut self.memory.lanes[self.layer]
    }

    pub fn node(&self) -> &'a Node {
        &self.machine.nodes[self.memory.lanes[self.layer].node]
    }

    pub fn settle(&mut self) -> bool {
        for _ in 0..SETTLE_LIMIT {
            if !self.one_change() {
                return true;
            }
        }
        false
    }

    /// Fires what is due, then makes the first change that is called for, if any is.
    pub fn one_change(&mut self) -> bool {
        let node = self.node();
        let program = self.program;
        let timeline = self.lane().timeline(program);
        while let Some(cue) = self.lane().take_cue(&timeline) {
            let cue = node.cue(cue);
            if let Cue::Mark(_) = cue {
                self.note_mark();
            }
            self.fire(cue);
        }
        let (anywhere, of_group) = self.machine.urgent_rules(node);
        self.try_each(anywhere)
            || self.try_order()
            || self.try_start()
            || self.try_goal()
            || self.try_each(of_group)
            || (self.lane().has_ended(&timeline) && self.try_end())
            || self.try_each(&node.ongoing)
            || self.try_detour()
            || self.try_restart()
            || self.try_switch()
    }

    fn try_end(&mut self) -> bool {
        let node = self.node();
        self.lane().lapped |= node.role == Role::Own;
        self.try_each(&node.at_end) || self.run_on()
    }

    pub fn fire(&mut self, cue: Cue) {
        match cue {
            Cue::Mark(mark) => self.emit(Event::Mark(mark)),
            Cue::At(place) => self.perform(&self.node().ats[place].effects),
            Cue::Open(place) if self.lane().open.contains(&place) => {}
            Cue::Open(place) => {
                self.lane().open.push(place);
                self.emit(Event::WindowOpened(self.node().windows[place].window));
            }
            Cue::Close(place) => self.close(place),
        }
    }

    pub fn close(&mut self, place: usize) {
        let open = &mut self.lane().open;
        if open.contains(&place) {
            open.retain(|&open| open != place);
            self.emit(Event::WindowClosed(self.node().windows[place].window));
        }
    }

    pub fn run_on(&mut self) -> bool {
        let program = self.program;
        let timeline = self.lane().timeline(program);
        if timeline.play().ending == Ending::Loop {
            self.hand_over_motion();
        }
        let wraps = self.lane().run_on(&timeline);
        if wraps {
            self.trace(Trace::Wrapped {
                state: &self.machine.states[self.node().state].path,
            });
        }
        wraps
    }

    fn try_start(&mut self) -> bool {
        let Some(start) = self.memory.start else {
            return false;
        };
        let start = &self.machine.starts[start];
        if !start.origins.contains(&self.node().state) {
            return false;
        }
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

    pub fn try_rule(&mut self, id: RuleId) -> bool {
        let machine = self.machine;
        let rule = &self.machine.rules[id];
        if let Some(guard) = rule.guards.iter().find(|guard| !self.holds(&guard.expr)) {
            // A guard that nobody wrote has no text.
            if self.explaining && !guard.text.is_empty() {
                self.trace(Trace::Failed {
                    rule: &rule.text,
                    guard: &guard.text,
                });
            }
            return false;
        }
        if let Some(goal) = self.lane().heading
            && machine.ends_bridge(rule)
        {
            self.enter(goal, None);
            self.note_stop();
            return true;
        }
        if !rule.text.is_empty() {
            self.trace(Trace::Fired { rule: &rule.text });
        }
        let target = rule.targets[self.pick(rule.weights, rule.targets.len())];
        if target.state.is_some() {
            self.perform(&machine.states[self.node().state].exit);
        }
        self.perform(&rule.effects);
        if let Some(state) = target.state {
            if let Some(rehearsal) = &mut self.rehearsal
                && state != rehearsal.goal
            {
                rehearsal.left_by = Some(id);
            }
            self.wrap_up();
            self.travel(state, rule.blend);
        } else if let Some(node) = target.node {
            self.go(node);
        } else if rule.trigger == Trigger::End {
            self.run_on();
        }
        self.consume(&rule.consumes);
        self.note_stop();
        true
    }
}
