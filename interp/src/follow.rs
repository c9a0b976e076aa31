//! States that take their phase and their restarts from a weapon.

use crate::step::Step;
use sinew_model::{ArmsPart, Expr};
use sinew_runtime::{Ending, PlayId};

impl Step<'_> {
    /// A part of the weapon that the layer follows, if it follows one.
    fn followed(&mut self, part: ArmsPart) -> Option<u32> {
        let arms = &self.machine.arms[self.node().follow?];
        Some(self.evaluate(&Expr::Input(arms.part(part))) as u32)
    }

    /// Notes the weapon's state and play. Returns whether either has changed.
    pub fn note_followed(&mut self) -> bool {
        if let Some(state) = self.followed(ArmsPart::State)
            && let Some(play) = self.followed(ArmsPart::Play)
        {
            let followed = state << PlayId::BITS | play;
            let old = std::mem::replace(&mut self.lane().followed, followed);
            return old != followed && old != sinew_runtime::Lane::FOLLOWS_ANY;
        }
        false
    }

    /// Where the layer should be by the end of the step, if it follows a weapon that has a phase.
    pub fn followed_position(&mut self) -> Option<u32> {
        let program = self.program;
        let position = self.followed(ArmsPart::Position)?;
        let length = self.followed(ArmsPart::Length)?;
        self.lane().timeline(program).following(position, length)
    }

    /// Starts over if the weapon has.
    pub fn try_restart(&mut self) -> bool {
        let program = self.program;
        let target = self.followed_position();
        let lane = self.lane();
        let once = lane.timeline(program).play().ending == Ending::Once;
        let behind = once && target.is_some_and(|target| target < lane.position);
        let restarts = self.note_followed() || behind;
        if restarts {
            self.wrap_up();
            self.play(None, None);
        }
        restarts
    }
}
