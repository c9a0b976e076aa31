//! Searches at ever finer precision, until the worst history is found to be a real one.

use super::aim::{Aim, Severity, Timing};
use super::search::{History, Worst, search};
use super::situation::Situation;
use super::subject::Cast;
use super::usage::{self, Usages};
use super::world::{Keeping, Move, Outcome, Precision, World};
use super::zone::ENDLESS;
use super::{Budget, Halt};
use sinew_interp::probe::Question;
use sinew_runtime::Ground;
use std::rc::Rc;

/// The most moves for which a cycle is repeated, to outlast the promise.
const LONGEST_UNROLLING: usize = 20_000;

/// A real history that is worse than the aim allows.
pub struct Witness {
    pub severity: Severity,
    /// If not, the budget ran out before a worse one was ruled out.
    pub is_worst: bool,
    pub moves: Vec<Outcome>,
    /// The move at which the measurement begins.
    pub anchor: usize,
    pub last: Rc<Situation>,
}

/// `None` if no history is worse than the aim allows.
pub fn decide(cast: &Cast, aim: Aim, budget: &mut Budget) -> Result<Option<Witness>, Halt> {
    refuse_velocities(cast)?;
    let mut usages = usage::survey(cast, aim.guard());
    let mut lesser = None::<Witness>;
    let mut tried = None;
    let mut halt = Halt::Budget;
    for precision in [
        Precision::Rough,
        Precision::Finer,
        Precision::Stocked,
        Precision::Exact,
    ] {
        let keeping = World::new(cast, aim, usages.clone(), precision)?.keeping;
        let adds_nothing = match precision {
            Precision::Finer => tried.as_ref() == Some(&keeping),
            Precision::Stocked => !keeping.contains(&Keeping::Pooled),
            Precision::Rough | Precision::Exact => false,
        };
        if adds_nothing {
            continue;
        }
        tried = Some(keeping);
        // A rough world can be the larger one, so it may not use everything up.
        let spared = if precision == Precision::Exact {
            0
        } else {
            budget.0 / 2
        };
        budget.0 -= spared;
        let found = widening(cast, aim, &mut usages, precision, budget);
        budget.0 += spared;
        let Worst {
            severity,
            histories,
        } = match found {
            Ok(Some(worst)) => worst,
            Ok(None) => return Ok(None),
            Err(cause) => {
                halt = cause;
                continue;
            }
        };
        for history in &histories {
            match walk(
                &mut World::new(cast, aim, usages.clone(), Precision::Exact)?,
                history,
            ) {
                Some(real) if real.severity == severity => return Ok(Some(real)),
                Some(real)
                    if real.severity
                        > lesser.as_ref().map_or(aim.allowed, |known| known.severity) =>
                {
                    lesser = Some(Witness {
                        is_worst: false,
                        ..real
                    });
                }
                _ => {}
            }
        }
    }
    lesser.map(Some).ok_or(halt)
}

fn refuse_velocities(cast: &Cast) -> Result<(), Halt> {
    let mut tables = cast
        .weapons
        .iter()
        .flat_map(|weapon| weapon.machine.tables.values());
    let steered = tables.find(|table| {
        table.rows.iter().any(|row| row.ground == Ground::Scale)
            || table
                .ranking()
                .is_some_and(|ranking| ranking.criteria.iter().any(|own| own.is_directional()))
    });
    steered.map_or(Ok(()), |table| {
        Err(Halt::Unknowable(format!(
            "`{}` depends on a velocity, which has too many values",
            table.name
        )))
    })
}

/// Searches again for as long as the search finds that it has to tell more values apart.
fn widening(
    cast: &Cast,
    aim: Aim,
    usages: &mut Usages,
    precision: Precision,
    budget: &mut Budget,
) -> Result<Option<Worst>, Halt> {
    loop {
        let mut world = World::new(cast, aim, usages.clone(), precision)?;
        let found = search(&mut world, budget);
        *usages = world.usages;
        if !matches!(found, Err(Halt::Widened)) {
            return found;
        }
    }
}

