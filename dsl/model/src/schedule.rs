//! What happens when, as a node plays one of its clips.

use super::{Length, Machine, MarkId, Moment, Node, Take, Window};
use super::{Pick, Role};
use sinew_base::order;
use sinew_runtime::Ending;

/// Something that happens when the playhead gets to it. At one instant they come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cue {
    Mark(MarkId),
    /// By index in the node's windows.
    Close(usize),
    Open(usize),
    /// By index in the node's `at` clauses.
    At(usize),
}

#[derive(Clone)]
struct Plays<'a> {
    takes: &'a [Take],
    without_clip: bool,
}

impl<'a> Iterator for Plays<'a> {
    type Item = Option<&'a Take>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.takes {
            [first, rest @ ..] => {
                self.takes = rest;
                Some(Some(first))
            }
            [] if self.without_clip => {
                self.without_clip = false;
                Some(None)
            }
            [] => None,
        }
    }
}

impl Node {
    /// Each way that it can play: one for each take, then one with no clip if it can have none.
    pub fn plays(&self) -> impl Iterator<Item = Option<&Take>> + Clone {
        let can_miss = matches!(self.clip_set.pick, Pick::Table { can_miss: true, .. });
        let takes = &self.clip_set.takes;
        Plays {
            takes,
            without_clip: can_miss || takes.is_empty(),
        }
    }

    /// Whether a play is that of a table with no row, which has ended as soon as it begins.
    pub fn is_miss(&self, take: Option<&Take>) -> bool {
        take.is_none() && matches!(self.clip_set.pick, Pick::Table { .. })
    }

    /// How long a play lasts, unless that is measured on entry.
    pub fn fixed_length(&self, take: Option<&Take>) -> Option<u32> {
        match self.length {
            _ if self.is_miss(take) => Some(0),
            Length::Natural => Some(take.map_or(u32::MAX, Take::length)),
            Length::Fixed(length) => Some(*length),
            Length::Measured(_) => None,
        }
    }

    /// The number that stands for a cue in a tuning.
    pub fn cue_number(&self, cue: Cue) -> u32 {
        let after_windows = 2 * self.windows.len();
        (match cue {
            Cue::Open(window) => 2 * window,
            Cue::Close(window) => 2 * window + 1,
            Cue::At(at) => after_windows + at,
            Cue::Mark(mark) => after_windows + self.ats.len() + mark.index(),
        }) as u32
    }

    /// The inverse of [`Node::cue_number`].
    pub fn cue(&self, number: u32) -> Cue {
        let number = number as usize;
        match number.checked_sub(2 * self.windows.len()) {
            None if number.is_multiple_of(2) => Cue::Open(number / 2),
            None => Cue::Close(number / 2),
            Some(at) if at < self.ats.len() => Cue::At(at),
            Some(after) => Cue::Mark(MarkId::new(after - self.ats.len())),
        }
    }
}

impl Machine {
    pub fn ending(&self, node: &Node, take: Option<&Take>) -> Ending {
        match (take, &node.length) {
            _ if node.is_miss(take) => Ending::Once,
            _ if node.fraction.is_some() => Ending::Never,
            // A still pose would never let a sequence or a bridge go on.
            (Some(take), _) if node.role != Role::Own && take.length() == 0 => Ending::Once,
            (Some(take), _) if self.clips[take.clip].looping => Ending::Loop,
            _ if self.group_of(node.state).kind.is_away() => Ending::Away,
            (None, Length::Natural) => Ending::Never,
            _ => Ending::Once,
        }
    }

    /// Whether some play of the node ends this way.
    pub fn can_end(&self, node: &Node, ending: Ending) -> bool {
        node.plays().any(|take| self.ending(node, take) == ending)
    }

    /// Whether some play of the node comes to an end or a wrap.
    pub fn reaches_end(&self, node: &Node) -> bool {
        node.plays().any(|take| self.play_ends(node, take))
    }

    pub fn play_ends(&self, node: &Node, take: Option<&Take>) -> bool {
        match self.ending(node, take) {
            Ending::Once => true,
            Ending::Loop => node.fixed_length(take) != Some(0),
            Ending::Never | Ending::Away => false,
        }
    }

    /// The times in the clip that a moment stands for, earliest first. A mark may stand twice.
    pub fn times(&self, moment: Moment, take: Option<&Take>) -> Vec<u32> {
        let mut times = Vec::new();
        let mut add = |time: u32| {
            if offset(take, time).is_some() {
                times.push(time);
            }
        };
        match (moment, take) {
            (Moment::Time(time, _), None) => add(*time),
            (Moment::Time(time, span), Some(take)) => add(take.time_of(*time, span)),
            (Moment::Mark(wanted, _), Some(take)) => {
                for mark in &self.clips[take.clip].marks {
                    if mark.mark == wanted && self.sounds(take, wanted) {
                        add(*mark.time);
                    }
                }
            }
            (Moment::Mark(..), None) => {}
        }
        order::sort(&mut times);
        times
    }

    /// Where a window lies in the clip, if the play holds all of it.
    pub fn extent(&self, window: &Window, take: Option<&Take>) -> Option<(u32, u32)> {
        let from = *self.times(window.from, take).first()?;
        let to = *self.times(window.to, take).iter().find(|&&to| to > from)?;
        Some((from, to))
    }

    /// The cues of one play in order, each with its offset from the start, before any stretching.
    pub fn schedule(&self, node: &Node, take: Option<&Take>) -> Vec<(u32, Cue)> {
        if node.is_miss(take) || node.role == Role::Still || node.fraction.is_some() {
            return Vec::new();
        }
        let mut cues = Vec::new();
        let mut add = |time: u32, cue: Cue| {
            if let Some(offset) = offset(take, time) {
                cues.push((offset, cue));
            }
        };
        if let Some(take) = take {
            for mark in &self.clips[take.clip].marks {
                if self.sounds(take, mark.mark) {
                    add(*mark.time, Cue::Mark(mark.mark));
                }
            }
        }
        for index in 0..node.ats.len() {
            for &time in &self.times(node.ats[index].moment, take) {
                add(time, Cue::At(index));
            }
        }
        let reversed = take.is_some_and(|take| take.reversed);
        for index in 0..node.windows.len() {
            if let Some((from, to)) = self.extent(&node.windows[index], take) {
                add(if reversed { to } else { from }, Cue::Open(index));
                add(if reversed { from } else { to }, Cue::Close(index));
            }
        }
        order::sort(&mut cues);
        cues
    }
}

fn offset(take: Option<&Take>, time: u32) -> Option<u32> {
    take.map_or(Some(time), |take| take.offset(time))
}
