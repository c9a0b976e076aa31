//! When an entry is made: at a tick, or at a time.

use super::{Error, quoted};
use crate::script::Rate;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Tick(u64),
    Time(Duration),
}

impl When {
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let tick = text.parse().ok().map(Self::Tick);
        tick.or_else(|| time(text).map(Self::Time)).ok_or_else(|| {
            Error::new(
                format!("expected a tick or a time, found {}", quoted(text)),
                "ticks are whole numbers, counted from 0, and a time is like `1.5s` or `250ms`"
                    .to_owned(),
            )
        })
    }

    /// The first tick that starts no earlier, since a game cannot act on what has yet to happen.
    pub fn tick(self, rate: Rate) -> u64 {
        let tick = self.in_billionths(rate).div_ceil(BILLION);
        tick.try_into().unwrap_or(u64::MAX)
    }

    /// In billionths of a tick.
    pub(super) fn in_billionths(self, rate: Rate) -> u128 {
        match self {
            Self::Tick(tick) => u128::from(tick) * BILLION,
            Self::Time(time) => time.as_nanos() * u128::from(rate.hz()),
        }
    }
}

const BILLION: u128 = 1_000_000_000;

/// Reads `1.5s` or `250ms`, to the nearest nanosecond.
pub fn time(text: &str) -> Option<Duration> {
    let text = text.to_ascii_lowercase();
    let (number, per_second) = match text.strip_suffix("ms") {
        Some(number) => (number, 1e3),
        None => (text.strip_suffix('s')?, 1.0),
    };
    Duration::try_from_secs_f64(number.trim().parse::<f64>().ok()? / per_second).ok()
}
