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
    let (module, like) = (&item.module, format!(" Like [`{name}`](Self::{name}), with other numbers."));
    let (name, sibling, end) =
        (ident(name), ident(&format!("{name}_tuned")), result.is_empty().then(|| quote!(;)));
    let (names, types): (Vec<_>, Vec<_>) = parameters.iter().map(|(name, ty)| (ident(name), ty)).unzip();
    quote! {
        #about
        pub fn #name(&mut self, #(#names: #types),*) #result {
            self.#sibling(#(#names,)* &Self::TUNING) #end
        }

        #[doc = #like]
        pub fn #sibling(&mut self, #(#names: #types,)* tuning: &#module::Tuning) #result {
            #body #end
        }
    }
}
