//! Grows the tree from the parser's events, and puts back what the parser never saw.

use super::Entry;
use crate::explain::Skipped;
use crate::parser::{self, Event, Kind};
use crate::prescan::Scanned;
use crate::recovery::Draft;
use std::ops::Range;

/// What the text of a skipped entry is split into. No word is reserved, so each is a `name`.
const LOOSE_TOKENS: &[Kind] = &[
    Kind::name,
    Kind::number,
    Kind::string,
    Kind::underscore,
    Kind::arrow,
    Kind::fat_arrow,
    Kind::plus_equals,
    Kind::minus_equals,
    Kind::through,
    Kind::upto,
    Kind::dot,
    Kind::double_colon,
    Kind::colon,
    Kind::operator,
    Kind::prefix,
    Kind::equals,
    Kind::bar,
    Kind::at_sign,
    Kind::hash,
    Kind::percent,
    Kind::comma,
    Kind::semicolon,
    Kind::open_brace,
    Kind::close_brace,
    Kind::open_bracket,
    Kind::close_bracket,
    Kind::open_paren,
    Kind::close_paren,
];

pub struct Grower<'a> {
    /// Before it was mended, so that it has the offsets of the text.
    code: &'a str,
    /// Those that are not in the tree yet.
    trivia: &'a [(Kind, Range<usize>)],
    draft: &'a Draft,
    entries: Vec<Entry>,
    skipped: Vec<Skipped>,
    /// The innermost entry that has not been left.
    open: u32,
    /// Where in the draft the latest entry began.
    entered: usize,
    /// How much of the text is in tokens.
    covered: usize,
}

impl<'a> Grower<'a> {
    pub fn new(scanned: &'a Scanned, draft: &'a Draft) -> Self {
        Self {
            code: &scanned.code,
            trivia: &scanned.trivia,
            draft,
            entries: Vec::new(),
            skipped: Vec::new(),
            open: 0,
            entered: 0,
            covered: 0,
        }
    }

    pub fn hear(&mut self, event: Event) {
        match event {
            Event::Enter(kind, at) => self.enter(kind, at),
            Event::Leave(at) => self.leave(at),
        }
    }

    pub fn finish(self) -> (Vec<Entry>, Vec<Skipped>) {
        (self.entries, self.skipped)
    }

    fn enter(&mut self, kind: Kind, at: usize) {
        if !self.entries.is_empty() {
            self.cover(self.draft.original(at));
        }
        self.entered = at;
        self.push(kind, self.covered);
        self.open = self.entries.len() as u32 - 1;
    }

    fn leave(&mut self, at: usize) {
        let index = self.open as usize;
        if index == 0 {
            self.cover(self.code.len());
        } else if index + 1 == self.entries.len() {
            // It has no children, so the grammar took it as one piece of text.
            match self.entries[index].kind.meant() {
                None => self.covered = self.draft.original(at),
                Some(meant) => {
                    let range = self.entered..self.draft.end_before(at);
                    self.cover(self.draft.original(range.end));
                    self.skipped.push(Skipped { meant, range });
                }
            }
        }
        let after = self.entries.len() as u32;
        let entry = &mut self.entries[index];
        entry.end = self.covered as u32;
        entry.after = after;
        self.open = entry.parent;
    }

    /// Makes tokens of the text up to `end`, which the grammar made none of.
    fn cover(&mut self, end: usize) {
        while self.covered < end {
            let (kind, token_end) = match self.trivia {
                [(kind, range), rest @ ..] if range.start == self.covered => {
                    self.trivia = rest;
                    (*kind, range.end)
                }
                [(_, range), ..] if range.start < end => self.loose_token(range.start),
                _ => self.loose_token(end),
            };
            self.push(kind, token_end);
            self.covered = token_end;
        }
    }

    /// The kind and the end of the next token, which stops by `limit`.
    fn loose_token(&self, limit: usize) -> (Kind, usize) {
        let start = self.covered;
        let code = &self.code.as_bytes()[..limit];
        if code[start] == b' ' {
            return (Kind::space, parser::skip_spaces(code, start));
        }
        let is_skipped = self.entries[self.open as usize].kind.meant().is_some();
        for &kind in LOOSE_TOKENS {
            if let Some(end) = parser::token_end(kind, code, start) {
                return (if is_skipped { kind } else { Kind::stray }, end);
            }
        }
        let character = self.code[start..].chars().next().unwrap_or(' ');
        (Kind::stray, start + character.len_utf8())
    }

    fn push(&mut self, kind: Kind, end: usize) {
        self.entries.push(Entry {
            kind,
            start: self.covered as u32,
            end: end as u32,
            parent: self.open,
            after: self.entries.len() as u32 + 1,
        });
    }
}
