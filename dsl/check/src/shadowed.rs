//! Rules that can never fire.

use super::Checker;
use super::liveness::Dead;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Expr, Machine, Rule, RuleId, Trigger};
use std::collections::{BTreeMap, BTreeSet};

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let mut live = BTreeSet::new();
    let mut dead = BTreeMap::new();
    for (id, node) in machine.nodes.iter() {
        for rule in node.rules() {
            match checker.liveness.dead(id, rule) {
                Some(cause) => drop(dead.entry(rule).or_insert(cause)),
                None => drop(live.insert(rule)),
            }
        }
    }
    // A rule that `no_way_to_idle` has pointed at needs no second mention.
    let mentioned: BTreeSet<_> = checker
        .findings
        .iter()
        .flat_map(|finding| &finding.notes)
        .filter_map(|note| note.span)
        .collect();
    let unfired = dead.into_iter().filter(|(rule, _)| {
        !live.contains(rule) && !mentioned.contains(&machine.rules[*rule].span)
    });
    let findings: Vec<_> = unfired
        .filter_map(|(rule, cause)| finding(machine, &machine.rules[rule], cause))
        .collect();
    checker.findings.extend(findings);
}

/// Whether a guard tests a `const`, and so is meant to be off under some tunings.
fn is_switched(rule: &Rule) -> bool {
    rule.guards
        .iter()
        .flat_map(|guard| guard.expr.parts())
        .any(Expr::is_switch)
}

fn finding(machine: &Machine, rule: &Rule, cause: &Dead) -> Option<Diagnostic> {
    // The rules that a sequence or a bridge is made of were not written as rules.
    if rule.targets.iter().any(|target| target.node.is_some()) || machine.ends_bridge(rule) {
        return None;
    }
    let subject = match rule.trigger {
        Trigger::Cue => format!(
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
            let guards: Vec<&str> = rule
                .guards
                .iter()
                .map(|guard| guard.text.as_str())
                .collect();
            let mut parts = rule.guards.iter().flat_map(|guard| guard.expr.parts());
            let is_late =
                rule.trigger == Trigger::End && parts.any(|part| matches!(part, Expr::Window(..)));
            shadowed(&format!(
                "`{}` cannot be true",
                guards.join("` together with `")
            ))
            .maybe_help(
                is_late
                    .then(|| "every window has closed by the end; test it with `when`".to_owned()),
            )
        }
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
            let note = |finding: Diagnostic, &rival: &RuleId| {
                finding.note_at(
                    machine.rules[rival].span,
                    format!("`{}` is tried first", *machine.rules[rival].text),
                )
            };
            rivals
                .iter()
                .take(8)
                .fold(shadowed(why), note)
                .help("put the narrower rule first, or remove it")
        }
    })
}
