//! The items of a spec, and the order in which they are resolved.

use crate::context::{Context, Declarations, Others};
use crate::enums::Enums;
use crate::index::Kind;
use crate::like::{self, Whole, machine_of};
use crate::log::Log;
use crate::names::{Namespace, Owner};
use crate::variants::{self, Selection};
use crate::{collisions, machine, salvage};
use sinew_base::{Code, limits, order};
use sinew_model::{Arena, Aside, Header, Machine, MachineId, MachineKind, Name, Spec};
use sinew_syntax::ast::{Item, ItemKind};
use std::rc::Rc;

struct Items<'a> {
    log: &'a Log,
    selection: &'a Selection<'a>,
    owner: Owner,
    /// Enums too.
    all: Namespace<()>,
    enums: Enums,
    others: Others,
    /// The items that are resolved, with their place in `syntax`.
    finished: Namespace<(MachineId, usize)>,
    /// The syntax of each of those, which a `like` starts from.
    syntax: Vec<Whole>,
    expanded: usize,
}

pub fn resolve(written: Vec<Item>, selection: &Selection, log: &Rc<Log>) -> Spec {
    let owner = Owner::spec(log);
    let mut items = Items {
        log,
        selection,
        all: Namespace::new("item", &owner),
        enums: Enums::new(&owner),
        others: Others {
            kinds: Namespace::new("weapon", &owner),
            machines: Arena::default(),
            declarations: Vec::new(),
        },
        finished: Namespace::new("weapon or character", &owner),
        syntax: Vec::new(),
        expanded: 0,
        owner,
    };
    let mut broken = Vec::new();
    let mut waiting = items.declare(written, &mut broken);
    while let Some(place) = items.first_ready(&waiting) {
        items.machine(waiting.remove(place));
    }
    items.report_stuck(&waiting);

    let mut spec = Spec {
        enums: items.enums.models(),
        machines: items.others.machines,
        lost: Vec::new(),
    };
    variants::excuse_shared_columns(&mut spec);
    collisions::between_items(&spec, log);
    for name in &broken {
        if items.all.peek(&name.text).is_none() {
            spec.lost.push(name.clone());
        }
    }
    spec
}

