//! TorqueScript as tokens.

use crate::report::{Report, Word};
use sinew_dsl::{FileId, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    /// Its text is what the quotes hold.
    Text,
    /// A variable, or any other one character.
    Sign,
    End,
}

pub struct Token {
    pub kind: Kind,
    pub word: Word,
}

impl Token {
    /// Whether it is this keyword or sign.
    pub fn is(&self, text: &str) -> bool {
        self.kind != Kind::Text && self.word.is(text)
    }
}

/// The last token is [`Kind::End`].
pub fn tokens(file: FileId, text: &str, report: &mut Report) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let span = |length: usize| Span::new(file, start..start + length);
        let is_letter = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let letters_after =
            |skipped: usize| rest.len() - rest[skipped..].trim_start_matches(is_letter).len();
        let (kind, length) = match first {
            '/' if rest.starts_with("//") => (None, rest.find('\n').unwrap_or(rest.len())),
            '/' if rest.starts_with("/*") => match rest[2..].find("*/") {
                Some(end) => (None, end + 4),
                None => {
                    return report.syntax(
                        span(2),
                        "this comment is never closed",
                        "end it with `*/`",
                    );
                }
            },
            '"' | '\'' => match string_length(rest, first) {
                Some(length) => (Some(Kind::Text), length),
                None => return report.syntax(span(1), "this string is not closed on its line", ""),
            },
            '\0' => {
                return report.syntax(
                    span(1),
                    "this file is not plain text",
                    "it is damaged, or in an encoding that it does not declare; save it as UTF-8",
                );
            }
            '$' | '%' => (Some(Kind::Sign), letters_after(1)),
            _ if rest
                .strip_prefix('.')
                .unwrap_or(rest)
                .starts_with(|c: char| c.is_ascii_digit()) =>
            {
                (Some(Kind::Number), number_length(rest))
            }
            _ if is_letter(first) => (Some(Kind::Name), letters_after(0)),
            _ => (Some(Kind::Sign), first.len_utf8()),
        };
        let content = if kind == Some(Kind::Text) {
            unescaped(&rest[1..length - 1])
        } else {
            rest[..length].to_owned()
        };
        tokens.extend(kind.map(|kind| Token {
            kind,
            word: Word {
                text: content,
                span: span(length),
            },
        }));
        rest = rest[length..].trim_start();
    }
    let end = text.trim_end().len();
    tokens.push(Token {
        kind: Kind::End,
        word: Word {
            text: String::new(),
            span: Span::new(file, end..end),
        },
    });
    Some(tokens)
}

fn string_length(rest: &str, quote: char) -> Option<usize> {
    let mut escaped = false;
    for (at, c) in rest.char_indices().skip(1).take_while(|&(_, c)| c != '\n') {
        if c == quote && !escaped {
            return Some(at + 1);
        }
        escaped = c == '\\' && !escaped;
    }
    None
}

fn unescaped(text: &str) -> String {
    let mut chars = text.chars();
    let next = || match chars.next()? {
        '\\' => chars.next().map(|escaped| {
            if "tnr".contains(escaped) {
                ' '
            } else {
                escaped
            }
        }),
        c => Some(if c.is_control() { ' ' } else { c }),
    };
    String::from_iter(std::iter::from_fn(next))
}

fn number_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let goes_on = |&at: &usize| {
        bytes[at].is_ascii_alphanumeric()
            || bytes[at] == b'.'
            || (b"+-".contains(&bytes[at]) && b"eE".contains(&bytes[at - 1]))
    };
    1 + (1..bytes.len()).take_while(goes_on).count()
}
