//! Meters and `elapsed` in an instant that is played on [ranges](super::Unknowns).
//!
//! A memory has a place among the unknowns for each, as it has for a variable.

use super::{Number, Range};
use crate::memory::Memory;
use crate::step::Step;
use sinew_model::{Arithmetic, Assign, Expr, LayerId, MeterId, Moving};
use sinew_runtime::{Elapsed, Meter};

/// Something that moves with time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    Meter(MeterId),
    Elapsed(LayerId),
    /// How far a playhead with a `rate` has to go. No expression reads it, so it needs no place.
    Playhead(LayerId),
}

/// A comparison of a mover's value, which time may turn.
#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub mover: (usize, Mover),
    pub value: Number,
    /// Whether the value was at least `threshold + by`.
    pub passes: bool,
    pub threshold: Number,
    pub by: i64,
}

impl Memory {
    /// Where a mover's value is among the unknowns.
    pub fn place_of(&self, mover: Mover) -> i64 {
        match mover {
            Mover::Meter(id) => self.meters[id.index()].value(),
            Mover::Elapsed(layer) => self.lanes[layer.index()].elapsed.0.into(),
            Mover::Playhead(_) => 0,
        }
    }

    pub fn set_place(&mut self, mover: Mover, place: i64) {
        match mover {
            Mover::Meter(id) => self.meters[id.index()] = Meter::at(place),
            Mover::Elapsed(layer) => self.lanes[layer.index()].elapsed = Elapsed(place as u32),
            Mover::Playhead(_) => {}
        }
    }
}

impl Step<'_> {
    /// With its slot, if the expression is a mover and no more.
    pub(super) fn mover(&mut self, expr: &Expr) -> Option<(usize, Mover)> {
        let mover = match expr.as_moving()? {
            Moving::Meter(id) => Mover::Meter(id),
            Moving::Elapsed => Mover::Elapsed(LayerId::new(self.layer)),
        };
        Some((self.probe().slot.unwrap_or(0), mover))
    }

    /// One that the prover does not follow bears on nothing, so any value will do.
    pub(super) fn reading(&mut self, mover: (usize, Mover)) -> Number {
        let place = self.memory.place_of(mover.1);
        let numbers = self.probe().numbers();
        match numbers.movers.contains(&mover) {
            true => numbers.stored(place),
            false => Number::constant(0),
        }
    }

    fn ranged_meter(&mut self, meter: MeterId) -> Option<(usize, Mover)> {
        let mover = self.mover(&Expr::Meter(meter))?;
        let has_range = self.probe().numbers().movers.contains(&mover);
        has_range.then_some(mover)
    }

    pub fn adjust_ranged(&mut self, meter: MeterId, op: Assign, value: &Expr) {
        let Some(mover) = self.ranged_meter(meter) else {
            return;
        };
        let (low, high) = self.machine.meter_range(meter);
        let (old, value) = (self.reading(mover), self.number(value));
        let probe = self.probe();
        let new = match op {
            Assign::Set => probe.numbers().detached(value, Range::of((low, high))),
            Assign::Add | Assign::Subtract => {
                let op = match op {
                    Assign::Add => Arithmetic::Add,
                    _ => Arithmetic::Subtract,
                };
                // At a bound it no longer depends on where it was, which a zone has to know.
                let sum = probe.apply(op, old, value);
                let is_full = probe.reaches(sum, high);
                let is_empty = !is_full && !probe.reaches(sum, low);
                probe.trail.push((is_full, 0));
                probe.trail.push((is_empty, 0));
                match (is_full, is_empty) {
                    (true, _) => Number::constant(high),
                    (_, true) => Number::constant(low),
                    _ => sum,
                }
            }
        };
        let place = probe.numbers().store(new);
        self.memory.set_place(mover.1, place);
    }

    /// Reads the layer's `rate`, if the prover follows its playhead.
    pub fn note_rate(&mut self) {
        let layer = LayerId::new(self.layer);
        let Some(rate) = self.memory.steady_rate(self.program, layer) else {
            return;
        };
        let mover = (self.probe().slot.unwrap_or(0), Mover::Playhead(layer));
        if self.has_unknowns() && self.probe().numbers().movers.contains(&mover) {
            let rate = self.number(rate);
            let numbers = self.probe().numbers();
            numbers.other_sources |= numbers.sources(rate);
            numbers.aims.push((mover, [rate; 3]));
        }
    }

    /// Ends an instant of a search, which has no use for what only the picture reads.
    pub fn steer_ranged(&mut self) {
        if !self.has_unknowns() {
            return;
        }
        for (id, meter) in self.machine.meters.iter() {
            if let Some(mover) = self.ranged_meter(id) {
                let target = self.number(&meter.target);
                let course = [target, self.number(&meter.amount), self.number(&meter.per)];
                self.probe().numbers().aims.push((mover, course));
            }
        }
    }
}
