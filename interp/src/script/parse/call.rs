//! Entries that call a method of a loadout or a roster, each under that method's name.

use super::Error;
use super::change::{bad_value, one_of, parse_value};
use crate::Call;
use crate::script::spelling;
use sinew_lower::Program;
use sinew_model::{Loadout, Machine, MachineKind, Var, VarId};
use sinew_runtime::SeatId;
use std::fmt::Display;
use std::str::FromStr;

pub fn names(machine: &Machine) -> &'static [&'static str] {
    match machine.kind {
        MachineKind::Loadout => &[
            "select", "force", "cycle", "pick_up", "collect", "start", "reset",
        ],
        MachineKind::Roster => &[
            "join",
            "add_bot",
            "add_seat",
            "disconnect",
            "kill",
            "detach",
            "remove",
        ],
        MachineKind::Weapon | MachineKind::Character => &[],
    }
}

pub fn pools(machine: &Machine) -> impl Iterator<Item = (VarId, &Var)> {
    machine.own_vars().filter(|_| machine.loadout.is_some())
}

/// `None` if the item has no call or pool of that name.
pub fn parse(name: &str, value: Option<&str>, program: &Program) -> Option<Result<Call, Error>> {
    let machine = &program.machine;
    if let Some((id, pool)) = pools(machine).find(|(_, pool)| pool.name.text == name) {
        return Some(
            parse_value(name, value, &pool.ty, machine.var_range(id))
                .map(|to| Call::SetPool(id, to)),
        );
    }
    names(machine)
        .contains(&name)
        .then(|| match (&machine.loadout, &machine.roster) {
            (Some(loadout), _) => of_loadout(name, value, loadout, program),
            (_, roster) => of_roster(
                name,
                value,
                roster.as_ref().map_or(1, |roster| roster.seats),
            ),
        })
}

fn of_loadout(
    name: &str,
    value: Option<&str>,
    loadout: &Loadout,
    program: &Program,
) -> Result<Call, Error> {
    let slot = || {
        one_of(
            name,
            value,
            loadout
                .slots
                .iter()
                .map(|slot| slot.name.text.as_str())
                .zip(0..),
        )
    };
    match name {
        "select" => slot().map(Call::Select),
        "force" => slot().map(Call::Force),
        "pick_up" => slot().map(Call::PickUp).map_err(|mut error| {
            if let Some(pickup) = loadout
                .pickups
                .iter()
                .find(|own| Some(&*own.name.text) == value)
            {
                error.help = Some(format!(
                    "that is for weapons; write `collect={}`",
                    pickup.name
                ));
            }
            error
        }),
        "cycle" => number(name, value, "a key", u8::MAX).map(Call::Cycle),
        "collect" if loadout.pickups.is_empty() => Err(Error::new(
            format!("`{}` has no `pickup` to collect", program.machine.name()),
            None,
        )),
        "collect" => {
            let pickups = loadout
                .pickups
                .iter()
                .map(|pickup| pickup.name.text.as_str());
            one_of(name, value, pickups.zip((0..).map(Call::Collect)))
        }
        "start" => {
            let starts = program
                .weapons
                .iter()
                .enumerate()
                .flat_map(|(slot, weapon)| {
                    weapon
                        .machine
                        .starts
                        .iter()
                        .map(move |start| Call::Start(slot, start.group))
                });
            let spelt: Vec<_> = starts
                .map(|call| (spelling(call, program).1.unwrap_or_default(), call))
                .collect();
            one_of(
                name,
                value,
                spelt.iter().map(|(text, call)| (text.as_str(), *call)),
            )
        }
        _ => bare(name, value, Call::Reset),
    }
}

fn of_roster(name: &str, value: Option<&str>, seats: usize) -> Result<Call, Error> {
    let seat = || number(name, value, "a seat", (seats - 1) as u8).map(SeatId);
    match name {
        "join" => number(name, value, "a user", u64::MAX).map(Call::Join),
        "add_bot" => bare(name, value, Call::AddBot),
        "add_seat" => bare(name, value, Call::AddSeat),
        "disconnect" => seat().map(Call::Disconnect),
        "kill" => seat().map(Call::Kill),
        "detach" => seat().map(Call::Detach),
        _ => seat().map(Call::Remove),
    }
}

fn number<T: FromStr + PartialOrd + Display>(
    name: &str,
    text: Option<&str>,
    what: &str,
    most: T,
) -> Result<T, Error> {
    let text = text.unwrap_or_default();
    let number = text.parse().ok().filter(|number| *number <= most);
    number.ok_or_else(|| bad_value(name, text, &format!("{what}, from 0 to {most}"), None))
}

fn bare(name: &str, value: Option<&str>, call: Call) -> Result<Call, Error> {
    match value {
        Some(_) => Err(Error::new(
            format!("`{name}` takes no value"),
            format!("write `TICK:{name}`"),
        )),
        None => Ok(call),
    }
}
