//! Numbers as written: exact decimals with a unit.

use sinew_base::wording;

/// What follows the digits of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// No unit, and no decimal point.
    Whole,
    /// No unit, with a decimal point.
    Real,
    Percent,
    Milliseconds,
    Seconds,
    RoundsPerMinute,
    Frames,
    FramesPerSecond,
    Metres,
    Degrees,
}

const SUFFIXES: [(&str, Unit); 7] = [
    ("ms", Unit::Milliseconds),
    ("s", Unit::Seconds),
    ("rpm", Unit::RoundsPerMinute),
    ("f", Unit::Frames),
    ("fps", Unit::FramesPerSecond),
    ("m", Unit::Metres),
    ("deg", Unit::Degrees),
];

impl Unit {
    pub fn from_suffix(suffix: &str) -> Option<Self> {
        for &(known, unit) in &SUFFIXES {
            if known == suffix {
                return Some(unit);
            }
        }
        None
    }

    pub fn advice() -> String {
        let mut suffixes = Vec::new();
        for (suffix, _) in &SUFFIXES {
            suffixes.push(format!("`{suffix}`"));
        }
        format!("the units are {}", wording::list(suffixes, "and"))
    }
}

/// A decimal number that has lost nothing to rounding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    pub numerator: i128,
    pub denominator: i128,
}

impl Decimal {
    pub const ONE: Self = Self {
        numerator: 1,
        denominator: 1,
    };

    /// More than this could overflow when a unit is applied.
    pub const MOST_DIGITS: usize = 24;

    /// Reads digits with an optional point and any underscores.
    pub fn parse(text: &str) -> Option<Self> {
        let mut value = Self {
            numerator: 0,
            denominator: 1,
        };
        let mut digits = 0;
        let mut is_fraction = false;
        for &byte in text.as_bytes() {
            match byte {
                b'_' => {}
                b'.' if !is_fraction => is_fraction = true,
                b'0'..=b'9' if digits < Self::MOST_DIGITS => {
                    digits += 1;
                    value.numerator = value.numerator * 10 + i128::from(byte - b'0');
                    if is_fraction {
                        value.denominator *= 10;
                    }
                }
                _ => return None,
            }
        }
        (digits > 0).then_some(value)
    }

    /// `self * scale / divisor`, rounded to the nearest, if there is such an `i64`.
    pub fn scaled(self, scale: i64, divisor: Self) -> Option<i64> {
        let top = self
            .numerator
            .checked_mul(scale.into())?
            .checked_mul(divisor.denominator)?;
        let bottom = self.denominator.checked_mul(divisor.numerator)?;
        top.checked_add(bottom / 2)?
            .checked_div(bottom)?
            .try_into()
            .ok()
    }

    pub fn to_f32(self) -> f32 {
        (self.numerator as f64 / self.denominator as f64) as f32
    }
}
