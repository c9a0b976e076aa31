//! `Hash` that is fit for a checksum.
//!
//! A derived `Hash` writes a `usize` for the length of an array, and an `isize` for the variant of
//! an `Option` or of an enum with no `repr`. Those are narrower on wasm32 than elsewhere. So each
//! public enum has a `repr`, and each type that holds any of the others hashes through [`Widened`].

use core::hash::Hasher;

/// Passes everything on, with each `usize` and `isize` as 64 bits.
#[derive(Debug)]
pub struct Widened<'a, H>(pub &'a mut H);

impl<H: Hasher> Hasher for Widened<'_, H> {
    fn finish(&self) -> u64 {
        self.0.finish()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    // A hasher may fix the byte order of these.
    fn write_u8(&mut self, value: u8) {
        self.0.write_u8(value);
    }

    fn write_u16(&mut self, value: u16) {
        self.0.write_u16(value);
    }

    fn write_u32(&mut self, value: u32) {
        self.0.write_u32(value);
    }

    fn write_u64(&mut self, value: u64) {
        self.0.write_u64(value);
    }

    fn write_usize(&mut self, value: usize) {
        self.0.write_u64(value as u64);
    }

    fn write_isize(&mut self, value: isize) {
        self.0.write_i64(value as i64);
    }
}

/// `Hash` for a struct, given all of its fields.
#[doc(hidden)]
#[macro_export]
macro_rules! hash_fields {
    ($($field:ident),*) => {
        fn hash<__H: ::core::hash::Hasher>(&self, _state: &mut __H) {
            // This stops compiling if a field is left out.
            let Self { $($field: _),* } = self;
            $(::core::hash::Hash::hash(&self.$field, &mut $crate::Widened(_state));)*
        }
    };
}
