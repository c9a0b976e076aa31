//! The form that both back ends run: the checked graph, its layout, and every number in one flat
//! list.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod fingerprint;
mod frames;
pub mod layout;
mod mixes;
mod schema;
mod tuning;
mod variants;

pub use layout::Layout;
pub use schema::Schema;
pub use variants::misfits;

use sinew_model::{ClipId, Digest, Enum, LayerId, Machine, NodeId, Spec, StateId};
use sinew_runtime::{ClipRecord, Frames, Play, Score, Time};
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use tuning::Tuning;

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
    pub layout: Layout,
    /// Each node's plays, in the order of the nodes, and then one for each point of each mix.
    pub plays: Vec<Play>,
    /// The tuning: the machine's numbers, then a record for each play, then one for each clip,
    /// then the clips' curves, then a record for each mix, then the sprites' frames.
    pub numbers: Vec<i64>,
    /// The same for two programs if each can run on the other's numbers, and on every host.
    pub structure: u64,
    /// Where the clips' records start. Only items that can use them have them.
    pub clip_records: usize,
    /// Where the frames start, if it has a sprite.
    pub frames: Option<usize>,
    /// For a loadout, the weapon of each slot. Their numbers follow its own.
    pub weapons: Vec<Arc<Program>>,
    /// The layers of a weapon that stay put away. Only a proof has any.
    pub asleep: Vec<LayerId>,
    first_plays: Vec<u32>,
}

impl Program {
    /// Whether a `like` has the `Host` of its base. It cannot where that names the base's own
    /// `Row`.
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
        fingerprint::of(self)
    }

    /// What `fingerprint()` gives for its generated `Tuning`.
    pub fn tuning_fingerprint(&self) -> u64 {
        sinew_runtime::fingerprint(self.structure, &self.numbers)
    }

    pub fn clip_record(&self, clip: u16) -> ClipRecord<'_> {
        ClipRecord::of(&self.numbers, self.clip_records, clip)
    }

    /// The frame that a clip shows at a time, if it is a sprite's.
    pub fn frame(&self, clip: ClipId, time: Time) -> Option<usize> {
        Frames(&self.numbers[self.frames?..]).at(clip.index() as u16, time)
    }

    pub fn score(&self) -> Score<'_> {
        Score {
            plays: &self.plays,
            numbers: &self.numbers,
            clips: self.clip_records,
        }
    }

    /// The state in which a layer begins.
    pub fn start(&self, layer: LayerId) -> StateId {
        if self.asleep.contains(&layer)
            && let Some(away) = self.machine.holstered_in(layer)
        {
            return away;
        }
        self.machine.layers[layer].start
    }

    pub fn first_play(&self, node: NodeId) -> u32 {
        self.first_plays[node.index()]
    }
}

pub fn lower(spec: Spec) -> Checked {
    let mut programs = Vec::new();
    let widths = variants::widths(&spec);
    for machine in spec.machines.into_values() {
        let widths = &widths[programs.len()];
        programs.push(Arc::new(program(machine, &programs, widths)));
    }
    Checked {
        enums: spec.enums,
        programs,
    }
}

/// All of a program that follows from its machine.
struct Shape {
    tuning: Tuning,
    layout: Layout,
    structure: u64,
}

impl Shape {
    /// `widths` is the room that its variants need for each mix.
    fn of(machine: &Machine, weapons: &[Arc<Program>], widths: &[usize]) -> Self {
        let mut tuning = Tuning::new(machine, weapons);
        variants::widen(&mut tuning.widths, widths);
        let layout = Layout::new(machine, &tuning, weapons);
        let mut structure = Digest::default();
        (&layout.fields, &layout.room).hash(&mut structure);
        (machine, &tuning.plays, tuning.numbers.len()).hash(&mut structure);
        if let Some(start) = tuning.frames {
            start.hash(&mut structure);
        }
        for weapon in weapons {
            weapon.structure.hash(&mut structure);
        }
        for constant in &machine.header.consts {
            constant.hash(&mut structure);
        }
        Self {
            tuning,
            layout,
            structure: structure.finish(),
        }
    }
}

fn program(machine: Machine, earlier: &[Arc<Program>], widths: &[usize]) -> Program {
    let mut weapons = Vec::new();
    if let Some(loadout) = &machine.loadout {
        for slot in &loadout.slots {
            weapons.push(earlier[slot.weapon.index()].clone());
        }
    }
    let Shape {
        tuning,
        layout,
        structure,
    } = Shape::of(&machine, &weapons, widths);
    Program {
        layout,
        machine: Arc::new(machine),
        plays: tuning.plays,
        numbers: tuning.numbers,
        structure,
        clip_records: tuning.clip_records,
        frames: tuning.frames,
        weapons,
        asleep: Vec::new(),
        first_plays: tuning.first_plays,
    }
}
