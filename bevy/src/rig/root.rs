//! Reads an animation's root motion, and takes it out.

use super::clips::{position, rotation, sample_times, scale};
use super::skeleton::{Joint, Skeleton};
use bevy::animation::animation_curves::{
    AnimatableCurve, AnimatableKeyframeCurve, AnimatableProperty,
};
use bevy::math::ops;
use bevy::prelude::*;
use sinew::Motion;
use std::f32::consts::{PI, TAU};

/// Less than these is an exporter's rounding.
const METRES: f32 = 1e-4;
const DEGREES: f32 = 1e-2;

/// How a step hands out a clip's motion, and so what must not stay in the skeleton.
#[derive(Clone, Copy)]
pub enum Spread {
    /// As the root joint moves.
    Curve,
    /// At one speed from start to end. The skeleton keeps the difference, so the picture is as authored.
    Even,
}

struct Sample {
    time: f32,
    /// What is above the root joint, and that joint itself, in the scene.
    parent: Transform,
    root: Transform,
    /// Since the first frame, in the scene's axes.
    travel: Vec3,
    yaw: f32,
}

/// Where the root joint goes during one animation.
pub struct Path<'a> {
    joint: &'a Joint,
    samples: Vec<Sample>,
}

impl<'a> Path<'a> {
    /// It is `None` if the joint neither travels nor turns.
    pub fn of(clip: &AnimationClip, skeleton: &'a Skeleton, root: usize) -> Option<Self> {
        let joint = &skeleton.0[root];
        let mut samples = Vec::<Sample>::new();
        for time in sample_times(clip) {
            let above = skeleton
                .upward(root)
                .skip(1)
                .map(|joint| posed(clip, joint, time));
            let parent = above.fold(Transform::IDENTITY, |below, above| above * below);
            let root = parent * posed(clip, joint, time);
            let first = samples.first().map_or(root, |first| first.root);
            let turned = root.rotation * first.rotation.inverse();
            // Summing small turns lets a spin count past half a circle.
            let before = samples.last().map_or(0.0, |last| last.yaw);
            let yaw =
                before + (2.0 * ops::atan2(turned.y, turned.w) - before + PI).rem_euclid(TAU) - PI;
            samples.push(Sample {
                time,
                parent,
                root,
                travel: root.translation - first.translation,
                yaw,
            });
        }
        samples
            .iter()
            .any(|sample| sample.motion() != Motion::ZERO)
            .then_some(Self { joint, samples })
    }

    /// From the first frame to the last.
    pub fn motion(&self) -> Motion {
        self.samples.last().map_or(Motion::ZERO, Sample::motion)
    }

    pub fn take_out_of(&self, clip: &mut AnimationClip, spread: Spread) {
        let Some(last) = self.samples.last() else {
            return;
        };
        let left = |sample: &Sample| {
            let (travel, yaw) = match spread {
                Spread::Curve => (sample.travel, sample.yaw),
                Spread::Even => (
                    last.travel * (sample.time / last.time),
                    last.yaw * sample.time / last.time,
                ),
            };
            let back = Quat::from_rotation_y(-yaw);
            let place = back * (sample.root.translation - travel);
            (
                (
                    sample.time,
                    sample
                        .parent
                        .compute_affine()
                        .inverse()
                        .transform_point3(place),
                ),
                (
                    sample.time,
                    (sample.parent.rotation.inverse() * back * sample.root.rotation).normalize(),
                ),
            )
        };
        let (places, facings): (Vec<_>, Vec<_>) = self.samples.iter().map(left).unzip();
        let (Ok(places), Ok(facings)) = (
            AnimatableKeyframeCurve::new(places),
            AnimatableKeyframeCurve::new(facings),
        ) else {
            return;
        };
        if let Some(curves) = clip.curves_for_target_mut(self.joint.id) {
            curves.retain(|curve| {
                let own = curve.0.evaluator_id();
                own != position().evaluator_id() && own != rotation().evaluator_id()
            });
        }
        clip.add_curve_to_target(self.joint.id, AnimatableCurve::new(position(), places));
        clip.add_curve_to_target(self.joint.id, AnimatableCurve::new(rotation(), facings));
    }
}

impl Sample {
    fn motion(&self) -> Motion {
        let millionths =
            |value: f32, unit: f32| ((value / unit).round() * (unit * 1e6).round()) as i64;
        // A glTF character faces +Z, and its right is -X.
        Motion {
            forward: millionths(self.travel.z, METRES),
            right: millionths(-self.travel.x, METRES),
            up: millionths(self.travel.y, METRES),
            turn: millionths(-self.yaw.to_degrees(), DEGREES),
        }
    }
}

fn posed(clip: &AnimationClip, joint: &Joint, time: f32) -> Transform {
    Transform {
        translation: clip
            .sample_clamped(position(), joint.id, time)
            .unwrap_or(joint.rest.translation),
        rotation: clip
            .sample_clamped(rotation(), joint.id, time)
            .unwrap_or(joint.rest.rotation),
        scale: clip
            .sample_clamped(scale(), joint.id, time)
            .unwrap_or(joint.rest.scale),
    }
}
