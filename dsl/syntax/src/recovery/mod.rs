//! Makes any code fit for the grammar: every brace paired, and brackets no deeper than the limit,
//! so that the recursive parser cannot run out of stack. Each item is mended on its own.

mod brackets;
mod draft;
mod guess;
mod wording;

pub use brackets::Faults;
pub use draft::Draft;
pub use wording::Wording;

use crate::parser::{self, Kind};
use crate::slips::Slips;
use guess::{Edit, Guesser};
use sinew_base::{Diagnostic, limits};

/// How many wrong braces are looked for in one item.
const EDITS: usize = 8;

/// `code` is `text` after `prescan`, and `faults` are its own.
pub fn mend(root: Kind, text: &str, code: &str, faults: &Faults, slips: &mut Slips) -> Draft {
    if faults.can_be_parsed() {
        return Draft::new(code, 0..code.len());
    }
    let mut ends = match root {
        Kind::items => item_boundaries(text, code),
        _ => Vec::new(),
    };
    ends.push(code.len());

    let mut guesser = Guesser::new(text, root);
    let mut whole = Draft::default();
    let mut start = 0;
    for end in ends {
        let mut mender = Mender {
            draft: Draft::new(code, start..end),
            // A comment or a string that is never closed may have swallowed a brace.
            is_explained: slips.touch(start + 1..end),
            slips,
        };
        mender.mend(&mut guesser);
        whole.append(&mender.draft);
        start = end;
    }
    whole
}

/// The end of the last token before each item but the first.
fn item_boundaries(text: &str, code: &str) -> Vec<usize> {
    let code = code.as_bytes();
    let mut boundaries = Vec::new();
    let mut outermost = usize::MAX;
    let mut indent = 0;
    let mut end = 0;
    loop {
        let at = parser::skip_spaces(code, end);
        if at == code.len() {
            return boundaries;
        }
        let mut can_begin = end == 0 || matches!(code[end - 1], b';' | b'}');
        if at > end
            && let Some(line_end) = text[end..at].rfind('\n')
        {
            indent = at - (end + line_end + 1);
            can_begin = can_begin || code[end - 1] != b']';
        }
        // An item that is indented further than the last was put inside it by mistake.
        if can_begin
            && indent <= outermost
            && let Some(head_end) = parser::token_end(Kind::item_head, code, at)
        {
            if end > 0 {
                boundaries.push(end);
            }
            outermost = indent;
            end = head_end;
        } else {
            end = at + 1;
        }
    }
}

struct Mender<'a> {
    draft: Draft,
    /// Whether the braces that are left unpaired follow from an error that has been reported.
    is_explained: bool,
    slips: &'a mut Slips,
}

impl Mender<'_> {
    fn mend(&mut self, guesser: &mut Guesser) {
        let mut faults = Faults::of(&self.draft.code);
        if let Some(at) = faults.too_deep {
            let span = self.slips.span(self.draft.original(at));
            let what = "brackets inside one another";
            self.slips
                .report(Diagnostic::limit(span, limits::NESTING, what));
            self.mark(Edit::Remove(at));
            self.draft.blank(at..self.draft.code.len());
            self.draft.balance(&faults);
            return;
        }
        for _ in 0..EDITS {
            if faults.can_be_parsed() || self.slips.is_full() {
                break;
            }
            let Some(edit) = guesser.best_edit(&self.draft, &faults) else {
                break;
            };
            self.report(edit);
            edit.apply(&mut self.draft);
            faults = Faults::of(&self.draft.code);
        }
        if let Some(&closer) = faults.spare.first() {
            self.report(Edit::Remove(closer));
        }
        if !faults.unclosed.is_empty() {
            self.report(Edit::Insert(self.draft.code.len(), '}'));
        }
        self.draft.balance(&faults);
    }

    /// Reports the mistake that `edit` is about to undo.
    fn report(&mut self, edit: Edit) {
        if !self.is_explained && !self.slips.is_full() {
            let error = Wording::new(self.slips.file(), &self.draft).edit(edit);
            self.slips.report(error);
        }
        self.mark(edit);
    }

    /// Marks where an edit is, with the gap before a bracket that it takes away.
    fn mark(&mut self, edit: Edit) {
        let draft = &self.draft;
        let place = match edit {
            Edit::Insert(at, _) => draft.end_before(at)..draft.end_before(at),
            Edit::Replace(at, _) | Edit::Remove(at) => draft.end_before(at)..at + 1,
        };
        self.slips
            .mark(draft.original(place.start)..draft.original(place.end));
    }
}
