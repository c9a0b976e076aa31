//! The members of rosters.

use super::{Builder, Cursor, Kind, Node};
use crate::ast::{Delay, JoinKind, JoinStep, StatelessMember};

impl Builder<'_> {
    pub(super) fn roster_member(&mut self, body: Node) -> StatelessMember {
        let parts = &mut Cursor::new(body);
        match body.kind() {
            Kind::seats => StatelessMember::Seats(self.next_expr(parts)),
            Kind::joiner => StatelessMember::Joiner(self.fields(parts)),
            Kind::seat_field => StatelessMember::Field(self.variable(parts)),
            Kind::delay => {
                let delay = match parts.first().kind() {
                    Kind::kw_spawn => Delay::Spawn,
                    Kind::kw_despawn => Delay::Despawn,
                    _ => Delay::BotTakeover,
                };
                StatelessMember::Delay(delay, self.next_expr(parts))
            }
            _ => StatelessMember::Join(self.each(parts, Kind::join_step, Self::join_step)),
        }
    }

    fn join_step(&mut self, entry: Node) -> JoinStep {
        let (docs, mut parts) = self.attributed(entry);
        let word = parts.first();
        JoinStep {
            docs,
            keyword: word.span(),
            kind: match word.kind() {
                Kind::kw_spectate => JoinKind::Spectate,
                Kind::kw_take => JoinKind::Take,
                _ => JoinKind::Create,
            },
            name: self.name(parts.eat(Kind::name).unwrap_or(word)),
            stock: self.stock(&mut parts),
        }
    }
}
