/// A hash that is cheap enough to feed while being timed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checksum {
    hash: u64,
    pub events: u64,
    /// Whose events these are. The order in which instances are stepped makes no difference.
    pub instance: usize,
}

const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

impl Checksum {
    /// Adds something whose place among all the rest counts.
    #[inline]
    pub fn add(&mut self, value: u64) {
        self.hash = (self.hash.rotate_left(5) ^ value).wrapping_mul(ODD);
    }

    /// Adds an event, with its offset within the step.
    #[inline]
    pub fn event(&mut self, at: u32, code: u32) {
        let event = (self.instance as u64) << 40 ^ u64::from(at) << 16 ^ u64::from(code + 1);
        self.events += 1;
        self.hash = self
            .hash
            .wrapping_add(event.wrapping_mul(ODD).rotate_left(32));
    }

    /// Joins the events of two sets of instances.
    pub fn and(self, other: Self) -> Self {
        Self {
            hash: self.hash.wrapping_add(other.hash),
            events: self.events + other.events,
            ..self
        }
    }

    pub fn value(self) -> (u64, u64) {
        (self.hash, self.events)
    }
}
