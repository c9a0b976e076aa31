//! Plays an item on the interpreter and, if it was also compiled, on generated code. The two must
//! agree after every step.

use sinew::{Motion, Time, Vec3};
use sinew_dsl::Program;
use sinew_dsl::model::{LayerId, StateId};
use sinew_interp::{Call, Input, Instance, Running, Value};
use sinew_tests::{Entry, Interpreted, Log, Route, Seen, Subject, View, compile};
use std::sync::Arc;

/// Tick rates that divide the figures' times, and some that do not.
pub const RATES: [u32; 6] = [1, 20, 35, 60, 144, 1_000];

/// A weight in a pose has 15 binary places.
pub const GRAIN: f32 = 1.0 / 32_768.0;

/// The part of [`Subject`] that needs no name for the type.
trait Generated {
    fn step(&mut self, dt: Time, input: &Input, log: &Log) -> Motion;
    fn call(&mut self, call: Call, input: &Input);
    fn set_skin(&mut self, skin: usize);
    fn set_meter(&mut self, meter: usize, value: f32);
    fn request(&mut self, goal: usize);
    fn view(&self, ahead: Time) -> View;
    fn saved(&self) -> Vec<u8>;
}

impl<S: Subject> Generated for S {
    /// It carries on from its snapshot, so every figure also holds across a rollback.
    fn step(&mut self, dt: Time, input: &Input, log: &Log) -> Motion {
        let mut restored = S::decode(&self.encode()).unwrap();
        let motion = Subject::step(self, dt, input, Route::Plain, log);
        let again = Subject::step(&mut restored, dt, input, Route::Plain, &Log::deaf());
        assert_eq!((again, restored), (motion, *self));
        motion
    }

    fn call(&mut self, call: Call, input: &Input) {
        Subject::call(self, call, input, &Log::deaf());
    }

    fn set_skin(&mut self, skin: usize) {
        Subject::set_skin(self, skin);
    }

    fn set_meter(&mut self, meter: usize, value: f32) {
        Subject::set_meter(self, meter, value);
    }

    fn request(&mut self, goal: usize) {
        Subject::request(self, goal);
    }

    fn view(&self, ahead: Time) -> View {
        Subject::view(self, ahead)
    }

    fn saved(&self) -> Vec<u8> {
        Subject::saved(self)
    }
}

pub struct Stage {
    twin: Interpreted,
    generated: Option<Box<dyn Generated>>,
    program: Arc<Program>,
    input: Input,
    now: u64,
    /// Every event so far, with its time in units.
    events: Vec<(u64, String)>,
    /// Where all its steps have taken it.
    pub place: Motion,
}

impl Stage {
    pub fn of<S: Subject>() -> Self {
        Self {
            generated: Some(Box::new(S::new(0))),
            ..Self::interpreting(S::program())
        }
    }

    /// The item called `Item`, on the interpreter alone.
    pub fn from_text(text: &str) -> Self {
        Self::interpreting(sinew_tests::program(compile(text), "Item"))
    }

    pub fn interpreting(program: Arc<Program>) -> Self {
        Self {
            twin: Interpreted(Running::new(program.clone(), 0)),
            generated: None,
            input: Input::new(&program),
            program,
            now: 0,
            events: Vec::new(),
            place: Motion::ZERO,
        }
    }

    pub fn save(&self) -> Vec<u8> {
        self.generated
            .as_ref()
            .map_or_else(|| self.twin.0.save(), |own| own.saved())
    }

    /// With each line of the report.
    pub fn restored<S: Subject>(bytes: &[u8]) -> (Self, Vec<String>) {
        let (mut stage, changes) = Self::restored_to(S::program(), bytes);
        let (item, reported) = S::restored(bytes).unwrap();
        assert_eq!(reported, changes);
        stage.generated = Some(Box::new(item));
        stage.view(Time::ZERO);
        (stage, changes)
    }

    /// The same, on the interpreter alone.
    pub fn restored_to(program: Arc<Program>, bytes: &[u8]) -> (Self, Vec<String>) {
        let (twin, changes) = Interpreted::restored(&program, bytes).unwrap();
        (
            Self {
                twin,
                ..Self::interpreting(program)
            },
            changes,
        )
    }

