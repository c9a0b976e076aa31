//! Enums whose variants are just names: the spec's own, and `State`, `Clip` and their kin.

use super::tokens::{distinct, docs, ident, index, serde_derives, state, upper};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use sinew_model::names;
use sinew_model::{Enum, GroupKind, Machine, Name, State};

struct Variant<'a> {
    docs: &'a [String],
    /// As the spec spells it.
    text: &'a str,
}

fn variant<'a>(name: &'a Name, docs: &'a [String]) -> (Ident, Variant<'a>) {
    (
        upper(name),
        Variant {
            docs,
            text: &name.text,
        },
    )
}

fn named<'a>(
    name: &Ident,
    about: &TokenStream,
    variants: impl IntoIterator<Item = (Ident, Variant<'a>)>,
) -> TokenStream {
    let (idents, variants): (Vec<_>, Vec<_>) = distinct(variants).unzip();
    let docs = variants
        .iter()
        .map(|variant| docs(variant.docs, &format!("`{}`", variant.text)));
    let serde = serde_derives();
    let texts = variants.iter().map(|variant| variant.text);
    let count = index(variants.len());
    quote! {
        #about
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #serde
        pub enum #name { #(#docs #idents),* }

        impl #name {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self { #(Self::#idents => #texts),* }
            }

            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; #count] {
                &[#(Self::#idents),*]
            }
        }

        impl ::core::fmt::Display for #name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad(self.name())
            }
        }
    }
}

pub fn of_names<'a>(
    name: &str,
    about: &str,
    variants: impl Iterator<Item = (&'a Name, &'a [String])>,
) -> TokenStream {
    named(
        &ident(name),
        &docs(&[], about),
        variants.map(|(name, docs)| variant(name, docs)),
    )
}

pub fn declared(of: &Enum) -> TokenStream {
    let name = upper(&of.name);
    let about = docs(&of.docs, &format!("The spec's `enum {}`.", of.name));
    let named = named(
        &name,
        &about,
        of.variants.iter().map(|(docs, name)| variant(name, docs)),
    );
    let first = upper(&of.variants[0].1);
    quote! {
        #named

        /// The first value.
        #[allow(clippy::derivable_impls)]
        impl ::core::default::Default for #name {
            fn default() -> Self {
                Self::#first
            }
        }
    }
}

