//! The fields of presses: where an item keeps them, and how they get there.

use crate::shared::Site;
use crate::shared::text::{Arms, Joined, member, parameter, rust_type, upper};
use sinew_model::{Machine, Request, Type};

/// The types of the runtime's prelude. A request's struct of the same name would make one ambiguous.
const PRELUDE: &str = "Act Actor Arrive BuiltIn Cooldown Criterion Ending Enter Field Go Ground \
    Heading Hook Integer Kind LaneFields LayerInfo Look MeterInfo Mode Node Packed Reach \
    RequestInfo Role Rule Stage Start Status Stay Target Wrap";

pub fn imports(machine: &Machine) -> String {
    let mut out = String::new();
    for request in machine.requests.values() {
        let name = upper(&request.name);
        if request.has_fields() && PRELUDE.split(' ').any(|known| known == name) {
            put!(out, "use super::__rt::prelude::{name};");
        }
    }
    out
}

/// What the engine takes for its variables: `Vars`, and after that any fields.
pub fn vars_type(machine: &Machine) -> &'static str {
    match machine.field_vars().next() {
        Some(_) => "Kept",
        None => "Vars",
    }
}

pub fn kept(machine: &Machine) -> String {
    let mut fields = Joined::by(", ");
    for (_, var) in machine.field_vars() {
        fields.push(&match var.ty {
            Type::Real => "i64".to_owned(),
            _ => rust_type(&var.ty, "super"),
        });
    }
    if fields.is_empty() {
        return String::new();
    }
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Kept(Vars, {fields});
        impl Kept {{ pub fn with(mut self, vars: Vars) -> Self {{ self.0 = vars; self }} }}
        impl ::core::ops::Deref for Kept {{
            type Target = Vars;
            #[inline] fn deref(&self) -> &Vars {{ &self.0 }}
        }}
        impl ::core::ops::DerefMut for Kept {{
            #[inline] fn deref_mut(&mut self) -> &mut Vars {{ &mut self.0 }}
        }}"
    )
}

/// The method of `Logic` that puts the fields of a press in its buffer.
pub fn keep_fields(machine: &Machine) -> String {
    let mut arms = Arms::default();
    for (id, request) in machine.requests.iter() {
        let effects = Site::outside(machine).effects(&request.press.on_press);
        arms.push_block(&id.index(), &effects);
    }
    if arms.is_empty() {
        return String::new();
    }
    let body = arms.matching("request", "{}");
    format!(
        "#[inline] #[allow(clippy::single_match)]
        fn keep_fields(vars: &mut Kept, input: &Input, {}: &Numbers, request: u32) {{ {body} }}",
        parameter("n", &body)
    )
}

/// The method of `Requests` that carries presses over, where a bit does not say all about one.
pub fn carry(requests: &[Request]) -> String {
    if !requests.iter().any(Request::has_fields) {
        return String::new();
    }
    let mut body = String::new();
    for request in requests {
        let name = member(&request.name);
        match request.has_fields() {
            true => put!(body, "self.{name} = self.{name}.or(earlier.{name});"),
            false => put!(body, "self.{name} |= earlier.{name};"),
        }
    }
    format!("fn carry(&mut self, earlier: &Self) {{ {body} }}")
}
