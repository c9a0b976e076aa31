//! Colours, hovers and completions for the page's editor, from the language server's analysis.

use super::tabs::Tabs;
use serde::Deserialize;
use serde_json::{Value, json};
use sinew_lsp::analysis::{self, Colour, File, Page, Sort};
use std::ops::Range;
use std::path::PathBuf;

/// The page would take longer over the colours of a larger file than the pause between two keys.
const COLOURED_BYTES: usize = 1 << 20;

#[derive(Deserialize)]
pub struct Question {
    tab: String,
    path: PathBuf,
    /// The file as the page has it.
    text: String,
    /// In UTF-16 units, as are those of the answers.
    #[serde(default)]
    offset: usize,
}

impl Question {
    /// As the tab last compiled it.
    fn file(&self, tabs: &Tabs) -> Option<File> {
        tabs.get(&self.tab)?.compiled.file(&self.path)
    }

    fn unchanged_file(&self, tabs: &Tabs) -> Option<File> {
        self.file(tabs).filter(|file| file.page.text == self.text)
    }

    fn offset_in(&self, text: &str) -> usize {
        let mut units = 0;
        let found = text.char_indices().find(|(_, letter)| {
            units += letter.len_utf16();
            units > self.offset
        });
        found.map_or(text.len(), |(offset, _)| offset)
    }
}

/// Turns ranges of bytes, which must be given in order, into UTF-16 units.
fn units_in(text: &str) -> impl FnMut(Range<usize>) -> [usize; 2] {
    let (mut done, mut units) = (0, 0);
    move |range| {
        [range.start, range.end].map(|offset| {
            units += text[done..offset].encode_utf16().count();
            done = offset;
            units
        })
    }
}

pub fn colours(tabs: &Tabs, question: &Question) -> Option<Value> {
    let file = question.unchanged_file(tabs)?;
    if file.page.text.len() > COLOURED_BYTES {
        return Some(json!([]));
    }
    let mut units = units_in(&file.page.text);
    let token = |(range, colour)| {
        let [from, to] = units(range);
        let kind = match colour {
            Colour::Name(kind, _) => format!("{kind:?}"),
            _ => format!("{colour:?}"),
        };
        json!([from, to, kind.to_lowercase()])
    };
    Some(analysis::highlights(&file).into_iter().map(token).collect())
}

pub fn hover(tabs: &Tabs, question: &Question) -> Option<Value> {
    let file = question.unchanged_file(tabs)?;
    let (range, markdown) = analysis::hover(&file, question.offset_in(&file.page.text))?;
    let [from, to] = units_in(&file.page.text)(range);
    Some(json!({"from": from, "to": to, "markdown": markdown}))
}

pub fn complete(tabs: &Tabs, question: &Question) -> Option<Value> {
    let mut file = question.file(tabs)?;
    file.page = Page::new(&file.page.path, &question.text);
    let found = analysis::complete(&file, question.offset_in(&file.page.text));
    let choices = found.choices.iter().map(|choice| {
        let (detail, snippet) = match choice.sort {
            Sort::Name(kind) => (analysis::noun(kind), None),
            Sort::Snippet(text) => ("…".to_owned(), Some(text)),
            Sort::Keyword => (String::new(), None),
            sort => (format!("{sort:?}").to_lowercase(), None),
        };
        json!({"label": choice.label, "detail": detail, "snippet": snippet})
    });
    let choices = Value::from_iter(choices);
    let [from, to] = units_in(&file.page.text)(found.range);
    Some(json!({"from": from, "to": to, "choices": choices}))
}
