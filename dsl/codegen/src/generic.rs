//! The traits through which crowds, engines and live tuning handle any item.

use super::Item;
use super::tokens::{index, member, number, upper};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use sinew_model::{Loadout, MachineKind};

/// `earlier` has a loadout's weapons.
pub fn generate(item: &Item, earlier: &[Item]) -> TokenStream {
    let machine = item.machine;
    let module = &item.module;
    let name = upper(machine.name());
    let text = &machine.name().text;
    let stepped = match (&machine.loadout, machine.kind) {
        (Some(loadout), _) => Some(stepping(
            item,
            [of_loadout(item, loadout, earlier), always_awake()],
            by_its_own_step(item),
        )),
        (_, MachineKind::Weapon | MachineKind::Character) if item.runs() => {
            let attend = if machine.is_character() {
                by_its_own_step(item)
            } else {
                without_dozing(item)
            };
            Some(stepping(item, [clips(item), sleeping(item)], attend))
        }
        _ => None,
    };
    quote! {
        impl __rt::Item for #name {
            type Tuning = #module::Tuning;
            const NAME: &'static str = #text;
            const ORIGIN: (::core::option::Option<&'static str>, &'static str) = (::core::option_env!("CARGO_MANIFEST_DIR"), ::core::file!());

            #[inline]
            fn tuning() -> &'static Self::Tuning { &Self::TUNING }
        }

        #stepped
    }
}

