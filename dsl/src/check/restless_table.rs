//! The `instant_cycle` that goes through a table: a new row fires an `at` that changes the row.

use super::Checker;
use super::prover::{INSTANT, Symbol};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{Cue, Effect, Expr, Length, Node, Take};
use std::collections::BTreeSet;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    // A change can also reach the column by way of a rule, or of another layer's table.
    let guards = machine.rules.values().flat_map(|rule| &rule.guards).map(|guard| &guard.expr);
    let columns = machine.tables.values().flat_map(|table| &table.columns).map(|column| &column.expr);
    let watched: BTreeSet<Symbol> = guards.chain(columns).flat_map(reads).collect();
    for node in machine.nodes.values() {
        let asked = [
            Some(node).filter(|node| machine.can_switch(node)),
            node.detour.map(|detour| &machine.nodes[detour]),
        ];
        let tables = asked.into_iter().flatten().filter_map(|node| machine.table_of(node));
        let columns: Vec<_> = tables
            .flat_map(|table| &table.columns)
            .filter(|column| reads(&column.expr).next().is_some())
            .collect();
        let Some(&first) = columns.first() else { continue };
        let written = |at: usize| Effect::flatten(&node.ats[at].effects).flat_map(writes);
        let changes = |at: usize| written(at).any(|symbol| watched.contains(&symbol));
        let mut cues = node
            .plays()
            .flat_map(|take| machine.schedule(node, take).into_iter().map(move |cue| (take, cue)));
        let early = cues.find_map(|(take, (offset, cue))| match cue {
            Cue::At(at) if may_be_at_once(node, take, offset) && changes(at) => Some(at),
            _ => None,
        });
        if let Some(at) = early {
            let is_written = |read| written(at).any(|symbol| symbol == read);
            let column =
                columns.into_iter().find(|column| reads(&column.expr).any(is_written)).unwrap_or(first);
            let message = format!(
                "this can change `{}` as a clip begins, and so begin another, again and again",
                column.name
            );
            let help = "move these effects to `enter`, or to at least 1ms into the clip";
            checker
                .report(Diagnostic::new(Code::InstantCycle, node.ats[at].moment.span(), message).help(help));
        }
    }
}

fn reads(expr: &Expr) -> impl Iterator<Item = Symbol> {
    expr.parts().filter_map(|part| match *part {
        Expr::Var(var) => Some(Symbol::Var(var)),
        Expr::Timer(timer) => Some(Symbol::Timer(timer)),
        _ => None,
    })
}

fn writes(effect: &Effect) -> Vec<Symbol> {
    match *effect {
        Effect::Assign { var, .. } => vec![Symbol::Var(var)],
        Effect::Move { from, to, .. } => vec![Symbol::Var(from), Symbol::Var(to)],
        Effect::StartTimer(timer, _) => vec![Symbol::Timer(timer)],
        _ => Vec::new(),
    }
}

fn may_be_at_once(node: &Node, take: Option<&Take>, offset: u32) -> bool {
    match (&node.length, take) {
        (Length::Measured(_), _) => true,
        (Length::Fixed(length), Some(take)) => {
            u64::from(offset) * u64::from(**length) < u64::from(INSTANT) * u64::from(take.length().max(1))
        }
        _ => offset < INSTANT,
    }
}
