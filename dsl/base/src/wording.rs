//! Small pieces of English that messages share.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::Display;

/// "`a`, `b` or `c`", cut short if it is long.
pub fn quoted_list<T: Display>(items: impl IntoIterator<Item = T>, last_word: &str) -> String {
    list(items.into_iter().map(|item| format!("`{item}`")), last_word)
}

/// "a, b or c", cut short if it is long.
pub fn list(items: impl IntoIterator<Item = String>, last_word: &str) -> String {
    const LONGEST: usize = 16;
    let mut items: Vec<String> = items.into_iter().collect();
    if items.len() > LONGEST {
        let rest = items.drain(LONGEST - 1..).count();
        items.push(format!("{rest} more"));
    }
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, rest)) => format!("{} {last_word} {last}", rest.join(", ")),
        None => String::new(),
    }
}

/// The known name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_ascii_lowercase();
    let allowed = typed.len().div_ceil(3).min(6);
    known
        .into_iter()
        .filter(|name| name.len().abs_diff(typed.len()) <= allowed)
        .filter_map(|name| {
            Some((
                distance(
                    typed.as_bytes(),
                    name.to_ascii_lowercase().as_bytes(),
                    allowed,
                )?,
                name,
            ))
        })
        .filter(|&(distance, name)| distance < name.len())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// Like [`did_you_mean`], for a name in an asset, which is more often changed than misspelt.
pub fn did_it_become<'a>(
    old: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Option<String> {
    nearest(old, known.clone())
        .or_else(|| likest(old, known))
        .map(|name| format!("did you mean `{name}`?"))
}

/// The known name that shares most with `old`.
fn likest<'a>(old: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let triples = |name: &str| -> HashSet<[u8; 3]> {
        name.to_ascii_lowercase()
            .as_bytes()
            .windows(3)
            .map(|three| [three[0], three[1], three[2]])
            .collect()
    };
    let wanted = triples(old);
    let scored = known.into_iter().map(|name| {
        (
            triples(name).intersection(&wanted).count(),
            Reverse(name.len()),
            name,
        )
    });
    scored
        .filter(|&(shared, ..)| 2 * shared > wanted.len())
        .max()
        .map(|(.., name)| name)
}

/// "did you mean `x`?" for the nearest known name.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    nearest(typed, known).map(|name| format!("did you mean `{name}`?"))
}

/// Edits from `a` to `b`, where swapping two neighbours is one edit, if `allowed` are enough.
fn distance(a: &[u8], b: &[u8], allowed: usize) -> Option<usize> {
    let mut before: Vec<usize> = Vec::new();
    let mut last: Vec<usize> = (0..=b.len()).collect();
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
}
