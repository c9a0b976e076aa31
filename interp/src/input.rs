use crate::Value;
use sinew_lower::Program;
use sinew_model::{InputId, Machine, RequestId};

/// What the game tells a machine for one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    levels: Vec<Value>,
    presses: Vec<bool>,
}

impl Input {
    /// Every input false, zero or its enum's first value, and no request.
    pub fn new(program: &Program) -> Self {
        let levels = program
            .machine
            .inputs
            .values()
            .map(|input| Value::from_number(&input.ty, 0))
            .collect();
        Self {
            levels,
            presses: vec![false; program.machine.requests.len()],
        }
    }

    pub fn get(&self, input: InputId) -> Value {
        self.levels[input.index()]
    }

    pub fn set(&mut self, input: InputId, value: Value) {
        self.levels[input.index()] = value;
    }

    pub fn is_pressed(&self, request: RequestId) -> bool {
        self.presses[request.index()]
    }

    pub fn press(&mut self, request: RequestId) {
        self.presses[request.index()] = true;
    }

    /// The part of a loadout's input that one of its weapons reads.
    pub(crate) fn passed_on(&self, loadout: &Machine, weapon: &Program) -> Self {
        let level = |name: &str| {
            loadout
                .inputs
                .iter()
                .find(|(_, input)| input.name.text == name)
                .map(|(id, _)| self.get(id))
        };
        let pressed = |name: &str| {
            loadout
                .requests
                .iter()
                .any(|(id, request)| request.name.text == name && self.is_pressed(id))
        };
        Self {
            levels: weapon
                .machine
                .inputs
                .values()
                .filter_map(|input| level(&input.name.text))
                .collect(),
            presses: weapon
                .machine
                .requests
                .values()
                .map(|request| pressed(&request.name.text))
                .collect(),
        }
    }

    /// A request is made once, so this comes after each step.
    pub fn release_all(&mut self) {
        self.presses.fill(false);
    }
}
