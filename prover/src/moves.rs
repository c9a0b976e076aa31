//! Every move that the game can make in a location.

use super::abstraction::{Abstraction, Tracking};
use super::cone::Stocking;
use super::detail::Level;
use super::edge::{Edge, Move};
use super::location::{Clock, Location};
use super::system::{Decision, answer_to};
use super::{Budget, Inconclusive, Numbering};
use sinew_interp::Call;
use sinew_interp::explore::Question;
use sinew_interp::script::Change;
use sinew_model::{Effect, Expr, GroupId, Loadout, Machine, Trigger};
use std::collections::VecDeque;
use std::rc::Rc;

/// A call from Rust that is worth making.
struct Candidate {
    from: usize,
    change: Change,
    /// What it reads, which no probe sees.
    reads: Vec<Question>,
}

impl Abstraction<'_> {
    /// The different edges of an instant at which these fall due.
    pub fn instants(
        &mut self,
        from: usize,
        due: Vec<Clock>,
        budget: &mut Budget,
    ) -> Result<Vec<Rc<Edge>>, Inconclusive> {
        // A press that nothing reads now still waits, so it cannot be left until something does.
        let mut buffered = Vec::new();
        for request in self.system.item.machine.requests.ids() {
            if self.is_exact() && self.buffer(&self.locations[from], request).is_some() {
                buffered.push(Question::Request(request));
            }
        }
        let mut edges = Vec::new();
        for made in &self.instant_moves(from, due) {
            let unseen = match made {
                Move::Instant(_) => &buffered[..],
                _ => &[],
            };
            edges.append(&mut self.edges(from, made, unseen, budget)?);
        }
        Ok(edges)
    }

    /// The different edges of each call from Rust that a player can bring about.
    pub fn calls(
        &mut self,
        from: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Rc<Edge>>, Inconclusive> {
        let mut candidates = Vec::new();
        self.calls_of_weapon(from, &mut candidates);
        if let Some(loadout) = &self.system.item.machine.loadout {
            self.calls_of_loadout(from, loadout, &mut candidates);
        }
        let mut edges = Vec::new();
        for call in &candidates {
            let made = Move::Call(call.change);
            edges.append(&mut self.edges(call.from, &made, &call.reads, budget)?);
        }
        Ok(edges)
    }

    fn calls_of_weapon(&self, from: usize, candidates: &mut Vec<Candidate>) {
        let Some((slot, memory)) = self.locations[from].held() else {
            return;
        };
        let item = &self.system.item.machine;
        let weapon = &self.system.weapons[slot];
        let mut add = |change| {
            candidates.push(Candidate {
                from,
                change,
                reads: Vec::new(),
            })
        };
        if memory.can_start(weapon) {
            for &group in &uncued(&weapon.machine) {
                add(if item.is_weapon() {
                    Change::Start(group)
                } else {
                    Change::Call(Call::Start(slot, group))
                });
            }
        }
        for &goal in &self.system.goals {
            add(Change::Goal(goal));
        }
        for skin in 0..item.skins.len() + 1 {
            if skin != memory.skin() {
                add(Change::Skin(skin));
            }
        }
        if item.is_weapon() && item.holstered() == Some(memory.state(weapon)) {
            add(Change::Draw);
        }
    }

    /// `cycle` is left out, since it only ever selects.
    fn calls_of_loadout(
        &mut self,
        from: usize,
        loadout: &Loadout,
        candidates: &mut Vec<Candidate>,
    ) {
        let location = self.locations[from].clone();
        let mut add = |from, call, reads| {
            candidates.push(Candidate {
                from,
                change: Change::Call(call),
                reads,
            });
        };
        for (place, slot) in loadout.slots.iter().enumerate() {
            let first = Stocking::unguarded(&slot.first);
            if !location.configuration.has(place) {
                let reads = self.reads(&location, first).unwrap_or_default();
                add(from, Call::PickUp(place), reads);
                continue;
            }
            add(from, Call::Select(place), Vec::new());
            // Where every slot counts as available, any but the one in hand may really be new.
            if !self.is_exact()
                && location.configuration.active() != Some(place)
                && let Some(reads) = self.reads(&location, first)
            {
                add(self.without(from, place), Call::PickUp(place), reads);
            }
            if let Some(again) = &slot.again
                && let Some(reads) = self.reads(&location, Stocking::of(again))
            {
                add(from, Call::PickUp(place), reads);
            }
        }
        for (place, pickup) in loadout.pickups.iter().enumerate() {
            if let Some(reads) = self.reads(&location, Stocking::of(&pickup.stock)) {
                add(from, Call::Collect(place), reads);
            }
        }
    }

    /// The variables that a pickup reads, or `None` if it changes nothing that is remembered.
    fn reads(&self, from: &Location, stocking: Stocking) -> Option<Vec<Question>> {
        let mut matters = false;
        for effect in Effect::flatten(stocking.effects) {
            for var in effect.written() {
                matters |= from.vars[var.index()].is_some()
                    || self.tracking[var.index()] == Tracking::Always
                    || matches!(self.detail, Some(detail) if detail.vars[var.index()] != Level::Nothing);
            }
        }
        if !matters {
            return None;
        }
        let mut is_read = vec![false; from.vars.len()];
        if let Some(guard) = stocking.guard {
            mark_vars(guard, &mut is_read);
        }
        for effect in Effect::flatten(stocking.effects) {
            for operand in effect.operands() {
                mark_vars(operand, &mut is_read);
            }
            if let Effect::Move { from, to, .. } = *effect {
                is_read[from.index()] = true;
                is_read[to.index()] = true;
            }
        }
        let mut reads = Vec::new();
        for var in self.system.item.machine.vars.ids() {
            if is_read[var.index()] {
                reads.push(Question::Var(var));
            }
        }
        Some(reads)
    }

    /// Makes a move once for each way to answer what it asks. It is taken to ask `unseen` too.
    ///
    /// The answers form a tree, which is found by playing: a run takes the first answer to each
    /// open question, and leaves a run for each other answer, with those before it fixed. So what
    /// an instant does not read is never varied.
    fn edges(
        &mut self,
        from: usize,
        made: &Move,
        unseen: &[Question],
        budget: &mut Budget,
    ) -> Result<Vec<Rc<Edge>>, Inconclusive> {
        let location = self.locations[from].clone();
        let mut edges = Vec::new();
        let mut seen = Numbering::default();
        // The fewer the answers that differ from the first, the sooner they are tried.
        let mut waiting = VecDeque::<Vec<Decision>>::new();
        waiting.push_back(Vec::new());
        while let Some(decisions) = waiting.pop_front() {
            let (mut edge, open) = self.make(from, made, &decisions, budget)?;
            let mut questions = unseen.to_vec();
            questions.extend_from_slice(&open);
            for &question in &questions {
                if answer_to(question, &edge.decisions).is_some() {
                    continue;
                }
                let answers = self.answers(question, &location, &edge)?;
                let [first, others @ ..] = &answers[..] else {
                    continue;
                };
                budget.require((waiting.len() + others.len()) as u64)?;
                for &other in others {
                    let mut decisions = edge.decisions.clone();
                    decisions.push((question, other));
                    waiting.push_back(decisions);
                }
                edge.decisions.push((question, *first));
            }
            if !edge.is_impossible && seen.number(effect_of(&edge)) == edges.len() {
                edges.push(Rc::new(edge));
            }
        }
        Ok(edges)
    }
}

