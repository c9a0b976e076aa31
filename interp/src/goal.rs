//! States that a behavior or the game asks for.

use crate::Event;
use crate::overrule::Verdict;
use crate::step::Step;
use sinew_model::{Role, StateId};
use sinew_runtime::{Progress, Refusal};

/// Where the goal of an `act` stands within a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plea {
    None,
    /// It was deferred in the last step.
    Renewed,
    Asked(usize),
    /// It stays in the lane until the next step, which is all that remembers it.
    Deferred(usize),
}

impl Step<'_> {
    /// Returns whether the layer moved.
    pub fn try_goal(&mut self) -> bool {
        if self.lane().asked.is_some() && self.withholds_goal() {
            return false;
        }
        let Some(goal) = self.lane().asked.take() else {
            return false;
        };
        let current = self.node().state;
        if self.machine.states[current].terminal {
            if goal != current {
                self.emit(Event::GoalRefused(goal, Refusal::Busy));
            }
            return false;
        }
        self.lane().lapped = false;
        if self.bound_for(self.layer) == goal && !self.is_spent(self.layer) {
            // A wrap on this very instant ends the lap before the request, so it must not count.
            return self.is_at_end(self.layer) && self.run_on();
        }
        self.leave_for(goal);
        self.note_stop();
        true
    }

    pub fn leave_for(&mut self, goal: StateId) {
        self.perform(&self.machine.states[self.node().state].exit);
        self.wrap_up();
        self.travel(goal, None);
    }

    /// Whether the layer's goal is an `act`'s, and is not to be followed.
    fn withholds_goal(&mut self) -> bool {
        let (Plea::Asked(place) | Plea::Deferred(place)) = self.plea else {
            return false;
        };
        let machine = self.machine;
        let act = self.act(place);
        let has_stopped = machine.states[self.node().state].terminal;
        let is_kept = match self.plea {
            _ if machine.layer_of(act.state).index() != self.layer => return false,
            Plea::Deferred(_) => !has_stopped && self.bound_for(self.layer) != act.state,
            _ if has_stopped => return false,
            _ => match self.verdict(place) {
                Verdict::Granted => return false,
                Verdict::Dropped => false,
                // The others ask again in any case.
                Verdict::Deferred => !act.looping && !machine.states[act.state].terminal,
            },
        };
        self.plea = Plea::Deferred(place);
        if !is_kept {
            self.lane().asked = None;
        }
        true
    }

    /// Whether a layer's state has played to its end, and so starts over when it is asked for.
    pub fn is_spent(&self, layer: usize) -> bool {
        let lane = &self.memory.lanes[layer];
        let node = &self.machine.nodes[lane.node];
        node.role == Role::Own
            && lane.is_over(self.program)
            && (lane.row.is_some() || self.machine.table_of(node).is_none())
    }

    /// Whether a layer's state is at its end or a wrap, with no rule yet to act on that.
    fn is_at_end(&self, layer: usize) -> bool {
        let lane = &self.memory.lanes[layer];
        let node = &self.machine.nodes[lane.node];
        node.role == Role::Own && node.at_end.is_empty() && lane.has_played_out(self.program)
    }

    pub fn progress(&self, goal: StateId) -> Progress {
        let layer = self.machine.layer_of(goal).index();
        let lane = &self.memory.lanes[layer];
        let node = &self.machine.nodes[lane.node];
        if node.state == goal && (lane.lapped || self.is_at_end(layer)) {
            Progress::Lapped
        } else if self.bound_for(layer) == goal || self.machine.states[node.state].terminal {
            Progress::Underway
        } else {
            Progress::Left
        }
    }
}
