//! An item's public module: the types that its methods take and give.

use super::tokens::{distinct, docs, ident, index, member, number, rust_type, upper};
use super::{Item, enums};
use crate::model::{BuiltInEvent, GroupKind, Hole, Machine, Type};
use crate::names;
use proc_macro2::TokenStream;
use quote::quote;

const HOLES: [(Hole, &[&str]); 6] = [
    (Hole::Input, &["Input"]),
    (Hole::Event, &["Event", "Request", "Mark", "Window"]),
    (Hole::State, &["State", "Group"]),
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
    let unless_lost =
        |hole: Hole, make: &dyn Fn() -> TokenStream| match HOLES.iter().find(|(known, _)| *known == hole) {
            Some((_, names)) if machine.header.holes.contains(&hole) => unknown(names),
            _ => make(),
        };
    let shared = match &item.base {
        Some(base) => quote!(#[allow(clippy::wildcard_imports)] pub use super::#base::*;),
        None => TokenStream::from_iter([
            unless_lost(Hole::Input, &|| input(machine)),
            unless_lost(Hole::Event, &|| TokenStream::from_iter([event(machine), enums::of_events(machine)])),
            unless_lost(Hole::State, &|| enums::states(machine)),
            unless_lost(Hole::Host, &|| host(machine)),
        ]),
    };
    let own = (!item.borrows_core).then(|| {
        // Until a spec is lowered, nothing tells whether a `like` shares these with its base.
        if item.program.is_none() && item.base.is_some() {
            return unknown(&["Vars", "Clip", "Pose", "Tuning", "Idle"]);
        }
        let (vars, clips) =
            (unless_lost(Hole::Vars, &|| vars(machine)), unless_lost(Hole::Clip, &|| enums::clips(machine)));
        TokenStream::from_iter([vars, clips, pose(item), tuning(item), idle_handle(item)])
    });
    let (name, about) = (&item.module, format!(" The types that go with `{}`.", upper(machine.name())));
    quote! {
        #[doc = #about]
        pub mod #name {
            use super::__rt as rt;
            #shared
            #own
        }
    }
}

