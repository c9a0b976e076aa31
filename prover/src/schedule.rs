//! Gives each move of a history a time, on the ticks of some rate.
//!
//! A history only says which instants lie how far apart at least. The earliest times that keep all
//! of that are found by relaxing each constraint in turn, as for longest paths.

use super::property::{Property, Severity};
use super::witness::Witness;
use super::zone::{FIRST_CLOCK, NOW};
use sinew_model::Claim;

/// Passes that a schedule may take to settle. One that cannot be kept never does.
const PASSES: usize = 200;

/// One instant lies at least some time after another. With a negative time, it is an upper bound.
#[derive(Clone, Copy)]
struct Constraint {
    later: usize,
    earlier: usize,
    by: i64,
}

pub struct Schedule {
    /// For each move, its instant. That of a call is the one that follows it.
    instants: Vec<usize>,
    /// Whether the game brings each instant about, which it can only do as a tick begins.
    on_a_tick: Vec<bool>,
    constraints: Vec<Constraint>,
    /// The instants that the measurement lies between, if it takes any time.
    span: Option<(usize, usize)>,
    is_wait: bool,
}

impl Schedule {
    pub fn new(witness: &Witness, property: Property) -> Self {
        let mut own = Self {
            instants: Vec::new(),
            on_a_tick: Vec::new(),
            constraints: Vec::new(),
            span: None,
            is_wait: property.is_wait(),
        };
        // For each clock, the instant that set it and for how long.
        let mut clocks = Vec::new();
        let mut at_once = matches!(property.claim, Claim::Never(_) | Claim::Stays { .. });
        for edge in &witness.edges {
            let now = own.on_a_tick.len();
            own.instants.push(now);
            if edge.made.is_instant() {
                own.add_instant(&clocks, Some(&edge.due));
            }
            let before = std::mem::take(&mut clocks);
            for &(point, after) in &edge.origins {
                clocks.push(match point {
                    NOW => (now, after),
                    _ => before[point - FIRST_CLOCK],
                });
            }
        }
        // A wait lasts until the instant after its last move.
        if own.is_wait {
            own.add_instant(&clocks, None);
        }
        if let Some(last) = witness.edges.last() {
            at_once |= last.observation.at_once;
        }
        if !at_once {
            own.span = Some((own.instants[witness.anchor], own.on_a_tick.len() - 1));
        }
        own
    }

    fn require(&mut self, later: usize, earlier: usize, by: i64) {
        self.constraints.push(Constraint { later, earlier, by });
    }

    /// `due` says which of the clocks fall due on it. Without that, any may.
    fn add_instant(&mut self, clocks: &[(usize, i64)], due: Option<&[bool]>) {
        let now = self.on_a_tick.len();
        self.on_a_tick
            .push(due.is_some_and(|due| !due.contains(&true)));
        if now > 0 {
            self.require(now, now - 1, 1);
        }
        for (place, &(set, length)) in clocks.iter().enumerate() {
            match due {
                Some(due) if due[place] => {
                    self.require(now, set, length);
                    self.require(set, now, -length);
                }
                Some(_) => self.require(set, now, 1 - length),
                None => self.require(set, now, -length),
            }
        }
    }

    /// The earliest time for each move, and then for the end, in a history that is at least so bad.
    pub fn times(&self, tick: i64, severity: Severity) -> Option<Vec<i64>> {
        let mut pass = self.constraints.clone();
        if let Some((first, last)) = self.span {
            // A gap's severity is its length negated, so there the same bound runs the other way.
            pass.push(if self.is_wait {
                Constraint {
                    later: last,
                    earlier: first,
                    by: severity,
                }
            } else {
                Constraint {
                    later: first,
                    earlier: last,
                    by: severity,
                }
            });
        }
        // Those that hold an earlier instant back work best from the end.
        for &constraint in self.constraints.iter().rev() {
            pass.push(constraint);
        }
        let mut times = vec![0; self.on_a_tick.len()];
        for _ in 0..PASSES {
            let mut has_settled = true;
            for &Constraint { later, earlier, by } in &pass {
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
                let mut of_moves = Vec::new();
                for &instant in &self.instants {
                    of_moves.push(times[instant] - times[0]);
                }
                of_moves.push(times[times.len() - 1] - times[0]);
                return Some(of_moves);
            }
        }
        None
    }
}
