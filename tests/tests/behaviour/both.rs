//! Drives generated code and the interpreter side by side. They must agree after every call.

use sinew::{Selection, Time};
use sinew_dsl::Program;
use sinew_interp::{Answer, Call, Input, Running, Value};
use sinew_tests::{Entry, Interpreted, Log, Route, Subject};
use std::sync::Arc;

pub struct Both<S> {
    pub machine: S,
    twin: Interpreted,
    program: Arc<Program>,
    input: Input,
}

impl<S: Subject> Both<S> {
    pub fn new() -> Self {
        let program = S::program();
        Self {
            machine: S::new(0),
            twin: Interpreted(Running::new(program.clone(), 0)),
            input: Input::new(&program),
            program,
        }
    }

    pub fn set(&mut self, name: &str, value: Value) -> &mut Self {
        let inputs = &self.program.machine.inputs;
        let id = inputs.find(|input| input.name.text == name);
        self.input.set(id.expect(name), value);
        self
    }

    pub fn press(&mut self, name: &str) -> &mut Self {
        let requests = &self.program.machine.requests;
        let id = requests.find(|request| request.name.text == name);
        self.input.press(id.expect(name));
        self
    }

    /// Asks a character for a state.
    pub fn ask(&mut self, name: &str) -> &mut Self {
        let machine = &self.program.machine;
        let (place, goal) = machine
            .goals()
            .enumerate()
            .find(|&(_, goal)| machine.states[goal].name.text == name)
            .expect(name);
        self.machine.request(place);
        let Running::Machine(twin) = &mut self.twin.0 else {
            panic!("only a character has goals")
        };
        twin.request(goal);
        self
    }

    /// `select`, `force` or `cycle`.
    pub fn call(&mut self, call: Call) -> Selection {
        let log = Log::deaf();
        let answer = self.machine.call(call, &self.input, &log);
        assert_eq!(answer, self.twin.call(call, &self.input, &log));
        let Answer::Selection(selection) = answer else {
            panic!("{answer:?}")
        };
        selection
    }

    /// One step of that many milliseconds. Gives its events, each with its offset.
    pub fn run(&mut self, millis: u32) -> Vec<String> {
        self.step(Time::millis(millis))
    }

    pub fn step(&mut self, dt: Time) -> Vec<String> {
        let events = |log: Log| {
            Vec::from_iter(log.take().into_iter().filter_map(|entry| match entry {
                Entry::Event(at, event) => Some(format!("{} {event}", Time::from_units(at as u32))),
                _ => None,
            }))
        };
        let (own, other) = (Log::default(), Log::default());
        self.machine.step(dt, &self.input, Route::Plain, &own);
        self.twin.step(dt, &self.input, &other);
        self.input.release_all();
        let heard = events(own);
        assert_eq!(heard, events(other));
        assert_eq!(S::decode(&self.machine.encode()), Ok(self.machine));
        self.times(0);
        heard
    }

    /// Each track's clip and time, so many milliseconds ahead.
    pub fn times(&self, ahead: u32) -> Vec<String> {
        let view = self.machine.view(Time::millis(ahead));
        assert_eq!(view, self.twin.view(Time::millis(ahead)));
        let tracks = view.tracks.iter();
        Vec::from_iter(tracks.map(|track| format!("{} {}", track.clip, track.time)))
    }
}
