//! What a character adds to a proof: steps.
//!
//! Nothing else can tell where a step begins, but a behavior runs only there. So with one, an
//! instant at which something falls due is played twice: as the start of a step, and within the
//! step before, where nothing is pressed and the inputs are those that the step began with.

use super::abstraction::Abstraction;
use super::edge::Move;
use super::location::{Clock, Location};
use super::system::{Decision, answer_to};
use super::zone::{FIRST_CLOCK, NOW, Origin};
use sinew_interp::explore::Question;
use sinew_model::{Expr, Length, Machine};
use sinew_runtime::Time;

/// A game is taken to step a character that has a behavior at least this often.
pub const LONGEST_STEP: u32 = Time::UNITS_PER_SECOND / 10;

/// How long a step can last, in units of time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Steps {
    Any,
    AtMost(u32),
    /// As in a script.
    Exactly(u32),
}

impl Abstraction<'_> {
    /// The ways in which an instant can come, with these due.
    pub fn instant_moves(&self, from: usize, due: Vec<Clock>) -> Vec<Move> {
        let from = &self.locations[from];
        let step_is_over = due.contains(&Clock::Step);
        let is_owed = due.contains(&Clock::Pause) && from.levels.is_none();
        let is_early = self.is_early(from, &due) && !is_owed;
        let mut moves = Vec::new();
        if !is_early {
            moves.push(Move::Instant(due.clone()));
        }
        if from.levels.is_some() && !step_is_over && (!due.is_empty() || self.hides_clocks()) {
            moves.push(Move::MidStep(due));
        }
        moves
    }

    /// Whether steps are all of one length, and the next has yet to begin.
    fn is_early(&self, from: &Location, due: &[Clock]) -> bool {
        matches!(self.system.steps, Some(Steps::Exactly(_)))
            && from.clocks.contains(&Clock::Step)
            && !due.contains(&Clock::Step)
    }

    /// Whether a press can lapse at any time, since it has been forgotten, or a dial can cross something.
    fn hides_clocks(&self) -> bool {
        let mut hides = self.partitions.dials.follows_any();
        for request in self.system.item.machine.requests.values() {
            hides |= !self.is_exact() && request.buffer.is_some();
        }
        hides
    }

    /// Whether the game has a say in a question, in the middle of a step.
    pub fn is_open_mid_step(&self, from: &Location, question: Question) -> bool {
        match question {
            // Here a press stands for an earlier one that has been forgotten.
            Question::Request(id) => !self.is_exact() && self.buffer(from, id).is_some(),
            _ => true,
        }
    }

    /// The inputs that the step is known to have, and those of `decisions` that it leaves open.
    pub fn mid_step_decisions(&self, from: &Location, decisions: &[Decision]) -> Vec<Decision> {
        let mut all = Vec::new();
        if let Some(levels) = &from.levels {
            for &(input, axis, level) in levels {
                all.push((Question::Input(input, axis), level));
            }
        }
        for &(question, answer) in decisions {
            if answer_to(question, &all).is_none() && self.is_open_mid_step(from, question) {
                all.push((question, answer));
            }
        }
        all
    }

    /// Has the target of an instant remember the inputs of its step. Those that are `open` were
    /// left untouched.
    pub fn keep_levels(&self, target: &mut Location, decisions: &[Decision], open: &[Question]) {
        if self.system.steps.is_none() || target.clocks.is_empty() && !self.hides_clocks() {
            return;
        }
        let mut levels = Vec::new();
        for input in self.system.item.machine.inputs.ids() {
            for axis in 0..3 {
                let question = Question::Input(input, axis);
                let partition = match self.partitions.get(question) {
                    Some(partition) if self.system.is_read_mid_step[input.index()] => partition,
                    _ => continue,
                };
                if let Some(level) = answer_to(question, decisions) {
                    levels.push((input, axis, level));
                } else if open.contains(&question) {
                    levels.push((input, axis, 0.clamp(partition.range.0, partition.range.1)));
                }
            }
        }
        target.levels = Some(levels);
    }

    /// Gives the target of a move the clock that ends its step, if steps have a limit.
    pub fn time_step(
        &self,
        from: &Location,
        made: &Move,
        target: &mut Location,
        origins: &mut Vec<Origin>,
    ) {
        let Some(Steps::AtMost(length) | Steps::Exactly(length)) = self.system.steps else {
            return;
        };
        origins.push(match made {
            Move::Instant(due) if !self.is_early(from, due) => (NOW, length.into()),
            // It is the last of the clocks, from the first step on.
            _ if from.clocks.contains(&Clock::Step) => (FIRST_CLOCK + from.clocks.len() - 1, 0),
            _ => return,
        });
        target.clocks.push(Clock::Step);
    }
}

/// For each input, whether its value has to be remembered until its step is over.
pub fn inputs_read_mid_step(machine: &Machine) -> Vec<bool> {
    let mut is_read = vec![false; machine.inputs.len()];
    if machine.behavior.is_none() {
        return is_read;
    }
    let mut note = |expr: &Expr| {
        for part in expr.parts() {
            if let Expr::Input(id) | Expr::Component(id, _) | Expr::Magnitude(id) = part {
                is_read[id.index()] = true;
            }
        }
    };
    for rule in machine.rules.values() {
        for guard in &rule.guards {
            note(&guard.expr);
        }
    }
    for table in machine.tables.values() {
        for column in &table.columns {
            note(&column.expr);
        }
    }
    for node in machine.nodes.values() {
        if let Length::Measured(length) = &node.length {
            note(length);
        }
        if let Some(rate) = &node.rate {
            note(&rate.expr);
        }
    }
    for meter in machine.meters.values() {
        for &part in &[&meter.target, &meter.amount, &meter.per] {
            note(part);
        }
    }
    for effect in machine.effects() {
        for operand in effect.operands() {
            note(operand);
        }
    }
    for promise in &machine.header.promises {
        if let Some(guard) = promise.claim.guard() {
            note(guard);
        }
    }
    is_read
}
