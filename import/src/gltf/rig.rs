//! A skeleton and its animations in a form that is easy to draw.

use super::curve::reached;
use super::document::Document;
use super::schema::Channel;
use super::skeleton::{Skeleton, Transform};
use super::track::Track;
use super::{malformed, problem};
use glam::{DMat4, DQuat, DVec3};
use gltf::json;
use gltf::json::mesh::Semantic;
use gltf::json::validation::Checked;
use sinew_dsl::asset::{Cause, Origin, Parts, Problem};
use sinew_root_motion::{Moved, tops};
use sinew_runtime::Time;
use std::collections::{BTreeSet, HashMap};

/// An animation with more keys than this is thinned out.
const MOST_FRAMES: usize = 600;
const MOST_JOINTS: usize = 1_000;
const MOST_VERTICES: usize = 2_000_000;

pub struct Joint {
    pub name: String,
    /// It comes earlier.
    pub parent: Option<usize>,
    /// The corners of a box, in its own frame, around the part of the mesh that follows it most.
    pub bounds: Option<[[f64; 3]; 2]>,
    node: usize,
}

pub struct Frame {
    pub seconds: f64,
    /// For each joint, its translation, rotation and scale in its parent. Root motion is taken out.
    pub joints: Vec<[f64; 10]>,
    /// That motion: metres forward, right and up, and degrees to the right.
    pub motion: [f64; 4],
    /// Where each joint then is in the scene.
    pub(super) places: Vec<DMat4>,
}

pub struct Recording {
    pub joints: Vec<Joint>,
    pub frames: Vec<Frame>,
}

impl Document {
    /// One animation, at each time at which it has a key, less the motion that a clip with this
    /// `root` takes from it.
    pub fn record(&self, origin: &Origin, parts: Option<Parts>) -> Result<Recording, Problem> {
        let animation = self
            .root
            .animations
            .get(origin.place)
            .ok_or_else(|| malformed("has changed"))?;
        let joints = self.joints(&Skeleton::new(&self.root)?)?;
        let places: HashMap<usize, usize> =
            joints.iter().map(|joint| joint.node).zip(0..).collect();
        let tracks = Track::all(self, animation, |node| places.contains_key(&node))?;
        let times = tracks
            .iter()
            .flat_map(Track::times)
            .filter(|time| (0.0..1e4).contains(time));
        let times = BTreeSet::from_iter(times.map(|time| (time * 1e4).round() as u32).chain([0]));
        let stride = times.len().div_ceil(MOST_FRAMES);
        let last = times.len() - 1;
        let times = times
            .into_iter()
            .enumerate()
            .filter(|(place, _)| place % stride == 0 || *place == last);

        let root = origin
            .root
            .as_ref()
            .and_then(|(node, _)| places.get(node).copied());
        let parents = Vec::from_iter(joints.iter().map(|joint| joint.parent));
        let tops = root.map_or_else(Vec::new, |root| tops(&parents, root));
        let curve = origin.curve(parts);
        let frames = times.map(|(_, time)| {
            let seconds = f64::from(time) / 1e4;
            let mut locals = Vec::from_iter(
                joints
                    .iter()
                    .map(|joint| Transform::at_rest(&self.root.nodes[joint.node])),
            );
            tracks
                .iter()
                .for_each(|track| track.apply(seconds, &mut locals[places[&track.node]]));
            let motion = reached(&curve, seconds * f64::from(Time::UNITS_PER_SECOND));
            if motion != [0.0; 4] {
                take_out(motion, &tops, &joints, &mut locals);
            }
            let parts = |own: &Transform| {
                let [x, y, z] = own.translation.into();
                let [i, j, k, w] = own.rotation.into();
                let [sx, sy, sz] = own.scale.into();
                [x, y, z, i, j, k, w, sx, sy, sz]
            };
            Frame {
                seconds,
                joints: locals.iter().map(parts).collect(),
                motion,
                places: in_scene(&joints, &locals),
            }
        });
        Ok(Recording {
            frames: frames.collect(),
            joints,
        })
    }

