//! `Variant` and `Consts`, for an item with `variants from`.

use super::enums::Names;
use super::methods::Methods;
use super::values::public;
use crate::shared::Item;
use crate::shared::text::{SERDE, rust_type};
use sinew_model::{Hole, Type, names};

pub fn types(item: &Item) -> String {
    let machine = item.machine;
    if item.lacks(Hole::Variant)
        || (item.program.is_none() && machine.varies() && item.base.is_some())
    {
        // Until a spec is lowered, nothing tells whose `Tuning` a `like` has.
        super::unknown("Variant, Consts")
    } else if !machine.varies() {
        String::new()
    } else if item.borrows_core {
        enumeration(item)
    } else {
        enumeration(item) + &consts(item)
    }
}

fn enumeration(item: &Item) -> String {
    let mut names = Names::new();
    for row in item.machine.variants() {
        // Rustdoc would take the name itself for Markdown.
        let about = format!(" The row `{}` of the sheet.", row.identifier);
        names.add_as(&row.identifier, &row.name, &[about]);
    }
    let mut methods = Methods::of(item);
    methods.getter(
        "The variant that has exactly this [`name`](Self::name).",
        "from_name(name: &str) -> ::core::option::Option<Self>",
        "Self::all().iter().copied().find(|own| own.name() == name)",
    );
    methods.add_as(
        "#[must_use] #[inline] pub const fn",
        "Its numbers, for the `_tuned` methods.",
        "tuning(self) -> &'static Tuning",
        "&VARIANTS[self as usize].1",
    );
    let about = "A row of the sheet. Its place changes with the sheet, so store its `name()`.";
    let named = names.finish("Variant", about);
    format!(
        "{named} impl Variant {{ {} }} {}",
        methods.text,
        table(item)
    )
}

/// Only the numbers that differ somewhere are written out for each row.
fn table(item: &Item) -> String {
    let Some(program) = item.program else {
        return String::new();
    };
    let mut places = Vec::new();
    for (place, &number) in program.numbers.iter().enumerate() {
        if item.variants.iter().any(|own| own.numbers[place] != number) {
            places.push(place);
        }
    }
    let mut rows = String::new();
    for variant in item.variants {
        rows += "[";
        for &place in &places {
            put!(rows, "{},", variant.numbers[place]);
        }
        rows += "],";
    }
    let (name, count, width) = (&item.name, item.variants.len(), places.len());
    format!(
        "static VARIED: [[i64; {width}]; {count}] = [{rows}];
        #[allow(long_running_const_eval)]
        pub(super) static VARIANTS: [(&str, Tuning); {count}] =
            __rt::variant_table!(super::{name}::TUNING, {places:?}, VARIED, {count});"
    )
}

/// The method of `Item`.
pub fn of_item(item: &Item) -> String {
    match item.variants.is_empty() {
        true => String::new(),
        false => format!(
            "fn variants() -> &'static [(&'static str, Self::Tuning)] {{ &{}::VARIANTS }}",
            item.module
        ),
    }
}

fn consts(item: &Item) -> String {
    let mut fields = String::new();
    let mut values = String::new();
    for constant in &item.machine.header.consts {
        let field = names::module(&constant.name.text);
        let about = public(&constant.docs, &format!("`{}`", constant.name));
        put!(
            fields,
            "{about} {field}: {},",
            rust_type(&constant.ty, "super")
        );
        let number = format!("self.0[{}]", constant.number.index());
        match constant.ty {
            Type::Integer(_) => put!(values, "{field}: {number},"),
            Type::Time => put!(
                values,
                "{field}: rt::Time::from_units(rt::arith::length({number})),"
            ),
            _ => put!(values, "{field}: rt::arith::to_f32({number}),"),
        }
    }
    let mut methods = Methods::of(item);
    methods.getter(
        "The value of each `const`.",
        "consts(&self) -> Consts",
        &format!("Consts {{ {values} }}"),
    );
    format!(
        "/// The constants, as one tuning has them. Distances are in metres, and angles in degrees.
        #[derive(Clone, Copy, Debug, PartialEq)] {SERDE}
        pub struct Consts {{ {fields} }}
        impl Tuning {{ {} }}",
        methods.text
    )
}
