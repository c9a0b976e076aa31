//! Guesses which brace is missing or spare. Counting only shows that one is. The indentation and
//! the first entries that fail to parse each suggest edits, and the best leaves least text unread.

use super::brackets::Unpaired;
use super::{Draft, Faults};
use crate::explain::Skipped;
use crate::parser::{self, Event, Kind};

/// How many misplaced lines, and how many entries that fail, are looked into.
const CLUES: usize = 3;
/// How many words on each side of a mistake a lost `{` is looked for.
const LONG_SHOTS: usize = 8;

/// Each has an offset in the draft.
#[derive(Clone, Copy)]
pub enum Edit {
    /// Of this brace, before the token here.
    Insert(usize, char),
    /// Of the bracket here by this one.
    Replace(usize, char),
    Remove(usize),
}

impl Edit {
    pub fn apply(self, draft: &mut Draft) {
        match self {
            Self::Insert(at, brace) => draft.insert(draft.end_before(at), brace),
            Self::Replace(at, bracket) => {
                draft.blank(at..at + 1);
                draft.insert(at, bracket);
            }
            Self::Remove(at) => draft.blank(at..at + 1),
        }
    }
}

pub struct Guesser<'a> {
    text: &'a str,
    root: Kind,
    /// The bytes that may still be parsed on trial.
    budget: usize,
}

impl<'a> Guesser<'a> {
    pub fn new(text: &'a str, root: Kind) -> Self {
        Self {
            text,
            root,
            budget: 4 << 20,
        }
    }

    /// An edit that does better than [`Draft::balance`], or as well if the indentation asks for it.
    pub fn best_edit(&mut self, draft: &Draft, faults: &Faults) -> Option<Edit> {
        let has_spare = !faults.spare.is_empty();
        let skipped = self.trial(draft.clone(), faults)?;
        let mut edits = self.by_indentation(draft, has_spare);
        let by_indentation = edits.len();
        if let Some(unpaired) = faults.unpaired {
            by_partner(&draft.code, unpaired, &mut edits);
        }
        for entry in &skipped[..skipped.len().min(CLUES)] {
            by_grammar(&draft.code, entry, has_spare, &mut edits);
        }

        let plain = unread(&skipped);
        let mut best = None;
        let mut least = usize::MAX;
        for (index, &edit) in edits.iter().enumerate() {
            let Some(left) = self.unread_after(edit, draft, faults) else {
                continue;
            };
            if left < least && (left < plain || (left == plain && index < by_indentation)) {
                best = Some(edit);
                least = left;
            }
            if least == 0 {
                return best;
            }
        }
        if has_spare && let Some(entry) = skipped.first() {
            return self.long_shot(draft, faults, entry).or(best);
        }
        best
    }

    /// Where a block or an `else` is optional, a lost `{` shows only some words from its place.
    fn long_shot(&mut self, draft: &Draft, faults: &Faults, entry: &Skipped) -> Option<Edit> {
        let code = &draft.code;
        let mut earlier = mistake_in(code, entry)?;
        let mut later = earlier;
        for _ in 0..LONG_SHOTS {
            earlier = code[..draft.end_before(earlier)].rfind(' ').unwrap_or(0);
            later = parser::skip_spaces(code.as_bytes(), later);
            later += code[later..].find(' ').unwrap_or(0);
            for &at in &[earlier, later] {
                let edit = Edit::Insert(at, '{');
                if self.unread_after(edit, draft, faults) == Some(0) {
                    return Some(edit);
                }
            }
        }
        None
    }

    /// How many bytes are skipped after an edit, if it brings the braces nearer to balance.
    fn unread_after(&mut self, edit: Edit, draft: &Draft, before: &Faults) -> Option<usize> {
        let mut edited = draft.clone();
        edit.apply(&mut edited);
        let after = Faults::of(&edited.code);
        if after.too_deep.is_some() || after.lone_braces() >= before.lone_braces() {
            return None;
        }
        Some(unread(&self.trial(edited, &after)?))
    }

