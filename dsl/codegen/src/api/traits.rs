//! The traits through which crowds, engines and live tuning handle any item.

use crate::shared::text::{Arms, Joined, upper};
use crate::shared::{Held, Item};
use sinew_model::{LayerId, Name};
use sinew_runtime::TRACKS_PER_LAYER;

const SET_CLIP: &str = "fn set_clip(tuning: &mut Self::Tuning, clip: Self::Clip,
    length: __rt::Time, motion: __rt::Motion)
    -> ::core::result::Result<(), __rt::BadClip>";
const CLIPS: &str =
    "fn clips(_: &Self::Tuning) -> impl ::core::iter::Iterator<Item = __rt::ClipInfo<Self::Clip>>";
const NOT_ADDITIVE: &str = "None, &[]";
const NEVER_SLEEPS: &str = "type Wake = u8; type Gathered = u8;";

/// `slots` are those of a loadout.
pub fn generate(item: &Item, slots: &[Held]) -> String {
    let Item {
        name,
        module,
        machine,
        ..
    } = item;
    let text = &machine.name().text;
    let mut out =
        format!("impl __rt::Item for {name} {{ __rt::forward_item!({module}, {text:?}); }}");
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
        format!("__rt::forward_stored!({}::Logic, {asset_name});", item.core)
    };
    let mut layers = if machine.is_character() {
        layers(item)
    } else {
        "__rt::one_layer!();".to_owned()
    };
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

fn layers(item: &Item) -> String {
    let mut names = Joined::by(", ");
    names.push(&"\"machine\"");
    for layer in item.machine.layers.values().skip(1) {
        names.push(&format!("{:?}", layer.name.text));
    }
    format!(
        "type Layer = {}::Layer;
        const ROOT_JOINT: ::core::option::Option<&str> = ::core::option::Option::{:?};
        const LAYERS: &[&str] = &[{names}];
        fn layer_number(layer: Self::Layer) -> u8 {{ {} }} {}",
        item.module,
        item.machine.header.root_joint,
        item.body("layer as u8"),
        styles(item)
    )
}

fn styles(item: &Item) -> String {
    let machine = item.machine;
    let joints = |names: &[Name]| {
        let mut all = Joined::by(", ");
        for name in names {
            all.push(&format!("{:?}", name.text));
        }
        format!("&[{all}]")
    };
    let style = |additive: &str, mask: &str, except: &str| {
        format!("__rt::LayerStyle::new(::core::option::Option::{additive}, {mask}, {except})")
    };
    let plain = style(NOT_ADDITIVE, "&[]", "&[]");
    let mut arms = Arms::default();
    for (id, layer) in machine.layers.iter() {
        let additive = match layer.style.additive {
            None => NOT_ADDITIVE.to_owned(),
            Some(None) => format!("Some(__rt::Reference::Own), &[{}]", clips_of(item, id)),
            Some(Some(clip)) => format!(
                "Some(__rt::Reference::Clip(Self::Clip::{})), &[{}]",
                upper(&machine.clips[clip].name),
                clips_of(item, id)
            ),
        };
        let own = match &layer.style.mask {
            Some(mask) => style(&additive, &joints(&mask.joints), &joints(&mask.except)),
            None => style(&additive, "&[]", "&[]"),
        };
        if own != plain {
            arms.push(&id.index(), &own);
        }
    }
    match arms.is_empty() {
        true => String::new(),
        false => format!(
            "fn layer_style(layer: u8) -> __rt::LayerStyle<Self::Clip> {{ {} }}",
            item.body(&arms.matching("layer", &plain))
        ),
    }
}

/// Every clip that a layer can show, in any skin.
fn clips_of(item: &Item, layer: LayerId) -> String {
    let machine = item.machine;
    let mut is_shown = vec![false; machine.clips.len()];
    for node in machine.nodes.values() {
        if machine.layer_of(node.state) != layer {
            continue;
        }
        for take in &node.clip_set.takes {
            is_shown[take.clip.index()] = true;
            if let Some(mix) = take.mix {
                for point in &machine.mixes[mix].points {
                    is_shown[point.take.clip.index()] = true;
                }
            }
        }
    }
    let mut clips = Joined::by(", ");
    for (id, clip) in machine.clips.iter() {
        if is_shown[id.index()] {
            clips.push(&format!("Self::Clip::{}", upper(&clip.name)));
        }
    }
    clips.to_string()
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
