//! The situations of one item at one precision, and what each move leads to.

use super::aim::{Aim, Sighting};
use super::situation::{Deadline, Situation};
use super::subject::{Cast, Decision, Game, Subject};
use super::usage::Usages;
use super::{Budget, Halt};
use sinew_base::limits::PROOF_VALUES;
use sinew_interp::Call;
use sinew_interp::probe::Draw;
use sinew_interp::probe::Question;
use sinew_interp::script::Change;
use sinew_model::{RequestId, Type, VarId};
use std::collections::HashMap;
use std::rc::Rc;

/// How much a situation remembers. Whatever it forgets can be anything, which only adds histories,
/// so a promise that holds at one precision holds at all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precision {
    /// No numbers, no waiting requests, every slot is available, and a `move` can leave anything.
    Rough,
    /// Also the small numbers of the weapon in hand.
    Finer,
    /// Also the least that a lone weapon's pools can be.
    Stocked,
    Exact,
}

/// The most values that a small number has.
const SMALL: u64 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    Always,
    /// While a weapon that has it is in hand.
    InHand,
    Never,
    /// A lone weapon's `shared`. Pickups can raise it at any time, and other weapons can lower it
    /// while this one rests, so at most the least that it can be is kept.
    Pooled,
}

/// Something that the game does.
#[derive(Clone)]
pub enum Move {
    Call(Change),
    Instant(Vec<Deadline>),
}

pub struct Outcome {
    pub made: Move,
    /// For each deadline before it, whether that fell due.
    pub due: Vec<bool>,
    pub decisions: Vec<Decision>,
    pub draws: Vec<Draw>,
    pub situation: usize,
    /// Where each deadline lies: some time after a point of the zone before.
    pub deadlines: Vec<(usize, i64)>,
    pub sighting: Sighting,
}

pub struct World<'a> {
    pub cast: &'a Cast,
    pub aim: Aim<'a>,
    precision: Precision,
    pub usages: Usages,
    pub keeping: Vec<Keeping>,
    pub situations: Vec<Rc<Situation>>,
    numbers: HashMap<Rc<Situation>, usize>,
    subject: Subject,
}

impl<'a> World<'a> {
    /// Its first situation has the number 0.
    pub fn new(
        cast: &'a Cast,
        aim: Aim<'a>,
        usages: Usages,
        precision: Precision,
    ) -> Result<Self, Halt> {
        let machine = &cast.item.machine;
        let keeping = machine
            .vars
            .iter()
            .map(|(id, var)| match usages.get(&Question::Var(id)) {
                None => Keeping::Never,
                Some(_) if var.shared && machine.is_weapon() => Keeping::Pooled,
                Some(_) if precision == Precision::Exact || !matches!(var.ty, Type::Integer(_)) => {
                    Keeping::Always
                }
                Some(usage) if usage.count() > SMALL => {
                    if usage.is_whole {
                        Keeping::Always
                    } else {
                        Keeping::Never
                    }
                }
                Some(_) if precision == Precision::Rough => Keeping::Never,
                Some(_) => Keeping::InHand,
            });
        let keeping = keeping.collect();
        let subject = Subject::new(cast, 0);
        let (situations, numbers) = Default::default();

        let mut world = Self {
            cast,
            aim,
            precision,
            usages,
            keeping,
            situations,
            numbers,
            subject,
        };
        let (first, _) = Situation::read(cast, &world.subject, None, world.is_exact())?;
        world.remember(first, &vec![true; machine.vars.len()]);
        Ok(world)
    }

    pub fn is_exact(&self) -> bool {
        self.precision == Precision::Exact
    }

    fn forgets(&self, var: VarId) -> bool {
        matches!(self.keeping[var.index()], Keeping::Never | Keeping::Pooled)
    }

    /// Gives a situation the subject's variables and a number. Of those that can be forgotten, only
    /// the `known` ones have a true value.
    fn remember(&mut self, mut situation: Situation, known: &[bool]) -> usize {
        let held = situation
            .hands
            .active
            .map_or(&[][..], |slot| &self.cast.names[usize::from(slot)].vars);
        let machine = &self.cast.item.machine;
        let vars = machine
            .vars
            .iter()
            .zip(self.subject.vars())
            .map(|((id, var), value)| {
                let is_kept = match self.keeping[id.index()] {
                    Keeping::Always => true,
                    Keeping::InHand => known[id.index()] && held.contains(&id),
                    Keeping::Never => false,
                    Keeping::Pooled => {
                        self.precision >= Precision::Stocked
                            && matches!(var.ty, Type::Integer(_))
                            && value > machine.var_range(id).0
                            && !self.subject.rests()
                            && !self.situations.is_empty()
                    }
                };
                is_kept.then_some(value)
            });
        situation.vars = vars.collect();
        if !self.is_exact() {
            situation.hands.available = u64::MAX;
        }
        let situation = Rc::new(situation);
        let next = self.situations.len();
        let number = *self.numbers.entry(situation.clone()).or_insert(next);
        self.situations
            .extend((number == next).then_some(situation));
        number
    }

