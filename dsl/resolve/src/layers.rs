//! A character's machines, and their bridges.

use super::machine::Resolver;
use super::namespace::Namespace;
use super::playables::Level;
use super::salvage;
use super::states::Declared;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_model::{
    Aside, Bridge, Layer, LayerId, Name, Node, Place, Role, StateId, Target, Trigger,
};
use sinew_syntax::ast::{self, Member, MemberKind, StatePath};

fn layers(members: &[Member]) -> impl Iterator<Item = (&Member, &ast::Layer)> {
    members.iter().filter_map(|member| {
        if let MemberKind::Layer(layer) = &member.kind {
            Some((member, layer))
        } else {
            None
        }
    })
}

impl<'a> Resolver<'a, '_> {
    pub fn declare_layers(&mut self, members: &'a [Member]) -> Vec<Declared<'a>> {
        let mut names = Namespace::new("layer");
        let mut declared = Vec::new();
        for (member, written) in layers(members) {
            if names.len() == limits::LAYERS {
                self.report(Diagnostic::limit(
                    written.name.span,
                    limits::LAYERS,
                    "layers in one item",
                ));
                break;
            }
            if names.len() == 0 && !written.is_first {
                let error = Diagnostic::new(
                    Code::Syntax,
                    member.keyword,
                    "a `layer` runs beside a `machine`, and none comes before it",
                );
                self.report(error.help("write `machine { … }` first"));
            }
            if !names.define(&written.name, (), self.shared.report) || !written.broken.is_empty() {
                salvage::state(&mut self.machine);
            }
            let layer = self.machine.layers.next_id();
            let first = self.machine.states.next_id();
            declared.extend(
                written
                    .groups
                    .iter()
                    .filter_map(|group| self.declare_group(group, layer)),
            );
            if self.machine.states.next_id() != first {
                self.machine.layers.push(Layer {
                    name: written.name.clone(),
                    docs: Aside(member.docs.clone()),
                    start: first,
                    dwell: None,
                });
            }
        }
        declared
    }

    /// A state, or a group as a whole. A state's bare name will do if no other has it.
    pub fn place(&mut self, path: &StatePath) -> Option<Place> {
        if let Some(group) = &path.group {
            return self.state_in(&path.name, group).map(Place::State);
        }
        let name = &path.name;
        let states: Vec<StateId> = self
            .states
            .iter()
            .filter_map(|states| states.get(&name.text).copied())
            .collect();
        match (self.groups.get(&name.text), &states[..]) {
            (Some(&group), _) => return Some(Place::Group(group)),
            (None, &[only]) => return Some(Place::State(only)),
            _ => {}
        }
        let known = self
            .groups
            .names()
            .chain(self.states.iter().flat_map(|states| states.names()));
        self.report(self.unknown_place(name, "state or group", known, |path| {
            format!("say which, as in `{path}`")
        }));
        None
    }

    pub fn bridges(&mut self, members: &[Member]) {
        let mut names = Namespace::new("bridge");
        for written in layers(members).flat_map(|(_, layer)| &layer.bridges) {
            let ends = (self.place(&written.from), self.place(&written.to));
            let span = written.from.span().to(written.to.span());
            let (Some(from), Some(to)) = ends else {
                self.clip_set(&written.playable, Level::Table, "a bridge");
                salvage::state(&mut self.machine);
                continue;
            };
            let name = Name {
                text: format!(
                    "{} > {}",
                    self.machine.place_name(from),
                    self.machine.place_name(to)
                ),
                span,
            };
            if self.machine.states.len() >= limits::STATES {
                return self.report(Diagnostic::limit(
                    span,
                    limits::STATES,
                    "states in one item",
                ));
            }
            if names.define(&name, (), self.shared.report) {
                self.bridge(written, name, from, to);
            }
        }
    }

    /// A bridge is a state of the group that it leads to.
    fn bridge(&mut self, written: &ast::Bridge, name: Name, from: Place, to: Place) {
        let goals: Vec<StateId> = self
            .machine
            .states_at(to)
            .filter(|&goal| Place::State(goal) != from)
            .collect();
        let path = name.text.clone();
        let span = name.span;
        let state = self.add_state(self.machine.group_at(to), name, written.docs.clone());
        let mut node = Node {
            role: Role::OneOff,
            ..Node::new(state, span)
        };
        node.clip_set = self.clip_set(&written.playable, Level::Table, "a bridge");
        node.blend = written.blend.as_ref().map(|blend| self.time_number(blend));
        self.spend(goals.len(), span);

        let targets = goals
            .into_iter()
            .map(|goal| Target {
                state: Some(goal),
                node: None,
                by_state: true,
                span,
            })
            .collect();
        let mut onward = self.plain_rule(Trigger::End, span, None, targets, String::new());
        onward.home = Some(state);
        node.at_end.push(self.machine.rules.push(onward));
        let own = &mut self.machine.states[state];
        (own.path, own.blend, own.is_bridge, own.caption) = (
            path,
            self.machine.default_blend,
            true,
            Aside(written.playable.to_string()),
        );
        self.machine.nodes[own.node] = node;
        self.machine.bridges.push(Bridge {
            state,
            from,
            to,
            from_span: written.from.span(),
            to_span: written.to.span(),
        });
    }

    /// Gives each layer that plays a table with `dwell` the timer for it.
    pub fn dwell_timers(&mut self) {
        for layer in self.machine.layers.ids().collect::<Vec<LayerId>>() {
            let machine = &self.machine;
            let mut tables = machine
                .nodes_in(layer)
                .filter_map(|(_, node)| machine.table_of(node));
            if let Some(table) = tables.find(|table| {
                table
                    .ranking()
                    .is_some_and(|ranking| ranking.dwell.is_some())
            }) {
                let span = table.name.span;
                drop(tables);
                self.machine.layers[layer].dwell = Some(self.hidden_timer("dwell", span));
            }
        }
    }
}
