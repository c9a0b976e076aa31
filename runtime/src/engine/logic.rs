//! What generated code supplies. Whatever a spec does not use has a default here.

use super::data::{Act, LayerInfo, MeterInfo, Node, Packed, RequestInfo, Rule, Start};
use super::{Drive, Mode, Now, Run};
use crate::space::Share;
use crate::{AllParts, Array, Lane, PackedBits, Play, Refusal, Status, Tables, Time, Variables};
use crate::{Landing, Vec3, Word};
use core::fmt::Debug;

/// An `Input` or a `Desires`, as far as its requests go.
pub trait Requests: Copy {
    /// How many words their bits take. Only a loadout, which has the requests of all its weapons,
    /// can need more than one.
    const WORDS: usize = 1;

    /// A bit for each request that it makes, among the 64 of one word.
    #[inline(always)]
    fn presses(&self, _word: usize) -> u64 {
        0
    }

    /// Makes just these of them.
    #[inline(always)]
    fn set_presses(&mut self, _word: usize, _presses: u64) {}

    /// Makes no request.
    #[inline]
    fn release(&mut self) {
        for word in 0..Self::WORDS {
            self.set_presses(word, 0);
        }
    }

    /// Makes the requests of `earlier` too.
    #[inline]
    fn carry(&mut self, earlier: &Self) {
        for word in 0..Self::WORDS {
            self.set_presses(word, self.presses(word) | earlier.presses(word));
        }
    }
}

/// The lengths of the lists that do not depend on [`Logic::Parts`].
#[derive(Debug)]
pub struct Room<
    const LAYERS: usize,
    const EXTERNS: usize = 0,
    const SERVICES: usize = 0,
    const COLUMNS: usize = 0,
    const CURSORS: usize = 0,
    const WIDTH: usize = 0,
    const NAPS: usize = 0,
    const WATCHED: usize = 0,
    const WALKS: usize = 0,
>;

/// A [`Room`] of any size.
pub trait Sizes {
    /// One for each layer.
    type PerLayer<T: Copy>: Array<T>;
    /// What each condition has answered.
    type Answers: Array<Option<bool>>;
    /// Whether each service has run.
    type Served: Array<bool>;
    /// The columns of the widest table.
    type Columns: Array<i64>;
    /// One for each layer up to the last that has a cursor.
    type PerCursor<T: Copy>: Array<T>;
    /// The clips of the widest cell of any space.
    type Shares: Array<Share>;
    /// One for each layer that has a cursor.
    type Drives: Array<Option<Drive>> + Send + Sync;
    /// One if it can take a [`Nap`](crate::Nap), or else none.
    type IfNaps<T: Copy + Send + Sync>: Array<T> + Send + Sync;
    /// The words of its watched inputs.
    type Watched: Array<u32> + Send + Sync;
    /// One if it has root motion, or else none.
    type IfWalks<T: Copy + Send + Sync>: Array<T> + Send + Sync;
}

impl<
    const LAYERS: usize,
    const EXTERNS: usize,
    const SERVICES: usize,
    const COLUMNS: usize,
    const CURSORS: usize,
    const WIDTH: usize,
    const NAPS: usize,
    const WATCHED: usize,
    const WALKS: usize,
> Sizes for Room<LAYERS, EXTERNS, SERVICES, COLUMNS, CURSORS, WIDTH, NAPS, WATCHED, WALKS>
{
    type PerLayer<T: Copy> = [T; LAYERS];
    type Answers = [Option<bool>; EXTERNS];
    type Served = [bool; SERVICES];
    type Columns = [i64; COLUMNS];
    type PerCursor<T: Copy> = [T; CURSORS];
    type Shares = [Share; WIDTH];
    type Drives = [Option<Drive>; CURSORS];
    type IfNaps<T: Copy + Send + Sync> = [T; NAPS];
    type Watched = [u32; WATCHED];
    type IfWalks<T: Copy + Send + Sync> = [T; WALKS];
}

pub(super) type Lanes<L> = <<L as Logic>::Room as Sizes>::PerLayer<Lane>;
pub(super) type PerLayer<L, T> = <<L as Logic>::Room as Sizes>::PerLayer<T>;
pub(super) type PerCursor<L, T> = <<L as Logic>::Room as Sizes>::PerCursor<T>;
pub(super) type Shares<L> = <<L as Logic>::Room as Sizes>::Shares;

/// An event that no `emit` sends. Each number is a place in the enum that the event carries.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is named for its variant of `Event`")]
pub enum BuiltIn {
    Mark(u32),
    WindowOpened(u32),
    WindowClosed(u32),
    Refused(u32, Refusal),
    StartRefused(u32, Refusal),
    GoalRefused(u32, Refusal),
    NoRow(u32),
}

