use crate::{Log, Varied};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sinew::save::SaveError;
use sinew::{Motion, Save, SnapshotError, Time, Track, Vec3};
use sinew_dsl::Program;
use sinew_interp::{Answer, Call, Input, Value};
use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

/// Which of the sibling `step` methods to call.
#[derive(Clone, Copy, Debug)]
pub enum Route {
    Plain,
    Tuned,
    Traced,
}

/// A generated type, driven with the interpreter's values. The build script implements it.
pub trait Subject:
    Copy + Eq + Hash + Debug + Send + Serialize + DeserializeOwned + 'static
{
    const PATH: &str;
    const NAME: &str;

    fn new(seed: u64) -> Self;
    fn step(&mut self, dt: Time, input: &Input, route: Route, log: &Log) -> Motion;
    fn encode(&self) -> Vec<u8>;
    fn decode(bytes: &[u8]) -> Result<Self, SnapshotError>;
    fn saved(&self) -> Vec<u8>;
    /// With each line of its report.
    fn restored(bytes: &[u8]) -> Result<(Self, Vec<String>), SaveError>;
    fn set_var(&mut self, _index: usize, _value: Value) {
        unreachable!("a loadout or a roster takes a `Call`")
    }
    fn set_meter(&mut self, _index: usize, _value: f32) {
        unreachable!("it has no meters")
    }
    fn call(&mut self, _call: Call, _input: &Input, _log: &Log) -> Answer {
        unreachable!("only loadouts and rosters take a `Call`")
    }
    fn start(&mut self, _index: usize) -> bool {
        unreachable!("only a weapon has an idle handle")
    }
    fn draw(&mut self) -> bool {
        false
    }
    fn request(&mut self, _index: usize) -> Option<usize> {
        unreachable!("only a character is asked for states")
    }
    fn set_skin(&mut self, _index: usize) {}
    /// Reads what `view` does, and keeps none of it.
    fn read(&self, ahead: Time);
    fn view(&self, ahead: Time) -> View;
    /// `FINGERPRINT`, and that of `TUNING`.
    fn fingerprints() -> (u64, u64);
    /// Checks itself and all that it shows with [`Strictly`](crate::Strictly).
    fn hash_parts(&self);

    fn program() -> Arc<Program> {
        crate::programs::in_file(Self::PATH, Self::NAME)
    }
}

/// A weapon or a character, which can be in a crowd.
pub trait Member: Subject + sinew::Machine + for<'a> sinew::Hosted<&'a Log> {
    fn input(given: &Input) -> Self::Input;
}

/// A velocity to ask a character about.
pub const WANTED: Vec3 = Vec3::new(0.3, -0.2, 0.1);

/// Something to do for every generated type.
pub trait Visitor {
    fn visit<S: Subject>(&mut self) {}
    fn visit_member<S: Member>(&mut self) {}
    fn visit_varied<S: Varied>(&mut self) {}
}

/// All that can be seen of a machine between steps.
#[derive(Debug, PartialEq)]
pub struct View {
    /// One for each layer.
    pub states: Vec<String>,
    /// The table and row of each layer that has one.
    pub rows: Vec<(String, usize)>,
    /// What becomes of [`WANTED`].
    pub velocity: Vec3,
    /// As `Debug` prints the generated `Vars`.
    pub vars: String,
    pub tracks: Vec<Seen>,
}

impl View {
    /// That of a loadout or a roster.
    pub fn plain(states: Vec<String>, vars: Vec<String>, tracks: Vec<Seen>) -> Self {
        Self {
            states,
            rows: Vec::new(),
            velocity: WANTED,
            vars: vars.join(", "),
            tracks,
        }
    }
}

/// All that can be seen of a seat but its fields.
pub fn seat<Fields>(id: sinew::SeatId, seat: &sinew::Seat<Fields>) -> String {
    format!(
        "{:?}",
        (
            id,
            seat.user(),
            seat.control(),
            seat.connected(),
            seat.actor(),
            seat.alive()
        )
    )
}

/// A track, with its clip by name.
#[derive(PartialEq)]
pub struct Seen {
    pub layer: u8,
    pub clip: String,
    pub time: Time,
    pub weight: f32,
    pub play: u8,
    pub point: u8,
    pub layer_weight: f32,
}

impl Seen {
    /// The pose of a generated item.
    pub fn all<M: sinew::Machine>(
        item: &M,
        ahead: Time,
        name: fn(M::Clip) -> &'static str,
    ) -> Vec<Self> {
        let tracks = item.weighted_tracks(ahead, M::tuning());
        tracks
            .map(|(track, weight)| Self::new(&track, name(track.clip), weight))
            .collect()
    }

    pub fn new<Clip>(track: &Track<Clip>, clip: &str, layer_weight: f32) -> Self {
        Self {
            layer: track.layer,
            clip: clip.to_owned(),
            time: track.time,
            weight: track.weight,
            play: track.play.index(),
            point: track.point,
            layer_weight,
        }
    }
}

/// The records hold digests of this text, so it leaves out what has its usual value.
impl Debug for Seen {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut text = f.debug_struct("Seen");
        text.field("layer", &self.layer)
            .field("clip", &self.clip)
            .field("time", &self.time)
            .field("weight", &self.weight)
            .field("play", &self.play);
        if (self.point, self.layer_weight) != (0, 1.0) {
            text.field("point", &self.point)
                .field("layer_weight", &self.layer_weight);
        }
        text.finish()
    }
}

pub fn real(value: Value) -> f32 {
    let Value::Real(real) = value else {
        panic!("{value:?} is not real")
    };
    real
}

pub fn vector(value: Value) -> Vec3 {
    let Value::Vector(vector) = value else {
        panic!("{value:?} is not a vector")
    };
    vector
}

/// The parts of an `Arms`, which are the inputs from `first` on.
pub fn arms(input: &Input, first: usize) -> [u32; 5] {
    std::array::from_fn(|part| {
        input
            .get(sinew_dsl::model::Id::new(first + part))
            .to_number() as u32
    })
}

pub fn save_of<T: Save>(item: &T) -> Vec<u8> {
    item.save(&mut vec![0; T::SAVE_SIZE]).unwrap().to_vec()
}

/// Each way to read a report must tell the same.
pub fn restore<T: Save>(bytes: &[u8]) -> Result<(T, Vec<String>), SaveError> {
    let (item, report) = T::restore(bytes)?;
    let changes = Vec::from_iter(report.changes().map(|change| change.to_string()));
    assert_eq!(report.is_exact(), changes.is_empty());
    assert_eq!(report.to_string(), changes.join("\n"));
    Ok((item, changes))
}
