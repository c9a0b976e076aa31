//! One slip gives one error, on the slip.

use crate::bad_input::tokens;
use crate::support::{self, REAL_SPECS};
use std::collections::HashSet;

/// The words that a declared name follows.
const DECLARERS: &str = "enum weapon character input request var shared timer const let event fn clip alias \
    activity state window skin output selector actor by sequence layer group subtree loadout roster pool \
    pickup slot field take meter space";

/// Whether a word that follows `before` is where a name is given, or is in a comment or a mask.
fn declares(before: &str) -> bool {
    let line = before.rsplit('\n').next().unwrap_or_default().trim_start();
    let previous = line.split_whitespace().next_back().unwrap_or_default();
    let names_a_field = (line.starts_with("event") || line.starts_with("joiner {"))
        && previous.ends_with(['{', ',']);
    DECLARERS.split(' ').any(|word| word == previous)
        || names_a_field
        || ["//", "pub enum ", "mask \""]
            .iter()
            .any(|start| line.starts_with(start))
        || line.contains("marks(")
}

#[test]
fn a_misspelt_name_or_keyword_is_one_error_on_that_word() {
    let mut failures = Vec::new();
    for spec in REAL_SPECS {
        let mut end = 0;
        let mut seen = HashSet::new();
        for word in tokens(spec) {
            let start = end;
            end += word.len();
            // A word is tried once after each different word, which keeps this quick.
            let context = spec[..start].split_whitespace().next_back();
            if !word.starts_with(char::is_alphabetic)
                || declares(&spec[..start])
                || !seen.insert((context, word))
            {
                continue;
            }
            let compilation = support::compile(format!("{}q{}", &spec[..end], &spec[end..]));
            let places: Vec<_> = compilation
                .diagnostics
                .iter()
                .map(|found| found.span.range())
                .collect();
            // A name in two parts, such as `seat.team`, may be blamed as a whole.
            let is_letter = |letter: char| letter.is_alphanumeric() || "_.@".contains(letter);
            let whole = spec[..start].trim_end_matches(is_letter).len()
                ..spec.len() - spec[end..].trim_start_matches(is_letter).len() + 1;
            if places.len() != 1
                || !(whole.start..=start).contains(&places[0].start)
                || !(end + 1..=whole.end).contains(&places[0].end)
            {
                failures.push(format!(
                    "`{word}q` gives {}:\n{}",
                    places.len(),
                    support::shown(&compilation)
                ));
            }
        }
        assert!(seen.len() > 50, "only {} words were tried", seen.len());
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_missing_semicolon_is_one_error() {
    let mut failures = Vec::new();
    for spec in REAL_SPECS {
        assert!(spec.matches(';').count() > 10);
        for (at, _) in spec
            .match_indices(';')
            .filter(|&(at, _)| !spec[..at].lines().last().unwrap().contains("//"))
        {
            let compilation = support::compile([&spec[..at], &spec[at + 1..]].concat());
            let ends: Vec<_> = compilation
                .diagnostics
                .iter()
                .map(|found| found.span.end as usize)
                .collect();
            if ends != [spec[..at].trim_end().len()] {
                failures.push(format!(
                    "line {}:\n{}",
                    spec[..at].lines().count(),
                    support::shown(&compilation)
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
