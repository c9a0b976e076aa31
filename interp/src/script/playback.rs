//! Plays a script, in the place of a game.

use super::{Change, Entry, Rate};
use crate::{Answer, Asking, Call, Event, Host, Input, Notice, Running, Timed};
use sinew_lower::Program;
use sinew_model::{ExternId, Machine, MixId, TableId};
use sinew_runtime::{Motion, Refusal, SeatEvent, SeatId, Time, Trace};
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
    /// What came of a call, in the place of `Scripted`.
    Answered(Call, Answer),
    Notice(Notice),
    Action(ExternId),
    Trace(Trace<'a>),
    /// The clip that the next trace plays only keeps time for this mix of a space.
    Mix(MixId),
    Asked(Asking),
    Timed(Timed),
}

/// An item that runs against a script.
#[derive(Clone, Debug)]
pub struct Playback {
    running: Running,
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
        let input = Input::new(&program);
        let answers = vec![false; program.machine.externs.len()];
        Self {
            choices: vec![0; program.machine.externs.len()],
            running: Running::new(program, seed),
            input,
            answers,
            waiting: entries.into(),
            rate,
            tick: 0,
        }
    }

    /// Adds entries, which are in order and no earlier than those that wait.
    pub fn queue(&mut self, entries: &[Entry]) {
        self.waiting.extend(entries);
    }

    /// Goes on from another instance of the same item.
    pub fn start_from(&mut self, running: Running) {
        self.running = running;
    }

    pub fn running(&self) -> &Running {
        &self.running
    }

    /// The levels that [`Running::shown`] reads.
    pub fn shown_input(&self) -> Input {
        match (&self.running, self.running.shown()) {
            (Running::Loadout(_), Some(weapon)) => {
                (self.input).passed_on(&self.running.program().machine, weapon.program())
            }
            _ => self.input.clone(),
        }
    }

    /// The tick that the next step plays.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Plays one tick, and returns its root motion. `watch` learns of each happening with its offset within the tick.
    pub fn step(&mut self, watch: &mut dyn FnMut(Time, Happening<'_>)) -> Motion {
        let machine = Arc::clone(&self.running.program().machine);
        let mut game = Game {
            machine: &machine,
            answers: &mut self.answers,
            choices: &mut self.choices,
            spawned: Vec::new(),
            watch,
        };
        while let Some(&Entry { change, .. }) =
            self.waiting.front().filter(|entry| entry.tick <= self.tick)
        {
            self.waiting.pop_front();
            game.apply(change, &mut self.running, &mut self.input);
        }
        let motion = self
            .running
            .step(self.rate.length(self.tick), &self.input, &mut game);
        // A seat's actor gets the number of the tick in which it spawned.
        for seat in std::mem::take(&mut game.spawned) {
            self.running
                .call(Call::Attach(seat, self.tick as u32), &self.input, &mut game);
        }
        self.input.release_all();
        self.tick += 1;
        motion
    }
}

struct Game<'a> {
    machine: &'a Machine,
    answers: &'a mut [bool],
    choices: &'a mut [usize],
    spawned: Vec<SeatId>,
    watch: &'a mut dyn FnMut(Time, Happening<'_>),
}

impl Game<'_> {
    fn apply(&mut self, change: Change, running: &mut Running, input: &mut Input) {
        if let Change::Call(call) = change {
            let answer = running.call(call, input, self);
            return (self.watch)(Time::ZERO, Happening::Answered(call, answer));
        }
        (self.watch)(Time::ZERO, Happening::Scripted(change));
        let mut is_possible = true;
        match (change, running.as_machine()) {
            (Change::Set(id, value), _) => input.set(id, value),
            (Change::Answer(condition, answer), _) => self.answers[condition.index()] = answer,
            (Change::Choose(chooser, place), _) => self.choices[chooser.index()] = place,
            (Change::Request(request), _) => input.press(request),
            (Change::Goal(goal), Some(own)) => {
                if let Some(earlier) = own.request(goal).filter(|&earlier| earlier != goal) {
                    self.event(
                        Time::ZERO,
                        Notice::Machine(Event::GoalRefused(earlier, Refusal::Replaced)),
                    );
                }
            }
            _ => is_possible = running.steer(change),
        }
        if !is_possible {
            (self.watch)(Time::ZERO, Happening::Ignored(change));
        }
    }

    /// Two rows can read alike, so the one that a trace borrows its text from is found by address.
    fn traced_row(&self, table: &str, text: &str) -> Option<Happening<'static>> {
        let table = self.machine.tables.find(|known| known.name.text == table)?;
        let row = self.machine.tables[table]
            .rows
            .iter()
            .position(|row| ptr::eq(row.text.as_str(), text))?;
        Some(Happening::Row(table, row))
    }
}

impl Host<Notice> for Game<'_> {
    fn event(&mut self, at: Time, notice: Notice) {
        if let Notice::Seat(SeatEvent::Spawn(seat)) = notice {
            self.spawned.push(seat);
        }
        (self.watch)(at, Happening::Notice(notice));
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

    fn mix(&mut self, mix: MixId) {
        (self.watch)(Time::ZERO, Happening::Mix(mix));
    }

    fn asked(&mut self, asking: Asking) {
        (self.watch)(Time::ZERO, Happening::Asked(asking));
    }

    fn timed(&mut self, at: Time, timed: Timed) {
        (self.watch)(at, Happening::Timed(timed));
    }

    fn trace(&mut self, at: Time, trace: Trace<'_>) {
        (self.watch)(at, Happening::Trace(trace));
        if let Trace::Selected {
            table,
            row: Some(text),
        } = trace
            && let Some(row) = self.traced_row(table, text)
        {
            (self.watch)(at, row);
        }
    }
}
