//! Writes a machine's frame to the atlas of Bevy's `Sprite`.

use crate::clock::LastStep;
use crate::{Sinew, SinewSystems};
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy_sprite::Sprite;
use sinew::{Machine, Track};
use std::any::type_name;
use std::marker::PhantomData;

/// Shows one layer of the [`Sinew<M>`] of this entity, or else of its parent, on its `Sprite`. It needs
/// the feature `aseprite`.
///
/// The sprite's atlas must have the file's frames in their order.
#[derive(Component, Clone, Debug)]
#[require(Sprite)]
#[must_use]
pub struct Flipbook<M: Machine> {
    layer: u8,
    /// The game's own `Visibility`, while the layer has nothing to show.
    put_aside: Option<Visibility>,
    machine: PhantomData<M>,
}

impl<M: Machine> Flipbook<M> {
    /// For the first layer.
    pub fn new() -> Self {
        Self {
            layer: 0,
            put_aside: None,
            machine: PhantomData,
        }
    }

    /// For another layer.
    pub fn of_layer(layer: M::Layer) -> Self {
        Self {
            layer: M::layer_number(layer),
            ..Self::new()
        }
    }

    /// Frames cannot be mixed, so the heaviest track wins, and of equals the latest.
    fn track(&self, sinew: &Sinew<M>, ahead: sinew::Time) -> Option<Track<M::Clip>> {
        M::weighted_tracks(sinew, ahead, sinew.tuning())
            .filter(|&(track, layer_weight)| track.layer == self.layer && layer_weight >= 0.5)
            .map(|(track, _)| track)
            .max_by(|one, other| one.weight.total_cmp(&other.weight))
    }
}

impl<M: Machine> Default for Flipbook<M> {
    fn default() -> Self {
        Self::new()
    }
}

pub(crate) fn add_to<M: Machine>(app: &mut App) {
    let system = turn::<M>
        .in_set(SinewSystems::Pose)
        .before(VisibilitySystems::CalculateBounds)
        .before(VisibilitySystems::VisibilityPropagate);
    app.add_systems(PostUpdate, system);
}

fn turn<M: Machine>(
    machines: Query<&Sinew<M>>,
    mut books: Query<(
        Entity,
        Option<&ChildOf>,
        &mut Flipbook<M>,
        &mut Sprite,
        &mut Visibility,
    )>,
    (last_step, clock): (Option<Res<LastStep<M>>>, Res<Time<Fixed>>),
) {
    let overstep = last_step.and_then(|last| last.overstep(&clock));
    let ahead = overstep.map_or(sinew::Time::ZERO, |overstep| overstep.time);
    for (entity, owner, mut book, mut sprite, mut visibility) in &mut books {
        let own = machines.get(entity).ok();
        let Some(sinew) = own.or_else(|| machines.get(owner?.parent()).ok()) else {
            warn_once!(
                "{entity} has a `{}`, but neither it nor its parent has the machine",
                type_name::<Flipbook<M>>()
            );
            continue;
        };
        let track = book.track(sinew, ahead);
        let frame = track.and_then(|track| M::sprite_frame(track, sinew.tuning()));
        match (frame, book.put_aside) {
            (None, None) => {
                book.put_aside = Some(std::mem::replace(&mut *visibility, Visibility::Hidden))
            }
            (Some(_), Some(earlier)) => (*visibility, book.put_aside) = (earlier, None),
            _ => {}
        }
        let Some(frame) = frame else {
            continue;
        };
        match sprite
            .reborrow()
            .filter_map_unchanged(|own| own.texture_atlas.as_mut())
        {
            Some(atlas) => _ = atlas.map_unchanged(|own| &mut own.index).set_if_neq(frame),
            None => warn_once!("{entity} has a `Flipbook`, but its `Sprite` has no atlas"),
        }
    }
}
