//! What Rust and a spec call a variant.

use sinew_dsl::names;

/// Letters of European languages, by what is left without their accents.
const ACCENTED: [(&str, &str); 21] = [
    ("a", "àáâãäåāăą"),
    ("ae", "æ"),
    ("c", "çćč"),
    ("d", "ðďđ"),
    ("e", "èéêëēėęě"),
    ("g", "ğ"),
    ("i", "ìíîïīı"),
    ("l", "łľ"),
    ("n", "ñńň"),
    ("o", "òóôõöøōő"),
    ("oe", "œ"),
    ("r", "ř"),
    ("s", "śşšș"),
    ("ss", "ß"),
    ("t", "ťţț"),
    ("th", "þ"),
    ("u", "ùúûüūůű"),
    ("y", "ýÿ"),
    ("z", "źżž"),
    // `M4+` is seldom without an `M4`.
    (" plus ", "+"),
    // An apostrophe, or an accent that follows its letter, does not end a word.
    (
        "",
        "'’\u{300}\u{301}\u{302}\u{303}\u{308}\u{30a}\u{30c}\u{327}",
    ),
];

/// `Heavy MG` gives `HeavyMg`, `AK-47` `Ak47`, `5.56` `_5_56` and `Self` `Self_`. A letter of another
/// script is written as its number.
pub fn of(name: &str) -> String {
    let has_letters = name.chars().any(char::is_alphanumeric);
    let mut ascii = String::new();
    for letter in name.chars() {
        let lower = letter.to_lowercase().next().unwrap_or(letter);
        match ACCENTED.iter().find(|(_, all)| all.contains(lower)) {
            _ if letter.is_ascii_alphanumeric() => ascii.push(letter),
            Some((plain, _)) if has_letters && letter == lower => ascii += plain,
            Some((plain, _)) if has_letters => ascii += &plain.to_uppercase(),
            _ if letter.is_alphanumeric() || !has_letters => {
                ascii += &format!(" u{:x} ", u32::from(letter));
            }
            _ => ascii.push(' '),
        }
    }
    let mut joined = String::new();
    let snake = names::snake(&ascii);
    for word in snake.split([' ', '_']).filter(|word| !word.is_empty()) {
        let is_digit = |letter: char| letter.is_ascii_digit();
        if word.starts_with(is_digit) && (joined.is_empty() || joined.ends_with(is_digit)) {
            joined.push('_');
        }
        joined += &word[..1].to_ascii_uppercase();
        joined += &word[1..];
    }
    names::member(&joined)
}
