//! Matches atomic rules. pest records nothing inside one, so they are read straight from the bytes.

use super::grammar::{ByteSet, Kind, PATTERN_PARTS, PATTERNS, Pattern, PatternId, SETS};

const OTHER: u8 = 127;

/// Where a token of `kind` that begins at `at` ends.
pub fn token_end(kind: Kind, code: &[u8], at: usize) -> Option<usize> {
    scan(kind.pattern()?, code, at)
}

/// The first place from `at` on that is no space.
pub fn skip_spaces(code: &[u8], mut at: usize) -> usize {
    while at < code.len() && code[at] == b' ' {
        at += 1;
    }
    at
}

/// The set that holds only the character at `at`.
pub(super) fn bit(code: &[u8], at: usize) -> ByteSet {
    if at < code.len() && code[at] < OTHER {
        1 << code[at]
    } else {
        1 << OTHER
    }
}

// The macro runs this unoptimised, where a `while` is several times as fast as an iterator.
pub(super) fn scan(pattern: PatternId, code: &[u8], mut at: usize) -> Option<usize> {
    match PATTERNS[pattern as usize] {
        Pattern::Text(text, not_after) => {
            let text = text.as_bytes();
            let mut matched = 0;
            while matched < text.len() {
                if at == code.len() || code[at] != text[matched] {
                    return None;
                }
                at += 1;
                matched += 1;
            }
            if at < code.len() && SETS[not_after as usize] & bit(code, at) != 0 {
                return None;
            }
        }
        Pattern::One(set) => {
            if at == code.len() || SETS[set as usize] & bit(code, at) == 0 {
                return None;
            }
            at += 1;
            while at < code.len() && is_continuation(code[at]) {
                at += 1;
            }
        }
        Pattern::Run(set) => {
            let set = SETS[set as usize];
            while at < code.len() && set & bit(code, at) != 0 {
                at += 1;
            }
        }
        Pattern::Sequence(mut part, end) => {
            while part < end {
                at = scan(PATTERN_PARTS[part as usize], code, at)?;
                part += 1;
            }
        }
        Pattern::Choice(mut part, end) => {
            while part < end {
                if let Some(after) = scan(PATTERN_PARTS[part as usize], code, at) {
                    return Some(after);
                }
                part += 1;
            }
            return None;
        }
        Pattern::Optional(inner) => {
            if let Some(after) = scan(inner, code, at) {
                at = after;
            }
        }
        Pattern::Repeat(inner) => {
            while let Some(after) = scan(inner, code, at) {
                at = after;
            }
        }
        Pattern::Ahead(wanted, inner) => {
            if scan(inner, code, at).is_some() != wanted {
                return None;
            }
        }
    }
    Some(at)
}

/// Whether a byte of UTF-8 is not the first of its character.
fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}
