//! Spaces in the tuning: a play for each point, and a record for each mix.

use crate::tuning::Tuning;
use sinew_model::{Expr, Machine, Space};
use sinew_runtime::space::Mix;
use sinew_runtime::space::record::{self, Description};
use sinew_runtime::{Ending, Look, Play, Reach};

/// Any layout has room for the corners of a square, so that moving a point off one, or onto one, is a
/// change of numbers.
const SQUARE: usize = 4;

/// The cues of a point's play are the shared marks, by their ids.
pub fn add_points(machine: &Machine, plays: &mut Vec<Play>, numbers: &mut Vec<i64>) {
    for mix in machine.mixes.values() {
        for point in &mix.points {
            let take = &point.take;
            let clip = &machine.clips[take.clip];
            let marks = machine.shared_marks(mix, point);
            plays.push(Play {
                clip: Some(take.clip.index() as u16),
                record: numbers.len() as u32,
                cues: marks.len() as u16,
                ending: if clip.looping {
                    Ending::Loop
                } else {
                    Ending::Once
                },
                reversed: take.reversed,
                measured: false,
                reach: match take.open_ended && clip.is_extern {
                    true => Reach::End { stretched: false },
                    false => Reach::Fixed,
                },
                look: Look::Clip,
            });
            numbers.extend_from_slice(&[*take.from, take.length(), take.length()].map(i64::from));
            for (offset, mark) in marks {
                numbers.extend_from_slice(&[offset.into(), mark.index() as i64]);
            }
        }
    }
}

/// Returns where each record starts. `first_play` is that of the first point.
pub fn add_records(machine: &Machine, mut first_play: usize, tuning: &mut Tuning) -> Vec<usize> {
    let mut records = Vec::new();
    for mix in machine.mixes.values() {
        let space = &machine.spaces[mix.space];
        let mut points = Vec::new();
        let mut is_settled = true;
        for point in &mix.points {
            points.push((*point.place, point.is_free));
            is_settled &= space.by_motion.is_none() || !machine.clips[point.take.clip].is_extern;
        }
        let description = Description {
            space: mix.space.index(),
            axes: space.parameters.len(),
            up_to: space.by_motion.map(|cap| machine.number(cap)),
            watches: watches(space),
            points: &points,
            first_play,
        };
        let numbers = &mut tuning.numbers;
        let start = numbers.len();
        description.write(&tuning.plays, &mut |number| numbers.push(number));
        record::derive(numbers, start, &tuning.plays, tuning.clip_records);
        let width = Mix::at(numbers, start).map_or(0, |mix| mix.width());
        tuning.widths.push(match description.axes {
            1 => width,
            _ if is_settled => width.max(SQUARE).min(points.len()),
            _ => points.len(),
        });
        records.push(start);
        first_play += points.len();
    }
    records
}

fn watches(space: &Space) -> u64 {
    let mut watches = 0;
    for parameter in &space.parameters {
        for part in parameter.parts() {
            match *part {
                Expr::Meter(meter) => watches |= 1 << meter.index(),
                Expr::Elapsed => watches |= record::ELAPSED,
                _ => {}
            }
        }
    }
    watches
}
