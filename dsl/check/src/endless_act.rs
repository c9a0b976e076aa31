//! The `shadowed` that comes with time: branches that an endless `act` keeps from being tried again.

use super::Checker;
use super::ways::lives_on;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Act, Gate, Machine, Role, StateId, Task, TaskKind};
use std::collections::BTreeSet;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let Some(behavior) = &machine.behavior else {
        return;
    };
    // One that never runs has been told so.
    let mut reported = BTreeSet::new();
    for finding in &checker.findings {
        if finding.code == Code::Shadowed {
            reported.insert(finding.span);
        }
    }
    let mut waiting = vec![(&behavior.root, Approach::default())];
    while let Some((task, mut way)) = waiting.pop() {
        match &task.kind {
            // It gives way to the branches before it, but not to those inside it.
            TaskKind::Gated(Gate::While(_), child) => {
                (way.passed, way.around) = (None, Some(task));
                waiting.push((child, way));
            }
            &TaskKind::Act(act) => {
                let act = &behavior.acts[act];
                if let Some(passed) = way.passed.filter(|_| is_endless(machine, act))
                    && reported.insert(task.span)
                {
                    checker.report(finding(task, passed, way).maybe_help(why_still(machine, act)));
                }
            }
            kind => {
                let is_select = matches!(kind, TaskKind::List { select: true, .. });
                for child in task.children() {
                    waiting.push((child, way));
                    match child.kind {
                        _ if !is_select => {}
                        TaskKind::Gated(Gate::If(_) | Gate::While(_), _) => {
                            way.passed = way.passed.or(Some(child));
                        }
                        TaskKind::Gated(Gate::On(..), _) => way.abort = way.abort.or(Some(child)),
                        _ => {}
                    }
                }
            }
        }
    }
}

/// What lies on the way from the root to a node.
#[derive(Clone, Copy, Default)]
struct Approach<'a> {
    /// The first branch that was passed over.
    passed: Option<&'a Task>,
    /// The innermost `while`.
    around: Option<&'a Task>,
    /// The first `on`, which can abort what comes later.
    abort: Option<&'a Task>,
}

/// Whether an `act` can only be aborted. One on a terminal state is meant to be the last.
pub fn is_endless(machine: &Machine, act: &Act) -> bool {
    act.until.is_none()
        && act.timeout.is_none()
        && !machine.states[act.state].terminal
        && (act.looping || stands_still(machine, act.state))
}

/// Whether a state neither ends, nor wraps, nor is left by any rule but a death.
fn stands_still(machine: &Machine, state: StateId) -> bool {
    for node in machine.nodes.values() {
        if node.state != state {
            continue;
        }
        if node.role == Role::Own && machine.reaches_end(node) {
            return false;
        }
        let (anywhere, of_group) = machine.urgent_rules(node);
        if anywhere.iter().any(|&rule| lives_on(machine, rule)) {
            return false;
        }
        for &rule in of_group.iter().chain(&node.ongoing) {
            let mut targets = machine.rules[rule].targets.iter();
            if targets.any(|target| target.state.is_some_and(|to| to != state)) {
                return false;
            }
        }
    }
    // Where nothing plays at all, as in a tree imported alone, the states are only names.
    let mut nodes = machine.nodes.values();
    nodes.any(|node| !node.clip_set.takes.is_empty() || machine.reaches_end(node))
}

/// Help for an `act` that is endless though it does not say `loop`.
pub fn why_still(machine: &Machine, act: &Act) -> Option<String> {
    (!act.looping && is_endless(machine, act)).then(|| {
        format!(
            "`{}` has no end; give it a length, such as `for 200ms`, or give the `act` an `until` or a `timeout`",
            machine.states[act.state].name
        )
    })
}

fn finding(act: &Task, passed: &Task, way: Approach) -> Diagnostic {
    let lasts = match (way.around, way.abort) {
        (Some(around), None) => format!("lasts as long as `{}`", *around.text),
        (Some(around), Some(on)) => {
            format!("only ends with `{}` or by `{}`", *around.text, *on.text)
        }
        (None, Some(on)) => format!("only ends by `{}`", *on.text),
        (None, None) => "never ends".to_owned(),
    };
    let message = format!(
        "`{}` {lasts}, so `{}` cannot take over from it",
        *act.text, *passed.text
    );
    Diagnostic::new(Code::Shadowed, act.span, message)
        .note_at(
            passed.span,
            "a branch that has become true waits until the running `act` is over",
        )
        .help("put the `act` in a `while` of its own, or give it an `until` or a `timeout`")
}
