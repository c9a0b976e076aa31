//! The child entity that has a rig's scene.

use super::binding::{Bound, Parts};
use super::mix::Mix;
use super::{Rig, RigStatus, graph};
use bevy::animation::{AnimatedBy, AnimationTargetId};
use bevy::prelude::*;
use bevy::world_serialization::WorldInstanceReady;
use sinew::Machine;
use std::marker::PhantomData;
use std::sync::Arc;

/// From glTF's forward, which is +Z, to Bevy's.
pub const ABOUT_FACE: Transform = Transform::from_rotation(Quat::from_xyzw(0.0, 1.0, 0.0, 0.0));

/// An entity's model.
#[derive(Component)]
pub struct Shown<M: Machine>(Option<Entity>, PhantomData<M>);

impl<M: Machine> Default for Shown<M> {
    fn default() -> Self {
        Self(None, default())
    }
}

#[derive(Component)]
pub struct Model<M: Machine> {
    pub parts: Arc<Parts<M>>,
    pub mix: Mix,
    has_joints: bool,
}

/// Keeps each model, and each status, in line with the binding.
pub fn spawn<M: Machine>(
    mut rigs: Query<(Entity, &Bound<M>, &mut Shown<M>, Option<&RigStatus>)>,
    models: Query<&Model<M>>,
    mut graphs: Option<ResMut<Assets<AnimationGraph>>>,
    mut commands: Commands,
) {
    for (entity, bound, mut shown, status) in &mut rigs {
        let current = shown
            .0
            .and_then(|model| Some((model, models.get(model).ok()?)));
        let new_status = match (bound.0.as_ref().map(|binding| &binding.outcome), current) {
            // The last model stays until there is another.
            (None, _) => RigStatus::Loading,
            (Some(Ok(parts)), Some((model, own))) if Arc::ptr_eq(parts, &own.parts) => {
                if own.has_joints {
                    RigStatus::Ready { model }
                } else {
                    RigStatus::Loading
                }
            }
            (Some(outcome), _) => {
                if let Some((model, _)) = current {
                    commands.entity(model).despawn();
                }
                shown.0 = outcome
                    .as_ref()
                    .ok()
                    .zip(graphs.as_mut())
                    .map(|(parts, graphs)| {
                        let model = (model(parts, graphs), ChildOf(entity));
                        commands.spawn(model).observe(attach::<M>).id()
                    });
                outcome.as_ref().map_or_else(
                    |error| RigStatus::Failed(error.clone()),
                    |_| RigStatus::Loading,
                )
            }
        };
        if status != Some(&new_status) {
            commands.entity(entity).insert(new_status);
        }
    }
}

fn model<M: Machine>(
    parts: &Arc<Parts<M>>,
    graphs: &mut Assets<AnimationGraph>,
) -> impl Bundle + use<M> {
    (
        Name::new(M::NAME),
        Model {
            parts: parts.clone(),
            mix: Mix::new::<M>(&parts.layers.regions),
            has_joints: false,
        },
        WorldAssetRoot(parts.scene.clone()),
        graph::with_room(parts, graphs),
        ABOUT_FACE,
        Visibility::Hidden,
    )
}

/// Hands the joints to the model's one player. Bevy gives a scene a player for each animated
/// tree, and none at all if the animations are in another file.
fn attach<M: Machine>(
    ready: On<WorldInstanceReady>,
    mut models: Query<(&mut Model<M>, &Children)>,
    nodes: Query<(&Name, Option<&Children>)>,
    children: Query<&Children>,
    mut commands: Commands,
) {
    let Ok((mut model, scenes)) = models.get_mut(ready.entity) else {
        return;
    };
    model.has_joints = true;
    let mut pending = Vec::new();
    for scene in scenes.iter() {
        // Bevy may have been told to turn glTF scenes round as well.
        commands.entity(scene).insert(Transform::IDENTITY);
        pending.extend(
            children
                .get(scene)
                .into_iter()
                .flatten()
                .map(|&top| (top, Vec::new())),
        );
    }
    while let Some((entity, mut path)) = pending.pop() {
        let Ok((name, below)) = nodes.get(entity) else {
            continue;
        };
        path.push(name.as_str());
        let id = AnimationTargetId::from_iter(&path);
        let mut node = commands.entity(entity);
        node.remove::<(AnimationPlayer, AnimatedBy)>();
        if model.parts.targets.contains(&id) {
            node.insert((id, AnimatedBy(ready.entity)));
        }
        pending.extend(
            below
                .into_iter()
                .flatten()
                .map(|&child| (child, path.clone())),
        );
    }
}

/// Takes away what a rig that has been removed left behind.
pub fn clear_away<M: Machine>(
    left: Query<(Entity, &Shown<M>), Without<Rig<M>>>,
    mut commands: Commands,
) {
    for (entity, shown) in &left {
        if let Some(mut model) = shown.0.and_then(|model| commands.get_entity(model).ok()) {
            model.try_despawn();
        }
        commands
            .entity(entity)
            .remove::<(Shown<M>, Bound<M>, RigStatus)>();
    }
}
