//! The item's own type: its machine joined to its numbers, and every public method.

use super::tokens::{docs, index, number, upper};
use super::{Item, facade_extras, snapshot};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use sinew_model::Hole;

pub fn generate(item: &Item) -> TokenStream {
    let machine = item.machine;
    let module = &item.module;
    let core = &item.core;
    let name = upper(machine.name());
    let own = format_ident!("__{name}Numbers");

    let numbers = item.program.map_or(&[][..], |program| &program.numbers);
    let count = index(numbers.len());
    let numbers = numbers.iter().map(|&value| number(value));
    let kind = if machine.is_character() {
        "character"
    } else {
        "weapon"
    };
    let about = docs(
        &machine.header.docs,
        &format!(
            "The {kind} `{}`: a plain value, to copy, compare and roll back.",
            machine.name()
        ),
    );
    let running = item.runs().then(|| {
        [
            construction(item),
            stepping(item, &own),
            reading(item),
            changing(item),
        ]
    });
    let methods = running
        .into_iter()
        .flatten()
        .chain([facade_extras::methods(item)]);
    let fields = item
        .runs()
        .then(|| quote!(.field("state", &self.state()).field("vars", &self.vars())));
    let sized = item
        .program
        .map(|program| (program, snapshot::size(program)));
    let bytes = item
        .runs()
        .then(|| snapshot::facade(&name, core, &quote!(#module::Tuning), sized));
    let text = name.to_string();
    quote! {
        #about
        #[derive(Clone, Copy)]
        pub struct #name(#core::Machine);

        #bytes

        #[derive(Clone, Copy)]
        struct #own;

        impl ::core::ops::Deref for #own {
            type Target = [i64; #count];

            #[inline]
            fn deref(&self) -> &Self::Target {
                &#name::TUNING.0
            }
        }

        impl #name {
            /// The numbers as the spec has them.
            pub const TUNING: #module::Tuning = #module::Tuning([#(#numbers),*]);

            #(#methods)*
        }

        impl ::core::fmt::Debug for #name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.debug_struct(#text) #fields .finish_non_exhaustive()
            }
        }
    }
}

