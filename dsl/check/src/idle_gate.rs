//! Ways into an activity, `draw` or `holster` that pass neither idle nor a declared exception.

use super::Checker;
use super::illegal_transition::is_into_inside;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Group, GroupKind, Machine, Rule, StateId, Target, Trigger};

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    for (rule, home) in machine.written_rules() {
        if rule.bypass.is_some()
            || home.is_some_and(|from| machine.is_idle(from) || machine.states[from].terminal)
        {
            continue;
        }
        let home_group = home.map(|from| machine.states[from].group);
        for target in &rule.targets {
            let Some(to) = target.state else { continue };
            if Some(machine.states[to].group) == home_group
                || is_into_inside(machine, target, home_group)
                || machine.layer_of(to) != machine.layer_of_rule(rule)
            {
                continue;
            }
            if matches!(
                machine.group_of(to).kind,
                GroupKind::Activity | GroupKind::Draw | GroupKind::Holster
            ) {
                checker.report(advice(machine, rule, home, target, machine.group_of(to)));
            }
        }
    }
}

fn advice(
    machine: &Machine,
    rule: &Rule,
    home: Option<StateId>,
    target: &Target,
    to: &Group,
) -> Diagnostic {
    let name = &to.name;
    let from = home.map_or("anywhere".to_owned(), |from| {
        format!("`{}`", machine.group_of(from).name)
    });
    let starts = |other: &&Rule| {
        other.trigger == Trigger::Activity && other.targets[0].state == Some(to.first())
    };
    let when = machine.rules.values().find(starts);
    let regardless = if when.is_some() {
        ", which tests its `if` but not its `when`"
    } else {
        ""
    };
    let from_idle = match when {
        Some(when) => format!("`{name}` then starts as soon as `{}` holds", *when.caption),
        None if to.kind == GroupKind::Activity => {
            format!("give `{name}` a `when`, so that it starts from there")
        }
        None => format!("an idle state can then lead to `{name}`"),
    };
    let (word, effect) = match rule.trigger {
        Trigger::End => ("chain", "follow on directly"),
        _ => ("interrupt", "cut in"),
    };
    let place = if rule.targets.len() > 1 {
        "random […]"
    } else {
        &name.text
    };
    let why = match to.kind {
        GroupKind::Activity => {
            "an activity starts only from idle, so that nothing begins while something else is half done"
                .to_owned()
        }
        _ => format!(
            "like an activity, `{name}` starts only from idle, so that it never cuts something off unasked"
        ),
    };
    Diagnostic::new(
        Code::IdleGate,
        target.span,
        format!("`{name}` cannot start from {from}: the weapon is not idle there"),
    )
    .note(why)
    .help(format!("go by way of idle with `-> idle`; {from_idle}"))
    .help(format!(
        "or, if `{name}` is meant to {effect}, say so with `-> {word} {place}`{regardless}"
    ))
}
