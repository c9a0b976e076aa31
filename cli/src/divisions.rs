//! `sinew check --report`: what each clip takes from its animation.

use crate::report::Reporter;
use serde_json::{Value, json};
use sinew_dsl::Compilation;
use sinew_dsl::asset::{Animation, Origin};
use sinew_import::gltf::Division;
use std::io::{self, Write};
use std::path::Path;

struct Row<'a> {
    name: String,
    origin: &'a Origin,
    division: Division,
    /// Whether the character moves by the clip's `motion(…)` in place of what is taken.
    is_replaced: bool,
}

pub fn of_characters(compilation: &Compilation, reporter: Reporter) -> io::Result<()> {
    let programs = compilation.outcome.iter().flat_map(|own| &own.programs);
    for machine in programs.map(|program| &program.machine) {
        let rows = machine.clips.values().filter_map(|clip| {
            let origin = clip
                .origin
                .as_ref()
                .filter(|_| machine.is_character() && clip.frames.is_empty())?;
            let curve = origin.curve(*clip.root);
            Some(Row {
                name: clip.name.to_string(),
                origin,
                division: Division::of(origin, *clip.root),
                is_replaced: *clip.curve != curve || (curve.is_empty() && *clip.motion != [0; 4]),
            })
        });
        print("character", &machine.name().text, rows.collect(), reporter)?;
    }
    Ok(())
}

pub fn of_file(path: &Path, animations: &[Animation], reporter: Reporter) -> io::Result<()> {
    let rows = animations.iter().map(|Animation { name, origin, .. }| Row {
        name: name.clone().unwrap_or_else(|| format!("#{}", origin.place)),
        origin,
        division: Division::of(origin, None),
        is_replaced: false,
    });
    print("file", &path.to_string_lossy(), rows.collect(), reporter)
}

fn print(kind: &str, owner: &str, rows: Vec<Row>, reporter: Reporter) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if rows.is_empty() {
        return Ok(());
    } else if reporter == Reporter::Json {
        let clips = Value::from_iter(rows.iter().map(Row::json));
        return writeln!(out, "{}", json!({kind: owner, "clips": clips}));
    }
    writeln!(out, "{owner}")?;
    let names = Vec::from_iter(
        rows.iter()
            .map(|row| row.name.replace(char::is_control, " ")),
    );
    let width = names.iter().map(|name| name.chars().count()).max();
    let width = width.unwrap_or(0).min(sinew_dsl::limits::NAME_LENGTH);
    for (name, row) in names.iter().zip(&rows) {
        let replaced = if row.is_replaced {
            "; its `motion` moves the character instead"
        } else {
            ""
        };
        writeln!(out, "  {name:width$}  {}{replaced}", row.division)?;
    }
    Ok(())
}

impl Row<'_> {
    fn json(&self) -> Value {
        json!({
            "clip": self.name,
            "root": self.origin.root.as_ref().map(|(_, name)| name),
            "taken": Value::from_iter(Division::named(self.division.taken)),
            "left": Value::from_iter(Division::named(self.division.left)),
            "replaced": self.is_replaced,
        })
    }
}
