//! A save's fields, as names and values.

use serde::{Serialize, Serializer};
use sinew_runtime::save::schema::{Kind, Plain};
use sinew_runtime::save::{Frame, Record, Records};
use sinew_runtime::snapshot::Reader;
use sinew_runtime::{Hands, Meter, Order, Pace, Part, Seat, Time, arith};
use std::fmt;

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Key {
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<usize>,
    field: &'static str,
    /// Its own, or its layer's.
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Nothing,
    Flag(bool),
    Integer(i64),
    Real(f64),
    Time(#[serde(serialize_with = "seconds")] Time),
    Name(String),
    List(Vec<Value>),
    /// All of a field, after whatever is told of it by name.
    Bytes(Vec<u8>),
}

fn seconds<S: Serializer>(time: &Time, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_f64(f64::from(time.units()) / f64::from(Time::UNITS_PER_SECOND))
}

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    pub key: Key,
    pub value: Value,
}

impl Row {
    pub fn is_raw(&self) -> bool {
        matches!(self.value, Value::Bytes(_))
    }
}

impl Key {
    pub fn is_variant(&self) -> bool {
        self.field == "variant"
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(slot) = &self.slot {
            write!(f, "{}: ", slot.escape_debug())?;
        }
        if let Some(seat) = self.seat {
            write!(f, "seat {seat}: ")?;
        }
        match self.name.as_str() {
            "" => f.write_str(self.field),
            name => write!(f, "{} {}", self.field, name.escape_debug()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List(values) if !values.is_empty() => {
                f.write_str(&Vec::from_iter(values.iter().map(Self::to_string)).join(", "))
            }
            Self::Nothing | Self::List(_) => f.write_str("-"),
            Self::Flag(flag) => flag.fmt(f),
            Self::Integer(integer) => integer.fmt(f),
            Self::Real(real) => (*real as f32).fmt(f),
            Self::Time(time) => time.fmt(f),
            Self::Name(name) => name.escape_debug().fmt(f),
            Self::Bytes(bytes) => bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}")),
        }
    }
}

impl Value {
    fn name(name: &str) -> Self {
        match name {
            "" => Self::Nothing,
            name => Self::Name(name.to_owned()),
        }
    }

    fn names<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self::List(names.map(Self::name).collect())
    }

    /// As exact as it is shown, so that what differs by less is told by its bytes.
    fn real(fixed: i64) -> Self {
        Self::Real(arith::to_f32(fixed).to_string().parse().unwrap_or_default())
    }

    fn time(units: u32) -> Self {
        Self::Time(Time::from_units(units))
    }

    /// For a countdown that is 0 while it is not running.
    fn left(units: u32) -> Self {
        if units == 0 {
            Self::Nothing
        } else {
            Self::time(units)
        }
    }
}

/// Gives `None` if the legend makes no sense.
pub fn rows(frame: &Frame, has_variant: bool) -> Option<Vec<Row>> {
    let mut rows = Rows {
        all: Vec::new(),
        slot: None,
        seat: None,
    };
    if has_variant && !frame.variant.is_empty() {
        rows.add(
            "variant",
            "",
            Value::name(str::from_utf8(frame.variant).ok()?),
        );
    }
    rows.records(frame.records())?;
    Some(rows.all)
}

/// The first layer goes without saying.
fn name_of<'a>(record: &Record<'a>) -> &'a str {
    match (record.kind, record.name) {
        (Kind::Lane | Kind::Fade | Kind::Pace | Kind::Elapsed | Kind::Cursor, "machine") => "",
        (_, name) => name,
    }
}

struct Rows {
    all: Vec<Row>,
    slot: Option<String>,
    seat: Option<usize>,
}

impl Rows {
    fn add(&mut self, field: &'static str, name: &str, value: Value) {
        let key = Key {
            slot: self.slot.clone(),
            seat: self.seat,
            field,
            name: name.to_owned(),
        };
        self.all.push(Row { key, value });
    }

    fn records(&mut self, records: Records) -> Option<()> {
        let is_outermost = self.slot.is_none() && self.seat.is_none();
        let mut nameless = Vec::new();
        for (place, record) in records.enumerate() {
            let record = record?;
            match record.kind {
                Kind::Slot | Kind::Seat if !is_outermost => return None,
                Kind::Slot | Kind::Seat => {
                    match record.kind {
                        Kind::Slot => self.slot = Some(record.name.to_owned()),
                        _ => self.seat = Some(place),
                    }
                    self.records(record.records())?;
                    (self.slot, self.seat) = (None, None);
                    continue;
                }
                Kind::Hands => self.hands(&record, records)?,
                Kind::Countdown => {
                    nameless.push(record.name);
                    let count = nameless.iter().filter(|&&name| name == record.name).count();
                    let name = format!("({} {count})", record.name);
                    self.add("timer", &name, Value::left(u32::read(record.bytes)));
                    continue;
                }
                _ => self.record(&record)?,
            }
            let name = format!("of {:?} {}", record.kind, record.name).to_lowercase();
            self.add(
                "bytes",
                name.trim_end(),
                Value::Bytes(record.bytes.to_vec()),
            );
        }
        Some(())
    }

