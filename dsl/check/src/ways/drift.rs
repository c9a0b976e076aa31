//! What waiting does to the values at a point: timers run out, meters arrive, and `elapsed` grows.

use crate::encoder::{Aim, Encoder, Scene, Symbol};
use crate::solver::{Interval, Term};
use sinew_model::{Arithmetic, Comparison, Edge, MeterId, Moving, RuleId};

pub struct Drift {
    /// All that the values can be on the way.
    pub aged: Vec<Interval>,
    /// Where they come to rest. It is `None` if a rule is sure to fire before then.
    pub rested: Option<Vec<Interval>>,
}

/// A point at which time can pass.
pub struct Wait<'a> {
    pub scene: &'a Scene,
    /// That the values are those of the point.
    pub given: Term,
    /// The rules that are tried all the while.
    pub rules: &'a [RuleId],
    /// The edges of its node.
    pub edges: &'a [Edge],
}

/// Whether it passes through many values on its way, each of which a guard can tell from the rest.
pub fn glides(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Meter(_) | Symbol::Elapsed(_))
}

/// What a value can be after any time away from the layer, as in a weapon that is put away.
pub fn in_absence(encoder: &mut Encoder, symbol: Symbol, value: Interval) -> Interval {
    match symbol {
        Symbol::Timer(_) => value.join(Interval::FALSE),
        Symbol::Meter(meter) => value.join(rest_of(
            encoder,
            meter,
            value,
            Term::TRUE,
            &Scene::nowhere(),
        )),
        _ => value,
    }
}

/// Where a meter can come to rest from `value`, as long as `given` holds.
fn rest_of(
    encoder: &mut Encoder,
    meter: MeterId,
    value: Interval,
    given: Term,
    scene: &Scene,
) -> Interval {
    let Aim { target, is_driven } = encoder.aim(meter, scene);
    let solver = &mut encoder.solver;
    let moves = solver.all(&[given, is_driven]);
    if !solver.may_hold(moves) {
        return value;
    }
    let targets = solver.extremes(moves, target);
    let is_held = solver.not(is_driven);
    let stands = solver.all(&[given, is_held]);
    if solver.may_hold(stands) {
        targets.join(value)
    } else {
        targets
    }
}

impl Wait<'_> {
    pub fn drift(&self, encoder: &mut Encoder, tracked: &[Symbol], values: &[Interval]) -> Drift {
        let mut aged = Vec::new();
        let mut rested = Vec::new();
        let mut is_caught = false;
        for (&symbol, &value) in tracked.iter().zip(values) {
            let (rest, moving) = match symbol {
                Symbol::Meter(meter) => {
                    let quiet = self.is_quiet(encoder, self.scene);
                    let rest = rest_of(encoder, meter, value, quiet, self.scene);
                    (rest, Some(Moving::Meter(meter)))
                }
                Symbol::Elapsed(_) => (Interval::point(u32::MAX.into()), Some(Moving::Elapsed)),
                Symbol::Timer(_) => (Interval::FALSE, None),
                _ => (value, None),
            };
            let mut reach = value.join(rest);
            for edge in self.edges {
                if Some(edge.moving) == moving
                    && let Some(short) = self.catch(encoder, edge, symbol, value, rest)
                {
                    reach = reach.meet(short);
                    is_caught = true;
                }
            }
            aged.push(reach);
            rested.push(rest);
        }
        let rested = (!is_caught).then_some(rested);
        Drift { aged, rested }
    }

    fn is_quiet(&self, encoder: &mut Encoder, scene: &Scene) -> Term {
        let none = encoder.none_holds(self.rules, scene);
        encoder.solver.all(&[self.given, none])
    }

    /// If a rule is sure to fire at an edge on the way from `value` to `rest`, all that is passed
    /// through up to there.
    fn catch(
        &self,
        encoder: &mut Encoder,
        edge: &Edge,
        symbol: Symbol,
        value: Interval,
        rest: Interval,
    ) -> Option<Interval> {
        let rises = value.high <= rest.low;
        if !rises && value.low < rest.high {
            return None;
        }
        let step = match (edge.op, rises) {
            // A meter can pass a value between one unit of time and the next.
            (Comparison::Equal | Comparison::NotEqual, _) if edge.moving != Moving::Elapsed => {
                return None;
            }
            (Comparison::Greater | Comparison::AtMost, true) => 1,
            (Comparison::Less | Comparison::AtLeast, false) => -1,
            _ => 0,
        };
        let threshold = encoder.term(&edge.threshold, self.scene);
        let step = encoder.solver.known(step);
        let turn = encoder.solver.apply(Arithmetic::Add, threshold, step);
        let turns = encoder.solver.range(turn);
        // One that varies is given the benefit of the doubt about where the value starts.
        let (start, reach) = match turns.is_point() {
            true => (value, value.join(turns)),
            false => (turns, value.join(rest)),
        };
        let is_on_the_way = match rises {
            true => start.high <= turns.high && turns.high <= rest.low,
            false => rest.high <= turns.low && turns.low <= start.low,
        };
        if !is_on_the_way {
            return None;
        }
        let mut there = self.scene.clone();
        there.changed.insert(symbol, turn);
        let goes_on = self.is_quiet(encoder, &there);
        (!encoder.solver.may_hold(goes_on)).then_some(reach)
    }
}
