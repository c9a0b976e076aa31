//! What is being measured, and what one instant means to that.

use super::dial::Dials;
use super::edge::Edge;
use super::system::{Environment, System};
use super::zone::{ANCHOR, ENDLESS, NOW, Zone};
use sinew_interp::explore::{Memory, Simulator, Valuation};
use sinew_model::{Claim, EventId, Expr, GroupKind, Haven, LayerId, StateId};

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
    pub fn new(dials: &Dials) -> Self {
        Self {
            zone: dials.first_zone(),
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
        self.zone.free(ANCHOR);
    }
}

impl<'a> Property<'a> {
    pub fn of_promise(claim: &'a Claim) -> Self {
        let allowed = match *claim {
            Claim::Apart { time, .. } => -i64::from(time),
            Claim::Within { time, .. } => time.into(),
            Claim::Stays { .. } | Claim::Never(_) => -1,
        };
        Self { claim, allowed }
    }

    pub fn is_wait(self) -> bool {
        matches!(self.claim, Claim::Within { .. })
    }

    /// Nothing can be worse than this.
    pub fn worst(self) -> Severity {
        if self.is_wait() { ENDLESS } else { 0 }
    }

    pub fn guard(self) -> Option<&'a Expr> {
        self.claim.guard()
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
            Claim::Within { haven, guard, .. } => monitor.within(*haven, guard.as_ref()),
            Claim::Stays { haven, guard } => monitor.stays(*haven, guard.as_ref()),
            Claim::Never(guard) => monitor.never(guard),
        }
    }

    /// The timing after a move, and how bad the move is. `None` if no timing allows it.
    pub fn advance(
        self,
        timing: &Timing,
        edge: &Edge,
        dials: &Dials,
    ) -> Option<(Timing, Option<Severity>)> {
        let (observation, is_instant) = (edge.observation, edge.made.is_instant());
        let has_dials = is_instant && dials.follows_any();
        if has_dials && !dials.may_arrive(&timing.zone, &edge.passages) {
            return None;
        }
        let mut narrowed;
        let timing = if has_dials || !edge.remainders.is_empty() || edge.pausing.cut_short.is_some()
        {
            narrowed = timing.clone();
            let zone = &mut narrowed.zone;
            for &(clock, time) in &edge.remainders {
                zone.keep_due_in(clock, time).then_some(())?;
            }
            if has_dials && !dials.arrive(zone, &edge.passages) || !edge.pausing.arrive(zone, dials)
            {
                return None;
            }
            &narrowed
        } else {
            timing
        };
        let survives = timing.survives(observation);
        let anchor = if survives { ANCHOR } else { NOW };
        let mut points = vec![(NOW, 0), (anchor, 0)];
        points.extend_from_slice(&edge.origins);
        let mut next = Timing {
            zone: timing.zone.rebuilt(points),
            is_measuring: survives || observation.runs,
        };
        for &(clock, delay) in &edge.delays {
            next.zone.delay(clock, delay);
        }
        edge.pausing.depart(&mut next.zone, dials);
        // A call takes no time, and any number of them can come before one instant.
        if has_dials {
            let zone = &mut next.zone;
            if !dials.adjust(zone, &edge.passages) || !dials.wait(zone, &edge.passages) {
                return None;
            }
        } else if is_instant {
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
        Some((next, severity))
    }
}

/// A slot, and its weapon at some point of an instant.
type Held<'m> = (usize, &'m Memory);

/// Plays one instant, and watches it for one kind of claim.
struct Monitor<'a> {
    system: &'a System,
    simulator: &'a mut Simulator,
    environment: &'a mut Environment,
}

