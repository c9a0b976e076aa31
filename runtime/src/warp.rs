//! Bending root motion so that it ends where the game wants.

use crate::snapshot::{Reader, Writer};
use crate::{ClipRecord, Motion, Timeline, angle, arith};

const MILLION: i64 = 1_000_000;

/// Where a warp is to end, in fixed point, from where the character stood and faced on entry.
#[derive(Clone, Copy, Debug, Default)]
pub struct Landing {
    /// Forward, right and up.
    pub place: [i64; 3],
    /// Degrees to the right.
    pub facing: Option<i64>,
    /// The longest correction.
    pub up_to: Option<i64>,
}

/// What a play's own motion lacks, in the frame that the character had on entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Warp([i32; 4]);

impl Warp {
    /// Its width in a snapshot.
    pub const BYTES: usize = 16;
    /// Nothing is left to correct.
    pub const NONE: Self = Self([0; 4]);

    /// The positions between which a play is warped, given the number of the first of their cues.
    pub fn span(timeline: &Timeline, cue: u32) -> Option<[u32; 2]> {
        let position = |wanted| {
            let index =
                (0..timeline.play().cues.into()).find(|&index| timeline.cue(index) == wanted);
            Some(timeline.cue_position(index?))
        };
        let (from, to) = (position(cue)?, position(cue + 1)?);
        Some([from.min(to), from.max(to)])
    }

    /// For a play whose own motion up to the end of the span is `own`.
    pub fn toward(landing: &Landing, own: Motion) -> Self {
        let own = own.parts();
        let mut lack = [0, 1, 2]
            .map(|axis| arith::sub(arith::mul_real(MILLION, landing.place[axis]), own[axis]));
        let furthest = ClipRecord::FURTHEST * MILLION;
        let cap = landing
            .up_to
            .map_or(furthest, |cap| arith::mul_real(MILLION, cap).min(furthest));
        let length = angle::magnitude(lack);
        if length > cap {
            lack =
                lack.map(|part| arith::nearest(i128::from(part) * i128::from(cap), length.into()));
        }
        // It turns the shorter way.
        let turn = landing.facing.map_or(0, |facing| {
            let turn = arith::sub(arith::mul_real(MILLION, facing), own[3]);
            match turn.rem_euclid(360 * MILLION) {
                _ if turn.abs() <= 180 * MILLION => turn,
                right if right <= 180 * MILLION => right,
                right => right - 360 * MILLION,
            }
        });
        Self([lack[0], lack[1], lack[2], turn].map(|part| part as i32))
    }

    /// The corrected motion between two positions, each with the play's own motion up to there. At
    /// the end of the span the warp is over.
    pub fn bend(&mut self, [start, end]: [u32; 2], ends: [(u32, Motion); 2]) -> Motion {
        let made = |position: u32| match position {
            0 => [0; 4],
            _ if position >= end => self.0.map(i64::from),
            _ if position <= start => [0; 4],
            _ => self.0.map(|lack| {
                arith::nearest(
                    i128::from(lack) * i128::from(position - start),
                    (end - start).into(),
                )
            }),
        };
        let [before, after] =
            ends.map(|(position, own)| own.plus(Motion::from_parts(made(position))).parts());
        if ends[1].0 >= end.max(1) {
            *self = Self::NONE;
        }
        // It is turned only once, since each turn rounds.
        Motion::from_parts([0, 1, 2, 3].map(|part| arith::sub(after[part], before[part])))
            .turned(before[3].saturating_neg())
    }

    pub(crate) fn write(self, out: &mut Writer) {
        for part in self.0 {
            out.u32(part.cast_unsigned());
        }
    }

    pub(crate) fn read(from: &mut Reader) -> Self {
        Self([(); 4].map(|()| from.u32().cast_signed()))
    }
}
