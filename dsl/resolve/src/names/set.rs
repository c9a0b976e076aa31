//! A set of names that keeps their order.
//!
//! The macro runs unoptimised, where a look-up in a `HashMap` costs several times one in this.

use crate::log::Log;
use sinew_model::Name;

const VACANT: usize = 0;

#[derive(Default)]
pub struct NameSet {
    names: Vec<Name>,
    /// Each is [`VACANT`], or the place of a name counted from 1. They are probed linearly. Their
    /// number is a power of two, and at least half are vacant.
    buckets: Vec<usize>,
}

impl NameSet {
    pub fn len(&self) -> usize {
        self.names.len()
    }

    /// In the order inserted.
    pub fn names(&self) -> &[Name] {
        &self.names
    }

    pub fn position(&self, text: &str) -> Option<usize> {
        if self.buckets.is_empty() {
            return None;
        }
        self.probe(text).ok()
    }

    /// Adds a name, or else gives the position of the one that has its text.
    pub fn insert(&mut self, name: Name) -> Option<usize> {
        if 2 * self.names.len() == self.buckets.len() {
            self.grow();
        }
        match self.probe(&name.text) {
            Ok(earlier) => Some(earlier),
            Err(bucket) => {
                self.names.push(name);
                self.buckets[bucket] = self.names.len();
                None
            }
        }
    }

    /// Adds a name, or else reports that it comes twice and returns `false`.
    pub fn admit(&mut self, name: &Name, log: &Log) -> bool {
        let Some(earlier) = self.insert(name.clone()) else {
            return true;
        };
        log.duplicate(&name.text, name.span, self.names[earlier].span);
        false
    }

    /// The position of `text`, or else the bucket that it would go in.
    fn probe(&self, text: &str) -> Result<usize, usize> {
        let names = self.names.as_slice();
        let buckets = self.buckets.as_slice();
        let mask = buckets.len() - 1;
        let mut at = hash(text) & mask;
        while buckets[at] != VACANT {
            let place = buckets[at] - 1;
            if names[place].text == *text {
                return Ok(place);
            }
            at = (at + 1) & mask;
        }
        Err(at)
    }

    fn grow(&mut self) {
        self.buckets = vec![VACANT; (8 * self.buckets.len()).max(16)];
        for place in 0..self.names.len() {
            if let Err(bucket) = self.probe(&self.names[place].text) {
                self.buckets[bucket] = place + 1;
            }
        }
    }
}

/// FNV-1a, folded because its low bits are the weakest.
fn hash(text: &str) -> usize {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    let mut rest = text.as_bytes();
    while let [byte, after @ ..] = rest {
        hash = (hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
        rest = after;
    }
    (hash ^ hash >> 32) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::names::made_up;
    use sinew_base::Span;

    #[test]
    fn names_keep_their_places_as_the_set_grows() {
        let name = |number: usize| made_up(&format!("clip_{number}"), Span::default());
        let mut set = NameSet::default();
        for number in 0..3_000 {
            assert_eq!(set.position(&name(number).text), None);
            assert_eq!(set.insert(name(number)), None);
            assert_eq!(set.insert(name(number / 2)), Some(number / 2));
        }
        for number in 0..3_000 {
            assert_eq!(set.position(&name(number).text), Some(number));
            assert_eq!(set.names()[number], name(number));
        }
        assert_eq!(set.len(), 3_000);
    }
}
