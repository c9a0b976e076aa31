use crate::Value;
use sinew_lower::Program;
use sinew_model::{InputId, Machine, RequestId};

/// What the game tells a machine for one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    levels: Vec<Value>,
    presses: Vec<bool>,
    /// The requests that a proof takes to be waiting, with fields that it has forgotten.
    renewed: Vec<RequestId>,
}

impl Input {
    /// Every input false, as near zero as its range allows or its enum's first value, and no request.
    pub fn new(program: &Program) -> Self {
        let mut levels = Vec::new();
        for input in program.machine.inputs.values() {
            levels.push(Value::from_number(&input.ty, *input.default));
        }
        Self {
            levels,
            presses: vec![false; program.machine.requests.len()],
            renewed: Vec::new(),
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

    /// Gives a press that is waiting the fields of this input, and leaves its time as it is.
    pub fn renew_fields(&mut self, request: RequestId) {
        self.renewed.push(request);
    }

    pub(crate) fn gives_fields(&self, request: RequestId) -> bool {
        self.is_pressed(request) || self.renewed.contains(&request)
    }
    /// The part of a loadout's input that one of its weapons reads.
    pub(crate) fn passed_on(&self, loadout: &Machine, weapon: &Program) -> Self {
        let mut levels = Vec::new();
        for own in weapon.machine.inputs.values() {
            if let Some(id) = loadout
                .inputs
                .find(|input| input.name.text == own.name.text)
            {
                levels.push(self.get(id));
            }
        }
        let mut presses = Vec::new();
        for own in weapon.machine.requests.values() {
            presses.push(match request_named(loadout, &own.name.text) {
                Some(id) => self.is_pressed(id),
                None => false,
            });
        }
        let mut renewed = Vec::new();
        for &id in &self.renewed {
            renewed.extend(request_named(
                &weapon.machine,
                &loadout.requests[id].name.text,
            ));
        }
        Self {
            levels,
            presses,
            renewed,
        }
    }

    /// A request is made once, so this comes after each step.
    pub fn release_all(&mut self) {
        self.presses.fill(false);
        self.renewed.clear();
    }
}

pub fn request_named(machine: &Machine, name: &str) -> Option<RequestId> {
    machine.requests.find(|request| request.name.text == name)
}
