use core::hash::Hasher;

/// A generated `Tuning`: a flat list of numbers that only makes sense to one structure.
pub trait Tunable: Sized {
    /// Takes numbers that passed the checks, if they were compiled for this structure.
    #[doc(hidden)]
    fn from_checked(structure: u64, numbers: &[i64]) -> Option<Self>;
}

/// Numbers as a tuning holds them, if they are for its structure.
pub fn numbers_if<const N: usize>(fit: bool, numbers: &[i64]) -> Option<[i64; N]> {
    numbers.try_into().ok().filter(|_| fit)
}

/// The numbers of one of a loadout's weapons, which start at `first` among the loadout's.
#[inline]
pub fn numbers_at<const N: usize>(numbers: &[i64], first: usize) -> &[i64; N] {
    let own = numbers.get(first..).and_then(<[i64]>::first_chunk);
    own.unwrap_or(&[0; N])
}

/// 64-bit FNV-1a, fed little-endian so that every platform agrees.
#[derive(Clone, Copy, Debug)]
pub struct Fingerprint(u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Hasher for Fingerprint {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn write_u16(&mut self, value: u16) {
        self.write_u64(value.into());
    }

    fn write_u32(&mut self, value: u32) {
        self.write_u64(value.into());
    }

    fn write_u64(&mut self, value: u64) {
        self.write(&value.to_le_bytes());
    }

    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }
}

/// The fingerprint of a tuning: of its numbers, and of the logic that reads them.
pub fn fingerprint(structure: u64, numbers: &[i64]) -> u64 {
    let mut hasher = Fingerprint::default();
    hasher.write_u64(structure);
    numbers.iter().for_each(|&number| hasher.write_i64(number));
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_fnv_1a() {
        let mut hasher = Fingerprint::default();
        hasher.write(b"foobar");
        assert_eq!(hasher.finish(), 0x8594_4171_f739_67e8);
    }
}
