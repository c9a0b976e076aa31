//! What generated characters do, against expected values that were worked out by hand from the
//! rules of the language.

mod actors;
mod behaviors;
mod dog;
mod extern_clips;
mod guard;
mod human;
mod imported;
mod machines;
mod motion;
mod overruled;
mod raider;
mod rig;
mod selectors;
mod sequences;
mod skins;
