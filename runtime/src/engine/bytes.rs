//! A weapon or a character in a snapshot.

use super::data::{Pick, Role};
use super::logic::Lanes;
use super::{Logic, Stored};
use crate::snapshot::{Reader, Snapshot, SnapshotError, Writer};
use crate::{AllParts, Array, Ending, Lane, Meter, PackedBits, Playhead, Time, Variables};

impl<L: Logic> Snapshot for Stored<L> {
    fn write(&self, out: &mut Writer) {
        self.vars.write(out);
        for layer in 0..L::LAYERS.len() {
            self.lane(layer).write(out);
        }
        self.parts.save(out);
        for field in [L::PACKED.start, L::PACKED.skin, L::PACKED.act] {
            out.u16(self.bits.get(field) as u16);
        }
    }

    fn read(from: &mut Reader, numbers: &[i64]) -> Result<Self, SnapshotError> {
        let mut stored = Self::new(0, numbers);
        stored.vars = Variables::read(from, numbers)?;
        let mut lanes = Lanes::<L>::filled(stored.lane(0));
        for layer in 0..L::LAYERS.len() {
            let lane = Lane::read(from)?;
            check::<L>(&lane, layer as u32)?;
            lanes.items_mut()[layer] = lane;
        }
        stored.parts.load(from, L::PLAYS)?;
        for (place, info) in L::METERS.iter().enumerate() {
            let meter = stored.part::<Meter>(place);
            Reader::require(
                info.name,
                meter.is_some_and(|meter| meter.is_within(info.bounds(numbers))),
            )?;
        }
        for layer in 0..L::LAYERS.len() {
            stored.store(layer, &lanes.items()[layer]);
        }
        let stopped = L::ACTS.map_or(0, |acts| acts.len() as u32 + 1);
        let bits = &mut stored.bits;
        bits.set(
            L::PACKED.start,
            from.count("start", L::STARTS.len() as u32)?,
        );
        bits.set(L::PACKED.skin, from.count("skin", L::SKINS)?);
        bits.set(L::PACKED.act, from.count("action", stopped)?);
        stored.wake_up();
        Ok(stored)
    }
}

/// Refuses a lane that this layer could never have. Countdowns are taken as they are, so that a
/// snapshot still opens after the spec's numbers have changed.
fn check<L: Logic>(lane: &Lane, layer: u32) -> Result<(), SnapshotError> {
    let node = match L::NODES.get(lane.node as usize) {
        Some(node) if node.layer == layer => node,
        _ => return Reader::require("state", false),
    };
    Reader::require("clip", lane.play.wrapping_sub(node.first_play) < node.plays)?;
    let play = L::PLAYS[lane.play as usize];
    let Playhead { left, next, .. } = lane.head;
    let is_on_timeline = next < Playhead::FIRST_CUE + u32::from(play.cues);
    Reader::require(
        "playhead",
        is_on_timeline && (next != Playhead::ENTRY || left == 0 || left % 2 == 1),
    )?;
    let is_fleeting = (1..Time::millis(1).units()).contains(&lane.measured);
    Reader::require(
        "length",
        !(play.measured && play.ending == Ending::Loop && is_fleeting),
    )?;
    let stray_windows = lane.windows.checked_shr(node.windows.len() as u32);
    Reader::require("windows", stray_windows.unwrap_or(0) == 0)?;
    let is_own_row = match node.pick {
        Pick::Table(table) => L::TABLES.table(table).place_of(lane.row).is_some(),
        _ => false,
    };
    Reader::require("row", lane.row == 0 || is_own_row)?;

    let is_goal = |goal: u32| {
        let first = L::GOALS.get(goal as usize);
        first.is_some_and(|&first| L::NODES[first as usize].layer == layer)
    };
    let is_heading_right = match node.role {
        Role::Bridge => is_goal(lane.heading),
        _ => lane.heading == 0,
    };
    Reader::require(
        "goal",
        is_heading_right && (lane.asked == 0 || L::IS_CHARACTER && is_goal(lane.asked - 1)),
    )?;
    Reader::require("play id", lane.has_valid_id())
}
