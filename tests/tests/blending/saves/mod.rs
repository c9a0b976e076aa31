//! Saves across patches, row by row. Each is made on an earlier build, and restored to the compiled one.

mod characters;
mod teams;
mod weapons;

use crate::stage::Stage;
use sinew_dsl::Program;
use sinew_tests::{compile, program};
use std::sync::Arc;

const TODAY: &str = include_str!("../../../specs/saves.sinew");

type Edits<'a> = &'a [(&'a str, &'a str)];

/// An item of today's spec without its `was` attributes, and with some phrases replaced.
fn edited(name: &str, edits: Edits) -> Arc<Program> {
    let mut pieces = TODAY.split("#[was(");
    let mut text = pieces.next().unwrap().to_owned();
    text.extend(pieces.map(|piece| piece.split_once(")]").unwrap().1));
    for (today, earlier) in edits {
        assert!(text.contains(today), "{today}");
        text = text.replace(today, earlier);
    }
    program(compile(&text), name)
}

fn earlier(name: &str, edits: Edits) -> Stage {
    Stage::interpreting(edited(name, edits))
}
