//! The ways that a layer can really go on, from each moment of each node.
//!
//! [`Liveness`](super::liveness::Liveness) asks whether a rule can ever fire in a node. This asks
//! whether it can fire *from here*: with the windows that are open by now, with what the timers, meters
//! and variables can be by now, and only at an end if this play has one.
//!
//! Values are intervals that hold all that a history can give, so a way that is missing can never be
//! taken. The game is trusted to give any input, and to set only the variables and meters that idle tests.

mod course;
mod drift;
mod flow;
mod stall;
mod tracked;

pub use course::Finish;
pub use tracked::stocked;

use crate::Checker;
use crate::encoder::Symbol;
use crate::graph::Graph;
use crate::solver::Interval;
use sinew_model::{LayerId, Machine, NodeId, RuleId};

/// A stretch of one play of a node, between two cues or after the last.
pub struct Point {
    pub node: NodeId,
    pub finish: Finish,
    /// By index in the node's windows.
    pub open: Vec<usize>,
    /// What each of [`Ways::tracked`] can be, or `None` if nothing leads here.
    pub values: Option<Vec<Interval>>,
    pub ways: Vec<Way>,
}

#[derive(Clone, Copy)]
pub struct Way {
    /// By index in [`Ways::points`].
    pub to: usize,
    /// With none, it is taken by waiting.
    pub rule: Option<RuleId>,
}

pub struct Ways {
    /// The values that decide a way out, and that only this layer changes.
    pub tracked: Vec<Symbol>,
    /// Those of one node stand in a row, and those of one play in the order of time.
    pub points: Vec<Point>,
}

impl Ways {
    /// `None` if it takes too long to find out.
    pub fn of(checker: &mut Checker, layer: LayerId) -> Option<Self> {
        flow::run(checker, layer)
    }

    /// The graph of the ways that count.
    pub fn graph(&self, counts: &dyn Fn(&Point, Way) -> bool) -> Graph {
        let mut graph = vec![Vec::new(); self.points.len()];
        for (from, point) in self.points.iter().enumerate() {
            for &way in &point.ways {
                if counts(point, way) {
                    graph[from].push(way.to);
                }
            }
        }
        graph
    }

    /// The points that something leads to, and that pass a test.
    pub fn points_where(&self, wanted: &dyn Fn(&Point) -> bool) -> Vec<usize> {
        let mut found = Vec::new();
        for (index, point) in self.points.iter().enumerate() {
            if point.values.is_some() && wanted(point) {
                found.push(index);
            }
        }
        found
    }

    pub fn value(&self, point: &Point, symbol: Symbol) -> Option<Interval> {
        let place = self.tracked.iter().position(|&known| known == symbol)?;
        Some(point.values.as_ref()?[place])
    }
}

/// Whether a rule can lead to a group with no terminal state. Being cut off by a death is no way out.
pub fn lives_on(machine: &Machine, rule: RuleId) -> bool {
    let mut targets = machine.rules[rule].targets.iter();
    targets.any(|target| {
        target.state.is_some_and(|to| {
            let mut states = machine.group_of(to).states.iter();
            !states.any(|&state| machine.states[state].terminal)
        })
    })
}