    /// The answers to a question, of which the first is taken unless another is decided on.
    pub fn answers(
        &self,
        question: Question,
        from: &Situation,
        so_far: &Outcome,
    ) -> Result<Vec<i64>, Halt> {
        let machine = &self.cast.item.machine;
        let (answers, name) = match (question, self.usages.get(&question)) {
            (Question::Input(id, _), Some(usage)) => (
                usage.levels(&machine.inputs[id].ty),
                &machine.inputs[id].name,
            ),
            (Question::Var(id), Some(usage)) => {
                match (self.keeping[id.index()], from.vars[id.index()]) {
                    (keeping, floor) if keeping == Keeping::Pooled || floor.is_none() => (
                        usage.values(floor.unwrap_or(usage.range.0), keeping == Keeping::InHand),
                        &machine.vars[id].name,
                    ),
                    _ => return Ok(Vec::new()),
                }
            }
            (Question::Shifted(id), _) => {
                let run = so_far
                    .decisions
                    .iter()
                    .find(|decision| decision.0 == Question::Var(id));
                let Some((&(_, first), usage)) = run.zip(self.usages.get(&Question::Var(id)))
                else {
                    return Ok(Vec::new());
                };
                (usage.shifted_values(first), &machine.vars[id].name)
            }
            (Question::Moved(id), _) => {
                let Some(usage) = self.usages.get(&Question::Var(id)) else {
                    return Ok(Vec::new());
                };
                (usage.moved_values(), &machine.vars[id].name)
            }
            (Question::Input(..) | Question::Var(_), None) => return Ok(Vec::new()),
            (Question::Request(_), _) => {
                let can_lapse = self
                    .buffered(from, question)
                    .is_some_and(|(slot, own)| self.cast.weapons[slot].machine.minds_absence(own));
                return Ok((0..2 + i64::from(can_lapse && !self.is_exact())).collect());
            }
            (Question::Condition(_), _) => return Ok(vec![0, 1]),
            (Question::Chooser(function), _) => {
                let tables = machine
                    .tables
                    .values()
                    .filter(|table| table.chooser() == Some(function));
                return Ok((0..tables
                    .map(|table| table.rows.len() as i64)
                    .max()
                    .unwrap_or(0))
                    .collect());
            }
            (Question::Draw(place), _) => {
                return Ok((0..so_far.draws[place].weights.len() as i64).collect());
            }
        };
        answers.ok_or_else(|| {
            Halt::Unknowable(format!(
                "there can be at most {PROOF_VALUES} values of `{name}` that it has to tell apart"
            ))
        })
    }

    /// The slot in hand and its own id, for a request that can wait there.
    pub fn buffered(&self, from: &Situation, question: Question) -> Option<(usize, RequestId)> {
        let slot = usize::from(from.hands.active?);
        let mut buffered = self.cast.weapons[slot].machine.buffered();
        Some((
            slot,
            buffered.find(|own| {
                Question::Request(self.cast.names[slot].requests[own.index()]) == question
            })?,
        ))
    }

    /// Makes one move. With its outcome come the questions that it left to their first answers.
    pub fn make(
        &mut self,
        from: usize,
        made: &Move,
        decisions: &[Decision],
        budget: &mut Budget,
    ) -> Result<(Outcome, Vec<Question>), Halt> {
        // A move copies all of these, whether it uses them or not.
        let machines = self
            .cast
            .weapons
            .iter()
            .chain([&self.cast.item])
            .map(|own| &own.machine);
        let values: usize = machines
            .map(|own| own.vars.len() + own.inputs.len() + own.timers.len())
            .sum();
        budget.spend(1 + values as u64 / 256)?;
        let cast = self.cast;
        let from = self.situations[from].clone();
        let due = if let Move::Instant(due) = made {
            &due[..]
        } else {
            &[]
        };
        from.load(&mut self.subject, due);
        let mut game = self.decide(&from, decisions);
        let sighting = match *made {
            Move::Instant(_) => self.aim.watch(cast, &mut self.subject, &mut game),
            Move::Call(change) => self.aim.of_call(self.subject.call(change, &mut game)),
        };
        self.widen(&game)?;

        let mut open = Vec::new();
        let reads = game
            .probe
            .reads
            .iter()
            .map(|&(slot, read)| cast.question(slot, read));
        for question in reads.chain(self.shifts(&game).map(|(var, _)| Question::Shifted(var))) {
            if !open.contains(&question) && decisions.iter().all(|decision| decision.0 != question)
            {
                open.push(question);
            }
        }
        let mut known = Vec::from_iter(from.vars.iter().map(Option::is_some));
        for question in decisions.iter().map(|decision| &decision.0).chain(&open) {
            if let Question::Var(id) = question
                && let Some(known) = known.get_mut(id.index())
            {
                *known = true;
            }
        }
        let (situation, deadlines) =
            Situation::read(cast, &self.subject, Some((&from, due)), self.is_exact())?;
        let situation = self.remember(situation, &known);
        let draws = game.probe.draws;
        let due = from
            .deadlines
            .iter()
            .map(|deadline| due.contains(deadline))
            .collect();
        Ok((
            Outcome {
                made: made.clone(),
                due,
                decisions: decisions.to_vec(),
                draws,
                situation,
                deadlines,
                sighting,
            },
            open,
        ))
    }

