//! Carries a loadout's hands and weapons over.

use super::migration::Migration;
use super::schema::Kind;
use super::{Record, Records, Thing};
use crate::snapshot::{Reader, VAR_BYTES};
use crate::{Hands, Order};

fn slots(records: Records<'_>) -> impl Iterator<Item = Record<'_>> {
    records.flatten().filter(|record| record.kind == Kind::Slot)
}

fn hands(bytes: &[u8]) -> Option<Hands> {
    Hands::read(&mut Reader::bare(bytes), u64::BITS).ok()
}

impl<'a> Migration<'a, '_> {
    /// A slot that is new is there to be had if a new loadout starts with it.
    pub(super) fn loadout(&mut self, record: &Record<'a>, records: Records<'a>) -> Option<()> {
        let Some(field) = self.field_for(record) else {
            return Some(());
        };
        let saved = hands(record.bytes)?;
        let mut own = Hands {
            available: hands(self.body.get(field.range())?)?.available,
            ..Hands::EMPTY
        };
        for (slot, old) in slots(records).zip(0..u64::BITS as u8) {
            let Some(new) = self.field_for(&slot).map(|field| field.place as u8) else {
                continue;
            };
            own.available = own.available & !(1 << new) | u64::from(saved.has(old)) << new;
            own.active = own.active.or((saved.active == Some(old)).then_some(new));
            own.next = own.next.or((saved.next == Some(old)).then_some(new));
        }
        if own.active.is_none() && saved.active.is_some() {
            own.active = own.next.take().or(own.after(u64::MAX));
        } else if saved.next.is_some() {
            // It may be half put away, and the way back is to be drawn again.
            (own.next, own.order) = (own.next.or(own.active), saved.order);
        }
        debug_assert!(own.next.is_some() || own.order == Order::Keep);
        own.write(&mut self.writer(&field)?);
        Some(())
    }

    pub(super) fn weapon(&mut self, record: &Record<'a>, records: Records<'a>) -> Option<()> {
        let Some(field) = self.field_for(record) else {
            self.drop(Thing::Slot, record.name);
            return Some(());
        };
        let saved = hands(records.flatten().find(|own| own.kind == Kind::Hands)?.bytes)?;
        let place = slots(records).position(|slot| slot.name == record.name)?;
        let is_drawn = hands(self.body)?.active == Some(field.place as u8)
            && saved.active != Some(place as u8);
        let subject = self.subject.weapon(field.place)?;
        let mut weapon = Migration::new(subject, self.body.get_mut(field.range())?, self.tell);
        weapon.links = self.schema.get(self.item.slots, field.place)?.links;
        (weapon.slot, weapon.is_drawn) = (Some(record.name), is_drawn);
        weapon.is_same_structure = self.is_same_structure;
        weapon.all(record.records())
    }

    pub(super) fn share_pools(&mut self) -> Option<()> {
        for (place, slot) in self.schema.each(self.item.slots) {
            let weapon = self.subject.field_of(Kind::Slot, place)?.offset;
            for (_, link) in self.schema.each(slot.links) {
                let pool = link.pool as usize;
                self.body
                    .copy_within(pool..pool + VAR_BYTES, (weapon + link.var) as usize);
            }
        }
        Some(())
    }
}
