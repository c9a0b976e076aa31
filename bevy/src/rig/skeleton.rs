//! The nodes of a glTF file, as Bevy's animations address them.

use super::status::unknown;
use bevy::animation::AnimationTargetId;
use bevy::gltf::{GltfNode, GltfSkin};
use bevy::prelude::*;
use std::collections::HashSet;
use std::iter;

pub struct Joint {
    pub name: String,
    pub id: AnimationTargetId,
    pub rest: Transform,
    pub parent: Option<usize>,
    pub is_skinned: bool,
}

/// Each joint comes after its parent.
pub struct Skeleton(pub Vec<Joint>);

impl Skeleton {
    pub fn new(file: &Gltf, nodes: &Assets<GltfNode>, skins: &Assets<GltfSkin>) -> Self {
        let all = file.nodes.iter().filter_map(|node| nodes.get(node));
        let children: HashSet<_> = all.flat_map(|node| &node.children).collect();
        let skinned: HashSet<_> = file
            .skins
            .iter()
            .filter_map(|skin| skins.get(skin))
            .flat_map(|skin| &skin.joints)
            .collect();
        let tops = file
            .nodes
            .iter()
            .rev()
            .filter(|node| !children.contains(node));
        let mut joints = Vec::new();
        let mut pending = Vec::from_iter(tops.map(|top| (top, None, Vec::new())));
        while let Some((handle, parent, mut path)) = pending.pop() {
            let Some(node) = nodes.get(handle) else {
                continue;
            };
            path.push(node.name.as_str());
            pending.extend(
                node.children
                    .iter()
                    .rev()
                    .map(|child| (child, Some(joints.len()), path.clone())),
            );
            let id = path.iter().collect();
            let is_skinned = skinned.contains(handle);
            joints.push(Joint {
                name: node.name.clone(),
                id,
                rest: node.transform,
                parent,
                is_skinned,
            });
        }
        Self(joints)
    }

    pub fn find(&self, name: &str) -> Result<usize, String> {
        let names = || self.0.iter().map(|joint| joint.name.as_str());
        names()
            .position(|own| own == name)
            .ok_or_else(|| unknown("joint", name, names()))
    }

    /// A joint and each one above it.
    pub fn upward(&self, joint: usize) -> impl Iterator<Item = &Joint> {
        iter::successors(self.0.get(joint), |joint| self.0.get(joint.parent?))
    }

    /// The joint with most joints under it, as `clips from` has it. Without a skin, every node
    /// that `is_animated` is a joint.
    pub fn guess_root(&self, is_animated: impl Fn(&Joint) -> bool) -> Option<usize> {
        let has_skin = self.0.iter().any(|joint| joint.is_skinned);
        let counts = |joint: &Joint| {
            if has_skin {
                joint.is_skinned
            } else {
                is_animated(joint)
            }
        };
        let mut below = vec![0_usize; self.0.len()];
        for (place, joint) in self.0.iter().enumerate().rev() {
            below[place] += usize::from(counts(joint));
            if let Some(parent) = joint.parent {
                below[parent] += below[place];
            }
        }
        (0..self.0.len())
            .rev()
            .filter(|&place| counts(&self.0[place]))
            .max_by_key(|&place| below[place])
    }
}
