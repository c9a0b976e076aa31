//! A glTF file that is named on the command line.

use crate::failure::Failure;
use crate::report::{FileError, Reporter};
use sinew_dsl::Disk;
use sinew_dsl::asset::{Animation, Root};
use sinew_import::gltf::{self, Document};
use std::path::Path;

pub struct Asset {
    pub animations: Vec<Animation>,
    /// How many were reported.
    pub warnings: usize,
}

pub fn read(path: &Path, reporter: Reporter) -> Result<Asset, Failure> {
    let read = Document::open(path, &mut Disk::default())
        .and_then(|document| document.animations(Root::Guess));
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
