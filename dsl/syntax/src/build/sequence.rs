//! Sequences.

use super::{Builder, Cursor, Kind, Node, keyword};
use crate::ast::{ClauseKind, Play, Statement, StatementKind};

impl Builder<'_> {
    pub(super) fn statements(&mut self, block: Node) -> Vec<Statement> {
        self.each(&mut Cursor::new(block), Kind::statement, Self::statement)
    }

    fn statement(&mut self, entry: Node) -> Statement {
        let body = self.attributed(entry).1.first();
        Statement {
            keyword: keyword(body),
            kind: self.statement_kind(body),
        }
    }

    fn statement_kind(&mut self, body: Node) -> StatementKind {
        let parts = &mut Cursor::new(body);
        match body.kind() {
            Kind::play => StatementKind::Play(Box::new(self.play(parts))),
            Kind::blend_to => StatementKind::BlendTo(
                Box::new(self.playable(parts.expect(Kind::playable))),
                self.next_blend(parts),
            ),
            Kind::wait if parts.has(Kind::kw_until) => {
                StatementKind::WaitUntil(self.next_expr(parts))
            }
            Kind::wait => StatementKind::Wait(self.next_expr(parts)),
            Kind::shift => StatementKind::Shift(self.travels(body)),
            Kind::fork => {
                let (branches, otherwise) =
                    self.branches(parts, Kind::statements, Self::statements);
                StatementKind::If {
                    branches,
                    otherwise,
                }
            }
            Kind::repeat => StatementKind::While(
                self.maybe_expr(parts),
                self.statements(parts.expect(Kind::statements)),
            ),
            Kind::jump if parts.has(Kind::kw_break) => StatementKind::Break,
            Kind::jump => StatementKind::Return,
            Kind::call_part => StatementKind::Call(self.next_name(parts)),
            _ => StatementKind::Effect(self.effect(body)),
        }
    }

    fn play(&mut self, parts: &mut Cursor) -> Play {
        let playable = self.playable(parts.expect(Kind::playable));
        let mut play = Play {
            playable,
            until: None,
            blend: None,
            motion_at_end: false,
            clauses: Vec::new(),
        };
        while let Some(option) = parts.take(Kind::play_option) {
            let mut option = Cursor::new(option);
            let word = option.first();
            match word.kind() {
                Kind::kw_until => {
                    let guard = self.next_expr(&mut option);
                    self.once(&mut play.until, guard, word);
                }
                Kind::kw_blend => {
                    let blend = self.next_blend(&mut option);
                    self.once(&mut play.blend, blend, word);
                }
                _ => play.motion_at_end = true,
            }
        }
        while let Some(clause) = self.next_clause(parts) {
            match clause.kind {
                ClauseKind::At(..)
                | ClauseKind::Window { .. }
                | ClauseKind::Warp(_)
                | ClauseKind::Rate(_)
                | ClauseKind::Broken(_) => play.clauses.push(clause),
                _ => self.error(
                    clause.keyword,
                    "a `play` takes only `at`, `window`, `rate` and `warp` clauses",
                    "put this in the state that plays the sequence",
                ),
            }
        }
        play
    }
}
