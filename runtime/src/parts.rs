//! The pieces of state that only some items have, each declared once.

use crate::snapshot::{Reader, SnapshotError, Writer};
use crate::space::Cursor;
use crate::{
    Buffer, Crossing, Elapsed, Fade, Fading, Latch, Meter, Pace, Pause, Play, Random, Timer, Warp,
};
use core::fmt::Debug;

/// A piece of state of which an item has a list, perhaps an empty one.
pub trait Part: Copy {
    /// Its width in a snapshot.
    const BYTES: usize;

    /// As a new item has it.
    fn fresh(seed: u64) -> Self;

    /// Writes it.
    fn save(&self, out: &mut Writer);

    /// Reads it, for an item with these plays.
    fn load(from: &mut Reader, plays: &[Play]) -> Result<Self, SnapshotError>;

    /// The time until its next instant of interest.
    #[inline(always)]
    fn due_in(&self) -> u32 {
        u32::MAX
    }

    /// The longest step that can be slept through for its sake.
    #[inline(always)]
    fn quiet_for(&self) -> u32 {
        self.due_in()
    }

    /// Lets time pass.
    #[inline(always)]
    fn age(&mut self, _dt: u32) {}

    /// Moves to new numbers.
    #[inline(always)]
    fn swap_numbers(&mut self, _plays: &[Play], _numbers: &[i64]) {}
}

/// Storage with a list of `P`.
pub trait Has<P> {
    /// Whether the list has any.
    const ANY: bool;
    /// The list.
    fn list(&self) -> &[P];
    /// The list, to change.
    fn list_mut(&mut self) -> &mut [P];
}

