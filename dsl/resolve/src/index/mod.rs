//! From each name to its definition and its uses.
//!
//! A [`Symbol`] is one thing that an item declares. One token can stand for several:
//!
//! - A file that several items `use` declares a symbol in each, and a use in it means one in each.
//! - A `like` shares the symbols that it inherits. What it restates is a symbol of its own, which
//!   the inherited text then means as well.
//! - A loadout has one input for each name among its weapons' inputs, and a `shared` names the pool
//!   that it is linked to by name.
//! - `emit Shot { spread }` names a field and a value.
//!
//! A table's column is no symbol: it is a use of the value that the table matches on. Built-in
//! names, such as `min` and `seat.user`, have no symbol, and nor does a name that is unknown.
//!
//! What an importer wrote is indexed in its translation.

mod recorder;

pub(crate) use recorder::{Parent, Recorder};
use sinew_base::{FileId, Span, order};

/// One of the symbols of an [`Index`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SymbolId(usize);

#[derive(Debug)]
pub struct Symbol {
    pub name: String,
    pub kind: Kind,
    pub spelling: Spelling,
    /// Where it is first declared. For an animation, that is the path in `clips from`.
    pub definition: Span,
    /// The item that declares it, unless it is an item itself.
    pub item: Option<SymbolId>,
    /// The group of a state, or the event of a field.
    pub container: Option<SymbolId>,
    /// What it takes the place of, in the item that its own is like.
    pub overrides: Option<SymbolId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Enum,
    Weapon,
    Character,
    Loadout,
    Roster,
    /// A value of an enum.
    Variant,
    Input,
    Request,
    RequestField,
    Var,
    Shared,
    Meter,
    Timer,
    Const,
    Let,
    Event,
    EventField,
    Extern,
    Clip,
    Mark,
    Alias,
    Space,
    Skin,
    Table,
    Output,
    Sequence,
    Layer,
    Group,
    State,
    Window,
    Subtree,
    Slot,
    Pool,
    Pickup,
    JoinerField,
    SeatField,
    /// A `take` in a roster's `join`.
    Step,
}

/// Who chose a symbol's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// The spec, so it can be renamed.
    Free,
    /// The language, as with a weapon's `idle`.
    Keyword,
    /// The file that an animation is in. No token of the spec defines it.
    Asset,
}

/// A token that stands for a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Occurrence {
    pub span: Span,
    pub symbol: SymbolId,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Definition,
    Use,
}

/// Every symbol of one spec, and every token that stands for one.
#[derive(Debug, Default)]
pub struct Index {
    symbols: Vec<Symbol>,
    /// As they were looked up, with repeats. A build asks nothing, so only a question sorts them.
    occurrences: Vec<Occurrence>,
}

impl Index {
    pub fn symbol(&self, id: SymbolId) -> &Symbol {
        &self.symbols[id.0]
    }

    /// In the order declared.
    pub fn symbols(&self) -> impl Iterator<Item = SymbolId> + use<> {
        (0..self.symbols.len()).map(SymbolId)
    }

    /// All of them, each once, in the order of the text.
    pub fn occurrences(&self) -> Vec<Occurrence> {
        self.select(&|_| true)
    }

    /// What the token at an offset stands for. The offset may be that of its end, like a cursor's.
    pub fn at(&self, file: FileId, offset: usize) -> Vec<Occurrence> {
        self.select(&|Occurrence { span, .. }| {
            span.file == file && span.start as usize <= offset && offset <= span.end as usize
        })
    }

    /// There are several for what clips, states, tables or weapons share, such as a mark.
    pub fn definitions(&self, id: SymbolId) -> Vec<Span> {
        self.tokens(&|found| found.symbol == id && found.role == Role::Definition)
    }

    pub fn uses(&self, id: SymbolId) -> Vec<Span> {
        self.tokens(&|found| found.symbol == id && found.role == Role::Use)
    }

    /// The symbols that must keep the same name as this one, itself included: those that share a
    /// token with it, override it or are overridden by it, and theirs in turn.
    pub fn namesakes(&self, id: SymbolId) -> Vec<SymbolId> {
        let mut sets = DisjointSets::new(self.symbols.len());
        for place in 0..self.symbols.len() {
            if let Some(base) = self.symbols[place].overrides {
                sets.join(place, base.0);
            }
        }
        let all = self.occurrences();
        for place in 1..all.len() {
            if all[place - 1].span == all[place].span {
                sets.join(all[place - 1].symbol.0, all[place].symbol.0);
            }
        }
        let mut namesakes = Vec::new();
        for place in 0..self.symbols.len() {
            if sets.root(place) == sets.root(id.0) {
                namesakes.push(SymbolId(place));
            }
        }
        namesakes
    }

    /// Every token that has to change to rename a symbol, or `None` if the spec did not choose its
    /// name or that of one of its [namesakes](Self::namesakes).
    pub fn tokens_to_rename(&self, id: SymbolId) -> Option<Vec<Span>> {
        let mut renamed = vec![false; self.symbols.len()];
        for &namesake in &self.namesakes(id) {
            if self.symbol(namesake).spelling != Spelling::Free {
                return None;
            }
            renamed[namesake.0] = true;
        }
        Some(self.tokens(&|found| renamed[found.symbol.0]))
    }

    fn select(&self, wanted: &dyn Fn(&Occurrence) -> bool) -> Vec<Occurrence> {
        let mut selected = Vec::new();
        for occurrence in &self.occurrences {
            if wanted(occurrence) {
                selected.push(*occurrence);
            }
        }
        order::sort(&mut selected);
        selected.dedup();
        selected
    }

    fn tokens(&self, wanted: &dyn Fn(&Occurrence) -> bool) -> Vec<Span> {
        let mut tokens = Vec::new();
        for occurrence in &self.select(wanted) {
            if tokens.last() != Some(&occurrence.span) {
                tokens.push(occurrence.span);
            }
        }
        tokens
    }
}

/// Union-find. Each number leads to another of its set, and the root to itself.
struct DisjointSets(Vec<usize>);

impl DisjointSets {
    fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    fn join(&mut self, a: usize, b: usize) {
        let root = self.root(a);
        self.0[root] = self.root(b);
    }
}
