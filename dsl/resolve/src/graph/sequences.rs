//! Lowers a sequence to nodes and rules within the state that plays it.
//!
//! A `play` or a `wait` is a node that takes time. Tests and effects are rules out of a
//! *junction*, a node that takes none.

use super::{clauses, rules};
use crate::blends;
use crate::context::Context;
use crate::expr::{self, Scope, constant};
use crate::nesting::Nesting;
use crate::playables::{Level, Playable, Playables, Player};
use crate::{effects, unused};
use sinew_base::{Code, Span, limits};
use sinew_model::{
    Aside, Effect, Length, Name, Node, NodeId, Pick, Role, RuleId, StateId, Trigger,
};
use sinew_syntax::ast::{self, Statement, StatementKind};

/// Makes `first` lead through the sequence to `last`, and returns the id of that.
pub fn write_out(
    cx: &mut Context,
    playables: &mut Playables,
    written: &ast::Sequence,
    first: NodeId,
    mut last: Node,
) -> NodeId {
    let span = written.name.span;
    let mut writer = Writer {
        playables,
        state: last.state,
        onward: Vec::new(),
        breaks: None,
        returns: Vec::new(),
    };
    cx.machine.nodes[first] = writer.junction(span);
    writer.leave(cx, first, span);
    writer.sequence(cx, written, &Nesting::TOP);
    // A sequence that never gets there has no end.
    last.length = if writer.onward.is_empty() {
        Length::Natural
    } else {
        Length::Fixed(Aside(0))
    };
    writer.append(cx, last)
}

pub fn check_unplayed_sequences(cx: &mut Context, playables: &mut Playables) {
    let mut unplayed = Vec::new();
    for place in 0..playables.names.len() {
        if !playables.names.is_used(place)
            && let (_, Playable::Sequence(sequence)) = playables.names.entry(place)
        {
            unplayed.push(sequence);
        }
    }
    for sequence in &unplayed {
        unused::only_for_errors(cx, &mut |cx| {
            // Its nodes are dropped again, so this state need not exist.
            let scratch = || Node::new(StateId::new(0), sequence.name.span);
            let first = cx.machine.nodes.push(scratch());
            write_out(cx, playables, sequence, first, scratch());
        });
    }
}

/// Writes one sequence out, or one `call` of it. It holds the rules whose next node is not made yet.
struct Writer<'w, 'a> {
    playables: &'w mut Playables<'a>,
    state: StateId,
    onward: Vec<RuleId>,
    /// `None` outside a loop.
    breaks: Option<Vec<RuleId>>,
    returns: Vec<RuleId>,
}

impl Writer<'_, '_> {
    fn sequence(&mut self, cx: &mut Context, written: &ast::Sequence, nesting: &Nesting) {
        let mut inner = Writer {
            playables: self.playables,
            state: self.state,
            onward: std::mem::take(&mut self.onward),
            breaks: None,
            returns: Vec::new(),
        };
        inner.statements(cx, &written.body, &nesting.inside(written.name.span));
        self.onward.append(&mut inner.onward);
        self.onward.append(&mut inner.returns);
    }

    fn statements(&mut self, cx: &mut Context, written: &[Statement], nesting: &Nesting) {
        for statement in written {
            if !cx.spend(1, statement.keyword) {
                return;
            }
            let Some(nesting) = nesting.descend(statement.keyword, cx.log) else {
                return;
            };
            if cx.machine.nodes.len() < limits::NODES {
                self.statement(cx, statement, &nesting);
            } else {
                let what = "states and statements in one item, with every sequence written out";
                cx.log.limit(statement.keyword, limits::NODES, what);
            }
        }
    }

    fn statement(&mut self, cx: &mut Context, written: &Statement, nesting: &Nesting) {
        let span = written.keyword;
        let scope = &Scope::ITEM;
        match &written.kind {
            StatementKind::Play(play) => self.play(cx, play, span),
            StatementKind::BlendTo(playable, time) => self.blend_to(cx, playable, time, span),
            StatementKind::Wait(time) => {
                let mut node = self.part(span);
                node.length = clauses::length(cx, scope, time);
                self.pass_through(cx, node);
            }
            StatementKind::WaitUntil(guard) => {
                let node = self.append(cx, self.part(span));
                let until = Some(("until", expr::guard(cx, scope, guard)));
                self.onward
                    .push(rules::way_on(cx, node, Trigger::When, until, span));
            }
            StatementKind::Shift(travels) => {
                if cx.machine.is_weapon() {
                    cx.log
                        .mismatch(span, "a weapon has no root motion to shift");
                }
                let motion = constant::motion(cx, scope, travels);
                let shift = Effect::Shift(cx.number_run(&motion));
                let rule = self.pass_through(cx, self.junction(span));
                cx.machine.rules[rule].effects.push(shift);
            }
            StatementKind::Effect(effect) => {
                let effects = effects::read(cx, scope, std::slice::from_ref(effect));
                let rule = self.pass_through(cx, self.junction(span));
                cx.machine.rules[rule].effects = effects;
            }
            StatementKind::If {
                branches,
                otherwise,
            } => {
                let node = self.append(cx, self.junction(span));
                let mut after = Vec::new();
                for (guard, body) in branches {
                    self.leave_if(cx, node, "if", guard, span);
                    self.statements(cx, body, nesting);
                    after.append(&mut self.onward);
                }
                self.leave(cx, node, span);
                self.statements(cx, otherwise, nesting);
                after.append(&mut self.onward);
                self.onward = after;
            }
            StatementKind::While(guard, body) => self.repeat(cx, guard, body, span, nesting),
            StatementKind::Break => match &mut self.breaks {
                Some(breaks) => breaks.append(&mut self.onward),
                None => cx.log.error_with_help(
                    Code::Syntax,
                    span,
                    "this `break` is in no loop",
                    "`return;` ends the sequence",
                ),
            },
            StatementKind::Return => self.returns.append(&mut self.onward),
            StatementKind::Call(name) => self.call(cx, name, nesting),
        }
    }

