use crate::memory::Memory;
use crate::script::Change;
use crate::step::Step;
use crate::{Event, Host, Input, Value};
use sinew_lower::Program;
use sinew_model::{GroupId, StateId, VarId};
use sinew_runtime::{Motion, Refusal, Time, arith};
use std::sync::Arc;

/// One running machine.
#[derive(Clone, Debug)]
pub struct Instance {
    pub(crate) program: Arc<Program>,
    pub(crate) memory: Memory,
}

impl Instance {
    pub fn new(program: Arc<Program>, seed: u64) -> Self {
        Self {
            memory: Memory::new(&program, seed),
            program,
        }
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// Returns the root motion, which only a character has.
    pub fn step(&mut self, dt: Time, input: &Input, host: &mut dyn Host) -> Motion {
        if dt == Time::ZERO {
            self.hold_presses(input, host);
            return Motion::ZERO;
        }
        Step::new(&self.program, &mut self.memory, input, host).run(dt.units())
    }

    /// A step of zero. It has no instant, so a press waits in its buffer or else is refused.
    pub(crate) fn hold_presses(&mut self, input: &Input, host: &mut dyn Host) {
        let mut step = Step::new(&self.program, &mut self.memory, input, host);
        for (id, request) in self.program.machine.requests.iter() {
            if !input.is_pressed(id) {
                continue;
            }
            let in_pause = (step.memory.pause.0 != 0).then_some(0);
            let Some(buffer) = step.length(request.buffer).or(in_pause) else {
                step.emit(Event::Refused(id, Refusal::NoTime));
                continue;
            };
            step.perform(&request.press.on_press);
            if step.memory.requests[id.index()].replace(buffer).is_some() {
                step.emit(Event::Refused(id, Refusal::Replaced));
            }
        }
    }

    /// `skin` counts the base as 0.
    pub fn set_skin(&mut self, skin: usize) {
        self.memory.skin = skin;
    }

    /// The state of the first layer.
    pub fn state(&self) -> StateId {
        self.memory.state(&self.program)
    }

    /// The value stops at the variable's bounds.
    pub fn set_var(&mut self, var: VarId, value: Value) {
        let (low, high) = self.program.machine.var_range(var);
        self.memory.vars[var.index()] = arith::clamp(value.to_number(), low, high);
    }

    /// What the idle handle does: asks for an activity, or for holstering, by its group. Returns
    /// `false` where generated code would give no handle.
    pub fn start(&mut self, group: GroupId) -> bool {
        let starts = &self.program.machine.starts;
        let start = starts.iter().position(|start| start.group == group);
        let is_allowed = start.is_some() && self.memory.can_start(&self.program);
        if is_allowed {
            self.memory.start = start;
        }
        is_allowed
    }

    /// Does what a script asks of a weapon itself, or of a character's skin. Returns whether it could.
    pub(crate) fn steer(&mut self, change: Change) -> bool {
        match change {
            Change::Start(group) => return self.start(group),
            Change::Draw => return self.draw(),
            Change::Skin(skin) => self.set_skin(skin),
            Change::Shared(var, value) => self.set_var(var, value),
            _ => return false,
        }
        true
    }

    /// Brings a holstered weapon back to its first state. Returns `false` if it is not holstered.
    pub fn draw(&mut self) -> bool {
        let holstered = Some(self.state()) == self.program.machine.holstered();
        if holstered {
            self.go_to_first_state();
        }
        holstered
    }
}
