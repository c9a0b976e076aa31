//! Rules that can never fire.

use super::Checker;
use super::liveness::Dead;
use super::solver::Interval;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Expr, Machine, Rule, Trigger, Type};
use std::collections::BTreeSet;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    // A rule may apply in many nodes, and is only at fault if it is dead in all of them.
    let mut is_live = vec![false; machine.rules.len()];
    let mut first_cause = vec![None; machine.rules.len()];
    for node in machine.nodes.ids() {
        for rule in checker.liveness.live_rules(node) {
            is_live[rule.index()] = true;
        }
        for (rule, cause) in checker.liveness.dead_rules(node) {
            first_cause[rule.index()].get_or_insert(cause);
        }
    }
    // A rule that `no_way_to_idle` has pointed at needs no second mention.
    let mut mentioned = BTreeSet::new();
    for finding in &checker.findings {
        for note in &finding.notes {
            if let Some(span) = note.span {
                mentioned.insert(span);
            }
        }
    }
    for (id, rule) in machine.rules.iter() {
        if let Some(cause) = first_cause[id.index()]
            && !is_live[id.index()]
            && !mentioned.contains(&rule.span)
            && let Some(finding) = finding(machine, rule, cause)
        {
            checker.findings.push(finding);
        }
    }
}

/// Whether a guard tests a `const`, and so is meant to be off under some tunings.
fn is_switched(rule: &Rule) -> bool {
    has_part(rule, Expr::is_switch)
}

fn has_part(rule: &Rule, wanted: fn(&Expr) -> bool) -> bool {
    rule.guards
        .iter()
        .any(|guard| guard.expr.parts().any(wanted))
}

fn finding(machine: &Machine, rule: &Rule, cause: &Dead) -> Option<Diagnostic> {
    // The rules that a sequence or a bridge is made of were not written as rules.
    if rule.targets.iter().any(|target| target.node.is_some()) || machine.ends_bridge(rule) {
        return None;
    }
    let subject = match rule.trigger {
        Trigger::Activity => format!(
            "`{}` never starts by itself",
            machine.group_of(rule.targets[0].state?).name
        ),
        _ => "this rule never fires".to_owned(),
    };
    let shadowed =
        |why: &str| Diagnostic::new(Code::Shadowed, rule.span, format!("{subject}: {why}"));
    Some(match cause {
        Dead::NoEnd => {
            shadowed("the state has no end").help("give the state a length, such as `for 200ms`")
        }
        Dead::NeverHolds if is_switched(rule) => return None,
        Dead::NeverHolds => {
            let mut guards: Vec<&str> = Vec::new();
            for guard in &rule.guards {
                guards.push(&guard.text);
            }
            let is_late = rule.trigger == Trigger::End
                && has_part(rule, |part| matches!(part, Expr::Window(..)));
            shadowed(&format!(
                "`{}` cannot be true",
                guards.join("` together with `")
            ))
            .maybe_help(
                is_late
                    .then(|| "every window has closed by the end; test it with `when`".to_owned()),
            )
        }
        Dead::Untimely(_) if is_switched(rule) => return None,
        &Dead::Untimely(times) => shadowed(&when_tried(rule, times)).help(
            "`elapsed` starts again whenever the state is entered; a `timer` runs across states",
        ),
        Dead::Beaten(rivals)
            if rivals
                .iter()
                .any(|&rival| is_switched(&machine.rules[rival])) =>
        {
            return None;
        }
        Dead::Beaten(rivals) => {
            let why = if rivals.len() == 1 {
                "an earlier rule always wins"
            } else {
                "earlier rules together always win"
            };
            let mut finding = shadowed(why);
            for &rival in rivals.iter().take(8) {
                let rival = &machine.rules[rival];
                finding = finding.note_at(rival.span, format!("`{}` is tried first", *rival.text));
            }
            finding.help("put the narrower rule first, or remove it")
        }
    })
}

/// Says what `elapsed` can be when a rule is tried.
pub fn when_tried(rule: &Rule, times: Interval) -> String {
    let show = |time: i128| Type::Time.show(time as i64);
    match rule.trigger {
        Trigger::End if times.is_point() => format!("the state ends after {}", show(times.low)),
        Trigger::End if times.high == u32::MAX.into() => {
            format!("the state does not end before {}", show(times.low))
        }
        Trigger::End => format!(
            "the state ends after {} to {}",
            show(times.low),
            show(times.high)
        ),
        _ if rule.trigger == Trigger::Anywhere || *rule.is_of_group => {
            format!("the state is left after {}", show(times.high))
        }
        _ => format!("the state is left after {}", show(times.high + 1)),
    }
}
