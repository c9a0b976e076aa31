//! A lane in a snapshot.

use crate::snapshot::{Reader, SnapshotError, Writer};
use crate::{Ending, Lane, Play, PlayId, Playhead, Time};
use core::ops::Range;

/// What a node allows of the lane that is in it.
#[derive(Clone, Debug)]
pub struct NodeShape {
    /// Its layer.
    pub layer: u8,
    /// Its plays.
    pub plays: Range<u32>,
    /// The rows of its table, counted from 1 over all tables.
    pub rows: Range<u32>,
    /// How many windows it has.
    pub windows: u32,
    /// Whether it is a bridge.
    pub bridge: bool,
}

/// What an item allows of its lanes.
#[derive(Clone, Copy, Debug)]
pub struct Shape<'a> {
    /// Each node.
    pub nodes: &'a [NodeShape],
    /// Each play.
    pub plays: &'a [Play],
    /// The layer of each state that can be asked for.
    pub goals: &'a [u8],
}

impl Lane {
    /// The bytes of a lane.
    pub const BYTES: usize = 33;

    /// Writes it.
    pub fn write(&self, out: &mut Writer) {
        [
            self.node,
            self.play,
            self.head.next,
            self.asked,
            self.heading,
        ]
        .into_iter()
        .for_each(|small| out.u16(small as u16));
        [
            self.head.left,
            self.measured,
            self.windows,
            self.row,
            self.followed,
        ]
        .into_iter()
        .for_each(|word| out.u32(word));
        [self.id.index(), self.lapped.into(), self.detoured.into()]
            .into_iter()
            .for_each(|byte| out.u8(byte));
    }

    /// Reads the lane of `layer`. Countdowns are taken as they are, so that a snapshot still
    /// opens after the spec's numbers have changed.
    pub fn read(from: &mut Reader, layer: u8, shape: Shape) -> Result<Self, SnapshotError> {
        let [node, play, next, asked, heading] = [(); 5].map(|()| u32::from(from.u16()));
        let [left, measured, windows, row, followed] = [(); 5].map(|()| from.u32());
        let id = from.u8();
        let lapped = from.flag("lapped")?;
        let detoured = from.flag("detoured")?;

        let own = shape
            .nodes
            .get(node as usize)
            .filter(|own| own.layer == layer)
            .ok_or(SnapshotError::OutOfRange { field: "state" })?;
        let playing = shape
            .plays
            .get(play as usize)
            .filter(|_| own.plays.contains(&play))
            .ok_or(SnapshotError::OutOfRange { field: "clip" })?;
        let is_goal = |goal: u32| shape.goals.get(goal as usize) == Some(&layer);
        let is_fleeting = playing.measured
            && playing.ending == Ending::Loop
            && (1..Time::millis(1).units()).contains(&measured);
        Reader::require(
            "playhead",
            next < Playhead::FIRST_CUE + u32::from(playing.cues)
                && (next != Playhead::ENTRY || left == 0),
        )?;
        Reader::require("length", !is_fleeting)?;
        Reader::require(
            "windows",
            windows.checked_shr(own.windows).unwrap_or(0) == 0,
        )?;
        Reader::require("row", row == 0 || own.rows.contains(&row))?;
        Reader::require(
            "goal",
            (asked == 0 || is_goal(asked - 1))
                && if own.bridge {
                    is_goal(heading)
                } else {
                    heading == 0
                },
        )?;
        Reader::require("play id", PlayId::from_bits(id.into()).index() == id)?;
        let head = Playhead { left, next };
        let id = PlayId(id);
        Ok(Self {
            node,
            play,
            head,
            measured,
            row,
            asked,
            heading,
            lapped,
            detoured,
            followed,
            begun: None,
            id,
            windows,
        })
    }
}
