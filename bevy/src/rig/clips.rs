//! Finds the animation for each clip, and makes it fit to be blended.

use super::files::{self, File};
use super::root::{Carrier, Spread};
use super::skeleton::{Joint, Skeleton};
use super::status::unknown;
use crate::tuning::Measured;
use bevy::animation::animation_curves::{
    AnimatableCurve, AnimatableProperty, AnimatedField, AnimationCompatibleCurve,
};
use bevy::animation::{AnimationTargetId, animated_field};
use bevy::prelude::*;
use sinew::{ClipInfo, Machine, Motion};
use std::borrow::Cow;
use std::time::Duration;

/// A multiple of the rates at which animations are usually keyed.
const SAMPLES_PER_SECOND: f32 = 120.0;
const MOST_SAMPLES: usize = 1 << 16;

/// Where to sample an animation that is to be keyed anew, since Bevy does not tell where its keys are.
pub fn sample_times(clip: &AnimationClip) -> impl Iterator<Item = f32> {
    let count = ((clip.duration() * SAMPLES_PER_SECOND).round() as usize).clamp(1, MOST_SAMPLES);
    (0..=count).map(move |place| clip.duration() * place as f32 / count as f32)
}

pub fn position() -> impl AnimatableProperty<Property = Vec3> + Clone {
    animated_field!(Transform::translation)
}

pub fn rotation() -> impl AnimatableProperty<Property = Quat> + Clone {
    animated_field!(Transform::rotation)
}

pub fn scale() -> impl AnimatableProperty<Property = Vec3> + Clone {
    animated_field!(Transform::scale)
}

/// A clip with its animation, which is copied only if it has to be changed.
pub struct Found<'a, M: Machine> {
    pub info: ClipInfo<M::Clip>,
    pub handle: Handle<AnimationClip>,
    pub animation: Cow<'a, AnimationClip>,
}

impl<'a, M: Machine> Found<'a, M> {
    pub fn new(
        info: ClipInfo<M::Clip>,
        files: &[File],
        animations: &'a Assets<AnimationClip>,
        skeleton: &Skeleton,
    ) -> Result<Self, String> {
        let name = info.asset_name;
        let by_name = files
            .iter()
            .find_map(|file| file.gltf.named_animations.get(name));
        let handle = match by_name {
            None => files::by_place::<M>(name, files)?,
            found => found,
        };
        let handle = handle.ok_or_else(|| {
            let names = files
                .iter()
                .flat_map(|file| file.gltf.named_animations.keys());
            unknown("animation", name, names.map(|name| &**name))
        })?;
        let animation = animations
            .get(handle)
            .ok_or_else(|| format!("the animation `{name}` has been removed"))?;
        let curves = animation.curves();
        if !curves.is_empty()
            && !skeleton
                .0
                .iter()
                .any(|joint| curves.contains_key(&joint.id))
        {
            return Err(format!(
                "the animation `{name}` moves none of its joints, whose names and parents must be the same in both files"
            ));
        }
        Ok(Self {
            info,
            handle: handle.clone(),
            animation: Cow::Borrowed(animation),
        })
    }

    /// Takes out what the machine will hand to the entity, and returns how far that goes.
    pub fn take_root_motion(&mut self, carrier: &Carrier) -> Option<Motion> {
        let spread = match (self.info.motion?, self.info.is_extern, M::ROOT_JOINT) {
            (_, false, Some(_)) => Spread::Curve,
            (Motion::ZERO, false, None) => return None,
            _ => Spread::Even,
        };
        let path = carrier.path(&self.animation, self.info.root)?;
        if matches!(spread, Spread::Curve) || path.motion() != Motion::ZERO {
            carrier.take_out(&path, spread, self.animation.to_mut());
        }
        Some(path.motion())
    }

    /// It is `None` unless this is an `extern clip`.
    pub fn measured(&self, motion: Option<Motion>) -> Option<Measured<M>> {
        let length = Duration::try_from_secs_f32(self.animation.duration())
            .unwrap_or(Duration::MAX)
            .into();
        let ClipInfo {
            clip, asset_name, ..
        } = self.info;
        self.info.is_extern.then(|| Measured {
            clip,
            asset_name,
            length,
            motion: motion.unwrap_or_default(),
        })
    }
}

/// Holds at rest in each animation whatever only the others move. Bevy would give those all the
/// weight during a fade, and leave the joint where they put it last.
///
/// Returns an animation that holds at rest all that any of them moves.
pub fn fill_gaps<M: Machine>(found: &mut [Found<M>], skeleton: &Skeleton) -> AnimationClip {
    let mut resting = AnimationClip::default();
    for &Joint { id, rest, .. } in &skeleton.0 {
        fill(found, &mut resting, id, position(), rest.translation);
        fill(found, &mut resting, id, rotation(), rest.rotation);
        fill(found, &mut resting, id, scale(), rest.scale);
    }
    resting
}

fn fill<M: Machine, P>(
    found: &mut [Found<M>],
    resting: &mut AnimationClip,
    joint: AnimationTargetId,
    property: P,
    rest: P::Property,
) where
    P: AnimatableProperty<Property: Clone> + Clone,
    ConstantCurve<P::Property>: AnimationCompatibleCurve<P::Property>,
{
    let moves = |found: &Found<M>| {
        let mut curves = found
            .animation
            .curves_for_target(joint)
            .into_iter()
            .flatten();
        curves.any(|curve| curve.0.evaluator_id() == property.evaluator_id())
    };
    if found.iter().any(moves) {
        let lacking = found.iter_mut().filter(|found| !moves(found));
        for animation in lacking
            .map(|found| found.animation.to_mut())
            .chain([resting])
        {
            let still = ConstantCurve::new(Interval::EVERYWHERE, rest.clone());
            animation.add_curve_to_target(joint, AnimatableCurve::new(property.clone(), still));
        }
    }
}
