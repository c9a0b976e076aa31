//! The files that the previewer may read, with the page's unsaved text in the place of some.

use sinew_dsl::Loader;
use sinew_dsl::foreign::Format;
use sinew_live::Watched;
use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The page can write any `use` that it likes, so that alone does not make a file the spec's own.
pub struct Bounds {
    /// Those that the spec used when the command was given.
    pub known: HashSet<PathBuf>,
    /// Any other spec or asset must be in here.
    pub folder: PathBuf,
}

pub fn canonical(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| {
        extensions
            .iter()
            .any(|known| own.eq_ignore_ascii_case(known))
    })
}

pub struct Shelf<'a> {
    pub bounds: &'a Bounds,
    pub watched: &'a mut Watched,
    pub unsaved: HashMap<PathBuf, String>,
    /// Each text file as it is on disk, in the order read.
    pub texts: Vec<(PathBuf, Vec<u8>)>,
}

impl Shelf<'_> {
    fn admit(&mut self, path: &Path) -> io::Result<PathBuf> {
        let real = fs::canonicalize(path).inspect_err(|_| self.watched.note(path))?;
        let is_of_a_spec = Format::of(&real).is_some()
            || sinew_dsl::sprite::Format::of(&real).is_some()
            || has_extension(&real, &["sinew", "glb", "gltf", "bin", "csv", "tsv"]);
        if self.bounds.known.contains(&real)
            || (is_of_a_spec && real.starts_with(&self.bounds.folder))
        {
            return Ok(real);
        }
        Err(io::Error::other(
            "it was not one of the spec's files when the previewer started; save, and start that again",
        ))
    }
}

impl Loader for Shelf<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let real = self.admit(path)?;
        let bytes = self.watched.read(&real)?;
        if self.texts.iter().all(|(known, _)| *known != real) {
            self.texts.push((real.clone(), bytes.clone()));
        }
        Ok(self
            .unsaved
            .get(&real)
            .map_or(bytes, |text| text.clone().into_bytes()))
    }

    fn read_asset(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let real = self.admit(path)?;
        self.watched.read_asset(&real)
    }

    fn list(&mut self, folder: &Path) -> Vec<OsString> {
        self.watched.list(folder)
    }

    fn identity(&mut self, path: &Path) -> PathBuf {
        canonical(path)
    }
}
