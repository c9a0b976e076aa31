//! Rust from a compiled spec. It cannot fail, and gives a stand-in API for a spec with errors.
//!
//! Everything goes into one private module and is re-exported, so that a spec also works inside
//! a function. Each item has a public module of types, a private module that holds its machine,
//! and a public type that joins that machine to the item's numbers.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod api;
mod api_tables;
mod behavior;
mod doze;
mod effect;
mod enums;
mod expr;
mod facade;
mod facade_extras;
mod generic;
mod held;
mod instant;
mod layout;
mod loadout;
mod lookup;
mod machine;
mod motion;
mod node;
mod requests;
mod roster;
mod rows;
mod rule;
mod settle;
mod sibling;
mod snapshot;
mod switch;
mod table;
mod tokens;
mod travel;
mod wake;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use sinew_lower::Checked;
use sinew_lower::Program;
use sinew_model::names;
use sinew_model::{Enum, Hole, Machine, MachineKind, Name, SEAT_CONTROL, Visibility};
use std::collections::HashSet;
use tokens::{ident, upper};

/// One item, and where its parts are.
struct Item<'a> {
    machine: &'a Machine,
    /// `None` for a spec with errors.
    program: Option<&'a Program>,
    module: Ident,
    /// The module of the item that this is like.
    base: Option<Ident>,
    /// The module of the machine that it runs on.
    core: Ident,
    /// Whether that machine is the base's, because only numbers differ.
    borrows_core: bool,
    borrows_host: bool,
}

impl Item<'_> {
    /// A spec with errors has signatures and no more.
    fn body(&self, code: TokenStream) -> TokenStream {
        if self.program.is_some() {
            code
        } else {
            quote!(::core::unreachable!())
        }
    }

    /// Whether it has states to step through, and is more than tables.
    fn runs(&self) -> bool {
        !self.machine.layers.is_empty() || self.machine.header.holes.contains(&Hole::State)
    }
}

/// `sinew` is the path of the facade crate. Whatever errors have hidden is imported from a module
/// that holds only `error`: given a `compile_error!`, rustc keeps quiet about every use of it.
pub fn generate(
    outcome: &Result<Checked, sinew_model::Spec>,
    sinew: &TokenStream,
    error: &TokenStream,
) -> TokenStream {
    let (enums, machines, lost): (_, Vec<_>, &[Name]) = match outcome {
        Ok(checked) => (
            &checked.enums,
            checked
                .programs
                .iter()
                .map(|program| (&*program.machine, Some(&**program)))
                .collect(),
            &[],
        ),
        Err(spec) => (
            &spec.enums,
            spec.machines
                .values()
                .map(|machine| (machine, None))
                .collect(),
            &spec.lost,
        ),
    };
    let mut output = Output::default();
    for of in enums {
        output.enumeration(of);
    }
    let mut items: Vec<Item> = Vec::new();
    for (machine, program) in machines {
        let module = ident(&names::module(&machine.name().text));
        let base = machine.header.like.map(|base| &items[base.index()]);
        let same = base.filter(|base| {
            base.program
                .zip(program)
                .is_some_and(|(base, own)| base.structure == own.structure)
        });
        let core = same.map_or_else(
            || format_ident!("__{}_machine", upper(machine.name())),
            |base| base.core.clone(),
        );
        let item = Item {
            machine,
            program,
            module,
            base: base.map(|base| base.module.clone()),
            core,
            borrows_core: same.is_some(),
            borrows_host: base.is_some_and(|base| {
                program
                    .zip(base.program)
                    .is_none_or(|(own, base)| own.shares_host_with(base))
            }),
        };
        output.item(&item, &items);
        items.push(item);
    }
    for name in lost {
        output.lost(name);
    }
    let Output {
        first: Some(first),
        private,
        exports,
        ..
    } = output
    else {
        return TokenStream::new();
    };
    let outer = format_ident!("__sinew_{first}");
    let exports = exports
        .iter()
        .map(|(visibility, name)| quote!(#[allow(unused_imports)] #visibility use #outer::#name;));
    let unknown = outcome.is_err().then(|| quote!(mod __hidden { #error }));
    let control = ident(SEAT_CONTROL);
    let allowed = allowed_lints(outcome.is_err());
    quote! {
        #allowed
        mod #outer {
            use #sinew::__private as __rt;
            use __rt::Control as #control;
            #unknown
            #private
        }
        #(#exports)*
    }
}

/// These object to the names, sizes and shapes that users choose, or to leaving part of the API unused.
fn allowed_lints(stand_in: bool) -> TokenStream {
    if stand_in {
        return quote!(#[allow(warnings, clippy::all, clippy::pedantic)]);
    }
    quote! {
        #[allow(dead_code, unused_imports, unreachable_pub, non_camel_case_types, non_snake_case)]
        #[allow(clippy::doc_markdown, clippy::enum_variant_names, clippy::upper_case_acronyms, clippy::pub_underscore_fields)]
        #[allow(clippy::struct_excessive_bools, clippy::struct_field_names, clippy::too_many_lines, clippy::too_many_arguments, clippy::fn_params_excessive_bools, clippy::match_same_arms)]
    }
}

#[derive(Default)]
struct Output {
    first: Option<Ident>,
    private: TokenStream,
    exports: Vec<(TokenStream, Ident)>,
    taken: HashSet<String>,
}

impl Output {
    /// Exports the names, unless one collides, which has been reported.
    fn export(&mut self, visibility: Visibility, names: &[&Ident]) -> bool {
        if !names.iter().all(|name| self.taken.insert(name.to_string())) {
            return false;
        }
        let visibility = match visibility {
            Visibility::Private => quote!(),
            Visibility::Crate => quote!(pub(crate)),
            Visibility::Public => quote!(pub),
        };
        self.first.get_or_insert_with(|| names[0].clone());
        self.exports
            .extend(names.iter().map(|&name| (visibility.clone(), name.clone())));
        true
    }

    fn enumeration(&mut self, of: &Enum) {
        if self.export(*of.visibility, &[&upper(&of.name)]) {
            self.private.extend(enums::declared(of));
        }
    }

    fn item(&mut self, item: &Item, earlier: &[Item]) {
        let machine = item.machine;
        // Nearly all of these is made of other items, which may be the ones at fault.
        if item.program.is_none()
            && matches!(machine.kind, MachineKind::Loadout | MachineKind::Roster)
        {
            return self.lost(machine.name());
        }
        if !self.export(
            machine.header.visibility,
            &[&upper(machine.name()), &item.module],
        ) {
            return;
        }
        match (item.program, &machine.loadout, &machine.roster) {
            (Some(program), Some(own), _) => self
                .private
                .extend(loadout::generate(item, program, own, earlier)),
            (Some(program), _, Some(own)) => {
                self.private.extend(roster::generate(item, program, own))
            }
            _ => {
                self.private
                    .extend([api::module(item), facade::generate(item)]);
                self.private
                    .extend((!item.borrows_core).then(|| machine::module(item)));
            }
        }
        // With errors, its module may lack the types that the traits name.
        self.private.extend(
            machine
                .header
                .holes
                .is_empty()
                .then(|| generic::generate(item, earlier)),
        );
    }

    fn lost(&mut self, name: &Name) {
        let ty = upper(name);
        let module = ident(&names::module(&name.text));
        if self.export(Visibility::Public, &[&ty, &module]) {
            self.private
                .extend(quote!(pub use self::__hidden::{#ty, #module};));
        }
    }
}
