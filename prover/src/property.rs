//! What is being measured, and what one instant means to that.

use super::system::{Environment, System};
use super::zone::{ANCHOR, ENDLESS, NOW, Origin, Zone};
use sinew_interp::explore::{Memory, Simulator, Valuation};
use sinew_model::{Claim, EventId, Expr};

/// How bad a history is: the longest wait in it, or its shortest gap negated. Whatever `never`
/// forbids is 0. So one search for the greatest serves every kind of promise.
pub type Severity = i64;

#[derive(Clone, Copy)]
pub struct Property<'a> {
    pub claim: &'a Claim,
    /// Only what is worse than this is of interest.
    pub allowed: Severity,
}

/// All that a property sees of one move.
#[derive(Clone, Copy, Default)]
pub struct Observation {
    /// A measurement that is under way ends here.
    pub ends: bool,
    /// One is under way afterwards.
    pub runs: bool,
    /// The worst happened within the instant: two of the event, or what must never be.
    pub at_once: bool,
}

/// Every timing that one series of moves can have.
#[derive(Clone)]
pub struct Timing {
    pub zone: Zone,
    /// Whether the zone's anchor means anything.
    pub is_measuring: bool,
}

impl Timing {
    pub fn new() -> Self {
        Self {
            zone: Zone::new(),
            is_measuring: false,
        }
    }

    /// Whether its measurement goes on through a move.
    pub fn survives(&self, observation: Observation) -> bool {
        self.is_measuring && !observation.ends
    }

    /// Frees the anchor both ways, so that zones which differ only in it coincide.
    pub fn stop_measuring(&mut self) {
        self.is_measuring = false;
        self.zone.free_anchor_back();
        self.zone.free_anchor_forward();
    }
}

impl<'a> Property<'a> {
    pub fn of_promise(claim: &'a Claim) -> Self {
        let allowed = match *claim {
            Claim::Apart { time, .. } => -i64::from(time),
            Claim::Idle { time, .. } => time.into(),
            Claim::Never(_) => -1,
        };
        Self { claim, allowed }
    }

    pub fn is_wait(self) -> bool {
        matches!(self.claim, Claim::Idle { .. })
    }

    /// Nothing can be worse than this.
    pub fn worst(self) -> Severity {
        if self.is_wait() { ENDLESS } else { 0 }
    }

    pub fn guard(self) -> Option<&'a Expr> {
        match self.claim {
            Claim::Apart { .. } => None,
            Claim::Idle { guard, .. } => guard.as_ref(),
            Claim::Never(guard) => Some(guard),
        }
    }

    /// What a call from Rust means. A switch that the player asks for is not held against the weapon.
    pub fn of_call(self, switches: bool) -> Observation {
        Observation {
            ends: switches && self.is_wait(),
            ..Observation::default()
        }
    }

    /// Plays one instant.
    pub fn observe(
        self,
        system: &System,
        simulator: &mut Simulator,
        environment: &mut Environment,
    ) -> Observation {
        let mut monitor = Monitor {
            system,
            simulator,
            environment,
        };
        match self.claim {
            Claim::Apart { events, .. } => monitor.apart(events),
            Claim::Idle { guard, .. } => monitor.idle(guard.as_ref()),
            Claim::Never(guard) => monitor.never(guard),
        }
    }

    /// The timing after a move, and how bad the move is. `origins` are those of its clocks.
    pub fn advance(
        self,
        timing: &Timing,
        observation: Observation,
        origins: &[Origin],
        is_instant: bool,
    ) -> (Timing, Option<Severity>) {
        let survives = timing.survives(observation);
        let anchor = if survives { ANCHOR } else { NOW };
        let mut points = vec![(NOW, 0), (anchor, 0)];
        points.extend_from_slice(origins);
        let mut next = Timing {
            zone: timing.zone.rebuilt(&points),
            is_measuring: survives || observation.runs,
        };
        // A call takes no time, and any number of them can come before one instant.
        if is_instant {
            next.zone.wait();
        }
        // Only one side of the anchor can make a history worse. Without the other, more zones coincide.
        if !next.is_measuring {
            next.stop_measuring();
        } else if self.is_wait() {
            next.zone.free_anchor_forward();
        } else {
            next.zone.free_anchor_back();
        }
        // A gap is measured as it ends, and a wait while it lasts.
        let severity = match self.is_wait() {
            _ if observation.at_once => Some(0),
            true if is_instant && next.is_measuring => Some(next.zone.most(NOW, ANCHOR)),
            false if timing.is_measuring && observation.ends => Some(timing.zone.most(ANCHOR, NOW)),
            _ => None,
        };
        (next, severity)
    }
}

