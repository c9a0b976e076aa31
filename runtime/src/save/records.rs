//! Reads the legend. It needs no schema: a save says itself what it holds.

use super::Reading;
use super::legend::Voices;
use super::schema::{At, Each, Kind, Likeness, Manner, Plain, Role};
use crate::Lane;
use crate::snapshot::Reader;

/// One field of a save.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// What it holds.
    pub kind: Kind,
    /// Its own, or its layer's.
    pub name: &'a str,
    /// As a snapshot has it.
    pub bytes: &'a [u8],
    /// What the numbers in it stand for.
    pub details: &'a [u8],
}

/// The fields of an item, a slot or a seat. Where the legend makes no sense, there is a `None`.
#[derive(Clone, Copy, Debug)]
pub struct Records<'a> {
    legend: Reading<'a>,
    body: Reading<'a>,
}

impl<'a> Records<'a> {
    pub(super) fn new(legend: &'a [u8], body: &'a [u8]) -> Self {
        let (legend, body) = (Reading(legend), Reading(body));
        Self { legend, body }
    }

    fn read(&mut self) -> Option<Record<'a>> {
        let kind = *Kind::ALL.get(usize::from(self.legend.plain::<u8>()?))?;
        let width = self.legend.count()?;
        Some(Record {
            kind,
            name: self.legend.name()?,
            bytes: self.body.bytes(width)?,
            details: self.legend.text()?,
        })
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Option<Record<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.legend.0.is_empty() {
            return None;
        }
        let record = self.read();
        if record.is_none() {
            self.legend = Reading::default();
        }
        Some(record)
    }
}

/// A clip or a space, as it was played.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    /// It is empty if nothing was.
    pub name: &'a str,
    pub(super) manner: Manner,
}

impl<'a> Played<'a> {
    fn read(from: &mut Reading<'a>) -> Option<Self> {
        Some(Self {
            name: from.name()?,
            manner: from.plain()?,
        })
    }
}

/// Where a layer was.
#[derive(Clone, Copy)]
pub struct LaneDetails<'a> {
    /// As a snapshot has it.
    pub lane: Lane,
    /// The path of its state.
    pub state: &'a str,
    pub(super) role: Role,
    /// Which part of that, unless it has only one.
    pub part: Option<Likeness>,
    pub(super) ats: Each<'a, At>,
    /// What it played.
    pub played: Played<'a>,
    pub(super) row: u32,
    /// How far it had come.
    pub position: u32,
    /// How long that play lasted.
    pub length: u32,
    /// The state that it had been asked for, or nothing.
    pub asked: &'a str,
    /// The state that its bridge led to, or nothing.
    pub heading: &'a str,
    windows: Reading<'a>,
    /// The token of each cue that had fired in this lap.
    pub fired: Each<'a, u32>,
}

impl<'a> LaneDetails<'a> {
    /// Those that were open.
    pub fn windows(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        names(self.windows)
    }
}

fn names(mut from: Reading<'_>) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || from.name().filter(|name| !name.is_empty()))
}

/// A voice of a fade.
pub struct Outgoing<'a> {
    /// Its place in the fade.
    pub place: usize,
    /// What it played.
    pub played: Played<'a>,
    /// As a snapshot has it.
    pub bytes: &'a [u8],
    /// For a space, its spot as a snapshot has it, and its parameters.
    pub spot: Option<(&'a [u8], [i64; 2])>,
}

impl<'a> Record<'a> {
    /// Those of a slot or a seat.
    pub fn records(&self) -> Records<'a> {
        Records::new(self.details, self.bytes)
    }

    /// The name of a value of an enum, a skin or an activity.
    pub fn word(&self) -> Option<&'a str> {
        str::from_utf8(self.details).ok()
    }

    /// The commands that a player has been given.
    pub fn commands(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        names(Reading(self.details))
    }

    /// The state of the running `act`, and which of those that ask for it that is.
    pub fn act(&self) -> Option<(&'a str, Likeness)> {
        let mut from = Reading(self.details);
        Some((from.name()?, from.plain()?))
    }

    /// Those of the space that a cursor is in.
    pub fn parameters(&self) -> Option<[i64; 2]> {
        let mut from = Reading(self.details);
        Some([from.plain()?, from.plain()?])
    }

    /// For a lane.
    pub fn lane(&self) -> Option<LaneDetails<'a>> {
        let mut from = Reading(self.details);
        let state = from.name()?;
        let role: Role = from.plain()?;
        let part = match role.is_whole {
            true => None,
            false => Some(from.plain()?),
        };
        let ats = from
            .text()
            .filter(|ats| ats.len() <= super::cues::MOST_ATS * At::BYTES)?;
        Some(LaneDetails {
            lane: Lane::read(&mut Reader::bare(self.bytes)).ok()?,
            state,
            role,
            part,
            ats: Each::new(ats),
            played: Played::read(&mut from)?,
            row: from.plain()?,
            position: from.plain()?,
            length: from.plain()?,
            asked: from.name()?,
            heading: from.name()?,
            windows: from,
            fired: {
                while !from.name()?.is_empty() {}
                Each::new(from.0)
            },
        })
    }

    /// Hands over each voice of a fade, oldest first, until `visit` gives `None`.
    pub fn voices(&self, visit: &mut dyn FnMut(Outgoing<'a>) -> Option<()>) -> Option<()> {
        if self.details.is_empty() {
            return Some(());
        }
        let mut from = Reading(self.details);
        let fade = Voices::new(self.bytes, from.count()?)?;
        for place in fade.heard() {
            let played = Played::read(&mut from)?;
            let spot = match played.manner.is_space() {
                true => Some((fade.spot(place)?, [from.plain()?, from.plain()?])),
                false => None,
            };
            let bytes = fade.voice(place);
            visit(Outgoing {
                place,
                played,
                bytes,
                spot,
            })?;
        }
        Some(())
    }
}
