//! The `instant_cycle` that needs no rule: a looping clip that wraps in under a millisecond.

use super::encoder::Scene;
use super::onset::INSTANT;
use super::{Checker, duration, too_hard};
use crate::solver::{Answer, Interval};
use sinew_base::{Code, Diagnostic};
use sinew_model::Length;
use sinew_runtime::Ending;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    for (id, node) in machine.nodes.iter() {
        let least = INSTANT * duration::speedup(&mut checker.encoder, id);
        let short = Interval::between((1, i64::from(least) - 1));
        let state = &machine.states[node.state];
        let is_short_loop = |take| {
            machine.ending(node, take) == Ending::Loop
                && duration::shortest(machine, node, take)
                    .is_some_and(|length| (1..least).contains(&length))
        };
        let case = match &node.length {
            Length::Measured(length) if machine.can_end(node, Ending::Loop) => {
                let length = checker.encoder.term(length, &Scene::new(id));
                let is_short = checker.encoder.solver.within(length, short);
                match checker.encoder.solver.solve(is_short) {
                    Answer::Impossible => continue,
                    Answer::Possible(example) => checker.encoder.describe(&example),
                    Answer::GaveUp => {
                        checker.report(too_hard(state.name.span, "how short this loop can be"));
                        continue;
                    }
                }
            }
            _ if node.plays().any(is_short_loop) => None,
            _ => continue,
        };
        let case = match case {
            Some(case) => format!(" when {case}"),
            None if least > INSTANT => " at its highest `rate`".to_owned(),
            None => String::new(),
        };
        let message = format!("the loop of `{}` goes round in under 1ms{case}", state.path);
        let help = "make it last at least 1ms, or exactly 0ms for a still pose";
        checker.report(Diagnostic::new(Code::InstantCycle, state.name.span, message).help(help));
    }
}
