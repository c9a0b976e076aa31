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
    "character C { space s(a) {",
    "character C { layer l {",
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

/// Each `#` is a number that a meter, a space, a layer or a warp does arithmetic on.
const NUMBERED: &str = "character C {
    input x: f32; input v: vec3;
    blend #ms smooth;
    clip a: #ms, loop, marks(m 0ms), motion(forward #m);
    clip b: #ms, loop, marks(m 0ms), motion(right #m);
    clip c: 4260s, loop, marks(m #ms), motion(forward -#m, right -2000m);
    meter m: -#..=1000000000 toward x * # by # per #ms;
    space hand(m * #, elapsed / 1s) { -#, 0 => a; #, 0 => b, free; 0, # => c; }
    space line(round(m) + floor(x / #)) { -# => a; # => c; }
    space moved(v) { up_to #; a; b; c; }
    machine { group g {
        state s: hand for #s { when m * # - # > # / x -> t; }
        state t: moved { sync marks; when elapsed * # > #s -> u; }
        state u: line { warp 0ms..#ms to v facing #deg up_to #m; end -> s; }
    } }
    layer l { weight m / #; group h { state s: a; } }
}";

#[test]
fn any_number_of_a_blend_can_be_extreme() {
    let extremes = "0 0.0000000001 0.001 4260 1000000000 2147483647.9 9223372036854775807";
    let parts = Vec::from_iter(NUMBERED.split('#'));
    let spec = |number: &dyn Fn(usize) -> &'static str| {
        support::many(parts.len() - 1, |place| {
            format!("{}{}", parts[place], number(place))
        }) + parts[parts.len() - 1]
    };
    assert!(survives(spec(&|_| "4")));
    let mut accepted = 0;
    for extreme in extremes.split(' ') {
        for odd in 0..parts.len() - 1 {
            accepted += usize::from(survives(spec(&|place| {
                if place == odd { extreme } else { "4" }
            })));
        }
    }
    // Only those get as far as the tuning.
    assert!(accepted > 80, "{accepted}");
}
