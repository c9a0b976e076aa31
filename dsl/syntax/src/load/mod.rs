//! Reads a spec and every file that it uses into one list of items.

mod clips;
mod damage;
mod import;
mod variants;

pub use damage::Damage;

use crate::ast::{self, Broken, Item, ItemKind, Lint, Member, MemberKind};
use crate::{parse_items, parse_members};
use import::Foreign;
use sinew_base::asset::Animation;
use sinew_base::foreign::{Format, Imports};
use sinew_base::limits;
use sinew_base::sprite::{self, Reels};
use sinew_base::{self, Loader};
use sinew_base::{Code, Diagnostic};
use sinew_base::{FileId, Source, Sources, Span};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const RELATIVE_PATHS: &str =
    "a path in a file is relative to that file, and one in a macro to the crate's `Cargo.toml`";

pub struct Includer<'a> {
    loader: &'a mut dyn Loader,
    sources: &'a mut Sources,
    report: &'a mut Vec<Diagnostic>,
    /// By the loader's identity for each. This and `assets` are no longer than [`limits::FILES`].
    files: Vec<(PathBuf, FileId)>,
    /// By file and root joint.
    assets: Vec<(PathBuf, String, Arc<[Animation]>, Reels)>,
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
}

impl<'a> Includer<'a> {
    pub fn new(
        loader: &'a mut dyn Loader,
        sources: &'a mut Sources,
        report: &'a mut Vec<Diagnostic>,
    ) -> Self {
        Self {
            loader,
            sources,
            report,
            files: Vec::new(),
            assets: Vec::new(),
            open: Vec::new(),
            bytes: 0,
            imports: Imports::default(),
            incomplete: false,
        }
    }

