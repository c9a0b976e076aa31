//! The same picture from Bevy's own player. It has no logic to run, since it is told what to play.

use crate::headless::{self, Joints};
use crate::with_sinew::{Cue, Soldier};
use bevy::animation::{AnimatedBy, AnimationTargetId};
use bevy::prelude::*;
use bevy_sinew::sinew::{ClipInfo, Machine};

type Clip = <Soldier as Machine>::Clip;

const LEGS: u32 = 0;
const ARMS: u32 = 1;
const OF_ARMS: [&str; 2] = ["Aim", "Reload"];

pub struct Crowd {
    pub app: App,
    pub joints: Vec<Joints>,
    /// For when the upper layer is off, fading and on. All characters share them.
    graphs: [Graph; 3],
}

struct Graph {
    handle: Handle<AnimationGraph>,
    /// Each clip has one.
    nodes: Vec<(Clip, AnimationNodeIndex)>,
}

/// One frame, as the system reads it.
#[derive(Resource, Default)]
pub struct Orders {
    characters: Vec<Order>,
    /// A node, its time and its weight.
    plays: Vec<(AnimationNodeIndex, f32, f32)>,
}

struct Order {
    place: Transform,
    graph: Handle<AnimationGraph>,
    plays: std::ops::Range<usize>,
}

#[derive(Component)]
struct Number(usize);

impl Crowd {
    pub fn new(count: usize) -> Self {
        let (mut app, file) = headless::app(|app: &mut App| {
            app.init_resource::<Orders>().add_systems(Update, obey);
        });
        let scene = app
            .world()
            .resource::<Assets<Gltf>>()
            .get(&file)
            .unwrap()
            .scenes[0]
            .clone();
        let spawn = |_| app.world_mut().spawn(WorldAssetRoot(scene.clone())).id();
        let characters = Vec::from_iter((0..count).map(spawn));
        let joints = headless::joints(&mut app, &characters);
        let world = app.world_mut();
        for (number, joints) in joints.iter().enumerate() {
            let player = world.get::<AnimatedBy>(joints[0]).unwrap().0;
            world
                .entity_mut(player)
                .insert((Number(number), AnimationGraphHandle::default()));
        }
        let graphs = graphs(world, &file, &joints[0]);
        // Bevy would visit the nodes that no clip moves. With the root among them, the clips play in place.
        let mut nodes = world.query_filtered::<(Entity, &Name), With<AnimatedBy>>();
        let still = nodes
            .iter(world)
            .filter(|(_, name)| ["mannequin", "skin", "root"].contains(&name.as_str()));
        for node in Vec::from_iter(still.map(|(node, _)| node)) {
            world
                .entity_mut(node)
                .remove::<(AnimationTargetId, AnimatedBy)>();
        }
        // Bevy hears of a new graph a frame late.
        app.update();
        headless::start_clock(&mut app);
        Self {
            app,
            joints,
            graphs,
        }
    }

    pub fn orders(&self, cues: &[Cue]) -> Orders {
        let mut orders = Orders::default();
        for Cue { place, tracks } in cues {
            let cover = tracks
                .iter()
                .find(|(track, _)| track.layer == 1)
                .map_or(0.0, |own| own.1);
            let graph = &self.graphs[usize::from(cover > 0.0) + usize::from(cover >= 1.0)];
            // Bevy scales the weights on each joint so that they sum to 1, so the legs do not mind.
            let scales = [if cover < 1.0 { 1.0 - cover } else { 1.0 }, cover];
            let first = orders.plays.len();
            for (track, _) in tracks {
                let weight = track.weight * scales[usize::from(track.layer)];
                if weight > 0.0 {
                    let (_, node) = graph.nodes.iter().find(|own| own.0 == track.clip).unwrap();
                    orders.plays.push((*node, track.time.as_secs_f32(), weight));
                }
            }
            let plays = first..orders.plays.len();
            orders.characters.push(Order {
                place: *place,
                graph: graph.handle.clone(),
                plays,
            });
        }
        orders
    }
}

fn graphs(world: &mut World, file: &Handle<Gltf>, joints: &Joints) -> [Graph; 3] {
    let animations = world
        .resource::<Assets<Gltf>>()
        .get(file)
        .unwrap()
        .named_animations
        .clone();
    let mut empty = AnimationGraph::new();
    for &joint in joints {
        let mut upward = std::iter::successors(Some(joint), |&own| {
            Some(world.get::<ChildOf>(own)?.parent())
        });
        let is_upper = upward.any(|own| {
            world
                .get::<Name>(own)
                .is_some_and(|name| name.as_str() == "spine")
        });
        empty.add_target_to_mask_group(
            *world.get(joint).unwrap(),
            if is_upper { ARMS } else { LEGS },
        );
    }
    let (of_arms, of_legs): (Vec<_>, Vec<_>) =
        Soldier::clips(<Soldier as bevy_sinew::sinew::Item>::tuning())
            .partition(|info| OF_ARMS.contains(&info.asset_name));
    let mut graph = |of_arms: &[ClipInfo<Clip>], legs_mask| {
        let mut graph = empty.clone();
        let mut nodes = Vec::new();
        for (clips, mask) in [(of_arms, 1 << LEGS), (&of_legs, legs_mask)] {
            for info in clips {
                let animation = animations[info.asset_name].clone();
                nodes.push((
                    info.clip,
                    graph.add_clip_with_mask(animation, mask, 1.0, graph.root),
                ));
            }
        }
        Graph {
            handle: world.add_asset(graph),
            nodes,
        }
    };
    [
        graph(&[], 0),
        graph(&of_arms, 0),
        graph(&of_arms, 1 << ARMS),
    ]
}

fn obey(
    orders: Res<Orders>,
    mut all: Query<(
        &Number,
        &mut AnimationPlayer,
        &mut AnimationGraphHandle,
        &mut Transform,
    )>,
) {
    all.par_iter_mut()
        .for_each(|(number, mut player, mut graph, mut transform)| {
            let Some(order) = orders.characters.get(number.0) else {
                return;
            };
            *transform = order.place;
            if graph.0 != order.graph {
                graph.0 = order.graph.clone();
            }
            player.stop_all();
            for &(node, time, weight) in &orders.plays[order.plays.clone()] {
                player
                    .play(node)
                    .pause()
                    .set_seek_time(time)
                    .set_weight(weight);
            }
        });
}
