//! Tables, and the links to them from the states that play them.

use super::Builder;
use crate::graph::diagram::{EdgeKind, Node, NodeId, Role, Shape};
use sinew_dsl::model::{self, Criterion, Machine, Pick, Table, TableKind};
use std::collections::HashSet;

const MOST_ROWS: usize = 10;

impl Builder<'_> {
    /// Returns the card of each.
    pub(super) fn tables(&mut self) -> Vec<NodeId> {
        let machine = self.machine;
        if machine.tables.is_empty() {
            return Vec::new();
        }
        let cluster = self.cluster("tables", Role::Tables, None);
        let first = self.diagram.nodes.len();
        for table in machine.tables.values() {
            let title = format!("{} {}", kind(table), table.name);
            let mut card = Node::new(Shape::Table, cluster, title + &columns(machine, table));
            card.listing = abridged(table.rows.iter().map(|row| row.text.0.clone()).collect());
            card.notes = ranking(machine, table);
            self.add(card);
        }

        let mut linked = HashSet::new();
        for node in machine.nodes.values() {
            let Pick::Table { table, .. } = node.clip_set.pick else {
                continue;
            };
            let purpose = match node.role {
                model::Role::OneOff if machine.states[node.state].is_bridge => Some("bridge"),
                model::Role::OneOff => Some("detour"),
                _ => None,
            };
            let from = self.state(node.state);
            let to = first + table.index();
            if linked.insert((from, to, purpose)) {
                self.connect(
                    from,
                    to,
                    EdgeKind::Plays,
                    purpose.map(str::to_owned).into_iter().collect(),
                );
            }
        }
        (first..first + machine.tables.len()).collect()
    }
}

fn kind(table: &Table) -> String {
    let kind = match table.kind {
        TableKind::First => "selector",
        TableKind::All { .. } => "all selector",
        TableKind::Closest(_) => "actor",
    };
    if table.optional {
        format!("optional {kind}")
    } else {
        kind.to_owned()
    }
}

/// What follows a selector's name. An actor table names its columns in its ranking.
fn columns(machine: &Machine, table: &Table) -> String {
    if table.ranking().is_some() {
        return String::new();
    }
    let names: Vec<&str> = table
        .columns
        .iter()
        .map(|column| column.name.text.as_str())
        .collect();
    let chooser = table
        .chooser()
        .map(|chooser| format!(" by {}()", machine.externs[chooser].name));
    format!("({}){}", names.join(", "), chooser.unwrap_or_default())
}

fn ranking(machine: &Machine, table: &Table) -> Vec<String> {
    let Some(ranking) = table.ranking() else {
        return Vec::new();
    };
    let name = |&criterion: &Criterion| {
        let manner = if matches!(criterion, Criterion::Nearest(_)) {
            "nearest "
        } else {
            ""
        };
        format!("{manner}{}", machine.criterion_name(table, criterion))
    };
    let (required, preferred) = ranking.criteria.split_at(ranking.required);
    ([("require", required), ("prefer", preferred)].into_iter())
        .filter(|(_, criteria)| !criteria.is_empty())
        .map(|(word, criteria)| {
            format!(
                "{word} {}",
                criteria.iter().map(name).collect::<Vec<_>>().join(", ")
            )
        })
        .collect()
}

pub(super) fn abridged(mut rows: Vec<String>) -> Vec<String> {
    if rows.len() > MOST_ROWS {
        // One row takes no more room than saying that it is left out.
        let rest = rows.drain(MOST_ROWS - 1..).count();
        rows.push(format!("… {rest} more rows"));
    }
    rows
}
