//! Guards and effects outside any step: a loadout's stocking, and a roster's join steps.

use crate::explore::Probe;
use crate::memory::Memory;
use crate::step::Step;
use crate::{Event, Host, Input};
use sinew_lower::Program;
use sinew_model::{Effect, Expr, ExternId, Guard};
use sinew_runtime::Time;

/// The checks allow neither events nor `extern` functions here.
struct Nobody<'a>(Option<&'a mut Probe>);

impl Host for Nobody<'_> {
    fn event(&mut self, _: Time, _: Event) {}

    fn condition(&mut self, _: ExternId) -> bool {
        false
    }

    fn action(&mut self, _: Time, _: ExternId) {}

    fn probe(&mut self) -> Option<&mut Probe> {
        self.0.as_deref_mut()
    }
}

/// `vars` after the effects, if the guard holds.
pub fn apply(
    program: &Program,
    vars: Vec<i64>,
    input: &Input,
    guard: Option<&Guard>,
    effects: &[Effect],
) -> Option<Vec<i64>> {
    let guard = guard.map(|guard| &guard.expr);
    apply_stock(program, vars, input, guard, effects, None)
}

/// The same, for the prover to watch.
pub fn apply_stock(
    program: &Program,
    vars: Vec<i64>,
    input: &Input,
    guard: Option<&Expr>,
    effects: &[Effect],
    probe: Option<&mut Probe>,
) -> Option<Vec<i64>> {
    let mut memory = Memory {
        vars,
        ..Memory::new(program, 0)
    };
    let mut host = Nobody(probe);
    let mut step = Step::new(program, &mut memory, input, &mut host);
    if let Some(guard) = guard
        && !step.holds(guard)
    {
        return None;
    }
    step.perform(effects);
    Some(memory.vars)
}
