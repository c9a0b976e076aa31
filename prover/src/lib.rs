//! Decides promises, by playing every history that can make a difference.
//!
//! Between two instants nothing happens, so a history is a series of instants and calls. The item
//! is checked as a timed automaton whose edges are found by running the interpreter, so that a proof
//! cannot come to mean something else than a game does. What an instant does depends on a
//! *location*, on which clocks fall due, and on the game's answers to whatever it reads. The
//! interpreter plays it once for each of those, and a *zone* holds all the times at which it can come.
//!
//! `verdict` is the place to start reading: it has `search` explore an `abstraction`, has `witness`
//! find out whether the worst history is real, and refines the abstraction if it is not.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod abstraction;
mod bounds;
mod bystanders;
mod cancel;
mod character;
mod cone;
mod detail;
mod dial;
mod edge;
mod laps;
mod levers;
mod linear;
mod location;
mod moves;
mod pacing;
mod partition;
mod passage;
mod pause;
mod property;
mod ranges;
mod rate;
mod replay;
mod schedule;
mod script;
mod search;
mod system;
mod undecided;
mod verdict;
mod witness;
mod wording;
mod zone;

use character::Steps;
use detail::Detail;
use property::Property;
use sinew_base::{Diagnostic, limits};
use sinew_lower::{Checked, Program};
use sinew_model::{Claim, EventId, Expr, Haven, Type};
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use system::System;
use verdict::Verdict;

pub use cancel::unless_cancelled;
pub use wording::{length, shell_word};

/// Why a search gave up.
enum Inconclusive {
    Budget,
    /// It has to start over, and tell more values apart.
    Refined,
    /// The input or variable of this name has too many that differ.
    Values(String),
    Unknowable(String),
    /// The bounds on meters and spaces allow a history so bad, but none was found that is real.
    Vague(property::Severity),
}

/// The states that are left. Work is counted and not timed, so every computer gives one verdict.
struct Budget(u64);

impl Budget {
    fn require(&self, states: u64) -> Result<(), Inconclusive> {
        if states <= self.0 {
            Ok(())
        } else {
            Err(Inconclusive::Budget)
        }
    }

    fn spend(&mut self, states: u64) -> Result<(), Inconclusive> {
        cancel::heed();
        self.require(states)?;
        self.0 -= states;
        Ok(())
    }
}

/// Numbers keys from 0, in the order first seen. They are all lists of integers, since each type of
/// hash map adds to every game's build.
#[derive(Default)]
struct Numbering(HashMap<Vec<i64>, usize>);

impl Numbering {
    fn number(&mut self, key: Vec<i64>) -> usize {
        let next = self.0.len();
        *self.0.entry(key).or_insert(next)
    }
}

/// How a promise went for one item, which says much about how it will for each `like` of that.
struct Precedent {
    structure: u64,
    /// By its place among the item's.
    promise: usize,
    /// What proved it, or `None` if it could not be decided.
    detail: Option<Detail>,
}

/// What is left of its budget to a promise that has been given up on for the same structure.
const SECOND_TRY: u64 = limits::PROOF_STATES / 64;

/// An error for each promise that is not proved. `path` is what to give `sinew run` to see it broken.
pub fn prove(checked: &Checked, path: &Path) -> Vec<Diagnostic> {
    prove_with_steps(checked, path, character::LONGEST_STEP)
}

/// The same where a step lasts at most so many units, for tests that shrink a spec's times.
pub fn prove_with_steps(checked: &Checked, path: &Path, longest_step: u32) -> Vec<Diagnostic> {
    let mut precedents = Vec::<Precedent>::new();
    let mut errors = Vec::<Diagnostic>::new();
    for (id, program) in checked.programs.iter().enumerate() {
        if program.machine.header.promises.is_empty() {
            continue;
        }
        let whole = System::new(program, Steps::AtMost(longest_step));
        let earlier = errors.len();
        for (place, promise) in program.machine.header.promises.iter().enumerate() {
            // What a promise says of staying adds nothing to an error about getting there.
            if matches!(&errors[earlier..], [.., last] if last.span == promise.span) {
                continue;
            }
            let mut hint = None;
            let mut states = limits::PROOF_STATES;
            let mut is_known = false;
            for precedent in &precedents {
                if precedent.structure == program.structure && precedent.promise == place {
                    is_known = true;
                    match &precedent.detail {
                        Some(detail) => hint = Some(detail),
                        // The build has failed already, and sixty more failures would take minutes.
                        None => states = SECOND_TRY,
                    }
                }
            }
            let lean = bystanders::without(&whole, &promise.claim);
            let system = lean.as_ref().unwrap_or(&whole);
            let property = Property::of_promise(&promise.claim);
            let detail = match pacing::decide(system, property, states, hint) {
                Verdict::Holds(Some(detail)) if !is_known => Some(detail),
                Verdict::Holds(_) => continue,
                Verdict::Broken(witness) => {
                    errors.push(wording::broken(system, promise, &witness, path));
                    continue;
                }
                Verdict::Undecided(cause, blamed) => {
                    let partitions = cone::survey(system, property.guard());
                    let error = undecided::error(system, promise, &partitions, &cause, blamed);
                    if states == SECOND_TRY {
                        errors.push(error.note(
                            "it got only a short search, since it is undecided for an item like this one",
                        ));
                        continue;
                    }
                    errors.push(error);
                    None
                }
            };
            precedents.push(Precedent {
                structure: program.structure,
                promise: place,
                detail,
            });
        }
        for error in &mut errors[earlier..] {
            error.variant = program.machine.as_variant().map(|_| id as u32);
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
        Property {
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
    let mut buttons = Vec::new();
    for (id, input) in machine.game_inputs() {
        if matches!(input.ty, Type::Bool) {
            buttons.push(Expr::Input(id));
        }
    }
    for request in machine.requests.ids() {
        buttons.push(Expr::Pending(request));
    }
    let claim = Claim::Within {
        haven: Haven::Idle,
        time: 0,
        guard: hands_off.then_some(Expr::Not(Expr::Any(buttons).into())),
    };
    figure(weapon, Property::of_promise(&claim)).unwrap_or(Figure::Units(0))
}

/// `None` if there is nothing to measure.
fn figure(weapon: &Arc<Program>, property: Property) -> Option<Figure> {
    let budget = Budget(limits::PROOF_STATES);
    let whole = System::new(weapon, Steps::Any);
    let system = bystanders::without(&whole, property.claim).unwrap_or(whole);
    let witness = match verdict::decide(&system, property, budget, None) {
        Verdict::Holds(_) => return None,
        Verdict::Broken(witness) => witness,
        Verdict::Undecided(cause, _) => return Some(Figure::Undecided(cause.to_string())),
    };
    Some(match witness.severity {
        _ if !witness.is_worst => Figure::Undecided(wording::bounds(&weapon.machine, &witness)),
        zone::ENDLESS => Figure::Endless,
        severity => Figure::Units(severity.unsigned_abs()),
    })
}
