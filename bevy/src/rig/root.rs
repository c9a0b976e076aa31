//! Reads an animation's root motion, and takes it out.

use super::clips::{position, rotation, sample_times, scale};
use super::skeleton::{Joint, Skeleton};
use bevy::animation::animation_curves::{
    AnimatableCurve, AnimatableKeyframeCurve, AnimatableProperty,
};
use bevy::prelude::*;
use sinew::{Motion, RootParts};
use sinew_root_motion::{Hips, Moved, NOISE, Node, Place, Point, only, tops, whole};

/// What rounding can leave of a motion that was taken out.
const STILL: f32 = 1e-5;

/// How a step hands out a clip's motion, and so what must not stay in the skeleton.
#[derive(Clone, Copy)]
pub enum Spread {
    /// As the root joint moves.
    Curve,
    /// At one speed from start to end. The skeleton keeps the difference, so the picture is as authored.
    Even,
}

/// The joint that carries a skeleton.
pub struct Carrier<'a> {
    skeleton: &'a Skeleton,
    root: usize,
    hips: Option<Hips>,
}

/// How far one animation has carried the character, at each of some times.
pub struct Path(Vec<(f32, Moved)>);

impl<'a> Carrier<'a> {
    pub fn new(skeleton: &'a Skeleton, root: usize) -> Self {
        let rest = positions(&AnimationClip::default(), skeleton, 0.0);
        let nodes = skeleton.0.iter().zip(rest).map(|(joint, position)| Node {
            name: &joint.name,
            parent: joint.parent,
            is_skinned: joint.is_skinned,
            position,
        });
        Self {
            skeleton,
            root,
            hips: Hips::of(&Vec::from_iter(nodes), root),
        }
    }

    /// `parts` are those of the clip's `root`. It is `None` if nothing is taken.
    pub fn path(&self, clip: &AnimationClip, parts: Option<RootParts>) -> Option<Path> {
        let places = Vec::from_iter(sample_times(clip).map(|time| {
            let root = in_scene(clip, self.skeleton, Some(self.root), time);
            Place {
                time: time.into(),
                position: root.translation.as_dvec3().into(),
                rotation: root.rotation.as_dquat().normalize().into(),
            }
        }));
        let taken = match (parts, &self.hips) {
            (Some(parts), _) => {
                Vec::from_iter(whole(&places).into_iter().map(|own| only(own, parts)))
            }
            (None, None) => whole(&places),
            (None, Some(hips)) => {
                let [first, last] =
                    [0.0, clip.duration()].map(|time| positions(clip, self.skeleton, time));
                hips.taken(&places, [&first, &last])
            }
        };
        let moves = taken.iter().any(|&moved| motion(moved) != Motion::ZERO);
        moves.then(|| Path(sample_times(clip).zip(taken).collect()))
    }

    pub fn take_out(&self, path: &Path, spread: Spread, clip: &mut AnimationClip) {
        let parents = Vec::from_iter(self.skeleton.0.iter().map(|joint| joint.parent));
        for top in tops(&parents, self.root) {
            if top == self.root || self.takes_part(top, clip) {
                self.move_back(top, path, spread, clip);
            }
        }
    }

    /// Whether a branch beside the root is in the animation. A prop that is not rides along.
    fn takes_part(&self, top: usize, clip: &AnimationClip) -> bool {
        let Skeleton(joints) = self.skeleton;
        let is_below = |node| {
            self.skeleton
                .upward(node)
                .any(|own| own.id == joints[top].id)
        };
        let is_posed = |joint: &Joint| joint.is_skinned || clip.curves().contains_key(&joint.id);
        let parent = |time| in_scene(clip, self.skeleton, joints[top].parent, time);
        (top..joints.len()).any(|node| is_posed(&joints[node]) && is_below(node))
            || sample_times(clip).any(|time| {
                let [now, first] = [time, 0.0].map(|time| parent(time).compute_affine());
                !now.abs_diff_eq(first, NOISE[0] as f32)
            })
    }

    fn move_back(&self, top: usize, Path(path): &Path, spread: Spread, clip: &mut AnimationClip) {
        let joint = &self.skeleton.0[top];
        let Some(&(length, end)) = path.last() else {
            return;
        };
        let left = |&(time, moved): &(f32, Moved)| {
            let [forward, right, up, turn] = match spread {
                Spread::Curve => moved.map(|part| part as f32),
                Spread::Even => end.map(|part| part as f32 * time / length),
            };
            let parent = in_scene(clip, self.skeleton, joint.parent, time);
            let own = parent * posed(clip, joint, time);
            // A glTF character faces +Z, and its right is -X.
            let back = Quat::from_rotation_y(turn.to_radians());
            let place = back * (own.translation - Vec3::new(-right, up, forward));
            let place = parent.compute_affine().inverse().transform_point3(place);
            let facing = (parent.rotation.inverse() * back * own.rotation).normalize();
            ((time, place), (time, facing))
        };
        let (mut places, mut facings): (Vec<_>, Vec<_>) = path.iter().map(left).unzip();
        thin_if_still(&mut places, |one, other| one.abs_diff_eq(other, STILL));
        thin_if_still(&mut facings, |one, other| one.abs_diff_eq(other, STILL));
        let (Ok(places), Ok(facings)) = (
            AnimatableKeyframeCurve::new(places),
            AnimatableKeyframeCurve::new(facings),
        ) else {
            return;
        };
        if let Some(curves) = clip.curves_for_target_mut(joint.id) {
            curves.retain(|curve| {
                let own = curve.0.evaluator_id();
                own != position().evaluator_id() && own != rotation().evaluator_id()
            });
        }
        clip.add_curve_to_target(joint.id, AnimatableCurve::new(position(), places));
        clip.add_curve_to_target(joint.id, AnimatableCurve::new(rotation(), facings));
    }
}

impl Path {
    /// From the first frame to the last.
    pub fn motion(&self) -> Motion {
        self.0.last().map_or(Motion::ZERO, |&(_, end)| motion(end))
    }
}

/// Leaves only the first and the last key, since Bevy searches them all whenever it samples.
fn thin_if_still<T: Copy>(keys: &mut Vec<(f32, T)>, is_near: impl Fn(T, T) -> bool) {
    if keys.len() > 2 && keys.iter().all(|key| is_near(key.1, keys[0].1)) {
        keys.drain(1..keys.len() - 1);
    }
}

/// Rounded, since Bevy's animations are in `f32`.
fn motion(moved: Moved) -> Motion {
    Motion::from_parts(std::array::from_fn(|part| {
        ((moved[part] / NOISE[part]).round() * (NOISE[part] * 1e6).round()) as i64
    }))
}

fn positions(clip: &AnimationClip, skeleton: &Skeleton, time: f32) -> Vec<Point> {
    let position = |node| {
        in_scene(clip, skeleton, Some(node), time)
            .translation
            .as_dvec3()
            .into()
    };
    (0..skeleton.0.len()).map(position).collect()
}

/// `None` is the scene itself.
fn in_scene(
    clip: &AnimationClip,
    skeleton: &Skeleton,
    node: Option<usize>,
    time: f32,
) -> Transform {
    let chain = node.into_iter().flat_map(|node| skeleton.upward(node));
    chain.fold(Transform::IDENTITY, |below, above| {
        posed(clip, above, time) * below
    })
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
