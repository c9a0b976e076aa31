/// A hash that depends on order, and is cheap enough to feed while being timed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checksum {
    hash: u64,
    pub events: u64,
}

impl Checksum {
    #[inline]
    pub fn add(&mut self, value: u64) {
        self.hash = (self.hash.rotate_left(5) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    pub fn absorb(&mut self, other: Self) {
        self.events += other.events;
        self.add(other.hash);
    }

    /// Adds an event, with its offset within the step.
    #[inline]
    pub fn event(&mut self, at: u32, code: u32) {
        self.events += 1;
        self.add(u64::from(at) << 32 | u64::from(code));
    }
}
