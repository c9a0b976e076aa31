//! What a layer does at an instant of interest, in the order that the language fixes.

use super::data::{Kind, Node, Role};
use super::stored::node_at;
use super::{BuiltIn, Hook, Mode, Rules, Run, Stage};
use crate::arith::entry;
use crate::{Ending, Order, SETTLE_LIMIT, Timeline, Trace};

/// `$self.$method($node)`, with a copy for each node in which its number is a constant.
macro_rules! for_this_node {
    ($self:ident.$method:ident($node:ident)) => {
        for_this_node!($self.$method($node):
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31)
    };
    ($self:ident.$method:ident($node:ident): $($number:literal)*) => {
        match $node {
            $($number => (const { L::NODES.len() > $number }) && $self.$method($number),)*
            _ => false,
        }
    };
}

impl<'a, L: Rules<H>, H, M: Mode> Run<'a, L, H, M> {
    /// Returns whether the layer came to rest.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn settle(&mut self, layer: usize) -> bool {
        const { assert!(!L::IS_SMALL || L::NODES.len() <= 32) };
        for _ in 0..SETTLE_LIMIT {
            let node = self.lane(layer).node;
            let has_moved = if const { L::IS_SMALL && !cfg!(debug_assertions) } {
                for_this_node!(self.try_node(node))
            } else {
                self.try_node(node)
            };
            if !has_moved {
                return true;
            }
        }
        false
    }

    /// Returns whether the layer moved, and so has to be tried again.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn try_node(&mut self, id: u32) -> bool {
        let node = node_at::<L>(id);
        let layer = node.layer as usize;
        let lane = self.lane(layer);
        // Where there is one play, naming it lets its numbers fold.
        let play = if node.plays == 1 {
            node.first_play
        } else {
            lane.play
        };
        let timeline = entry(L::PLAYS, play).timeline(self.numbers(), lane.measured);

        self.fire_cues(node, &timeline);
        L::try_rules(self, id, Stage::Anywhere(id))
            || (const { M::IN_LOADOUT } && self.order != Order::Keep && self.try_order(id))
            || (const { !L::IS_CHARACTER } && node.kind == Kind::Idle && self.try_start(id))
            || (const { L::IS_CHARACTER } && self.lane(layer).asked != 0 && self.try_goal(node))
            || L::try_rules(self, id, Stage::Group(id))
            || self.try_end(id, &timeline)
            || L::try_rules(self, id, Stage::When(id))
            || self.try_switch(id, &timeline)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fire_cues(&mut self, node: &Node, timeline: &Timeline) {
        let Some((first_at, ats)) = node.cues else {
            return;
        };
        // Cues are numbered: two for each window, then the `at` clauses, then the marks.
        let edges = 2 * node.windows.len() as u32;
        while let Some(cue) = self.lane_mut(node.layer as usize).head.take_cue(timeline) {
            if cue < edges {
                self.set_window(node, cue / 2, cue % 2 == 0);
            } else if cue - edges < ats {
                L::perform(self, Hook::At(first_at + cue - edges));
                self.alert_layers();
            } else {
                self.tell(BuiltIn::Mark(cue - edges - ats));
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_window(&mut self, node: &Node, place: u32, open: bool) {
        if self.lane_mut(node.layer as usize).set_window(place, open) {
            let window = entry(node.windows, place);
            self.tell(match open {
                true => BuiltIn::WindowOpened(window),
                false => BuiltIn::WindowClosed(window),
            });
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_end(&mut self, id: u32, timeline: &Timeline) -> bool {
        let node = node_at::<L>(id);
        let layer = node.layer as usize;
        let ending = timeline.play().ending;
        if !matches!(ending, Ending::Once | Ending::Loop) || !self.lane(layer).has_ended(timeline) {
            return false;
        }
        if const { L::ACTS.is_some() } && node.role == Role::Own {
            self.lane_mut(layer).lapped = true;
        }
        if L::try_rules(self, id, Stage::End(id)) {
            return true;
        } else if ending == Ending::Loop {
            self.hand_over_motion(node);
        }
        self.run_on(node, timeline)
    }

    /// Goes on from the end when no rule leaves. Returns whether that was a wrap.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn run_on(&mut self, node: &Node, timeline: &Timeline) -> bool {
        let wraps = self.lane_mut(node.layer as usize).run_on(timeline);
        if wraps {
            self.trace(Trace::Wrapped { state: node.path });
        }
        wraps
    }
}
