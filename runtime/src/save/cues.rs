//! Which cues of a play had fired when it was saved, however they have moved since.

use super::legend::{Source, token};
use super::schema::{At, Cue, Each, List, Node};
use super::{LaneDetails, Subject};
use crate::Timeline;

/// In one node, with the two that a warp stands for.
pub(super) const MOST_ATS: usize = 130;

/// A node of this build, beside what was saved of it.
pub(super) struct Cues<'a> {
    subject: Subject<'a>,
    node: Node,
    timeline: Timeline<'a>,
    fired: Each<'a, u32>,
    /// For each of the node's `at` clauses, its place among those that were saved.
    origins: [Option<u8>; MOST_ATS],
}

/// A clause follows its effects before its moment. What is left over on both sides counts as edited.
fn resemblance(old: At, new: At) -> u8 {
    8 * u8::from(old.effects == new.effects)
        + 4 * u8::from(old.touches & new.touches != 0)
        + 2 * u8::from(old.moment == new.moment)
        + u8::from(old.touches == new.touches)
}

impl<'a> Cues<'a> {
    pub fn new(
        subject: Subject<'a>,
        node: Node,
        timeline: Timeline<'a>,
        saved: &LaneDetails<'a>,
    ) -> Self {
        let mut origins = [None; MOST_ATS];
        let mut is_taken = [false; MOST_ATS];
        for wanted in (0..16).rev() {
            for ((_, new), origin) in subject.schema.each(node.ats).zip(&mut origins) {
                for ((place, old), is_taken) in saved.ats.zip(&mut is_taken) {
                    if origin.is_none() && !*is_taken && resemblance(old, new) == wanted {
                        (*origin, *is_taken) = (Some(place as u8), true);
                    }
                }
            }
        }
        Self {
            subject,
            node,
            timeline,
            fired: saved.fired,
            origins,
        }
    }

    /// A mark can come several times in a lap, so it goes by how often each had fired.
    pub fn has_fired(&self, index: u32) -> bool {
        let cue = self.timeline.cue(index);
        let earlier = (0..index).filter(|&other| self.timeline.cue(other) == cue);
        let item = self.subject.item();
        let times = match self.subject.source(&self.node, cue) {
            Some(Source::Window(window, opens)) => {
                self.times_named(item.windows, window, true, opens)
            }
            Some(Source::Mark(mark)) => self.times_named(item.marks, mark, false, true),
            Some(Source::At(at)) => match self.origins.get(at as usize) {
                Some(&Some(place)) => self.times(place.into()),
                _ => 0,
            },
            None => 0,
        };
        earlier.count() < times
    }

    fn times(&self, wanted: u32) -> usize {
        self.fired.filter(|&(_, token)| token == wanted).count()
    }

    fn times_named(&self, list: List<Cue>, place: u32, is_window: bool, opens: bool) -> usize {
        let schema = self.subject.schema;
        let names = schema.get(list, place).map(|cue| cue.names);
        let mut times = 0;
        for (_, name) in schema.each(names.unwrap_or_default()) {
            let token = token(schema.bytes(name), is_window);
            times += self.times(if opens { token } else { !token });
        }
        times
    }
}
