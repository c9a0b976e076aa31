//! `frame`, for an item with a sprite and for a loadout that holds one.

use super::methods::Methods;
use crate::shared::{Held, Item};
use sinew_model::Hole;

/// Its part of `Machine`.
pub const OF_TRAIT: &str = "fn sprite_frame(track: __rt::Track<Self::Clip>, tuning: &Self::Tuning)
    -> ::core::option::Option<usize> { Self::frame_tuned(track, tuning) }";

/// A file that could not be read may have been a sprite.
pub fn are_shown(item: &Item, slots: &[Held]) -> bool {
    let mut shown = item.runs() && (item.machine.header.has_sprite || item.lacks(Hole::Clip));
    for held in slots {
        shown |= held.program.frames.is_some();
    }
    shown
}

/// `slots` are those of a loadout.
pub fn add(methods: &mut Methods, slots: &[Held]) {
    if !are_shown(methods.item, slots) {
        return;
    }
    let mut arms = String::new();
    for held in slots {
        let found = lookup(held.program.frames.map(|start| held.numbers + start));
        let clip = if held.program.frames.is_some() {
            "clip"
        } else {
            "_"
        };
        put!(arms, "$::Clip::{}({clip}) => {found},", held.variant);
    }
    let body = match slots {
        [] => format!(
            "let clip = track.clip; {}",
            lookup(methods.item.program.and_then(|own| own.frames))
        ),
        _ => format!("match track.clip {{ {arms} }}"),
    };
    methods.getters(
        "The frame that a track shows, by its number in the sprite's file, from 0. \
        It is `None` if the clip is not a sprite's.",
        "frame",
        &["track: impl ::core::borrow::Borrow<__rt::Track<$::Clip>>"],
        "::core::option::Option<usize>",
        &format!("let track = track.borrow(); {body}"),
    );
}

fn lookup(start: Option<usize>) -> String {
    match start {
        Some(start) => format!("__rt::Frames(&tuning.0[{start}..]).at(clip as u16, track.time)"),
        None => "::core::option::Option::None".to_owned(),
    }
}