/// A step that gives motion, whatever the kind of item.
fn with_motion(item: &Item, step: &TokenStream) -> TokenStream {
    item.body(if item.machine.is_character() {
        quote!(#step)
    } else {
        quote!(#step; __rt::Motion::ZERO)
    })
}

/// A character may have been woken only to hand over its motion, which its quick path does.
fn by_its_own_step(item: &Item) -> [TokenStream; 2] {
    [
        quote!(self.step(dt, input, host)),
        quote!(self.step_tuned(dt, input, tuning, host)),
    ]
    .map(|step| with_motion(item, &step))
}

fn without_dozing(item: &Item) -> [TokenStream; 2] {
    let own = format_ident!("__{}Numbers", upper(item.machine.name()));
    let steps = [
        quote!(self.0.attend(dt.units(), input, #own, host)),
        quote!(self.step_traced(dt, input, tuning, host, __rt::Untraced)),
    ];
    steps.map(|step| with_motion(item, &step))
}

fn stepping(
    item: &Item,
    parts: [TokenStream; 2],
    [attend, attend_tuned]: [TokenStream; 2],
) -> TokenStream {
    let machine = item.machine;
    let name = upper(item.machine.name());
    let module = &item.module;
    let requests = Vec::from_iter(
        machine
            .requests
            .values()
            .map(|request| member(&request.name)),
    );
    let release = item.body(quote!(let _ = &input; #(input.#requests = false;)*));
    let carry =
        item.body(quote!(let _ = (&input, earlier); #(input.#requests |= earlier.#requests;)*));
    let (layer, layer_number) = if machine.is_character() {
        (quote!(#module::Layer), item.body(quote!(layer as u8)))
    } else {
        (quote!(::core::convert::Infallible), quote!(match layer {}))
    };
    let overheard = with_motion(
        item,
        &quote!(self.step_tuned(dt, input, tuning, __rt::Tap(host, listener))),
    );
    let root = machine
        .header
        .root_joint
        .as_ref()
        .map_or(quote!(None), |joint| quote!(Some(#joint)));
    let layers = ["machine"].into_iter().chain(
        machine
            .layers
            .values()
            .skip(1)
            .map(|layer| layer.name.text.as_str()),
    );
    quote! {
        impl __rt::Machine for #name {
            type Input = #module::Input;
            type Event = #module::Event;
            type Clip = #module::Clip;
            type Layer = #layer;
            const ROOT_JOINT: ::core::option::Option<&'static str> = ::core::option::Option::#root;
            const LAYERS: &'static [&'static str] = &[#(#layers),*];

            fn layer_number(layer: Self::Layer) -> u8 { #layer_number }

            fn release(input: &mut Self::Input) { #release }

            fn carry_requests(input: &mut Self::Input, earlier: &Self::Input) { #carry }

            fn tracks(&self, ahead: __rt::Time, tuning: &Self::Tuning) -> impl ::core::iter::Iterator<Item = __rt::Track<Self::Clip>> {
                self.pose_tuned(ahead, tuning).into_iter()
            }

            fn retune(&mut self, old: &Self::Tuning, new: &Self::Tuning) { #name::retune(self, old, new); }

            #(#parts)*
        }

        impl<__H: #module::Host> __rt::Hosted<__H> for #name {
            #[inline]
            fn attend(&mut self, dt: __rt::Time, input: &Self::Input, (): (), host: __H) -> __rt::Motion { #attend }
        }

        impl<__H: #module::Host> __rt::Hosted<__H, &#module::Tuning> for #name {
            #[inline]
            fn attend(&mut self, dt: __rt::Time, input: &Self::Input, tuning: &#module::Tuning, host: __H) -> __rt::Motion { #attend_tuned }
        }

        impl<__H: #module::Host> __rt::Overheard<__H> for #name {
            fn step_overheard(&mut self, dt: __rt::Time, input: &Self::Input, tuning: &Self::Tuning, host: __H, listener: &mut dyn ::core::ops::FnMut(__rt::Time, Self::Event)) -> __rt::Motion {
                #overheard
            }
        }
    }
}

fn binding(clips: &TokenStream, set_clip: &TokenStream) -> TokenStream {
    quote! {
        #[allow(unused_variables)]
        fn clips(tuning: &Self::Tuning) -> impl ::core::iter::Iterator<Item = __rt::ClipInfo<Self::Clip>> { #clips }

        #[allow(unused_variables, unreachable_code)]
        fn set_clip(tuning: &mut Self::Tuning, clip: Self::Clip, length: __rt::Time, motion: __rt::Motion) -> ::core::result::Result<(), __rt::BadClip> {
            #set_clip
        }
    }
}

fn clips(item: &Item) -> TokenStream {
    let machine = item.machine;
    let module = &item.module;
    let core = &item.core;
    let none = quote!(::core::iter::empty());
    let refuse = quote!(::core::result::Result::Err(__rt::BadClip::NotExtern));
    if item.program.is_none() || machine.clips.is_empty() {
        return binding(&none, &refuse);
    }
    let has_externs = machine.clips.values().any(|clip| clip.is_extern);
    let is_extern = if has_externs {
        let flags = proc_macro2::Literal::byte_string(&Vec::from_iter(
            machine.clips.values().map(|clip| u8::from(clip.is_extern)),
        ));
        quote!(#flags[clip as usize] != 0)
    } else {
        quote!(false)
    };
    let motion = if machine.is_character() {
        quote!(Some(__rt::ClipRecord::of(&tuning.0, #core::CLIP_RECORDS, clip as u16).motion()))
    } else {
        quote!(None)
    };
    let all = quote!(#module::Clip::all().iter().map(|&clip| __rt::ClipInfo::new(clip, Self::asset_name(clip), #is_extern, ::core::option::Option::#motion)));
    binding(
        &all,
        &if has_externs {
            quote!(tuning.set_clip(clip, length, motion))
        } else {
            refuse
        },
    )
}

fn of_loadout(item: &Item, loadout: &Loadout, earlier: &[Item]) -> TokenStream {
    let module = &item.module;
    let mut first = item.machine.numbers.len();
    let mut chained = quote!(::core::iter::empty());
    let mut arms = TokenStream::new();
    for slot in &loadout.slots {
        let weapon = &earlier[slot.weapon.index()];
        let variant = upper(&slot.name);
        let ty = upper(weapon.machine.name());
        let count = weapon.program.map_or(0, |program| program.numbers.len());
        let from = index(first);
        let to = index(first + count);
        // Nothing that is told of a weapon's clips depends on its numbers.
        chained.extend(quote! {
            .chain(<#ty as __rt::Machine>::clips(<#ty as __rt::Item>::tuning()).map(|own| __rt::ClipInfo::new(#module::Clip::#variant(own.clip), own.asset_name, own.is_extern, own.motion)))
        });
        arms.extend(quote! {
            #module::Clip::#variant(clip) => {
                let mut own = #ty::TUNING;
                own.0.copy_from_slice(&tuning.0[#from..#to]);
                <#ty as __rt::Machine>::set_clip(&mut own, clip, length, motion).map(|()| tuning.0[#from..#to].copy_from_slice(&own.0))
            }
        });
        first += count;
    }
    binding(&chained, &quote!(match clip { #arms }))
}

fn crowding(
    [wake, gathered]: [TokenStream; 2],
    [sleep, gather, is_woken, errand, catch_up]: [TokenStream; 5],
) -> TokenStream {
    quote! {
        type Wake = #wake;
        type Gathered = #gathered;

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
}

fn sleeping(item: &Item) -> TokenStream {
    let core = &item.core;
    if item.program.is_none() {
        return always_awake();
    }
    let bodies = [
        quote!(self.0.sleep()),
        quote!(#core::Machine::gather(input, &tuning.0)),
        quote!(#core::Machine::is_woken(wake, input, &tuning.0)),
        quote!(self.0.errand(input, &tuning.0)),
        quote!(self.0.catch_up(slept);),
    ];
    crowding([quote!(#core::Wake), quote!(#core::Gathered)], bodies)
}

fn always_awake() -> TokenStream {
    let unused = quote!(let _ = (input, tuning););
    let zero = number(0);
    let bodies = [
        quote!((0, 0)),
        quote!(#unused #zero),
        quote!(#unused wake == 0),
        quote!(#unused #zero),
        quote!(let _ = slept;),
    ];
    crowding([quote!(u8), quote!(u8)], bodies)
}
