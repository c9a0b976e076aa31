//! A behavior tree. Gates are the labels of its branches, and each `act` points at its state.

use super::Builder;
use crate::graph::diagram::{ClusterId, EdgeKind, Node, NodeId, Role, Shape};
use sinew_dsl::model::{Behavior, Machine, Service, Task, TaskKind};
use sinew_runtime::Time;

impl Builder<'_> {
    pub(super) fn behavior(&mut self) {
        let Some(behavior) = &self.machine.behavior else {
            return;
        };
        let cluster = self.cluster("behavior", Role::Behavior, None);
        let root = self.add(Node::new(Shape::Task, cluster, "behavior"));
        match &behavior.root.kind {
            TaskKind::List { select: false, .. } => {
                self.children(behavior, cluster, root, &behavior.root)
            }
            _ => self.branch(behavior, cluster, root, String::new(), &behavior.root),
        }
    }

    /// `rank` says when the parent turns to this branch.
    fn branch(
        &mut self,
        behavior: &Behavior,
        cluster: Option<ClusterId>,
        parent: NodeId,
        rank: String,
        task: &Task,
    ) {
        let (mut label, task) = past_gates(task);
        match label.first_mut() {
            _ if rank.is_empty() => {}
            Some(gate) => *gate = format!("{rank} {gate}"),
            None => label.push(rank),
        }
        let title = match task.kind {
            TaskKind::List { select: false, .. } => "in turn",
            _ => &task.text,
        };
        let node = self.add(Node::new(Shape::Task, cluster, title));
        self.connect(parent, node, EdgeKind::Branch, label);
        if let TaskKind::Act(act) = task.kind {
            let state = self.state(behavior.acts[act].state);
            self.connect(node, state, EdgeKind::Act, Vec::new());
        }
        self.children(behavior, cluster, node, task);
    }

    fn children(
        &mut self,
        behavior: &Behavior,
        cluster: Option<ClusterId>,
        node: NodeId,
        task: &Task,
    ) {
        let machine = self.machine;
        let children = task.children();
        if let TaskKind::List { services, .. } = &task.kind {
            let notes = services
                .iter()
                .map(|&place| service(machine, &behavior.services[place]));
            self.diagram.nodes[node].notes.extend(notes);
        }
        let ranks: Vec<String> = match task.kind {
            TaskKind::Random {
                weights: Some(first),
                ..
            } => {
                let weights =
                    &machine.numbers.values().as_slice()[first.index()..][..children.len()];
                let total: i64 = weights.iter().sum();
                weights
                    .iter()
                    .map(|weight| format!("{weight}/{total}"))
                    .collect()
            }
            _ if children.len() == 1 => vec![String::new()],
            // The layout may put siblings in any order.
            _ => (1..=children.len())
                .map(|place| format!("{place}."))
                .collect(),
        };
        for (child, rank) in children.iter().zip(ranks) {
            self.branch(behavior, cluster, node, rank, child);
        }
    }
}

/// The gates on the way down, and the first node that is more than a wrapper for another.
fn past_gates(mut task: &Task) -> (Vec<String>, &Task) {
    let mut gates = Vec::new();
    loop {
        task = match &task.kind {
            TaskKind::Gated(_, child) => {
                gates.push(task.text.0.clone());
                child
            }
            TaskKind::List {
                services, children, ..
            } if services.is_empty() && children.len() == 1 => &children[0],
            _ => return (gates, task),
        };
    }
}

fn service(machine: &Machine, service: &Service) -> String {
    let time = |number| {
        let milliseconds = machine.number(number) as f64 * 1e3 / f64::from(Time::UNITS_PER_SECOND);
        format!("{}ms", (milliseconds * 10.0).round() / 10.0)
    };
    let every = match service.every {
        Some((_, least, Some(most))) => format!(" every {}..{}", time(least), time(most)),
        Some((_, least, None)) => format!(" every {}", time(least)),
        None => String::new(),
    };
    format!("service {}(){every}", machine.externs[service.action].name)
}
