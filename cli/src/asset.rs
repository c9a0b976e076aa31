//! A glTF or `.aseprite` file that is named on the command line.

use crate::failure::Failure;
use crate::report::{FileError, Reporter};
use sinew_dsl::Disk;
use sinew_dsl::asset::{Animation, Root};
use sinew_dsl::sprite::Format;
use sinew_import::aseprite;
use sinew_import::gltf::{self, Document};
use std::path::Path;

pub struct Asset {
    pub animations: Vec<Animation>,
    /// How many were reported.
    pub warnings: usize,
}

/// A `.json` by itself is taken for a part of a Black Ops 3 asset.
pub fn is_asset(path: &Path) -> bool {
    gltf::is_gltf(path) || Format::of(path) == Some(Format::Binary)
}

pub fn read(path: &Path, reporter: Reporter) -> Result<Asset, Failure> {
    let disk = &mut Disk::default();
    let read = match Format::of(path) {
        Some(format) => aseprite::read(path, format, disk).map(|sprite| sprite.animations),
        None => Document::open(path, disk).and_then(|document| document.animations(Root::Guess)),
    };
    let animations = read.map_err(|problem| {
        reporter.file_error(&FileError::asset(path, problem));
        Failure::Input
    })?;
    let faults = gltf::naming_faults(&animations);
    for (place, fault) in &faults {
        let help =
            format!("give it a name of its own, or go by its place: `clip walk = \"#{place}\";`");
        reporter.file_error(&FileError::not_imported(
            path,
            format!("in `{}`, {fault}", path.display()),
            help,
        ));
    }
    Ok(Asset {
        animations,
        warnings: faults.len(),
    })
}
