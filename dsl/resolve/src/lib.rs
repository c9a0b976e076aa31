//! Gives names their meaning and expressions their types.
//!
//! An error leaves something harmless in its place, so that one mistake is reported once and as
//! much of the API as is known can still be generated.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod arms;
mod assets;
mod behavior;
mod clauses;
mod clips;
mod collisions;
mod constant;
mod effects;
mod expr;
mod layers;
mod like;
mod loadout;
mod machine;
mod namespace;
mod operators;
mod playables;
mod promises;
mod roster;
mod rows;
mod rules;
mod salvage;
mod sequences;
mod states;
mod tables;
mod values;

use machine::Resolver;
use namespace::Namespace;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_model::names;
use sinew_model::{Enum, MachineId, Name, Spec};
use sinew_syntax::ast::{self, Item, ItemKind};
use std::sync::Arc;

/// What the items of one spec share while they are resolved.
struct Shared<'a> {
    report: &'a mut Vec<Diagnostic>,
    enums: Namespace<Arc<Enum>>,
    /// Counts toward [`limits::EXPANDED_SIZE`].
    expanded: usize,
    /// Every item that is not an enum, with its kind.
    items: Namespace<ast::MachineKind>,
    /// The enums of `arms.slot`, made as they are needed.
    held: Vec<Arc<Enum>>,
}

/// A resolved item, with the syntax that a `like` starts from.
struct Finished {
    id: MachineId,
    item: Item,
}

pub fn resolve(items: Vec<Item>, report: &mut Vec<Diagnostic>) -> Spec {
    let mut spec = Spec::default();
    let mut shared = Shared {
        report,
        enums: Namespace::new("type"),
        expanded: 0,
        items: Namespace::new("weapon"),
        held: Vec::new(),
    };
    let mut taken = Namespace::new("item");
    let mut waiting = Vec::new();
    for item in items {
        let name = match &item.kind {
            ItemKind::Enum(ast::Enum { name, .. })
            | ItemKind::Machine(ast::Machine { name, .. }) => name,
            ItemKind::Broken(broken) => {
                spec.lost.extend(salvage::item_name(broken));
                continue;
            }
            ItemKind::Use(_) => continue,
        };
        if taken.len() == limits::ITEMS {
            shared.report.push(Diagnostic::limit(
                name.span,
                limits::ITEMS,
                "items in one spec",
            ));
            break;
        }
        if !taken.define(name, (), shared.report) {
            continue;
        }
        match &item.kind {
            ItemKind::Enum(written) => spec.enums.push(enumeration(&item, written, &mut shared)),
            _ => {
                shared
                    .items
                    .define(name, written(&item).kind, shared.report);
                waiting.push(item);
            }
        }
    }
    // A loadout names weapons, and a character may name either.
    waiting.sort_by_key(|item| match written(item).kind {
        ast::MachineKind::Weapon | ast::MachineKind::Roster => 0,
        ast::MachineKind::Loadout => 1,
        ast::MachineKind::Character => 2,
    });
    machines(waiting, &mut spec, &mut shared);
    spec.enums.append(&mut shared.held);
    collisions::between_items(&spec, shared.report);
    spec.lost.retain(|name| taken.get(&name.text).is_none());
    spec
}

fn enumeration(item: &Item, written: &ast::Enum, shared: &mut Shared) -> Arc<Enum> {
    let mut taken = Namespace::new("value");
    let checks = || Code::ALL.iter().map(|code| code.name());
    for lint in item
        .lints
        .iter()
        .filter(|lint| checks().all(|check| check != lint.code.text))
    {
        shared
            .report
            .push(taken.unknown_among(&lint.code, "check", checks()));
    }
    let mut variants = written.variants.clone();
    if let Some((_, name)) = variants.get(limits::MEMBERS) {
        shared.report.push(Diagnostic::limit(
            name.span,
            limits::MEMBERS,
            "values in one enum",
        ));
        variants.truncate(limits::MEMBERS);
    }
    variants.retain(|(_, name)| taken.define(name, (), shared.report));
    collisions::among(
        variants
            .iter()
            .map(|(_, name)| (name, names::upper(&name.text))),
        &[],
        shared.report,
    );
    let resolved = Arc::new(Enum::new(
        written.name.clone(),
        item.docs.clone(),
        item.visibility,
        variants,
    ));
    shared
        .enums
        .define(&written.name, resolved.clone(), shared.report);
    resolved
}

fn written(item: &Item) -> &ast::Machine {
    match &item.kind {
        ItemKind::Machine(machine) => machine,
        _ => unreachable!("only machines wait to be resolved"),
    }
}

/// Resolves each item after the one that it is like.
fn machines(mut waiting: Vec<Item>, spec: &mut Spec, shared: &mut Shared) {
    let mut finished: Namespace<Finished> = Namespace::new("weapon or character");
    let is_ready = |item: &Item, finished: &Namespace<Finished>| {
        written(item)
            .like
            .as_ref()
            .is_none_or(|base| finished.get(&base.text).is_some())
    };
    while let Some(index) = waiting.iter().position(|item| is_ready(item, &finished)) {
        if shared.expanded > limits::EXPANDED_SIZE {
            break;
        }
        let mut item = waiting.remove(index);
        let base = written(&item)
            .like
            .as_ref()
            .and_then(|base| finished.get(&base.text));
        let errors = shared.report.len();
        let added = base
            .map(|base| like::merge(&mut item, &base.item, shared.report))
            .unwrap_or_default();
        let base = base.map(|base| (base.id, &spec.machines[base.id]));
        let mut machine = Resolver::run(
            &item,
            written(&item),
            (base, &spec.machines),
            &added,
            shared,
        );
        machine.header.broken |= shared.report.len() > errors;
        let name = machine.name().clone();
        finished.define(
            &name,
            Finished {
                id: spec.machines.push(machine),
                item,
            },
            shared.report,
        );
    }

    let stuck: Vec<&Name> = waiting.iter().map(|item| &written(item).name).collect();
    let mut explained = false;
    for base in waiting
        .iter()
        .filter_map(|item| written(item).like.as_ref())
    {
        if stuck.iter().all(|name| name.text != base.text) {
            shared.report.push(finished.unknown(base));
            explained = true;
        }
    }
    if let Some(base) = waiting
        .first()
        .and_then(|item| written(item).like.as_ref())
        .filter(|_| !explained)
    {
        let message = format!("`{base}` is not defined anywhere: each `like` leads on to another");
        shared.report.push(
            Diagnostic::new(Code::UnknownName, base.span, message)
                .help("write one of them out in full"),
        );
    }
    spec.lost.extend(stuck.into_iter().cloned());
}