    /// Sets up the subject's variables and the game.
    fn decide(&mut self, from: &Situation, decisions: &[Decision]) -> Game {
        let cast = self.cast;
        let mut game = Game::new(&self.cast.item);
        let mut forced = Vec::new();
        let least = |id: VarId| cast.item.machine.var_range(id).0;
        let mut vars = Vec::from_iter(
            cast.item
                .machine
                .vars
                .ids()
                .map(|id| from.vars[id.index()].unwrap_or_else(|| least(id))),
        );
        for &(question, answer) in decisions {
            match question {
                Question::Input(id, axis) => cast.set_level(&mut game.input, id, axis, answer),
                Question::Request(_) if answer == 0 => {}
                // The last answer stands for an earlier press whose time is up.
                Question::Request(id) => {
                    match self
                        .buffered(from, question)
                        .filter(|_| answer == 2 && !self.is_exact())
                    {
                        Some((slot, own)) => {
                            self.subject.weapons_mut()[slot].memory.requests[own.index()] = Some(0)
                        }
                        None => game.input.press(id),
                    }
                }
                Question::Condition(function) | Question::Chooser(function) => {
                    game.answers[function.index()] = answer
                }
                Question::Var(id) | Question::Shifted(id) => {
                    if self.keeping[id.index()] == Keeping::Pooled
                        || from.vars[id.index()].is_none()
                    {
                        vars[id.index()] = vars[id.index()].max(answer);
                    }
                }
                Question::Moved(_) => {}
                Question::Draw(place) => forced.push((place, answer as usize)),
            }
        }
        self.subject.set_vars(vars);
        game.probe.forced = Some(forced);
        if let Some(slot) = from
            .hands
            .active
            .map(usize::from)
            .filter(|_| self.precision == Precision::Rough)
        {
            let place = cast.item.machine.loadout.as_ref().map(|_| slot);
            let vars = cast.weapons[slot]
                .machine
                .vars
                .ids()
                .zip(&cast.names[slot].vars);
            game.probe
                .moved
                .extend(vars.filter(|(_, id)| self.forgets(**id)).map(|(own, &id)| {
                    let decided = decisions
                        .iter()
                        .find(|decision| decision.0 == Question::Moved(id));
                    (place, own, decided.map_or(least(id), |decision| decision.1))
                }));
        }
        game
    }

    /// What the instant added to each variable whose value is not kept.
    fn shifts(&self, game: &Game) -> impl Iterator<Item = (VarId, i64)> {
        let shifts = game
            .probe
            .shifts
            .iter()
            .map(|&(slot, own, by)| (self.cast.var(slot, own), by));
        shifts.filter(|(var, _)| self.forgets(*var))
    }

    /// Fails if the instant has shifted a variable further than its values were told apart for.
    fn widen(&mut self, game: &Game) -> Result<(), Halt> {
        let shifts = Vec::from_iter(self.shifts(game));
        let mut is_wider = false;
        for &(var, _) in &shifts {
            let own = || {
                shifts
                    .iter()
                    .filter(|shift| shift.0 == var)
                    .map(|shift| shift.1)
            };
            let total = |sign: i64| {
                own()
                    .map(|by| by.saturating_mul(sign).max(0))
                    .fold(0, i64::saturating_add)
            };
            is_wider |= self
                .usages
                .get_mut(&Question::Var(var))
                .is_some_and(|usage| usage.widen(total(-1), total(1)));
        }
        if is_wider { Err(Halt::Widened) } else { Ok(()) }
    }

    /// The same situation, before a slot has been picked up.
    pub fn without(&mut self, situation: usize, slot: usize) -> usize {
        let mut lacking = Situation::clone(&self.situations[situation]);
        lacking.hands.available &= !(1 << slot);
        self.situations.push(Rc::new(lacking));
        self.situations.len() - 1
    }

    /// A rough world selects what a true one must pick up first.
    pub fn translated(&self, situation: usize, made: &Move) -> Move {
        match *made {
            Move::Call(Change::Call(Call::Select(slot)))
                if !self.situations[situation].hands.has(slot as u8) =>
            {
                Move::Call(Change::Call(Call::PickUp(slot)))
            }
            _ => made.clone(),
        }
    }
}
