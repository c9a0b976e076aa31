//! Blend spaces: which clips show at a place, how fast their shared phase runs, and where each is.
//!
//! A layer keeps one playhead, on the clip of the *lead*: the first point that shares the phase.
//! The shared marks cut that clip into *stretches*, and every other clip is as far through its own
//! stretch as the lead is.
//!
//! All that is known of one set of clips is a record in the tuning, which [`record`] writes.

mod balance;
mod cell;
mod cursor;
mod mesh;
mod outside;
mod phase;
pub mod record;
mod travel;

pub use balance::{Balance, Hint, Share};
pub use cursor::{BEAT, Cursor, Spot};
pub use mesh::{Grid, MOST_POINTS, cross};
pub use phase::Gait;

use crate::{Look, Timeline};
use cell::CELL;
use record::{HEAD, POINT, head};

/// The fixed-point form of a whole weight, and of normal speed.
pub const WHOLE: u32 = 1 << 30;

/// The record of a space with one clip at each point.
#[derive(Clone, Copy, Debug)]
pub struct Mix<'a> {
    head: &'a [i64; HEAD],
    points: &'a [[i64; POINT]],
    /// The stretches, and then the mesh.
    rest: &'a [i64],
}

impl<'a> Mix<'a> {
    /// The one that a play keeps time for, if any.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn of(timeline: &Timeline, numbers: &'a [i64]) -> Option<Self> {
        match timeline.play().look {
            Look::Clip | Look::Blank => None,
            Look::Space | Look::StretchedSpace => Self::at(numbers, timeline.mix_record()),
        }
    }

    /// The one whose record starts at a place in the tuning.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn at(numbers: &'a [i64], record: usize) -> Option<Self> {
        let (head, rest) = numbers.get(record..)?.split_first_chunk::<HEAD>()?;
        let (points, rest) = rest.split_at_checked(head[head::POINTS] as usize * POINT)?;
        Some(Self {
            head,
            points: points.as_chunks().0,
            rest,
        })
    }

    /// The number of its space.
    #[inline]
    pub fn space(&self) -> u32 {
        self.head[head::SPACE] as u32
    }

    /// A bit for each meter that its parameters read, and [`record::ELAPSED`].
    #[inline]
    pub fn watches(&self) -> u64 {
        self.head[head::WATCHES] as u64
    }

    /// The most clips that it shows at once.
    #[inline]
    pub fn width(&self) -> usize {
        self.head[head::WIDTH] as usize
    }

    /// Whether any of its clips has root motion.
    #[inline]
    pub fn moves(&self) -> bool {
        self.head[head::AXES_MOVED] | self.head[head::IS_UNEVEN] != 0
    }

    /// Whether its parameters bear on more than the picture.
    #[inline]
    pub fn keeps_time(&self) -> bool {
        self.stretches() != 0 || self.moves()
    }

    /// The time after which its free clips are all back at their starts.
    #[inline]
    pub(crate) fn period(&self) -> u32 {
        (self.head[head::PERIOD] as u32).max(1)
    }

    /// Where its parameters lie on its grid.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn place(&self, parameters: [i64; 2]) -> [i32; 2] {
        let grid = Grid {
            origin: [self.head[head::ORIGIN], self.head[head::ORIGIN + 1]],
            shift: self.head[head::SHIFT] as u32,
        };
        grid.place(parameters)
    }

    /// The parameters that lie at a place on its grid.
    pub fn parameters(&self, at: [i32; 2]) -> [i64; 2] {
        let offset = |axis: usize| i64::from(at[axis]).saturating_mul(1 << self.head[head::SHIFT]);
        [0, 1].map(|axis| self.head[head::ORIGIN + axis].saturating_add(offset(axis)))
    }

    /// The pairs of points that a side of its outline or of a cell joins. Some come twice.
    pub fn sides(&self) -> impl Iterator<Item = [usize; 2]> {
        let (outline, cells) = self.mesh();
        let inner = cells.iter().flat_map(|own| cell::Cell(own).sides());
        outline.iter().map(|&side| cell::unpair(side)).chain(inner)
    }

    /// The number of the play that holds a point's clip.
    #[inline]
    pub fn play_of(&self, point: u32) -> usize {
        self.head[head::FIRST_PLAY] as usize + point as usize
    }

    #[inline]
    fn point(&self, point: u32) -> &'a [i64; POINT] {
        row(self.points, point as usize)
    }

    #[inline]
    fn stretches(&self) -> usize {
        self.head[head::STRETCHES] as usize
    }

    /// Its outline and its cells.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mesh(&self) -> (&'a [i64], &'a [[i64; CELL]]) {
        let count = self.points.len();
        let mesh = self
            .rest
            .get(record::stretch_words(count, self.stretches())..);
        let (outline, cells) = mesh
            .and_then(|mesh| mesh.split_at_checked(count))
            .unwrap_or_default();
        (
            outline
                .get(..self.head[head::EDGES] as usize)
                .unwrap_or_default(),
            cells
                .as_chunks()
                .0
                .get(..self.head[head::CELLS] as usize)
                .unwrap_or_default(),
        )
    }
}

/// One of some rows. Stopping at the last costs least where their number is a constant.
#[inline(always)]
fn row<const WORDS: usize>(rows: &[[i64; WORDS]], place: usize) -> &[i64; WORDS] {
    let last = rows.len().wrapping_sub(1);
    rows.get(place.min(last)).unwrap_or(const { &[0; WORDS] })
}
