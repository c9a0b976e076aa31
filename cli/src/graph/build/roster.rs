//! A roster's join steps.

use super::{Builder, condition};
use crate::graph::diagram::{EdgeKind, Node, Role, Shape};
use sinew_dsl::model::JoinKind;

impl Builder<'_> {
    pub(super) fn roster(&mut self) {
        let Some(roster) = &self.machine.roster else {
            return;
        };
        let cluster = self.cluster(
            &format!("join, among {} seats", roster.seats),
            Role::Ordinary,
            None,
        );
        let mut last = self.add(Node::new(Shape::Start, None, "start"));
        let mut label = Vec::new();
        for step in &roster.steps {
            let (title, word) = match step.kind {
                JoinKind::Take => (format!("take {}", step.name), "where"),
                JoinKind::Spectate | JoinKind::Create => (step.name.to_string(), "when"),
            };
            let mut card = Node::new(Shape::State, cluster, title);
            if step.stock.guard.is_some() {
                card.notes.push(condition(word, &step.stock));
            }
            let card = self.add(card);
            self.connect(last, card, EdgeKind::Rule, label);
            last = card;
            label = vec!["else".to_owned()];
        }
        let full = self.add(Node::new(Shape::End, None, "full"));
        self.connect(last, full, EdgeKind::Rule, label);
    }
}
