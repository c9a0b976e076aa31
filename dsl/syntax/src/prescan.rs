//! The pass before parsing: it blanks comments, keeps doc comments, and bounds the nesting, so
//! that the recursive parser cannot run out of stack.

use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_base::{FileId, Span};
use std::collections::BTreeMap;

pub struct Scanned {
    /// The text, with a space for each byte of comment and of white space.
    pub code: String,
    /// The lines of each doc comment, by the offset of the token after it.
    pub docs: BTreeMap<usize, Vec<String>>,
}

type Outcome<T> = Result<T, Box<Diagnostic>>;

pub fn scan(file: FileId, text: &str) -> Outcome<Scanned> {
    let mut scanned = Scanned {
        code: String::with_capacity(text.len()),
        docs: BTreeMap::new(),
    };
    let mut open = Vec::new();
    let mut docs = Vec::new();
    while let Some(first) = text[scanned.code.len()..].chars().next() {
        let at = scanned.code.len();
        let rest = &text[at..];
        let span = Span::new(file, at..at + first.len_utf8());
        let plain = rest
            .bytes()
            .take_while(|&byte| docs.is_empty() && is_plain(byte))
            .count();
        if plain > 0 {
            scanned.code.push_str(&rest[..plain]);
            continue;
        }
        let unclosed = |what: &str| {
            Box::new(Diagnostic::new(
                Code::Syntax,
                span,
                format!("this {what} is never closed"),
            ))
        };
        let blank = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if rest.starts_with("/*") {
            block_comment_length(rest).ok_or_else(|| unclosed("comment"))?
        } else if first.is_whitespace() || first == '\u{feff}' {
            first.len_utf8()
        } else {
            let length = match first {
                '"' => string_length(&scanned.code, rest).ok_or_else(|| unclosed("string"))?,
                other => other.len_utf8(),
            };
            balance(&mut open, first, span).map_err(|error| {
                match misaligned(file, text, &scanned.code) {
                    Some((_, closer)) if open.is_empty() => Box::new(error.note_at(
                        closer,
                        "an earlier `}` does not line up with its `{`, and may be the spare one",
                    )),
                    _ => error,
                }
            })?;
            if !docs.is_empty() {
                scanned.docs.insert(at, std::mem::take(&mut docs));
            }
            scanned.code.push_str(&rest[..length]);
            continue;
        };
        docs.extend(
            doc_text(&rest[..blank])
                .into_iter()
                .flat_map(|text| text.split('\n'))
                .map(str::to_owned),
        );
        scanned.code.extend(std::iter::repeat_n(' ', blank));
    }
    match open.pop() {
        Some((bracket, span)) => {
            let suspect = misaligned(file, text, &scanned.code).filter(|_| bracket == '{');
            let span = suspect.map_or(span, |(opener, _)| opener);
            Err(Box::new(Diagnostic::new(
                Code::Syntax,
                span,
                format!("this `{bracket}` is never closed"),
            )))
        }
        None => Ok(scanned),
    }
}

/// Whether a byte is one of the many that the parser gets as they are.
fn is_plain(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
        && !matches!(byte, b'/' | b'"' | b'(' | b')' | b'[' | b']' | b'{' | b'}')
}

fn balance(open: &mut Vec<(char, Span)>, token: char, span: Span) -> Outcome<()> {
    let error = match (token, open.last()) {
        ('(' | '[' | '{', _) if open.len() == limits::NESTING => {
            Diagnostic::limit(span, limits::NESTING, "brackets inside one another")
        }
        ('(' | '[' | '{', _) => {
            open.push((token, span));
            return Ok(());
        }
        (')', Some(('(', _))) | (']', Some(('[', _))) | ('}', Some(('{', _))) => {
            open.pop();
            return Ok(());
        }
        (')' | ']' | '}', Some(&(bracket, opened))) => Diagnostic::new(
            Code::Syntax,
            span,
            format!("this `{token}` does not match the last open bracket"),
        )
        .note_at(opened, format!("a `{bracket}` is still open")),
        (')' | ']' | '}', None) => {
            Diagnostic::new(Code::Syntax, span, format!("this `{token}` closes nothing"))
        }
        _ => return Ok(()),
    };
    Err(Box::new(error))
}

/// The first `{` whose `}` begins a line with another indent. Counting only shows that a brace is
/// missing or spare, and this shows where.
fn misaligned(file: FileId, text: &str, code: &str) -> Option<(Span, Span)> {
    let span = |at: usize| Span::new(file, at..at + 1);
    let mut open = Vec::new();
    let mut start = 0;
    for line in text[..code.len()].split_inclusive('\n') {
        let indent = line.len() - line.trim_start().len();
        for (column, brace) in code[start..start + line.len()].match_indices(['{', '}']) {
            if brace == "{" {
                open.push((start + column, indent));
            } else if let Some((opener, _)) = open
                .pop()
                .filter(|&(_, own)| column == indent && own != indent)
            {
                return Some((span(opener), span(start + column)));
            }
        }
        start += line.len();
    }
    None
}

fn doc_text(comment: &str) -> Option<&str> {
    let line = comment
        .strip_prefix("///")
        .filter(|text| !text.starts_with('/'));
    line.or_else(|| {
        comment
            .strip_prefix("/**")?
            .strip_suffix("*/")
            .filter(|text| !text.starts_with('*'))
    })
}

fn block_comment_length(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let mut at = 0;
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

/// From the opening quote. What stands `before` that can make it a raw string.
fn string_length(before: &str, text: &str) -> Option<usize> {
    let lead = before.trim_end_matches('#');
    if lead
        .strip_suffix('r')
        .is_some_and(|rest| !rest.ends_with(|c: char| c.is_alphanumeric() || c == '_'))
    {
        let closer = format!("\"{}", &before[lead.len()..]);
        return Some(1 + text[1..].find(&closer)? + closer.len());
    }
    let mut at = 1;
    loop {
        match text.as_bytes().get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}
