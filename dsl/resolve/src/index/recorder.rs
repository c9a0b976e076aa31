//! Builds the index while names are declared and looked up.

use super::{Index, Kind, Occurrence, Role, Spelling, Symbol, SymbolId};
use crate::names::NameSet;
use sinew_base::Span;
use sinew_model::Name;

/// What a symbol is declared in.
#[derive(Clone, Copy, Default)]
pub struct Parent {
    pub item: Option<SymbolId>,
    pub container: Option<SymbolId>,
}

/// The symbols that an item has, whether its own or inherited.
struct Members {
    item: SymbolId,
    /// Each with the noun of its name space.
    symbols: Vec<(&'static str, SymbolId)>,
}

#[derive(Default)]
pub struct Recorder {
    index: Index,
    members: Vec<Members>,
    /// What each `like` can inherit, by [`heirloom_key`].
    heirloom_keys: NameSet,
    heirlooms: Vec<SymbolId>,
}

impl Recorder {
    pub fn finish(self) -> Index {
        self.index
    }

    /// Makes what `heir` goes on to declare either a symbol of `base`, or an override of one.
    pub fn inherit(&mut self, heir: SymbolId, base: SymbolId) {
        for members in &self.members {
            if members.item != base {
                continue;
            }
            for &(noun, id) in &members.symbols {
                let symbol = self.index.symbol(id);
                let parent = Parent {
                    item: Some(heir),
                    container: symbol.container,
                };
                let key = Name {
                    text: heirloom_key(parent, noun, &symbol.name),
                    span: symbol.definition,
                };
                if self.heirloom_keys.insert(key).is_none() {
                    self.heirlooms.push(id);
                }
            }
        }
    }

    pub fn declare(
        &mut self,
        parent: Parent,
        noun: &'static str,
        name: &Name,
        kind: Kind,
        spelling: Spelling,
    ) -> SymbolId {
        let id = match self.heirloom(parent, noun, &name.text) {
            Some(same) if self.index.symbol(same).definition == name.span => same,
            overrides => {
                self.index.symbols.push(Symbol {
                    name: name.text.clone(),
                    kind,
                    spelling,
                    definition: name.span,
                    item: parent.item,
                    container: parent.container,
                    overrides,
                });
                SymbolId(self.index.symbols.len() - 1)
            }
        };
        if !matches!(spelling, Spelling::Asset) {
            self.record(name.span, id, Role::Definition);
        }
        if let Some(item) = parent.item {
            match &mut self.members[..] {
                [.., last] if last.item == item => last.symbols.push((noun, id)),
                _ => self.members.push(Members {
                    item,
                    symbols: vec![(noun, id)],
                }),
            }
        }
        id
    }

    pub fn record(&mut self, span: Span, symbol: SymbolId, role: Role) {
        self.index
            .occurrences
            .push(Occurrence { span, symbol, role });
    }

    fn heirloom(&self, parent: Parent, noun: &str, name: &str) -> Option<SymbolId> {
        if self.heirlooms.is_empty() {
            return None;
        }
        let key = heirloom_key(parent, noun, name);
        Some(self.heirlooms[self.heirloom_keys.position(&key)?])
    }
}

fn heirloom_key(parent: Parent, noun: &str, name: &str) -> String {
    format!("{:?} {:?} {noun} {name}", parent.item, parent.container)
}
