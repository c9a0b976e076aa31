//! Tells a tool which of the spec's marks and blends come into play. An event has only a mark's name.

use crate::step::Step;
use sinew_model::{NodeId, NumberId};
use sinew_runtime::{Shown, Time};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timed {
    /// In a loadout, that of the weapon.
    pub slot: Option<usize>,
    pub layer: usize,
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    /// It has just begun.
    Blend(NumberId),
    Mark(Passing),
}

/// A play, as it passes a mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Passing {
    pub(crate) node: NodeId,
    pub(crate) play: u32,
    /// The mark's place in the play's schedule.
    pub(crate) cue: usize,
    pub(crate) length: u32,
    pub(crate) rate: u32,
    pub(crate) shown: Option<Shown>,
}

impl Step<'_> {
    pub fn note_timing(&mut self, layer: usize, timing: Timing) {
        self.timed.push(Timed {
            slot: None,
            layer,
            timing,
        });
    }

    /// The cue that the layer has just taken is a mark.
    pub fn note_mark(&mut self) {
        if self.host.probe().is_some() {
            return;
        }
        let lane = &self.memory.lanes[self.layer];
        let passing = Passing {
            node: lane.node,
            play: lane.play,
            cue: lane.fired.saturating_sub(1) as usize,
            length: lane.timeline(self.program).length(),
            rate: lane.pace.rate,
            shown: lane.shown(self.program),
        };
        self.note_timing(self.layer, Timing::Mark(passing));
    }

    /// A play gets its rate and its place in a space only at the end of its first instant.
    pub fn tell_timings(&mut self) {
        while let Some(mut timed) = self.timed.pop() {
            let lane = &self.memory.lanes[timed.layer];
            if let Timing::Mark(passing) = &mut timed.timing
                && passing.play == lane.play
            {
                passing.rate = lane.pace.rate;
                if let Some(shown) = &mut passing.shown {
                    shown.spot = lane.cursor.spot;
                }
            }
            self.host.timed(Time::from_units(self.at), timed);
        }
    }
}