    fn set(&mut self, name: &str, value: Value) -> &mut Self {
        let inputs = &self.program.machine.inputs;
        let id = inputs.find(|input| input.name.text == name);
        self.input.set(id.expect(name), value);
        self
    }

    pub fn flag(&mut self, name: &str, value: bool) -> &mut Self {
        self.set(name, Value::Bool(value))
    }

    pub fn real(&mut self, name: &str, value: f32) -> &mut Self {
        self.set(name, Value::Real(value))
    }

    pub fn vector(&mut self, name: &str, value: [f32; 3]) -> &mut Self {
        self.set(name, Value::Vector(Vec3::from(value)))
    }

    /// A whole number, or a variant by its place.
    pub fn whole(&mut self, name: &str, number: i64) -> &mut Self {
        let mut inputs = self.program.machine.inputs.values();
        let ty = &inputs.find(|own| own.name.text == name).expect(name).ty;
        self.set(name, Value::from_number(ty, number))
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
        let is_named = |&(_, goal): &(usize, StateId)| machine.states[goal].name.text == name;
        let (place, goal) = machine.goals().enumerate().find(is_named).expect(name);
        self.twin.0.as_machine().unwrap().request(goal);
        self.generated.iter_mut().for_each(|own| own.request(place));
        self
    }

    pub fn skin(&mut self, skin: usize) -> &mut Self {
        self.twin.0.as_machine().unwrap().set_skin(skin);
        self.generated.iter_mut().for_each(|own| own.set_skin(skin));
        self
    }

    pub fn set_meter(&mut self, name: &str, value: f32) -> &mut Self {
        let meters = &self.program.machine.meters;
        let id = meters.find(|meter| meter.name.text == name).expect(name);
        self.twin.0.as_machine().unwrap().set_meter(id, value);
        if let Some(own) = &mut self.generated {
            own.set_meter(id.index(), value);
        }
        self
    }

    pub fn call(&mut self, call: Call) -> &mut Self {
        self.twin.call(call, &self.input, &Log::deaf());
        if let Some(own) = &mut self.generated {
            own.call(call, &self.input);
        }
        self
    }

    pub fn step(&mut self, dt: Time) -> &mut Self {
        let events = |log: Log| {
            Vec::from_iter(log.take().into_iter().filter_map(|entry| match entry {
                Entry::Event(at, event) => Some((self.now + at, event)),
                _ => None,
            }))
        };
        let log = Log::default();
        let motion = self.twin.step(dt, &self.input, &log);
        let heard = events(log);
        if let Some(own) = &mut self.generated {
            let log = Log::default();
            let moved = own.step(dt, &self.input, &log);
            assert_eq!((moved, &events(log)), (motion, &heard));
        }
        self.input.release_all();
        self.events.extend(heard);
        self.now += u64::from(dt.units());
        self.place = self.place.then(motion);
        self
    }

    /// One step of that many milliseconds.
    pub fn run(&mut self, millis: u32) -> &mut Self {
        self.step(Time::millis(millis))
    }

    /// The same time in ticks, of which the last may be short.
    pub fn run_at(&mut self, rate: u32, millis: u32) -> &mut Self {
        let mut left = Time::millis(millis).units();
        while left != 0 {
            let dt = left.min(Time::hz(rate).units());
            self.step(Time::from_units(dt));
            left -= dt;
        }
        self
    }

    /// Counts time, events and travel from here on.
    pub fn anew(&mut self) -> &mut Self {
        (self.now, self.place) = (0, Motion::ZERO);
        self.events.clear();
        self
    }

    /// The events that start with `kind`, each after its time to the nearest millisecond.
    pub fn heard(&self, kind: &str) -> Vec<String> {
        let events = self.events.iter().filter(|own| own.1.starts_with(kind));
        Vec::from_iter(events.map(|(at, event)| format!("{:.0} {event}", millis(*at))))
    }

