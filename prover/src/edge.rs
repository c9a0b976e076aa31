//! One move from one location, played by the interpreter.

use super::abstraction::{Abstraction, LAPSES, Tracking};
use super::location::{Clock, Delay, Location};
use super::passage::Passage;
use super::pause::Pausing;
use super::property::Observation;
use super::ranges::{Assumptions, Given, Outline};
use super::system::{Decision, Environment, answer_to};
use super::zone::Origin;
use super::{Budget, Inconclusive};
use sinew_interp::explore::{Draw, Probe, Question};
use sinew_interp::ranges::{Range, Sources};
use sinew_interp::script::Change;
use sinew_lower::layout::Deadline;
use sinew_model::VarId;

/// Something that the game does.
#[derive(Clone)]
pub enum Move {
    Call(Change),
    /// With the clocks that fall due on it.
    Instant(Vec<Clock>),
    /// The same, where a behavior can tell that no step begins.
    MidStep(Vec<Clock>),
}

impl Move {
    pub fn is_instant(&self) -> bool {
        !matches!(self, Self::Call(_))
    }
}

/// A move, with one answer to each thing that it asks, and where that leads.
pub struct Edge {
    pub made: Move,
    /// For each clock before it, whether that fell due.
    pub due: Vec<bool>,
    pub decisions: Vec<Decision>,
    pub draws: Vec<Draw>,
    /// The number of the location after it.
    pub target: usize,
    /// Those of the target's clocks.
    pub origins: Vec<Origin>,
    pub delays: Vec<Delay>,
    /// How long some clocks before it still had to run, by their places, if a `carry` goes by that.
    pub remainders: Vec<(usize, Range)>,
    pub pausing: Pausing,
    /// Whether it has only bounds for a time that the game cannot choose freely.
    pub is_loose: bool,
    /// How many answers each [`Question::Piece`] has.
    pub pieces: Vec<usize>,
    /// For each dial, if it is an instant.
    pub passages: Vec<Passage>,
    pub observation: Observation,
    /// How each comparison came out, with the unknowns that it read.
    pub trail: Vec<(bool, Sources)>,
    /// How many of those the instant itself made. The rest set the courses of dials.
    pub comparisons: usize,
    pub assumptions: Assumptions,
    /// Whether its answers contradict each other, so that it leads nowhere.
    pub is_impossible: bool,
}

