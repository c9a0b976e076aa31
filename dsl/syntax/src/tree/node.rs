//! Walking the tree.

use super::{Entry, Tree};
use crate::parser::Kind;
use crate::prescan;
use sinew_base::Span;
use std::fmt;
use std::ops::Range;

/// A node or a token of a [`Tree`].
#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree,
    entry: &'t Entry,
    index: u32,
}

/// The children of a [`Node`] that have not been passed yet.
#[derive(Clone)]
pub struct Children<'t> {
    tree: &'t Tree,
    entries: &'t [Entry],
    next: u32,
    end: u32,
}

impl<'t> Node<'t> {
    pub(super) fn new(tree: &'t Tree, index: u32) -> Self {
        let entry = &tree.entries[index as usize];
        Self { tree, entry, index }
    }

    pub fn kind(self) -> Kind {
        self.entry.kind
    }

    pub fn range(self) -> Range<usize> {
        self.entry.start as usize..self.entry.end as usize
    }

    pub fn span(self) -> Span {
        Span {
            file: self.tree.file,
            start: self.entry.start,
            end: self.entry.end,
        }
    }

    pub fn text(self) -> &'t str {
        &self.tree.text[self.range()]
    }

    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| Self::new(self.tree, self.entry.parent))
    }

    /// In order, with the trivia between them.
    pub fn children(self) -> Children<'t> {
        Children {
            tree: self.tree,
            entries: &self.tree.entries,
            next: self.index + 1,
            end: self.entry.after,
        }
    }

    /// Itself and all that is inside it, each node before its children.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        (self.index..self.entry.after).map(move |index| Self::new(self.tree, index))
    }

    /// Whether it is a brace that the text lacks.
    pub fn is_missing(self) -> bool {
        self.entry.start == self.entry.end && self.index > 0
    }

    /// Whether any of it has been skipped, is missing or is stray, or has a syntax error on it.
    pub fn is_damaged(self) -> bool {
        if self.tree.errors.is_empty() {
            return false;
        }
        for error in &self.tree.errors {
            if self.span().contains(error.span) {
                return true;
            }
        }
        for entry in &self.tree.entries[self.index as usize..self.entry.after as usize] {
            if entry.kind == Kind::stray || entry.kind.meant().is_some() || entry.start == entry.end
            {
                return true;
            }
        }
        false
    }

    /// The lines of the doc comments that stand before it.
    pub fn docs(self) -> Vec<String> {
        let mut lines = Vec::new();
        let mut index = self.index;
        while index > 0 {
            index -= 1;
            let before = Self::new(self.tree, index);
            let is_ancestor = before.entry.after > self.index;
            if before.entry.kind == Kind::doc_comment {
                let text = prescan::doc_text(before.text()).unwrap_or_default();
                for line in text.rsplit('\n') {
                    lines.push(line.to_owned());
                }
            } else if !is_ancestor && !before.entry.kind.is_trivia() {
                break;
            }
        }
        lines.reverse();
        lines
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at {:?}", self.kind(), self.range())
    }
}

impl<'t> Iterator for Children<'t> {
    type Item = Node<'t>;

    fn next(&mut self) -> Option<Node<'t>> {
        if self.next == self.end {
            return None;
        }
        let index = self.next;
        let entry = &self.entries[index as usize];
        self.next = entry.after;
        Some(Node {
            tree: self.tree,
            entry,
            index,
        })
    }
}

impl<'t> Children<'t> {
    /// The next child of this kind, if there is one. Those before it are passed.
    pub fn next_of(&mut self, kind: Kind) -> Option<Node<'t>> {
        let mut index = self.next;
        while index < self.end {
            let entry = &self.entries[index as usize];
            if entry.kind as u16 == kind as u16 {
                self.next = index;
                return self.next();
            }
            index = entry.after;
        }
        None
    }
}