impl Items<'_> {
    /// Resolves the enums, and gives the other items in the order to try them.
    fn declare(&mut self, written: Vec<Item>, broken: &mut Vec<Name>) -> Vec<Item> {
        let mut waiting = Vec::new();
        for item in written {
            let (name, kind) = match &item.kind {
                ItemKind::Enum(own) => (&own.name, Kind::Enum),
                ItemKind::Machine(own) => (&own.name, symbol_kind(own.kind)),
                ItemKind::Broken(entry) => {
                    if let Some(name) = salvage::item_name(entry) {
                        broken.push(name);
                    }
                    continue;
                }
                ItemKind::Use(_) => continue,
            };
            if self.all.len() == limits::ITEMS {
                self.log
                    .limit(name.span, limits::ITEMS, "items in one spec");
                break;
            }
            if !self.all.define(name, kind, ()) {
                continue;
            }
            let referent = self.all.referent(&name.text);
            if let ItemKind::Enum(own) = &item.kind {
                self.enums.declare(&item, own, referent, self.log);
                continue;
            }
            self.others
                .kinds
                .bind(name, referent, machine_of(&item).kind);
            waiting.push(item);
        }
        order::sort_by(&mut waiting, &|a, b| turn(a).cmp(&turn(b)));
        waiting
    }

    /// An item is ready after the one that it is like.
    fn first_ready(&self, waiting: &[Item]) -> Option<usize> {
        if self.expanded > limits::EXPANDED_SIZE {
            return None;
        }
        waiting
            .iter()
            .position(|item| match &machine_of(item).like {
                Some(base) => self.finished.peek(&base.text).is_some(),
                None => true,
            })
    }

    fn machine(&mut self, item: Item) {
        let errors = self.log.count();
        let referent = self.all.referent(&machine_of(&item).name.text);
        let owner = self.owner.child(referent);
        let mut whole = Whole::new(item, &self.syntax);
        let mut like = None;
        let mut base = None;
        let mut added = Vec::new();
        let mut is_base_damaged = false;
        if let Some(name) = &machine_of(&whole.item).like
            && let Some((id, place)) = self.finished.get(name)
        {
            owner.inherit(self.finished.referent(&name.text));
            like = Some(id);
            base = Some(&self.others.machines[id]);
            is_base_damaged = self.syntax[place].item.is_damaged;
            added = like::merge(&mut whole, &self.syntax[place], &self.syntax, self.log);
        }
        let item = &whole.item;
        let members = whole.members(&self.syntax);
        let written = machine_of(item);
        let header = Header {
            name: written.name.clone(),
            docs: item.docs.clone(),
            visibility: item.visibility,
            like,
            variation: variants::variation(written.kind, &members),
            ..Header::default()
        };
        let restated = variants::restated(&self.lineage(item));
        let mut cx = Context {
            log: self.log,
            enums: &mut self.enums,
            others: &self.others,
            expanded: &mut self.expanded,
            base,
            members: &members,
            names: Declarations::new(&owner),
            owner: owner.clone(),
            bindings: Vec::new(),
            frame_rate: None,
            machine: Machine {
                header: Aside(header),
                kind: written.kind,
                ..Machine::default()
            },
        };
        let used = machine::resolve(&mut cx, (&item.lints, &item.renames), &added);
        if cx.machine.varies() {
            variants::read(&mut cx, &restated, self.selection);
        }
        let Context {
            mut machine, names, ..
        } = cx;
        machine.header.broken |= self.log.count() > errors;
        let reads = self.log.take_reads();
        if let Some(id) = like
            && !self.others.machines[id].header.broken
            && !is_base_damaged
        {
            like::take_blame(item, errors, &reads, self.log);
        }
        while let Some(id) = like {
            let base = &mut self.others.machines[id];
            base.header
                .unused
                .retain(|(_, name)| !used.contains(&name.span));
            // A `like` has the `Input` of its base.
            for (id, input) in machine.inputs.iter() {
                if id.index() < base.inputs.len() {
                    base.inputs[id].share_default(*input.default);
                }
            }
            like = base.header.like;
        }
        let id = self.others.machines.next_id();
        self.finished
            .bind(machine.name(), referent, (id, self.syntax.len()));
        self.others.machines.push(machine);
        self.others.declarations.push(names);
        let mut resolver = variants::Resolver {
            log: self.log,
            enums: &mut self.enums,
            others: &mut self.others,
            expanded: &mut self.expanded,
            owner: &owner,
            members: &members,
            attributes: (&item.lints, &item.renames),
        };
        resolver.add_rows(id);
        self.syntax.push(whole);
    }

    /// An item, the one that it is like, and so on.
    fn lineage<'s>(&'s self, mut item: &'s Item) -> Vec<&'s Item> {
        let mut lineage = vec![item];
        while let Some(base) = &machine_of(item).like
            && let Some((id, place)) = self.finished.peek(&base.text)
            && self.others.machines[id].varies()
        {
            item = &self.syntax[place].item;
            lineage.push(item);
        }
        lineage
    }

    /// Says why the items that are like another could not be resolved.
    fn report_stuck(&self, stuck: &[Item]) {
        let mut explained = false;
        for item in stuck {
            let Some(base) = &machine_of(item).like else {
                continue;
            };
            let is_machine = self.others.kinds.get(base).is_some();
            if !is_machine || self.finished.peek(&base.text).is_some() {
                self.log.report(self.finished.unknown(base));
                explained = true;
            }
        }
        if let [first, ..] = stuck
            && let Some(base) = &machine_of(first).like
            && !explained
        {
            self.log.error_with_help(
                Code::UnknownName,
                base.span,
                &format!("`{base}` is not defined anywhere: each `like` leads on to another"),
                "write one of them out in full",
            );
        }
    }
}

/// A loadout names weapons, and a character may name either.
fn turn(item: &Item) -> u8 {
    match machine_of(item).kind {
        MachineKind::Weapon | MachineKind::Roster => 0,
        MachineKind::Loadout => 1,
        MachineKind::Character => 2,
    }
}

fn symbol_kind(kind: MachineKind) -> Kind {
    match kind {
        MachineKind::Weapon => Kind::Weapon,
        MachineKind::Character => Kind::Character,
        MachineKind::Loadout => Kind::Loadout,
        MachineKind::Roster => Kind::Roster,
    }
}
