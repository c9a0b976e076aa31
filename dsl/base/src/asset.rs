//! What a [`Loader`](crate::Loader) finds in the file that `clips from` names.

use crate::Code;
pub use sinew_runtime::RootParts;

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
}

/// Where the root joint goes during an animation.
pub trait RootPath: std::fmt::Debug + Send + Sync {
    /// How far these parts have carried the character since the start, or else whatever is its
    /// travel, at no more than `Curve::KEYS` times in order. The last is the end. It is empty if
    /// the character never moves.
    fn curve(&self, parts: Option<RootParts>) -> Vec<Key>;

    /// Whether the joint is part of the body, so that not all that it does is travel.
    fn is_hips(&self) -> bool;
}

impl PartialEq for dyn RootPath {
    fn eq(&self, other: &Self) -> bool {
        const ALL: Option<RootParts> = Some(RootParts::ALL);
        self.curve(None) == other.curve(None) && self.curve(ALL) == other.curve(ALL)
    }
}

impl Eq for dyn RootPath {}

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
    /// It is `None` if nothing moves the root joint.
    pub path: Option<std::sync::Arc<dyn RootPath>>,
}

impl Origin {
    /// See [`RootPath::curve`].
    pub fn curve(&self, parts: Option<RootParts>) -> Vec<Key> {
        match &self.path {
            Some(path) => path.curve(parts),
            None => Vec::new(),
        }
    }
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
