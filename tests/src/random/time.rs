//! Weaves `rate`, `by`, `carry` and `pause` into a spec that blending has been woven into.

use super::blending::{Dialect, swap};
use super::dice::Dice;

const PAUSES: [&str; 3] = [
    "pause 40ms;",
    "pause 7ms; pause 130ms;",
    "pause round(charge) * 9ms;",
];

pub fn weave(dice: &mut Dice, blended: &str, dialect: &Dialect) -> String {
    let lines = blended
        .lines()
        .map(|line| with_clauses(dice, line, dialect));
    let mut text = Vec::from_iter(lines).join("\n");
    for phrase in ["charge = 0;", "sway += 9;", "emit Shout;"] {
        text = swap(dice, &text, phrase, &PAUSES);
    }
    let flag = dialect.flag;
    let fraction = dice.pick(&["charge / 4", dialect.reals[0], "elapsed / 300ms * 1.0"]);
    let [slice, length, pause] = [
        dice.pick(&["", "[10ms..]"]),
        dice.pick(&["", "for 333ms"]),
        dice.pick(&PAUSES),
    ];
    let layer = format!(
        "layer sights {{ group scope {{
            state low: once0 by {fraction} {{ when {flag} -> rising; }}
            state rising: once0 {length} {{ carry; window high 30ms..land; at hit {{ {pause} }} when !{flag} -> falling; hold; }}
            state falling: once0{slice} reversed {{ carry; {} when {flag} -> rising; end -> low; }}
        }} }} }}",
        rate(dice, dialect)
    );
    if dialect.is_character {
        text.replace_range(text.rfind('}').unwrap().., &layer);
    }
    text
}

/// Gives some of the states that have clauses one more.
fn with_clauses(dice: &mut Dice, line: &str, dialect: &Dialect) -> String {
    let Some((head, rest)) = line.split_once(" {") else {
        return line.to_owned();
    };
    if !head.trim_start().starts_with("state ") || rest.contains("follow") {
        return line.to_owned();
    }
    let plays_a_clip = ["walk", "run", "stand", "lap", "long", "short", "flinch"]
        .iter()
        .any(|clip| head.contains(&format!(": {clip}")));
    let may_carry = plays_a_clip
        && !["sync", "warp", "end"]
            .iter()
            .any(|word| rest.contains(word));
    format!(
        "{head} {{ {} {}{rest}",
        dice.maybe(2, |dice| rate(dice, dialect)),
        if may_carry { "carry;" } else { "" }
    )
}

fn rate(dice: &mut Dice, dialect: &Dialect) -> String {
    let rates = [
        "2".to_owned(),
        "37%".to_owned(),
        "0.5 + charge / 2".to_owned(),
        "min(elapsed / 200ms * 1.0 + 0.25, 3)".to_owned(),
        format!("if {} {{ 1 }} else {{ 0.3 }}", dialect.flag),
        format!("min(abs({}), 2)", dialect.reals[0]),
    ];
    format!("rate {};", dice.pick(&rates))
}
