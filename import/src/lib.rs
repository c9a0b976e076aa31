//! Reads other programs' files for the Sinew compiler.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

#[cfg(feature = "text")]
pub mod naming;
#[cfg(feature = "text")]
pub mod writer;

use sinew_dsl::Loader;
#[cfg(feature = "text")]
use sinew_dsl::foreign::{Format, Job, Translation};
use std::io;
use std::path::{Path, PathBuf};

/// Adds to a loader the formats that this crate's features switch on.
pub struct Importer<'a>(pub &'a mut dyn Loader);

impl Loader for Importer<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.read(path)
    }

    fn identity(&mut self, path: &Path) -> PathBuf {
        self.0.identity(path)
    }

    #[cfg(feature = "text")]
    fn import(&mut self, job: Job<'_>) -> Option<Translation> {
        match job.format {
            Format::BlackOps3 => None,
            Format::Torque => None,
        }
    }
}
