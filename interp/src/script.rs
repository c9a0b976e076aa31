//! Scripted input: entries of the form `TICK:NAME[=VALUE]`, and their playback at a tick rate.

use crate::{Event, Host, Input, Instance, Value};
use sinew_dsl::model::{ExternId, InputId, Machine, RequestId, Type};
use sinew_dsl::wording::{did_you_mean, quoted_list};
use sinew_dsl::{Program, Source};
use sinew_runtime::{Time, Trace};
use std::collections::VecDeque;
use std::fmt;
use std::num::NonZeroU32;
use std::sync::Arc;

/// One thing that the game does, just before a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub tick: u64,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Holds until the input is set again.
    Set(InputId, Value),
    /// What an `extern` condition answers from now on.
    Answer(ExternId, bool),
    Request(RequestId),
}

/// Why an entry could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub message: String,
    pub help: Option<String>,
}

impl Error {
    fn new(message: String, help: impl Into<Option<String>>) -> Self {
        Self { message, help: help.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The entries of a script file, each with its line, counted from 1. `#` and `//` begin comments.
pub fn entries(script: &Source, machine: &Machine) -> impl Iterator<Item = (usize, Result<Entry, Error>)> {
    script.text.lines().zip(1..).filter_map(|(line, number)| {
        let end = [line.find('#'), line.find("//")].into_iter().flatten().min().unwrap_or(line.len());
        // Joining files leaves a byte order mark at the start of a line.
        let text = line[..end].trim_start_matches('\u{feff}').trim();
        (!text.is_empty()).then(|| (number, Entry::parse(text, machine)))
    })
}

impl Entry {
    pub fn parse(text: &str, machine: &Machine) -> Result<Self, Error> {
        let Some((tick, change)) = text.split_once(':') else {
            let message = format!("expected `TICK:NAME` or `TICK:NAME=VALUE`, found {}", quoted(text));
            return Err(Error::new(message, None));
        };
        let tick = tick.trim().parse().map_err(|_| {
            let help = "ticks are whole numbers, counted from 0".to_owned();
            Error::new(format!("expected a tick, found {}", quoted(tick.trim())), help)
        })?;
        let change = match change.split_once('=') {
            Some((name, value)) => Change::parse(name.trim(), Some(value.trim()), machine),
            None => Change::parse(change.trim(), None, machine),
        }?;
        Ok(Self { tick, change })
    }
}

impl Change {
    fn parse(name: &str, value: Option<&str>, machine: &Machine) -> Result<Self, Error> {
        if let Some(id) = machine.inputs.find(|input| input.name.text == name) {
            let input = &machine.inputs[id];
            Ok(Self::Set(id, parse_value(name, value, &input.ty, machine.range(&input.ty, input.bounds))?))
        } else if let Some(id) = machine.externs.find(|known| known.condition && known.name.text == name) {
            Ok(Self::Answer(id, parse_value(name, value, &Type::Bool, (0, 1))? == Value::Bool(true)))
        } else if let Some(id) = machine.requests.find(|request| request.name.text == name) {
            if value.is_some() {
                let help = format!("write `TICK:{name}` for each tick at which it is made");
                return Err(Error::new(format!("`{name}` is a request, and takes no value"), help));
            }
            Ok(Self::Request(id))
        } else {
            Err(unknown_name(name, machine))
        }
    }
}

fn unknown_name(name: &str, machine: &Machine) -> Error {
    let conditions = machine.externs.values().filter(|known| known.condition).map(|known| &known.name);
    let known: Vec<&str> = (machine.inputs.values().map(|input| &input.name))
        .chain(machine.requests.values().map(|request| &request.name))
        .chain(conditions)
        .map(|known| known.text.as_str())
        .collect();
    let help = did_you_mean(name, known.iter().copied())
        .or_else(|| (!known.is_empty()).then(|| format!("it has {}", quoted_list(&known, "and"))));
    Error::new(format!("`{}` has no input, request or condition {}", machine.name(), quoted(name)), help)
}

fn parse_value(name: &str, text: Option<&str>, ty: &Type, (low, high): (i64, i64)) -> Result<Value, Error> {
    let text = text.unwrap_or_default();
    let real = |text: &str| text.trim().parse::<f32>().ok().filter(|real| real.is_finite());
    let value = match ty {
        Type::Bool => text.to_ascii_lowercase().parse().ok().map(Value::Bool),
        Type::Enum(of) => {
            let bare = text.strip_prefix(&of.name.text).and_then(|rest| rest.strip_prefix("::"));
            of.variant(bare.unwrap_or(text)).map(Value::Variant)
        }
        Type::Real => real(text).map(Value::Real),
        Type::Vector => (text.split(',').map(real).collect::<Option<Vec<f32>>>())
            .and_then(|parts| <[f32; 3]>::try_from(parts).ok())
            .map(|parts| Value::Vector(parts.into())),
        _ => text.parse().ok().filter(|number| (low..=high).contains(number)).map(Value::Integer),
    };
    value.ok_or_else(|| {
        let (wanted, help) = match ty {
            Type::Bool => ("`true` or `false`".to_owned(), None),
            Type::Enum(of) => (quoted_list(of.names(), "or"), did_you_mean(text, of.names())),
            Type::Real => ("a number such as `0.5`".to_owned(), None),
            Type::Vector => ("forward, right and up, such as `1,0,0`".to_owned(), None),
            _ => (format!("a whole number from {low} to {high}"), None),
        };
        if text.is_empty() {
            Error::new(format!("`{name}` needs a value: {wanted}"), format!("write `TICK:{name}=VALUE`"))
        } else {
            Error::new(format!("`{name}` takes {wanted}, not {}", quoted(text)), help)
        }
    })
}

/// The user's text for a message: short, and with what is invisible spelled out.
fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    if text.is_empty() {
        return "nothing".to_owned();
    }
    let visible = |c: char| if c.is_ascii_graphic() { c.to_string() } else { c.escape_debug().to_string() };
    let shown: String = text.chars().take(LONGEST).map(visible).collect();
    format!("`{shown}{}`", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

/// Ticks a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate(NonZeroU32);

impl Rate {
    /// `None` for zero, and for a rate at which a tick is shorter than a unit of [`Time`].
    pub fn new(hz: u32) -> Option<Self> {
        NonZeroU32::new(hz).filter(|_| hz <= Time::UNITS_PER_SECOND).map(Self)
    }

    pub fn hz(self) -> u32 {
        self.0.get()
    }

    /// The seconds from the start of tick 0 to `offset` within `tick`.
    pub fn seconds(self, tick: u64, offset: Time) -> f64 {
        (self.start(tick.into()) + u128::from(offset.units())) as f64 / f64::from(Time::UNITS_PER_SECOND)
    }

    /// Each tick's start is rounded, and not its length, so that an inexact rate does not drift.
    pub fn length(self, tick: u64) -> Time {
        Time::from_units((self.start(u128::from(tick) + 1) - self.start(tick.into())) as u32)
    }

    fn start(self, tick: u128) -> u128 {
        let hz = u128::from(self.hz());
        (tick * u128::from(Time::UNITS_PER_SECOND) + hz / 2) / hz
    }
}

/// Something that happened during playback.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening<'a> {
    Scripted(Change),
    Event(Event),
    Action(ExternId),
    Trace(Trace<'a>),
}

/// A machine that runs against a script.
#[derive(Clone, Debug)]
pub struct Playback {
    instance: Instance,
    input: Input,
    answers: Vec<bool>,
    waiting: VecDeque<Entry>,
    rate: Rate,
    tick: u64,
}

impl Playback {
    /// The entries may be in any order. Of two for one name and tick, the later wins.
    pub fn new(program: Arc<Program>, seed: u64, rate: Rate, mut entries: Vec<Entry>) -> Self {
        entries.sort_by_key(|entry| entry.tick);
        let (input, answers) = (Input::new(&program), vec![false; program.machine.externs.len()]);
        Self {
            instance: Instance::new(program, seed),
            input,
            answers,
            waiting: entries.into(),
            rate,
            tick: 0,
        }
    }

    pub fn instance(&self) -> &Instance {
        &self.instance
    }

    /// The tick that the next step plays.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Plays one tick. `watch` learns of each happening with its offset within the tick.
    pub fn step(&mut self, watch: &mut dyn FnMut(Time, Happening<'_>)) {
        let due = self.waiting.iter().take_while(|entry| entry.tick <= self.tick).count();
        for Entry { change, .. } in self.waiting.drain(..due) {
            match change {
                Change::Set(input, value) => self.input.set(input, value),
                Change::Answer(condition, answer) => self.answers[condition.index()] = answer,
                Change::Request(request) => self.input.press(request),
            }
            watch(Time::ZERO, Happening::Scripted(change));
        }
        let mut game = Game { answers: &self.answers, watch };
        self.instance.step(self.rate.length(self.tick), &self.input, &mut game);
        self.input.release_all();
        self.tick += 1;
    }
}

struct Game<'a> {
    answers: &'a [bool],
    watch: &'a mut dyn FnMut(Time, Happening<'_>),
}

impl Host for Game<'_> {
    fn event(&mut self, at: Time, event: Event) {
        (self.watch)(at, Happening::Event(event));
    }

    fn condition(&mut self, function: ExternId) -> bool {
        self.answers[function.index()]
    }

    fn action(&mut self, at: Time, function: ExternId) {
        (self.watch)(at, Happening::Action(function));
    }

    fn trace(&mut self, at: Time, trace: Trace<'_>) {
        (self.watch)(at, Happening::Trace(trace));
    }
}
