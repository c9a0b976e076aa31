//! Finds a slip by trying a small edit, and seeing whether the entry then parses.

use super::grammar::{Grammar, Rule};
use pest::Parser;
use sinew_base::wording;
use std::ops::Range;

/// The keywords that stand where a name could too, so that a misspelling fails on a later token.
const KEYWORDS: &str = "act at_least blend blend_to break call chance cooldown drive dwell else emit enter exit \
    finish forward ground if in loop move nearest none on output play prefer random require return reversed right \
    scale select service shift subtree timeout toward turn until up update wait while";

/// How many words before the failure the slip may be.
const REACH: usize = 3;

fn parses(rule: Rule, text: &str) -> bool {
    Grammar::parse(rule, text.trim_start()).is_ok()
}

/// The word before `failure` that is all that is wrong with `entry`, and the keyword that it should be.
pub fn misspelt_keyword(
    rule: Rule,
    entry: &str,
    failure: usize,
) -> Option<(Range<usize>, &'static str)> {
    let mut end = failure;
    let pieces = entry[..failure]
        .rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .map(|word| {
            let place = end - word.len()..end;
            end = entry[..place.start]
                .char_indices()
                .next_back()
                .map_or(0, |(at, _)| at);
            place
        });
    pieces
        .filter(|place| !place.is_empty())
        .take(REACH)
        .find_map(|place| {
            let typed = &entry[place.clone()];
            let keyword =
                wording::nearest(typed, KEYWORDS.split(' ')).filter(|&keyword| keyword != typed)?;
            parses(
                rule,
                &[&entry[..place.start], keyword, &entry[place.end..]].concat(),
            )
            .then_some((place, keyword))
        })
}

/// Where a `;` would make two entries of `entry`: at the failure, or before the word that precedes it.
pub fn missing_semicolon(rule: Rule, entry: &str, failure: usize) -> Option<usize> {
    let mut places = [
        Some(failure),
        entry[..failure].trim_end().rfind(char::is_whitespace),
    ]
    .into_iter()
    .flatten();
    places.find(|&at| parses(rule, &format!("{};", &entry[..at])) && parses(rule, &entry[at..]))
}
