//! What a layer remembers of the space that it plays.

use super::{Hint, Mix};
use crate::Time;
use crate::snapshot::{Reader, SnapshotError, Writer};

/// How often a moving parameter is sampled, and the weight of a fade for its root motion.
pub const BEAT: u32 = Time::hz(120).units();

/// Where a play is in its space, besides its phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spot {
    /// Its parameters, on the space's grid.
    pub at: [i32; 2],
    /// The time that its free clips have run.
    pub clock: u32,
}

impl Spot {
    pub(crate) const BYTES: usize = 12;
    pub(crate) const ZERO: Self = Self {
        at: [0; 2],
        clock: 0,
    };

    /// Lets time pass for the free clips.
    #[inline]
    pub fn pass(&mut self, mix: &Mix, dt: u64) {
        self.pass_within(mix.period(), dt);
    }

    #[inline]
    pub(crate) fn pass_within(&mut self, period: u32, dt: u64) {
        let period = u64::from(period);
        self.clock = match u64::from(self.clock) + dt {
            _ if period == 1 => 0,
            clock if clock < period => clock as u32,
            clock => (clock % period) as u32,
        };
    }

    pub(crate) fn write(self, out: &mut Writer) {
        for word in [
            self.at[0].cast_unsigned(),
            self.at[1].cast_unsigned(),
            self.clock,
        ] {
            out.u32(word);
        }
    }

    pub(crate) fn read(from: &mut Reader) -> Self {
        Self {
            at: [from.u32().cast_signed(), from.u32().cast_signed()],
            clock: from.u32(),
        }
    }
}

/// A layer's [`Spot`], and how it keeps that up to date. It is all zero outside a space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cursor {
    /// As it was last sampled.
    pub spot: Spot,
    /// What the playhead has earned and not yet moved, as a [`Gait`](super::Gait) counts it.
    pub carry: u32,
    /// The time until the next beat. With none, it is sampled whenever the machine settles.
    wait: u16,
    /// The cell of the last sample.
    pub hint: Hint,
}

impl Cursor {
    /// Its width in a snapshot.
    pub const BYTES: usize = Spot::BYTES + 6;
    const FROZEN: u16 = u16::MAX;

    /// Whether it is to be sampled now.
    #[inline]
    pub fn is_due(&self) -> bool {
        self.wait == 0
    }

    /// Takes a sample. While the parameters move, only the beat takes the next.
    #[inline]
    pub fn sample(&mut self, at: [i32; 2], is_moving: bool) {
        self.spot.at = at;
        self.wait = if is_moving { BEAT as u16 } else { 0 };
    }

    /// Keeps the sample for as long as this play lasts.
    #[inline]
    pub fn freeze(&mut self) {
        self.wait = Self::FROZEN;
    }

    /// Whether it does.
    #[inline]
    pub fn is_frozen(&self) -> bool {
        self.wait == Self::FROZEN
    }

    /// The time until the next beat, or the longest time.
    #[inline]
    pub fn until_beat(&self) -> u32 {
        match self.wait {
            0 | Self::FROZEN => u32::MAX,
            wait => wait.into(),
        }
    }

    /// Lets time pass, up to the next beat at most. Returns whether that has come.
    #[inline]
    pub fn count_down(&mut self, dt: u32) -> bool {
        if self.until_beat() == u32::MAX {
            return false;
        }
        self.wait = u32::from(self.wait).saturating_sub(dt) as u16;
        self.wait == 0
    }

    pub(crate) fn write(self, out: &mut Writer) {
        self.spot.write(out);
        out.u32(self.carry);
        out.u16(self.wait);
    }

    pub(crate) fn read(from: &mut Reader) -> Result<Self, SnapshotError> {
        let cursor = Self {
            spot: Spot::read(from),
            carry: from.u32(),
            wait: from.u16(),
            hint: Hint::default(),
        };
        Reader::require(
            "space",
            cursor.is_frozen() || u32::from(cursor.wait) <= BEAT,
        )
        .map(|()| cursor)
    }
}
