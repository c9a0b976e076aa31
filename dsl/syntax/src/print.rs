//! Syntax as text again, spaced one way whatever the source did, for messages, traces and graphs.
//!
//! A snapshot's fingerprint hashes some of this text, so how a released construct prints cannot change.

use super::ast::{Assign, Effect, Expr, ExprKind, Operator, Playable, Rule};
use super::ast::{Cell, Gate, Pattern, Row, TaskKind};
use super::ast::{ClauseKind, State, StatePath, Trigger, Warp, Weighted};
use super::ast::{LayerStyle, Meter, Path, SpaceRow};
use std::fmt::{self, Display, Formatter};

fn joined<T: Display>(items: &[T], separator: &str) -> String {
    let mut text = String::new();
    let mut before = "";
    for item in items {
        text += &format!("{before}{item}");
        before = separator;
    }
    text
}

fn or_nothing(expr: Option<&Expr>) -> String {
    match expr {
        Some(expr) => expr.to_string(),
        None => String::new(),
    }
}

impl Display for StatePath {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)?;
        match &self.group {
            Some(group) => write!(f, "@{group}"),
            None => Ok(()),
        }
    }
}

impl Display for Playable {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)?;
        if let Some(slice) = &self.slice {
            write!(
                f,
                "[{}..{}]",
                or_nothing(slice.from.as_ref()),
                or_nothing(slice.to.as_ref())
            )?;
        }
        f.write_str(if self.reversed { " reversed" } else { "" })
    }
}

impl<T: Display> Display for Weighted<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(weight) = &self.weight {
            write!(f, "{weight} * ")?;
        }
        self.choice.fmt(f)
    }
}

/// The rule without its effects and blend.
impl Display for Rule {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (self.trigger, &self.guard) {
            (_, None) => write!(f, "end -> "),
            (Trigger::End, Some(guard)) => write!(f, "end if {guard} -> "),
            (Trigger::Anywhere, Some(guard)) => write!(f, "anywhere when {guard} -> "),
            (Trigger::When, Some(guard)) => write!(f, "when {guard} -> "),
        }?;
        if let Some((bypass, _)) = &self.bypass {
            write!(f, "{bypass} ")?;
        }
        match &self.targets[..] {
            [only] => only.fmt(f),
            several => write!(f, "random [{}]", joined(several, ", ")),
        }
    }
}

impl Rule {
    /// Its guard and effects, to label an arrow that shows the rest.
    pub fn caption(&self) -> String {
        let guard = match (self.trigger, &self.guard) {
            (Trigger::End, None) => "end".to_owned(),
            (Trigger::End, Some(guard)) => format!("end if {guard}"),
            (_, guard) => or_nothing(guard.as_ref()),
        };
        if self.effects.is_empty() {
            guard
        } else {
            format!("{guard} {{ {} }}", joined(&self.effects, " "))
        }
    }
}

impl State {
    /// What it plays, and for how long.
    pub fn caption(&self) -> String {
        if let (Some(playable), Some(fraction)) = (&self.playable, &self.fraction) {
            return format!("{playable} by {fraction}");
        }
        match (&self.playable, &self.length) {
            (Some(playable), Some(length)) => format!("{playable} for {length}"),
            (Some(playable), None) => playable.to_string(),
            (None, Some(length)) => format!("for {length}"),
            (None, None) => String::new(),
        }
    }
}

impl ClauseKind {
    /// The clause, if it does something without leaving the state.
    pub fn caption(&self) -> Option<String> {
        Some(match self {
            Self::Enter(effects) => format!("enter: {}", joined(effects, " ")),
            Self::Exit(effects) => format!("exit: {}", joined(effects, " ")),
            Self::At(moment, effects) => format!("at {moment}: {}", joined(effects, " ")),
            Self::Window { name, from, to } => format!("window {name} {from}..{to}"),
            Self::Sync { by_marks: false } => "sync".to_owned(),
            Self::Sync { by_marks: true } => "sync marks".to_owned(),
            Self::Carry => "carry".to_owned(),
            Self::Rate(rate) => format!("rate {rate}"),
            Self::Warp(warp) => warp.to_string(),
            Self::Follow(arms) => format!("follow {arms}"),
            Self::Detour(table) => format!("detour {table}"),
            _ => return None,
        })
    }
}

