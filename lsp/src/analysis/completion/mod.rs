//! What could be typed at the cursor. `place` asks the grammar, and `names` the index and the model.

mod item;
mod keywords;
mod names;
mod place;
mod values;

use super::{File, uses};
use item::Item;
use place::{Place, Way};
use sinew_dsl::index;
use sinew_syntax::Kind;
use std::collections::HashSet;
use std::fs;
use std::ops::Range;

/// A character can have thousands of clips, and nobody scrolls through those.
const MOST_CHOICES: usize = 200;

#[derive(Default)]
pub struct Completions {
    /// What a choice replaces.
    pub range: Range<usize>,
    /// Those that have the letters typed so far, the likeliest first.
    pub choices: Vec<Choice>,
    /// Whether there were too many, so that more letters may bring others.
    pub is_cut_short: bool,
}

#[derive(Debug)]
pub struct Choice {
    pub label: String,
    pub sort: Sort,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    Name(index::Kind),
    /// A word of the language, or a name that is built in.
    Keyword,
    /// A whole entry, with `${1:placeholders}` as editors write them.
    Snippet(&'static str),
    Animation,
    Joint,
    File,
}

pub fn complete(file: &File, offset: usize) -> Completions {
    let page = &file.page;
    let root = if file.holds_members {
        Kind::members
    } else {
        Kind::items
    };
    let body = page
        .bodies()
        .into_iter()
        .find(|body| body.start <= offset && offset <= body.end);
    let found = body.and_then(|body| {
        Some((
            Place::find(root, &page.text[body.clone()], offset - body.start)?,
            body.start,
        ))
    });
    let Some((place, start)) = found else {
        return Completions::default();
    };
    let range = start + place.word.start..start + place.word.end;
    let typed = &page.text[range.start..offset];
    let mut menu = Menu {
        typed,
        is_in_string: place.is_in_string,
        seen: HashSet::new(),
        choices: Vec::new(),
    };

    let items = place
        .ways()
        .next()
        .map_or(Vec::new(), |way| Item::around(file, way));
    for way in place.ways() {
        match way.kind(0) {
            Kind::name if !place.is_in_string => names::offer(&mut menu, file, &items, way),
            Kind::string => strings(&mut menu, file, &items, way),
            _ => {}
        }
    }
    if !place.is_in_string {
        place.ways().for_each(|way| keywords::offer(&mut menu, way));
    }

    let mut choices = menu.choices;
    choices.sort_by_key(|choice| !choice.label.starts_with(typed));
    let is_cut_short = choices.len() > MOST_CHOICES;
    choices.truncate(MOST_CHOICES);
    Completions {
        range,
        choices,
        is_cut_short,
    }
}

/// The choices so far.
struct Menu<'a> {
    typed: &'a str,
    is_in_string: bool,
    seen: HashSet<String>,
    choices: Vec<Choice>,
}

impl Menu<'_> {
    fn add(&mut self, label: &str, sort: Sort) {
        let mut letters = label.chars();
        let fits = self
            .typed
            .chars()
            .all(|typed| letters.any(|own| own.eq_ignore_ascii_case(&typed)));
        if fits && self.seen.insert(label.to_owned()) {
            let label = label.to_owned();
            self.choices.push(Choice { label, sort });
        }
    }

    fn add_words(&mut self, words: &[&str]) {
        words.iter().for_each(|word| self.add(word, Sort::Keyword));
    }

    fn add_string(&mut self, text: &str, sort: Sort) {
        let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
        let quote = if self.is_in_string { "" } else { "\"" };
        self.add(&format!("{quote}{escaped}{quote}"), sort);
    }
}

fn strings(menu: &mut Menu, file: &File, items: &[Item], way: Way) {
    let is_joint = way.kind(1) == Kind::joints || way.before().ends_with("root");
    if is_joint {
        let models = items
            .iter()
            .flat_map(|item| &item.machine.header.animations);
        let joints = models
            .filter_map(|model| model.first())
            .flat_map(|first| &*first.origin.joints);
        for joint in joints.filter(|joint| !joint.name.is_empty()) {
            menu.add_string(&joint.name, Sort::Joint);
        }
    } else if matches!(way.kind(1), Kind::clip | Kind::extern_clip) {
        items
            .iter()
            .flat_map(Item::animations)
            .for_each(|name| menu.add_string(name, Sort::Animation));
    } else if menu.is_in_string && file.lists_folders {
        let folder = &menu.typed[..menu.typed.rfind('/').map_or(0, |slash| slash + 1)];
        let entries = fs::read_dir(uses::base(&file.page).join(folder))
            .into_iter()
            .flatten()
            .flatten();
        let name = |entry: fs::DirEntry| {
            let name = entry
                .file_name()
                .into_string()
                .ok()
                .filter(|name| !name.starts_with('.'))?;
            Some(format!(
                "{folder}{name}{}",
                if entry.path().is_dir() { "/" } else { "" }
            ))
        };
        let mut paths = Vec::from_iter(entries.filter_map(name));
        paths.sort();
        paths
            .iter()
            .for_each(|path| menu.add_string(path, Sort::File));
    }
}
