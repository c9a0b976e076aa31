//! Ways through a behavior that choose no state.

use super::Checker;
use super::prover::too_hard;
use super::tree::{Afterward, Walker};
use crate::solver::{Answer, Term};
use sinew_base::{Code, Diagnostic};

pub fn check(checker: &mut Checker) {
    let Some(behavior) = &checker.machine.behavior else {
        return;
    };
    let mut walker = Walker::new(&mut checker.prover, behavior, Afterward::Never);
    let outcome = walker.walk(&behavior.root, Term::TRUE);
    let chances = walker.chances;
    let arms = walker.arms;
    let undecided = checker.prover.solver.any([outcome.succeeds, outcome.fails]);
    let example = match checker.prover.solver.solve(undecided) {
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
        .prover
        .describe(&example)
        .map_or("can finish without choosing a state".to_owned(), |case| {
            format!("chooses no state when {case}")
        });
    let mut finding = Diagnostic::new(
        Code::UndecidedBehavior,
        behavior.root.span,
        format!("the behavior {case}"),
    );
    for (task, _) in chances
        .iter()
        .filter(|&&(_, coin)| example.0.contains(&(coin, 0)))
        .take(8)
    {
        finding = finding.note_at(
            task.span,
            format!("that is when `{}` does not come up", *task.text),
        );
    }
    for (arm, _) in arms
        .iter()
        .filter(|(_, draw)| example.0.contains(draw))
        .take(8)
    {
        finding = finding.note_at(arm.span, "that is when `random` picks this");
    }
    checker.report(
        finding.help(
            "put the branches in a `select` whose last one is a plain `act`, with no condition",
        ),
    );
}
