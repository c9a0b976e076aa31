//! A value of an enum as its place in the spec, and back. The game's own enum may have its variants
//! in any order, so its places come from a module beside it.

use super::text::upper;
use sinew_model::{Enum, Type, names};

/// The module for an `extern enum`.
fn module(of: &Enum) -> String {
    format!("__{}_places", upper(&of.name))
}

/// Every value in the spec's order, as an item's modules name them.
pub fn values(of: &Enum) -> String {
    match *of.path {
        Some(_) => format!("super::{}::ALL", module(of)),
        None => format!("super::{}::all()", upper(&of.name)),
    }
}

/// The place of `operand`, as an `i64`.
pub fn place(of: &Enum, operand: &str) -> String {
    match *of.path {
        Some(_) => {
            let inner = operand
                .strip_prefix('(')
                .and_then(|rest| rest.strip_suffix(')'));
            format!("super::{}::place({})", module(of), inner.unwrap_or(operand))
        }
        None => format!("{operand} as i64"),
    }
}

/// The attribute for a field of this type, where serde is derived.
pub fn serde_attribute(ty: &Type) -> String {
    match ty {
        Type::Enum(of) if of.path.is_some() => {
            format!("#[serde(with = \"super::{}::__by_name\")]", module(of))
        }
        _ => String::new(),
    }
}

/// Gives the game's enum the name that the spec knows it by. If either has a variant that the other
/// lacks, rustc refuses the `match` and names it.
pub fn external(of: &Enum, path: &str) -> String {
    let name = upper(&of.name);
    let module = module(of);
    let mut all = String::new();
    let mut arms = String::new();
    let mut variants = String::new();
    for (place, (_, variant)) in of.variants.iter().enumerate() {
        let variant = upper(variant);
        put!(all, "__Own::{variant},");
        put!(variants, "{variant} ");
        put!(arms, "__Own::{variant} => {place},");
    }
    format!(
        "type {name} = {module}::__Own;
        #[allow(clippy::wildcard_imports)]
        mod {module} {{
            use super::super::*;
            pub type __Own = {};
            pub const ALL: &[__Own] = &[{all}];
            #[inline]
            pub const fn place(value_of_extern_enum: __Own) -> i64 {{
                match value_of_extern_enum {{ {arms} }}
            }}
            super::__rt::serde_by_name!({variants});
        }}",
        from_two_below(path)
    )
}

/// A path that was written beside the macro, for a module two levels below that.
fn from_two_below(path: &str) -> String {
    let mut segments = Vec::new();
    for segment in path.split("::") {
        segments.push(match segment {
            "self" if segments.is_empty() => "super::super".to_owned(),
            "super" if segments.is_empty() => "super::super::super".to_owned(),
            "crate" | "super" => segment.to_owned(),
            _ => names::member(segment),
        });
    }
    segments.join("::")
}