/// One list of rules.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// The `anywhere` rules that apply to a node.
    Anywhere(u32),
    /// The rule of a start, by its place.
    Start(u32),
    /// The rules of a node's group.
    Group(u32),
    /// A node's `end` rules.
    End(u32),
    /// A node's `when` rules, then those of the activities that can start there.
    When(u32),
}

/// One list of effects, by the number of what it belongs to.
#[derive(Clone, Copy, Debug)]
pub enum Hook {
    /// A state's `enter`.
    Enter(u32),
    /// A state's `exit`.
    Exit(u32),
    /// An `at` clause, counted over all nodes.
    At(u32),
    /// A rule's.
    Rule(u32),
    /// An `act`'s `enter`.
    ActEnter(u32),
    /// An `act`'s `update`.
    ActUpdate(u32),
    /// An `act`'s `exit`.
    ActExit(u32),
}

/// The part of a weapon or a character that does not involve the game.
pub trait Logic: Sized + 'static {
    /// Its `Input`.
    type Input: Requests;
    /// Its `Event`.
    type Event;
    /// Its `Vars`.
    type Vars: Variables;
    /// Its `State`.
    type State: Copy + Debug;
    /// Its `Clip`.
    type Clip: Copy;
    /// The inside of its `Tuning`.
    type Numbers: Array<i64>;
    /// Its small numbers.
    type Bits: PackedBits;
    /// The pieces of state that only some items have.
    type Parts: AllParts;
    /// The lengths of its other lists.
    type Room: Sizes;
    /// Holds its wake mask.
    type Wake: Word;
    /// Holds what a crowd needs of one input.
    type Gathered: Word;

    /// Whether it has root motion and can be asked for states.
    const IS_CHARACTER: bool = false;
    /// Whether it is worth specialising. It then has at most 32 nodes.
    const IS_SMALL: bool = false;
    /// Every value of `State`.
    const STATES: &[Self::State];
    /// Every value of `Clip`.
    const CLIPS: &[Self::Clip];
    /// `Clip::name`.
    const CLIP_NAME: fn(Self::Clip) -> &'static str;
    /// The places of its `extern clip`s, in order.
    const EXTERN_CLIPS: &[u16] = &[];
    /// Where the clips' records start in the tuning.
    const CLIP_RECORDS: usize = 0;
    /// Where its own small numbers lie.
    const PACKED: &Packed;
    /// Its layers.
    const LAYERS: &[LayerInfo];
    /// Each node's plays, in the order of the nodes.
    const PLAYS: &[Play];
    /// Its nodes.
    const NODES: &[Node];
    /// The first node of each state that can be asked for.
    const GOALS: &[u32] = &[];
    /// Its rules.
    const RULES: &[Rule] = &[];
    /// Its requests.
    const REQUESTS: &[RequestInfo] = &[];
    /// What Rust can start from idle.
    const STARTS: &[Start] = &[];
    /// The leaves of its behavior, if it has one.
    const ACTS: Option<&[Act]> = None;
    /// Its selectors and actor tables.
    const TABLES: &Tables = &Tables::NONE;
    /// How many skins it has besides the base.
    const SKINS: u32 = 0;
    /// How many bits [`signals`](Self::signals) gives.
    const SIGNALS: u32 = 0;
    /// Whether it has anything to steer between instants: a meter, `elapsed`, a space, a warp, a latch or blended motion.
    const FLOWS: bool = false;
    /// Whether root motion is weighted during a fade.
    const BLENDS_MOTION: bool = false;
    /// The places in the tuning of its smooth blends.
    const SMOOTH: &[u32] = &[];
    /// Its meters.
    const METERS: &[MeterInfo] = &[];

    /// A layer's weight, in fixed point.
    #[inline(always)]
    fn weight(_now: &Now<'_, Self>, _layer: usize) -> i64 {
        crate::arith::ONE
    }

    /// The parameters of a space that reads a meter or `elapsed`.
    #[inline(always)]
    fn moving_parameters(_now: &Now<'_, Self>, _space: u32) -> [i64; 2] {
        [0; 2]
    }

    /// The event for something that has happened, if its `Event` has one.
    #[inline(always)]
    fn event(_built_in: BuiltIn) -> Option<Self::Event> {
        None
    }

    /// A bit for each test of the inputs that a wake mask can name. `IS_STEADY` is for
    /// [`exceeds`](crate::arith::exceeds).
    #[inline(always)]
    fn signals<const IS_STEADY: bool>(_input: &Self::Input, _n: &Self::Numbers) -> u32 {
        0
    }

    /// Writes the inputs that matter in some way that no signal stands for.
    #[inline(always)]
    fn watch(_input: &Self::Input, _n: &Self::Numbers, _words: &mut [u32]) {}

    /// An input of only a few buttons, at a byte each: bytes that lie side by side are loaded as
    /// one number, and not picked out one by one.
    #[inline(always)]
    fn pack(_input: &Self::Input) -> Option<Self::Gathered> {
        None
    }

    /// The inverse of [`pack`](Self::pack).
    #[inline(always)]
    fn unpack(_packed: Self::Gathered) -> Option<Self::Input> {
        None
    }

    /// Keeps the fields of a press that goes into its buffer.
    #[inline(always)]
    fn keep_fields(
        _vars: &mut Self::Vars,
        _input: &Self::Input,
        _n: &Self::Numbers,
        _request: u32,
    ) {
    }

    /// A node's `by`.
    #[inline(always)]
    fn fraction(_now: &Now<'_, Self>, _node: u32) -> Option<i64> {
        None
    }

    /// The node of the bridge between two states.
    #[inline(always)]
    fn bridge(_from: u32, _to: u32) -> Option<u32> {
        None
    }

    /// The velocity that a table's directions and `ground` refer to.
    #[inline(always)]
    fn velocity(_input: &Self::Input, _table: u32) -> Option<Vec3> {
        None
    }

    /// The state, play, position and length of a weapon that it holds.
    #[inline(always)]
    fn arms(_input: &Self::Input, _n: &Self::Numbers, _arms: u32) -> [u32; 4] {
        [0; 4]
    }
}

