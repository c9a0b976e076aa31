//! What a clip takes from its animation, for people to read.

use sinew_dsl::asset::{Key, Origin, RootParts};
use std::fmt;

const PARTS: [(&str, &str); 4] = [
    ("forward", "m"),
    ("right", "m"),
    ("up", "m"),
    ("turn", "deg"),
];

/// Less than this, in metres or degrees, is not worth telling of as left in the pose.
const UNSEEN: [f64; 4] = [0.01, 0.01, 0.01, 1.0];

/// Each has metres forward, right and up and degrees to the right, from the first frame to the last.
#[derive(Debug, PartialEq)]
pub struct Division {
    /// A part that is taken can come to 0, by going out and back.
    pub taken: [Option<f64>; 4],
    /// The parts that stay in the pose, and do not end where they began.
    pub left: [Option<f64>; 4],
}

impl Division {
    /// `parts` are those of the clip's `root`.
    pub fn of(origin: &Origin, parts: Option<RootParts>) -> Self {
        let ends = |curve: Vec<Key>| -> [Option<f64>; 4] {
            std::array::from_fn(|part| {
                let moves = curve.iter().any(|key| key.motion[part] != 0);
                let end = curve.last().filter(|_| moves)?;
                Some(f64::from(end.motion[part]) / 1e6)
            })
        };
        let taken = ends(origin.curve(parts));
        let [forward, right, up, turn] = taken.map(|part| part.is_none());
        let left = ends(origin.curve(Some(RootParts::new(forward, right, up, turn))));
        let left = std::array::from_fn(|part| left[part].filter(|own| own.abs() >= UNSEEN[part]));
        Self { taken, left }
    }

    /// Each of these parts that there is, by its word.
    pub fn named(parts: [Option<f64>; 4]) -> impl Iterator<Item = (&'static str, f64)> {
        let named = PARTS.into_iter().zip(parts);
        named.filter_map(|((word, _), amount)| Some((word, amount?)))
    }
}

fn words(parts: [Option<f64>; 4]) -> String {
    let word = |((word, unit), amount): ((&str, &str), Option<f64>)| {
        // Adding 0 takes the sign from a negative zero.
        Some(format!(
            "{word} {}{unit}",
            (amount? * 1e4).round() / 1e4 + 0.0
        ))
    };
    Vec::from_iter(PARTS.into_iter().zip(parts).filter_map(word)).join(", ")
}

impl fmt::Display for Division {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match words(self.taken).as_str() {
            "" => f.write_str("in place")?,
            taken => f.write_str(taken)?,
        }
        match words(self.left).as_str() {
            "" => Ok(()),
            left => write!(f, "; the pose keeps {left}"),
        }
    }
}
