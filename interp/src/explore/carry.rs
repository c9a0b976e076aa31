//! `carry` in a search, which only knows between which cues a playhead is.
//!
//! That stretch is cut into *pieces*, from each of which the next play starts between the same cues.

use super::timing::is_waited_for;
use crate::ranges::Range;
use crate::step::Step;
use sinew_lower::Program;
use sinew_model::{LayerId, Machine, Node};
use sinew_runtime::{CueNumbers, Handover, Phase, Play, Tie, Timeline};

/// A play that has begun in this instant.
#[derive(Clone, Copy)]
pub struct Start {
    pub slot: usize,
    pub layer: LayerId,
    /// Where it can be. The memory has the last of these.
    pub positions: Range,
    /// Where it will be when the layer's playhead would have fallen due, if that is known.
    pub tie: Option<i64>,
}

/// A play that is being left.
#[derive(Clone, Copy)]
pub struct Departure {
    play: Play,
    measured: u32,
    cues: CueNumbers,
    is_new: bool,
    positions: Range,
    tie: Option<i64>,
}

/// Whether a `carry` can take the place in a node's clip to where that matters.
pub fn hands_on_place(machine: &Machine, node: &Node) -> bool {
    for heir in machine.nodes.values() {
        if !heir.carries || machine.layer_of(heir.state) != machine.layer_of(node.state) {
            continue;
        }
        let is_timed = is_waited_for(machine, heir) || machine.table_of(heir).is_some();
        for take in &heir.clip_set.takes {
            for own in &node.clip_set.takes {
                if own.clip == take.clip && (is_timed || !machine.clips[take.clip].looping) {
                    return true;
                }
            }
        }
    }
    false
}

impl Step<'_> {
    /// Where the layer can be in its play.
    pub fn depart(&mut self, cues: CueNumbers, is_new: bool) -> Departure {
        let (program, node, layer) = (self.program, self.node(), LayerId::new(self.layer));
        let probe = self.probe();
        let start = probe.start(probe.slot.unwrap_or(0), layer);
        let lane = &self.memory.lanes[self.layer];
        let (timeline, position) = (lane.timeline(program), i64::from(lane.position));
        let (positions, tie) = match start {
            _ if node.fraction.is_some() => (Range::of((0, timeline.length().into())), None),
            Some(start) if !start.positions.is_single() => (start.positions, start.tie),
            // One that is not due is loaded just short of its deadline.
            None if lane.distance(program) == Some(1) => {
                let behind = match lane.fired {
                    0 => 0,
                    fired => timeline.cue_position(fired - 1),
                };
                let has_moved = node.rate.is_none() && !self.machine.pauses;
                let first = (i64::from(behind) + i64::from(has_moved)).min(position);
                let tie = node.rate.is_none().then_some(position + 1);
                (Range::of((first, position)), tie)
            }
            _ => (Range::only(position), None),
        };
        Departure {
            play: timeline.play(),
            measured: lane.measured,
            cues,
            is_new,
            positions,
            tie,
        }
    }

    /// Tells the probe of the layer's new play. `nominal` is where the memory alone would start it.
    pub fn begin_in_search(&mut self, nominal: Option<Handover>) -> Handover {
        let mut handover = nominal.unwrap_or_default();
        let mut start = Start {
            slot: self.probe().slot.unwrap_or(0),
            layer: LayerId::new(self.layer),
            positions: Range::only(handover.position.into()),
            tie: None,
        };
        if let Some(from) = self.departure.take()
            && nominal.is_some()
            && !from.positions.is_single()
        {
            handover = self.carry(from, &mut start);
        }
        self.probe().starts.push(start);
        handover
    }

    fn carry(&mut self, from: Departure, start: &mut Start) -> Handover {
        let (program, is_rated) = (self.program, self.node().rate.is_some());
        let (timeline, cues) = (self.lane().timeline(program), self.cue_numbers());
        let left = from.play.timeline(&program.numbers, from.measured);
        let hand_over = |position: i64| {
            Phase::of(&left, position as u32, from.cues, from.is_new, Tie::Place)
                .and_then(|phase| phase.hand_over(&timeline, cues, &program.numbers))
                .unwrap_or_default()
        };
        let pieces = pieces(from.positions, &|position| {
            outline(hand_over(position), &timeline)
        });
        let probe = self.probe();
        let piece = pieces[probe.piece(pieces.len())];
        let (first, last) = (hand_over(piece.low), hand_over(piece.high));
        start.positions =
            Range::only(first.position.into()).join(Range::only(last.position.into()));
        if let Some(tie) = from.tie {
            let distances = Range::of((tie - piece.high, tie - piece.low));
            probe.distances.push((start.slot, start.layer, distances));
            let shift = i64::from(first.position) - piece.low;
            let keeps_step = i64::from(last.position) - piece.high == shift
                && is_unstretched(program, &left)
                && is_unstretched(program, &timeline);
            if keeps_step && !is_rated && !start.positions.is_single() {
                start.tie = Some(tie + shift);
            }
        }
        probe.is_vague |= from.tie.is_none() || start.tie.is_none() && !start.positions.is_single();
        if first.position > last.position {
            first
        } else {
            last
        }
    }
}

fn is_unstretched(program: &Program, timeline: &Timeline) -> bool {
    program.numbers[timeline.play().record as usize + 1] == i64::from(timeline.length())
}

/// All that an instant can tell of a start: its position only counts on a cue or at the end.
fn outline(start: Handover, timeline: &Timeline) -> Handover {
    let next = match start.cues_behind < timeline.play().cues.into() {
        true => timeline.cue_position(start.cues_behind),
        false => timeline.length(),
    };
    let position = if start.position == next {
        next
    } else {
        u32::MAX
    };
    Handover { position, ..start }
}

/// The runs of positions that have one outline. None comes back once it has been passed.
fn pieces(mut rest: Range, outline: &dyn Fn(i64) -> Handover) -> Vec<Range> {
    let mut pieces = Vec::new();
    loop {
        let (first, mut last) = (outline(rest.low), rest);
        while !last.is_single() {
            let after = last.middle() + 1;
            match outline(after) == first {
                true => last.low = after,
                false => last.high = after - 1,
            }
        }
        pieces.push(Range::of((rest.low, last.low)));
        if last.low == rest.high {
            return pieces;
        }
        rest.low = last.low + 1;
    }
}
