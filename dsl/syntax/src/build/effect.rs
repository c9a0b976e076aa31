//! Effects.

use super::{Builder, Cursor, Kind, Node, keyword};
use crate::ast::{Assign, Effect, Expr, ExprKind, Name};
use sinew_base::Diagnostic;
use sinew_base::limits;

impl Builder<'_> {
    pub(super) fn next_effects(&mut self, cursor: &mut Cursor) -> Vec<Effect> {
        self.effects(cursor.expect(Kind::effects))
    }

    pub(super) fn maybe_effects(&mut self, cursor: &mut Cursor) -> Vec<Effect> {
        match cursor.take(Kind::effects) {
            Some(block) => self.effects(block),
            None => Vec::new(),
        }
    }

    pub(super) fn effects(&mut self, block: Node) -> Vec<Effect> {
        self.each(&mut Cursor::new(block), Kind::effect, Self::effect)
    }

    pub(super) fn effect(&mut self, body: Node) -> Effect {
        if matches!(
            body.kind(),
            Kind::effect | Kind::plain_effect | Kind::last_task
        ) {
            return self.effect(Cursor::new(body).first());
        }
        let parts = &mut Cursor::new(body);
        match body.kind() {
            Kind::assignment => {
                let target = parts.first();
                let sign = parts.first();
                let target = match &self.names(&mut Cursor::new(target))[..] {
                    [owner, field] => Name {
                        text: format!("{owner}.{field}"),
                        span: target.span(),
                    },
                    _ => self.name(target),
                };
                let op = match sign.kind() {
                    Kind::plus_equals => Assign::Add,
                    Kind::minus_equals => Assign::Subtract,
                    _ => Assign::Set,
                };
                Effect::Assign {
                    target,
                    op,
                    sign: sign.span(),
                    value: self.next_expr(parts),
                }
            }
            Kind::action => Effect::Action(self.next_name(parts)),
            Kind::emit => Effect::Emit {
                event: self.next_name(parts),
                arguments: self.each(parts, Kind::argument, Self::argument),
            },
            Kind::pause => Effect::Pause(keyword(body), self.next_expr(parts)),
            Kind::transfer => Effect::Move {
                amount: self.maybe_expr(parts),
                from: self.next_name(parts),
                to: self.next_name(parts),
            },
            _ => {
                let (branches, otherwise) = self.branches(parts, Kind::effects, Self::effects);
                Effect::If {
                    branches,
                    otherwise,
                }
            }
        }
    }

    /// The guarded blocks of an `if`, and its `else`.
    pub(super) fn branches<T>(
        &mut self,
        parts: &mut Cursor,
        body: Kind,
        build: fn(&mut Self, Node) -> Vec<T>,
    ) -> (Vec<(Expr, Vec<T>)>, Vec<T>) {
        let mut branches = Vec::new();
        while let Some(guard) = self.maybe_expr(parts) {
            if branches.len() == limits::EXPRESSION_DEPTH {
                self.report.push(Diagnostic::limit(
                    guard.span,
                    limits::EXPRESSION_DEPTH,
                    "branches in one `if`",
                ));
                break;
            }
            branches.push((guard, build(self, parts.expect(body))));
        }
        match parts.take(body) {
            Some(otherwise) => (branches, build(self, otherwise)),
            None => (branches, Vec::new()),
        }
    }

    fn argument(&mut self, node: Node) -> (Name, Expr) {
        let parts = &mut Cursor::new(node);
        let name = self.next_name(parts);
        let shorthand = || Expr {
            span: name.span,
            kind: ExprKind::Name(name.clone()),
        };
        let value = self.maybe_expr(parts).unwrap_or_else(shorthand);
        (name, value)
    }
}
