//! A loadout's slots, pools and pickups.

use super::{Builder, condition};
use crate::graph::diagram::{EdgeKind, Node, Role, Shape};
use sinew_dsl::Program;
use std::collections::BTreeMap;
use std::sync::Arc;

impl Builder<'_> {
    pub(super) fn loadout(&mut self, weapons: &[Arc<Program>]) {
        let machine = self.machine;
        let Some(loadout) = &machine.loadout else {
            return;
        };
        let mut keys = BTreeMap::new();
        let mut cards = Vec::new();
        for (slot, weapon) in loadout.slots.iter().zip(weapons) {
            let name = slot
                .key
                .map_or("no key".to_owned(), |key| format!("key {key}"));
            let cluster = *keys
                .entry(slot.key)
                .or_insert_with(|| self.cluster(&name, Role::Ordinary, None));
            let mut card = Node::new(Shape::State, cluster, &slot.name.text);
            card.caption = weapon.machine.name().to_string();
            card.notes.extend(
                slot.again
                    .iter()
                    .map(|again| format!("again {}", condition("if", again))),
            );
            cards.push(self.add(card));
        }
        if !loadout.start.is_empty() {
            let start = self.add(Node::new(Shape::Start, None, "start"));
            loadout
                .start
                .iter()
                .for_each(|&slot| self.connect(start, cards[slot], EdgeKind::Rule, Vec::new()));
        }
        let mut pools = None;
        for (id, pool) in machine.own_vars() {
            let cluster = *pools.get_or_insert_with(|| self.cluster("pools", Role::Tables, None));
            let mut card = Node::new(Shape::Table, cluster, &pool.name.text);
            let (low, high) = machine.var_range(id);
            card.caption = format!("{}..={}", pool.ty.show(low), pool.ty.show(high));
            let card = self.add(card);
            for (slot, &user) in loadout.slots.iter().zip(&cards) {
                if slot.links.iter().any(|&(_, linked)| linked == id) {
                    self.connect(user, card, EdgeKind::Plays, Vec::new());
                }
            }
        }
        let mut pickups = None;
        for pickup in &loadout.pickups {
            let cluster =
                *pickups.get_or_insert_with(|| self.cluster("pickups", Role::Arrival, None));
            let mut card = Node::new(Shape::State, cluster, &pickup.name.text);
            card.caption = condition("if", &pickup.stock);
            self.add(card);
        }
    }
}
