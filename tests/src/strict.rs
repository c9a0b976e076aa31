//! Finds a `Hash` that would give a 32-bit peer another checksum than a 64-bit one.

use std::any::type_name;
use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

thread_local! {
    static HASHED: Cell<usize> = const { Cell::new(0) };
}

/// How many values this thread has put through [`Strictly::check`].
pub fn hashed() -> usize {
    HASHED.get()
}

/// A value of any type. One with a float in it has no `Hash`, and its `check` does nothing.
pub struct Strictly<'a, T>(pub &'a T);

impl<T: Hash> Strictly<'_, T> {
    /// Panics if hashing it writes a `usize` or an `isize`.
    pub fn check(&self) {
        self.0.hash(&mut FixedWidths(type_name::<T>()));
        HASHED.set(HASHED.get() + 1);
    }
}

impl<T> Deref for Strictly<'_, T> {
    type Target = Unhashable;

    fn deref(&self) -> &Unhashable {
        &Unhashable
    }
}

pub struct Unhashable;

impl Unhashable {
    pub fn check(&self) {}
}

/// With the name of the type, for the message.
struct FixedWidths(&'static str);

impl Hasher for FixedWidths {
    fn finish(&self) -> u64 {
        0
    }

    fn write(&mut self, _: &[u8]) {}

    fn write_usize(&mut self, _: usize) {
        panic!("the `Hash` of `{}` writes a `usize`", self.0);
    }

    fn write_isize(&mut self, _: isize) {
        panic!("the `Hash` of `{}` writes an `isize`", self.0);
    }
}
