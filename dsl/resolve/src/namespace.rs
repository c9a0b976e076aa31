//! One name space: what its names mean, and which of them have been used.

use sinew_base::wording;
use sinew_base::{Code, Diagnostic};
use sinew_model::Name;
use std::cell::Cell;
use std::collections::HashMap;

/// Looking for a near name reads them all, so a spec with countless errors gets only so many.
const SUGGESTIONS: u32 = 50;

struct Entry<T> {
    name: Name,
    meaning: T,
    used: Cell<bool>,
}

pub struct Namespace<T> {
    /// What its names name, such as "clip".
    kind: &'static str,
    entries: Vec<Entry<T>>,
    index: HashMap<String, usize>,
    suggestions_left: Cell<u32>,
}

impl<T> Namespace<T> {
    pub fn new(kind: &'static str) -> Self {
        Self {
            kind,
            entries: Vec::new(),
            index: HashMap::new(),
            suggestions_left: Cell::new(SUGGESTIONS),
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Gives `name` a meaning, or reports that it has one and returns `false`.
    pub fn define(&mut self, name: &Name, meaning: T, report: &mut Vec<Diagnostic>) -> bool {
        if let Some(&first) = self.index.get(&name.text) {
            report.push(duplicate(name, &self.entries[first].name));
            return false;
        }
        self.index.insert(name.text.clone(), self.entries.len());
        self.entries.push(Entry {
            name: name.clone(),
            meaning,
            used: Cell::new(false),
        });
        true
    }

    /// What `name` means. It then counts as used.
    pub fn get(&self, name: &str) -> Option<&T> {
        let entry = &self.entries[*self.index.get(name)?];
        entry.used.set(true);
        Some(&entry.meaning)
    }

    /// Like [`Namespace::get`], but it does not count as a use.
    pub fn peek(&self, name: &str) -> Option<&T> {
        Some(&self.entries[*self.index.get(name)?].meaning)
    }

    /// Like [`Namespace::get`], but reports an unknown name.
    pub fn find(&self, name: &Name, report: &mut Vec<Diagnostic>) -> Option<&T> {
        let found = self.get(&name.text);
        if found.is_none() {
            report.push(self.unknown(name));
        }
        found
    }

    pub fn unknown(&self, name: &Name) -> Diagnostic {
        self.unknown_among(name, self.kind, self.names())
    }

    /// The error for a name that might have been any of `known`.
    pub fn unknown_among<'a>(
        &self,
        name: &Name,
        kind: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Diagnostic {
        let error = Diagnostic::new(
            Code::UnknownName,
            name.span,
            format!("there is no {kind} named `{name}`"),
        );
        let Some(left) = self.suggestions_left.get().checked_sub(1) else {
            return error;
        };
        self.suggestions_left.set(left);
        let known: Vec<&str> = known.into_iter().collect();
        let meant = wording::nearest(&name.text, known.iter().copied());
        // The name that was meant is not unused as well.
        meant.and_then(|meant| self.get(meant));
        let choices = || format!("it could be {}", wording::quoted_list(&known, "or"));
        let short_list = (1..=8).contains(&known.len());
        error.maybe_help(
            wording::did_you_mean(&name.text, meant).or_else(|| short_list.then(choices)),
        )
    }

    /// In the order defined.
    pub fn iter(&self) -> impl Iterator<Item = (&Name, &T)> {
        self.entries
            .iter()
            .map(|entry| (&entry.name, &entry.meaning))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name.text.as_str())
    }

    pub fn unused(&self) -> impl Iterator<Item = (&Name, &T)> {
        self.entries
            .iter()
            .filter(|entry| !entry.used.get())
            .map(|entry| (&entry.name, &entry.meaning))
    }
}

pub fn duplicate(second: &Name, first: &Name) -> Diagnostic {
    Diagnostic::new(
        Code::DuplicateName,
        second.span,
        format!("`{second}` is defined twice"),
    )
    .note_at(first.span, format!("`{first}` was first defined earlier"))
    .help("rename or remove one of them")
}
