//! Plays an instant on ranges of numbers, so that one run stands for many values.
//!
//! It is part of what the prover sees: only a [`Probe`](crate::explore::Probe) can have [`Unknowns`].

mod moving;
mod range;
mod step;
mod unknowns;

pub use crate::stock::apply_stock;
pub use moving::Mover;
pub use range::Range;
pub use step::is_number;
pub use unknowns::{Number, Sources, Unknowns};
