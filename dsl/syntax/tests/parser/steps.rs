//! Turns the rules that are not atomic into rows of `Step`, and finds what each can begin with.

use crate::patterns::Patterns;
use crate::{Expr, Grammar, intern, intern_run, parts};
use pest_meta::ast::RuleType;

pub struct Steps<'a> {
    grammar: &'a Grammar,
    pub rows: Vec<String>,
    pub firsts: Vec<usize>,
    pub parts: Vec<usize>,
    pub patterns: Patterns<'a>,
}

/// How a match can begin.
#[derive(Clone, Copy)]
struct First {
    bytes: u128,
    can_be_empty: bool,
}

impl First {
    const EMPTY: Self = Self {
        bytes: 0,
        can_be_empty: true,
    };

    fn one_of(bytes: u128) -> Self {
        Self {
            bytes,
            can_be_empty: false,
        }
    }
}

impl<'a> Steps<'a> {
    /// The step of each named rule has the index of its kind.
    pub fn of(grammar: &'a Grammar, patterns: Patterns<'a>) -> Self {
        let named = grammar.named_rules().count();
        let mut steps = Self {
            grammar,
            rows: vec![String::new(); named],
            firsts: vec![0; named],
            parts: Vec::new(),
            patterns,
        };
        for (id, rule) in grammar.named_rules().enumerate() {
            let kind = &rule.name;
            steps.rows[id] = match rule.ty {
                RuleType::Normal => format!("Step::Node(Kind::{kind}, {})", steps.add(&rule.expr)),
                RuleType::Atomic => {
                    format!(
                        "Step::Token(Kind::{kind}, {})",
                        steps.patterns.add(&rule.expr)
                    )
                }
                _ => panic!("the parser does not support the modifier of `{kind}`"),
            };
            steps.firsts[id] = steps.first_set(&rule.expr);
        }
        steps
    }

    fn add(&mut self, expr: &Expr) -> usize {
        let row = match expr {
            Expr::Ident(name) if name == "SOI" => "Step::Start".to_owned(),
            Expr::Ident(name) if name == "EOI" => "Step::End".to_owned(),
            Expr::Ident(name) => {
                let named = self
                    .grammar
                    .named_rules()
                    .position(|rule| rule.name == *name);
                return named.unwrap_or_else(|| self.add(&self.grammar.rule(name).expr));
            }
            Expr::Str(_) => format!("Step::Bare({})", self.patterns.add(expr)),
            Expr::Seq(..) => format!("Step::Sequence({})", self.add_parts(expr)),
            Expr::Choice(..) => format!("Step::Choice({})", self.add_parts(expr)),
            Expr::Opt(inner) => format!("Step::Optional({})", self.add(inner)),
            Expr::Rep(inner) => format!("Step::Repeat({})", self.add(inner)),
            Expr::PosPred(inner) => format!("Step::Ahead(true, {})", self.add(inner)),
            Expr::NegPred(inner) => format!("Step::Ahead(false, {})", self.add(inner)),
            other => panic!("the parser does not support `{other}`"),
        };
        let id = intern(&mut self.rows, row);
        if id == self.firsts.len() {
            let first = self.first_set(expr);
            self.firsts.push(first);
        }
        id
    }

    fn add_parts(&mut self, whole: &Expr) -> String {
        let run = Vec::from_iter(parts(whole).into_iter().map(|part| self.add(part)));
        intern_run(&mut self.parts, &run)
    }

    /// What can match nothing is worth trying before any byte.
    fn first_set(&mut self, expr: &Expr) -> usize {
        let first = self.first(expr);
        self.patterns.set(if first.can_be_empty {
            u128::MAX
        } else {
            first.bytes
        })
    }

    fn first(&self, expr: &Expr) -> First {
        match expr {
            Expr::Str(text) => First::one_of(1 << text.as_bytes()[0].min(127)),
            Expr::Ident(name) if name == "SOI" || name == "EOI" => First::EMPTY,
            Expr::Ident(name) if self.grammar.0.iter().any(|rule| rule.name == *name) => {
                self.first(&self.grammar.rule(name).expr)
            }
            Expr::Ident(_) | Expr::Range(..) => First::one_of(self.patterns.class(expr).unwrap()),
            Expr::Seq(left, right) => {
                let left = self.first(left);
                if !left.can_be_empty {
                    return left;
                }
                let mut right = self.first(right);
                right.bytes |= left.bytes;
                right
            }
            Expr::Choice(left, right) => {
                let left = self.first(left);
                let right = self.first(right);
                First {
                    bytes: left.bytes | right.bytes,
                    can_be_empty: left.can_be_empty || right.can_be_empty,
                }
            }
            Expr::Opt(inner) | Expr::Rep(inner) => First {
                can_be_empty: true,
                ..self.first(inner)
            },
            Expr::PosPred(_) | Expr::NegPred(_) => First::EMPTY,
            other => panic!("the parser does not support `{other}`"),
        }
    }
}
