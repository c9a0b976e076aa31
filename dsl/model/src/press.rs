//! What a request carries.
//!
//! A field is an input that counts only in a step with a press, and a variable that has the value
//! of the last press taken. If a press can outlast its step, a second variable keeps it meanwhile.
//! Ordinary effects copy from one to the next, so checks and proofs need to know no more.

use super::{Effect, Input, InputId, Machine, Request, RequestId, Var, VarId};

/// It follows from the inputs and the variables, and is empty for a request with no fields.
#[derive(Debug, Default)]
pub struct Press {
    /// In the order declared. Each is named `request.field`.
    pub fields: Vec<InputId>,
    /// The variable of each. A loadout has none, since its weapons do.
    pub taken: Vec<VarId>,
    /// What a press does as it goes into its buffer.
    pub on_press: Vec<Effect>,
    /// What comes before the effects of whatever uses the request up. A rule has its own copy.
    pub on_take: Vec<Effect>,
}

impl Request {
    pub fn has_fields(&self) -> bool {
        !self.press.fields.is_empty()
    }
}

impl Input {
    /// Its name without its owner's.
    pub fn part(&self) -> &str {
        self.name.text.rsplit('.').next().unwrap_or_default()
    }
}

impl Var {
    /// Whether it keeps a field of a request, and so is not the game's to see or to set.
    pub fn is_field(&self) -> bool {
        self.name.text.contains('.')
    }
}

impl Machine {
    pub fn fields_of<'a>(&'a self, request: &Request) -> Vec<&'a Input> {
        let mut fields = Vec::new();
        for &id in &request.press.fields {
            fields.push(&self.inputs[id]);
        }
        fields
    }

    /// The variables in which it keeps fields. They come after all its others.
    pub fn field_vars(&self) -> impl Iterator<Item = (VarId, &Var)> {
        self.vars
            .iter()
            .filter(|(_, var)| var.is_field() && var.of_slot.is_none())
    }

    /// What keeps the fields of these requests as they are used up.
    pub fn taking(&self, requests: &[RequestId]) -> Vec<Effect> {
        let mut effects = Vec::new();
        for &id in requests {
            effects.extend_from_slice(&self.requests[id].press.on_take);
        }
        effects
    }
}
