//! How much can show at once.

use super::Flow;
use sinew_model::{Length, Machine, Mix, Node, Pick};
use sinew_runtime::{Ending, MOST_TRACKS, Play, TRACKS_PER_LAYER};

/// In an item with spaces a voice costs twice as much, so one interrupted fade has to do.
const VOICES_WITH_SPACES: usize = 3;

#[derive(Clone, Debug, Hash)]
pub struct Room {
    /// The first so many layers have a fade.
    pub fades: usize,
    /// The plays that a fade holds.
    pub outgoing: usize,
    /// The first so many layers have a cursor in a space. Those after them need none.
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
    pub(super) fn new(machine: &Machine, plays: &[Play], widths: &[usize], flow: &Flow) -> Self {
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
                    if needs_cursor(machine, node, &machine.mixes[mix], flow) {
                        room.cursors = room.cursors.max(layer + 1);
                    }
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
            room.fades = if flow.is_used { changing } else { layers };
        }
        let voices = match (machine.tracks, room.width) {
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
        if self.width == 0 { 0 } else { self.outgoing }
    }

    /// Whether its fades are of the usual size.
    pub fn is_plain(&self) -> bool {
        self.outgoing == TRACKS_PER_LAYER - 1 && self.width == 0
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

/// A space of still poses that meters place, as an aim offset often is, has nothing to remember.
fn needs_cursor(machine: &Machine, node: &Node, mix: &Mix, flow: &Flow) -> bool {
    let mut needs = flow.parameters[mix.space.index()].is_none()
        || node.warp.is_some()
        || !matches!(node.length, Length::Natural);
    for point in &mix.points {
        let clip = &machine.clips[point.take.clip];
        needs |= !point.is_free || clip.is_extern || *clip.length != 0;
    }
    needs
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
