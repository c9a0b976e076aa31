//! Playheads with a `rate`.
//!
//! Such a playhead's clock can fall due at any time that the bounds of its rate allow, which settles
//! most promises. For the rest it is also a dial, which knows the rate at each instant. The dial's
//! value is the way to its deadline, in the parts of a unit that a [`Pace`] carries.

use super::bounds;
use super::dial::Dial;
use super::passage::{Passage, Speed};
use sinew_interp::explore::{Gap, Probe, Start};
use sinew_interp::ranges::{Mover, Number, Range};
use sinew_lower::Program;
use sinew_model::{Expr, LayerId, Machine};
use sinew_runtime::{ClipRecord, Pace};

const NORMAL: i64 = ClipRecord::NORMAL_RATE as i64;
const FASTEST: i64 = Pace::FASTEST as i64 * NORMAL;
/// A playhead passes one cue an instant, so it falls behind where they are too close for its rate.
/// It takes more states than a proof has to get this far behind.
const FURTHEST_BEHIND: i64 = -FASTEST << 18;

/// Where a playhead is, as an instant leaves it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Arrears {
    /// Short of its deadline.
    None,
    /// It has earned the way there already, and gets there at once.
    Due,
    /// It has, but it stands still.
    Stalled,
}

fn rates(values: Range) -> Range {
    Range::of((
        Pace::rate_of(values.low).into(),
        Pace::rate_of(values.high).into(),
    ))
}

/// The time that a `gap` takes at any value of a rate. So many cues can have left it a head start.
pub fn at_any_rate(gap: Gap, machine: &Machine, rate: &Expr, cues: u32) -> Gap {
    let rates = rates(bounds::range(machine, rate));
    let time = |way: u32, rate: i64| match rate {
        0 => None,
        _ => u32::try_from((i64::from(way) * NORMAL + rate - 1) / rate).ok(),
    };
    let least = time(gap.least, rates.high).unwrap_or(u32::MAX);
    Gap {
        least: least.saturating_sub(cues).max(1),
        most: gap.most.and_then(|most| time(most, rates.low)),
    }
}

pub fn dial(slot: usize, program: &Program, layer: LayerId) -> Dial {
    let mut longest = 0;
    for (id, node) in program.machine.nodes_in(layer) {
        for take in 0..node.plays().count() {
            let play = program.plays[program.first_play(id) as usize + take];
            if node.rate.is_some() {
                longest = longest.max(play.timeline(&program.numbers, u32::MAX).length());
            }
        }
    }
    let range = Range::of((FURTHEST_BEHIND, i64::from(longest) * NORMAL));
    Dial::new(slot, Mover::Playhead(layer), range, 0)
}

/// The values with which a playhead is due or is not. `None` if there are none.
pub fn arrivals(dial: &Dial, arrears: Arrears, is_due: bool) -> Option<Range> {
    match (arrears, is_due) {
        (Arrears::None, true) => Some(Range::of((1 - FASTEST, 0))),
        (Arrears::None, false) => Some(Range::of((1, dial.range.high))),
        (Arrears::Due, true) | (Arrears::Stalled, false) => Some(Range::of((dial.range.low, 0))),
        (Arrears::Due, false) | (Arrears::Stalled, true) => None,
    }
}

/// A playhead as an instant leaves it.
pub struct Playhead {
    /// Its dial's value before the instant.
    pub origin: Number,
    pub was_due: bool,
    pub start: Option<Start>,
    /// From its position in the memory to its next deadline.
    pub distance: u32,
    /// `None` while it is paused.
    pub rate: Option<Number>,
}

impl Playhead {
    /// Works out how its dial moves on.
    pub fn steer(&self, probe: &mut Probe, passage: &mut Passage) -> Arrears {
        let way = i64::from(self.distance) * NORMAL;
        let is_behind;
        if let Some(Start { positions, .. }) = self.start {
            passage.after = Range::of((way, way + (positions.high - positions.low) * NORMAL));
            is_behind = false;
        } else {
            let shift = if self.was_due { way } else { 0 };
            is_behind = !probe.reaches(self.origin, 1 - shift);
            let Range { low, high } = probe.numbers().range(self.origin);
            passage.after = Range::of((low + shift, high + shift));
            passage.shift = Some(Range::only(shift));
        }
        probe.trail.push((is_behind, 0));
        let rates = match self.rate {
            Some(rate) => rates(probe.split_until(rate, &|values| {
                !is_behind || rates(values).low > 0 || rates(values).high == 0
            })),
            None => Range::only(0),
        };
        passage.speeds = [rates.high, rates.low].map(|rate| Speed {
            amount: -rate,
            per: 1,
        });
        if !is_behind {
            passage.cell.low = 1;
            return Arrears::None;
        }
        passage.cell = passage.after;
        passage.is_brief = rates.low > 0;
        if passage.is_brief {
            Arrears::Due
        } else {
            Arrears::Stalled
        }
    }
}
