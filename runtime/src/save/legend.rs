//! Writes the legend: for each field of a snapshot, its label and then the details of its value.

use super::Out;
use super::schema::{Field, Item, Kind, List, Names, Node, Plain, Schema};
use crate::snapshot::Reader;
use crate::space::Spot;
use crate::{Lane, Play, Seat};

/// What a cue is known by: a digest of the name of its mark or its window.
pub fn token(name: &[u8], is_window: bool) -> u32 {
    let mut hash = 0x811c_9dc5 + u32::from(is_window);
    for &byte in name {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    hash
}

/// What fires at a cue.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// With the window by its place in the item, and whether it opens.
    Window(u32, bool),
    At(u32),
    Mark(u32),
}

/// An item of this build, on some numbers.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub(super) schema: Schema<'a>,
    /// The schema as far as its own [`Item`].
    own: Schema<'a>,
    pub(super) numbers: &'a [i64],
}

impl<'a> Subject<'a> {
    /// The item that a schema is for.
    #[inline]
    pub fn new(schema: Schema<'a>, numbers: &'a [i64]) -> Self {
        let own = schema;
        Self {
            schema,
            own,
            numbers,
        }
    }

    /// Whether it has or had this name.
    #[inline]
    pub fn is_called(&self, name: &[u8]) -> bool {
        let mut names = self.schema.each(self.item().names);
        names.any(|(_, text)| self.schema.bytes(text) == name)
    }

    #[inline(always)]
    pub(super) fn item(&self) -> Item {
        self.own.item()
    }

    /// The weapon in a loadout's slot.
    pub(super) fn weapon(&self, place: u32) -> Option<Self> {
        let slot = self.schema.get(self.item().slots, place)?;
        Some(Self {
            schema: self.schema,
            own: Schema(self.schema.bytes(slot.weapon)),
            numbers: self.numbers.get(slot.numbers as usize..)?,
        })
    }

    /// Gives `None` if a field has a value that it could never have.
    pub(super) fn legend(&self, body: &[u8], out: &mut Out) -> Option<()> {
        let seats = self.item().seats as usize;
        if seats == 0 {
            return self.fields(body, out);
        }
        for seat in body.chunks((body.len() / seats).max(1)) {
            out.plain(Kind::Seat);
            out.count(seat.len());
            out.text(&[]);
            match seat[0] {
                0 => out.text(&[]),
                _ => out.nested(|out| self.fields(seat, out))?,
            }
        }
        Some(())
    }

    fn fields(&self, body: &[u8], out: &mut Out) -> Option<()> {
        let (schema, item) = (self.schema, self.item());
        for (_, field) in schema.each(item.fields) {
            out.bytes(schema.bytes(field.label));
            let bytes = field.of(body)?;
            match field.kind {
                Kind::Word => {
                    let values = schema.get(item.vars, field.place)?.values;
                    out.text(self.name_at(values, u64::read(bytes).try_into().ok()?)?);
                }
                Kind::Start => out.text(self.name_after_none(item.starts, bytes)?),
                Kind::Skin => out.text(self.name_after_none(item.skins, bytes)?),
                Kind::Lane => out.nested(|out| self.lane(bytes, out))?,
                Kind::Fade if u16::read(bytes.get(8..)?) != 0 => {
                    out.nested(|out| self.fade(&field, bytes, out))?;
                }
                Kind::Cursor => self.cursor(&field, body, out)?,
                Kind::Countdown if u32::read(bytes) != 0 => {
                    let likeness = schema.get(item.countdowns, field.place)?;
                    out.nested(|out| out.plain(likeness));
                }
                // One past the last means that the behavior has stopped, which the field itself tells.
                Kind::Act if (1..=item.acts.count).contains(&u16::read(bytes).into()) => {
                    let act = schema.get(item.acts, u32::from(u16::read(bytes)) - 1)?;
                    let path = self.path(act.state)?;
                    out.nested(|out| {
                        out.text(path);
                        out.plain(act.likeness);
                    });
                }
                Kind::Slot => out.nested(|out| self.weapon(field.place)?.fields(bytes, out))?,
                Kind::Player => out.nested(|out| {
                    let commands = u64::read(bytes.get(Seat::<()>::BYTES - 8..)?);
                    for place in (0..u64::BITS).filter(|place| commands >> place & 1 != 0) {
                        out.text(self.name_at(item.requests, place)?);
                    }
                    Some(())
                })?,
                _ => out.text(&[]),
            }
        }
        Some(())
    }

