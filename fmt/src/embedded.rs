//! The `spec!` blocks of a Rust file.

use crate::printer::{self, INDENT};
use crate::{parse, within_limit};
use sinew_base::{Code, Diagnostic, FileId, Span, limits};
use sinew_live::{Call, Macro};
use sinew_syntax::{Kind, Tree};

/// Formats the inside of each `spec!`, a level deeper than the line that it begins on, and changes no
/// other byte. A block with a `$` is a template in `macro_rules!`, and stays as it is.
///
/// # Errors
///
/// The syntax errors of all the blocks, in order and with spans in `text`, or that it passes a limit.
pub fn rust(text: &str) -> Result<String, Vec<Diagnostic>> {
    within_limit(text)?;
    let ending = match text.split_once('\n') {
        Some((first, _)) if first.ends_with('\r') => "\r\n",
        _ => "\n",
    };
    let mut formatted = String::new();
    let mut errors = Vec::new();
    let (mut copied, mut read) = (0, 0);
    for (place, call) in sinew_live::calls(text).enumerate() {
        if place == limits::SPECS {
            errors.push(call.one_too_many());
            break;
        } else if call.name != Macro::Spec || call.start < read {
            continue;
        }
        read = call.body.end;
        match block(text, &call) {
            Ok(Some(tree)) => {
                formatted += &text[copied..call.start];
                let margin = last_margin(&formatted).to_owned();
                formatted += &text[call.start..call.body.start];
                if tree.tokens().any(|token| token.kind() != Kind::space) {
                    formatted += ending;
                    printer::print(&tree, &(margin.clone() + INDENT), ending, &mut formatted);
                    formatted += &margin;
                }
                copied = call.body.end;
                within_limit(&formatted)?;
            }
            Ok(None) => {}
            Err(mut found) => errors.append(&mut found),
        }
    }
    if !errors.is_empty() {
        return Err(errors);
    }
    formatted += &text[copied..];
    within_limit(&formatted)?;
    Ok(formatted)
}

/// `None` for a template.
fn block(text: &str, call: &Call) -> Result<Option<Tree>, Vec<Diagnostic>> {
    let tree = Tree::of_items(FileId::ROOT, &text[call.body.clone()]);
    if call.body.end == text.len() {
        let opener = Span::new(FileId::ROOT, call.body.start - 1..call.body.start);
        let error = Diagnostic::new(Code::Syntax, opener, "this `spec!` is never closed");
        return Err(vec![error]);
    } else if tree.tokens().any(|token| token.text() == "$") {
        return Ok(None);
    }
    parse::sound(tree).map(Some).map_err(|mut errors| {
        for error in &mut errors {
            let notes = error.notes.iter_mut().filter_map(|note| note.span.as_mut());
            for span in notes.chain([&mut error.span]) {
                span.start += call.body.start as u32;
                span.end += call.body.start as u32;
            }
        }
        errors
    })
}

/// The indentation of the last line.
fn last_margin(text: &str) -> &str {
    let line = text.rsplit('\n').next().unwrap_or_default();
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
