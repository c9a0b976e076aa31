//! The numbers and the ammunition that every shotgun but Sinew's shares.

use super::with_sinew::shotgun::State;
use crate::checksum::Checksum;
use sinew::Time;

/// The code of a seated shell in a checksum. That of a shot is its count of pellets.
pub const SEATED: u32 = 0;
const PELLETS: u32 = 8;
const TUBE: u8 = 8;
const BOX_OF_SHELLS: u8 = 24;

/// A state of the spec, except that the mark cuts `inserting` in two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Raising,
    Ready,
    Shooting,
    Opening,
    Inserting,
    Seated,
    Closing,
}

impl Phase {
    #[inline]
    pub const fn length(self) -> u32 {
        const MILLISECOND: u32 = Time::millis(1).units();
        match self {
            Self::Raising => 1000 * MILLISECOND,
            Self::Ready => 750 * MILLISECOND,
            Self::Shooting => 900 * MILLISECOND,
            Self::Opening => 500 * MILLISECOND,
            Self::Inserting => 300 * MILLISECOND,
            Self::Seated => 130 * MILLISECOND,
            Self::Closing => 840 * MILLISECOND,
        }
    }

    /// The spec's state, and the time in its clip when this phase has `left` to run.
    pub fn playhead(self, left: u32) -> (State, u32) {
        let time = self.length() - left;
        let seat = Self::Inserting.length();
        match self {
            Self::Raising => (State::DrawRaising, time),
            Self::Ready => (State::IdleReady, time % self.length()),
            Self::Shooting => (State::FireShooting, time),
            Self::Opening => (State::ReloadingOpening, time),
            Self::Inserting => (State::ReloadingInserting, time),
            Self::Seated => (
                State::ReloadingInserting,
                (seat + time) % (seat + self.length()),
            ),
            Self::Closing => (State::ReloadingClosing, time),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Ammo {
    pub loaded: u8,
    pub shells: u8,
}

impl Ammo {
    pub const FULL: Self = Self {
        loaded: TUBE,
        shells: BOX_OF_SHELLS,
    };

    #[inline]
    pub fn can_fire(self) -> bool {
        self.loaded > 0
    }

    #[inline]
    pub fn can_reload(self) -> bool {
        self.loaded < TUBE && self.shells > 0
    }

    #[inline]
    pub fn must_reload(self) -> bool {
        self.loaded == 0 && self.shells > 0
    }

    #[inline]
    pub fn fire(&mut self, at: u32, sum: &mut Checksum) {
        self.loaded -= 1;
        sum.event(at, PELLETS);
    }

    #[inline]
    pub fn seat(&mut self, at: u32, sum: &mut Checksum) {
        self.shells -= 1;
        self.loaded += 1;
        sum.event(at, SEATED);
    }

    #[inline]
    pub fn restock(&mut self) {
        if self.shells == 0 {
            self.shells = BOX_OF_SHELLS;
        }
    }
}

pub fn observe((state, time): (State, u32), ammo: Ammo, sum: &mut Checksum) {
    for value in [
        state as u64,
        time.into(),
        ammo.loaded.into(),
        ammo.shells.into(),
    ] {
        sum.add(value);
    }
}
