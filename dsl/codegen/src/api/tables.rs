//! The part of the API that is about aliases and tables.

use super::enums;
use super::methods::Methods;
use super::values::{Fields, public};
use crate::shared::Item;
use crate::shared::text::{Distinct, Joined, docs, member, rust_type};
use sinew_model::{Column, Table, TableKind, Type, names};

pub const NAMES: &str = "Alias, Playable, Skin, Table, Row, Outputs";

pub fn types(item: &Item) -> String {
    let machine = item.machine;
    if !machine.names_playables() {
        return String::new();
    }
    let mut out = enums::of_tables(machine);
    if !machine.tables.is_empty() {
        out += &rows(item);
    }
    let clips = format!(
        "match self {{
            Self::Clip(clip) => ::core::slice::from_ref(&Clip::all()[clip as usize]),
            Self::Alias(alias) => super::{}::ALIASES.clips(alias as usize, skin as u32),
        }}",
        item.core
    );
    out + &format!(
        "/// What a row can name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Playable {{
            /// A clip.
            Clip(Clip),
            /// One of several clips.
            Alias(Alias),
        }}
        impl Playable {{
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {{
                match self {{ Self::Clip(clip) => clip.name(), Self::Alias(alias) => alias.name() }}
            }}
            /// The clips that it can turn out to be.
            #[must_use]
            pub fn clips(self, skin: Skin) -> &'static [Clip] {{ {} }}
        }}",
        item.body(&clips)
    )
}

fn rows(item: &Item) -> String {
    let mut fields = Fields::default();
    let mut members = Joined::by(", ");
    for output in item.machine.outputs.values() {
        members.push(&member(&output.name));
        let start = public(&output.docs, "An output.");
        match output.names_playable {
            true => fields.add_as(
                &start,
                &member(&output.name),
                "::core::option::Option<Playable>",
            ),
            false => fields.add_plain(&start, &member(&output.name), &output.ty),
        }
    }
    // A derived `Hash` would write `index`, and each `Option`, in the width of the platform.
    let (exact, hashes) = match fields.is_exact() {
        true => (
            ", Eq",
            format!(
                "impl ::core::hash::Hash for Outputs {{ __rt::hash_fields!({members}); }}
                impl ::core::hash::Hash for Row {{
                    __rt::hash_fields!(table, index, playable, blend, ground, outputs);
                }}"
            ),
        ),
        false => ("", String::new()),
    };
    format!(
        "/// What a row says besides what to play.
        #[derive(Clone, Copy, Debug, PartialEq {exact})]
        pub struct Outputs {{ {} }}
        /// A row of a table.
        #[derive(Clone, Copy, Debug, PartialEq {exact})]
        #[non_exhaustive]
        pub struct Row {{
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
        }}
        {hashes}",
        fields.text
    )
}

/// A function that asks a table alone. It is a method of `Tuning`, and the item has one to match.
struct Asker<'a> {
    id: usize,
    table: &'a Table,
    name: String,
    velocity: Option<String>,
    parameters: Vec<(String, &'a Type)>,
}

impl<'a> Asker<'a> {
    fn all(item: &Item<'a>) -> Vec<Self> {
        let mut all = Vec::new();
        let mut distinct = Distinct::default();
        for (id, table) in item.machine.tables.iter() {
            let name = names::selector(&table.name.text);
            if !distinct.admit(&name) {
                continue;
            }
            let input = table.ranking().and_then(|ranking| ranking.velocity);
            let velocity = input.map(|input| member(&item.machine.inputs[input].name));
            let mut parameters: Vec<(String, &Type)> = Vec::new();
            let mut add = |name: String, ty| {
                if parameters.iter().all(|(known, _)| *known != name) {
                    parameters.push((name, ty));
                }
            };
            for column in &table.columns {
                add(member(&column.name), &column.ty);
            }
            if let Some(velocity) = &velocity {
                add(velocity.clone(), &Type::Vector);
            }
            all.push(Self {
                id: id.index(),
                table,
                name,
                velocity,
                parameters,
            });
        }
        all
    }

