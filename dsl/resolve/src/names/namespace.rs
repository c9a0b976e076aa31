//! One name space. Whatever is declared or looked up here goes into the index.

use super::NameSet;
use crate::index::{Kind, Parent, Role, Spelling, SymbolId};
use crate::log::Log;
use sinew_base::Diagnostic;
use sinew_model::Name;
use std::cell::Cell;
use std::rc::Rc;

/// Looking for a near name reads them all, so a spec with countless errors gets only so many.
const SUGGESTIONS: u32 = 50;

/// The spec, item, group or event that has a name space.
#[derive(Clone)]
pub struct Owner {
    log: Rc<Log>,
    parent: Parent,
}

impl Owner {
    pub fn spec(log: &Rc<Log>) -> Self {
        Self {
            log: log.clone(),
            parent: Parent::default(),
        }
    }

    /// Something that is declared in this, and has names of its own.
    pub fn child(&self, child: Referent) -> Self {
        let mut owner = self.clone();
        match self.parent.item {
            None => owner.parent.item = child.symbol,
            Some(_) => owner.parent.container = child.symbol,
        }
        owner
    }

    /// Tells the index that this item is like `base`.
    pub fn inherit(&self, base: Referent) {
        if let Some(heir) = self.parent.item
            && let Some(base) = base.symbol
        {
            self.log.recorder().inherit(heir, base);
        }
    }
}

/// What a name stands for in the index. With it, a second name space can have the same name.
#[derive(Clone, Copy)]
pub struct Referent {
    symbol: Option<SymbolId>,
    /// For a name such as `seat.team`, the length of the part that is the symbol's.
    last_part: Option<u32>,
}

impl Referent {
    pub const BUILT_IN: Self = Self {
        symbol: None,
        last_part: None,
    };
}

struct Entry {
    referent: Referent,
    used: Cell<bool>,
}

/// The part of a name space that is compiled once for all kinds of meaning.
struct Names {
    /// What they name, such as "clip".
    noun: &'static str,
    owner: Owner,
    set: NameSet,
    entries: Vec<Entry>,
    suggestions_left: Cell<u32>,
}

impl Names {
    fn new(noun: &'static str, owner: &Owner) -> Self {
        Self {
            noun,
            owner: owner.clone(),
            set: NameSet::default(),
            entries: Vec::new(),
            suggestions_left: Cell::new(SUGGESTIONS),
        }
    }

    fn declare(&self, name: &Name, kind: Kind, spelling: Spelling) -> Referent {
        let mut recorder = self.owner.log.recorder();
        Referent {
            symbol: Some(recorder.declare(self.owner.parent, self.noun, name, kind, spelling)),
            last_part: None,
        }
    }

    fn bind(&mut self, name: &Name, referent: Referent) -> bool {
        let fresh = self.set.admit(name, &self.owner.log);
        if fresh {
            self.entries.push(Entry {
                referent,
                used: Cell::new(false),
            });
        }
        fresh
    }

    /// Where `name` is among the entries. Its token goes into the index.
    fn record(&self, name: &Name, role: Role) -> Option<usize> {
        let place = self.set.position(&name.text)?;
        let referent = self.entries.as_slice()[place].referent;
        if let Some(symbol) = referent.symbol {
            let mut span = name.span;
            if let Some(length) = referent.last_part {
                span.start = span.end - length;
            }
            self.owner.log.recorder().record(span, symbol, role);
        }
        Some(place)
    }

    fn get(&self, name: &Name) -> Option<usize> {
        let place = self.record(name, Role::Use)?;
        self.entries.as_slice()[place].used.set(true);
        Some(place)
    }

    fn find(&self, name: &Name) -> Option<usize> {
        let found = self.get(name);
        if found.is_none() {
            self.owner.log.report(self.unknown(name));
        }
        found
    }

    fn excuse(&self, text: &str) -> Option<usize> {
        let place = self.set.position(text)?;
        self.entries[place].used.set(true);
        Some(place)
    }

    fn referent(&self, text: &str) -> Referent {
        match self.set.position(text) {
            Some(place) => self.entries[place].referent,
            None => Referent::BUILT_IN,
        }
    }

    fn texts(&self) -> Vec<&str> {
        super::of(self.set.names().iter(), |name| name)
    }

    fn unknown(&self, name: &Name) -> Diagnostic {
        self.unknown_among(name, self.noun, &|| self.texts())
    }

    fn unknown_among<'n>(
        &self,
        name: &Name,
        noun: &str,
        known: &dyn Fn() -> Vec<&'n str>,
    ) -> Diagnostic {
        let Some(left) = self.suggestions_left.get().checked_sub(1) else {
            return super::missing(name, noun);
        };
        self.suggestions_left.set(left);
        let (error, meant) = super::unknown(name, noun, known());
        // The name that was meant is not unused as well.
        if let Some(meant) = meant {
            self.excuse(meant);
        }
        error
    }
}

