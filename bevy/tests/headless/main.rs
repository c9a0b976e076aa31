//! The plugin with Bevy's own asset, glTF and animation plugins, and no renderer.

mod binding;
mod blending;
mod figure;
mod live;
mod loading;
mod motion;
mod rogue;
mod rollback;
mod stepping;
mod support;

sinew::include_spec!("../examples/specs/mannequin.sinew");
