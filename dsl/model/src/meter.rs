//! Meters, and the comparisons that time alone can turn.

use super::{Aside, NumberId, Pick, RuleId, Table, Type};
use super::{Bounds, Comparison, Criterion, Docs, Expr, Machine, MeterId, Name, Node};

/// A real variable that moves in a straight line, by `amount` in each `per`, and stops on its
/// target. None of the three reads anything that is [`Moving`].
#[derive(Debug, Hash)]
pub struct Meter {
    pub name: Name,
    pub docs: Docs,
    pub bounds: Bounds,
    pub start: NumberId,
    pub target: Expr,
    pub amount: Expr,
    pub per: Expr,
    /// All that follows its name, as written.
    pub caption: Aside<String>,
}

/// What changes between instants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Moving {
    Meter(MeterId),
    Elapsed,
}

/// A comparison of something that moves with something that does not.
///
/// In a guard that is watched between instants, the resolver has brought every comparison of a
/// moving value into this form.
#[derive(Clone, Debug, Hash)]
pub struct Edge {
    pub moving: Moving,
    pub op: Comparison,
    pub threshold: Expr,
}

impl Expr {
    pub fn as_moving(&self) -> Option<Moving> {
        match *self {
            Self::Meter(meter) => Some(Moving::Meter(meter)),
            Self::Elapsed => Some(Moving::Elapsed),
            _ => None,
        }
    }

    /// Whether a meter or `elapsed` stands anywhere in it.
    pub fn reads_moving(&self) -> bool {
        self.as_moving().is_some() || self.children().iter().any(Self::reads_moving)
    }

    /// Whether it is a number that glides with time, and does not only jump at an edge.
    pub fn glides(&self) -> bool {
        match self {
            Self::Meter(_) | Self::Elapsed => true,
            Self::Arithmetic(_, sides) => sides[0].glides() || sides[1].glides(),
            Self::If(parts) => parts[1].glides() || parts[2].glides(),
            _ => false,
        }
    }

    /// Adds the edges in it. Returns whether time can change its comparisons at those alone.
    pub fn add_edges(&self, edges: &mut Vec<Edge>) -> bool {
        let mut is_complete = true;
        if let Self::Compare(op, sides) = self {
            match sides[0].as_moving() {
                Some(moving) if !sides[1].glides() => edges.push(Edge {
                    moving,
                    op: *op,
                    threshold: sides[1].clone(),
                }),
                _ => is_complete = !sides[0].glides() && !sides[1].glides(),
            }
        }
        for child in self.children() {
            is_complete &= child.add_edges(edges);
        }
        is_complete
    }
}

impl Node {
    /// The rules that can fire between its cues.
    pub fn watched_rules(&self) -> Vec<RuleId> {
        let mut rules = self.urgent.clone();
        rules.extend_from_slice(&self.ongoing);
        // At rest on its last frame it goes on trying these.
        for &rule in &self.at_end {
            rules.extend(self.holds.then_some(rule));
        }
        rules
    }
}

impl Machine {
    /// The least and the greatest value of a meter, in fixed point.
    pub fn meter_range(&self, meter: MeterId) -> (i64, i64) {
        self.range(&Type::Real, Some(self.meters[meter].bounds))
    }

    /// Every edge at which a node may have something to do.
    pub fn edges(&self, node: &Node) -> Vec<Edge> {
        let mut edges = Vec::new();
        for rule in node.watched_rules() {
            for guard in &self.rules[rule].guards {
                guard.expr.add_edges(&mut edges);
            }
        }
        let own = &self.nodes[self.states[node.state].node];
        let detour = own.detour.map(|detour| &self.nodes[detour]);
        for asker in [self.can_switch(node).then_some(node), detour] {
            if let Some(asker) = asker
                && let Pick::Table { table, .. } = asker.clip_set.pick
            {
                self.add_table_edges(&self.tables[table], &mut edges);
            }
        }
        edges
    }

    fn add_table_edges(&self, table: &Table, edges: &mut Vec<Edge>) {
        for (place, column) in table.columns.iter().enumerate() {
            column.expr.add_edges(edges);
            let Some(moving) = column.expr.as_moving() else {
                continue;
            };
            for &start in &self.partition(table, place).starts[1..] {
                edges.push(Edge {
                    moving,
                    op: Comparison::AtLeast,
                    threshold: Expr::Fixed(start),
                });
            }
        }
    }
}

impl Table {
    /// Whether a column ranks rows by degrees, and does not only accept or refuse them.
    pub fn is_graded(&self, column: usize) -> bool {
        let Some(ranking) = self.ranking() else {
            return false;
        };
        ranking.criteria.iter().any(|criterion| match *criterion {
            Criterion::Nearest(own) | Criterion::Within(super::Limit::Column(own)) => own == column,
            _ => false,
        })
    }
}
