//! A behavior tree, with every subtree written out.

use super::preorder::Preorder;
use super::{Aside, Effect, ExternId, Guard, NumberId, RequestId, StateId, TimerId};
use sinew_base::Span;
use std::ops::Range;

#[derive(Debug, Hash)]
pub struct Behavior {
    pub root: Task,
    /// In the order of the tree. Which one is running is all that the tree remembers, but for timers.
    pub acts: Vec<Act>,
    pub services: Vec<Service>,
}

#[derive(Debug, Hash)]
pub struct Task {
    pub span: Span,
    /// As written, without its children.
    pub text: Aside<String>,
    /// The actions under it.
    pub acts: Range<usize>,
    pub kind: TaskKind,
}

#[derive(Debug, Hash)]
pub enum TaskKind {
    /// A `select`, or else nodes in turn. Its services come first, wherever they were written.
    List {
        select: bool,
        services: Vec<usize>,
        children: Vec<Task>,
    },
    Random {
        weights: Option<NumberId>,
        children: Vec<Task>,
    },
    Gated(Gate, Box<Task>),
    Effect(Effect),
    Act(usize),
}

#[derive(Debug, Hash)]
pub enum Gate {
    If(Test),
    While(Test),
    On(Test),
    /// Fixed point, where 1 is certain.
    Chance(NumberId),
    Cooldown(Cooldown),
}

/// A guard, and the requests that it uses up when it holds.
#[derive(Debug, Hash)]
pub struct Test {
    pub guard: Guard,
    pub consumes: Vec<RequestId>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Cooldown {
    pub timer: TimerId,
    pub length: NumberId,
}

#[derive(Debug, Hash)]
pub struct Service {
    pub action: ExternId,
    /// Its timer, and the least and the most time between runs.
    pub every: Option<(TimerId, NumberId, Option<NumberId>)>,
}

#[derive(Debug, Hash)]
pub struct Act {
    pub text: Aside<String>,
    pub state: StateId,
    pub looping: bool,
    pub until: Option<Test>,
    pub timeout: Option<Cooldown>,
    pub enter: Vec<Effect>,
    pub update: Vec<Effect>,
    pub exit: Vec<Effect>,
    /// Those that it lies under, which start when it is aborted.
    pub cooldowns: Vec<Cooldown>,
}

impl Gate {
    pub fn test(&self) -> Option<&Test> {
        match self {
            Self::If(test) | Self::While(test) | Self::On(test) => Some(test),
            Self::Chance(_) | Self::Cooldown(_) => None,
        }
    }
}

impl Task {
    pub fn children(&self) -> &[Self] {
        match &self.kind {
            TaskKind::List { children, .. } | TaskKind::Random { children, .. } => children,
            TaskKind::Gated(_, child) => std::slice::from_ref(child),
            TaskKind::Effect(_) | TaskKind::Act(_) => &[],
        }
    }

    /// This and every node under it, in the order written.
    pub fn nodes(&self) -> impl Iterator<Item = &Self> {
        Preorder::new(self, Self::children)
    }

    /// Whether an `on` lies in it.
    pub fn can_preempt(&self) -> bool {
        self.nodes()
            .any(|task| matches!(task.kind, TaskKind::Gated(Gate::On(_), _)))
    }
}
