//! Writes a machine's pose to Bevy's `AnimationPlayer`.

use super::binding::Parts;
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
    mut tracks: Local<Vec<Track<M::Clip>>>,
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
        tracks.extend(M::tracks(sinew, ahead, sinew.tuning()));
        play(&model.parts, &tracks, graph, &mut player);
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
    parts: &Parts<M>,
    tracks: &[Track<M::Clip>],
    graph: &mut AnimationGraph,
    player: &mut AnimationPlayer,
) {
    player.stop_all();
    for lanes in &parts.layers.regions {
        // The share of the region that later layers have left.
        let mut uncovered = 1.0;
        for lane in lanes {
            let mut showing_through = 1.0;
            for (track, &node) in tracks
                .iter()
                .filter(|track| track.layer == lane.layer)
                .zip(&lane.nodes)
            {
                let Some((_, animation)) = parts
                    .animations
                    .iter()
                    .find(|(clip, _)| *clip == track.clip)
                else {
                    continue;
                };
                if let AnimationNodeType::Clip(own) = &mut graph[node].node_type
                    && own != animation
                {
                    *own = animation.clone();
                }
                // While it is paused, Bevy samples it and leaves its time alone.
                player
                    .play(node)
                    .pause()
                    .set_seek_time(track.time.as_secs_f32())
                    .set_weight(track.weight * uncovered);
                showing_through -= track.weight;
            }
            uncovered *= showing_through;
            if uncovered <= 0.0 {
                break;
            }
        }
    }
}
