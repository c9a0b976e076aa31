//! An animation as a list of whole poses, between which straight lines follow it.

use super::curve::reached;
use super::document::Document;
use super::malformed;
use super::rig::{Joint, parts};
use super::schema::Animation;
use super::skeleton::Transform;
use super::track::Track;
use glam::{DMat4, DQuat, DVec3};
use gltf::json::animation::Property;
use sinew_dsl::asset::{Origin, Problem, RootParts};
use sinew_root_motion::{Moved, tops};
use sinew_runtime::Time;
use std::collections::{BTreeMap, HashMap};

/// An animation with more frames than this, or more numbers in them all, is thinned out.
const MOST_FRAMES: usize = 4_000;
const MOST_NUMBERS: usize = 4_000_000;

pub struct Frame {
    pub seconds: f64,
    /// For each joint, its translation, rotation and scale in its parent, and then the weights of
    /// its morph targets. Root motion is taken out.
    pub joints: Vec<Vec<f64>>,
    /// That motion: metres forward, right and up, and degrees to the right.
    pub motion: [f64; 4],
    /// Where each joint then is in the scene.
    pub(super) places: Vec<DMat4>,
    /// Otherwise it only helps to follow a spline.
    pub(super) is_key: bool,
}

pub struct Recording {
    pub joints: Vec<Joint>,
    pub frames: Vec<Frame>,
}

impl Document {
    /// One animation, less the motion that a clip with this `root` takes from it.
    pub fn record(&self, origin: &Origin, taken: Option<RootParts>) -> Result<Recording, Problem> {
        self.record_on(self.joints()?, origin, taken)
    }

    /// The same on the file's `joints`, which may have been [fitted](super::Fit) to another's.
    pub fn record_on(
        &self,
        joints: Vec<Joint>,
        origin: &Origin,
        taken: Option<RootParts>,
    ) -> Result<Recording, Problem> {
        let animation = self.root.animations.get(origin.place);
        let animation = animation.ok_or_else(|| malformed("has changed"))?;
        let places: HashMap<usize, usize> =
            joints.iter().map(|joint| joint.node).zip(0..).collect();
        let tracks = Track::all(self, animation, |node| places.contains_key(&node))?;
        let morphs = joints
            .iter()
            .map(|joint| self.morph_tracks(animation, joint));
        let morphs = morphs.collect::<Result<Vec<_>, _>>()?;
        let numbers: usize = joints.iter().map(|joint| joint.rest().len()).sum();
        let most = MOST_FRAMES.min(MOST_NUMBERS / numbers.max(1));

        let mut is_moved = vec![false; joints.len()];
        for track in &tracks {
            is_moved[places[&track.node]] = true;
        }
        let root = origin.root.as_ref().and_then(|(node, _)| places.get(node));
        let tops = root.map_or_else(Vec::new, |&root| travellers(&joints, root, &is_moved));
        let curve = origin.curve(taken);
        let frame = |(seconds, is_key)| {
            let mut locals = Vec::from_iter(joints.iter().map(|joint| joint.transform));
            for track in &tracks {
                track.apply(seconds, &mut locals[places[&track.node]]);
            }
            let motion = reached(&curve, seconds * f64::from(Time::UNITS_PER_SECOND));
            if motion != [0.0; 4] {
                take_out(motion, &tops, &joints, &mut locals);
            }
            let posed = |place: usize| {
                let mut weights = joints[place].morphs.clone();
                for (weight, track) in weights.iter_mut().zip(&morphs[place]) {
                    *weight = track.sample(seconds).x;
                }
                parts(&locals[place], &weights)
            };
            Frame {
                seconds,
                joints: (0..joints.len()).map(posed).collect(),
                motion,
                places: in_scene(&joints, &locals),
                is_key,
            }
        };
        let all = tracks.iter().chain(morphs.iter().flatten());
        let frames = times(all, most).map(frame).collect();
        Ok(Recording { joints, frames })
    }

    /// One for each of a joint's morph targets, or none.
    fn morph_tracks(
        &self,
        animation: &Animation,
        joint: &Joint,
    ) -> Result<Vec<Track<'_>>, Problem> {
        let (target, count) = (
            (joint.node, Property::MorphTargetWeights),
            joint.morphs.len(),
        );
        let mut channels = animation.channels.iter();
        let Some(channel) = channels.find(|own| own.target() == Some(target)) else {
            return Ok(Vec::new());
        };
        let track = |place| Track::new(self, animation, channel, target, (place, count));
        (0..count).map(track).collect()
    }
}

/// About `most` at most, each with whether it is that of a key.
fn times<'a>(
    tracks: impl Iterator<Item = &'a Track<'a>>,
    most: usize,
) -> impl Iterator<Item = (f64, bool)> {
    // Above zero, numbers are in the order of their bits.
    let mut times = BTreeMap::from([(0, true)]);
    for track in tracks {
        let between = track.is_spline().then(|| track.corners());
        let between = between
            .into_iter()
            .flatten()
            .map(|time| (time as f32, false));
        for (time, is_key) in between.chain(track.times().map(|time| (time, true))) {
            if time > 0.0 && time < 1e4 {
                *times.entry(time.to_bits()).or_default() |= is_key;
            }
        }
    }
    if times.len() > most {
        times.retain(|_, is_key| *is_key);
    }
    let (stride, last) = (times.len().div_ceil(most), times.len() - 1);
    let kept = times.into_iter().enumerate();
    kept.filter(move |(place, _)| place % stride == 0 || *place == last)
        .map(|(_, (bits, is_key))| (f32::from_bits(bits).into(), is_key))
}

/// The root, and each branch beside it that is in the animation. A prop that is not rides along.
fn travellers(joints: &[Joint], root: usize, is_moved: &[bool]) -> Vec<usize> {
    let parents = Vec::from_iter(joints.iter().map(|joint| joint.parent));
    let upward = |joint| std::iter::successors(Some(joint), |&joint: &usize| parents[joint]);
    let takes_part = |&top: &usize| {
        let mut posed = (0..joints.len()).filter(|&own| is_moved[own] || joints[own].is_skinned);
        top == root
            || upward(top).any(|above| is_moved[above])
            || posed.any(|own| upward(own).any(|above| above == top))
    };
    tops(&parents, root)
        .into_iter()
        .filter(takes_part)
        .collect()
}

/// Where root motion has put the character.
pub(super) fn carried([forward, right, up, turn]: Moved) -> DMat4 {
    DMat4::from_rotation_translation(
        DQuat::from_rotation_y(-turn.to_radians()),
        DVec3::new(-right, up, forward),
    )
}

fn in_scene(joints: &[Joint], locals: &[Transform]) -> Vec<DMat4> {
    let mut places: Vec<DMat4> = Vec::new();
    for (joint, local) in joints.iter().zip(locals) {
        places.push(
            joint
                .parent
                .map_or(DMat4::IDENTITY, |parent| places[parent])
                * local.matrix(),
        );
    }
    places
}

/// Moves the `tops` back by as much as the character has been moved.
fn take_out(motion: Moved, tops: &[usize], joints: &[Joint], locals: &mut [Transform]) {
    let character = carried(motion);
    let places = in_scene(joints, locals);
    for &top in tops {
        let parent = joints[top]
            .parent
            .map_or(DMat4::IDENTITY, |parent| places[parent]);
        let local = (character * parent).inverse() * places[top];
        let (scale, rotation, translation) = local.to_scale_rotation_translation();
        locals[top] = Transform {
            translation,
            rotation,
            scale,
        };
    }
}