fn construction(item: &Item) -> TokenStream {
    let module = &item.module;
    let core = &item.core;
    let new_tuned = item.body(quote!(Self(#core::Machine::new(seed, &tuning.0))));
    quote! {
        /// A machine in its first state, which it enters as its first step begins.
        ///
        /// Equal seeds give equal random choices.
        #[must_use]
        pub fn new(seed: u64) -> Self {
            Self::new_tuned(seed, &Self::TUNING)
        }

        /// Like [`new`](Self::new), with other numbers.
        #[must_use]
        pub fn new_tuned(seed: u64, tuning: &#module::Tuning) -> Self {
            #new_tuned
        }
    }
}

fn stepping(item: &Item, own: &Ident) -> TokenStream {
    let module = &item.module;
    let plain = quote!(self.0.advance(dt.units(), input, #own, host, __rt::Untraced));
    let tuned = quote!(self.step_traced(dt, input, tuning, host, __rt::Untraced));
    let (result, step, step_tuned, about_result) = if item.machine.is_character() {
        let unless_dozing = |numbers, code| quote!(if self.0.doze(dt.units(), input, &#numbers) { self.0.drift(dt.units(), &#numbers) } else { #code });
        (
            quote!(-> __rt::Motion),
            unless_dozing(quote!(#own), plain),
            unless_dozing(quote!(tuning.0), tuned),
            quote!(#[doc = ""] #[doc = " Returns the root motion, for the game to apply."]),
        )
    } else {
        let unless_dozing =
            |numbers, code| quote!(if !self.0.doze(dt.units(), input, &#numbers) { #code; });
        (
            quote!(),
            unless_dozing(quote!(#own), plain),
            unless_dozing(quote!(tuning.0), tuned),
            quote!(),
        )
    };
    let end = result.is_empty().then(|| quote!(;));
    let step = item.body(step);
    let step_tuned = item.body(step_tuned);
    let step_traced = item.body(quote! {
        if dt != __rt::Time::ZERO {
            self.0.set_vars(self.0.vars, &tuning.0);
        }
        self.0.advance(dt.units(), input, &tuning.0, host, tracer) #end
    });
    quote! {
        /// Lets `dt` pass with `input` held still, and hands `host` each event in order.
        ///
        /// What falls exactly on the end of the step belongs to the next one. It never panics
        /// or allocates.
        #about_result
        #[inline]
        pub fn step(&mut self, dt: __rt::Time, input: &#module::Input, host: impl #module::Host) #result {
            #step
        }

        /// Like [`step`](Self::step), with other numbers. Call [`retune`](Self::retune) when they change.
        #[inline]
        pub fn step_tuned(&mut self, dt: __rt::Time, input: &#module::Input, tuning: &#module::Tuning, host: impl #module::Host) #result {
            #step_tuned
        }

        /// Like [`step_tuned`](Self::step_tuned), and tells `tracer` which rules were tried and why they failed.
        pub fn step_traced(
            &mut self,
            dt: __rt::Time,
            input: &#module::Input,
            tuning: &#module::Tuning,
            host: impl #module::Host,
            tracer: impl __rt::Tracer,
        ) #result {
            #step_traced
        }
    }
}

fn reading(item: &Item) -> TokenStream {
    let module = &item.module;
    let state = item.body(quote!(self.0.state(0)));
    let vars = item.body(quote!(self.0.vars));
    let pose = item.body(quote!(self.0.pose(ahead, &tuning.0)));
    let machine = item.machine;
    let is_open = (!machine.windows.is_empty() || machine.header.holes.contains(&Hole::Event))
        .then(|| {
            let body = item.body(quote!(self.0.is_open(window)));
            quote! {
                /// Whether a window is open.
                #[must_use]
                pub fn is_open(&self, window: #module::Window) -> bool {
                    #body
                }
            }
        });
    let posing = posing(module, &pose);
    quote! {
        /// The current state. For a character, it is that of the first layer.
        #[must_use]
        #[inline]
        pub fn state(&self) -> #module::State {
            #state
        }

        /// The variables.
        #[must_use]
        #[inline]
        pub fn vars(&self) -> #module::Vars {
            #vars
        }

        #is_open

        #posing
    }
}

/// `pose` and its like, around the body of `pose_tuned`.
pub fn posing(module: &Ident, pose: &TokenStream) -> TokenStream {
    quote! {
        /// What to show now.
        #[must_use]
        pub fn pose(&self) -> #module::Pose {
            self.pose_after(__rt::Time::ZERO)
        }

        /// What to show `ahead` from now if no rule fires meanwhile: for frames between ticks.
        #[must_use]
        pub fn pose_after(&self, ahead: __rt::Time) -> #module::Pose {
            self.pose_tuned(ahead, &Self::TUNING)
        }

        /// Like [`pose_after`](Self::pose_after), with other numbers.
        #[must_use]
        pub fn pose_tuned(&self, ahead: __rt::Time, tuning: &#module::Tuning) -> #module::Pose {
            #pose
        }
    }
}

fn changing(item: &Item) -> TokenStream {
    let module = &item.module;
    let set_vars = item.body(quote!(self.0.set_vars(vars, &tuning.0);));
    let retune = item.body(quote!(self.0.retune(&old.0, &new.0);));
    quote! {
        /// Sets the variables, for a pickup or a cheat. Each stops at its bounds.
        pub fn set_vars(&mut self, vars: #module::Vars) {
            self.set_vars_tuned(vars, &Self::TUNING);
        }

        /// Like [`set_vars`](Self::set_vars), with other numbers.
        pub fn set_vars_tuned(&mut self, vars: #module::Vars, tuning: &#module::Tuning) {
            #set_vars
        }

        /// Moves from `old` numbers to `new` ones. Playheads keep their phase, and variables stop
        /// at their new bounds. Timers, buffers and fades that are running keep their time.
        ///
        /// No mark fires twice or is lost: if one has moved behind a playhead, that goes back to it.
        pub fn retune(&mut self, old: &#module::Tuning, new: &#module::Tuning) {
            #retune
        }
    }
}
