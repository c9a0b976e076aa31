//! Says, in the user's words, why an entry could not be read.

use super::advice::{habit, hint, misplaced};
use super::grammar::{Grammar, Rule};
use super::repair;
use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};
use sinew_base::wording;
use sinew_base::{Code, Diagnostic};
use sinew_base::{FileId, Span};

/// Parses `rule` at `start` with no recovery, and describes the furthest point reached.
pub fn explain(rule: Rule, file: FileId, code: &str, start: usize) -> Diagnostic {
    let (mut offset, mut wanted) = match Grammar::parse(rule, &code[start..])
        .map_err(|error| (error.location, error.variant))
    {
        Err((InputLocation::Pos(offset), ErrorVariant::ParsingError { positives, .. })) => {
            (offset, positives)
        }
        _ => (0, vec![rule]),
    };
    if is_stray_word(rule, &code[start..], offset, &wanted) {
        offset = 0;
    }
    // A rule that fails on its first token is reported whole, and then its name is no help.
    if offset == 0 {
        wanted = vec![rule];
    }
    let at = code.len() - code[start + offset..].trim_start().len();
    let found = first_token(&code[at..]);
    let span = Span::new(file, at..at + found.len());
    let before = code[..at].trim_end();
    let previous = last_token(before);
    let last_span = |text: &str| Span::new(file, text.len() - last_token(text).len()..text.len());
    let previous_span = last_span(before);
    let is_effect = ["=", "+=", "-=", "("]
        .contains(&first_token(code[at + found.len()..].trim_start()))
        && found.starts_with(char::is_alphabetic);

    let mut words: Vec<String> = wanted.iter().flat_map(|&rule| describe(rule)).collect();
    if wanted.contains(&Rule::operator) {
        // These only say that the expression might have gone on.
        words.retain(|word| !["an operator", "`%`", "`@`", "`(`"].contains(&word.as_str()));
        if previous.ends_with(|c: char| c.is_ascii_digit())
            && super::Unit::from_suffix(found).is_some()
        {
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

    let unended = |text: &str| {
        let message = format!("a `;` is missing after `{:.40}`", last_token(text));
        Diagnostic::new(Code::Syntax, last_span(text), message)
    };
    let habit = habit(rule, &code[start..at], found, &words);
    if habit.is_none()
        && words.iter().any(|word| word == "`;`")
        && (follows_an_entry(found) || (is_effect && rule == Rule::effect))
    {
        return unended(before);
    }
    let keywords = words
        .iter()
        .filter_map(|word| word.strip_prefix('`')?.strip_suffix('`'));
    let slip = wording::did_you_mean(
        found,
        keywords.filter(|word| word.starts_with(char::is_alphabetic)),
    );
    let is_slip = slip.is_some();
    let help = habit.or(hint(found, &words)).map(str::to_owned).or(slip);
    let repaired = || {
        let (word, keyword) = repair::misspelt_keyword(rule, &code[start..], at - start)?;
        Some((&code[..start + word.end], keyword))
    };
    let misread = keyword_read_as_name(before, found, &wanted).filter(|_| help.is_none());
    if let Some((upto, keyword)) = misread
        .or_else(repaired)
        .or_else(|| misspelt_else_if(code, at))
        .filter(|_| habit.is_none())
    {
        return Diagnostic::new(
            Code::Syntax,
            last_span(upto),
            format!("`{}` is not a keyword", last_token(upto)),
        )
        .help(format!("did you mean `{keyword}`?"));
    }
    if let Some(end) = repair::missing_semicolon(rule, &code[start..], at - start)
        .filter(|_| !is_slip && habit.is_none())
    {
        return unended(code[..start + end].trim_end());
    }
    let help = help.or_else(|| misplaced(rule, found, is_effect, offset).map(str::to_owned));
    if offset == 0 && matches!(rule, Rule::member | Rule::members) {
        words = vec!["a member such as `input`, `var` or `clip`".to_owned()];
    }
    // An empty span at the end of the text would show nothing.
    let span = if found.is_empty() {
        previous_span
    } else {
        span
    };
    let found = match found {
        "" => "the end".to_owned(),
        token => format!(
            "`{}`",
            token.chars().take(40).flat_map(escape).collect::<String>()
        ),
    };
    let message = format!("expected {}, found {found}", wording::list(words, "or"));
    Diagnostic::new(Code::Syntax, span, message).maybe_help(help)
}

/// Whether a statement or a node begins with a word that only passes for the start of an effect.
fn is_stray_word(rule: Rule, entry: &str, offset: usize, wanted: &[Rule]) -> bool {
    let (word, rest) = entry.split_at(first_token(entry).len());
    matches!(rule, Rule::statement | Rule::task)
        && wanted.contains(&Rule::plus_equals)
        && entry[..offset].trim_end() == word
        && rest
            .trim_start()
            .starts_with(|c: char| c.is_alphanumeric() || "{;!".contains(c))
}

/// An `else` with a slip in its `if` is left over from the statement before, and fails as a whole.
fn misspelt_else_if(code: &str, at: usize) -> Option<(&str, &'static str)> {
    let rest = code[at..].strip_prefix("else ")?.trim_start();
    let typed = first_token(rest);
    let keyword = wording::nearest(typed, ["if"]).filter(|&keyword| keyword != typed)?;
    Some((&code[..code.len() - rest.len() + typed.len()], keyword))
}

fn escape(c: char) -> Vec<char> {
    if c.is_control() {
        c.escape_default().collect()
    } else {
        vec![c]
    }
}

pub fn first_token(text: &str) -> &str {
    let word = text
        .find(|c: char| !c.is_alphanumeric() && c != '_')
        .unwrap_or(text.len());
    let signs = ["..=", "..", "->", "=>", "==", "+=", "-=", "&&", "||", "::"];
    let sign = signs
        .iter()
        .find(|sign| text.starts_with(**sign))
        .map(|sign| sign.len());
    let length = if word > 0 {
        word
    } else {
        sign.or(text.chars().next().map(char::len_utf8))
            .unwrap_or(0)
    };
    &text[..length]
}

fn last_token(text: &str) -> &str {
    let rest = text
        .trim_end_matches(|c: char| c.is_alphanumeric() || c == '_')
        .len();
    &text[if rest < text.len() {
        rest
    } else {
        text.char_indices().next_back().map_or(0, |(at, _)| at)
    }..]
}

pub fn begins(rule: Rule, token: &str) -> bool {
    describe(rule).contains(&format!("`{token}`"))
}

fn follows_an_entry(found: &str) -> bool {
    let entries = [
        Rule::item,
        Rule::member,
        Rule::state,
        Rule::clause,
        Rule::effect,
    ];
    ["", "}", "#", "pub"].contains(&found) || entries.into_iter().any(|entry| begins(entry, found))
}

/// Where a name could stand too, a misspelt keyword passes for one, and a later token fails. Gives
/// the text up to the end of the slip, and the keyword.
fn keyword_read_as_name<'a>(
    before: &'a str,
    found: &str,
    wanted: &[Rule],
) -> Option<(&'a str, &'static str)> {
    let (upto, keywords): (_, &[&str]) = match wanted {
        // The list of an alias passes for a slice.
        _ if wanted.contains(&Rule::upto) => (before[..before.rfind('[')?].trim_end(), &["random"]),
        _ if !found.starts_with(|c: char| c.is_ascii_alphanumeric() || "_![".contains(c)) => {
            return None;
        }
        _ if wanted.contains(&Rule::plus_equals) => (before, &["emit", "move", "if"]),
        _ if wanted.contains(&Rule::operator) && last_token(before) == "not" => {
            return Some((before, "!"));
        }
        _ if wanted.contains(&Rule::operator) => (before, &["if"]),
        _ if wanted.contains(&Rule::kw_blend) => (before, &["chain", "interrupt", "random"]),
        _ => return None,
    };
    let typed = last_token(upto);
    Some((
        upto,
        wording::nearest(typed, keywords.iter().copied()).filter(|&keyword| keyword != typed)?,
    ))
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
        Rule::apart => return phrase("an event"),
        Rule::name | Rule::link | Rule::mark | Rule::field | Rule::argument => {
            return phrase("a name");
        }
        Rule::playable | Rule::alias_choice => return phrase("a clip's name"),
        Rule::destination | Rule::target_choice | Rule::state_path => {
            return phrase("a state or a group");
        }
        Rule::selector_entry | Rule::actor_entry => return phrase("a row"),
        Rule::cell | Rule::pattern => return phrase("a value, a range or `_`"),
        Rule::setting | Rule::criterion => return phrase("a column or a setting"),
        Rule::type_name => return phrase("a type"),
        Rule::number | Rule::weight => return phrase("a number"),
        Rule::string => return phrase("a path in quotes"),
        Rule::operator => return phrase("an operator"),
        Rule::effect | Rule::plain_effect => {
            return ["an assignment", "a call", "`emit`", "`move`", "`if`"]
                .map(str::to_owned)
                .into();
        }
        Rule::item | Rule::items => "enum weapon character loadout roster use",
        Rule::member | Rule::members => {
            "input request var shared timer const let blend fps event extern clip alias use draw idle holster \
             activity anywhere skin output selector actor sequence machine layer behavior subtree promise \
             pool switch start pickup slot seats joiner field spawn despawn bot_takeover join"
        }
        Rule::clause => "enter exit at window when end blend hold terminal sync detour follow",
        Rule::join_step => "spectate take create",
        Rule::stock => "first again",
        Rule::layer_entry => "group bridge",
        Rule::statement => "play blend_to wait shift if while loop break return call emit move",
        Rule::task | Rule::last_task => {
            "act select random if while on chance cooldown service subtree call emit move {"
        }
        Rule::act_option => "loop until timeout enter update exit",
        Rule::play_option => "until blend motion",
        Rule::chooser => "by",
        Rule::bar => "|",
        Rule::fat_arrow => "=>",
        Rule::greater => ">",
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
        Rule::open_brace | Rule::effects | Rule::states | Rule::statements | Rule::tasks => "{",
        Rule::open_bracket | Rule::slice => "[",
        Rule::open_paren | Rule::columns => "(",
        Rule::percent => "%",
        Rule::plus_equals => "+=",
        Rule::semicolon => ";",
        Rule::through => "..=",
        Rule::upto => "..",
        _ => name.strip_prefix("kw_").unwrap_or_default(),
    };
    tokens
        .split_whitespace()
        .map(|token| format!("`{token}`"))
        .collect()
}
