//! A sprite's frames in `sinew run`.

use crate::support::{Scratch, sinew};

#[test]
fn the_pose_has_the_frame_of_a_sprite_and_of_nothing_else() {
    let spec = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/specs/sprites.sinew");
    let run = |more: &[&str]| {
        let arguments = [
            "run", spec, "Boxer", "--hz", "10", "--ticks", "10", "--at", "0:bow", "--pose",
        ];
        sinew(&[&arguments, more].concat()).exits(0)
    };
    run(&[]).prints("sway 0.300s frame 2 100%");
    run(&["--json"])
        .prints(r#"{"layer":0,"clip":"sway","time":0.3,"frame":2,"weight":1.0}"#)
        .prints(r#"{"layer":0,"clip":"plain","time":0.1,"weight":1.0}"#);
}

#[test]
fn a_sprite_is_not_taken_for_a_spec() {
    sinew(&["run", "hero.aseprite", "--hz", "10", "--ticks", "1"])
        .exits(2)
        .complains("`clips from`");
}

#[test]
fn a_sprite_is_checked_by_itself() {
    let whole = include_bytes!("../../../bevy/assets/knight.aseprite");
    let scratch = Scratch::new();
    sinew(&["check", &scratch.file("a.ase", whole)]).exits(0);
    let cut = scratch.file("b.aseprite", &whole[..whole.len() - 1]);
    sinew(&["check", &cut])
        .exits(1)
        .complains("frame 27 is cut off");
}

#[test]
fn a_sheet_is_checked_through_a_spec() {
    let sheet = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/assets/boxer.json");
    sinew(&["check", sheet]).exits(1).complains("`clips from`");
}
