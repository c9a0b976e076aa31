//! Carries each field of a save over to the build that reads it.

use super::lanes::Landing;
use super::likeness::Search;
use super::schema::{Field, Item, Kind, Link, List, Plain, Schema, Var};
use super::{Change, Frame, Outcome, Reading, Record, Records, SaveError, Subject, Thing};
use crate::snapshot::{Reader, Writer};
use crate::{Meter, Part, Seat, SeatId, arith};

/// In one weapon or character.
const MOST_LAYERS: usize = 16;

/// Changes `body`, the fields of a new item, into those of the item that was saved.
pub fn migrate<'a>(
    frame: &Frame<'a>,
    subject: Subject<'a>,
    body: &mut [u8],
    tell: &mut dyn FnMut(Change<'a>),
) -> Result<(), SaveError> {
    let mut migration = Migration::new(subject, body, tell);
    migration.is_same_structure = frame.fingerprint == subject.item().fingerprint;
    migration.all(frame.records()).ok_or(SaveError::Damaged)
}

/// For one item, slot or seat. A method gives `None` if the save makes no sense.
pub(super) struct Migration<'a, 'b> {
    pub subject: Subject<'a>,
    pub schema: Schema<'a>,
    pub item: Item,
    pub body: &'b mut [u8],
    pub tell: &'b mut dyn FnMut(Change<'a>),
    pub slot: Option<&'a str>,
    seat: Option<SeatId>,
    /// The variables that are only copies of pools.
    pub links: List<Link>,
    /// Whether it is a weapon that has to be drawn, since the one in hand is gone.
    pub is_drawn: bool,
    pub is_same_structure: bool,
    /// The state of an `act` that is gone.
    pub abandoned: Option<u32>,
    pub landings: [Landing; MOST_LAYERS],
}

