//! Sinew compiles a game's animation logic into checked, zero-allocation state machines.
//!
//! Write a spec inline with [`spec!`], or in a file with [`include_spec!`]. Each item gives a
//! type, and a module of the same name in snake case. What would be a stuck weapon in a playtest
//! is a compile error on the offending token.
//!
//! ```
//! use sinew::Time;
//!
//! sinew::spec! {
//!     pub weapon Rifle {
//!         input trigger: bool;
//!         var loaded: 0..=30 = 30;
//!         event Shot;
//!
//!         idle { state ready; }
//!         activity fire when trigger if loaded > 0 {
//!             state shooting for 600rpm {
//!                 enter { loaded -= 1; emit Shot; }
//!                 end -> idle;
//!             }
//!         }
//!     }
//! }
//!
//! let mut rifle = Rifle::new(0);
//! let mut shots = 0;
//! for _ in 0..64 {
//!     rifle.step(Time::hz(64), &rifle::Input { trigger: true }, |_at, event| {
//!         shots += u8::from(event == rifle::Event::Shot);
//!     });
//! }
//! assert_eq!((shots, rifle.vars().loaded), (10, 20));
//! ```
//!
//! The guide, the language reference and the list of checks are in the package's `docs` folder.

#![no_std]
#![warn(missing_docs)]

pub use sinew_runtime::{
    Arms, Control, Gain, Joined, Seat, SeatEvent, SeatId, Selection, SnapshotError,
};
pub use sinew_runtime::{
    BadClip, FrameClock, Ground, Motion, PlayId, Pose, Refusal, Time, Trace, Tracer, Track, Vec3,
};
pub use sinew_runtime::{Block, Crowd, Turn};
pub use sinew_runtime::{ClipInfo, Hosted, Item, Machine, Overheard, TRACKS_PER_LAYER};
pub use sinew_runtime::{Fate, Ledger, Overflow};
pub use sinew_runtime::{LayerIndex, LayerStyle, Reference, RootParts};

pub use sinew_runtime::save::Save;

/// What goes with [`Save`].
pub mod save {
    #[cfg(feature = "serde")]
    pub use sinew_runtime::save::Saved;
    pub use sinew_runtime::save::{Change, Outcome, Report, SaveError, Thing};
}

/// New numbers for a running game, whenever its spec is saved.
#[cfg(feature = "live")]
pub mod live {
    pub use sinew_live::{Live, Update};
}

/// Compiles a spec written inline.
///
/// The paths of its `use` lines are relative to the folder of the crate's `Cargo.toml`.
#[macro_export]
macro_rules! spec {
    ($($spec:tt)*) => {
        $crate::__private::spec! { [$crate] $($spec)* }
    };
}

/// Compiles a `.sinew` file, named relative to the folder of the crate's `Cargo.toml`.
///
/// The path can be made by `concat!` and `env!`, as for a spec that a build script writes in
/// `OUT_DIR`. The crate is rebuilt when the file changes, or any that it uses.
#[macro_export]
macro_rules! include_spec {
    ($path:expr $(,)?) => {
        $crate::__private::include_spec! { [$crate] $path }
    };
}

/// What generated code needs. It is no part of the stable API.
#[doc(hidden)]
pub mod __private {
    pub use sinew_macros::{include_spec, spec};
    pub use sinew_runtime::*;

    pub use crate::__serde_as_snapshot as serde_as_snapshot;
    pub use crate::__serde_by_name as serde_by_name;
    #[cfg(not(feature = "serde"))]
    pub use sinew_macros::{NoDeserialize as Deserialize, NoSerialize as Serialize};
    #[cfg(feature = "serde")]
    pub use sinew_runtime::serde::{Deserialize, Serialize};
}

// Generated code cannot test this crate's features, so it always asks for serde.
#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_as_snapshot {
    ($item:ident) => {};
}

#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_as_snapshot {
    ($item:ident) => {
        impl $crate::__private::Serialize for $item {
            fn serialize<__S: $crate::__private::serde::Serializer>(
                &self,
                to: __S,
            ) -> ::core::result::Result<__S::Ok, __S::Error> {
                to.serialize_bytes(&self.to_bytes())
            }
        }

        impl<'de> $crate::__private::Deserialize<'de> for $item {
            fn deserialize<__D: $crate::__private::serde::Deserializer<'de>>(
                from: __D,
            ) -> ::core::result::Result<Self, __D::Error> {
                $crate::__private::with_serde::deserialize::<__D, Self, { $item::SNAPSHOT_SIZE }>(
                    from,
                    Self::from_bytes,
                )
            }
        }
    };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_by_name {
    ($($variant:ident)*) => {};
}

// Any crate in a build may turn the feature on, so it cannot ask more of a game's own enum.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_by_name {
    ($($variant:ident)*) => {
        pub mod __by_name {
            use ::core::result::Result;
            use $crate::__private::serde::{self as __serde, Deserialize, Serialize};

            #[derive(Clone, Copy, Serialize, Deserialize)]
            #[serde(crate = "__serde")]
            enum Name { $($variant),* }

            pub fn serialize<S: __serde::Serializer>(
                value: &super::__Own,
                to: S,
            ) -> Result<S::Ok, S::Error> {
                [$(Name::$variant),*][super::place(*value) as usize].serialize(to)
            }

            pub fn deserialize<'de, D: __serde::Deserializer<'de>>(
                from: D,
            ) -> Result<super::__Own, D::Error> {
                Name::deserialize(from).map(|name| super::ALL[name as usize])
            }
        }
    };
}
