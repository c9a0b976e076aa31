//! Trying a rule, and following it.

use super::data::Target;
use super::stored::node_at;
use super::{Hook, Mode, Rules, Run, blend_at};
use crate::Trace;
use crate::arith::entry;

impl<L: Rules<H>, H, M: Mode> Run<'_, L, H, M> {
    /// Fires a rule of the current node, if its guards hold.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn try_rule(&mut self, node: u32, rule: u32) -> bool {
        if let Some(guard) = L::objection(self, rule) {
            // A guard that nobody wrote has no text.
            if !guard.is_empty() {
                self.trace_failure(L::RULES[rule as usize].text, guard);
            }
            return false;
        }
        shared_if_large!(self.fire(node, rule));
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fire(&mut self, from: u32, id: u32) {
        let node = node_at::<L>(from);
        let layer = node.layer as usize;
        let rule = &L::RULES[id as usize];
        if !rule.text.is_empty() {
            self.trace(Trace::Fired { rule: rule.text });
        }
        let target = match rule.target {
            Target::Random(targets, weights) => entry(targets, self.pick(weights, targets.len())),
            only => only,
        };
        if let Target::Enter(_) = target {
            L::perform(self, Hook::Exit(node.state));
        }
        L::perform(self, Hook::Rule(id));
        match target {
            Target::Enter(to) => {
                self.note_departure(id, to);
                self.wrap_up(node);
                self.travel(node, to, blend_at::<L>(self.numbers(), rule.blend));
            }
            Target::Go(to) => {
                self.wrap_up(node);
                self.go(to);
            }
            Target::Arrive if const { !L::GOALS.is_empty() } => {
                let goal = core::mem::take(&mut self.lane_mut(layer).heading);
                self.enter(entry(L::GOALS, goal), None);
            }
            Target::Wrap => {
                let timeline = self.timeline(layer);
                self.lane_mut(layer).run_on(&timeline);
                self.trace(Trace::Wrapped { state: node.path });
            }
            _ => {}
        }
        self.pending &= !rule.consumes;
        self.alert_layers();
    }
}
