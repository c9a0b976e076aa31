//! Rules into the inside of another group, or out of a terminal state.

use super::Checker;
use sinew_base::Span;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Bridge, Place};
use sinew_model::{GroupId, Machine, Rule, StateId, Target, Trigger};

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    for (rule, home) in machine.written_rules() {
        if machine.ends_bridge(rule) {
            continue;
        }
        for target in &rule.targets {
            let Some(to) = target.state else { continue };
            let finding = match home {
                Some(from) if machine.states[from].terminal => {
                    let message = format!(
                        "`{}` is terminal, so no rule can leave it",
                        machine.states[from].path
                    );
                    Diagnostic::new(Code::IllegalTransition, target.span, message)
                        .help("remove this rule, or write `hold;` in place of `terminal;`")
                }
                _ if machine.layer_of(to) != machine.layer_of_rule(rule) => {
                    across_layers(machine, to, target.span)
                }
                _ if is_into_inside(
                    machine,
                    target,
                    home.map(|from| machine.states[from].group),
                ) =>
                {
                    inside(machine, rule, target, to)
                }
                _ => continue,
            };
            checker.report(finding);
        }
    }
    for bridge in &machine.bridges {
        if let Some(finding) = bad_bridge(machine, bridge) {
            checker.report(finding);
        }
    }
}

fn across_layers(machine: &Machine, to: StateId, span: Span) -> Diagnostic {
    let name = &machine.group_of(to).name;
    if machine.is_gated(machine.layer_of(to)) {
        let message = format!("a layer cannot lead to `{name}`, which is the weapon's own");
        return Diagnostic::new(Code::IllegalTransition, span, message)
            .note("a layer neither starts an activity nor leaves one, so that the idle gate holds")
            .help("let the weapon's own rules watch the layer with `in(…)`");
    }
    let message = format!("`{name}` is in another layer");
    Diagnostic::new(Code::IllegalTransition, span, message)
        .help("each layer moves by its own rules; one can watch another with `in(…)`")
}

fn bad_bridge(machine: &Machine, bridge: &Bridge) -> Option<Diagnostic> {
    let from = machine.group_at(bridge.from);
    let to = machine.group_at(bridge.to);
    let illegal = |span, message: String| Diagnostic::new(Code::IllegalTransition, span, message);
    Some(match (bridge.from, bridge.to) {
        _ if machine.groups[from].layer != machine.groups[to].layer
            || machine.is_gated(machine.groups[to].layer) =>
        {
            across_layers(machine, bridge.state, bridge.to_span)
        }
        (Place::State(state), _) if machine.states[state].terminal => illegal(
            bridge.from_span,
            format!(
                "`{}` is terminal, so no bridge can leave it",
                machine.states[state].path
            ),
        ),
        _ if machine
            .states_at(bridge.from)
            .all(|state| machine.states[state].terminal) =>
        {
            illegal(
                bridge.from_span,
                format!(
                    "every state of `{}` is terminal, so no bridge can leave it",
                    machine.groups[from].name
                ),
            )
        }
        _ if machine
            .states_at(bridge.from)
            .all(|start| machine.states_at(bridge.to).all(|goal| goal == start)) =>
        {
            illegal(bridge.to_span, "a bridge leads to another state".to_owned())
                .help("for a one-off clip within a state, use `detour`")
        }
        (_, Place::State(state)) if from != to => illegal(
            bridge.to_span,
            format!("`{}` is inside another group", machine.states[state].path),
        )
        .note("a bridge leads to a state of its own group, or to another group as a whole")
        .help(format!(
            "write `> {}`; it then serves whichever state of that group is asked for",
            machine.groups[to].name
        )),
        _ => return None,
    })
}

pub fn is_into_inside(machine: &Machine, target: &Target, home: Option<GroupId>) -> bool {
    target.state.is_some_and(|to| {
        target.by_state && Some(machine.states[to].group) != home && !machine.is_idle(to)
    })
}

fn inside(machine: &Machine, rule: &Rule, target: &Target, to: StateId) -> Diagnostic {
    let state = &machine.states[to];
    let group = machine.group_of(to);
    // Following the advice must not run into `idle_gate`.
    let word = match rule.trigger {
        _ if !machine.is_gated(machine.layer_of(to))
            || rule.home.is_some_and(|home| machine.is_idle(home)) =>
        {
            ""
        }
        Trigger::End => "chain ",
        _ => "interrupt ",
    };
    Diagnostic::new(
        Code::IllegalTransition,
        target.span,
        format!("`{}` is inside another group", state.path),
    )
    .note("a rule leads to a state of its own group, or to another group as a whole")
    .help(format!(
        "write `-> {word}{}`, which starts at `{}`",
        group.name,
        machine.states[group.first()].name
    ))
}
