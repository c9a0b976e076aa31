//! Refines the abstraction until a promise is proved, or its worst history is found to be real.

use super::abstraction::{Abstraction, Precision, Tracking};
use super::partition::Partitions;
use super::property::Property;
use super::search::{Worst, search};
use super::system::System;
use super::witness::{Witness, concretize};
use super::{Budget, Inconclusive, cone};
use sinew_model::Table;
use sinew_runtime::Ground;

const PRECISIONS: &[Precision] = &[
    Precision::Rough,
    Precision::Finer,
    Precision::Stocked,
    Precision::Exact,
];

/// `None` if no history is worse than the property allows.
pub fn decide(
    system: &System,
    property: Property,
    budget: &mut Budget,
) -> Result<Option<Witness>, Inconclusive> {
    refuse_velocities(system)?;
    let mut partitions = cone::survey(system, property.guard());
    // A real history that breaks the promise, but is not as bad as a search said that one could be.
    let mut lesser = None::<Witness>;
    let mut tried = Vec::new();
    let mut cause = Inconclusive::Budget;
    for &precision in PRECISIONS {
        let tracking = Abstraction::new(system, property, &partitions, precision)?.tracking;
        let adds_nothing = match precision {
            Precision::Finer => tried == tracking,
            Precision::Stocked => !tracking.contains(&Tracking::Pooled),
            Precision::Rough | Precision::Exact => false,
        };
        if adds_nothing {
            continue;
        }
        tried = tracking;
        // A rough abstraction can be the larger one, so it may not use everything up.
        let spared = match precision {
            Precision::Exact => 0,
            _ => budget.0 / 2,
        };
        budget.0 -= spared;
        let found = search_until_stable(system, property, &mut partitions, precision, budget);
        budget.0 += spared;
        let worst = match found {
            Ok(Some(worst)) => worst,
            Ok(None) => return Ok(None),
            Err(error) => {
                cause = error;
                continue;
            }
        };
        for history in &worst.histories {
            let mut exact = Abstraction::new(system, property, &partitions, Precision::Exact)?;
            let Some(mut real) = concretize(&mut exact, history) else {
                continue;
            };
            // The abstraction has every real history, so none is worse than its worst.
            if real.severity == worst.severity {
                return Ok(Some(real));
            }
            let to_beat = match &lesser {
                Some(known) => known.severity,
                None => property.allowed,
            };
            if real.severity > to_beat {
                real.is_worst = false;
                lesser = Some(real);
            }
        }
    }
    match lesser {
        Some(_) => Ok(lesser),
        None => Err(cause),
    }
}

fn refuse_velocities(system: &System) -> Result<(), Inconclusive> {
    for weapon in &system.weapons {
        for table in weapon.machine.tables.values() {
            if reads_velocity(table) {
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

/// Searches again for as long as the search finds that it has to tell more values apart.
fn search_until_stable(
    system: &System,
    property: Property,
    partitions: &mut Partitions,
    precision: Precision,
    budget: &mut Budget,
) -> Result<Option<Worst>, Inconclusive> {
    loop {
        let mut abstraction = Abstraction::new(system, property, partitions, precision)?;
        let found = search(&mut abstraction, budget);
        *partitions = abstraction.partitions;
        if !matches!(found, Err(Inconclusive::Refined)) {
            return found;
        }
    }
}
