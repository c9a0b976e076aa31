//! Finds the tokens around a place, in text that did not parse.

/// The signs of more than one character that an error quotes whole.
const SIGNS: &[&str] = &["..=", "..", "->", "=>", "==", "+=", "-=", "&&", "||", "::"];

/// Unlike a name, a word that is quoted may have letters of any alphabet.
fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The first character, or a space if there is none.
pub fn initial(text: &str) -> char {
    text.chars().next().unwrap_or(' ')
}

pub fn first_token(text: &str) -> &str {
    let mut length = 0;
    while is_in_word(initial(&text[length..])) {
        length += initial(&text[length..]).len_utf8();
    }
    if length > 0 || text.is_empty() {
        return &text[..length];
    }
    for sign in SIGNS {
        if text.starts_with(*sign) {
            return sign;
        }
    }
    &text[..initial(text).len_utf8()]
}

/// The last word, or else the last character.
pub fn last_token(text: &str) -> &str {
    let mut start = text.len();
    while let Some(last) = text[..start].chars().next_back() {
        if is_in_word(last) || start == text.len() {
            start -= last.len_utf8();
        }
        if !is_in_word(last) {
            break;
        }
    }
    &text[start..]
}

pub fn is_word(token: &str) -> bool {
    is_in_word(initial(token))
}

/// The keyword that `typed` is a slip for, unless it is one itself.
pub fn misspelling_of<'k>(typed: &str, keywords: &[&'k str]) -> Option<&'k str> {
    nearest(typed, keywords).filter(|&keyword| keyword != typed)
}

pub fn nearest<'k>(typed: &str, keywords: &[&'k str]) -> Option<&'k str> {
    sinew_base::wording::nearest(typed, keywords.iter().copied())
}

/// The words of a list that has a space between each two.
pub fn listed(list: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in list.split(' ') {
        if !word.is_empty() {
            words.push(word);
        }
    }
    words
}
