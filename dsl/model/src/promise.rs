//! What an item promises of every history.

use super::{EventId, Expr, Machine, Place, StateId};
use sinew_base::Span;

/// One with `and stays` is two of these, with one span.
#[derive(Debug)]
pub struct Promise {
    pub span: Span,
    pub claim: Claim,
}

/// In a loadout, a guard reads the state in hand as one more variable after the last: 0 for none,
/// and then the states of each slot in a row. Each further layer has one more such variable.
#[derive(Debug)]
pub enum Claim {
    Apart {
        /// As written.
        event: String,
        /// Each with its slot. A lone weapon or a character is slot 0.
        events: Vec<(usize, EventId)>,
        time: u32,
    },
    Within {
        haven: Haven,
        time: u32,
        guard: Option<Expr>,
    },
    Stays {
        haven: Haven,
        guard: Option<Expr>,
    },
    Never(Expr),
}

impl Claim {
    pub fn guard(&self) -> Option<&Expr> {
        match self {
            Self::Apart { .. } => None,
            Self::Within { guard, .. } | Self::Stays { guard, .. } => guard.as_ref(),
            Self::Never(guard) => Some(guard),
        }
    }
}

/// Where an item promises to get to.
#[derive(Clone, Copy, Debug)]
pub enum Haven {
    /// That of whichever weapon is in hand.
    Idle,
    Place(Place),
}

impl Haven {
    /// Whether a state is part of it. A bridge is only if it both begins and ends there.
    pub fn has(self, machine: &Machine, state: StateId) -> bool {
        let group = match self {
            Self::Idle => return machine.is_idle(state),
            Self::Place(Place::State(only)) => return state == only,
            Self::Place(Place::Group(group)) => group,
        };
        for bridge in &machine.bridges {
            if bridge.state == state && machine.group_at(bridge.from) != group {
                return false;
            }
        }
        machine.states[state].group == group
    }
}
