//! Says, in the user's words, why an entry could not be read.

use super::grammar::{Grammar, Rule};
use super::repair;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{FileId, Span};
use crate::wording;
use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

/// Parses `rule` at `start` with no recovery, and describes the furthest point reached.
pub fn explain(rule: Rule, file: FileId, code: &str, start: usize) -> Diagnostic {
    let (mut offset, mut wanted) =
        match Grammar::parse(rule, &code[start..]).map_err(|error| (error.location, error.variant)) {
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
    let is_effect = ["=", "+=", "-=", "("].contains(&first_token(code[at + found.len()..].trim_start()))
        && found.starts_with(char::is_alphabetic);

    let mut words: Vec<String> = wanted.iter().flat_map(|&rule| describe(rule)).collect();
    if wanted.contains(&Rule::operator) {
        // These only say that the expression might have gone on.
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

    let unended = |text: &str| {
        let message = format!("a `;` is missing after `{:.40}`", last_token(text));
        Diagnostic::new(Code::Syntax, last_span(text), message)
    };
    if words.iter().any(|word| word == "`;`")
        && (follows_an_entry(found) || (is_effect && rule == Rule::effect))
    {
        return unended(before);
    }
    let keywords = words.iter().filter_map(|word| word.strip_prefix('`')?.strip_suffix('`'));
    let slip = wording::did_you_mean(found, keywords.filter(|word| word.starts_with(char::is_alphabetic)));
    let is_slip = slip.is_some();
    let help = hint(found, &words).map(str::to_owned).or(slip);
    let repaired = || {
        let (word, keyword) = repair::misspelt_keyword(rule, &code[start..], at - start)?;
        Some((&code[..start + word.end], keyword))
    };
    let misread = keyword_read_as_name(before, found, &wanted).filter(|_| help.is_none());
    if let Some((upto, keyword)) = misread.or_else(repaired).or_else(|| misspelt_else_if(code, at)) {
        return Diagnostic::new(
            Code::Syntax,
            last_span(upto),
            format!("`{}` is not a keyword", last_token(upto)),
        )
        .help(format!("did you mean `{keyword}`?"));
    }
    if let Some(end) = repair::missing_semicolon(rule, &code[start..], at - start).filter(|_| !is_slip) {
        return unended(code[..start + end].trim_end());
    }
    let help = help.or_else(|| misplaced(rule, found, is_effect, offset).map(str::to_owned));
    if offset == 0 && matches!(rule, Rule::member | Rule::members) {
        words = vec!["a member such as `input`, `clip` or `activity`".to_owned()];
    }
    // An empty span at the end of the text would show nothing.
    let span = if found.is_empty() { previous_span } else { span };
    let found = match found {
        "" => "the end".to_owned(),
        token => format!("`{}`", token.chars().take(40).flat_map(escape).collect::<String>()),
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
        && rest.trim_start().starts_with(|c: char| c.is_alphanumeric() || "{;!".contains(c))
}

/// An `else` with a slip in its `if` is left over from the statement before, and fails as a whole.
fn misspelt_else_if(code: &str, at: usize) -> Option<(&str, &'static str)> {
    let rest = code[at..].strip_prefix("else ")?.trim_start();
    let typed = first_token(rest);
    let keyword = wording::nearest(typed, ["if"]).filter(|&keyword| keyword != typed)?;
    Some((&code[..code.len() - rest.len() + typed.len()], keyword))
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

fn last_token(text: &str) -> &str {
    let rest = text.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len();
    &text[if rest < text.len() { rest } else { text.char_indices().next_back().map_or(0, |(at, _)| at) }..]
}

fn hint(found: &str, words: &[String]) -> Option<&'static str> {
    let wants = |word: &str| words.iter().any(|wanted| wanted == word);
    Some(match found {
        _ if found.starts_with('\u{fffd}') => "this byte is not UTF-8; save the file as UTF-8",
        "\0" => "if the file is UTF-16, save it as UTF-8",
        _ if !found.is_ascii() => "names and signs are ASCII; other text belongs in a comment",
        "->" if wants("`=>`") => "a row's arrow is `=>`",
        "->" if wants("`>`") => "a bridge is written `from > to: clip;`",
        "state" if wants("`group`") => "a state belongs in a `group`",
        "anywhere" if wants("`group`") => "`anywhere` stands outside the machine, among the item's members",
        "else" if wants("`act`") => "a behavior has no `else`; put both cases in a `select`",
        "play" if wants("`act`") => "a behavior asks for a state with `act`, and the state plays the clip",
        "act" if wants("`play`") => "a sequence plays clips; `act` belongs in a `behavior`",
        "bridge" if wants("`state`") => "a bridge stands in the machine, beside its groups",
        "loop" | "until" | "timeout" if wants("`>`") && wants("`,`") => "put a `,` before it",
        "=" if wants("a value, a range or `_`") => "a column's value follows its name with no sign between",
        ";" if wants("`:`") && wants("`@`") => "a bridge is written `from > to: clip;`",
        "=>" if wants("`:`") && wants("`reversed`") => {
            "a row of an `actor` table is `clip: column value, …;`"
        }
        "=>" if wants("`->`") => "a rule's arrow is `->`",
        ".." if wants("`..=`") => "bounds include both ends: write `..=`",
        "..=" if wants("`..`") => "this range leaves out its end: write `..`",
        "=" if wants("`->`") || wants("`{`") => "to compare, write `==`",
        "&" | "and" if wants("`->`") || wants("`{`") => "write `&&`",
        "|" | "or" if wants("`->`") || wants("`{`") => "write `||`",
        "+" | "-" | "*" | "/" if wants("`+=`") => "a variable changes by `=`, `+=` or `-=`, as in `x += 1;`",
        ";" | "=" if wants("`:`") => "write `input trigger: bool;`, `var loaded: 0..=8;` or `clip rest: 1s;`",
        ";" if wants("`->`") && wants("`{`") => "a rule ends in a target, such as `-> idle` or `-> stay`",
        "when" if wants("`if`") && wants("`->`") => "an `end` rule's guard follows `if`",
        "state" if wants("`activity`") => {
            "a state belongs in a group: `idle`, `draw`, `holster` or an `activity`"
        }
        "weapon" | "character" | "enum" | "pub" if wants("`activity`") => {
            "this belongs at the top level, outside any item"
        }
        _ => return None,
    })
}

fn begins(rule: Rule, token: &str) -> bool {
    describe(rule).contains(&format!("`{token}`"))
}

fn follows_an_entry(found: &str) -> bool {
    let entries = [Rule::item, Rule::member, Rule::state, Rule::clause, Rule::effect];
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
        _ if !found.starts_with(|c: char| c.is_ascii_alphanumeric() || "_![".contains(c)) => return None,
        _ if wanted.contains(&Rule::plus_equals) => (before, &["emit", "move", "if"]),
        _ if wanted.contains(&Rule::operator) && last_token(before) == "not" => return Some((before, "!")),
        _ if wanted.contains(&Rule::operator) => (before, &["if"]),
        _ if wanted.contains(&Rule::kw_blend) => (before, &["chain", "interrupt", "random"]),
        _ => return None,
    };
    let typed = last_token(upto);
    Some((upto, wording::nearest(typed, keywords.iter().copied()).filter(|&keyword| keyword != typed)?))
}

/// Advice for something that is well formed, but stands where a `rule` should.
fn misplaced(rule: Rule, found: &str, is_effect: bool, offset: usize) -> Option<&'static str> {
    Some(match rule {
        Rule::member if offset > 0 && found == "when" => "the order is `activity NAME from … when … if …`",
        _ if offset > 0 => return None,
        _ if found == ";" => "remove this `;`",
        Rule::item if begins(Rule::member, found) => "this belongs inside an item",
        Rule::member if found == "when" => "a rule for every state begins with `anywhere when`",
        Rule::member | Rule::state if begins(Rule::clause, found) => "this belongs inside a `state`",
        Rule::statement if found != "else" && wording::nearest(found, ["else"]).is_some() => {
            "did you mean `else`?"
        }
        Rule::clause if found == "if" => "a rule begins with `when`, or with `end if`",
        Rule::clause if is_effect || begins(Rule::effect, found) => {
            "an effect belongs in a block, such as `enter { … }`"
        }
        _ => return None,
    })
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
        Rule::name | Rule::link | Rule::mark | Rule::field | Rule::argument => return phrase("a name"),
        Rule::playable | Rule::alias_choice => return phrase("a clip's name"),
        Rule::destination | Rule::target_choice | Rule::state_path => return phrase("a state or a group"),
        Rule::selector_entry | Rule::actor_entry => return phrase("a row"),
        Rule::cell | Rule::pattern => return phrase("a value, a range or `_`"),
        Rule::setting | Rule::criterion => return phrase("a column or a setting"),
        Rule::type_name => return phrase("a type"),
        Rule::number | Rule::weight => return phrase("a number"),
        Rule::string => return phrase("a path in quotes"),
        Rule::operator => return phrase("an operator"),
        Rule::effect | Rule::plain_effect => {
            return ["an assignment", "a call", "`emit`", "`move`", "`if`"].map(str::to_owned).into();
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
    tokens.split_whitespace().map(|token| format!("`{token}`")).collect()
}
