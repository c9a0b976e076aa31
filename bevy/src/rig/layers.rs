//! An animation graph in which later layers cover earlier ones, or add to them.
//!
//! Bevy's blend has no notion of covering, so joints are sorted into regions by which layers move
//! them, and each region has nodes and weights of its own. A node is not tied to a clip, so the
//! graph is as small for a thousand clips as for one.
//!
//! Layers that cover one another share one blend. An additive layer is a sum within it, of a
//! second blend for all that is under the layer and a third for its own tracks:
//!
//! ```text
//! blend ┬ the tracks of later layers
//!       └ sum ┬ blend ┬ the tracks of earlier layers
//!             │       └ the rest pose
//!             └ blend ─ the differences of the additive layer
//! ```

use super::Mask;
use super::skeleton::Skeleton;
use bevy::animation::graph::AnimationMask;
use bevy::prelude::*;
use sinew::Machine;

/// The nodes that show one layer in one region.
pub struct Lane {
    pub layer: u8,
    /// One for each track that the layer can have.
    pub nodes: Vec<AnimationNodeIndex>,
    pub addition: Option<Addition>,
}

/// The nodes above the tracks of an additive layer.
#[derive(Clone, Copy)]
pub struct Addition {
    pub sum: AnimationNodeIndex,
    pub differences: AnimationNodeIndex,
}

/// Joints that the same layers move.
pub struct Region {
    /// The last layer comes first.
    pub lanes: Vec<Lane>,
    /// It shows as far as no layer does.
    pub rest: AnimationNodeIndex,
}

pub struct Layers {
    pub graph: AnimationGraph,
    /// Joints that no layer moves are in none of them.
    pub regions: Vec<Region>,
}

impl Layers {
    /// The rig's masks come after those of the spec.
    pub fn new<M: Machine>(of_rig: &[Mask], skeleton: &Skeleton) -> Result<Self, Vec<String>> {
        let masks: Vec<_> = numbers::<M>()
            .flat_map(written_masks::<M>)
            .chain(of_rig.iter().cloned())
            .collect();
        let mut faults = Vec::new();
        for mask in &masks {
            let fault = skeleton.find(&mask.joint).err();
            faults.extend(fault.filter(|fault| !faults.contains(fault)));
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        let mut graph = AnimationGraph::new();
        let mut groups = Vec::<Vec<u8>>::new();
        for (place, joint) in skeleton.0.iter().enumerate() {
            let layers = numbers::<M>().filter(|&layer| covers(layer, place, &masks, skeleton));
            let layers: Vec<_> = layers.collect();
            let group = groups
                .iter()
                .position(|known| *known == layers)
                .unwrap_or_else(|| {
                    groups.push(layers);
                    groups.len() - 1
                }) as u32;
            if group == AnimationMask::BITS {
                return Err(vec![format!(
                    "the masks cut it into more than {group} regions"
                )]);
            }
            graph.add_target_to_mask_group(joint.id, group);
        }
        let regions = groups
            .iter()
            .enumerate()
            .filter(|(_, layers)| !layers.is_empty())
            .map(|(group, layers)| Region::new::<M>(layers, group, &mut graph))
            .collect();
        Ok(Self { graph, regions })
    }
}

impl Region {
    fn new<M: Machine>(layers: &[u8], group: usize, graph: &mut AnimationGraph) -> Self {
        // A set bit keeps a node away from a group.
        let mask = !(1 << group);
        let mut blend = graph.root;
        let mut lanes = Vec::new();
        for &layer in layers.iter().rev() {
            let addition = M::layer_style(layer).additive.map(|_| {
                let sum = graph.add_additive_blend(1.0, blend);
                // Bevy adds a later node to an earlier one, and for rotations the order matters.
                blend = graph.add_blend(1.0, sum);
                let differences = graph.add_blend(1.0, sum);
                Addition { sum, differences }
            });
            let parent = addition.map_or(blend, |addition| addition.differences);
            let nodes = (0..M::TRACKS)
                .map(|_| graph.add_clip_with_mask(default(), mask, 1.0, parent))
                .collect();
            lanes.push(Lane {
                layer,
                nodes,
                addition,
            });
        }
        let rest = graph.add_clip_with_mask(default(), mask, 1.0, blend);
        Self { lanes, rest }
    }
}

pub fn numbers<M: Machine>() -> impl Iterator<Item = u8> {
    (0..=u8::MAX).take(M::LAYERS.len())
}

fn written_masks<M: Machine>(layer: u8) -> impl Iterator<Item = Mask> {
    let style = M::layer_style(layer);
    let masks = move |joints: &'static [&str], covers| {
        joints.iter().map(move |&joint| Mask {
            layer,
            joint: joint.to_owned(),
            covers,
        })
    };
    masks(style.mask, true).chain(masks(style.except, false))
}

/// The nearest mask at or above the joint decides.
fn covers(layer: u8, joint: usize, masks: &[Mask], skeleton: &Skeleton) -> bool {
    let own = || masks.iter().filter(|mask| mask.layer == layer);
    let nearest = skeleton
        .upward(joint)
        .find_map(|joint| own().rfind(|mask| mask.joint == joint.name));
    nearest.map_or_else(|| !own().any(|mask| mask.covers), |mask| mask.covers)
}
