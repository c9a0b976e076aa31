//! Refines the abstraction until a promise is proved, or its worst history is found to be real.

use super::abstraction::{Abstraction, Precision, Tracking};
use super::detail::{Detail, Level, MOST_COMBINATIONS};
use super::dial::Kept;
use super::partition::Partitions;
use super::property::{Property, Severity};
use super::search::{History, Worst, search};
use super::system::System;
use super::witness::{Blame, Witness, concretize};
use super::{Budget, Inconclusive, bounds, cone, laps, script};
use sinew_interp::explore::is_untimed;
use sinew_interp::ranges::Sources;
use sinew_model::{Claim, Table};
use sinew_runtime::Ground;

/// The most dials that get a search to themselves.
const MOST_GLANCES: usize = 4;
/// The most histories of one search that get a schedule for their dials or spaces.
const MOST_SCHEDULES: usize = 8;
/// The same for more laps.
const MOST_LENGTHENED: usize = 8;

pub enum Verdict {
    /// No history is worse than the property allows. That took so much detail, if ranges showed it.
    Holds(Option<Detail>),
    Broken(Witness),
    /// With the variables that it was seen to depend on.
    Undecided(Inconclusive, Sources),
}

/// What the searches so far have found.
struct Inquiry<'a> {
    system: &'a System,
    property: Property<'a>,
    partitions: Partitions,
    budget: Budget,
    /// What is left of [`script::TRIALS`].
    trials: Budget,
    /// No history is worse than this.
    ceiling: Severity,
    /// The worst real history that breaks the promise.
    real: Option<Witness>,
    /// For the histories of the last search that were not real, and for those of all.
    blame: Blame,
    blamed: Sources,
    /// The worst that a history seemed to be with nothing forgotten: see [`Blame::vague`].
    vague: Option<Severity>,
    /// Why the last search that gave up did.
    cause: Inconclusive,
}

/// How one search ended.
#[derive(PartialEq)]
enum Outcome {
    Holds,
    /// `real` is the worst that there is.
    Broken,
    /// `real` breaks the promise, and no finer search would show whether it is the worst.
    Vague,
    Spurious,
    GaveUp,
}

/// `hint` is what proved the same promise for an item of the same structure.
pub fn decide(
    system: &System,
    property: Property,
    budget: Budget,
    hint: Option<&Detail>,
) -> Verdict {
    if let Claim::Never(guard) = property.claim
        && bounds::rule_out(&system.item.machine, guard)
    {
        return Verdict::Holds(None);
    }
    if let Err(cause) = refuse_velocities(system) {
        return Verdict::Undecided(cause, 0);
    }
    let mut inquiry = Inquiry::new(system, property, budget);
    if let Some(verdict) = inquiry.at_a_glance() {
        return verdict;
    }
    // A hint only saves time: whatever it does not prove gets the verdict that it would get alone.
    if hint.is_some() {
        let states = inquiry.budget.0 / 4;
        let mut aside = Inquiry::new(system, property, Budget(states));
        if aside.attempt(Precision::Ranges, hint, states) == Outcome::Holds {
            return Verdict::Holds(hint.cloned());
        }
    }
    let mut detail = inquiry.least_detail();
    let outcome = inquiry.on_ranges(&mut detail);
    let outcome = match outcome {
        Outcome::Holds => return Verdict::Holds(Some(detail)),
        Outcome::Broken | Outcome::Vague => outcome,
        Outcome::Spurious | Outcome::GaveUp => inquiry.on_values(),
    };
    match inquiry.real.take() {
        _ if outcome == Outcome::Holds => Verdict::Holds(None),
        Some(mut real) => {
            real.is_worst = outcome == Outcome::Broken;
            let is_bounded = outcome == Outcome::Vague || inquiry.has_dials_and_ceiling();
            real.ceiling = (is_bounded && !real.is_worst).then_some(inquiry.ceiling);
            Verdict::Broken(real)
        }
        None if inquiry.vague.is_some() && inquiry.vague >= Some(inquiry.ceiling) => {
            Verdict::Undecided(Inconclusive::Vague(inquiry.ceiling), 0)
        }
        None => Verdict::Undecided(inquiry.cause, inquiry.blamed),
    }
}

impl<'a> Inquiry<'a> {
    fn new(system: &'a System, property: Property<'a>, budget: Budget) -> Self {
        Self {
            system,
            property,
            partitions: cone::survey(system, property.guard()),
            budget,
            trials: Budget(script::TRIALS),
            ceiling: property.worst(),
            real: None,
            blame: Blame::default(),
            blamed: 0,
            vague: None,
            cause: Inconclusive::Budget,
        }
    }

    fn has_dials_and_ceiling(&self) -> bool {
        self.partitions.dials.follows_any() && self.ceiling < self.property.worst()
    }

