//! Methods that come in pairs: one with the spec's own numbers, and one that takes a `Tuning`.

use super::Item;
use super::tokens::ident;
use proc_macro2::TokenStream;
use quote::quote;

/// A method, and its sibling that takes other numbers. `body` reads `tuning`.
pub fn with_sibling(
    item: &Item,
    about: &TokenStream,
    name: &str,
    parameters: &[(&str, TokenStream)],
    result: &TokenStream,
    body: &TokenStream,
) -> TokenStream {
    let module = &item.module;
    let like = format!(" Like [`{name}`](Self::{name}), with other numbers.");
    let (name, sibling, end) = (
        ident(name),
        ident(&format!("{name}_tuned")),
        result.is_empty().then(|| quote!(;)),
    );
    let (names, types): (Vec<_>, Vec<_>) = parameters
        .iter()
        .map(|(name, ty)| (ident(name), ty))
        .unzip();
    // As in `step_tuned`, a host comes last, since it is often a closure.
    let place = parameters
        .iter()
        .take_while(|parameter| parameter.0 != "host")
        .count();
    let (before, after) = names.split_at(place);
    let (types_before, types_after) = types.split_at(place);
    quote! {
        #about
        pub fn #name(&mut self, #(#names: #types),*) #result {
            self.#sibling(#(#before,)* &Self::TUNING #(, #after)*) #end
        }

        #[doc = #like]
        pub fn #sibling(&mut self, #(#before: #types_before,)* tuning: &#module::Tuning #(, #after: #types_after)*) #result {
            #body #end
        }
    }
}
