//! The insides of the trait impls that every item has.
//!
//! An item is a type in the game's own crate, so it needs impls of its own. They hold no logic, and
//! only pass each call on.

use crate::{Motion, Time};

/// `Display` for a type that has a `name`.
#[doc(hidden)]
#[macro_export]
macro_rules! display_name {
    () => {
        fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            f.pad(self.name())
        }
    };
}

/// `Debug` for a `Tuning`.
#[doc(hidden)]
#[macro_export]
macro_rules! debug_tuning {
    () => {
        fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::write!(f, "Tuning({:016x})", self.fingerprint())
        }
    };
}

/// `Hash` for a `Tuning`. That of its array would write a `usize`, and bytes in the host's order.
#[doc(hidden)]
#[macro_export]
macro_rules! hash_tuning {
    () => {
        fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
            state.write_u64(self.fingerprint());
        }
    };
}

/// Ties the `Tuning` of this module to the structure that its numbers are for.
#[doc(hidden)]
#[macro_export]
macro_rules! tuning_structure {
    ($structure:literal) => {
        impl Tuning {
            const STRUCTURE: u64 = $structure;
        }

        #[doc(hidden)]
        impl $crate::Tunable for Tuning {
            fn from_checked(structure: u64, numbers: &[i64]) -> ::core::option::Option<Self> {
                $crate::numbers_if(structure == Self::STRUCTURE, numbers).map(Self)
            }
        }
    };
}

/// `PartialEq` for an item.
#[doc(hidden)]
#[macro_export]
macro_rules! forward_eq {
    () => {
        fn eq(&self, other: &Self) -> bool {
            self.0 == other.0
        }
    };
}

/// `Hash` for an item. Its snapshot has no `usize` and one byte order, so every platform agrees.
#[doc(hidden)]
#[macro_export]
macro_rules! hash_snapshot {
    () => {
        fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
            state.write(&self.to_bytes());
        }
    };
}

/// `Item`, given its module and its name in the spec.
#[doc(hidden)]
#[macro_export]
macro_rules! forward_item {
    ($module:ident, $name:literal) => {
        type Tuning = $module::Tuning;
        const NAME: &str = $name;
        const ORIGIN: (::core::option::Option<&str>, &str) =
            (::core::option_env!("CARGO_MANIFEST_DIR"), ::core::file!());

        #[inline]
        fn tuning() -> &'static Self::Tuning {
            &Self::TUNING
        }
    };
}

/// The layers of a weapon or a loadout that has no `layer`.
#[doc(hidden)]
#[macro_export]
macro_rules! one_layer {
    () => {
        type Layer = ::core::convert::Infallible;
        const ROOT_JOINT: ::core::option::Option<&str> = ::core::option::Option::None;
        const LAYERS: &[&str] = &["machine"];

        fn layer_number(layer: Self::Layer) -> u8 {
            match layer {}
        }
    };
}

/// What every `Machine` has, given its module.
#[doc(hidden)]
#[macro_export]
macro_rules! forward_machine {
    ($module:ident) => {
        type Input = $module::Input;
        type Event = $module::Event;
        type Clip = $module::Clip;

        fn release(input: &mut Self::Input) {
            $crate::Requests::release(input);
        }

        fn carry_requests(input: &mut Self::Input, earlier: &Self::Input) {
            $crate::Requests::carry(input, earlier);
        }

        fn tracks(
            &self,
            ahead: $crate::Time,
            tuning: &Self::Tuning,
        ) -> impl ::core::iter::Iterator<Item = $crate::Track<Self::Clip>> {
            self.pose_tuned(ahead, tuning).into_iter()
        }

        fn weighted_tracks(
            &self,
            ahead: $crate::Time,
            tuning: &Self::Tuning,
        ) -> impl ::core::iter::Iterator<Item = ($crate::Track<Self::Clip>, f32)> {
            let pose = self.pose_tuned(ahead, tuning);
            let weigh = move |track: $crate::Track<_>| (track, pose.layer_weight(track.layer));
            pose.into_iter().map(weigh)
        }

        fn retune(&mut self, old: &Self::Tuning, new: &Self::Tuning) {
            Self::retune(self, old, new);
        }
    };
}

