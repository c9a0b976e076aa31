//! Lowers a sequence to nodes and rules within the state that plays it.
//!
//! A `play` or a `wait` is a node that takes time. Tests and effects are rules out of a
//! *junction*, a node that takes none.

use super::machine::{Resolver, Scope};
use super::playables::{Level, Playable};
use sinew_base::Span;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_model::{
    Aside, Effect, Guard, Length, MachineKind, Name, Node, NodeId, Role, RuleId, StateId, Target,
    Trigger,
};
use sinew_syntax::ast::{self, Statement, StatementKind};

/// The rules whose next node is not made yet.
#[derive(Default)]
struct Loose {
    onward: Vec<RuleId>,
    /// `None` outside a loop.
    breaks: Option<Vec<RuleId>>,
    returns: Vec<RuleId>,
}

impl Resolver<'_, '_> {
    /// Makes `first` lead through the sequence to `last`, and returns the id of that.
    pub fn sequence(&mut self, written: &ast::Sequence, first: NodeId, mut last: Node) -> NodeId {
        let state = last.state;
        let span = written.name.span;
        self.machine.nodes[first] = junction(state, span);
        let mut loose = Loose {
            onward: vec![self.way_on(first, Trigger::End, None, span)],
            ..Loose::default()
        };
        self.write_out(written, state, &mut loose);
        // A sequence that never gets there has no end.
        last.length = if loose.onward.is_empty() {
            Length::Natural
        } else {
            Length::Fixed(Aside(0))
        };
        self.append(last, &mut loose)
    }

    fn write_out(&mut self, written: &ast::Sequence, state: StateId, loose: &mut Loose) {
        let mut inner = Loose {
            onward: std::mem::take(&mut loose.onward),
            ..Loose::default()
        };
        self.calls.push(written.name.span);
        self.statements(&written.body, state, &mut inner);
        self.calls.pop();
        loose.onward = [inner.onward, inner.returns].concat();
    }

    fn statements(&mut self, written: &[Statement], state: StateId, loose: &mut Loose) {
        for statement in written {
            if !self.spend(1, statement.keyword) || !self.descend(statement.keyword) {
                return;
            }
            if self.machine.nodes.len() < limits::NODES {
                self.statement(statement, state, loose);
            } else {
                self.report(Diagnostic::limit(
                    statement.keyword,
                    limits::NODES,
                    "states and statements in one item, with every sequence written out",
                ));
            }
            self.nesting -= 1;
        }
    }

    fn statement(&mut self, written: &Statement, state: StateId, loose: &mut Loose) {
        let span = written.keyword;
        let part = || Node {
            role: Role::Part,
            ..Node::new(state, span)
        };
        match &written.kind {
            StatementKind::Play(play) => self.play(play, part(), loose),
            StatementKind::BlendTo(playable, time) => {
                let mut clip_set = self.clip_set(playable, Level::Alias, "`blend_to`");
                for take in &mut clip_set.takes {
                    let frame = if take.reversed { take.to } else { take.from };
                    (take.from, take.to, take.open_ended) =
                        (frame, frame, take.open_ended && take.reversed);
                }
                let blend = self.time_number(time);
                let length = Length::Fixed(Aside(self.machine.number(blend) as u32));
                self.pass_through(
                    Node {
                        role: Role::Still,
                        clip_set,
                        length,
                        blend: Some(blend),
                        ..part()
                    },
                    Vec::new(),
                    loose,
                );
            }
            StatementKind::Wait(time) => {
                let length = self.length(time);
                self.pass_through(Node { length, ..part() }, Vec::new(), loose);
            }
            StatementKind::WaitUntil(guard) => {
                let node = self.append(part(), loose);
                let guard = self.guard(guard);
                loose
                    .onward
                    .push(self.way_on(node, Trigger::When, Some(("until", guard)), span));
            }
            StatementKind::Shift(travels) => {
                if self.machine.kind == MachineKind::Weapon {
                    self.mismatch(span, "a weapon has no root motion to shift", None);
                }
                let motion = self.travel(travels);
                let effect = Effect::Shift(self.number_run(&motion));
                self.pass_through(junction(state, span), vec![effect], loose);
            }
            StatementKind::Effect(effect) => {
                let effects = self.effects(std::slice::from_ref(effect));
                self.pass_through(junction(state, span), effects, loose);
            }
            StatementKind::If {
                branches,
                otherwise,
            } => {
                let node = self.append(junction(state, span), loose);
                let mut after = Vec::new();
                for (guard, body) in branches
                    .iter()
                    .map(|(guard, body)| (Some(guard), body))
                    .chain([(None, otherwise)])
                {
                    let guard = guard.map(|guard| ("if", self.guard(guard)));
                    loose
                        .onward
                        .push(self.way_on(node, Trigger::End, guard, span));
                    self.statements(body, state, loose);
                    after.append(&mut loose.onward);
                }
                loose.onward = after;
            }
            StatementKind::While(guard, body) => {
                self.repeat(guard.as_ref(), body, junction(state, span), loose)
            }
            StatementKind::Break => match &mut loose.breaks {
                Some(breaks) => breaks.append(&mut loose.onward),
                None => self.report(
                    Diagnostic::new(Code::Syntax, span, "this `break` is in no loop")
                        .help("`return;` ends the sequence"),
                ),
            },
            StatementKind::Return => loose.returns.append(&mut loose.onward),
            StatementKind::Call(name) => self.call_by_name(name, state, loose),
        }
    }

