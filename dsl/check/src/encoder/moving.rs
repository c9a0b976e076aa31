//! What time does to meters and to `elapsed`.

use super::{Encoder, Scene, Symbol};
use crate::onset::INSTANT;
use crate::solver::{Interval, Term};
use sinew_model::{Arithmetic, Comparison, MeterId};

/// Where a meter is bound for.
pub struct Aim {
    /// It lies within the meter's bounds.
    pub target: Term,
    /// That its amount is above zero.
    pub is_driven: Term,
}

impl Encoder<'_> {
    pub fn aim(&mut self, id: MeterId, scene: &Scene) -> Aim {
        let meter = &self.machine.meters[id];
        let target = self.term(&meter.target, scene);
        let amount = self.term(&meter.amount, scene);
        Aim {
            target: self.solver.clamp(target, self.machine.meter_range(id)),
            is_driven: self.solver.compare(Comparison::Greater, amount, Term::ZERO),
        }
    }

    /// The furthest that a meter can move in an instant, rounded up.
    fn stride(&mut self, id: MeterId, scene: &Scene) -> Term {
        let meter = &self.machine.meters[id];
        let amount = self.term(&meter.amount, scene);
        let per = self.term(&meter.per, scene);
        let solver = &mut self.solver;
        let amount = solver.apply(Arithmetic::Max, amount, Term::ZERO);
        // Taking the shortest time keeps the term simple.
        let per = solver.range(per).low.clamp(1, u32::MAX.into()) as u32;
        let (op, factor) = match per / INSTANT {
            0 => (Arithmetic::Multiply, INSTANT.div_ceil(per)),
            instants => (Arithmetic::Divide, instants),
        };
        let factor = solver.known(factor.into());
        let stride = solver.apply(op, amount, factor);
        let least = solver.known(1);
        solver.apply(Arithmetic::Max, stride, least)
    }

    /// Lets a meter move for less than an instant, if time `passes`. Gives what ties its new value
    /// to its old one.
    pub fn creep(&mut self, id: MeterId, passes: Term, scene: &mut Scene) -> Term {
        let Aim { target, is_driven } = self.aim(id, scene);
        let stride = self.stride(id, scene);
        let old = self.read(Symbol::Meter(id), scene);
        let new = self.unknown_for(Symbol::Meter(id));
        scene.changed.insert(Symbol::Meter(id), new);
        let solver = &mut self.solver;
        let mut ties = Vec::new();
        for (op, way) in [
            (Comparison::AtMost, Arithmetic::Add),
            (Comparison::AtLeast, Arithmetic::Subtract),
        ] {
            let furthest = solver.apply(way, old, stride);
            ties.push(solver.compare(op, new, furthest));
            let does_not_go = solver.compare(op, new, old);
            let stops_in_time = solver.compare(op, new, target);
            let may_go = solver.all(&[passes, is_driven, stops_in_time]);
            ties.push(solver.any(&[does_not_go, may_go]));
        }
        solver.all(&ties)
    }

    /// That `condition` holds while `elapsed` is one of `times`.
    pub fn in_time(&mut self, condition: Term, times: Interval, scene: &Scene) -> Term {
        let elapsed = self.read(scene.elapsed(self.machine), scene);
        let is_timely = self.solver.within(elapsed, times);
        self.solver.all(&[condition, is_timely])
    }

    /// The scene's node after so long that each meter has arrived, and each timer has run out.
    pub fn at_rest(&mut self, mut scene: Scene) -> Scene {
        let machine = self.machine;
        for timer in machine.timers.ids() {
            scene.changed.insert(Symbol::Timer(timer), Term::FALSE);
        }
        for meter in machine.meters.ids() {
            let Aim { target, is_driven } = self.aim(meter, &scene);
            self.set(Symbol::Meter(meter), target, is_driven, &mut scene);
        }
        let longest = self.solver.known(u32::MAX.into());
        scene.changed.insert(scene.elapsed(machine), longest);
        scene
    }
}
