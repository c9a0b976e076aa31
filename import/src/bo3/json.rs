//! JSON with the place of every value, and with keys that ignore case.

use crate::report::{Report, Word};
use jsonc_parser::ast;
use jsonc_parser::common::{Range, Ranged};
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::{CollectOptions, ParseOptions};
use sinew_dsl::{Code, Diagnostic, FileId, Span, limits};
use std::collections::HashMap;

/// The game takes none of the liberties that the parser allows by default.
const STRICT: ParseOptions = ParseOptions {
    allow_comments: false,
    allow_loose_object_property_names: false,
    allow_trailing_commas: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub struct Json {
    /// For a list or an object, only its first bracket.
    pub span: Span,
    value: Value,
}

enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(Word, Json)>),
}

pub fn parse(file: FileId, text: &str, report: &mut Report) -> Option<Json> {
    match jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &STRICT) {
        Ok(parsed) => match parsed.value {
            Some(value) => Some(convert(file, value)),
            None => report.syntax(Span::new(file, 0..0), "this file is empty", ""),
        },
        Err(error) => {
            let start =
                (0..=error.range().start.min(text.len())).rfind(|&at| text.is_char_boundary(at))?;
            if matches!(error.kind(), ParseErrorKind::NestingDepthExceeded) {
                report.push(Diagnostic::limit(
                    Span::new(file, start..start),
                    limits::TREE_DEPTH,
                    "nodes inside one another",
                ));
                return None;
            }
            let whole = text.trim_end();
            let help = if whole.ends_with('}') {
                ""
            } else {
                "the file does not end in `}`, so it may have been cut off"
            };
            let span = Span::new(
                file,
                start..start + text[start..].chars().next().map_or(0, char::len_utf8),
            );
            report.syntax(
                span,
                format!(
                    "this is not JSON: {}",
                    error.kind().to_string().to_lowercase()
                ),
                help,
            )
        }
    }
}

fn convert(file: FileId, value: ast::Value) -> Json {
    let span = |range: Range| Span::new(file, range.start..range.end);
    let whole = span(value.range());
    let bracket = Span {
        end: whole.start + 1,
        ..whole
    };
    let (span, value) = match value {
        ast::Value::NullKeyword(_) => (whole, Value::Null),
        ast::Value::BooleanLit(truth) => (whole, Value::Bool(truth.value)),
        ast::Value::NumberLit(number) => (
            whole,
            Value::Number(number.value.parse().unwrap_or(f64::NAN)),
        ),
        ast::Value::StringLit(text) => (whole, Value::Text(text.value.trim().to_owned())),
        ast::Value::Array(list) => (
            bracket,
            Value::List(
                list.elements
                    .into_iter()
                    .map(|entry| convert(file, entry))
                    .collect(),
            ),
        ),
        ast::Value::Object(object) => {
            let entry = |entry: ast::ObjectProp| {
                (
                    Word {
                        span: span(entry.name.range()),
                        text: entry.name.as_str().trim().to_owned(),
                    },
                    convert(file, entry.value),
                )
            };
            (
                bracket,
                Value::Object(object.properties.into_iter().map(entry).collect()),
            )
        }
    };
    Json { span, value }
}

impl Json {
    pub fn has(&self, key: &str) -> bool {
        matches!(&self.value, Value::Object(entries) if entries.iter().any(|(own, _)| own.is(key)))
    }

    /// Of two entries with one key, the later wins.
    pub fn object(self, report: &mut Report) -> Option<Object> {
        let Value::Object(written) = self.value else {
            return report.syntax(self.span, "expected an object, in `{ }`", "");
        };
        let mut entries = Vec::new();
        let mut places = HashMap::new();
        for (key, value) in written {
            let place = *places.entry(key.key()).or_insert(entries.len());
            if place == entries.len() {
                entries.push((key, value));
            } else {
                let (first, _) = std::mem::replace(&mut entries[place], (key, value));
                let warning = Diagnostic::new(
                    Code::NotImported,
                    first.span,
                    format!("`{first}` comes again later, so this one is left out"),
                );
                report.push(warning.note_at(entries[place].0.span, "this one counts"));
            }
        }
        Some(Object {
            span: self.span,
            entries,
        })
    }

