//! Guards and columns that are watched between instants. Where they read a meter or `elapsed`, the
//! machine must be able to tell when they will next change.

use crate::context::Context;
use sinew_base::Span;
use sinew_model::Expr;

pub fn check(cx: &Context) {
    let machine = &cx.machine;
    if machine.meters.is_empty() && !machine.counts_elapsed {
        return;
    }
    let mut is_watched = vec![false; machine.rules.len()];
    for node in machine.nodes.values() {
        for rule in node.watched_rules() {
            is_watched[rule.index()] = true;
        }
    }
    for (id, rule) in machine.rules.iter() {
        for guard in &rule.guards {
            if is_watched[id.index()] {
                require_edges(cx, &guard.expr, guard.span);
            }
        }
    }
    for table in machine.tables.values() {
        for (place, column) in table.columns.iter().enumerate() {
            let (expr, name) = (&column.expr, &column.name);
            let (problem, help) = if expr.parts().any(|part| matches!(part, Expr::Elapsed)) {
                (
                    "reads `elapsed`, and a table belongs to no state",
                    "test it in a rule",
                )
            } else if expr.glides() && table.is_graded(place) {
                (
                    "moves with time, so rows cannot be ranked by it",
                    "match it against ranges, or play a `space`",
                )
            } else if expr.glides() && expr.as_moving().is_none() {
                (
                    "is worked out from a meter",
                    "make the meter itself the column",
                )
            } else {
                require_edges(cx, expr, name.span);
                continue;
            };
            cx.log
                .mismatch_with_help(name.span, &format!("`{name}` {problem}"), help);
        }
    }
}

fn require_edges(cx: &Context, expr: &Expr, span: Span) {
    if !expr.add_edges(&mut Vec::new()) && !cx.log.has_just_blamed(span) {
        cx.log.mismatch_with_help(
            span,
            "the instant at which this changes cannot be worked out",
            "compare one meter, or `elapsed`, with something that does not move with time, and do not round it",
        );
    }
}
