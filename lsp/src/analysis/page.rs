//! The text of one file at one time, and places in it.

use super::files::identity;
use sinew_dsl::{FileId, limits};
use sinew_syntax::{Kind, Node, Tree};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub struct Page {
    /// Its [`identity`].
    pub path: PathBuf,
    /// As the compiler reads it, with `\n` for each end of a line.
    pub text: String,
    parts: OnceLock<Vec<Part>>,
}

/// All of a `.sinew` file, or one `spec!`. The tree has the offsets of the file.
pub(super) struct Part {
    pub range: Range<usize>,
    pub tree: Tree,
}

#[derive(Clone)]
pub struct Location {
    pub page: Arc<Page>,
    pub range: Range<usize>,
}

#[derive(Clone)]
pub struct Edit {
    pub at: Location,
    pub text: String,
}

impl Page {
    pub fn new(path: &Path, text: &str) -> Arc<Self> {
        Arc::new(Self {
            path: identity(path),
            text: sinew_dsl::decode(text.as_bytes()),
            parts: OnceLock::new(),
        })
    }

    pub fn is_rust(&self) -> bool {
        has_extension(&self.path, "rs")
    }

    pub fn at(self: &Arc<Self>, range: Range<usize>) -> Location {
        let page = self.clone();
        Location { page, range }
    }

    /// The text after some edits of it, which do not overlap.
    pub fn edited(&self, edits: &[Edit]) -> String {
        let mut own = Vec::from_iter(edits.iter().filter(|edit| edit.at.page.path == self.path));
        own.sort_by_key(|edit| edit.at.range.start);
        let mut text = String::new();
        let mut done = 0;
        for edit in own {
            text += &self.text[done..edit.at.range.start];
            text += &edit.text;
            done = edit.at.range.end;
        }
        text + &self.text[done..]
    }

    /// Where its specs are.
    pub(super) fn bodies(&self) -> Vec<Range<usize>> {
        if !can_hold_specs(&self.path) || self.text.len() > limits::SOURCE_BYTES {
            Vec::new()
        } else if self.is_rust() {
            let calls = sinew_live::calls(&self.text).take(limits::SPECS);
            let specs = calls.filter(|call| call.name == sinew_live::Macro::Spec);
            let bodies = specs.map(|call| call.body);
            bodies
                .filter(|body| !is_template(&self.text[body.clone()]))
                .collect()
        } else {
            Vec::from_iter(Some(0..self.text.len()))
        }
    }

    /// One of its [bodies](Self::bodies), with spaces in the place of all before it.
    pub(super) fn isolated(&self, body: Range<usize>) -> String {
        " ".repeat(body.start) + &self.text[body]
    }

    pub(super) fn parts(&self) -> &[Part] {
        self.parts.get_or_init(|| {
            let parse = |range: Range<usize>| {
                let text = self.isolated(range.clone());
                let mut tree = Tree::of_items(FileId::ROOT, &text);
                if !self.is_rust() && !declares(&tree) {
                    let members = Tree::of_members(FileId::ROOT, &text);
                    if declares(&members) {
                        tree = members;
                    }
                }
                Part { range, tree }
            };
            self.bodies().into_iter().map(parse).collect()
        })
    }

    pub(super) fn token_at(&self, offset: usize) -> Option<Node<'_>> {
        let mut parts = self.parts().iter();
        let part = parts.find(|part| part.range.contains(&offset))?;
        part.tree.token_at(offset)
    }
}

/// Whether it has a `$`, as in `macro_rules!`, and so is no spec yet.
fn is_template(body: &str) -> bool {
    body.contains('$') && sinew_syntax::scan(body).code.contains('$')
}

/// Whether an entry other than a `use` could be read.
fn declares(tree: &Tree) -> bool {
    tree.root().children().any(|entry| {
        matches!(entry.kind(), Kind::item | Kind::member) && child(entry, Kind::import).is_none()
    })
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(wanted))
}

pub(super) fn can_hold_specs(path: &Path) -> bool {
    has_extension(path, "sinew") || has_extension(path, "rs")
}

pub(super) fn child(node: Node<'_>, kind: Kind) -> Option<Node<'_>> {
    node.children().next_of(kind)
}

impl Location {
    pub fn text(&self) -> &str {
        self.page.text.get(self.range.clone()).unwrap_or_default()
    }

    pub(super) fn key(&self) -> (PathBuf, usize, usize) {
        (self.page.path.clone(), self.range.start, self.range.end)
    }

    pub(super) fn replace(self, text: impl Into<String>) -> Edit {
        let text = text.into();
        Edit { at: self, text }
    }

    /// What the name here declares: without its attributes, and with them.
    pub(super) fn declaration(&self) -> Option<(Node<'_>, Node<'_>)> {
        let name = self.page.token_at(self.range.start)?;
        let node = name.parent()?;
        let is_value = child(node, Kind::open_brace)
            .is_some_and(|brace| brace.range().start < self.range.start);
        if node.kind() == Kind::enum_item && is_value {
            return Some((name, name));
        }
        Some((node, with_attributes(node)))
    }
}

/// The entry of a list that holds nothing but `node` and what qualifies it.
pub(super) fn with_attributes(node: Node<'_>) -> Node<'_> {
    use Kind::{actor_entry, clause, item, layer_entry, member, selector_entry, task};
    let is_entry = |parent: &Node| {
        [
            item,
            member,
            layer_entry,
            clause,
            selector_entry,
            actor_entry,
            task,
        ]
        .contains(&parent.kind())
    };
    node.parent().filter(is_entry).unwrap_or(node)
}

/// In the order of paths and then of the text, each once.
pub(super) fn tidy(mut locations: Vec<Location>) -> Vec<Location> {
    locations.sort_by_cached_key(Location::key);
    locations.dedup_by_key(|location| location.key());
    locations
}
