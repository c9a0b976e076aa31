//! The syntax errors of one text, and the places where it was mended so that it could be read.

use sinew_base::{Code, Diagnostic, FileId, Span};
use std::ops::Range;

pub struct Slips {
    file: FileId,
    pub errors: Vec<Diagnostic>,
    /// What fails to parse around one of these is part of a mistake that has been reported.
    mended: Vec<Range<usize>>,
}

impl Slips {
    /// Finding the cause of an error parses again, and past this many the text is probably no spec.
    pub const MOST_ERRORS: usize = 25;

    pub fn new(file: FileId) -> Self {
        Self {
            file,
            errors: Vec::new(),
            mended: Vec::new(),
        }
    }

    pub fn file(&self) -> FileId {
        self.file
    }

    pub fn is_full(&self) -> bool {
        self.errors.len() >= Self::MOST_ERRORS
    }

    /// The one byte at `at`.
    pub fn span(&self, at: usize) -> Span {
        Span::new(self.file, at..at + 1)
    }

    pub fn error(&self, at: usize, message: String) -> Diagnostic {
        Diagnostic::new(Code::Syntax, self.span(at), message)
    }

    pub fn report(&mut self, error: Diagnostic) {
        if self.errors.len() + 1 == Self::MOST_ERRORS {
            let note = "any further syntax errors in this file are not shown";
            self.errors.push(error.note(note));
        } else if !self.is_full() {
            self.errors.push(error);
        }
    }

    pub fn mark(&mut self, place: Range<usize>) {
        if !self.is_full() {
            self.mended.push(place);
        }
    }

    /// Whether the text was mended in `range`, or at either end of it.
    pub fn touch(&self, range: Range<usize>) -> bool {
        for place in &self.mended {
            if place.start <= range.end && range.start <= place.end {
                return true;
            }
        }
        false
    }
}
