//! Groups and states.

use super::machine::{Resolver, Scope};
use super::namespace::Namespace;
use super::playables::{Level, Playable};
use super::salvage;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_model::names::TARGET_WORDS;
use sinew_model::{
    Aside, Group, GroupId, GroupKind, Layer, LayerId, Length, Name, Node, NodeId, Pick, Role,
    State, StateId, Trigger,
};
use sinew_syntax::ast::{self, ClauseKind, Member, MemberKind};

/// A group that has its names, and whose clauses are still to be read.
pub struct Declared<'a> {
    pub id: GroupId,
    pub written: &'a ast::Group,
    pub states: Vec<(StateId, &'a ast::State)>,
}

impl<'a> Resolver<'a, '_> {
    pub fn declare_groups(&mut self, members: &'a [Member]) -> Vec<Declared<'a>> {
        if self.machine.is_character() {
            return self.declare_layers(members);
        }
        let groups = members.iter().filter_map(|member| {
            if let MemberKind::Group(group) = &member.kind {
                Some(group)
            } else {
                None
            }
        });
        let declared = groups
            .filter_map(|group| self.declare_group(group, LayerId::new(0)))
            .collect();
        self.built_in(GroupKind::Holstered);
        let first_of = |kind| {
            self.machine
                .groups
                .values()
                .find(|group| group.kind == kind)
                .map(Group::first)
        };
        let idle = first_of(GroupKind::Idle);
        let draw = first_of(GroupKind::Draw);
        if idle.is_none()
            && !self.machine.header.broken
            && self.machine.states.len() <= limits::STATES
        {
            let name = self.machine.name();
            let error = Diagnostic::new(
                Code::NoWayToIdle,
                name.span,
                format!("`{name}` has no `idle`"),
            );
            self.report(
                error.help("add `idle { state ready; }`: every activity starts from there"),
            );
        }
        let start = draw.or(idle).unwrap_or(StateId::new(0));
        self.machine.layers.push(Layer {
            name: Name::default(),
            docs: Aside::default(),
            start,
            dwell: None,
        });
        declared
    }

    pub fn declare_group(
        &mut self,
        written: &'a ast::Group,
        layer: LayerId,
    ) -> Option<Declared<'a>> {
        if !written.broken_states.is_empty() {
            salvage::state(&mut self.machine);
        }
        if written.states.is_empty() || self.machine.states.len() > limits::STATES {
            return None;
        }
        self.refuse_target_word(&written.name);
        if !self.groups.define(
            &written.name,
            self.machine.groups.next_id(),
            self.shared.report,
        ) {
            salvage::state(&mut self.machine);
            return None;
        }
        let kind = match written.kind {
            ast::GroupKind::Draw => GroupKind::Draw,
            ast::GroupKind::Idle => GroupKind::Idle,
            ast::GroupKind::Holster => GroupKind::Holster,
            ast::GroupKind::Activity => GroupKind::Activity,
            ast::GroupKind::Plain => GroupKind::Plain,
        };
        let id = self.add_group(written.name.clone(), written.docs.clone(), kind);
        self.machine.groups[id].layer = layer;
        let states = written
            .states
            .iter()
            .filter_map(|state| Some((self.declare_state(id, state)?, state)))
            .collect();
        Some(Declared {
            id,
            written,
            states,
        })
    }

    fn refuse_target_word(&mut self, name: &Name) {
        if TARGET_WORDS.contains(&name.text.as_str()) {
            let message =
                format!("`{name}` has a meaning after `->`, so it cannot name a state or a group");
            self.report(
                Diagnostic::new(Code::Syntax, name.span, message).help("choose another name"),
            );
        }
    }

    fn add_group(&mut self, name: Name, docs: Vec<String>, kind: GroupKind) -> GroupId {
        self.states.push(Namespace::new("state"));
        let layer = LayerId::new(0);
        self.machine.groups.push(Group {
            name,
            docs: Aside(docs),
            kind,
            layer,
            states: Vec::new(),
            precondition: None,
        })
    }

    fn declare_state(&mut self, group: GroupId, written: &ast::State) -> Option<StateId> {
        let count = self.machine.states.len();
        if count == limits::STATES {
            self.report(Diagnostic::limit(
                written.name.span,
                limits::STATES,
                "states in one item",
            ));
        }
        self.refuse_target_word(&written.name);
        let id = self.machine.states.next_id();
        let fresh = count <= limits::STATES
            && self.states[group.index()].define(&written.name, id, self.shared.report);
        fresh.then(|| self.add_state(group, written.name.clone(), written.docs.clone()))
    }

    pub fn add_state(&mut self, group: GroupId, name: Name, docs: Vec<String>) -> StateId {
        let state = self.machine.states.next_id();
        let owner = &mut self.machine.groups[group];
        owner.states.push(state);
        let away = owner.kind.is_away();
        let path = if away {
            name.text.clone()
        } else {
            format!("{name}@{}", owner.name)
        };
        let node = self.machine.nodes.push(Node::new(state, name.span));
        self.machine.states.push(State {
            name,
            path,
            docs: Aside(docs),
            group,
            node,
            enter: Vec::new(),
            exit: Vec::new(),
            blend: None,
            terminal: away,
            is_bridge: false,
            caption: Aside::default(),
            clauses: Aside::default(),
        })
    }

    /// `holstered` or `discard`, added when it is first needed.
    pub fn built_in(&mut self, kind: GroupKind) -> StateId {
        if let Some(known) = self
            .machine
            .groups
            .values()
            .find(|group| group.kind == kind)
        {
            return known.first();
        }
        let (text, docs) = match kind {
            GroupKind::Holstered => ("holstered", " Put away, and showing nothing."),
            _ => ("discard", " Used up, and showing nothing."),
        };
        let name = Name {
            text: text.to_owned(),
            span: self.machine.name().span,
        };
        let group = self.add_group(name.clone(), Vec::new(), kind);
        self.add_state(group, name, vec![docs.to_owned()])
    }

    pub fn define_groups(&mut self, groups: &[Declared], members: &[Member]) {
        for group in groups {
            self.machine.groups[group.id].precondition = group
                .written
                .precondition
                .as_ref()
                .map(|guard| self.guard(guard));
        }
        for &(id, written) in groups.iter().flat_map(|group| &group.states) {
            self.state(id, written);
        }
        self.bridges(members);
        self.anywhere_rules(members);
        self.activities(groups);
        self.dwell_timers();
        let mut plays = self
            .machine
            .nodes
            .values()
            .flat_map(|node| node.plays().map(|_| node.span));
        if let Some(span) = plays.nth(limits::PLAYS) {
            self.shared.report.push(Diagnostic::limit(
                span,
                limits::PLAYS,
                "pairs of a state and a clip in one item",
            ));
        }
    }

    fn state(&mut self, id: StateId, written: &ast::State) {
        let sequence = written.playable.as_ref().and_then(|playable| {
            match self.playables.get(&playable.name.text) {
                Some(&Playable::Sequence(sequence)) => Some((sequence, playable)),
                _ => None,
            }
        });
        let mut node = Node::new(id, written.name.span);
        let clips_known = self.give_source(
            &mut node,
            written.playable.as_ref().filter(|_| sequence.is_none()),
            written.clauses.len(),
        );
        self.scope.rate = self.item_rate.or(self.rate_of(&node.clip_set));
        node.length = written
            .length
            .as_ref()
            .map_or(Length::Natural, |length| self.length(length));
        if let Some((_, playable)) = sequence {
            self.refuse_what_needs_a_clip(written, playable);
        }
        self.clauses(
            &written.clauses,
            &mut node,
            clips_known && sequence.is_none(),
        );
        self.scope = Scope::default();

        let first = self.machine.states[id].node;
        let ongoing = node.ongoing.clone();
        let added = self.machine.nodes.len();
        let own = match sequence {
            Some((sequence, _)) => self.sequence(
                sequence,
                first,
                Node {
                    ongoing: Vec::new(),
                    ..node
                },
            ),
            None => {
                self.machine.nodes[first] = Node {
                    ongoing: Vec::new(),
                    ..node
                };
                first
            }
        };
        self.detour(own, &written.clauses);
        // A state's `when` rules are tried in all that it plays, ahead of any `until`.
        self.spend(
            ongoing.len() * (self.machine.nodes.len() - added),
            written.name.span,
        );
        for node in (added..self.machine.nodes.len())
            .map(NodeId::new)
            .chain([first])
        {
            self.machine.nodes[node]
                .ongoing
                .splice(..0, ongoing.iter().copied());
        }

        let state = &mut self.machine.states[id];
        state.blend = state.blend.or(self.machine.default_blend);
        state.caption = Aside(written.caption());
        state.clauses = Aside(
            written
                .clauses
                .iter()
                .filter_map(|clause| clause.kind.caption())
                .collect(),
        );
    }

    fn refuse_what_needs_a_clip(&mut self, written: &ast::State, playable: &ast::Playable) {
        let clauses = written.clauses.iter().filter(|clause| {
            matches!(
                clause.kind,
                ClauseKind::At(..)
                    | ClauseKind::Window { .. }
                    | ClauseKind::Follow(_)
                    | ClauseKind::Sync
                    | ClauseKind::Detour(_)
            )
        });
        let changed = (playable.slice.is_some() || playable.reversed).then_some(playable.name.span);
        for span in clauses
            .map(|clause| clause.keyword)
            .chain(written.length.as_ref().map(|length| length.span))
            .chain(changed)
        {
            let help = Some(
                "slices, `reversed`, `at` and `window` go on a `play` inside the sequence"
                    .to_owned(),
            );
            self.mismatch(
                span,
                format!("this needs a clip, and `{}` is a sequence", playable.name),
                help,
            );
        }
    }

    /// A detour is a second node of the state, which leads back to `own`.
    fn detour(&mut self, own: NodeId, clauses: &[ast::Clause]) {
        let mut first = None;
        for clause in clauses {
            let ClauseKind::Detour(playable) = &clause.kind else {
                continue;
            };
            if let Some(first) = first.replace(clause.keyword) {
                self.repeated("detour", clause.keyword, first);
            }
            let clip_set = self.clip_set(playable, Level::Table, "a detour");
            if let Pick::Choice(_) = clip_set.pick {
                let help = Some(
                    "a detour plays when its table starts to match, so it names an `optional selector`"
                        .to_owned(),
                );
                self.mismatch(
                    playable.name.span,
                    format!("`{}` is no table", playable.name),
                    help,
                );
            }
            let node = self.machine.nodes.push(Node {
                role: Role::OneOff,
                clip_set,
                ..Node::new(self.machine.nodes[own].state, clause.keyword)
            });
            let back = self.way_on(node, Trigger::End, None, clause.keyword);
            self.machine.rules[back].targets[0].node = Some(own);
            self.machine.nodes[own].detour = Some(node);
        }
    }
}
