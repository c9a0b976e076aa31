//! Matches a spec with a rig's files, once for all the entities that have an equal rig.

use super::clips::{self, Found};
use super::files::File;
use super::layers::{self, Layers};
use super::root::Carrier;
use super::skeleton::Skeleton;
use super::{Rig, RigError, Root, additive};
use crate::tuning::Lengths;
use bevy::animation::AnimationTargetId;
use bevy::asset::LoadState;
use bevy::ecs::system::SystemParam;
use bevy::gltf::{GltfNode, GltfSkin};
use bevy::prelude::*;
use sinew::Machine;
use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::{Arc, Weak};

/// It lacks the clips that are see-through.
type Animations<M> = Vec<(<M as Machine>::Clip, Handle<AnimationClip>)>;

/// All that it takes to show a machine.
pub struct Parts<M: Machine> {
    pub scene: Handle<WorldAsset>,
    pub layers: Layers,
    animations: Animations<M>,
    /// For each layer, what it plays in their place if it is additive.
    differences: Vec<Option<Animations<M>>>,
    pub rest: Handle<AnimationClip>,
    /// The joints that any of them moves.
    pub targets: HashSet<AnimationTargetId>,
    lengths: Option<Arc<Lengths<M>>>,
}

impl<M: Machine> Parts<M> {
    /// What a layer plays.
    pub fn animations(&self, layer: u8) -> &Animations<M> {
        let differences = self.differences[usize::from(layer)].as_ref();
        differences.unwrap_or(&self.animations)
    }
}

pub struct Binding<M: Machine> {
    rig: Rig<M>,
    pub outcome: Result<Arc<Parts<M>>, RigError>,
}

/// The bindings that are up to date. Each lasts, and keeps its assets, while some entity has it.
#[derive(Resource)]
pub(crate) struct Bindings<M: Machine>(Vec<Weak<Binding<M>>>);

impl<M: Machine> Default for Bindings<M> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// The binding of an entity's rig, unless its files are still loading.
#[derive(Component)]
pub(crate) struct Bound<M: Machine>(pub(super) Option<Arc<Binding<M>>>);

impl<M: Machine> Default for Bound<M> {
    fn default() -> Self {
        Self(None)
    }
}

impl<M: Machine> Bound<M> {
    pub fn lengths(&self) -> Option<&Arc<Lengths<M>>> {
        self.0.as_ref()?.outcome.as_ref().ok()?.lengths.as_ref()
    }
}

/// A game with no rig may have none of these.
#[derive(SystemParam)]
pub(crate) struct Library<'w> {
    server: Res<'w, AssetServer>,
    files: Res<'w, Assets<Gltf>>,
    nodes: Res<'w, Assets<GltfNode>>,
    skins: Res<'w, Assets<GltfSkin>>,
    animations: ResMut<'w, Assets<AnimationClip>>,
    _scenes: Res<'w, Assets<WorldAsset>>,
}

const NO_LIBRARY: &str =
    "it needs Bevy's `GltfPlugin`, `WorldSerializationPlugin` and `AnimationPlugin`";

pub(crate) fn bind<M: Machine>(
    mut rigs: Query<(Ref<Rig<M>>, &mut Bound<M>)>,
    mut bindings: ResMut<Bindings<M>>,
    mut library: Option<Library>,
) {
    for (rig, mut bound) in &mut rigs {
        if bound
            .0
            .as_ref()
            .is_some_and(|binding| !rig.is_changed() || binding.rig == *rig)
        {
            continue;
        }
        let known = bindings
            .0
            .iter()
            .filter_map(Weak::upgrade)
            .find(|binding| binding.rig == *rig);
        bound.0 = known.or_else(|| {
            let outcome = match &mut library {
                Some(library) => library.parts(&rig).transpose()?,
                None => Err(vec![NO_LIBRARY.to_owned()]),
            };
            let outcome = outcome
                .map(Arc::new)
                .map_err(|faults| RigError::new(M::NAME, &label(&rig.files[0]), &faults))
                .inspect_err(|error| error!("{error}"));
            let binding = Arc::new(Binding {
                rig: Rig::clone(&rig),
                outcome,
            });
            bindings.0.retain(|binding| binding.strong_count() > 0);
            bindings.0.push(Arc::downgrade(&binding));
            Some(binding)
        });
    }
}

