//! The diagram of a machine.

mod behavior;
mod blending;
mod bridges;
mod loadout;
mod roster;
mod sequence;
mod tables;

use super::diagram::{Cluster, ClusterId, Diagram, Edge, EdgeKind, Node, NodeId, Role, Shape};
use sinew_dsl::model::{
    Bypass, GroupKind, LayerId, Machine, Rule, Start, StateId, Stock, Target, Trigger,
};
use sinew_dsl::wording::list;
use sinew_dsl::{Program, Sources};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Everything,
    /// Without the behavior, the tables, the spaces and the meters.
    States,
}

pub fn diagram(program: &Program, sources: &Sources, scope: Scope) -> Diagram {
    let machine = &*program.machine;
    let title = machine.name().to_string();
    let diagram = Diagram {
        title,
        clusters: Vec::new(),
        nodes: Vec::new(),
        edges: Vec::new(),
    };
    let mut builder = Builder {
        machine,
        diagram,
        states: HashMap::new(),
        stand_ins: HashMap::new(),
        edges: HashMap::new(),
        key: None,
    };
    builder.groups(sources);
    for (id, layer) in machine.layers.iter() {
        let start = builder.add(Node::new(Shape::Start, None, "start"));
        let first = builder.state(layer.start);
        let clauses = layer.style.clauses.iter().cloned();
        let label = builder.further_layer(id).into_iter().chain(clauses);
        builder.connect(start, first, EdgeKind::Rule, label.collect());
    }
    builder.starts();
    for (rule, home) in machine
        .written_rules()
        .filter(|(rule, _)| !is_plumbing(machine, rule))
    {
        let from = match home {
            Some(home) if *rule.is_of_group => builder.any_state_beside(home),
            Some(home) => builder.state(home),
            None => {
                let layer = builder.further_layer(machine.layer_of_rule(rule));
                let title = layer.map_or("anywhere".to_owned(), |layer| {
                    format!("anywhere in {layer}")
                });
                builder.stand_in(Node::new(Shape::Any, None, title))
            }
        };
        builder.rule(from, rule);
    }
    builder.bridges();
    if scope == Scope::Everything {
        builder.behavior();
        let tables = builder.tables();
        builder.spaces(&tables);
        builder.meters();
    }
    builder.loadout(&program.weapons);
    builder.roster();
    builder.diagram
}

/// Whether the compiler made the rule, to join up a sequence, a detour or a bridge, or to put a
/// layer away.
fn is_plumbing(machine: &Machine, rule: &Rule) -> bool {
    machine.ends_bridge(rule)
        || machine.puts_layer_away(rule)
        || rule.targets.iter().any(|target| target.node.is_some())
}

struct Builder<'a> {
    machine: &'a Machine,
    diagram: Diagram,
    states: HashMap<StateId, NodeId>,
    stand_ins: HashMap<String, NodeId>,
    /// The place of each edge, so that rules that go the same way share one.
    edges: HashMap<(NodeId, NodeId, EdgeKind), usize>,
    /// That of the rule or the bridge that is being drawn.
    key: Option<String>,
}

