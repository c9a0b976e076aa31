//! States and the rules between them.

use super::{
    Aside, Bypass, Docs, Effect, Expr, GroupId, Guard, LayerId, MarkId, Name, NodeId, NumberId,
};
use super::{ClipId, ClipSet, InputId, RequestId, RuleId, StateId, TimerId, WindowId};
use sinew_base::Span;

/// A machine that runs beside the others of its item. A weapon's own groups are its first.
#[derive(Debug, Hash)]
pub struct Layer {
    pub name: Name,
    pub docs: Docs,
    /// Runs while an actor table may not change its row.
    pub dwell: Option<TimerId>,
    /// Runs until a `rate` that moves with time is next read.
    pub beat: Option<TimerId>,
    pub start: StateId,
    pub style: LayerStyle,
}

/// How a layer is laid over those before it.
#[derive(Debug, Default, Hash)]
pub struct LayerStyle {
    pub weight: Option<Expr>,
    /// With the clip whose first frame its clips differ from, unless that is each one's own.
    pub additive: Option<Option<ClipId>>,
    pub mask: Option<Mask>,
    /// As written.
    pub clauses: Aside<Vec<String>>,
}

/// Some joints and all below them, but for others and all below those.
#[derive(Debug, Hash)]
pub struct Mask {
    pub joints: Vec<Name>,
    pub except: Vec<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GroupKind {
    Draw,
    Idle,
    Holster,
    Activity,
    /// A character's, or one in a weapon's `layer`.
    Plain,
    /// Holds only the built-in state `holstered`, or the like of it in a weapon's `layer`.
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
    pub is_bridge: bool,
    /// What it plays, as written.
    pub caption: Aside<String>,
    /// Its `enter`, `at`, `window` and `exit` clauses, as written.
    pub clauses: Aside<Vec<String>>,
}

/// A state, or any state of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    State(StateId),
    Group(GroupId),
}

/// A clip played on the way from one place to another. It has a state of its own.
#[derive(Debug, Hash)]
pub struct Bridge {
    pub state: StateId,
    pub from: Place,
    pub to: Place,
    pub from_span: Span,
    pub to_span: Span,
}

impl Bridge {
    pub(crate) const RANKS: u8 = 4;

    /// The lower wins. Being exact about where it starts counts for more than about where it ends.
    pub(crate) fn rank(&self) -> u8 {
        match (self.from, self.to) {
            (Place::State(_), Place::State(_)) => 0,
            (Place::State(_), Place::Group(_)) => 1,
            (Place::Group(_), Place::State(_)) => 2,
            (Place::Group(_), Place::Group(_)) => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Its end is its state's end.
    Own,
    /// A statement of a sequence.
    Part,
    /// A `blend_to`: one frame, and no marks.
    Still,
    /// A bridge or a detour, which asks its table only once.
    OneOff,
}

/// One thing that a state plays, with the rules tried meanwhile.
#[derive(Debug, Hash)]
pub struct Node {
    pub state: StateId,
    pub role: Role,
    /// Its state's name, or its statement.
    pub span: Span,
    /// The blend that its statement or bridge names.
    pub blend: Option<NumberId>,
    /// Whether a loop starts at the phase of the loop before it.
    pub sync: bool,
    /// Whether that phase goes by the marks that both have.
    pub by_marks: bool,
    /// Whether it starts where the state before it left the same clip.
    pub carries: bool,
    pub rate: Option<Rate>,
    /// Its `by`: how far through its clip it is, whatever the time.
    pub fraction: Option<Expr>,
    pub warp: Option<Warp>,
    /// The arms, by place, whose phase and restarts it takes.
    pub follow: Option<usize>,
    /// The node that plays its state's detour.
    pub detour: Option<NodeId>,
    /// Whether its root motion is handed out whole, when it stops or wraps.
    pub motion_at_end: bool,
    pub clip_set: ClipSet,
    pub length: Length,
    pub ats: Vec<At>,
    pub windows: Vec<Window>,
    /// Whether it may rest at its end.
    pub holds: bool,
    /// The `anywhere` rules that apply here, then those of its group.
    pub urgent: Vec<RuleId>,
    pub at_end: Vec<RuleId>,
    /// Its `when` rules, then those of the activities that can start here.
    pub ongoing: Vec<RuleId>,
}

impl Node {
    /// A node that plays nothing and has no rules.
    pub fn new(state: StateId, span: Span) -> Self {
        Self {
            state,
            role: Role::Own,
            span,
            blend: None,
            sync: false,
            by_marks: false,
            carries: false,
            rate: None,
            fraction: None,
            warp: None,
            follow: None,
            detour: None,
            motion_at_end: false,
            clip_set: ClipSet::default(),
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
        if let Some(urgent) = before(&self.urgent, rule) {
            return Rules([urgent, &[], &[]]);
        }
        // An `end` rule and a `when` rule do not compete.
        let own = before(&self.at_end, rule).or_else(|| before(&self.ongoing, rule));
        Rules([&self.urgent, own.unwrap_or(&[]), &[]])
    }

    /// In the order tried.
    pub fn rules(&self) -> impl Iterator<Item = RuleId> + Clone {
        Rules([&self.urgent, &self.at_end, &self.ongoing])
    }
}

/// What comes before `rule`, if it is in the list.
fn before(list: &[RuleId], rule: RuleId) -> Option<&[RuleId]> {
    let place = list.iter().position(|&other| other == rule)?;
    Some(&list[..place])
}

/// Some lists of rules, one after another.
#[derive(Clone)]
struct Rules<'a>([&'a [RuleId]; 3]);

impl Iterator for Rules<'_> {
    type Item = RuleId;