/// The guards and effects of a weapon or a character whose host is `H`.
pub trait Rules<H>: Logic {
    /// `Host::on_event`.
    const ON_EVENT: fn(&mut H, Time, Self::Event);

    /// Tries each rule of a list at `node`, until one fires.
    #[inline(always)]
    fn try_rules<M: Mode>(_run: &mut Run<'_, Self, H, M>, _node: u32, _stage: Stage) -> bool {
        false
    }

    /// The text of the first of a rule's guards that does not hold.
    #[inline(always)]
    fn objection<M: Mode>(_run: &mut Run<'_, Self, H, M>, _rule: u32) -> Option<&'static str> {
        None
    }

    /// Runs a list of effects.
    #[inline(always)]
    fn perform<M: Mode>(_run: &mut Run<'_, Self, H, M>, _hook: Hook) {}

    /// The length of a node that works it out on entry.
    #[inline(always)]
    fn length<M: Mode>(_run: &mut Run<'_, Self, H, M>, _node: u32) -> i64 {
        0
    }

    /// The wake mask of a layer that is at `node`.
    #[inline(always)]
    fn wake<M: Mode>(_run: &Run<'_, Self, H, M>, _node: u32) -> u32 {
        0
    }

    /// Gives each meter its course, and each latch its value.
    #[inline(always)]
    fn aim<M: Mode>(_run: &mut Run<'_, Self, H, M>) {}

    /// What those add to the wake mask.
    #[inline(always)]
    fn aim_wake<M: Mode>(_run: &Run<'_, Self, H, M>) -> u32 {
        0
    }

    /// The parameters of a space that reads no meter and no `elapsed`.
    #[inline(always)]
    fn parameters<M: Mode>(_run: &mut Run<'_, Self, H, M>, _space: u32) -> [i64; 2] {
        [0; 2]
    }

    /// The time until a meter or `elapsed` turns some guard of a node.
    #[inline(always)]
    fn crossing<M: Mode>(_run: &mut Run<'_, Self, H, M>, _node: u32) -> u32 {
        u32::MAX
    }

    /// A node's `rate`, and whether that is moving with time.
    #[inline(always)]
    fn rate<M: Mode>(_run: &mut Run<'_, Self, H, M>, _node: u32) -> Option<(i64, bool)> {
        None
    }

    /// Where a node's warp is to end.
    #[inline(always)]
    fn landing<M: Mode>(_run: &mut Run<'_, Self, H, M>, _node: u32) -> Landing {
        Landing::default()
    }

    /// Reads a table's columns.
    #[inline(always)]
    fn columns<M: Mode>(_run: &mut Run<'_, Self, H, M>, _table: u32, _values: &mut [i64]) {}

    /// Asks the game to choose among several rows of a table, which are given by their places.
    #[inline(always)]
    fn choose<M: Mode>(
        _run: &mut Run<'_, Self, H, M>,
        _table: u32,
        _places: &mut dyn Iterator<Item = u32>,
    ) -> usize {
        0
    }

    /// Runs the behavior from its root: back to the running `act`, or else afresh.
    #[inline(always)]
    fn behave<M: Mode>(_run: &mut Run<'_, Self, H, M>, _resume: bool) -> Status {
        Status::Failure
    }

    /// Whether an `act`'s `until` holds.
    #[inline(always)]
    fn until<M: Mode>(_run: &mut Run<'_, Self, H, M>, _act: u32) -> bool {
        false
    }

    /// The wake mask of the behavior while `act` is running.
    #[inline(always)]
    fn act_wake<M: Mode>(_run: &Run<'_, Self, H, M>, _act: u32) -> u32 {
        0
    }
}
