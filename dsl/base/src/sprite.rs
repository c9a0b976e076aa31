//! What a [`Loader`](crate::Loader) finds in a file of Aseprite's that `clips from` names.

use crate::asset::Animation;
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// What Aseprite saves.
    Binary,
    /// What it exports beside a sheet.
    Json,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "aseprite" | "ase" => Some(Self::Binary),
            "json" => Some(Self::Json),
            _ => None,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Sprite {
    /// One for each tag, in the file's order.
    pub animations: Vec<Animation>,
    /// One for each animation.
    pub reels: Vec<Reel>,
}

/// The frames that a tag shows as it plays once, with every pass written out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reel {
    /// There is at least one.
    pub frames: Vec<Frame>,
    /// Whether it is a ping-pong that has come back to its first frame.
    pub returns: bool,
}

impl Reel {
    /// A loop is one more turn of a ping-pong, and so does not show that frame twice either.
    pub fn played(&self, looping: bool) -> &[Frame] {
        &self.frames[..self.frames.len() - usize::from(looping && self.returns)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// In the file, from 0.
    pub number: u16,
    /// When in the clip the next takes over, in units of time.
    pub end: u32,
}

/// The reel of each animation of a file. Only a sprite has any.
pub type Reels = Arc<[Reel]>;