    fn name_at(&self, list: List<Names>, place: u32) -> Option<&'a [u8]> {
        Some(self.schema.name(self.schema.get(list, place)?))
    }

    /// For a field that counts from 1.
    #[inline]
    fn name_after_none(&self, list: List<Names>, bytes: &[u8]) -> Option<&'a [u8]> {
        match u16::read(bytes).checked_sub(1) {
            Some(place) => self.name_at(list, place.into()),
            None => Some(&[]),
        }
    }

    fn path(&self, state: u32) -> Option<&'a [u8]> {
        let state = self.schema.get(self.item().states, state)?;
        Some(self.schema.name(state.paths))
    }

    #[inline]
    pub(super) fn source(&self, node: &Node, cue: u32) -> Option<Source> {
        Some(match cue.checked_sub(2 * node.windows.count) {
            None => Source::Window(
                self.schema.get(node.windows, cue / 2)?,
                cue.is_multiple_of(2),
            ),
            Some(at) if at < node.ats.count => Source::At(at),
            Some(after) => Source::Mark(after - node.ats.count),
        })
    }

    fn lane(&self, bytes: &[u8], out: &mut Out) -> Option<()> {
        let (schema, item) = (self.schema, self.item());
        let lane = Lane::read(&mut Reader::bare(bytes)).ok()?;
        let node = schema.get(item.nodes, lane.node)?;
        let show = schema.get(item.shows, lane.play)?;
        let state = schema.get(item.states, node.state)?;
        let timeline = show.play().timeline(self.numbers, lane.measured);
        out.bytes(schema.bytes(node.label));
        out.bytes(schema.bytes(show.label));
        out.plain(match lane.row.checked_sub(1) {
            Some(row) => schema.get(item.rows, row)?,
            None => 0,
        });
        out.plain(lane.head.position(&timeline));
        out.plain(timeline.length());
        out.text(match lane.asked.checked_sub(1) {
            Some(goal) => self.path(goal)?,
            None => &[],
        });
        out.text(match state.is_bridge {
            true => self.path(lane.heading)?,
            false => &[],
        });
        for (place, window) in schema.each(node.windows) {
            if lane.is_open(place) {
                out.text(schema.name(schema.get(item.windows, window)?.names));
            }
        }
        for window in lane.head.windows_to_close() {
            out.text(schema.name(schema.get(item.windows, window)?.names));
        }
        out.text(&[]);
        for index in 0..show.cues.into() {
            if !lane.head.has_fired(index, &timeline) {
                continue;
            }
            out.plain(match self.source(&node, timeline.cue(index))? {
                Source::Window(window, true) => schema.get(item.windows, window)?.token,
                Source::Window(window, false) => !schema.get(item.windows, window)?.token,
                Source::At(place) => place,
                Source::Mark(mark) => schema.get(item.marks, mark)?.token,
            });
        }
        Some(())
    }

    fn fade(&self, field: &Field, bytes: &[u8], out: &mut Out) -> Option<()> {
        let (schema, item) = (self.schema, self.item());
        let room = schema.get(item.layers, field.place)?.voices as usize;
        let fade = Voices::new(bytes, room)?;
        out.count(room);
        for place in fade.heard() {
            let show = schema.get(item.shows, fade.play(place).into())?;
            out.bytes(schema.bytes(show.label));
            if show.manner.is_space() {
                self.parameters(&show.play(), fade.spot(place)?, out)?;
            }
        }
        Some(())
    }

    fn cursor(&self, field: &Field, body: &[u8], out: &mut Out) -> Option<()> {
        let lane = self.field_of(Kind::Lane, field.place)?.of(body)?;
        let lane = Lane::read(&mut Reader::bare(lane)).ok()?;
        let show = self.schema.get(self.item().shows, lane.play)?;
        if !show.manner.is_space() || lane.awaits_entry() {
            out.text(&[]);
            return Some(());
        }
        out.count(2 * i64::BYTES);
        self.parameters(&show.play(), field.of(body)?, out)
    }

    /// A spot is on a grid that depends on the space's rows.
    fn parameters(&self, play: &Play, spot: &[u8], out: &mut Out) -> Option<()> {
        for parameter in Spot::read(&mut Reader::bare(spot)).parameters(play, self.numbers)? {
            out.plain(parameter);
        }
        Some(())
    }

    /// A layer's field of a kind.
    #[inline]
    pub(super) fn field_of(&self, kind: Kind, layer: u32) -> Option<Field> {
        let mut fields = self.schema.each(self.item().fields);
        Some(
            fields
                .find(|(_, own)| own.kind == kind && own.place == layer)?
                .1,
        )
    }
}

impl Field {
    #[inline]
    pub(super) fn range(&self) -> core::ops::Range<usize> {
        self.offset as usize..(self.offset + self.width) as usize
    }

    #[inline]
    fn of<'b>(&self, body: &'b [u8]) -> Option<&'b [u8]> {
        body.get(self.range())
    }
}

/// A fade in a snapshot, whatever its size.
pub(super) struct Voices<'a> {
    bytes: &'a [u8],
    room: usize,
}

impl<'a> Voices<'a> {
    pub const HEADER: usize = crate::fade_bytes(0, 0);
    pub const EACH: usize = crate::fade_bytes(1, 0) - Self::HEADER;
    /// Where a voice has its play.
    pub const PLAY: usize = 2;

    #[inline]
    pub fn new(bytes: &'a [u8], room: usize) -> Option<Self> {
        (room <= crate::MOST_TRACKS && Self::voice_at(room) <= bytes.len())
            .then_some(Self { bytes, room })
    }

    #[inline]
    pub fn voice_at(place: usize) -> usize {
        Self::HEADER + Self::EACH * place
    }

    #[inline]
    pub fn spot_at(room: usize, place: usize) -> usize {
        crate::fade_bytes(room, place)
    }

    #[inline]
    pub fn voice(&self, place: usize) -> &'a [u8] {
        &self.bytes[Self::voice_at(place)..][..Self::EACH]
    }

    /// The places of those that have a share.
    #[inline]
    pub fn heard(&self) -> impl Iterator<Item = usize> {
        (0..self.room).filter(|&place| u16::read(self.voice(place)) != 0)
    }

    #[inline]
    fn play(&self, place: usize) -> u16 {
        u16::read(&self.voice(place)[Self::PLAY..])
    }

    #[inline]
    pub fn spot(&self, place: usize) -> Option<&'a [u8]> {
        self.bytes
            .get(Self::spot_at(self.room, place)..)?
            .get(..Spot::BYTES)
    }
}
