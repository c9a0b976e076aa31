//! What the stage is given: models, sprites, and what can be seen of a machine besides its pose.
//!
//! The page names a clip of a build and never a file, so it gets only what a spec's assets use.

mod gallery;
mod model;
pub mod sights;
mod sprite;

use super::http::{Content, Refusal};
use super::shelf::Shelf;
use gallery::Gallery;
use serde::Deserialize;
use sinew_dsl::asset::{Origin, Problem};
use sinew_dsl::model::{Clip, Machine};
use sinew_import::gltf::{Document, Meshes};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What the page asks of a machine's assets.
#[derive(Clone, Copy, Deserialize)]
#[serde(tag = "want", rename_all = "lowercase")]
pub enum Want {
    /// The joints of the file that shows the machine.
    Rig,
    /// Its meshes, which refer to the next two.
    Meshes,
    Buffer {
        place: usize,
    },
    Image {
        place: usize,
    },
    /// A clip, as poses of that rig.
    Clip {
        clip: usize,
    },
    /// Where the frames of a clip's sprite are on its sheet, if it has one.
    Cells {
        clip: usize,
    },
    Sheet {
        clip: usize,
    },
    /// One frame of a sprite that has no sheet.
    Pixels {
        clip: usize,
        frame: usize,
    },
}

/// The files that have been opened since the last change on disk.
#[derive(Default)]
pub struct Assets {
    /// The pictures that the spec's assets used when the command was given.
    pictures: HashSet<PathBuf>,
    documents: HashMap<Arc<Path>, Document>,
    meshes: HashMap<Arc<Path>, Result<Meshes, Problem>>,
}

impl Assets {
    /// `known` are the files that the spec uses as the command is given.
    pub fn new(known: &HashSet<PathBuf>) -> Self {
        Self {
            pictures: gallery::used_by(known),
            ..Self::default()
        }
    }

    pub fn forget(&mut self) {
        self.documents.clear();
        self.meshes.clear();
    }

    pub fn give(
        &mut self,
        want: Want,
        machine: &Machine,
        shelf: &mut Shelf,
    ) -> Result<Content, Refusal> {
        Ok(match want {
            Want::Rig => self.rig(machine, shelf)?.into(),
            Want::Meshes => self.description(machine, shelf)?.into(),
            Want::Buffer { place } => self.buffer(machine, shelf, place)?.into(),
            Want::Image { place } => self.image(machine, shelf, place)?.into(),
            Want::Clip { clip } => self.clip(machine, shelf, imported(machine, clip)?)?.into(),
            Want::Cells { clip } => sprite::cells(imported(machine, clip)?.1, shelf)?.into(),
            Want::Sheet { clip } => {
                let gallery = &mut Gallery::new(shelf, &self.pictures);
                sprite::sheet(imported(machine, clip)?.1, gallery)?.into()
            }
            Want::Pixels { clip, frame } => {
                sprite::pixels(imported(machine, clip)?.1, frame, shelf)?.into()
            }
        })
    }
}

/// Whether it is from a glTF file.
pub fn is_skeletal(clip: &Clip) -> bool {
    clip.origin.is_some() && clip.frames.is_empty()
}

fn imported(machine: &Machine, place: usize) -> Result<(&Clip, &Origin), Refusal> {
    let clip = machine.clips.values().nth(place);
    clip.and_then(|clip| Some((clip, clip.origin.as_ref()?)))
        .ok_or_else(|| Refusal::bad("that clip is not from a file"))
}

/// A sentence about a file.
fn about(file: &Path, words: &str) -> String {
    let name = file.file_name().unwrap_or_default();
    format!("`{}` {words}.", name.display())
}

fn fault(file: &Path, Problem { message, help, .. }: &Problem) -> String {
    match help {
        Some(help) => about(file, &format!("{message}; {help}")),
        None => about(file, message),
    }
}

fn refusal(file: &Path) -> impl Fn(Problem) -> Refusal {
    move |problem| Refusal::bad(fault(file, &problem))
}