/// Floats have neither `Eq` nor `Hash`.
fn exact_derives<'a>(mut types: impl Iterator<Item = &'a Type>) -> Option<TokenStream> {
    types.all(|ty| !matches!(ty, Type::Real | Type::Vector)).then(|| quote!(#[derive(Eq, Hash)]))
}

fn input(machine: &Machine) -> TokenStream {
    let levels = machine
        .inputs
        .values()
        .map(|input| (member(&input.name), (docs(&input.docs, "An input."), rust_type(&input.ty))));
    let about_press = "A request. Set it for one step, when the player presses.";
    let presses = machine
        .requests
        .values()
        .map(|request| (member(&request.name), (docs(&request.docs, about_press), quote!(bool))));
    let fields = distinct(levels.chain(presses)).map(|(name, (docs, ty))| quote!(#docs pub #name: #ty,));
    let exact = exact_derives(machine.inputs.values().map(|input| &input.ty));
    quote! {
        /// What the game tells the machine for one step.
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        #exact
        pub struct Input { #(#fields)* }
    }
}

fn vars(machine: &Machine) -> TokenStream {
    let fields = distinct(machine.vars.values().map(|var| (member(&var.name), var))).map(|(name, var)| {
        let (docs, ty) = (docs(&var.docs, "A variable."), rust_type(&var.ty));
        quote!(#docs pub #name: #ty,)
    });
    quote! {
        /// The machine's variables.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct Vars { #(#fields)* }
    }
}

fn event(machine: &Machine) -> TokenStream {
    let declared = machine.events.values().map(|event| {
        let fields =
            distinct(event.fields.iter().map(|field| (member(&field.name), field))).map(|(name, field)| {
                let (docs, ty) = (docs(&field.docs, "A value given by `emit`."), rust_type(&field.ty));
                quote!(#docs #name: #ty,)
            });
        let fields = if event.fields.is_empty() { quote!() } else { quote!({ #(#fields)* }) };
        (upper(&event.name), (docs(&event.docs, &format!("From `emit {}`.", event.name)), fields))
    });
    let reason = quote!(#[doc = " Why."] reason: rt::Refusal);
    let built_in = machine.built_in_events().map(|event| {
        let (about, fields) = match event {
            BuiltInEvent::Mark => ("The playhead crossed a mark.", quote!((Mark))),
            BuiltInEvent::WindowOpened => ("A window opened.", quote!((Window))),
            BuiltInEvent::WindowClosed => {
                ("A window closed, in its time or because its state was left.", quote!((Window)))
            }
            BuiltInEvent::Refused => {
                ("No rule took a request.", quote!({ #[doc = " Which."] request: Request, #reason }))
            }
            BuiltInEvent::StartRefused => (
                "What the idle handle asked for could not start.",
                quote!({ #[doc = " What."] group: Group, #reason }),
            ),
        };
        (ident(event.name()), (docs(&[], about), fields))
    });
    let variants =
        distinct(declared.chain(built_in)).map(|(name, (docs, fields))| quote!(#docs #name #fields,));
    let exact = exact_derives(machine.events.values().flat_map(|event| &event.fields).map(|field| &field.ty));
    quote! {
        /// What the machine tells the game.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #exact
        pub enum Event { #(#variants)* }
    }
}

fn host(machine: &Machine) -> TokenStream {
    let on_event = ident(names::ON_EVENT);
    let externs = machine.externs.values().map(|function| (member(&function.name), function));
    let externs: Vec<_> = distinct(externs).filter(|(name, _)| *name != on_event).collect();
    let result = |condition: bool| condition.then(|| quote!(-> bool));
    let methods = externs.iter().map(|(name, function)| {
        let about = if function.condition {
            "A condition. It is asked at most once per instant."
        } else {
            "An action."
        };
        let (docs, result) = (docs(&function.docs, about), result(function.condition));
        quote!(#docs fn #name(&mut self) #result;)
    });
    let forwarded = externs.iter().map(|(name, function)| {
        let result = result(function.condition);
        let end = result.is_none().then(|| quote!(;));
        quote!(fn #name(&mut self) #result { H::#name(self) #end })
    });
    let (advice, blanket) = if externs.is_empty() {
        let closure = quote! {
            impl<F: FnMut(rt::Time, Event)> Host for F {
                #[inline]
                fn #on_event(&mut self, at: rt::Time, event: Event) {
                    self(at, event);
                }
            }
        };
        ("Pass a closure, `|at, event| …`, or implement this for `&mut YourType`.", closure)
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
    }
}

fn pose(item: &Item) -> TokenStream {
    let per_layer =
        if item.program.is_some_and(|program| program.fades) { sinew_runtime::TRACKS_PER_LAYER } else { 1 };
    let tracks = index(per_layer * item.machine.layers.len());
    quote! {
        /// The clips to sample, with their times and weights.
        pub type Pose = rt::Pose<Clip, #tracks>;
    }
}

fn tuning(item: &Item) -> TokenStream {
    let count = index(item.program.map_or(0, |program| program.numbers.len()));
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
    let (machine, core) = (item.machine, &item.core);
    let starts = machine.starts.iter().enumerate().map(|(place, start)| {
        let group = &machine.groups[start.group];
        match group.kind {
            GroupKind::Activity => (
                ident(&names::starter(&group.name.text)),
                (place, format!("Starts `{}`, if its `if` and `from` allow.", group.name)),
            ),
            _ => (ident("holster"), (place, "Puts the weapon away.".to_owned())),
        }
    });
    let methods = distinct(starts).map(|(name, (place, about))| {
        let (about, place) = (docs(&[], &about), index(place + 1));
        quote!(#about pub fn #name(self) { self.0.ask_to_start(#place); })
    });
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
