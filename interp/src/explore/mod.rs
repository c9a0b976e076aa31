//! All that the prover sees of the interpreter.
//!
//! A [`Simulator`] plays an item one instant at a time. A [`Probe`] stands in for the
//! game and reports what the instant read, and a [`Configuration`] is a point to come back to.

mod carry;
mod configuration;
mod goals;
mod probe;
mod simulator;
mod spaces;
mod timing;

pub use crate::memory::{Memory, Presence};
pub use carry::Start;
pub(crate) use carry::{Departure, hands_on_place};
pub use configuration::Configuration;
pub use goals::goals;
pub use probe::{Draw, Probe, Question};
pub use simulator::{Simulator, Valuation};
pub use spaces::Gap;
pub use timing::is_untimed;
