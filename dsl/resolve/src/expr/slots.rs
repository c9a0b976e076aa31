//! The questions that a loadout's promise can ask of a slot.
//!
//! A weapon with errors may lack a slot or a name only because of them, so nothing is reported
//! once the loadout is broken.

use super::{Typed, Value, arms};
use crate::context::Context;
use crate::names;
use sinew_model::{Comparison, Expr, Name, Slot, VarId};
use sinew_syntax::ast::StatePath;

pub fn all<'c>(cx: &'c Context) -> &'c [Slot] {
    match &cx.machine.loadout {
        Some(loadout) => &loadout.slots,
        None => &[],
    }
}

/// The place of the slot that `name` stands for.
pub fn find(cx: &Context, name: &Name) -> Option<usize> {
    let slots = all(cx);
    // A slot whose weapon is unknown has a name, but no place of its own.
    if let Some(place) = cx.names.slots.get(name)
        && place < slots.len()
        && slots[place].name.text == name.text
    {
        return Some(place);
    }
    refuse(cx, name, "slot", &|| {
        names::of(slots.iter(), |slot| &slot.name)
    });
    None
}

fn refuse<'n>(cx: &Context, name: &Name, noun: &str, known: &dyn Fn() -> Vec<&'n str>) {
    let error = cx.names.values.unknown_among(name, noun, known);
    if !cx.machine.header.broken {
        cx.log.report(error);
    }
}

/// `slot.name`
pub(super) fn variable(cx: &Context, slot: &Name, name: &Name) -> Typed {
    let Some(place) = find(cx, slot) else {
        return Typed::UNKNOWN;
    };
    let weapon = all(cx)[place].weapon;
    if let Some(Value::Var(own)) = cx.others.names(weapon).values.get(name)
        && let Some(id) = stand_in(cx, place, own)
    {
        return Typed::new(cx.machine.vars[id].ty.clone(), Expr::Var(id));
    }
    refuse(cx, name, &format!("variable of `{slot}`"), &|| {
        names::of(cx.others.machines[weapon].vars.values(), |var| &var.name)
    });
    Typed::UNKNOWN
}

/// The loadout's variable for one of a slot's weapon.
fn stand_in(cx: &Context, place: usize, own: VarId) -> Option<VarId> {
    if let Some(pool) = pool_of(&all(cx)[place], own) {
        return Some(pool);
    }
    cx.machine
        .vars
        .find(|var| var.of_slot == Some((place, own)))
}

/// The pool that a variable of the slot's weapon stands for, if it is a `shared`.
pub fn pool_of(slot: &Slot, own: VarId) -> Option<VarId> {
    for &(shared, pool) in &slot.links {
        if shared == own {
            return Some(pool);
        }
    }
    None
}

/// `in(slot)`, `in(slot.group)` or `in(slot.state@group)`
pub(super) fn membership(cx: &Context, slot: &Name, path: Option<&StatePath>) -> Typed {
    let Some(place) = find(cx, slot) else {
        return Typed::UNKNOWN;
    };
    let slots = all(cx);
    let mut number = 0;
    for earlier in &slots[..place] {
        number += cx.others.machines[earlier.weapon].states.len() as i64;
    }
    let weapon = &cx.others.machines[slots[place].weapon];
    let wanted = path.map(StatePath::to_string);
    let mut shown = Vec::new();
    let mut tests = Vec::new();
    for (id, state) in weapon.states.iter() {
        number += 1;
        let layer = weapon.layer_of(id).index();
        let text = match path {
            Some(StatePath { group: Some(_), .. }) => &state.path,
            _ => &weapon.groups[state.group].name.text,
        };
        shown.push(text.as_str());
        if (wanted.is_none() && layer == 0) || wanted.as_ref() == Some(text) {
            let in_hand = Expr::Var(VarId::new(cx.machine.vars.len() + layer));
            let sides = Box::new([in_hand, Expr::Fixed(number)]);
            tests.push(Expr::Compare(Comparison::Equal, sides));
        }
    }
    if let Some(path) = path
        && let Some(wanted) = &wanted
    {
        cx.others.names(slots[place].weapon).places.mention(path);
        if tests.is_empty() {
            let wanted = names::made_up(wanted, path.span());
            let noun = format!("{} in `{slot}`", arms::noun(path));
            refuse(cx, &wanted, &noun, &|| names::alphabetical(shown.clone()));
        }
    }
    Typed::boolean(Expr::Any(tests))
}
