//! The item's own type: its machine joined to its numbers, and every public method.

use super::Item;
use super::tokens::{docs, index, number, upper};
use crate::model::Hole;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

struct Parts<'a> {
    item: &'a Item<'a>,
    /// Stands for the spec's own numbers, and lets the compiler fold them into the code.
    own: TokenStream,
}

impl Parts<'_> {
    /// A spec with errors has signatures and no more.
    fn body(&self, code: TokenStream) -> TokenStream {
        if self.item.program.is_some() { code } else { quote!(::core::unreachable!()) }
    }
}

pub fn generate(item: &Item) -> TokenStream {
    let (machine, module, core) = (item.machine, &item.module, &item.core);
    let name = upper(machine.name());
    let own = format_ident!("__{name}Numbers");
    let parts = Parts { item, own: quote!(#own) };
    let numbers = item.program.map_or(&[][..], |program| &program.numbers);
    let (count, numbers) = (index(numbers.len()), numbers.iter().map(|&value| number(value)));
    let about = docs(
        &machine.header.docs,
        &format!("The weapon `{}`: a plain value, to copy, compare and roll back.", machine.name()),
    );
    let methods = [construction(&parts), stepping(&parts), reading(&parts), changing(&parts)];
    let text = name.to_string();
    quote! {
        #about
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct #name(#core::Machine);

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
                f.debug_struct(#text).field("state", &self.state()).field("vars", &self.vars()).finish_non_exhaustive()
            }
        }
    }
}

fn construction(parts: &Parts) -> TokenStream {
    let (module, core) = (&parts.item.module, &parts.item.core);
    let new_tuned = parts.body(quote!(Self(#core::Machine::new(seed, &tuning.0))));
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

fn stepping(parts: &Parts) -> TokenStream {
    let (module, own) = (&parts.item.module, &parts.own);
    let step = parts.body(quote! {
        if !self.0.doze(dt.units(), input, &#own) {
            self.0.advance(dt.units(), input, #own, host, __rt::Untraced);
        }
    });
    let step_tuned = parts.body(quote! {
        if !self.0.doze(dt.units(), input, &tuning.0) {
            self.step_traced(dt, input, tuning, host, __rt::Untraced);
        }
    });
    let step_traced = parts.body(quote! {
        if dt != __rt::Time::ZERO {
            self.0.set_vars(self.0.vars, &tuning.0);
            self.0.advance(dt.units(), input, &tuning.0, host, tracer);
        }
    });
    quote! {
        /// Lets `dt` pass with `input` held still, and hands `host` each event in order.
        ///
        /// What falls exactly on the end of the step belongs to the next one. It never panics
        /// or allocates.
        #[inline]
        pub fn step(&mut self, dt: __rt::Time, input: &#module::Input, host: impl #module::Host) {
            #step
        }

        /// Like [`step`](Self::step), with other numbers. Call [`retune`](Self::retune) when they change.
        #[inline]
        pub fn step_tuned(&mut self, dt: __rt::Time, input: &#module::Input, tuning: &#module::Tuning, host: impl #module::Host) {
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
        ) {
            #step_traced
        }
    }
}

fn reading(parts: &Parts) -> TokenStream {
    let module = &parts.item.module;
    let (state, vars) = (parts.body(quote!(self.0.state(0))), parts.body(quote!(self.0.vars)));
    let pose = parts.body(quote!(self.0.pose(ahead, &tuning.0)));
    let machine = parts.item.machine;
    let is_open = (!machine.windows.is_empty() || machine.header.holes.contains(&Hole::Event)).then(|| {
        let body = parts.body(quote!(self.0.is_open(window)));
        quote! {
            /// Whether a window is open.
            #[must_use]
            pub fn is_open(&self, window: #module::Window) -> bool {
                #body
            }
        }
    });
    quote! {
        /// The current state.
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

fn changing(parts: &Parts) -> TokenStream {
    let module = &parts.item.module;
    let set_vars = parts.body(quote!(self.0.set_vars(vars, &tuning.0);));
    let retune = parts.body(quote!(self.0.retune(&old.0, &new.0);));
    let as_idle = parts.body(quote!(self.0.can_start().then_some(#module::Idle(&mut self.0))));
    let draw = parts.body(quote!(self.0.draw()));
    quote! {
        /// The handle through which Rust starts an activity. There is none unless the weapon is
        /// idle, with no start already waiting.
        #[must_use]
        pub fn as_idle(&mut self) -> ::core::option::Option<#module::Idle<'_>> {
            #as_idle
        }

        /// Brings a holstered weapon back to its first state, which it enters as the next step
        /// begins. Returns `false`, and does nothing, if it is not holstered.
        pub fn draw(&mut self) -> bool {
            #draw
        }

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
