//! How a character gets to a state that was asked for, by way of a bridge if there is one.

use super::data::{Node, Pick, Role};
use super::stored::node_at;
use super::{BuiltIn, Hook, Mode, Rules, Run};
use crate::arith::entry;
use crate::{Blend, Progress, Refusal};

impl<L: Rules<H>, H, M: Mode> Run<'_, L, H, M> {
    /// Goes to the state that begins with the node `to`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn travel(&mut self, from: &Node, mut to: u32, blend: Option<Blend>) {
        if const { !L::GOALS.is_empty() } {
            let goal = node_at::<L>(to).state;
            let mut heading = 0;
            if let Some(bridge) = L::bridge(from.state, goal)
                && from.state != goal
                && self.has_something_to_play(node_at::<L>(bridge))
            {
                heading = goal;
                to = bridge;
            }
            self.lane_mut(from.layer as usize).heading = heading;
        }
        self.enter(to, blend);
    }

    #[inline]
    fn has_something_to_play(&mut self, bridge: &Node) -> bool {
        match bridge.pick {
            Pick::Table(table) if const { !L::TABLES.is_empty() } => {
                !L::TABLES.table(table).can_miss || self.has_row(table)
            }
            _ => true,
        }
    }

    /// Follows the goal that the layer has been given. Returns whether it moved.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn try_goal(&mut self, node: &Node) -> bool {
        if Self::IS_CONTESTED && self.withholds_goal(node) {
            return false;
        }
        let layer = node.layer as usize;
        let goal = core::mem::take(&mut self.lane_mut(layer).asked) - 1;
        if node.terminal {
            if goal != node.state {
                self.tell(BuiltIn::GoalRefused(goal, Refusal::Busy));
            }
            return false;
        }
        self.lane_mut(layer).lapped = false;
        if self.bound_for(node) == goal && !self.is_spent(node) {
            // A wrap on this very instant ends the lap before the request, so it must not count.
            return self.is_at_end(node) && self.run_on(node, &self.timeline(layer));
        }
        self.leave_for(node, goal);
        self.alert_layers();
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn leave_for(&mut self, node: &Node, goal: u32) {
        L::perform(self, Hook::Exit(node.state));
        self.wrap_up(node);
        self.travel(node, entry(L::GOALS, goal), None);
    }

    /// The state that the current node is in, or is a bridge to.
    #[inline]
    pub(super) fn bound_for(&self, node: &Node) -> u32 {
        match node.role {
            Role::Bridge => self.lane(node.layer as usize).heading,
            _ => node.state,
        }
    }

    /// Whether the current node's state has played to its end, and so starts over if it is asked
    /// for.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_spent(&self, node: &Node) -> bool {
        let lane = self.lane(node.layer as usize);
        let has_played =
            const { L::TABLES.is_empty() } || lane.row != 0 || !matches!(node.pick, Pick::Table(_));
        node.role == Role::Own && has_played && lane.is_over(&self.timeline(node.layer as usize))
    }

    /// Whether the current node's state is at its end or a wrap, with no rule yet to act on that.
    #[inline]
    fn is_at_end(&self, node: &Node) -> bool {
        let layer = node.layer as usize;
        self.lane(layer).has_ended(&self.timeline(layer))
            && node.role == Role::Own
            && !node.has_end_rules
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn progress(&self, layer: usize, goal: u32) -> Progress {
        let node = self.node(layer);
        if goal == node.state && (self.lane(layer).lapped || self.is_at_end(node)) {
            Progress::Lapped
        } else if self.bound_for(node) == goal || node.terminal {
            Progress::Underway
        } else {
            Progress::Left
        }
    }
}
