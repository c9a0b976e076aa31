//! A spec with its names resolved: a graph of states and rules over typed values.
//!
//! Hashing a part of the model into a [`Digest`] gives its *structure*. Numbers, places and prose
//! are kept [`Aside`], and do not count. Peers compare the structure and the tuning, so whatever is
//! kept aside and can change a trace must end up in the tuning.
//!
//! The queries that every pass makes return small iterators of their own, and not chains of
//! adaptors, which each crate downstream would compile again.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod arena;
mod arms;
mod behavior;
mod clip;
mod digest;
mod expr;
mod graph;
mod loadout;
mod meter;
pub mod names;
pub mod partition;
mod preorder;
mod press;
mod promise;
mod queries;
mod renames;
mod roster;
mod schedule;
mod space;
mod table;
mod value;
mod variants;

pub use arena::{Arena, Aside, Id};
pub use arms::{Arms, ArmsPart};
pub use behavior::{Act, Behavior, Cooldown, Gate, Service, Task, TaskKind, Test};
pub use clip::{Alias, Choice, Clip, ClipMark, ClipSet, Draw, Pick, Skin, Take};
pub use digest::Digest;
pub use expr::{Arithmetic, Effect, Expr, Form, Guard};
pub use graph::{At, Group, GroupKind, Layer, Length, Moment, Node, Rule, Start, State, Target};
pub use graph::{Bridge, Place, Role};
pub use graph::{LayerStyle, Mask, Rate, Trigger, Warp, Window};
pub use loadout::{Loadout, Pickup, Slot, Stock};
pub use meter::{Edge, Meter, Moving};
pub use press::Press;
pub use promise::{Claim, Haven, Promise};
pub use roster::{JoinStep, Roster, SEAT_CONTROL};
pub use schedule::Cue;
pub use sinew_base::terms::{
    Assign, Bypass, Comparison, Direction, JoinKind, MachineKind, Name, Rename, Renamed, Visibility,
};
pub use space::{Mix, Point, Space};
pub use table::{Cell, Column, Criterion, Limit, Output, Playable, Ranking, Row, Table, TableKind};
pub use value::{
    Bounds, BuiltInEvent, Enum, Event, Extern, Field, Input, Integer, Origin, Request, Type, Var,
};
pub use variants::{Constant, Variation};

use sinew_base::Span;
use sinew_base::{Code, Level};
use std::sync::Arc;

pub type AliasId = Id<Alias>;
pub type ClipId = Id<Clip>;
pub type EventId = Id<Event>;
pub type ExternId = Id<Extern>;
pub type GroupId = Id<Group>;
pub type InputId = Id<Input>;
pub type LayerId = Id<Layer>;
pub type MachineId = Id<Machine>;
pub type MarkId = Id<Mark>;
pub type MeterId = Id<Meter>;
pub type MixId = Id<Mix>;
pub type NodeId = Id<Node>;
pub type NumberId = Id<i64>;
pub type OutputId = Id<Output>;
pub type TableId = Id<Table>;
pub type RequestId = Id<Request>;
pub type RuleId = Id<Rule>;
pub type SpaceId = Id<Space>;
pub type StateId = Id<State>;
pub type TimerId = Id<Timer>;
pub type VarId = Id<Var>;
pub type WindowId = Id<WindowName>;

/// The lines of a doc comment.
pub type Docs = Aside<Vec<String>>;

/// Every item of one spec.
#[derive(Debug, Default)]
pub struct Spec {
    pub enums: Vec<Arc<Enum>>,
    /// A `like` comes after the item that it is like.
    pub machines: Arena<Machine>,
    /// Items of which only the name could be read.
    pub lost: Vec<Name>,
}

#[derive(Debug, Hash)]
pub struct Mark(pub Name);

#[derive(Debug, Hash)]
pub struct Timer(pub Name);

/// A window's name, which several states may share.
#[derive(Debug, Hash)]
pub struct WindowName(pub Name);

