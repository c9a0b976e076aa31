//! Which layers move which joints.
//!
//! Bevy's blend has no notion of covering, so joints are sorted into regions by which layers move
//! them, and each region can have nodes and weights of its own.

use super::Mask;
use super::skeleton::Skeleton;
use bevy::animation::graph::AnimationMask;
use bevy::prelude::*;
use sinew::Machine;

/// Joints that the same layers move.
pub struct Region {
    /// Its bit in a mask.
    pub group: AnimationMask,
    /// The last comes first.
    pub layers: Vec<u8>,
}

pub struct Layers {
    /// It has the regions as its mask groups, and plays nothing.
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
            let layers: Vec<_> = layers.rev().collect();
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
            .into_iter()
            .enumerate()
            .filter(|(_, layers)| !layers.is_empty())
            .map(|(group, layers)| Region {
                group: 1 << group,
                layers,
            })
            .collect();
        Ok(Self { graph, regions })
    }
}

pub fn numbers<M: Machine>() -> impl DoubleEndedIterator<Item = u8> {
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
