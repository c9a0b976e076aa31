//! Decides which gaps break, from first to last, and writes the lines.
//!
//! A second run changes nothing because each break is then one that the author made, and because
//! whatever fitted is measured again no further than before.

use crate::comment;
use crate::plan::{Plan, Role};
use crate::tokens::{self, Break, Trivia};
use sinew_base::limits;
use sinew_syntax::{Kind, Node, Tree};
use std::borrow::Cow;

pub const INDENT: &str = "    ";
const WIDTH: usize = 100;

/// Adds whole lines to `out`, each after `margin`. It gives up once `out` is too long for a spec.
pub fn print(tree: &Tree, margin: &str, ending: &str, out: &mut String) {
    let (tokens, trivia) = tokens::read(tree);
    let plan = Plan::of(tree.root(), &trivia);
    let mut kept_before = vec![0];
    for (gap, trivia) in plan.gaps.iter().zip(&trivia) {
        let is_kept =
            trivia.needs_a_break() || (gap.role != Role::Fixed && trivia.last != Break::None);
        kept_before.push(kept_before[kept_before.len() - 1] + usize::from(is_kept));
    }
    let mut printer = Printer {
        tokens: &tokens,
        trivia: &trivia,
        plan: &plan,
        kept_before,
        broken: vec![None; plan.groups.len()],
        flat_until: 0,
        levels: Vec::new(),
        level: 0,
        column: 0,
        margin,
        ending,
        start: out.len(),
        out,
    };
    for (at, token) in tokens.iter().enumerate() {
        printer.gap(at);
        printer.levels.push(printer.level);
        printer.write(token.text());
        if printer.is_full() {
            return;
        }
    }
    printer.comments(tokens.len(), 0, Break::None);
    printer.end_line(Break::Line);
}

struct Printer<'a> {
    tokens: &'a [Node<'a>],
    trivia: &'a [Trivia<'a>],
    plan: &'a Plan,
    /// For each gap, how many before it have a break of the author's that stays.
    kept_before: Vec<usize>,
    /// For each group, once it is decided.
    broken: Vec<Option<bool>>,
    /// The end of the last group that fits on its line.
    flat_until: usize,
    /// For each token so far, the level of its line.
    levels: Vec<usize>,
    level: usize,
    column: usize,
    margin: &'a str,
    ending: &'a str,
    /// Where in `out` the first line begins.
    start: usize,
    out: &'a mut String,
}

