//! The part of an item's public module that is about aliases, tables and `extern clip`s.

use super::tokens::{distinct, docs, ident, index, member, number, rust_type, upper};
use super::{Item, api, enums, lookup};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use sinew_model::names;
use sinew_model::{Table, TableId, TableKind, Type};

pub const NAMES: &[&str] = &["Alias", "Playable", "Skin", "Table", "Row", "Outputs"];

pub fn types(item: &Item) -> TokenStream {
    let machine = item.machine;
    let core = &item.core;
    if !machine.names_playables() {
        return TokenStream::new();
    }
    let enums = enums::of_tables(machine);
    let clips = item.body(quote!(super::#core::clips(self, skin)));
    let fields = distinct(
        machine
            .outputs
            .values()
            .map(|output| (member(&output.name), output)),
    )
    .map(|(name, output)| {
        let docs = docs(&output.docs, "An output.");
        let ty = if output.names_playable {
            quote!(::core::option::Option<Playable>)
        } else {
            rust_type(&output.ty)
        };
        quote!(#docs pub #name: #ty,)
    });
    let exact = api::exact_derives(machine.outputs.values().map(|output| &output.ty));
    let rows = (!machine.tables.is_empty()).then(|| {
        quote! {
            /// What a row says besides what to play.
            #[derive(Clone, Copy, Debug, PartialEq)]
            #exact
            pub struct Outputs { #(#fields)* }

            /// A row of a table.
            #[derive(Clone, Copy, Debug, PartialEq)]
            #exact
            #[non_exhaustive]
            pub struct Row {
                /// Its table.
                pub table: Table,
                /// Its place there, from 0. An actor table's `else` comes last.
                pub index: usize,
                /// What it plays.
                pub playable: Playable,
                /// The blend into it, if it names one.
                pub blend: Option<rt::Time>,
                /// How its clip and the character's velocity relate.
                pub ground: rt::Ground,
                /// Its outputs, or their defaults.
                pub outputs: Outputs,
            }
        }
    });
    quote! {
        #enums
        #rows

        /// What a row can name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Playable {
            /// A clip.
            Clip(Clip),
            /// One of several clips.
            Alias(Alias),
        }

        impl Playable {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    Self::Clip(clip) => clip.name(),
                    Self::Alias(alias) => alias.name(),
                }
            }

            /// The clips that it can turn out to be.
            #[must_use]
            pub fn clips(self, skin: Skin) -> &'static [Clip] {
                #clips
            }
        }
    }
}

/// A function that asks a table alone. It is a method of `Tuning`, and the item has one to match.
pub struct Asker {
    pub name: Ident,
    pub docs: TokenStream,
    pub parameters: Vec<(Ident, Type)>,
    kind: Answer,
}

#[derive(Clone, Copy)]
enum Answer {
    One,
    Maybe,
    Every,
}

impl Asker {
    pub fn all(item: &Item) -> Vec<(TableId, Self)> {
        let tables = item
            .machine
            .tables
            .iter()
            .map(|(id, table)| (ident(&names::selector(&table.name.text)), (id, table)));
        distinct(tables)
            .map(|(name, (id, table))| (id, Self::new(item, name, table)))
            .collect()
    }

    fn new(item: &Item, name: Ident, table: &Table) -> Self {
        let velocity = table
            .ranking()
            .and_then(|ranking| ranking.velocity)
            .map(|input| &item.machine.inputs[input]);
        let columns = table
            .columns
            .iter()
            .map(|column| (member(&column.name), column.ty.clone()));
        let parameters =
            distinct(columns.chain(velocity.map(|input| (member(&input.name), Type::Vector))))
                .collect();
        let (kind, about) = match table.kind {
            TableKind::All { .. } => (Answer::Every, "Every row that matches, in order,"),
            _ if table.can_miss() => (Answer::Maybe, "The row that wins, if any does,"),
            _ => (Answer::One, "The row that wins"),
        };
        Self {
            name,
            docs: docs(
                &table.docs,
                &format!("{about} in the table `{}`.", table.name),
            ),
            parameters,
            kind,
        }
    }

    /// Like [`Item::body`], for a result that may be an `impl Iterator`.
    pub fn body(&self, item: &Item, code: impl FnOnce() -> TokenStream) -> TokenStream {
        match (item.program, self.kind) {
            (Some(_), _) => code(),
            (None, Answer::Every) => quote!(::core::iter::empty()),
            (None, _) => item.body(quote!()),
        }
    }

