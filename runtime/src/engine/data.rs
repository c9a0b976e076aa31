//! An item's graph as constant data.
//!
//! Each part starts from a function that takes what it always has, and gains the rest by methods. A
//! `blend`, a `length` or `weights` is a place in the tuning, and not the number itself.

pub use crate::tables::data::*;
pub use crate::variables::{number, word};
pub use crate::{Field, LaneFields};
pub use Target::{Arrive, Enter, Go, Stay, Wrap};

use crate::{Choice, Ending, Look, Play, Reach, Tie};

/// Defines methods that each set one field.
macro_rules! setters {
    ($(
        $(#[$docs:meta])*
        $name:ident($($argument:ident: $ty:ty),*) $field:ident = $value:expr;
    )*) => {$(
        $(#[$docs])*
        #[must_use]
        pub const fn $name(mut self, $($argument: $ty),*) -> Self {
            self.$field = $value;
            self
        }
    )*};
}
pub(crate) use setters;

/// `width` bits, from bit `shift` of word `word`.
pub const fn bits(word: usize, shift: u32, width: u32) -> Field {
    Field::new(word, shift, width)
}

/// Some bits of a wake mask, or none.
#[inline(always)]
pub fn only_if(condition: bool, bits: u32) -> u32 {
    if condition { bits } else { 0 }
}

/// Where the small numbers that belong to no layer are packed.
#[derive(Clone, Copy, Debug)]
pub struct Packed {
    /// The signals that could make a rule fire.
    pub wake: Field,
    /// What Rust has asked to start, counted from 1.
    pub start: Field,
    /// The skin, with the base as 0.
    pub skin: Field,
    /// The running `act`, counted from 1. One past the last means that the behavior has stopped.
    pub act: Field,
}

impl Packed {
    /// Nothing has any bits.
    pub const NONE: Self = Self {
        wake: Field::NONE,
        start: Field::NONE,
        skin: Field::NONE,
        act: Field::NONE,
    };
}

/// A play of a clip, once.
pub const fn once(clip: u16, record: u32) -> Play {
    Play {
        clip: Some(clip),
        ..clipless(Ending::Once, record)
    }
}

/// A play of a clip that goes round.
pub const fn looping(clip: u16, record: u32) -> Play {
    Play {
        clip: Some(clip),
        ..clipless(Ending::Loop, record)
    }
}

/// A play of a clip with `by`.
pub const fn placed(clip: u16, record: u32) -> Play {
    Play {
        clip: Some(clip),
        ..clipless(Ending::Never, record)
    }
}

/// A play of nothing.
pub const fn clipless(ending: Ending, record: u32) -> Play {
    Play {
        clip: None,
        record,
        cues: 0,
        ending,
        reversed: false,
        measured: false,
        reach: Reach::Fixed,
        look: Look::Clip,
    }
}

impl Play {
    setters! {
        /// Its record holds this many cues.
        with_cues(count: u16) cues = count;
        /// Its clip runs backward.
        backward() reversed = true;
        /// Its length is worked out on entry.
        measured_on_entry() measured = true;
        /// It depends on the length of an `extern clip`.
        reaching(reach: Reach) reach = reach;
        /// It shows something other than a clip.
        showing(look: Look) look = look;
    }
}

/// A layer, or the whole of an item that has no others.
#[derive(Clone, Copy, Debug)]
pub struct LayerInfo {
    /// Its first node.
    pub start: u32,
    /// The timer that runs while an actor table may not change its row.
    pub dwell: Option<u32>,
    /// Where its lane is packed.
    pub fields: LaneFields,
}

/// The group that a weapon's node is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for its word in a spec")]
pub enum Kind {
    /// `draw`, an activity, or any group of a character.
    Busy,
    Idle,
    Holster,
    Holstered,
    Discarded,
}

/// What a node is to its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Its end is its state's end.
    Own,
    /// The first statement of a sequence.
    FirstStatement,
    /// A later one, which takes the blend that led to it if it names none.
    Statement,
    /// A detour.
    Detour,
    /// A bridge.
    Bridge,
}

/// How a node picks among its plays.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pick {
    First,
    Choice(Choice),
    Table(u32),
}

