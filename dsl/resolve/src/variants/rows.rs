//! Resolves an item again for each of its rows.

use super::{constants, room};
use crate::context::{Context, Declarations, Others};
use crate::enums::Enums;
use crate::log::Log;
use crate::machine;
use crate::names::Owner;
use sinew_base::limits;
use sinew_base::sheet::Row;
use sinew_model::{Aside, Header, Lint, Machine, MachineId, Name, Variation};
use sinew_syntax::ast::{self, Member, MemberKind};

/// What [`Context`] borrows of the spec, and the item as it was written.
pub struct Resolver<'a> {
    pub log: &'a Log,
    pub enums: &'a mut Enums,
    pub others: &'a mut Others,
    pub expanded: &'a mut usize,
    pub owner: &'a Owner,
    pub members: &'a [&'a Member],
    pub attributes: (&'a [ast::Lint], &'a [ast::Rename]),
}

impl Resolver<'_> {
    /// Adds the variants of the latest item.
    pub fn add_rows(&mut self, item: MachineId) {
        let rows = self.others.machines[item].variants().to_vec();
        if rows.is_empty() || self.others.machines[item].header.broken {
            return;
        }
        let mut count = 0;
        for machine in self.others.machines.values() {
            count += usize::from(machine.as_variant().is_some());
        }
        if let Some(extra) = rows.get(limits::VARIANTS - count) {
            self.others.machines[item].header.broken = true;
            let what = "variants in one spec";
            return self.log.limit(extra.span, limits::VARIANTS, what);
        }
        // Every name in a variant is its item's, and is in the index already.
        let index = std::mem::take(&mut *self.log.recorder());
        for row in rows {
            if *self.expanded > limits::EXPANDED_SIZE {
                break;
            }
            let errors = self.log.count();
            let mut machine = self.row(item, row);
            machine.header.broken |= self.log.count() > errors;
            let id = self.others.machines.push(machine);
            self.others.declarations.push(Declarations::new(self.owner));
            for finding in self.log.since(errors).iter_mut() {
                finding.variant = Some(id.index() as u32);
            }
            self.log.take_reads();
            *self.log.recorder() = Default::default();
        }
        *self.log.recorder() = index;
        room::widen(&mut self.others.machines, item, self.log);
    }

    fn row(&mut self, item: MachineId, row: Row) -> Machine {
        let base = &self.others.machines[item];
        let mut changed = Vec::new();
        for (place, member) in self.members.iter().enumerate() {
            if let MemberKind::Const { name, .. } = &member.kind
                && let Some(setting) = row.settings.iter().find(|own| own.constant == name.text)
                && let Some(own) = (base.header.consts.iter()).find(|own| own.name == *name)
            {
                changed.push((place, constants::set(member, &own.ty, setting, self.log)));
            }
        }
        let mut members = self.members.to_vec();
        for (place, member) in &changed {
            members[*place] = member;
        }
        let header = Header {
            name: Name {
                text: format!("{}::{}", base.name(), row.identifier),
                span: row.span,
            },
            like: Some(item),
            variation: Variation::Row(row),
            ..Header::default()
        };
        let mut cx = Context {
            log: self.log,
            enums: self.enums,
            others: self.others,
            expanded: self.expanded,
            base: Some(base),
            members: &members,
            names: Declarations::new(self.owner),
            owner: self.owner.clone(),
            bindings: Vec::new(),
            frame_rate: None,
            machine: Machine {
                header: Aside(header),
                kind: base.kind,
                ..Machine::default()
            },
        };
        machine::resolve(&mut cx, self.attributes, &[]);
        constants::publish(&mut cx, &[]);
        // An attribute on the `variants` covers all that is found in them.
        let lints = &mut cx.machine.header.lints;
        for lint in super::lints_of_sheet(&members, lints) {
            lints.push(Lint {
                scope: None,
                ..lint
            });
        }
        cx.machine
    }
}
