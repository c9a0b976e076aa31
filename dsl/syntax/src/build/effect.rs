//! Effects.

use super::{Builder, Cursor, Pair, Rule};
use crate::ast::{Assign, Effect, Expr, ExprKind, Name};
use sinew_base::Diagnostic;
use sinew_base::limits;

impl Builder<'_> {
    pub(super) fn next_effects(&mut self, cursor: &mut Cursor) -> Vec<Effect> {
        self.effects(cursor.expect(Rule::effects))
    }

    pub(super) fn effects(&mut self, block: Pair) -> Vec<Effect> {
        let mut effects = Vec::new();
        for entry in Cursor::new(block) {
            match entry.as_rule() {
                Rule::effect => effects.push(self.effect(Cursor::new(entry).first())),
                Rule::bad_effect => drop(self.broken(&entry, Rule::effect)),
                _ => {}
            }
        }
        effects
    }

    pub(super) fn effect(&mut self, body: Pair) -> Effect {
        let rule = body.as_rule();
        if matches!(rule, Rule::plain_effect | Rule::last_task) {
            return self.effect(Cursor::new(body).first());
        }
        let parts = &mut Cursor::new(body);
        match rule {
            Rule::assignment => {
                let target = parts.first();
                let sign = parts.first();
                let target = match Cursor::new(target.clone())
                    .map(|part| self.name(&part))
                    .collect::<Vec<_>>()[..]
                {
                    [ref owner, ref field] => Name {
                        text: format!("{owner}.{field}"),
                        span: self.span(&target),
                    },
                    _ => self.name(&target),
                };
                let op = match sign.as_rule() {
                    Rule::plus_equals => Assign::Add,
                    Rule::minus_equals => Assign::Subtract,
                    _ => Assign::Set,
                };
                Effect::Assign {
                    target,
                    op,
                    sign: self.span(&sign),
                    value: self.next_expr(parts),
                }
            }
            Rule::action => Effect::Action(self.next_name(parts)),
            Rule::emit => Effect::Emit {
                event: self.next_name(parts),
                arguments: parts
                    .all(Rule::argument)
                    .map(|argument| self.argument(argument))
                    .collect(),
            },
            Rule::transfer => Effect::Move {
                amount: self.maybe_expr(parts),
                from: self.next_name(parts),
                to: self.next_name(parts),
            },
            _ => {
                let (branches, otherwise) = self.branches(parts, Rule::effects, Self::effects);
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
        body: Rule,
        build: fn(&mut Self, Pair) -> Vec<T>,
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
        (
            branches,
            parts
                .take(body)
                .map(|block| build(self, block))
                .unwrap_or_default(),
        )
    }

    fn argument(&mut self, pair: Pair) -> (Name, Expr) {
        let parts = &mut Cursor::new(pair);
        let name = self.next_name(parts);
        let shorthand = || Expr {
            span: name.span,
            kind: ExprKind::Name(name.clone()),
        };
        let value = self.maybe_expr(parts).unwrap_or_else(shorthand);
        (name, value)
    }
}
