//! The tree of nodes, and which of them is the root joint.

use super::schema;
use super::track::Track;
use super::{malformed, problem};
use glam::{DMat4, DQuat, DVec3, Mat4};
use gltf::json;
use sinew_dsl::asset::{Cause, Joint, Problem, Root};
use sinew_dsl::wording;
use sinew_root_motion::{Hips, Node, Point};
use std::collections::BTreeSet;

/// A node's place in its parent.
#[derive(Clone, Copy)]
pub struct Transform {
    pub translation: DVec3,
    pub rotation: DQuat,
    pub scale: DVec3,
}

impl Transform {
    pub fn matrix(&self) -> DMat4 {
        DMat4::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }

    pub fn at_rest(node: &json::Node) -> Self {
        if let Some(matrix) = &node.matrix {
            let (scale, rotation, translation) =
                DMat4::to_scale_rotation_translation(&Mat4::from_cols_array(matrix).as_dmat4());
            return Self {
                translation,
                rotation,
                scale,
            };
        }
        Self {
            translation: node.translation.unwrap_or_default().map(f64::from).into(),
            rotation: node.rotation.map_or(DQuat::IDENTITY, |rotation| {
                DQuat::from_array(rotation.0.map(f64::from)).normalize()
            }),
            scale: node.scale.unwrap_or([1.0; 3]).map(f64::from).into(),
        }
    }
}

pub struct Skeleton<'a> {
    root: &'a schema::Root,
    pub parents: Vec<Option<usize>>,
    /// Every node, after its parent.
    pub order: Vec<usize>,
}

impl<'a> Skeleton<'a> {
    pub fn new(root: &'a schema::Root) -> Result<Self, Problem> {
        let children = |node: usize| {
            root.nodes[node]
                .children
                .iter()
                .flatten()
                .map(json::Index::value)
        };
        let not_a_tree = || malformed("is damaged: its nodes do not form a tree");
        let mut parents = vec![None; root.nodes.len()];
        for (parent, child) in
            (0..root.nodes.len()).flat_map(|node| children(node).map(move |child| (node, child)))
        {
            *parents
                .get_mut(child)
                .filter(|known| known.is_none())
                .ok_or_else(not_a_tree)? = Some(parent);
        }
        let mut order = Vec::from_iter((0..parents.len()).filter(|&node| parents[node].is_none()));
        let mut next = 0;
        while let Some(&node) = order.get(next) {
            order.extend(children(node));
            next += 1;
        }
        if order.len() == parents.len() {
            Ok(Self {
                root,
                parents,
                order,
            })
        } else {
            Err(not_a_tree())
        }
    }

    /// Every node, after its parent.
    pub fn joints(&self) -> Vec<Joint> {
        let mut places = vec![0; self.order.len()];
        for (place, &node) in self.order.iter().enumerate() {
            places[node] = place;
        }
        Vec::from_iter(self.order.iter().map(|&node| Joint {
            name: self.root.nodes[node].name.clone().unwrap_or_default(),
            parent: self.parents[node].map(|parent| places[parent]),
        }))
    }

    /// Where each node is in the scene at a time, in the same order.
    pub fn positions(&self, tracks: &[Track], seconds: f64) -> Vec<Point> {
        let mut locals = Vec::from_iter(self.root.nodes.iter().map(Transform::at_rest));
        for track in tracks {
            track.apply(seconds, &mut locals[track.node]);
        }
        let mut places = vec![DMat4::IDENTITY; locals.len()];
        Vec::from_iter(self.order.iter().map(|&node| {
            let parent = self.parents[node].map_or(DMat4::IDENTITY, |parent| places[parent]);
            places[node] = parent * locals[node].matrix();
            places[node].w_axis.truncate().into()
        }))
    }

    /// It is `None` if `root` is a true root.
    pub fn hips(&self, root: usize) -> Option<Hips> {
        let (joints, skinned) = (self.joints(), self.skinned());
        let rest = joints.iter().zip(self.positions(&[], 0.0));
        let nodes = rest.zip(&self.order).map(|((joint, position), node)| Node {
            name: &joint.name,
            parent: joint.parent,
            is_skinned: skinned.contains(node),
            position,
        });
        let root = self.order.iter().position(|&node| node == root)?;
        Hips::of(&Vec::from_iter(nodes), root)
    }

    pub fn skinned(&self) -> BTreeSet<usize> {
        let joints = self.root.skins.iter().flat_map(|skin| &skin.joints);
        joints.map(json::Index::value).collect()
    }

    /// A node and each one above it.
    pub fn upward(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.parents[node])
    }

    pub fn joint(&self, wanted: Root<'_>) -> Result<Option<usize>, Problem> {
        let name = match wanted {
            Root::Guess => return Ok(self.guess()),
            Root::None => return Ok(None),
            Root::Joint(name) => name,
        };
        let named = || {
            self.order
                .iter()
                .filter_map(|&node| Some((node, self.root.nodes[node].name.as_deref()?)))
        };
        match Vec::from_iter(named().filter(|&(_, own)| own == name))[..] {
            [(node, _)] => Ok(Some(node)),
            [] => {
                let names = || named().map(|(_, own)| own);
                let help = wording::did_it_become(name, names());
                let all = || {
                    format!(
                        "from the top down, it has {}",
                        wording::quoted_list(names(), "and")
                    )
                };
                Err(problem(
                    Cause::Root,
                    format!("has no joint named {name:?}"),
                    Some(help.unwrap_or_else(all)),
                ))
            }
            ref several => Err(problem(
                Cause::Root,
                format!("has {} joints named {name:?}", several.len()),
                Some("rename all but one".to_owned()),
            )),
        }
    }

    /// The joint with most joints under it. In a file with no skin, every animated node is a joint.
    fn guess(&self) -> Option<usize> {
        let mut joints = self.skinned();
        if joints.is_empty() {
            joints.extend(
                self.root
                    .animations
                    .iter()
                    .flat_map(|animation| &animation.channels)
                    .filter_map(schema::Channel::node),
            );
        }
        let mut below = vec![0_usize; self.parents.len()];
        for &node in self.order.iter().rev() {
            below[node] += usize::from(joints.contains(&node));
            if let Some(parent) = self.parents[node] {
                below[parent] += below[node];
            }
        }
        self.order
            .iter()
            .rev()
            .copied()
            .filter(|node| joints.contains(node))
            .max_by_key(|&node| below[node])
    }
}