    fn record(&mut self, record: &Record) -> Option<()> {
        let (name, word, long) = (
            name_of(record),
            u32::read(record.bytes),
            i64::read(record.bytes),
        );
        let from = &mut Reader::bare(record.bytes);
        match record.kind {
            Kind::Integer => self.add("var", name, Value::Integer(long)),
            Kind::Real => self.add("var", name, Value::real(long)),
            Kind::Flag => self.add("var", name, Value::Flag(long != 0)),
            Kind::Word => self.add("var", name, Value::name(record.word()?)),
            Kind::Lane => self.lane(record)?,
            Kind::Fade => {
                let mut clips = Vec::new();
                record.voices(&mut |voice| {
                    clips.push(voice.played.name);
                    Some(())
                })?;
                self.add("fading", name, Value::names(clips.into_iter()));
            }
            Kind::Pace => {
                let rate = f64::from(word) / f64::from(Pace::NORMAL.rate);
                self.add("rate", name, Value::Real(rate));
            }
            Kind::Timer => self.add("timer", name, Value::left(word)),
            Kind::Buffer => self.add(
                "request",
                name,
                word.checked_sub(1).map_or(Value::Nothing, Value::time),
            ),
            Kind::Random => self.add("random", "", Value::Integer(word.into())),
            Kind::Meter => self.add(
                "meter",
                name,
                Value::real(Meter::load(from, &[]).ok()?.value()),
            ),
            Kind::Elapsed => self.add("elapsed", name, Value::time(word)),
            Kind::Cursor => {
                let parameters = record.parameters().into_iter().flatten();
                self.add(
                    "space",
                    name,
                    Value::List(parameters.map(Value::real).collect()),
                );
            }
            Kind::Pause => self.add("pause", "", Value::left(word)),
            Kind::Start if !record.details.is_empty() => {
                self.add("start", "", Value::name(record.word()?))
            }
            Kind::Skin if !record.details.is_empty() => {
                self.add("skin", "", Value::name(record.word()?))
            }
            Kind::Act if u16::read(record.bytes) != 0 => {
                self.add(
                    "act",
                    "",
                    Value::name(record.act().map_or("(stopped)", |(state, _)| state)),
                );
            }
            Kind::Player => {
                let seat = Seat::read(from, (), u64::BITS).ok()?;
                self.add("control", "", Value::Name(format!("{:?}", seat.control())));
                self.add(
                    "user",
                    "",
                    seat.user()
                        .map_or(Value::Nothing, |user| Value::Name(user.to_string())),
                );
                self.add("connected", "", Value::Flag(seat.connected()));
                self.add(
                    "actor",
                    "",
                    seat.actor()
                        .map_or(Value::Nothing, |id| Value::Integer(id.into())),
                );
                self.add("alive", "", Value::Flag(seat.alive()));
                self.add("commands", "", Value::names(record.commands()));
            }
            _ => {}
        }
        Some(())
    }

    fn lane(&mut self, record: &Record) -> Option<()> {
        let lane = record.lane()?;
        let layer = name_of(record);
        self.add("state", layer, Value::name(lane.state));
        if let Some(part) = lane.part.filter(|part| part.twins > 1) {
            self.add(
                "statement",
                layer,
                Value::Integer(i64::from(part.place) + 1),
            );
        }
        self.add("clip", layer, Value::name(lane.played.name));
        // A state with neither a clip nor a length has no playhead to speak of.
        if lane.length != u32::MAX || !lane.lane.head.is_parked() {
            self.add("playhead", layer, Value::time(lane.position));
        }
        if lane.length != u32::MAX {
            self.add("length", layer, Value::time(lane.length));
        }
        let windows = Value::names(lane.windows());
        let sometimes = [
            ("goal", Value::name(lane.asked)),
            ("bridge_to", Value::name(lane.heading)),
            ("windows", windows),
        ];
        for (field, value) in sometimes {
            if value != Value::Nothing && value != Value::List(Vec::new()) {
                self.add(field, layer, value);
            }
        }
        Some(())
    }

    fn hands(&mut self, record: &Record, records: Records) -> Option<()> {
        let hands = Hands::read(&mut Reader::bare(record.bytes), u64::BITS).ok()?;
        let slots = Vec::from_iter(
            records
                .flatten()
                .filter(|own| own.kind == Kind::Slot)
                .map(|own| own.name),
        );
        let name = |slot: Option<u8>| {
            Value::name(
                slot.and_then(|slot| slots.get(usize::from(slot)))
                    .unwrap_or(&""),
            )
        };
        self.add("in_hand", "", name(hands.active));
        if hands.order != Order::Keep || hands.next.is_some() {
            self.add("switching_to", "", name(hands.next));
        }
        let carried = (0..u64::BITS as u8)
            .zip(&slots)
            .filter(|&(slot, _)| hands.has(slot));
        self.add("carried", "", Value::names(carried.map(|(_, &name)| name)));
        Some(())
    }
}
