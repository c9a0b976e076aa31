//! The fingerprint that a snapshot carries.
//!
//! It hashes a description written out here, and no Rust layout, so that it is the same under
//! every compiler. Snapshots that users have stored depend on every line of it.

use crate::Program;
use crate::layout::Field;
use sinew_model::{Machine, Pick, Type};
use sinew_runtime::Fingerprint;
use std::hash::Hasher;

pub fn of(program: &Program) -> u64 {
    let machine = &*program.machine;
    let fields = Fields::of(program);
    let mut text = format!("item {}\n{}", machine.item_name(), fields.vars);
    for request in machine.requests.values() {
        text += &format!("request {} {}\n", request.name, request.buffer.is_some());
    }
    text += &fields.timers;
    graph(machine, &mut text);
    let [lengths, random, fades, paces] = fields.keeps;
    text += &format!("keeps {lengths} {random} {fades} {paces}\n{}", fields.rest);

    let mut hasher = Fingerprint::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// What the layout has to say, by where it stands in the description.
#[derive(Default)]
struct Fields {
    vars: String,
    timers: String,
    keeps: [bool; 4],
    /// A new kind of field adds its line here.
    rest: String,
}

impl Fields {
    fn of(program: &Program) -> Self {
        let machine = &*program.machine;
        let mut own = Self::default();
        for &field in &program.layout.fields {
            match (field, &machine.loadout, &machine.roster) {
                (Field::Var(id), ..) => {
                    let var = &machine.vars[id];
                    own.vars += &format!("var {} {}\n", var.name, kind(&var.ty));
                }
                (Field::Timer(id), ..) => {
                    own.timers += &format!("timer {}\n", machine.timers[id].0)
                }
                (Field::Length(_), ..) => own.keeps[0] = true,
                (Field::Random, ..) => own.keeps[1] = true,
                (Field::Fade(layer), ..) => {
                    own.keeps[2] = true;
                    let room = &program.layout.room;
                    if !room.is_plain() || room.fades < machine.layers.len() {
                        own.rest += &format!("fade {} {}\n", layer.index(), room.outgoing);
                    }
                }
                (Field::Meter(id), ..) => {
                    own.rest += &format!("meter {}\n", machine.meters[id].name)
                }
                (Field::Elapsed(_), ..) => own.rest += "elapsed\n",
                (Field::Latch(_), ..) => own.rest += "latch\n",
                (Field::Cursor(_), ..) => own.rest += "cursor\n",
                (Field::Pause, ..) => own.rest += "pause\n",
                (Field::Warp, ..) => own.rest += "warp\n",
                (Field::Pace(_), ..) => own.keeps[3] = true,
                (Field::Weapon(slot), Some(loadout), _) => {
                    let weapon = of(&program.weapons[slot]);
                    own.rest += &format!("slot {} {weapon:016x}\n", loadout.slots[slot].name);
                }
                (Field::Seat, _, Some(roster)) => own.rest += &format!("seats {}\n", roster.seats),
                // The lines of the requests and the graph tell all about these.
                (
                    Field::Buffer(_) | Field::Lane(_) | Field::Start | Field::Skin | Field::Act,
                    ..,
                ) => {}
                (
                    Field::Crossing | Field::Hands | Field::Taken | Field::Weapon(_) | Field::Seat,
                    ..,
                ) => {}
            }
        }
        own
    }
}

/// What gives a meaning to the numbers in a lane.
fn graph(machine: &Machine, text: &mut String) {
    for clip in machine.clips.values() {
        *text += &format!("clip {} {}\n", clip.name, clip.looping);
    }
    for mix in machine.mixes.values() {
        *text += &format!(
            "mix {}",
            machine.aliases[machine.spaces[mix.space].alias].name
        );
        for point in &mix.points {
            *text += &format!(" {} {}", machine.clips[point.take.clip].name, point.is_free);
        }
        text.push('\n');
    }
    for skin in machine.skins.values() {
        *text += &format!("skin {}\n", skin.name);
    }
    for state in machine.states.values() {
        *text += &format!(
            "state {} {}\n",
            state.path,
            masked(&state.clauses.join(" "))
        );
    }
    for node in machine.nodes.values() {
        *text += &format!("node {}", node.state.index());
        for take in node.plays() {
            text.push(' ');
            *text += take.map_or("-", |take| &machine.clips[take.clip].name.text);
            if let Some(mix) = take.and_then(|take| take.mix) {
                *text += &format!("#{}", mix.index());
            }
        }
        if node.fraction.is_some() {
            *text += " by";
        }
        if let Pick::Blank = node.clip_set.pick {
            *text += "none";
        }
        text.push('\n');
    }
    for rule in machine.rules.values() {
        if *rule.is_of_group {
            *text += "group ";
        }
        *text += &format!("rule {} | {}\n", masked(&rule.text), masked(&rule.caption));
    }
    for table in machine.tables.values() {
        for row in &table.rows {
            *text += &format!("row {}\n", masked(&row.text));
        }
    }
    if let Some(behavior) = &machine.behavior {
        for task in behavior.root.nodes() {
            *text += &format!("task {} {}\n", masked(&task.text), task.children().len());
        }
    }
}

/// A number's bounds are numbers too, so every integer is the same kind.
fn kind(ty: &Type) -> String {
    match ty {
        Type::Enum(of) => of.names().collect::<Vec<_>>().join("|"),
        Type::Bool => "bool".to_owned(),
        Type::Real => "real".to_owned(),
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
