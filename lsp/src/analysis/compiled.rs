//! Specs that the caller has compiled. Unlike a [`Workspace`](super::Workspace), this reads no file
//! and lists no folder, so it tells of nothing that the caller's loader has kept out.

use super::files::Pages;
use super::uses::Uses;
use super::{File, Page, Spec};
use sinew_dsl::{Compilation, FileId};
use std::path::Path;
use std::sync::Arc;

#[derive(Default)]
pub struct Compiled {
    specs: Vec<Arc<Spec>>,
    last_whole: Vec<Arc<Spec>>,
}

impl Compiled {
    /// All the compilations begin in one file.
    pub fn replace(&mut self, compilations: &[Arc<Compilation>]) {
        self.specs.clear();
        let Some(first) = compilations.first() else {
            return;
        };
        let root = first.sources.get(FileId::ROOT);
        let root = Page::new(&root.path, &root.text);
        for (number, compilation) in compilations.iter().enumerate() {
            let spec = Spec::new(&root, number, compilation.clone(), false, &Pages::new());
            self.specs.push(spec.into());
        }
        if self.specs.iter().all(|spec| spec.is_whole()) {
            self.last_whole.clone_from(&self.specs);
        }
    }

    /// `None` unless one of them has read it.
    pub fn file(&self, path: &Path) -> Option<File> {
        let pages = || self.specs.iter().flat_map(|spec| spec.pages());
        let page = pages().find(|page| page.path == path)?.clone();
        let mut uses = Uses::default();
        for page in pages() {
            if uses.paths().all(|known| known != page.path) {
                uses.note(page);
            }
        }
        let with_it = |specs: &[Arc<Spec>]| {
            let own = specs.iter().filter(|spec| spec.file(path).is_some());
            own.cloned().collect()
        };
        Some(File {
            page,
            specs: with_it(&self.specs),
            last_whole: with_it(&self.last_whole),
            holds_members: uses.holds_members(path),
            lists_folders: false,
        })
    }
}
