//! The plugin with Bevy's own asset, glTF and animation plugins, and no renderer.

mod additive;
mod alone;
mod binding;
mod blending;
mod crowds;
mod figure;
mod forms;
mod hips;
mod layers;
mod live;
mod loading;
mod motion;
mod poses;
mod raider;
mod rogue;
mod rollback;
mod saves;
mod spaces;
#[cfg(feature = "aseprite")]
mod sprites;
mod stepping;
mod support;
mod time;
mod weapons;

sinew::include_spec!("../examples/specs/mannequin.sinew");

/// The manual's Rust is compiled against the file, so the two must be the same.
#[test]
fn the_manual_prints_the_spec_that_it_uses() {
    assert!(
        include_str!("../../../docs/bevy.md").contains(include_str!("../../assets/hero.sinew"))
    );
}
