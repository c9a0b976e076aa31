//! What the page is told of a spec, apart from any run of it.

use super::shelf::canonical;
use super::stage;
use super::{controls, readout};
use crate::graph;
use serde_json::{Value, json};
use sinew_dsl::model::{Behavior, Clip, LayerStyle, Machine, Name, Table, Task, TaskKind};
use sinew_dsl::{Compilation, Level, Program, Sources, Span};
use sinew_runtime::{Motion, Time};
use std::sync::Arc;

pub fn milliseconds(units: u32) -> f64 {
    rounded(Time::from_units(units).as_secs_f64() * 1e3)
}

/// Fewer digits make the answer much shorter.
pub fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

/// Metres forward, right and up, and degrees to the right.
pub fn travel(way: Motion) -> [f64; 4] {
    [way.forward, way.right, way.up, way.turn].map(|millionths| rounded(millionths as f64 / 1e6))
}

/// A place in a file, in the units that the page counts text in.
pub fn place(span: Span, sources: &Sources) -> Value {
    let span = sources.original(span);
    let source = sources.get(span.file);
    let position = sources.position(span);
    let [from, to] = [span.start, span.end].map(|at| {
        let before = source.text.get(..at as usize).unwrap_or(&source.text);
        if before.is_ascii() {
            before.len()
        } else {
            before.encode_utf16().count()
        }
    });
    json!({"path": canonical(&source.path).to_string_lossy(), "from": from, "to": to, "line": position.line, "column": position.column})
}

pub fn findings(
    Compilation {
        diagnostics,
        sources,
        ..
    }: &Compilation,
) -> impl Iterator<Item = Value> {
    diagnostics.iter().filter(|found| found.level != Level::Allowed).map(move |found| {
        let notes = found.notes.iter().map(|note| &note.text).chain(&found.help);
        json!({"level": found.level.to_string(), "code": found.code.name(), "message": found.message, "notes": Vec::from_iter(notes), "place": place(found.span, sources), "script": found.script.as_ref().map(crate::report::json::script)})
    })
}

/// The item itself, and then each weapon of a loadout.
pub fn machines(program: &Arc<Program>) -> impl Iterator<Item = &Arc<Program>> {
    [program].into_iter().chain(&program.weapons)
}

pub fn item(program: &Arc<Program>, sources: &Sources) -> Value {
    let machines = machines(program).map(|program| {
        let machine = &*program.machine;
        let clip = |clip: &Clip| json!({"name": clip.name.text, "length": milliseconds(*clip.length), "loops": clip.looping, "drawn": stage::is_skeletal(clip)});
        json!({
            "graph": graph::keyed_svg(program, sources),
            "layers": Vec::from_iter(machine.layers.values().map(|layer| &layer.name.text)),
            "styles": Value::from_iter(machine.layers.values().map(|layer| style(&layer.style))),
            "clips": Value::from_iter(machine.clips.values().map(clip)),
            "scenery": stage::sights::of_machine(machine),
            "tables": Value::from_iter(machine.tables.values().map(|own| table(own, machine))),
            "behavior": machine.behavior.as_ref().map(|behavior| task(&behavior.root, behavior, machine)),
        })
    });
    json!({"travels": program.machine.is_character(), "controls": controls::all(program), "meters": readout::scales(program), "machines": Value::from_iter(machines)})
}

fn style(style: &LayerStyle) -> Value {
    let names = |names: &[Name]| Vec::from_iter(names.iter().map(Name::to_string));
    let mask = style.mask.as_ref();
    json!({
        "additive": style.additive.is_some(),
        "reference": style.additive.flatten().map(|clip| clip.index()),
        "mask": mask.map(|mask| json!({"joints": names(&mask.joints), "except": names(&mask.except)})),
    })
}

fn table(table: &Table, machine: &Machine) -> Value {
    let rows = table
        .rows
        .iter()
        .map(|row| json!({"text": *row.text, "plays": machine.playable_name(row.playable)}));
    json!({"name": table.name.text, "columns": Vec::from_iter(table.columns.iter().map(|column| &column.name.text)), "rows": Value::from_iter(rows)})
}

fn task(own: &Task, behavior: &Behavior, machine: &Machine) -> Value {
    let (text, services) = match &own.kind {
        TaskKind::List {
            select, services, ..
        } => (if *select { "select" } else { "" }, &services[..]),
        _ => (own.text.as_str(), &[][..]),
    };
    let services = services.iter().map(|&place| {
        format!(
            "service {}()",
            machine.externs[behavior.services[place].action].name
        )
    });
    let children = own
        .children()
        .iter()
        .map(|child| task(child, behavior, machine));
    json!({"text": text, "acts": [own.acts.start, own.acts.end], "services": Vec::from_iter(services), "children": Value::from_iter(children)})
}
