//! States that play once and can reach their end with no rule to take.

use super::Checker;
use super::prover::{Scene, too_hard};
use crate::solver::Answer;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Node, Role};
use sinew_runtime::Ending;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    // A table with no row holds by itself.
    let plays_once = |node: &Node| {
        node.plays()
            .any(|take| !node.is_miss(take) && machine.ending(node, take) == Ending::Once)
    };
    let next = if machine.is_character() {
        "…"
    } else {
        "idle"
    };
    for (id, node) in machine
        .nodes
        .iter()
        .filter(|(_, node)| node.role == Role::Own && !node.holds && plays_once(node))
    {
        let state = &machine.states[node.state];
        let open = checker
            .prover
            .none_holds(node.at_end.iter().copied(), &Scene::at_end(machine, id));
        let finding = match checker.prover.solver.solve(open) {
            Answer::Impossible => continue,
            Answer::GaveUp => too_hard(
                state.name.span,
                "whether this state's `end` rules cover every case",
            ),
            Answer::Possible(example) => {
                let message = match checker.prover.describe(&example) {
                    Some(case) => format!("no `end` rule of `{}` holds when {case}", state.path),
                    None => format!("`{}` ends, and nothing says what comes next", state.path),
                };
                let last = if node.at_end.is_empty() {
                    ""
                } else {
                    "a last "
                };
                let mut finding = Diagnostic::new(Code::UnhandledEnd, state.name.span, message)
                    .help(format!(
                        "add {last}`end -> {next};`, or `hold;` to rest on the last frame"
                    ));
                for rule in node.at_end.iter().map(|&rule| &machine.rules[rule]) {
                    let entered = rule
                        .targets
                        .iter()
                        .filter(|target| !target.by_state)
                        .filter_map(|target| target.state);
                    for group in entered.map(|state| machine.group_of(state)) {
                        let Some(guard) = &group.precondition else {
                            continue;
                        };
                        finding = finding.note_at(
                            guard.span,
                            format!(
                                "a rule into `{}` only holds if `{}`",
                                group.name, *guard.text
                            ),
                        );
                    }
                }
                finding
            }
        };
        checker.report(finding);
        checker.faulted.insert(node.state);
    }
}
