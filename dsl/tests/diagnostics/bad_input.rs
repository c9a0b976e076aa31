//! Any text gives diagnostics: no panic, valid spans, and generated code that parses.

use crate::support::{self, REAL_SPECS};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sinew_dsl::{Code, Level};

/// Tokens at the edge of what is allowed, which the real specs lack.
const ODDITIES: &str = "0 0ms -1 0.0 1. 9223372036854775807 4260s 0.0001ms 0rpm 0f 999999999999999999999999 _ __ \
    r#fn r# self Self crate super true stay holstered discard switch idle use \" \\ /* */ // /// /** #[allow( # é \
    \u{0} \u{2028} \u{202e} ' :: ..= .. @ %";

const OPENINGS: &[&str] = &[
    "",
    "weapon W {",
    "weapon W { idle {",
    "weapon W { idle { state s {",
    "weapon W { idle { state s { enter {",
    "character C { machine {",
    "character C { skin s {",
    "character C { selector t(a) {",
    "character C { actor t {",
    "character C { sequence s {",
    "character C { behavior {",
    "character C { behavior { random {",
];

/// `text` as words and single signs, with the space between them.
pub fn tokens(text: &str) -> Vec<&str> {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    let pieces = text
        .as_bytes()
        .chunk_by(|a, b| is_letter(a) && is_letter(b));
    pieces.map(|piece| str::from_utf8(piece).unwrap()).collect()
}

fn any_token() -> impl Strategy<Value = &'static str> {
    let real: Vec<&str> = REAL_SPECS
        .iter()
        .flat_map(|spec| tokens(spec))
        .filter(|token| !token.trim().is_empty())
        .collect();
    prop_oneof![2 => select(real), 1 => select(Vec::from_iter(ODDITIES.split(' ')))]
}

fn real_spec() -> impl Strategy<Value = &'static str> {
    select(REAL_SPECS)
}

/// Whether the text is accepted. The helpers assert what must hold either way.
fn survives(bytes: impl AsRef<[u8]>) -> bool {
    let compilation = support::compile(bytes);
    support::rust(&compilation);
    compilation.outcome.is_ok()
}

proptest! {
    #![proptest_config(support::seeded(48))]

    #[test]
    fn random_bytes_are_refused(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        survives(&bytes);
        prop_assert!(!survives([b"?", &bytes[..]].concat()));
    }

    #[test]
    fn token_soup_is_refused_at_every_depth(soup in prop::collection::vec(any_token(), 0..12)) {
        let soup = soup.join(" ");
        for opening in OPENINGS {
            let closing = "}".repeat(opening.matches('{').count());
            survives(format!("{opening} {soup}\n{closing}"));
            let spoilt = format!("{opening} ? {soup}\n{closing}");
            prop_assert!(!survives(spoilt));
        }
    }

    #[test]
    fn a_spec_cut_short_inside_an_item_is_a_syntax_error(spec in real_spec(), cut in any::<Index>()) {
        let text = &spec[..cut.index(spec.len())];
        let compilation = support::compile(text);
        support::rust(&compilation);
        if text.matches('{').count() > text.matches('}').count() {
            prop_assert_eq!(support::verdicts(&compilation), [(Level::Error, Code::Syntax)]);
        }
    }

    #[test]
    fn tokens_can_be_replaced_or_dropped(
        spec in real_spec(),
        edits in prop::collection::vec((any::<Index>(), prop::option::of(any_token())), 1..4),
    ) {
        let mut tokens = tokens(spec);
        let places: Vec<usize> = (0..tokens.len()).filter(|&at| !tokens[at].trim().is_empty()).collect();
        for (place, token) in edits {
            tokens[*place.get(&places)] = token.unwrap_or_default();
        }
        survives(tokens.concat());
    }

    /// Unlike most edits, these get past the parser and reach the checks.
    #[test]
    fn numbers_can_be_extreme(
        spec in real_spec(),
        edits in prop::collection::vec((any::<Index>(), select(&["0", "1", "255", "4259", "4294967296", "9223372036854775807"][..])), 1..4),
    ) {
        let mut tokens: Vec<String> = tokens(spec).into_iter().map(str::to_owned).collect();
        let places: Vec<usize> = (0..tokens.len()).filter(|&at| tokens[at].starts_with(char::is_numeric)).collect();
        for (place, digits) in edits {
            let number = &mut tokens[*place.get(&places)];
            *number = format!("{digits}{}", number.trim_start_matches(char::is_numeric));
        }
        survives(tokens.concat());
    }

    /// So do these, which put a name where another kind belongs.
    #[test]
    fn words_can_be_mixed_up(spec in real_spec(), lost in any::<Index>(), repeated in any::<Index>()) {
        let mut tokens = tokens(spec);
        let places: Vec<usize> = (0..tokens.len()).filter(|&at| tokens[at].starts_with(char::is_alphabetic)).collect();
        tokens[*lost.get(&places)] = tokens[*repeated.get(&places)];
        survives(tokens.concat());
    }

    #[test]
    fn lines_can_be_lost_or_repeated(spec in real_spec(), lost in any::<Index>(), repeated in any::<Index>()) {
        let mut lines: Vec<&str> = spec.lines().collect();
        let balanced: Vec<usize> =
            (0..lines.len()).filter(|&at| lines[at].matches('{').count() == lines[at].matches('}').count()).collect();
        lines[*lost.get(&balanced)] = lines[*repeated.get(&balanced)];
        survives(lines.join("\n"));
    }
}
