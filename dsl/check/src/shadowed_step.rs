//! Join steps that earlier ones always beat.

use super::Checker;
use super::encoder::Scene;
use crate::solver::Term;
use sinew_base::{Code, Diagnostic};
use sinew_model::JoinKind;

pub fn check(checker: &mut Checker) {
    let Some(roster) = &checker.machine.roster else {
        return;
    };
    let encoder = &mut checker.encoder;
    let scene = Scene::nowhere();
    let mut guards = Vec::new();
    for step in &roster.steps {
        guards.push(match &step.stock.guard {
            Some(guard) => encoder.term(&guard.expr, &scene),
            None => Term::TRUE,
        });
    }
    for (place, step) in roster.steps.iter().enumerate() {
        // A `take` needs a seat that suits it and a `create` needs a free one, so neither beats the other.
        let mut earlier = Vec::new();
        let mut their_guards = Vec::new();
        for (other, rival) in roster.steps[..place].iter().enumerate() {
            if rival.kind == JoinKind::Spectate || rival.kind == step.kind {
                earlier.push(other);
                their_guards.push(guards[other]);
            }
        }
        let solver = &mut checker.encoder.solver;
        let unbeaten = solver.none(&their_guards);
        let wins = solver.all(&[guards[place], unbeaten]);
        if solver.may_hold(wins) {
            continue;
        }
        let mut rivals = Vec::new();
        for &other in &earlier {
            let both = solver.all(&[guards[place], guards[other]]);
            if solver.may_hold(both) {
                rivals.push(other);
            }
            if rivals.len() == 8 {
                break;
            }
        }
        let why = if rivals.is_empty() {
            "its guard cannot be true"
        } else {
            "whenever it could, an earlier step has ended the join"
        };
        let mut finding = Diagnostic::new(
            Code::Shadowed,
            step.name.span,
            format!("the step `{}` never succeeds: {why}", step.name),
        );
        for &rival in &rivals {
            let name = &roster.steps[rival].name;
            finding = finding.note_at(name.span, format!("`{name}` is tried first"));
        }
        checker.report(finding.help("put the narrower step first, or remove it"));
    }
}