pub fn states(machine: &Machine) -> TokenStream {
    let variants = machine.states.iter().map(|(id, own)| {
        (
            state(machine, id),
            Variant {
                docs: &own.docs,
                text: &own.path,
            },
        )
    });
    let states = named(
        &ident("State"),
        &docs(&[], "A state, named for its group and then itself."),
        variants,
    );
    let group_name = |group| ident(&names::group(group));
    let variants = machine.groups.values().map(|group| {
        (
            group_name(group),
            Variant {
                docs: &group.docs,
                text: &group.name.text,
            },
        )
    });
    let groups = named(&ident("Group"), &docs(&[], "A group of states."), variants);

    let owners = distinct(
        machine
            .states
            .ids()
            .map(|id| (state(machine, id), group_name(machine.group_of(id)))),
    );
    let arms = owners.map(|(state, group)| quote!(Self::#state => Group::#group,));
    let idle = machine
        .groups
        .values()
        .find(|group| group.kind == GroupKind::Idle)
        .map(group_name);
    let is_idle = idle.map_or(quote!(false), |idle| {
        quote!(matches!(self.group(), Group::#idle))
    });
    let kinds = (!machine.is_character()).then(|| {
        quote! {
            /// Whether it is one of the `idle` states.
            #[must_use]
            pub const fn is_idle(self) -> bool {
                #is_idle
            }
        }
    });
    let goals = machine.is_character().then(|| goals(machine));
    quote! {
        #states
        #groups

        impl State {
            /// The group that it is in.
            #[must_use]
            pub const fn group(self) -> Group {
                match self { #(#arms)* }
            }

            #kinds
        }

        #goals
    }
}

/// What only a character has: `Layer`, and `Goal`, which is `State` without the bridges.
fn goals(machine: &Machine) -> TokenStream {
    let layers = named(
        &ident("Layer"),
        &docs(&[], "The `machine`, or a `layer` beside it."),
        machine
            .layers
            .values()
            .map(|layer| variant(&layer.name, &layer.docs)),
    );
    let variants = machine.goals().map(|id| {
        (
            state(machine, id),
            Variant {
                docs: &machine.states[id].docs,
                text: &machine.states[id].path,
            },
        )
    });
    let goals = named(
        &ident("Goal"),
        &docs(&[], "A state that can be asked for. No bridge is one."),
        variants,
    );
    let names = || {
        distinct(
            machine
                .states
                .iter()
                .map(|(id, own)| (state(machine, id), (id, own))),
        )
    };
    let is_any = |wanted: fn(&State) -> bool| {
        let states: Vec<_> = names()
            .filter(|(_, (_, own))| wanted(own))
            .map(|(name, _)| name)
            .collect();
        if states.is_empty() {
            quote!(false)
        } else {
            quote!(matches!(self, #(Self::#states)|*))
        }
    };
    let is_bridge = is_any(|state| state.is_bridge);
    let is_terminal = is_any(|state| state.terminal);
    let owners = names().map(|(name, (id, _))| {
        Some(upper(&machine.layers[machine.layer_of(id)].name))
            .map(|layer| quote!(Self::#name => Layer::#layer,))
    });
    let same = names()
        .filter(|(_, (_, own))| !own.is_bridge)
        .map(|(name, _)| quote!(Goal::#name => Self::#name,));
    quote! {
        #layers
        #goals

        impl State {
            /// The layer that it is in.
            #[must_use]
            pub const fn layer(self) -> Layer {
                match self { #(#owners)* }
            }

            /// Whether it is a bridge on the way to another state.
            #[must_use]
            pub const fn is_bridge(self) -> bool {
                #is_bridge
            }

            /// Whether it is never left.
            #[must_use]
            pub const fn is_terminal(self) -> bool {
                #is_terminal
            }
        }

        impl From<Goal> for State {
            fn from(goal: Goal) -> Self {
                match goal { #(#same)* }
            }
        }
    }
}

/// `Alias`, `Skin` and `Table`.
pub fn of_tables(machine: &Machine) -> TokenStream {
    let base = (
        ident(names::BASE_SKIN),
        Variant {
            docs: &[],
            text: "base",
        },
    );
    let lists: [(_, _, Vec<_>); 3] = [
        (
            "Alias",
            "An alias.",
            machine
                .aliases
                .values()
                .map(|alias| variant(&alias.name, &alias.docs))
                .collect(),
        ),
        (
            "Skin",
            "A set of aliases.",
            [base]
                .into_iter()
                .chain(
                    machine
                        .skins
                        .values()
                        .map(|skin| variant(&skin.name, &skin.docs)),
                )
                .collect(),
        ),
        (
            "Table",
            "A selector or an actor table.",
            machine
                .tables
                .values()
                .map(|table| variant(&table.name, &table.docs))
                .collect(),
        ),
    ];
    lists
        .into_iter()
        .map(|(name, about, variants)| named(&ident(name), &docs(&[], about), variants))
        .collect()
}

pub fn clips(machine: &Machine) -> TokenStream {
    let variants = machine
        .clips
        .values()
        .map(|clip| variant(&clip.name, &clip.docs));
    named(
        &ident("Clip"),
        &docs(&[], "A clip for the engine to sample."),
        variants,
    )
}

/// The enums that built-in events carry, where the spec has any use for them.
pub fn of_events(machine: &Machine) -> TokenStream {
    let lists: [(_, _, Vec<_>); 3] = [
        (
            "Request",
            "A request.",
            machine
                .requests
                .values()
                .map(|request| variant(&request.name, &request.docs))
                .collect(),
        ),
        (
            "Mark",
            "A mark of some clip.",
            machine
                .marks
                .values()
                .map(|mark| variant(&mark.0, &[]))
                .collect(),
        ),
        (
            "Window",
            "A window of some state.",
            machine
                .windows
                .values()
                .map(|window| variant(&window.0, &[]))
                .collect(),
        ),
    ];
    let used = lists
        .into_iter()
        .filter(|(_, _, variants)| !variants.is_empty());
    used.map(|(name, about, variants)| named(&ident(name), &docs(&[], about), variants))
        .collect()
}
