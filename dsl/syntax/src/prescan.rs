//! The pass before parsing. It blanks comments and masks strings, so that nothing after it can
//! take what they hold for code.

use crate::parser::Kind;
use crate::slips::Slips;
use std::ops::Range;

pub struct Scanned {
    /// The text, with a space for each byte of comment and of white space, and dots in each string.
    pub code: String,
    /// Each comment, and each string that is never closed, in order.
    pub trivia: Vec<(Kind, Range<usize>)>,
}

/// Stands for each byte of a string that is never closed. No token has it.
const JUNK: u8 = b'?';

pub fn scan(text: &str, slips: &mut Slips) -> Scanned {
    let mut scanner = Scanner::run(text, Strings::SpanLines);
    if scanner.has_open_string {
        // One quote too few pairs all those after it wrongly, and hardly any string has two lines.
        scanner = Scanner::run(text, Strings::EndWithTheLine);
    }
    for (what, opening) in scanner.unclosed {
        let message = format!("this {what} is never closed");
        slips.report(slips.error(opening.start, message));
        slips.mark(opening);
    }
    Scanned {
        code: String::from_utf8(scanner.code).expect("only whole characters are replaced"),
        trivia: scanner.trivia,
    }
}

/// The text of a doc comment. `None` for any other comment.
pub fn doc_text(comment: &str) -> Option<&str> {
    if let Some(line) = comment.strip_prefix("///") {
        return (!line.starts_with('/')).then_some(line);
    }
    let block = comment.strip_prefix("/**")?.strip_suffix("*/")?;
    (!block.starts_with('*')).then_some(block)
}

#[derive(Clone, Copy)]
enum Strings {
    SpanLines,
    EndWithTheLine,
}

struct Scanner<'a> {
    text: &'a str,
    strings: Strings,
    code: Vec<u8>,
    trivia: Vec<(Kind, Range<usize>)>,
    /// The word for each comment or string that is never closed, and how far it is taken to go.
    unclosed: Vec<(&'static str, Range<usize>)>,
    has_open_string: bool,
}

impl<'a> Scanner<'a> {
    fn run(text: &'a str, strings: Strings) -> Self {
        let bytes = text.as_bytes();
        let mut scanner = Self {
            text,
            strings,
            code: bytes.to_vec(),
            trivia: Vec::new(),
            unclosed: Vec::new(),
            has_open_string: false,
        };
        let mut at = 0;
        while at < bytes.len() {
            at = match bytes[at] {
                b'/' => scanner.comment(at),
                b'"' => scanner.string(at),
                b' '..=b'~' => at + 1,
                _ => scanner.other_character(at),
            };
        }
        scanner
    }

    fn other_character(&mut self, at: usize) -> usize {
        let character = self.text[at..].chars().next().unwrap_or(' ');
        let end = at + character.len_utf8();
        if character.is_whitespace() || character == '\u{feff}' {
            self.code[at..end].fill(b' ');
        }
        end
    }

    fn comment(&mut self, start: usize) -> usize {
        let end = match self.text.as_bytes().get(start + 1) {
            Some(b'/') => self.find(b"\n", start),
            Some(b'*') => match block_comment_end(self.text.as_bytes(), start) {
                Some(end) => end,
                None => self.give_up("comment", start, b"\n"),
            },
            _ => return start + 1,
        };
        let kind = match doc_text(&self.text[start..end]) {
            Some(_) => Kind::doc_comment,
            None => Kind::comment,
        };
        self.code[start..end].fill(b' ');
        self.trivia.push((kind, start..end));
        end
    }

    fn string(&mut self, quote: usize) -> usize {
        let hashes = raw_hashes(&self.code[..quote]);
        let Some(end) = self.string_end(quote, hashes) else {
            let end = self.give_up("string", quote, b";\n");
            self.code[quote..end].fill(JUNK);
            self.trivia.push((Kind::stray, quote..end));
            self.has_open_string = true;
            return end;
        };
        let start = match hashes {
            Some(hashes) => quote - hashes - 1,
            None => quote,
        };
        self.code[start..end].fill(b'.');
        self.code[start] = b'"';
        self.code[end - 1] = b'"';
        end
    }

    fn string_end(&self, quote: usize, hashes: Option<usize>) -> Option<usize> {
        let bytes = self.text.as_bytes();
        let mut at = quote + 1;
        loop {
            match (*bytes.get(at)?, hashes) {
                (b'\n', _) if matches!(self.strings, Strings::EndWithTheLine) => return None,
                (b'\\', None) => at += 1,
                (b'"', None) => return Some(at + 1),
                (b'"', Some(hashes)) => {
                    let end = at + 1 + hashes;
                    if bytes[at + 1..].starts_with(&bytes[quote - hashes..quote]) {
                        return Some(end);
                    }
                }
                _ => {}
            }
            at += 1;
        }
    }

    /// Ends a comment or a string that is never closed at the first of `stops`.
    fn give_up(&mut self, what: &'static str, start: usize, stops: &[u8]) -> usize {
        // Each has cost a search to the end of the text, so the last takes all that is left.
        let end = if self.unclosed.len() + 1 < Slips::MOST_ERRORS {
            self.find(stops, start)
        } else {
            self.text.len()
        };
        self.unclosed.push((what, start..end));
        end
    }

    /// The first of `stops` from `at` on, or else the end of the text.
    fn find(&self, stops: &[u8], mut at: usize) -> usize {
        let bytes = self.text.as_bytes();
        while at < bytes.len() && !stops.contains(&bytes[at]) {
            at += 1;
        }
        at
    }
}

fn block_comment_end(text: &[u8], mut at: usize) -> Option<usize> {
    let mut depth = 0_usize;
    while at + 1 < text.len() {
        match (text[at], text[at + 1]) {
            (b'/', b'*') => depth += 1,
            (b'*', b'/') if depth == 1 => return Some(at + 2),
            (b'*', b'/') => depth -= 1,
            _ => {
                at += 1;
                continue;
            }
        }
        at += 2;
    }
    None
}

/// How many `#` a raw string has, if what stands `before` its quote makes it one.
fn raw_hashes(before: &[u8]) -> Option<usize> {
    let mut lead = before;
    while let [rest @ .., b'#'] = lead {
        lead = rest;
    }
    match lead {
        [.., letter, b'r'] if letter.is_ascii_alphanumeric() || *letter == b'_' => None,
        [.., b'r'] => Some(before.len() - lead.len()),
        _ => None,
    }
}