    fn next(&mut self) -> Option<RuleId> {
        for list in &mut self.0 {
            if let [first, rest @ ..] = *list {
                *list = rest;
                return Some(*first);
            }
        }
        None
    }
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

/// How fast a node plays, where 1 is real time.
#[derive(Clone, Debug, Hash)]
pub struct Rate {
    pub expr: Expr,
    pub span: Span,
}

/// Bends root motion so that the character arrives at a place.
#[derive(Debug, Hash)]
pub struct Warp {
    /// Its span begins at this one of the node's `at` clauses and ends at the next. They have no
    /// effects.
    pub first_at: usize,
    pub target: InputId,
    pub facing: Option<Expr>,
    pub up_to: Option<NumberId>,
    /// Its keyword.
    pub span: Span,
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
    Activity,
    /// A call from Rust.
    Start,
}

#[derive(Debug, Hash)]
pub struct Rule {
    pub trigger: Trigger,
    /// The state that it is written in. For a group's rule, the first that tries it.
    pub home: Option<StateId>,
    /// Whether it stands directly in a group. The nodes that try it say as much.
    pub is_of_group: Aside<bool>,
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
    /// As written, without its effects. It is empty for a rule that only joins nodes up.
    pub text: Aside<String>,
    /// Its own guard and its effects, as written.
    pub caption: Aside<String>,
}

impl super::Machine {
    /// A node's `anywhere` rules, and those of its group.
    pub fn urgent_rules<'a>(&self, node: &'a Node) -> (&'a [RuleId], &'a [RuleId]) {
        let anywhere = node
            .urgent
            .partition_point(|&id| !*self.rules[id].is_of_group);
        node.urgent.split_at(anywhere)
    }

    /// The state that tries a rule, if only one does.
    pub fn sole_home(&self, rule: &Rule) -> Option<StateId> {
        rule.home
            .filter(|&home| !*rule.is_of_group || self.group_of(home).states.len() == 1)
    }
}
#[derive(Clone, Copy, Debug, Hash)]
pub struct Target {
    pub state: Option<StateId>,
    /// Another node of the same state, which is reached without leaving that.
    pub node: Option<NodeId>,
    /// Whether it was written as a state's name, and not a group's.
    pub by_state: bool,
    pub span: Span,
}

impl Target {
    pub fn is_stay(&self) -> bool {
        self.state.is_none() && self.node.is_none()
    }
}

/// Something that the idle handle can begin: an activity, or holstering.
#[derive(Debug, Hash)]
pub struct Start {
    pub group: GroupId,
    pub rule: RuleId,
    /// The idle states that it can start from.
    pub origins: Vec<StateId>,
}
