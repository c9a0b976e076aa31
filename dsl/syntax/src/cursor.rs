//! Walks the children of one node of pest's tree.

use super::grammar::Rule;
use std::collections::VecDeque;

pub type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// The children of a node, taken in order by rule. Asking for a child passes over the words and
/// signs before it.
pub struct Cursor<'a>(VecDeque<Pair<'a>>);

impl<'a> Cursor<'a> {
    pub fn new(pair: Pair<'a>) -> Self {
        Self(pair.into_inner().collect())
    }

    pub fn peek(&self) -> Option<&Pair<'a>> {
        self.0.front()
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.0.iter().any(|pair| pair.as_rule() == rule)
    }

    /// The next child of this rule, if there is one. Whatever came before it is dropped.
    pub fn take(&mut self, rule: Rule) -> Option<Pair<'a>> {
        let index = self.0.iter().position(|pair| pair.as_rule() == rule)?;
        self.0.drain(..=index).next_back()
    }

    /// The very next child, if it is of this rule.
    pub fn eat(&mut self, rule: Rule) -> Option<Pair<'a>> {
        if self.0.front()?.as_rule() == rule {
            self.0.pop_front()
        } else {
            None
        }
    }

    /// The next child of a rule that the grammar requires.
    pub fn expect(&mut self, rule: Rule) -> Pair<'a> {
        self.take(rule).expect("the grammar requires this child")
    }

    /// The very next child, where the grammar requires one.
    pub fn first(&mut self) -> Pair<'a> {
        self.0.pop_front().expect("the grammar requires a child")
    }

    /// Every remaining child of this rule.
    pub fn all(&mut self, rule: Rule) -> impl Iterator<Item = Pair<'a>> {
        std::iter::from_fn(move || self.take(rule))
    }
}

impl<'a> Iterator for Cursor<'a> {
    type Item = Pair<'a>;

    fn next(&mut self) -> Option<Pair<'a>> {
        self.0.pop_front()
    }
}
