//! The traits through which crowds and engines handle any weapon or character.

use super::Item;
use super::tokens::upper;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

/// `own` is the type that stands for the item's own numbers.
pub fn generate(item: &Item, own: &Ident) -> TokenStream {
    let (name, module, core) = (upper(item.machine.name()), &item.module, &item.core);
    let [wake, gathered] = [quote!(#core::Wake), quote!(#core::Gathered)].map(|ty| if item.program.is_some() { ty } else { quote!(u8) });
let [gather, errand] = [quote!(#core::Machine::gather(input, &tuning.0)), quote!(self.0.errand(input, &tuning.0))].map(|code| item.body(code));
    let [sleep, is_woken, catch_up] = [quote!(self.0.sleep()), quote!(#core::Machine::is_woken(wake, input, &tuning.0)), quote!(self.0.catch_up(slept);)].map(|code| item.body(code));
    // A character may have been woken only to hand over its motion, which its quick path does.
    let [attend, attend_tuned] = if item.machine.is_character() {
        [quote!(self.step(dt, input, host)), quote!(self.step_tuned(dt, input, tuning, host))]
    } else {
        let steps = [quote!(self.0.attend(dt.units(), input, #own, host)), quote!(self.step_traced(dt, input, tuning, host, __rt::Untraced))];
        steps.map(|step| item.body(quote!(#step; __rt::Motion::ZERO)))
    };
    quote! {
        impl __rt::Machine for #name {
            type Input = #module::Input;
            type Tuning = #module::Tuning;
            type Wake = #wake;
            type Gathered = #gathered;

            #[inline]
            fn tuning() -> &'static Self::Tuning { &Self::TUNING }

            #[inline]
            fn sleep(&self) -> (u32, Self::Wake) { #sleep }

            #[inline]
            fn gather(input: &Self::Input, tuning: &Self::Tuning) -> Self::Gathered { #gather }

            #[inline]
            fn is_woken(wake: Self::Wake, input: Self::Gathered, tuning: &Self::Tuning) -> bool { #is_woken }

            #[inline]
            fn errand(&self, input: &Self::Input, tuning: &Self::Tuning) -> u8 { #errand }

            #[inline]
            fn catch_up(&mut self, slept: u32) { #catch_up }
        }

        impl<__H: #module::Host> __rt::Hosted<__H> for #name {
            #[inline]
            fn attend(&mut self, dt: __rt::Time, input: &Self::Input, (): (), host: __H) -> __rt::Motion { #attend }
        }

        impl<__H: #module::Host> __rt::Hosted<__H, &#module::Tuning> for #name {
            #[inline]
            fn attend(&mut self, dt: __rt::Time, input: &Self::Input, tuning: &#module::Tuning, host: __H) -> __rt::Motion { #attend_tuned }
        }
    }
}