/// One thing that a state plays.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub(super) path: &'static str,
    pub(super) state: u32,
    pub(super) layer: u32,
    pub(super) kind: Kind,
    pub(super) role: Role,
    pub(super) terminal: bool,
    pub(super) fatal: bool,
    pub(super) first_play: u32,
    pub(super) plays: u32,
    pub(super) pick: Pick,
    pub(super) switches: bool,
    pub(super) blend: Option<u32>,
    pub(super) default_blend: Option<u32>,
    pub(super) sync: Option<Tie>,
    pub(super) beat: Option<u32>,
    pub(super) warp: Option<u32>,
    pub(super) measured: bool,
    pub(super) motion_at_end: bool,
    pub(super) follow: Option<u32>,
    pub(super) detour: Option<u32>,
    /// The number of its first `at` clause, and how many it has, if it has any cue.
    pub(super) cues: Option<(u32, u32)>,
    pub(super) windows: &'static [u32],
    pub(super) listens: u64,
    pub(super) has_end_rules: bool,
}

/// A node of the state with this path and number.
pub const fn node(path: &'static str, state: u32, first_play: u32) -> Node {
    Node {
        path,
        state,
        layer: 0,
        kind: Kind::Busy,
        role: Role::Own,
        terminal: false,
        fatal: false,
        first_play,
        plays: 1,
        pick: Pick::First,
        switches: false,
        blend: None,
        default_blend: None,
        sync: None,
        beat: None,
        warp: None,
        measured: false,
        motion_at_end: false,
        follow: None,
        detour: None,
        cues: None,
        windows: &[],
        listens: 0,
        has_end_rules: false,
    }
}

impl Node {
    setters! {
        /// It is in another layer than the first.
        layer(layer: u32) layer = layer;
        /// It is in a group that has a meaning to a weapon.
        kind(kind: Kind) kind = kind;
        /// It is not simply its state.
        role(role: Role) role = role;
        /// Its state is never left.
        terminal() terminal = true;
        /// Its state can only end in a terminal one. Only a behavior needs to be told.
        fatal() fatal = true;
        /// It has several plays.
        plays(count: u32) plays = count;
        /// It plays an alias.
        choice(choice: Choice) pick = Pick::Choice(choice);
        /// It plays a table.
        table(table: u32) pick = Pick::Table(table);
        /// It may change its clip without being left: for another row, or another skin.
        switches() switches = true;
        /// Its statement or bridge names a blend, which outweighs a row's.
        blend(blend: u32) blend = Some(blend);
        /// The blend into it where nothing else names one.
        default_blend(blend: u32) default_blend = Some(blend);
        /// Its loop starts at the phase of the loop before it.
        sync() sync = Some(Tie::Fraction);
        /// The same, by the marks that both have.
        sync_marks() sync = Some(Tie::Marks);
        /// It starts where the state before it left the same clip.
        carries() sync = Some(Tie::Place);
        /// Its layer has this timer, which runs until a `rate` that moves is next read.
        beat(timer: u32) beat = Some(timer);
        /// It warps from the cue with this number to that with the next.
        warp(cue: u32) warp = Some(cue);
        /// Its length is worked out on entry.
        measured() measured = true;
        /// Its root motion is handed out whole, when it stops or wraps.
        motion_at_end() motion_at_end = true;
        /// It takes its phase and its restarts from a weapon.
        follow(arms: u32) follow = Some(arms);
        /// Its state has a detour, which that node plays.
        detour(node: u32) detour = Some(node);
        /// It has cues, among them this run of the item's `at` clauses.
        cues(first_at: u32, ats: u32) cues = Some((first_at, ats));
        /// It has these windows.
        windows(windows: &'static [u32]) windows = windows;
        /// It has a rule for each request that has a bit here.
        listens(requests: u64) listens = requests;
        /// It has `end` rules. Only a character needs to be told.
        has_end_rules() has_end_rules = true;
    }

    /// Whether the weapon has been handed over, and shows nothing.
    #[inline(always)]
    pub(super) fn is_away(&self) -> bool {
        matches!(self.kind, Kind::Holstered | Kind::Discarded)
    }
}

/// Where a rule leads.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// Into the state that begins with this node.
    Enter(u32),
    /// To another node of the same state.
    Go(u32),
    /// Nowhere.
    Stay,
    /// Round again, or to rest on the last frame.
    Wrap,
    /// From the end of a bridge to the state that was asked for.
    Arrive,
    /// To one of these, by the weights that start at this place.
    Random(&'static [Target], u32),
}

/// A rule, but for its guards and effects.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub(super) text: &'static str,
    pub(super) target: Target,
    pub(super) blend: Option<u32>,
    pub(super) consumes: u64,
    pub(super) aftermath: &'static [u32],
    pub(super) awaited: usize,
}

