//! Root motion, as a timeline shows it.

use serde::Serialize;
use sinew_runtime::Motion;
use std::{fmt, mem};

/// In metres and degrees.
#[derive(Clone, Copy, Serialize)]
pub struct Travel {
    forward: f64,
    right: f64,
    up: f64,
    turn: f64,
}

impl From<Motion> for Travel {
    fn from(
        Motion {
            forward,
            right,
            up,
            turn,
        }: Motion,
    ) -> Self {
        let [forward, right, up, turn] =
            [forward, right, up, turn].map(|millionths| millionths as f64 / 1e6);
        Self {
            forward,
            right,
            up,
            turn,
        }
    }
}

impl fmt::Display for Travel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            forward,
            right,
            up,
            turn,
        } = *self;
        let parts = [
            ("forward", forward, "m"),
            ("right", right, "m"),
            ("up", up, "m"),
            ("turn", turn, "deg"),
        ];
        let parts: Vec<String> = (parts.into_iter())
            .map(|(axis, amount, unit)| (axis, (amount * 1e3).round() / 1e3, unit))
            .filter(|&(_, amount, _)| amount != 0.0)
            .map(|(axis, amount, unit)| format!("{axis} {amount}{unit}"))
            .collect();
        if parts.is_empty() {
            f.write_str("the start")
        } else {
            f.write_str(&parts.join(", "))
        }
    }
}

/// Where a character has got to, in the frame that it started in.
#[derive(Default)]
pub struct Journey {
    position: Motion,
    told: Motion,
}

impl Journey {
    pub fn advance(&mut self, motion: Motion) {
        self.position = self.position.then(motion);
    }

    pub fn position(&self) -> Travel {
        self.position.into()
    }

    /// The position, if it has changed since the last call.
    pub fn news(&mut self) -> Option<Travel> {
        (mem::replace(&mut self.told, self.position) != self.position).then(|| self.position())
    }
}
