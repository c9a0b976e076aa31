//! Reading entries.

mod call;
mod change;
mod press;
mod when;

pub use change::names;
pub use when::{When, time};

use super::{Change, Entry, Rate};
use sinew_base::Source;
use sinew_lower::Program;
use std::fmt;

/// Why an entry could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub message: String,
    pub help: Option<String>,
}

impl Error {
    fn new(message: String, help: impl Into<Option<String>>) -> Self {
        Self {
            message,
            help: help.into(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The entries of a script file, each with its line, counted from 1. `#` and `//` begin comments.
pub fn entries(
    script: &Source,
    program: &Program,
) -> impl Iterator<Item = (usize, Result<Written, Error>)> {
    script.text.lines().zip(1..).filter_map(|(line, number)| {
        let end = [line.find('#'), line.find("//")]
            .into_iter()
            .flatten()
            .min()
            .unwrap_or(line.len());
        // Joining files leaves a byte order mark at the start of a line.
        let text = line[..end].trim_start_matches('\u{feff}').trim();
        (!text.is_empty()).then(|| (number, Written::parse(text, program)))
    })
}

/// An entry that has yet to meet a tick rate.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub when: When,
    pub change: Change,
    /// What sets the fields of a request.
    fields: Vec<Change>,
}

/// Entries that fall on one tick come in the order of their times, and else in the order given.
pub fn schedule(mut written: Vec<Written>, rate: Rate) -> Vec<Entry> {
    written.sort_by_key(|own| own.when.in_billionths(rate));
    written
        .into_iter()
        .flat_map(|own| {
            let tick = own.when.tick(rate);
            own.at(tick)
        })
        .collect()
}

impl Entry {
    /// Reads what [`spellings`](super::spellings) writes, which is never a time. A request comes after its fields.
    pub fn parse(text: &str, program: &Program) -> Result<Vec<Self>, Error> {
        let written = Written::parse(text, program)?;
        match written.when {
            When::Tick(tick) => Ok(written.at(tick).collect()),
            When::Time(_) => Err(Error::new("a time needs a tick rate".to_owned(), None)),
        }
    }
}

impl Written {
    pub fn parse(text: &str, program: &Program) -> Result<Self, Error> {
        let Some((when, change)) = text.split_once(':') else {
            let message = format!(
                "expected `TICK:NAME` or `TICK:NAME=VALUE`, found {}",
                quoted(text)
            );
            return Err(Error::new(message, None));
        };
        let when = When::parse(when.trim())?;
        let (name, value) = match change.split_once('=') {
            Some((name, value)) => (name, Some(value.trim())),
            None => (change, None),
        };
        let change = Change::parse(name.trim(), value, program)?;
        let machine = &program.machine;
        let fields = match change {
            Change::Request(id) => press::fields(&machine.requests[id], value, machine)?,
            _ => Vec::new(),
        };
        Ok(Self {
            when,
            change,
            fields,
        })
    }

    fn at(self, tick: u64) -> impl Iterator<Item = Entry> {
        let changes = self.fields.into_iter().chain([self.change]);
        changes.map(move |change| Entry { tick, change })
    }
}

/// The user's text for a message: short, and with what is invisible spelled out.
fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    if text.is_empty() {
        return "nothing".to_owned();
    }
    let visible = |c: char| {
        if c.is_ascii_graphic() {
            c.to_string()
        } else {
            c.escape_debug().to_string()
        }
    };
    let shown: String = text.chars().take(LONGEST).map(visible).collect();
    format!(
        "`{shown}{}`",
        if text.chars().nth(LONGEST).is_some() {
            "…"
        } else {
            ""
        }
    )
}
