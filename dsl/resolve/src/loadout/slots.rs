//! A slot: its weapon, the pools that this draws on, and what picking it up does.

use super::interface;
use crate::context::Context;
use crate::expr::{self, Scope, Setting, Value, bindings, constant};
use crate::names::{self, NameSet, Namespace};
use crate::{effects, variants};
use sinew_base::Span;
use sinew_model::{Aside, Expr, Machine, MachineId, MachineKind, Name, Slot, Type, Var, VarId};
use sinew_syntax::ast;

/// A `shared` of the weapon, and the pool that it stands for.
type Link = (VarId, VarId);

pub fn read(cx: &mut Context, written: &ast::Slot, docs: &[String], place: usize) -> Option<Slot> {
    let mut id = weapon(cx, &written.weapon)?;
    if let Some(variant) = &written.variant {
        id = variants::in_slot(cx, id, variant);
    }
    let weapon = &cx.others.machines[id];
    let size = weapon.vars.len() + weapon.inputs.len() + weapon.numbers.len();
    if !cx.spend(size + cx.names.values.len(), written.name.span) {
        return None;
    }
    interface::share(cx, weapon, &written.weapon);
    let mut slot = Slot {
        name: written.name.clone(),
        docs: Aside(docs.to_vec()),
        weapon: id,
        key: key(cx, &written.key),
        links: links(cx, written, id),
        first: Vec::new(),
        again: None,
    };
    bindings::finish(cx);
    let values = visible_values(cx, &slot, place);
    let scope = Scope {
        setting: Setting::Slot,
        values: Some(&values),
        ..Scope::ITEM
    };
    if let Some(stock) = &written.first {
        slot.first = effects::stock(cx, &scope, stock).effects;
    }
    if let Some(stock) = &written.again {
        slot.again = Some(effects::stock(cx, &scope, stock));
    }
    Some(slot)
}

fn weapon(cx: &mut Context, name: &Name) -> Option<MachineId> {
    let kinds = &cx.others.kinds;
    match kinds.get(name) {
        Some(MachineKind::Weapon) => {}
        Some(_) => cx
            .log
            .mismatch(name.span, &format!("`{name}` is not a weapon")),
        None => {
            let weapons = || kinds.texts_where(&|kind| kind == MachineKind::Weapon);
            cx.log.report(kinds.unknown_among(name, "weapon", &weapons).note(
                "a loadout's weapons are in its own spec, or in a file that it brings in with `use`",
            ));
        }
    }
    match cx.others.named(&name.text) {
        Some(id) if cx.others.machines[id].is_weapon() => {
            cx.machine.header.broken |= cx.others.machines[id].header.broken;
            Some(id)
        }
        _ => {
            cx.machine.header.broken = true;
            None
        }
    }
}

fn key(cx: &mut Context, written: &Option<ast::Expr>) -> Option<u8> {
    let written = written.as_ref()?;
    let key = constant::known(cx, &Scope::ITEM, written, &Type::NUMBER)?;
    constant::within(cx, key, (0, u8::MAX.into()), "key", written.span).then_some(key as u8)
}

/// A slot's effects see the weapon's variables first, and then the loadout's own names.
fn visible_values(cx: &mut Context, slot: &Slot, place: usize) -> Namespace<Value> {
    let weapon = &cx.others.machines[slot.weapon];
    let of_weapon = &cx.others.names(slot.weapon).values;
    let mut values = Namespace::new("value", &cx.owner);
    for (own, Var { name, .. }) in weapon.vars.iter() {
        let id = match expr::slots::pool_of(slot, own) {
            Some(pool) => pool,
            None => stand_in(cx, weapon, own, place),
        };
        values.bind(name, of_weapon.referent(&name.text), Value::Var(id));
    }
    let of_loadout = &cx.names.values;
    for place in 0..of_loadout.len() {
        let (name, value) = of_loadout.entry(place);
        if values.peek(&name.text).is_none() {
            values.bind(name, of_loadout.referent(&name.text), value);
        }
    }
    values
}

