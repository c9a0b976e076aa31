//! Names for a spec, from names that follow other rules.

use sinew_dsl::{limits, names};
use std::collections::HashSet;
use std::path::Path;

/// `idle@dog>walk` gives `idle_dog_to_walk`, and `standForward` gives `stand_forward`.
pub fn snake(original: &str) -> String {
    let mut spaced = String::new();
    let mut before = ' ';
    for letter in original.chars() {
        match letter {
            '>' => spaced.push_str(" to "),
            _ if letter.is_ascii_uppercase() && before.is_ascii_lowercase() => {
                spaced.extend([' ', letter])
            }
            _ => spaced.push(if letter.is_ascii_alphanumeric() {
                letter
            } else {
                ' '
            }),
        }
        before = letter;
    }
    let mut name = Vec::from_iter(spaced.split_whitespace())
        .join("_")
        .to_ascii_lowercase();
    // This leaves room for what `Namespace` adds.
    name.truncate(limits::NAME_LENGTH - 16);
    match name.chars().next() {
        None => "unnamed".to_owned(),
        Some('0'..='9') => format!("_{name}"),
        Some(_) => name,
    }
}

/// `original` itself if a spec can use it as a name, and otherwise as near as can be.
pub fn kept(original: &str) -> String {
    let is_name = original.starts_with(|first: char| first.is_ascii_alphabetic())
        && original.len() <= limits::NAME_LENGTH - 16
        && original
            .bytes()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == b'_');
    if is_name {
        original.to_owned()
    } else {
        snake(original)
    }
}

/// What follows a clip's name to say that it is called `original` outside the spec, if it differs.
pub fn binding(name: &str, original: &str) -> String {
    if name == original {
        String::new()
    } else {
        format!(" = {}", quoted(original))
    }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// A number as a spec writes it: no exponent, and no more digits than an `f32` has use for.
pub fn decimal(number: f64) -> String {
    let text = format!("{:.9}", number + 0.0);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// `DAMAGE_DIRECTION` gives `DamageDirection`.
pub fn camel(original: &str) -> String {
    names::upper(&snake(original))
}

/// The name of the character that a file holds, where nobody has given one.
pub fn character(path: &Path) -> String {
    camel(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// Hands out names that differ from one another, even once they are Rust names.
#[derive(Debug, Default)]
pub struct Namespace {
    taken: HashSet<String>,
    clashes: usize,
}

impl Namespace {
    /// One in which `reserved` are already taken.
    pub fn without(reserved: &[&str]) -> Self {
        Self {
            taken: reserved.iter().map(|name| names::upper(name)).collect(),
            clashes: 0,
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.taken.contains(&names::upper(name))
    }

    /// `wanted` if it is free, and otherwise that with a number after it.
    pub fn claim(&mut self, wanted: String) -> String {
        let joint = if wanted.contains(char::is_uppercase) {
            ""
        } else {
            "_"
        };
        let mut name = wanted.clone();
        let mut number = 1;
        while !self.taken.insert(names::upper(&name)) {
            // Counting up from 2 each time would be slow if very many names clashed.
            self.clashes += 1;
            number = if number < 9 { number + 1 } else { self.clashes };
            name = format!("{wanted}{joint}{number}");
        }
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_gives_a_name() {
        assert_eq!(
            [
                "idle@dog>walk",
                "_damage_direction",
                "standForward",
                "BACK",
                "1h",
                "é",
                "a  b"
            ]
            .map(snake),
            [
                "idle_dog_to_walk",
                "damage_direction",
                "stand_forward",
                "back",
                "_1h",
                "unnamed",
                "a_b"
            ]
        );
        assert_eq!(
            ["SUPER_SPRINT", "self", "45"].map(camel),
            ["SuperSprint", "Self_", "_45"]
        );
    }

    #[test]
    fn names_that_rust_would_confuse_are_told_apart() {
        let mut space = Namespace::without(&["stay"]);
        let names = ["run_1", "run1", "stay", "Run1"].map(|name| space.claim(name.to_owned()));
        assert_eq!(names, ["run_1", "run1_2", "stay_2", "Run13"]);
    }
}
