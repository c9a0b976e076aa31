//! Names, numbers, types and docs as tokens.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;
use sinew_model::names;
use sinew_model::{Machine, Name, Node, StateId, Type};
use std::collections::HashSet;

/// `name` comes from [`names`], and so is legal.
pub fn ident(name: &str) -> Ident {
    match name.strip_prefix("r#") {
        Some(keyword) => Ident::new_raw(keyword, Span::call_site()),
        None => Ident::new(name, Span::call_site()),
    }
}

pub fn upper(name: &Name) -> Ident {
    ident(&names::upper(&name.text))
}

pub fn member(name: &Name) -> Ident {
    ident(&names::member(&name.text))
}

pub fn state(machine: &Machine, state: StateId) -> Ident {
    ident(&names::state(machine, state))
}

pub fn index(index: usize) -> Literal {
    Literal::usize_unsuffixed(index)
}

/// A number, with its digits in threes where it is long.
pub fn number(value: impl Into<i128>) -> TokenStream {
    let value = value.into();
    let mut digits = value.unsigned_abs().to_string();
    if digits.len() > 5 {
        (1..digits.len() - 2)
            .rev()
            .step_by(3)
            .for_each(|at| digits.insert(at, '_'));
    }
    let literal = match digits.parse() {
        Ok(short) => Literal::u32_unsuffixed(short),
        Err(_) => digits
            .parse()
            .unwrap_or_else(|_| Literal::u128_unsuffixed(value.unsigned_abs())),
    };
    if value < 0 {
        quote!(-#literal)
    } else {
        quote!(#literal)
    }
}

/// The attribute for a part of the slow path. If every part is inlined, the unpacked machine stays
/// in registers, which is worth the code for a small one.
pub fn inlining(machine: &Machine) -> TokenStream {
    let is_small = machine.nodes.len() + machine.rules.len() <= 64
        && machine.tables.is_empty()
        && machine.bridges.is_empty()
        && machine
            .behavior
            .as_ref()
            .is_none_or(|behavior| behavior.acts.len() <= 32);
    if is_small {
        quote!(#[cfg_attr(not(debug_assertions), inline(always))])
    } else {
        quote!(#[inline])
    }
}

/// The type, as named from inside an item's module.
pub fn rust_type(ty: &Type) -> TokenStream {
    type_from(ty, &quote!(super))
}

/// The type, as named beside the item's own type.
pub fn rust_type_in_parent(ty: &Type) -> TokenStream {
    type_from(ty, &quote!(self))
}

fn type_from(ty: &Type, parent: &TokenStream) -> TokenStream {
    match ty {
        Type::Bool => quote!(bool),
        Type::Enum(of) => {
            let name = upper(&of.name);
            quote!(#parent::#name)
        }
        Type::Integer(integer) => {
            let name = ident(&integer.to_string());
            quote!(#name)
        }
        Type::Real | Type::Distance | Type::Angle => quote!(f32),
        Type::Time => quote!(#parent::__rt::Time),
        Type::Vector => quote!(#parent::__rt::Vec3),
        Type::Unknown => quote!(#parent::__hidden::Unknown),
    }
}

/// The user's doc comment, or else a line of ours.
pub fn docs(written: &[String], otherwise: &str) -> TokenStream {
    let otherwise = [format!(" {otherwise}")];
    let lines = if written.is_empty() {
        &otherwise[..]
    } else {
        written
    };
    quote!(#(#[doc = #lines])*)
}

/// Keeps the first of each name. Only a spec with errors has a second.
pub fn distinct<T>(
    entries: impl IntoIterator<Item = (Ident, T)>,
) -> impl Iterator<Item = (Ident, T)> {
    let mut seen = HashSet::new();
    entries
        .into_iter()
        .filter(move |(name, _)| seen.insert(name.to_string()))
}

/// Whether `lane` is in a node that `wanted` accepts.
pub fn is_node(machine: &Machine, wanted: impl Fn(&Node) -> bool) -> TokenStream {
    let nodes: Vec<_> = machine
        .nodes
        .iter()
        .filter(|(_, node)| wanted(node))
        .map(|(id, _)| index(id.index()))
        .collect();
    if nodes.is_empty() {
        quote!(false)
    } else {
        quote!(matches!(lane.node, #(#nodes)|*))
    }
}

/// Derives that do nothing unless `sinew` has its `serde` feature.
pub fn serde_derives() -> TokenStream {
    quote!(#[derive(__rt::Serialize, __rt::Deserialize)] #[serde(crate = "__rt::serde")])
}
