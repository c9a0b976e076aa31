//! What is being measured, and what one instant means to that.

use super::subject::{Cast, Game, Subject};
use super::zone::{ANCHOR, ENDLESS, NOW, Zone};
use sinew_interp::instance::Memory;
use sinew_interp::running::Wrapping;
use sinew_interp::step::Step;
use sinew_interp::{Instance, Notice};
use sinew_model::{Claim, Expr};

/// How bad a history is: the longest wait in it, or its shortest gap negated. Whatever `never`
/// forbids is 0.
pub type Severity = i64;

#[derive(Clone, Copy)]
pub struct Aim<'a> {
    pub claim: &'a Claim,
    /// Only what is worse than this is of interest.
    pub allowed: Severity,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sighting {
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
    pub fn survives(&self, sighting: Sighting) -> bool {
        self.is_measuring && !sighting.ends
    }
}

/// The subject as an instant began.
pub struct Before {
    vars: Vec<i64>,
    requests: Vec<Option<u32>>,
}

impl<'a> Aim<'a> {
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
    pub fn of_call(self, switches: bool) -> Sighting {
        Sighting {
            ends: switches && self.is_wait(),
            ..Sighting::default()
        }
    }

    /// Plays one instant.
    pub fn watch(self, cast: &Cast, subject: &mut Subject, game: &mut Game) -> Sighting {
        let before = self.guard().map(|_| {
            let mut requests =
                item_requests(cast, subject.held().map(|(slot, own)| (slot, &own.memory)));
            let pressed = cast
                .item
                .machine
                .requests
                .ids()
                .filter(|&id| game.input.is_pressed(id));
            pressed.for_each(|id| requests[id.index()] = Some(0));
            Before {
                vars: subject.vars(),
                requests,
            }
        });
        subject.instant(game);
        let stops = std::mem::take(&mut game.probe.stops);
        let at_rest = || {
            view(
                cast,
                subject.held().map(|(slot, own)| (slot, &own.memory)),
                subject.vars(),
            )
        };
        let sighting = match (self.claim, before) {
            (Claim::Apart { events, .. }, _) => {
                let count = game
                    .emitted
                    .iter()
                    .filter(|event| events.contains(event))
                    .count();
                Sighting {
                    ends: count > 0,
                    runs: count > 0,
                    at_once: count > 1,
                }
            }
            (Claim::Idle { guard, .. }, before) => {
                // A press counts for the instant in which it is made, even if that uses it up.
                let runs = !subject.rests()
                    && guard
                        .as_ref()
                        .zip(before)
                        .is_none_or(|(guard, Before { requests, .. })| {
                            holds(cast, guard, at_rest(), game)
                                && holds(
                                    cast,
                                    guard,
                                    Memory {
                                        requests,
                                        ..at_rest()
                                    },
                                    game,
                                )
                        });
                let is_idle = |(slot, memory): &(usize, Memory)| {
                    let machine = &cast.weapons[*slot].machine;
                    machine.is_idle(machine.nodes[memory.lanes[0].node].state)
                };
                Sighting {
                    ends: !runs || stops.iter().any(is_idle),
                    runs,
                    at_once: false,
                }
            }
            (Claim::Never(guard), before) => {
                let mut vars = before.map(|before| before.vars).unwrap_or_default();
                let at_a_stop = stops.iter().any(|(slot, memory)| {
                    cast.names[*slot]
                        .vars
                        .iter()
                        .zip(&memory.vars)
                        .for_each(|(id, &value)| vars[id.index()] = value);
                    holds(
                        cast,
                        guard,
                        view(cast, Some((*slot, memory)), vars.clone()),
                        game,
                    )
                });
                Sighting {
                    at_once: at_a_stop || holds(cast, guard, at_rest(), game),
                    ..Sighting::default()
                }
            }
        };
        game.probe.stops = stops;
        sighting
    }

    /// The timing after a move, and how bad the move is. `deadlines` says where each one comes from.
    pub fn advance(
        self,
        timing: &Timing,
        (sighting, deadlines): (Sighting, &[(usize, i64)]),
        is_instant: bool,
    ) -> (Timing, Option<Severity>) {
        let survives = timing.survives(sighting);
        let points = [
            &[(NOW, 0), (if survives { ANCHOR } else { NOW }, 0)],
            deadlines,
        ]
        .concat();
        let mut next = Timing {
            zone: timing.zone.rebuilt(&points),
            is_measuring: survives || sighting.runs,
        };
        if is_instant {
            next.zone.wait();
        }
        // Only one side of the anchor can make a history worse. Without the other, more zones coincide.
        next.zone.loosen_anchor(
            !next.is_measuring || !self.is_wait(),
            !next.is_measuring || self.is_wait(),
        );
        let severity = match self.is_wait() {
            _ if sighting.at_once => Some(0),
            true => (is_instant && next.is_measuring).then(|| next.zone.most(NOW, ANCHOR)),
            false => (timing.is_measuring && sighting.ends).then(|| timing.zone.most(ANCHOR, NOW)),
        };
        (next, severity)
    }
}

fn item_requests(cast: &Cast, held: Option<(usize, &Memory)>) -> Vec<Option<u32>> {
    let mut requests = vec![None; cast.item.machine.requests.len()];
    if let Some((slot, memory)) = held {
        cast.names[slot]
            .requests
            .iter()
            .zip(&memory.requests)
            .for_each(|(id, &left)| requests[id.index()] = left);
    }
    requests
}

/// What a promise's guard reads. In a loadout, the variable after the last is the state in hand.
fn view(cast: &Cast, held: Option<(usize, &Memory)>, mut vars: Vec<i64>) -> Memory {
    if let Some((_, memory)) = held.filter(|_| cast.item.machine.is_weapon()) {
        return memory.clone();
    }
    vars.push(held.map_or(0, |(slot, memory)| {
        let state = cast.weapons[slot].machine.nodes[memory.lanes[0].node].state;
        sinew_interp::loadout::state_number(&cast.weapons, slot, state).into()
    }));
    Memory {
        vars,
        requests: item_requests(cast, held),
        ..Instance::new(cast.item.clone(), 0).memory
    }
}

fn holds(cast: &Cast, guard: &Expr, mut memory: Memory, game: &mut Game) -> bool {
    let (input, mut listener) = game.split();
    Step::new(
        &cast.item,
        &mut memory,
        input,
        &mut Wrapping(Notice::Machine, &mut listener),
    )
    .holds(guard)
}
