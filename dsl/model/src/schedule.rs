//! What happens when, as a node plays one of its clips.

use super::{Length, Machine, MarkId, Moment, Node, Take, Window};
use super::{Pick, Role};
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

impl Node {
    /// Each way that it can play: one for each take, then one with no clip if it can have none.
    pub fn plays(&self) -> impl Iterator<Item = Option<&Take>> + Clone {
        let can_miss = matches!(self.clip_set.pick, Pick::Table { can_miss: true, .. });
        self.clip_set
            .takes
            .iter()
            .map(Some)
            .chain((can_miss || self.clip_set.takes.is_empty()).then_some(None))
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
        let mut times: Vec<u32> = match (moment, take) {
            (Moment::Time(time, _), _) => vec![*time],
            (Moment::Mark(wanted, _), Some(take)) => self.clips[take.clip]
                .marks
                .iter()
                .filter(|mark| mark.mark == wanted)
                .map(|mark| *mark.time)
                .collect(),
            (Moment::Mark(..), None) => Vec::new(),
        };
        times.retain(|&time| offset(take, time).is_some());
        times.sort_unstable();
        times
    }

    /// Where a window lies in the clip, if the play holds all of it.
    pub fn extent(&self, window: &Window, take: Option<&Take>) -> Option<(u32, u32)> {
        let from = *self.times(window.from, take).first()?;
        Some((
            from,
            self.times(window.to, take)
                .into_iter()
                .find(|&to| to > from)?,
        ))
    }

    /// The cues of one play in order, each with its offset from the start, before any stretching.
    pub fn schedule(&self, node: &Node, take: Option<&Take>) -> Vec<(u32, Cue)> {
        if node.is_miss(take) || node.role == Role::Still {
            return Vec::new();
        }
        let marks = take
            .into_iter()
            .flat_map(|take| &self.clips[take.clip].marks);
        let mut cues: Vec<(u32, Cue)> = marks
            .map(|mark| (*mark.time, Cue::Mark(mark.mark)))
            .collect();
        for (index, at) in node.ats.iter().enumerate() {
            cues.extend(
                self.times(at.moment, take)
                    .into_iter()
                    .map(|time| (time, Cue::At(index))),
            );
        }
        for (index, window) in node.windows.iter().enumerate() {
            if let Some((from, to)) = self.extent(window, take) {
                let (first, last) = if take.is_some_and(|take| take.reversed) {
                    (to, from)
                } else {
                    (from, to)
                };
                cues.extend([(first, Cue::Open(index)), (last, Cue::Close(index))]);
            }
        }
        let mut cues: Vec<_> = cues
            .into_iter()
            .filter_map(|(time, cue)| Some((offset(take, time)?, cue)))
            .collect();
        cues.sort_unstable();
        cues
    }
}

fn offset(take: Option<&Take>, time: u32) -> Option<u32> {
    take.map_or(Some(time), |take| take.offset(time))
}