    /// `row` is the path of `Row`.
    pub fn result(&self, row: &TokenStream) -> TokenStream {
        match self.kind {
            Answer::One => row.clone(),
            Answer::Maybe => quote!(::core::option::Option<#row>),
            Answer::Every => quote!(impl ::core::iter::Iterator<Item = #row>),
        }
    }
}

/// The methods of `Tuning` that depend on tables, aliases and `extern clip`s.
pub fn tuning_methods(item: &Item) -> TokenStream {
    let machine = item.machine;
    let core = &item.core;
    let askers = Asker::all(item).into_iter().map(|(id, asker)| {
        let Asker {
            name,
            docs,
            parameters,
            ..
        } = &asker;
        let result = asker.result(&quote!(Row));
        let parameters = parameters
            .iter()
            .map(|(name, ty)| Some(rust_type(ty)).map(|ty| quote!(#name: #ty)));
        let body = asker.body(item, || asking(item, id, asker.kind));
        quote!(#docs #[inline] pub fn #name(&self, #(#parameters),*) -> #result { #body })
    });
    let choose = machine.names_playables().then(|| {
        let body = item.body(quote!(super::#core::choose(playable, skin, seed, &self.0)));
        quote! {
            /// One of the clips that `playable` stands for, by weight. Equal seeds give the same one.
            #[must_use]
            pub fn choose(&self, playable: Playable, skin: Skin, seed: u64) -> Clip {
                #body
            }
        }
    });
    let externs: Vec<_> = machine
        .clips
        .values()
        .filter(|clip| clip.is_extern)
        .map(|clip| upper(&clip.name))
        .collect();
    let set_clip = (!externs.is_empty()).then(|| {
        let body = item.body(quote! {
            if !matches!(clip, #(Clip::#externs)|*) {
                return Err(rt::BadClip::NotExtern);
            }
            rt::ClipRecord::set(&mut self.0, super::#core::CLIP_RECORDS, super::#core::PLAYS, clip as u16, length, motion)
        });
        quote! {
            /// Gives an `extern clip` its length and its root motion.
            ///
            /// # Errors
            /// If the spec could not play such a clip. The numbers then stay as they were.
            pub fn set_clip(&mut self, clip: Clip, length: rt::Time, motion: rt::Motion) -> Result<(), rt::BadClip> {
                #body
            }
        }
    });
    quote!(#(#askers)* #choose #set_clip)
}

fn asking(item: &Item, id: TableId, kind: Answer) -> TokenStream {
    let table = &item.machine.tables[id];
    let core = &item.core;
    let values = table.columns.iter().map(|column| {
        let name = member(&column.name);
        let value = match column.ty {
            Type::Bool => quote!(i64::from(#name)),
            Type::Enum(_) => quote!(#name as i64),
            Type::Integer(_) => quote!(rt::arith::Integer::to_number(#name)),
            Type::Time => quote!(i64::from(#name.units())),
            _ => quote!(rt::arith::real(#name)),
        };
        let bounds = column
            .bounds
            .map(|bounds| [bounds.low, bounds.high].map(|bound| index(bound.index())));
        bounds.map_or(
            value.clone(),
            |[low, high]| quote!(rt::arith::clamp(#value, self.0[#low], self.0[#high])),
        )
    });
    let velocity = table
        .ranking()
        .and_then(|ranking| ranking.velocity)
        .map(|input| member(&item.machine.inputs[input].name));
    let velocity = velocity.map_or(quote!(rt::Vec3::ZERO), |name| quote!(#name));
    let first = lookup::first(id);
    let selector = lookup::selector(id);
    let offset = number(table.first_row as u32 + 1);
    let values = quote!(&[#(#values),*]);
    let winner = quote!(super::#core::#first(#values, #velocity, &self.0));
    match kind {
        Answer::One => quote!(super::#core::row(#winner.unwrap_or(0) + #offset, &self.0)),
        Answer::Maybe => quote!(#winner.map(|place| super::#core::row(place + #offset, &self.0))),
        Answer::Every => {
            quote!(super::#core::#selector.matches(#values).map(|place| super::#core::row(place + #offset, &self.0)))
        }
    }
}
