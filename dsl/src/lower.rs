//! The form that both back ends run: the checked graph, with every number in one flat list.

use crate::model::{Enum, Length, Machine, Node, NodeId, Spec, Take};
use sinew_runtime::{Fingerprint, Play};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A spec that has passed its checks.
#[derive(Debug)]
#[non_exhaustive]
pub struct Checked {
    pub enums: Vec<Arc<Enum>>,
    /// In the order of [`Spec::machines`].
    pub programs: Vec<Arc<Program>>,
}

/// One item that has passed its checks.
#[derive(Debug)]
#[non_exhaustive]
pub struct Program {
    pub machine: Machine,
    /// Each node's plays, in the order of the nodes.
    pub plays: Vec<Play>,
    /// The tuning: the machine's numbers, then a record for each play.
    pub numbers: Vec<i64>,
    /// Whether more than the current clip can ever show.
    pub fades: bool,
    /// Whether it ever draws a random number.
    pub draws: bool,
    /// The same for two programs if each can run on the other's numbers.
    pub structure: u64,
    first_plays: Vec<u32>,
}

impl Program {
    pub fn first_play(&self, node: NodeId) -> u32 {
        self.first_plays[node.index()]
    }
}

pub fn lower(spec: Spec) -> Checked {
    Checked {
        enums: spec.enums,
        programs: spec.machines.into_values().map(|machine| Arc::new(program(machine))).collect(),
    }
}

fn program(machine: Machine) -> Program {
    let mut numbers: Vec<i64> = machine.numbers.values().copied().collect();
    let (mut plays, mut first_plays) = (Vec::new(), Vec::new());
    for node in machine.nodes.values() {
        first_plays.push(plays.len() as u32);
        plays.extend(node.plays().map(|take| play(&machine, node, take, &mut numbers)));
    }

    let blends = machine.states.values().any(|state| state.blend.is_some())
        || machine.rules.values().any(|rule| rule.blend.is_some());
    let keeps_pose = machine
        .nodes
        .values()
        .any(|node| node.source.takes.is_empty() && !machine.group_of(node.state).kind.is_away());
    let fades = (blends || keeps_pose) && plays.iter().any(|play| play.clip.is_some());
    let draws = machine.rules.values().any(|rule| rule.weights.is_some())
        || machine.nodes.values().any(|node| node.source.weights.is_some());

    let mut structure = Fingerprint::default();
    (&machine, &plays, numbers.len()).hash(&mut structure);
    Program { machine, plays, numbers, fades, draws, structure: structure.finish(), first_plays }
}

fn play(machine: &Machine, node: &Node, take: Option<&Take>, numbers: &mut Vec<i64>) -> Play {
    let (record, schedule) = (numbers.len() as u32, machine.schedule(node, take));
    let header: [u32; Play::HEADER] = [
        take.map_or(0, |take| *take.from),
        take.map_or(0, Take::length),
        node.fixed_length(take).unwrap_or(0),
    ];
    let cues = schedule.iter().flat_map(|&(offset, cue)| [offset, node.cue_number(cue)]);
    numbers.extend(header.into_iter().chain(cues).map(i64::from));
    Play {
        clip: take.map(|take| take.clip.index() as u16),
        record,
        cues: schedule.len() as u16,
        ending: machine.ending(node, take),
        reversed: take.is_some_and(|take| take.reversed),
        measured: matches!(node.length, Length::Measured(_)),
    }
}
