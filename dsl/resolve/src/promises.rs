//! Promises, and the names that only a loadout's can use.

use super::expr::{Typed, Value};
use super::machine::Resolver;
use sinew_model::{Claim, Comparison, EventId, Expr, Machine, Name, Promise, Type, VarId};
use sinew_syntax::ast::{self, Member, MemberKind, StatePath};
use std::collections::BTreeSet;

impl<'a> Resolver<'a, '_> {
    /// Comes after every other member.
    pub fn promises(&mut self, members: &[Member]) {
        let is_whole = |rate: &sinew_syntax::Decimal| rate.numerator % rate.denominator == 0;
        self.machine.header.frame_rate = self
            .item_rate
            .filter(is_whole)
            .and_then(|rate| (rate.numerator / rate.denominator).try_into().ok());
        if self.machine.loadout.is_some() {
            self.name_interface();
        }
        self.scope.is_promise = true;
        for member in members {
            let &MemberKind::Promise(ref written, span) = &member.kind else {
                continue;
            };
            let claim = match written {
                ast::Claim::Apart { slot, event, time } => Claim::Apart {
                    event: slot
                        .as_ref()
                        .map_or(event.text.clone(), |slot| format!("{slot}.{event}")),
                    events: self.promised_events(slot.as_ref(), event),
                    time: self.time(time),
                },
                ast::Claim::Idle { time, guard } => Claim::Idle {
                    time: self.time(time),
                    guard: guard.as_ref().map(|guard| self.expect(guard, &Type::Bool)),
                },
                ast::Claim::Never(guard) => Claim::Never(self.expect(guard, &Type::Bool)),
            };
            self.machine.header.promises.push(Promise { span, claim });
        }
        self.scope.is_promise = false;
    }

    /// Lets a loadout's promises name what its weapons read, unless a pool has the same name.
    fn name_interface(&mut self) {
        let machine = &self.machine;
        let inputs = machine
            .inputs
            .iter()
            .map(|(id, input)| (&input.name, Value::Input(id)));
        let requests = machine
            .requests
            .iter()
            .map(|(id, request)| (&request.name, Value::Request(id)));
        let externs = machine
            .externs
            .iter()
            .map(|(id, function)| (&function.name, Value::Extern(id)));
        for (name, value) in inputs.chain(requests).chain(externs) {
            if self.values.peek(&name.text).is_none() {
                self.values.define(name, value, self.shared.report);
                // A weapon uses it, or has been warned.
                self.values.get(&name.text);
            }
        }
    }

    pub fn is_in_loadout_promise(&self) -> bool {
        self.scope.is_promise && self.machine.loadout.is_some()
    }

    fn slot_weapons(&self) -> Vec<&'a Machine> {
        let slots = self
            .machine
            .loadout
            .iter()
            .flat_map(|loadout| &loadout.slots);
        let others = self.others;
        slots.map(|slot| &others[slot.weapon]).collect()
    }

    fn named_slot(&mut self, name: &Name) -> Option<usize> {
        let slots = || {
            self.machine
                .loadout
                .iter()
                .flat_map(|loadout| &loadout.slots)
                .map(|slot| slot.name.text.as_str())
        };
        let found = slots().position(|slot| slot == name.text);
        self.report_unless_broken(
            found
                .is_none()
                .then(|| self.values.unknown_among(name, "slot", slots())),
        );
        found
    }

    /// A weapon with errors may lack the slot, or the name, only because of them.
    fn report_unless_broken(&mut self, error: Option<sinew_base::Diagnostic>) {
        self.shared
            .report
            .extend(error.filter(|_| !self.machine.header.broken));
    }

    fn promised_events(&mut self, slot: Option<&Name>, event: &Name) -> Vec<(usize, EventId)> {
        if self.machine.is_weapon() {
            if let Some(slot) = slot {
                self.mismatch(
                    slot.span,
                    "only a loadout has slots",
                    Some(format!("write `promise {event} apart …`")),
                );
            }
            // To be promised is not to be emitted, so it does not count as a use.
            let found = self.events.peek(&event.text).map(|&id| (0, id));
            self.shared
                .report
                .extend(found.is_none().then(|| self.events.unknown(event)));
            return Vec::from_iter(found);
        }
        let Some(only) = slot.map_or(Some(None), |slot| self.named_slot(slot).map(Some)) else {
            return Vec::new();
        };
        let weapons = self
            .slot_weapons()
            .into_iter()
            .enumerate()
            .filter(|(place, _)| only.is_none_or(|only| only == *place));
        let known = Vec::from_iter(weapons.flat_map(|(place, weapon)| {
            weapon
                .events
                .iter()
                .map(move |(id, own)| (own.name.text.as_str(), (place, id)))
        }));
        let events = Vec::from_iter(
            known
                .iter()
                .filter(|own| own.0 == event.text)
                .map(|own| own.1),
        );
        let names = BTreeSet::from_iter(known.iter().map(|own| own.0));
        self.report_unless_broken(
            events
                .is_empty()
                .then(|| self.events.unknown_among(event, "event", names)),
        );
        events
    }

    /// `slot.name`.
    pub fn slot_var(&mut self, slot: &Name, name: &Name) -> Typed {
        let Some(place) = self.named_slot(slot) else {
            return Typed::UNKNOWN;
        };
        let weapon = self.slot_weapons()[place];
        let links = self
            .machine
            .loadout
            .iter()
            .flat_map(|loadout| &loadout.slots[place].links);
        let id = weapon
            .vars
            .find(|var| var.name.text == name.text)
            .and_then(|own| {
                let pool = links.clone().find(|link| link.0 == own).map(|link| link.1);
                pool.or_else(|| {
                    self.machine
                        .vars
                        .find(|var| var.of_slot == Some((place, own)))
                })
            });
        let known = weapon.vars.values().map(|var| var.name.text.as_str());
        self.report_unless_broken(id.is_none().then(|| {
            self.values
                .unknown_among(name, &format!("variable of `{slot}`"), known)
        }));
        id.map_or(Typed::UNKNOWN, |id| {
            Typed::new(self.machine.vars[id].ty.clone(), Expr::Var(id))
        })
    }

    /// `in(slot)`, `in(slot.group)` or `in(slot.state@group)`.
    pub fn slot_membership(&mut self, slot: &Name, path: Option<&StatePath>) -> Typed {
        let Some(place) = self.named_slot(slot) else {
            return Typed::UNKNOWN;
        };
        let weapons = self.slot_weapons();
        let (weapon, before) = (
            weapons[place],
            weapons[..place]
                .iter()
                .map(|weapon| weapon.states.len())
                .sum::<usize>(),
        );
        let is_of_state = path.is_some_and(|path| path.group.is_some());
        let names = || {
            weapon.states.values().map(|state| {
                if is_of_state {
                    &state.path
                } else {
                    &weapon.groups[state.group].name.text
                }
                .as_str()
            })
        };
        let wanted = path.map(|path| Name {
            text: path.to_string(),
            span: path.span(),
        });
        let numbers = names()
            .zip(before as i64 + 1..)
            .filter(|own| wanted.as_ref().is_none_or(|wanted| wanted.text == own.0));
        let in_hand = Expr::Var(VarId::new(self.machine.vars.len()));
        let tests = Vec::from_iter(numbers.map(|own| {
            Expr::Compare(
                Comparison::Equal,
                Box::new([in_hand.clone(), Expr::Fixed(own.1)]),
            )
        }));
        let kind = format!(
            "{} in `{slot}`",
            if is_of_state { "state" } else { "group" }
        );
        let unknown = wanted.filter(|_| tests.is_empty());
        self.report_unless_broken(unknown.map(|wanted| {
            self.values
                .unknown_among(&wanted, &kind, BTreeSet::from_iter(names()))
        }));
        Typed::boolean(Expr::Any(tests))
    }
}
