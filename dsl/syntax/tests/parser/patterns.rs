//! Turns the inside of each atomic rule into rows of `Pattern`.

use crate::{Expr, Grammar, intern, intern_run, parts};
use std::collections::HashMap;

pub struct Patterns<'a> {
    grammar: &'a Grammar,
    pub rows: Vec<String>,
    pub parts: Vec<usize>,
    pub sets: Vec<u128>,
    of_rule: HashMap<String, usize>,
}

/// The set of the ASCII characters from `low` to `high`.
fn range(low: u8, high: u8) -> u128 {
    assert!(high < 127, "the last bit stands for all other characters");
    (low..=high).fold(0, |set, byte| set | 1 << byte)
}

impl<'a> Patterns<'a> {
    pub fn new(grammar: &'a Grammar) -> Self {
        Self {
            grammar,
            rows: Vec::new(),
            parts: Vec::new(),
            sets: Vec::new(),
            of_rule: HashMap::new(),
        }
    }

    pub fn set(&mut self, set: u128) -> usize {
        intern(&mut self.sets, set)
    }

    /// The characters that `expr` matches, if it always matches just one.
    pub fn class(&self, expr: &Expr) -> Option<u128> {
        match expr {
            Expr::Str(text) if text.len() == 1 => {
                Some(range(text.as_bytes()[0], text.as_bytes()[0]))
            }
            Expr::Range(low, high) => Some(range(low.as_bytes()[0], high.as_bytes()[0])),
            Expr::Choice(left, right) => Some(self.class(left)? | self.class(right)?),
            Expr::Seq(left, right) => match &**left {
                Expr::NegPred(except) => Some(!self.class(except)? & self.class(right)?),
                _ => None,
            },
            Expr::Ident(name) => match name.as_str() {
                "ANY" => Some(u128::MAX),
                "ASCII_DIGIT" => Some(range(b'0', b'9')),
                "ASCII_ALPHA" => Some(range(b'a', b'z') | range(b'A', b'Z')),
                _ => self.class(&self.grammar.rule(name).expr),
            },
            _ => None,
        }
    }

    pub fn add(&mut self, expr: &Expr) -> usize {
        if let (Expr::Ident(name), None) = (expr, self.class(expr)) {
            return self.add_rule(name);
        }
        let row = self.row(expr);
        intern(&mut self.rows, row)
    }

    /// A rule gets its place before its row, since it may name itself.
    fn add_rule(&mut self, name: &str) -> usize {
        if let Some(&known) = self.of_rule.get(name) {
            return known;
        }
        let id = self.rows.len();
        self.rows.push(String::new());
        self.of_rule.insert(name.to_owned(), id);
        self.rows[id] = self.row(&self.grammar.rule(name).expr);
        id
    }

    fn row(&mut self, expr: &Expr) -> String {
        if let Some(class) = self.class(expr) {
            return format!("Pattern::One({})", self.set(class));
        }
        if let Expr::Seq(left, right) = expr
            && let (Expr::Str(text), Expr::NegPred(after)) = (&**left, &**right)
            && let Some(class) = self.class(after)
        {
            return format!("Pattern::Text({text:?}, {})", self.set(class));
        }
        match expr {
            Expr::Str(text) => format!("Pattern::Text({text:?}, {})", self.set(0)),
            Expr::Ident(name) => self.row(&self.grammar.rule(name).expr),
            Expr::Seq(..) => format!("Pattern::Sequence({})", self.add_parts(expr)),
            Expr::Choice(..) => format!("Pattern::Choice({})", self.add_parts(expr)),
            Expr::Opt(inner) => format!("Pattern::Optional({})", self.add(inner)),
            Expr::Rep(inner) => match self.class(inner) {
                Some(class) => format!("Pattern::Run({})", self.set(class)),
                None => format!("Pattern::Repeat({})", self.add(inner)),
            },
            Expr::PosPred(inner) => format!("Pattern::Ahead(true, {})", self.add(inner)),
            Expr::NegPred(inner) => format!("Pattern::Ahead(false, {})", self.add(inner)),
            other => panic!("the parser does not support `{other}`"),
        }
    }

    fn add_parts(&mut self, whole: &Expr) -> String {
        let run = Vec::from_iter(parts(whole).into_iter().map(|part| self.add(part)));
        intern_run(&mut self.parts, &run)
    }
}