/// What is said about an item, as against what is in it.
#[derive(Debug, Default)]
pub struct Header {
    pub name: Name,
    pub docs: Vec<String>,
    pub visibility: Visibility,
    pub like: Option<MachineId>,
    /// Outermost first.
    pub lints: Vec<Lint>,
    /// Only saves go by them.
    pub renames: Vec<Rename>,
    /// The parts of the API that errors have left incomplete.
    pub holes: Vec<Hole>,
    /// Whether it has errors, and so cannot be checked further.
    pub broken: bool,
    /// Declarations that nothing names, each with the word for its kind.
    pub unused: Vec<(&'static str, Name)>,
    /// The joint that carries it in its first `clips from`.
    pub root_joint: Option<String>,
    /// Whether some `clips from` names a sprite.
    pub has_sprite: bool,
    /// What is in each of its `clips from`.
    pub animations: Vec<Arc<[sinew_base::asset::Animation]>>,
    /// Where each `const` and `let` is named, its type, and its value if that is known.
    pub bindings: Vec<(Span, Type, Option<i64>)>,
    /// Where each blend, and each other time that is a number of its own, was written.
    pub times: Vec<(NumberId, Span)>,
    /// Where each count of frames was written, and how many of those make a second.
    pub frame_counts: Vec<(Span, f64)>,
    /// Warnings about its assets, whose level its attributes can still change.
    pub warnings: Vec<sinew_base::Diagnostic>,
    /// Where its sequences and subtrees are named. They are written out, and leave no other trace.
    pub parts: Vec<Span>,
    /// They change nothing that runs, so adding one needs no rebuild and keeps snapshots valid.
    pub promises: Vec<Promise>,
    /// Its `fps`, if that is a whole number.
    pub frame_rate: Option<u32>,
    pub variation: Variation,
    /// Only an item that varies has them. They are part of its structure, and `lower` adds them.
    pub consts: Vec<Constant>,
}

/// A level that an attribute gives to a code.
#[derive(Clone, Copy, Debug)]
pub struct Lint {
    pub code: Code,
    pub level: Level,
    /// The text that it covers, or `None` for the whole item.
    pub scope: Option<Span>,
}

/// A part of the generated API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hole {
    Input,
    Vars,
    Event,
    State,
    Clip,
    Row,
    Host,
    Variant,
}

/// One weapon, character, loadout or roster.
#[derive(Debug, Default, Hash)]
pub struct Machine {
    pub header: Aside<Header>,
    pub kind: MachineKind,
    pub default_blend: Option<NumberId>,
    /// The blends that ease in and out.
    pub smooth: Vec<NumberId>,
    /// What its `tracks` asks room for.
    pub tracks: Option<usize>,
    /// Whether root motion is weighted during a fade.
    pub blends_motion: bool,
    /// Whether anything but a promise reads `elapsed`.
    pub counts_elapsed: bool,
    /// Whether any effect is a `pause`.
    pub pauses: bool,
    pub inputs: Arena<Input>,
    pub requests: Arena<Request>,
    pub vars: Arena<Var>,
    pub meters: Arena<Meter>,
    pub timers: Arena<Timer>,
    pub events: Arena<Event>,
    pub externs: Arena<Extern>,
    pub clips: Arena<Clip>,
    /// With one for each space, after the others.
    pub aliases: Arena<Alias>,
    pub spaces: Arena<Space>,
    pub mixes: Arena<Mix>,
    /// Besides the base, which is no entry here.
    pub skins: Arena<Skin>,
    pub outputs: Arena<Output>,
    pub tables: Arena<Table>,
    pub marks: Arena<Mark>,
    pub windows: Arena<WindowName>,
    pub layers: Arena<Layer>,
    pub groups: Arena<Group>,
    pub states: Arena<State>,
    pub nodes: Arena<Node>,
    pub rules: Arena<Rule>,
    pub bridges: Vec<Bridge>,
    pub behavior: Option<Behavior>,
    pub arms: Vec<Arms>,
    pub loadout: Option<Loadout>,
    pub roster: Option<Roster>,
    /// What Rust can start from idle.
    pub starts: Vec<Start>,
    /// Every number that an [`Expr`], a blend or a weight reads.
    pub numbers: Aside<Arena<i64>>,
}
