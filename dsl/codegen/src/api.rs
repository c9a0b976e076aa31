//! An item's public module: the types that its methods take and give.

use super::tokens::{
    distinct, docs, ident, index, member, number, rust_type, serde_derives, upper,
};
use super::{Item, api_tables, enums};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_model::names;
use sinew_model::{BuiltInEvent, Extern, GroupKind, Hole, Machine, Type};

const HOLES: [(Hole, &[&str]); 7] = [
    (Hole::Input, &["Input"]),
    (Hole::Event, &["Event", "Request", "Mark", "Window"]),
    (Hole::State, &["State", "Group", "Goal", "Layer"]),
    (Hole::Row, api_tables::NAMES),
    (Hole::Vars, &["Vars"]),
    (Hole::Clip, &["Clip"]),
    (Hole::Host, &["Host"]),
];

fn unknown(names: &[&str]) -> TokenStream {
    let names = names.iter().map(|name| ident(name));
    quote!(pub use super::__hidden::{#(#names),*};)
}

pub fn module(item: &Item) -> TokenStream {
    let machine = item.machine;
    let unless_lost = |hole: Hole, make: &dyn Fn() -> TokenStream| match HOLES
        .iter()
        .find(|(known, _)| *known == hole)
    {
        Some((_, names)) if machine.header.holes.contains(&hole) => unknown(names),
        _ => make(),
    };
    let shared = match &item.base {
        Some(base) => quote!(#[allow(clippy::wildcard_imports)] pub use super::#base::*;),
        None => TokenStream::from_iter([
            unless_lost(Hole::Input, &|| input(machine)),
            unless_lost(Hole::Event, &|| {
                TokenStream::from_iter([event(machine), enums::of_events(machine)])
            }),
            unless_lost(Hole::State, &|| enums::states(machine)),
            arms(machine),
        ]),
    };
    let host = (!item.borrows_host).then(|| unless_lost(Hole::Host, &|| host(machine)));
    let own = (!item.borrows_core).then(|| {
        // Until a spec is lowered, nothing tells whether a `like` shares these with its base.
        if item.program.is_none() && item.base.is_some() {
            return unknown(
                &[
                    &["Vars", "Clip", "Pose", "Tuning", "Idle"],
                    api_tables::NAMES,
                ]
                .concat(),
            );
        }
        let vars = unless_lost(Hole::Vars, &|| vars(machine, "Vars"));
        let clips = unless_lost(Hole::Clip, &|| enums::clips(machine));
        TokenStream::from_iter([
            vars,
            clips,
            unless_lost(Hole::Row, &|| api_tables::types(item)),
            pose(item),
            tuning(item),
            idle_handle(item),
        ])
    });
    let name = &item.module;
    let about = format!(" The types that go with `{}`.", upper(machine.name()));
    quote! {
        #[doc = #about]
        pub mod #name {
            use super::{__rt, __rt as rt};
            #shared
            #host
            #own
        }
    }
}

/// Floats have neither `Eq` nor `Hash`.
pub fn exact_derives<'a>(mut types: impl Iterator<Item = &'a Type>) -> Option<TokenStream> {
    types
        .all(|ty| !matches!(ty, Type::Real | Type::Vector))
        .then(|| quote!(#[derive(Eq, Hash)]))
}

pub fn input(machine: &Machine) -> TokenStream {
    inputs(
        machine,
        "Input",
        "What the game tells the machine for one step.",
    )
}

pub fn inputs(machine: &Machine, name: &str, about: &str) -> TokenStream {
    let name = ident(name);
    let about = docs(&[], about);
    let serde = serde_derives();
    let arms = machine.arms.iter().map(|arms| {
        let module = ident(&names::module(&arms.of.text));
        (
            member(&arms.name),
            (
                docs(
                    &arms.docs,
                    "The weapon that it holds, from that item's `arms()`.",
                ),
                quote!(super::#module::Arms),
            ),
        )
    });
    let levels = machine.game_inputs().map(|(_, input)| {
        (
            member(&input.name),
            (docs(&input.docs, "An input."), rust_type(&input.ty)),
        )
    });
    let about_press = "A request. Set it for one step, when the player presses.";
    let presses = machine.requests.values().map(|request| {
        (
            member(&request.name),
            (docs(&request.docs, about_press), quote!(bool)),
        )
    });
    let fields = distinct(levels.chain(arms).chain(presses))
        .map(|(name, (docs, ty))| quote!(#docs pub #name: #ty,));
    let exact = exact_derives(machine.game_inputs().map(|(_, input)| &input.ty));
    quote! {
        #about
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        #exact
        #serde
        pub struct #name { #(#fields)* }
    }
}

pub fn vars(machine: &Machine, name: &str) -> TokenStream {
    let name = ident(name);
    let serde = serde_derives();
    let fields =
        distinct(machine.own_vars().map(|(_, var)| (member(&var.name), var))).map(|(name, var)| {
            let docs = docs(&var.docs, "A variable.");
            let ty = rust_type(&var.ty);
            quote!(#docs pub #name: #ty,)
        });
    quote! {
        /// The variables.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #serde
        pub struct #name { #(#fields)* }
    }
}

fn event(machine: &Machine) -> TokenStream {
    let declared = machine.events.values().map(|event| {
        let fields = distinct(
            event
                .fields
                .iter()
                .map(|field| (member(&field.name), field)),
        )
        .map(|(name, field)| {
            let docs = docs(&field.docs, "A value given by `emit`.");
            let ty = rust_type(&field.ty);
            quote!(#docs #name: #ty,)
        });
        let fields = if event.fields.is_empty() {
            quote!()
        } else {
            quote!({ #(#fields)* })
        };
        (
            upper(&event.name),
            (
                docs(&event.docs, &format!("From `emit {}`.", event.name)),
                fields,
            ),
        )
    });
    let reason = quote!(#[doc = " Why."] reason: rt::Refusal);
    let built_in = machine.built_in_events().map(|event| {
        let (about, fields) = match event {
            BuiltInEvent::Mark => ("The playhead crossed a mark.", quote!((Mark))),
            BuiltInEvent::WindowOpened => ("A window opened.", quote!((Window))),
            BuiltInEvent::WindowClosed => (
                "A window closed, in its time or because its state was left.",
                quote!((Window)),
            ),
            BuiltInEvent::GoalRefused => (
                "A state that was asked for was not gone to.",
                quote!({ #[doc = " Which."] goal: Goal, #reason }),
            ),
            BuiltInEvent::NoRow => (
                "An `optional` table had no row, so the pose stays as it was.",
                quote!({ #[doc = " The state that plays it."] state: State }),
            ),
            BuiltInEvent::Refused => (
                "No rule took a request.",
                quote!({ #[doc = " Which."] request: Request, #reason }),
            ),
            BuiltInEvent::StartRefused => (
                "What the idle handle asked for could not start.",
                quote!({ #[doc = " What."] group: Group, #reason }),
            ),
        };
        (ident(event.name()), (docs(&[], about), fields))
    });
    let serde = serde_derives();
    let variants = distinct(declared.chain(built_in))
        .map(|(name, (docs, fields))| quote!(#docs #name #fields,));
    let exact = exact_derives(
        machine
            .events
            .values()
            .flat_map(|event| &event.fields)
            .map(|field| &field.ty),
    );
    quote! {
        /// What the machine tells the game.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #exact
        #serde
        pub enum Event { #(#variants)* }
    }
}

pub fn host(machine: &Machine) -> TokenStream {
    let on_event = ident(names::ON_EVENT);
    let externs = machine
        .externs
        .values()
        .map(|function| (member(&function.name), function));
    let externs: Vec<_> = distinct(externs)
        .filter(|(name, _)| *name != on_event)
        .collect();
    let signature = |function: &Extern| match function {
        Extern { chooser: true, .. } => (
            "Chooses among several rows that match, by place in `rows`.",
            quote!((&mut self, rows: &[Row]) -> usize),
            quote!((self, rows)),
        ),
        Extern {
            condition: true, ..
        } => (
            "A condition. It is asked at most once per instant.",
            quote!((&mut self) -> bool),
            quote!((self)),
        ),
        _ => ("An action.", quote!((&mut self)), quote!((self);)),
    };
    let methods = externs.iter().map(|(name, function)| {
        let (about, signature, _) = signature(function);
        let docs = docs(&function.docs, about);
        quote!(#docs fn #name #signature;)
    });
    let forwarded = externs.iter().map(|(name, function)| {
        let (_, signature, call) = signature(function);
        quote!(fn #name #signature { H::#name #call })
    });
    let tapped: TokenStream = externs
        .iter()
        .map(|(name, function)| {
            let (_, signature, _) = signature(function);
            let rows = function.chooser.then(|| quote!(rows));
            let end = (!function.chooser && !function.condition).then(|| quote!(;));
            quote!(fn #name #signature { H::#name(&mut self.0, #rows) #end })
        })
        .collect();
    let (advice, blanket) = if externs.is_empty() {
        let closure = quote! {
            impl<F: FnMut(rt::Time, Event)> Host for F {
                #[inline]
                fn #on_event(&mut self, at: rt::Time, event: Event) {
                    self(at, event);
                }
            }
        };
        (
            "Pass a closure, `|at, event| …`, or implement this for `&mut YourType`.",
            closure,
        )
    } else {
        let borrowed = quote! {
            impl<H: Host + ?Sized> Host for &mut H {
                fn #on_event(&mut self, at: rt::Time, event: Event) {
                    H::#on_event(self, at, event);
                }
                #(#forwarded)*
            }
        };
        (
            "The spec has `extern fn`s, so a closure will not do: implement this for your type, and pass `&mut` that.",
            borrowed,
        )
    };
    let about = docs(&[], advice);
    quote! {
        /// The game's side of a step.
        ///
        #about
        #[diagnostic::on_unimplemented(note = #advice)]
        pub trait Host {
            /// Takes each event, in order, with its offset within the step.
            fn #on_event(&mut self, at: rt::Time, event: Event);
            #(#methods)*
        }

        #[diagnostic::do_not_recommend]
        #blanket

        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl<H: Host> Host for rt::Tap<'_, H, Event> {
            fn #on_event(&mut self, at: rt::Time, event: Event) {
                self.1(at, event);
                H::#on_event(&mut self.0, at, event);
            }
            #tapped
        }
    }
}

fn arms(machine: &Machine) -> TokenStream {
    let arms = quote! {
        /// What a character that has this weapon as an input sees of it.
        pub type Arms = rt::Arms<Input>;
    };
    if machine.is_weapon() {
        arms
    } else {
        TokenStream::new()
    }
}

fn pose(item: &Item) -> TokenStream {
    let per_layer = if item.program.is_some_and(|program| {
        program
            .layout
            .has(|field| matches!(field, sinew_lower::layout::Field::Fade(_)))
    }) {
        sinew_runtime::TRACKS_PER_LAYER
    } else {
        1
    };
    let tracks = index(per_layer * item.machine.layers.len());
    quote! {
        /// The clips to sample, with their times and weights.
        pub type Pose = rt::Pose<Clip, #tracks>;
    }
}

pub fn tuning(item: &Item) -> TokenStream {
    let count = index(item.program.map_or(0, |program| program.numbers.len()));
    let methods = api_tables::tuning_methods(item);
    let structure = number(item.program.map_or(0, |program| program.structure));
    quote! {
        /// Every number of the spec: lengths, marks, blends, bounds, weights and constants.
        ///
        /// One only comes from a spec that has passed its checks.
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct Tuning(pub(super) [i64; #count]);

        impl Tuning {
            /// The same wherever the numbers are the same, for peers to compare.
            #[must_use]
            pub fn fingerprint(&self) -> u64 {
                rt::fingerprint(&self.0)
            }

            #methods
        }

        impl ::core::fmt::Debug for Tuning {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::write!(f, "Tuning({:016x})", self.fingerprint())
            }
        }

        #[doc(hidden)]
        impl rt::Tunable for Tuning {
            fn from_checked(structure: u64, numbers: &[i64]) -> Option<Self> {
                ::core::convert::TryInto::try_into(numbers).ok().filter(|_| structure == #structure).map(Self)
            }
        }
    }
}

fn idle_handle(item: &Item) -> TokenStream {
    let machine = item.machine;
    let core = &item.core;
    let starts = machine.starts.iter().enumerate().map(|(place, start)| {
        let group = &machine.groups[start.group];
        match group.kind {
            GroupKind::Activity => (
                ident(&names::starter(&group.name.text)),
                (
                    place,
                    format!("Starts `{}`, if its `if` and `from` allow.", group.name),
                ),
            ),
            _ => (
                ident("holster"),
                (place, "Puts the weapon away.".to_owned()),
            ),
        }
    });
    let methods = distinct(starts).map(|(name, (place, about))| {
        let about = docs(&[], &about);
        let place = index(place + 1);
        quote!(#about pub fn #name(self) { self.0.ask_to_start(#place); })
    });
    if machine.is_character() {
        return TokenStream::new();
    }
    if machine.header.holes.contains(&Hole::State) {
        return unknown(&["Idle"]);
    }
    quote! {
        /// Proof that the weapon is idle, and the only way for Rust to start an activity.
        ///
        /// A start takes effect as the next step begins. If it cannot, that step gives
        /// `Event::StartRefused`.
        #[derive(Debug)]
        #[must_use = "the handle does nothing until one of its methods is called"]
        pub struct Idle<'a>(pub(super) &'a mut super::#core::Machine);

        impl Idle<'_> { #(#methods)* }
    }
}
