//! Tells a real history from a spurious one, by making its moves with nothing forgotten.

use super::abstraction::{Abstraction, Tracking};
use super::edge::{Edge, Move};
use super::location::Location;
use super::property::{Severity, Timing};
use super::search::History;
use super::zone::ENDLESS;
use super::{Budget, Inconclusive};
use sinew_interp::Call;
use sinew_interp::explore::{Presence, Question};
use sinew_interp::script::Change;
use std::rc::Rc;

/// The most moves for which a cycle is repeated, to outlast the promise.
const LONGEST_UNROLLING: usize = 20_000;
/// The first laps may differ from the rest, while numbers run into their bounds.
const SETTLING_LAPS: usize = 3;

/// A real history, and how bad it is.
pub struct Witness {
    pub severity: Severity,
    /// If not, the budget ran out before a worse one was ruled out.
    pub is_worst: bool,
    pub edges: Vec<Edge>,
    /// The edge at which the measurement begins.
    pub anchor: usize,
    pub last: Rc<Location>,
}

/// Makes the moves of a history at exact precision. `None` if they cannot be made there.
pub fn concretize(exact: &mut Abstraction, history: &History) -> Option<Witness> {
    let mut walker = Walker {
        location: 0,
        timing: Timing::new(),
        edges: Vec::new(),
        anchor: 0,
        measured: None,
    };
    let (stem, cycle) = history
        .edges
        .split_at(history.cycle.unwrap_or(history.edges.len()));
    for edge in stem {
        walker.follow(exact, edge)?;
    }
    let mut laps = 0;
    let mut is_endless = false;
    while !cycle.is_empty()
        && walker.edges.len() < LONGEST_UNROLLING
        && (laps < SETTLING_LAPS && !is_endless || walker.measured?.0 <= exact.property.allowed)
    {
        let location = walker.location;
        let zone = walker.timing.zone.clone();
        let anchor = walker.anchor;
        for edge in cycle {
            walker.follow(exact, edge)?;
        }
        if walker.anchor != anchor || !walker.timing.is_measuring {
            return None;
        }
        is_endless |= walker.location == location && walker.timing.zone.includes_clocks(&zone);
        laps += 1;
    }
    let (severity, anchor) = walker.measured?;
    Some(Witness {
        severity: if is_endless { ENDLESS } else { severity },
        is_worst: true,
        edges: walker.edges,
        anchor,
        last: exact.locations[walker.location].clone(),
    })
}

struct Walker {
    location: usize,
    timing: Timing,
    edges: Vec<Edge>,
    anchor: usize,
    /// How bad the last instant was, and the edge that that is measured from.
    measured: Option<(Severity, usize)>,
}

impl Walker {
    fn follow(&mut self, exact: &mut Abstraction, rough: &Edge) -> Option<()> {
        let from = exact.locations[self.location].clone();
        let made = counterpart(&rough.made, &from);
        let mut timing = self.timing.clone();
        if let Move::Instant(due) = &made {
            for clock in due {
                if !from.clocks.contains(clock) {
                    return None;
                }
            }
            for (place, clock) in from.clocks.iter().enumerate() {
                if !timing.zone.decide(place, due.contains(clock)) {
                    return None;
                }
            }
        }
        let (mut edge, open) = loop {
            // One history tries no other values, so it loses nothing by a refinement.
            match exact.make(
                self.location,
                &made,
                &rough.decisions,
                &mut Budget(u64::MAX),
            ) {
                Ok(made) => break made,
                Err(Inconclusive::Refined) => {}
                Err(_) => return None,
            }
        };
        // A script has to set back what an earlier move changed, so first answers are noted too.
        for &question in &open {
            if let [first, ..] = exact.answers(question, &from, &edge).ok()?[..] {
                edge.decisions.push((question, first));
            }
        }
        keep_what_the_game_decides(&mut edge, &from, &exact.tracking);

        let property = exact.property;
        let (next, severity) =
            property.advance(&timing, edge.observation, &edge.origins, made.is_instant());
        let anchor = if timing.survives(edge.observation) {
            self.anchor
        } else {
            self.edges.len()
        };
        if made.is_instant() {
            // A gap is measured as it ends, and a wait while it lasts.
            let since = if property.is_wait() {
                anchor
            } else {
                self.anchor
            };
            self.measured = severity.map(|severity| (severity, since));
        }
        self.location = edge.target;
        self.timing = next;
        self.anchor = anchor;
        self.edges.push(edge);
        Some(())
    }
}

/// What a move of a rough abstraction comes to in a true location.
fn counterpart(rough: &Move, from: &Location) -> Move {
    let mut made = rough.clone();
    match &mut made {
        // There every slot is available, and here it has to be picked up first.
        Move::Call(Change::Call(call)) => {
            if let Call::Select(slot) = *call
                && !from.configuration.has(slot)
            {
                *call = Call::PickUp(slot);
            }
        }
        Move::Call(_) => {}
        // Another weapon may be in hand here. Its history is as real, and may be as bad.
        Move::Instant(due) => {
            for clock in due {
                if let Some(active) = from.configuration.active()
                    && !Presence::Away.counts_down(clock.deadline)
                {
                    clock.slot = active;
                }
            }
        }
    }
    made
}

/// The game sets a pool, and no other variable.
fn keep_what_the_game_decides(edge: &mut Edge, from: &Location, tracking: &[Tracking]) {
    for &(question, mut answer) in &std::mem::take(&mut edge.decisions) {
        if let Question::Var(var) | Question::Shifted(var) = question {
            if tracking[var.index()] != Tracking::Pooled {
                continue;
            }
            if let Some(floor) = from.vars[var.index()] {
                answer = answer.max(floor);
            }
        }
        edge.decisions.push((question, answer));
    }
}
