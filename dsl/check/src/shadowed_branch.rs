//! Branches of a behavior that can never run.

use super::endless_act::why_still;
use super::tree::{Afterward, Walker};
use super::{Checker, open_branches};
use crate::solver::Term;
use sinew_base::{Code, Diagnostic, Span, order};
use sinew_model::{Behavior, Expr, Machine, Task, TaskKind};
use std::collections::{BTreeMap, BTreeSet};

pub fn check(checker: &mut Checker) {
    let Some(behavior) = &checker.machine.behavior else {
        return;
    };
    let mut walker = Walker::new(&mut checker.encoder, behavior, Afterward::Anything);
    walker.walk(&behavior.root, Term::TRUE);
    let Walker { runs, gates, .. } = walker;
    let is_open = open_branches::find(&mut checker.encoder.solver, &runs, &gates);

    // A subtree may be written out several times, and is dead only if it is dead each time.
    let mut dead = Vec::new();
    let mut live = BTreeSet::new();
    let mut next = 0;
    while let Some(&(task, condition)) = runs.get(next) {
        // A first child runs whenever its parent does, so the parent has just been asked about.
        let is_known =
            next > 0 && runs[next - 1].1 == condition && live.contains(&runs[next - 1].0.span);
        if is_known || is_open[next] || checker.encoder.solver.may_hold(condition) {
            live.insert(task.span);
            next += 1;
        } else {
            dead.push(task);
            next += task.nodes().count();
        }
    }
    if dead.is_empty() || behavior.root.nodes().any(tests_a_const) {
        return;
    }
    order::sort_by(&mut dead, &|a, b| a.span.cmp(&b.span));
    let surroundings = surroundings(&behavior.root);
    for (place, task) in dead.iter().enumerate() {
        let is_repeated = dead
            .get(place + 1)
            .is_some_and(|next| next.span == task.span);
        if !is_repeated && !live.contains(&task.span) {
            let around = surroundings.get(&task.span).unwrap_or(&(false, &[]));
            checker.report(finding(checker.machine, behavior, task, *around));
        }
    }
}

/// Such a tree is meant to have branches that are off under some tunings.
fn tests_a_const(task: &Task) -> bool {
    matches!(&task.kind, TaskKind::Gated(gate, _) if gate.test().is_some_and(|test| test.guard.expr.parts().any(Expr::is_switch)))
}

fn finding(
    machine: &Machine,
    behavior: &Behavior,
    task: &Task,
    (is_branch, earlier): (bool, &[Task]),
) -> Diagnostic {
    let mut finding = Diagnostic::new(
        Code::Shadowed,
        task.span,
        format!("`{}` never runs", *task.text),
    );
    match earlier.last() {
        Some(_) if is_branch => {
            for rival in &earlier[earlier.len().saturating_sub(4)..] {
                finding = finding.note_at(rival.span, format!("`{}` is tried first", *rival.text));
            }
            finding.help("the branches before it, or the guards around it, leave it no case; put the narrower branch first")
        }
        Some(before) if !matches!(task.kind, TaskKind::Gated(..)) => {
            let note = format!("it waits for `{}`, which never succeeds", *before.text);
            let help = match before.kind {
                TaskKind::Act(act) => why_still(machine, &behavior.acts[act]),
                _ => None,
            };
            finding.note_at(before.span, note).maybe_help(help)
        }
        _ => finding.note("its guard cannot hold, given what has been tested on the way here"),
    }
}

/// For each task, whether it is a branch of a `select`, and those that come before it in its parent.
fn surroundings(root: &Task) -> BTreeMap<Span, (bool, &[Task])> {
    let mut all = BTreeMap::new();
    for parent in root.nodes() {
        let is_select = matches!(parent.kind, TaskKind::List { select: true, .. });
        let children = parent.children();
        for (place, child) in children.iter().enumerate() {
            all.entry(child.span)
                .or_insert((is_select, &children[..place]));
        }
    }
    all
}
