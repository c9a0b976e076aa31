//! Every move that the game can make in a situation.

use super::situation::{Deadline, Situation};
use super::subject::Decision;
use super::usage::parts;
use super::world::{Keeping, Move, Outcome, World};
use super::{Budget, Halt};
use sinew_interp::Call;
use sinew_interp::probe::Question;
use sinew_interp::script::Change;
use sinew_model::{Effect, Expr, GroupId, Machine, Trigger};
use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

impl World<'_> {
    /// The different outcomes of an instant at which these fall due.
    pub fn instants(
        &mut self,
        from: usize,
        due: &[Deadline],
        budget: &mut Budget,
    ) -> Result<Vec<Rc<Outcome>>, Halt> {
        // A press that nothing reads now still waits, so it cannot be left until something does.
        let situation = &self.situations[from];
        let requests = self.cast.item.machine.requests.ids().map(Question::Request);
        let waiting = Vec::from_iter(
            requests.filter(|&own| self.is_exact() && self.buffered(situation, own).is_some()),
        );
        self.outcomes(from, &Move::Instant(due.to_vec()), &waiting, budget)
    }

    /// The different outcomes of each call from Rust that a player can bring about.
    pub fn calls(&mut self, from: usize, budget: &mut Budget) -> Result<Vec<Rc<Outcome>>, Halt> {
        let cast = self.cast;
        let situation = self.situations[from].clone();
        let machine = &cast.item.machine;
        let mut calls = Vec::new();
        if let Some((slot, lane)) = situation
            .hands
            .active
            .map(usize::from)
            .zip(situation.lane.as_ref())
        {
            let weapon = &cast.weapons[slot].machine;
            let state = weapon.nodes[lane.node].state;
            let start = |group| {
                if machine.is_weapon() {
                    Change::Start(group)
                } else {
                    Change::Call(Call::Start(slot, group))
                }
            };
            let can_start = weapon.is_idle(state) && situation.start.is_none();
            let skins = (0..=machine.skins.len())
                .filter(|&skin| skin != situation.skin)
                .map(Change::Skin);
            let draw =
                (machine.is_weapon() && weapon.holstered() == Some(state)).then_some(Change::Draw);
            let changes = uncued(weapon)
                .filter(|_| can_start)
                .map(start)
                .chain(skins)
                .chain(draw);
            calls.extend(changes.map(|change| (from, change, Vec::new())));
        }
        if let Some(loadout) = &machine.loadout {
            for (place, slot) in loadout.slots.iter().enumerate() {
                let has = situation.hands.has(place as u8);
                let pick_up = Change::Call(Call::PickUp(place));
                calls.extend(has.then(|| (from, Change::Call(Call::Select(place)), Vec::new())));
                let could_be_new =
                    !has || !self.is_exact() && situation.hands.active != Some(place as u8);
                if let Some(read) = self
                    .stocking(&situation, (None, &slot.first))
                    .or((!has).then(Vec::new))
                    .filter(|_| could_be_new)
                {
                    calls.push((
                        if has { self.without(from, place) } else { from },
                        pick_up,
                        read,
                    ));
                }
                let again = slot
                    .again
                    .as_ref()
                    .filter(|_| has)
                    .and_then(|again| self.stocking(&situation, parts(again)));
                calls.extend(again.map(|read| (from, pick_up, read)));
            }
            for (place, pickup) in loadout.pickups.iter().enumerate() {
                let read = self.stocking(&situation, parts(&pickup.stock));
                calls.extend(read.map(|read| (from, Change::Call(Call::Collect(place)), read)));
            }
        }
        let mut outcomes = Vec::new();
        for (from, change, read) in calls {
            outcomes.extend(self.outcomes(from, &Move::Call(change), &read, budget)?);
        }
        Ok(outcomes)
    }

    /// The variables that a pickup reads, or `None` if it changes nothing that is remembered.
    fn stocking(
        &self,
        from: &Situation,
        (guard, effects): (Option<&Expr>, &[Effect]),
    ) -> Option<Vec<Question>> {
        let is_known =
            |var: usize| from.vars[var].is_some() || self.keeping[var] == Keeping::Always;
        Effect::flatten(effects)
            .flat_map(Effect::written)
            .find(|var| is_known(var.index()))?;
        let mut exprs = Vec::from_iter(guard);
        let mut vars = Vec::new();
        for effect in Effect::flatten(effects) {
            exprs.extend(effect.operands());
            if let Effect::Move { from, to, .. } = *effect {
                vars.extend([from, to]);
            }
        }
        vars.extend(exprs.into_iter().flat_map(Expr::parts).filter_map(|part| {
            if let Expr::Var(var) = part {
                Some(*var)
            } else {
                None
            }
        }));
        vars.sort_unstable();
        vars.dedup();
        Some(vars.into_iter().map(Question::Var).collect())
    }

    /// Makes a move once for each way to answer what it asks. It is taken to ask `unseen` too.
    fn outcomes(
        &mut self,
        from: usize,
        made: &Move,
        unseen: &[Question],
        budget: &mut Budget,
    ) -> Result<Vec<Rc<Outcome>>, Halt> {
        let situation = self.situations[from].clone();
        let mut outcomes = Vec::new();
        let mut seen = HashSet::new();
        // The fewer the answers that differ from the first, the sooner they are tried.
        let mut waiting: VecDeque<Vec<Decision>> = [Vec::new()].into();
        while let Some(decisions) = waiting.pop_front() {
            let (mut outcome, open) = self.make(from, made, &decisions, budget)?;
            for &question in unseen.iter().chain(&open) {
                if outcome
                    .decisions
                    .iter()
                    .any(|decision| decision.0 == question)
                {
                    continue;
                }
                let answers = self.answers(question, &situation, &outcome)?;
                let Some((&first, others)) = answers.split_first() else {
                    continue;
                };
                budget.require((waiting.len() + others.len()) as u64)?;
                waiting.extend(
                    others
                        .iter()
                        .map(|&other| [&outcome.decisions[..], &[(question, other)]].concat()),
                );
                outcome.decisions.push((question, first));
            }
            if seen.insert((
                outcome.situation,
                outcome.deadlines.clone(),
                outcome.sighting,
            )) {
                outcomes.push(Rc::new(outcome));
            }
        }
        Ok(outcomes)
    }
}

/// What only Rust can start. A start skips an activity's `when`, so to count those that have one
/// would break nearly every promise on behalf of code that no game has.
fn uncued(weapon: &Machine) -> impl Iterator<Item = GroupId> {
    let cues = weapon
        .rules
        .values()
        .filter(|rule| rule.trigger == Trigger::Cue)
        .flat_map(|rule| &rule.targets);
    let cued = HashSet::<GroupId>::from_iter(
        cues.filter_map(|target| Some(weapon.states[target.state?].group)),
    );
    weapon
        .starts
        .iter()
        .map(|start| start.group)
        .filter(move |group| !cued.contains(group))
}
