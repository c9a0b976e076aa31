//! The seam through which other programs' files come in.
//!
//! An importer writes them out as a spec, and says where each part of that came from. The spec is
//! compiled like any other, and each finding is then moved to its place in the original files.

use crate::diagnostic::Diagnostic;
use crate::source::{FileId, Sources, Span};
use std::fmt;
use std::ops::Range;
use std::path::Path;

/// A family of files that are read together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    BlackOps3,
    Torque,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::BlackOps3, Self::Torque];

    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::BlackOps3 => &["ai_bt", "ai_asm", "ai_ast", "ai_am", "json"],
            Self::Torque => &["cs", "tscript"],
        }
    }

    /// What a file's extension says that it is, or `None` for a spec.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        for &format in &Self::ALL {
            for own in format.extensions() {
                if extension.eq_ignore_ascii_case(own) {
                    return Some(format);
                }
            }
        }
        None
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BlackOps3 => "Black Ops 3",
            Self::Torque => "Torque",
        })
    }
}

/// Files of one format, to be made into a spec.
#[derive(Debug)]
pub struct Job<'a> {
    pub format: Format,
    /// At least one, in the order named.
    pub files: &'a [FileId],
    /// What to call the character. With a name, the spec must have exactly one.
    pub name: Option<&'a str>,
    /// Holds `files`, and takes any others that they lead to.
    pub sources: &'a mut Sources,
}

/// What an importer made of a [`Job`].
#[derive(Default)]
pub struct Translation {
    /// Enums and characters. It is `None` if errors left nothing worth checking.
    pub text: Option<String>,
    /// Parts of `text`, and where each came from. Two parts are apart, or one is inside the other.
    pub origins: Vec<(Range<usize>, Span)>,
    /// The importer's own findings, in the original files.
    pub diagnostics: Vec<Diagnostic>,
}

/// What the importers made, for one spec.
#[derive(Default)]
pub struct Imports {
    /// The text of each translation.
    pub texts: Vec<FileId>,
    /// The importers' own findings.
    pub diagnostics: Vec<Diagnostic>,
}

/// Moves each finding in a translation to the original files.
pub fn relocate(diagnostics: &mut [Diagnostic], sources: &Sources) {
    for diagnostic in diagnostics {
        diagnostic.span = sources.original(diagnostic.span);
        for note in &mut diagnostic.notes {
            note.span = note.span.map(|span| sources.original(span));
        }
    }
}
