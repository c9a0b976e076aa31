//! Writing entries.

use super::{Change, Entry};
use crate::{Call, Input, Value};
use sinew_lower::Program;
use sinew_model::{Group, GroupKind, Id, Machine, Origin, Type};
use sinew_runtime::SeatId;

pub const SKIN: &str = "skin";
pub const START: &str = "start";
pub const DRAW: &str = "draw";

/// The text of a script whose entries are in the order of their ticks. A request takes in its fields,
/// with the values that they have when its tick begins.
pub fn spellings(entries: &[Entry], program: &Program) -> Vec<String> {
    let machine = &program.machine;
    let mut levels = Input::new(program);
    let mut ahead = entries;
    let mut texts = Vec::new();
    for entry in entries {
        while let [next, rest @ ..] = ahead
            && next.tick <= entry.tick
        {
            if let Change::Set(id, value) = next.change {
                levels.set(id, value);
            }
            ahead = rest;
        }
        let mut text = entry.spelling(program);
        match entry.change {
            Change::Set(id, _) if machine.inputs[id].origin == Origin::Field => continue,
            Change::Request(id) => {
                let mut sign = '=';
                for &id in &machine.requests[id].press.fields {
                    let field = &machine.inputs[id];
                    let value = shown(&field.ty, levels.get(id));
                    text += &format!("{sign}{}:{value}", field.part());
                    sign = ',';
                }
            }
            _ => {}
        }
        texts.push(text);
    }
    texts
}

impl Entry {
    /// The text that `Entry::parse` reads as this.
    pub fn spelling(&self, program: &Program) -> String {
        match self.change.spelling(program) {
            (name, Some(value)) => format!("{}:{name}={value}", self.tick),
            (name, None) => format!("{}:{name}", self.tick),
        }
    }
}

impl Change {
    fn spelling(self, program: &Program) -> (String, Option<String>) {
        let machine = &*program.machine;
        let (name, value): (&str, _) = match self {
            Self::Set(id, value) => (
                &machine.inputs[id].name.text,
                shown(&machine.inputs[id].ty, value),
            ),
            Self::Shared(id, value) => (
                &machine.vars[id].name.text,
                shown(&machine.vars[id].ty, value),
            ),
            Self::Answer(id, answer) => (&machine.externs[id].name.text, answer.to_string()),
            Self::Choose(id, place) => (&machine.externs[id].name.text, place.to_string()),
            Self::Skin(skin) => (SKIN, skin_name(machine, skin).to_owned()),
            Self::Start(group) => (START, start_name(&machine.groups[group]).to_owned()),
            Self::Draw => (START, DRAW.to_owned()),
            Self::Request(id) => return (machine.requests[id].name.to_string(), None),
            Self::Goal(id) => return (machine.states[id].path.clone(), None),
            Self::Put(store, value) => {
                return (store.name(program), Some(shown(store.ty(program), value)));
            }
            Self::Call(call) => {
                let (name, value) = spelling(call, program);
                return (name.to_owned(), value);
            }
        };
        (name.to_owned(), Some(value))
    }
}

fn shown(ty: &Type, value: Value) -> String {
    match value {
        Value::Real(real) => format!("{real:?}"),
        Value::Vector(vector) => {
            let [forward, right, up] = <[f32; 3]>::from(vector);
            format!("{forward:?},{right:?},{up:?}")
        }
        _ => ty.show(value.to_number()),
    }
}

/// What a script calls each skin, in the order of [`Change::Skin`].
#[cfg(feature = "tools")]
pub fn skin_names(machine: &Machine) -> impl Iterator<Item = &str> {
    (0..=machine.skins.len()).map(|skin| skin_name(machine, skin))
}

/// What a script calls each state that a body can see its weapon in, in the order of the input's values.
#[cfg(feature = "tools")]
pub fn held_states(arms: &sinew_model::Arms) -> impl Iterator<Item = &str> {
    ["none"]
        .into_iter()
        .chain(arms.states.iter().map(|(_, path)| path.as_str()))
}

fn skin_name(machine: &Machine, skin: usize) -> &str {
    match skin {
        0 => "base",
        _ => &machine.skins[Id::new(skin - 1)].name.text,
    }
}

/// What a script calls the start of a group.
pub fn start_name(group: &Group) -> &str {
    if group.kind == GroupKind::Holstered {
        "holster"
    } else {
        &group.name.text
    }
}

/// The name and the value of a call's entry.
pub fn spelling(call: Call, program: &Program) -> (&str, Option<String>) {
    let machine = &program.machine;
    let slot = |place: usize| Some(machine.loadout.as_ref()?.slots[place].name.text.clone());
    let pickup = |place: usize| Some(machine.loadout.as_ref()?.pickups[place].name.text.clone());
    let seat = |id: SeatId| Some(id.to_string());
    match call {
        Call::Select(place) => ("select", slot(place)),
        Call::Force(place) => ("force", slot(place)),
        Call::PickUp(place) => ("pick_up", slot(place)),
        Call::Cycle(key) => ("cycle", Some(key.to_string())),
        Call::Collect(place) => ("collect", pickup(place)),
        Call::Start(place, group) => {
            let activity = start_name(&program.weapons[place].machine.groups[group]);
            (
                "start",
                slot(place).map(|slot| format!("{slot}.{activity}")),
            )
        }
        Call::SetPool(pool, value) => {
            let pool = &machine.vars[pool];
            (&pool.name.text, Some(shown(&pool.ty, value)))
        }
        Call::Reset => ("reset", None),
        Call::Join(user) => ("join", Some(user.to_string())),
        Call::AddBot => ("add_bot", None),
        Call::AddSeat => ("add_seat", None),
        Call::Remove(id) => ("remove", seat(id)),
        Call::Disconnect(id) => ("disconnect", seat(id)),
        Call::Kill(id) => ("kill", seat(id)),
        Call::Detach(id) => ("detach", seat(id)),
        Call::Attach(id, _) => ("attach", seat(id)),
        Call::Command(id, _) => ("command", seat(id)),
        Call::SetField(id, ..) => ("set_fields", seat(id)),
    }
}