impl Meter {
    /// All that follows its name.
    pub fn caption(&self) -> String {
        let start = match &self.start {
            Some(start) => format!(" = {start}"),
            None => String::new(),
        };
        format!(
            "{}..={}{start} toward {} by {} per {}",
            self.low, self.high, self.target, self.amount, self.per
        )
    }
}

impl Display for SpaceRow {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.place.is_empty() {
            write!(f, "{} => ", joined(&self.place, ", "))?;
        }
        self.playable.fmt(f)?;
        f.write_str(if self.free.is_some() { ", free" } else { "" })
    }
}

impl LayerStyle {
    /// A line for each clause.
    pub fn captions(&self) -> Vec<String> {
        let mut captions = Vec::new();
        if let Some(weight) = &self.weight {
            captions.push(format!("weight {weight}"));
        }
        match &self.additive {
            Some(Some(clip)) => captions.push(format!("additive from {clip}")),
            Some(None) => captions.push("additive".to_owned()),
            None => {}
        }
        if let Some(mask) = &self.mask {
            let mut caption = format!("mask {}", joints(&mask.joints));
            if !mask.except.is_empty() {
                caption += &format!(" except {}", joints(&mask.except));
            }
            captions.push(caption);
        }
        captions
    }
}

fn joints(paths: &[Path]) -> String {
    let mut quoted = Vec::new();
    for path in paths {
        quoted.push(format!("{:?}", path.text));
    }
    joined(&quoted, ", ")
}

impl Display for Warp {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "warp {}..{} to {}", self.from, self.to, self.target)?;
        if let Some(facing) = &self.facing {
            write!(f, " facing {facing}")?;
        }
        match &self.up_to {
            Some(cap) => write!(f, " up_to {cap}"),
            None => Ok(()),
        }
    }
}

impl Display for Effect {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Assign {
                target,
                op: Assign::Set,
                value,
                ..
            } => write!(f, "{target} = {value};"),
            Self::Assign {
                target,
                op: Assign::Add,
                value,
                ..
            } => write!(f, "{target} += {value};"),
            Self::Assign {
                target,
                op: Assign::Subtract,
                value,
                ..
            } => write!(f, "{target} -= {value};"),
            Self::Action(name) => write!(f, "{name}();"),
            Self::Pause(_, time) => write!(f, "pause {time};"),
            Self::Emit { event, .. } => write!(f, "emit {event};"),
            Self::Move {
                amount: Some(amount),
                from,
                to,
            } => write!(f, "move {amount} from {from} to {to};"),
            Self::Move {
                amount: None,
                from,
                to,
            } => write!(f, "move all from {from} to {to};"),
            Self::If {
                branches,
                otherwise,
            } => {
                let mut parts = Vec::new();
                for (guard, then) in branches {
                    parts.push(format!("if {guard} {{ {} }}", joined(then, " ")));
                }
                if !otherwise.is_empty() {
                    parts.push(format!("{{ {} }}", joined(otherwise, " ")));
                }
                f.write_str(&joined(&parts, " else "))
            }
        }
    }
}