    /// `None` also for `null` and for an empty string.
    pub fn word(self, report: &mut Report) -> Option<Word> {
        match self.value {
            Value::Text(text) => (!text.is_empty()).then_some(Word {
                text,
                span: self.span,
            }),
            Value::Null => None,
            _ => report.syntax(self.span, "expected a string", ""),
        }
    }
}

/// Entries are taken out as they are understood, so that the rest can be reported.
pub struct Object {
    pub span: Span,
    pub entries: Vec<(Word, Json)>,
}

impl Object {
    pub fn take(&mut self, key: &str) -> Option<Json> {
        let place = self.entries.iter().position(|(own, _)| own.is(key))?;
        Some(self.entries.remove(place).1).filter(|json| !matches!(json.value, Value::Null))
    }

    pub fn word(&mut self, key: &str, report: &mut Report) -> Option<Word> {
        self.take(key)?.word(report)
    }

    pub fn required(&mut self, key: &str, report: &mut Report) -> Option<Word> {
        let errors = report.errors();
        self.word(key, report).or_else(|| {
            if report.errors() == errors {
                self.lacks(key, report)
            } else {
                None
            }
        })
    }

    pub fn lacks<T>(&self, key: &str, report: &mut Report) -> Option<T> {
        let typed = sinew_dsl::wording::nearest(
            key,
            self.entries
                .iter()
                .take(limits::FIELDS)
                .map(|(own, _)| &*own.text),
        );
        report.syntax(
            self.span,
            format!("this has no `{key}`"),
            &typed
                .map(|typed| format!("is `{typed}` misspelt?"))
                .unwrap_or_default(),
        )
    }

    /// One exporter leaves out whatever is zero.
    pub fn number(&mut self, key: &str, report: &mut Report) -> f64 {
        let Some(Json { span, value }) = self.take(key) else {
            return 0.0;
        };
        let number = match value {
            Value::Number(number) => Some(number),
            Value::Bool(truth) => Some(truth.into()),
            _ => None,
        };
        let wrong = || {
            report.syntax(
                span,
                format!("`{key}` must be a number from 0 to 1000000"),
                "",
            )
        };
        number
            .filter(|number| (0.0..=1e6).contains(number))
            .or_else(wrong)
            .unwrap_or(0.0)
    }

    pub fn flag(&mut self, key: &str, report: &mut Report) -> bool {
        match self.take(key) {
            None => false,
            Some(Json {
                value: Value::Bool(truth),
                ..
            }) => truth,
            Some(Json {
                value: Value::Number(number),
                ..
            }) => number != 0.0,
            Some(other) => report
                .syntax(other.span, format!("`{key}` must be `true` or `false`"), "")
                .unwrap_or(false),
        }
    }

    pub fn list(&mut self, key: &str, report: &mut Report) -> Vec<Json> {
        match self.take(key) {
            None => Vec::new(),
            Some(Json {
                value: Value::List(entries),
                ..
            }) => entries,
            Some(other) => report
                .syntax(other.span, format!("`{key}` must be a list, in `[ ]`"), "")
                .unwrap_or_default(),
        }
    }

    /// Warns of each entry that nothing has taken, unless it is zero. Gives their keys.
    pub fn omit_rest(self, owner: &str, known: &[&str], report: &mut Report) -> Vec<String> {
        let says_something = |(_, json): &(Word, Json)| {
            !matches!(
                json.value,
                Value::Null | Value::Bool(false) | Value::Number(0.0)
            )
        };
        let omit = |(key, _): (Word, Json)| {
            let key = Word {
                text: key.key(),
                ..key
            };
            let meant =
                report.suggestion(&key, known.iter().copied().filter(|known| !key.is(known)));
            let meant = meant.map(|meant| format!("; {meant}")).unwrap_or_default();
            report.omit(
                key.span,
                format!("Sinew has no use for the `{key}` of {owner}, and leaves it out{meant}"),
            );
            key.to_string()
        };
        self.entries
            .into_iter()
            .filter(says_something)
            .map(omit)
            .collect()
    }
}
