//! The members of loadouts.

use super::{Builder, Cursor, Kind, Node};
use crate::ast::{Name, Slot, StatelessMember, Stock};
use sinew_runtime::Policy;

impl Builder<'_> {
    pub(super) fn loadout_member(&mut self, body: Node) -> StatelessMember {
        let parts = &mut Cursor::new(body);
        match body.kind() {
            Kind::pool => StatelessMember::Pool(self.variable(parts)),
            Kind::policy if parts.has(Kind::kw_drop) => StatelessMember::Policy(Policy::Drop),
            Kind::policy if parts.has(Kind::kw_queue) => StatelessMember::Policy(Policy::Queue),
            Kind::policy => StatelessMember::Policy(Policy::Interrupt),
            Kind::starting => StatelessMember::Start(self.names(parts)),
            Kind::pickup => StatelessMember::Pickup(self.next_name(parts), self.stock(parts)),
            _ => StatelessMember::Slot(Box::new(self.slot(parts))),
        }
    }

    pub(super) fn stock(&mut self, parts: &mut Cursor) -> Stock {
        Stock {
            guard: self.maybe_expr(parts),
            effects: self.maybe_effects(parts),
        }
    }

    fn slot(&mut self, parts: &mut Cursor) -> Slot {
        let mut slot = Slot {
            name: self.next_name(parts),
            weapon: self.next_name(parts),
            variant: match parts.has(Kind::double_colon) {
                true => self.maybe_name(parts),
                false => None,
            },
            links: self.each(parts, Kind::link, Self::link),
            key: self.maybe_expr(parts),
            first: None,
            again: None,
        };
        while let Some(node) = parts.take(Kind::stock) {
            let parts = &mut Cursor::new(node);
            let place = match parts.first().kind() {
                Kind::kw_first => &mut slot.first,
                _ => &mut slot.again,
            };
            let stock = self.stock(parts);
            self.once(place, stock, node);
        }
        slot
    }

    fn link(&mut self, node: Node) -> (Name, Name) {
        let parts = &mut Cursor::new(node);
        (self.next_name(parts), self.next_name(parts))
    }
}