/// What some names mean, and which of them have been used.
///
/// A method that takes a [`Name`] puts its token in the index. One that takes only text does not,
/// and is for asking what a name could mean before settling on that.
pub struct Namespace<T> {
    names: Names,
    meanings: Vec<T>,
}

impl<T: Copy> Namespace<T> {
    /// `noun` is what its names name, such as "clip".
    pub fn new(noun: &'static str, owner: &Owner) -> Self {
        Self {
            names: Names::new(noun, owner),
            meanings: Vec::new(),
        }
    }

    /// Gives `name` a meaning, or reports that it has one and returns `false`.
    pub fn define(&mut self, name: &Name, kind: Kind, meaning: T) -> bool {
        self.define_spelt(name, kind, Spelling::Free, meaning)
    }

    pub fn define_spelt(
        &mut self,
        name: &Name,
        kind: Kind,
        spelling: Spelling,
        meaning: T,
    ) -> bool {
        self.bind(name, self.names.declare(name, kind, spelling), meaning)
    }

    /// Defines `whole`, such as `seat.team`, which is declared by its last `part` alone.
    pub fn define_part(&mut self, whole: &Name, part: &Name, kind: Kind, meaning: T) -> bool {
        let mut referent = self.names.declare(part, kind, Spelling::Free);
        referent.last_part = Some(part.text.len() as u32);
        self.bind(whole, referent, meaning)
    }

    /// Like [`Namespace::define`], for a name that is declared somewhere else or is built in.
    pub fn bind(&mut self, name: &Name, referent: Referent, meaning: T) -> bool {
        let fresh = self.names.bind(name, referent);
        if fresh {
            self.meanings.push(meaning);
        }
        fresh
    }

    /// What `name` already means, where it can be declared many times, as a mark can.
    pub fn redeclare(&self, name: &Name) -> Option<T> {
        self.at(self.names.record(name, Role::Definition))
    }

    /// What `name` means. It then counts as used.
    pub fn get(&self, name: &Name) -> Option<T> {
        self.at(self.names.get(name))
    }

    /// Like [`Namespace::get`], but reports an unknown name.
    pub fn find(&self, name: &Name) -> Option<T> {
        self.at(self.names.find(name))
    }

    /// Like [`Namespace::get`], but it can still be reported as unused.
    pub fn mention(&self, name: &Name) -> Option<T> {
        self.at(self.names.record(name, Role::Use))
    }

    /// What a name would mean here.
    pub fn peek(&self, text: &str) -> Option<T> {
        self.at(self.names.set.position(text))
    }

    /// Like [`Namespace::peek`], but it is then not reported as unused.
    pub fn excuse(&self, text: &str) -> Option<T> {
        self.at(self.names.excuse(text))
    }

    pub fn referent(&self, text: &str) -> Referent {
        self.names.referent(text)
    }

    fn at(&self, place: Option<usize>) -> Option<T> {
        Some(self.meanings.as_slice()[place?])
    }

    pub fn len(&self) -> usize {
        self.meanings.len()
    }

    /// The name and the meaning at a place in the order defined.
    pub fn entry(&self, place: usize) -> (&Name, T) {
        (&self.names.set.names()[place], self.meanings[place])
    }

    pub fn is_used(&self, place: usize) -> bool {
        self.names.entries[place].used.get()
    }

    pub fn definition(&self, text: &str) -> Option<&Name> {
        Some(&self.names.set.names()[self.names.set.position(text)?])
    }

    pub fn texts(&self) -> Vec<&str> {
        self.names.texts()
    }

    pub fn texts_where(&self, wanted: &dyn Fn(T) -> bool) -> Vec<&str> {
        let mut texts = Vec::new();
        for place in 0..self.len() {
            let (name, meaning) = self.entry(place);
            if wanted(meaning) {
                texts.push(name.text.as_str());
            }
        }
        texts
    }

    pub fn unknown(&self, name: &Name) -> Diagnostic {
        self.names.unknown(name)
    }

    /// The error for a name that might have been any of `known`.
    pub fn unknown_among<'n>(
        &self,
        name: &Name,
        noun: &str,
        known: &dyn Fn() -> Vec<&'n str>,
    ) -> Diagnostic {
        self.names.unknown_among(name, noun, known)
    }

    /// Reports [`Namespace::unknown_among`].
    pub fn refuse<'n>(&self, name: &Name, noun: &str, known: &dyn Fn() -> Vec<&'n str>) {
        let error = self.names.unknown_among(name, noun, known);
        self.names.owner.log.report(error);
    }
}
