//! From text to a syntax tree.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

// The generated parser names `::alloc`.
extern crate alloc;

mod advice;
pub mod ast;
mod build;
mod cursor;
mod expected;
pub mod load;
mod number;
mod prescan;
mod print;
mod repair;

#[allow(dead_code, clippy::all, reason = "pest generated it")]
mod grammar {
    pub struct Grammar;
    include!("generated/parser.rs");
}

use build::Builder;
use cursor::Cursor;
use grammar::{Grammar, Rule};
use pest::Parser;
use sinew_base::Diagnostic;
use sinew_base::limits;
use sinew_base::{FileId, Span};

pub use number::{Decimal, Unit};

/// Reads a whole spec. An entry that cannot be read is reported and stands as `Broken`.
pub fn parse_items(
    file: FileId,
    text: &str,
    report: &mut Vec<Diagnostic>,
) -> Option<Vec<ast::Item>> {
    parse(Rule::items, file, text, report, |builder, cursor| {
        builder.items(cursor)
    })
}

/// Reads a file that an item brings in with `use`.
pub fn parse_members(
    file: FileId,
    text: &str,
    report: &mut Vec<Diagnostic>,
) -> Option<Vec<ast::Member>> {
    parse(Rule::members, file, text, report, |builder, cursor| {
        builder.members(cursor)
    })
}

fn parse<T>(
    rule: Rule,
    file: FileId,
    text: &str,
    report: &mut Vec<Diagnostic>,
    build: impl FnOnce(&mut Builder, &mut Cursor) -> T,
) -> Option<T> {
    let scanned = prescan::scan(file, text)
        .map_err(|error| report.push(*error))
        .ok()?;
    let tree = Grammar::parse(rule, &scanned.code)
        .ok()
        .and_then(|mut pairs| pairs.next());
    let Some(tree) = tree else {
        report.push(expected::explain(rule, file, &scanned.code, 0));
        return None;
    };
    Some(build(
        &mut Builder::new(file, &scanned, report),
        &mut Cursor::new(tree),
    ))
}

/// The items of a text that could not be parsed at all, as far as their names go.
pub fn salvage_items(file: FileId, text: &str) -> Vec<ast::Item> {
    let header = |line: &str| {
        let words = build::words(line).take(4).map(|word| ast::Name {
            text: word.to_owned(),
            span: Span::new(file, 0..0),
        });
        ast::Item::broken(ast::Broken {
            words: words.collect(),
        })
    };
    text.lines()
        .filter(|line| line.contains('{'))
        .take(limits::MEMBERS)
        .map(header)
        .collect()
}
