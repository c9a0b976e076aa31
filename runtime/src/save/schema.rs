//! What an item's saves need to know of it, as tables in one string of bytes.
//!
//! The compiler writes it. Being one literal, it costs an item that is never saved almost nothing to
//! build. It is in no save, but each `label` goes into one as it is, and so do [`Likeness`] and [`At`].

#![allow(missing_docs, reason = "the plain fields are named for what they hold")]

use crate::{Ending, Look, Play, Reach};
use core::marker::PhantomData;

/// A value of fixed size, little-endian.
pub trait Plain: Copy {
    const BYTES: usize;
    /// From exactly so many bytes.
    fn read(bytes: &[u8]) -> Self;
    fn write(self, out: &mut dyn FnMut(&[u8]));
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Plain for $int {
            const BYTES: usize = size_of::<Self>();

            #[inline(always)]
            fn read(bytes: &[u8]) -> Self {
                bytes.first_chunk().map_or(0, |bytes| Self::from_le_bytes(*bytes))
            }

            #[inline(always)]
            fn write(self, out: &mut dyn FnMut(&[u8])) {
                out(&self.to_le_bytes());
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 i64);

macro_rules! choices {
    ($($ty:ty: $all:expr;)*) => {$(
        impl Plain for $ty {
            const BYTES: usize = 1;

            #[inline(always)]
            fn read(bytes: &[u8]) -> Self {
                crate::arith::entry(&$all, u8::read(bytes).into())
            }

            #[inline(always)]
            fn write(self, out: &mut dyn FnMut(&[u8])) {
                out(&[self as u8]);
            }
        }
    )*};
}
choices! {
    bool: [false, true];
    Ending: [Ending::Once, Ending::Loop, Ending::Never, Ending::Away];
    Look: [Look::Clip, Look::Blank, Look::Space, Look::StretchedSpace];
    Kind: Kind::ALL;
}

/// Some values in a row, somewhere in a schema.
#[derive(Debug)]
pub struct List<T> {
    start: u32,
    pub count: u32,
    of: PhantomData<T>,
}

pub type Text = List<u8>;
/// What something is called, and then all that it was called.
pub type Names = List<Text>;

impl<T> List<T> {
    #[inline(always)]
    pub fn new(start: u32, count: u32) -> Self {
        let of = PhantomData;
        Self { start, count, of }
    }
}

// Deriving these would ask the same of `T`.
impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<T> {}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self::new(0, 0)
    }
}

impl<T> Plain for List<T> {
    const BYTES: usize = 8;

    #[inline(always)]
    fn read(bytes: &[u8]) -> Self {
        let both = u64::read(bytes);
        Self::new(both as u32, (both >> 32) as u32)
    }

    #[inline]
    fn write(self, out: &mut dyn FnMut(&[u8])) {
        (u64::from(self.start) | u64::from(self.count) << 32).write(out);
    }
}

