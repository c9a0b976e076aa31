//! A spec as it was written, before any name means anything.

mod behavior;
mod blending;
mod loadout;
mod roster;
mod sequence;
mod table;

pub use behavior::{Act, Gate, Task, TaskKind};
pub use blending::{Blend, LayerStyle, Mask, Meter, Space, SpaceRow, Warp};
pub use loadout::{Slot, Stock};
pub use roster::{Delay, JoinStep};
pub use sequence::{Play, Sequence, Statement, StatementKind};
pub use table::{Cell, Criterion, Output, Pattern, Row, Table, TableKind};

use super::{Decimal, Unit};
use sinew_base::Level;
use sinew_base::Span;
pub use sinew_base::terms::{
    Assign, Bypass, Comparison, Direction, JoinKind, MachineKind, Name, Rename, Visibility,
};
use sinew_runtime::Policy;

/// `#[allow(code)]` or its kin, with the text that it covers.
#[derive(Clone, Debug)]
pub struct Lint {
    pub level: Level,
    pub code: Name,
    pub scope: Span,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub docs: Vec<String>,
    pub lints: Vec<Lint>,
    /// Its own, and those of an enum's values.
    pub renames: Vec<Rename>,
    pub visibility: Visibility,
    pub kind: ItemKind,
    /// All of it, with its attributes.
    pub span: Span,
    /// Whether an error was found in reading it or a file that it uses, so that parts may be missing.
    pub is_damaged: bool,
}

impl Item {
    pub fn broken(broken: Broken, span: Span) -> Self {
        Self {
            docs: Vec::new(),
            lints: Vec::new(),
            renames: Vec::new(),
            visibility: Visibility::Public,
            kind: ItemKind::Broken(broken),
            span,
            is_damaged: true,
        }
    }
}

#[derive(Clone, Debug)]
pub enum ItemKind {
    Use(Path),
    Enum(Enum),
    Machine(Machine),
    Broken(Broken),
}

/// An entry with a syntax error, kept so that the generated API can stand in for it.
#[derive(Clone, Debug)]
pub struct Broken {
    /// Its first few words.
    pub words: Vec<Name>,
}

impl Broken {
    /// Stands for a file that could not be read, which might have declared anything.
    pub const UNREAD: Self = Self { words: Vec::new() };
}

#[derive(Clone, Debug)]
pub struct Path {
    pub text: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Enum {
    pub name: Name,
    /// For an `extern enum`, the path of the game's.
    pub path: Option<String>,
    pub variants: Vec<(Vec<String>, Name)>,
}

#[derive(Clone, Debug)]
pub struct Machine {
    pub kind: MachineKind,
    pub name: Name,
    pub like: Option<Name>,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub docs: Vec<String>,
    /// The attributes on it and on everything inside it.
    pub lints: Vec<Lint>,
    pub renames: Vec<Rename>,
    /// Its first word.
    pub keyword: Span,
    pub kind: MemberKind,
    /// All of it, with its attributes.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum MemberKind {
    Use(Path),
    Input {
        name: Name,
        ty: Type,
    },
    Request {
        name: Name,
        fields: Vec<Field>,
        buffer: Option<Expr>,
    },
    Var(Var),
    Timer {
        name: Name,
    },
    Const {
        name: Name,
        value: Expr,
    },
    Let {
        name: Name,
        value: Expr,
    },
    Blend(Blend),
    Tracks(Expr),
    BlendedMotion,
    Meter(Box<Meter>),
    Space(Space),
    FrameRate(Option<Number>),
    Event {
        name: Name,
        fields: Vec<Field>,
    },
    Extern {
        name: Name,
        condition: bool,
    },
    Clip(Clip),
    Clips(Clips),
    Variants(Path, Option<Sheet>),
    Alias(Alias),
    Group(Group),
    Anywhere(Rule),
    Skin {
        name: Name,
        aliases: Vec<Alias>,
    },
    Output(Output),
    Table(Table),
    Sequence(Sequence),
    Layer(Layer),
    Behavior(Task),
    Stateless(StatelessMember),
    Subtree {
        name: Name,
        body: Task,
    },
    Promise(Claim, Span),
    Broken(Broken),
}

/// A member that only a loadout has, or only a roster.
#[derive(Clone, Debug)]
pub enum StatelessMember {
    Pool(Var),
    Policy(Policy),
    Start(Vec<Name>),
    Pickup(Name, Stock),
    Slot(Box<Slot>),
    Seats(Expr),
    Joiner(Vec<Field>),
    Field(Var),
    Delay(Delay, Expr),
    Join(Vec<JoinStep>),
}

impl StatelessMember {
    pub fn is_of_loadout(&self) -> bool {
        matches!(
            self,
            Self::Pool(_) | Self::Policy(_) | Self::Start(_) | Self::Pickup(..) | Self::Slot(_)
        )
    }
}

#[derive(Clone, Debug)]
pub enum Claim {
    Apart {
        slot: Option<Name>,
        event: Name,
        time: Expr,
    },
    Within {
        place: StatePath,
        time: Expr,
        stays: bool,
        guard: Option<Expr>,
    },
    Never(Expr),
}

#[derive(Clone, Debug)]
pub struct Var {
    pub name: Name,
    pub shared: bool,
    pub ty: Type,
    pub initial: Option<Expr>,
}

#[derive(Clone, Debug)]
pub enum Type {
    Named(Name),
    Range(Box<Expr>, Box<Expr>),
}

#[derive(Clone, Debug)]
pub struct Field {
    pub docs: Vec<String>,
    pub name: Name,
    pub ty: Type,
}

#[derive(Clone, Debug)]
pub struct Clip {
    pub name: Name,
    pub length: Option<Expr>,
    pub is_extern: bool,
    /// What it is called outside the spec.
    pub asset_name: Option<Path>,
    pub looping: bool,
    pub marks: Vec<(Name, Expr)>,
    pub motion: Vec<Travel>,
    /// Its `root(…)` or `root none`.
    pub root: Option<(sinew_base::asset::RootParts, Span)>,
}

/// `clips from`.
#[derive(Clone, Debug)]
pub struct Clips {
    pub path: Path,
    pub root: Root,
    /// What is in the file, once it has been read.
    pub animations: std::sync::Arc<[sinew_base::asset::Animation]>,
    pub reels: sinew_base::sprite::Reels,
}

/// The file that `variants from` names, once it has been opened.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub file: sinew_base::FileId,
    pub text: std::sync::Arc<str>,
    pub reader: sinew_base::sheet::Reader,
}

