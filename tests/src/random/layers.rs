//! Layers for random weapons: some that only watch, and some that change what the weapon reads.

use super::dice::Dice;
use super::weapon::SEEN;

/// `text`, with up to `most` layers before the `last_line` of its first weapon.
pub fn add(dice: &mut Dice, text: &str, last_line: &str, most: u32) -> String {
    let (weapon, rest) = text.split_once(last_line).expect("a weapon");
    let layers = dice.several(1..=most, |dice, place| layer(dice, weapon, place));
    format!("{weapon}{layers}\n    {last_line}{rest}")
}

fn layer(dice: &mut Dice, weapon: &str, place: u32) -> String {
    let [low, high] = ["low", "high"].map(|name| format!("{name}{place}"));
    let mut conditions = vec!["held", "in(act0)", "in(idle)", "in(low0)", "level > 0"];
    let mut effects = vec![""];
    if dice.one_in(2) {
        effects.extend(["level = 0;", "level += 1;", "emit Shot;"]);
    }
    if weapon.contains("request tap") {
        conditions.extend(["tap", "pending(tap)"]);
    }
    if weapon.contains("timer heat") && effects.len() > 1 {
        effects.push("heat = 2f;");
    }
    let mut endless = vec![": none"];
    let mut paces = vec![""];
    if weapon.contains("meter charge") {
        conditions.push("elapsed > 3f");
        effects.push("pause 1f;");
        endless.push(": long by charge / 4");
        paces.push("rate 0.5 + gear * 0.5;");
    }
    let state = |dice: &mut Dice, next: &str| {
        let mut clauses = format!("exit {{ {} {SEEN} }}", dice.pick(&effects));
        let guard = dice.guard(&conditions);
        if dice.one_in(3) {
            let plays = dice.pick(&endless);
            return format!("state s0 {plays} {{ {clauses} when {guard} -> {next}; }}");
        }
        let plays = dice.pick(&[": short", ": lap", ": either", "for 2f"]);
        clauses += &dice.pick(&paces);
        if plays.starts_with(':') {
            let effect = dice.pick(&effects);
            clauses += &format!(" window open 1f..2f; at hit {{ {effect} }}");
        }
        format!("state s0 {plays} {{ {clauses} hold; end if {guard} -> {next}; }}")
    };
    format!(
        "\n    layer over{place} {{ {} group {low} {{ {} }} group {high} {{ {} }} {} }}",
        dice.pick(&["", "additive;", "weight if held { 1 } else { 0.5 };"]),
        state(dice, &high),
        state(dice, &low),
        dice.maybe(2, |_| format!("bridge {low} > {high}: short;"))
    )
}
