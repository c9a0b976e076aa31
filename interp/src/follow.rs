//! States that take their phase and their restarts from a weapon.

use crate::step::Step;
use sinew_model::{ArmsPart, Expr};
use sinew_runtime::{Ending, PlayId};

impl Step<'_> {
    fn followed(&mut self, parts: [ArmsPart; 2]) -> Option<[u32; 2]> {
        let arms = &self.machine.arms[self.node().follow?];
        Some(parts.map(|part| self.evaluate(&Expr::Input(arms.part(part))) as u32))
    }

    /// Notes the weapon's state and play. Returns whether either has changed.
    pub fn note_followed(&mut self) -> bool {
        let play = self
            .followed([ArmsPart::State, ArmsPart::Play])
            .map(|[state, play]| state << PlayId::BITS | play);
        play.is_some_and(|play| std::mem::replace(&mut self.lane().followed, play) != play)
    }

    /// Where the layer should be by the end of the step, if it follows a weapon that has a phase.
    pub fn followed_position(&mut self) -> Option<u32> {
        let program = self.program;
        let [position, length] = self.followed([ArmsPart::Position, ArmsPart::Length])?;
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
