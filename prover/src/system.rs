//! What is being checked: an item, and the game around it.
//!
//! A lone weapon or a character counts as the only slot of a loadout. Inputs, requests and variables go by the
//! item's own ids, of which a loadout has one for everything in its weapons.

use super::character::{self, Steps};
use sinew_interp::explore::{Probe, Question, goals};
use sinew_interp::{Input, Value};
use sinew_lower::Program;
use sinew_model::{InputId, Machine, RequestId, StateId, Type, VarId};
use sinew_runtime::{Vec3, arith};
use std::sync::Arc;

/// A question, and the answer that one history gives to it.
pub type Decision = (Question, i64);

/// What the item calls each input, request and variable of one weapon.
pub struct Names {
    pub inputs: Vec<InputId>,
    pub requests: Vec<RequestId>,
    pub vars: Vec<VarId>,
}

impl Names {
    fn new(item: &Machine, slot: usize, weapon: &Machine) -> Self {
        let mut inputs = Vec::new();
        for own in weapon.inputs.values() {
            if let Some(id) = item.inputs.find(|input| input.name.text == own.name.text) {
                inputs.push(id);
            }
        }
        let mut requests = Vec::new();
        for own in weapon.requests.values() {
            if let Some(id) = item
                .requests
                .find(|request| request.name.text == own.name.text)
            {
                requests.push(id);
            }
        }
        let mut vars = Vec::new();
        for own in weapon.vars.ids() {
            vars.push(own);
        }
        if let Some(loadout) = &item.loadout {
            for id in item.vars.ids() {
                if let Some((owner, own)) = item.vars[id].of_slot
                    && owner == slot
                {
                    vars[own.index()] = id;
                }
            }
            for &(own, pool) in &loadout.slots[slot].links {
                vars[own.index()] = pool;
            }
        }
        Self {
            inputs,
            requests,
            vars,
        }
    }
}

/// An item and its weapons.
pub struct System {
    pub item: Arc<Program>,
    pub weapons: Vec<Arc<Program>>,
    pub names: Vec<Names>,
    /// In states. A move copies every variable, input and timer, whether it uses them or not.
    pub cost_of_move: u64,
    /// `None` unless it has a behavior, since only that can tell where a step begins.
    pub steps: Option<Steps>,
    /// For each input, whether something but the behavior reads it.
    pub is_read_mid_step: Vec<bool>,
    /// The states that Rust is taken to ask a character for.
    pub goals: Vec<StateId>,
}

impl System {
    /// `steps` only count if it has a behavior.
    pub fn new(item: &Arc<Program>, steps: Steps) -> Self {
        let mut weapons = item.weapons.clone();
        if item.machine.loadout.is_none() {
            weapons.push(item.clone());
        }
        let mut names = Vec::new();
        let size = |own: &Machine| own.vars.len() + own.inputs.len() + own.timers.len();
        let mut values = size(&item.machine);
        for weapon in &weapons {
            names.push(Names::new(&item.machine, names.len(), &weapon.machine));
            values += size(&weapon.machine);
        }
        Self {
            item: item.clone(),
            weapons,
            names,
            cost_of_move: 1 + values as u64 / 256,
            steps: item.machine.behavior.is_some().then_some(steps),
            is_read_mid_step: character::inputs_read_mid_step(&item.machine),
            goals: goals(&item.machine),
        }
    }

    /// Whether an `act` tries its state out on a copy of the memory, where no probe sees a shift.
    pub fn looks_ahead(&self) -> bool {
        for rivals in &self.item.layout.precedence.rivals {
            if !rivals.is_empty() {
                return true;
            }
        }
        false
    }

    /// A variable of a slot's weapon, or of the item, in the item's own names.
    pub fn var(&self, slot: Option<usize>, own: VarId) -> VarId {
        match slot {
            Some(slot) => self.names[slot].vars[own.index()],
            None => own,
        }
    }

    /// The same for a question.
    pub fn question(&self, slot: Option<usize>, own: Question) -> Question {
        let Some(slot) = slot else { return own };
        let names = &self.names[slot];
        match own {
            Question::Input(own, axis) => Question::Input(names.inputs[own.index()], axis),
            Question::Request(own) => Question::Request(names.requests[own.index()]),
            Question::Var(own) => Question::Var(names.vars[own.index()]),
            Question::Moved(own) => Question::Moved(names.vars[own.index()]),
            _ => own,
        }
    }

    /// Gives an input, or one axis of it, a value.
    pub fn set_level(&self, input: &mut Input, id: InputId, axis: usize, number: i64) {
        let value = match (&self.item.machine.inputs[id].ty, input.get(id)) {
            (Type::Vector, Value::Vector(vector)) => {
                let mut parts = <[f32; 3]>::from(vector);
                parts[axis] = arith::to_f32(number);
                Value::Vector(Vec3::from(parts))
            }
            (ty, _) => Value::from_number(ty, number),
        };
        input.set(id, value);
    }
}

/// The game's side of one instant.
pub struct Environment {
    pub input: Input,
    pub probe: Probe,
    /// Whether it lies within a step, so that no behavior runs.
    pub is_mid_step: bool,
}

impl Environment {
    /// Every input and answer is false or zero, and nothing is pressed.
    pub fn new(item: &Program) -> Self {
        Self {
            input: Input::new(item),
            probe: Probe::answering(vec![0; item.machine.externs.len()]),
            is_mid_step: false,
        }
    }
}

/// The answer that has been given to a question, if any has.
pub fn answer_to(question: Question, decisions: &[Decision]) -> Option<i64> {
    for &(own, answer) in decisions {
        if own == question {
            return Some(answer);
        }
    }
    None
}
