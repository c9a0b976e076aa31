//! States and the rules between them.

use super::{Aside, Bypass, Docs, Effect, Expr, GroupId, Guard, LayerId, MarkId, Name, NodeId, NumberId};
use super::{RequestId, RuleId, StateId, Take, WindowId};
use crate::source::Span;

/// A machine that runs beside the others of its item. A weapon has one.
#[derive(Debug, Hash)]
pub struct Layer {
    pub start: StateId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GroupKind {
    Draw,
    Idle,
    Holster,
    Activity,
    /// Holds only the built-in state `holstered`.
    Holstered,
    /// Holds only the built-in state `discard`.
    Discarded,
}

impl GroupKind {
    /// Whether the weapon has been handed over, and shows nothing.
    pub fn is_away(self) -> bool {
        matches!(self, Self::Holstered | Self::Discarded)
    }
}

#[derive(Debug, Hash)]
pub struct Group {
    pub name: Name,
    pub docs: Docs,
    pub kind: GroupKind,
    pub layer: LayerId,
    pub states: Vec<StateId>,
    /// An activity's `if`.
    pub precondition: Option<Guard>,
}

impl Group {
    pub fn first(&self) -> StateId {
        self.states[0]
    }
}

/// A state as the game sees it.
#[derive(Debug, Hash)]
pub struct State {
    pub name: Name,
    /// `name@group`, or the bare name of a built-in state.
    pub path: String,
    pub docs: Docs,
    pub group: GroupId,
    /// Where it begins.
    pub node: NodeId,
    pub enter: Vec<Effect>,
    pub exit: Vec<Effect>,
    /// The blend into it where the way in names none. The item's default is applied.
    pub blend: Option<NumberId>,
    pub terminal: bool,
    /// What it plays, as written.
    pub caption: Aside<String>,
    /// Its `enter`, `at`, `window` and `exit` clauses, as written.
    pub clauses: Aside<Vec<String>>,
}

/// One thing that a state plays, with the rules tried meanwhile.
#[derive(Debug, Hash)]
pub struct Node {
    pub state: StateId,
    pub source: Source,
    pub length: Length,
    pub ats: Vec<At>,
    pub windows: Vec<Window>,
    /// Whether it may rest at its end.
    pub holds: bool,
    /// The `anywhere` rules that apply here.
    pub urgent: Vec<RuleId>,
    pub at_end: Vec<RuleId>,
    /// Its `when` rules, then the cues of the activities that can start here.
    pub ongoing: Vec<RuleId>,
}

impl Node {
    /// A node that plays nothing and has no rules.
    pub(crate) fn new(state: StateId) -> Self {
        Self {
            state,
            source: Source::default(),
            length: Length::Natural,
            ats: Vec::new(),
            windows: Vec::new(),
            holds: false,
            urgent: Vec::new(),
            at_end: Vec::new(),
            ongoing: Vec::new(),
        }
    }

    /// The rules that must have failed for `rule` to be tried.
    pub fn tried_before(&self, rule: RuleId) -> impl Iterator<Item = RuleId> {
        let own = [&self.at_end, &self.ongoing].into_iter().find(|list| list.contains(&rule));
        self.urgent.iter().chain(own.into_iter().flatten()).copied().take_while(move |&other| other != rule)
    }

    /// In the order tried.
    pub fn rules(&self) -> impl Iterator<Item = RuleId> + Clone {
        self.urgent.iter().chain(&self.at_end).chain(&self.ongoing).copied()
    }
}

/// The clips that a node can play. It may have none.
#[derive(Clone, Debug, Default, Hash)]
pub struct Source {
    pub takes: Vec<Take>,
    /// The first of one number for each take, if there are several.
    pub weights: Option<NumberId>,
}

#[derive(Clone, Debug, Hash)]
pub enum Length {
    /// That of its clip, or endless if it has none.
    Natural,
    Fixed(Aside<u32>),
    /// Read on entry.
    Measured(Expr),
}

/// A place in a clip, or in a state that has none.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Moment {
    Time(Aside<u32>, Span),
    Mark(MarkId, Span),
}

impl Moment {
    pub fn span(self) -> Span {
        let (Self::Time(_, span) | Self::Mark(_, span)) = self;
        span
    }
}

#[derive(Debug, Hash)]
pub struct At {
    pub moment: Moment,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Hash)]
pub struct Window {
    pub window: WindowId,
    pub from: Moment,
    pub to: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trigger {
    Anywhere,
    End,
    When,
    /// An activity's `when`.
    Cue,
    /// A call from Rust.
    Start,
}

#[derive(Debug, Hash)]
pub struct Rule {
    pub trigger: Trigger,
    /// The state that it is written in.
    pub home: Option<StateId>,
    /// Its first word.
    pub span: Span,
    /// All must hold: its own guard, then the `if` of each activity that it enters.
    pub guards: Vec<Guard>,
    /// The requests that it uses up.
    pub consumes: Vec<RequestId>,
    pub effects: Vec<Effect>,
    pub bypass: Option<(Bypass, Span)>,
    pub targets: Vec<Target>,
    /// The first of one number for each target, if there are several.
    pub weights: Option<NumberId>,
    pub blend: Option<NumberId>,
    /// As written, without its effects.
    pub text: Aside<String>,
    /// Its own guard and its effects, as written.
    pub caption: Aside<String>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Target {
    /// `None` is `stay`.
    pub state: Option<StateId>,
    /// Whether it was written as a state's name, and not a group's.
    pub by_state: bool,
    pub span: Span,
}

/// Something that the idle handle can begin: an activity, or holstering.
#[derive(Debug, Hash)]
pub struct Start {
    pub group: GroupId,
    pub rule: RuleId,
    /// The idle states that it can start from.
    pub origins: Vec<StateId>,
}
