//! The errors about brackets.

use super::brackets::Unpaired;
use super::guess::Edit;
use super::{Draft, Faults};
use crate::explain::last_token;
use sinew_base::{Code, Diagnostic, FileId, Span};
use std::ops::Range;

/// Takes offsets in a draft, and gives errors with offsets in the text.
pub struct Wording<'a> {
    file: FileId,
    draft: &'a Draft,
}

impl<'a> Wording<'a> {
    pub fn new(file: FileId, draft: &'a Draft) -> Self {
        Self { file, draft }
    }

    /// The mistake that `edit` would undo.
    pub(super) fn edit(&self, edit: Edit) -> Diagnostic {
        match edit {
            Edit::Insert(at, '}') => self.never_closed(self.open_brace(at)),
            Edit::Insert(at, _) => {
                let end = self.draft.end_before(at);
                let token = last_token(&self.draft.code[..end]);
                let message = format!("a `{{` is missing after `{token:.40}`");
                self.error(end - token.len()..end, message)
            }
            Edit::Replace(at, '}') => self.mismatch(self.open_brace(at), at),
            Edit::Replace(at, ')' | ']') => self.mismatch(self.open_bracket(at), at),
            Edit::Replace(at, opener) => {
                let message = format!("expected `{opener}`, found `{}`", self.bracket(at));
                self.error(at..at + 1, message)
            }
            Edit::Remove(at) if self.bracket(at) == '{' => self.never_closed(at),
            Edit::Remove(at) => self.closes_nothing(at),
        }
    }

    /// The first round or square bracket in `range` that has no partner there.
    pub fn unpaired(&self, range: Range<usize>) -> Option<Diagnostic> {
        let start = range.start;
        Some(match Faults::of(&self.draft.code[range]).unpaired? {
            Unpaired::Opener(at) => self.never_closed(start + at),
            Unpaired::Closer(at) => self.closes_nothing(start + at),
            Unpaired::Mismatch { opener, closer } => self.mismatch(start + opener, start + closer),
        })
    }

    fn never_closed(&self, opener: usize) -> Diagnostic {
        let message = format!("this `{}` is never closed", self.bracket(opener));
        self.error(opener..opener + 1, message)
    }

    fn closes_nothing(&self, closer: usize) -> Diagnostic {
        let message = format!("this `{}` closes nothing", self.bracket(closer));
        self.error(closer..closer + 1, message)
    }

    fn mismatch(&self, opener: usize, closer: usize) -> Diagnostic {
        let bracket = self.bracket(closer);
        let message = format!("this `{bracket}` does not match the last open bracket");
        let note = format!("a `{}` is still open", self.bracket(opener));
        self.error(closer..closer + 1, message)
            .note_at(self.span(opener..opener + 1), note)
    }

    /// The innermost `{` that is open at `at`.
    fn open_brace(&self, at: usize) -> usize {
        let mut faults = Faults::of(&self.draft.code[..at]);
        faults.unclosed.pop().unwrap_or(at)
    }

    /// The round or square bracket that is open at `at`.
    fn open_bracket(&self, at: usize) -> usize {
        match Faults::of(&self.draft.code[..at]).unpaired {
            Some(Unpaired::Opener(opener)) => opener,
            _ => at,
        }
    }

    fn bracket(&self, at: usize) -> char {
        self.draft.code.as_bytes()[at].into()
    }

    fn error(&self, range: Range<usize>, message: String) -> Diagnostic {
        Diagnostic::new(Code::Syntax, self.span(range), message)
    }

    fn span(&self, range: Range<usize>) -> Span {
        let start = self.draft.original(range.start);
        Span::new(self.file, start..self.draft.original(range.end))
    }
}
