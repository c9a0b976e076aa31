//! The names of one item. All is looked up by name, since the text may have moved since it was compiled.

use super::place::Way;
use super::{Menu, Sort};
use crate::analysis::{File, Spec};
use sinew_dsl::index::{Kind, Symbol, SymbolId};
use sinew_dsl::model::{Group, Machine, Type};
use std::sync::Arc;

/// So many of the items that share a file are asked.
const MOST_ITEMS: usize = 16;

pub struct Item<'a> {
    pub spec: &'a Spec,
    pub machine: &'a Machine,
    /// Itself, and those that it is like.
    lineage: Vec<SymbolId>,
}

/// Those of now, and those of before any syntax error.
pub fn specs(file: &File) -> impl Iterator<Item = &Spec> {
    let is_past = |old: &&Arc<Spec>| !file.specs.iter().any(|new| Arc::ptr_eq(old, new));
    file.specs
        .iter()
        .chain(file.last_whole.iter().filter(is_past))
        .map(|spec| &**spec)
}

pub fn symbols(spec: &Spec) -> impl Iterator<Item = &Symbol> {
    spec.index().symbols().map(|id| spec.index().symbol(id))
}

impl<'a> Item<'a> {
    /// The item that the cursor is in or, in a file of members, those that use it.
    pub fn around(file: &'a File, way: Way) -> Vec<Self> {
        let mut items = Vec::new();
        for spec in specs(file) {
            let mut names = Vec::from_iter(way.item().map(|(_, name)| name));
            if file.holds_members {
                let own = spec.file(&file.page.path);
                let declared = symbols(spec).filter(|symbol| Some(symbol.definition.file) == own);
                names.extend(
                    declared.filter_map(|symbol| Some(&*spec.index().symbol(symbol.item?).name)),
                );
                names.dedup();
                if names.is_empty() {
                    names.extend(spec.machines().map(|machine| &*machine.name().text));
                }
            }
            items.extend(
                names
                    .into_iter()
                    .take(MOST_ITEMS)
                    .filter_map(|name| Self::named(spec, name)),
            );
        }
        items
    }

    pub fn named(spec: &'a Spec, name: &str) -> Option<Self> {
        let machine = spec.machine(name)?;
        let base = |item: &&Machine| spec.machines().nth(item.header.like?.index());
        let names = Vec::from_iter(
            std::iter::successors(Some(machine), base).map(|item| &item.name().text),
        );
        let is_kin = |&id: &SymbolId| {
            let symbol = spec.index().symbol(id);
            symbol.item.is_none() && names.contains(&&symbol.name)
        };
        let lineage = spec.index().symbols().filter(is_kin).collect();
        Some(Self {
            spec,
            machine,
            lineage,
        })
    }

    fn members(&self) -> impl Iterator<Item = &'a Symbol> {
        symbols(self.spec)
            .filter(|symbol| symbol.item.is_some_and(|item| self.lineage.contains(&item)))
    }

    pub fn offer(&self, menu: &mut Menu, kinds: &[Kind]) {
        for symbol in self.members().filter(|symbol| kinds.contains(&symbol.kind)) {
            menu.add(&symbol.name, Sort::Name(symbol.kind));
        }
    }

    /// Offers those that are declared in a group or an event.
    pub fn offer_in(&self, menu: &mut Menu, kind: Kind, container: Option<&str>) {
        for symbol in self.members() {
            if symbol.kind == kind && self.spec.container(symbol) == container {
                menu.add(&symbol.name, Sort::Name(kind));
            }
        }
    }

    pub fn animations(&self) -> impl Iterator<Item = &'a str> {
        let all = self
            .machine
            .header
            .animations
            .iter()
            .flat_map(|model| model.iter());
        all.filter_map(|animation| animation.name.as_deref())
    }

    /// Those that can be named.
    pub fn groups(&self) -> impl Iterator<Item = &'a Group> {
        self.machine
            .groups
            .values()
            .filter(|group| !group.kind.is_away())
    }

    /// The names of a group's states.
    pub fn states(&self, group: &'a Group) -> impl Iterator<Item = &'a str> {
        let states = group.states.iter().map(|&id| &self.machine.states[id]);
        states
            .filter(|state| !state.is_bridge)
            .map(|state| &*state.name.text)
    }

    /// The weapon in one of its slots.
    pub fn weapon_in(&self, slot: &str) -> Option<Self> {
        let slots = &self.machine.loadout.as_ref()?.slots;
        let slot = slots.iter().find(|own| own.name.text == slot)?;
        Self::named(
            self.spec,
            self.spec.machines().nth(slot.weapon.index())?.item_name(),
        )
    }

    pub fn type_of(&self, name: &str) -> Option<&'a Type> {
        let machine = self.machine;
        let inputs = machine.inputs.values().map(|own| (&own.name, &own.ty));
        let vars = machine.vars.values().map(|own| (&own.name, &own.ty));
        let outputs = machine.outputs.values().map(|own| (&own.name, &own.ty));
        let declared = inputs
            .chain(vars)
            .chain(outputs)
            .find(|(own, _)| own.text == name);
        declared.map(|(_, ty)| ty).or_else(|| {
            let sources = &self.spec.compilation.sources;
            let mut bindings = machine.header.bindings.iter();
            Some(&bindings.find(|(span, ..)| sources.text(*span) == name)?.1)
        })
    }
}