/// All that a search can tell of an edge. Of those that share it, the first will do.
fn effect_of(edge: &Edge) -> Vec<i64> {
    let mut key = vec![
        edge.target as i64,
        edge.observation.ends.into(),
        edge.observation.runs.into(),
        edge.observation.at_once.into(),
    ];
    for &(point, after) in &edge.origins {
        key.push(point as i64);
        key.push(after);
    }
    for &(clock, slack) in &edge.assumptions.slack {
        key.push(clock as i64);
        key.push(slack);
    }
    for &(clock, delay) in &edge.delays {
        key.push(clock as i64);
        key.push(delay);
    }
    for &(clock, time) in &edge.remainders {
        key.extend_from_slice(&[clock as i64, time.low, time.high]);
    }
    if let Some(length) = edge.pausing.length {
        key.extend_from_slice(&[length.low, length.high]);
    }
    for passage in &edge.passages {
        passage.add_to(&mut key);
    }
    key
}

fn mark_vars(expr: &Expr, is_read: &mut [bool]) {
    if let Expr::Var(var) = expr {
        is_read[var.index()] = true;
    }
    for child in expr.children() {
        mark_vars(child, is_read);
    }
}

/// What only Rust can start. A start skips an activity's `when`, so to count those that have one
/// would break nearly every promise on behalf of code that no game has.
fn uncued(weapon: &Machine) -> Vec<GroupId> {
    let mut is_cued = vec![false; weapon.groups.len()];
    for rule in weapon.rules.values() {
        for target in &rule.targets {
            if let (Trigger::Activity, Some(state)) = (rule.trigger, target.state) {
                is_cued[weapon.states[state].group.index()] = true;
            }
        }
    }
    let mut groups = Vec::new();
    for start in &weapon.starts {
        if !is_cued[start.group.index()] {
            groups.push(start.group);
        }
    }
    groups
}
