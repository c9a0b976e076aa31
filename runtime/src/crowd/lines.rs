//! The root motion of a block's sleepers, with each number of a [`Line`] in an array of its own.

use super::{WIDTH, bit_of};
use crate::Motion;
use crate::line::{Approach, Estimate, Line, Slant};
use core::mem;

const LEVEL: Slant = Slant::rounded(0.0);

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Lines {
    /// For each axis, those who move along it. A step does not read one that has none.
    moving: [u64; 3],
    paces: [f64; WIDTH],
    ends: [f64; WIDTH],
    axes: [Axis; 3],
}

#[derive(Clone, Copy)]
struct Axis {
    slopes: [f64; WIDTH],
    starts: [f64; WIDTH],
    reached: [Estimate; WIDTH],
}

impl Lines {
    pub const STILL: Self = Self {
        moving: [0; 3],
        paces: [0.0; WIDTH],
        ends: [0.0; WIDTH],
        axes: [Axis {
            slopes: [LEVEL.slope; WIDTH],
            starts: [LEVEL.start; WIDTH],
            reached: [LEVEL.at(0.0); WIDTH],
        }; 3],
    };

    /// A bit for each member that has a line.
    #[inline(always)]
    pub fn walking(&self) -> u64 {
        self.moving[0] | self.moving[1] | self.moving[2]
    }

    #[inline(always)]
    pub fn set(&mut self, place: usize, line: &Line) {
        (self.paces[place], self.ends[place]) = (line.approach.pace, line.approach.end);
        self.set_slants(place, line.slants, line.at);
    }

    #[inline(always)]
    pub fn clear(&mut self, place: usize) {
        if self.walking() >> bit_of(place) & 1 != 0 {
            self.set_slants(place, [LEVEL; 3], 0.0);
        }
    }

    #[inline(always)]
    fn set_slants(&mut self, place: usize, slants: [Slant; 3], at: f64) {
        for ((axis, moving), slant) in self.axes.iter_mut().zip(&mut self.moving).zip(slants) {
            let bit = u64::from(slant.slope != 0.0) << bit_of(place);
            if *moving | bit != 0 {
                *moving = *moving & !(1 << bit_of(place)) | bit;
                axis.slopes[place] = slant.slope;
                axis.starts[place] = if bit != 0 { slant.start } else { LEVEL.start };
                axis.reached[place] = axis.slant(place).at(at);
            }
        }
    }

    /// Moves each member on to `now`, and gives a bit for each whose motion is in doubt. That of one
    /// who was `due` before means nothing.
    #[inline(always)]
    pub fn follow(&mut self, due: &[u32; WIDTH], now: u32, motions: &mut [Motion; WIDTH]) -> u64 {
        match self.moving {
            [0, 0, 0] => self.follow_along::<0>(due, now, motions),
            [_, 0, 0] => self.follow_along::<1>(due, now, motions),
            [_, _, 0] => self.follow_along::<2>(due, now, motions),
            _ => self.follow_along::<3>(due, now, motions),
        }
    }

    /// It is kept apart so that the compiler knows that `motions` overlaps nothing else.
    #[inline(never)]
    fn follow_along<const AXES: usize>(
        &mut self,
        due: &[u32; WIDTH],
        now: u32,
        motions: &mut [Motion; WIDTH],
    ) -> u64 {
        let (mut moved, mut certainty) = ([[0; WIDTH]; AXES], 0);
        for member in 0..WIDTH {
            let (pace, end) = (self.paces[member], self.ends[member]);
            let place = Approach { pace, end }.place(due[member].wrapping_sub(now));
            for (moved, axis) in moved.iter_mut().zip(&mut self.axes) {
                let reached = axis.slant(member).at(place);
                moved[member] = reached.since(mem::replace(&mut axis.reached[member], reached));
                certainty |= reached.certainty();
            }
        }
        // In the loop above, this would keep it from being vectorised.
        for (member, motion) in motions.iter_mut().enumerate() {
            let part = |axis| moved.get(axis).map_or(0, |own: &[i64; WIDTH]| own[member]);
            *motion = Motion::from_parts([part(0), part(1), part(2), 0]);
        }
        match certainty {
            0.. => 0,
            _ => self.axes.iter().fold(0, |bits, axis| bits | axis.doubts()),
        }
    }
}

impl Axis {
    #[inline(always)]
    fn slant(&self, place: usize) -> Slant {
        Slant {
            slope: self.slopes[place],
            start: self.starts[place],
        }
    }

    #[cold]
    fn doubts(&self) -> u64 {
        let places = self.reached.iter().enumerate();
        places.fold(0, |bits, (place, reached)| {
            bits | u64::from(reached.certainty() < 0) << bit_of(place)
        })
    }
}
