//! `input arms: Arsenal;`, by which a body sees its weapon.

use crate::context::Context;
use crate::expr::Value;
use crate::index::Kind;
use crate::names;
use sinew_model::{
    Arms, ArmsPart, Aside, Bounds, Input, Integer, MachineId, MachineKind, Name, Origin, Type,
};
use sinew_runtime::PlayId;

const WORD: Type = Type::Integer(Integer {
    signed: false,
    bits: 32,
});

/// `of` names an item.
pub fn declare(cx: &mut Context, name: &Name, of: &Name, docs: &[String]) {
    let item = armed_item(cx, of);
    let place = cx.machine.arms.len();
    if !cx
        .names
        .values
        .define(name, Kind::Input, Value::Arms(place))
    {
        return;
    }
    let weapons = weapons(cx, item);
    let mut states = Vec::new();
    for &id in &weapons {
        let weapon = &cx.others.machines[id];
        for state in weapon.states.values() {
            let group = &weapon.groups[state.group].name;
            states.push((group.text.clone(), state.path.clone()));
        }
    }
    cx.spend(states.len(), of.span);
    cx.names.arms.push(weapons);

    let slot = slot_type(cx, item);
    let state_bounds = cx.bounds((0, states.len() as i64));
    let play_bounds = cx.bounds((0, (1 << PlayId::BITS) - 1));
    let parts = cx.machine.inputs.next_id();
    let mut add = |part, text: &str, ty, bounds: Option<Bounds>| {
        cx.machine.inputs.push(Input {
            origin: Origin::Arms(place, part),
            name: names::made_up(&format!("{name}.{text}"), name.span),
            docs: Aside::default(),
            ty,
            bounds,
            default: Aside(0),
        });
    };
    add(ArmsPart::State, "state", WORD, Some(state_bounds));
    add(ArmsPart::Slot, "slot", slot, None);
    add(ArmsPart::Play, "play", WORD, Some(play_bounds));
    add(ArmsPart::Position, "position", WORD, None);
    add(ArmsPart::Length, "length", WORD, None);
    cx.machine.arms.push(Arms {
        name: name.clone(),
        docs: Aside(docs.to_vec()),
        of: of.clone(),
        parts,
        states: Aside(states),
    });
}

/// The weapon or the loadout, if it is one and has been resolved.
fn armed_item(cx: &mut Context, of: &Name) -> Option<MachineId> {
    let kind = cx.others.kinds.get(of);
    let holds_weapons = matches!(kind, Some(MachineKind::Weapon | MachineKind::Loadout));
    if !cx.machine.is_character() {
        let message = format!("only a character can take `{of}` as an input");
        cx.log.mismatch(of.span, &message);
    } else if !holds_weapons {
        let message = format!("`{of}` is neither a weapon nor a loadout");
        cx.log.mismatch(of.span, &message);
    }
    match cx.others.named(&of.text) {
        Some(id) if holds_weapons => {
            cx.machine.header.broken |= cx.others.machines[id].header.broken;
            Some(id)
        }
        _ => {
            cx.machine.header.broken = true;
            None
        }
    }
}

fn weapons(cx: &Context, item: Option<MachineId>) -> Vec<MachineId> {
    let mut weapons = Vec::new();
    let Some(id) = item else {
        return weapons;
    };
    match &cx.others.machines[id].loadout {
        Some(loadout) => {
            for slot in &loadout.slots {
                weapons.push(slot.weapon);
            }
        }
        None => weapons.push(id),
    }
    weapons
}

/// The type of `arms.slot`.
fn slot_type(cx: &mut Context, item: Option<MachineId>) -> Type {
    let Some(id) = item else {
        return Type::Unknown;
    };
    let item = &cx.others.machines[id];
    match &item.loadout {
        _ if item.header.broken => Type::Unknown,
        Some(loadout) => Type::Enum(cx.enums.held(item, loadout, cx.others.names(id), cx.log)),
        None => WORD,
    }
}
