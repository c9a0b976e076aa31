//! Walks the children of one node, past the trivia.

use crate::tree::Children;
use crate::{Kind, Node};

/// The children of a node, taken in order by kind. Asking for a child passes over the words and
/// signs before it.
#[derive(Clone)]
pub struct Cursor<'t>(Children<'t>);

impl<'t> Cursor<'t> {
    pub fn new(node: Node<'t>) -> Self {
        Self(node.children())
    }

    pub fn next(&mut self) -> Option<Node<'t>> {
        loop {
            match self.0.next() {
                Some(child) if child.kind().is_trivia() => {}
                other => return other,
            }
        }
    }

    pub fn peek(&self) -> Option<Node<'t>> {
        self.clone().next()
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.clone().take(kind).is_some()
    }

    /// The next child of this kind, if there is one. Whatever came before it is dropped.
    pub fn take(&mut self, kind: Kind) -> Option<Node<'t>> {
        self.0.next_of(kind)
    }

    /// The very next child, if it is of this kind.
    pub fn eat(&mut self, kind: Kind) -> Option<Node<'t>> {
        match self.peek() {
            Some(child) if child.kind() == kind => self.next(),
            _ => None,
        }
    }

    /// The next child of a kind that the grammar requires.
    pub fn expect(&mut self, kind: Kind) -> Node<'t> {
        self.take(kind).expect("the grammar requires this child")
    }

    /// The very next child, where the grammar requires one.
    pub fn first(&mut self) -> Node<'t> {
        self.next().expect("the grammar requires a child")
    }
}
