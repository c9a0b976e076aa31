//! What a machine shows.

use crate::lane::{Shares, WideFade};
use crate::step::Step;
use crate::{Event, Host, Input, Instance};
use sinew_base::limits::LAYERS;
use sinew_model::{ClipId, ExternId};
use sinew_runtime::{Fading, MOST_TRACKS, Pose, Time, Track};

/// Weights and parameters read only what the machine remembers, so nothing is asked of this.
pub(super) struct Nobody;

impl Host for Nobody {
    fn event(&mut self, _: Time, _: Event) {}

    fn condition(&mut self, _: ExternId) -> bool {
        false
    }

    fn action(&mut self, _: Time, _: ExternId) {}
}

impl Instance {
    /// What to show `ahead` from now, if no rule fires meanwhile.
    pub fn pose(&self, ahead: Time) -> Vec<Track<ClipId>> {
        self.layers(ahead).into_iter().flatten().collect()
    }

    /// How much longer it stands still.
    pub fn paused_for(&self) -> Time {
        Time::from_units(self.memory.pause.0)
    }

    /// The weight of each layer then.
    pub fn layer_weights(&self, ahead: Time) -> Vec<f32> {
        let layers = self.layers(ahead).into_iter().enumerate();
        layers
            .map(|(layer, pose)| pose.layer_weight(layer))
            .collect()
    }

    fn layers(&self, ahead: Time) -> Vec<Pose<ClipId, MOST_TRACKS, LAYERS>> {
        let program = &*self.program;
        let ahead = ahead - self.paused_for();
        let clips: Vec<ClipId> = program.machine.clips.ids().collect();
        let mut later = self.memory.clone();
        for meter in &mut later.meters {
            meter.pass(ahead.units());
        }
        let (input, mut host) = (Input::new(program), Nobody);
        let mut step = Step::new(program, &mut later, &input, &mut host);
        let score = program.score();
        let mut poses = Vec::new();
        for (layer, lane) in self.memory.lanes.iter().enumerate() {
            step.layer = layer;
            step.lane().elapsed.pass(ahead.units());
            let mut pose = Pose::EMPTY;
            if let Some(weight) = &program.layout.flow.weights[layer] {
                pose.weigh(layer, step.evaluate(weight));
            }
            let time = { lane.pace }.pass(ahead.units(), u32::MAX);
            let current = step
                .seen()
                .map(|shown| score.after::<Shares>(shown, time.into()));
            let fade = lane.fade.as_deref().unwrap_or(&WideFade::NONE);
            pose.add_layer::<Shares>(layer as u8, (fade, current), ahead, &score, &clips);
            poses.push(pose);
        }
        poses
    }
}