    /// Those of every skin, or without one every node that is animated, and the nodes above them.
    fn joints(&self, skeleton: &Skeleton) -> Result<Vec<Joint>, Problem> {
        let mut wanted = vec![false; self.root.nodes.len()];
        let animated = self
            .root
            .animations
            .iter()
            .flat_map(|animation| &animation.channels)
            .filter_map(Channel::node);
        for node in self
            .root
            .skins
            .iter()
            .flat_map(|skin| &skin.joints)
            .map(json::Index::value)
            .chain(animated.filter(|_| self.root.skins.is_empty()))
        {
            wanted
                .get_mut(node)
                .into_iter()
                .for_each(|wanted| *wanted = true);
        }
        for &node in skeleton.order.iter().rev() {
            if let (Some(parent), true) = (skeleton.parents[node], wanted[node]) {
                wanted[parent] = true;
            }
        }
        let nodes = Vec::from_iter(skeleton.order.iter().copied().filter(|&node| wanted[node]));
        if nodes.len() > MOST_JOINTS {
            let message =
                format!("is too large to draw: there can be at most {MOST_JOINTS} joints");
            return Err(problem(Cause::TooLarge, message, None));
        }
        let bounds = self.bounds();
        let joint = |&node: &usize| Joint {
            name: self.root.nodes[node]
                .name
                .clone()
                .unwrap_or_else(|| format!("#{node}")),
            parent: nodes
                .iter()
                .position(|&other| skeleton.parents[node] == Some(other)),
            bounds: bounds.get(&node).map(|corners| corners.map(Into::into)),
            node,
        };
        Ok(nodes.iter().map(joint).collect())
    }

    /// A mesh that cannot be read only leaves its joints without a box.
    fn bounds(&self) -> HashMap<usize, [DVec3; 2]> {
        let mut bounds = HashMap::new();
        let mut budget = MOST_VERTICES;
        let skinned = self.root.nodes.iter().filter_map(|node| {
            let mesh = self.root.meshes.get(node.mesh?.value())?;
            Some((mesh, self.root.skins.get(node.skin?.value())?))
        });
        for (primitive, skin) in skinned.flat_map(|(mesh, skin)| {
            mesh.primitives
                .iter()
                .map(move |primitive| (primitive, skin))
        }) {
            for (node, point) in self
                .vertices(primitive, skin)
                .into_iter()
                .flatten()
                .take(budget)
            {
                let [low, high]: &mut [DVec3; 2] = bounds.entry(node).or_insert([point; 2]);
                (*low, *high, budget) = (low.min(point), high.max(point), budget - 1);
            }
        }
        bounds
    }

    /// Each vertex, with the joint that moves it most and in that joint's frame.
    fn vertices<'a>(
        &'a self,
        primitive: &json::mesh::Primitive,
        skin: &'a json::Skin,
    ) -> Option<impl Iterator<Item = (usize, DVec3)> + 'a> {
        let attribute = |semantic, width| {
            let index = *primitive.attributes.get(&Checked::Valid(semantic))?;
            // Draco keeps a mesh's numbers elsewhere.
            self.root.accessors.get(index.value())?.buffer_view?;
            self.values(index)
                .ok()
                .filter(|values| values.width == width)
        };
        let positions = attribute(Semantic::Positions, 3)?;
        let joints = attribute(Semantic::Joints(0), 4)?;
        let weights = attribute(Semantic::Weights(0), 4)?;
        let unbinding = self
            .values(skin.inverse_bind_matrices?)
            .ok()
            .filter(|matrices| matrices.width == 16)?;
        Some(
            (0..positions.count.min(joints.count).min(weights.count)).filter_map(move |vertex| {
                let strongest = (0..4)
                    .max_by(|&a, &b| weights.get(vertex, a).total_cmp(&weights.get(vertex, b)))?;
                let joint = Some(joints.index(vertex, strongest))
                    .filter(|&joint| joint < unbinding.count)?;
                let matrix =
                    DMat4::from_cols_array(&std::array::from_fn(|part| unbinding.get(joint, part)));
                Some((
                    skin.joints.get(joint)?.value(),
                    matrix
                        .transform_point3([0, 1, 2].map(|part| positions.get(vertex, part)).into()),
                ))
            }),
        )
    }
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
fn take_out(
    [forward, right, up, turn]: Moved,
    tops: &[usize],
    joints: &[Joint],
    locals: &mut [Transform],
) {
    let character = DMat4::from_rotation_translation(
        DQuat::from_rotation_y(-turn.to_radians()),
        DVec3::new(-right, up, forward),
    );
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
