//! The traits through which crowds, engines and live tuning handle any item.

use super::{frames, layers, loadout_layers};
use crate::shared::{Held, Item};
use sinew_base::asset::RootParts;
use sinew_runtime::TRACKS_PER_LAYER;

const SET_CLIP: &str = "fn set_clip(tuning: &mut Self::Tuning, clip: Self::Clip,
    length: __rt::Time, motion: __rt::Motion)
    -> ::core::result::Result<(), __rt::BadClip>";
const CLIPS: &str =
    "fn clips(_: &Self::Tuning) -> impl ::core::iter::Iterator<Item = __rt::ClipInfo<Self::Clip>>";
const NEVER_SLEEPS: &str = "type Wake = u8; type Gathered = u8; type Room = __rt::Room<0>;";

/// `slots` are those of a loadout.
pub fn generate(item: &Item, slots: &[Held]) -> String {
    let Item {
        name,
        module,
        machine,
        ..
    } = item;
    let text = &machine.name().text;
    let mut out = format!(
        "impl __rt::Item for {name} {{ __rt::forward_item!({module}, {text:?}); {} }}",
        super::variants::of_item(item)
    );
    let of_kind = if machine.loadout.is_some() {
        of_loadout(item, slots)
    } else if !item.runs() {
        return out;
    } else if item.program.is_none() {
        format!(
            "{NEVER_SLEEPS} {CLIPS} {{ ::core::iter::empty() }} {SET_CLIP} {{ {} }}",
            item.body("")
        )
    } else {
        let asset_name = if machine.clips.is_empty() {
            "Self::Clip::name"
        } else {
            "Self::asset_name"
        };
        let mut roots = String::new();
        for (id, clip) in machine.clips.iter() {
            if let Some(parts) = *clip.root {
                let RootParts {
                    forward,
                    right,
                    up,
                    turn,
                    ..
                } = parts;
                put!(
                    roots,
                    ", ({}, __rt::RootParts::new({forward}, {right}, {up}, {turn}))",
                    id.index()
                );
            }
        }
        format!(
            "__rt::forward_stored!({}::Logic, {asset_name}{roots});",
            item.core
        )
    };
    let mut layers = if machine.names_layers() {
        layers::of_trait(item)
    } else if loadout_layers::further(slots) > 0 {
        loadout_layers::of_trait(item, slots)
    } else {
        "__rt::one_layer!();".to_owned()
    };
    if frames::are_shown(item, slots) {
        layers += frames::OF_TRAIT;
    }
    let own_tracks = item.program.map_or(0, |own| own.layout.room.most_tracks());
    let tracks = own_tracks.max(super::loadout::most_tracks(slots));
    if tracks != TRACKS_PER_LAYER {
        put!(layers, "const TRACKS: usize = {tracks};");
    }
    put!(
        out,
        "impl __rt::Machine for {name} {{ __rt::forward_machine!({module}); {of_kind} {layers} }}
        impl<__H: {module}::Host> __rt::Hosted<__H> for {name} {{ __rt::forward_step!(own, __H); }}
        impl<__H: {module}::Host> __rt::Hosted<__H, &{module}::Tuning> for {name} \
        {{ __rt::forward_step!(tuned, __H); }}
        impl<__H: {module}::Host> __rt::Overheard<__H> for {name} \
        {{ __rt::forward_step!(overheard, __H); }}"
    );
    out
}

fn of_loadout(item: &Item, slots: &[Held]) -> String {
    let module = &item.module;
    let mut clips = "::core::iter::empty()".to_owned();
    let mut arms = String::new();
    for held in slots {
        let Held {
            variant, numbers, ..
        } = held;
        let Item { name, core, .. } = held.weapon;
        put!(
            clips,
            ".chain(__rt::ClipInfo::of::<{name}, _>({module}::Clip::{variant}))"
        );
        put!(
            arms,
            "{module}::Clip::{variant}(clip) =>
                {core}::Machine::set_clip(&mut tuning.0[{numbers}..], clip as u16, length, motion),"
        );
    }
    format!("{NEVER_SLEEPS} {CLIPS} {{ {clips} }} {SET_CLIP} {{ match clip {{ {arms} }} }}")
}
