//! The public methods that only some items have: those for idle, for layers, and for tables.

use super::Item;
use super::api_tables::Asker;
use super::tokens::{index, rust_type_in_parent};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_model::Hole;

pub fn methods(item: &Item) -> TokenStream {
    let machine = item.machine;
    let own = match (machine.is_character(), item.runs()) {
        (false, _) => Some(weapon(item)),
        (true, runs) => runs.then(|| character(item)),
    };
    let lost = machine.header.holes.contains(&Hole::Row);
    let skins = ((!machine.skins.is_empty() || lost) && item.runs()).then(|| skins(item));
    let rows = ((!machine.tables.is_empty() || lost) && item.runs()).then(|| rows(item));
    let askers = Asker::all(item).into_iter().map(|(_, asker)| {
        let module = &item.module;
        let Asker {
            name,
            docs,
            parameters,
            ..
        } = &asker;
        let (names, types): (Vec<_>, Vec<_>) = parameters
            .iter()
            .map(|(name, ty)| (name, rust_type_in_parent(ty)))
            .unzip();
        let body = asker.body(item, || quote!(const { &Self::TUNING }.#name(#(#names),*)));
        let result = asker.result(&quote!(#module::Row));
        quote! {
            #docs
            #[inline]
            pub fn #name(#(#names: #types),*) -> #result {
                #body
            }
        }
    });
    let asset_names = (!machine.clips.is_empty()).then(|| asset_names(item));
    quote!(#own #skins #rows #(#askers)* #asset_names)
}

/// A `like` shares `Clip` and may bind it otherwise, so this belongs to the item.
fn asset_names(item: &Item) -> TokenStream {
    let module = &item.module;
    let bound = item.machine.clips.iter().filter_map(|(id, clip)| {
        let place = index(id.index());
        let name = clip
            .asset_name
            .as_ref()
            .filter(|name| **name != clip.name.text)?;
        Some(quote!(#place => #name,))
    });
    quote! {
        /// What a clip is called in your assets: the name that it is bound to, or else its own.
        #[must_use]
        #[allow(clippy::match_single_binding)]
        pub const fn asset_name(clip: #module::Clip) -> &'static str {
            match clip as usize { #(#bound)* _ => clip.name() }
        }
    }
}

fn weapon(item: &Item) -> TokenStream {
    let module = &item.module;
    let as_idle = item.body(quote!(self.0.can_start().then_some(#module::Idle(&mut self.0))));
    let draw = item.body(quote!(self.0.draw()));
    let arms = item.body(quote! {
        let [state, id, position, length] = self.0.progress(&tuning.0);
        #module::Arms::from_parts([state, 0, id, position, length])
    });
    quote! {
        /// The input for a character that holds it. Step the weapon first, then the character.
        #[must_use]
        pub fn arms(&self) -> #module::Arms {
            self.arms_tuned(&Self::TUNING)
        }

        /// Like [`arms`](Self::arms), with other numbers.
        #[must_use]
        pub fn arms_tuned(&self, tuning: &#module::Tuning) -> #module::Arms {
            #arms
        }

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
    }
}

fn character(item: &Item) -> TokenStream {
    let module = &item.module;
    let request = item.body(quote!(self.0.request(goal)));
    let state_of = item.body(quote!(self.0.state(layer as usize)));
    quote! {
        /// Asks for a state, which its layer goes to as the next step begins, by way of any
        /// bridge. A state that is already playing carries on, unless it has ended.
        ///
        /// Returns the earlier request to that layer, if this one replaces it. A request that the
        /// step cannot follow gives `Event::GoalRefused`.
        pub fn request(&mut self, goal: #module::Goal) -> ::core::option::Option<#module::Goal> {
            #request
        }

        /// The current state of one layer.
        #[must_use]
        #[inline]
        pub fn state_of(&self, layer: #module::Layer) -> #module::State {
            #state_of
        }
    }
}

fn skins(item: &Item) -> TokenStream {
    let module = &item.module;
    let (skin, set_skin) = (
        item.body(quote!(__rt::arith::entry(#module::Skin::all(), self.0.skin()))),
        item.body(quote!(self.0.set_skin(skin as u32);)),
    );
    quote! {
        /// The skin whose aliases are drawn from.
        #[must_use]
        pub fn skin(&self) -> #module::Skin {
            #skin
        }

        /// Changes skin. A loop that the new skin replaces gives way as the next step begins; a
        /// clip that plays once runs to its end.
        pub fn set_skin(&mut self, skin: #module::Skin) {
            #set_skin
        }
    }
}

fn rows(item: &Item) -> TokenStream {
    let module = &item.module;
    let of_layer = item.body(quote!(self.0.row(layer as usize, &tuning.0)));
    let row = item.body(quote!(self.0.row(0, &tuning.0)));
    let velocity = item.body(quote!(self.0.velocity(wanted, &tuning.0)));
    let by_layer = item.machine.is_character().then(|| {
        quote! {
            /// The row that one layer is playing.
            #[must_use]
            pub fn row_of(&self, layer: #module::Layer) -> ::core::option::Option<#module::Row> {
                self.row_of_tuned(layer, &Self::TUNING)
            }

            /// Like [`row_of`](Self::row_of), with other numbers.
            #[must_use]
            pub fn row_of_tuned(&self, layer: #module::Layer, tuning: &#module::Tuning) -> ::core::option::Option<#module::Row> {
                #of_layer
            }

            /// The velocity that the character should have, where the game wants `wanted`. It is
            /// `wanted`, unless the first layer's row says `ground drive` or `ground at_least`.
            #[must_use]
            pub fn velocity(&self, wanted: __rt::Vec3) -> __rt::Vec3 {
                self.velocity_tuned(wanted, &Self::TUNING)
            }

            /// Like [`velocity`](Self::velocity), with other numbers.
            #[must_use]
            pub fn velocity_tuned(&self, wanted: __rt::Vec3, tuning: &#module::Tuning) -> __rt::Vec3 {
                #velocity
            }
        }
    });
    quote! {
        /// The row that is playing, in the first layer, if a table chose it.
        #[must_use]
        pub fn row(&self) -> ::core::option::Option<#module::Row> {
            self.row_tuned(&Self::TUNING)
        }

        /// Like [`row`](Self::row), with other numbers.
        #[must_use]
        pub fn row_tuned(&self, tuning: &#module::Tuning) -> ::core::option::Option<#module::Row> {
            #row
        }

        #by_layer
    }
}
