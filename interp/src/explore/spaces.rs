//! How long a space can take from one cue to the next, whatever its parameters do.

use crate::lane::Shares;
use crate::memory::Memory;
use sinew_lower::Program;
use sinew_model::{LayerId, Mix};
use sinew_runtime::{Ending, Look, arith};

/// The time that a playhead can take to its next cue or its end.
#[derive(Clone, Copy)]
pub struct Gap {
    pub least: u32,
    /// `None` if it can stand still.
    pub most: Option<u32>,
}

impl Memory {
    /// The space that a layer plays, if it plays one.
    pub fn mix_of<'a>(&self, program: &'a Program, layer: LayerId) -> Option<&'a Mix> {
        let (machine, lane) = (&program.machine, &self.lanes[layer.index()]);
        let take = (lane.play - program.first_play(lane.node)) as usize;
        let mix = machine.nodes[lane.node].clip_set.takes.get(take)?.mix?;
        Some(&machine.mixes[mix])
    }

    /// `None` for a playhead that runs in real time.
    pub fn gap(&self, program: &Program, layer: LayerId) -> Option<Gap> {
        let (machine, lane) = (&program.machine, &self.lanes[layer.index()]);
        let model = self.mix_of(program, layer)?;
        let (mix, timeline) = (lane.mix(program)?, lane.timeline(program));
        let distance = lane.distance(program)?;
        if timeline.play().look == Look::StretchedSpace || !timeline.ends() {
            return None;
        }
        // The phase runs at a weighted mean of the paces that it has at the points.
        let space = &machine.spaces[model.space];
        let (mut least, mut most, mut longest) = (u32::MAX, 0, 0);
        for point in &model.points {
            if point.is_free {
                continue;
            }
            let place = match space.by_motion {
                Some(_) => machine.velocity(&point.take),
                None => *point.place,
            };
            let balance = mix.balance::<Shares>(mix.place(place));
            let gait = mix.gait(&balance, &timeline, lane.position);
            let time = gait.gap(distance, 0, u32::MAX);
            (least, most) = (least.min(time), most.max(time));
            longest = longest.max(point.take.length());
        }
        if let Some(cap) = space.by_motion {
            let cap = machine.number(cap).max(arith::ONE);
            let hurried = (i128::from(least) * i128::from(arith::ONE) / i128::from(cap)) as u32;
            // The speed is rounded, and so is the time of a stretch.
            least = hurried.saturating_sub(1 + hurried / 1_000_000);
        }
        if lane.position != 0 || timeline.play().ending == Ending::Loop {
            // What it earned beyond the last cue is carried over, and can save a few units.
            let saved = 2 * u64::from(longest) / u64::from(distance.max(1)) + 1;
            least = u64::from(least).saturating_sub(saved) as u32;
        }
        Some(Gap {
            least: least.max(1),
            most: (!model.can_stall(space) && most != u32::MAX).then_some(most.max(1)),
        })
    }
}