impl<'a, 'b> Migration<'a, 'b> {
    pub fn new(
        subject: Subject<'a>,
        body: &'b mut [u8],
        tell: &'b mut dyn FnMut(Change<'a>),
    ) -> Self {
        Self {
            subject,
            schema: subject.schema,
            item: subject.item(),
            body,
            tell,
            slot: None,
            seat: None,
            links: List::default(),
            is_drawn: false,
            is_same_structure: false,
            abandoned: None,
            landings: [Landing::New; MOST_LAYERS],
        }
    }

    pub fn report(&mut self, outcome: Outcome, thing: Thing, name: &'a str) {
        let (slot, seat) = (self.slot, self.seat);
        (self.tell)(Change {
            outcome,
            thing,
            name,
            slot,
            seat,
        });
    }

    pub fn drop(&mut self, thing: Thing, name: &'a str) {
        self.report(Outcome::Dropped, thing, name);
    }

    /// The field of this build that has or had a record's name.
    pub fn field_for(&self, record: &Record) -> Option<Field> {
        let mut fields = self.schema.each(self.item.fields).map(|(_, field)| field);
        fields.find(|field| {
            field.kind == record.kind && self.schema.answers_to(field.names, record.name)
        })
    }

    /// Fills the start of a field.
    pub fn put(&mut self, field: &Field, bytes: &[u8]) -> Option<()> {
        let place = self.body.get_mut(field.range())?.get_mut(..bytes.len())?;
        place.copy_from_slice(bytes);
        Some(())
    }

    pub fn writer(&mut self, field: &Field) -> Option<Writer<'_>> {
        self.body.get_mut(field.range()).map(Writer::bare)
    }

    pub fn all(&mut self, records: Records<'a>) -> Option<()> {
        for record in records {
            if let Some((path, _)) = record
                .filter(|own| own.kind == Kind::Act)
                .and_then(|own| own.act())
                && self.act_for(&record?).is_none()
            {
                self.abandoned = self.state_at(path);
            }
        }
        let mut seats = 0..=u8::MAX;
        for record in records {
            let record = record?;
            match record.kind {
                Kind::Seat => self.seat(SeatId(seats.next()?), &record)?,
                Kind::Hands => self.loadout(&record, records)?,
                Kind::Slot => self.weapon(&record, records)?,
                Kind::Countdown => self.countdown(&record)?,
                _ => match self.field_for(&record) {
                    Some(field) => self.carry(&record, &field)?,
                    None => self.lose(&record)?,
                },
            }
        }
        self.share_pools()?;
        self.put_new_layers_away()
    }

    fn carry(&mut self, record: &Record<'a>, field: &Field) -> Option<()> {
        let landing = self.landings.get(field.place as usize).copied();
        let goes_on = matches!(landing, Some(Landing::Kept { .. }));
        match record.kind {
            Kind::Integer | Kind::Real | Kind::Flag | Kind::Word => self.variable(record, field),
            Kind::Meter => self.meter(record, field),
            Kind::Lane => self.lane(&record.lane()?, field),
            Kind::Fade if !matches!(landing, Some(Landing::Restarted | Landing::New)) => {
                self.fade(record, field)
            }
            Kind::Cursor => self.cursor(record, field),
            Kind::Pace | Kind::Elapsed if goes_on => self.put(field, record.bytes),
            Kind::Warp if matches!(landing, Some(Landing::Kept { warps: true, .. })) => {
                self.put(field, record.bytes)
            }
            Kind::Fade | Kind::Pace | Kind::Elapsed | Kind::Warp => Some(()),
            Kind::Start => self.choice(record, field, self.item.starts, Thing::Goal),
            Kind::Skin => self.choice(record, field, self.item.skins, Thing::Skin),
            Kind::Act => self.act(record, field),
            Kind::Player => self.player(record, field),
            _ => self.put(field, record.bytes),
        }
    }

    /// What was at rest is no loss.
    fn lose(&mut self, record: &Record<'a>) -> Option<()> {
        let is_running = u32::read(record.bytes) != 0;
        let thing = match record.kind {
            Kind::Integer | Kind::Real | Kind::Flag | Kind::Word => Thing::Variable,
            Kind::Meter => Thing::Meter,
            Kind::Lane => Thing::Layer,
            Kind::Timer | Kind::Countdown if is_running => Thing::Timer,
            Kind::Buffer if is_running => Thing::Request,
            Kind::Pause if is_running => Thing::Pause,
            Kind::Fade if !record.details.is_empty() => Thing::Fade,
            _ => return Some(()),
        };
        self.drop(thing, record.name);
        if record.kind == Kind::Lane {
            for window in record.lane()?.windows() {
                self.drop(Thing::Window, window);
            }
        }
        Some(())
    }

    /// Its lowest value, its highest and its first.
    fn values_of(&self, var: &Var) -> [i64; 3] {
        [var.low, var.high, var.first].map(|value| match var.is_tuned {
            true => arith::entry(self.subject.numbers, value),
            false => value.into(),
        })
    }

    fn variable(&mut self, record: &Record<'a>, field: &Field) -> Option<()> {
        if (self.schema.each(self.links)).any(|(_, link)| link.var == field.offset) {
            return Some(());
        }
        let var = self.schema.get(self.item.vars, field.place)?;
        let saved = match record.kind {
            Kind::Word => match self.schema.place_of(var.values, record.word()?) {
                Some(place) => place.into(),
                None => return self.lose(record),
            },
            _ => i64::read(record.bytes),
        };
        let [low, high, _] = self.values_of(&var);
        let value = arith::clamp(saved, low, high);
        if value != saved {
            self.report(Outcome::Clamped, Thing::Variable, record.name);
        }
        self.put(field, &value.to_le_bytes())
    }

    fn meter(&mut self, record: &Record<'a>, field: &Field) -> Option<()> {
        let [low, high, _] = self.values_of(&self.schema.get(self.item.vars, field.place)?);
        let mut meter = Meter::load(&mut Reader::bare(record.bytes), &[]).ok()?;
        let saved = meter.value();
        meter.confine((low, high));
        if meter.value() != saved {
            self.report(Outcome::Clamped, Thing::Meter, record.name);
        }
        meter.save(&mut self.writer(field)?);
        Some(())
    }

    fn countdown(&mut self, record: &Record<'a>) -> Option<()> {
        let Some(saved) = Reading(record.details).plain() else {
            return Some(());
        };
        let mut search = Search::new(saved);
        for (place, field) in self.schema.each(self.item.fields) {
            if field.kind == Kind::Countdown && self.schema.answers_to(field.names, record.name) {
                search.offer(place, self.schema.get(self.item.countdowns, field.place)?);
            }
        }
        match search.found() {
            Some(place) => self.put(&self.schema.get(self.item.fields, place)?, record.bytes),
            None => self.lose(record),
        }
    }

    /// For a field that counts some named things from 1.
    fn choice(
        &mut self,
        record: &Record<'a>,
        field: &Field,
        all: List<super::schema::Names>,
        thing: Thing,
    ) -> Option<()> {
        let name = record.word()?;
        match self.schema.place_of(all, name) {
            Some(place) => self.put(field, &(place as u16 + 1).to_le_bytes())?,
            None if name.is_empty() => {}
            None => self.drop(thing, name),
        }
        Some(())
    }

    fn act_for(&self, record: &Record) -> Option<u32> {
        let (path, saved) = record.act()?;
        let state = self.state_at(path)?;
        let mut search = Search::new(saved);
        for (place, act) in self.schema.each(self.item.acts) {
            if act.state == state {
                search.offer(place, act.likeness);
            }
        }
        search.found()
    }

    /// With no `act` running, the behavior decides afresh.
    fn act(&mut self, record: &Record<'a>, field: &Field) -> Option<()> {
        let acts = self.item.acts;
        let Some((path, _)) = record.act() else {
            let is_dead = |landing| {
                matches!(
                    landing,
                    &Landing::Kept {
                        is_terminal: true,
                        ..
                    }
                )
            };
            if u16::read(record.bytes) != 0 && acts.count != 0 && self.landings.iter().any(is_dead)
            {
                self.put(field, &(acts.count as u16 + 1).to_le_bytes())?;
            }
            return Some(());
        };
        if let Some(place) = self.act_for(record) {
            let state = self
                .schema
                .get(self.item.states, self.schema.get(acts, place)?.state)?;
            if matches!(
                self.landings.get(state.layer as usize)?,
                Landing::Kept { .. } | Landing::Waiting
            ) {
                return self.put(field, &(place as u16 + 1).to_le_bytes());
            }
        }
        self.drop(Thing::Act, path);
        Some(())
    }

    /// A seat keeps its number, which the game goes by.
    fn seat(&mut self, id: SeatId, record: &Record<'a>) -> Option<()> {
        if record.details.is_empty() {
            return Some(());
        }
        let width = self
            .body
            .len()
            .checked_div(self.item.seats as usize)
            .unwrap_or(0);
        let own = self.body.chunks_mut(width.max(1)).nth(id.index());
        let Some(body) = own.filter(|_| width != 0) else {
            self.seat = Some(id);
            self.drop(Thing::Seat, "");
            self.seat = None;
            return Some(());
        };
        let mut seat = Migration::new(self.subject, body, self.tell);
        seat.seat = Some(id);
        for (_, field) in self.schema.each(self.item.fields) {
            if matches!(
                field.kind,
                Kind::Integer | Kind::Real | Kind::Flag | Kind::Word
            ) {
                let [.., first] = seat.values_of(&self.schema.get(self.item.vars, field.place)?);
                seat.put(&field, &first.to_le_bytes())?;
            }
        }
        // No seat has seats, and this keeps a forged save from nesting without end.
        for inner in record.records() {
            inner.filter(|inner| inner.kind != Kind::Seat)?;
        }
        seat.all(record.records())
    }

    fn player(&mut self, record: &Record<'a>, field: &Field) -> Option<()> {
        let mut commands = 0_u64;
        for name in record.commands() {
            match self.schema.place_of(self.item.requests, name) {
                Some(place) => commands |= 1 << place,
                None => self.drop(Thing::Request, name),
            }
        }
        self.put(field, record.bytes)?;
        let place = self
            .body
            .get_mut(field.range())?
            .get_mut(Seat::<()>::BYTES - u64::BYTES..)?;
        Writer::bare(place).u64(commands);
        Some(())
    }
}
