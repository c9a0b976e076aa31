//! Writes a machine's pose to Bevy's `AnimationPlayer`.

use super::binding::Parts;
use super::layers::{Addition, Region};
use super::model::{ABOUT_FACE, Model};
use crate::clock::LastStep;
use crate::{ManualMotion, RootMotion, Sinew};
use bevy::prelude::*;
use sinew::{Machine, Track};

pub fn write<M: Machine>(
    machines: Query<(&Sinew<M>, &RootMotion<M>, Has<ManualMotion>)>,
    mut models: Query<(
        &Model<M>,
        &ChildOf,
        &AnimationGraphHandle,
        &mut AnimationPlayer,
        &mut Transform,
        &mut Visibility,
    )>,
    mut graphs: ResMut<Assets<AnimationGraph>>,
    (last_step, clock): (Option<Res<LastStep<M>>>, Res<Time<Fixed>>),
    mut tracks: Local<Vec<(Track<M::Clip>, f32)>>,
) {
    let overstep = last_step.and_then(|last| last.overstep(&clock));
    let ahead = overstep.map_or(sinew::Time::ZERO, |overstep| overstep.time);
    for (model, owner, graph, mut player, mut transform, mut visibility) in &mut models {
        // Bevy has to hear only of changes to a graph's shape.
        let (Ok((sinew, motion, is_manual)), Some(graph)) = (
            machines.get(owner.parent()),
            graphs.get_mut_untracked(graph),
        ) else {
            continue;
        };
        tracks.clear();
        tracks.extend(M::weighted_tracks(sinew, ahead, sinew.tuning()));
        player.stop_all();
        let player = &mut *player;
        let nodes = &mut Nodes { graph, player };
        for region in &model.parts.layers.regions {
            play(region, &model.parts, &tracks, nodes);
        }
        visibility.set_if_neq(if tracks.is_empty() {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });

        // The entity jumps from step to step, and the model glides after it.
        let lag = overstep
            .filter(|_| !is_manual)
            .map(|overstep| motion.midway(overstep.fraction));
        transform.set_if_neq(lag.unwrap_or_default() * ABOUT_FACE);
    }
}

fn play<M: Machine>(
    region: &Region,
    parts: &Parts<M>,
    tracks: &[(Track<M::Clip>, f32)],
    nodes: &mut Nodes,
) {
    // The share of the current blend that later layers have left.
    let mut uncovered = 1.0;
    for lane in &region.lanes {
        let own = tracks.iter().filter(|(track, _)| track.layer == lane.layer);
        // Bevy scales the weights within a blend so that they sum to 1.
        let (mut solid, mut strength) = (0.0, 0.0);
        for (&(ref track, layer_weight), &node) in own.zip(&lane.nodes) {
            if let Some(animation) = parts.animation(track) {
                let weight = track.weight * layer_weight * uncovered;
                nodes.sample(node, animation, track.time, weight);
                (solid, strength) = (solid + track.weight, layer_weight);
            }
        }
        if let Some(Addition { sum, differences }) = lane.addition {
            nodes.graph[differences].weight = solid * strength;
            nodes.graph[sum].weight = uncovered;
            uncovered = 1.0;
        } else {
            uncovered *= 1.0 - solid * strength;
        }
        if uncovered <= 0.0 {
            return;
        }
    }
    nodes.sample(region.rest, &parts.rest, sinew::Time::ZERO, uncovered);
}

struct Nodes<'a> {
    graph: &'a mut AnimationGraph,
    player: &'a mut AnimationPlayer,
}

impl Nodes<'_> {
    fn sample(
        &mut self,
        node: AnimationNodeIndex,
        animation: &Handle<AnimationClip>,
        time: sinew::Time,
        weight: f32,
    ) {
        if let AnimationNodeType::Clip(own) = &mut self.graph[node].node_type
            && own != animation
        {
            *own = animation.clone();
        }
        // While it is paused, Bevy samples it and leaves its time alone.
        self.player
            .play(node)
            .pause()
            .set_seek_time(time.as_secs_f32())
            .set_weight(weight);
    }
}