    fn least_detail(&self) -> Detail {
        let mut least = Detail::least(self.system);
        for dial in &self.partitions.dials.all {
            // A timer often says when a meter moves.
            least
                .timers
                .retain(|timer| dial.kept == Kept::Never || timer.0 != dial.slot);
        }
        least
    }

    /// Most promises hinge on no dial or on one, and in a loadout only while its weapon is in hand.
    /// A short search for each of those cases is far cheaper than one that follows them all.
    fn at_a_glance(&mut self) -> Option<Verdict> {
        let plans = plans(self.system, self.partitions.dials.all.len());
        for (number, plan) in plans.iter().enumerate() {
            for (place, &kept) in plan.iter().enumerate() {
                self.partitions.dials.all[place].kept = kept;
            }
            let least = self.least_detail();
            // Any other search is larger than the first.
            let share = self.budget.0 / if number == 0 { 2 } else { 10 };
            let outcome = self.attempt(Precision::Ranges, Some(&least), share);
            match (outcome, &self.real) {
                (Outcome::Holds, _) => return Some(Verdict::Holds(None)),
                (Outcome::Broken, Some(_)) => return self.real.take().map(Verdict::Broken),
                (Outcome::GaveUp, _) if number == 0 => break,
                _ => {}
            }
        }
        for dial in &mut self.partitions.dials.all {
            dial.kept = Kept::Always;
        }
        self.vague = None;
        None
    }

    /// Keeps more of whatever made the last search's histories spurious, while that is cheap.
    fn on_ranges(&mut self, detail: &mut Detail) -> Outcome {
        // With dials, values are seldom any better than ranges.
        let spared = self.budget.0
            / if self.partitions.dials.follows_any() {
                4
            } else {
                2
            };
        loop {
            let mut outcome = self.attempt(Precision::Ranges, Some(detail), self.budget.0 - spared);
            let Blame { strayed, read, .. } = self.blame;
            if matches!(outcome, Outcome::Spurious | Outcome::Vague)
                && self.partitions.dials.follows_any()
                && self.partitions.has_discrete_input()
            {
                let share = self.budget.0.saturating_sub(spared) / 2;
                if self.attempt(Precision::Extremes, Some(detail), share) == Outcome::Broken {
                    return Outcome::Broken;
                }
                if self.real.is_some() && self.vague >= Some(self.ceiling) {
                    outcome = Outcome::Vague;
                }
            }
            if outcome != Outcome::Spurious {
                return outcome;
            }
            self.blamed |= if strayed == 0 { read } else { strayed };
            // A number can be vague because of another, which no comparison read.
            let (system, partitions) = (self.system, &self.partitions);
            if !detail.refine(system, partitions, strayed)
                && !detail.refine(system, partitions, read)
                && !detail.refine(system, partitions, Sources::MAX)
            {
                let is_bounded = self.real.is_some() && partitions.dials.follows_any();
                return if is_bounded { Outcome::Vague } else { outcome };
            }
        }
    }

    fn on_values(&mut self) -> Outcome {
        let mut outcome = Outcome::GaveUp;
        for &precision in &[
            Precision::Sampled,
            Precision::Finer,
            Precision::Stocked,
            Precision::Exact,
        ] {
            let tracking = Tracking::of_each(self.system, &self.partitions, precision);
            // A coarser abstraction can be the larger one, so it may not use everything up.
            let share = match precision {
                Precision::Finer if self.system.looks_ahead() => continue,
                Precision::Sampled if self.partitions.combinations() > MOST_COMBINATIONS => {
                    self.budget.0 / 2
                }
                Precision::Finer
                    if tracking.contains(&Tracking::InHand)
                        || self.system.item.machine.loadout.is_some() =>
                {
                    self.budget.0 / 2
                }
                Precision::Stocked if tracking.contains(&Tracking::Pooled) => self.budget.0 / 2,
                Precision::Exact => self.budget.0,
                _ => continue,
            };
            outcome = self.attempt(precision, None, share);
            if matches!(outcome, Outcome::Holds | Outcome::Broken | Outcome::Vague) {
                break;
            }
        }
        outcome
    }