/// A rule as written. The text is empty if it only joins nodes up.
pub const fn rule(text: &'static str, target: Target) -> Rule {
    Rule {
        text,
        target,
        blend: None,
        consumes: 0,
        aftermath: &[],
        awaited: 0,
    }
}

impl Rule {
    setters! {
        /// It names a blend.
        blend(blend: u32) blend = Some(blend);
        /// It uses up each request that has a bit here.
        consumes(requests: u64) consumes = requests;
        /// It can overrule an `act`, and a layer may be in any of these states because of it.
        aftermath(states: &'static [u32]) aftermath = states;
        /// In the first so many of those, the `act` waits for it to let go.
        awaited(count: usize) awaited = count;
    }
}

/// A meter, with the places in the tuning of its bounds and its first value.
#[derive(Clone, Copy, Debug)]
pub struct MeterInfo {
    pub(super) name: &'static str,
    pub(super) low: u32,
    pub(super) high: u32,
    pub(super) first: u32,
}

/// A meter.
pub const fn meter(name: &'static str, low: u32, high: u32, first: u32) -> MeterInfo {
    MeterInfo {
        name,
        low,
        high,
        first,
    }
}

impl MeterInfo {
    #[inline(always)]
    pub(super) fn bounds(&self, numbers: &[i64]) -> (i64, i64) {
        (
            crate::arith::entry(numbers, self.low),
            crate::arith::entry(numbers, self.high),
        )
    }
}

/// A request.
#[derive(Clone, Copy, Debug)]
pub struct RequestInfo {
    /// Its place among the buffers, and its length if it has one.
    pub(super) buffer: Option<(u32, Option<u32>)>,
    pub(super) is_missed: bool,
}

/// A request that lasts for one instant.
pub const fn request() -> RequestInfo {
    RequestInfo {
        buffer: None,
        is_missed: false,
    }
}

impl RequestInfo {
    setters! {
        /// It waits in a buffer.
        buffer(place: u32, length: u32) buffer = Some((place, Some(length)));
        /// It has a buffer only to wait for the end of a pause.
        kept(place: u32) buffer = Some((place, None));
        /// Some guard could turn true when it goes.
        is_missed() is_missed = true;
    }
}

/// Something that the idle handle can begin.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub(super) group: u32,
    pub(super) origins: &'static [u32],
}

/// A start of this group, from any of these states. The last of a weapon's is its `holster`.
pub const fn start(group: u32, origins: &'static [u32]) -> Start {
    Start { group, origins }
}

/// A timer of a behavior, and the length that it is started with.
pub type Cooldown = (u32, u32);

/// A leaf of a behavior, but for its `until` and its effects.
#[derive(Clone, Copy, Debug)]
pub struct Act {
    pub(super) text: &'static str,
    pub(super) layer: u32,
    pub(super) goal: u32,
    pub(super) terminal: bool,
    pub(super) looping: bool,
    /// The requests that its `until` uses up, if it has one.
    pub(super) until: Option<u64>,
    pub(super) timeout: Option<Cooldown>,
    pub(super) cooldowns: &'static [Cooldown],
    pub(super) contested: bool,
    pub(super) rivals: &'static [u32],
}

/// An `act` as written, which asks this layer for this state.
pub const fn act(text: &'static str, layer: u32, goal: u32) -> Act {
    Act {
        text,
        layer,
        goal,
        terminal: false,
        looping: false,
        until: None,
        timeout: None,
        cooldowns: &[],
        contested: false,
        rivals: &[],
    }
}

impl Act {
    setters! {
        /// Its state is never left.
        terminal() terminal = true;
        /// It does not end with its state.
        looping() looping = true;
        /// It has an `until`, which uses up each request that has a bit here.
        until(requests: u64) until = Some(requests);
        /// It has a `timeout`.
        timeout(timeout: Cooldown) timeout = Some(timeout);
        /// It lies under these, which start when it is aborted.
        cooldowns(cooldowns: &'static [Cooldown]) cooldowns = cooldowns;
        /// It has rivals, or its layer has a fatal state.
        contested() contested = true;
        /// These rules might leave its state in the instant that it is entered.
        rivals(rules: &'static [u32]) rivals = rules;
    }
}