#[derive(Clone, Debug)]
pub enum Root {
    Guess,
    Joint(Path),
    None,
}

#[derive(Clone, Debug)]
pub struct Travel {
    pub direction: Direction,
    pub keyword: Span,
    pub amount: Expr,
}

#[derive(Clone, Debug)]
pub struct Alias {
    pub name: Name,
    pub choices: Vec<Weighted<Playable>>,
}

#[derive(Clone, Debug)]
pub struct Weighted<T> {
    pub weight: Option<Expr>,
    pub choice: T,
}

#[derive(Clone, Debug)]
pub struct Playable {
    pub name: Name,
    pub slice: Option<Slice>,
    pub reversed: bool,
}

#[derive(Clone, Debug)]
pub struct Slice {
    pub from: Option<Expr>,
    pub to: Option<Expr>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GroupKind {
    Draw,
    Idle,
    Holster,
    Activity,
    /// A character's.
    Plain,
}

#[derive(Clone, Debug)]
pub struct Layer {
    /// The word `machine` for the first.
    pub name: Name,
    pub is_first: bool,
    pub groups: Vec<Group>,
    pub bridges: Vec<Bridge>,
    pub style: LayerStyle,
    pub broken: Vec<Broken>,
}

#[derive(Clone, Debug)]
pub struct Bridge {
    pub docs: Vec<String>,
    pub from: StatePath,
    pub to: StatePath,
    pub playable: Playable,
    pub blend: Option<Blend>,
}

#[derive(Clone, Debug)]
pub struct Group {
    pub docs: Vec<String>,
    pub kind: GroupKind,
    pub name: Name,
    pub origins: Vec<Name>,
    pub when: Option<Expr>,
    pub precondition: Option<Expr>,
    /// Those that stand directly in it.
    pub rules: Vec<Rule>,
    pub states: Vec<State>,
    pub broken_states: Vec<Broken>,
}

#[derive(Clone, Debug)]
pub struct State {
    pub docs: Vec<String>,
    pub name: Name,
    pub playable: Option<Playable>,
    pub length: Option<Expr>,
    /// Its `by`.
    pub fraction: Option<Expr>,
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub keyword: Span,
    pub kind: ClauseKind,
}

#[derive(Clone, Debug)]
pub enum ClauseKind {
    Enter(Vec<Effect>),
    Exit(Vec<Effect>),
    At(Expr, Vec<Effect>),
    Window { name: Name, from: Expr, to: Expr },
    Rule(Rule),
    Blend(Blend),
    Hold,
    Terminal,
    Sync { by_marks: bool },
    Carry,
    Rate(Expr),
    Warp(Box<Warp>),
    Follow(Name),
    Detour(Playable),
    Broken(Broken),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trigger {
    Anywhere,
    End,
    When,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub trigger: Trigger,
    pub keyword: Span,
    pub guard: Option<Expr>,
    pub effects: Vec<Effect>,
    pub bypass: Option<(Bypass, Span)>,
    pub targets: Vec<Weighted<StatePath>>,
    pub blend: Option<Blend>,
}

#[derive(Clone, Debug)]
pub struct StatePath {
    pub name: Name,
    pub group: Option<Name>,
}

impl StatePath {
    pub fn span(&self) -> Span {
        self.name
            .span
            .to(self.group.as_ref().unwrap_or(&self.name).span)
    }
}

#[derive(Clone, Debug)]
pub enum Effect {
    Assign {
        target: Name,
        op: Assign,
        sign: Span,
        value: Expr,
    },
    Action(Name),
    Emit {
        event: Name,
        arguments: Vec<(Name, Expr)>,
    },
    Move {
        amount: Option<Expr>,
        from: Name,
        to: Name,
    },
    Pause(Span, Expr),
    If {
        branches: Vec<(Expr, Vec<Effect>)>,
        otherwise: Vec<Effect>,
    },
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Number(Number),
    /// `37f @ 32fps`
    Frames(Number, Number),
    Name(Name),
    /// `Side::Left`
    Variant(Name, Name),
    /// `velocity.forward`
    Component(Name, Name),
    In(StatePath),
    /// `in(arms.reloading)`
    InArms(Name, StatePath),
    Call(Name, Vec<Expr>),
    Parenthesised(Box<Expr>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    All(Vec<Expr>),
    Any(Vec<Expr>),
    Compare(Comparison, Box<[Expr; 2]>),
    Arithmetic(Operator, Box<[Expr; 2]>),
    If(Box<[Expr; 3]>),
    /// An error has been reported.
    Broken,
}

#[derive(Clone, Debug)]
pub struct Number {
    pub value: Decimal,
    pub unit: Unit,
    pub written: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}
