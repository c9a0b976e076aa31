//! The `instant_cycle` that needs no rule: a looping clip that wraps in under a millisecond.

use super::Checker;
use super::prover::{INSTANT, Scene, too_hard};
use crate::solver::{Answer, Interval};
use sinew_base::{Code, Diagnostic};
use sinew_model::Length;
use sinew_runtime::Ending;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let short = Interval::between((1, i64::from(INSTANT) - 1));
    for (id, node) in machine.nodes.iter() {
        let state = &machine.states[node.state];
        let mut loops = node
            .plays()
            .filter(|&take| machine.ending(node, take) == Ending::Loop)
            .peekable();
        let case = match &node.length {
            Length::Measured(length) if loops.peek().is_some() => {
                let length = checker.prover.term(length, &Scene::new(id));
                let is_short = checker.prover.solver.within(length, short);
                match checker.prover.solver.solve(is_short) {
                    Answer::Impossible => continue,
                    Answer::Possible(example) => checker.prover.describe(&example),
                    Answer::GaveUp => {
                        checker.report(too_hard(state.name.span, "how short this loop can be"));
                        continue;
                    }
                }
            }
            _ if loops
                .filter_map(|take| node.fixed_length(take))
                .any(|length| (1..INSTANT).contains(&length)) =>
            {
                None
            }
            _ => continue,
        };
        let case = case.map(|case| format!(" when {case}")).unwrap_or_default();
        let message = format!("the loop of `{}` goes round in under 1ms{case}", state.path);
        let help = "make it last at least 1ms, or exactly 0ms for a still pose";
        checker.report(Diagnostic::new(Code::InstantCycle, state.name.span, message).help(help));
    }
}
