//! The marks and blends that the page can drag, each with the place where its time is written.

use super::session::hash;
use super::view;
use serde_json::{Value, json};
use sinew_dsl::model::{Clip, Machine, NumberId};
use sinew_dsl::{Program, Sources, Span};
use sinew_interp::{PassedMark, Timed, Timing};
use sinew_runtime::Time;
use std::collections::BTreeMap;

pub struct Handles<'a> {
    program: &'a Program,
    sources: &'a Sources,
    /// Finding one goes through its whole file, and a loop passes the same marks again and again.
    places: BTreeMap<Span, Value>,
}

/// Not rounded, since the page must tell whether a frame is past the end of its clip.
fn milliseconds(units: u32) -> f64 {
    Time::from_units(units).as_secs_f64() * 1e3
}

impl<'a> Handles<'a> {
    pub fn new(program: &'a Program, sources: &'a Sources) -> Self {
        Self {
            program,
            sources,
            places: BTreeMap::new(),
        }
    }

    /// `at` is from the start of the tick. `Handle` in `page/handles.js` explains the fields.
    pub fn of(&mut self, at: Time, timed: &Timed) -> Option<Value> {
        let program = timed
            .slot
            .map_or(self.program, |slot| &self.program.weapons[slot]);
        let (at, machine) = (milliseconds(at.units()), &*program.machine);
        let mut handle = match timed.timing {
            Timing::Mark(passing) => self.mark(machine, &passing.mark(program)?, at),
            Timing::Blend(number) => self.blend(machine, number, at)?,
        };
        (handle["slot"], handle["layer"]) = (timed.slot.into(), timed.layer.into());
        Some(handle)
    }

    fn mark(&mut self, machine: &Machine, passed: &PassedMark, at: f64) -> Value {
        let clip = &machine.clips[passed.take.clip];
        let mark = &clip.marks[passed.place];
        json!({
            "kind": "mark",
            "key": format!("{}.{}", passed.take.clip.index(), passed.place),
            "label": format!("{} in {}", machine.marks[mark.mark].0, clip.name),
            "at": at,
            "value": milliseconds(*mark.time),
            "speed": passed.speed,
            "low": milliseconds(*passed.take.from),
            "high": milliseconds(*passed.take.to),
            "frames": frames(machine, mark.span, Some(clip)),
            "place": self.place(mark.span),
        })
    }

    fn blend(&mut self, machine: &Machine, number: NumberId, begins: f64) -> Option<Value> {
        let mut times = machine.header.times.iter();
        let &(_, span) = times.rfind(|&&(own, _)| own == number)?;
        let length = milliseconds(machine.number(number) as u32);
        Some(json!({
            "kind": "blend",
            "key": number.index().to_string(),
            "label": "blend",
            "at": begins + length,
            "value": length,
            "speed": 1,
            "low": 0,
            "high": null,
            "frames": frames(machine, span, None),
            "place": self.place(span),
        }))
    }

    /// What an importer wrote has none.
    fn place(&mut self, span: Span) -> Value {
        let sources = self.sources;
        let find = || {
            let mut place = view::place(span, sources);
            place["edition"] = hash(sources.get(span.file).text.as_bytes()).into();
            place
        };
        match sources.original(span) == span {
            true => self.places.entry(span).or_insert_with(find).clone(),
            false => Value::Null,
        }
    }
}

/// How long a frame is in the time at `span`, or else when each frame of a sprite's clip ends.
fn frames(machine: &Machine, span: Span, clip: Option<&Clip>) -> Value {
    let mut counts = machine.header.frame_counts.iter();
    let count = counts.find(|(own, _)| (own.file, own.start) == (span.file, span.start));
    match (count, clip) {
        (Some((_, per_second)), _) => (1e3 / per_second).into(),
        (None, Some(clip)) if !clip.frames.is_empty() => {
            let ends = clip.frames.iter().map(|frame| milliseconds(frame.end));
            ends.collect()
        }
        _ => Value::Null,
    }
}
