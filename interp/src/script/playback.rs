//! Plays a script, in the place of a game.

use super::{Change, Entry, Rate};
use crate::{Event, Host, Input, Instance};
use sinew_dsl::Program;
use sinew_dsl::model::{ExternId, Machine, TableId};
use sinew_runtime::{Motion, Refusal, Time, Trace};
use std::collections::VecDeque;
use std::ptr;
use std::sync::Arc;

/// Something that happened during playback.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening<'a> {
    Scripted(Change),
    /// The game could not have done this, in the state that the machine is in.
    Ignored(Change),
    /// A table gave another row than before, by its place.
    Row(TableId, usize),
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
    choices: Vec<usize>,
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
            choices: vec![0; program.machine.externs.len()],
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

    /// Plays one tick, and returns its root motion. `watch` learns of each happening with its offset within the tick.
    pub fn step(&mut self, watch: &mut dyn FnMut(Time, Happening<'_>)) -> Motion {
        while let Some(&Entry { change, .. }) = self.waiting.front().filter(|entry| entry.tick <= self.tick) {
            self.waiting.pop_front();
            watch(Time::ZERO, Happening::Scripted(change));
            if let Some(outcome) = self.apply(change) {
                watch(Time::ZERO, outcome);
            }
        }
        let machine = Arc::clone(&self.instance.program().machine);
        let mut game = Game { machine: &machine, answers: &self.answers, choices: &self.choices, watch };
        let motion = self.instance.step(self.rate.length(self.tick), &self.input, &mut game);
        self.input.release_all();
        self.tick += 1;
        motion
    }

    /// Returns what the game would learn from the call itself, and not from the step.
    fn apply(&mut self, change: Change) -> Option<Happening<'static>> {
        match change {
            Change::Set(input, value) => self.input.set(input, value),
            Change::Answer(condition, answer) => self.answers[condition.index()] = answer,
            Change::Choose(chooser, place) => self.choices[chooser.index()] = place,
            Change::Request(request) => self.input.press(request),
            Change::Skin(skin) => self.instance.set_skin(skin),
            Change::Goal(goal) => {
                let earlier = self.instance.request(goal).filter(|&earlier| earlier != goal)?;
                return Some(Happening::Event(Event::GoalRefused(earlier, Refusal::Replaced)));
            }
            Change::Start(group) => {
                return (!self.instance.start(group)).then_some(Happening::Ignored(change));
            }
            Change::Draw => return (!self.instance.draw()).then_some(Happening::Ignored(change)),
        }
        None
    }
}

struct Game<'a> {
    machine: &'a Machine,
    answers: &'a [bool],
    choices: &'a [usize],
    watch: &'a mut dyn FnMut(Time, Happening<'_>),
}

impl Game<'_> {
    /// Two rows can read alike, so the one that a trace borrows its text from is found by address.
    fn traced_row(&self, table: &str, text: &str) -> Option<Happening<'static>> {
        let table = self.machine.tables.find(|known| known.name.text == table)?;
        let row = self.machine.tables[table].rows.iter().position(|row| ptr::eq(row.text.as_str(), text))?;
        Some(Happening::Row(table, row))
    }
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

    fn choose(&mut self, _: Time, function: ExternId, _: TableId, _: &[usize]) -> usize {
        self.choices[function.index()]
    }

    fn trace(&mut self, at: Time, trace: Trace<'_>) {
        (self.watch)(at, Happening::Trace(trace));
        if let Trace::Selected { table, row: Some(text) } = trace
            && let Some(row) = self.traced_row(table, text)
        {
            (self.watch)(at, row);
        }
    }
}