    /// The milliseconds at which they came, unrounded.
    pub fn times_of(&self, kind: &str) -> Vec<f64> {
        let events = self.events.iter().filter(|own| own.1.starts_with(kind));
        Vec::from_iter(events.map(|&(at, _)| millis(at)))
    }

    pub fn events(&self) -> &[(u64, String)] {
        &self.events
    }

    pub fn view(&self, ahead: Time) -> View {
        let view = self.twin.view(ahead);
        if let Some(own) = &self.generated {
            assert_eq!(own.view(ahead), view);
        }
        view
    }

    pub fn tracks(&self, layer: u8, ahead: u32) -> Vec<Seen> {
        let mut tracks = self.view(Time::millis(ahead)).tracks;
        tracks.retain(|track| track.layer == layer && track.weight != 0.0);
        tracks
    }

    /// Each track of the first layer, as its clip and its time to the nearest millisecond.
    pub fn playheads(&self) -> Vec<String> {
        let show = |own: &Seen| format!("{} {:.0}", own.clip, millis(own.time.units().into()));
        let mut shown = Vec::from_iter(self.tracks(0, 0).iter().map(show));
        shown.sort();
        shown
    }

    /// Asserts the weight of each clip in a layer, over all its tracks, and that no other shows.
    #[track_caller]
    pub fn shows_in(&self, layer: u8, ahead: u32, expected: &[(&str, f32)]) {
        let tracks = self.tracks(layer, ahead);
        let mut rest: f32 = tracks.iter().map(|track| track.weight).sum();
        assert_eq!(rest, if expected.is_empty() { 0.0 } else { 1.0 });
        for &(clip, weight) in expected {
            let own = tracks.iter().filter(|track| track.clip == clip);
            let found: f32 = own.map(|track| track.weight).sum();
            assert!(
                (found - weight).abs() <= 3.0 * GRAIN,
                "{clip} should have {weight}: {tracks:?}"
            );
            rest -= found;
        }
        assert_eq!(rest, 0.0, "{tracks:?}");
    }

    #[track_caller]
    pub fn shows(&self, expected: &[(&str, f32)]) {
        self.shows_in(0, 0, expected);
    }

    /// The weapon in hand, or the item itself.
    pub fn instance(&self) -> &Instance {
        self.twin.0.shown().unwrap()
    }

    pub fn layer_weight(&self, layer: usize, ahead: u32) -> f32 {
        self.view(Time::millis(ahead));
        self.instance().layer_weights(Time::millis(ahead))[layer]
    }

    pub fn meter(&self, name: &str) -> f32 {
        self.view(Time::ZERO);
        let meters = &self.instance().program().machine.meters;
        let id = meters.find(|meter| meter.name.text == name).expect(name);
        self.instance().meter(id)
    }

    pub fn state(&self) -> String {
        self.view(Time::ZERO);
        let own = self.instance();
        let state = own.state_of(LayerId::new(0));
        own.program().machine.states[state].name.text.clone()
    }

    /// Asserts its place in metres and its facing in degrees, each within so many millionths.
    #[track_caller]
    pub fn stands_at(&self, expected: [f64; 4], within: u32) {
        let Motion {
            forward,
            right,
            up,
            turn,
        } = self.place;
        for (own, expected_part) in [forward, right, up, turn].into_iter().zip(expected) {
            assert!(
                own.abs_diff((expected_part * 1e6).round() as i64) <= within.into(),
                "{:?} is not {expected:?}",
                self.place
            );
        }
    }
}

pub fn millis(units: u64) -> f64 {
    units as f64 * 1_000.0 / f64::from(Time::UNITS_PER_SECOND)
}

#[track_caller]
pub fn assert_near(found: impl Into<f64>, expected: f64, within: f64) {
    let found = found.into();
    assert!(
        (found - expected).abs() <= within,
        "{found} is not {expected}"
    );
}

/// The codes of all that the compiler says of a spec.
pub fn codes(text: &str) -> Vec<sinew_dsl::Code> {
    Vec::from_iter(compile(text).diagnostics.iter().map(|own| own.code))
}