/// Forgets the bindings of files that have been loaded again.
pub(super) fn expire<M: Machine>(
    mut events: MessageReader<AssetEvent<Gltf>>,
    mut bindings: ResMut<Bindings<M>>,
    mut all: Query<&mut Bound<M>>,
) {
    for event in events.read() {
        let is_stale = |binding: &Binding<M>| {
            // A file that could not be loaded before counts as added.
            let is_news = |file| {
                event.is_modified(file) || (event.is_added(file) && binding.outcome.is_err())
            };
            binding.rig.files.iter().any(is_news)
        };
        bindings
            .0
            .retain(|binding| binding.upgrade().is_some_and(|binding| !is_stale(&binding)));
        for mut bound in all
            .iter_mut()
            .filter(|bound| bound.0.as_deref().is_some_and(is_stale))
        {
            bound.0 = None;
        }
    }
}

fn label(file: &Handle<Gltf>) -> String {
    file.path()
        .map_or_else(|| "a glTF file".to_owned(), |path| format!("`{path}`"))
}

impl Library<'_> {
    /// It is `None` while a file is loading.
    fn parts<M: Machine>(&mut self, rig: &Rig<M>) -> Result<Option<Parts<M>>, Vec<String>> {
        let mut files = Vec::new();
        for handle in &rig.files {
            match (self.files.get(handle), self.server.load_state(handle)) {
                (Some(gltf), _) => files.push(File { handle, gltf }),
                (None, LoadState::Failed(error)) => {
                    return Err(vec![format!("{} did not load: {error}", label(handle))]);
                }
                (None, _) => {}
            }
        }
        if files.len() < rig.files.len() {
            return Ok(None);
        }
        let model = files[0].gltf;
        let scene = model
            .default_scene
            .as_ref()
            .or(model.scenes.first())
            .cloned();
        let scene = scene.ok_or_else(|| vec!["it has no scene".to_owned()])?;
        let skeleton = Skeleton::new(model, &self.nodes, &self.skins);

        let mut found = Vec::<Found<M>>::new();
        let mut faults = Vec::new();
        for info in M::clips(M::tuning()).filter(|info| !rig.see_through.contains(&info.clip)) {
            match Found::new(info, &files, &self.animations, &skeleton) {
                Ok(clip) => found.push(clip),
                Err(fault) => faults.push(fault),
            }
        }
        let root = match &rig.root {
            Root::Guess => skeleton.guess_root(|joint| {
                let all = files.iter().flat_map(|file| &file.gltf.animations);
                all.filter_map(|clip| self.animations.get(clip))
                    .any(|clip| clip.curves().contains_key(&joint.id))
            }),
            Root::Joint(name) => skeleton.find(name).map_err(|fault| faults.push(fault)).ok(),
            Root::None => None,
        };
        let carrier = root.map(|root| Carrier::new(&skeleton, root));
        let measure = |clip: &mut Found<M>| {
            let motion = carrier
                .as_ref()
                .and_then(|carrier| clip.take_root_motion(carrier));
            clip.measured(motion)
        };
        let lengths = Lengths(found.iter_mut().filter_map(measure).collect());
        faults.extend(lengths.applied_to(M::tuning()).err().into_iter().flatten());
        let layers = match Layers::new::<M>(&rig.masks, &skeleton) {
            Ok(layers) if faults.is_empty() => layers,
            layers => return Err([faults, layers.err().unwrap_or_default()].concat()),
        };

        let mut rest = clips::fill_gaps(&mut found, &skeleton);
        additive::fill_morph_gaps(&mut found, &mut rest);
        let differences: Vec<_> = layers::numbers::<M>()
            .map(|layer| additive::differences(layer, &found, &rest))
            .collect();
        let targets = found
            .iter()
            .flat_map(|clip| clip.animation.curves().keys())
            .copied()
            .collect();
        let keep = |clip: Found<M>| match clip.animation {
            Cow::Borrowed(_) => (clip.info.clip, clip.handle, None),
            Cow::Owned(changed) => (clip.info.clip, clip.handle, Some(changed)),
        };
        // Others may play the file's own animations, so a changed one is a new asset.
        let animations = Vec::from_iter(found.into_iter().map(keep))
            .into_iter()
            .map(|(clip, own, changed)| {
                (
                    clip,
                    changed.map_or(own, |changed| self.animations.add(changed)),
                )
            })
            .collect();
        let mut add = |(clip, difference)| (clip, self.animations.add(difference));
        let differences = differences
            .into_iter()
            .map(|layer| Some(layer?.into_iter().map(&mut add).collect()))
            .collect();
        let lengths = (!lengths.0.is_empty()).then(|| Arc::new(lengths));
        Ok(Some(Parts {
            scene,
            layers,
            animations,
            differences,
            rest: self.animations.add(rest),

            targets,
            lengths,
        }))
    }
}
