//! Branches of a behavior that can never run.

use super::Checker;
use super::tree::{Afterward, Walker};
use crate::solver::Term;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Expr, Task, TaskKind};
use std::collections::{BTreeMap, BTreeSet};

pub fn check(checker: &mut Checker) {
    let Some(behavior) = &checker.machine.behavior else {
        return;
    };
    let mut walker = Walker::new(&mut checker.prover, behavior, Afterward::Anything);
    walker.walk(&behavior.root, Term::TRUE);
    let runs = walker.runs;

    // A subtree may be written out several times, and is dead only if it is dead each time.
    let mut dead = BTreeMap::new();
    let mut live = BTreeSet::new();
    let mut next = 0;
    while let Some(&(task, condition)) = runs.get(next) {
        // A first child runs whenever its parent does, so the parent has just been asked about.
        let is_known =
            next > 0 && runs[next - 1].1 == condition && live.contains(&runs[next - 1].0.span);
        if is_known || checker.prover.solver.may_hold(condition) {
            live.insert(task.span);
            next += 1;
        } else {
            dead.insert(task.span, task);
            next += task.nodes().count();
        }
    }
    if !behavior.root.nodes().any(tests_a_const) {
        checker.findings.extend(
            dead.into_values()
                .filter(|task| !live.contains(&task.span))
                .map(|task| finding(&behavior.root, task)),
        );
    }
}

/// Such a tree is meant to have branches that are off under some tunings.
fn tests_a_const(task: &Task) -> bool {
    matches!(&task.kind, TaskKind::Gated(gate, _) if gate.test().is_some_and(|test| test.guard.expr.parts().any(Expr::is_switch)))
}

fn finding(root: &Task, task: &Task) -> Diagnostic {
    let finding = Diagnostic::new(
        Code::Shadowed,
        task.span,
        format!("`{}` never runs", *task.text),
    );
    let parent = root.nodes().find(|parent| {
        parent
            .children()
            .iter()
            .any(|child| child.span == task.span)
    });
    let earlier: Vec<&Task> = parent
        .into_iter()
        .flat_map(Task::children)
        .take_while(|child| child.span != task.span)
        .collect();
    match (
        parent.map(|parent| &parent.kind),
        earlier.last(),
        &task.kind,
    ) {
        (Some(TaskKind::List { select: true, .. }), Some(_), _) => {
            let note = |finding: Diagnostic, rival: &&Task| {
                finding.note_at(rival.span, format!("`{}` is tried first", *rival.text))
            };
            earlier.iter().rev().take(4).rev().fold(finding, note).help("the branches before it, or the guards around it, leave it no case; put the narrower branch first")
        }
        (_, _, TaskKind::Gated(..)) | (_, None, _) => {
            finding.note("its guard cannot hold, given what has been tested on the way here")
        }
        (_, Some(before), _) => finding.note_at(
            before.span,
            format!("it waits for `{}`, which never succeeds", *before.text),
        ),
    }
}
