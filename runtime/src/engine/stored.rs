//! A weapon or a character between steps, and all that the game can do with it then.

use super::Logic;
use super::data::{Kind, Node, Pick};
use super::logic::Sizes;
use crate::arith::entry;
use crate::space::Cursor;
use crate::{AllParts, Array, BadClip, ClipInfo, ClipRecord, Has, Lane, Length, Motion};
use crate::{Fading, Meter, PackedBits, Time, Variables, Vec3};
use core::fmt;

/// All that a weapon or a character remembers.
pub struct Stored<L: Logic> {
    /// For each layer, the time until its next cue or end.
    pub(super) left: <L::Room as Sizes>::PerLayer<u32>,
    pub(super) bits: L::Bits,
    /// Its variables.
    pub vars: L::Vars,
    pub(super) parts: L::Parts,
}

#[inline(always)]
pub(super) fn node_at<L: Logic>(node: u32) -> &'static Node {
    &L::NODES[if (node as usize) < L::NODES.len() {
        node as usize
    } else {
        0
    }]
}

impl<L: Logic> Stored<L> {
    /// In its first state, which it has yet to enter.
    pub fn new(seed: u64, numbers: &[i64]) -> Self {
        let mut stored = Self {
            left: Array::filled(0),
            bits: PackedBits::ZERO,
            vars: Variables::first(numbers),
            parts: AllParts::fresh(seed),
        };
        stored.start_meters(numbers);
        stored.go_to_first_state();
        stored
    }

    pub(super) fn go_to_first_state(&mut self) {
        for layer in 0..L::LAYERS.len() {
            let start = L::LAYERS[layer].start;
            let mut lane = self.lane(layer);
            lane.prepare(start, node_at::<L>(start).first_play);
            self.store(layer, &lane);
        }
    }

    #[inline(always)]
    pub(super) fn part<P>(&self, place: usize) -> Option<&P>
    where
        L::Parts: Has<P>,
    {
        self.parts.list().get(place)
    }

