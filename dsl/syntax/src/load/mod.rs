//! Reads a spec and every file that it uses into one list of items.

mod clips;
mod import;

use crate::ast::{self, Broken, Item, ItemKind, Lint, Member, MemberKind};
use crate::{parse_items, parse_members};
use import::Foreign;
use sinew_base::asset::Animation;
use sinew_base::foreign::{Format, Imports};
use sinew_base::limits;
use sinew_base::{self, Loader};
use sinew_base::{Code, Diagnostic};
use sinew_base::{FileId, Source, Sources, Span};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Reader<'a> {
    loader: &'a mut dyn Loader,
    sources: &'a mut Sources,
    report: &'a mut Vec<Diagnostic>,
    files: HashMap<PathBuf, FileId>,
    /// By file and root joint.
    assets: HashMap<(PathBuf, String), Arc<[Animation]>>,
    /// The files being read, outermost first.
    open: Vec<FileId>,
    /// Counts a file each time that an item takes it in.
    bytes: usize,
    imports: Imports,
    /// Some other program's files gave no spec.
    incomplete: bool,
}

pub struct Loaded {
    pub items: Vec<Item>,
    pub imports: Imports,
    /// Some text could not be read, so items or members may be missing.
    pub unreadable: bool,
}

impl<'a> Reader<'a> {
    pub fn new(
        loader: &'a mut dyn Loader,
        sources: &'a mut Sources,
        report: &'a mut Vec<Diagnostic>,
    ) -> Self {
        let (files, assets, open, imports) = Default::default();
        Self {
            loader,
            sources,
            report,
            files,
            assets,
            open,
            bytes: 0,
            imports,
            incomplete: false,
        }
    }

    /// The items of `root`, with each `use` replaced by what it brings in.
    pub fn read(mut self, root: Source) -> Loaded {
        let identity = self.loader.identity(&root.path);
        let file = self.sources.add(root, Span::default());
        self.files.insert(identity, file);
        let mut items = Vec::new();
        if self.admit(file, Span::new(file, 0..0)) {
            self.items(file, &[], &mut HashSet::from([file]), &mut items);
        }
        self.finish(items)
    }

    /// The items that other programs' files stand for.
    pub fn read_foreign(mut self, files: &[(Format, &Path)]) -> Loaded {
        let from = self.sources.add(
            Source {
                path: PathBuf::new(),
                text: String::new(),
            },
            Span::default(),
        );
        let foreign = |&(format, path): &(Format, &Path)| {
            let path = ast::Path {
                text: path.to_string_lossy().into_owned(),
                span: Span::default(),
            };
            Foreign {
                format,
                from,
                path,
                lints: Vec::new(),
            }
        };
        let items = self.import(&Vec::from_iter(files.iter().map(foreign)), None, &[]);
        self.finish(items)
    }

    fn finish(self, items: Vec<Item>) -> Loaded {
        Loaded {
            items,
            imports: self.imports,
            unreadable: self.incomplete || !self.report.is_empty(),
        }
    }

    fn items(
        &mut self,
        file: FileId,
        outer: &[Lint],
        seen: &mut HashSet<FileId>,
        all: &mut Vec<Item>,
    ) {
        self.open.push(file);
        let text = &self.sources.get(file).text;
        let parsed = parse_items(file, text, self.report);
        let mut foreign = Vec::new();
        for mut item in parsed.unwrap_or_else(|| crate::salvage_items(file, text)) {
            item.lints.splice(..0, outer.iter().cloned());
            match &mut item.kind {
                ItemKind::Use(path) => {
                    if let Some(found) = Foreign::of(file, path, &item.lints) {
                        foreign.push(found);
                    } else if let Some(used) = self.open_file(file, path, seen) {
                        self.items(used, &item.lints, seen, all);
                    }
                    continue;
                }
                ItemKind::Machine(machine) => {
                    let written = std::mem::take(&mut machine.members);
                    let mut foreign = Vec::new();
                    self.members(
                        file,
                        written,
                        &mut HashSet::new(),
                        &mut machine.members,
                        &mut foreign,
                    );
                    self.import_members(&foreign, machine, &item.lints, all);
                }
                ItemKind::Enum(_) | ItemKind::Broken(_) => {}
            }
            all.push(item);
        }
        all.extend(self.import(&foreign, None, &[]));
        self.open.pop();
    }