    fn call(&mut self, cx: &mut Context, name: &Name, nesting: &Nesting) {
        let names = &self.playables.names;
        match names.get(name) {
            Some(Playable::Sequence(called)) => {
                if !nesting.recurs(name, called.name.span, "sequence", cx.log) {
                    self.sequence(cx, called, nesting);
                }
            }
            Some(other) => cx.log.mismatch_with_help(
                name.span,
                &format!(
                    "`{name}` is no sequence but {}",
                    other.level().with_article()
                ),
                &format!("write `play {name};`"),
            ),
            None => names.refuse(name, "sequence", &|| {
                names.texts_where(&|known| known.level() == Level::Sequence)
            }),
        }
    }

    fn repeat(
        &mut self,
        cx: &mut Context,
        guard: &Option<ast::Expr>,
        body: &[Statement],
        span: Span,
        nesting: &Nesting,
    ) {
        let head = self.append(cx, self.junction(span));
        let mut exits = Vec::new();
        if let Some(guard) = guard {
            self.leave_if(cx, head, "while", guard, span);
            exits.push(rules::way_on(cx, head, Trigger::End, None, span));
        } else {
            self.leave(cx, head, span);
        }
        let outer = self.breaks.replace(exits);
        self.statements(cx, body, nesting);
        self.join(cx, head);
        self.onward = std::mem::replace(&mut self.breaks, outer).unwrap_or_default();
    }

    fn play(&mut self, cx: &mut Context, written: &ast::Play, span: Span) {
        let mut node = self.part(span);
        let source = Some(&written.playable);
        let count = written.clauses.len();
        let clips_known = clauses::give_source(cx, self.playables, &mut node, source, count);
        node.blend = blends::optional(cx, &Scope::ITEM, &written.blend);
        node.motion_at_end = written.motion_at_end;
        let locals = clauses::read(cx, self.playables, &written.clauses, &mut node, clips_known);
        let until = expr::optional_guard(cx, &locals.scope(), &written.until);
        if until.is_none() && matches!(node.clip_set.pick, Pick::Blank) {
            cx.log.mismatch_with_help(
                written.playable.name.span,
                "`none` never ends",
                "add `until …`, or write `blend_to none 200ms;`",
            );
        }
        let mut runs_out = until.is_none();
        for take in &node.clip_set.takes {
            runs_out |= !cx.machine.clips[take.clip].looping;
        }
        let node = self.append(cx, node);
        if runs_out {
            self.leave(cx, node, span);
        }
        if let Some(guard) = until {
            let until = Some(("until", guard));
            self.onward
                .push(rules::way_on(cx, node, Trigger::When, until, span));
        }
    }

    fn blend_to(
        &mut self,
        cx: &mut Context,
        playable: &ast::Playable,
        time: &ast::Blend,
        span: Span,
    ) {
        let mut node = Node::new(self.state, span);
        node.role = Role::Still;
        node.clip_set = self.playables.clip_set(cx, playable, Player::BlendTo);
        for take in &mut node.clip_set.takes {
            if take.reversed {
                take.from = take.to;
            } else {
                take.to = take.from;
                take.open_ended = false;
            }
        }
        let blend = blends::read(cx, &Scope::ITEM, time);
        node.blend = Some(blend);
        node.length = Length::Fixed(Aside(cx.machine.number(blend) as u32));
        self.pass_through(cx, node);
    }

    fn part(&self, span: Span) -> Node {
        let mut node = Node::new(self.state, span);
        node.role = Role::Part;
        node
    }

    fn junction(&self, span: Span) -> Node {
        let mut node = self.part(span);
        node.length = Length::Fixed(Aside(0));
        node
    }

    /// Appends a node that is left at its end, and gives the rule for that.
    fn pass_through(&mut self, cx: &mut Context, node: Node) -> RuleId {
        let span = node.span;
        let node = self.append(cx, node);
        self.leave(cx, node, span)
    }

    /// Goes on from the end of a node.
    fn leave(&mut self, cx: &mut Context, node: NodeId, span: Span) -> RuleId {
        let rule = rules::way_on(cx, node, Trigger::End, None, span);
        self.onward.push(rule);
        rule
    }

    fn leave_if(
        &mut self,
        cx: &mut Context,
        node: NodeId,
        word: &str,
        guard: &ast::Expr,
        span: Span,
    ) {
        let guard = Some((word, expr::guard(cx, &Scope::ITEM, guard)));
        self.onward
            .push(rules::way_on(cx, node, Trigger::End, guard, span));
    }

    fn append(&mut self, cx: &mut Context, node: Node) -> NodeId {
        let id = cx.machine.nodes.push(node);
        self.join(cx, id);
        id
    }

    fn join(&mut self, cx: &mut Context, node: NodeId) {
        while let Some(rule) = self.onward.pop() {
            rules::lead_to(cx, rule, node);
        }
    }
}
