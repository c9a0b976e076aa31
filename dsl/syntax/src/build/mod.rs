//! Builds the `ast` from the syntax tree.

mod behavior;
mod blending;
mod clip;
mod cursor;
mod effect;
mod expr;
mod item;
mod loadout;
mod rename;
mod roster;
mod sequence;
mod state;
mod table;

pub use cursor::Cursor;

use crate::ast::{Broken, Lint, Name, Rename};
use crate::{Kind, Node, is_letter};
use sinew_base::{Code, Diagnostic, Level, Span, limits};

/// How many words of a skipped entry are kept.
const BROKEN_WORDS: usize = 16;

pub struct Builder<'a> {
    report: &'a mut Vec<Diagnostic>,
    /// The attributes met since the current member or item began.
    lints: Vec<Lint>,
    renames: Vec<Rename>,
}

impl<'a> Builder<'a> {
    pub fn new(report: &'a mut Vec<Diagnostic>) -> Self {
        Self {
            report,
            lints: Vec::new(),
            renames: Vec::new(),
        }
    }

    fn error(&mut self, span: Span, message: &str, help: &str) {
        let error = Diagnostic::new(Code::Syntax, span, message);
        self.report.push(error.help(help));
    }

    /// Fills in an option that can be given only once. `node` begins with its keyword.
    fn once<T>(&mut self, option: &mut Option<T>, value: T, node: Node) {
        if option.is_some() {
            self.given_twice(node);
        }
        *option = Some(value);
    }

    fn given_twice(&mut self, node: Node) {
        let span = keyword(node);
        let message = format!("`{}` is given twice", &node.text()[..span.range().len()]);
        let error = Diagnostic::new(Code::DuplicateName, span, message);
        self.report.push(error.help("remove one of them"));
    }

    /// Builds each remaining child of a kind.
    fn each<T>(
        &mut self,
        parts: &mut Cursor,
        kind: Kind,
        build: fn(&mut Self, Node) -> T,
    ) -> Vec<T> {
        let mut built = Vec::new();
        while let Some(child) = parts.take(kind) {
            built.push(build(self, child));
        }
        built
    }

    fn name(&mut self, token: Node) -> Name {
        let span = token.span();
        let mut text = token.text();
        if let [b'r', b'#', ..] = text.as_bytes() {
            text = &text[2..];
        }
        if text.len() > limits::NAME_LENGTH {
            let what = "characters in a name";
            self.report
                .push(Diagnostic::limit(span, limits::NAME_LENGTH, what));
            text = &text[..limits::NAME_LENGTH];
        }
        Name {
            text: text.to_owned(),
            span,
        }
    }

    fn next_name(&mut self, parts: &mut Cursor) -> Name {
        self.name(parts.expect(Kind::name))
    }

    fn maybe_name(&mut self, parts: &mut Cursor) -> Option<Name> {
        Some(self.name(parts.take(Kind::name)?))
    }

    fn names(&mut self, parts: &mut Cursor) -> Vec<Name> {
        self.each(parts, Kind::name, Self::name)
    }

    /// Opens an entry that may have attributes: notes them, and gives its docs and the rest.
    fn attributed<'t>(&mut self, entry: Node<'t>) -> (Vec<String>, Cursor<'t>) {
        let scope = entry.span();
        let mut cursor = Cursor::new(entry);
        let mut docs = entry.docs();
        if cursor
            .peek()
            .is_some_and(|first| matches!(first.kind(), Kind::attribute | Kind::bad_attribute))
        {
            self.renames_in(entry);
        }
        let most = self.lints.len() + limits::ATTRIBUTES;
        loop {
            if cursor.eat(Kind::bad_attribute).is_some() {
                continue;
            }
            let Some(attribute) = cursor.eat(Kind::attribute) else {
                break;
            };
            let mut parts = Cursor::new(attribute);
            let level = match (parts.has(Kind::kw_allow), parts.has(Kind::kw_warn)) {
                (true, _) => Level::Allowed,
                (_, true) => Level::Warning,
                _ => Level::Error,
            };
            while let Some(code) = self.maybe_name(&mut parts) {
                self.lints.push(Lint { level, code, scope });
            }
            if let Some(next) = cursor.peek() {
                docs.append(&mut next.docs());
            }
        }
        // A `use` hands its attributes to everything that it brings in.
        if most < self.lints.len() {
            let extra = self.lints[most].code.span;
            let what = "attributes in one place";
            self.report
                .push(Diagnostic::limit(extra, limits::ATTRIBUTES, what));
            self.lints.truncate(most);
        }
        (docs, cursor)
    }
}

/// The first word of a node.
fn keyword(node: Node) -> Span {
    let text = node.text().as_bytes();
    let mut length = 0;
    while length < text.len() && is_letter(text[length] as char) {
        length += 1;
    }
    let mut span = node.span();
    span.end = span.start + length as u32;
    span
}

fn broken(skipped: Node) -> Broken {
    let mut words = Vec::new();
    let mut tokens = Cursor::new(skipped);
    while words.len() < BROKEN_WORDS
        && let Some(word) = tokens.take(Kind::name)
    {
        let text = word.text().trim_start_matches("r#");
        if text.len() <= limits::NAME_LENGTH {
            words.push(Name {
                text: text.to_owned(),
                span: skipped.span(),
            });
        }
    }
    Broken { words }
}