impl Monitor<'_> {
    fn play(&mut self) {
        let Environment {
            input,
            probe,
            is_mid_step,
        } = self.environment;
        if *is_mid_step {
            self.simulator.instant_within_step(input, probe);
        } else {
            self.simulator.instant(input, probe);
        }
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

    fn within(&mut self, haven: Haven, guard: Option<&Expr>) -> Observation {
        let pressed = self.pressed();
        self.play();
        let mut runs = match self.simulator.held() {
            Some(held) => !self.is_in(haven, held) && !self.kind(held).is_away(),
            None => false,
        };
        if runs && let Some(guard) = guard {
            let pending = self.pending(self.simulator.held());
            runs = self.holds_at_rest(guard, pending) && self.holds_at_rest(guard, pressed);
        }
        // To pass through ends a wait, however briefly.
        let mut ends = !runs;
        for (slot, memory) in &self.environment.probe.stops {
            ends |= self.is_in(haven, (*slot, memory));
        }
        Observation {
            ends,
            runs,
            at_once: false,
        }
    }

    /// A transition out counts if the guard holds on both sides of it.
    fn stays(&mut self, haven: Haven, guard: Option<&Expr>) -> Observation {
        let pressed = self.pressed();
        let mut vars = self.simulator.vars();
        let first = self.simulator.held().map(|(slot, own)| (slot, own.clone()));
        self.play();
        let stops = std::mem::take(&mut self.environment.probe.stops);
        let mut before = first.as_ref().map(|(slot, own)| (*slot, own));
        let mut at_once = false;
        for (slot, memory) in &stops {
            let after = (*slot, memory);
            let earlier_vars = vars.clone();
            self.update(&mut vars, after);
            // The player can always put a weapon away, and draw it again.
            if let Some(before) = before
                && self.is_in(haven, before)
                && !self.is_in(haven, after)
                && !matches!(self.kind(after), GroupKind::Holster | GroupKind::Holstered)
                && !self.kind(before).is_away()
            {
                at_once = match guard {
                    Some(guard) => {
                        self.holds_at(guard, before, earlier_vars, pressed.clone())
                            && self.holds_at(guard, after, vars.clone(), self.pending(Some(after)))
                    }
                    None => true,
                };
            }
            if at_once {
                break;
            }
            before = Some(after);
        }
        self.environment.probe.stops = stops;
        Observation {
            at_once,
            ..Observation::default()
        }
    }

    /// The guard is tried after each transition, and once the instant has settled.
    fn never(&mut self, guard: &Expr) -> Observation {
        let mut vars = self.simulator.vars();
        self.play();
        let stops = std::mem::take(&mut self.environment.probe.stops);
        let mut at_once = false;
        for (slot, memory) in &stops {
            let stop = (*slot, memory);
            self.update(&mut vars, stop);
            at_once = self.holds_at(guard, stop, vars.clone(), self.pending(Some(stop)));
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

    fn state(&self, (slot, memory): Held, layer: LayerId) -> StateId {
        memory.state_of(&self.system.weapons[slot], layer)
    }

    fn kind(&self, held: Held) -> GroupKind {
        let machine = &self.system.weapons[held.0].machine;
        machine.group_of(self.state(held, LayerId::new(0))).kind
    }

    fn is_in(&self, haven: Haven, held: Held) -> bool {
        let machine = &self.system.weapons[held.0].machine;
        let layer = match haven {
            Haven::Idle => LayerId::new(0),
            Haven::Place(place) => machine.groups[machine.group_at(place)].layer,
        };
        haven.has(machine, self.state(held, layer))
    }

    /// Brings the item's variables up to date with those of one weapon.
    fn update(&self, vars: &mut [i64], (slot, memory): Held) {
        for (own, id) in self.system.names[slot].vars.iter().enumerate() {
            vars[id.index()] = memory.vars()[own];
        }
    }

    fn holds_at(&mut self, guard: &Expr, held: Held, vars: Vec<i64>, pending: Vec<bool>) -> bool {
        let valuation = Valuation {
            held: Some(held),
            vars,
            pending,
        };
        let Environment { input, probe, .. } = self.environment;
        self.simulator.holds(guard, valuation, input, probe)
    }

    fn holds_at_rest(&mut self, guard: &Expr, pending: Vec<bool>) -> bool {
        let valuation = Valuation {
            held: self.simulator.held(),
            vars: self.simulator.vars(),
            pending,
        };
        let Environment { input, probe, .. } = self.environment;
        self.simulator.holds(guard, valuation, input, probe)
    }

    /// What is pending as the instant begins. A press counts for all of it, even if that uses it up.
    fn pressed(&self) -> Vec<bool> {
        let mut pressed = self.pending(self.simulator.held());
        for request in self.system.item.machine.requests.ids() {
            pressed[request.index()] |= self.environment.input.is_pressed(request);
        }
        pressed
    }

    /// For each of the item's requests, whether it waits in the weapon in hand.
    fn pending(&self, held: Option<Held>) -> Vec<bool> {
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
