//! The words of meters, spaces, layers and warps are names like any other.

use crate::support;

const WORDS: &str = "abs additive blended by elapsed except facing floor free length marks mask meter \
    meters motion none per round smooth space to toward tracks up_to warp weight";

/// In each, `NAME` is one kind of name, declared and used.
const SPECS: &[&str] = &[
    "weapon W { input NAME: bool; idle { state s { when NAME -> discard; } } }",
    "weapon W { request NAME; idle { state s { when NAME -> stay; } } }",
    "weapon W { var NAME: u8; idle { state s for 1s { enter { NAME += 1; } end if NAME > 3 -> discard; end -> s; } } }",
    "weapon W { timer NAME; idle { state s { when !NAME { NAME = 1s; } -> stay; } } }",
    "weapon W { const NAME = 1s; blend NAME; clip c: NAME; idle { state s: c { at NAME {} end -> s blend NAME; } } }",
    "weapon W { input n: u8; let NAME = n > 1; idle { state s { when NAME -> discard; } } }",
    "weapon W { extern fn NAME() -> bool; idle { state s { when NAME() -> discard; } } }",
    "weapon W { extern fn NAME(); idle { state s { enter { NAME(); } } } }",
    "weapon W { event NAME { NAME: u8 } idle { state s { enter { emit NAME { NAME: 1 }; } } } }",
    "weapon W { clip NAME: 1s; idle { state s: NAME[..1s] reversed { end -> s; } } }",
    "weapon W { clip c: 1s; alias NAME = c; idle { state s: NAME { end -> s; } } }",
    "weapon W { clip c: 1s, marks(NAME 1ms); idle { state s: c { at NAME {} window w NAME..1s; end -> s; } } }",
    "weapon W { idle { state s for 1s { window NAME 1ms..2ms; when NAME -> discard; end -> s; } } }",
    "weapon W { idle { state NAME for 1s { end -> NAME; } } }",
    "weapon W { input go: bool; idle { state s; } activity NAME when go { state t for 1s { end if in(NAME) -> idle; } } }",
    "enum E { a, NAME } weapon W { input e: E; let l = NAME; idle { state s { when e == NAME && NAME == l -> discard; } } }",
    "weapon NAME { idle { state s; } } loadout L { slot NAME: NAME; start NAME; }",
    "character C { input go: bool; clip c: 1s, loop; selector NAME(go) { _ => c; } machine { group g { state s: NAME; } } }",
    "character C { input NAME: u8; clip c: 1s, loop; actor t { prefer NAME; c: NAME 1, blend 1s; } }",
    "character C { input go: bool; output NAME: u8; clip c: 1s; selector t(go) { _ => c, blend 1s, NAME 1; } }",
    "character C { clip c: 1s; sequence NAME { play c; } machine { group g { state s: NAME { hold; } } } }",
    "character C { clip NAME: 1s; const T = 1s; sequence q { blend_to NAME T; play NAME; } machine { group g { state s: q { hold; } } } }",
    "character C { clip c: 1s; alias a = c; skin NAME { alias a = c; } machine { group g { state s: a { hold; } } } }",
    "character C { machine { group NAME { state s; } } layer NAME { group h { state t; } } }",
    "character C { machine { group g { state s for 1s { hold; } } } subtree NAME { act s; } behavior { call NAME; } }",
    "weapon W { meter NAME: 0..=1 toward 1 by 1 per 1s; idle { state s { when NAME >= 1 { NAME = 0; } -> stay; } } }",
    "weapon W { const NAME = 1; meter m: 0..=NAME = NAME toward NAME by NAME per NAME * 1s; idle { state s { enter { m = 0; } } } }",
    "character C { input x: f32; clip c: 1s, loop; space NAME(x) { 0 => c; } machine { group g { state s: NAME; } } }",
    "character C { input x: f32; clip NAME: 1s, loop; space b(x) { NAME; } space d(x) { 0 => NAME, free; }
        machine { group g { state s: b; } } layer l { additive from NAME; group h { state t: d; } } }",
    "character C { input NAME: vec3; machine { group g { state s for 1s { warp 0ms..1s to NAME facing NAME.up; hold; } } } }",
];

#[test]
fn no_word_of_blending_is_reserved() {
    let mut failures = Vec::new();
    for word in WORDS.split(' ') {
        for spec in SPECS {
            // An item's name must differ from its module's.
            let item = word.to_uppercase();
            let spec = spec
                .replace("weapon NAME", &format!("weapon {item}"))
                .replace("NAME: NAME", &format!("NAME: {item}"))
                .replace("NAME", word);
            let compilation = support::compile(&spec);
            if !compilation.diagnostics.is_empty() {
                failures.push(format!("{spec}\n{}", support::shown(&compilation)));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
