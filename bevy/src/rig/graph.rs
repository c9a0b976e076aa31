//! Gives each model an `AnimationGraph` that is the same as its tree of blends.
//!
//! Every model owns a graph, so there is always one to write to. But in each frame, those with equal
//! trees all play that of the first, which then stays in the processor's cache.

use super::binding::Parts;
use super::mix::{Node, Source, most_nodes};
use super::model::Model;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use sinew::Machine;
use std::marker::PhantomData;
use std::sync::Arc;

/// Whether Bevy has animated since the graphs were last written. A game may hold that back with a
/// run condition, and Bevy then misses the news of them.
#[derive(Resource)]
pub struct Heard<M: Machine>(bool, PhantomData<M>);

impl<M: Machine> Default for Heard<M> {
    fn default() -> Self {
        Self(true, PhantomData)
    }
}

pub fn note_heard<M: Machine>(mut heard: ResMut<Heard<M>>) {
    heard.0 = true;
}

#[derive(Component)]
pub struct OwnGraph {
    handle: Handle<AnimationGraph>,
    /// That of the tree which Bevy knows it as.
    version: Option<u64>,
}

/// A graph and a player that have room for any pose.
pub fn with_room<M: Machine>(
    parts: &Parts<M>,
    graphs: &mut Assets<AnimationGraph>,
) -> (OwnGraph, AnimationGraphHandle, AnimationPlayer) {
    let room = most_nodes::<M>(&parts.layers.regions);
    let (mut graph, mut player) = (parts.layers.graph.clone(), AnimationPlayer::default());
    graph.graph.reserve_nodes(room);
    graph.graph.reserve_edges(room);
    for node in 0..room {
        player.play(AnimationNodeIndex::new(node));
    }
    player.stop_all();
    let handle = graphs.add(graph);
    let own = OwnGraph {
        handle: handle.clone(),
        version: None,
    };
    (own, AnimationGraphHandle(handle), player)
}

pub fn write<M: Machine>(
    mut models: Query<(Entity, &Model<M>, &mut OwnGraph, &mut AnimationGraphHandle)>,
    others: Query<&Model<M>>,
    mut graphs: ResMut<Assets<AnimationGraph>>,
    mut news: MessageWriter<AssetEvent<AnimationGraph>>,
    mut heard: ResMut<Heard<M>>,
    mut firsts: Local<HashMap<(usize, u64), (Entity, Handle<AnimationGraph>)>>,
) {
    let was_heard = std::mem::take(&mut heard.0);
    firsts.reserve(others.count());
    for (entity, model, mut own, mut played) in &mut models {
        let tree = &model.mix.tree;
        if !was_heard {
            own.version = None;
        }
        let key = (Arc::as_ptr(&model.parts).addr(), tree.digest);
        let (first, of_first) = firsts
            .entry(key)
            .or_insert_with(|| (entity, own.handle.clone()));
        let is_alike = |other: &Model<M>| other.mix.tree.nodes == tree.nodes;
        let shares = *first != entity && others.get(*first).is_ok_and(is_alike);
        if !shares
            && own.version.replace(tree.version) != Some(tree.version)
            && let Some(graph) = graphs.get_mut_untracked(&own.handle)
        {
            copy(model, graph);
            // The asset's own message would reach Bevy's animation a frame late.
            news.write(AssetEvent::Modified {
                id: own.handle.id(),
            });
        }
        let handle = if shares { &*of_first } else { &own.handle };
        if played.0 != *handle {
            played.0 = handle.clone();
        }
    }
    firsts.clear();
}

fn copy<M: Machine>(Model { parts, mix, .. }: &Model<M>, graph: &mut AnimationGraph) {
    graph.graph.clear();
    graph.root = graph.graph.add_node(default());
    for &(parent, node) in &mix.tree.nodes {
        match node {
            Node::Blend(weight) => graph.add_blend(weight.0, parent),
            Node::Sum(weight) => graph.add_additive_blend(weight.0, parent),
            Node::Clip(source, mask) => {
                let animation = match source {
                    Source::Layer(layer, place) => &parts.animations(layer)[place as usize].1,
                    Source::Rest => &parts.rest,
                };
                graph.add_clip_with_mask(animation.clone(), mask, 1.0, parent)
            }
        };
    }
}