impl Abstraction<'_> {
    /// Makes one move. With its edge come the questions that it left to their first answers.
    pub fn make(
        &mut self,
        from: usize,
        made: &Move,
        decisions: &[Decision],
        budget: &mut Budget,
    ) -> Result<(Edge, Vec<Question>), Inconclusive> {
        let system = self.system;
        budget.spend(system.cost_of_move)?;
        let outline = self.outlines[from].clone();
        let from = self.locations[from].clone();
        let due: &[Clock] = match made {
            Move::Instant(due) | Move::MidStep(due) => due,
            Move::Call(_) => &[],
        };
        let is_mid_step = matches!(made, Move::MidStep(_));
        let decisions = match is_mid_step {
            true => &self.mid_step_decisions(&from, decisions),
            false => decisions,
        };
        from.load(system, &mut self.simulator, due);
        let (mut environment, given) = self.set_up(&from, &outline, decisions);
        environment.is_mid_step = is_mid_step;
        let has_dials = made.is_instant() && !from.courses.is_empty();
        let dials = match has_dials {
            true => self.load_dials((&from, due), decisions, &mut environment.probe),
            false => Vec::new(),
        };
        let observation = match *made {
            Move::Instant(_) | Move::MidStep(_) => {
                self.property
                    .observe(system, &mut self.simulator, &mut environment)
            }
            Move::Call(change) if self.detail.is_some() => {
                let switches = self.call_on_ranges(&from, change, &mut environment.probe);
                self.property.of_call(switches)
            }
            Move::Call(change) => self.property.of_call(self.simulator.call(change)),
        };
        let mut probe = environment.probe;
        let comparisons = probe.trail.len();
        let (passages, courses) = match has_dials {
            true => self.read_dials((&from, due), &dials, &mut probe),
            false => (Vec::new(), from.courses.clone()),
        };
        let shifts = self.shifts(&probe);
        self.refine(&shifts)?;

        let mut open = Vec::new();
        let mut ask = |question| {
            if !open.contains(&question)
                && answer_to(question, decisions).is_none()
                && (!is_mid_step || self.is_open_mid_step(&from, question))
            {
                open.push(question);
            }
        };
        for &(slot, read) in &probe.reads {
            ask(system.question(slot, read));
        }
        for &(var, _) in &shifts {
            ask(Question::Shifted(var));
        }

        if let Some(unknowns) = &probe.unknowns {
            self.forget_timers(&from, unknowns);
        }
        let before = Some((&*from, due, &probe));
        let (mut target, mut origins, delays) =
            Location::read(system, &self.simulator, before, self.is_exact())?;
        target.courses = courses;
        let pausing = Pausing::read((&from, due), &target, &self.simulator, &probe);
        let mut is_loose = probe.is_vague || pausing.cut_short.is_some();
        for &delay in &delays {
            is_loose |= target.is_loose(system, delay);
        }
        let mut remainders = Vec::new();
        for &(slot, layer, distance) in &probe.distances {
            if let Some(clock) = from.place_of(Clock::of_playhead(slot, layer)) {
                remainders.push((clock, distance));
            }
        }
        let (outline, mut assumptions) = match (self.detail, &probe.unknowns) {
            (Some(detail), Some(unknowns)) => {
                self.read_ranges(detail, &outline, (&target, &mut origins), unknowns)
            }
            _ => (Outline::default(), Assumptions::default()),
        };
        let mut is_impossible = false;
        if let Some(unknowns) = &probe.unknowns {
            is_impossible = unknowns.is_impossible;
            for &(question, number) in &given {
                assumptions.ranges.push((question, unknowns.range(number)));
            }
        }
        // If a step begins within a pause, the behavior runs at the end of that as if one began there.
        if is_mid_step || made.is_instant() && !pausing.is_within() {
            self.keep_levels(&mut target, decisions, &open);
        }
        self.time_step(&from, made, &mut target, &mut origins);
        let mut were_due = Vec::new();
        for clock in &from.clocks {
            were_due.push(due.contains(clock));
        }
        let edge = Edge {
            made: made.clone(),
            due: were_due,
            decisions: decisions.to_vec(),
            draws: probe.draws,
            target: self.number(target, outline, &known_vars(&from, decisions, &open)),
            origins,
            delays,
            remainders,
            pausing,
            is_loose,
            pieces: probe.pieces,
            passages,
            observation,
            trail: probe.trail,
            comparisons,
            assumptions,
            is_impossible,
        };
        Ok((edge, open))
    }

    /// Gives the simulator its variables, and the game its answers. What has not been decided
    /// takes its first answer: the least value, or the one that an untouched input has.
    fn set_up(
        &mut self,
        from: &Location,
        outline: &Outline,
        decisions: &[Decision],
    ) -> (Environment, Given) {
        let system = self.system;
        let machine = &system.item.machine;
        let mut environment = Environment::new(&system.item);
        let mut forced = Vec::new();
        let mut vars = Vec::new();
        for (index, &value) in from.vars.iter().enumerate() {
            vars.push(match value {
                Some(value) => value,
                None => machine.var_range(VarId::new(index)).0,
            });
        }
        for &(question, answer) in decisions {
            match question {
                Question::Input(id, axis) => {
                    system.set_level(&mut environment.input, id, axis, answer)
                }
                Question::Request(_) if answer == 0 => {}
                Question::Request(id) => match self.buffer(from, id) {
                    Some((slot, own)) if answer == LAPSES && !self.is_exact() => {
                        let memory = self.simulator.weapon_mut(slot);
                        memory.set_time_left(&system.weapons[slot], Deadline::Buffer(own), 0);
                        environment.input.renew_fields(id);
                    }
                    _ => environment.input.press(id),
                },
                Question::Condition(function) | Question::Chooser(function) => {
                    environment.probe.answers[function.index()] = answer;
                }
                // A class is given by its least value, and `Shifted` picks a greater within it.
                Question::Var(id) | Question::Shifted(id) => {
                    let index = id.index();
                    if self.tracking[index] == Tracking::Pooled || from.vars[index].is_none() {
                        vars[index] = vars[index].max(answer);
                    }
                }
                Question::Moved(_)
                | Question::Example(_)
                | Question::Draw(Question::FIRST_TEST..) => {}
                Question::Piece(place) => environment.probe.picks.push((place, answer as usize)),
                Question::Draw(place) => forced.push((place, answer as usize)),
            }
        }
        let given = self.load_ranges(outline, decisions, &mut vars, &mut environment.probe);
        self.simulator.set_vars(vars);
        environment.probe.forced = Some(forced);
        (environment, given)
    }

    /// What the instant added to each variable whose value is not kept.
    fn shifts(&self, probe: &Probe) -> Vec<(VarId, i64)> {
        let mut shifts = Vec::new();
        for &(slot, own, by) in &probe.shifts {
            let var = self.system.var(slot, own);
            if self.forgets(var) {
                shifts.push((var, by));
            }
        }
        shifts
    }

    /// Fails if the instant has shifted a variable further than its values were told apart for,
    /// since earlier moves may then have missed a value that crosses a cut.
    fn refine(&mut self, shifts: &[(VarId, i64)]) -> Result<(), Inconclusive> {
        let mut is_finer = false;
        for &(var, _) in shifts {
            let mut fall = 0_i64;
            let mut rise = 0_i64;
            for &(other, by) in shifts {
                if other == var {
                    fall = fall.saturating_add(by.saturating_neg().max(0));
                    rise = rise.saturating_add(by.max(0));
                }
            }
            if let Some(partition) = self.partitions.of_var_mut(var) {
                is_finer |= partition.refine(fall, rise);
            }
        }
        if is_finer {
            Err(Inconclusive::Refined)
        } else {
            Ok(())
        }
    }
}

/// For each variable, whether the simulator has its true value: it had one, or was asked for one.
fn known_vars(from: &Location, decisions: &[Decision], open: &[Question]) -> Vec<bool> {
    let mut known = Vec::new();
    for value in &from.vars {
        known.push(value.is_some());
    }
    let mut note = |question| {
        if let Question::Var(id) = question
            && id.index() < known.len()
        {
            known[id.index()] = true;
        }
    };
    for &(question, _) in decisions {
        note(question);
    }
    for &question in open {
        note(question);
    }
    known
}
