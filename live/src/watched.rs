//! A loader that can tell whether anything that it read, or failed to read, has changed since.
//!
//! It looks at the files again, and does not wait to be told. So it makes no difference whether an
//! editor writes to a file, renames another over it, or saves through a link or a network share.

use sinew_dsl::{Disk, Loader};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Some file systems keep times in whole seconds, so files up to this size are compared in full.
const READ_WHOLE: u64 = 1 << 20;

#[derive(Debug, Default)]
pub struct Watched {
    stamps: BTreeMap<PathBuf, Option<u64>>,
}

fn stamp(path: &Path) -> Option<u64> {
    let about = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let mut hasher = DefaultHasher::new();
    if about.len() <= READ_WHOLE {
        fs::read(path).ok()?.hash(&mut hasher);
    } else {
        (about.len(), about.modified().ok()).hash(&mut hasher);
    }
    Some(hasher.finish())
}

impl Watched {
    /// The stamp is taken first, so that a change during the read is not missed.
    pub fn note(&mut self, path: &Path) {
        self.stamps
            .entry(path.to_owned())
            .or_insert_with(|| stamp(path));
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.stamps.keys().map(PathBuf::as_path)
    }

    /// Whether any file is not as it was when it was read, or when this was last asked.
    pub fn has_changed(&mut self) -> bool {
        let renew = |(path, known): (&PathBuf, &mut Option<u64>)| {
            std::mem::replace(known, stamp(path)) != *known
        };
        self.stamps
            .iter_mut()
            .map(renew)
            .filter(|&changed| changed)
            .count()
            > 0
    }
}

impl Loader for Watched {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.note(path);
        Disk::default().read(path)
    }

    fn read_asset(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.note(path);
        Disk::default().read_asset(path)
    }

    fn list(&mut self, folder: &Path) -> Vec<OsString> {
        Disk::default().list(folder)
    }

    fn identity(&mut self, path: &Path) -> PathBuf {
        Disk::default().identity(path)
    }
}
