//! A control for everything that a script can say to an item.

use serde::Serialize;
use sinew_dsl::Program;
use sinew_dsl::model::{Input, Loadout, Machine, Origin, Type};
use sinew_interp::Call;
use sinew_interp::script::{Store, skin_names, spelling, start_name};
use sinew_runtime::arith;
use std::collections::HashSet;

#[derive(Serialize)]
pub struct Control {
    heading: &'static str,
    /// Empty for a character's states, each of which is an entry's name.
    name: String,
    does: Does,
    #[serde(flatten)]
    kind: Kind,
    /// What it is until it is set, as a script would write that.
    #[serde(skip_serializing_if = "Option::is_none")]
    rest: Option<String>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Does {
    /// The value stays until the next.
    Hold,
    /// The spec changes the value from there.
    Set,
    Call,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Kind {
    Switch,
    Choice { options: Vec<String> },
    Integer { low: i64, high: Option<i64> },
    Real { low: Option<f32>, high: Option<f32> },
    Vector,
    Press { fields: Vec<Control> },
}

const PRESS: Kind = Kind::Press { fields: Vec::new() };
const COUNT: Kind = Kind::Integer { low: 0, high: None };

impl Kind {
    fn of(ty: &Type, (low, high): (i64, i64)) -> Self {
        let bound = |own, widest| (own != widest).then(|| arith::to_f32(own));
        match ty {
            Type::Bool => Self::Switch,
            Type::Enum(of) => Self::choice(of.names()),
            Type::Real => Self::Real {
                low: bound(low, ty.range().0),
                high: bound(high, ty.range().1),
            },
            Type::Vector => Self::Vector,
            _ => Self::Integer {
                low,
                high: Some(high),
            },
        }
    }

    fn choice(options: impl IntoIterator<Item = impl ToString>) -> Self {
        let options = options
            .into_iter()
            .map(|option| option.to_string())
            .collect();
        Self::Choice { options }
    }
}

impl Control {
    fn new(heading: &'static str, name: &str, does: Does, kind: Kind) -> Self {
        Self {
            heading,
            name: name.to_owned(),
            does,
            kind,
            rest: None,
        }
    }

    fn call(name: &str, kind: Kind) -> Self {
        Self::new("From Rust", name, Does::Call, kind)
    }

    /// For an input, or for a field of a request.
    fn level(input: &Input, name: &str, machine: &Machine) -> Self {
        let kind = Kind::of(&input.ty, machine.range(&input.ty, input.bounds));
        let rest = match kind {
            Kind::Integer { .. } => input.default.to_string(),
            _ => input.ty.show(*input.default),
        };
        Self {
            rest: Some(rest),
            ..Self::new("Inputs", name, Does::Hold, kind)
        }
    }
}

/// Where two have one name, a script means the first, so only that is kept.
pub fn all(program: &Program) -> Vec<Control> {
    let machine = &*program.machine;
    let mut all = Vec::from_iter(requests(machine).chain(levels(machine)));
    all.extend(calls(program));
    all.extend(stores(program));
    let mut names = HashSet::new();
    all.retain(|own| {
        let is_empty = matches!(&own.kind, Kind::Choice { options } if options.is_empty());
        !is_empty && names.insert(own.name.clone())
    });
    all
}

fn requests(machine: &Machine) -> impl Iterator<Item = Control> {
    let requests = machine
        .requests
        .values()
        .filter(|_| machine.roster.is_none());
    requests.map(|request| {
        let fields = machine.fields_of(request).into_iter();
        let fields = fields
            .map(|field| Control::level(field, field.part(), machine))
            .collect();
        Control::new(
            "Requests",
            &request.name.text,
            Does::Call,
            Kind::Press { fields },
        )
    })
}

fn levels(machine: &Machine) -> impl Iterator<Item = Control> {
    let inputs = (machine.inputs.values())
        .filter(|input| machine.roster.is_none() || input.origin == Origin::Joiner)
        .filter(|input| input.origin != Origin::Field)
        .map(|input| Control::level(input, &input.name.text, machine));
    let skins = (!machine.skins.is_empty()).then(|| Kind::choice(skin_names(machine)));
    let asked = machine
        .externs
        .values()
        .filter(|function| function.condition || function.chooser);
    let asked = asked.map(|function| {
        let kind = if function.chooser {
            COUNT
        } else {
            Kind::Switch
        };
        Control::new("Conditions", &function.name.text, Does::Hold, kind)
    });
    (inputs.chain(asked)).chain(skins.map(|kind| Control::new("Skin", "skin", Does::Hold, kind)))
}

fn calls(program: &Program) -> Vec<Control> {
    let machine = &*program.machine;
    if let Some(loadout) = &machine.loadout {
        loadout_calls(loadout, program)
    } else if let Some(roster) = &machine.roster {
        let to_seats = ["disconnect", "kill", "detach", "remove"]
            .map(|name| (name, Kind::choice(0..roster.seats)));
        let calls = [("join", COUNT), ("add_bot", PRESS), ("add_seat", PRESS)]
            .into_iter()
            .chain(to_seats);
        calls
            .map(|(name, kind)| Control::call(name, kind))
            .collect()
    } else if machine.is_character() {
        let goals = machine.goals().map(|goal| &machine.states[goal].path);
        vec![Control::call("", Kind::choice(goals))]
    } else {
        let starts = machine
            .starts
            .iter()
            .map(|start| start_name(&machine.groups[start.group]));
        vec![Control::call("start", Kind::choice(starts.chain(["draw"])))]
    }
}

fn loadout_calls(loadout: &Loadout, program: &Program) -> Vec<Control> {
    let slots = || Kind::choice(loadout.slots.iter().map(|slot| &slot.name));
    let starts = program
        .weapons
        .iter()
        .enumerate()
        .flat_map(|(slot, weapon)| {
            let starts = weapon.machine.starts.iter();
            starts.filter_map(move |start| spelling(Call::Start(slot, start.group), program).1)
        });
    let calls = [
        ("pick_up", slots()),
        ("select", slots()),
        ("force", slots()),
        (
            "cycle",
            Kind::Integer {
                low: 0,
                high: Some(u8::MAX.into()),
            },
        ),
        (
            "collect",
            Kind::choice(loadout.pickups.iter().map(|pickup| &pickup.name)),
        ),
        ("start", Kind::choice(starts)),
        ("reset", PRESS),
    ];
    calls.map(|(name, kind)| Control::call(name, kind)).into()
}

/// Pools and each `shared`, and then variables and meters.
fn stores(program: &Program) -> impl Iterator<Item = Control> {
    let machine = &*program.machine;
    let pools = machine
        .own_vars()
        .filter(|(_, var)| machine.loadout.is_some() || (var.shared && machine.is_weapon()));
    let pools = pools.map(|(id, var)| {
        Control::new(
            "Set a pool",
            &var.name.text,
            Does::Set,
            Kind::of(&var.ty, machine.var_range(id)),
        )
    });
    pools.chain(Store::all(program).into_iter().map(|store| {
        let kind = Kind::of(store.ty(program), store.range(program));
        Control::new("Set a variable", &store.name(program), Does::Set, kind)
    }))
}
