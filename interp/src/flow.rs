//! Between instants: meters on their way, spaces sampled on the beat, and root motion.

use crate::lane::Shares;
use crate::memory::Presence;
use crate::step::Step;
use sinew_model::{Cue, Direction, Expr, Moving, SpaceId};
use sinew_runtime::space::{Mix, WHOLE};
use sinew_runtime::{Fading, Landing, Shown, Stride, Warp};

impl Step<'_> {
    /// Ends an instant. `has_begun` is whether the first layer began a play in it.
    pub fn steer(&mut self, has_begun: bool) {
        let flow = &self.program.layout.flow;
        if !flow.is_used {
            return;
        }
        if self.is_searched() {
            return self.steer_ranged();
        }
        for (id, meter) in self.machine.meters.iter() {
            let course = [&meter.target, &meter.amount, &meter.per].map(|own| self.evaluate(own));
            self.memory.meters[id.index()].aim(course, self.machine.meter_range(id));
        }
        for (place, latch) in flow.latches.iter().enumerate() {
            self.memory.latches[place] = self.evaluate(latch);
        }
        for layer in 0..self.memory.lanes.len() {
            self.layer = layer;
            self.sample();
        }
        if has_begun {
            self.layer = 0;
            self.memory.warp = self.warp().unwrap_or(Warp::NONE);
        }
    }

    fn sample(&mut self) {
        let program = self.program;
        let Some(mix) = self.lane().mix(program) else {
            return;
        };
        let warps = self.node().warp.is_some();
        if !self.lane().cursor.is_due() || !(mix.watches() == 0 || mix.keeps_time() || warps) {
            return;
        }
        let parameters = &self.machine.spaces[space_of(&mix)].parameters;
        let is_moving = parameters.iter().any(|own| self.is_moving(own));
        let at = self.place(&mix);
        self.lane().cursor.sample(at, is_moving);
        if warps {
            self.lane().cursor.freeze();
        }
    }

    /// Whether time is changing something that it reads.
    pub fn is_moving(&self, expr: &Expr) -> bool {
        expr.parts().any(|part| match part.as_moving() {
            Some(Moving::Meter(meter)) => self.memory.meters[meter.index()].is_moving(),
            other => other.is_some(),
        })
    }

    /// The layer's position, which a `by` works out only when it is looked at.
    pub fn position(&mut self) -> u32 {
        let program = self.program;
        match &program.layout.flow.fractions[self.lane().node.index()] {
            Some(fraction) if self.lane().entered && !self.is_searched() => {
                let fraction = self.evaluate(fraction);
                self.lane().timeline(program).position_of(fraction)
            }
            _ => self.lane().position,
        }
    }

    /// Where a space's parameters are now.
    fn place(&mut self, mix: &Mix) -> [i32; 2] {
        let space = space_of(mix);
        let latched = self.program.layout.flow.parameters[space.index()].as_ref();
        let mut values = [0; 2];
        for (axis, parameter) in latched
            .unwrap_or(&self.machine.spaces[space].parameters)
            .iter()
            .enumerate()
        {
            values[axis] = self.evaluate(parameter);
        }
        mix.place(values)
    }

    /// What the layer shows. Unlike its cursor, that follows a meter between beats.
    pub fn seen(&mut self) -> Option<Shown> {
        let program = self.program;
        // A proof has no picture, and must not read what only that does.
        if self.host.probe().is_some() {
            return None;
        }
        let position = self.position();
        let mut shown = self.lane().shown_at(program, position)?;
        match self.lane().mix(program) {
            Some(mix) if mix.watches() != 0 && !self.lane().cursor.is_frozen() => {
                shown.spot.at = self.place(&mix)
            }
            Some(mix) if !self.lane().entered => shown.spot.at = mix.place([0; 2]),
            _ => {}
        }
        Some(shown)
    }

    pub fn warp_span(&self) -> Option<[u32; 2]> {
        let lane = &self.memory.lanes[0];
        let node = &self.machine.nodes[lane.node];
        let cue = node.cue_number(Cue::At(node.warp.as_ref()?.first_at));
        Warp::span(&lane.timeline(self.program), cue)
    }

    fn warp(&mut self) -> Option<Warp> {
        let program = self.program;
        let [_, end] = self.warp_span()?;
        let own = program
            .score()
            .travel_until::<Shares>(self.lane().shown(program)?, end);
        let warp = self.node().warp.as_ref()?;
        let landing = Landing {
            place: Direction::AXES.map(|axis| self.evaluate(&Expr::Component(warp.target, axis))),
            facing: warp.facing.as_ref().map(|facing| self.evaluate(facing)),
            up_to: warp.up_to.map(|cap| self.machine.number(cap)),
        };
        Some(Warp::toward(&landing, own))
    }

    /// The time until a meter or `elapsed` may turn a guard.
    fn until_crossing(&mut self) -> u32 {
        let mut soonest = u32::MAX;
        for layer in 0..self.memory.lanes.len() {
            self.layer = layer;
            let node = self.lane().node;
            for crossing in &self.program.layout.flow.crossings[node.index()] {
                let below = self.evaluate(&crossing.below);
                soonest = soonest.min(self.until_past(crossing.moving, below));
            }
        }
        soonest
    }

    /// The time until something passes between `below` and the next value above.
    pub fn until_past(&mut self, moving: Moving, below: i64) -> u32 {
        match moving {
            Moving::Meter(meter) => self.memory.meters[meter.index()].until_crossing(below),
            Moving::Elapsed => self.lane().elapsed.until_crossing(below),
        }
    }

    /// Lets time pass, beat by beat, up to the next instant of interest or the end of the step.
    pub fn glide(&mut self) {
        let program = self.program;
        let end = self.at + self.until_crossing().min(self.dt - self.at);
        loop {
            let gap = self
                .memory
                .time_until_due(program, Presence::InPlay, end - self.at);
            let mut dt = gap;
            for lane in &self.memory.lanes {
                dt = dt.min(lane.cursor.until_beat());
            }
            if self.blends_motion()
                && let Some(fade) = &self.memory.lanes[0].fade
            {
                dt = dt.min(fade.until_beat());
            }
            self.pass(dt);
            for layer in 0..self.memory.lanes.len() {
                self.layer = layer;
                if self.lane().cursor.count_down(dt) {
                    self.sample();
                }
            }
            if dt == gap {
                return;
            }
        }
    }

    fn blends_motion(&self) -> bool {
        self.machine.blends_motion && self.machine.nodes[self.memory.lanes[0].node].warp.is_none()
    }

    fn pass(&mut self, dt: u32) {
        let program = self.program;
        let before = self.memory.lanes[0].clone();
        self.at += dt;
        self.memory.pass(program, Presence::InPlay, dt);
        let Some(shown) = before
            .shown(program)
            .filter(|_| self.machine.is_character())
        else {
            return;
        };
        let score = program.score();
        let distance = self.memory.lanes[0].position - before.position;
        let stride = Stride {
            shown,
            distance,
            dt: before.clone().play_on(program, dt),
        };
        let fade = before
            .fade
            .filter(|fade| self.blends_motion() && fade.progress().is_some());
        let weight = match &fade {
            _ if self.machine.nodes[before.node].motion_at_end => 0,
            Some(fade) => fade.beat_weight(),
            None => WHOLE,
        };
        let mut motion = score.travel::<Shares>(&stride, None, weight);
        if let Some(fade) = fade {
            motion = motion.plus(score.fading_travel::<Shares>(&*fade, &Stride { dt, ..stride }));
        } else if self.memory.warp != Warp::NONE {
            let span = self.warp_span();
            motion = score.warped::<Shares>(motion, &stride, &mut self.memory.warp, span);
        }
        self.motion = self.motion.then(motion);
    }
}

fn space_of(mix: &Mix) -> SpaceId {
    SpaceId::new(mix.space() as usize)
}
