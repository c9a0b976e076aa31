//! Follows one edge along every way that takes no time.
//!
//! A walk begins with nothing known, and gathers what must hold for its rules to fire in turn. It
//! ends when that is impossible, or at the first edge that it takes twice, so it is never longer
//! than the edges are many. Twice is taken for a cycle, even if a counter would stop it later.

use super::Edge;
use crate::duration::{self, Progress};
use crate::encoder::{Encoder, Scene, Symbol};
use crate::onset::{INSTANT, Onset, Timing};
use crate::restless_table::restless_windows;
use crate::solver::{Answer, Example, Term};
use sinew_base::order;
use sinew_model::{Arithmetic, Cue, LayerId, Length, Machine, MeterId, Node, NodeId, Trigger};

pub(super) enum Verdict {
    Cleared,
    Cycle(Vec<Edge>, Example),
    GaveUp,
}

pub(super) struct Follower<'a> {
    edges: &'a [Edge],
    /// How a change of row is taken to begin its clip.
    rows: Timing,
    /// The meters that move between one edge and the next.
    creeping: &'a [MeterId],
    /// For each node. It is worked out once, if at all.
    arrivals: Vec<Option<Arrival>>,
}

/// What a walk needs of the node that it comes to.
struct Arrival {
    /// For each different way that it can play, its cues in order.
    timings: Vec<Vec<(Cue, Onset)>>,
    restless_windows: Vec<usize>,
}

/// A way followed so far.
#[derive(Clone)]
struct Walk {
    edges: Vec<usize>,
    scene: Scene,
    /// That every rule on the way fires, and all within an instant.
    possible: Term,
    elapsed: Term,
    playing: Playing,
    /// The node of each other layer that has moved on the way.
    parked: Vec<(NodeId, Playing)>,
}

/// What lies between a layer and the end of its node.
#[derive(Clone)]
struct Playing {
    progress: Progress,
    length: Term,
    /// The cues that the end has to wait for, each with whether it is still to come.
    cues: Vec<(Cue, Term)>,
}

impl Playing {
    /// A node that the walk did not enter itself may be at its end already.
    const ENDED: Self = Self {
        progress: Progress::Anywhere,
        length: Term::ZERO,
        cues: Vec::new(),
    };
}

impl<'a> Follower<'a> {
    pub fn new(
        machine: &Machine,
        edges: &'a [Edge],
        rows: Timing,
        creeping: &'a [MeterId],
    ) -> Self {
        let mut arrivals = Vec::new();
        for _ in 0..machine.nodes.len() {
            arrivals.push(None);
        }
        Self {
            edges,
            rows,
            creeping,
            arrivals,
        }
    }

    /// `leaving` has, for each node, the edges out of it that may be taken.
    pub fn follow(
        &mut self,
        encoder: &mut Encoder,
        leaving: &[Vec<usize>],
        first: usize,
    ) -> Verdict {
        let machine = encoder.machine;
        let start = Walk {
            edges: Vec::new(),
            scene: Scene::new(self.edges[first].from),
            possible: Term::TRUE,
            elapsed: Term::ZERO,
            playing: Playing::ENDED,
            parked: Vec::new(),
        };
        // With several layers, the next rule to fire may be any layer's.
        let elsewhere = if machine.layers.len() > 1 {
            leaving
        } else {
            &[]
        };
        let mut waiting = vec![(start, first)];
        while let Some((mut walk, next)) = waiting.pop() {
            let edge = &self.edges[next];
            walk.reach(encoder, edge, self.creeping);
            let example = match encoder.solver.solve(walk.possible) {
                Answer::Impossible => continue,
                Answer::GaveUp => return Verdict::GaveUp,
                Answer::Possible(example) => example,
            };
            if let Some(earlier) = walk.edges.iter().position(|&taken| taken == next) {
                let mut cycle = Vec::new();
                for &taken in &walk.edges[earlier..] {
                    cycle.push(self.edges[taken]);
                }
                return Verdict::Cycle(cycle, example);
            }
            walk.edges.push(next);
            let node = &machine.nodes[edge.to];
            let arrival = self.arrivals[edge.to.index()].get_or_insert_with(|| Arrival {
                timings: timings(machine, node),
                restless_windows: restless_windows(machine, node, self.rows),
            });
            for walk in &walk.cross(encoder, edge, arrival) {
                let mut onward = leaving[walk.scene.node.index()].clone();
                for (node, edges) in elsewhere.iter().enumerate() {
                    if !edges.is_empty() && walk.may_be_in(machine, NodeId::new(node)) {
                        onward.extend_from_slice(edges);
                    }
                }
                let copying = 1 + walk.edges.len() + walk.scene.changed.len();
                encoder
                    .solver
                    .spend(elsewhere.len() + onward.len() * copying);
                if encoder.is_spent() {
                    return Verdict::GaveUp;
                }
                for &edge in onward.iter().rev() {
                    waiting.push((walk.clone(), edge));
                }
            }
        }
        Verdict::Cleared
    }
}

