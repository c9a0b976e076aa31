//! Gives each move of a history a time, on the ticks of some rate.

use super::aim::{Aim, Severity};
use super::verdict::Witness;
use super::world::Move;
use super::zone::{FIRST_DEADLINE, NOW};
use sinew_model::Claim;

/// Passes that a schedule may take to settle. One that cannot be kept never does.
const PASSES: usize = 200;

/// One instant lies at least some time after another.
struct Order {
    later: usize,
    earlier: usize,
    by: i64,
}

pub struct Schedule {
    /// For each move, its instant. That of a call is the one that follows it.
    instants: Vec<usize>,
    /// Whether the game brings each instant about, which it can only do as a tick begins.
    on_a_tick: Vec<bool>,
    orders: Vec<Order>,
    /// The instants that the measurement lies between, if it takes any time.
    span: Option<(usize, usize)>,
    is_wait: bool,
}

impl Schedule {
    pub fn new(witness: &Witness, aim: Aim) -> Self {
        let (instants, on_a_tick, orders) = Default::default();
        let mut own = Self {
            instants,
            on_a_tick,
            orders,
            span: None,
            is_wait: aim.is_wait(),
        };
        // Each lies some time after an instant.
        let mut deadlines: Vec<(usize, i64)> = Vec::new();
        for outcome in &witness.moves {
            let now = own.on_a_tick.len();
            own.instants.push(now);
            if let Move::Instant(_) = outcome.made {
                own.add_instant(&deadlines, Some(&outcome.due));
            }
            let source = |&(point, after): &(usize, i64)| {
                if point == NOW {
                    (now, after)
                } else {
                    deadlines[point - FIRST_DEADLINE]
                }
            };
            deadlines = outcome.deadlines.iter().map(source).collect();
        }
        if own.is_wait {
            own.add_instant(&deadlines, None);
        }
        let at_once = witness
            .moves
            .last()
            .is_some_and(|last| last.sighting.at_once);
        if !at_once && !matches!(aim.claim, Claim::Never(_)) {
            own.span = Some((own.instants[witness.anchor], own.on_a_tick.len() - 1));
        }
        own
    }

    /// `due` says which of the deadlines fall on it. Without that, any may.
    fn add_instant(&mut self, deadlines: &[(usize, i64)], due: Option<&[bool]>) {
        let now = self.on_a_tick.len();
        self.on_a_tick
            .push(due.is_some_and(|due| !due.contains(&true)));
        self.orders.extend(now.checked_sub(1).map(|earlier| Order {
            later: now,
            earlier,
            by: 1,
        }));
        for (place, &(set, after)) in deadlines.iter().enumerate() {
            let is_due = due.map(|due| due[place]);
            self.orders.extend((is_due == Some(true)).then_some(Order {
                later: now,
                earlier: set,
                by: after,
            }));
            self.orders.push(Order {
                later: set,
                earlier: now,
                by: i64::from(is_due == Some(false)) - after,
            });
        }
    }

    /// The earliest time for each move, and then for the end, in a history that is at least so bad.
    pub fn times(&self, tick: i64, severity: Severity) -> Option<Vec<i64>> {
        let measured = self.span.map(|(first, last)| match self.is_wait {
            true => Order {
                later: last,
                earlier: first,
                by: severity,
            },
            false => Order {
                later: first,
                earlier: last,
                by: severity,
            },
        });
        let mut times = vec![0; self.on_a_tick.len()];
        for _ in 0..PASSES {
            let mut has_settled = true;
            // Those that hold an earlier instant back work best from the end.
            let forward = self.orders.iter();
            let backward = self.orders.iter().rev();
            for &Order { later, earlier, by } in forward.chain(&measured).chain(backward) {
                let least: i64 = times[earlier] + by;
                if times[later] < least {
                    times[later] = if self.on_a_tick[later] {
                        (least + tick - 1) / tick * tick
                    } else {
                        least
                    };
                    has_settled = false;
                }
            }
            if has_settled {
                let instants = self.instants.iter().copied().chain([times.len() - 1]);
                return Some(instants.map(|instant| times[instant] - times[0]).collect());
            }
        }
        None
    }
}
