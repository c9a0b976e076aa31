//! Small pieces of English that messages share.
//!
//! The generic functions only gather their items, since each caller compiles its own copy of them.

use crate::order;
use std::fmt::Display;

/// "`a`, `b` or `c`", cut short if it is long.
pub fn quoted_list<T: Display>(items: impl IntoIterator<Item = T>, last_word: &str) -> String {
    let mut quoted = Vec::new();
    for item in items {
        quoted.push(format!("`{item}`"));
    }
    join(quoted, last_word)
}

/// "a, b or c", cut short if it is long.
pub fn list(items: impl IntoIterator<Item = String>, last_word: &str) -> String {
    join(gather(items), last_word)
}

fn gather<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut gathered = Vec::new();
    for item in items {
        gathered.push(item);
    }
    gathered
}

fn join(mut items: Vec<String>, last_word: &str) -> String {
    const LONGEST: usize = 16;
    if items.len() > LONGEST {
        let rest = items.len() - (LONGEST - 1);
        items.truncate(LONGEST - 1);
        items.push(format!("{rest} more"));
    }
    match &items[..] {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {last_word} {last}", rest.join(", ")),
    }
}

/// The known name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    fewest_edits(typed, &gather(known))
}

/// "did you mean `x`?" for the nearest known name.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    nearest(typed, known).map(suggestion)
}

/// Like [`did_you_mean`], for a name in an asset, which is more often changed than misspelt.
pub fn did_it_become<'a>(
    old: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Option<String> {
    let known = gather(known);
    fewest_edits(old, &known)
        .or_else(|| likest(old, &known))
        .map(suggestion)
}

fn suggestion(name: &str) -> String {
    format!("did you mean `{name}`?")
}

/// Of names that are equally near, the first.
fn fewest_edits<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = typed.to_ascii_lowercase();
    let allowed = typed.len().div_ceil(3).min(6);
    let mut best = None;
    let mut fewest = usize::MAX;
    for &name in known {
        if name.len().abs_diff(typed.len()) <= allowed
            && let Some(edits) = distance(
                typed.as_bytes(),
                name.to_ascii_lowercase().as_bytes(),
                allowed,
            )
            && edits < name.len()
            && edits < fewest
        {
            best = Some(name);
            fewest = edits;
        }
    }
    best
}

/// The known name that shares most with `old`, and the shortest of those.
fn likest<'a>(old: &str, known: &[&'a str]) -> Option<&'a str> {
    let wanted = trigrams(old);
    let mut best = None;
    let mut most = 0;
    for &name in known {
        let mut shared = 0;
        for trigram in &trigrams(name) {
            shared += usize::from(wanted.binary_search(trigram).is_ok());
        }
        let is_better = match best {
            Some(best) if shared == most => breaks_tie(name, best),
            _ => shared > most,
        };
        if is_better && 2 * shared > wanted.len() {
            best = Some(name);
            most = shared;
        }
    }
    best
}

fn breaks_tie(name: &str, rival: &str) -> bool {
    name.len() < rival.len() || (name.len() == rival.len() && name > rival)
}

/// Each run of three letters, once and in order.
fn trigrams(name: &str) -> Vec<u32> {
    let mut trigrams = Vec::new();
    for three in name.to_ascii_lowercase().as_bytes().windows(3) {
        trigrams.push(u32::from_be_bytes([0, three[0], three[1], three[2]]));
    }
    order::sort(&mut trigrams);
    trigrams.dedup();
    trigrams
}

/// Edits from `a` to `b`, where swapping two neighbours is one edit, if `allowed` are enough.
fn distance(a: &[u8], b: &[u8], allowed: usize) -> Option<usize> {
    let mut before: Vec<usize> = Vec::new();
    let mut last: Vec<usize> = (0..b.len() + 1).collect();
    for i in 0..a.len() {
        let mut row = vec![i + 1; b.len() + 1];
        for j in 0..b.len() {
            row[j + 1] = (last[j] + usize::from(a[i] != b[j]))
                .min(last[j + 1] + 1)
                .min(row[j] + 1);
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                row[j + 1] = row[j + 1].min(before[j - 1] + 1);
            }
        }
        if row.iter().all(|&edits| edits > allowed) {
            return None;
        }
        before = std::mem::replace(&mut last, row);
    }
    last.last().copied().filter(|&edits| edits <= allowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_found_and_strangers_are_not() {
        let known = ["trigger", "reload", "idle", "x"];
        assert_eq!(nearest("trigegr", known), Some("trigger"));
        assert_eq!(nearest("Idle", known), Some("idle"));
        assert_eq!(nearest("relod", known), Some("reload"));
        assert_eq!(nearest("banana", known), None);
        assert_eq!(nearest("y", known), None);
    }

    #[test]
    fn a_renamed_asset_is_found_by_what_it_shares() {
        let become_of = |old, known: &[&str]| did_it_become(old, known.iter().copied());
        let known = ["Armature|Reload_Long", "Armature|Reload", "Idle"];
        assert_eq!(
            become_of("reload", &known).unwrap(),
            "did you mean `Armature|Reload`?"
        );
        assert_eq!(become_of("holster", &known), None);
    }

    #[test]
    fn a_long_list_is_cut_short() {
        assert!(quoted_list(1..=16, "or").ends_with("`15` or `16`"));
        assert!(quoted_list(1..=17, "or").ends_with("`15` or 2 more"));
    }
}
