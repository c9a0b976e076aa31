//! Writing constant data.

use crate::shared::text::Joined;
use sinew_model::NumberId;

/// A constant of `Logic` that is empty unless it is given.
pub fn constant_list(name: &str, ty: &str, entries: &Joined) -> String {
    match entries.is_empty() {
        true => String::new(),
        false => format!("const {name}: &[{ty}] = &[{entries}];"),
    }
}

/// A call that makes some data, and then those that add to it.
pub struct Chain(pub String);

impl Chain {
    pub fn flag(&mut self, method: &str, is_set: bool) {
        if is_set {
            put!(self.0, ".{method}()");
        }
    }

    pub fn index(&mut self, method: &str, index: Option<usize>) {
        if let Some(index) = index {
            put!(self.0, ".{method}({index})");
        }
    }

    pub fn number(&mut self, method: &str, id: Option<NumberId>) {
        self.index(method, id.map(NumberId::index));
    }

    pub fn requests(&mut self, method: &str, bits: u64) {
        if bits != 0 {
            put!(self.0, ".{method}({bits:#b})");
        }
    }
}
