//! States that a behavior or the game asks for.

use crate::Event;
use crate::step::Step;
use sinew_model::{Role, StateId};
use sinew_runtime::{Progress, Refusal};

impl Step<'_> {
    /// Returns whether the layer moved.
    pub fn try_goal(&mut self) -> bool {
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
        if self.lane().heading.unwrap_or(current) == goal && !self.is_spent(self.layer) {
            // A wrap on this very instant ends the lap before the request, so it must not count.
            return self.is_at_end(self.layer) && self.run_on();
        }
        self.perform(&self.machine.states[current].exit);
        self.wrap_up();
        self.travel(goal, None);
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
        } else if lane.heading.unwrap_or(node.state) == goal
            || self.machine.states[node.state].terminal
        {
            Progress::Underway
        } else {
            Progress::Left
        }
    }
}
