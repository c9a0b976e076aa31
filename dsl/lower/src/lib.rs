//! The form that both back ends run: the checked graph, with every number in one flat list.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod fingerprint;

use sinew_model::{Alias, Gate, Pick, Role, Task, TaskKind};
use sinew_model::{Enum, Length, Machine, Node, NodeId, Spec, Take};
use sinew_runtime::{ClipRecord, Curve, Ending, Ground, Motion, Reach};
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
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    pub machine: Arc<Machine>,
    /// Each node's plays, in the order of the nodes.
    pub plays: Vec<Play>,
    /// The tuning: the machine's numbers, then a record for each play, then one for each clip,
    /// then the clips' curves.
    pub numbers: Vec<i64>,
    /// Whether more than the current clip can ever show.
    pub fades: bool,
    /// Whether some playhead follows the character's speed, or its weapon.
    pub scales: bool,
    /// Whether it ever draws a random number.
    pub draws: bool,
    /// The same for two programs if each can run on the other's numbers.
    pub structure: u64,
    /// Where the clips' records start. Only items that can use them have them.
    pub clip_records: usize,
    /// For a loadout, the weapon of each slot. Their numbers follow its own.
    pub weapons: Vec<Arc<Program>>,
    first_plays: Vec<u32>,
}

impl Program {
    /// Whether a `like` has the `Host` of its base. It cannot where that names the base's own `Row`.
    pub fn shares_host_with(&self, base: &Self) -> bool {
        self.structure == base.structure
            || !(self.machine.has_choosers() || base.machine.has_choosers())
    }

    /// Whether it can be stepped, and is more than tables.
    pub fn runs(&self) -> bool {
        !self.machine.is_character() || !self.machine.layers.is_empty()
    }

    /// The fingerprint that its snapshots carry.
    pub fn fingerprint(&self) -> u64 {
        crate::fingerprint::of(self)
    }

    /// Whether some length is worked out on entry.
    pub fn measures(&self) -> bool {
        self.plays.iter().any(|play| play.measured)
    }

    pub fn clip_record(&self, clip: u16) -> ClipRecord<'_> {
        ClipRecord::of(&self.numbers, self.clip_records, clip)
    }

    pub fn first_play(&self, node: NodeId) -> u32 {
        self.first_plays[node.index()]
    }
}

pub fn lower(spec: Spec) -> Checked {
    let mut programs = Vec::new();
    for machine in spec.machines.into_values() {
        programs.push(Arc::new(program(machine, &programs)));
    }
    Checked {
        enums: spec.enums,
        programs,
    }
}

fn program(machine: Machine, earlier: &[Arc<Program>]) -> Program {
    let mut numbers: Vec<i64> = machine.numbers.values().copied().collect();
    let weapons: Vec<_> = machine
        .loadout
        .iter()
        .flat_map(|loadout| &loadout.slots)
        .map(|slot| earlier[slot.weapon.index()].clone())
        .collect();
    numbers.extend(weapons.iter().flat_map(|weapon| &weapon.numbers));
    let mut plays = Vec::new();
    let mut first_plays = Vec::new();
    for node in machine.nodes.values() {
        first_plays.push(plays.len() as u32);
        plays.extend(
            node.plays()
                .map(|take| play(&machine, node, take, &mut numbers)),
        );
    }

    let clip_records = numbers.len();
    if machine.is_character()
        || machine
            .tables
            .values()
            .any(|table| table.ranking().is_some())
        || machine.clips.values().any(|clip| clip.is_extern)
    {
        let mut curves = Vec::new();
        let first_curve = clip_records + machine.clips.len() * ClipRecord::WORDS;
        for clip in machine.clips.values() {
            let curve = (clip.curve.len() > 1).then_some(first_curve + curves.len());
            numbers.extend(ClipRecord::words(
                *clip.length,
                Motion::from_parts(*clip.motion),
                curve,
            ));
            if curve.is_some() {
                curves.extend(Curve::words(
                    clip.curve.iter().map(|key| (key.time, key.motion)),
                ));
            }
        }
        numbers.extend(curves);
    }
    let keeps_pose = plays
        .iter()
        .any(|play| play.clip.is_none() && play.ending != Ending::Away);
    let fades = (blends(&machine) || keeps_pose) && plays.iter().any(|play| play.clip.is_some());
    let draws = draws(&machine);
    let scales = machine
        .tables
        .values()
        .flat_map(|table| &table.rows)
        .any(|row| row.ground == Ground::Scale)
        || machine.nodes.values().any(|node| node.follow.is_some());

    let mut structure = Fingerprint::default();
    (&machine, &plays, numbers.len()).hash(&mut structure);
    weapons
        .iter()
        .for_each(|weapon| weapon.structure.hash(&mut structure));
    Program {
        machine: Arc::new(machine),
        plays,
        numbers,
        fades,
        scales,
        draws,
        structure: structure.finish(),
        clip_records,
        weapons,
        first_plays,
    }
}

fn blends(machine: &Machine) -> bool {
    machine.states.values().any(|state| state.blend.is_some())
        || machine.rules.values().any(|rule| rule.blend.is_some())
        || machine.nodes.values().any(|node| node.blend.is_some())
        || machine
            .tables
            .values()
            .flat_map(|table| &table.rows)
            .any(|row| row.blend.is_some())
}

fn draws(machine: &Machine) -> bool {
    let varies = |alias: &Alias| matches!(&alias.clip_set.pick, Pick::Choice(choice) if choice.draws.iter().any(|draw| draw.count > 1));
    let is_lot = |task: &Task| {
        matches!(
            task.kind,
            TaskKind::Random { .. } | TaskKind::Gated(Gate::Chance(_), _)
        )
    };
    machine.rules.values().any(|rule| rule.weights.is_some())
        || machine.aliases.values().any(varies)
        || machine.behavior.iter().any(|behavior| {
            behavior.root.nodes().any(is_lot)
                || behavior
                    .services
                    .iter()
                    .any(|service| matches!(service.every, Some((_, _, Some(_)))))
        })
}

fn play(machine: &Machine, node: &Node, take: Option<&Take>, numbers: &mut Vec<i64>) -> Play {
    let record = numbers.len() as u32;
    let schedule = machine.schedule(node, take);
    let header: [u32; Play::HEADER] = [
        take.map_or(0, |take| *take.from),
        take.map_or(0, Take::length),
        node.fixed_length(take).unwrap_or(0),
    ];
    let cues = schedule
        .iter()
        .flat_map(|&(offset, cue)| [offset, node.cue_number(cue)]);
    numbers.extend(header.into_iter().chain(cues).map(i64::from));
    Play {
        clip: take.map(|take| take.clip.index() as u16),
        record,
        cues: schedule.len() as u16,
        ending: machine.ending(node, take),
        reversed: take.is_some_and(|take| take.reversed),
        measured: node.fixed_length(take).is_none(),
        reach: match take.filter(|take| take.open_ended && machine.clips[take.clip].is_extern) {
            None => Reach::Fixed,
            Some(_) if node.role == Role::Still => Reach::LastFrame,
            Some(_) => Reach::End {
                stretched: !matches!(node.length, Length::Natural),
            },
        },
    }
}