    fn gives_all(&self) -> bool {
        matches!(self.table.kind, TableKind::All { .. })
    }

    /// `first` comes before its own parameters. `parent` leads to the spec's module, and `row` is
    /// `Row`.
    fn function(&self, item: &Item, first: &str, parent: &str, row: &str, body: &str) -> String {
        let (about, result) = match self.table.can_miss() {
            _ if self.gives_all() => (
                "Every row that matches, in order,",
                format!("impl ::core::iter::Iterator<Item = {row}>"),
            ),
            true => (
                "The row that wins, if any does,",
                format!("::core::option::Option<{row}>"),
            ),
            false => ("The row that wins", row.to_owned()),
        };
        let about = docs(
            &self.table.docs,
            &format!("{about} in the table `{}`.", self.table.name),
        );
        let mut parameters = first.to_owned();
        for (name, ty) in &self.parameters {
            put!(parameters, "{name}: {},", rust_type(ty, parent));
        }
        let body = match item.program {
            None if self.gives_all() => "::core::iter::empty()",
            _ => item.body(body),
        };
        format!(
            "{about} #[inline] pub fn {}({parameters}) -> {result} {{ {body} }}",
            self.name
        )
    }

    fn body(&self, item: &Item) -> String {
        let Self { id, table, .. } = self;
        let core = format!("super::{}", item.core);
        let mut values = Joined::by(", ");
        table
            .columns
            .iter()
            .for_each(|column| values.push(&value(column)));
        if self.gives_all() {
            return format!(
                "{core}::TABLES.table({id}).matches(&[{values}]).map(|place| \
                {core}::row_at({id}, place, &self.0))"
            );
        }
        let velocity = self.velocity.as_deref().unwrap_or("rt::Vec3::ZERO");
        let winner = format!("{core}::TABLES.ask({id}, [{values}], {velocity}, &self.0)");
        match table.can_miss() {
            true => format!("Some({core}::row_at({id}, {winner}?, &self.0))"),
            false => format!("{core}::row_at({id}, {winner}.unwrap_or(0), &self.0)"),
        }
    }
}

/// A parameter as a number of the language.
fn value(column: &Column) -> String {
    let name = member(&column.name);
    let value = match &column.ty {
        Type::Bool => format!("i64::from({name})"),
        Type::Enum(of) => crate::shared::enums::place(of, &name),
        Type::Integer(_) => format!("rt::arith::Integer::to_number({name})"),
        Type::Time => format!("i64::from({name}.units())"),
        _ => format!("rt::arith::real({name})"),
    };
    match column.bounds {
        Some(bounds) => {
            format!(
                "rt::arith::clamp({value}, self.0[{}], self.0[{}])",
                bounds.low.index(),
                bounds.high.index()
            )
        }
        None => value,
    }
}

/// The methods of `Tuning` that depend on tables and aliases.
pub fn tuning_methods(methods: &mut Methods) {
    let item = methods.item;
    for asker in Asker::all(item) {
        methods.text += &asker.function(item, "&self,", "super", "Row", &asker.body(item));
    }
    if item.machine.names_playables() {
        let body = format!(
            "match playable {{
                Playable::Clip(clip) => clip,
                Playable::Alias(alias) => super::{}::ALIASES.choose(alias as usize, \
                skin as u32, seed, &self.0),
            }}",
            item.core
        );
        methods.getter(
            "One of the clips that `playable` stands for, by weight. \
            Equal seeds give the same one.",
            "choose(&self, playable: Playable, skin: Skin, seed: u64) -> Clip",
            &body,
        );
    }
}

/// The item's functions that ask its tables with its own numbers.
pub fn own_askers(item: &Item) -> String {
    let mut out = String::new();
    let row = format!("{}::Row", item.module);
    for asker in Asker::all(item) {
        let mut arguments = Joined::by(", ");
        asker
            .parameters
            .iter()
            .for_each(|(name, _)| arguments.push(name));
        let body = format!("<Self as __rt::Item>::tuning().{}({arguments})", asker.name);
        out += &asker.function(item, "", "self", &row, &body);
    }
    out
}
