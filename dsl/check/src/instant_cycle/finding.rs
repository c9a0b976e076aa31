//! What to say about a cycle.

use super::Edge;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Expr, Machine, MeterId, Name};

pub(super) fn finding(machine: &Machine, cycle: &[Edge], case: Option<String>) -> Diagnostic {
    let mut finding = headline(machine, cycle);
    if let Some(case) = case {
        finding = finding.note(format!("it does so when {case}"));
    }
    for edge in cycle {
        if let Some(table) = machine.table_of(&machine.nodes[edge.from])
            && table.can_miss()
        {
            return finding.note(format!(
                "`{}` is optional, and takes no time when it has no row",
                table.name
            ));
        }
    }
    finding
}

/// The first of `meters` that a rule of the cycle tests.
pub(super) fn turning_meter(
    machine: &Machine,
    cycle: &[Edge],
    meters: &[MeterId],
) -> Option<MeterId> {
    for edge in cycle {
        for guard in &machine.rules[edge.rule].guards {
            for part in guard.expr.parts() {
                if let Expr::Meter(meter) = *part
                    && meters.contains(&meter)
                {
                    return Some(meter);
                }
            }
        }
    }
    None
}

/// For a cycle that only goes round because a meter moves.
pub(super) fn chatter(mut cycle: Diagnostic, meter: &Name) -> Diagnostic {
    cycle.help.clear();
    cycle
        .note(format!("`{meter}` moves far enough in that time to turn a guard again"))
        .help(format!(
            "leave a gap between the values of `{meter}` at which the rules fire; if an input sets its speed, cap that with `min`"
        ))
}

fn headline(machine: &Machine, cycle: &[Edge]) -> Diagnostic {
    if cycle.iter().all(|edge| edge.target.node.is_some()) {
        let mut earliest = cycle[0].target.span;
        for edge in cycle {
            earliest = earliest.min(edge.target.span);
        }
        let message = "this loop can go round and start again in under 1ms";
        return Diagnostic::new(Code::InstantCycle, earliest, message).help(
            "make every way through its body play something that takes time, or leave the loop",
        );
    }
    if let [only] = cycle
        && only.target.is_stay()
    {
        let message = "this rule leaves its own guard true, so it fires again at once";
        return Diagnostic::new(Code::InstantCycle, only.target.span, message)
            .help("make its effects turn the guard false, for example by starting a timer that the guard tests")
            .help("or test a `request`, which a rule uses up, in place of an input that stays true");
    }
    let mut last = cycle[0].target.span;
    let mut stops: Vec<&str> = Vec::new();
    for edge in cycle {
        // Bridges, and the steps within a sequence, are no stops.
        if edge.target.node.is_none() && !machine.ends_bridge(&machine.rules[edge.rule]) {
            stops.push(&machine.states[machine.nodes[edge.from].state].path);
            last = edge.target.span;
        }
    }
    if let Some(&first) = stops.first() {
        stops.push(first);
    }
    let route = if stops.len() > 10 {
        let start = stops[..6].join(" -> ");
        let end = stops[stops.len() - 3..].join(" -> ");
        format!("{start} -> … -> {end}")
    } else {
        stops.join(" -> ")
    };
    let message = format!("{route} can go round and start again in under 1ms");
    Diagnostic::new(Code::InstantCycle, last, message)
        .help("make one of these states take time and leave it with `end`, or make the guards exclude one another")
}
