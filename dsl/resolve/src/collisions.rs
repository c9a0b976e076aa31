//! Names that differ in the spec and would be the same in Rust.

use sinew_base::{Code, Diagnostic};
use sinew_model::names;
use sinew_model::{BuiltInEvent, GroupKind, JoinKind, Machine, Name, SEAT_CONTROL, Spec};
use std::collections::HashMap;

pub fn between_items(spec: &Spec, report: &mut Vec<Diagnostic>) {
    let machines = || spec.machines.values().map(Machine::name);
    let types = spec
        .enums
        .iter()
        .map(|of| &of.name)
        .chain(machines())
        .map(|name| (name, names::upper(&name.text)));
    among(
        types.chain(machines().map(|name| (name, names::module(&name.text)))),
        &[SEAT_CONTROL],
        report,
    );
}

pub fn within(machine: &Machine, report: &mut Vec<Diagnostic>) {
    fn upper(name: &Name) -> (&Name, String) {
        (name, names::upper(&name.text))
    }
    fn member(name: &Name) -> (&Name, String) {
        (name, names::member(&name.text))
    }
    let requests = || machine.requests.values().map(|request| &request.name);
    let activities = || {
        machine
            .groups
            .values()
            .filter(|group| group.kind == GroupKind::Activity)
            .map(|group| &group.name)
    };
    let built_in_events: Vec<&str> = machine.built_in_events().map(BuiltInEvent::name).collect();

    among(
        machine
            .inputs
            .values()
            .map(|input| &input.name)
            .chain(requests())
            .map(member),
        &[],
        report,
    );
    among(requests().map(upper), &[], report);
    among(
        machine.own_vars().map(|(_, var)| member(&var.name)),
        &[],
        report,
    );
    if let Some(loadout) = &machine.loadout {
        among(
            loadout.slots.iter().map(|slot| upper(&slot.name)),
            &["Drawn", "PutAway", "Refused"],
            report,
        );
        among(
            loadout.slots.iter().map(|slot| member(&slot.name)),
            &[],
            report,
        );
        among(
            loadout
                .slots
                .iter()
                .map(|slot| (&slot.name, names::idle_handle(&slot.name.text))),
            &[],
            report,
        );
        among(
            loadout.pickups.iter().map(|pickup| upper(&pickup.name)),
            &[],
            report,
        );
    }
    let takes = machine
        .roster
        .iter()
        .flat_map(|roster| &roster.steps)
        .filter(|step| step.kind == JoinKind::Take);
    among(takes.map(|step| upper(&step.name)), &["Create"], report);
    among(
        machine.events.values().map(|event| upper(&event.name)),
        &built_in_events,
        report,
    );
    for event in machine.events.values() {
        among(
            event.fields.iter().map(|field| member(&field.name)),
            &[],
            report,
        );
    }
    among(
        machine
            .externs
            .values()
            .map(|function| member(&function.name)),
        &[names::ON_EVENT],
        report,
    );
    let aliases = machine.aliases.values().map(|alias| &alias.name);
    among(
        machine
            .clips
            .values()
            .map(|clip| &clip.name)
            .chain(aliases)
            .map(upper),
        &[],
        report,
    );
    let tables = || machine.tables.values().map(|table| &table.name);
    among(
        tables()
            .map(upper)
            .chain(tables().map(|name| (name, names::selector(&name.text)))),
        &[],
        report,
    );
    for table in machine.tables.values() {
        among(
            table.columns.iter().map(|column| member(&column.name)),
            &[],
            report,
        );
    }
    among(
        machine.outputs.values().map(|output| member(&output.name)),
        &[],
        report,
    );
    among(
        machine.skins.values().map(|skin| upper(&skin.name)),
        &[names::BASE_SKIN],
        report,
    );
    among(
        machine.layers.values().map(|layer| upper(&layer.name)),
        &[],
        report,
    );
    among(
        machine.marks.values().map(|mark| upper(&mark.0)),
        &[],
        report,
    );
    among(
        machine.windows.values().map(|window| upper(&window.0)),
        &[],
        report,
    );
    let starters = activities().map(|name| (name, names::starter(&name.text)));
    let (away, groups): (Vec<_>, Vec<_>) = machine
        .groups
        .values()
        .partition(|group| group.kind.is_away());
    let away: Vec<String> = away.into_iter().map(names::group).collect();
    let away: Vec<&str> = away.iter().map(String::as_str).collect();
    among(
        groups
            .into_iter()
            .map(|group| upper(&group.name))
            .chain(starters),
        &away,
        report,
    );
    among(
        machine
            .states
            .iter()
            .map(|(id, state)| (&state.name, names::state(machine, id))),
        &[],
        report,
    );
}

/// Reports each name whose Rust name is `reserved` or belongs to an earlier one.
pub fn among<'a>(
    all: impl Iterator<Item = (&'a Name, String)>,
    reserved: &[&str],
    report: &mut Vec<Diagnostic>,
) {
    let mut taken: HashMap<String, &Name> = HashMap::new();
    for (name, rust) in all {
        let message = match taken.get(&rust) {
            Some(first) if first.span == name.span => {
                format!("`{name}` would name both a type and a module in Rust")
            }
            Some(first) => format!("`{name}` and `{first}` would both be `{rust}` in Rust"),
            None if reserved.contains(&rust.as_str()) => {
                format!("`{name}` would clash with the generated `{rust}`")
            }
            None => {
                taken.insert(rust, name);
                continue;
            }
        };
        if !report
            .iter()
            .rev()
            .take(64)
            .any(|earlier| earlier.span == name.span)
        {
            report.push(
                Diagnostic::new(Code::DuplicateName, name.span, message)
                    .help(format!("rename `{name}`")),
            );
        }
    }
}
