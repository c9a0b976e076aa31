//! What a weapon or a loadout promises of every history.

use super::{EventId, Expr};
use sinew_base::Span;

#[derive(Debug)]
pub struct Promise {
    pub span: Span,
    pub claim: Claim,
}

/// In a loadout, a guard reads the state in hand as one more variable after the last: 0 for none,
/// and then the states of each slot in a row.
#[derive(Debug)]
pub enum Claim {
    Apart {
        /// As written.
        event: String,
        /// Each with its slot. A lone weapon is slot 0.
        events: Vec<(usize, EventId)>,
        time: u32,
    },
    Idle {
        time: u32,
        guard: Option<Expr>,
    },
    Never(Expr),
}
