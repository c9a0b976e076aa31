use core::fmt::Debug;
use core::ops::{BitAnd, BitOr};

/// Where a small number lives inside [`Bits`].
#[derive(Clone, Copy, Debug)]
pub struct Field {
    word: usize,
    shift: u32,
    mask: u32,
}

impl Field {
    /// A field of no bits.
    pub const NONE: Self = Self::new(0, 0, 0);

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.mask == 0
    }

    /// `width` bits, from bit `shift` of word `word`. A field of no bits always reads as zero.
    pub const fn new(word: usize, shift: u32, width: u32) -> Self {
        Self {
            word,
            shift,
            mask: ((1u64 << width) - 1) as u32,
        }
    }
}

/// The small numbers of a machine, packed so that each costs only the bits that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<W, const N: usize>([W; N]);

/// An unsigned integer of at most 32 bits.
pub trait Word:
    Copy + Debug + Default + Eq + Send + Sync + Into<u32> + BitAnd<Output = Self> + BitOr<Output = Self>
{
    /// No bit set.
    const ZERO: Self;
    /// The low bits of `wide`.
    fn truncate(wide: u32) -> Self;
}

macro_rules! words {
    ($($word:ty)*) => {$(
        impl Word for $word {
            const ZERO: Self = 0;
            #[inline]
            fn truncate(wide: u32) -> Self {
                wide as Self
            }
        }
    )*};
}
words!(u8 u16 u32);

/// [`Bits`] of any size.
pub trait PackedBits: Copy + Eq {
    /// Every field zero.
    const ZERO: Self;
    /// Reads a field.
    fn get(&self, field: Field) -> u32;
    /// Writes a field, dropping the bits of `value` that do not fit.
    fn set(&mut self, field: Field, value: u32);
}

impl<W: Word, const N: usize> PackedBits for Bits<W, N> {
    const ZERO: Self = Self([W::ZERO; N]);

    #[inline]
    fn get(&self, field: Field) -> u32 {
        (self.0[field.word].into() >> field.shift) & field.mask
    }

    #[inline]
    fn set(&mut self, field: Field, value: u32) {
        let others = self.0[field.word].into() & !(field.mask << field.shift);
        self.0[field.word] = W::truncate(others | (value & field.mask) << field.shift);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_leaves_its_neighbours_alone() {
        let low = Field::new(0, 0, 3);
        let high = Field::new(0, 3, 29);
        let whole = Field::new(1, 0, 32);
        let mut bits = Bits::<u32, 2>::ZERO;
        bits.set(whole, u32::MAX);
        bits.set(high, 5);
        bits.set(low, u32::MAX);
        assert_eq!(
            (bits.get(low), bits.get(high), bits.get(whole)),
            (7, 5, u32::MAX)
        );
    }
}
