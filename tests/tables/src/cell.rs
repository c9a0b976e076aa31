//! What a row says about one column.

use crate::column::Kind;
use crate::random::Random;

#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    Value(f32),
    /// `low..`
    From(f32),
    /// `low..high`, or `..high`
    Below(Option<f32>, f32),
    /// `low..=high`, or `..=high`
    Through(Option<f32>, f32),
}

/// Alternatives. A wildcard has none.
#[derive(Clone, Debug, Default)]
pub struct Cell(pub Vec<Pattern>);

impl Pattern {
    fn new(kind: Kind, random: &mut Random) -> Self {
        let a = kind.value(random);
        let b = kind.value(random);
        let low = a.min(b);
        let high = a.max(b);
        match random.below(10) {
            _ if kind == Kind::Bool || low == high => Self::Value(a),
            0 => Self::From(high),
            1 => Self::Below(None, high),
            2 => Self::Through(None, low),
            3 | 4 => Self::Below(Some(low), high),
            5 | 6 => Self::Through(Some(low), high),
            _ => Self::Value(a),
        }
    }

    fn text(self, kind: Kind) -> String {
        let start = |low: Option<f32>| low.map(|low| kind.literal(low)).unwrap_or_default();
        match self {
            Self::Value(value) => kind.literal(value),
            Self::From(low) => format!("{}..", kind.literal(low)),
            Self::Below(low, high) => format!("{}..{}", start(low), kind.literal(high)),
            Self::Through(low, high) => format!("{}..={}", start(low), kind.literal(high)),
        }
    }
}

impl Cell {
    pub fn new(kind: Kind, random: &mut Random) -> Self {
        let count = random.pick(&[0, 0, 1, 1, 1, 1, 1, 1, 2, 3]);
        Self((0..count).map(|_| Pattern::new(kind, random)).collect())
    }

    pub fn is_wildcard(&self) -> bool {
        self.0.is_empty()
    }

    /// One of the values that it names, unless it is a wildcard.
    pub fn edge(&self, random: &mut Random) -> Option<f32> {
        (!self.is_wildcard()).then(|| match random.pick(&self.0) {
            Pattern::Value(value) | Pattern::From(value) => value,
            Pattern::Below(low, high) | Pattern::Through(low, high) => {
                random.pick(&[low.unwrap_or(high), high])
            }
        })
    }

    pub fn text(&self, kind: Kind) -> String {
        let patterns: Vec<_> = self.0.iter().map(|pattern| pattern.text(kind)).collect();
        if self.is_wildcard() {
            "_".to_owned()
        } else {
            patterns.join(" | ")
        }
    }
}
