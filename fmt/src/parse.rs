//! From a text to a tree that has no syntax error.

use sinew_base::{Code, Diagnostic, FileId};
use sinew_syntax::{Kind, Tree};
use std::cmp::Reverse;

/// Only the `use` that names a file says whether it holds items or members, so both are tried.
pub fn file(text: &str) -> Result<Tree, Vec<Diagnostic>> {
    let text = end_lines_with_feeds(text);
    let items = Tree::of_items(FileId::ROOT, &text);
    if items.errors().is_empty() {
        return sound(items);
    }
    let members = Tree::of_members(FileId::ROOT, &text);
    let has_members = misfit(&members) < misfit(&items);
    sound(if has_members { members } else { items })
}

/// The tree, unless it or its `ast` has a syntax error.
pub fn sound(tree: Tree) -> Result<Tree, Vec<Diagnostic>> {
    let mut errors = Vec::new();
    match tree.root().kind() {
        Kind::items => drop(tree.items(&mut errors)),
        _ => drop(tree.members(&mut errors)),
    }
    errors.retain(|error| matches!(error.code, Code::Syntax | Code::Limit));
    errors.sort_by_key(|error| error.span);
    if errors.is_empty() {
        Ok(tree)
    } else {
        Err(errors)
    }
}

/// To the compiler a lone carriage return ends a line too. Every offset stays as it is.
fn end_lines_with_feeds(text: &str) -> String {
    Vec::from_iter(text.split("\r\n").map(|part| part.replace('\r', "\n"))).join("\r\n")
}

/// How many bytes the parser skipped, and then how soon it went wrong.
fn misfit(tree: &Tree) -> (usize, Reverse<u32>) {
    let nodes = tree.root().descendants();
    let skipped = nodes.filter(|node| node.kind().meant().is_some());
    let first = tree.errors().iter().map(|error| error.span.start).min();
    (
        skipped.map(|node| node.range().len()).sum(),
        Reverse(first.unwrap_or(u32::MAX)),
    )
}
