//! Where the small numbers of an item lie in memory, so that each costs only the bits that it
//! needs.

use sinew_model::{LayerId, Machine};
use sinew_runtime::{Play, PlayId, Playhead};

const WORD_BITS: usize = 32;

/// A run of bits in one word. With no width, it always reads as zero.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    pub word: usize,
    pub shift: usize,
    pub width: usize,
}

/// The slots of a layer, each under the name of its field in the runtime's `LaneFields`.
pub type LanePacking = Vec<(&'static str, Slot)>;

#[derive(Clone, Debug, Default)]
pub struct Packing {
    /// The item's own slots, each under the name of its field in the runtime's `Packed`.
    pub item: Vec<(&'static str, Slot)>,
    pub lanes: Vec<LanePacking>,
    /// The bits that are taken in each word.
    words: Vec<usize>,
}

impl Packing {
    pub(super) fn new(machine: &Machine, plays: &[Play], wake_bits: usize) -> Self {
        let mut packing = Self::default();
        // Besides its acts, a behavior can be between two, or have stopped.
        let acts = machine
            .behavior
            .as_ref()
            .map_or(1, |own| own.acts.len() + 2);
        packing.item = packing.place(&[
            // First, so that the quick test of a step needs no shift.
            ("wake", wake_bits),
            ("start", bits_for(machine.starts.len() + 1)),
            ("skin", bits_for(machine.skins.len() + 1)),
            ("act", bits_for(acts)),
        ]);
        for layer in machine.layers.ids() {
            let lane = packing.place(&lane_widths(machine, plays, layer));
            packing.lanes.push(lane);
        }
        packing
    }

    /// The width of a word in bits, and how many words there are.
    pub fn words(&self) -> (usize, usize) {
        match self.words[..] {
            [..=8] => (8, 1),
            [..=16] => (16, 1),
            _ => (WORD_BITS, self.words.len()),
        }
    }

    /// Gives each the first word with room for it. Those with no width get no slot.
    fn place(&mut self, widths: &[(&'static str, usize)]) -> Vec<(&'static str, Slot)> {
        let mut slots = Vec::new();
        for &(name, width) in widths {
            if width == 0 {
                continue;
            }
            let fitting = self
                .words
                .iter()
                .position(|&used| used + width <= WORD_BITS);
            let word = fitting.unwrap_or(self.words.len());
            if fitting.is_none() {
                self.words.push(0);
            }
            let shift = self.words[word];
            self.words[word] += width;
            slots.push((name, Slot { word, shift, width }));
        }
        slots
    }
}

/// The width of the numbers below `count`.
fn bits_for(count: usize) -> usize {
    count.next_power_of_two().trailing_zeros() as usize
}

fn lane_widths(machine: &Machine, plays: &[Play], layer: LayerId) -> [(&'static str, usize); 11] {
    let mut windows = 0;
    let mut has_detour = false;
    let mut followed = 1;
    for (_, node) in machine.nodes_in(layer) {
        windows = windows.max(node.windows.len());
        has_detour |= node.detour.is_some();
        if let Some(arms) = node.follow {
            followed = followed.max((machine.arms[arms].states.len() + 1) << PlayId::BITS);
        }
    }
    let mut cues = 0;
    for play in plays {
        cues = cues.max(usize::from(play.cues));
    }
    let mut rows = 0;
    for table in machine.tables.values() {
        rows += table.rows.len();
    }
    // The rest are those of the points of spaces.
    let mut own_plays = plays.len();
    for mix in machine.mixes.values() {
        own_plays -= mix.points.len();
    }
    let goals = machine.goals().count();
    let only_if = |is_used: bool, width: usize| if is_used { width } else { 0 };
    [
        ("node", bits_for(machine.nodes.len())),
        // Where each node has one play, both have the same number.
        (
            "play",
            only_if(own_plays != machine.nodes.len(), bits_for(own_plays)),
        ),
        ("next", bits_for(Playhead::FIRST_CUE as usize + cues)),
        (
            "id",
            only_if(!machine.clips.is_empty(), PlayId::BITS as usize),
        ),
        ("windows", windows),
        ("row", bits_for(rows + 1)),
        (
            "asked",
            only_if(machine.is_character(), bits_for(goals + 1)),
        ),
        (
            "heading",
            only_if(!machine.bridges.is_empty(), bits_for(goals)),
        ),
        ("lapped", machine.behavior.is_some().into()),
        ("detoured", has_detour.into()),
        ("followed", bits_for(followed)),
    ]
}
