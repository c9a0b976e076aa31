//! Ways through a behavior that choose no state.

use super::tree::{Afterward, Walker};
use super::{Checker, too_hard};
use crate::solver::{Answer, Term};
use sinew_base::{Code, Diagnostic};

/// Of the `chance`s in an example, and of its `random`s.
const MOST_NAMED: usize = 8;

pub fn check(checker: &mut Checker) {
    let Some(behavior) = &checker.machine.behavior else {
        return;
    };
    let mut walker = Walker::new(&mut checker.encoder, behavior, Afterward::Never);
    let outcome = walker.walk(&behavior.root, Term::TRUE);
    let chances = walker.chances;
    let arms = walker.arms;
    let undecided = checker
        .encoder
        .solver
        .any(&[outcome.succeeds, outcome.fails]);
    let example = match checker.encoder.solver.solve(undecided) {
        Answer::Impossible => return,
        Answer::GaveUp => {
            return checker.report(too_hard(
                behavior.root.span,
                "whether this behavior always chooses a state",
            ));
        }
        Answer::Possible(example) => example,
    };
    let case = checker
        .encoder
        .describe(&example)
        .map_or("can finish without choosing a state".to_owned(), |case| {
            format!("chooses no state when {case}")
        });
    let mut finding = Diagnostic::new(
        Code::UndecidedBehavior,
        behavior.root.span,
        format!("the behavior {case}"),
    );
    let mut named = 0;
    for &(task, coin) in &chances {
        if named < MOST_NAMED && example.value(coin) == Some(0) {
            let note = format!("that is when `{}` does not come up", *task.text);
            finding = finding.note_at(task.span, note);
            named += 1;
        }
    }
    let mut named = 0;
    for &(arm, (draw, picks)) in &arms {
        if named < MOST_NAMED && example.value(draw) == Some(picks) {
            finding = finding.note_at(arm.span, "that is when `random` picks this");
            named += 1;
        }
    }
    checker.report(
        finding.help(
            "put the branches in a `select` whose last one is a plain `act`, with no condition",
        ),
    );
}
