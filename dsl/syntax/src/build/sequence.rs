//! Sequences.

use super::{Builder, Cursor, Pair, Rule};
use crate::ast::{ClauseKind, Play, Statement, StatementKind};

impl Builder<'_> {
    pub(super) fn statements(&mut self, block: Pair) -> Vec<Statement> {
        let mut statements = Vec::new();
        for entry in Cursor::new(block) {
            match entry.as_rule() {
                Rule::statement => {
                    let body = self.attributed(entry).1.first();
                    statements.push(Statement {
                        keyword: self.keyword(&body),
                        kind: self.statement(body),
                    });
                }
                Rule::bad_statement => drop(self.broken(&entry, Rule::statement)),
                _ => {}
            }
        }
        statements
    }

    fn statement(&mut self, body: Pair) -> StatementKind {
        let parts = &mut Cursor::new(body.clone());
        match body.as_rule() {
            Rule::play => StatementKind::Play(Box::new(self.play(parts))),
            Rule::blend_to => StatementKind::BlendTo(
                Box::new(self.playable(parts.expect(Rule::playable))),
                self.next_expr(parts),
            ),
            Rule::wait if parts.has(Rule::kw_until) => {
                StatementKind::WaitUntil(self.next_expr(parts))
            }
            Rule::wait => StatementKind::Wait(self.next_expr(parts)),
            Rule::shift => StatementKind::Shift(self.travels(body)),
            Rule::fork => {
                let (branches, otherwise) =
                    self.branches(parts, Rule::statements, Self::statements);
                StatementKind::If {
                    branches,
                    otherwise,
                }
            }
            Rule::repeat => StatementKind::While(
                self.maybe_expr(parts),
                self.statements(parts.expect(Rule::statements)),
            ),
            Rule::jump if parts.has(Rule::kw_break) => StatementKind::Break,
            Rule::jump => StatementKind::Return,
            Rule::call_part => StatementKind::Call(self.next_name(parts)),
            _ => StatementKind::Effect(self.effect(body)),
        }
    }

    fn play(&mut self, parts: &mut Cursor) -> Play {
        let playable = self.playable(parts.expect(Rule::playable));
        let mut play = Play {
            playable,
            until: None,
            blend: None,
            motion_at_end: false,
            clauses: Vec::new(),
        };
        while let Some(mut option) = parts.take(Rule::play_option).map(Cursor::new) {
            let word = option.first();
            match (word.as_rule(), self.maybe_expr(&mut option)) {
                (Rule::kw_until, Some(guard)) => {
                    self.once(&mut play.until, guard, self.span(&word))
                }
                (_, Some(time)) => self.once(&mut play.blend, time, self.span(&word)),
                (_, None) => play.motion_at_end = true,
            }
        }
        for entry in parts {
            let Some(clause) = self.clause(entry) else {
                continue;
            };
            match clause.kind {
                ClauseKind::At(..) | ClauseKind::Window { .. } | ClauseKind::Broken(_) => {
                    play.clauses.push(clause)
                }
                _ => self.error(
                    clause.keyword,
                    "a `play` takes only `at` and `window` clauses",
                    "put this in the state that plays the sequence",
                ),
            }
        }
        play
    }
}
