//! The members of loadouts and rosters.

use super::{Builder, Cursor, Rule};
use crate::ast::{Delay, JoinKind, JoinStep, OutfitMember, Slot, Stock};
use sinew_runtime::Policy;

impl Builder<'_> {
    /// `None` if the member is of some other kind.
    pub(super) fn outfit_member(&mut self, rule: Rule, parts: &mut Cursor) -> Option<OutfitMember> {
        Some(match rule {
            Rule::pool => OutfitMember::Pool(self.variable(parts)),
            Rule::policy if parts.has(Rule::kw_drop) => OutfitMember::Policy(Policy::Drop),
            Rule::policy if parts.has(Rule::kw_queue) => OutfitMember::Policy(Policy::Queue),
            Rule::policy => OutfitMember::Policy(Policy::Interrupt),
            Rule::starting => {
                OutfitMember::Start(parts.all(Rule::name).map(|name| self.name(&name)).collect())
            }
            Rule::pickup => OutfitMember::Pickup(self.next_name(parts), self.stock(parts)),
            Rule::slot => OutfitMember::Slot(Box::new(self.slot(parts))),
            Rule::seats => OutfitMember::Seats(self.next_expr(parts)),
            Rule::joiner => OutfitMember::Joiner(
                parts
                    .all(Rule::field)
                    .map(|field| self.field(field))
                    .collect(),
            ),
            Rule::seat_field => OutfitMember::Field(self.variable(parts)),
            Rule::delay => {
                let delay = match parts.first().as_rule() {
                    Rule::kw_spawn => Delay::Spawn,
                    Rule::kw_despawn => Delay::Despawn,
                    _ => Delay::BotTakeover,
                };
                OutfitMember::Delay(delay, self.next_expr(parts))
            }
            Rule::join => OutfitMember::Join(self.join_steps(parts)),
            _ => return None,
        })
    }

    fn stock(&mut self, parts: &mut Cursor) -> Stock {
        Stock {
            guard: self.maybe_expr(parts),
            effects: parts
                .take(Rule::effects)
                .map(|block| self.effects(block))
                .unwrap_or_default(),
        }
    }

    fn slot(&mut self, parts: &mut Cursor) -> Slot {
        let name = self.next_name(parts);
        let weapon = self.next_name(parts);
        let links = parts
            .all(Rule::link)
            .map(Cursor::new)
            .map(|mut link| (self.next_name(&mut link), self.next_name(&mut link)))
            .collect();
        let mut slot = Slot {
            name,
            weapon,
            links,
            key: self.maybe_expr(parts),
            first: None,
            again: None,
        };
        for mut parts in parts.all(Rule::stock).map(Cursor::new) {
            let word = parts.first();
            let stock = self.stock(&mut parts);
            self.once(
                if word.as_rule() == Rule::kw_first {
                    &mut slot.first
                } else {
                    &mut slot.again
                },
                stock,
                self.span(&word),
            );
        }
        slot
    }

    fn join_steps(&mut self, entries: &mut Cursor) -> Vec<JoinStep> {
        let mut steps = Vec::new();
        for entry in entries {
            match entry.as_rule() {
                Rule::join_step => {
                    let (docs, mut parts) = self.attributed(entry);
                    let word = parts.first();
                    let kind = match word.as_rule() {
                        Rule::kw_spectate => JoinKind::Spectate,
                        Rule::kw_take => JoinKind::Take,
                        _ => JoinKind::Create,
                    };
                    let name = self.name(parts.eat(Rule::name).as_ref().unwrap_or(&word));
                    steps.push(JoinStep {
                        docs,
                        keyword: self.span(&word),
                        kind,
                        name,
                        stock: self.stock(&mut parts),
                    });
                }
                Rule::bad_join_step => drop(self.broken(&entry, Rule::join_step)),
                _ => {}
            }
        }
        steps
    }
}
