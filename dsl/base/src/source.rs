//! The text that a spec was read from, and places in it.

use crate::order;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// One of the [`Sources`] of a spec.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

impl FileId {
    /// The text that compiling began with.
    pub const ROOT: Self = Self(0);
}

/// A range of bytes in one file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, range: Range<usize>) -> Self {
        Self {
            file,
            start: range.start as u32,
            end: range.end as u32,
        }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this to the end of `other`.
    pub fn to(self, other: Self) -> Self {
        Self {
            end: other.end,
            ..self
        }
    }

    pub fn contains(self, other: Self) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }
}

/// Where a thing was written is no part of its structure, so a span adds nothing to a hash.
impl Hash for Span {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// One file, or the tokens of one macro call.
#[derive(Clone, Debug)]
pub struct Source {
    /// Its name in diagnostics. Its own `use` paths are relative to the folder of this.
    pub path: PathBuf,
    pub text: String,
}

/// A line and a column, both counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// Every text that was read for one spec.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// The specs of one Rust file share it.
    files: Vec<Arc<Source>>,
    /// For each file, the path in the root that first led to it.
    origins: Vec<Span>,
    /// For each file, where its lines end. They are only found once a position is asked for.
    line_ends: Vec<OnceLock<Vec<usize>>>,
    /// For each file, its parts and their originals, outer ones first. Only a file that an
    /// importer wrote has any.
    translations: Vec<Vec<(Range<usize>, Span)>>,
}

impl Sources {
    /// `origin` is the `use` that names the file.
    pub fn add(&mut self, source: Source, origin: Span) -> FileId {
        self.origins.push(self.in_root(origin));
        self.files.push(Arc::new(source));
        self.line_ends.push(OnceLock::new());
        self.translations.push(Vec::new());
        FileId(self.files.len() as u32 - 1)
    }

    /// Adds an importer's text. What is in none of its `parts` came from `origin`.
    pub fn add_translation(
        &mut self,
        source: Source,
        origin: Span,
        mut parts: Vec<(Range<usize>, Span)>,
    ) -> FileId {
        order::sort_by(&mut parts, &|(a, _), (b, _)| {
            a.start.cmp(&b.start).then(b.end.cmp(&a.end))
        });
        parts.insert(0, (0..usize::MAX, origin));
        let file = self.add(source, origin);
        self.translations[file.0 as usize] = parts;
        file
    }

    /// Where a person wrote `span`, which is elsewhere if it is in an importer's text.
    pub fn original(&self, span: Span) -> Span {
        let Some(parts) = self.translations.get(span.file.0 as usize) else {
            return span;
        };
        let begun = &parts[..parts.partition_point(|(part, _)| part.start <= span.start as usize)];
        for (part, original) in begun.iter().rev() {
            if span.end as usize <= part.end {
                return *original;
            }
        }
        span
    }

    /// `span` itself if it is in the root, or else the path there that led to its file.
    pub fn in_root(&self, span: Span) -> Span {
        if span.file == FileId::ROOT {
            span
        } else {
            self.origins[span.file.0 as usize]
        }
    }

    /// Puts the file that the root was cut out of in its place. Both must have the same offsets.
    pub fn restore_root(&mut self, whole: Arc<Source>) {
        (self.files[0], self.line_ends[0]) = (whole, OnceLock::new());
    }

    pub fn ids(&self) -> impl Iterator<Item = FileId> + use<> {
        (0..self.files.len() as u32).map(FileId)
    }

    /// Names the files under `folder` relative to it.
    pub fn shorten_paths(&mut self, folder: &Path) {
        for file in &mut self.files {
            if let Ok(short) = file.path.strip_prefix(folder).map(Path::to_owned) {
                Arc::make_mut(file).path = short;
            }
        }
    }

    pub fn get(&self, file: FileId) -> &Source {
        &self.files[file.0 as usize]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Source> {
        self.files.iter().map(Arc::as_ref)
    }

    pub fn text(&self, span: Span) -> &str {
        &self.get(span.file).text[span.range()]
    }

    /// Where `span` starts.
    pub fn position(&self, span: Span) -> Position {
        let text = &self.get(span.file).text;
        let at = span.start as usize;
        let ends = self.line_ends[span.file.0 as usize].get_or_init(|| line_ends(text));
        let earlier = ends.partition_point(|&end| end < at);
        let start = ends[..earlier].last().map_or(0, |end| end + 1);
        Position {
            line: earlier + 1,
            column: text[start..at].chars().count() + 1,
        }
    }
}

fn line_ends(text: &str) -> Vec<usize> {
    let mut ends = Vec::new();
    for (end, _) in text.match_indices('\n') {
        ends.push(end);
    }
    ends
}

impl Source {
    /// A file's text, whatever its line ends and byte order mark.
    pub fn from_bytes(path: PathBuf, bytes: &[u8]) -> Self {
        // A file that was cut at the limit must stay past it, and not pass for a shorter one.
        let too_long = bytes.len() > crate::limits::SOURCE_BYTES;
        Self {
            path,
            text: if too_long {
                "\n".repeat(bytes.len())
            } else {
                crate::decode(bytes)
            },
        }
    }
}
