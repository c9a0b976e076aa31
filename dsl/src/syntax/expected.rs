//! Says, in the user's words, why an entry could not be read.

use super::grammar::{Grammar, Rule};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{FileId, Span};
use crate::wording;
use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

/// Parses `rule` at `start` with no recovery, and describes the furthest point reached.
pub fn explain(rule: Rule, file: FileId, code: &str, start: usize) -> Diagnostic {
    let (offset, mut wanted) =
        match Grammar::parse(rule, &code[start..]).map_err(|error| (error.location, error.variant)) {
            Err((InputLocation::Pos(offset), ErrorVariant::ParsingError { positives, .. })) => {
                (offset, positives)
            }
            _ => (0, vec![rule]),
        };
    // A rule that fails on its first token is reported whole, and then its name is no help.
    if offset == 0 {
        wanted = vec![rule];
    }
    let at = code.len() - code[start + offset..].trim_start().len();
    let found = first_token(&code[at..]);
    let span = Span::new(file, at..at + found.len());

    let mut words: Vec<String> = wanted.iter().flat_map(|&rule| describe(rule)).collect();
    if wanted.contains(&Rule::operator) {
        // These only say that the expression might have gone on.
        let previous = code[..at].trim_end();
        words.retain(|word| !["an operator", "`%`", "`@`", "`(`"].contains(&word.as_str()));
        if previous.ends_with(|c: char| c.is_ascii_digit()) && super::Unit::from_suffix(found).is_some() {
            return Diagnostic::new(
                Code::Syntax,
                span,
                format!("the unit `{found}` stands apart from its number"),
            )
            .help("remove the space before it");
        }
    }
    words.sort_by_key(|word| (!word.starts_with('`'), word.clone()));
    words.dedup();

    let keywords = words.iter().filter_map(|word| word.strip_prefix('`')?.strip_suffix('`'));
    let slip = wording::did_you_mean(found, keywords.filter(|word| word.starts_with(char::is_alphabetic)));
    let help = hint(found, &words).map(str::to_owned).or(slip).or_else(|| missing_semicolon(found, &words));
    let found = match found {
        "" => "the end".to_owned(),
        token => format!("`{}`", token.chars().take(40).flat_map(escape).collect::<String>()),
    };
    let message = format!("expected {}, found {found}", wording::list(words, "or"));
    Diagnostic::new(Code::Syntax, span, message).maybe_help(help)
}

fn escape(c: char) -> Vec<char> {
    if c.is_control() { c.escape_default().collect() } else { vec![c] }
}

fn first_token(text: &str) -> &str {
    let word = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let signs = ["..=", "..", "->", "=>", "==", "+=", "-=", "&&", "||", "::"];
    let sign = signs.iter().find(|sign| text.starts_with(**sign)).map(|sign| sign.len());
    let length = if word > 0 { word } else { sign.or(text.chars().next().map(char::len_utf8)).unwrap_or(0) };
    &text[..length]
}

fn hint(found: &str, words: &[String]) -> Option<&'static str> {
    let wants = |word: &str| words.iter().any(|wanted| wanted == word);
    Some(match found {
        _ if found.starts_with('\u{fffd}') => "this byte is not UTF-8; save the file as UTF-8",
        "\0" => "if the file is UTF-16, save it as UTF-8",
        _ if !found.is_ascii() => "names and signs are ASCII; other text belongs in a comment",
        "=>" if wants("`->`") => "a rule's arrow is `->`",
        ".." if wants("`..=`") => "bounds include both ends: write `..=`",
        "..=" if wants("`..`") => "this range leaves out its end: write `..`",
        "=" if wants("`->`") || wants("`{`") => "to compare, write `==`",
        "&" | "and" if wants("`->`") || wants("`{`") => "write `&&`",
        "|" | "or" if wants("`->`") || wants("`{`") => "write `||`",
        "when" if wants("`if`") && wants("`->`") => "an `end` rule's guard follows `if`",
        "state" if wants("`activity`") => {
            "a state belongs in a group: `idle`, `draw`, `holster` or an `activity`"
        }
        "weapon" | "enum" | "pub" if wants("`activity`") => "items cannot be nested; is a `}` missing above?",
        _ => return None,
    })
}

fn missing_semicolon(found: &str, words: &[String]) -> Option<String> {
    let starts_entry = found.starts_with(char::is_alphabetic) || found == "}";
    (starts_entry && words.iter().any(|word| word == "`;`"))
        .then(|| format!("is a `;` missing before `{found}`?"))
}

/// The tokens that can begin `rule`, or a phrase for them.
fn describe(rule: Rule) -> Vec<String> {
    let name = format!("{rule:?}");
    let phrase = |phrase: &str| vec![phrase.to_owned()];
    let tokens = match rule {
        Rule::expr | Rule::condition | Rule::prefix | Rule::quantity | Rule::choice => {
            return phrase("a value");
        }
        Rule::parenthesised | Rule::membership | Rule::call | Rule::variant | Rule::component => {
            return Vec::new();
        }
        Rule::name | Rule::mark | Rule::field | Rule::argument => return phrase("a name"),
        Rule::playable | Rule::alias_choice => return phrase("a clip's name"),
        Rule::destination | Rule::target_choice | Rule::state_path => return phrase("a state or a group"),
        Rule::type_name => return phrase("a type"),
        Rule::number | Rule::weight => return phrase("a number"),
        Rule::string => return phrase("a path in quotes"),
        Rule::operator => return phrase("an operator"),
        Rule::effect => {
            return ["an assignment", "a call", "`emit`", "`move`", "`if`"].map(str::to_owned).into();
        }
        Rule::item | Rule::items => "enum weapon use",
        Rule::member | Rule::members => {
            "input request var shared timer const let blend fps event extern clip alias use draw idle holster \
             activity anywhere"
        }
        Rule::clause => "enter exit at window when end blend hold terminal",
        Rule::travel => "forward right up turn",
        Rule::state => "state",
        Rule::arrow => "->",
        Rule::at_sign => "@",
        Rule::close_brace => "}",
        Rule::close_bracket => "]",
        Rule::close_paren => ")",
        Rule::colon => ":",
        Rule::comma => ",",
        Rule::equals => "=",
        Rule::minus_equals => "-=",
        Rule::open_brace | Rule::effects | Rule::states => "{",
        Rule::open_bracket | Rule::slice => "[",
        Rule::open_paren => "(",
        Rule::percent => "%",
        Rule::plus_equals => "+=",
        Rule::semicolon => ";",
        Rule::through => "..=",
        Rule::upto => "..",
        _ => name.strip_prefix("kw_").unwrap_or_default(),
    };
    tokens.split_whitespace().map(|token| format!("`{token}`")).collect()
}
