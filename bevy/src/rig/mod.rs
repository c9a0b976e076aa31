//! From a machine's pose to a glTF skeleton.

mod additive;
mod binding;
mod clips;
mod files;
mod graph;
mod layers;
mod mix;
mod model;
mod pose;
mod root;
mod skeleton;
mod status;

pub(crate) use binding::{Bound, bind};
pub use status::{RigError, RigStatus};

use crate::SinewSystems;
use bevy::app::AnimationSystems;
use bevy::prelude::*;
use model::Shown;
use sinew::Machine;

/// The glTF model that shows this entity's [`Sinew<M>`](crate::Sinew). An entity can have one rig.
///
/// Once the files are loaded and every clip of the spec has been found by its name, the file's
/// default scene is spawned as a child, facing [`Transform::forward`]. [`RigStatus`] says how that went.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform, Visibility, RigStatus, Bound<M>, Shown<M>)]
#[must_use]
pub struct Rig<M: Machine> {
    /// The model comes first.
    files: Vec<Handle<Gltf>>,
    masks: Vec<Mask>,
    see_through: Vec<M::Clip>,
    root: Root,
}

#[derive(Clone, Debug, PartialEq)]
struct Mask {
    layer: u8,
    joint: String,
    covers: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Root {
    Guess,
    Joint(String),
    None,
}

impl<M: Machine> Rig<M> {
    /// A model, with the animations of its own file.
    pub fn new(model: Handle<Gltf>) -> Self {
        let root = M::ROOT_JOINT.filter(|name| !name.is_empty());
        let root = root.map_or(Root::Guess, |name| Root::Joint(name.to_owned()));
        Self {
            files: vec![model],
            masks: Vec::new(),
            see_through: Vec::new(),
            root,
        }
    }

    /// Looks for animations in a further file, whose joints have the same names and parents.
    pub fn clips_from(mut self, file: Handle<Gltf>) -> Self {
        self.files.push(file);
        self
    }

    /// Lets a layer move a joint and all beneath it, in place of the layers before it. This adds
    /// to the spec's `mask`. A layer that is given no joint by either moves them all.
    pub fn mask(mut self, layer: M::Layer, joint: impl Into<String>) -> Self {
        self.masks.push(Mask {
            layer: M::layer_number(layer),
            joint: joint.into(),
            covers: true,
        });
        self
    }

    /// Takes a joint and all beneath it away from a layer, even if the spec's `mask` names it.
    pub fn unmask(mut self, layer: M::Layer, joint: impl Into<String>) -> Self {
        self.masks.push(Mask {
            layer: M::layer_number(layer),
            joint: joint.into(),
            covers: false,
        });
        self
    }

    /// Makes a clip stand for no animation: as far as it has weight, the layers before its own
    /// show. It does for a clip what `none` does in the spec.
    pub fn see_through(mut self, clip: M::Clip) -> Self {
        self.see_through.push(clip);
        self
    }

    /// Names the joint that carries the character. Otherwise that is the one that `clips from`
    /// went by, or else the one with most joints under it.
    pub fn root(self, joint: impl Into<String>) -> Self {
        Self {
            root: Root::Joint(joint.into()),
            ..self
        }
    }

    /// Neither reads root motion from the animations nor takes it out of them.
    pub fn without_root(self) -> Self {
        Self {
            root: Root::None,
            ..self
        }
    }
}

pub(crate) fn add_to<M: Machine>(app: &mut App) {
    let loaded = resource_exists::<Assets<AnimationGraph>>;
    let systems = (
        binding::expire::<M>.run_if(resource_exists::<Assets<Gltf>>),
        bind::<M>,
        model::clear_away::<M>,
        model::spawn::<M>,
        pose::write::<M>,
        graph::write::<M>.run_if(loaded),
    );
    app.init_resource::<binding::Bindings<M>>()
        .init_resource::<graph::Heard<M>>()
        .add_systems(PostUpdate, systems.chain().in_set(SinewSystems::Pose))
        .add_systems(PostUpdate, graph::note_heard::<M>.in_set(AnimationSystems));
}
