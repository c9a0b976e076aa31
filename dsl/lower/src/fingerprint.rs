//! The fingerprint that a snapshot carries.
//!
//! It hashes a description written out here, and no Rust layout, so that it is the same under
//! every compiler. Snapshots that users have stored depend on every line of it.

use crate::Program;
use sinew_model::{Machine, Type};
use sinew_runtime::Fingerprint;
use std::hash::Hasher;

pub fn of(program: &Program) -> u64 {
    let mut hasher = Fingerprint::default();
    for line in description(program) {
        hasher.write(line.as_bytes());
        hasher.write(b"\n");
    }
    hasher.finish()
}

fn description(program: &Program) -> Vec<String> {
    let machine = &*program.machine;
    let mut lines = vec![format!("item {}", machine.name())];
    lines.extend(
        machine
            .own_vars()
            .map(|(_, var)| format!("var {} {}", var.name, kind(&var.ty))),
    );
    lines.extend(
        machine
            .requests
            .values()
            .map(|request| format!("request {} {}", request.name, request.buffer.is_some())),
    );
    lines.extend(
        machine
            .timers
            .values()
            .map(|timer| format!("timer {}", timer.0)),
    );
    lines.extend(
        machine
            .clips
            .values()
            .map(|clip| format!("clip {} {}", clip.name, clip.looping)),
    );
    lines.extend(
        machine
            .skins
            .values()
            .map(|skin| format!("skin {}", skin.name)),
    );
    lines.extend(graph(machine));
    lines.extend(
        machine
            .tables
            .values()
            .flat_map(|table| &table.rows)
            .map(|row| format!("row {}", masked(&row.text))),
    );
    let tasks = machine
        .behavior
        .iter()
        .flat_map(|behavior| behavior.root.nodes());
    lines
        .extend(tasks.map(|task| format!("task {} {}", masked(&task.text), task.children().len())));
    lines.push(format!(
        "keeps {} {} {} {}",
        program.measures(),
        program.draws,
        program.fades,
        program.scales
    ));

    let slots = machine
        .loadout
        .iter()
        .flat_map(|loadout| &loadout.slots)
        .zip(&program.weapons);
    lines.extend(slots.map(|(slot, weapon)| format!("slot {} {:016x}", slot.name, of(weapon))));
    lines.extend(
        machine
            .roster
            .iter()
            .map(|roster| format!("seats {}", roster.seats)),
    );
    lines
}

fn graph(machine: &Machine) -> impl Iterator<Item = String> {
    let states = machine
        .states
        .values()
        .map(|state| format!("state {} {}", state.path, masked(&state.clauses.join(" "))));
    let nodes = machine.nodes.values().map(|node| {
        let clips: Vec<&str> = node
            .plays()
            .map(|take| take.map_or("-", |take| &machine.clips[take.clip].name.text))
            .collect();
        format!("node {} {}", node.state.index(), clips.join(" "))
    });
    let rules = machine
        .rules
        .values()
        .map(|rule| format!("rule {} | {}", masked(&rule.text), masked(&rule.caption)));
    states.chain(nodes).chain(rules)
}

/// A number's bounds are numbers too, so every integer is the same kind.
fn kind(ty: &Type) -> String {
    match ty {
        Type::Enum(of) => of.names().collect::<Vec<_>>().join("|"),
        Type::Bool => "bool".to_owned(),
        _ => "number".to_owned(),
    }
}

/// Printed syntax, with `#` for each number, whatever its sign, unit and frame rate.
fn masked(text: &str) -> String {
    let mut masked = String::new();
    let mut rest = text;
    let is_letter = |c: char| c.is_ascii_alphanumeric() || c == '_';
    while let Some(first) = rest.chars().next() {
        let unsigned = rest.strip_prefix('-').unwrap_or(rest);
        if unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            let whole = unsigned.trim_start_matches(is_letter);
            let fraction = whole
                .strip_prefix('.')
                .filter(|fraction| !fraction.starts_with('.'));
            rest = fraction
                .map_or(whole, |fraction| fraction.trim_start_matches(is_letter))
                .trim_start_matches('%');
            masked.push('#');
        } else {
            let length = if is_letter(first) {
                rest.len() - rest.trim_start_matches(is_letter).len()
            } else {
                first.len_utf8()
            };
            masked.push_str(&rest[..length]);
            rest = &rest[length..];
        }
    }
    masked.replace("# @ #", "#").replace("# * ", "")
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_of_every_form_are_masked_and_names_are_not() {
        let text = "shoot2 > -1.5 && x - 3 == 25% [10f @ 29.97fps..2s] random [a, 3 * b]";
        assert_eq!(
            super::masked(text),
            "shoot2 > # && x - # == # [#..#] random [a, b]"
        );
    }
}