    #[inline(always)]
    pub(super) fn part_mut<P>(&mut self, place: usize) -> Option<&mut P>
    where
        L::Parts: Has<P>,
    {
        self.parts.list_mut().get_mut(place)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn lane(&self, layer: usize) -> Lane {
        let measured = match self.part(layer) {
            Some(&Length(length)) => length,
            None => 0,
        };
        let left = self.left.items()[layer];
        Lane::unpack(&self.bits, &L::LAYERS[layer].fields, left, measured)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn store(&mut self, layer: usize, lane: &Lane) {
        lane.pack(&mut self.bits, &L::LAYERS[layer].fields);
        self.left.items_mut()[layer] = lane.head.left;
        if let Some(Length(length)) = self.part_mut(layer) {
            *length = lane.measured;
        }
    }

    #[inline]
    pub(super) fn node(&self, layer: usize) -> &'static Node {
        node_at::<L>(self.bits.get(L::LAYERS[layer].fields.node))
    }

    /// The current state of a layer.
    #[inline]
    pub fn state(&self, layer: usize) -> L::State {
        entry(L::STATES, self.node(layer).state)
    }

    /// Whether a window is open in some layer.
    pub fn is_open(&self, window: u32) -> bool {
        for layer in 0..L::LAYERS.len() {
            for (&own, place) in self.node(layer).windows.iter().zip(0..) {
                if own == window && self.lane(layer).is_open(place) {
                    return true;
                }
            }
        }
        false
    }

    /// Makes the next step settle, whatever its input.
    #[inline]
    pub(super) fn wake_up(&mut self) {
        self.bits.set(L::PACKED.wake, u32::MAX);
    }

    /// Sets the variables. Each stops at its bounds.
    #[inline]
    pub fn set_vars(&mut self, vars: L::Vars, numbers: &[i64]) {
        self.vars = vars.bounded(numbers);
        self.confine_meters(numbers);
        self.wake_up();
    }

    /// Whether its variables and meters are all within the bounds that some numbers give them.
    #[inline]
    pub(super) fn is_within(&self, numbers: &[i64]) -> bool {
        let mut meters = <L::Parts as Has<Meter>>::list(&self.parts)
            .iter()
            .zip(L::METERS);
        self.vars.bounded(numbers) == self.vars
            && meters.all(|(meter, info)| meter.is_within(info.bounds(numbers)))
    }

    /// Moves from `old` numbers to `new` ones.
    pub fn retune(&mut self, old: &[i64], new: &[i64]) {
        for layer in 0..L::LAYERS.len() {
            let mut lane = self.lane(layer);
            lane.retune(L::PLAYS, old, new);
            self.store(layer, &lane);
            let play = lane.timeline(L::PLAYS, new).play();
            if let Some(cursor) = self.part_mut::<Cursor>(layer)
                && !lane.awaits_entry()
            {
                cursor.spot.regrid(&play, [old, new]);
            }
            if let Some(fade) = self.parts.fade_mut(layer) {
                fade.regrid(L::PLAYS, [old, new]);
            }
        }
        self.parts.swap_numbers(L::PLAYS, new);
        self.set_vars(self.vars, new);
    }

    /// Its skin, with the base as 0.
    #[inline]
    pub fn skin(&self) -> u32 {
        self.bits.get(L::PACKED.skin)
    }

    /// Changes skin.
    pub fn set_skin(&mut self, skin: u32) {
        self.bits.set(L::PACKED.skin, skin);
        self.wake_up();
    }

    /// The table that a layer plays, and the place in it of the row that won.
    #[inline]
    pub fn row(&self, layer: usize) -> Option<(u32, u32)> {
        let Pick::Table(table) = self.node(layer).pick else {
            return None;
        };
        let place = L::TABLES.table(table).place_of(self.lane(layer).row)?;
        Some((table, place))
    }

    /// The velocity that the character should have, where the game wants `wanted`.
    pub fn velocity(&self, wanted: Vec3, numbers: &[i64]) -> Vec3 {
        if self.paused_for() != Time::ZERO {
            return Vec3::default();
        }
        let lane = self.lane(0);
        let timeline = lane.timeline(L::PLAYS, numbers);
        let (Some(row), Some(clip)) = (L::TABLES.row(lane.row), timeline.play().clip) else {
            return wanted;
        };
        let position = lane.head.position(&timeline);
        ClipRecord::of(numbers, L::CLIP_RECORDS, clip)
            .velocity(&timeline, position, row.ground, wanted)
    }

    /// Asks a character for a state. Returns the earlier goal that this replaces.
    pub fn request(&mut self, goal: u32) -> Option<u32> {
        let layer = node_at::<L>(entry(L::GOALS, goal)).layer;
        let asked = L::LAYERS[layer as usize].fields.asked;
        let earlier = self.bits.get(asked).checked_sub(1);
        self.bits.set(asked, goal + 1);
        self.wake_up();
        earlier
    }

    /// Whether a weapon is idle, with no start already waiting.
    pub fn can_start(&self) -> bool {
        self.node(0).kind == Kind::Idle && self.bits.get(L::PACKED.start) == 0
    }

    /// Asks for a start, by its place.
    pub fn ask_to_start(&mut self, start: u32) {
        self.bits.set(L::PACKED.start, start + 1);
        self.wake_up();
    }

    /// Brings a holstered weapon back to its first state. Returns whether it was holstered.
    pub fn draw(&mut self) -> bool {
        let is_holstered = self.node(0).kind == Kind::Holstered;
        if is_holstered {
            self.go_to_first_state();
        }
        is_holstered
    }

    /// What a body sees of a weapon, as the parts of an [`Arms`](crate::Arms).
    pub fn arms(&self, numbers: &[i64]) -> [u32; 5] {
        let [id, position, length] = self.lane(0).progress(L::PLAYS, numbers);
        [self.node(0).state + 1, 0, id, position, length]
    }

    /// Every clip that it can show. `roots` has the place of each that has a `root`.
    pub fn clips(
        numbers: &[i64],
        asset_name: fn(L::Clip) -> &'static str,
        roots: &'static [(u16, crate::RootParts)],
    ) -> impl Iterator<Item = ClipInfo<L::Clip>> {
        L::CLIPS
            .iter()
            .zip(0..=u16::MAX)
            .map(move |(&clip, place)| {
                let is_extern = L::EXTERN_CLIPS.binary_search(&place).is_ok();
                let motion = ClipRecord::of(numbers, L::CLIP_RECORDS, place).motion();
                let motion = L::IS_CHARACTER.then_some(motion);
                let root = roots.iter().find(|own| own.0 == place);
                ClipInfo {
                    root: root.map(|own| own.1),
                    ..ClipInfo::new(clip, asset_name(clip), is_extern, motion)
                }
            })
    }

    /// Gives an `extern clip` its length and its root motion.
    pub fn set_clip(
        numbers: &mut [i64],
        clip: u16,
        length: Time,
        motion: Motion,
    ) -> Result<(), BadClip> {
        if L::EXTERN_CLIPS.binary_search(&clip).is_err() {
            return Err(BadClip::NotExtern);
        }
        ClipRecord::set(numbers, L::CLIP_RECORDS, L::PLAYS, clip, length, motion)
    }

    /// Shows it under its item's name.
    pub fn describe(&self, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(name)
            .field("state", &self.state(0))
            .field("vars", &self.vars)
            .finish_non_exhaustive()
    }
}

// Deriving these would ask the same of `L`.
impl<L: Logic> Clone for Stored<L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L: Logic> Copy for Stored<L> {}

impl<L: Logic> PartialEq for Stored<L> {
    /// The wake mask only saves work, and is no part of the value.
    fn eq(&self, other: &Self) -> bool {
        let mut bits = self.bits;
        bits.set(L::PACKED.wake, other.bits.get(L::PACKED.wake));
        self.left.items() == other.left.items()
            && bits == other.bits
            && self.vars == other.vars
            && self.parts == other.parts
    }
}

impl<L: Logic> Eq for Stored<L> {}

impl<L: Logic> fmt::Debug for Stored<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe("Stored", f)
    }
}
