//! Edits to a spec's tokens: some that may change what it does, and some that cannot.

use fastrand::Rng;

/// Each of these can stand for another of its line. An empty one leaves it out.
const KIN: &[&[&str]] = &[
    &["<", "<=", ">", ">=", "==", "!="],
    &["&&", "||"],
    &["+", "-", "*"],
    &["+=", "-="],
    &["..", "..="],
    &["min", "max"],
    &["true", "false"],
    &["!", ""],
    &["reversed", ""],
    &["nearest", ""],
    &["smooth", ""],
    &["free", ""],
    &["marks", ""],
    &["round", "floor"],
    &["hold", "terminal", "sync"],
    &["enter", "update", "exit"],
    &["queue", "drop", "interrupt"],
    &["first", "again"],
    &["spawn", "despawn", "bot_takeover"],
    &["forward", "right", "up"],
    &["scale", "drive", "at_least"],
];

const PAIRS: [&str; 15] = [
    "..=", "..", "->", "=>", "<=", ">=", "==", "!=", "&&", "||", "+=", "-=", "*=", "/=", "::",
];

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The tokens of a text, with its comments and spaces among them.
pub fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let word = |from: usize| text.len() - text[from..].trim_start_matches(is_letter).len();
        let length = if text.starts_with("//") {
            text.find('\n').unwrap_or(text.len())
        } else if text.starts_with("/*") {
            text.find("*/").unwrap() + 2
        } else if first == '"' {
            text[1..].find('"').unwrap() + 2
        } else if first.is_whitespace() {
            text.len() - text.trim_start().len()
        } else if is_letter(first) {
            match text.as_bytes()[word(0)..] {
                [b'.', b'0'..=b'9', ..] if first.is_ascii_digit() => word(word(0) + 1),
                [b'%', ..] => word(0) + 1,
                [b'#', ..] => word(word(0) + 1),
                _ => word(0),
            }
        } else {
            let pair = PAIRS.iter().find(|&pair| text.starts_with(pair));
            pair.map_or(first.len_utf8(), |pair| pair.len())
        };
        let (token, rest) = text.split_at(length);
        tokens.push(token);
        text = rest;
    }
    tokens
}

fn is_blank(token: &str) -> bool {
    token.trim().is_empty() || token.starts_with("//") || token.starts_with("/*")
}

/// The text with one token changed, and where that is. It may not compile.
pub fn mutant(text: &str, dice: &mut Rng) -> (String, usize) {
    let tokens = tokens(text);
    let solid = Vec::from_iter((0..tokens.len()).filter(|&place| !is_blank(tokens[place])));
    loop {
        let rank = dice.usize(1..solid.len() - 1);
        let place = solid[rank];
        let token = tokens[place];
        let new = if let Some(kin) = KIN.iter().find(|kin| kin.contains(&token)) {
            kin[dice.usize(..kin.len())].to_owned()
        } else if dice.u8(..4) != 0 {
            // Numbers and names are many, and would crowd out the rest.
            continue;
        } else if let digit @ b'0'..=b'9' = token.as_bytes()[0] {
            format!("{}{}", (digit - b'0') % 9 + 1, &token[1..])
        } else {
            // Whatever else stands between the same neighbours, which needs no list of constructs.
            let around = |rank: usize| [rank - 1, rank + 1].map(|beside| tokens[solid[beside]]);
            let alike = (1..solid.len() - 1).filter(|&other| around(other) == around(rank));
            tokens[solid[dice.choice(Vec::from_iter(alike)).unwrap()]].to_owned()
        };
        if new != token {
            let before = tokens[..place].concat();
            let after = tokens[place + 1..].concat();
            return (format!("{before}{new}{after}"), before.len());
        }
    }
}

/// The same spec with other spaces, comments, doc comments and attributes, and no promises.
pub fn reformatted(text: &str) -> String {
    let mut out = String::new();
    let mut is_in_promise = false;
    let mut depth = 0;
    let mut starts_item = true;
    for token in tokens(text).into_iter().filter(|token| !is_blank(token)) {
        is_in_promise |= token == "promise";
        if is_in_promise {
            is_in_promise = token != ";";
            continue;
        }
        if starts_item && !matches!(token, "use" | "#") {
            out += "/// Other words.\n#[allow(unused)]\n";
        }
        depth += i32::from(token == "{") - i32::from(token == "}");
        starts_item = depth == 0 && matches!(token, "}" | ";");
        out += token;
        out += match token {
            "#" => "",
            ";" | "," => " // A comment.\r\n\t",
            "{" => " /* Another. */ ",
            _ => "  ",
        };
    }
    out
}
