//! One compiled spec, with the text that it was compiled from.

use super::files::{Files, Pages, identity};
use super::page::child;
use super::{Location, Page, uses};
use sinew_dsl::index::{Index, Occurrence, Symbol};
use sinew_dsl::model::Machine;
use sinew_dsl::{Code, Compilation, Diagnostic, FileId, Source, Span, limits, prover};
use sinew_syntax::Kind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

pub struct Spec {
    pub(super) root: PathBuf,
    /// Its place among the specs of that file.
    pub(super) number: usize,
    pub(super) compilation: Arc<Compilation>,
    /// Whether it is an item made up around members that nothing uses.
    pub(super) is_stand_in: bool,
    /// Every file but those that the compiler or the server wrote.
    pages: Vec<(FileId, Arc<Page>)>,
    unproved: OnceLock<Vec<Diagnostic>>,
    is_outdated: Arc<AtomicBool>,
}

/// A diagnostic, and where it is.
#[derive(Clone)]
pub struct Finding {
    pub at: Location,
    pub diagnostic: Diagnostic,
    /// Those of its notes that have a place.
    pub related: Vec<(Location, String)>,
}

impl Spec {
    pub(super) fn all_in(page: &Arc<Page>, files: &mut Files) -> Vec<Self> {
        let whole = || Source::from_bytes(page.path.clone(), page.text.as_bytes());
        if page.is_rust() {
            let (path, whole) = (uses::base(page).join("spec!"), Arc::new(whole()));
            let compile = |(number, body)| {
                let (path, text) = (path.clone(), page.isolated(body));
                let mut compilation = sinew_dsl::compile(Source { path, text }, files);
                compilation.sources.restore_root(whole.clone());
                Self::new(page, number, compilation.into(), false, files.open)
            };
            return page.bodies().into_iter().enumerate().map(compile).collect();
        }
        let compilation = sinew_dsl::compile(whole(), files);
        let is_empty = compilation.index.symbols().next().is_none();
        vec![match is_empty.then(|| stand_in(page)).flatten() {
            Some(item) => Self::new(
                page,
                0,
                sinew_dsl::compile(item, files).into(),
                true,
                files.open,
            ),
            None => Self::new(page, 0, compilation.into(), false, files.open),
        }]
    }

    pub(super) fn new(
        root: &Arc<Page>,
        number: usize,
        compilation: Arc<Compilation>,
        is_stand_in: bool,
        open: &Pages,
    ) -> Self {
        let page = |file| {
            let Source { path, text } = compilation.sources.get(file);
            if file == FileId::ROOT {
                return (!is_stand_in).then(|| (file, root.clone()));
            } else if compilation.translations.contains(&file) {
                return None;
            }
            let open = open.get(&identity(path)).cloned();
            Some((file, open.unwrap_or_else(|| Page::new(path, text))))
        };
        Self {
            root: root.path.clone(),
            number,
            pages: compilation.sources.ids().filter_map(page).collect(),
            compilation,
            is_stand_in,
            unproved: OnceLock::new(),
            is_outdated: Arc::default(),
        }
    }

    /// Decides its promises, which can take seconds, and says whether that gave more findings. It
    /// stops as soon as the workspace has other text for the spec.
    pub fn prove(&self) -> bool {
        let work = || self.compilation.unproved(&self.root);
        let errors = prover::unless_cancelled(&self.is_outdated, work);
        errors.is_some_and(|errors| !self.unproved.get_or_init(|| errors).is_empty())
    }

    pub(super) fn outdate(&self) {
        self.is_outdated.store(true, Ordering::Relaxed);
    }

    pub(super) fn has_promises(&self) -> bool {
        let promises = |machine: &Machine| !machine.header.promises.is_empty();
        !self.is_stand_in && self.compilation.outcome.is_ok() && self.machines().any(promises)
    }

