//! Entering states and nodes, choosing what they play, and leaving them.

use super::data::{Node, Pick, Role};
use super::stored::node_at;
use super::{Hook, Mode, Rules, Run, blend_at};
use crate::arith::{self, entry};
use crate::space::Cursor;
use crate::{
    AllParts, Array, Blend, CueNumbers, Elapsed, Ending, Pace, PlayId, Tie, Timeline, Trace,
};

/// Where the loop before was, if the next is to keep in step with it.
pub(super) type Phase = Option<crate::Phase>;

impl<L: Rules<H>, H, M: Mode> Run<'_, L, H, M> {
    /// Enters the state that begins with this node.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn enter(&mut self, id: u32, blend: Option<Blend>) {
        let node = node_at::<L>(id);
        let phase = self.tied(node, node.sync);
        self.move_to(id);
        let lane = self.lane_mut(node.layer as usize);
        lane.lapped = false;
        lane.detoured &= node.detour.is_none();
        if let Some(elapsed) = self.stored.part_mut(node.layer as usize) {
            *elapsed = Elapsed(0);
        }
        self.trace(Trace::Entered { state: node.path });
        self.measure(id);
        // A table sees what `enter` has done.
        let plays_first = const { L::TABLES.is_empty() } || !matches!(node.pick, Pick::Table(_));
        if plays_first {
            self.play(node, blend, phase);
        }
        L::perform(self, Hook::Enter(node.state));
        if !plays_first {
            self.play(node, blend, phase);
        }
    }

    /// Enters the state that a layer has been left before: its first, or the one that a save restarts in.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn enter_afresh(&mut self, layer: usize) {
        let lane = *self.lane(layer);
        if const { has_windows(L::NODES) } {
            for window in lane.head.windows_to_close() {
                self.tell(super::BuiltIn::WindowClosed(window));
            }
        }
        self.enter(lane.node, None);
    }

    /// Goes to another node of the same state.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn go(&mut self, id: u32) {
        let phase = self.phase_for(node_at::<L>(id));
        self.move_to(id);
        self.measure(id);
        self.play(node_at::<L>(id), None, phase);
    }

    /// Makes a node current.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_to(&mut self, id: u32) {
        let node = node_at::<L>(id);
        self.lane_mut(node.layer as usize).node = id;
        if const { L::IS_CHARACTER }
            && let Some(arms) = node.follow
        {
            self.lane_mut(node.layer as usize).followed = self.followed_play(arms);
        }
    }

    /// The phase that a play keeps within its state. `carry` is only for the way in.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn phase_for(&self, node: &Node) -> Phase {
        self.tied(node, node.sync.filter(|&tie| tie != Tie::Place))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn tied(&self, node: &Node, tie: Option<Tie>) -> Phase {
        let tie = tie?;
        let layer = node.layer as usize;
        self.stored
            .placed(layer, *self.lane(layer), 0, self.numbers())
            .phase(self.cue_numbers(layer), tie, L::PLAYS, self.numbers())
    }

    #[inline]
    fn cue_numbers(&self, layer: usize) -> CueNumbers {
        let node = self.node(layer);
        let first_at = 2 * node.windows.len() as u32;
        CueNumbers {
            node: self.lane(layer).node,
            first_at,
            first_mark: first_at + node.cues.map_or(0, |(_, ats)| ats),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn measure(&mut self, id: u32) {
        let node = node_at::<L>(id);
        if node.measured {
            self.lane_mut(node.layer as usize).measured = arith::length(L::length(self, id));
        }
    }

    /// Begins whatever the node plays.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, node: &Node, blend: Option<Blend>, phase: Phase) {
        let skin = self.stored.skin();
        let numbers = self.numbers();
        let place = match node.pick {
            Pick::Table(table) if const { !L::TABLES.is_empty() } => {
                let row = self.find_row(table, 0);
                return self.play_row(node, table, row, blend, phase);
            }
            Pick::Choice(choice) => choice.in_skin(skin).pick(self.random(), numbers),
            _ => 0,
        };
        self.lane_mut(node.layer as usize).row = 0;
        self.begin(node, place, self.blend_into(node, blend, None), phase);
    }

    /// The blend into a node, given one from the way in and one from a row.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn blend_into(
        &self,
        node: &Node,
        named: Option<Blend>,
        of_row: Option<u32>,
    ) -> Blend {
        let numbers = self.numbers();
        let carried = match node.role {
            Role::Statement => self.lane(node.layer as usize).begun,
            _ => None,
        };
        named
            .or(blend_at::<L>(numbers, node.blend))
            .or(blend_at::<L>(numbers, of_row))
            .or(carried)
            .or(blend_at::<L>(numbers, node.default_blend))
            .unwrap_or_default()
    }

    /// Begins one of a node's plays, by its place among them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn begin(&mut self, node: &Node, place: u32, blend: Blend, phase: Phase) {
        let layer = node.layer as usize;
        let play = node.first_play + place;
        let numbers = self.numbers();
        let phase = phase.map(|phase| (phase, self.cue_numbers(layer)));
        // With one layer the index is a constant, as in `lane_mut`.
        let lane = &mut self.lanes.items_mut()[if const { L::LAYERS.len() == 1 } {
            0
        } else {
            layer
        }];
        let fade = self.stored.parts.fade_mut(layer);
        lane.begin(play, blend, phase, fade, L::PLAYS, numbers);
        if let Some(pace) = self.stored.part_mut(layer) {
            *pace = Pace::NORMAL;
        }
        if let Some(cursor) = self.stored.part_mut(layer) {
            *cursor = Cursor::default();
        }
        if let Some(beat) = node.beat {
            self.start_timer(beat as usize, 0);
        }
        if node.sync == Some(Tie::Place) {
            self.open_windows_around(node);
        }
        if M::LISTENS
            && let Some(clip) = entry(L::PLAYS, play).clip
        {
            let clip = L::CLIP_NAME(entry(L::CLIPS, clip.into()));
            self.trace(Trace::Played { clip });
        }
    }

    /// Opens the windows in the middle of which a play has begun.
    fn open_windows_around(&mut self, node: &Node) {
        let timeline = self.timeline(node.layer as usize);
        let position = self.lane(node.layer as usize).head.position(&timeline);
        let count = node.windows.len() as u32;
        let open = timeline.windows_around(position, count);
        for place in (0..count).filter(|place| open >> place & 1 != 0) {
            self.set_window(node, place, true);
        }
    }

    /// What happens whenever a play stops.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn wrap_up(&mut self, node: &Node) {
        for place in 0..node.windows.len() as u32 {
            self.set_window(node, place, false);
        }
        self.hand_over_motion(node);
    }

    /// What a node does last as it settles: takes its detour, starts over with its weapon, or plays
    /// another row or skin. Returns whether it did.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn try_switch(&mut self, id: u32, timeline: &Timeline) -> bool {
        let node = node_at::<L>(id);
        if const { !L::TABLES.is_empty() } && self.try_detour(node) {
            return true;
        } else if const { L::IS_CHARACTER } && self.has_weapon_restarted(node, timeline) {
            self.replay(node, None);
            return true;
        }
        match node.pick {
            _ if !node.switches => false,
            Pick::Table(table) if const { !L::TABLES.is_empty() } => {
                self.try_row(node, table, timeline)
            }
            // A clip that plays once runs to its end in the old skin.
            Pick::Choice(choice)
                if const { L::SKINS > 0 } && timeline.play().ending != Ending::Once =>
            {
                let place = self
                    .lane(node.layer as usize)
                    .play
                    .wrapping_sub(node.first_play);
                let is_replaced = !choice.in_skin(self.stored.skin()).contains(place);
                if is_replaced {
                    self.replay(node, self.phase_for(node));
                }
                is_replaced
            }
            _ => false,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn replay(&mut self, node: &Node, phase: Phase) {
        self.wrap_up(node);
        self.play(node, None, phase);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_weapon_restarted(&mut self, node: &Node, timeline: &Timeline) -> bool {
        let Some(arms) = node.follow else {
            return false;
        };
        let play = self.followed_play(arms);
        let target = self.followed_position(arms, timeline);
        let lane = self.lane_mut(node.layer as usize);
        let is_behind = timeline.play().ending == Ending::Once
            && target.is_some_and(|target| target < lane.head.position(timeline));
        let followed = core::mem::replace(&mut lane.followed, play);
        (followed != play && followed != crate::Lane::FOLLOWS_ANY) || is_behind
    }

    /// A number that changes when the weapon changes state or restarts.
    #[inline]
    fn followed_play(&self, arms: u32) -> u32 {
        let [state, play, ..] = L::arms(self.input, self.n, arms);
        state << PlayId::BITS | play
    }

    /// Where on `timeline` a follower should be by the end of the step, if the weapon has a phase.
    #[inline]
    pub(super) fn followed_position(&self, arms: u32, timeline: &Timeline) -> Option<u32> {
        let [.., position, length] = L::arms(self.input, self.n, arms);
        timeline.following(position, length)
    }
}

const fn has_windows(mut nodes: &[Node]) -> bool {
    while let [first, rest @ ..] = nodes
        && first.windows.is_empty()
    {
        nodes = rest;
    }
    !nodes.is_empty()
}
