//! The `instant_cycle` that goes through a table: a new row fires an `at` that changes the row.

use super::Checker;
use super::coupling::{reads, writes};
use super::prover::{INSTANT, Symbol};
use sinew_base::{Code, Diagnostic};
use sinew_model::{Column, Cue, Effect, Length, Machine, Node, Take};
use std::collections::BTreeSet;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    // A change can also reach the column by way of a rule, or of another layer's table.
    let guards = machine
        .rules
        .values()
        .flat_map(|rule| &rule.guards)
        .map(|guard| &guard.expr);
    let columns = machine
        .tables
        .values()
        .flat_map(|table| &table.columns)
        .map(|column| &column.expr);
    let watched: BTreeSet<Symbol> = guards
        .chain(columns)
        .flat_map(|expr| reads(machine, expr))
        .collect();
    for node in machine.nodes.values() {
        let columns = Vec::from_iter(restless_columns(machine, node));
        let Some(&first) = columns.first() else {
            continue;
        };
        let written = |at: usize| Effect::flatten(&node.ats[at].effects).flat_map(writes);
        let changes = |at: usize| written(at).any(|symbol| watched.contains(&symbol));
        let early = early_cues(machine, node).find_map(|cue| match cue {
            Cue::At(at) if changes(at) => Some(at),
            _ => None,
        });
        if let Some(at) = early {
            let is_written = |read| written(at).any(|symbol| symbol == read);
            let column = columns
                .into_iter()
                .find(|column| reads(machine, &column.expr).any(is_written))
                .unwrap_or(first);
            let message = format!(
                "this can change `{}` as a clip begins, and so begin another, again and again",
                column.name
            );
            let help = "move these effects to `enter`, or to at least 1ms into the clip";
            checker.report(
                Diagnostic::new(Code::InstantCycle, node.ats[at].moment.span(), message).help(help),
            );
        }
    }
}

/// The columns that can change the node's clip, and that the machine itself can change.
fn restless_columns<'a>(machine: &'a Machine, node: &'a Node) -> impl Iterator<Item = &'a Column> {
    let asked = [
        Some(node).filter(|node| machine.can_switch(node)),
        node.detour.map(|detour| &machine.nodes[detour]),
    ];
    let tables = asked
        .into_iter()
        .flatten()
        .filter_map(|node| machine.table_of(node));
    tables
        .flat_map(|table| &table.columns)
        .filter(|column| reads(machine, &column.expr).next().is_some())
}

fn early_cues<'a>(machine: &'a Machine, node: &'a Node) -> impl Iterator<Item = Cue> {
    node.plays().flat_map(move |take| {
        let cues = machine.schedule(node, take).into_iter();
        cues.filter(move |&(offset, _)| may_be_at_once(node, take, offset))
            .map(|(_, cue)| cue)
    })
}

/// The windows that a change of row can open and close with no time passing.
pub fn restless_windows(machine: &Machine, node: &Node) -> BTreeSet<usize> {
    if node.windows.is_empty() || restless_columns(machine, node).next().is_none() {
        return BTreeSet::new();
    }
    early_cues(machine, node)
        .filter_map(|cue| {
            if let Cue::Open(window) = cue {
                Some(window)
            } else {
                None
            }
        })
        .collect()
}

fn may_be_at_once(node: &Node, take: Option<&Take>, offset: u32) -> bool {
    match (&node.length, take) {
        (Length::Measured(_), _) => true,
        (Length::Fixed(length), Some(take)) => {
            u64::from(offset) * u64::from(**length)
                < u64::from(INSTANT) * u64::from(take.length().max(1))
        }
        _ => offset < INSTANT,
    }
}