impl Builder<'_> {
    fn add(&mut self, node: Node) -> NodeId {
        self.diagram.nodes.push(node);
        self.diagram.nodes.len() - 1
    }

    fn cluster(&mut self, name: &str, role: Role, layer: Option<String>) -> Option<ClusterId> {
        self.diagram.clusters.push(Cluster {
            name: name.to_owned(),
            role,
            layer,
        });
        Some(self.diagram.clusters.len() - 1)
    }

    /// The first layer goes without saying.
    fn further_layer(&self, layer: LayerId) -> Option<String> {
        (layer.index() > 0).then(|| format!("layer {}", self.machine.layers[layer].name))
    }

    fn groups(&mut self, sources: &Sources) {
        let holding: HashSet<StateId> = self
            .machine
            .nodes
            .values()
            .filter(|node| node.holds)
            .map(|node| node.state)
            .collect();
        for group in self.machine.groups.values() {
            let role = match group.kind {
                GroupKind::Draw => Role::Arrival,
                GroupKind::Idle => Role::Centre,
                GroupKind::Holster => Role::Departure,
                GroupKind::Activity | GroupKind::Plain => Role::Ordinary,
                GroupKind::Holstered | GroupKind::Discarded => continue,
            };
            let cluster = self.cluster(&group.name.text, role, self.further_layer(group.layer));
            for &id in group
                .states
                .iter()
                .filter(|&&id| !self.machine.states[id].is_bridge)
            {
                let state = &self.machine.states[id];
                let mut node = Node::new(Shape::State, cluster, &state.name.text);
                node.caption.clone_from(&state.caption);
                node.notes.clone_from(&state.clauses);
                node.listing = sequence::listing(&self.machine.nodes[state.node], sources);
                (node.is_terminal, node.key) = (state.terminal, Some(state.path.clone()));
                if state.terminal {
                    node.notes.push("terminal".to_owned());
                } else if holding.contains(&id) {
                    node.notes.push("hold".to_owned());
                }
                let node = self.add(node);
                self.states.insert(id, node);
            }
        }
    }

    /// A built-in state gets its node only when something leads to it.
    fn state(&mut self, id: StateId) -> NodeId {
        if let Some(&node) = self.states.get(&id) {
            return node;
        }
        let path = &self.machine.states[id].path;
        let node = self.add(Node {
            key: Some(path.clone()),
            ..Node::new(Shape::End, None, path)
        });
        self.states.insert(id, node);
        node
    }

    fn stand_in(&mut self, node: Node) -> NodeId {
        let next = self.diagram.nodes.len();
        let id = *self.stand_ins.entry(node.title.clone()).or_insert(next);
        if id == next { self.add(node) } else { id }
    }

    /// The one node that stands for all the states of a group.
    fn any_state_beside(&mut self, state: StateId) -> NodeId {
        let node = self.state(state);
        let title = format!("any {} state", self.machine.group_of(state).name);
        self.stand_in(Node::new(
            Shape::Any,
            self.diagram.nodes[node].cluster,
            title,
        ))
    }
    /// The ways out of idle: each activity's `when`, or else the call from Rust.
    fn starts(&mut self) {
        let machine = self.machine;
        let cues = machine
            .rules
            .values()
            .filter(|rule| rule.trigger == Trigger::Activity);
        let cues: HashMap<_, _> = cues.map(|rule| (rule.targets[0].state, rule)).collect();
        for start in &machine.starts {
            let group = &machine.groups[start.group];
            // Every weapon can be put away, which is worth showing only if that plays something.
            if !group.kind.is_away()
                && let Some(from) = self.origin(start)
            {
                self.rule(
                    from,
                    cues.get(&Some(group.first()))
                        .unwrap_or(&&machine.rules[start.rule]),
                );
            }
        }
    }

    /// The one node that stands for all the states that `start` is open to.
    fn origin(&mut self, start: &Start) -> Option<NodeId> {
        let machine = self.machine;
        let first = *start.origins.first()?;
        let node = self.state(first);
        let group = machine.group_of(first);
        let title = match start.origins.len() {
            1 => return Some(node),
            count if count == group.states.len() => return Some(self.any_state_beside(first)),
            _ => list(
                start
                    .origins
                    .iter()
                    .map(|&state| machine.states[state].name.to_string()),
                "or",
            ),
        };
        Some(self.stand_in(Node::new(
            Shape::Any,
            self.diagram.nodes[node].cluster,
            title,
        )))
    }

    fn rule(&mut self, from: NodeId, rule: &Rule) {
        let kind = kind(rule);
        let label = self.label(rule);
        self.key = Some(super::rule_key(rule));
        let Some(weights) = rule.weights else {
            for target in &rule.targets {
                let to = target.state.map_or(from, |state| self.state(state));
                if to == from {
                    let outcome = if target.state.is_some() {
                        "restart"
                    } else {
                        "stay"
                    };
                    self.diagram.nodes[from]
                        .notes
                        .push(format!("{} -> {outcome}", label.join(" ")));
                } else {
                    self.connect(from, to, kind, label.clone());
                }
            }
            return;
        };

        let choice = self.add(Node::new(
            Shape::Choice,
            self.diagram.nodes[from].cluster,
            "random",
        ));
        self.connect(from, choice, kind, label);
        let weights =
            &self.machine.numbers.values().as_slice()[weights.index()..][..rule.targets.len()];
        let total: i64 = weights.iter().sum();
        for (Target { state, .. }, weight) in rule.targets.iter().zip(weights) {
            let to = state.map_or(from, |state| self.state(state));
            let stay = if state.is_none() { " stay" } else { "" };
            self.connect(choice, to, kind, vec![format!("{weight}/{total}{stay}")]);
        }
    }

    /// When the rule holds, then the `if` of each activity that it enters.
    fn label(&self, rule: &Rule) -> Vec<String> {
        let own = match (rule.trigger, rule.bypass) {
            (Trigger::Start, _) => "from Rust".to_owned(),
            (_, Some((Bypass::Chain, _))) => format!("chain: {}", *rule.caption),
            (_, Some((Bypass::Interrupt, _))) => format!("interrupt: {}", *rule.caption),
            (_, None) => rule.caption.0.clone(),
        };
        let mut seen = HashSet::new();
        let entered = rule
            .targets
            .iter()
            .filter(|target| !target.by_state)
            .filter_map(|target| target.state);
        let preconditions = entered
            .filter(|&state| seen.insert(state))
            .filter_map(|state| self.machine.group_of(state).precondition.as_ref());
        [own]
            .into_iter()
            .chain(preconditions.map(|guard| format!("[{}]", *guard.text)))
            .collect()
    }

    fn connect(&mut self, from: NodeId, to: NodeId, kind: EdgeKind, mut label: Vec<String>) {
        let edges = &mut self.diagram.edges;
        let place = *self.edges.entry((from, to, kind)).or_insert(edges.len());
        match edges.get_mut(place) {
            Some(shared) => {
                label
                    .iter_mut()
                    .take(1)
                    .for_each(|first| first.insert_str(0, "or "));
                shared.label.append(&mut label);
                shared.keys.extend(self.key.clone());
            }
            None => edges.push(Edge {
                from,
                to,
                kind,
                label,
                keys: Vec::from_iter(self.key.clone()),
            }),
        }
    }
}

fn kind(rule: &Rule) -> EdgeKind {
    match (rule.trigger, rule.bypass) {
        (Trigger::Anywhere, _) => EdgeKind::Anywhere,
        (Trigger::Start, _) => EdgeKind::Call,
        (_, Some((Bypass::Chain, _))) => EdgeKind::Chain,
        (_, Some((Bypass::Interrupt, _))) => EdgeKind::Interrupt,
        (_, None) => EdgeKind::Rule,
    }
}

/// The guard of a pickup or a join step after `word`, or nothing if it has none.
fn condition(word: &str, stock: &Stock) -> String {
    stock
        .guard
        .as_ref()
        .map_or_else(String::new, |guard| format!("{word} {}", *guard.text))
}
