//! Drives any generated character by the names in its spec, and reports in text that is easy to expect.

use sinew::{Motion, Time, Vec3};
use sinew_dsl::Program;
use sinew_interp::{Input, Value};
use sinew_tests::{Entry, Log, Route, Subject};
use std::sync::Arc;

pub const NOTHING: [&str; 0] = [];

/// Tick rates that divide a second exactly, from absurdly slow to absurdly fast.
pub const RATES: [u32; 14] = [1, 7, 20, 24, 25, 30, 35, 50, 60, 64, 128, 144, 240, 1_000];

pub struct Rig<S> {
    pub machine: S,
    program: Arc<Program>,
    input: Input,
    log: Log,
    now: Time,
}

/// What happened during some steps. Times count from the rig's first step.
#[derive(Default)]
pub struct Report {
    pub motion: Motion,
    /// Each begins with its kind: `event`, `called`, or the first word of a trace.
    lines: Vec<(Time, String)>,
}

impl<S: Subject> Rig<S> {
    pub fn new() -> Self {
        let program = S::program();
        Self {
            machine: S::new(0),
            input: Input::new(&program),
            program,
            log: Log::default(),
            now: Time::ZERO,
        }
    }

    /// One that has spent a second in its first state.
    pub fn settled() -> Self {
        let mut rig = Self::new();
        rig.run(1_000);
        rig
    }

    pub fn set(&mut self, name: &str, level: bool) -> &mut Self {
        self.give(name, Value::Bool(level))
    }

    pub fn number(&mut self, name: &str, number: i64) -> &mut Self {
        self.give(name, Value::Integer(number))
    }

    pub fn variant(&mut self, name: &str, place: u32) -> &mut Self {
        self.give(name, Value::Variant(place))
    }

    pub fn velocity(&mut self, forward: f32, right: f32) -> &mut Self {
        self.give("velocity", Value::Vector(Vec3::new(forward, right, 0.0)))
    }

    pub fn give(&mut self, name: &str, value: Value) -> &mut Self {
        self.input.set(
            self.program
                .machine
                .inputs
                .find(|input| input.name.text == name)
                .expect(name),
            value,
        );
        self
    }

    pub fn press(&mut self, name: &str) -> &mut Self {
        let request = self
            .program
            .machine
            .requests
            .find(|request| request.name.text == name);
        self.input.press(request.expect(name));
        self
    }

    /// Sets what every `extern` condition answers.
    pub fn answer(&mut self, truth: bool) -> &mut Self {
        self.log.answers.set(if truth { u64::MAX } else { 0 });
        self
    }

    /// Makes these `extern` conditions true, and the others false.
    pub fn answer_only(&mut self, names: &[&str]) -> &mut Self {
        let place = |name: &&str| {
            self.program
                .machine
                .externs
                .find(|known| known.name.text == *name)
                .expect(name)
                .index()
        };
        self.log
            .answers
            .set(names.iter().map(|name| 1 << place(name)).sum());
        self
    }

    /// Asks for a state by its full name.
    pub fn ask(&mut self, path: &str) -> &mut Self {
        let machine = &self.program.machine;
        self.machine.request(
            machine
                .goals()
                .position(|goal| machine.states[goal].path == path)
                .expect(path),
        );
        self
    }

    /// One step of that many milliseconds.
    pub fn run(&mut self, millis: u32) -> Report {
        self.steps(1, Time::millis(millis))
    }

    /// Steps of 50 ms, for a behavior, which only runs as a step begins.
    pub fn tick(&mut self, millis: u32) -> Report {
        assert_eq!(millis % 50, 0);
        self.steps(millis / 50, Time::millis(50))
    }

    pub fn steps(&mut self, count: u32, dt: Time) -> Report {
        let mut report = Report::default();
        (0..count).for_each(|_| self.step(dt, &mut report));
        report
    }

    /// A copy takes the plain `step` that games call, and must agree with the traced one.
    fn step(&mut self, dt: Time, report: &mut Report) {
        let mut copy = self.machine;
        let deaf = Log::deaf();
        deaf.answers.set(self.log.answers.get());
        let motion = self.machine.step(dt, &self.input, Route::Traced, &self.log);
        assert_eq!(
            (copy.step(dt, &self.input, Route::Plain, &deaf), copy),
            (motion, self.machine)
        );

        report.motion = report.motion.then(motion);
        report
            .lines
            .extend(self.log.take().into_iter().map(|entry| {
                let (offset, line) = match entry {
                    Entry::Event(offset, event) => (offset, format!("event {event}")),
                    Entry::Trace(offset, trace) => (offset, trace),
                    Entry::Choice(rows) => (0, format!("offered {rows:?}")),
                    Entry::Desires(..) => unreachable!("only a roster has desires"),
                    Entry::Action(place) => (
                        0,
                        format!(
                            "called {}",
                            self.program
                                .machine
                                .externs
                                .values()
                                .nth(place)
                                .unwrap()
                                .name
                        ),
                    ),
                };
                (
                    self.now + Time::from_units(offset.try_into().unwrap()),
                    line,
                )
            }));
        self.now += dt;
        self.input.release_all();
    }

    /// Of each layer.
    pub fn states(&self) -> Vec<String> {
        self.machine.view(Time::ZERO).states
    }

    /// Each track's clip, time and weight, such as `rest 250ms 0.5`.
    pub fn pose(&self) -> Vec<String> {
        let tracks = self.machine.view(Time::ZERO).tracks;
        tracks
            .iter()
            .map(|track| format!("{} {} {}", track.clip, track.time, track.weight))
            .collect()
    }
}

impl Report {
    /// Such as `250ms walk`.
    pub fn clips(&self) -> Vec<String> {
        self.timed("playing ")
    }

    pub fn states(&self) -> Vec<String> {
        self.timed("entered ")
    }

    pub fn events(&self) -> Vec<String> {
        self.timed("event ")
    }

    /// The `extern` actions that were called.
    pub fn calls(&self) -> Vec<String> {
        self.timed("called ")
    }

    pub fn timed(&self, prefix: &str) -> Vec<String> {
        self.after(prefix)
            .map(|(at, rest)| format!("{at} {rest}"))
            .collect()
    }

    pub fn after(&self, prefix: &str) -> impl Iterator<Item = (Time, &str)> {
        self.lines
            .iter()
            .filter_map(move |(at, line)| Some((*at, line.strip_prefix(prefix)?)))
    }
}

/// Straight travel, in millimetres.
pub fn travel(forward: i64, right: i64) -> Motion {
    Motion {
        forward: forward * 1_000,
        right: right * 1_000,
        ..Motion::ZERO
    }
}
