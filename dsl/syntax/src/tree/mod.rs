//! The syntax tree: all of a text, whatever is wrong with it.
//!
//! Every byte is in exactly one token. A node runs from its first token to its last, so the
//! [trivia](Kind::is_trivia) around it belong to an ancestor. Errors leave three traces:
//!
//! - An entry that could not be read is a node, such as `bad_member`, that holds only tokens.
//!   [`Kind::meant`] says what it should have been.
//! - A brace that was left out is a token with no text.
//! - A brace too many, and whatever else is no token of the language, is a `stray` token.
//!
//! ```
//! use sinew_base::FileId;
//! use sinew_syntax::{Kind, Tree};
//!
//! let tree = Tree::of_items(FileId::ROOT, "weapon Gun { timer cool; // hot");
//! assert_eq!(tree.errors()[0].message, "this `{` is never closed");
//!
//! let cool = tree.token_at(20).unwrap();
//! assert_eq!((cool.kind(), cool.text()), (Kind::name, "cool"));
//! assert_eq!(cool.parent().unwrap().text(), "timer cool;");
//! assert_eq!(tree.tokens().last().unwrap().kind(), Kind::comment);
//! ```

mod grow;
mod node;

pub use node::{Children, Node};

use crate::explain;
use crate::parser::{self, Event, Kind};
use crate::prescan;
use crate::recovery::{self, Faults};
use crate::slips::Slips;
use grow::Grower;
use sinew_base::{Diagnostic, FileId};

pub struct Tree {
    file: FileId,
    text: String,
    /// Each node comes before its children.
    entries: Vec<Entry>,
    errors: Vec<Diagnostic>,
}

#[derive(Clone, Copy)]
struct Entry {
    kind: Kind,
    start: u32,
    end: u32,
    /// The root is its own.
    parent: u32,
    /// The index after its last descendant.
    after: u32,
}

impl Tree {
    /// Parses a whole spec.
    pub fn of_items(file: FileId, text: &str) -> Self {
        Self::parse(Kind::items, Kind::bad_item, file, text)
    }

    /// Parses a file that an item brings in with `use`.
    pub fn of_members(file: FileId, text: &str) -> Self {
        Self::parse(Kind::members, Kind::bad_member, file, text)
    }

    fn parse(root: Kind, bad_entry: Kind, file: FileId, text: &str) -> Self {
        let mut slips = Slips::new(file);
        let scanned = prescan::scan(text, &mut slips);
        let faults = Faults::of(&scanned.code);
        let draft = recovery::mend(root, text, &scanned.code, &faults, &mut slips);

        let mut grower = Grower::new(&scanned, &draft);
        if !parser::parse(root, &draft.code, &mut |event| grower.hear(event)) {
            // The grammar takes any draft, but a game can give pest a limit of its own.
            grower.hear(Event::Enter(root, 0));
            grower.hear(Event::Enter(bad_entry, 0));
            grower.hear(Event::Leave(draft.code.len()));
            grower.hear(Event::Leave(draft.code.len()));
        }
        let (entries, skipped) = grower.finish();
        explain::report(&skipped, &draft, faults.unpaired.is_some(), &mut slips);
        Self {
            file,
            text: text.to_owned(),
            entries,
            errors: slips.errors,
        }
    }

    pub fn file(&self) -> FileId {
        self.file
    }

    /// An `items` or a `members`, which spans the whole text.
    pub fn root(&self) -> Node<'_> {
        Node::new(self, 0)
    }

    /// One for each mistake against the grammar, in no order. Building the `ast` may find others.
    pub fn errors(&self) -> &[Diagnostic] {
        &self.errors
    }

    /// In order. Together they are the text.
    pub fn tokens(&self) -> impl Iterator<Item = Node<'_>> {
        self.root()
            .descendants()
            .filter(|node| node.kind().is_token())
    }

    /// The token that holds the byte at `offset`. `None` at the end of the text.
    pub fn token_at(&self, offset: usize) -> Option<Node<'_>> {
        if offset >= self.text.len() {
            return None;
        }
        let begun = self
            .entries
            .partition_point(|entry| entry.start as usize <= offset);
        Some(Node::new(self, begun as u32 - 1))
    }
}