fn layer_of(machine: &Machine, node: NodeId) -> LayerId {
    machine.layer_of(machine.nodes[node].state)
}

impl Walk {
    /// Where the layer of `node` is among the parked.
    fn parking_place(&self, machine: &Machine, node: NodeId) -> Option<usize> {
        let layer = layer_of(machine, node);
        self.parked
            .iter()
            .position(|&(parked, _)| layer_of(machine, parked) == layer)
    }

    /// Whether a layer other than the current one may be in `node`.
    fn may_be_in(&self, machine: &Machine, node: NodeId) -> bool {
        layer_of(machine, node) != layer_of(machine, self.scene.node)
            && self
                .parking_place(machine, node)
                .is_none_or(|place| self.parked[place].0 == node)
    }

    /// Puts the current layer aside, and takes up the one that is in `node`.
    fn turn_to(&mut self, encoder: &mut Encoder, node: NodeId) {
        let machine = encoder.machine;
        let old = machine.nodes[self.scene.node].state;
        let new = machine.nodes[node].state;
        let is_there = encoder.is_among(&[new], &self.scene);
        self.possible = encoder.solver.all(&[self.possible, is_there]);
        let place = encoder.solver.known(encoder.place_in_layer(old));
        self.scene
            .changed
            .insert(Symbol::Layer(machine.layer_of(old)), place);
        let playing = std::mem::replace(&mut self.playing, Playing::ENDED);
        self.parked.push((self.scene.node, playing));
        match self.parking_place(machine, node) {
            Some(place) => (self.scene.node, self.playing) = self.parked.swap_remove(place),
            None => self.scene.node = node,
        }
    }

    /// Adds what it takes for the edge's rule to fire.
    fn reach(&mut self, encoder: &mut Encoder, edge: &Edge, creeping: &[MeterId]) {
        if edge.from != self.scene.node {
            self.turn_to(encoder, edge.from);
        }
        if !self.edges.is_empty() && !creeping.is_empty() {
            self.creep(encoder, creeping);
        }
        if encoder.machine.rules[edge.rule].trigger == Trigger::End {
            self.elapsed = encoder
                .solver
                .apply(Arithmetic::Add, self.elapsed, self.playing.length);
            for &(cue, to_come) in &self.playing.cues {
                encoder.fire(cue, to_come, &mut self.scene);
            }
            self.playing.cues.clear();
            self.playing.progress = Progress::End;
        }
        let soon = encoder
            .solver
            .at_most_known(self.elapsed, (INSTANT - 1).into());
        let fires = encoder.fires(edge.rule, &self.scene);
        self.possible = encoder.solver.all(&[self.possible, soon, fires]);
    }

    /// Lets the meters move, as they do only while no rule holds.
    fn creep(&mut self, encoder: &mut Encoder, meters: &[MeterId]) {
        let node = &encoder.machine.nodes[self.scene.node];
        let mut watchful = node.urgent.clone();
        watchful.extend_from_slice(&node.ongoing);
        let passes = encoder.none_holds(&watchful, &self.scene);
        for &meter in meters {
            let tie = encoder.creep(meter, passes, &mut self.scene);
            self.possible = encoder.solver.all(&[self.possible, tie]);
        }
    }

