//! Names that differ in the spec and would be the same in Rust.

use crate::log::Log;
use crate::names::NameSet;
use sinew_base::Code;
use sinew_model::names as rust;
use sinew_model::{GroupKind, JoinKind, Loadout, Machine, Name, SEAT_CONTROL, Spec};

/// One name space of the generated code.
pub struct RustNames<'a> {
    log: &'a Log,
    /// What is generated there whatever the spec says.
    reserved: &'a [&'a str],
    taken: NameSet,
    /// The name in the spec of each that is taken.
    takers: Vec<&'a Name>,
}

impl<'a> RustNames<'a> {
    pub fn new(log: &'a Log, reserved: &'a [&'a str]) -> Self {
        Self {
            log,
            reserved,
            taken: NameSet::default(),
            takers: Vec::new(),
        }
    }

    /// Adds a type or a variant.
    pub fn upper(&mut self, name: &'a Name) {
        self.add(name, rust::upper(&name.text));
    }

    /// Adds a field or a method.
    fn member(&mut self, name: &'a Name) {
        self.add(name, rust::member(&name.text));
    }

    /// Reports `name` if its Rust name is reserved or belongs to an earlier one.
    pub fn add(&mut self, name: &'a Name, text: String) {
        let span = name.span;
        let message = if self.reserved.contains(&text.as_str()) {
            format!("`{name}` would clash with the generated `{text}`")
        } else if let Some(place) = self.taken.insert(Name { text, span }) {
            let first = self.takers[place];
            let text = &self.taken.names()[place];
            if first.span == span {
                format!("`{name}` would name both a type and a module in Rust")
            } else {
                format!("`{name}` and `{first}` would both be `{text}` in Rust")
            }
        } else {
            return self.takers.push(name);
        };
        if !self.log.has_just_blamed(span) {
            let help = format!("rename `{name}`");
            self.log
                .error_with_help(Code::DuplicateName, span, &message, &help);
        }
    }
}

pub fn between_items(spec: &Spec, log: &Log) {
    let mut items = RustNames::new(log, &[SEAT_CONTROL]);
    for of in &spec.enums {
        items.upper(&of.name);
    }
    let mut names = Vec::new();
    for machine in spec.machines.values() {
        if machine.as_variant().is_none() {
            names.push(machine.name());
            items.upper(machine.name());
        }
    }
    for name in names {
        items.add(name, rust::module(&name.text));
    }
}

pub fn within(machine: &Machine, log: &Log) {
    values(machine, log);
    if let Some(loadout) = &machine.loadout {
        slots(loadout, log);
    }
    if let Some(roster) = &machine.roster {
        let mut takes = RustNames::new(log, &["Create"]);
        for step in &roster.steps {
            if step.kind == JoinKind::Take {
                takes.upper(&step.name);
            }
        }
    }
    host(machine, log);
    playables(machine, log);
    graph(machine, log);
}

/// The struct of each request with fields stands among the types of the item's module.
fn presses(machine: &Machine, log: &Log) {
    const ALWAYS: &str =
        "Arms Clip Event Host Input Pose Request State Tuning Default From FnMut Iterator Option";
    let own = match machine.loadout {
        Some(_) => "Pickup Pools Slot Weapons",
        None => {
            "Alias Goal Group Idle Layer Mark Meters Outputs Playable Row Skin Table Variant Vars Window"
        }
    };
    let reserved = Vec::from_iter(ALWAYS.split(' ').chain(own.split(' ')));
    let mut types = RustNames::new(log, &reserved);
    for request in machine.requests.values() {
        if request.has_fields() {
            types.upper(&request.name);
        }
        let mut fields = RustNames::new(log, &[]);
        for field in machine.fields_of(request) {
            fields.add(&field.name, rust::member(field.part()));
        }
    }
}
fn values(machine: &Machine, log: &Log) {
    let mut fields = RustNames::new(log, &[]);
    for input in machine.inputs.values() {
        fields.member(&input.name);
    }
    for request in machine.requests.values() {
        fields.member(&request.name);
    }
    let mut requests = RustNames::new(log, &[]);
    for request in machine.requests.values() {
        requests.upper(&request.name);
    }
    presses(machine, log);
    let mut vars = RustNames::new(log, &[]);
    for var in machine.vars.values() {
        if var.of_slot.is_none() {
            vars.member(&var.name);
        }
    }
    let mut meters = RustNames::new(log, &[]);
    for meter in machine.meters.values() {
        meters.member(&meter.name);
    }
}

fn slots(loadout: &Loadout, log: &Log) {
    let mut variants = RustNames::new(log, &["Drawn", "PutAway", "Refused"]);
    for slot in &loadout.slots {
        variants.upper(&slot.name);
    }
    let mut fields = RustNames::new(log, &[]);
    for slot in &loadout.slots {
        fields.member(&slot.name);
    }
    let mut handles = RustNames::new(log, &[]);
    for slot in &loadout.slots {
        handles.add(&slot.name, rust::idle_handle(&slot.name.text));
    }
    let mut pickups = RustNames::new(log, &[]);
    for pickup in &loadout.pickups {
        pickups.upper(&pickup.name);
    }
}

fn host(machine: &Machine, log: &Log) {
    let mut built_in = Vec::new();
    for event in machine.built_in_events() {
        built_in.push(event.name());
    }
    let mut events = RustNames::new(log, &built_in);
    for event in machine.events.values() {
        events.upper(&event.name);
    }
    for event in machine.events.values() {
        let mut fields = RustNames::new(log, &[]);
        for field in &event.fields {
            fields.member(&field.name);
        }
    }
    let mut methods = RustNames::new(log, &[rust::ON_EVENT]);
    for function in machine.externs.values() {
        methods.member(&function.name);
    }
}

fn playables(machine: &Machine, log: &Log) {
    let mut playables = RustNames::new(log, &[]);
    for clip in machine.clips.values() {
        playables.upper(&clip.name);
    }
    for alias in machine.aliases.values() {
        playables.upper(&alias.name);
    }
    let mut tables = RustNames::new(log, &[]);
    for table in machine.tables.values() {
        tables.upper(&table.name);
    }
    for table in machine.tables.values() {
        tables.add(&table.name, rust::selector(&table.name.text));
    }
    for table in machine.tables.values() {
        let mut columns = RustNames::new(log, &[]);
        for column in &table.columns {
            columns.member(&column.name);
        }
    }
    let mut outputs = RustNames::new(log, &[]);
    for output in machine.outputs.values() {
        outputs.member(&output.name);
    }
    let mut skins = RustNames::new(log, &[rust::BASE_SKIN]);
    for skin in machine.skins.values() {
        skins.upper(&skin.name);
    }
}

fn graph(machine: &Machine, log: &Log) {
    let mut layers = RustNames::new(log, &[]);
    for layer in machine.layers.values() {
        layers.upper(&layer.name);
    }
    let mut marks = RustNames::new(log, &[]);
    for mark in machine.marks.values() {
        marks.upper(&mark.0);
    }
    let mut windows = RustNames::new(log, &[]);
    for window in machine.windows.values() {
        windows.upper(&window.0);
    }
    groups(machine, log);
    let mut states = RustNames::new(log, &[]);
    for (id, state) in machine.states.iter() {
        states.add(&state.name, rust::state(machine, id));
    }
}

fn groups(machine: &Machine, log: &Log) {
    let mut away = Vec::new();
    for group in machine.groups.values() {
        if group.kind.is_away() {
            away.push(rust::group(group));
        }
    }
    let mut reserved = Vec::new();
    for name in &away {
        reserved.push(name.as_str());
    }
    let mut groups = RustNames::new(log, &reserved);
    for group in machine.groups.values() {
        if !group.kind.is_away() {
            groups.upper(&group.name);
        }
    }
    for group in machine.groups.values() {
        if group.kind == GroupKind::Activity {
            groups.add(&group.name, rust::starter(&group.name.text));
        }
    }
}
