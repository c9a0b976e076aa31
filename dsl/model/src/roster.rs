//! The seats of a match, and how players join it.
//!
//! A roster is a [`Machine`](super::Machine) with no states. Its fields are its variables, and what
//! a join step can read besides is among its inputs.

use super::{Docs, JoinKind, Name, NumberId, Stock};
use sinew_base::Span;

/// The enum of `seat.control`, which stands for the runtime's `Control`.
pub const SEAT_CONTROL: &str = "SeatControl";

#[derive(Debug, Default, Hash)]
pub struct Roster {
    pub seats: usize,
    pub spawn: Option<NumberId>,
    pub despawn: Option<NumberId>,
    pub bot_takeover: Option<NumberId>,
    pub steps: Vec<JoinStep>,
}

#[derive(Debug, Hash)]
pub struct JoinStep {
    pub name: Name,
    pub docs: Docs,
    pub span: Span,
    pub kind: JoinKind,
    pub stock: Stock,
}
