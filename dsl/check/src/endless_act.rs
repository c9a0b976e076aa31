//! The `shadowed` that comes with time: branches that an endless `act` keeps from being tried again.

use super::Checker;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Act, Gate, Machine, Task, TaskKind};
use std::collections::BTreeSet;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let Some(behavior) = &machine.behavior else {
        return;
    };
    let mut reported = BTreeSet::new();
    // Each node, with the first branch that was passed over on the way to it.
    let mut waiting: Vec<(&Task, Option<&Task>)> = vec![(&behavior.root, None)];
    while let Some((task, mut passed)) = waiting.pop() {
        match &task.kind {
            TaskKind::Gated(Gate::While(_), _) => {}
            &TaskKind::Act(act) => {
                if let Some(passed) = passed.filter(|_| is_endless(machine, &behavior.acts[act]))
                    && reported.insert(task.span)
                {
                    checker.report(finding(task, passed));
                }
            }
            kind => {
                for child in task.children() {
                    waiting.push((child, passed));
                    let is_branch = matches!(kind, TaskKind::List { select: true, .. })
                        && matches!(child.kind, TaskKind::Gated(Gate::If(_) | Gate::While(_), _));
                    passed = passed.or(is_branch.then_some(child));
                }
            }
        }
    }
}

fn is_endless(machine: &Machine, act: &Act) -> bool {
    act.looping
        && act.until.is_none()
        && act.timeout.is_none()
        && !machine.states[act.state].terminal
}

fn finding(act: &Task, passed: &Task) -> Diagnostic {
    let message = format!(
        "`{}` never ends, so `{}` cannot take over from it",
        *act.text, *passed.text
    );
    Diagnostic::new(Code::Shadowed, act.span, message)
        .note_at(
            passed.span,
            "a branch that has become true waits until the running `act` is over",
        )
        .help("put the `act` in a `while` of its own, or give it an `until` or a `timeout`")
}