    fn call_by_name(&mut self, name: &Name, state: StateId, loose: &mut Loose) {
        match self.playables.get(&name.text).copied() {
            Some(Playable::Sequence(called)) if self.calls.contains(&called.name.span) => {
                self.report(recursion(name, "sequence"))
            }
            Some(Playable::Sequence(called)) => self.write_out(called, state, loose),
            Some(other) => self.mismatch(
                name.span,
                format!(
                    "`{name}` is no sequence but {}",
                    other.level().with_article()
                ),
                Some(format!("write `play {name};`")),
            ),
            None => {
                let known = self
                    .playables
                    .iter()
                    .filter(|(_, known)| known.level() == Level::Sequence);
                self.report(self.playables.unknown_among(
                    name,
                    "sequence",
                    known.map(|(name, _)| name.text.as_str()),
                ));
            }
        }
    }

    fn repeat(
        &mut self,
        guard: Option<&ast::Expr>,
        body: &[Statement],
        head: Node,
        loose: &mut Loose,
    ) {
        let state = head.state;
        let span = head.span;
        let head = self.append(head, loose);
        let test = guard.map(|guard| ("while", self.guard(guard)));
        loose
            .onward
            .push(self.way_on(head, Trigger::End, test, span));
        let exit = guard.map(|_| self.way_on(head, Trigger::End, None, span));
        let outer = loose.breaks.replace(exit.into_iter().collect());
        self.statements(body, state, loose);
        self.join(head, loose);
        loose.onward = std::mem::replace(&mut loose.breaks, outer).unwrap_or_default();
    }

    fn play(&mut self, written: &ast::Play, mut node: Node, loose: &mut Loose) {
        let clips_known =
            self.give_source(&mut node, Some(&written.playable), written.clauses.len());
        (node.blend, node.motion_at_end) = (
            written.blend.as_ref().map(|blend| self.time_number(blend)),
            written.motion_at_end,
        );
        self.clauses(&written.clauses, &mut node, clips_known);
        let until = written
            .until
            .as_ref()
            .map(|guard| ("until", self.guard(guard)));
        self.scope = Scope::default();
        let runs_out = until.is_none()
            || node
                .clip_set
                .takes
                .iter()
                .any(|take| !self.machine.clips[take.clip].looping);
        let span = node.span;
        let node = self.append(node, loose);
        loose
            .onward
            .extend(runs_out.then(|| self.way_on(node, Trigger::End, None, span)));
        loose
            .onward
            .extend(until.map(|until| self.way_on(node, Trigger::When, Some(until), span)));
    }

    /// A node that is left at its end, with these effects.
    fn pass_through(&mut self, node: Node, effects: Vec<Effect>, loose: &mut Loose) {
        let span = node.span;
        let node = self.append(node, loose);
        let rule = self.way_on(node, Trigger::End, None, span);
        self.machine.rules[rule].effects = effects;
        loose.onward.push(rule);
    }

    fn append(&mut self, node: Node, loose: &mut Loose) -> NodeId {
        let id = self.machine.nodes.push(node);
        self.join(id, loose);
        id
    }

    fn join(&mut self, node: NodeId, loose: &mut Loose) {
        loose
            .onward
            .drain(..)
            .for_each(|rule| self.machine.rules[rule].targets[0].node = Some(node));
    }

    /// A rule from a node to another of its state. It leads back to `from` until it is joined up.
    pub fn way_on(
        &mut self,
        from: NodeId,
        trigger: Trigger,
        guard: Option<(&str, Guard)>,
        span: Span,
    ) -> RuleId {
        let text = guard
            .as_ref()
            .map(|(word, guard)| format!("{word} {}", *guard.text))
            .unwrap_or_default();
        let target = Target {
            state: None,
            node: Some(from),
            by_state: false,
            span,
        };
        let mut rule = self.plain_rule(
            trigger,
            span,
            guard.map(|(_, guard)| guard),
            vec![target],
            text,
        );
        rule.home = Some(self.machine.nodes[from].state);
        let rule = self.machine.rules.push(rule);
        let node = &mut self.machine.nodes[from];
        if trigger == Trigger::End {
            &mut node.at_end
        } else {
            &mut node.ongoing
        }
        .push(rule);
        rule
    }
}

fn junction(state: StateId, span: Span) -> Node {
    Node {
        role: Role::Part,
        length: Length::Fixed(Aside(0)),
        ..Node::new(state, span)
    }
}

pub fn recursion(name: &Name, kind: &str) -> Diagnostic {
    Diagnostic::new(
        Code::LayerOrder,
        name.span,
        format!("`{name}` would call itself"),
    )
    .help(format!(
        "a {kind} cannot recur, directly or by way of others"
    ))
}