    /// Whether all of its text could be read, so that the index lacks nothing.
    pub(super) fn is_whole(&self) -> bool {
        let mut all = self.compilation.diagnostics.iter();
        !all.any(|found| matches!(found.code, Code::Syntax | Code::Limit))
    }

    pub(super) fn bytes(&self) -> usize {
        let sources = self.compilation.sources.iter();
        sources.map(|source| source.text.len()).sum()
    }

    pub(super) fn findings(&self) -> impl Iterator<Item = Finding> {
        let all = self.compilation.diagnostics.iter();
        all.chain(self.unproved.get().into_iter().flatten())
            // Whoever uses the members will supply the names that they lack.
            .filter(|found| !self.is_stand_in || found.code == Code::Syntax)
            .filter_map(|found| {
                let notes = found.notes.iter();
                let related =
                    notes.filter_map(|note| Some((self.locate(note.span?)?, note.text.clone())));
                Some(Finding {
                    at: self.locate(found.span)?,
                    related: related.collect(),
                    diagnostic: found.clone(),
                })
            })
    }

    pub(super) fn index(&self) -> &Index {
        &self.compilation.index
    }

    pub(super) fn pages(&self) -> impl Iterator<Item = &Arc<Page>> {
        self.pages.iter().map(|(_, page)| page)
    }

    pub(super) fn file(&self, path: &Path) -> Option<FileId> {
        let (file, _) = self.pages.iter().find(|(_, page)| page.path == path)?;
        Some(*file)
    }

    /// Where a person wrote it.
    pub(super) fn locate(&self, span: Span) -> Option<Location> {
        let span = self.compilation.sources.original(span);
        let (_, page) = self.pages.iter().find(|(file, _)| *file == span.file)?;
        Some(page.at(span.range()))
    }

    pub(super) fn occurrences_at(&self, path: &Path, offset: usize) -> Vec<Occurrence> {
        let file = self.file(path);
        file.map_or(Vec::new(), |file| self.index().at(file, offset))
    }

    pub(super) fn machines(&self) -> Box<dyn Iterator<Item = &Machine> + '_> {
        match &self.compilation.outcome {
            Ok(checked) => Box::new(checked.programs.iter().map(|program| &*program.machine)),
            Err(spec) => Box::new(spec.machines.values()),
        }
    }

    pub(super) fn machine(&self, name: &str) -> Option<&Machine> {
        self.machines().find(|machine| machine.name().text == name)
    }

    pub(super) fn owner(&self, symbol: &Symbol) -> Option<&Machine> {
        self.machine(&self.index().symbol(symbol.item?).name)
    }

    /// The name of the group of a state, the event of a field, or the enum of a value.
    pub(super) fn container(&self, symbol: &Symbol) -> Option<&str> {
        Some(&self.index().symbol(symbol.container.or(symbol.item)?).name)
    }
}

/// An item that uses `page`, if that holds members.
fn stand_in(page: &Page) -> Option<Source> {
    let root = page.parts().first()?.tree.root();
    if root.kind() != Kind::members || page.text.len() > limits::SOURCE_BYTES {
        return None;
    }
    let has = |kinds: &[Kind]| {
        let mut members = root.children();
        members.any(|member| kinds.iter().any(|&kind| child(member, kind).is_some()))
    };
    let item = if has(&[Kind::fixed_group, Kind::activity]) {
        "weapon"
    } else if has(&[
        Kind::pool,
        Kind::slot,
        Kind::pickup,
        Kind::policy,
        Kind::starting,
    ]) {
        "loadout"
    } else if has(&[
        Kind::seats,
        Kind::join,
        Kind::joiner,
        Kind::seat_field,
        Kind::delay,
    ]) {
        "roster"
    } else {
        "character"
    };
    Some(Source {
        path: page.path.with_file_name("spec!"),
        text: format!(
            "{item} Item {{ use {:?}; }}",
            page.path.file_name()?.to_str()?
        ),
    })
}
