//! Clips, and the ways to play one.

use super::{Aside, ClipId, Docs, MarkId, Name, Source};
use crate::source::Span;

#[derive(Debug, Hash)]
pub struct Clip {
    pub name: Name,
    pub docs: Docs,
    pub length: Aside<u32>,
    pub looping: bool,
    pub marks: Vec<ClipMark>,
    /// In millionths of a metre or of a degree, indexed by [`Direction`](super::Direction).
    pub motion: Aside<[i64; 4]>,
}

#[derive(Debug, Hash)]
pub struct ClipMark {
    pub mark: MarkId,
    pub time: Aside<u32>,
    pub span: Span,
}

/// A clip or a slice of one, in one direction.
#[derive(Clone, Debug, Hash)]
pub struct Take {
    pub clip: ClipId,
    pub from: Aside<u32>,
    pub to: Aside<u32>,
    pub reversed: bool,
    /// Where the slice was written, if it is one.
    pub slice: Option<Span>,
}

impl Take {
    pub fn length(&self) -> u32 {
        self.to.saturating_sub(*self.from)
    }

    /// How long after its start the playhead crosses `time` in the clip, if it does.
    pub fn offset(&self, time: u32) -> Option<u32> {
        let (after_start, before_end) = (time.checked_sub(*self.from)?, self.to.checked_sub(time)?);
        Some(if self.reversed { before_end } else { after_start })
    }
}

#[derive(Debug, Hash)]
pub struct Alias {
    pub name: Name,
    pub source: Source,
}
