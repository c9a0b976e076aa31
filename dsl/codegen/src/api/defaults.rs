//! The `Default` of a struct of inputs. It cannot be derived if a range leaves out zero, or with an
//! `extern enum`, which may have no default or another than its first value in the spec.

use crate::shared::text::{Distinct, rust_type, upper};
use sinew_model::{Input, Type, names};

pub const DERIVED: &str = "::core::default::Default::default()";

#[derive(Default)]
pub struct Defaults {
    values: String,
    distinct: Distinct,
    is_needed: bool,
}

impl Defaults {
    /// A field whose value is the one that would be derived.
    pub fn add(&mut self, field: &str, value: &str) {
        if self.distinct.admit(field) {
            put!(self.values, "{field}: {value},");
        }
    }

    pub fn add_input(&mut self, input: &Input) {
        let value = match (&input.ty, *input.default) {
            (ty @ Type::Enum(of), _) if of.path.is_some() => {
                format!("{}::{}", rust_type(ty, "super"), upper(&of.variants[0].1))
            }
            (_, 0) => DERIVED.to_owned(),
            (_, number) => number.to_string(),
        };
        self.is_needed |= value != DERIVED;
        self.add(&names::member(input.part()), &value);
    }

    /// What goes in the list of derives, and what follows the struct.
    pub fn finish(self, name: &str) -> (&'static str, String) {
        let values = self.values;
        if !self.is_needed {
            return ("Default,", String::new());
        }
        let written = format!(
            "/// Each number is as near zero as its range allows.
            #[allow(clippy::default_trait_access, clippy::unreadable_literal)]
            impl ::core::default::Default for {name} {{ fn default() -> Self {{ Self {{ {values} }} }} }}"
        );
        ("", written)
    }
}