    /// Searches through at most so many states, and walks what it finds.
    fn attempt(&mut self, precision: Precision, detail: Option<&Detail>, states: u64) -> Outcome {
        let mut share = Budget(states);
        let found = self.search(precision, detail, &mut share);
        self.budget.0 -= states - share.0;
        let worst = match found {
            Ok(worst) => worst,
            Err(cause) => {
                self.cause = cause;
                return Outcome::GaveUp;
            }
        };
        let is_complete = match worst.cut_short {
            Some(cause) => {
                self.cause = cause;
                false
            }
            None => !matches!(precision, Precision::Sampled | Precision::Extremes),
        };
        if is_complete && worst.histories.is_empty() {
            return Outcome::Holds;
        }
        if is_complete {
            // The abstraction has every real history, so none is worse than its worst.
            self.ceiling = self.ceiling.min(worst.severity);
        }
        self.blame = Blame::default();
        let mut schedules = 0;
        for (place, history) in worst.histories.iter().enumerate() {
            let is_fallback = place >= worst.ties;
            if is_fallback && self.real.is_some() || !is_fallback && schedules == MOST_SCHEDULES {
                continue;
            }
            // It can lead the long way round, which is only worth it for the dearest kind of promise.
            let counts = self.property.is_wait()
                && matches!(detail, Some(own) if own.vars.contains(&Level::Classes));
            self.walk(history, detail, counts && place < MOST_LENGTHENED);
            if matches!(&self.real, Some(real) if real.severity >= self.ceiling) {
                return Outcome::Broken;
            }
            let vague = self.blame.vague.take();
            self.vague = self.vague.max(vague);
            schedules += usize::from(vague.is_some());
        }
        if is_complete && self.real.is_some() && self.vague >= Some(self.ceiling) {
            return Outcome::Vague;
        }
        if is_complete {
            Outcome::Spurious
        } else {
            Outcome::GaveUp
        }
    }

    /// Keeps a history if it is real, and the worst so far. One that `counts` may need more laps for that.
    fn walk(&mut self, history: &History, detail: Option<&Detail>, counts: bool) {
        let Ok(mut exact) = Abstraction::walk(self.system, self.property, &self.partitions) else {
            return;
        };
        self.try_out(&mut exact, history, detail);
        if counts
            && !matches!(&self.real, Some(real) if real.severity >= self.ceiling)
            && let Some(longer) = laps::lengthened(&mut exact, history, &mut self.trials)
        {
            self.try_out(&mut exact, &longer, detail);
        }
    }

    fn try_out(&mut self, exact: &mut Abstraction, history: &History, detail: Option<&Detail>) {
        let to_beat = match &self.real {
            Some(known) => known.severity,
            None => self.property.allowed,
        };
        let (blame, trials) = (&mut self.blame, &mut self.trials);
        if let Some(real) = concretize(exact, history, detail, to_beat, blame, trials) {
            self.real = Some(real);
        }
    }

    /// Searches again for as long as the search finds that it has to tell more values apart.
    fn search(
        &mut self,
        precision: Precision,
        detail: Option<&Detail>,
        budget: &mut Budget,
    ) -> Result<Worst, Inconclusive> {
        self.partitions.dials.forget_rates();
        loop {
            let mut abstraction = Abstraction::new(
                self.system,
                self.property,
                &self.partitions,
                precision,
                detail,
            )?;
            let enough = if abstraction.is_exact() || precision == Precision::Extremes {
                self.ceiling
            } else {
                self.property.worst()
            };
            let worst = search(&mut abstraction, enough, budget);
            self.partitions = abstraction.partitions;
            if !matches!(worst.cut_short, Some(Inconclusive::Refined)) {
                return Ok(worst);
            }
        }
    }
}

/// For each short search, how it keeps each dial. None of them always keeps all.
fn plans(system: &System, dials: usize) -> Vec<Vec<Kept>> {
    let mut plans = Vec::new();
    let mut add = |plan: Vec<Kept>| {
        if plan != vec![Kept::Always; dials] && !plans.contains(&plan) {
            plans.push(plan);
        }
    };
    add(vec![Kept::Never; dials]);
    for &kept in &[Kept::InHand, Kept::Always] {
        if kept == Kept::InHand && system.item.machine.loadout.is_none() {
            continue;
        }
        for place in 0..dials.min(MOST_GLANCES) {
            let mut plan = vec![Kept::Never; dials];
            plan[place] = kept;
            add(plan);
        }
    }
    if system.item.machine.loadout.is_some() {
        add(vec![Kept::InHand; dials]);
    }
    plans
}

fn refuse_velocities(system: &System) -> Result<(), Inconclusive> {
    for weapon in &system.weapons {
        for (id, node) in weapon.machine.nodes.iter() {
            if let Some(table) = weapon.machine.table_of(node)
                && reads_velocity(table)
                && !is_untimed(weapon, id)
            {
                return Err(Inconclusive::Unknowable(format!(
                    "`{}` depends on a velocity, which has too many values",
                    table.name
                )));
            }
        }
    }
    Ok(())
}

fn reads_velocity(table: &Table) -> bool {
    let mut reads = false;
    for row in &table.rows {
        reads |= row.ground == Ground::Scale;
    }
    if let Some(ranking) = table.ranking() {
        for criterion in &ranking.criteria {
            reads |= criterion.is_directional();
        }
    }
    reads
}
