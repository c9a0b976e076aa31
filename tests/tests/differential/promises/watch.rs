//! What a tiny random item is seen to do in one short step, on either back end.

use sinew_tests::{Entry, View};

/// The promises that are made of each item.
#[derive(Clone, Copy, Debug)]
pub enum Claim {
    Apart,
    Idle { hands_off: bool },
    Never { busy: bool, level: u8 },
}

impl Claim {
    pub fn text(self, frames: u64) -> String {
        match self {
            Self::Apart => format!("promise Shot apart {frames}f;"),
            Self::Idle { hands_off } => {
                format!("promise idle within {frames}f while !(held && {hands_off});")
            }
            Self::Never { busy, level } => {
                format!("promise never in(idle) != {busy} && level == {level};")
            }
        }
    }
}

pub struct Unit {
    pub shots: usize,
    /// Whether it entered idle, if only to leave at once.
    pub rested: bool,
    pub keeps_waiting: bool,
    pub held: bool,
    /// Whether it was out of idle, and its level: after each transition, and at the end.
    pub seen: Vec<(bool, u8)>,
}

impl Unit {
    pub fn new(entries: &[Entry], view: &View, held: bool) -> Self {
        let events = entries.iter().filter_map(|entry| {
            if let Entry::Event(_, text) = entry {
                Some(text)
            } else {
                None
            }
        });
        let level = |text: &str| {
            text.split_once("level: ")
                .map_or(0, |parts| parts.1.as_bytes()[0] - b'0')
        };
        let seen = events
            .clone()
            .filter(|text| text.contains("Seen"))
            .map(|text| (text.contains("true"), level(text)));
        // A loadout with empty hands has no state.
        let state = view.states.first().filter(|state| state.contains('@'));
        let is_idle = state.is_some_and(|state| state.ends_with("@idle"));
        Self {
            shots: events.clone().filter(|text| text.contains("Shot")).count(),
            rested: events.clone().any(|text| text.contains("Rested")),
            keeps_waiting: state.is_some() && !is_idle,
            held,
            seen: seen.chain([(!is_idle, level(&view.vars))]).collect(),
        }
    }

    pub fn waits(&self, hands_off: bool) -> bool {
        self.keeps_waiting && !(hands_off && self.held)
    }
}
