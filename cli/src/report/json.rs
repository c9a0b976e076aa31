//! Findings as JSON.

use super::FileError;
use serde::Serialize;
use serde_json::{Value, json};
use sinew_dsl::{Diagnostic, Script, Sources, Span};
use std::io::{self, Write};

#[derive(Serialize)]
pub struct Finding<'a> {
    level: String,
    code: &'static str,
    message: &'a str,
    #[serde(flatten)]
    place: Place,
    notes: Vec<Note<'a>>,
    help: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    script: Option<Value>,
}

pub fn script(
    Script {
        item,
        hz,
        ticks,
        seed,
        entries,
    }: &Script,
) -> Value {
    json!({"item": item, "hz": hz, "ticks": ticks, "seed": seed, "entries": entries})
}

#[derive(Serialize)]
struct Note<'a> {
    message: &'a str,
    #[serde(flatten)]
    place: Option<Place>,
}

#[derive(Default, Serialize)]
struct Place {
    file: String,
    line: Option<usize>,
    column: Option<usize>,
    end_line: Option<usize>,
    end_column: Option<usize>,
}

impl Place {
    fn new(span: Span, sources: &Sources) -> Self {
        let start = sources.position(span);
        let end = sources.position(Span {
            start: span.end,
            ..span
        });
        Self {
            file: sources.get(span.file).path.display().to_string(),
            line: Some(start.line),
            column: Some(start.column),
            end_line: Some(end.line),
            end_column: Some(end.column),
        }
    }
}

impl<'a> Finding<'a> {
    pub fn diagnostic(diagnostic: &'a Diagnostic, sources: &Sources) -> Self {
        let place = |span| Place::new(span, sources);
        let notes = diagnostic.notes.iter();
        Self {
            level: diagnostic.level.to_string(),
            code: diagnostic.code.name(),
            message: &diagnostic.message,
            place: place(diagnostic.span),
            notes: notes
                .map(|note| Note {
                    message: &note.text,
                    place: note.span.map(place),
                })
                .collect(),
            help: &diagnostic.help,
            script: diagnostic.script.as_ref().map(script),
        }
    }

    pub fn file_error(error: &'a FileError) -> Self {
        Self {
            level: error.level.to_string(),
            code: error.code,
            message: &error.message,
            place: Place {
                file: error.path.display().to_string(),
                line: error.line,
                ..Place::default()
            },
            notes: Vec::new(),
            help: error.help.as_slice(),
            script: None,
        }
    }

    pub fn print(&self) {
        let mut out = io::stdout().lock();
        let _ = serde_json::to_writer(&mut out, self).map(|()| writeln!(out));
    }
}
