//! Sorting that is cheap to compile.
//!
//! The standard sort is compiled afresh for each type and each comparison, and every user of the
//! macro waits for that. These sort a list of places instead, so that they all share one copy.

use std::cmp::Ordering;

/// A stable sort.
pub fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, &T::cmp);
}

/// A stable sort.
pub fn sort_by<T>(items: &mut [T], compare: &dyn Fn(&T, &T) -> Ordering) {
    if items.len() < 2 {
        return;
    }
    let partners = swaps(items.len(), &|a, b| compare(&items[a], &items[b]));
    for (place, &partner) in partners.iter().enumerate() {
        items.swap(place, partner);
    }
}

/// For each place in turn, the one to swap it with.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // What began in an earlier place has since been swapped onward, perhaps several times.
        let mut source = sources[place];
        while source < place {
            source = sources[source];
        }
        sources[place] = source;
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_list_is_sorted_as_the_standard_stable_sort_does() {
        for length in 0..=6 {
            for code in 0..4_u32.pow(length) {
                let keyed = (0..length).map(|place| (code / 4_u32.pow(place) % 4, place));
                let mut ours = Vec::from_iter(keyed);
                let mut expected = ours.clone();
                sort_by(&mut ours, &|a, b| a.0.cmp(&b.0));
                expected.sort_by_key(|entry| entry.0);
                assert_eq!(ours, expected);
            }
        }
    }
}
