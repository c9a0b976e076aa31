//! The input of a machine, and how a press finds its way to exactly one step.

use bevy::prelude::*;
use sinew::Machine;

/// The `Input` for the next step of this entity's [`Sinew`](crate::Sinew), to which it dereferences.
///
/// An input keeps its value until you change it. A request is seen by exactly one step, however
/// many or few there are in a frame, so it can be set from `just_pressed` in any schedule. If
/// it is made twice before that step, the later fields count.
#[derive(Component, Clone, Copy, Debug, Deref, DerefMut)]
pub struct Controls<M: Machine> {
    #[deref]
    input: M::Input,
    /// Only its requests count: those of the frames since the last step.
    waiting: M::Input,
}

impl<M: Machine> Controls<M> {
    /// Controls that start as `input`.
    #[must_use]
    pub fn new(input: M::Input) -> Self {
        Self {
            input,
            waiting: default(),
        }
    }

    /// The input for a step, which uses the requests up.
    pub(crate) fn take(&mut self) -> M::Input {
        let mut input = self.input;
        M::carry_requests(&mut input, &self.waiting);
        M::release(&mut self.input);
        M::release(&mut self.waiting);
        input
    }
}

impl<M: Machine> Default for Controls<M> {
    fn default() -> Self {
        Self::new(default())
    }
}

/// Keeps this frame's requests from being overwritten in the next, which may come before a step does.
pub(crate) fn hold_requests<M: Machine>(mut all: Query<&mut Controls<M>, Changed<Controls<M>>>) {
    for mut controls in &mut all {
        let Controls { input, waiting } = controls.bypass_change_detection();
        let earlier = std::mem::replace(waiting, *input);
        M::carry_requests(waiting, &earlier);
    }
}
