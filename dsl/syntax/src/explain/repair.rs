//! Finds a slip by trying a small edit, and seeing whether the entry then parses.

use super::words::{is_word, last_token, listed, misspelling_of};
use crate::parser::{self, Kind};
use std::ops::Range;

/// The keywords that stand where a name could too, so that a misspelling fails on a later token.
const KEYWORDS: &str = "act at_least blend blend_to break call chance cooldown drive dwell else emit enter exit \
    finish forward ground if in loop move nearest none on output play prefer random require return reversed right \
    scale select service shift subtree timeout toward turn until up up_to update wait while";

/// How many words before the failure the slip may be.
const REACH: usize = 3;

fn parses(rule: Kind, text: &str) -> bool {
    parser::parse(rule, text, &mut |_| {})
}

/// The word before `failure` that is all that is wrong with `entry`, and the keyword that it should be.
pub fn misspelt_keyword(
    rule: Kind,
    entry: &str,
    failure: usize,
) -> Option<(Range<usize>, &'static str)> {
    let keywords = listed(KEYWORDS);
    let mut end = failure;
    let mut words = 0;
    while end > 0 && words < REACH {
        let typed = last_token(&entry[..end]);
        let start = end - typed.len();
        if is_word(typed) {
            words += 1;
            if let Some(keyword) = misspelling_of(typed, &keywords)
                && parses(
                    rule,
                    &format!("{}{keyword}{}", &entry[..start], &entry[end..]),
                )
            {
                return Some((start..end, keyword));
            }
        }
        end = start;
    }
    None
}

/// Where a `;` would make two entries of `entry`: at the failure, or before the word that precedes it.
pub fn missing_semicolon(rule: Kind, entry: &str, failure: usize) -> Option<usize> {
    let splits =
        |at: usize| parses(rule, &format!("{};", &entry[..at])) && parses(rule, &entry[at..]);
    if splits(failure) {
        return Some(failure);
    }
    let earlier = entry[..failure].trim_end().rfind(' ')?;
    splits(earlier).then_some(earlier)
}
