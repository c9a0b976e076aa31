//! The files that are open, and the specs that they are parts of, compiled when they are needed.

use super::files::{self, Assets, Files, Pages, Reads, identity};
use super::page::can_hold_specs;
use super::uses::{self, Uses};
use super::{Edit, Finding, Page, Spec};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Default)]
pub struct Workspace {
    folders: BTreeSet<PathBuf>,
    open: Pages,
    uses: Uses,
    is_surveyed: bool,
    assets: Assets,
    /// By their roots. Each is dropped when something that it read changes.
    units: BTreeMap<PathBuf, Unit>,
    /// For each open file, its specs as they last were without a syntax error.
    last_whole: BTreeMap<PathBuf, Vec<Arc<Spec>>>,
}

/// The specs that begin in one file.
struct Unit {
    specs: Vec<Arc<Spec>>,
    reads: Reads,
    is_being_proved: bool,
}

impl Drop for Unit {
    fn drop(&mut self) {
        self.specs.iter().for_each(|spec| spec.outdate());
    }
}

/// An open file, and all that is known of it.
#[derive(Clone)]
pub struct File {
    /// [Completion](super::complete) also works if this is replaced with newer text.
    pub page: Arc<Page>,
    pub(super) specs: Vec<Arc<Spec>>,
    /// They have the names that unfinished text hides.
    pub(super) last_whole: Vec<Arc<Spec>>,
    pub(super) holds_members: bool,
    /// Whether completion may look in folders for the names of files.
    pub(super) lists_folders: bool,
}

impl File {
    /// How much text is compiled when it changes.
    pub fn bytes_to_compile(&self) -> usize {
        self.specs.iter().map(|spec| spec.bytes()).sum()
    }
}

impl Workspace {
    /// Adds a folder in which to look for the users of a file.
    pub fn add_folder(&mut self, folder: &Path) {
        self.folders.insert(identity(folder));
        self.is_surveyed = false;
    }

    pub fn remove_folder(&mut self, folder: &Path) {
        self.folders.remove(&identity(folder));
        self.is_surveyed = false;
    }

    /// Opens a file, or changes its text.
    pub fn set(&mut self, page: Arc<Page>) {
        self.outdate(&page.path);
        self.uses.note(&page);
        self.is_surveyed &= self.open.insert(page.path.clone(), page).is_some();
    }

    pub fn close(&mut self, path: &Path) {
        self.open.remove(path);
        self.last_whole.remove(path);
        self.outdate(path);
        self.is_surveyed = false;
        if self.open.is_empty() {
            self.assets = Assets::default();
        }
    }

    /// Looks for changes in the files that were read, and says whether there are any.
    pub fn poll(&mut self) -> bool {
        let count = self.units.len();
        if self.assets.poll() {
            self.units.clear();
        }
        self.units.retain(|_, unit| !unit.reads.disk.has_changed());
        self.is_surveyed &= self.units.len() == count;
        self.units.len() < count
    }

    /// The same, and for files that have come or gone.
    pub fn look_again(&mut self) {
        self.poll();
        self.is_surveyed = false;
    }

    /// `None` unless it is open.
    pub fn file(&mut self, path: &Path) -> Option<File> {
        let page = self.open.get(path)?.clone();
        let specs = self.specs_of(path);
        let last_whole = self.last_whole.entry(path.to_owned()).or_default();
        if specs.iter().all(|spec| spec.is_whole()) {
            last_whole.clone_from(&specs);
        }
        let is_loose = |spec: &Arc<Spec>| spec.is_stand_in;
        Some(File {
            page,
            holds_members: self.uses.holds_members(path) || specs.iter().any(is_loose),
            lists_folders: true,
            last_whole: last_whole.clone(),
            specs,
        })
    }

    /// What is wrong with the specs that open files are parts of, each thing once. A promise counts
    /// once it has been [proved](Spec::prove).
    pub fn findings(&mut self) -> Vec<Finding> {
        self.settle();
        let specs = self.units.values().flat_map(|unit| &unit.specs);
        let mut findings = Vec::from_iter(specs.flat_map(|spec| spec.findings()));
        let key = |found: &Finding| (found.at.key(), found.diagnostic.message.clone());
        findings.sort_by_cached_key(key);
        findings.dedup_by_key(|found| key(found));
        findings
    }

