//! Where a frame falls between two steps.

use bevy::prelude::*;
use sinew::Machine;
use std::marker::PhantomData;
use std::time::Duration;

/// When the machines of one type were last stepped. It exists only for Bevy's fixed schedules,
/// since no other says how far off its next run is.
#[derive(Resource)]
pub(crate) struct LastStep<M: Machine> {
    elapsed: Option<Duration>,
    machine: PhantomData<M>,
}

/// How far a frame is past the last step.
#[derive(Clone, Copy)]
pub(crate) struct Overstep {
    pub time: sinew::Time,
    pub fraction: f32,
}

impl<M: Machine> LastStep<M> {
    pub fn new() -> Self {
        Self {
            elapsed: None,
            machine: PhantomData,
        }
    }

    /// It is `None` while a run condition holds the machines still. The fixed clock goes on
    /// then, and following it would make them tremble.
    pub fn overstep(&self, clock: &Time<Fixed>) -> Option<Overstep> {
        (self.elapsed == Some(clock.elapsed())).then(|| Overstep {
            time: clock.overstep().into(),
            fraction: clock.overstep_fraction(),
        })
    }
}

pub(crate) fn note_step<M: Machine>(clock: Res<Time<Fixed>>, mut last: ResMut<LastStep<M>>) {
    last.elapsed = Some(clock.elapsed());
}
