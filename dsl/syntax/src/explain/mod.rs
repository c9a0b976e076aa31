//! Gives each entry that the grammar skipped its error.

mod advice;
mod cause;
mod expected;
mod repair;
mod words;

pub use words::{last_token, nearest};

use crate::parser::Kind;
use crate::recovery::{Draft, Wording};
use crate::slips::Slips;
use sinew_base::Diagnostic;
use std::ops::Range;

/// The bytes past a skipped entry in which its error may lie.
const LOOK_AHEAD: usize = 10_000;

/// An entry that the grammar skipped.
pub struct Skipped {
    /// The kind that it should have been.
    pub meant: Kind,
    /// In the draft that was parsed.
    pub range: Range<usize>,
}

/// `has_unpaired` says whether the text lacks a round or square bracket. If it does not, an entry
/// that seems to has only been cut short by a `;` between them.
pub fn report(skipped: &[Skipped], draft: &Draft, has_unpaired: bool, slips: &mut Slips) {
    let code = &draft.code;
    // Where the last entry, or the error in it, ended.
    let mut reached: Option<usize> = None;
    for Skipped { meant, range } in skipped {
        if slips.is_full() {
            return;
        }
        // What is left over from one mistake is not a second mistake.
        let is_left_over = reached.is_some_and(|reached| {
            range.start < reached
                || (code[reached..range.start].trim_start().is_empty()
                    && !crate::is_letter(words::initial(&code[range.start..])))
        });
        let mut end = range.end.max(reached.unwrap_or(0));
        let gap_start = draft.end_before(range.start);
        let is_mended = slips.touch(draft.original(gap_start) + 1..draft.original(range.end));
        if !is_left_over && !is_mended {
            let unpaired = match has_unpaired {
                true => Wording::new(slips.file(), draft).unpaired(range.clone()),
                false => None,
            };
            let error = unpaired.unwrap_or_else(|| {
                let error = cause::explain(*meant, slips.file(), up_to(code, end), range.start);
                end = end.max(error.span.end as usize);
                in_text(error, draft)
            });
            if !slips.touch(error.span.range()) {
                slips.report(error);
            }
        }
        reached = Some(end);
    }
}

/// pest reads all of its input to word an error, so it is given little more than ends at `end`.
fn up_to(code: &str, end: usize) -> &str {
    let next = code.len() - code[end..].trim_start().len();
    let mut end = code.len().min(next + LOOK_AHEAD);
    while !code.is_char_boundary(end) {
        end += 1;
    }
    &code[..end]
}

fn in_text(mut error: Diagnostic, draft: &Draft) -> Diagnostic {
    error.span.start = draft.original(error.span.start as usize) as u32;
    error.span.end = draft.original(error.span.end as usize) as u32;
    error
}
