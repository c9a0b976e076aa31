//! States that play once and can reach their end with no rule to take.

use super::encoder::Scene;
use super::{Checker, duration, too_hard};
use crate::solver::Answer;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Machine, Node, Role};
use sinew_runtime::Ending;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    // A table with no row holds by itself.
    let plays_once = |node: &Node| {
        node.plays()
            .any(|take| !node.is_miss(take) && machine.ending(node, take) == Ending::Once)
    };
    for (id, node) in machine.nodes.iter() {
        if node.role != Role::Own || node.holds || !plays_once(node) {
            continue;
        }
        let state = &machine.states[node.state];
        let scene = Scene::at_end(machine, id);
        let mut open = checker.encoder.none_holds(&node.at_end, &scene);
        if let Some(times) = duration::elapsed(machine, id, &node.at_end) {
            open = checker.encoder.in_time(open, times, &scene);
        }
        let finding = match checker.encoder.solver.solve(open) {
            Answer::Impossible => continue,
            Answer::GaveUp => too_hard(
                state.name.span,
                "whether this state's `end` rules cover every case",
            ),
            Answer::Possible(example) => {
                let message = match checker.encoder.describe(&example) {
                    Some(case) => format!("no `end` rule of `{}` holds when {case}", state.path),
                    None => format!("`{}` ends, and nothing says what comes next", state.path),
                };
                let is_gated = machine.is_gated(machine.layer_of(node.state));
                let next = if is_gated { "idle" } else { "…" };
                let last = if node.at_end.is_empty() {
                    ""
                } else {
                    "a last "
                };
                let finding = Diagnostic::new(Code::UnhandledEnd, state.name.span, message).help(
                    format!("add {last}`end -> {next};`, or `hold;` to rest on the last frame"),
                );
                note_preconditions(machine, node, finding)
            }
        };
        checker.report(finding);
        checker.faulted[node.state.index()] = true;
    }
}

/// An activity's `if` is part of each rule into it, though it is not written there.
fn note_preconditions(machine: &Machine, node: &Node, mut finding: Diagnostic) -> Diagnostic {
    for &rule in &node.at_end {
        for target in &machine.rules[rule].targets {
            let Some(state) = target.state else { continue };
            let group = machine.group_of(state);
            if let Some(guard) = &group.precondition
                && !target.by_state
            {
                let note = format!(
                    "a rule into `{}` only holds if `{}`",
                    group.name, *guard.text
                );
                finding = finding.note_at(guard.span, note);
            }
        }
    }
    finding
}
