//! Torque's `ActorAnimationData` datablocks, each as a character with one actor table.

mod datablock;
mod lexer;
mod rows;

use crate::naming::{self, Namespace};
use crate::report::{Report, Word};
use crate::writer::{Writer, at};
use datablock::{CLASS, Datablock};
use rows::{CHOICES, Row, Rows};
use sinew_dsl::foreign::Job;
use sinew_dsl::model::SEAT_CONTROL;
use sinew_dsl::{Code, Diagnostic, Span, limits, wording};
use std::collections::HashMap;

pub fn translate(job: &Job<'_>, report: &mut Report) -> Option<Writer> {
    let mut blocks: Vec<(Datablock, Rows)> = Vec::new();
    for &file in job.files {
        let tokens = lexer::tokens(file, &job.sources.get(file).text, report)?;
        for block in datablock::find(&tokens, report) {
            if blocks.len() == limits::ITEMS {
                report.push(Diagnostic::limit(
                    block.name.span,
                    limits::ITEMS,
                    "items in one spec",
                ));
                return None;
            }
            let named = |name: &Word| blocks.iter().find(|(known, _)| known.name.is(&name.text));
            if let Some((first, _)) = named(&block.name) {
                report.duplicate("datablock", &block.name, first.name.span);
            }
            let inherited = block
                .parent
                .as_ref()
                .and_then(named)
                .map(|(_, rows)| rows.clone());
            if let (Some(parent), None) = (&block.parent, &inherited) {
                report.unknown(
                    parent,
                    &format!("earlier `{CLASS}`"),
                    blocks.iter().map(|(known, _)| &*known.name.text),
                );
            }
            let rows = if report.errors() <= limits::DIAGNOSTICS {
                rows::read(&block, inherited.unwrap_or_default(), report)
            } else {
                return None;
            };
            blocks.push((block, rows));
        }
    }
    if report.errors() > 0 {
        return None;
    }
    for (empty, _) in blocks.extract_if(.., |(_, rows)| rows.is_empty()) {
        report.omit(
            empty.name.span,
            "this datablock has no rows, and is left out",
        );
    }
    let start = Span::new(job.files[0], 0..0);
    if blocks.is_empty() {
        return report.syntax(
            start,
            format!("there is no `datablock {CLASS}` with any rows"),
            "",
        );
    } else if let (Some(name), [_, _, ..]) = (job.name, &blocks[..]) {
        let known = wording::quoted_list(blocks.iter().map(|(block, _)| &block.name), "or");
        blocks.retain(|(block, _)| block.name.is(name));
        if blocks.is_empty() {
            let error = Diagnostic::new(
                Code::UnknownName,
                start,
                format!("there are several datablocks, and none is named `{name}`"),
            );
            report.push(error.help(format!(
                "call the character {known}, or put the `use` outside it to get them all"
            )));
            return None;
        }
    }
    Some(write(&blocks, job.name))
}

fn write(blocks: &[(Datablock, Rows)], name: Option<&str>) -> Writer {
    let mut out = Writer::default();
    let mut types = Namespace::without(&[SEAT_CONTROL]);
    let names = Vec::from_iter(blocks.iter().map(|(block, _)| {
        types.claim(name.map_or_else(|| naming::camel(&block.name.text), str::to_owned))
    }));
    out.comment("//", "Imported from Torque.");
    out.gap();
    let inputs = CHOICES[..3].iter().map(|choice| {
        let ty = types.claim(naming::camel(&format!(
            "{}_{}",
            name.unwrap_or_default(),
            choice.field
        )));
        out.enumeration(
            (&ty).into(),
            choice.values.iter().map(|&value| value.into()).collect(),
        );
        format!("input {}: {ty};", naming::snake(choice.field))
    });
    let inputs: Vec<String> = inputs.collect();
    for ((block, rows), name) in blocks.iter().zip(names) {
        if out.is_full() {
            break;
        }
        out.gap();
        out.open(format!("pub character {name}"), Some(block.name.span));
        inputs.iter().for_each(|input| out.line(input));
        out.line("input identifier: i32;");
        out.line("input velocity: vec3;");
        out.gap();
        character(rows, &mut out);
        out.close();
    }
    out
}

fn character(rows: &Rows, out: &mut Writer) {
    let mut playables = Namespace::default();
    let mut clips = HashMap::new();
    let mut lines = Vec::new();
    let mut sync = "";
    for (row, original) in rows
        .values()
        .filter_map(|row| Some((row, row.name.as_ref()?)))
    {
        let clip = clips.entry(original.key()).or_insert_with(|| {
            let name = playables.claim(naming::kept(&original.text));
            let loops = if matches!(row.choices[0], Some("Root" | "Move")) {
                sync = "sync; ";
                ", loop"
            } else {
                ""
            };
            let motion = travel(row, "m")
                .map(|travel| format!(", motion({travel})"))
                .unwrap_or_default();
            out.line(at(
                row.span,
                format!(
                    "extern clip {name}{}{loops}{motion};",
                    naming::binding(&name, &original.text)
                ),
            ));
            name
        });
        lines.push(at(row.span, entry(clip, row)));
    }
    let table = playables.claim("body".to_owned());
    out.gap();
    out.open(format!("optional actor {table}"), None);
    out.line("require action_type, velocity within 90deg;");
    out.line("prefer stance, velocity, nearest move_speed, identifier;");
    out.gap();
    lines.into_iter().for_each(|line| out.line(line));
    out.close();
    out.gap();
    out.line(format!(
        "machine {{ group main {{ state acting: {table} {{ {sync}hold; }} }} }}"
    ));
}

fn travel(row: &Row, unit: &str) -> Option<String> {
    let parts = ["forward", "right", "up"]
        .into_iter()
        .zip(row.ground)
        .filter(|&(_, amount)| amount.abs() >= 1e-6);
    let parts = Vec::from_iter(
        parts.map(|(direction, amount)| format!("{direction} {}{unit}", naming::decimal(amount))),
    );
    (!parts.is_empty()).then(|| parts.join(", "))
}

fn entry(clip: &str, row: &Row) -> String {
    let columns = CHOICES
        .iter()
        .zip(row.choices)
        .take(3)
        .map(|(choice, value)| Some(format!("{} {}", naming::snake(choice.field), value?)));
    let others = [
        row.identifier
            .map(|identifier| format!("identifier {identifier}")),
        travel(row, "").map(|travel| format!("toward({travel})")),
        row.choices[3]
            .filter(|&ground| ground != "None")
            .map(|ground| format!("ground {}", naming::snake(ground))),
    ];
    match Vec::from_iter(columns.chain(others).flatten())
        .join(", ")
        .as_str()
    {
        "" => format!("{clip};"),
        cells => format!("{clip}: {cells};"),
    }
}
