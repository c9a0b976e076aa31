//! The names, types and expressions that all generated code has in common.

mod effect;
pub mod enums;
mod expr;
mod item;
pub mod text;

pub use expr::Site;
pub use item::{Held, Item, passed};

use sinew_model::Machine;

/// Whether each node gets its own copy of the slow path. The unpacked item then stays in registers,
/// which is worth the code for a small one.
pub fn is_small(machine: &Machine) -> bool {
    let acts = machine.behavior.as_ref().map_or(0, |own| own.acts.len());
    machine.nodes.len() <= 32
        && machine.nodes.len() + machine.rules.len() <= 64
        && acts <= 32
        && machine.tables.is_empty()
        && machine.bridges.is_empty()
}

/// The attribute for a function that the slow path calls.
pub fn inlining(machine: &Machine) -> &'static str {
    match is_small(machine) {
        true => "#[cfg_attr(not(debug_assertions), inline(always))]",
        false => "#[inline]",
    }
}
