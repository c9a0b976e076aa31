//! Clips, and the ways to play one.

use super::{Aside, ClipId, Docs, MarkId, MixId, Name, NumberId, TableId};
use sinew_base::Span;

#[derive(Debug, Hash)]
pub struct Clip {
    pub name: Name,
    pub docs: Docs,
    pub length: Aside<u32>,
    pub looping: bool,
    /// Whether the game gives its length and motion.
    pub is_extern: bool,
    pub marks: Vec<ClipMark>,
    /// In millionths of a metre or of a degree, indexed by [`Direction`](super::Direction).
    pub motion: Aside<[i64; 4]>,
    /// The way there. With fewer than two keys, the motion is spread evenly.
    pub curve: Aside<Vec<sinew_base::asset::Key>>,
    pub origin: Aside<Option<sinew_base::asset::Origin>>,
    /// What it shows, if it is a sprite's.
    pub frames: Aside<Vec<sinew_base::sprite::Frame>>,
    /// What is taken from its animation's root joint, if that is said.
    pub root: Aside<Option<sinew_base::asset::RootParts>>,
    /// What it is called outside the spec, if that is said.
    pub asset_name: Aside<Option<String>>,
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
    /// Whether `to` is the end of the clip, wherever that turns out to be.
    pub open_ended: bool,
    /// What really plays, if this only keeps time for a space.
    pub mix: Option<MixId>,
    /// Each [`Moment::Time`](super::Moment) that has another time in this clip than in the first of
    /// its node, because it counts a sprite's frames.
    pub moments: Aside<Vec<(Span, u32)>>,
}

impl Take {
    /// When the moment that is written at `span` comes, if `time` is when it does in the first clip.
    pub fn time_of(&self, time: u32, span: Span) -> u32 {
        for &(known, own) in self.moments.iter() {
            if known == span {
                return own;
            }
        }
        time
    }

    pub fn length(&self) -> u32 {
        self.to.saturating_sub(*self.from)
    }

    /// How long after its start the playhead crosses `time` in the clip, if it does.
    pub fn offset(&self, time: u32) -> Option<u32> {
        let after_start = time.checked_sub(*self.from)?;
        let before_end = self.to.checked_sub(time)?;
        Some(if self.reversed {
            before_end
        } else {
            after_start
        })
    }
}

#[derive(Debug, Hash)]
pub struct Alias {
    pub name: Name,
    pub docs: Docs,
    pub clip_set: ClipSet,
}

#[derive(Debug, Hash)]
pub struct Skin {
    pub name: Name,
    pub docs: Docs,
}

/// The clips that something can play, and how it picks one. It may have none.
#[derive(Clone, Debug, Default, Hash)]
pub struct ClipSet {
    pub takes: Vec<Take>,
    pub pick: Pick,
}

#[derive(Clone, Debug, Default, Hash)]
pub enum Pick {
    #[default]
    Nothing,
    /// `none`, which fades its layer out.
    Blank,
    Choice(Choice),
    Table {
        table: TableId,
        can_miss: bool,
    },
}

/// What a clip or an alias stands for.
#[derive(Clone, Debug, Default, Hash)]
pub struct Choice {
    /// The base's, then each skin's if any skin overrides it.
    pub draws: Vec<Draw>,
}

impl Choice {
    /// `skin` counts the base as 0.
    pub fn draw(&self, skin: usize) -> Draw {
        *self.draws.get(skin).unwrap_or(&self.draws[0])
    }

    pub fn is_skinned(&self) -> bool {
        self.draws.len() > 1
    }
}

/// A run of takes to pick one from.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Draw {
    pub first: usize,
    pub count: usize,
    /// The first of one number for each take, if there are several.
    pub weights: Option<NumberId>,
}

impl Draw {
    pub fn takes(self) -> std::ops::Range<usize> {
        self.first..self.first + self.count
    }
}
