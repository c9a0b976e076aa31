//! Tiny items with `rate`, `pause`, `carry` and `by`.

use super::dials::{self, SEEN, Writer};
use fastrand::Rng;
use sinew_tests::random::PROMISES;

const RATES: &[&str] = &[
    "rate 0.5;",
    "rate 1.5;",
    "rate 2;",
    "rate if held { 0.5 } else { 1 };",
    "rate if held { 0 } else { 1 };",
    "rate if held { 3 } else { 0.75 };",
    "rate if cool { 0.5 } else { 2 };",
    "rate 0.5 + level * 0.5;",
];
const PAUSES: &[&str] = &[
    "pause 1f;",
    "pause 3f;",
    "pause 1f; pause 2f;",
    "if held { pause 2f; }",
    "pause 1f * level;",
];
const EFFECTS: &[&str] = &["", "level += 1;", "level = 0;", "cool = 3f;"];
const GUARDS: &[&str] = &["held", "!held", "tap", "held && !cool", "tap && level < 2"];

/// Half the time, nothing.
fn perhaps(own: &mut Writer, options: &[&'static str]) -> &'static str {
    if own.0.bool() { own.pick(options) } else { "" }
}

/// One that is in a loadout can break, which lets a switch end its pause.
fn gun(own: &mut Writer, name: &str, last_line: &str) -> String {
    let buffer = own.pick(&["", "buffer 2f"]);
    let length = own.0.u8(3..=5);
    let mark = own.0.u8(1..length);
    let [cue, leaves] = [(); 2].map(|()| own.pick(GUARDS));
    let [first, second] = [(); 2].map(|()| perhaps(own, RATES));
    let [begins, hits, ends] = [(); 3].map(|()| {
        let effect = own.pick(EFFECTS);
        format!("{} {effect}", perhaps(own, PAUSES))
    });
    let carries = own.pick(&["carry;", "carry;", ""]);
    let playable = own.pick(&[
        "swing",
        "swing reversed",
        "swing reversed",
        "swing for 2f",
        "swing for 7f",
    ]);
    let again = own.pick(&["", "", "at hit { emit Shot; }"]);
    let breaks = match last_line {
        "" => perhaps(own, &["end if level == 2 { cool = 2f; pause 3f; } -> s2;"]),
        _ => "",
    };
    let broken = if breaks.is_empty() {
        ""
    } else {
        "state s2 { terminal; }"
    };
    format!(
        "pub weapon {name} {{
    fps 100; input held: bool; request tap {buffer}; var level: 0..=2; timer cool;
    event Shot; event Rested; event Seen {{ busy: bool, level: u8 }}
    clip swing: {length}f, marks(hit {mark}f);
    idle {{ state s0 {{ enter {{ emit Rested; {SEEN} }} }} }}
    activity act when {cue} {{
        state s0: swing {{
            {first} enter {{ {begins} {SEEN} }} at hit {{ {} emit Shot; }}
            when {leaves} && !cool -> s1; {breaks} end -> idle;
        }}
        state s1: {playable} {{ {carries} {second} {again} enter {{ {ends} {SEEN} }} end -> idle; }}
        {broken}
    }}
    {last_line}
}}
",
        // No promise sees what is done between two transitions.
        hits.replace("level += 1;", "").replace("level = 0;", "")
    )
}

pub fn weapon(seed: u64) -> String {
    gun(&mut Writer(Rng::with_seed(seed)), "Item", PROMISES)
}

pub fn loadout(seed: u64) -> String {
    let own = &mut Writer(Rng::with_seed(seed));
    dials::beside_a_knife(&gun(own, "Gun", ""), own)
}

/// A tiny weapon whose meter and `elapsed` have to stand still.
pub fn metered(seed: u64) -> String {
    let own = &mut Writer(Rng::with_seed(!seed));
    let shot = format!("emit Shot; {}", own.pick(&PAUSES[..4]));
    let entry = format!("state s1 {{ enter {{ {}", perhaps(own, &PAUSES[..4]));
    let length = format!("f {{ {} enter", perhaps(own, &RATES[..6]));
    (dials::weapon(seed).replace("emit Shot;", &shot))
        .replace("state s1 { enter {", &entry)
        .replace("f { enter", &length)
}

/// Gives a tiny character pauses and rates. The seed says how.
pub fn character(text: &str, seed: u64) -> String {
    let own = &mut Writer(Rng::with_seed(seed));
    let mut text = text.replace("emit Shot;", &format!("emit Shot; {}", own.pick(PAUSES)));
    let ways = [
        ("enter emit Shot", "enter pause 2f".to_owned()),
        ("level = 0;", own.pick(PAUSES).to_owned()),
        (
            "when tap -> rough",
            "when tap { pause 4f; } -> rough".to_owned(),
        ),
        (": long {", format!(": long {{ {}", own.pick(&RATES[..7]))),
        ("b: short {", "b: short { carry;".to_owned()),
    ];
    for (old, new) in ways {
        if own.0.bool() {
            text = text.replace(old, &new);
        }
    }
    text
}
