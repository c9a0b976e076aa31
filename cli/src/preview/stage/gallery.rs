//! The pictures that models and sprites may use. No spec can `use` one, so they are not on the shelf.

use super::sprite;
use crate::preview::shelf::{Shelf, canonical, has_extension};
use sinew_dsl::{Disk, Loader};
use sinew_import::gltf::{Document, is_gltf};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

const PICTURES: &[&str] = &["png", "jpg", "jpeg", "webp", "avif", "gif", "bmp"];

pub struct Gallery<'a, 'b> {
    pub shelf: &'a mut Shelf<'b>,
    known: &'a HashSet<PathBuf>,
}

impl<'a, 'b> Gallery<'a, 'b> {
    /// Any picture but those that are `known` must be in the spec's folder.
    pub fn new(shelf: &'a mut Shelf<'b>, known: &'a HashSet<PathBuf>) -> Self {
        Self { shelf, known }
    }
}

impl Loader for Gallery<'_, '_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let real = fs::canonicalize(path).inspect_err(|_| self.shelf.watched.note(path))?;
        if !has_extension(&real, PICTURES) {
            let kinds = PICTURES.join(", ");
            Err(io::Error::other(format!("only these are shown: {kinds}")))
        } else if self.known.contains(&real) || real.starts_with(&self.shelf.bounds.folder) {
            self.shelf.watched.read_asset(&real)
        } else {
            Err(io::Error::other(
                "it is outside the spec's folder, and was not in use when the previewer started; start that again",
            ))
        }
    }
}

/// Only notes what it is asked for.
struct Listener(HashSet<PathBuf>);

impl Loader for Listener {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.insert(canonical(path));
        Ok(Vec::new())
    }
}

/// The files that the models and sheets among `files` name as their pictures.
pub fn used_by(files: &HashSet<PathBuf>) -> HashSet<PathBuf> {
    let mut listener = Listener(HashSet::new());
    for file in files {
        if is_gltf(file) {
            let document = Document::open(file, &mut Disk::default());
            let _ = document.and_then(|own| own.meshes(&mut listener));
        } else if let Ok(Some(sheet)) = sprite::layout(file, &mut Disk::default()) {
            let _ = listener.read(&sprite::picture(file, &sheet));
        }
    }
    listener.0
}
