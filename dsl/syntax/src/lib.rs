//! From text to a [`Tree`] that loses nothing, and from that to the [`ast`].
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

pub mod ast;
mod build;
mod explain;
pub mod load;
mod number;
mod parser;
mod prescan;
mod print;
mod recovery;
mod slips;
pub mod tree;

use build::Builder;
use sinew_base::{Diagnostic, FileId};

pub use number::{Decimal, Unit};
pub use parser::{Kind, Prospect};
pub use prescan::Scanned;
pub use tree::{Node, Tree};

/// Reads a whole spec. An entry that cannot be read is reported and stands as `Broken`.
pub fn parse_items(file: FileId, text: &str, report: &mut Vec<Diagnostic>) -> Vec<ast::Item> {
    Tree::of_items(file, text).items(report)
}

/// Reads a file that an item brings in with `use`.
pub fn parse_members(file: FileId, text: &str, report: &mut Vec<Diagnostic>) -> Vec<ast::Member> {
    Tree::of_members(file, text).members(report)
}

/// Takes the comments and the contents of strings out of a text, and moves nothing.
pub fn scan(text: &str) -> Scanned {
    prescan::scan(text, &mut slips::Slips::new(FileId::ROOT))
}

/// Every way for [scanned](scan) code to go on as a `kind`. There is none if it has a mistake.
pub fn prospects(kind: Kind, code: &str) -> Vec<Prospect> {
    match recovery::Faults::of(code).too_deep {
        Some(_) => Vec::new(),
        None => parser::prospects(kind, code),
    }
}

impl Tree {
    /// The `ast` of a spec. `report` gets the tree's errors, and those that the grammar lets by.
    pub fn items(&self, report: &mut Vec<Diagnostic>) -> Vec<ast::Item> {
        report.append(&mut self.errors().to_vec());
        Builder::new(report).items(self.root())
    }

    /// Like [`items`](Self::items), for a file of members.
    pub fn members(&self, report: &mut Vec<Diagnostic>) -> Vec<ast::Member> {
        report.append(&mut self.errors().to_vec());
        Builder::new(report).members(&mut build::Cursor::new(self.root()))
    }
}

/// Whether a name can hold it.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}