impl Printer<'_> {
    fn gap(&mut self, at: usize) {
        if !self.breaks(at) {
            return self.write(&self.flat(at));
        }
        let (gap, trivia) = (self.plan.gaps[at], &self.trivia[at]);
        let anchor = self.levels.get(gap.anchor).copied().unwrap_or_default();
        let level = anchor + usize::from(gap.is_deeper);
        let last = if is_closer(self.tokens[at]) {
            self.comments(at, anchor + 1, Break::None);
            trivia.last.max(Break::Line)
        } else {
            // A comment from the middle of a line goes with what follows it.
            let has_break = trivia.last != Break::None
                || (trivia.comments.iter()).any(|(before, _)| *before != Break::None);
            let least = if has_break { Break::None } else { Break::Line };
            self.comments(at, level, least);
            match trivia.comments[..] {
                [] => trivia.last.max(Break::Line),
                _ => trivia.last,
            }
        };
        self.part(last, level);
    }

    /// The comments of a gap that breaks. At least `least` comes before the first.
    fn comments(&mut self, at: usize, level: usize, mut least: Break) {
        for &(before, comment) in &self.trivia[at].comments {
            if self.is_full() {
                return;
            }
            self.part(before.max(std::mem::take(&mut least)), level);
            let text = match comment.text().contains('\n') {
                true => comment::text(comment, &self.indentation()),
                false => comment::text(comment, ""),
            };
            self.write(&text);
        }
    }

    fn breaks(&mut self, at: usize) -> bool {
        if at < self.flat_until {
            return false;
        }
        match self.plan.gaps[at].role {
            Role::Always => true,
            Role::Element(group) | Role::Closing(group) => self.decide(group, at),
            Role::Soft { until } => self.is_kept(at) || !self.text_fits(at, until),
            Role::Fixed => self.is_kept(at) || self.brace_stands_alone(at),
        }
    }

    /// After a head of several lines, a `{` on its own shows where the head ends and the block begins.
    fn brace_stands_alone(&mut self, at: usize) -> bool {
        let Role::Element(group) = self.plan.gaps[at + 1].role else {
            return false;
        };
        self.tokens[at].kind() == Kind::open_brace
            && self.level > self.levels[self.plan.gaps[at].anchor]
            && self.trivia[at].comments.is_empty()
            && self.decide(group, at)
    }

    /// Whether a group breaks. The line has been written up to gap `at`.
    fn decide(&mut self, group: usize, at: usize) -> bool {
        if let Some(is_broken) = self.broken[group] {
            return is_broken;
        }
        let until = self.plan.groups[group].until;
        let is_broken = self.has_kept_break(group) || !self.fits(at, until, |_| None);
        if !is_broken {
            self.flat_until = until;
        }
        *self.broken[group].insert(is_broken)
    }

    /// Whether the text of a soft gap can follow on this line, as far as a group that breaks instead.
    fn text_fits(&self, at: usize, until: usize) -> bool {
        self.fits(at, until, |gap| match self.plan.gaps[gap].role {
            Role::Element(group) | Role::Closing(group)
                if self.plan.groups[group].is_block || self.has_kept_break(group) =>
            {
                Some(true)
            }
            _ => self.is_kept(gap).then_some(false),
        })
    }

    /// Whether the line has room for all up to gap `until`, and for what cannot be parted from that.
    /// `verdict` can settle it at an earlier gap.
    fn fits(&self, from: usize, until: usize, verdict: impl Fn(usize) -> Option<bool>) -> bool {
        let mut column = self.column;
        for at in from..self.tokens.len() {
            if at < until {
                if let Some(verdict) = verdict(at) {
                    return verdict;
                }
            } else if self.plan.gaps[at].role != Role::Fixed || self.is_kept(at) {
                break;
            }
            column += width(&self.flat(at)) + width(self.tokens[at].text());
            if column > WIDTH {
                return false;
            }
        }
        true
    }

    fn is_kept(&self, gap: usize) -> bool {
        self.kept_before[gap + 1] > self.kept_before[gap]
    }

    fn has_kept_break(&self, group: usize) -> bool {
        let group = &self.plan.groups[group];
        self.kept_before[group.until] > self.kept_before[group.opening]
    }

    /// A gap that does not break.
    fn flat(&self, at: usize) -> Cow<'static, str> {
        let comments = &self.trivia[at].comments;
        if comments.is_empty() {
            return Cow::Borrowed(if self.plan.gaps[at].is_spaced {
                " "
            } else {
                ""
            });
        }
        let space_unless = |token: Node, tight: &[&str]| match tight.contains(&token.text()) {
            true => "",
            false => " ",
        };
        let before = space_unless(self.tokens[at - 1], &["(", "["]);
        let after = space_unless(self.tokens[at], &[")", "]", ",", ";"]);
        let texts = Vec::from_iter(comments.iter().map(|(_, comment)| comment.text()));
        Cow::Owned(format!("{before}{}{after}", texts.join(" ")))
    }

    /// Writes a space, or begins a line at `level`.
    fn part(&mut self, by: Break, level: usize) {
        if by == Break::None && self.out.len() > self.start {
            return self.write(" ");
        }
        self.end_line(by);
        self.level = level;
        self.write(&self.indentation());
    }

    fn end_line(&mut self, by: Break) {
        if self.out.len() > self.start {
            self.write(if by == Break::BlankLine { "\n\n" } else { "\n" });
        }
    }

    fn indentation(&self) -> String {
        self.margin.to_owned() + &INDENT.repeat(self.level)
    }

    fn write(&mut self, mut text: &str) {
        while let Some((line, rest)) = text.split_once('\n') {
            self.out.extend([line.trim_end_matches('\r'), self.ending]);
            (self.column, text) = (0, rest);
        }
        *self.out += text;
        self.column += width(text);
    }

    fn is_full(&self) -> bool {
        self.out.len() > limits::SOURCE_BYTES
    }
}

fn is_closer(token: Node) -> bool {
    matches!(
        token.kind(),
        Kind::close_brace | Kind::close_bracket | Kind::close_paren
    )
}

/// In columns. It counts only until no line could hold the text.
fn width(text: &str) -> usize {
    let each = text.chars().filter(|&own| own != '\r').take(WIDTH + 1);
    each.map(|own| if own == '\t' { INDENT.len() } else { 1 })
        .sum()
}
