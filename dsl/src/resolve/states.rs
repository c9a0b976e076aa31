//! Groups, states and their clauses.

use super::expr::{Form, Typed};
use super::machine::{Resolver, Scope};
use super::namespace::{Namespace, duplicate};
use super::rules::TARGET_WORDS;
use super::salvage;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{
    Aside, At, Group, GroupId, GroupKind, Layer, LayerId, Length, Moment, Name, Node, Source,
};
use crate::model::{State, StateId, Type, Window, WindowName};
use crate::syntax::ast::{self, ClauseKind, ExprKind, Member, MemberKind, Trigger};
use std::collections::BTreeSet;

/// A group that has its names, and whose clauses are still to be read.
pub struct Declared<'a> {
    pub id: GroupId,
    pub written: &'a ast::Group,
    pub states: Vec<(StateId, &'a ast::State)>,
}

impl<'a> Resolver<'a, '_> {
    pub fn declare_groups(&mut self, members: &'a [Member]) -> Vec<Declared<'a>> {
        let mut declared = Vec::new();
        for member in members {
            let MemberKind::Group(written) = &member.kind else { continue };
            if !written.broken_states.is_empty() {
                salvage::state(&mut self.machine);
            }
            if written.states.is_empty() || self.machine.states.len() > limits::STATES {
                continue;
            }
            self.refuse_target_word(&written.name);
            if !self.groups.define(&written.name, self.machine.groups.next_id(), self.shared.report) {
                salvage::state(&mut self.machine);
                continue;
            }
            let kind = match written.kind {
                ast::GroupKind::Draw => GroupKind::Draw,
                ast::GroupKind::Idle => GroupKind::Idle,
                ast::GroupKind::Holster => GroupKind::Holster,
                ast::GroupKind::Activity => GroupKind::Activity,
            };
            let id = self.add_group(written.name.clone(), member.docs.clone(), kind);
            let states = written
                .states
                .iter()
                .filter_map(|state| Some((self.declare_state(id, state)?, state)))
                .collect();
            declared.push(Declared { id, written, states });
        }
        self.built_in(GroupKind::Holstered);
        let first_of = |kind| self.machine.groups.values().find(|group| group.kind == kind).map(Group::first);
        let (idle, draw) = (first_of(GroupKind::Idle), first_of(GroupKind::Draw));
        if idle.is_none() && !self.machine.header.broken && self.machine.states.len() <= limits::STATES {
            let name = self.machine.name();
            let error = Diagnostic::new(Code::NoWayToIdle, name.span, format!("`{name}` has no `idle`"));
            self.report(error.help("add `idle { state ready; }`: every activity starts from there"));
        }
        self.machine.layers.push(Layer { start: draw.or(idle).unwrap_or(StateId::new(0)) });
        declared
    }

    fn refuse_target_word(&mut self, name: &Name) {
        if TARGET_WORDS.contains(&name.text.as_str()) {
            let message = format!("`{name}` has a meaning after `->`, so it cannot name a state or a group");
            self.report(Diagnostic::new(Code::Syntax, name.span, message).help("choose another name"));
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
            self.report(Diagnostic::limit(written.name.span, limits::STATES, "states in one item"));
        }
        self.refuse_target_word(&written.name);
        let id = self.machine.states.next_id();
        let fresh = count <= limits::STATES
            && self.states[group.index()].define(&written.name, id, self.shared.report);
        fresh.then(|| self.add_state(group, written.name.clone(), written.docs.clone()))
    }

    fn add_state(&mut self, group: GroupId, name: Name, docs: Vec<String>) -> StateId {
        let (state, owner) = (self.machine.states.next_id(), &mut self.machine.groups[group]);
        owner.states.push(state);
        let away = owner.kind.is_away();
        let path = if away { name.text.clone() } else { format!("{name}@{}", owner.name) };
        let node = self.machine.nodes.push(Node::new(state));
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
            caption: Aside::default(),
            clauses: Aside::default(),
        })
    }

    /// `holstered` or `discard`, added when it is first needed.
    pub fn built_in(&mut self, kind: GroupKind) -> StateId {
        if let Some(known) = self.machine.groups.values().find(|group| group.kind == kind) {
            return known.first();
        }
        let (text, docs) = match kind {
            GroupKind::Holstered => ("holstered", " Put away, and showing nothing."),
            _ => ("discard", " Used up, and showing nothing."),
        };
        let name = Name { text: text.to_owned(), span: self.machine.name().span };
        let group = self.add_group(name.clone(), Vec::new(), kind);
        self.add_state(group, name, vec![docs.to_owned()])
    }

    pub fn define_groups(&mut self, groups: &[Declared], members: &[Member]) {
        for group in groups {
            self.machine.groups[group.id].precondition =
                group.written.precondition.as_ref().map(|guard| self.guard(guard));
        }
        let mut plays = 0;
        for &(id, written) in groups.iter().flat_map(|group| &group.states) {
            self.state(id, written);
            let before = plays;
            plays += self.machine.nodes[self.machine.states[id].node].plays().count();
            if before <= limits::PLAYS && plays > limits::PLAYS {
                self.report(Diagnostic::limit(
                    written.name.span,
                    limits::PLAYS,
                    "pairs of a state and a clip in one item",
                ));
            }
        }
        self.anywhere_rules(members);
        self.activities(groups);
    }

    fn state(&mut self, id: StateId, written: &ast::State) {
        let errors = self.shared.report.len();
        let source = written.playable.as_ref().map(|playable| self.source(playable)).unwrap_or_default();
        let source_known =
            self.shared.report.len() == errors && (written.playable.is_none() || !source.takes.is_empty());
        // A clause comes once for each time that its mark stands in the clip.
        let cues = source.takes.iter().map(|take| {
            let marks = &self.machine.clips[take.clip].marks;
            let repeats = marks.len() - marks.iter().map(|mark| mark.mark).collect::<BTreeSet<_>>().len();
            1 + marks.len() + written.clauses.len() * (1 + repeats)
        });
        if !self.spend(cues.sum::<usize>() + written.clauses.len(), written.name.span) {
            return;
        }
        let clip_rate = self.rate_of(&source);
        self.scope.rate = self.item_rate.or(clip_rate);
        let length = written.length.as_ref().map_or(Length::Natural, |length| self.length(length));
        self.scope = Scope { windows: self.window_names(written), rate: clip_rate };

        let mut node = Node { source, length, ..Node::new(id) };
        let mut blend = None;
        for clause in &written.clauses {
            if node.ats.len() == limits::CUES && matches!(clause.kind, ClauseKind::At(..)) {
                self.report(Diagnostic::limit(clause.keyword, limits::CUES, "`at` clauses in one state"));
                break;
            }
            if let ClauseKind::Blend(_) = clause.kind
                && let Some(first) = blend.replace(clause.keyword)
            {
                self.repeated("blend", clause.keyword, first);
            }
            self.clause(&clause.kind, &mut node, source_known);
        }
        self.scope = Scope::default();

        let state = &mut self.machine.states[id];
        state.blend = state.blend.or(self.default_blend);
        state.caption = Aside(written.caption());
        state.clauses = Aside(written.clauses.iter().filter_map(|clause| clause.kind.caption()).collect());
        self.machine.nodes[state.node] = node;
    }

    fn length(&mut self, written: &ast::Expr) -> Length {
        match self.typed_as(written, &Type::Time) {
            Typed { form: Form::Known(value), .. } => {
                Length::Fixed(Aside(self.length_of(value, written.span)))
            }
            Typed { form: Form::Dynamic(expr), .. } => Length::Measured(expr),
        }
    }

    fn window_names(&mut self, written: &ast::State) -> Vec<Name> {
        let mut own = Namespace::new("window");
        for clause in &written.clauses {
            let ClauseKind::Window { name, .. } = &clause.kind else { continue };
            if own.len() == limits::WINDOWS {
                self.report(Diagnostic::limit(name.span, limits::WINDOWS, "windows in one state"));
                break;
            }
            own.define(name, (), self.shared.report);
            if self.values.get(&name.text).is_some()
                && let Some((value, _)) = self.values.iter().find(|(value, _)| value.text == name.text)
            {
                self.shared.report.push(duplicate(name, value));
            }
            if self.windows.get(&name.text).is_none() {
                self.windows.define(
                    name,
                    self.machine.windows.push(WindowName(name.clone())),
                    self.shared.report,
                );
            }
        }
        own.iter().map(|(name, ())| name.clone()).collect()
    }

    fn clause(&mut self, written: &ClauseKind, node: &mut Node, source_known: bool) {
        let (id, source) = (node.state, source_known.then_some(&node.source));
        match written {
            ClauseKind::Enter(effects) => {
                let effects = self.effects(effects);
                self.machine.states[id].enter.extend(effects);
            }
            ClauseKind::Exit(effects) => {
                let effects = self.effects(effects);
                self.machine.states[id].exit.extend(effects);
            }
            ClauseKind::At(moment, effects) => {
                let at = At { moment: self.moment(moment, source), effects: self.effects(effects) };
                node.ats.push(at);
            }
            ClauseKind::Window { name, from, to } => {
                let (from, to) = (self.moment(from, source), self.moment(to, source));
                node.windows.extend(self.windows.get(&name.text).map(|&window| Window { window, from, to }));
            }
            ClauseKind::Rule(rule) => {
                let list = if rule.trigger == Trigger::End { &mut node.at_end } else { &mut node.ongoing };
                list.push(self.rule(rule, Some(id)));
            }
            ClauseKind::Blend(time) => self.machine.states[id].blend = Some(self.time_number(time)),
            ClauseKind::Hold => node.holds = true,
            ClauseKind::Terminal => (node.holds, self.machine.states[id].terminal) = (true, true),
            ClauseKind::Broken(broken) => salvage::clause(broken, &mut self.machine),
        }
    }

    /// A mark of the state's clips, or a time. `source` is `None` if it had an error.
    fn moment(&mut self, written: &ast::Expr, source: Option<&Source>) -> Moment {
        let ExprKind::Name(name) = &written.kind else {
            return Moment::Time(Aside(self.time(written)), written.span);
        };
        let mark = self.marks.get(&name.text).copied();
        let clips =
            || source.into_iter().flat_map(|source| &source.takes).map(|take| &self.machine.clips[take.clip]);
        let lacking = clips().find(|clip| clip.marks.iter().all(|known| Some(known.mark) != mark));
        let error = match (mark, lacking) {
            (Some(mark), None) if clips().next().is_some() => return Moment::Mark(mark, name.span),
            _ if self.values.get(&name.text).is_some() => {
                return Moment::Time(Aside(self.time(written)), written.span);
            }
            (_, Some(clip)) => {
                let known = clip.marks.iter().map(|known| self.machine.marks[known.mark].0.text.as_str());
                let error = self.marks.unknown_among(name, &format!("mark in `{}`", clip.name), known);
                let add = error.help.is_empty().then(|| format!("add it to the clip: `marks({name} 100ms)`"));
                Some(error.maybe_help(add))
            }
            _ => source.map(|_| {
                Diagnostic::new(
                    Code::UnknownName,
                    name.span,
                    format!("this state has no clip, and so no mark `{name}`"),
                )
                .help("give a time instead, such as `at 100ms`")
            }),
        };
        self.shared.report.extend(error);
        Moment::Time(Aside(0), name.span)
    }
}
