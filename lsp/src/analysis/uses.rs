//! Which files use which. A file means something only as a part of the specs that take it in.

use super::Page;
use super::files::{self, Pages, identity};
use super::page::can_hold_specs;
use sinew_dsl::FileId;
use sinew_syntax::ast::ItemKind;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The most entries that are looked at under one folder, nearest first.
const ENTRIES: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
enum How {
    AtTheTop,
    InAnItem,
    /// By `include_spec!`, which makes it a spec of its own.
    Included,
}

struct Known {
    /// Its length and its time on the disk, unless it is open.
    stamp: Option<(u64, SystemTime)>,
    links: Vec<(PathBuf, How)>,
}

#[derive(Default)]
pub(super) struct Uses(BTreeMap<PathBuf, Known>);

impl Uses {
    /// Finds the files under `folders` and all that those lead to, and reads what has changed.
    pub fn survey(&mut self, folders: &BTreeSet<PathBuf>, open: &Pages) {
        let mut earlier = std::mem::take(&mut self.0);
        let mut waiting = Vec::from_iter(open.keys().cloned());
        waiting.extend(folders.iter().flat_map(|folder| sources_under(folder)));
        while let Some(path) = waiting.pop() {
            if self.0.contains_key(&path) || !can_hold_specs(&path) {
                continue;
            }
            let stamp = stamp(&path).filter(|_| !open.contains_key(&path));
            let same = earlier
                .remove(&path)
                .filter(|known| stamp.is_some() && known.stamp == stamp);
            let known = same.unwrap_or_else(|| {
                let links = files::page(open, &path).map_or(Vec::new(), |page| links(&page));
                Known { stamp, links }
            });
            waiting.extend(known.links.iter().map(|(to, _)| to.clone()));
            self.0.insert(path, known);
        }
    }

    pub fn note(&mut self, open: &Page) {
        let (stamp, links) = (None, links(open));
        self.0.insert(open.path.clone(), Known { stamp, links });
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path)
    }

    /// The outermost files that take this one in, which may be itself.
    pub fn roots(&self, path: &Path) -> Vec<PathBuf> {
        let is_root = |file: &&Path| {
            self.users(file).next().is_none()
                || self.users(file).any(|(_, how)| how == How::Included)
        };
        let roots = self.above(path).into_iter().filter(is_root);
        roots.map(Path::to_owned).collect()
    }

    pub fn holds_members(&self, path: &Path) -> bool {
        let mut above = self.above(path).into_iter();
        above.any(|file| self.users(file).any(|(_, how)| how == How::InAnItem))
    }

    /// The file, those that `use` it, and theirs in turn.
    fn above<'a>(&'a self, path: &'a Path) -> BTreeSet<&'a Path> {
        let mut found = BTreeSet::new();
        let mut waiting = vec![path];
        while let Some(file) = waiting.pop() {
            if found.insert(file) {
                let users = self.users(file).filter(|&(_, how)| how != How::Included);
                waiting.extend(users.map(|(user, _)| user));
            }
        }
        found
    }

    fn users<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = (&'a Path, How)> {
        self.0.iter().flat_map(move |(user, known)| {
            let links = known.links.iter().filter(move |(to, _)| to == path);
            links.map(|&(_, how)| (user.as_path(), how))
        })
    }
}

fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let about = fs::metadata(path).ok()?;
    Some((about.len(), about.modified().ok()?))
}

/// Links to folders are not followed, and hidden folders and what is built are passed over.
fn sources_under(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut waiting = VecDeque::from([folder.to_owned()]);
    let mut room = ENTRIES;
    while let Some(folder) = waiting.pop_front() {
        for entry in fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .take(room)
        {
            room -= 1;
            let name = entry.file_name();
            let path = entry.path();
            if name.as_encoded_bytes().starts_with(b".") || name == "node_modules" {
                continue;
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                let is_built = path.join("CACHEDIR.TAG").exists()
                    || (name == "target" && path.with_file_name("Cargo.toml").exists());
                waiting.extend((!is_built).then_some(path));
            } else if can_hold_specs(&path) {
                found.push(identity(&path));
            }
        }
    }
    found
}

/// The folder that the paths in a file start from.
pub(super) fn base(page: &Page) -> PathBuf {
    let own = || page.path.parent().unwrap_or(Path::new("")).to_owned();
    sinew_live::crate_folder(&page.path).unwrap_or_else(own)
}

/// This is done at each key, so only the `use`s are parsed.
fn links(page: &Page) -> Vec<(PathBuf, How)> {
    if page.is_rust() && !page.text.contains("spec") {
        return Vec::new();
    }
    let mut written = Vec::new();
    if page.is_rust() {
        let calls = sinew_live::calls(&page.text);
        let paths = calls.filter(|call| call.name == sinew_live::Macro::IncludeSpec);
        written.extend(paths.map(|call| {
            (
                page.text[call.body].trim_end_matches([',', ' ', '\n']),
                How::Included,
            )
        }));
    }
    for body in page.bodies() {
        let text = &page.text[body];
        let code = sinew_syntax::scan(text).code;
        let (mut depth, mut opened) = (0_usize, None);
        for (at, byte) in code.bytes().enumerate() {
            match (byte, opened) {
                (b'{', _) => depth += 1,
                (b'}', _) => depth = depth.saturating_sub(1),
                (b'"', None) => opened = Some(at),
                (b'"', Some(start)) => {
                    opened = None;
                    if code[..start].trim_end().ends_with("use") {
                        let how = [How::AtTheTop, How::InAnItem][depth.min(1)];
                        written.push((&text[start..=at], how));
                    }
                }
                _ => {}
            }
        }
    }
    let base = base(page);
    let link = |(string, how)| Some((identity(&base.join(path_in(string)?)), how));
    written.into_iter().filter_map(link).collect()
}

/// What a string token says.
pub(super) fn path_in(string: &str) -> Option<String> {
    let text = format!("use {string};");
    let mut items = sinew_syntax::parse_items(FileId::ROOT, &text, &mut Vec::new());
    match items.pop()?.kind {
        ItemKind::Use(path) => Some(path.text),
        _ => None,
    }
}
