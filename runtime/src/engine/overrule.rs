//! When an `act` gives way to a rule.

use super::data::{Act, Node, Role};
use super::stored::node_at;
use super::{Mode, Rules, Run};
use crate::arith::entry;
use crate::{Progress, SETTLE_LIMIT};

/// What becomes of the goal of an `act`, in the step in which it asks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Granted,
    /// The `act` counts as left by a rule.
    Dropped,
    /// The `act` has yet to have its turn.
    Deferred,
}

/// Where the running `act`'s goal stands within a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Plea {
    None,
    /// It was deferred in the last step.
    Renewed,
    Asked,
    /// It stays in the lane until the next step, which is all that remembers it.
    Deferred,
}

/// A look ahead, which is played on the step itself and then undone.
#[derive(Clone, Copy)]
pub(super) struct Rehearsal {
    goal: u32,
    /// The first rule that has led elsewhere.
    left_by: Option<u32>,
}

const fn any_contested(mut acts: &[Act]) -> bool {
    while let [act, rest @ ..] = acts {
        if act.contested {
            return true;
        }
        acts = rest;
    }
    false
}

impl<L: Rules<H>, H, M: Mode> Run<'_, L, H, M> {
    /// Whether a rule can ever overrule an `act`. Other items pay nothing for any of this.
    pub(super) const IS_CONTESTED: bool = any_contested(Self::ACTS);

    /// Whether the game is to hear of what happens, as it is not while the step looks ahead.
    #[inline(always)]
    pub fn is_live(&self) -> bool {
        !Self::IS_CONTESTED || self.rehearsal.is_none()
    }

    /// Notes the `act` that is running as a step begins, and takes back its deferred goal.
    #[inline]
    pub(super) fn recall(&mut self, id: u32) {
        let act = &Self::ACTS[id as usize];
        let layer = act.layer as usize;
        self.last_act = Some(id);
        if act.contested
            && !act.looping
            && !act.terminal
            && self.lane(layer).asked == act.goal + 1
            && self.progress(layer, act.goal) == Progress::Left
        {
            self.lane_mut(layer).asked = 0;
            self.plea = Plea::Renewed;
        }
    }

    /// Whether the goal of a node's layer is an `act`'s, and is not to be followed.
    #[inline]
    pub(super) fn withholds_goal(&mut self, node: &Node) -> bool {
        let Some(act) = Self::ACTS.get(self.running().wrapping_sub(1) as usize) else {
            return false;
        };
        let is_kept = match self.plea {
            _ if act.layer != node.layer => return false,
            Plea::None | Plea::Renewed => return false,
            Plea::Deferred => !node.terminal && self.bound_for(node) != act.goal,
            Plea::Asked if node.terminal => return false,
            Plea::Asked => match self.verdict(act) {
                Verdict::Granted => return false,
                Verdict::Dropped => false,
                // The others ask again in any case.
                Verdict::Deferred => !act.looping && !act.terminal,
            },
        };
        self.plea = Plea::Deferred;
        if !is_kept {
            self.lane_mut(node.layer as usize).asked = 0;
        }
        true
    }

    #[inline]
    pub(super) fn verdict(&mut self, act: &Act) -> Verdict {
        let is_fatal = |state: u32| node_at::<L>(entry(L::GOALS, state)).fatal;
        let here = self.bound_for(self.node(act.layer as usize));
        let last = self.last_act.map(|last| &Self::ACTS[last as usize]);
        let last_goal = last.map(|last| last.goal);
        if here == act.goal {
            return Verdict::Granted;
        }
        // The behavior may take back its own goal, or choose another death.
        let is_another_death = is_fatal(act.goal) && last_goal != Some(act.goal);
        if is_fatal(here) && last_goal != Some(here) && !is_another_death {
            return Verdict::Deferred;
        }
        let Some(rule) = self.rival_that_holds(act, here) else {
            return Verdict::Granted;
        };
        let rule = &L::RULES[rule as usize];
        if rule.aftermath[..rule.awaited].contains(&here) {
            return Verdict::Deferred;
        }
        // Unless the rule is why the layer is here, the state is entered, if only to be left.
        let is_held = match last {
            None => false,
            // An `act` of another layer says nothing about this one.
            Some(last) if last.layer != act.layer => Self::only_rules_lead_to(act.layer, here),
            Some(last) => last.goal == act.goal || self.rival_that_holds(last, here).is_some(),
        };
        if is_held {
            Verdict::Dropped
        } else {
            Verdict::Granted
        }
    }

    fn only_rules_lead_to(layer: u32, state: u32) -> bool {
        node_at::<L>(L::LAYERS[layer as usize].start).state != state
            && Self::ACTS.iter().all(|act| act.goal != state)
    }

    /// A rule that would leave an `act`'s state at once, and can have brought the layer `here`.
    fn rival_that_holds(&mut self, act: &Act, here: u32) -> Option<u32> {
        let leads_here = |rule: &u32| L::RULES[*rule as usize].aftermath.contains(&here);
        if act.goal == here || !act.rivals.iter().any(leads_here) {
            return None;
        }
        let rule = self.rehearse(act.layer as usize, act.goal)?;
        (act.rivals.contains(&rule) && leads_here(&rule)).then_some(rule)
    }

    /// The rule that would lead away from `goal`, or from the bridge to it, if the layer went there.
    /// Only the answers to conditions are kept, since each is asked at most once in an instant.
    #[inline(never)]
    fn rehearse(&mut self, layer: usize, goal: u32) -> Option<u32> {
        let before = (*self.stored, self.lanes, self.pending, self.motion);
        let had_news = self.has_news;
        self.rehearsal = Some(Rehearsal {
            goal,
            left_by: None,
        });
        self.lane_mut(layer).asked = 0;
        self.leave_for(self.node(layer), goal);
        let mut left_by = None;
        for _ in 0..SETTLE_LIMIT {
            let has_moved = self.try_node(self.lane(layer).node);
            left_by = self.rehearsal.and_then(|rehearsal| rehearsal.left_by);
            if left_by.is_some() || (!has_moved && self.node(layer).role != Role::Bridge) {
                break;
            } else if !has_moved {
                self.lane_mut(layer).heading = 0;
                self.enter(entry(L::GOALS, goal), None);
            }
        }
        (*self.stored, self.lanes, self.pending, self.motion) = before;
        self.has_news = had_news;
        self.rehearsal = None;
        left_by
    }

    /// Tells a rehearsal, if this is one, that a rule is leading to the node `to`.
    #[inline(always)]
    pub(super) fn note_departure(&mut self, rule: u32, to: u32) {
        if Self::IS_CONTESTED
            && let Some(rehearsal) = &mut self.rehearsal
            && node_at::<L>(to).state != rehearsal.goal
        {
            rehearsal.left_by = Some(rule);
        }
    }
}
