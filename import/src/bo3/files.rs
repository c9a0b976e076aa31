//! Finds the files that an archetype leads to without naming them as Sinew would.

use super::json::{self, Json};
use crate::report::{Report, Word};
use sinew_dsl::{Diagnostic, FileId, Loader, Source, Sources, Span, limits};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// No path in the game has more folders than this.
const FOLDERS: usize = 8;

pub struct Files<'a> {
    pub sources: &'a mut Sources,
    loader: &'a mut dyn Loader,
    given: &'a [FileId],
    known: HashMap<PathBuf, FileId>,
    links: HashMap<(FileId, String), Option<FileId>>,
    bytes: usize,
}

impl<'a> Files<'a> {
    pub fn new(given: &'a [FileId], sources: &'a mut Sources, loader: &'a mut dyn Loader) -> Self {
        let known = given
            .iter()
            .map(|&file| (loader.identity(&sources.get(file).path), file))
            .collect();
        Self {
            sources,
            loader,
            given,
            known,
            links: HashMap::new(),
            bytes: 0,
        }
    }

    pub fn json(&self, file: FileId, report: &mut Report) -> Option<Json> {
        json::parse(file, &self.sources.get(file).text, report)
    }

    /// The file at `parts` from the folder of `origin`, in any case of letters.
    pub fn near(&mut self, origin: Span, parts: &[&str], report: &mut Report) -> Option<FileId> {
        let mut path = self
            .sources
            .get(origin.file)
            .path
            .parent()
            .unwrap_or(Path::new(""))
            .to_owned();
        for &part in parts {
            let mut names = self.loader.list(&path);
            names.retain(|name| name.eq_ignore_ascii_case(part));
            let exact = names.iter().min_by_key(|&name| (name != part, name));
            path.push(exact.map_or(part.as_ref(), |name| name.as_os_str()));
        }
        let identity = self.loader.identity(&path);
        if let Some(&known) = self.known.get(&identity) {
            return Some(known);
        }
        let bytes = self.loader.read(&path).ok()?;
        self.bytes += bytes.len();
        if self.bytes > limits::SOURCE_BYTES {
            report.push(Diagnostic::limit(
                origin,
                limits::SOURCE_BYTES,
                "bytes in one spec",
            ));
            return None;
        } else if self.known.len() >= limits::FILES {
            report.push(Diagnostic::limit(
                origin,
                limits::FILES,
                "files in one spec",
            ));
            return None;
        }
        let file = self.sources.add(Source::from_bytes(path, &bytes), origin);
        self.known.insert(identity, file);
        Some(file)
    }

    /// A link begins at the game's own folder, which is not known. So it means a file of that name
    /// among those given, or else as much of the end of its path as is found near the link.
    pub fn fragment(&mut self, link: &Word, report: &mut Report) -> Option<FileId> {
        let key = (link.span.file, link.key());
        if let Some(&known) = self.links.get(&key) {
            return known;
        } else if self.links.len() >= limits::FILES || self.bytes > limits::SOURCE_BYTES {
            report.push(Diagnostic::limit(
                link.span,
                limits::FILES,
                "files in one spec",
            ));
            return None;
        }
        let is_plain =
            |part: &&str| !part.is_empty() && !part.starts_with(['$', '.']) && !part.contains(':');
        let parts: Vec<&str> = link.text.split(['/', '\\']).filter(is_plain).collect();
        let name = parts.last().filter(|name| {
            [".json", ".ai_bt"]
                .iter()
                .any(|end| name.to_ascii_lowercase().ends_with(end))
        })?;
        let is_named = |&file: &FileId| {
            self.sources
                .get(file)
                .path
                .file_name()
                .is_some_and(|own| own.eq_ignore_ascii_case(name))
        };
        let given = self.given.iter().copied().find(is_named);
        let ends =
            || (parts.len().saturating_sub(FOLDERS)..parts.len()).map(|first| &parts[first..]);
        let mut paths = ends()
            .map(<[_]>::to_vec)
            .chain(ends().map(|end| [&[".."], end].concat()));
        let found = given.or_else(|| paths.find_map(|path| self.near(link.span, &path, report)));
        self.links.insert(key, found);
        found
    }
}
