//! What a previewer draws besides the pose: spaces, warps and windows.

use super::Lever;
use super::pose::Nobody;
use crate::lane::Shares;
use crate::step::Step;
use crate::{Input, Instance};
use sinew_model::{Cue, LayerId, MixId, WindowId};
use sinew_runtime::space::{Mix, WHOLE};
use sinew_runtime::{Motion, Stride, Time};

/// The space that a layer plays.
#[derive(Clone, Debug, PartialEq)]
pub struct SpaceSight {
    pub mix: MixId,
    /// The pairs of points that a side of a cell joins.
    pub sides: Vec<[usize; 2]>,
    /// For each point. They sum to 1, also while the space fades in.
    pub weights: Vec<f32>,
    /// Whether a warp keeps its parameters as they were.
    pub is_frozen: bool,
    pub axes: Vec<Axis>,
}

/// One parameter of a space. Its values are in fixed point.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub now: i64,
    /// What it will be once the meters that it reads have arrived, if it reads any.
    pub goal: Option<i64>,
    pub lever: Option<Lever>,
}

impl Instance {
    /// Looks at a copy of the machine, from one of its layers.
    fn inspect<T>(&self, layer: LayerId, input: &Input, look: impl FnOnce(&mut Step) -> T) -> T {
        let (mut memory, mut host) = (self.memory.clone(), Nobody);
        let mut step = Step::new(&self.program, &mut memory, input, &mut host);
        step.layer = layer.index();
        look(&mut step)
    }

    /// `input` is that of the last step.
    pub fn space(&self, layer: LayerId, input: &Input) -> Option<SpaceSight> {
        let (machine, lane) = (&self.program.machine, &self.memory.lanes[layer.index()]);
        let record = lane.mix(&self.program)?;
        let (mix, own) = machine.mixes.iter().nth(self.place_of(&record))?;
        self.inspect(layer, input, |step| {
            let at = step.seen()?.spot.at;
            let parameters = machine.spaces[own.space].parameters.iter();
            let axes = parameters
                .zip(record.parameters(at))
                .map(|(parameter, now)| {
                    let settled = step.settled(parameter);
                    Axis {
                        now,
                        goal: settled.as_ref().map(|own| step.evaluate(own)),
                        lever: step.lever(settled.as_ref().unwrap_or(parameter)),
                    }
                });
            let mut sides = Vec::from_iter(record.sides().map(|[a, b]| [a.min(b), a.max(b)]));
            sides.sort_unstable();
            sides.dedup();
            let mut weights = vec![0.0; own.points.len()];
            for share in record.balance::<Shares>(at).shares() {
                weights[share.point as usize] += share.weight as f32 / WHOLE as f32;
            }
            Some(SpaceSight {
                mix,
                sides,
                weights,
                is_frozen: lane.cursor.is_frozen(),
                axes: axes.collect(),
            })
        })
    }

    /// The last plays are those of the points, mix by mix.
    fn place_of(&self, record: &Mix) -> usize {
        let mixes = &self.program.machine.mixes;
        let points: usize = mixes.values().map(|mix| mix.points.len()).sum();
        let mut first = self.program.plays.len() - points;
        let is_earlier = |mix: &&sinew_model::Mix| {
            first += mix.points.len();
            first <= record.play_of(0)
        };
        mixes.values().take_while(is_earlier).count()
    }

    /// The way from here to where a warp will end, until it has.
    pub fn landing(&self) -> Option<Motion> {
        let (program, lane) = (&*self.program, self.memory.lanes.first()?);
        program.machine.nodes[lane.node].warp.as_ref()?;
        let span = self.inspect(LayerId::new(0), &Input::new(program), |step| {
            step.warp_span()
        })?;
        let stride = Stride {
            shown: lane.shown(program).filter(|_| !lane.lapped)?,
            distance: span[1].checked_sub(lane.position)?,
            dt: 0,
        };
        let (score, mut warp) = (program.score(), self.memory.warp);
        Some(score.warped::<Shares>(Motion::ZERO, &stride, &mut warp, Some(span)))
    }

    /// The windows of what a layer plays, each with the earlier and the later of its ends in the clip.
    pub fn window_spans(&self, layer: LayerId) -> Vec<(WindowId, [Time; 2])> {
        let lane = &self.memory.lanes[layer.index()];
        let (node, timeline) = (
            &self.program.machine.nodes[lane.node],
            lane.timeline(&self.program),
        );
        let time_of = |cue| {
            let mut cues = 0..timeline.play().cues.into();
            let index = cues.find(|&index| timeline.cue(index) == node.cue_number(cue))?;
            Some(Time::from_units(
                timeline.clip_time(timeline.cue_position(index)),
            ))
        };
        let span = |(place, own): (usize, &sinew_model::Window)| {
            let (from, to) = (time_of(Cue::Open(place))?, time_of(Cue::Close(place))?);
            Some((own.window, [from.min(to), from.max(to)]))
        };
        node.windows.iter().enumerate().filter_map(span).collect()
    }
}
