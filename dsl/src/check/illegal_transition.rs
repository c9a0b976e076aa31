//! Rules into the inside of another group, or out of a terminal state.

use super::Checker;
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{GroupId, Machine, Rule, StateId, Target, Trigger};

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    for (rule, home) in machine.written_rules() {
        for target in &rule.targets {
            let Some(to) = target.state else { continue };
            let finding = match home {
                Some(from) if machine.states[from].terminal => {
                    let message =
                        format!("`{}` is terminal, so no rule can leave it", machine.states[from].path);
                    Diagnostic::new(Code::IllegalTransition, target.span, message)
                        .help("remove this rule, or write `hold;` in place of `terminal;`")
                }
                _ if is_into_inside(machine, target, home.map(|from| machine.states[from].group)) => {
                    inside(machine, rule, target, to)
                }
                _ => continue,
            };
            checker.report(finding);
        }
    }
}

pub fn is_into_inside(machine: &Machine, target: &Target, home: Option<GroupId>) -> bool {
    target
        .state
        .is_some_and(|to| target.by_state && Some(machine.states[to].group) != home && !machine.is_idle(to))
}

fn inside(machine: &Machine, rule: &Rule, target: &Target, to: StateId) -> Diagnostic {
    let (state, group) = (&machine.states[to], machine.group_of(to));
    // Following the advice must not run into `idle_gate`.
    let word = match rule.trigger {
        _ if rule.home.is_some_and(|home| machine.is_idle(home)) => "",
        Trigger::End => "chain ",
        _ => "interrupt ",
    };
    Diagnostic::new(Code::IllegalTransition, target.span, format!("`{}` is inside another group", state.path))
        .note("a rule leads to a state of its own group, or to another group as a whole")
        .help(format!(
            "write `-> {word}{}`, which starts at `{}`",
            group.name,
            machine.states[group.first()].name
        ))
}
