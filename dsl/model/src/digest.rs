//! A hash of the model that is the same on every host.

use sinew_runtime::Fingerprint;
use std::hash::Hasher;

/// What `str` writes after its bytes.
const END_OF_TEXT: u8 = 0xff;

/// Takes out of `Hash` what depends on the host, or on the version of the standard library.
///
/// Peers compare these digests, and may have been compiled anywhere. Every integer counts as 64
/// bits, little-endian. A text or a slice of integers arrives as raw memory, and counts as its
/// length and then its elements.
#[derive(Debug, Default)]
pub struct Digest {
    sum: Fingerprint,
    /// The latest integer. Before raw memory, it is the length of that slice.
    latest: u64,
    /// Raw memory, which is held back until the next call tells whether it is a text.
    raw: Option<Vec<u8>>,
}

impl Digest {
    fn add(&mut self, value: u64) {
        self.sum = self.with_slice();
        self.sum.write_u64(value);
        self.latest = value;
        self.raw = None;
    }

    /// The sum, with what is held back taken as a slice.
    fn with_slice(&self) -> Fingerprint {
        let mut sum = self.sum;
        let Some(raw) = &self.raw else {
            return sum;
        };
        let width = (raw.len() as u64).checked_div(self.latest);
        let Some(width @ (2 | 4 | 8)) = width else {
            sum.write(raw);
            return sum;
        };
        for element in raw.chunks(width as usize) {
            let mut bytes = [0; 8];
            bytes[..element.len()].copy_from_slice(element);
            if cfg!(target_endian = "big") {
                bytes[..element.len()].reverse();
            }
            sum.write(&bytes);
        }
        sum
    }
}

impl Hasher for Digest {
    fn finish(&self) -> u64 {
        self.with_slice().finish()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.sum = self.with_slice();
        self.raw = Some(bytes.to_vec());
    }

    fn write_u8(&mut self, value: u8) {
        match &self.raw {
            Some(text) if value == END_OF_TEXT => {
                self.sum.write_usize(text.len());
                self.sum.write(text);
                self.raw = None;
            }
            _ => self.add(value.into()),
        }
    }

    fn write_u16(&mut self, value: u16) {
        self.add(value.into());
    }

    fn write_u32(&mut self, value: u32) {
        self.add(value.into());
    }

    fn write_u64(&mut self, value: u64) {
        self.add(value);
    }

    fn write_u128(&mut self, value: u128) {
        self.add(value as u64);
        self.add((value >> 64) as u64);
    }

    fn write_usize(&mut self, value: usize) {
        self.add(value as u64);
    }

    fn write_isize(&mut self, value: isize) {
        self.add(value as i64 as u64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::hash::Hash;

    fn digest(value: impl Hash) -> u64 {
        let mut digest = Digest::default();
        value.hash(&mut digest);
        digest.finish()
    }

    #[test]
    fn it_is_fnv_1a_of_lengths_and_elements_in_little_endian() {
        let mut bytes = Vec::new();
        for number in [1_u64, 7, 2, 300, 4, 2] {
            bytes.extend(number.to_le_bytes());
        }
        bytes.extend(b"ab");
        let mut expected = Fingerprint::default();
        expected.write(&bytes);
        let value = (Some(7_u8), vec![300_usize, 4], "ab");
        assert_eq!(digest(value), expected.finish());
    }

    #[test]
    fn the_width_of_a_usize_does_not_count() {
        let narrow = (3_u32, vec![1_u32, 70_000], -1_i64, Vec::<u32>::new());
        let own = (
            3_usize,
            vec![1_usize, 70_000],
            -1_isize,
            Vec::<usize>::new(),
        );
        assert_eq!(digest(narrow), digest(own));
    }

    #[test]
    fn a_text_is_the_same_with_its_length_before_it_as_with_a_mark_after_it() {
        for text in ["", "idle"] {
            assert_eq!(digest((2, text, 5)), digest((2, text.as_bytes(), 5)));
        }
    }

    #[test]
    fn where_a_text_or_a_list_ends_counts() {
        assert_ne!(digest(("ab", "c")), digest(("a", "bc")));
        assert_ne!(digest(([1, 2], [3])), digest(([1], [2, 3])));
        assert_ne!(digest([1, 2]), digest([1, 3]));
    }
}
