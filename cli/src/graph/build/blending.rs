//! Meters and spaces, and the links to a space from what plays it.

use super::Builder;
use super::tables::abridged;
use crate::graph::diagram::{EdgeKind, Node, NodeId, Role, Shape};
use sinew_dsl::model::{Pick, Take};
use std::collections::BTreeSet;

impl Builder<'_> {
    pub(super) fn meters(&mut self) {
        let meters = &self.machine.meters;
        if meters.is_empty() {
            return;
        }
        let cluster = self.cluster("meters", Role::Tables, None);
        for meter in meters.values() {
            let mut card = Node::new(Shape::Table, cluster, format!("meter {}", meter.name));
            card.listing.push(meter.caption.0.clone());
            self.add(card);
        }
    }

    /// `tables` has the card of each table.
    pub(super) fn spaces(&mut self, tables: &[NodeId]) {
        let machine = self.machine;
        if machine.spaces.is_empty() {
            return;
        }
        let cluster = self.cluster("spaces", Role::Tables, None);
        let first = self.diagram.nodes.len();
        for space in machine.spaces.values() {
            let name = &machine.aliases[space.alias].name;
            let title = format!("space {name}({})", *space.caption);
            let mut card = Node::new(Shape::Table, cluster, title);
            card.listing = abridged(space.listing.to_vec());
            self.add(card);
        }

        let card_of = |take: &Take| Some(first + machine.mixes[take.mix?].space.index());
        let mut links = BTreeSet::new();
        for node in machine.nodes.values() {
            for to in node.clip_set.takes.iter().filter_map(card_of) {
                let from = match node.clip_set.pick {
                    Pick::Table { table, .. } => tables[table.index()],
                    _ => self.state(node.state),
                };
                links.insert((from, to));
            }
        }
        for (from, to) in links {
            self.connect(from, to, EdgeKind::Plays, Vec::new());
        }
    }
}
