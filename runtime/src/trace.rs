use crate::Time;
use core::fmt;

/// One thing that a machine decided. Names and rules are spelled as in the spec.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trace<'a> {
    /// A state was entered.
    Entered {
        /// Its full name, such as `aim@fire`.
        state: &'a str,
    },
    /// A clip began to play.
    Played {
        /// Its name.
        clip: &'a str,
    },
    /// A looping clip went round.
    Wrapped {
        /// The full name of the state that plays it.
        state: &'a str,
    },
    /// A rule held and was taken.
    Fired {
        /// The rule, without its effects.
        rule: &'a str,
    },
    /// A rule was tried and did not hold.
    Failed {
        /// The rule, without its effects.
        rule: &'a str,
        /// The part that was false: its own guard, or the `if` of its target.
        guard: &'a str,
    },
    /// A behavior went into a branch, or began an `act`.
    Branched {
        /// The node, without its children.
        node: &'a str,
    },
    /// A behavior cut its running `act` short.
    Aborted {
        /// The action.
        action: &'a str,
        /// The `on` that pre-empted it, or the `while` that no longer holds.
        cause: &'a str,
    },
    /// A table gave another answer than before.
    Selected {
        /// Its name.
        table: &'a str,
        /// The row that won, if any did.
        row: Option<&'a str>,
    },
    /// A row lost. One of these follows `Selected` for each row that a column ruled out.
    RuledOut {
        /// The name of its table.
        table: &'a str,
        /// The row.
        row: &'a str,
        /// The column on which it lost.
        column: &'a str,
    },
    /// A `pause` took effect.
    Paused {
        /// How long it asked for.
        time: Time,
    },
}

impl fmt::Display for Trace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Entered { state } => write!(f, "entered {state}"),
            Self::Played { clip } => write!(f, "playing {clip}"),
            Self::Wrapped { state } => write!(f, "{state} went round"),
            Self::Paused { time } => write!(f, "pausing for {time}"),
            Self::Fired { rule } => write!(f, "took `{rule}`"),
            Self::Failed { rule, guard } => write!(f, "passed over `{rule}`: `{guard}` is false"),
            Self::Branched { node } => write!(f, "behavior ran `{node}`"),
            Self::Aborted { action, cause } => write!(f, "`{cause}` aborted `{action}`"),
            Self::Selected {
                table,
                row: Some(row),
            } => write!(f, "table {table} chose `{row}`"),
            Self::Selected { table, row: None } => write!(f, "table {table} has no row"),
            Self::RuledOut { table, row, column } => {
                write!(f, "table {table}: `{column}` ruled out `{row}`")
            }
        }
    }
}

/// Learns why a machine did what it did. Closures of the same shape implement it.
pub trait Tracer {
    /// Whether explanations that take work to find are wanted.
    #[doc(hidden)]
    const LISTENS: bool = true;

    /// Called for each decision, with its offset within the step.
    fn trace(&mut self, at: Time, trace: Trace<'static>);
}

impl<F: FnMut(Time, Trace<'static>)> Tracer for F {
    fn trace(&mut self, at: Time, trace: Trace<'static>) {
        self(at, trace);
    }
}

/// The tracer of a step that has none. Calls to it compile to nothing.
#[derive(Clone, Copy, Debug)]
pub struct Untraced;

impl Tracer for Untraced {
    const LISTENS: bool = false;

    #[inline]
    fn trace(&mut self, _: Time, _: Trace<'static>) {}
}
