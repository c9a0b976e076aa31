//! Join steps that earlier ones always beat.

use super::Checker;
use super::prover::Scene;
use crate::solver::Term;
use sinew_base::{Code, Diagnostic};
use sinew_model::{JoinKind, JoinStep};

pub fn check(checker: &mut Checker) {
    let Some(roster) = &checker.machine.roster else {
        return;
    };
    let prover = &mut checker.prover;
    let scene = Scene::nowhere();
    let holds = |step: &JoinStep| {
        step.stock
            .guard
            .as_ref()
            .map_or(Term::TRUE, |guard| prover.term(&guard.expr, &scene))
    };
    let guards: Vec<Term> = roster.steps.iter().map(holds).collect();
    for (place, step) in roster.steps.iter().enumerate() {
        // A `take` needs a seat that suits it and a `create` needs a free one, so neither beats the other.
        let beats = |&earlier: &usize| {
            [JoinKind::Spectate, step.kind].contains(&roster.steps[earlier].kind)
        };
        let solver = &mut checker.prover.solver;
        let unbeaten = solver.none((0..place).filter(beats).map(|earlier| guards[earlier]));
        let wins = solver.all([guards[place], unbeaten]);
        if solver.may_hold(wins) {
            continue;
        }
        let mut meets = |earlier: &usize| {
            let both = solver.all([guards[place], guards[*earlier]]);
            solver.may_hold(both)
        };
        let rivals: Vec<&JoinStep> = (0..place)
            .filter(beats)
            .filter(|earlier| meets(earlier))
            .take(8)
            .map(|earlier| &roster.steps[earlier])
            .collect();
        let why = if rivals.is_empty() {
            "its guard cannot be true"
        } else {
            "whenever it could, an earlier step has ended the join"
        };
        let finding = Diagnostic::new(
            Code::Shadowed,
            step.name.span,
            format!("the step `{}` never succeeds: {why}", step.name),
        );
        let note = |finding: Diagnostic, rival: &&JoinStep| {
            finding.note_at(rival.name.span, format!("`{}` is tried first", rival.name))
        };
        checker.report(
            rivals
                .iter()
                .fold(finding, note)
                .help("put the narrower step first, or remove it"),
        );
    }
}