macro_rules! tables {
    ($($(#[$docs:meta])* $name:ident { $($(#[$about:meta])* $field:ident: $ty:ty,)* })*) => {$(
        $(#[$docs])*
        #[derive(Clone, Copy)]
        pub struct $name { $($(#[$about])* pub $field: $ty,)* }

        impl Plain for $name {
            const BYTES: usize = 0 $(+ <$ty>::BYTES)*;

            #[inline(always)]
            fn read(mut bytes: &[u8]) -> Self {
                Self { $($field: next(&mut bytes),)* }
            }

            #[inline]
            fn write(self, out: &mut dyn FnMut(&[u8])) {
                $(self.$field.write(out);)*
            }
        }
    )*};
}

#[inline(always)]
fn next<T: Plain>(bytes: &mut &[u8]) -> T {
    T::read(bytes.split_off(..T::BYTES).unwrap_or_default())
}

macro_rules! kinds {
    ($($(#[$docs:meta])* $name:ident,)*) => {
        /// What a field holds. Stored saves have these numbers, so a new kind goes last.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind { $($(#[$docs])* $name,)* }

        impl Kind {
            pub const ALL: [Self; [$(Self::$name),*].len()] = [$(Self::$name),*];
        }
    };
}
kinds! {
    Integer,
    Real,
    Flag,
    /// A value of an enum.
    Word,
    Lane,
    Fade,
    Pace,
    Timer,
    /// A timer that has no name, but a purpose.
    Countdown,
    Buffer,
    Random,
    Meter,
    Elapsed,
    Latch,
    Cursor,
    Warp,
    Pause,
    Start,
    Skin,
    Act,
    Hands,
    Slot,
    /// The whole of a roster's seat.
    Seat,
    /// Whether that is taken.
    Taken,
    /// Who has it.
    Player,
}

tables! {
    /// A weapon, a character, a loadout or a roster. The last in a schema is the one that it is for.
    Item {
        names: Names,
        fingerprint: u64,
        /// The width of its snapshot's fields.
        bytes: u32,
        /// In the order of a snapshot. A roster's are those of one seat.
        fields: List<Field>,
        /// None, unless it is a roster.
        seats: u32,
        vars: List<Var>,
        countdowns: List<Likeness>,
        layers: List<Layer>,
        groups: List<Group>,
        states: List<State>,
        nodes: List<Node>,
        shows: List<Show>,
        /// A digest of each row of each table.
        rows: List<u32>,
        windows: List<Cue>,
        marks: List<Cue>,
        acts: List<Act>,
        skins: List<Names>,
        starts: List<Names>,
        requests: List<Names>,
        slots: List<Slot>,
    }

    Field {
        kind: Kind,
        offset: u32,
        width: u32,
        /// Its kind, its width and its name.
        label: Text,
        names: Names,
        /// Its place among the variables, the countdowns, the layers or the slots.
        place: u32,
    }

    /// A variable or a meter.
    Var {
        /// Whether the next three are places in the tuning, and not the values themselves.
        is_tuned: bool,
        low: u32,
        high: u32,
        first: u32,
        /// Those of its enum.
        values: List<Names>,
    }

    /// Each of the first two is a state.
    Layer {
        /// Where it goes when the whole group that it was in is gone.
        home: u32,
        /// Where it is while its weapon is put away.
        away: u32,
        /// How many voices its fade has room for.
        voices: u32,
    }

    Group {
        names: Names,
        first: u32,
    }

    State {
        paths: Names,
        layer: u32,
        /// Its first.
        node: u32,
        is_bridge: bool,
        is_terminal: bool,
        is_away: bool,
    }

    Node {
        state: u32,
        /// Its state's path, its [`Role`], its `likeness` unless it is whole, and its `ats`.
        label: Text,
        role: Role,
        likeness: Likeness,
        ats: List<At>,
        windows: List<u32>,
        ways: List<Way>,
        follows: bool,
        warps: bool,
    }

    Role {
        /// Whether it is all that its state plays, but for a detour.
        is_whole: bool,
        is_detour: bool,
    }

    /// A play of a node, with a row that picks it, counted from 1 over all tables.
    Way {
        play: u32,
        row: u32,
    }

    /// A play.
    Show {
        record: u32,
        cues: u16,
        has_clip: bool,
        is_measured: bool,
        /// Those of its clip or its space.
        names: Names,
        manner: Manner,
        /// The first of its names, and its manner.
        label: Text,
    }

    Manner {
        look: Look,
        ending: Ending,
        is_reversed: bool,
        /// Tells it from other plays of the same clip in its node.
        take: u32,
        /// Tells it from those in other nodes.
        node: u32,
    }

    /// A window or a mark.
    Cue {
        token: u32,
        names: Names,
    }

    /// Digests by which an `at` clause is known again.
    At {
        moment: u32,
        effects: u32,
        /// A bit for each name that it sets, emits or calls.
        touches: u32,
    }

    /// Digests by which something with no name is told from its twins.
    Likeness {
        own: u32,
        before: u32,
        after: u32,
        /// Its place among them.
        place: u16,
        twins: u16,
    }

    Act {
        state: u32,
        likeness: Likeness,
    }

    Slot {
        /// One.
        weapon: List<Item>,
        /// Where its numbers start.
        numbers: u32,
        links: List<Link>,
    }

    /// The offsets of a weapon's `shared` and of the loadout's pool.
    Link {
        var: u32,
        pool: u32,
    }
}

impl Show {
    /// As much of it as its timeline needs.
    #[inline]
    pub fn play(&self) -> Play {
        Play {
            clip: self.has_clip.then_some(0),
            record: self.record,
            cues: self.cues,
            ending: self.manner.ending,
            reversed: self.manner.is_reversed,
            measured: self.is_measured,
            reach: Reach::Fixed,
            look: self.manner.look,
        }
    }
}

impl Manner {
    #[inline]
    pub fn is_space(&self) -> bool {
        matches!(self.look, Look::Space | Look::StretchedSpace)
    }
}

#[derive(Clone, Copy)]
pub struct Schema<'a>(pub &'a [u8]);

impl<'a> Schema<'a> {
    #[inline(always)]
    pub fn item(self) -> Item {
        Item::read(&self.0[self.0.len().saturating_sub(Item::BYTES)..])
    }

    #[inline(always)]
    pub fn get<T: Plain>(self, list: List<T>, place: u32) -> Option<T> {
        if place >= list.count {
            return None;
        }
        let start = list.start as usize + place as usize * T::BYTES;
        self.0.get(start..start + T::BYTES).map(T::read)
    }

    #[inline(always)]
    pub fn bytes<T: Plain>(self, list: List<T>) -> &'a [u8] {
        let start = list.start as usize;
        (self.0.get(start..start + list.count as usize * T::BYTES)).unwrap_or_default()
    }

    /// Each, after its place.
    #[inline(always)]
    pub fn each<T: Plain>(self, list: List<T>) -> Each<'a, T> {
        Each::new(self.bytes(list))
    }

    /// What something is called now.
    #[inline]
    pub fn name(self, names: Names) -> &'a [u8] {
        self.get(names, 0).map_or(&[], |text| self.bytes(text))
    }

    /// Whether something has or had this name.
    pub fn answers_to(self, names: Names, name: &str) -> bool {
        (self.each(names)).any(|(_, text)| self.bytes(text) == name.as_bytes())
    }

    /// The place of the one that does.
    pub fn place_of(self, list: List<Names>, name: &str) -> Option<u32> {
        Some(
            self.each(list)
                .find(|&(_, names)| self.answers_to(names, name))?
                .0,
        )
    }
}

/// Values in a row, each after its place.
#[derive(Clone, Copy)]
pub struct Each<'a, T> {
    bytes: &'a [u8],
    place: u32,
    of: PhantomData<T>,
}

impl<'a, T> Each<'a, T> {
    #[inline(always)]
    pub fn new(bytes: &'a [u8]) -> Self {
        let (place, of) = (0, PhantomData);
        Self { bytes, place, of }
    }
}

impl<T: Plain> Iterator for Each<'_, T> {
    type Item = (u32, T);

    #[inline(always)]
    fn next(&mut self) -> Option<(u32, T)> {
        let value = T::read(self.bytes.split_off(..T::BYTES)?);
        self.place += 1;
        Some((self.place - 1, value))
    }
}
