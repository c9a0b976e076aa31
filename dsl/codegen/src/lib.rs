//! Rust from a compiled spec. It cannot fail, and gives a stand-in API for a spec with errors.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.
//!
//! Each item has a public module of types and a public type ([`api`]), and a private module that
//! says what it stores ([`storage`]) and what its guards and effects are ([`step`]). Those three
//! know nothing of one another, and take their names from [`shared`].
//!
//! It writes text, and not tokens: that builds several times as fast, and rustc's own lexer reads
//! it faster than a macro can hand tokens over. A user's text only ever goes in through `{:?}`.

#![allow(rustdoc::private_intra_doc_links)]

/// Appends formatted text to a `String`.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {
        $crate::shared::text::append(&mut $out, format_args!($($format)*))
    };
}

mod api;
mod shared;
mod step;
mod storage;

use shared::Item;
use shared::text::{Distinct, upper};
use sinew_lower::Checked;
use sinew_model::{Enum, MachineKind, Name, SEAT_CONTROL, Spec, Visibility, names};

/// The code for one spec. It all goes into one private module and is exported from there, so that a
/// spec also works inside a function.
#[derive(Debug, Default)]
pub struct Code {
    /// That module, up to its opening brace. It is empty if the spec has no items.
    pub header: String,
    /// Its items. They need `__rt`, which is the runtime, and for a spec with errors a module
    /// `__hidden`. Whatever errors have hidden is imported from there: if it holds a
    /// `compile_error!`, rustc keeps quiet about every use of that.
    pub items: String,
    /// What follows the module.
    pub exports: String,
}

impl Code {
    /// All of it, for a crate that knows Sinew as `sinew`.
    pub fn to_rust(&self) -> String {
        let Self {
            header,
            items,
            exports,
        } = self;
        if header.is_empty() {
            return String::new();
        }
        format!("{header} {{ use ::sinew::__private as __rt; {items} }} {exports}")
    }
}

/// `outcome` is the lowered spec or, if it has errors, as much as is known of its items.
pub fn generate(outcome: &Result<Checked, Spec>) -> Code {
    let mut output = Output::default();
    let mut items = Vec::new();
    match outcome {
        Ok(checked) => {
            checked.enums.iter().for_each(|of| output.enumeration(of));
            for (place, program) in checked.programs.iter().enumerate() {
                let mut item = Item::new(&program.machine, Some(program), &items);
                item.variants = &checked.programs[place + 1..][..program.machine.variants().len()];
                output.item(item, &mut items);
            }
        }
        Err(spec) => {
            spec.enums.iter().for_each(|of| output.enumeration(of));
            for machine in spec.machines.values() {
                output.item(Item::new(machine, None, &items), &mut items);
            }
            spec.lost.iter().for_each(|name| output.lost(name));
        }
    }
    if items
        .iter()
        .any(|item| item.machine.kind == MachineKind::Roster)
    {
        put!(output.code.items, "use __rt::Control as {SEAT_CONTROL};");
    }
    let Output {
        mut code,
        outer,
        spare_outer,
        ..
    } = output;
    let outer = if outer.is_empty() { spare_outer } else { outer };
    if !outer.is_empty() {
        let allowed = if outcome.is_ok() { ALLOWED } else { STAND_IN };
        code.header = format!("{allowed} mod {outer}");
    }
    code
}

/// These object to the names, sizes and shapes that users choose, or to leaving part of the API
/// unused.
const ALLOWED: &str = "
    #[allow(dead_code, unused_imports, unreachable_pub, non_camel_case_types)]
    #[allow(non_snake_case, clippy::doc_markdown, clippy::enum_variant_names)]
    #[allow(clippy::upper_case_acronyms, clippy::struct_field_names)]
    #[allow(clippy::pub_underscore_fields, clippy::struct_excessive_bools)]
    #[allow(clippy::too_many_arguments, clippy::fn_params_excessive_bools)]";
const STAND_IN: &str = "#[allow(warnings, clippy::all, clippy::pedantic)]";

#[derive(Default)]
struct Output {
    code: Code,
    /// The private module, which is named for the first item.
    outer: String,
    /// Its name if nothing is exported.
    spare_outer: String,
    exported: Distinct,
}

impl Output {
    /// Exports the names, unless one collides, which has been reported.
    fn export(&mut self, visibility: Visibility, names: &[&str]) -> bool {
        if !names.iter().all(|name| self.exported.admit(name)) {
            return false;
        }
        if self.outer.is_empty() {
            self.outer = format!("__sinew_{}", names[0]);
        }
        let visibility = match visibility {
            Visibility::Private => "",
            Visibility::Crate => "pub(crate)",
            Visibility::Public => "pub",
        };
        let outer = &self.outer;
        let names = match names {
            [name] => (*name).to_owned(),
            _ => format!("{{{}}}", names.join(", ")),
        };
        put!(
            self.code.exports,
            "#[allow(unused_imports)] {visibility} use {outer}::{names};"
        );
        true
    }

    fn enumeration(&mut self, of: &Enum) {
        let name = upper(&of.name);
        match &*of.path {
            // It is not exported, since the game has a name for it already.
            Some(path) if self.exported.admit(&name) => {
                self.code.items += &shared::enums::external(of, path);
                self.spare_outer = format!("__sinew_{name}");
            }
            None if self.export(*of.visibility, &[&name]) => {
                self.code.items += &api::declared_enum(of)
            }
            _ => {}
        }
    }

    fn item<'a>(&mut self, item: Item<'a>, all: &mut Vec<Item<'a>>) {
        let Item {
            machine, program, ..
        } = item;
        if machine.as_variant().is_some() {
            return all.push(item);
        }
        // Nearly all of these is made of other items, which may be the ones at fault.
        if program.is_none() && matches!(machine.kind, MachineKind::Loadout | MachineKind::Roster) {
            self.lost(machine.name());
        } else if self.export(machine.header.visibility, &[&item.name, &item.module]) {
            self.code.items += &api::generate(&item, all);
            if !item.borrows_core {
                self.code.items += &private_module(&item, all);
            }
        }
        all.push(item);
    }

    fn lost(&mut self, name: &Name) {
        let ty = upper(name);
        let module = names::module(&name.text);
        if self.export(Visibility::Public, &[&ty, &module]) {
            put!(
                self.code.items,
                "pub use self::__hidden::{{{ty}, {module}}};"
            );
        }
    }
}

fn private_module(item: &Item, earlier: &[Item]) -> String {
    let Item { core, module, .. } = item;
    let storage = storage::generate(item, earlier);
    let step = step::generate(item, earlier);
    format!(
        "mod {core} {{ use super::{{__rt as rt, __rt::prelude::*, {module}::*}}; \
        {storage} {step} }}"
    )
}
