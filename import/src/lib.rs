//! Reads other programs' files for the Sinew compiler.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

#[cfg(feature = "aseprite")]
pub mod aseprite;
#[cfg(feature = "text")]
mod bo3;
#[cfg(feature = "gltf")]
pub mod gltf;
#[cfg(feature = "text")]
mod naming;
#[cfg(any(feature = "csv", feature = "text"))]
mod records;
#[cfg(feature = "text")]
mod report;
#[cfg(feature = "text")]
mod torque;
#[cfg(feature = "csv")]
mod variants;
#[cfg(feature = "text")]
mod writer;

use sinew_dsl::Loader;
#[cfg(feature = "gltf")]
use sinew_dsl::asset::{Animation, Problem, Root};
#[cfg(feature = "text")]
use sinew_dsl::foreign::{Format, Job, Translation};
#[cfg(feature = "aseprite")]
use sinew_dsl::sprite;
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
        let mut report = report::Report::default();
        let spec = match job.format {
            Format::BlackOps3 => bo3::translate(job, self.0, &mut report),
            Format::Torque => torque::translate(&job, &mut report),
        };
        let (text, origins) = spec
            .filter(|_| !report.has_misread())
            .map(writer::Writer::finish)
            .unzip();
        Some(Translation {
            text,
            origins: origins.unwrap_or_default(),
            diagnostics: report.finish(),
        })
    }

    #[cfg(feature = "aseprite")]
    fn sprite(
        &mut self,
        path: &Path,
        format: sprite::Format,
    ) -> Option<Result<sprite::Sprite, sinew_dsl::asset::Problem>> {
        Some(aseprite::read(path, format, self.0))
    }

    #[cfg(feature = "csv")]
    fn sheet_reader(&self) -> Option<sinew_dsl::sheet::Reader> {
        Some(variants::read)
    }

    #[cfg(feature = "gltf")]
    fn animations(
        &mut self,
        path: &Path,
        root: Root<'_>,
    ) -> Option<Result<Vec<Animation>, Problem>> {
        Some(gltf::Document::open(path, self.0).and_then(|document| document.animations(root)))
    }
}
