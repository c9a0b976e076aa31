//! Carries a layer over: its state, its play and its playhead, and what fades out under them.

use super::cues::Cues;
use super::legend::Voices;
use super::likeness::Search;
use super::migration::Migration;
use super::records::Played;
use super::schema::{Field, Kind, Node, Show, State, Way};
use super::{LaneDetails, Outcome, Record, Thing};
use crate::onset::Onset;
use crate::snapshot::{Reader, Writer};
use crate::space::{Cursor, Spot};
use crate::timeline::rescale;
use crate::{Ending, Lane, Playhead, Time, Timeline};

/// What has become of a layer.
#[derive(Clone, Copy)]
pub(super) enum Landing {
    /// The save does not have it.
    New,
    /// It had yet to enter its state.
    Waiting,
    Restarted,
    Kept {
        play: u32,
        warps: bool,
        is_terminal: bool,
        is_away: bool,
    },
}

impl<'a> Migration<'a, '_> {
    pub(super) fn state_at(&self, path: &str) -> Option<u32> {
        let mut states = self.schema.each(self.item.states);
        Some(
            states
                .find(|(_, state)| self.schema.answers_to(state.paths, path))?
                .0,
        )
    }

    fn state_in(&self, layer: u32, path: &str) -> Option<(u32, State)> {
        let id = self.state_at(path)?;
        let state = self.schema.get(self.item.states, id)?;
        (state.layer == layer).then_some((id, state))
    }

    fn goal_in(&self, layer: u32, path: &str) -> Option<u32> {
        Some(
            self.state_in(layer, path)
                .filter(|(_, state)| !state.is_bridge)?
                .0,
        )
    }

    fn plays(&self, show: &Show, played: &Played) -> bool {
        self.schema.answers_to(show.names, played.name)
            && show.manner.is_space() == played.manner.is_space()
            && show.manner.is_reversed == played.manner.is_reversed
    }

    /// The likeliest way for a node to play what was saved, with whether it is the same clip.
    fn way_in(&self, node: &Node, saved: &LaneDetails) -> Option<(Way, bool)> {
        let mut best = None;
        for (_, way) in self.schema.each(node.ways) {
            let show = self.schema.get(self.item.shows, way.play)?;
            let row = self.schema.get(self.item.rows, way.row.wrapping_sub(1));
            let score = (
                self.plays(&show, &saved.played),
                self.schema.answers_to(show.names, saved.played.name),
                row.unwrap_or(0) == saved.row,
                self.is_same_structure && (way.play, way.row) == (saved.lane.play, saved.lane.row),
                show.manner.take == saved.played.manner.take,
            );
            if best.is_none_or(|(known, _)| score > known) {
                best = Some((score, way));
            }
        }
        best.map(|(score, way)| (way, score.0))
    }

    /// A state that plays one thing carries on whatever that has become. A part of a sequence is
    /// known by its clip.
    fn node_in(&self, state: u32, saved: &LaneDetails) -> Option<u32> {
        let mut search = saved.part.map(Search::new);
        let mut first = None;
        for (id, node) in self.schema.each(self.item.nodes) {
            if node.state != state || node.role.is_detour != saved.role.is_detour {
                continue;
            } else if node.role.is_whole && saved.role.is_whole {
                return Some(id);
            } else if self.way_in(&node, saved)?.1 {
                first = first.or(Some(id));
                if let Some(search) = &mut search {
                    search.offer(id, node.likeness);
                }
            }
        }
        search.map_or(first, Search::found)
    }

    pub(super) fn lane(&mut self, saved: &LaneDetails<'a>, field: &Field) -> Option<()> {
        if self.is_drawn {
            return Some(());
        }
        let layer = field.place;
        let mut lane = Lane::read(&mut Reader::bare(self.body.get(field.range())?)).ok()?;
        lane.id = saved.lane.id;
        match self.goal_in(layer, saved.asked) {
            Some(goal) => lane.asked = goal + 1,
            _ if saved.asked.is_empty() => {}
            _ => self.drop(Thing::Goal, saved.asked),
        }
        let heading = self.goal_in(layer, saved.heading);
        let state = self.state_in(layer, saved.state).filter(|&(id, state)| {
            (state.is_terminal || self.abandoned != Some(id))
                && state.is_bridge == heading.is_some()
        });
        let node = state.and_then(|(id, _)| self.node_in(id, saved));
        let landing = match (state, node) {
            _ if saved.lane.head.onset() == Some(Onset::First) => Landing::Waiting,
            (Some((id, _)), _) if saved.lane.awaits_entry() => {
                self.restart(&mut lane, id, saved)?;
                Landing::Waiting
            }
            (Some((_, state)), Some(node)) => {
                (lane.node, lane.heading) = (node, heading.unwrap_or(0));
                self.carry_on(&mut lane, &state, saved)?
            }
            _ => {
                self.report(Outcome::Restarted, Thing::State, saved.state);
                for window in saved.windows() {
                    self.drop(Thing::Window, window);
                }
                let state = heading.or_else(|| self.first_beside(layer, saved.state));
                let home = self.schema.get(self.item.layers, layer)?.home;
                self.restart(&mut lane, state.unwrap_or(home), saved)?;
                Landing::Restarted
            }
        };
        *self.landings.get_mut(layer as usize)? = landing;
        lane.write(&mut self.writer(field)?);
        // An item that did not count it has been in its state for at least this long.
        if let (Some(elapsed), Landing::Kept { .. }) =
            (self.subject.field_of(Kind::Elapsed, layer), landing)
            && saved.length != u32::MAX
        {
            self.put(&elapsed, &saved.position.to_le_bytes())?;
        }
        Some(())
    }

    /// The first state of the group that a path names.
    fn first_beside(&self, layer: u32, path: &str) -> Option<u32> {
        let (_, name) = path.rsplit_once('@')?;
        let mut groups = self.schema.each(self.item.groups);
        let (_, group) = groups.find(|(_, group)| self.schema.answers_to(group.names, name))?;
        (self.schema.get(self.item.states, group.first)?.layer == layer).then_some(group.first)
    }

    fn go_to(&self, lane: &mut Lane, state: u32) -> Option<()> {
        lane.node = self.schema.get(self.item.states, state)?.node;
        let ways = self.schema.get(self.item.nodes, lane.node)?.ways;
        lane.play = self.schema.each(ways).map(|(_, way)| way.play).min()?;
        Some(())
    }

    fn restart(&self, lane: &mut Lane, state: u32, saved: &LaneDetails) -> Option<()> {
        let mut windows = saved.windows().filter_map(|name| self.window_named(name));
        lane.head = Playhead::restarting(&mut windows);
        self.go_to(lane, state)
    }

    fn window_named(&self, name: &str) -> Option<u32> {
        let mut windows = self.schema.each(self.item.windows);
        Some(
            windows
                .find(|(_, window)| self.schema.answers_to(window.names, name))?
                .0,
        )
    }

    fn carry_on(
        &mut self,
        lane: &mut Lane,
        state: &State,
        saved: &LaneDetails<'a>,
    ) -> Option<Landing> {
        let node = self.schema.get(self.item.nodes, lane.node)?;
        let (way, is_same_clip) = self.way_in(&node, saved)?;
        let show = self.schema.get(self.item.shows, way.play)?;
        if !saved.played.name.is_empty() && !self.schema.answers_to(show.names, saved.played.name) {
            self.drop(Thing::Clip, saved.played.name);
        }
        (lane.play, lane.row) = (way.play, way.row);
        (lane.lapped, lane.detoured) = (saved.lane.lapped, saved.lane.detoured);
        lane.measured = match saved.length {
            _ if !show.is_measured => saved.lane.measured,
            // What had no end is over, and no loop goes round in no time.
            u32::MAX if saved.played.manner.ending == Ending::Never => 0,
            length if length != 0 && show.manner.ending == Ending::Loop => {
                length.max(Time::millis(1).units())
            }
            length => length,
        };
        // The number of its weapon's state may have changed, even if its own spec has not.
        lane.followed = match node.follows {
            true if !self.is_same_structure || show.manner.node != saved.played.manner.node => {
                Lane::FOLLOWS_ANY
            }
            _ => saved.lane.followed,
        };
        for name in saved.windows() {
            let window = self.window_named(name);
            match self
                .schema
                .each(node.windows)
                .find(|&(_, own)| Some(own) == window)
            {
                Some((place, _)) => drop(lane.set_window(place, true)),
                None => self.drop(Thing::Window, name),
            }
        }
        let timeline = show.play().timeline(self.subject.numbers, lane.measured);
        let cues = Cues::new(self.subject, node, timeline, saved);
        let is_parked = saved.lane.head.is_parked();
        let goes_round = timeline.play().ending == Ending::Loop && timeline.ends();
        let had_end = saved.played.manner.ending == Ending::Once;
        let is_spent = (0..show.cues.into()).all(|index| cues.has_fired(index));
        if is_parked && is_spent && !goes_round && (had_end || !timeline.ends()) {
            lane.head = saved.lane.head;
        } else {
            let position = position_on(&timeline, saved);
            let is_whole;
            (lane.head, is_whole) =
                Playhead::resumed(&timeline, position, &|index| cues.has_fired(index));
            if !is_whole {
                self.drop(Thing::Cue, saved.state);
            }
        }
        Some(Landing::Kept {
            play: way.play,
            warps: node.warps && is_same_clip,
            is_terminal: state.is_terminal,
            is_away: state.is_away,
        })
    }

    /// A layer that a weapon gains while it is put away is put away too.
    pub(super) fn put_new_layers_away(&mut self) -> Option<()> {
        let Landing::Kept { is_away: true, .. } = self.landings[0] else {
            return Some(());
        };
        for (place, layer) in self.schema.each(self.item.layers) {
            if let Landing::New | Landing::Restarted = self.landings.get(place as usize)? {
                let field = self.subject.field_of(Kind::Lane, place)?;
                let mut lane = Lane::read(&mut Reader::bare(self.body.get(field.range())?)).ok()?;
                self.go_to(&mut lane, layer.away)?;
                lane.head = Playhead::PARKED;
                lane.write(&mut self.writer(&field)?);
            }
        }
        Some(())
    }

    pub(super) fn cursor(&mut self, record: &Record<'a>, field: &Field) -> Option<()> {
        let (Some(&Landing::Kept { play, warps, .. }), Some(parameters)) =
            (self.landings.get(field.place as usize), record.parameters())
        else {
            return Some(());
        };
        let play = self.schema.get(self.item.shows, play)?.play();
        let mut cursor = Cursor::read(&mut Reader::bare(record.bytes)).ok()?;
        if cursor.is_frozen() && !warps {
            cursor.sample(cursor.spot.at, false);
        }
        if cursor
            .spot
            .move_to(parameters, &play, self.subject.numbers)
            .is_some()
        {
            cursor.write(&mut self.writer(field)?);
        }
        Some(())
    }

    /// Its voices keep their own lengths. If one has no place, the layer shows only what plays now.
    pub(super) fn fade(&mut self, record: &Record<'a>, field: &Field) -> Option<()> {
        record.voices(&mut |_| Some(()))?;
        let room = self.schema.get(self.item.layers, field.place)?.voices as usize;
        let carried = record.voices(&mut |voice| {
            let (play, show) = self
                .show_for(&voice.played)
                .filter(|_| voice.place < room)?;
            let fade = self.body.get_mut(field.range())?;
            fade[..Voices::HEADER].copy_from_slice(&record.bytes[..Voices::HEADER]);
            let own = &mut fade[Voices::voice_at(voice.place)..][..Voices::EACH];
            own.copy_from_slice(voice.bytes);
            Writer::bare(&mut own[Voices::PLAY..]).u16(play as u16);
            if let Some((spot, parameters)) = voice.spot {
                let mut spot = Spot::read(&mut Reader::bare(spot));
                spot.move_to(parameters, &show.play(), self.subject.numbers)?;
                let place = fade.get_mut(Voices::spot_at(room, voice.place)..)?;
                spot.write(&mut Writer::bare(place.get_mut(..Spot::BYTES)?));
            }
            Some(())
        });
        if carried.is_none() {
            self.body.get_mut(field.range())?.fill(0);
            self.drop(Thing::Fade, record.name);
        }
        Some(())
    }

    fn show_for(&self, played: &Played) -> Option<(u32, Show)> {
        let mut best = None;
        for (play, show) in self.schema.each(self.item.shows) {
            let (old, new) = (played.manner, show.manner);
            let score = (new.take == old.take, new.node == old.node);
            if self.plays(&show, played)
                && (new.ending, new.look) == (old.ending, old.look)
                && best.is_none_or(|(known, _)| score > known)
            {
                best = Some((score, (play, show)));
            }
        }
        Some(best?.1)
    }
}

/// The same fraction of a play, or the same time where either has no end.
fn position_on(timeline: &Timeline, saved: &LaneDetails) -> u32 {
    let had_end = matches!(saved.played.manner.ending, Ending::Once | Ending::Loop);
    if had_end && timeline.ends() {
        rescale(
            saved.position.min(saved.length),
            saved.length,
            timeline.length(),
        )
    } else if !had_end && saved.lane.head.is_parked() {
        0
    } else {
        saved.position.min(timeline.length())
    }
}
