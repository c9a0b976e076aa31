//! What the prover learns of an instant, and what it decides in it.

use crate::instance::Memory;
use sinew_model::{Expr, ExternId, InputId, RequestId, VarId};
use sinew_runtime::Random;

/// Something that can differ from one history to another at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Question {
    /// With the axis, for a `vec3`.
    Input(InputId, usize),
    Request(RequestId),
    /// Which side of each comparison a variable is on.
    Var(VarId),
    /// Where exactly it is, which matters only once something is added to it.
    Shifted(VarId),
    /// What a `move` leaves in it, where that is taken to be anything.
    Moved(VarId),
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
pub struct Draw {
    pub slot: usize,
    pub weights: Vec<i64>,
    pub pick: usize,
}

/// A step whose host has a probe plays its first instant and lets no time pass.
#[derive(Default)]
pub struct Probe {
    /// The weapon of a loadout that is running, or `None` for the item itself.
    pub slot: Option<usize>,
    pub reads: Vec<(Option<usize>, Question)>,
    /// What was added to each variable, before it stopped at its bounds.
    pub shifts: Vec<(Option<usize>, VarId, i64)>,
    /// What the first `move` of each of these variables leaves in it, whatever there was to move.
    pub moved: Vec<(Option<usize>, VarId, i64)>,
    /// How the draws come out, unless the generator is to say. Any others take their first choice.
    pub forced: Option<Vec<(usize, usize)>>,
    pub draws: Vec<Draw>,
    /// The weapon after each complete transition.
    pub stops: Vec<(usize, Memory)>,
}

impl Probe {
    pub fn read(&mut self, read: Question) {
        self.reads.push((self.slot, read));
    }

    pub fn shift(&mut self, var: VarId, by: i64) {
        self.shifts.push((self.slot, var, by));
    }

    /// What a `move` leaves in its two variables, unless it is to be worked out.
    pub fn after_move(&mut self, vars: [VarId; 2]) -> Option<[i64; 2]> {
        let slot = self.slot;
        let value = |var| {
            self.moved
                .iter()
                .find(|own| (own.0, own.1) == (slot, var))
                .map(|own| own.2)
        };
        let values = [value(vars[0])?, value(vars[1])?];
        self.moved
            .retain(|own| own.0 != slot || !vars.contains(&own.1));
        vars.into_iter()
            .for_each(|var| self.read(Question::Moved(var)));
        Some(values)
    }

    pub fn stop(&mut self, memory: &Memory) {
        self.stops.push((self.slot.unwrap_or(0), memory.clone()));
    }

    pub fn draw(&mut self, weights: &[i64], random: &mut Random) -> usize {
        let place = self.draws.len();
        let pick = match &self.forced {
            Some(forced) => forced
                .iter()
                .find(|own| own.0 == place)
                .map_or(0, |own| own.1.min(weights.len() - 1)),
            None => random.pick(weights) as usize,
        };
        self.read(Question::Draw(place));
        self.draws.push(Draw {
            slot: self.slot.unwrap_or(0),
            weights: weights.to_vec(),
            pick,
        });
        pick
    }
}
