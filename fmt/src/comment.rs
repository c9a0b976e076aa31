//! The text of a comment at its new place.

use sinew_syntax::{Kind, Node};

/// `margin` is the indentation of the line that it begins on.
pub fn text(comment: Node, margin: &str) -> String {
    // A doc comment is a string in the generated code, white space and all.
    if comment.kind() == Kind::doc_comment {
        return comment.text().trim_end_matches('\r').to_owned();
    }
    let mut lines = comment.text().split('\n').map(str::trim_end);
    let mut text = lines.next().unwrap_or_default().to_owned();
    let lines = Vec::from_iter(lines);

    // The further lines move together, so that what is drawn in them keeps its shape.
    let written = || lines.iter().filter(|line| !line.is_empty());
    let shared = written().map(|line| line.len() - unindented(line).len());
    let shared = shared.min().unwrap_or_default();
    let has_stars = written().all(|line| line[shared..].starts_with('*'));
    let offset = match lines.last() {
        _ if has_stars => " ",
        Some(last) if &last[shared..] == "*/" => "",
        _ => "   ",
    };
    for line in &lines {
        text.push('\n');
        if !line.is_empty() {
            text.extend([margin, offset, &line[shared..]]);
        }
        if text.len() > sinew_base::limits::SOURCE_BYTES {
            break;
        }
    }
    text
}

fn unindented(line: &str) -> &str {
    line.trim_start_matches([' ', '\t'])
}
