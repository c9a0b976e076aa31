/// A `timer`: the time that it still has to run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Timer(pub u32);

impl Timer {
    /// A timer that is not running.
    pub const STOPPED: Self = Self(0);

    /// A timer that runs for `length`.
    #[inline]
    pub fn started(length: u32) -> Self {
        Self(length)
    }

    /// Whether it is true in guards.
    #[inline]
    pub fn is_running(self) -> bool {
        self.0 != 0
    }

    /// The time until it runs out, or the longest time if it is not running.
    #[inline]
    pub fn gap(self) -> u32 {
        if self.0 == 0 { u32::MAX } else { self.0 }
    }

    /// The longest time after which it reads the same as it does now.
    #[inline]
    pub fn quiet(self) -> u32 {
        self.0.wrapping_sub(1)
    }

    /// Lets time pass.
    #[inline]
    pub fn pass(&mut self, dt: u32) {
        self.0 = self.0.saturating_sub(dt);
    }
}

/// A buffered request. It lasts *through* its last instant, so it counts one unit more than a
/// timer would.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buffer(pub Timer);

impl Buffer {
    /// No request is waiting.
    pub const EMPTY: Self = Self(Timer::STOPPED);

    /// A request that waits for `length`.
    #[inline]
    pub fn pressed(length: u32) -> Self {
        Self(Timer(length.saturating_add(1)))
    }

    /// Whether a request is waiting.
    #[inline]
    pub fn is_pending(self) -> bool {
        self.0.is_running()
    }

    /// Whether this is the last instant of a waiting request.
    #[inline]
    pub fn is_expiring(self) -> bool {
        self.0.0 == 1
    }

    /// The time until the last instant, or the longest time if no request is waiting.
    #[inline]
    pub fn gap(self) -> u32 {
        self.0.0.wrapping_sub(1)
    }

    /// Lets time pass.
    #[inline]
    pub fn pass(&mut self, dt: u32) {
        self.0.pass(dt);
    }
}

/// A `pause`: the time for which everything else still has to stand still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pause(pub u32);

impl Pause {
    /// Of two pauses, the longer counts.
    #[inline]
    pub fn extend(&mut self, length: i64) {
        self.0 = self.0.max(crate::arith::length(length));
    }

    /// Takes up as much of `dt` as it can, and returns how much that was.
    #[inline]
    pub fn absorb(&mut self, dt: u32) -> u32 {
        let time = self.0.min(dt);
        self.0 -= time;
        time
    }
}
