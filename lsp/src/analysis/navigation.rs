//! From a name to its definition and its uses.

use super::page::tidy;
use super::{File, Location, Page, Spec, Workspace, uses};
use sinew_dsl::Span;
use sinew_dsl::index::{Index, Occurrence, Role, Spelling, SymbolId};
use sinew_syntax::Kind;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// There are several if the text is a part of several items. A path leads to its file, and a member
/// that a `like` restates to the one that it replaces.
pub fn definitions(file: &File, offset: usize) -> Vec<Location> {
    let mut found = Vec::from_iter(named_file(&file.page, offset));
    for spec in &file.specs {
        let index = spec.index();
        for Occurrence { symbol, role, .. } in spec.occurrences_at(&file.page.path, offset) {
            let replaced = index
                .symbol(symbol)
                .overrides
                .filter(|_| role == Role::Definition);
            let id = replaced.unwrap_or(symbol);
            let spans = match index.symbol(id).spelling {
                Spelling::Asset => vec![index.symbol(id).definition],
                _ => index.definitions(id),
            };
            found.extend(spans.into_iter().filter_map(|span| spec.locate(span)));
        }
    }
    tidy(found)
}

fn named_file(page: &Page, offset: usize) -> Option<Location> {
    let string = page
        .token_at(offset)
        .filter(|token| token.kind() == Kind::string)?;
    matches!(string.parent()?.kind(), Kind::import | Kind::variants).then_some(())?;
    let path = uses::base(page).join(uses::path_in(string.text())?);
    path.is_file().then(|| Page::new(&path, "").at(0..0))
}

/// Every token that stands for the same thing, in any spec of the workspace.
pub fn references(
    workspace: &mut Workspace,
    path: &Path,
    offset: usize,
    with_definitions: bool,
) -> Vec<Location> {
    let mut found = Vec::new();
    for kin in kin(workspace, path, offset) {
        let wanted = |token: &Occurrence| with_definitions || token.role == Role::Use;
        let tokens = kin.occurrences().into_iter().filter(wanted);
        found.extend(tokens.filter_map(|token| kin.spec.locate(token.span)));
    }
    tidy(found)
}

/// The symbols of one spec that have to keep the same name.
pub(super) struct Kin {
    pub spec: Arc<Spec>,
    pub symbols: BTreeSet<SymbolId>,
}

impl Kin {
    pub fn occurrences(&self) -> Vec<Occurrence> {
        let mut all = self.spec.index().occurrences();
        all.retain(|found| self.symbols.contains(&found.symbol));
        all
    }

    /// Takes in what these tokens stand for, and says whether any of that is new.
    fn adopt(&mut self, index: &Index, is_shared: impl Fn(Span) -> bool) -> bool {
        let count = self.symbols.len();
        for found in index.occurrences() {
            if !self.symbols.contains(&found.symbol) && is_shared(found.span) {
                self.symbols.extend(index.namesakes(found.symbol));
            }
        }
        self.symbols.len() > count
    }
}

/// A token in a shared file has a meaning in each spec that uses it, and so leads to more tokens.
pub(super) fn kin(workspace: &mut Workspace, path: &Path, offset: usize) -> Vec<Kin> {
    workspace.look_again();
    let mut tokens = BTreeMap::<PathBuf, BTreeSet<u32>>::new();
    for spec in workspace.specs_of(path) {
        let starts = spec
            .occurrences_at(path, offset)
            .into_iter()
            .map(|found| found.span.start);
        tokens
            .entry(path.to_owned())
            .or_default()
            .extend(starts.max());
    }
    let mut all = Vec::<Kin>::new();
    let mut waiting = BTreeSet::from([path.to_owned()]);
    while let Some(path) = waiting.pop_first() {
        for spec in workspace.specs_of(&path) {
            let known = all.iter().position(|kin| Arc::ptr_eq(&kin.spec, &spec));
            let place = known.unwrap_or_else(|| {
                let (spec, symbols) = (spec.clone(), BTreeSet::new());
                all.push(Kin { spec, symbols });
                all.len() - 1
            });
            let (file, starts) = (spec.file(&path), tokens.entry(path.clone()).or_default());
            let is_shared = |span: Span| Some(span.file) == file && starts.contains(&span.start);
            if !all[place].adopt(spec.index(), is_shared) {
                continue;
            }
            for at in all[place]
                .occurrences()
                .iter()
                .filter_map(|found| spec.locate(found.span))
            {
                let starts = tokens.entry(at.page.path.clone()).or_default();
                if starts.insert(at.range.start as u32) {
                    waiting.insert(at.page.path.clone());
                }
            }
        }
    }
    all.retain(|kin| !kin.symbols.is_empty());
    all
}
