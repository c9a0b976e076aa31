//! Writes a spec, and keeps track of where each part of it came from. Long lines are left to the formatter.

use sinew_dsl::{Span, limits};
use std::ops::Range;

/// A piece of one line, parts of which have an origin.
#[derive(Clone, Debug, Default)]
pub struct Text {
    text: String,
    origins: Vec<(Range<usize>, Span)>,
}

impl Text {
    /// Says that all of this came from `origin`, besides the parts that have their own.
    pub fn at(mut self, origin: Span) -> Self {
        self.origins.insert(0, (0..self.text.len(), origin));
        self
    }

    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.push(more);
        self
    }

    pub fn push(&mut self, more: impl Into<Self>) {
        let more = more.into();
        let shift = self.text.len();
        self.text += &more.text;
        let shifted =
            |(part, origin): (Range<usize>, Span)| (part.start + shift..part.end + shift, origin);
        self.origins.extend(more.origins.into_iter().map(shifted));
    }

    pub fn join(parts: impl IntoIterator<Item = impl Into<Self>>, separator: &str) -> Self {
        let mut joined = Self::default();
        for (index, part) in parts.into_iter().enumerate() {
            joined.push(if index == 0 { "" } else { separator });
            joined.push(part);
        }
        joined
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self {
            text,
            origins: Vec::new(),
        }
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Text {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

/// `text`, which came from `origin`.
pub fn at(origin: Span, text: impl Into<Text>) -> Text {
    text.into().at(origin)
}

#[derive(Debug, Default)]
pub struct Writer {
    all: Text,
    /// Where each open block starts, and its origin.
    open: Vec<(usize, Option<Span>)>,
}

impl Writer {
    /// One for the members of an item.
    pub fn inside_item() -> Self {
        Self {
            all: Text::default(),
            open: vec![(0, None)],
        }
    }

    /// `pub enum`, with its values.
    pub fn enumeration(&mut self, name: Text, values: Vec<Text>) {
        self.list(Text::from("pub enum ").then(name).then(" { "), values, " }");
    }

    pub fn line(&mut self, line: impl Into<Text>) {
        self.all.push("    ".repeat(self.open.len()));
        self.all.push(line);
        self.all.push("\n");
    }

    /// An empty line, unless there is one already or a block has just begun.
    pub fn gap(&mut self) {
        if !(self.all.is_empty()
            || self.all.text.ends_with("\n\n")
            || self.all.text.ends_with("{\n"))
        {
            self.all.push("\n");
        }
    }

    /// `marker` is `//` or `///`. Any text is safe in `comment`.
    pub fn comment(&mut self, marker: &str, comment: &str) {
        let plain = |letter: char| {
            if letter.is_ascii_graphic() || letter.is_alphanumeric() {
                letter
            } else {
                ' '
            }
        };
        self.line(format!(
            "{marker} {}",
            String::from_iter(comment.chars().map(plain)).trim()
        ));
    }

    /// Begins `head {`. Whatever in the block has no origin of its own has `origin`.
    pub fn open(&mut self, head: impl Into<Text>, origin: Option<Span>) {
        let start = self.all.text.len();
        let head = head.into();
        let brace = if head.is_empty() { "{" } else { " {" };
        self.line(head.then(brace));
        self.open.push((start, origin));
    }

    pub fn close(&mut self) {
        let (start, origin) = self.open.pop().expect("a block is open");
        if self.all.text.ends_with("\n\n") {
            self.all.text.pop();
        }
        self.line("}");
        self.all
            .origins
            .extend(origin.map(|origin| (start..self.all.text.len(), origin)));
    }

    /// `head a, b tail`
    pub fn list(&mut self, head: Text, entries: Vec<Text>, tail: &str) {
        self.line(head.then(Text::join(entries, ", ")).then(tail));
    }

    /// `head, a, b;`
    pub fn statement(&mut self, head: Text, options: Vec<Text>, origin: Span) {
        let parts = [head].into_iter().chain(options);
        self.line(Text::join(parts, ", ").then(";").at(origin));
    }

    /// Whether it is past the size that the compiler takes, so that writing more is a waste.
    pub fn is_full(&self) -> bool {
        self.all.text.len() > limits::SOURCE_BYTES
    }

    /// Adds a part that was written on its own, after an empty line.
    pub fn append(&mut self, part: Self) {
        if !part.all.is_empty() {
            self.gap();
            self.all.push(part.all);
        }
    }

    pub fn finish(self) -> (String, Vec<(Range<usize>, Span)>) {
        (self.all.text, self.all.origins)
    }
}
