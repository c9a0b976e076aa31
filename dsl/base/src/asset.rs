//! What a [`Loader`](crate::Loader) finds in the file that `clips from` names.

use crate::Code;

/// The joint whose travel is the character's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root<'a> {
    /// The top of the skeleton.
    Guess,
    Joint(&'a str),
    None,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Animation {
    pub name: Option<String>,
    pub origin: Origin,
    /// In units of time.
    pub length: u32,
    /// How far the root has come since the start, at no more than `Curve::KEYS` times in order.
    /// The last is the end. It is empty if the root never moves.
    pub curve: Vec<Key>,
}

/// Where an animation is, for whatever wants to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub file: std::sync::Arc<std::path::Path>,
    /// Its place there.
    pub place: usize,
    /// The root joint, by its place among the file's nodes and by name.
    pub root: Option<(usize, String)>,
    /// Every node of the file, each after its parent.
    pub joints: std::sync::Arc<[Joint]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Joint {
    /// It is empty if the node has none.
    pub name: String,
    /// By its place in the same list.
    pub parent: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub time: u32,
    /// Millionths of a metre forward, right and up, and of a degree to the right.
    pub motion: [i32; 4],
}

/// Why a file gave no animations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub cause: Cause,
    /// What follows the file's name in a sentence.
    pub message: String,
    pub help: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It, or a file that it needs, cannot be read.
    Missing,
    Malformed,
    TooLarge,
    /// Two tags have one name.
    Namesakes,
    /// It is not clear which joint is the root.
    Root,
}

impl Cause {
    pub fn code(self) -> Code {
        match self {
            Self::Missing | Self::Root => Code::UnknownName,
            Self::Malformed => Code::Syntax,
            Self::TooLarge => Code::Limit,
            Self::Namesakes => Code::DuplicateName,
        }
    }
}
