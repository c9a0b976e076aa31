//! Plays [Sinew](sinew)'s state machines on Bevy's skeletons and sprites.
//!
//! Add a [`SinewPlugin`] for each generated type. An entity with a [`Sinew`] is then stepped with
//! its [`Controls`], and one that also has a [`Rig`] is shown.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use bevy_sinew::prelude::*;
//!
//! sinew::include_spec!("../examples/specs/mannequin.sinew");
//!
//! fn spawn(mut commands: Commands, assets: Res<AssetServer>) {
//!     let rig = Rig::<Mannequin>::new(assets.load("mannequin.glb")).mask(mannequin::Layer::Upper, "spine");
//!     commands.spawn((Sinew::new(Mannequin::new(0)), rig));
//! }
//!
//! fn steer(keys: Res<ButtonInput<KeyCode>>, mut controls: Single<&mut Controls<Mannequin>>) {
//!     controls.moving = keys.pressed(KeyCode::KeyW);
//!     controls.reload = keys.just_pressed(KeyCode::KeyR);
//! }
//!
//! fn main() {
//!     App::new()
//!         .add_plugins((DefaultPlugins, SinewPlugin::<Mannequin>::new()))
//!         .add_systems(Startup, spawn)
//!         .add_systems(Update, steer)
//!         .run();
//! }
//! ```
//!
//! The manual is `docs/bevy.md` in Sinew's repository.

// Bevy's queries are spelt as types.
#![allow(clippy::type_complexity)]

mod clock;
mod controls;
#[cfg(feature = "aseprite")]
mod flipbook;
mod host;
mod inbox;
#[cfg(feature = "live")]
mod live;
mod machine;
mod motion;
mod parallel;
mod plugin;
mod rig;
mod save;
mod step;
mod tuning;

pub use controls::Controls;
#[cfg(feature = "aseprite")]
pub use flipbook::Flipbook;
pub use host::Ecs;
#[cfg(feature = "live")]
pub use live::Reloaded;
pub use machine::Sinew;
pub use motion::{ManualMotion, RootMotion};
pub use plugin::{SinewPlugin, SinewSystems};
pub use rig::{Rig, RigError, RigStatus};
pub use sinew;
pub use step::SinewEvent;
pub use tuning::SharedTuning;

/// What most games need, with the crate `sinew` for its macros.
pub mod prelude {
    #[cfg(feature = "aseprite")]
    #[doc(no_inline)]
    pub use crate::Flipbook;
    #[doc(no_inline)]
    pub use crate::{
        Controls, Ecs, ManualMotion, Rig, RigStatus, RootMotion, Sinew, SinewEvent, SinewPlugin,
        SinewSystems, sinew,
    };
}

#[cfg(all(doctest, feature = "aseprite", feature = "live"))]
#[doc = include_str!("../../docs/bevy.md")]
struct Manual;
