//! `#[was(…)]`: no name in a save may be able to mean two things.

use crate::context::Context;
use crate::log::Log;
use sinew_base::{Code, Diagnostic, Span};
use sinew_model::{Enum, Name, Rename, Renamed};
use std::collections::HashMap;

/// `own` are those on the item itself.
pub fn read(cx: &mut Context, own: &[Rename]) {
    let renames = &mut cx.machine.header.renames;
    renames.extend_from_slice(own);
    for member in cx.members {
        renames.extend_from_slice(&member.renames);
    }
    // Each name is looked for among them all.
    let work = renames.len() * (16 + cx.members.len() + cx.machine.states.len()) / 16;
    if work == 0 || !cx.spend(work, cx.machine.name().span) {
        return;
    }
    let machine = &cx.machine;
    let mut claims = Claims::new(cx.log, &machine.header.renames);
    for var in machine.vars.values().filter(|var| var.of_slot.is_none()) {
        claims.add(Renamed::Value, &var.name, machine.var_names(var));
    }
    for (id, state) in machine.states.iter().filter(|(_, state)| !state.is_bridge) {
        claims.add(Renamed::State, &state.name, machine.state_paths(id));
    }
    let mut add = |of, name: &Name| claims.add(of, name, machine.names_of(of, name));
    machine
        .meters
        .values()
        .for_each(|own| add(Renamed::Value, &own.name));
    machine
        .requests
        .values()
        .for_each(|own| add(Renamed::Value, &own.name));
    machine
        .timers
        .values()
        .for_each(|own| add(Renamed::Value, &own.0));
    machine
        .clips
        .values()
        .for_each(|own| add(Renamed::Playable, &own.name));
    machine
        .spaces
        .values()
        .for_each(|own| add(Renamed::Playable, &machine.aliases[own.alias].name));
    machine
        .marks
        .values()
        .for_each(|own| add(Renamed::Mark, &own.0));
    machine
        .windows
        .values()
        .for_each(|own| add(Renamed::Window, &own.0));
    machine
        .skins
        .values()
        .for_each(|own| add(Renamed::Skin, &own.name));
    machine
        .layers
        .values()
        .for_each(|own| add(Renamed::Layer, &own.name));
    machine
        .groups
        .values()
        .for_each(|own| add(Renamed::Group, &own.name));
    for slot in machine.loadout.iter().flat_map(|loadout| &loadout.slots) {
        add(Renamed::Slot, &slot.name);
    }
}

pub fn check_enum(of: &Enum, log: &Log) {
    if of.renames.is_empty() {
        return;
    }
    let mut claims = Claims::new(log, &of.renames);
    for (_, value) in of.variants.iter() {
        claims.add(Renamed::Part, value, of.names_of(value));
    }
}

/// What each name stands for.
struct Claims<'a> {
    log: &'a Log,
    renames: &'a [Rename],
    /// With whether that is its present name.
    owners: HashMap<(u8, String), (Name, bool)>,
    reported: Vec<Span>,
}

impl<'a> Claims<'a> {
    fn new(log: &'a Log, renames: &'a [Rename]) -> Self {
        Self {
            log,
            renames,
            owners: HashMap::new(),
            reported: Vec::new(),
        }
    }

    fn add(&mut self, of: Renamed, owner: &Name, names: Vec<String>) {
        for (place, name) in names.into_iter().enumerate() {
            let claim = (owner.clone(), place == 0);
            let Some((other, is_present)) = self.owners.insert((of as u8, name.clone()), claim)
            else {
                continue;
            };
            // Two present names are a duplicate like any other, or belong to timers that have none.
            match (place, is_present) {
                (0, true) => {}
                (0, false) => self.report(&name, &other, owner),
                _ => self.report(&name, owner, &other),
            }
        }
    }

    /// Blames the `was` of `renamed`. If it has none, that of its group or its request is reported by itself.
    fn report(&mut self, name: &str, renamed: &Name, other: &Name) {
        let is_part = |text: &str| name.split(['@', '.', '(', ')']).any(|part| part == text);
        let own = self.renames.iter().find(|own| {
            (own.now.span == renamed.span || own.now.text == renamed.text) && is_part(&own.was.text)
        });
        let Some(span) = own
            .map(|own| own.was.span)
            .filter(|span| !self.reported.contains(span))
        else {
            return;
        };
        self.reported.push(span);
        let error = Diagnostic::new(
            Code::DuplicateName,
            span,
            format!("in a save, `{name}` could mean two things"),
        );
        self.log.report(
            error
                .note_at(other.span, "this has or had that name too")
                .help("an old name cannot be used again while saves have it; give one of them another"),
        );
    }
}
