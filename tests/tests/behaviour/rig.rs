//! Drives any generated type by the names in its spec, and reports in text that is easy to expect.

use sinew::Time;
use sinew_dsl::Program;
use sinew_interp::{Input, Value};
use sinew_tests::{Entry, Log, Route, Subject};
use std::sync::Arc;

pub const NOTHING: [&str; 0] = [];

pub struct Rig<S> {
    pub machine: S,
    program: Arc<Program>,
    input: Input,
    now: Time,
}

/// What happened during some steps. Times count from the rig's first step.
#[derive(Default)]
pub struct Report {
    pub events: Vec<(Time, String)>,
    pub traces: Vec<(Time, String)>,
}

impl<S: Subject> Rig<S> {
    pub fn new() -> Self {
        let program = S::program();
        Self {
            machine: S::new(0),
            input: Input::new(&program),
            program,
            now: Time::ZERO,
        }
    }

    /// A weapon that has just been drawn.
    pub fn idle() -> Self {
        let mut rig = Self::new();
        rig.until_idle();
        rig
    }

    pub fn set(&mut self, name: &str, level: bool) -> &mut Self {
        let input = self
            .program
            .machine
            .inputs
            .find(|input| input.name.text == name)
            .expect(name);
        self.input.set(input, Value::Bool(level));
        self
    }

    pub fn press(&mut self, name: &str) -> &mut Self {
        self.input.press(
            self.program
                .machine
                .requests
                .find(|request| request.name.text == name)
                .expect(name),
        );
        self
    }

    pub fn stock(&mut self, name: &str, amount: i64) -> &mut Self {
        let var = self
            .program
            .machine
            .vars
            .find(|var| var.name.text == name)
            .expect(name);
        self.machine.set_var(var.index(), Value::Integer(amount));
        self
    }

    /// One step of that many milliseconds.
    pub fn run(&mut self, millis: u32) -> Report {
        self.steps(1, Time::millis(millis))
    }

    pub fn steps(&mut self, count: u32, dt: Time) -> Report {
        let mut report = Report::default();
        (0..count).for_each(|_| self.step(dt, &mut report));
        report
    }

    /// Steps until the weapon is idle.
    pub fn until_idle(&mut self) -> Report {
        let mut report = Report::default();
        for _ in 0..10_000 {
            self.step(Time::millis(5), &mut report);
            if self.state().ends_with("@idle") {
                return report;
            }
        }
        panic!("{} is stuck in {}", S::NAME, self.state());
    }

    /// Holds a button for one short step, then waits for idle.
    pub fn tap(&mut self, button: &str) -> Report {
        let mut report = self.set(button, true).run(1);
        let rest = self.set(button, false).until_idle();
        report.events.extend(rest.events);
        report.traces.extend(rest.traces);
        report
    }

    /// The machine takes the plain `step` that games call. Only a copy is traced.
    fn step(&mut self, dt: Time, report: &mut Report) {
        let plain = Log::default();
        let traced = Log::default();
        let mut copy = self.machine;
        self.machine.step(dt, &self.input, Route::Plain, &plain);
        copy.step(dt, &self.input, Route::Traced, &traced);
        assert_eq!(copy, self.machine);

        let time = |offset: u64| self.now + Time::from_units(offset.try_into().unwrap());
        for entry in plain.take() {
            if let Entry::Event(offset, event) = entry {
                report.events.push((time(offset), event));
            }
        }
        for entry in traced.take() {
            if let Entry::Trace(offset, trace) = entry {
                report.traces.push((time(offset), trace));
            }
        }
        self.now += dt;
        self.input.release_all();
    }

    pub fn state(&self) -> String {
        self.machine.view(Time::ZERO).states.remove(0)
    }

    /// Such as `loaded: 8, reserve: 0`.
    pub fn vars(&self) -> String {
        self.machine
            .view(Time::ZERO)
            .vars
            .trim_start_matches("Vars { ")
            .trim_end_matches(" }")
            .to_owned()
    }

    /// Each track's clip, time and weight, such as `rest 250ms 0.5`.
    pub fn pose(&self) -> Vec<String> {
        self.pose_after(0)
    }

    pub fn pose_after(&self, millis: u32) -> Vec<String> {
        let tracks = self.machine.view(Time::millis(millis)).tracks;
        tracks
            .iter()
            .map(|track| format!("{} {} {}", track.clip, track.time, track.weight))
            .collect()
    }
}

impl Report {
    pub fn events(&self) -> Vec<&str> {
        self.events
            .iter()
            .map(|(_, event)| event.as_str())
            .collect()
    }

    /// Such as `250ms Shot`.
    pub fn timed_events(&self) -> Vec<String> {
        self.events
            .iter()
            .map(|(at, event)| format!("{at} {event}"))
            .collect()
    }

    /// The states that were entered.
    pub fn states(&self) -> Vec<&str> {
        self.traces_after("entered ")
            .map(|(_, state)| state)
            .collect()
    }

    pub fn timed_states(&self) -> Vec<String> {
        self.traces_after("entered ")
            .map(|(at, state)| format!("{at} {state}"))
            .collect()
    }

    /// The clips that began to play.
    pub fn clips(&self) -> Vec<&str> {
        self.traces_after("playing ")
            .map(|(_, clip)| clip)
            .collect()
    }

    pub fn traces_after(&self, prefix: &str) -> impl Iterator<Item = (Time, &str)> {
        self.traces
            .iter()
            .filter_map(move |(at, trace)| Some((*at, trace.strip_prefix(prefix)?)))
    }
}
