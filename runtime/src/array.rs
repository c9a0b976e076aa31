/// An array of any length, for code that cannot name that length.
pub trait Array<T>: Copy {
    /// How many it has.
    const LEN: usize;
    /// With every element the same.
    fn filled(value: T) -> Self;
    /// Its elements.
    fn items(&self) -> &[T];
    /// Its elements, to change.
    fn items_mut(&mut self) -> &mut [T];
}

impl<T: Copy, const N: usize> Array<T> for [T; N] {
    const LEN: usize = N;

    #[inline(always)]
    fn filled(value: T) -> Self {
        [value; N]
    }

    #[inline(always)]
    fn items(&self) -> &[T] {
        self
    }

    #[inline(always)]
    fn items_mut(&mut self) -> &mut [T] {
        self
    }
}