    /// Takes the edge. There is a walk for each different way that the next node can play.
    fn cross(mut self, encoder: &mut Encoder, edge: &Edge, arrival: &Arrival) -> Vec<Self> {
        let node = &encoder.machine.nodes[edge.to];
        encoder.solver.spend(node.clip_set.takes.len());
        for timing in &arrival.timings {
            encoder.solver.spend(timing.len());
        }
        let from = &encoder.machine.nodes[edge.from];
        let left = (from, self.playing.progress);
        let measure =
            |encoder: &mut Encoder, scene: &Scene| shortest_length(encoder, left, edge.to, scene);
        let Some(length) = encoder.take(edge.rule, &edge.target, &mut self.scene, measure) else {
            // It stays, but its effects may have changed the row, and with that the windows.
            for &window in &arrival.restless_windows {
                self.scene
                    .changed
                    .insert(Symbol::Window(edge.to, window), encoder.coin());
            }
            return vec![self];
        };
        if edge.target.state.is_some() && encoder.machine.counts_elapsed {
            let soon = encoder.solver.unknown((0, (INSTANT - 1).into()), 1);
            let elapsed = self.scene.elapsed(encoder.machine);
            self.scene.changed.insert(elapsed, soon);
        }
        let carries = duration::carries(from, node);
        self.playing = Playing {
            progress: match carries || node.sync || node.follow.is_some() || node.fraction.is_some()
            {
                true => Progress::Anywhere,
                false => Progress::Start,
            },
            length: encoder.solver.clamp(length, (0, u32::MAX.into())),
            cues: Vec::new(),
        };
        encoder.writes.clear();
        let mut walks = Vec::new();
        for timing in &arrival.timings {
            let mut walk = self.clone();
            for &(cue, onset) in timing {
                let now = match onset {
                    Onset::AtOnce => encoder.solver.known(1),
                    Onset::Later => encoder.solver.known(0),
                    Onset::MayBeAtOnce => encoder.coin(),
                };
                encoder.fire(cue, now, &mut walk.scene);
                let mut to_come = encoder.solver.not(now);
                if carries {
                    let is_ahead = encoder.coin();
                    to_come = encoder.solver.all(&[to_come, is_ahead]);
                }
                walk.playing.cues.push((cue, to_come));
            }
            walks.push(walk);
        }
        walks
    }
}

/// The shortest play stands for all, since a longer one is no likelier to end within the instant.
fn shortest_length(
    encoder: &mut Encoder,
    left: (&Node, Progress),
    id: NodeId,
    scene: &Scene,
) -> Term {
    let node = &encoder.machine.nodes[id];
    let mut shortest = None;
    for take in node.plays() {
        if let Some(length) = duration::shortest_after(encoder.machine, left, node, take) {
            shortest = Some(length.min(shortest.unwrap_or(length)));
        }
    }
    let length = match (&node.length, shortest) {
        (Length::Measured(length), None) => encoder.term(length, scene),
        _ => encoder.solver.known(shortest.unwrap_or(0).into()),
    };
    match duration::speedup(encoder, id) {
        1 => length,
        times => {
            let times = encoder.solver.known(times.into());
            encoder.solver.apply(Arithmetic::Divide, length, times)
        }
    }
}

fn timings(machine: &Machine, node: &Node) -> Vec<Vec<(Cue, Onset)>> {
    let mut timings = Vec::new();
    for take in node.plays() {
        let mut timing = Vec::new();
        for &(offset, cue) in &machine.schedule(node, take) {
            match cue {
                // No guard can read a mark.
                Cue::Mark(_) => {}
                _ => timing.push((
                    cue,
                    Onset::of(machine, node, take, offset, Timing::Shifting),
                )),
            }
        }
        timings.push(timing);
    }
    order::sort(&mut timings);
    timings.dedup();
    timings
}
