//! The joints of a file, in a form that is easy to draw.

use super::accessor::Values;
use super::document::Document;
use super::problem;
use super::schema::Channel;
use super::skeleton::{Skeleton, Transform};
use glam::{DMat4, DVec3};
use gltf::json;
use gltf::json::mesh::Semantic;
use gltf::json::validation::Checked;
use sinew_dsl::asset::{Cause, Problem};
use std::collections::HashMap;

const MOST_JOINTS: usize = 1_000;
const MOST_VERTICES: usize = 2_000_000;
const MOST_MORPHS: usize = 256;

pub struct Joint {
    pub name: String,
    /// It comes earlier.
    pub parent: Option<usize>,
    /// The corners of a box, in its own frame, around the part of the mesh that follows it most.
    pub bounds: Option<[[f64; 3]; 2]>,
    /// Its place among the file's nodes.
    pub node: usize,
    pub(super) is_skinned: bool,
    pub(super) transform: Transform,
    /// The weights of its mesh's morph targets at rest.
    pub(super) morphs: Vec<f64>,
}

impl Joint {
    /// As a [`Frame`](super::Frame) has it, where nothing moves it.
    pub fn rest(&self) -> Vec<f64> {
        parts(&self.transform, &self.morphs)
    }
}

pub(super) fn parts(own: &Transform, morphs: &[f64]) -> Vec<f64> {
    let (translation, scale) = (own.translation.to_array(), own.scale.to_array());
    [&translation[..], &own.rotation.to_array(), &scale, morphs].concat()
}

impl Document {
    /// Those of every skin, every node that is animated, and the nodes above them.
    pub fn joints(&self) -> Result<Vec<Joint>, Problem> {
        let skeleton = Skeleton::new(&self.root)?;
        let skinned = skeleton.skinned();
        let channels = self.root.animations.iter().flat_map(|own| &own.channels);
        let mut wanted = vec![false; self.root.nodes.len()];
        for node in channels.filter_map(Channel::node).chain(skinned.clone()) {
            if let Some(wanted) = wanted.get_mut(node) {
                *wanted = true;
            }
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
        let bounds = self.bounds(&skeleton, &wanted);
        let joint = |&node: &usize| {
            let own = &self.root.nodes[node];
            Joint {
                name: own.name.clone().unwrap_or_else(|| format!("#{node}")),
                parent: nodes
                    .iter()
                    .position(|&other| skeleton.parents[node] == Some(other)),
                bounds: bounds.get(&node).map(|corners| corners.map(Into::into)),
                node,
                is_skinned: skinned.contains(&node),
                transform: Transform::at_rest(own),
                morphs: self.morphs(own).unwrap_or_default(),
            }
        };
        Ok(nodes.iter().map(joint).collect())
    }

    pub fn has_mesh(&self) -> bool {
        self.root.nodes.iter().any(|node| node.mesh.is_some())
    }

    fn mesh(&self, node: &json::Node) -> Option<&json::Mesh> {
        self.root.meshes.get(node.mesh?.value())
    }

    fn morphs(&self, node: &json::Node) -> Option<Vec<f64>> {
        let mesh = self.mesh(node)?;
        let count = mesh.primitives.first()?.targets.as_ref()?.len();
        let given = node.weights.as_ref().or(mesh.weights.as_ref());
        let weight = |target| {
            given
                .and_then(|own| own.get(target))
                .map_or(0.0, |&own| f64::from(own))
        };
        (count <= MOST_MORPHS).then(|| (0..count).map(weight).collect())
    }

    /// A mesh that cannot be read only leaves its joints without a box. Beside a skin, one that
    /// has none is a prop, and gets none either.
    fn bounds(&self, skeleton: &Skeleton, is_joint: &[bool]) -> HashMap<usize, [DVec3; 2]> {
        let mut bounds = HashMap::new();
        let mut budget = MOST_VERTICES;
        let mut include = |vertices: &mut dyn Iterator<Item = (usize, DVec3)>| {
            for (node, point) in vertices.take(budget) {
                let [low, high]: &mut [DVec3; 2] = bounds.entry(node).or_insert([point; 2]);
                (*low, *high, budget) = (low.min(point), high.max(point), budget - 1);
            }
        };
        // For each node, the nearest joint at or above it, and its place in that.
        let mut carriers = vec![None; is_joint.len()];
        for &place in &skeleton.order {
            let node = &self.root.nodes[place];
            carriers[place] = match is_joint[place] {
                true => Some((place, DMat4::IDENTITY)),
                false => skeleton.parents[place]
                    .and_then(|parent| carriers[parent])
                    .map(|(joint, above)| (joint, above * Transform::at_rest(node).matrix())),
            };
            let skin = node.skin.and_then(|skin| self.root.skins.get(skin.value()));
            let carrier = carriers[place].filter(|_| self.root.skins.is_empty());
            for primitive in self.mesh(node).into_iter().flat_map(|own| &own.primitives) {
                if let Some(mut vertices) = skin.and_then(|skin| self.vertices(primitive, skin)) {
                    include(&mut vertices);
                } else if let Some((joint, within)) = carrier
                    && let Some(points) = self.attribute(primitive, Semantic::Positions, 3)
                {
                    let carried = |vertex| (joint, within.transform_point3(point(points, vertex)));
                    include(&mut (0..points.count).map(carried));
                }
            }
        }
        bounds
    }

    fn attribute(
        &self,
        primitive: &json::mesh::Primitive,
        semantic: Semantic,
        width: usize,
    ) -> Option<Values<'_>> {
        let index = *primitive.attributes.get(&Checked::Valid(semantic))?;
        // Draco keeps a mesh's numbers elsewhere.
        self.root.accessors.get(index.value())?.buffer_view?;
        self.values(index)
            .ok()
            .filter(|values| values.width == width)
    }

    /// Each vertex, with the joint that moves it most and in that joint's frame.
    fn vertices<'a>(
        &'a self,
        primitive: &json::mesh::Primitive,
        skin: &'a json::Skin,
    ) -> Option<impl Iterator<Item = (usize, DVec3)> + 'a> {
        let positions = self.attribute(primitive, Semantic::Positions, 3)?;
        let joints = self.attribute(primitive, Semantic::Joints(0), 4)?;
        let weights = self.attribute(primitive, Semantic::Weights(0), 4)?;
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
                    matrix.transform_point3(point(positions, vertex)),
                ))
            }),
        )
    }
}

fn point(positions: Values, vertex: usize) -> DVec3 {
    [0, 1, 2].map(|part| positions.get(vertex, part)).into()
}
