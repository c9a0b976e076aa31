use crate::ClipRecord;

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
    pub const NORMAL: Self = Self { rate: ClipRecord::NORMAL_RATE, carry: 0 };

    /// The real time that it takes to cover `left`.
    #[inline]
    pub fn gap(self, left: u32) -> u32 {
        if left == 0 {
            return 0;
        }
        let wanting = (u64::from(left) * NORMAL).saturating_sub(self.carry.into()).max(1);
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
