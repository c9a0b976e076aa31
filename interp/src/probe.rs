//! What the prover learns of an instant, and what it decides in it.

use crate::instance::Memory;
use sinew_dsl::model::{Expr, ExternId, InputId, RequestId, VarId};
use sinew_runtime::Random;

/// Something that can differ from one history to another at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Question {
    /// With the axis, for a `vec3`.
    Input(InputId, usize),
    Request(RequestId),
    Var(VarId),
    Condition(ExternId),
    Chooser(ExternId),
    /// By its place among the instant's draws.
    Draw(usize),
}

impl Question {
    pub fn of(expr: &Expr) -> Option<Self> {
        match *expr {
            Expr::Input(id) => Some(Self::Input(id, 0)),
            Expr::Component(id, axis) => Some(Self::Input(id, axis as usize)),
            Expr::Request(id) | Expr::Pending(id) => Some(Self::Request(id)),
            Expr::Var(id) => Some(Self::Var(id)),
            _ => None,
        }
    }
}

/// One use of a weapon's generator.
#[derive(Clone)]
pub(crate) struct Draw {
    pub slot: usize,
    pub weights: Vec<i64>,
    pub pick: usize,
}

/// A step whose host has a probe plays its first instant and lets no time pass.
#[derive(Default)]
pub struct Probe {
    /// The weapon of a loadout that is running, or `None` for the item itself.
    pub(crate) slot: Option<usize>,
    pub(crate) reads: Vec<(Option<usize>, Question)>,
    /// What was added to each variable, before it stopped at its bounds.
    pub(crate) shifts: Vec<(Option<usize>, VarId, i64)>,
    /// How the draws come out, unless the generator is to say. Any others take their first choice.
    pub(crate) forced: Option<Vec<(usize, usize)>>,
    pub(crate) draws: Vec<Draw>,
    /// The weapon after each complete transition.
    pub(crate) stops: Vec<(usize, Memory)>,
}

impl Probe {
    pub(crate) fn read(&mut self, read: Question) {
        self.reads.push((self.slot, read));
    }

    pub(crate) fn shift(&mut self, var: VarId, by: i64) {
        self.shifts.push((self.slot, var, by));
    }

    pub(crate) fn stop(&mut self, memory: &Memory) {
        self.stops.push((self.slot.unwrap_or(0), memory.clone()));
    }

    pub(crate) fn draw(&mut self, weights: &[i64], random: &mut Random) -> usize {
        let place = self.draws.len();
        let pick = match &self.forced {
            Some(forced) => {
                forced.iter().find(|own| own.0 == place).map_or(0, |own| own.1.min(weights.len() - 1))
            }
            None => random.pick(weights) as usize,
        };
        self.read(Question::Draw(place));
        self.draws.push(Draw { slot: self.slot.unwrap_or(0), weights: weights.to_vec(), pick });
        pick
    }
}
