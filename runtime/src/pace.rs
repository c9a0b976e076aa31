use crate::{ClipRecord, Ending, Timeline};

const NORMAL: u64 = ClipRecord::NORMAL_RATE as u64;

/// How fast a playhead runs, with the fraction that it has earned and not yet moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pace {
    /// In fixed point, where [`ClipRecord::NORMAL_RATE`] is real time.
    pub rate: u32,
    carry: u32,
}

impl Pace {
    /// Real time.
    pub const NORMAL: Self = Self {
        rate: ClipRecord::NORMAL_RATE,
        carry: 0,
    };

    /// The pace that takes a playhead from `position` to `target` in `time`, round the loop if need be.
    pub fn toward(timeline: &Timeline, position: u32, target: u32, time: u32) -> Self {
        let lap = if target < position && timeline.play().ending == Ending::Loop {
            timeline.length()
        } else {
            0
        };
        let distance = (u64::from(target) + u64::from(lap)).saturating_sub(position.into());
        let time = u64::from(time.max(1));
        let rate = (distance * NORMAL).div_ceil(time);
        // Passing the target would look like a restart to the next step.
        let rate = rate - u64::from(rate * time / NORMAL > distance);
        Self {
            rate: u32::try_from(rate).unwrap_or(u32::MAX),
            carry: 0,
        }
    }

    /// Its two numbers, for a snapshot.
    pub fn to_parts(self) -> [u32; 2] {
        [self.rate, self.carry]
    }

    /// The inverse of [`Pace::to_parts`].
    pub fn from_parts([rate, carry]: [u32; 2]) -> Self {
        Self { rate, carry }
    }

    /// The real time that it takes to cover `left`.
    #[inline]
    pub fn gap(self, left: u32) -> u32 {
        if left == 0 {
            return 0;
        }
        let wanting = (u64::from(left) * NORMAL)
            .saturating_sub(self.carry.into())
            .max(1);
        if self.rate == 0 {
            u32::MAX
        } else {
            u32::try_from(wanting.div_ceil(self.rate.into())).unwrap_or(u32::MAX)
        }
    }

    /// How far the playhead moves in `dt`, if it must stop after `left`.
    #[inline]
    pub fn pass(&mut self, dt: u32, left: u32) -> u32 {
        if self.rate == 0 {
            return 0;
        }
        let earned = u64::from(dt) * u64::from(self.rate) + u64::from(self.carry);
        let moved = (earned / NORMAL).min(left.into());
        self.carry = u32::try_from(earned - moved * NORMAL).unwrap_or(u32::MAX);
        moved as u32
    }
}
