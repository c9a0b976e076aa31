//! An animation graph in which later layers cover earlier ones.
//!
//! Bevy's blend has no notion of covering, so joints are sorted into regions by which layers move
//! them, and each region has nodes and weights of its own. A node is not tied to a clip, so the
//! graph is as small for a thousand clips as for one.

use super::Mask;
use super::skeleton::Skeleton;
use bevy::animation::graph::AnimationMask;
use bevy::prelude::*;

/// The nodes that show one layer in one region.
pub struct Lane {
    pub layer: u8,
    /// One for each track that the layer can have.
    pub nodes: [AnimationNodeIndex; sinew::TRACKS_PER_LAYER],
}

pub struct Layers {
    pub graph: AnimationGraph,
    /// The lanes of each region, the last layer first.
    pub regions: Vec<Vec<Lane>>,
}

impl Layers {
    pub fn new(count: usize, masks: &[Mask], skeleton: &Skeleton) -> Result<Self, Vec<String>> {
        let faults: Vec<_> = masks
            .iter()
            .filter_map(|mask| skeleton.find(&mask.joint).err())
            .collect();
        if !faults.is_empty() {
            return Err(faults);
        }
        let mut graph = AnimationGraph::new();
        let mut regions = Vec::<Vec<u8>>::new();
        for (place, joint) in skeleton.0.iter().enumerate() {
            let layers = (0..=u8::MAX)
                .take(count)
                .filter(|&layer| covers(layer, place, masks, skeleton));
            let layers: Vec<_> = layers.collect();
            let region = regions
                .iter()
                .position(|known| *known == layers)
                .unwrap_or_else(|| {
                    regions.push(layers);
                    regions.len() - 1
                }) as u32;
            if region == AnimationMask::BITS {
                return Err(vec![format!(
                    "the masks cut it into more than {region} regions"
                )]);
            }
            graph.add_target_to_mask_group(joint.id, region);
        }
        let mut lanes = |(region, layers): (usize, &Vec<u8>)| {
            // A set bit keeps a node away from a group.
            let mut node = |_| graph.add_clip_with_mask(default(), !(1 << region), 1.0, graph.root);
            layers
                .iter()
                .rev()
                .map(|&layer| Lane {
                    layer,
                    nodes: std::array::from_fn(&mut node),
                })
                .collect()
        };
        let regions = regions.iter().enumerate().map(&mut lanes).collect();
        Ok(Self { graph, regions })
    }
}

/// The nearest mask at or above the joint decides.
fn covers(layer: u8, joint: usize, masks: &[Mask], skeleton: &Skeleton) -> bool {
    let own = || masks.iter().filter(|mask| mask.layer == layer);
    let nearest = skeleton
        .upward(joint)
        .find_map(|joint| own().rfind(|mask| mask.joint == joint.name));
    nearest.map_or_else(|| !own().any(|mask| mask.covers), |mask| mask.covers)
}
