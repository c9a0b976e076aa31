//! How much can show at once.

use sinew_model::{Machine, Pick};
use sinew_runtime::{Ending, MOST_TRACKS, Play, TRACKS_PER_LAYER};

/// In an item with spaces a voice costs twice as much, so one interrupted fade has to do.
const VOICES_WITH_SPACES: usize = 3;

#[derive(Clone, Debug, Hash)]
pub struct Room {
    /// The first so many layers have a fade.
    pub fades: usize,
    /// The plays that a fade holds.
    pub outgoing: usize,
    /// The first so many layers have a cursor in a space.
    pub cursors: usize,
    /// The most clips that one space shows at once.
    pub width: usize,
    /// The most tracks of each layer.
    pub tracks: Vec<usize>,
    /// Whether a layer can show less than whole.
    pub has_weights: bool,
}

impl Room {
    /// `widths` are those of the item's mixes.
    pub(super) fn new(machine: &Machine, plays: &[Play], widths: &[usize], flows: bool) -> Self {
        let layers = machine.layers.len();
        let mut room = Self {
            fades: 0,
            outgoing: 0,
            cursors: 0,
            width: 0,
            tracks: vec![1; layers],
            has_weights: machine
                .layers
                .values()
                .any(|layer| layer.style.weight.is_some()),
        };
        let mut changing = 0;
        for node in machine.nodes.values() {
            let layer = machine.layer_of(node.state).index();
            room.has_weights |= matches!(node.clip_set.pick, Pick::Blank);
            for take in &node.clip_set.takes {
                if let Some(mix) = take.mix {
                    room.cursors = room.cursors.max(layer + 1);
                    room.width = room.width.max(widths[mix.index()]);
                    room.tracks[layer] = room.tracks[layer].max(widths[mix.index()]);
                }
            }
            let is_first = machine.states[machine.layers[machine.layer_of(node.state)].start].node;
            let loops_alone = std::ptr::eq(node, &machine.nodes[is_first])
                && node.rules().next().is_none()
                && node.follow.is_none()
                && node.plays().count() == 1
                && machine.can_end(node, Ending::Loop);
            if !loops_alone {
                changing = changing.max(layer + 1);
            }
        }
        if blends(machine, plays) {
            // Stored snapshots of other items have a fade for every layer.
            room.fades = if flows { changing } else { layers };
        }
        let voices = match (machine.tracks, room.cursors) {
            (None, 0) => TRACKS_PER_LAYER,
            (Some(asked), 0) => asked,
            (asked, _) => asked.unwrap_or(0).max(VOICES_WITH_SPACES),
        };
        room.outgoing = voices - 1;
        for (layer, tracks) in room.tracks.iter_mut().enumerate() {
            *tracks = MOST_TRACKS.min(*tracks * if layer < room.fades { voices } else { 1 });
        }
        room
    }

    /// How many of a fade's plays can be spaces.
    pub fn spots(&self) -> usize {
        if self.cursors == 0 { 0 } else { self.outgoing }
    }

    /// Whether its fades are of the usual size.
    pub fn is_plain(&self) -> bool {
        self.outgoing == TRACKS_PER_LAYER - 1 && self.cursors == 0
    }

    /// The tracks of its pose.
    pub fn all_tracks(&self) -> usize {
        self.tracks.iter().sum()
    }

    /// The most that any one layer has, and at least the usual number.
    pub fn most_tracks(&self) -> usize {
        self.tracks
            .iter()
            .fold(TRACKS_PER_LAYER, |most, &own| most.max(own))
    }
}

/// Whether more than the current clip can ever show.
fn blends(machine: &Machine, plays: &[Play]) -> bool {
    let mut blends = false;
    for play in plays {
        // A state with no clip keeps the pose that it found.
        blends |= !play.shows() && play.ending != Ending::Away;
    }
    for state in machine.states.values() {
        blends |= state.blend.is_some();
    }
    for rule in machine.rules.values() {
        blends |= rule.blend.is_some();
    }
    for node in machine.nodes.values() {
        blends |= node.blend.is_some();
    }
    for table in machine.tables.values() {
        blends |= table.rows.iter().any(|row| row.blend.is_some());
    }
    blends && plays.iter().any(|play| play.clip.is_some())
}
