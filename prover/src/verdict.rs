//! Refines the abstraction until a promise is proved, or its worst history is found to be real.

use super::abstraction::{Abstraction, Precision, Tracking};
use super::detail::{Detail, MOST_COMBINATIONS};
use super::partition::Partitions;
use super::property::{Property, Severity};
use super::search::{Worst, search};
use super::system::System;
use super::witness::{Blame, Witness, concretize};
use super::{Budget, Inconclusive, bounds, cone};
use sinew_interp::explore::is_untimed;
use sinew_interp::ranges::Sources;
use sinew_model::{Claim, Table};
use sinew_runtime::Ground;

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
    /// No history is worse than this.
    ceiling: Severity,
    /// The worst real history that breaks the promise.
    real: Option<Witness>,
    /// For the histories of the last search that were not real, and for those of all.
    blame: Blame,
    blamed: Sources,
    /// Why the last search that gave up did.
    cause: Inconclusive,
}

/// How one search ended.
#[derive(PartialEq)]
enum Outcome {
    Holds,
    /// `real` is the worst that there is.
    Broken,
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
    // A hint only saves time: whatever it does not prove gets the verdict that it would get alone.
    if hint.is_some() && !system.looks_ahead() {
        let mut inquiry = Inquiry::new(system, property, Budget(budget.0));
        if inquiry.attempt(Precision::Ranges, hint, budget.0 / 4) == Outcome::Holds {
            return Verdict::Holds(hint.cloned());
        }
    }
    let mut inquiry = Inquiry::new(system, property, budget);
    let mut detail = Detail::least(system);
    let outcome = if system.looks_ahead() {
        Outcome::GaveUp
    } else {
        inquiry.on_ranges(&mut detail)
    };
    let outcome = match outcome {
        Outcome::Holds => return Verdict::Holds(Some(detail)),
        Outcome::Broken => Outcome::Broken,
        Outcome::Spurious | Outcome::GaveUp => inquiry.on_values(),
    };
    match inquiry.real {
        _ if outcome == Outcome::Holds => Verdict::Holds(None),
        Some(mut real) => {
            real.is_worst = outcome == Outcome::Broken;
            Verdict::Broken(real)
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
            ceiling: property.worst(),
            real: None,
            blame: Blame::default(),
            blamed: 0,
            cause: Inconclusive::Budget,
        }
    }

    /// Keeps more of whatever made the last search's histories spurious, while that is cheap.
    fn on_ranges(&mut self, detail: &mut Detail) -> Outcome {
        let spared = self.budget.0 / 2;
        loop {
            let outcome = self.attempt(Precision::Ranges, Some(detail), self.budget.0 - spared);
            if outcome != Outcome::Spurious {
                return outcome;
            }
            let Blame { strayed, read } = self.blame;
            self.blamed |= if strayed == 0 { read } else { strayed };
            // A number can be vague because of another, which no comparison read.
            let (system, partitions) = (self.system, &self.partitions);
            if !detail.refine(system, partitions, strayed)
                && !detail.refine(system, partitions, read)
                && !detail.refine(system, partitions, Sources::MAX)
            {
                return outcome;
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
            if matches!(outcome, Outcome::Holds | Outcome::Broken) {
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
            None => precision != Precision::Sampled,
        };
        if is_complete && worst.histories.is_empty() {
            return Outcome::Holds;
        }
        if is_complete {
            // The abstraction has every real history, so none is worse than its worst.
            self.ceiling = self.ceiling.min(worst.severity);
        }
        self.blame = Blame::default();
        for history in &worst.histories {
            let exact = Abstraction::new(
                self.system,
                self.property,
                &self.partitions,
                Precision::Exact,
                None,
            );
            let Ok(mut exact) = exact else { break };
            let to_beat = match &self.real {
                Some(known) => known.severity,
                None => self.property.allowed,
            };
            if let Some(real) = concretize(&mut exact, history, detail, &mut self.blame)
                && real.severity > to_beat
            {
                self.real = Some(real);
            }
            if matches!(&self.real, Some(real) if real.severity >= self.ceiling) {
                return Outcome::Broken;
            }
        }
        if is_complete {
            Outcome::Spurious
        } else {
            Outcome::GaveUp
        }
    }

    /// Searches again for as long as the search finds that it has to tell more values apart.
    fn search(
        &mut self,
        precision: Precision,
        detail: Option<&Detail>,
        budget: &mut Budget,
    ) -> Result<Worst, Inconclusive> {
        loop {
            let mut abstraction = Abstraction::new(
                self.system,
                self.property,
                &self.partitions,
                precision,
                detail,
            )?;
            let enough = if abstraction.is_exact() {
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