    /// What is skipped once the braces are balanced.
    fn trial(&mut self, mut draft: Draft, faults: &Faults) -> Option<Vec<Skipped>> {
        self.budget = self.budget.checked_sub(draft.code.len())?;
        draft.balance(faults);
        let mut skipped = Vec::new();
        let mut entered = None;
        let parsed = parser::parse(self.root, &draft.code, &mut |event| match event {
            Event::Enter(kind, start) => entered = kind.meant().map(|meant| (meant, start)),
            Event::Leave(end) => {
                if let Some((meant, start)) = entered.take() {
                    let range = start..draft.end_before(end);
                    skipped.push(Skipped { meant, range });
                }
            }
        });
        parsed.then_some(skipped)
    }

    /// A block ends before the first line that is indented no further than the line of its `{`.
    fn by_indentation(&self, draft: &Draft, has_spare: bool) -> Vec<Edit> {
        let mut edits = Vec::new();
        // The indent of the line of each open `{`.
        let mut open: Vec<usize> = Vec::new();
        let mut line_start = Some(draft.original(0));
        let mut indent = 0;
        for (at, &byte) in draft.code.as_bytes().iter().enumerate() {
            let original = draft.original(at);
            if byte == b' ' {
                if self.text.as_bytes().get(original) == Some(&b'\n') {
                    line_start = Some(original + 1);
                }
                continue;
            }
            if let Some(start) = line_start.take() {
                indent = original - start;
                let inside = indent + usize::from(byte == b'}');
                if !has_spare && open.last().is_some_and(|&own| inside <= own) {
                    edits.push(Edit::Insert(at, '}'));
                }
            }
            if byte == b'{' {
                open.push(indent);
            } else if byte == b'}' && open.pop() != Some(indent) && has_spare {
                edits.push(Edit::Remove(at));
            }
            if edits.len() >= CLUES {
                break;
            }
        }
        edits
    }
}

/// A round or square bracket with no partner may have been meant for a brace, or a brace for its partner.
fn by_partner(code: &str, unpaired: Unpaired, edits: &mut Vec<Edit>) {
    match unpaired {
        Unpaired::Opener(at) => {
            edits.push(Edit::Replace(at, '{'));
            if let Some(distance) = code[at..].find('}') {
                edits.push(Edit::Replace(at + distance, partner(code, at)));
            }
        }
        Unpaired::Closer(at) => {
            edits.push(Edit::Replace(at, '}'));
            if let Some(brace) = code[..at].rfind('{') {
                edits.push(Edit::Replace(brace, partner(code, at)));
            }
        }
        Unpaired::Mismatch { .. } => {}
    }
}

fn partner(code: &str, bracket: usize) -> char {
    match code.as_bytes()[bracket] {
        b'(' => ')',
        b')' => '(',
        b'[' => ']',
        _ => '[',
    }
}

/// Adds the edits that could explain why `entry` was skipped.
fn by_grammar(code: &str, entry: &Skipped, has_spare: bool, edits: &mut Vec<Edit>) {
    let Some(at) = mistake_in(code, entry) else {
        return;
    };
    // An entry in which the text stops says nothing of the braces before it.
    if last_boundary(&code[at..]).is_none() {
        return;
    }
    let (missing, spare) = match has_spare {
        true => ('{', '}'),
        false => ('}', '{'),
    };
    if code[at..].starts_with(spare) {
        edits.push(Edit::Remove(at));
    }
    edits.push(Edit::Insert(at, missing));
    // A keyword may have passed for a name, so that the entry fails only on a later token.
    if let Some(boundary) = last_boundary(&code[..at]) {
        edits.push(Edit::Insert(
            parser::skip_spaces(code.as_bytes(), boundary + 1),
            missing,
        ));
    }
    if let Some(earlier) = code[..at].rfind(spare) {
        edits.push(Edit::Remove(earlier));
    }
}

fn mistake_in(code: &str, entry: &Skipped) -> Option<usize> {
    let start = entry.range.start;
    Some(start + parser::first_mistake(entry.meant, &code[start..])?)
}

/// The last sign that an entry can begin after.
fn last_boundary(code: &str) -> Option<usize> {
    code.rfind(';').max(code.rfind('{')).max(code.rfind('}'))
}

fn unread(skipped: &[Skipped]) -> usize {
    let mut bytes = 0;
    for entry in skipped {
        bytes += entry.range.len();
    }
    bytes
}