/// A variable of the loadout for one that the weapon keeps.
fn stand_in(cx: &mut Context, weapon: &Machine, own: VarId, place: usize) -> VarId {
    let var = &weapon.vars[own];
    let bounds = var.bounds.map(|_| cx.bounds(weapon.var_range(own)));
    cx.machine.vars.push(Var {
        name: var.name.clone(),
        docs: Aside(Vec::new()),
        shared: false,
        of_slot: Some((place, own)),
        ty: var.ty.clone(),
        bounds,
        initial: Expr::Bool(false),
    })
}

fn links(cx: &Context, written: &ast::Slot, id: MachineId) -> Vec<Link> {
    let weapon = &cx.others.machines[id];
    let mut links = Vec::new();
    let mut renamed = NameSet::default();
    let mut pools = Vec::new();
    for (name, pool) in &written.links {
        match cx.others.names(id).values.get(name) {
            Some(Value::Var(own)) if weapon.vars[own].shared => {}
            _ => {
                refuse_unshared(cx, weapon, name);
                return links;
            }
        }
        if renamed.admit(name, cx.log) {
            pools.push(pool);
        }
    }
    for (own, var) in weapon.vars.iter() {
        if !var.shared {
            continue;
        }
        // Unless the slot says otherwise, the `shared` itself names the pool.
        let (name, blame) = match renamed.position(&var.name.text) {
            Some(place) => (pools[place], pools[place].span),
            None => (&var.name, written.weapon.span),
        };
        let Some(Value::Var(pool)) = cx.names.values.get(name) else {
            refuse_missing_pool(cx, weapon, var, &names::made_up(&name.text, blame));
            continue;
        };
        check_link(cx, weapon, (own, pool), &links, blame);
        links.push((own, pool));
    }
    links
}

fn refuse_unshared(cx: &Context, weapon: &Machine, name: &Name) {
    let mut shared = Vec::new();
    for var in weapon.vars.values() {
        if var.shared {
            shared.push(var.name.text.as_str());
        }
    }
    let (error, _) = names::unknown(name, &format!("`shared` in `{}`", weapon.name()), shared);
    cx.log.report(error);
}

fn refuse_missing_pool(cx: &Context, weapon: &Machine, var: &Var, pool: &Name) {
    let weapon = weapon.name();
    let shared = &var.name;
    let error = cx.names.values.unknown_among(pool, "pool", &|| {
        let mut pools = Vec::new();
        for known in cx.machine.vars.values() {
            if known.of_slot.is_none() {
                pools.push(known.name.text.as_str());
            }
        }
        pools
    });
    let note = format!("`{weapon}` shares `{shared}`");
    let help = format!("declare `pool {pool}: …;`, or name another as in `{weapon}({shared} = …)`");
    cx.log.report(error.note_at(shared.span, note).help(help));
}

fn check_link(cx: &Context, weapon: &Machine, (own, id): Link, earlier: &[Link], blame: Span) {
    let var = &weapon.vars[own];
    let pool = &cx.machine.vars[id];
    if earlier.iter().any(|&(_, other)| other == id) {
        let message = format!(
            "two of `{}`'s variables cannot both be the pool `{}`",
            weapon.name(),
            pool.name
        );
        return cx.log.mismatch(blame, &message);
    }
    let ours = cx.machine.var_range(id);
    let theirs = weapon.var_range(own);
    let fits = match (&pool.ty, &var.ty) {
        (Type::Unknown, _) | (_, Type::Unknown) => true,
        (Type::Integer(_), Type::Integer(_)) => ours == theirs,
        _ => pool.ty == var.ty && ours == theirs,
    };
    if !fits {
        let message = format!(
            "the pool `{}` holds {}..={}, but `{}` was checked for {}..={}",
            pool.name,
            ours.0,
            ours.1,
            weapon.name(),
            theirs.0,
            theirs.1
        );
        let help = format!(
            "give the pool and `shared {}` the same type and bounds",
            var.name
        );
        cx.log.mismatch_with_help(blame, &message, &help);
    }
}
