//! The tree of blends that shows a pose, in which later layers cover earlier ones or add to them.
//!
//! Bevy visits every node of a graph for every joint, so the tree has only what shows now. Regions
//! in which the same layers show share their nodes.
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

use super::binding::Parts;
use super::layers::Region;
use bevy::animation::graph::AnimationMask;
use bevy::math::FloatOrd;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use sinew::{Machine, Track};
use std::hash::BuildHasher;

/// What a graph has to know of a node. The times and weights of clips are the player's.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Node {
    /// It is kept away from the regions whose bits are set.
    Clip(Source, AnimationMask),
    Blend(FloatOrd),
    Sum(FloatOrd),
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Source {
    /// With a place among the layer's animations.
    Layer(u8, u32),
    Rest,
}

struct Sample {
    layer: u8,
    place: u32,
    time: sinew::Time,
    /// That of the track, times that of its layer.
    weight: f32,
}

pub struct Mix {
    samples: Vec<Sample>,
    pub tree: Tree,
}

#[derive(Default)]
pub struct Tree {
    /// Each with its parent. The root is not among them, so a node's index is one more than its place.
    pub nodes: Vec<(AnimationNodeIndex, Node)>,
    /// How many of them are of the current pose.
    written: usize,
    /// It grows whenever they change.
    pub version: u64,
    /// A hash of them.
    pub digest: u64,
}

/// The most that a tree can have, so that no frame has to allocate.
pub fn most_nodes<M: Machine>(regions: &[Region]) -> usize {
    let of_region = |region: &Region| region.layers.len() * (M::TRACKS + 3) + 1;
    1 + regions.iter().map(of_region).sum::<usize>()
}

impl Mix {
    pub fn new<M: Machine>(regions: &[Region]) -> Self {
        Self {
            samples: Vec::with_capacity(M::LAYERS.len() * M::TRACKS),
            tree: Tree {
                nodes: Vec::with_capacity(most_nodes::<M>(regions)),
                ..default()
            },
        }
    }

    /// Makes the tree that of these tracks, and has `player` play its clips.
    pub fn play<M: Machine>(
        &mut self,
        tracks: impl Iterator<Item = (Track<M::Clip>, f32)>,
        parts: &Parts<M>,
        player: &mut AnimationPlayer,
    ) {
        self.samples.clear();
        for (
            Track {
                layer,
                clip,
                time,
                weight,
                ..
            },
            layer_weight,
        ) in tracks
        {
            let weight = weight * layer_weight;
            let place = parts.animations(layer).iter().position(|own| own.0 == clip);
            if let Some(place) = place
                && weight > 0.0
            {
                let place = place as u32;
                self.samples.push(Sample {
                    layer,
                    place,
                    time,
                    weight,
                });
            }
        }
        let (regions, version) = (&parts.layers.regions, self.tree.version);
        player.stop_all();
        self.tree.written = 0;
        let mut done = 0;
        for (place, region) in regions.iter().enumerate() {
            if done & region.group != 0 {
                continue;
            }
            let shown = |region| shown::<M>(&self.samples, region);
            let later = regions[place + 1..].iter();
            let groups = later
                .filter(|other| shown(other).eq(shown(region)))
                .fold(region.group, |groups, other| groups | other.group);
            self.play_region::<M>(region, !groups, player);
            done |= groups;
        }
        let tree = &mut self.tree;
        tree.version += u64::from(tree.written < tree.nodes.len());
        tree.nodes.truncate(tree.written);
        if tree.version != version {
            tree.digest = FixedHasher.hash_one(&tree.nodes);
        }
    }

    fn play_region<M: Machine>(
        &mut self,
        region: &Region,
        mask: AnimationMask,
        player: &mut AnimationPlayer,
    ) {
        let Self { samples, tree } = self;
        let mut sample = |node, time: sinew::Time, weight| {
            // While it is paused, Bevy samples it and leaves its time alone.
            let own = player.play(node).pause();
            own.set_seek_time(time.as_secs_f32()).set_weight(weight);
        };
        // The current blend, and the share of it that later layers have left.
        let (mut blend, mut uncovered) = (AnimationNodeIndex::new(0), 1.0);
        for (layer, share) in shown::<M>(samples, region) {
            // Bevy scales the weights within a blend so that they sum to 1.
            let (mut parent, scale) = (blend, uncovered);
            if is_additive::<M>(layer) {
                let sum = tree.add(blend, Node::Sum(FloatOrd(uncovered)));
                // Bevy adds a later node to an earlier one, and for rotations the order matters.
                blend = tree.add(sum, Node::Blend(FloatOrd(1.0)));
                parent = tree.add(sum, Node::Blend(FloatOrd(share)));
                uncovered = 1.0;
            } else {
                uncovered *= 1.0 - share;
            }
            for own in samples.iter().filter(|own| own.layer == layer) {
                let node = tree.add(parent, Node::Clip(Source::Layer(layer, own.place), mask));
                sample(node, own.time, own.weight * scale);
            }
        }
        if uncovered > 0.0 {
            let rest = tree.add(blend, Node::Clip(Source::Rest, mask));
            sample(rest, sinew::Time::ZERO, uncovered);
        }
    }
}

impl Tree {
    fn add(&mut self, parent: AnimationNodeIndex, node: Node) -> AnimationNodeIndex {
        if self.nodes.get(self.written) != Some(&(parent, node)) {
            self.nodes.truncate(self.written);
            self.nodes.push((parent, node));
            self.version += 1;
        }
        self.written += 1;
        AnimationNodeIndex::new(self.written)
    }
}

/// The layers that can be seen in a region, the last first, each with the weight of all its tracks.
fn shown<'a, M: Machine>(
    samples: &'a [Sample],
    region: &'a Region,
) -> impl Iterator<Item = (u8, f32)> {
    let share = |&layer: &u8| {
        let own = samples.iter().filter(|own| own.layer == layer);
        (layer, own.map(|own| own.weight).sum::<f32>())
    };
    let weighty = region.layers.iter().map(share).filter(|own| own.1 > 0.0);
    weighty.scan(false, |is_covered, (layer, share)| {
        let covers = share >= 1.0 && !is_additive::<M>(layer);
        (!std::mem::replace(is_covered, covers)).then_some((layer, share))
    })
}

fn is_additive<M: Machine>(layer: u8) -> bool {
    M::layer_style(layer).additive.is_some()
}
