//! Builds the syntax tree from pest's.

mod behavior;
mod effect;
mod expr;
mod item;
mod outfit;
mod sequence;
mod state;
mod table;

use super::ast::{Broken, Lint, Name};
use super::cursor::{Cursor, Pair};
use super::expected;
use super::grammar::Rule;
use super::prescan::Scanned;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic, Level};
use sinew_base::{FileId, Span};

/// Explaining an error parses again, and past this many the file is probably not a spec at all.
const EXPLAINED_ERRORS: usize = 25;
/// The characters past a skipped entry in which its error may lie.
const LOOK_AHEAD: usize = 10_000;

pub struct Builder<'a> {
    file: FileId,
    scanned: &'a Scanned,
    report: &'a mut Vec<Diagnostic>,
    /// The attributes met since the current member or item began.
    lints: Vec<Lint>,
    explained: usize,
    /// Where the last broken entry, or the error in it, ended.
    broken_until: Option<usize>,
}

impl<'a> Builder<'a> {
    pub fn new(file: FileId, scanned: &'a Scanned, report: &'a mut Vec<Diagnostic>) -> Self {
        Self {
            file,
            scanned,
            report,
            lints: Vec::new(),
            explained: 0,
            broken_until: None,
        }
    }

    fn span(&self, pair: &Pair) -> Span {
        // A rule that ends in something optional takes in the space after it.
        let start = pair.as_span().start();
        Span::new(self.file, start..start + pair.as_str().trim_end().len())
    }

    /// The first word of a node.
    fn keyword(&self, pair: &Pair) -> Span {
        let start = pair.as_span().start();
        let text = pair.as_str();
        Span::new(
            self.file,
            start..start + text.find(|c| !is_letter(c)).unwrap_or(text.len()),
        )
    }

    fn error(&mut self, span: Span, message: impl Into<String>, help: impl Into<String>) {
        self.report
            .push(Diagnostic::new(Code::Syntax, span, message).help(help));
    }

    /// Fills in an option that can be given only once.
    fn once<T>(&mut self, option: &mut Option<T>, value: T, keyword: Span) {
        if option.replace(value).is_some() {
            let message = format!("`{}` is given twice", &self.scanned.code[keyword.range()]);
            self.report.push(
                Diagnostic::new(Code::DuplicateName, keyword, message).help("remove one of them"),
            );
        }
    }

    fn name(&mut self, pair: &Pair) -> Name {
        let text = pair.as_str().trim_start_matches("r#");
        let span = self.span(pair);
        if text.len() > limits::NAME_LENGTH {
            self.report.push(Diagnostic::limit(
                span,
                limits::NAME_LENGTH,
                "characters in a name",
            ));
        }
        Name {
            text: text[..text.len().min(limits::NAME_LENGTH)].to_owned(),
            span,
        }
    }

    fn next_name(&mut self, cursor: &mut Cursor) -> Name {
        self.name(&cursor.expect(Rule::name))
    }

    fn docs(&self, pair: &Pair) -> Vec<String> {
        self.scanned
            .docs
            .get(&pair.as_span().start())
            .cloned()
            .unwrap_or_default()
    }

    /// Opens an entry that may have attributes: notes them, and gives its docs and the rest.
    fn attributed<'p>(&mut self, entry: Pair<'p>) -> (Vec<String>, Cursor<'p>) {
        let scope = self.span(&entry);
        let mut cursor = Cursor::new(entry);
        let mut docs = Vec::new();
        let most = self.lints.len() + limits::ATTRIBUTES;
        while let Some(attribute) = cursor.eat(Rule::attribute) {
            docs.extend(self.docs(&attribute));
            let mut parts = Cursor::new(attribute);
            let level = match (parts.has(Rule::kw_allow), parts.has(Rule::kw_warn)) {
                (true, _) => Level::Allowed,
                (_, true) => Level::Warning,
                _ => Level::Error,
            };
            for code in parts.all(Rule::name) {
                let code = self.name(&code);
                self.lints.push(Lint { level, code, scope });
            }
        }
        // A `use` hands its attributes to everything that it brings in.
        if let Some(extra) = self.lints.drain(most.min(self.lints.len())..).next() {
            self.report.push(Diagnostic::limit(
                extra.code.span,
                limits::ATTRIBUTES,
                "attributes in one place",
            ));
        }
        docs.extend(cursor.peek().into_iter().flat_map(|rest| self.docs(rest)));
        (docs, cursor)
    }

    /// Reports why the text that `skipped` covers is not a `wanted`.
    fn broken(&mut self, skipped: &Pair, wanted: Rule) -> Broken {
        let code = &self.scanned.code;
        let start = skipped.as_span().start();
        // What is left over from one mistake is not a second mistake.
        let leftover = self.broken_until.is_some_and(|until| {
            start < until
                || (code[until..start].trim().is_empty()
                    && !skipped.as_str().starts_with(is_letter))
        });
        let mut until = skipped.as_span().end().max(self.broken_until.unwrap_or(0));
        if !leftover && self.explained < EXPLAINED_ERRORS {
            // pest reads all of its input to word an error, so it is given no more than it needs.
            let next = code.len() - code[until..].trim_start().len();
            let end = code[next..]
                .char_indices()
                .nth(LOOK_AHEAD)
                .map_or(code.len(), |(at, _)| next + at);
            let error = expected::explain(wanted, self.file, &code[..end], start);
            until = until.max(error.span.end as usize);
            self.explained += 1;
            self.report.push(error);
        }
        self.broken_until = Some(until);

        let span = self.span(skipped);
        Broken {
            words: words(skipped.as_str())
                .take(16)
                .map(|word| Name {
                    text: word.to_owned(),
                    span,
                })
                .collect(),
        }
    }
}

/// The names and keywords in a piece of text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_letter(c))
        .filter(|word| word.starts_with(char::is_alphabetic) && word.len() <= limits::NAME_LENGTH)
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
