//! What an item stores, how wide that is, what can fall due, and what can wake it.
//!
//! The generated type, the snapshot, the fingerprint, the interpreter and the prover all read this.
//! None of them works out again what an item needs to remember.

mod field;
mod flow;
mod packing;
mod precedence;
mod room;
mod wake;
mod watched;

pub use field::{Deadline, Field};
pub use flow::{Crossing, Flow};
pub use packing::{LanePacking, Packing, Slot};
pub use precedence::{Aftermath, Precedence};
pub use room::Room;
pub use wake::{Condition, Mask, Wake};

use crate::Program;
use crate::tuning::Tuning;
use sinew_model::Machine;

use std::sync::Arc;

/// Everything that an item remembers from one step to the next.
#[derive(Clone, Debug)]
pub struct Layout {
    /// In the order of a snapshot. A roster has them once for each seat.
    pub fields: Vec<Field>,
    /// What can fall due while no input changes. A loadout's are those of its weapons.
    pub deadlines: Vec<Deadline>,
    /// The bytes that its fields take in a snapshot.
    pub bytes: usize,
    pub flow: Flow,
    pub room: Room,
    pub wake: Wake,
    pub packing: Packing,
    pub precedence: Precedence,
}

impl Layout {
    pub(crate) fn new(machine: &Machine, tuning: &Tuning, weapons: &[Arc<Program>]) -> Self {
        let plays = &tuning.plays;
        let flow = Flow::new(machine);
        let room = Room::new(machine, plays, &tuning.widths, &flow);
        let fields = Field::all(machine, plays, &flow, &room);
        let mut deadlines = Vec::new();
        let mut bytes = 0;
        for field in &fields {
            deadlines.extend(field.deadline());
            bytes += field.bytes(&room, weapons);
        }
        if let Some(roster) = &machine.roster {
            bytes *= roster.seats;
        }
        let wake = Wake::new(machine, &flow);
        let packing = Packing::new(machine, plays, wake.bits());
        Self {
            fields,
            deadlines,
            bytes,
            flow,
            room,
            wake,
            packing,
            precedence: Precedence::new(machine),
        }
    }

    /// How many of its fields are of a kind.
    pub fn count(&self, is_of_kind: fn(&Field) -> bool) -> usize {
        self.fields.iter().filter(|field| is_of_kind(field)).count()
    }

    /// Whether it has a field of a kind.
    pub fn has(&self, is_of_kind: fn(&Field) -> bool) -> bool {
        self.count(is_of_kind) > 0
    }
}
