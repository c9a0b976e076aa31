//! Files as the compiler sees them in an editor: unsaved text wins over the disk.

use super::Page;
use sinew_dsl::asset::{Animation, Problem, Root};
use sinew_dsl::foreign::{Job, Translation};
use sinew_dsl::sprite::{self, Sprite};
use sinew_dsl::{Disk, Loader, sheet};
use sinew_import::Importer;
use sinew_live::Watched;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

/// The files that are open, by their identities.
pub(super) type Pages = BTreeMap<PathBuf, Arc<Page>>;

/// A name that is the same for every path to one file, even before that is first saved.
pub fn identity(path: &Path) -> PathBuf {
    let unsaved = || {
        Some(
            fs::canonicalize(path.parent()?)
                .ok()?
                .join(path.file_name()?),
        )
    };
    let found = fs::canonicalize(path).ok().or_else(unsaved);
    found.unwrap_or_else(|| path.to_owned())
}

/// The text of a file, whether it is open or not.
pub(super) fn page(open: &Pages, path: &Path) -> Option<Arc<Page>> {
    open.get(path).cloned().or_else(|| {
        let bytes = Disk::default().read(path).ok()?;
        Some(Page::new(path, &sinew_dsl::decode(&bytes)))
    })
}

/// What was read, or could not be.
#[derive(Default)]
pub(super) struct Reads {
    pub paths: BTreeSet<PathBuf>,
    /// Those that were not open.
    pub disk: Watched,
}

struct Overlay<'a>(&'a Pages, &'a mut Reads);

impl Loader for Overlay<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let known = identity(path);
        let open = self.0.get(&known);
        self.1.paths.insert(known);
        match open {
            Some(page) => Ok(page.text.clone().into_bytes()),
            None => self.1.disk.read(path),
        }
    }

    fn read_asset(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.1.disk.read_asset(path)
    }

    fn list(&mut self, folder: &Path) -> Vec<OsString> {
        self.1.disk.list(folder)
    }

    fn identity(&mut self, path: &Path) -> PathBuf {
        identity(path)
    }
}

type Animations = Option<Result<Vec<Animation>, Problem>>;

/// The animations of each file and root joint. A model is too large to read again at each key.
#[derive(Default)]
pub(super) struct Assets(BTreeMap<(PathBuf, String), (Animations, Reads)>);

impl Assets {
    /// Forgets those that have changed, and says whether any has.
    pub fn poll(&mut self) -> bool {
        let count = self.0.len();
        self.0.retain(|_, (_, reads)| !reads.disk.has_changed());
        self.0.len() < count
    }
}

pub(super) struct Files<'a> {
    pub open: &'a Pages,
    pub assets: &'a mut Assets,
    pub reads: Reads,
}

impl Files<'_> {
    fn overlay(&mut self) -> Overlay<'_> {
        Overlay(self.open, &mut self.reads)
    }
}

impl Loader for Files<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.overlay().read(path)
    }

    fn identity(&mut self, path: &Path) -> PathBuf {
        identity(path)
    }

    fn import(&mut self, job: Job<'_>) -> Option<Translation> {
        Importer(&mut self.overlay()).import(job)
    }

    fn sheet_reader(&self) -> Option<sheet::Reader> {
        Importer(&mut Disk::default()).sheet_reader()
    }

    fn sprite(&mut self, path: &Path, format: sprite::Format) -> Option<Result<Sprite, Problem>> {
        Importer(&mut self.overlay()).sprite(path, format)
    }

    fn animations(&mut self, path: &Path, root: Root<'_>) -> Animations {
        let read = || {
            let mut reads = Reads::default();
            let saved = Pages::new();
            let found = Importer(&mut Overlay(&saved, &mut reads)).animations(path, root);
            (found, reads)
        };
        let key = (path.to_owned(), format!("{root:?}"));
        self.assets.0.entry(key).or_insert_with(read).0.clone()
    }
}
