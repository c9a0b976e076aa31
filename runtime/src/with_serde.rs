//! Serde for a machine, as the bytes of its snapshot, so that both routes check the same things.

use crate::SnapshotError;
use core::fmt;
use serde::de::{Deserializer, Error, IgnoredAny, SeqAccess, Visitor};

/// Reads a snapshot of `N` bytes, from a format that has bytes or one that has only lists.
pub fn deserialize<'de, D: Deserializer<'de>, T, const N: usize>(
    from: D,
    decode: fn(&[u8]) -> Result<T, SnapshotError>,
) -> Result<T, D::Error> {
    from.deserialize_bytes(Bytes::<T, N>(decode))
}

struct Bytes<T, const N: usize>(fn(&[u8]) -> Result<T, SnapshotError>);

impl<'de, T, const N: usize> Visitor<'de> for Bytes<T, N> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a snapshot of {N} bytes")
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<T, E> {
        self.0(bytes).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<T, A::Error> {
        let mut bytes = [0; N];
        let mut found = 0;
        while found < N {
            let Some(byte) = list.next_element()? else {
                break;
            };
            (bytes[found], found) = (byte, found + 1);
        }
        // What is wrong with the header says more than the length does.
        let decoded = self.visit_bytes(&bytes[..found])?;
        while list.next_element::<IgnoredAny>()?.is_some() {
            found += 1;
        }
        if found == N {
            Ok(decoded)
        } else {
            Err(Error::custom(SnapshotError::Length { expected: N, found }))
        }
    }
}
