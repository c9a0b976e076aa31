//! Decides promises, by playing every history that can make a difference.
//!
//! Between two instants nothing happens, so a history is a series of instants and calls. What an
//! instant does depends on a situation, on which deadlines fall due, and on the game's answers
//! to whatever it reads. The interpreter plays it once for each of those, and a zone holds all
//! the times at which it can come.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod aim;
mod moves;
mod replay;
mod schedule;
mod script;
mod search;
mod situation;
mod subject;
mod usage;
mod verdict;
mod wording;
mod world;
mod zone;

use aim::Aim;
use sinew_base::Diagnostic;
use sinew_base::limits;
use sinew_lower::Checked;
use sinew_lower::Program;
use sinew_model::{Claim, EventId, Expr, Type};
use std::path::Path;
use std::sync::Arc;
use subject::Cast;

pub use wording::length;

/// Why a search gave up.
#[derive(Debug)]
enum Halt {
    Budget,
    /// It has to start over, and tell more values apart.
    Widened,
    Unknowable(String),
}

/// The states that are left.
struct Budget(u64);

impl Budget {
    fn require(&self, states: u64) -> Result<(), Halt> {
        if states <= self.0 {
            Ok(())
        } else {
            Err(Halt::Budget)
        }
    }

    fn spend(&mut self, states: u64) -> Result<(), Halt> {
        self.require(states).map(|()| self.0 -= states)
    }
}

/// An error for each promise that is not proved. `path` is what to give `sinew run` to see it broken.
pub fn prove(checked: &Checked, path: &Path) -> Vec<Diagnostic> {
    let mut budget = Budget(limits::PROOF_STATES);
    let mut errors = Vec::new();
    for program in &checked.programs {
        if program.machine.header.promises.is_empty() {
            continue;
        }
        let cast = Cast::new(program);
        for promise in &program.machine.header.promises {
            match verdict::decide(&cast, Aim::of_promise(&promise.claim), &mut budget) {
                Ok(None) => {}
                Ok(Some(witness)) => errors.push(wording::broken(&cast, promise, &witness, path)),
                Err(halt) => errors.push(wording::undecided(&cast, promise, &halt)),
            }
        }
    }
    errors
}

/// The extreme of something over every history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    /// In units of [`Time`](sinew_runtime::Time), of which it can be more than one holds.
    Units(u64),
    /// An event does not come twice, or a wait does not end.
    Endless,
    /// With the reason.
    Undecided(String),
}

/// The shortest gap between two of a weapon's events.
pub fn shortest_gap(weapon: &Arc<Program>, event: EventId) -> Figure {
    let claim = Claim::Apart {
        event: String::new(),
        events: vec![(0, event)],
        time: 0,
    };
    figure(
        weapon,
        Aim {
            claim: &claim,
            allowed: -zone::ENDLESS,
        },
    )
    .unwrap_or(Figure::Endless)
}

/// A weapon's longest way back to idle: whatever the player does, or with `hands_off` from when
/// every boolean input is false and nothing is pressed.
pub fn longest_wait(weapon: &Arc<Program>, hands_off: bool) -> Figure {
    let machine = &weapon.machine;
    let buttons = machine
        .inputs
        .iter()
        .filter(|(_, input)| input.ty == Type::Bool)
        .map(|(id, _)| Expr::Input(id));
    let any = Expr::Any(
        buttons
            .chain(machine.requests.ids().map(Expr::Pending))
            .collect(),
    );
    let claim = Claim::Idle {
        time: 0,
        guard: hands_off.then(|| Expr::Not(any.into())),
    };
    figure(weapon, Aim::of_promise(&claim)).unwrap_or(Figure::Units(0))
}

fn figure(weapon: &Arc<Program>, aim: Aim) -> Option<Figure> {
    Some(
        match verdict::decide(&Cast::new(weapon), aim, &mut Budget(limits::PROOF_STATES))
            .transpose()?
        {
            Ok(witness) if !witness.is_worst => Figure::Undecided(Halt::Budget.to_string()),
            Ok(witness) if witness.severity == zone::ENDLESS => Figure::Endless,
            Ok(witness) => Figure::Units(witness.severity.unsigned_abs()),
            Err(halt) => Figure::Undecided(halt.to_string()),
        },
    )
}
