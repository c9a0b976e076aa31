//! What the compiler has to say about a spec.

use crate::source::{Sources, Span};
use std::fmt;

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// It is not reported.
    Allowed,
    Warning,
    Error,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Allowed => "allowed",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

macro_rules! codes {
    ($($variant:ident $name:literal $level:ident,)*) => {
        /// A kind of finding.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Code { $($variant),* }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// Its level where no attribute changes it.
            pub fn level(self) -> Level {
                match self { $(Self::$variant => Level::$level),* }
            }
        }
    };
}

codes! {
    Syntax "syntax" Error,
    UnknownName "unknown_name" Error,
    DuplicateName "duplicate_name" Error,
    TypeMismatch "type_mismatch" Error,
    IdleGate "idle_gate" Error,
    GateBypass "gate_bypass" Allowed,
    NoWayToIdle "no_way_to_idle" Error,
    IllegalTransition "illegal_transition" Error,
    UnhandledEnd "unhandled_end" Error,
    FrozenStay "frozen_stay" Error,
    InstantCycle "instant_cycle" Error,
    OutsideClip "outside_clip" Error,
    LayerOrder "layer_order" Error,
    TableGap "table_gap" Error,
    BadSpace "bad_space" Error,
    UndecidedBehavior "undecided_behavior" Error,
    BrokenPromise "broken_promise" Error,
    Limit "limit" Error,
    Undecided "undecided" Warning,
    Stuck "stuck" Warning,
    UnreachableState "unreachable_state" Warning,
    Shadowed "shadowed" Warning,
    OutOfRange "out_of_range" Warning,
    Unused "unused" Warning,
    NotImported "not_imported" Warning,
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub level: Level,
    pub code: Code,
    /// The offending token.
    pub span: Span,
    pub message: String,
    /// Facts that explain it.
    pub notes: Vec<Note>,
    /// Ways to fix it.
    pub help: Vec<String>,
    /// A history that shows it.
    pub script: Option<Script>,
    /// The variant that it was found in, by its place among the machines, until it has been moved to
    /// a cell of that row.
    pub variant: Option<u32>,
}

/// The arguments with which `sinew run` replays a history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub item: String,
    pub hz: u32,
    pub ticks: u64,
    pub seed: u64,
    /// Each is `TICK:NAME[=VALUE]`.
    pub entries: Vec<String>,
}

/// A fact that explains a finding. It reads as a whole sentence without its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub span: Option<Span>,
    pub text: String,
}

impl Diagnostic {
    pub fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self {
            level: code.level(),
            code,
            span,
            message: message.into(),
            notes: Vec::new(),
            help: Vec::new(),
            script: None,
            variant: None,
        }
    }

    /// `what` is a plural, such as "states in one item".
    pub fn limit(span: Span, limit: usize, what: &str) -> Self {
        Self::new(
            Code::Limit,
            span,
            format!("there can be at most {limit} {what}"),
        )
    }

    pub fn note(mut self, text: impl Into<String>) -> Self {
        self.notes.push(Note {
            span: None,
            text: text.into(),
        });
        self
    }

    pub fn note_at(mut self, span: Span, text: impl Into<String>) -> Self {
        self.notes.push(Note {
            span: Some(span),
            text: text.into(),
        });
        self
    }

    pub fn help(mut self, text: impl Into<String>) -> Self {
        self.help.push(text.into());
        self
    }

    pub fn maybe_help(mut self, text: Option<String>) -> Self {
        if let Some(text) = text {
            self.help.push(text);
        }
        self
    }

    /// The finding as one message for rustc, which can only point at Rust tokens. With
    /// `quote_place` the message itself shows the file, line and column, and the line's text.
    pub fn for_rustc(&self, sources: &Sources, quote_place: bool) -> String {
        let mut text = format!("[{}] {}", self.code, self.message);
        if quote_place {
            text += &format!("\n{}", excerpt(sources, self.span));
        }
        for note in &self.notes {
            text += &format!("\nnote: {}", note.text);
        }
        for help in &self.help {
            text += &format!("\nhelp: {help}");
        }
        text
    }
}

fn excerpt(sources: &Sources, span: Span) -> String {
    const CONTEXT: usize = 80;
    let source = sources.get(span.file);
    let at = sources.position(span);
    let before = (at.column - 1).min(CONTEXT);
    let mut earlier = source.text[..span.start as usize].chars();
    for _ in 0..before {
        earlier.next_back();
    }
    let shown = printable_line(&source.text[earlier.as_str().len()..], 2 * CONTEXT);
    let token = printable_line(sources.text(span), CONTEXT);
    let width = token.chars().count().max(1);
    let number = at.line.to_string();
    let indent = " ".repeat(before);
    let margin = " ".repeat(number.len());
    let carets = "^".repeat(width);
    let path = source.path.display();
    format!(
        "{margin}--> {path}:{number}:{}\n{number} | {shown}\n{margin} | {indent}{carets}",
        at.column
    )
}

/// At most `most` characters of the first line, with a space for each control character.
fn printable_line(text: &str, most: usize) -> String {
    let mut line = String::new();
    for c in text.chars().take(most) {
        if c == '\n' {
            break;
        }
        line.push(if c.is_control() { ' ' } else { c });
    }
    line
}
