//! Guards and effects outside any step: a loadout's stocking, and a roster's join steps.

use crate::memory::Memory;
use crate::step::Step;
use crate::{Event, Host, Input};
use sinew_lower::Program;
use sinew_model::{Effect, ExternId, Guard};
use sinew_runtime::Time;

/// The checks allow neither events nor `extern` functions here.
struct Nobody;

impl Host for Nobody {
    fn event(&mut self, _: Time, _: Event) {}

    fn condition(&mut self, _: ExternId) -> bool {
        false
    }

    fn action(&mut self, _: Time, _: ExternId) {}
}

/// `vars` after the effects, if the guard holds.
pub fn apply(
    program: &Program,
    vars: Vec<i64>,
    input: &Input,
    guard: Option<&Guard>,
    effects: &[Effect],
) -> Option<Vec<i64>> {
    let mut memory = Memory {
        vars,
        ..Memory::new(program, 0)
    };
    let mut host = Nobody;
    let mut step = Step::new(program, &mut memory, input, &mut host);
    if let Some(guard) = guard
        && !step.holds(&guard.expr)
    {
        return None;
    }
    step.perform(effects);
    Some(memory.vars)
}