/// The rest of `Machine` for a weapon or a character, given its logic, its `asset_name` and each `root`.
#[doc(hidden)]
#[macro_export]
macro_rules! forward_stored {
    ($logic:ty, $asset_name:expr $(, $root:expr)*) => {
        type Wake = <$logic as $crate::Logic>::Wake;
        type Gathered = <$logic as $crate::Logic>::Gathered;
        type Room = <$logic as $crate::Logic>::Room;

        fn clips(
            tuning: &Self::Tuning,
        ) -> impl ::core::iter::Iterator<Item = $crate::ClipInfo<Self::Clip>> {
            $crate::Stored::<$logic>::clips(&tuning.0, $asset_name, const { &[$($root),*] })
        }

        fn set_clip(
            tuning: &mut Self::Tuning,
            clip: Self::Clip,
            length: $crate::Time,
            motion: $crate::Motion,
        ) -> ::core::result::Result<(), $crate::BadClip> {
            $crate::Stored::<$logic>::set_clip(&mut tuning.0, clip as u16, length, motion)
        }

        #[inline]
        fn sleep(&self) -> (u32, Self::Wake) {
            self.0.sleep()
        }

        #[inline]
        fn gather(input: &Self::Input, tuning: &Self::Tuning) -> Self::Gathered {
            $crate::Stored::<$logic>::gather(input, &tuning.0)
        }

        #[inline]
        fn is_woken(wake: Self::Wake, input: Self::Gathered, tuning: &Self::Tuning) -> bool {
            $crate::Stored::<$logic>::is_woken(wake, input, &tuning.0)
        }

        #[inline]
        fn sort_key(&self, input: &Self::Input, tuning: &Self::Tuning) -> u8 {
            self.0.sort_key(input, &tuning.0)
        }

        #[inline]
        fn watch(input: &Self::Input, tuning: &Self::Tuning, words: &mut [u32]) {
            <$logic as $crate::Logic>::watch(input, &tuning.0, words);
        }

        #[inline(always)]
        fn plan(
            &self,
            may_walk: bool,
            tuning: &Self::Tuning,
        ) -> ::core::option::Option<$crate::Plan<<Self::Room as $crate::Sizes>::Drives, Self::Wake>>
        {
            self.0.plan(may_walk, &tuning.0)
        }

        #[inline]
        fn wake_from(
            &mut self,
            nap: &$crate::Nap<<Self::Room as $crate::Sizes>::Drives>,
            slept: u32,
        ) {
            self.0.wake_from(nap, slept);
        }
    };
}

/// The method of `Hosted` or `Overheard`, given the host's type.
#[doc(hidden)]
#[macro_export]
macro_rules! forward_step {
    (own, $host:ty) => {
        #[inline]
        fn attend(
            &mut self,
            dt: $crate::Time,
            input: &Self::Input,
            (): (),
            host: $host,
        ) -> $crate::Motion {
            self.0.attend(dt, input, || &Self::TUNING.0, host)
        }
    };
    (tuned, $host:ty) => {
        #[inline]
        fn attend(
            &mut self,
            dt: $crate::Time,
            input: &Self::Input,
            tuning: &Self::Tuning,
            host: $host,
        ) -> $crate::Motion {
            self.0.attend_tuned(dt, input, &tuning.0, host)
        }
    };
    (overheard, $host:ty) => {
        fn step_overheard(
            &mut self,
            dt: $crate::Time,
            input: &Self::Input,
            tuning: &Self::Tuning,
            host: $host,
            listener: &mut dyn ::core::ops::FnMut($crate::Time, Self::Event),
        ) -> $crate::Motion {
            self.0
                .step_tuned(dt, input, &tuning.0, $crate::Tap(host, listener))
        }
    };
}

/// What an item wraps while its spec has errors, so that the Rust which uses it still has its types
/// checked. Such a crate never builds, so none of this runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandIn;

#[allow(missing_docs, reason = "each stands in for that of `Stored`")]
impl StandIn {
    pub fn ask_to_start(&mut self, _: u32) {}

    pub fn attend<I, N, H>(&mut self, _: Time, _: &I, _: impl Fn() -> N, _: H) -> Motion {
        Motion::ZERO
    }

    pub fn attend_tuned<I, N, H>(&mut self, _: Time, _: &I, _: &N, _: H) -> Motion {
        Motion::ZERO
    }

    pub fn step_tuned<I, N, H>(&mut self, _: Time, _: &I, _: &N, _: H) -> Motion {
        Motion::ZERO
    }
}

impl crate::snapshot::Snapshot for StandIn {
    fn write(&self, _: &mut crate::snapshot::Writer) {}

    fn read(_: &mut crate::snapshot::Reader, _: &[i64]) -> Result<Self, crate::SnapshotError> {
        Ok(Self)
    }
}