    /// The items of `root`, with each `use` replaced by what it brings in.
    pub fn read(mut self, root: Source) -> Loaded {
        let identity = self.loader.identity(&root.path);
        let file = self.sources.add(root, Span::default());
        self.files.push((identity, file));
        let mut items = Vec::new();
        if self.admit(file, Span::new(file, 0..0)) {
            self.items(file, &[], &mut vec![file], &mut items);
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
        let mut uses = Vec::new();
        for &(format, path) in files {
            let path = ast::Path {
                text: path.display().to_string(),
                span: Span::default(),
            };
            uses.push(Foreign {
                format,
                from,
                path,
                lints: Vec::new(),
            });
        }
        let items = self.import(&uses, None, &[]);
        self.finish(items)
    }

    fn finish(self, items: Vec<Item>) -> Loaded {
        Loaded {
            items,
            imports: self.imports,
        }
    }

    fn items(&mut self, file: FileId, outer: &[Lint], seen: &mut Vec<FileId>, all: &mut Vec<Item>) {
        self.open.push(file);
        let text = &self.sources.get(file).text;
        let mut foreign = Vec::new();
        for mut item in parse_items(file, text, self.report) {
            let mut lints = outer.to_vec();
            lints.append(&mut item.lints);
            item.lints = lints;
            let errors = self.report.len();
            match &mut item.kind {
                ItemKind::Use(path) => {
                    if let Some(found) = Foreign::of(file, path, &item.lints) {
                        foreign.push(found);
                    } else if let Some(used) = self.open_file(file, path, seen) {
                        self.items(used, &item.lints, seen, all);
                    } else if item.is_damaged || self.has_lost_a_file(errors) {
                        all.push(Item::broken(Broken::UNREAD, item.span));
                    }
                    continue;
                }
                ItemKind::Machine(machine) => {
                    let written = std::mem::take(&mut machine.members);
                    let mut foreign = Vec::new();
                    self.members(
                        file,
                        written,
                        &mut Vec::new(),
                        &mut machine.members,
                        &mut foreign,
                    );
                    self.import_members(&foreign, machine, &item.lints, all);
                    item.is_damaged |=
                        self.has_lost_a_file(errors) || (self.incomplete && !foreign.is_empty());
                }
                ItemKind::Enum(_) | ItemKind::Broken(_) => {}
            }
            all.push(item);
        }
        all.append(&mut self.import(&foreign, None, &[]));
        self.open.pop();
    }

    fn members(
        &mut self,
        file: FileId,
        written: Vec<Member>,
        seen: &mut Vec<FileId>,
        all: &mut Vec<Member>,
        foreign: &mut Vec<Foreign>,
    ) {
        for mut member in written {
            if let MemberKind::Clips(clips) = &mut member.kind
                && !self.read_clips(file, clips)
            {
                member.kind = MemberKind::Broken(Broken::UNREAD);
            }
            if let MemberKind::Variants(path, sheet) = &mut member.kind {
                *sheet = self.open_sheet(file, path);
                if sheet.is_none() {
                    member.kind = MemberKind::Broken(Broken::UNREAD);
                }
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
            if let Some(used) = self.open_file(file, path, seen) {
                let parsed = parse_members(used, &self.sources.get(used).text, self.report);
                let first = all.len();
                self.open.push(used);
                self.members(used, parsed, seen, all, foreign);
                self.open.pop();
                for brought in &mut all[first..] {
                    inherit(brought, &member.lints);
                }
            } else if self.report.len() > errors {
                member.kind = MemberKind::Broken(Broken::UNREAD);
                all.push(member);
            }
        }
    }

    /// Whether something could not be read since there were this many `errors`.
    fn has_lost_a_file(&self, errors: usize) -> bool {
        // The limit of bytes is reported once, and every file after that is passed over.
        self.report.len() > errors || self.bytes > limits::SOURCE_BYTES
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
        seen: &mut Vec<FileId>,
    ) -> Option<FileId> {
        if path.text.is_empty() {
            return None;
        }
        let full = self.beside(from, path);
        let identity = self.loader.identity(&full);
        let error = match self.known_file(&identity) {
            Some(known) if self.open.contains(&known) => {
                let message = format!("{:?} would bring itself in", path.text);
                let help =
                    "files cannot `use` one another in a circle; move what they share to a third";
                Diagnostic::new(Code::DuplicateName, path.span, message).help(help)
            }
            _ if self.open.len() == limits::NESTING => Diagnostic::limit(
                path.span,
                limits::NESTING,
                "files that use one another in a row",
            ),
            Some(known) if seen.contains(&known) => return None,
            Some(known) => {
                seen.push(known);
                return self.admit(known, path.span).then_some(known);
            }
            None if self.files.len() == limits::FILES => {
                Diagnostic::limit(path.span, limits::FILES, "files in one spec")
            }
            None if self.bytes > limits::SOURCE_BYTES => return None,
            None if is_gltf(&full) || sprite::Format::of(&full) == Some(sprite::Format::Binary) => {
                let message = format!("{:?} holds animations, and `use` reads a spec", path.text);
                let help = format!("inside an item, write `clips from {:?};`", path.text);
                Diagnostic::new(Code::Syntax, path.span, message).help(help)
            }
            None => match self.loader.read(&full) {
                Ok(bytes) => {
                    let file = self
                        .sources
                        .add(Source::from_bytes(full, &bytes), path.span);
                    self.files.push((identity, file));
                    seen.push(file);
                    return self.admit(file, path.span).then_some(file);
                }
                Err(error) => {
                    let message = format!("cannot read {:?}: {error}", path.text);
                    Diagnostic::new(Code::UnknownName, path.span, message).help(RELATIVE_PATHS)
                }
            },
        };
        self.report.push(error);
        None
    }

    fn known_file(&self, identity: &Path) -> Option<FileId> {
        for (known, file) in &self.files {
            if known == identity {
                return Some(*file);
            }
        }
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

/// Gives a member the attributes of the `use` that brought it in, which cover all of its file.
fn inherit(member: &mut Member, outer: &[Lint]) {
    let mut lints = outer.to_vec();
    for lint in &mut lints {
        lint.scope = whole_file(member.span.file);
    }
    lints.append(&mut member.lints);
    member.lints = lints;
}

fn is_gltf(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("glb") || extension.eq_ignore_ascii_case("gltf")
}

fn whole_file(file: FileId) -> Span {
    Span::new(file, 0..u32::MAX as usize)
}