macro_rules! parts {
    ($($list:ident: [$part:ty; $count:ident],)*) => {
        /// A list of each [`Part`], in the order of a snapshot. The last two are the size of a fade.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Parts<
            const FADES: usize = 0,
            $(const $count: usize = 0,)*
            const OUTGOING: usize = { crate::TRACKS_PER_LAYER - 1 },
            const SPOTS: usize = 0,
        > {
            fades: [Fade<OUTGOING, SPOTS>; FADES],
            $($list: [$part; $count],)*
        }

        /// [`Parts`] of any lengths. Each method does for all what that of [`Part`] does for one.
        #[allow(missing_docs)]
        pub trait AllParts: Copy + Debug + Eq + Send + Sync $(+ Has<$part>)* {
            type Fade: Fading;
            fn fade(&self, layer: usize) -> Option<&Self::Fade>;
            fn fade_mut(&mut self, layer: usize) -> Option<&mut Self::Fade>;
            fn fresh(seed: u64) -> Self;
            fn save(&self, out: &mut Writer);
            fn load(&mut self, from: &mut Reader, plays: &[Play]) -> Result<(), SnapshotError>;
            fn due_in(&self) -> u32;
            fn quiet_for(&self) -> u32;
            fn age(&mut self, dt: u32);
            fn swap_numbers(&mut self, plays: &[Play], numbers: &[i64]);
        }

        impl<const FADES: usize, $(const $count: usize,)* const OUTGOING: usize, const SPOTS: usize>
            AllParts for Parts<FADES, $($count,)* OUTGOING, SPOTS>
        {
            type Fade = Fade<OUTGOING, SPOTS>;

            #[inline(always)]
            fn fade(&self, layer: usize) -> Option<&Self::Fade> {
                self.fades.get(layer)
            }

            #[inline(always)]
            fn fade_mut(&mut self, layer: usize) -> Option<&mut Self::Fade> {
                self.fades.get_mut(layer)
            }

            parts!(@methods fades FADES $($list $count)*);
        }

        parts!(@lists [FADES $($count)* OUTGOING SPOTS] $($list $part, $count)*);
    };
    (@methods $($list:ident $count:ident)*) => {
        fn fresh(seed: u64) -> Self {
            Self { $($list: [Part::fresh(seed); $count],)* }
        }

        fn save(&self, out: &mut Writer) {
            $(each!($count, place => self.$list[place].save(out));)*
        }

        fn load(&mut self, from: &mut Reader, plays: &[Play]) -> Result<(), SnapshotError> {
            $(each!($count, place => self.$list[place] = Part::load(from, plays)?);)*
            Ok(())
        }

        #[inline]
        fn due_in(&self) -> u32 {
            let mut least = u32::MAX;
            $(each!($count, place => least = least.min(self.$list[place].due_in()));)*
            least
        }

        #[inline]
        fn quiet_for(&self) -> u32 {
            let mut least = u32::MAX;
            $(each!($count, place => least = least.min(self.$list[place].quiet_for()));)*
            least
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn age(&mut self, dt: u32) {
            $(each!($count, place => self.$list[place].age(dt));)*
        }

        fn swap_numbers(&mut self, plays: &[Play], numbers: &[i64]) {
            $(each!($count, place => self.$list[place].swap_numbers(plays, numbers));)*
        }
    };
    (@lists $counts:tt $($list:ident $part:ty, $own:ident)*) => {
        $(parts!(@list $counts $list $part, $own);)*
    };
    (@list [$($count:ident)*] $list:ident $part:ty, $own:ident) => {
        impl<$(const $count: usize),*> Has<$part> for Parts<$($count),*> {
            const ANY: bool = $own > 0;

            #[inline(always)]
            fn list(&self) -> &[$part] {
                &self.$list
            }

            #[inline(always)]
            fn list_mut(&mut self) -> &mut [$part] {
                &mut self.$list
            }
        }
    };
}

/// A loop that leaves no code for an empty list, even in a debug build.
macro_rules! each {
    ($count:ident, $place:ident => $body:expr) => {
        if const { $count > 0 } {
            for $place in 0..$count {
                $body;
            }
        }
    };
}

// A new kind goes last, so that stored snapshots still open.
parts! {
    lengths: [Length; LENGTHS],
    paces: [Pace; PACES],
    timers: [Timer; TIMERS],
    buffers: [Buffer; BUFFERS],
    generators: [Random; GENERATORS],
    meters: [Meter; METERS],
    clocks: [Elapsed; CLOCKS],
    latches: [Latch; LATCHES],
    cursors: [Cursor; CURSORS],
    warps: [Warp; WARPS],
    crossings: [Crossing; CROSSINGS],
    pauses: [Pause; PAUSES],
}

/// The length of a layer's play, as it was worked out on entry. A snapshot has it in the lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length(pub u32);

impl Part for Length {
    const BYTES: usize = 0;

    fn fresh(_: u64) -> Self {
        Self(0)
    }

    fn save(&self, _: &mut Writer) {}

    fn load(_: &mut Reader, _: &[Play]) -> Result<Self, SnapshotError> {
        Ok(Self(0))
    }
}

impl Part for Pace {
    const BYTES: usize = 8;

    fn fresh(_: u64) -> Self {
        Self::NORMAL
    }

    fn save(&self, out: &mut Writer) {
        let [rate, carry] = self.to_parts();
        out.u32(rate);
        out.u32(carry);
    }

    fn load(from: &mut Reader, _: &[Play]) -> Result<Self, SnapshotError> {
        Ok(Self::from_parts([from.u32(), from.u32()]))
    }
}

impl Part for Timer {
    const BYTES: usize = 4;

    fn fresh(_: u64) -> Self {
        Self::STOPPED
    }

    fn save(&self, out: &mut Writer) {
        out.u32(self.0);
    }

    fn load(from: &mut Reader, _: &[Play]) -> Result<Self, SnapshotError> {
        Ok(Self(from.u32()))
    }

    #[inline]
    fn due_in(&self) -> u32 {
        self.gap()
    }

    /// One unit less than its gap: a timer that runs out as a step ends is false in the next, and
    /// then leaves no deadline to wake that one.
    #[inline]
    fn quiet_for(&self) -> u32 {
        self.quiet()
    }

    #[inline]
    fn age(&mut self, dt: u32) {
        self.pass(dt);
    }
}

impl Part for Buffer {
    const BYTES: usize = Timer::BYTES;

    fn fresh(_: u64) -> Self {
        Self::EMPTY
    }

    fn save(&self, out: &mut Writer) {
        self.0.save(out);
    }

    fn load(from: &mut Reader, plays: &[Play]) -> Result<Self, SnapshotError> {
        Timer::load(from, plays).map(Self)
    }

    #[inline]
    fn due_in(&self) -> u32 {
        self.gap()
    }

    #[inline]
    fn age(&mut self, dt: u32) {
        self.pass(dt);
    }
}

impl Part for Random {
    const BYTES: usize = 4;

    fn fresh(seed: u64) -> Self {
        Self::new(seed)
    }

    fn save(&self, out: &mut Writer) {
        out.u32(self.0);
    }

    fn load(from: &mut Reader, _: &[Play]) -> Result<Self, SnapshotError> {
        Ok(Self(from.u32()))
    }
}

impl Part for Meter {
    const BYTES: usize = Self::BYTES;

    fn fresh(_: u64) -> Self {
        Self::at(0)
    }

    fn save(&self, out: &mut Writer) {
        self.write(out);
    }

    fn load(from: &mut Reader, _: &[Play]) -> Result<Self, SnapshotError> {
        Self::read(from)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn age(&mut self, dt: u32) {
        self.pass(dt);
    }
}

impl Part for Elapsed {
    const BYTES: usize = 4;

    fn fresh(_: u64) -> Self {
        Self(0)
    }

    fn save(&self, out: &mut Writer) {
        out.u32(self.0);
    }

    fn load(from: &mut Reader, _: &[Play]) -> Result<Self, SnapshotError> {
        Ok(Self(from.u32()))
    }

    #[inline]
    fn age(&mut self, dt: u32) {
        self.pass(dt);
    }
}

impl Part for Latch {
    const BYTES: usize = 8;

    fn fresh(_: u64) -> Self {
        Self(0)
    }

    fn save(&self, out: &mut Writer) {
        out.i64(self.0);
    }

    fn load(from: &mut Reader, _: &[Play]) -> Result<Self, SnapshotError> {
        Ok(Self(from.i64()))
    }
}

impl Part for Cursor {
    const BYTES: usize = Self::BYTES;

    fn fresh(_: u64) -> Self {
        Self::default()
    }

    fn save(&self, out: &mut Writer) {
        self.write(out);
    }

    fn load(from: &mut Reader, _: &[Play]) -> Result<Self, SnapshotError> {
        Self::read(from)
    }
}

impl Part for Warp {
    const BYTES: usize = Self::BYTES;

    fn fresh(_: u64) -> Self {
        Self::NONE
    }

    fn save(&self, out: &mut Writer) {
        self.write(out);
    }

    fn load(from: &mut Reader, _: &[Play]) -> Result<Self, SnapshotError> {
        Ok(Self::read(from))
    }
}

impl Part for Crossing {
    const BYTES: usize = 0;

    fn fresh(_: u64) -> Self {
        Self(u32::MAX)
    }

    fn save(&self, _: &mut Writer) {}

    fn load(_: &mut Reader, _: &[Play]) -> Result<Self, SnapshotError> {
        Ok(Self(u32::MAX))
    }

    #[inline]
    fn due_in(&self) -> u32 {
        self.0
    }

    #[inline]
    fn age(&mut self, dt: u32) {
        self.0 = self.0.saturating_sub(dt);
    }
}

impl Part for Pause {
    const BYTES: usize = 4;

    fn fresh(_: u64) -> Self {
        Self(0)
    }

    fn save(&self, out: &mut Writer) {
        out.u32(self.0);
    }

    fn load(from: &mut Reader, _: &[Play]) -> Result<Self, SnapshotError> {
        Ok(Self(from.u32()))
    }
}