impl Operator {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn sign(self) -> &'static str {
        ["+", "-", "*", "/"][self as usize]
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.kind {
            ExprKind::Number(number) => number.written.fmt(f),
            ExprKind::Frames(count, rate) => write!(f, "{} @ {}", count.written, rate.written),
            ExprKind::Name(name) => name.fmt(f),
            ExprKind::Variant(owner, name) => write!(f, "{owner}::{name}"),
            ExprKind::Component(owner, name) => write!(f, "{owner}.{name}"),
            ExprKind::InArms(arms, path) => write!(f, "in({arms}.{path})"),
            ExprKind::In(path) => write!(f, "in({path})"),
            ExprKind::Call(name, arguments) => write!(f, "{name}({})", joined(arguments, ", ")),
            ExprKind::Parenthesised(inner) => write!(f, "({inner})"),
            ExprKind::Not(inner) => write!(f, "!{inner}"),
            ExprKind::Negate(inner) => write!(f, "-{inner}"),
            ExprKind::All(parts) => f.write_str(&joined(parts, " && ")),
            ExprKind::Any(parts) => f.write_str(&joined(parts, " || ")),
            ExprKind::Compare(op, sides) => write!(f, "{} {} {}", sides[0], op.sign(), sides[1]),
            ExprKind::Arithmetic(op, sides) => write!(f, "{} {} {}", sides[0], op.sign(), sides[1]),
            ExprKind::If(parts) => match &**parts {
                [
                    guard,
                    then,
                    next @ Expr {
                        kind: ExprKind::If(_),
                        ..
                    },
                ] => {
                    write!(f, "if {guard} {{ {then} }} else {next}")
                }
                [guard, then, otherwise] => {
                    write!(f, "if {guard} {{ {then} }} else {{ {otherwise} }}")
                }
            },
            ExprKind::Broken => f.write_str("…"),
        }
    }
}

impl Display for Pattern {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => write!(f, "{value}"),
            Self::Range {
                low,
                high,
                inclusive,
            } => write!(
                f,
                "{}{}{}",
                or_nothing(low.as_deref()),
                if *inclusive { "..=" } else { ".." },
                or_nothing(high.as_deref())
            ),
        }
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.patterns[..] {
            [] => f.write_str("_"),
            patterns => f.write_str(&joined(patterns, " | ")),
        }
    }
}

impl Row {
    /// What it matches and what it plays.
    pub fn caption(&self, of_actor: bool) -> String {
        let mut named = Vec::new();
        for (name, cell) in &self.named {
            named.push(format!("{name} {cell}"));
        }
        match (of_actor, named.is_empty()) {
            (true, true) => self.playable.to_string(),
            (true, false) => format!("{}: {}", self.playable, joined(&named, ", ")),
            (false, _) => format!("{} => {}", joined(&self.cells, ", "), self.playable)
                .trim_start()
                .to_owned(),
        }
    }
}

/// The node without its children and hooks.
impl Display for TaskKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Block(_) => f.write_str("in turn"),
            Self::Select(_) => f.write_str("select"),
            Self::Random(_) => f.write_str("random"),
            Self::Gated(Gate::If(guard), _) => write!(f, "if {guard}"),
            Self::Gated(Gate::While(guard), _) => write!(f, "while {guard}"),
            Self::Gated(Gate::On(request, None), _) => write!(f, "on {request}"),
            Self::Gated(Gate::On(request, Some(guard)), _) => write!(f, "on {request} if {guard}"),
            Self::Gated(Gate::Chance(odds), _) => write!(f, "chance {odds}"),
            Self::Gated(Gate::Cooldown(time), _) => write!(f, "cooldown {time}"),
            Self::Service { action, .. } => write!(f, "service {action}()"),
            Self::Subtree { name, .. } => write!(f, "subtree {name}"),
            Self::Call(name) => write!(f, "call {name}"),
            Self::Effect(effect) => effect.fmt(f),
            Self::Act(act) => {
                write!(
                    f,
                    "act {}{}",
                    act.state,
                    if act.looping { ", loop" } else { "" }
                )?;
                if let Some(guard) = &act.until {
                    write!(f, ", until {guard}")?;
                }
                match &act.timeout {
                    Some(time) => write!(f, ", timeout {time}"),
                    None => Ok(()),
                }
            }
        }
    }
}
