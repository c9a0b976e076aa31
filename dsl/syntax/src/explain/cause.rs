//! Says, in the user's words, why an entry could not be read.

use super::advice::{habit, hint, misplaced};
use super::expected::{Expected, begins};
use super::repair;
use super::words::{first_token, initial, last_token, misspelling_of, nearest};
use crate::Unit;
use crate::parser::{self, Kind};
use sinew_base::{Code, Diagnostic, FileId, Span};

/// The most characters of a token that are quoted.
const QUOTED: usize = 40;

/// Parses `rule` at `start`, and describes the furthest point reached.
pub fn explain(rule: Kind, file: FileId, code: &str, start: usize) -> Diagnostic {
    let entry = &code[start..];
    let (offset, wanted) = match parser::failure(rule, entry) {
        Some(failure)
            if failure.at > 0 && !is_stray_word(rule, entry, failure.at, &failure.expected) =>
        {
            (failure.at, failure.expected)
        }
        // A rule that fails on its first token is reported whole, and then its name is no help.
        _ => (0, vec![rule]),
    };
    let at = start + offset;
    let found = first_token(&code[at..]);
    let before = code[..at].trim_end();
    let span = match found {
        // An empty span at the end of the text would show nothing.
        "" => last_span(file, before),
        _ => Span::new(file, at..at + found.len()),
    };
    let next = first_token(code[at + found.len()..].trim_start());
    let is_effect = matches!(next, "=" | "+=" | "-=" | "(") && initial(found).is_alphabetic();

    let follows_digits = matches!(before.as_bytes(), [.., b'0'..=b'9']);
    if wanted.contains(&Kind::operator) && follows_digits && Unit::from_suffix(found).is_some() {
        let message = format!("the unit `{found}` stands apart from its number");
        return Diagnostic::new(Code::Syntax, span, message).help("remove the space before it");
    }

    let expected = Expected::of(&wanted);
    let slip = nearest(found, &expected.keywords());
    let habit = habit(rule, &code[start..at], found, &expected);
    let advice = habit.or(hint(found, &expected));
    if habit.is_none() {
        if expected.has("`;`") && (follows_an_entry(found) || (is_effect && rule == Kind::effect)) {
            return unended(file, before);
        }
        if advice.is_none()
            && slip.is_none()
            && let Some((upto, keyword)) = keyword_read_as_name(before, found, &wanted)
        {
            return not_a_keyword(file, upto, keyword);
        }
        if let Some((word, keyword)) = repair::misspelt_keyword(rule, entry, offset) {
            return not_a_keyword(file, &code[..start + word.end], keyword);
        }
        if let Some(upto) = misspelt_else_if(code, at) {
            return not_a_keyword(file, upto, "if");
        }
        if slip.is_none()
            && let Some(end) = repair::missing_semicolon(rule, entry, offset)
        {
            return unended(file, code[..start + end].trim_end());
        }
    }

    let wanted = match rule {
        Kind::member if offset == 0 => "a member such as `input`, `var` or `clip`".to_owned(),
        Kind::layer_entry if wanted == [Kind::string] => "a joint's name in quotes".to_owned(),
        _ => expected.list(),
    };
    let message = format!("expected {wanted}, found {}", quoted(found));
    let help = match (advice, slip) {
        (Some(advice), _) => Some(advice.to_owned()),
        (None, Some(keyword)) => Some(did_you_mean(keyword)),
        (None, None) => misplaced(rule, found, is_effect, offset).map(str::to_owned),
    };
    Diagnostic::new(Code::Syntax, span, message).maybe_help(help)
}

/// The last token of the code `upto` some place.
fn last_span(file: FileId, upto: &str) -> Span {
    Span::new(file, upto.len() - last_token(upto).len()..upto.len())
}

fn unended(file: FileId, upto: &str) -> Diagnostic {
    let message = format!("a `;` is missing after `{:.QUOTED$}`", last_token(upto));
    Diagnostic::new(Code::Syntax, last_span(file, upto), message)
}

fn not_a_keyword(file: FileId, upto: &str, keyword: &str) -> Diagnostic {
    let message = format!("`{}` is not a keyword", last_token(upto));
    Diagnostic::new(Code::Syntax, last_span(file, upto), message).help(did_you_mean(keyword))
}

fn did_you_mean(keyword: &str) -> String {
    format!("did you mean `{keyword}`?")
}

fn quoted(token: &str) -> String {
    match initial(token) {
        ' ' => "the end".to_owned(),
        control if control.is_control() => format!("`{}`", control.escape_default()),
        _ => format!("`{token:.QUOTED$}`"),
    }
}

/// Whether a statement or a node begins with a word that only passes for the start of an effect.
fn is_stray_word(rule: Kind, entry: &str, offset: usize, wanted: &[Kind]) -> bool {
    let (word, rest) = entry.split_at(first_token(entry).len());
    let next = initial(rest.trim_start());
    matches!(rule, Kind::statement | Kind::task)
        && wanted.contains(&Kind::plus_equals)
        && entry[..offset].trim_end() == word
        && (next.is_alphanumeric() || matches!(next, '{' | ';' | '!'))
}

/// An `else` with a slip in its `if` is left over from the statement before, and fails as a whole.
/// Gives the code up to the end of the slip.
fn misspelt_else_if(code: &str, at: usize) -> Option<&str> {
    let rest = code[at..].strip_prefix("else ")?.trim_start();
    let typed = first_token(rest);
    misspelling_of(typed, &["if"])?;
    Some(&code[..code.len() - rest.len() + typed.len()])
}

fn follows_an_entry(found: &str) -> bool {
    for &entry in &[
        Kind::item,
        Kind::member,
        Kind::state,
        Kind::clause,
        Kind::effect,
    ] {
        if begins(entry, found) {
            return true;
        }
    }
    matches!(found, "" | "}" | "#" | "pub")
}

/// Where a name could stand too, a misspelt keyword passes for one, and a later token fails. Gives
/// the text up to the end of the slip, and the keyword.
fn keyword_read_as_name<'a>(
    before: &'a str,
    found: &str,
    wanted: &[Kind],
) -> Option<(&'a str, &'static str)> {
    let begins_a_value = crate::is_letter(initial(found)) || matches!(initial(found), '!' | '[');
    let (upto, keywords): (_, &[&str]) = match wanted {
        // The list of an alias passes for a slice.
        _ if wanted.contains(&Kind::upto) => (before[..before.rfind('[')?].trim_end(), &["random"]),
        _ if !begins_a_value => return None,
        _ if wanted.contains(&Kind::plus_equals) => (before, &["emit", "move", "if"]),
        _ if wanted.contains(&Kind::operator) && last_token(before) == "not" => {
            return Some((before, "!"));
        }
        _ if wanted.contains(&Kind::operator) => (before, &["if"]),
        _ if wanted.contains(&Kind::kw_blend) => (before, &["chain", "interrupt", "random"]),
        _ => return None,
    };
    Some((upto, misspelling_of(last_token(upto), keywords)?))
}
