//! When an `act` gives way to a rule.

use crate::explore::Probe;
use crate::step::Step;
use crate::{Event, Host};
use sinew_model::{Act, ExternId, RuleId, StateId};
use sinew_runtime::{SETTLE_LIMIT, Time};

/// What becomes of the goal of an `act`, in the step in which it asks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Granted,
    /// The `act` counts as left by a rule.
    Dropped,
    /// The `act` has yet to have its turn.
    Deferred,
}

/// A look ahead, which is played on a copy and thrown away.
#[derive(Clone, Copy)]
pub struct Rehearsal {
    pub goal: StateId,
    /// The first rule that has led elsewhere.
    pub left_by: Option<RuleId>,
}

impl<'a> Step<'a> {
    pub fn act(&self, place: usize) -> &'a Act {
        let behavior = self.machine.behavior.as_ref();
        &behavior.expect("an act is part of a behavior").acts[place]
    }

    /// The state that a layer is in, or is on a bridge to.
    pub fn bound_for(&self, layer: usize) -> StateId {
        let lane = &self.memory.lanes[layer];
        lane.heading.unwrap_or(self.machine.nodes[lane.node].state)
    }

    pub fn verdict(&mut self, place: usize) -> Verdict {
        let machine = self.machine;
        let precedence = &self.program.layout.precedence;
        let goal = self.act(place).state;
        let layer = machine.layer_of(goal);
        let here = self.bound_for(layer.index());
        let last_goal = self.last_act.map(|last| self.act(last).state);
        if here == goal {
            return Verdict::Granted;
        }
        // The behavior may take back its own goal, or choose another death.
        let is_another_death = precedence.fatal[goal.index()] && last_goal != Some(goal);
        if precedence.fatal[here.index()] && last_goal != Some(here) && !is_another_death {
            return Verdict::Deferred;
        }
        let Some(rule) = self.rival_that_holds(place, here) else {
            return Verdict::Granted;
        };
        let aftermath = &precedence.aftermaths[rule.index()];
        if aftermath.states[..aftermath.awaited].contains(&here) {
            return Verdict::Deferred;
        }
        // Unless the rule is why the layer is here, the state is entered, if only to be left.
        let is_held = match self.last_act {
            None => false,
            // An `act` of another layer says nothing about this one.
            Some(last) if machine.layer_of(self.act(last).state) != layer => {
                self.only_rules_lead_to(here)
            }
            Some(last) => last_goal == Some(goal) || self.rival_that_holds(last, here).is_some(),
        };
        if is_held {
            Verdict::Dropped
        } else {
            Verdict::Granted
        }
    }

    fn only_rules_lead_to(&self, state: StateId) -> bool {
        let machine = self.machine;
        let mut is_named = machine.layers[machine.layer_of(state)].start == state;
        if let Some(behavior) = &machine.behavior {
            for act in &behavior.acts {
                is_named |= act.state == state;
            }
        }
        !is_named
    }

    /// A rule that would leave an `act`'s state at once, and can have brought the layer `here`.
    fn rival_that_holds(&mut self, place: usize, here: StateId) -> Option<RuleId> {
        let precedence = &self.program.layout.precedence;
        let rivals = &precedence.rivals[place];
        let leads_here = |rule: &RuleId| precedence.aftermaths[rule.index()].states.contains(&here);
        let goal = self.act(place).state;
        if goal == here || !rivals.iter().any(leads_here) {
            return None;
        }
        let rule = self.rehearse(goal)?;
        (rivals.contains(&rule) && leads_here(&rule)).then_some(rule)
    }

    /// The rule that would lead away from `goal`, or from the bridge to it, if the layer went there.
    fn rehearse(&mut self, goal: StateId) -> Option<RuleId> {
        let bookmark = self.host.reader().map(|probe| probe.before_rehearsal());
        let mut memory = self.memory.clone();
        let mut host = Backstage(&mut *self.host);
        let mut copy = Step::new(self.program, &mut memory, self.input, &mut host);
        copy.at = self.at;
        copy.dt = self.dt;
        copy.layer = self.machine.layer_of(goal).index();
        copy.answers.clone_from(&self.answers);
        copy.rehearsal = Some(Rehearsal {
            goal,
            left_by: None,
        });
        copy.lane().asked = None;
        copy.leave_for(goal);
        let mut left_by = None;
        for _ in 0..SETTLE_LIMIT {
            let has_moved = copy.one_change();
            left_by = copy.rehearsal.and_then(|rehearsal| rehearsal.left_by);
            if left_by.is_some() || (!has_moved && copy.lane().heading.is_none()) {
                break;
            } else if !has_moved {
                copy.enter(goal, None);
            }
        }
        // A condition is asked at most once in an instant.
        self.answers = copy.answers;
        if let Some(bookmark) = bookmark {
            self.probe().after_rehearsal(bookmark);
        }
        left_by
    }
}

/// The game as a rehearsal sees it: it answers conditions, and is told nothing.
struct Backstage<'a>(&'a mut dyn Host);

impl Host for Backstage<'_> {
    fn event(&mut self, _: Time, _: Event) {}

    fn condition(&mut self, function: ExternId) -> bool {
        self.0.condition(function)
    }

    fn action(&mut self, _: Time, _: ExternId) {}

    fn reader(&mut self) -> Option<&mut Probe> {
        self.0.reader()
    }
}