/// Plays one instant, and watches it for one kind of claim.
struct Monitor<'a> {
    system: &'a System,
    simulator: &'a mut Simulator,
    environment: &'a mut Environment,
}

impl Monitor<'_> {
    fn play(&mut self) {
        let Environment { input, probe } = self.environment;
        self.simulator.instant(input, probe);
    }

    fn apart(&mut self, events: &[(usize, EventId)]) -> Observation {
        self.play();
        let mut count = 0;
        for event in &self.environment.probe.emitted {
            count += usize::from(events.contains(event));
        }
        Observation {
            ends: count > 0,
            runs: count > 0,
            at_once: count > 1,
        }
    }

    fn idle(&mut self, guard: Option<&Expr>) -> Observation {
        // A press counts for the instant in which it is made, even if that uses it up.
        let mut pressed = self.pending(self.simulator.held());
        for request in self.system.item.machine.requests.ids() {
            pressed[request.index()] |= self.environment.input.is_pressed(request);
        }
        self.play();
        let mut runs = !self.simulator.rests();
        if runs && let Some(guard) = guard {
            let pending = self.pending(self.simulator.held());
            runs = self.holds_at_rest(guard, pending) && self.holds_at_rest(guard, pressed);
        }
        // To pass through idle ends a wait, however briefly.
        let mut ends = !runs;
        for (slot, memory) in &self.environment.probe.stops {
            let weapon = &self.system.weapons[*slot];
            ends |= weapon.machine.is_idle(memory.state(weapon));
        }
        Observation {
            ends,
            runs,
            at_once: false,
        }
    }

    /// The guard is tried after each transition, and once the instant has settled.
    fn never(&mut self, guard: &Expr) -> Observation {
        let mut vars = self.simulator.vars();
        self.play();
        let stops = std::mem::take(&mut self.environment.probe.stops);
        let mut at_once = false;
        for (slot, memory) in &stops {
            for (own, id) in self.system.names[*slot].vars.iter().enumerate() {
                vars[id.index()] = memory.vars()[own];
            }
            let held = Some((*slot, memory));
            let valuation = Valuation {
                held,
                vars: vars.clone(),
                pending: self.pending(held),
            };
            let Environment { input, probe } = self.environment;
            at_once = self.simulator.holds(guard, valuation, input, probe);
            if at_once {
                break;
            }
        }
        self.environment.probe.stops = stops;
        Observation {
            at_once: at_once || self.holds_at_rest(guard, self.pending(self.simulator.held())),
            ..Observation::default()
        }
    }

    fn holds_at_rest(&mut self, guard: &Expr, pending: Vec<bool>) -> bool {
        let valuation = Valuation {
            held: self.simulator.held(),
            vars: self.simulator.vars(),
            pending,
        };
        let Environment { input, probe } = self.environment;
        self.simulator.holds(guard, valuation, input, probe)
    }

    /// For each of the item's requests, whether it waits in the weapon in hand.
    fn pending(&self, held: Option<(usize, &Memory)>) -> Vec<bool> {
        let mut pending = vec![false; self.system.item.machine.requests.len()];
        if let Some((slot, memory)) = held {
            let names = &self.system.names[slot].requests;
            for own in self.system.weapons[slot].machine.requests.ids() {
                pending[names[own.index()].index()] = memory.is_pending(own);
            }
        }
        pending
    }
}