    fn members(
        &mut self,
        file: FileId,
        written: Vec<Member>,
        seen: &mut HashSet<FileId>,
        all: &mut Vec<Member>,
        foreign: &mut Vec<Foreign>,
    ) {
        for mut member in written {
            if let MemberKind::Clips(clips) = &mut member.kind
                && !self.read_clips(file, clips)
            {
                member.kind = MemberKind::Broken(Broken { words: Vec::new() });
            }
            let MemberKind::Use(path) = &member.kind else {
                all.push(member);
                continue;
            };
            if let Some(found) = Foreign::of(file, path, &member.lints) {
                foreign.push(found);
                continue;
            }
            let errors = self.report.len();
            let used = self.open_file(file, path, seen);
            let parsed = used
                .and_then(|used| parse_members(used, &self.sources.get(used).text, self.report));
            if let (Some(used), Some(parsed)) = (used, parsed) {
                let first = all.len();
                self.open.push(used);
                self.members(used, parsed, seen, all, foreign);
                self.open.pop();
                for brought in &mut all[first..] {
                    let scope = Span {
                        start: 0,
                        end: u32::MAX,
                        ..brought.keyword
                    };
                    brought.lints.splice(
                        ..0,
                        member.lints.iter().map(|lint| Lint {
                            scope,
                            ..lint.clone()
                        }),
                    );
                }
            } else if self.report.len() > errors {
                member.kind = MemberKind::Broken(Broken { words: Vec::new() });
                all.push(member);
            }
        }
    }

    fn beside(&self, file: FileId, path: &ast::Path) -> PathBuf {
        self.sources
            .get(file)
            .path
            .parent()
            .unwrap_or(Path::new(""))
            .join(&path.text)
    }

    /// The file that `path` names, unless it cannot be used or `seen` already holds it.
    fn open_file(
        &mut self,
        from: FileId,
        path: &ast::Path,
        seen: &mut HashSet<FileId>,
    ) -> Option<FileId> {
        if path.text.is_empty() {
            return None;
        }
        let full = self.beside(from, path);
        let identity = self.loader.identity(&full);
        let error = match self.files.get(&identity) {
            Some(known) if self.open.contains(known) => {
                Diagnostic::new(Code::DuplicateName, path.span, format!("{:?} would bring itself in", path.text))
                    .help("files cannot `use` one another in a circle; move what they share to a third")
            }
            _ if self.open.len() == limits::NESTING => {
                Diagnostic::limit(path.span, limits::NESTING, "files that use one another in a row")
            }
            Some(&known) => return (seen.insert(known) && self.admit(known, path.span)).then_some(known),
            None if self.files.len() == limits::FILES => Diagnostic::limit(path.span, limits::FILES, "files in one spec"),
            None if self.bytes > limits::SOURCE_BYTES => return None,
            None => match self.loader.read(&full) {
                Ok(bytes) => {
                    let file = self.sources.add(Source::from_bytes(full, &bytes), path.span);
                    self.files.insert(identity, file);
                    seen.insert(file);
                    return self.admit(file, path.span).then_some(file);
                }
                Err(error) => Diagnostic::new(Code::UnknownName, path.span, format!("cannot read {:?}: {error}", path.text))
                    .help("a path in a file is relative to that file, and one in a macro to the crate's `Cargo.toml`"),
            },
        };
        self.report.push(error);
        None
    }

    fn admit(&mut self, file: FileId, blame: Span) -> bool {
        let fitted = self.bytes <= limits::SOURCE_BYTES;
        self.bytes += self.sources.get(file).text.len();
        if fitted && self.bytes > limits::SOURCE_BYTES {
            self.report.push(Diagnostic::limit(
                blame,
                limits::SOURCE_BYTES,
                "bytes in one spec",
            ));
        }
        self.bytes <= limits::SOURCE_BYTES
    }
}
