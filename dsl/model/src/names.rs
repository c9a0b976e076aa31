//! The one mapping from names in a spec to names in Rust.

use crate::{Group, GroupKind, Machine, StateId};

/// The `Host` method that takes events, which no `extern fn` can share.
pub const ON_EVENT: &str = "on_event";

/// Words of every edition that need `r#`.
const KEYWORDS: &[&str] = &[
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn",
    "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let",
    "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return",
    "static", "struct", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield",
];

/// The words that cannot name a state or a group.
pub const TARGET_WORDS: [&str; 6] = [
    "stay",
    "holstered",
    "discard",
    "chain",
    "interrupt",
    "random",
];

/// A field or a method: the name as written, made legal.
pub fn member(name: &str) -> String {
    match name {
        "self" | "Self" | "super" | "crate" | "_" => format!("{name}_"),
        _ if KEYWORDS.contains(&name) => format!("r#{name}"),
        _ => name.to_owned(),
    }
}

/// A type or a variant: `fall_back` gives `FallBack`.
pub fn upper(name: &str) -> String {
    let mut joined = String::with_capacity(name.len());
    for word in name.split('_') {
        let start = joined.len();
        joined.push_str(word);
        if let Some(first) = joined.get_mut(start..start + 1) {
            first.make_ascii_uppercase();
        }
    }
    if joined.chars().next().is_some_and(char::is_alphabetic) && joined != "Self" {
        return joined;
    }
    member(&if joined == "Self" {
        joined
    } else {
        format!("_{joined}")
    })
}

/// An item's module: `SuperShotgun` gives `super_shotgun`.
pub fn module(name: &str) -> String {
    member(&snake(name))
}

/// The method of the idle handle that starts an activity.
pub fn starter(activity: &str) -> String {
    format!("start_{}", snake(activity))
}

/// The field for an input that is named `owner.part`.
pub fn part(name: &str) -> String {
    member(name.rsplit('.').next().unwrap_or(name))
}

/// The method of a loadout that gives one slot's idle handle.
pub fn idle_handle(slot: &str) -> String {
    format!("idle_{}", snake(slot))
}

/// The function that asks a table alone.
pub fn selector(table: &str) -> String {
    format!("select_{}", snake(table))
}

/// The variant of `Skin` that overrides nothing.
pub const BASE_SKIN: &str = "Base";

/// A variant of `State`: `aim@fire` gives `FireAim`, and `a@b > c` gives `BAToC`.
pub fn state(machine: &Machine, state: StateId) -> String {
    let owner = machine.group_of(state);
    let own = &machine.states[state].name;
    if machine.states[state].is_bridge {
        // The name is `from > to`, and `upper` takes no notice of spare underscores.
        let mut words = String::new();
        for place in own.text.split(' ') {
            for word in place.rsplit('@') {
                words += if word == ">" { "to" } else { word };
                words.push('_');
            }
        }
        return upper(&words);
    }
    if owner.kind.is_away() {
        group(owner)
    } else {
        upper(&format!("{}_{own}", owner.name))
    }
}

/// A variant of `Group`.
pub fn group(group: &Group) -> String {
    upper(if group.kind == GroupKind::Discarded {
        "discarded"
    } else {
        &group.name.text
    })
}

/// `SuperShotgun` gives `super_shotgun`.
pub fn snake(name: &str) -> String {
    let letters = name.as_bytes();
    let mut snake = String::new();
    for index in 0..letters.len() {
        let letter = letters[index];
        let before = if index == 0 { b'_' } else { letters[index - 1] };
        let ends_acronym = letters.get(index + 1).is_some_and(u8::is_ascii_lowercase);
        if letter.is_ascii_uppercase()
            && before != b'_'
            && (before.is_ascii_lowercase() || ends_acronym)
        {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase().into());
    }
    snake
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_has_a_legal_rust_name() {
        assert_eq!(
            ["move", "self", "loaded"].map(member),
            ["r#move", "self_", "loaded"]
        );
        assert_eq!(
            ["fall_back", "self", "_1h", "__", "MP5"].map(upper),
            ["FallBack", "Self_", "_1h", "__", "MP5"]
        );
        assert_eq!(
            ["SuperShotgun", "AR15Rifle", "MP5", "Box"].map(module),
            ["super_shotgun", "ar15_rifle", "mp5", "r#box"]
        );
    }
}
