//! Makes a tiny item compute with an input, so that the prover has to work on ranges.

/// What a tiny weapon has, and what can take its place.
const REPLACEMENTS: &[(&str, &[&str])] = &[
    (
        "level > 0",
        &[
            "level > gear",
            "level + gear * 2 > 2",
            "level / (gear - 1) > 0",
        ],
    ),
    (
        "level == 1",
        &["min(gear, 1) == level", "gear - level != 1"],
    ),
    (
        "level += 1;",
        &["level += gear;", "if gear > level { level += 1; }"],
    ),
    ("level = 0;", &["level = 2 - gear - level;"]),
    ("for 3f", &["for 1f + 2f * gear", "for 6f / (gear + 1)"]),
    ("for 2f", &["for 1f + 1f * level", "for 3f - 1f * gear"]),
    ("for 0f", &["for 1f * gear"]),
    (
        ": short for 4f",
        &[": long for 3f + 2f * gear", ": short for 1f + 3f * level"],
    ),
    (
        ": long {",
        &[": long for 5f + 1f * gear {", ": long for 1f + 2f * gear {"],
    ),
    (": lap {", &[": lap for 4f + 1f * gear {"]),
    (
        "heat = 3f;",
        &["heat = 2f * gear;", "heat = 4f - 1f * level;"],
    ),
    ("move 1 from", &["move gear from"]),
];

/// The seed says which are made.
pub fn computing(text: &str, seed: u64) -> String {
    let (weapons, loadout) = text.split_at(text.find("pub loadout").unwrap_or(text.len()));
    let mut weapons = weapons.replace("input held: bool;", "input held: bool; input gear: 0..=2;");
    let mut dice = fastrand::Rng::with_seed(seed);
    for (old, news) in REPLACEMENTS {
        if dice.u8(..4) > 0 {
            weapons = weapons.replace(old, news[dice.usize(..news.len())]);
        }
    }
    weapons + loadout
}
