//! Bridges, as ways between their ends.

use super::Builder;
use crate::graph::diagram::{EdgeKind, Node, NodeId, Shape};
use sinew_dsl::model::Place;

impl Builder<'_> {
    pub(super) fn bridges(&mut self) {
        for bridge in &self.machine.bridges {
            let (Some(from), Some(to)) = (self.place(bridge.from), self.place(bridge.to)) else {
                continue;
            };
            let label = format!("bridge ▸ {}", *self.machine.states[bridge.state].caption);
            self.key = Some(self.machine.states[bridge.state].path.clone());
            if from == to {
                self.diagram.nodes[from].notes.push(label);
            } else {
                self.connect(from, to, EdgeKind::Bridge, vec![label]);
            }
            // An edge cannot lead to a table, so the bridge's start does that for it.
            self.states.insert(bridge.state, from);
        }
    }

    fn place(&mut self, place: Place) -> Option<NodeId> {
        let mut states = self.machine.states_at(place);
        let first = self.state(states.next()?);
        if states.next().is_none() {
            return Some(first);
        }
        let title = format!("any {} state", self.machine.place_name(place));
        Some(self.stand_in(Node::new(
            Shape::Any,
            self.diagram.nodes[first].cluster,
            title,
        )))
    }
}