/// Makes the moves of a history in an exact world, as far as they can be made there.
fn walk(world: &mut World, history: &History) -> Option<Witness> {
    let mut walker = Walker {
        situation: 0,
        timing: Timing::new(),
        moves: Vec::new(),
        anchor: 0,
        measured: None,
    };
    let (way_there, cycle) = history
        .moves
        .split_at(history.cycle.unwrap_or(history.moves.len()));
    way_there
        .iter()
        .try_for_each(|outcome| walker.follow(world, outcome))?;
    let mut laps = 0;
    let mut is_endless = false;
    // The first laps may differ from the rest, while numbers run into their bounds.
    while !cycle.is_empty()
        && walker.moves.len() < LONGEST_UNROLLING
        && (laps < 3 && !is_endless || walker.measured?.0 <= world.aim.allowed)
    {
        let situation = walker.situation;
        let zone = walker.timing.zone.clone();
        let anchor = walker.anchor;
        cycle
            .iter()
            .try_for_each(|outcome| walker.follow(world, outcome))?;
        if walker.anchor != anchor || !walker.timing.is_measuring {
            return None;
        }
        is_endless |= walker.situation == situation && walker.timing.zone.includes_deadlines(&zone);
        laps += 1;
    }
    let (severity, anchor) = walker.measured?;
    let last = world.situations[walker.situation].clone();
    let severity = if is_endless { ENDLESS } else { severity };
    Some(Witness {
        severity,
        is_worst: true,
        moves: walker.moves,
        anchor,
        last,
    })
}

struct Walker {
    situation: usize,
    timing: Timing,
    moves: Vec<Outcome>,
    anchor: usize,
    /// How bad the last instant was, and the move that that is measured from.
    measured: Option<(Severity, usize)>,
}

impl Walker {
    fn follow(&mut self, world: &mut World, rough: &Outcome) -> Option<()> {
        let from = world.situations[self.situation].clone();
        let made = world.translated(self.situation, &rough.made);
        let mut timing = self.timing.clone();
        if let Move::Instant(due) = &made {
            due.iter()
                .all(|deadline| from.deadlines.contains(deadline))
                .then_some(())?;
            for (place, deadline) in from.deadlines.iter().enumerate() {
                timing.zone = timing.zone.deciding(place, due.contains(deadline))?;
            }
        }
        let (mut outcome, open) = loop {
            match world.make(
                self.situation,
                &made,
                &rough.decisions,
                &mut Budget(u64::MAX),
            ) {
                Err(Halt::Widened) => {}
                other => break other.ok()?,
            }
        };
        for question in open {
            let answers = world.answers(question, &from, &outcome).ok()?;
            outcome
                .decisions
                .extend(answers.first().map(|&first| (question, first)));
        }
        // The game sets a pool, and no other variable.
        outcome.decisions.retain_mut(|(question, answer)| {
            let (Question::Var(var) | Question::Shifted(var)) = question else {
                return true;
            };
            *answer = from.vars[var.index()].map_or(*answer, |floor| floor.max(*answer));
            world.keeping[var.index()] == Keeping::Pooled
        });

        let is_instant = matches!(made, Move::Instant(_));
        let (next, severity) =
            world
                .aim
                .advance(&timing, (outcome.sighting, &outcome.deadlines), is_instant);
        let anchor = if timing.survives(outcome.sighting) {
            self.anchor
        } else {
            self.moves.len()
        };
        if is_instant {
            // A gap is measured as it ends, and a wait while it lasts.
            self.measured = severity.map(|severity| {
                (
                    severity,
                    if world.aim.is_wait() {
                        anchor
                    } else {
                        self.anchor
                    },
                )
            });
        }
        (self.situation, self.timing, self.anchor) = (outcome.situation, next, anchor);
        self.moves.push(outcome);
        Some(())
    }
}
