//! The script's random numbers, which are the same on every platform.

/// A 64-bit linear congruential generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (self.0 >> 32) as u32 % limit
    }

    pub fn one_in(&mut self, chances: u32) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, values: &[T]) -> T {
        values[self.below(values.len() as u32) as usize]
    }

    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f32 {
        self.below(1 << 24) as f32 / (1 << 24) as f32
    }

    /// What an input is next: as it was, but about once in so many `ticks` it is made anew.
    pub fn drift<T>(&mut self, value: T, ticks: u32, new: impl FnOnce(&mut Self) -> T) -> T {
        if self.one_in(ticks) { new(self) } else { value }
    }

    pub fn toggle(&mut self, value: bool, ticks: u32) -> bool {
        value != self.one_in(ticks)
    }
}
