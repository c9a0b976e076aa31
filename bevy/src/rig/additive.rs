//! Bakes what the clips of an additive layer add, since Bevy's sum subtracts no reference pose.

use super::clips::{Found, position, rotation, sample_times, scale};
use super::layers;
use bevy::animation::AnimationTargetId;
use bevy::animation::animation_curves::{
    AnimatableCurve, AnimatableKeyframeCurve, AnimatableProperty, AnimationCompatibleCurve,
    WeightsCurve, WeightsCurveSample,
};
use bevy::animation::gltf_curves::WideLinearKeyframeCurve;
use bevy::prelude::*;
use sinew::{Machine, Reference};
use std::collections::HashMap;

/// The difference of each clip that a layer can show. It is `None` unless the layer is additive.
///
/// The clips must have had their gaps filled. One that is see-through adds nothing, and as a
/// reference it stands for `rest`.
pub fn differences<M: Machine>(
    layer: u8,
    found: &[Found<M>],
    rest: &AnimationClip,
) -> Option<Vec<(M::Clip, AnimationClip)>> {
    let style = M::layer_style(layer);
    let animation = |clip| Some(&*found.iter().find(|own| own.info.clip == clip)?.animation);
    let shared = match style.additive? {
        Reference::Clip(clip) => Some(animation(clip).unwrap_or(rest)),
        _ => None,
    };
    let bake = |&clip| {
        let own = animation(clip)?;
        let mut baker = Baker::new(own, shared.unwrap_or(own));
        for &joint in rest.curves().keys() {
            baker.bake(joint, position(), |own, reference| own - reference);
            baker.bake(joint, scale(), |own, reference| own - reference);
            // Bevy multiplies on the left.
            baker.bake(joint, rotation(), |own, reference| {
                (own * reference.inverse()).normalize()
            });
            baker.bake_morphs(joint);
        }
        Some((clip, baker.difference))
    };
    Some(style.added.iter().filter_map(bake).collect())
}

struct Baker<'a> {
    own: &'a AnimationClip,
    reference: &'a AnimationClip,
    times: Vec<f32>,
    difference: AnimationClip,
}

impl<'a> Baker<'a> {
    fn new(own: &'a AnimationClip, reference: &'a AnimationClip) -> Self {
        Self {
            own,
            reference,
            times: sample_times(own).collect(),
            difference: default(),
        }
    }

    fn bake<P, T>(&mut self, joint: AnimationTargetId, property: P, minus: fn(T, T) -> T)
    where
        P: AnimatableProperty<Property = T> + Clone,
        T: Animatable + Copy + PartialEq,
        ConstantCurve<T>: AnimationCompatibleCurve<T>,
        AnimatableKeyframeCurve<T>: AnimationCompatibleCurve<T>,
    {
        let sample =
            |clip: &AnimationClip, time| clip.sample_clamped(property.clone(), joint, time);
        let Some(reference) = sample(self.reference, 0.0) else {
            return;
        };
        let key = |&time: &f32| Some((time, minus(sample(self.own, time)?, reference)));
        let keys: Vec<_> = self.times.iter().filter_map(key).collect();
        let Some(&(_, first)) = keys.first() else {
            return;
        };
        let moves = keys.iter().any(|&(_, value)| value != first);
        let baked = &mut self.difference;
        match AnimatableKeyframeCurve::new(keys) {
            Ok(keys) if moves => {
                baked.add_curve_to_target(joint, AnimatableCurve::new(property, keys));
            }
            _ => {
                let still = ConstantCurve::new(Interval::EVERYWHERE, first);
                baked.add_curve_to_target(joint, AnimatableCurve::new(property, still));
            }
        }
    }

    fn bake_morphs(&mut self, mesh: AnimationTargetId) {
        let Some(reference) = morph_weights(self.reference, mesh, 0.0) else {
            return;
        };
        let key = |&time: &f32| {
            let pairs = morph_weights(self.own, mesh, time)
                .into_iter()
                .flatten()
                .zip(&reference);
            pairs.map(|(own, reference)| own - reference)
        };
        let (times, baked) = (&self.times, &mut self.difference);
        match WideLinearKeyframeCurve::new(times.iter().copied(), times.iter().flat_map(key)) {
            Ok(keys) => baked.add_curve_to_target(mesh, WeightsCurve(keys)),
            // It is a still pose.
            Err(_) => {
                let still = ConstantCurve::new(Interval::EVERYWHERE, Vec::from_iter(key(&0.0)));
                baked.add_curve_to_target(mesh, WeightsCurve(still));
            }
        }
    }
}

/// Holds at 0 the morph targets that an additive layer moves, in each animation that leaves them
/// alone, so that there is something to add to and to go back to.
pub fn fill_morph_gaps<M: Machine>(found: &mut [Found<M>], rest: &mut AnimationClip) {
    let is_added = |own: &&Found<M>| {
        layers::numbers::<M>().any(|layer| M::layer_style(layer).added.contains(&own.info.clip))
    };
    let mut counts = HashMap::new();
    for Found { animation, .. } in found.iter().filter(is_added) {
        let count = |&mesh| Some((mesh, morph_weights(animation, mesh, 0.0)?.len()));
        counts.extend(animation.curves().keys().filter_map(count));
    }
    for (mesh, count) in counts {
        let lacking = found
            .iter_mut()
            .filter(|own| morph_weights(&own.animation, mesh, 0.0).is_none());
        for animation in lacking
            .map(|own| own.animation.to_mut())
            .chain([&mut *rest])
        {
            let still = ConstantCurve::new(Interval::EVERYWHERE, vec![0.0; count]);
            animation.add_curve_to_target(mesh, WeightsCurve(still));
        }
    }
}

fn morph_weights(clip: &AnimationClip, mesh: AnimationTargetId, time: f32) -> Option<Vec<f32>> {
    clip.curves_for_target(mesh)?.iter().find_map(|curve| {
        let sample = curve.0.sample_clamped(time);
        Some(sample.downcast::<WeightsCurveSample>().ok()?.0)
    })
}
