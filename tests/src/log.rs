use sinew::{Time, Trace};
use std::cell::{Cell, RefCell};
use std::fmt::Display;

/// One thing that a step told its host or its tracer.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// As `Debug` prints the generated `Event`.
    Event(u64, String),
    Action(usize),
    /// The rows that the game was asked to choose among.
    Choice(Vec<usize>),
    Trace(u64, String),
    /// What a seat wanted, as `Debug` prints the generated `Desires`.
    Desires(usize, String),
}

/// A host and a tracer that write down what they are told, in one order.
#[derive(Default)]
pub struct Log {
    /// Added to every offset, so that a run of steps can share one clock.
    pub now: Cell<u64>,
    /// One bit for each `extern` condition.
    pub answers: Cell<u64>,
    entries: RefCell<Vec<Entry>>,
    deaf: bool,
}

impl Log {
    /// A log that writes nothing down, and so never allocates.
    pub fn deaf() -> Self {
        Self {
            deaf: true,
            ..Self::default()
        }
    }

    fn write(&self, entry: impl FnOnce() -> Entry) {
        if !self.deaf {
            self.entries.borrow_mut().push(entry());
        }
    }

    pub fn event(&self, at: Time, text: impl Display) {
        self.write(|| Entry::Event(self.now.get() + u64::from(at.units()), text.to_string()));
    }

    pub fn trace(&self, at: Time, trace: Trace) {
        self.write(|| Entry::Trace(self.now.get() + u64::from(at.units()), trace.to_string()));
    }

    pub fn desires(&self, seat: usize, text: impl Display) {
        self.write(|| Entry::Desires(seat, text.to_string()));
    }

    pub fn act(&self, function: usize) {
        self.write(|| Entry::Action(function));
    }

    /// Sometimes out of range, as a careless game might be.
    pub fn choose(&self, rows: impl Iterator<Item = usize>) -> usize {
        self.write(|| Entry::Choice(rows.collect()));
        (self.answers.get() >> 32) as usize % 4
    }

    pub fn answer(&self, function: usize) -> bool {
        self.answers.get() >> (function % 64) & 1 == 1
    }

    pub fn take(&self) -> Vec<Entry> {
        self.entries.take()
    }
}
