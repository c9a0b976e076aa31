//! Stand-ins for people at keyboards, and the game's bots.

use crate::RATE;
use crate::lobby::Desires;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// What one person sends each frame. Being there is part of it, so that every peer sees a join or
/// a drop on the same frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pad {
    pub online: bool,
    pub primary: bool,
    pub secondary: bool,
    pub running: bool,
    pub grab: bool,
    pub key: u8,
}

/// A number that looks random, and is the same on every peer.
pub fn dice(who: usize, when: u32) -> u64 {
    xxh3_64_with_seed(&when.to_le_bytes(), who as u64)
}

/// Changes its mind a few times a second.
fn whim(who: usize, frame: u32) -> Pad {
    let roll = dice(who, frame / 24);
    let is_fresh = frame.is_multiple_of(24);
    let odds = |place: u32, one_in: u64| (roll >> (8 * place) & 255).is_multiple_of(one_in);
    Pad {
        online: true,
        primary: odds(0, 2),
        secondary: odds(1, 12),
        running: !odds(2, 4),
        grab: is_fresh && odds(3, 10),
        key: if is_fresh && odds(4, 24) {
            (roll >> 48) as u8 % 5 + 1
        } else {
            0
        },
    }
}

/// Every fourth person loses their connection for a quarter of each minute.
pub fn person(handle: usize, frame: u32) -> Pad {
    let is_away = handle % 4 == 3 && (20..35).contains(&(frame / RATE % 60));
    if is_away {
        Pad::default()
    } else {
        whim(handle, frame)
    }
}

pub fn bot(seat: usize, frame: u32) -> Desires {
    let whim = whim(100 + seat, frame);
    Desires {
        grab: whim.grab,
        ..whim.desires()
    }
}

impl Pad {
    /// `grab` is left out, since a person sends that as a command.
    pub fn desires(self) -> Desires {
        let Self {
            primary,
            secondary,
            running,
            key,
            ..
        } = self;
        Desires {
            primary,
            secondary,
            running,
            key,
            grab: false,
        }
    }
}