    /// The specs whose promises have yet to be proved. Each is given once.
    pub fn take_unproved(&mut self) -> Vec<Arc<Spec>> {
        self.settle();
        let mut specs = Vec::new();
        for unit in self.units.values_mut() {
            if !std::mem::replace(&mut unit.is_being_proved, true) {
                specs.extend(
                    unit.specs
                        .iter()
                        .filter(|spec| spec.has_promises())
                        .cloned(),
                );
            }
        }
        specs
    }

    /// Keeps just the units that open files need.
    fn settle(&mut self) {
        let open = Vec::from_iter(self.open.keys().cloned());
        let specs = open.iter().flat_map(|path| self.specs_of(path));
        let roots = BTreeSet::from_iter(specs.map(|spec| spec.root.clone()));
        self.units.retain(|root, _| roots.contains(root));
    }

    fn outdate(&mut self, path: &Path) {
        self.units
            .retain(|root, unit| root != path && !unit.reads.paths.contains(path));
    }

    /// The specs that a file is a part of, whether it is open or not.
    pub(super) fn specs_of(&mut self, path: &Path) -> Vec<Arc<Spec>> {
        self.survey();
        let mut specs = Vec::new();
        for root in self.uses.roots(path) {
            specs.extend(self.specs_from(&root));
        }
        specs.retain(|spec| spec.file(path).is_some());
        // Files may use one another in a circle, or from text that cannot be read.
        if specs.is_empty() {
            specs = self.specs_from(path);
        }
        specs
    }

    fn specs_from(&mut self, root: &Path) -> Vec<Arc<Spec>> {
        let compile = || compile(root, &self.open, &mut self.assets);
        let unit = self.units.entry(root.to_owned()).or_insert_with(compile);
        unit.specs.clone()
    }

    /// What a spec would be after some edits.
    pub(super) fn after(&mut self, spec: &Spec, edits: &[Edit]) -> Option<Arc<Spec>> {
        let mut open = self.open.clone();
        let pages = Pages::from_iter(
            edits
                .iter()
                .map(|edit| (edit.at.page.path.clone(), edit.at.page.clone())),
        );
        for (path, page) in pages {
            let edited = Page::new(&path, &page.edited(edits));
            open.insert(path, edited);
        }
        let unit = compile(&spec.root, &open, &mut self.assets);
        unit.specs.get(spec.number).cloned()
    }

    pub(super) fn rust_pages(&self) -> impl Iterator<Item = Arc<Page>> {
        let paths = self.uses.paths();
        let rust = paths.filter(|path| path.extension().is_some_and(|own| own == "rs"));
        rust.filter_map(|path| files::page(&self.open, path))
    }

    /// A path from the folder that it is in.
    pub(super) fn shortened<'a>(&self, path: &'a Path) -> &'a Path {
        let mut folders = self.folders.iter();
        folders
            .find_map(|folder| path.strip_prefix(folder).ok())
            .unwrap_or(path)
    }

    fn survey(&mut self) {
        if std::mem::replace(&mut self.is_surveyed, true) {
            return;
        }
        let mut folders = self.folders.clone();
        for page in self.open.values() {
            // A jump into a library opens its Rust files, whose folders are not worth a search.
            let is_astray = !folders.iter().any(|folder| page.path.starts_with(folder));
            if is_astray && !page.bodies().is_empty() {
                let as_rust = page.path.with_extension("rs");
                folders
                    .insert(sinew_live::crate_folder(&as_rust).unwrap_or_else(|| uses::base(page)));
            }
        }
        self.uses.survey(&folders, &self.open);
    }
}

fn compile(root: &Path, open: &Pages, assets: &mut Assets) -> Unit {
    let mut reads = Reads::default();
    if !open.contains_key(root) {
        reads.disk.note(root);
    }
    let mut files = Files {
        open,
        assets,
        reads,
    };
    let page = files::page(open, root).filter(|_| can_hold_specs(root));
    let specs = page.map_or(Vec::new(), |page| Spec::all_in(&page, &mut files));
    Unit {
        specs: specs.into_iter().map(Arc::new).collect(),
        reads: files.reads,
        is_being_proved: false,
    }
}
