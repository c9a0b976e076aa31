//! Units as people write them.

use sinew_dsl::sheet::Quantity;

/// The first of each is how a spec writes it.
const SPELLINGS: [(Quantity, &[&str]); 7] = [
    (
        Quantity::Time,
        &["ms", "msec", "millisecond", "milliseconds"],
    ),
    (Quantity::Time, &["s", "sec", "secs", "second", "seconds"]),
    (Quantity::Time, &["rpm"]),
    (Quantity::Time, &["f", "frame", "frames"]),
    (
        Quantity::Distance,
        &["m", "metre", "metres", "meter", "meters"],
    ),
    (Quantity::Angle, &["deg", "°", "degree", "degrees"]),
    (Quantity::Percentage, &["%", "percent"]),
];

/// A unit as a spec writes it.
pub fn named(word: &str) -> Option<&'static str> {
    let is_it = |known: &&str| known.eq_ignore_ascii_case(word);
    let (_, words) = SPELLINGS
        .iter()
        .find(|(_, words)| words.iter().any(is_it))?;
    Some(words[0])
}

/// The units that a quantity can have.
pub fn of(quantity: Quantity) -> Vec<&'static str> {
    let quantity = match quantity {
        Quantity::Real => Quantity::Percentage,
        other => other,
    };
    let fitting = SPELLINGS.iter().filter(|&&(own, _)| own == quantity);
    fitting.map(|(_, words)| words[0]).collect()
}
