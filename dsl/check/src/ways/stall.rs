//! Whether a playhead can stand still for good: in a space, or by its `rate`.

use super::course::Finish;
use crate::coupling::Footprint;
use crate::encoder::{Encoder, Scene};
use crate::solver::{Interval, Term};
use sinew_model::{Effect, Expr, Machine, Mix, Node, NodeId, Role, Rule, SpaceId, Take};

/// The node's `rate`, if it would matter for that to stay at zero. A character's walk is meant to
/// stand still with it.
pub fn halting_rate<'a>(machine: &Machine, node: &'a Node, finish: Finish) -> Option<&'a Expr> {
    let matters = match finish {
        Finish::Ends | Finish::Endless => node.fixed_length(None) != Some(0),
        Finish::Wraps => machine.is_gated(machine.layer_of(node.state)),
        _ => false,
    };
    Some(&node.rate.as_ref().filter(|_| matters)?.expr)
}

/// That a rate is zero once all that moves has come to rest.
pub fn is_halted(encoder: &mut Encoder, rate: &Expr, scene: &Scene) -> Term {
    let scene = encoder.at_rest(scene.clone());
    let rate = encoder.term(rate, &scene);
    encoder.solver.at_most_known(rate, 0)
}

/// Whether a rule neither leaves a halted node nor changes its rate.
pub fn is_vain(machine: &Machine, rule: &Rule, rate: &Expr) -> bool {
    let mut reads = Footprint::new(machine);
    reads.add_reads(rate);
    reads.add_steering();
    rule.targets.iter().all(|target| target.is_stay())
        && !Effect::flatten(&rule.effects)
            .into_iter()
            .any(|effect| reads.is_written_by(effect))
}

/// The take's mix, if it has a phase and some parameters would stop that.
pub fn stalling_mix<'a>(machine: &'a Machine, node: &Node, take: &Take) -> Option<&'a Mix> {
    let mix = &machine.mixes[take.mix?];
    let runs = node.role != Role::Still && mix.lead().is_some();
    (runs && mix.can_stall(&machine.spaces[mix.space])).then_some(mix)
}

/// The take's space, if its parameters can come to rest where its phase stands still. A meter that
/// only passes through there does no harm.
pub fn of_space(encoder: &mut Encoder, node: NodeId, take: &Take) -> Option<SpaceId> {
    let machine = encoder.machine;
    let mix = stalling_mix(machine, &machine.nodes[node], take)?;
    let space = &machine.spaces[mix.space];
    let scene = encoder.at_rest(Scene::new(node));
    let mut parameters = Vec::new();
    for parameter in &space.parameters {
        parameters.push(encoder.term(parameter, &scene));
    }
    // Each is where all weight is on one free clip, or nothing is asked to move.
    let mut places = Vec::new();
    if space.by_motion.is_some() {
        places.push([Interval::point(0); 2]);
    } else {
        for point in &mix.points {
            if point.is_free {
                places.push([0, 1].map(|axis| reach(mix, *point.place, axis)));
            }
        }
    }
    let mut stalls = Vec::new();
    for place in &places {
        let mut is_there = Term::TRUE;
        for (&parameter, &range) in parameters.iter().zip(place) {
            let within = encoder.solver.within(parameter, range);
            is_there = encoder.solver.all(&[is_there, within]);
        }
        stalls.push(is_there);
    }
    let stalls = encoder.solver.any(&stalls);
    encoder.solver.may_hold(stalls).then_some(mix.space)
}

/// The values of one parameter that count as a place. Past the last row there is no other.
fn reach(mix: &Mix, place: [i64; 2], axis: usize) -> Interval {
    let (mut low, mut high) = (i64::MIN, i64::MAX);
    for point in &mix.points {
        if point.place[axis] < place[axis] {
            low = place[axis];
        } else if point.place[axis] > place[axis] {
            high = place[axis];
        }
    }
    Interval::between((low, high))
}
