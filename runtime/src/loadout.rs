//! What a loadout has in hand, and the rules for changing that.

use crate::snapshot::{Reader, SnapshotError, Writer};
use core::fmt;

/// What came of asking for a weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[repr(u8)]
pub enum Selection {
    /// It is in hand already. Nothing changes.
    AlreadyActive,
    /// It has not been picked up. Nothing changes.
    NotAvailable,
    /// It is drawn as the next step begins.
    Drawing,
    /// The weapon in hand is holstered first.
    Holstering,
    /// The weapon in hand is busy, and the switch waits for it to be idle.
    Queued,
    /// The weapon in hand is busy, and the loadout says `switch drop`. Nothing changes.
    Dropped,
    /// It is in hand, and the switch to another that was waiting is called off.
    Cancelled,
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::AlreadyActive => "it is already in hand",
            Self::NotAvailable => "it has not been picked up",
            Self::Drawing => "it is drawn now",
            Self::Holstering => "it is drawn after holstering",
            Self::Queued => "it waits until the weapon in hand is idle",
            Self::Dropped => "the weapon in hand is busy, so the switch is dropped",
            Self::Cancelled => "it stays in hand, and the switch is called off",
        })
    }
}

/// What came of picking something up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[repr(u8)]
pub enum Gain {
    /// The weapon is new. It has been stocked, and selecting it came to this.
    New(Selection),
    /// It added to the stock.
    Restocked,
    /// It was not wanted, and should stay in the world.
    Refused,
}

impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::New(selection) => write!(f, "it is new, and {selection}"),
            Self::Restocked => f.pad("it adds to the stock"),
            Self::Refused => f.pad("it is not wanted"),
        }
    }
}

/// What a loadout does with a switch while its weapon is busy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is named for its word in a spec")]
pub enum Policy {
    Drop,
    Queue,
    Interrupt,
}

/// What a loadout wants of the weapon in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// Nothing.
    Keep,
    /// Holster when idle. This is `pending(switch)`.
    WhenIdle,
    /// Holster now.
    Now,
    /// Be gone now, with no holstering.
    Force,
}

/// How the weapon in hand stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// It is idle.
    Idle,
    /// It is being drawn, or in an activity.
    Busy,
    /// It is on its way out.
    Holstering,
    /// It is in a terminal state, or put away.
    Unusable,
}

/// Which slots a loadout has, holds and wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hands {
    /// A bit for each slot that has been picked up.
    pub available: u64,
    /// The slot in hand.
    pub active: Option<u8>,
    /// The slot to draw once that is put away.
    pub next: Option<u8>,
    /// What the weapon in hand has yet to be told.
    pub order: Order,
}

impl Hands {
    /// Nothing picked up.
    pub const EMPTY: Self = Self {
        available: 0,
        active: None,
        next: None,
        order: Order::Keep,
    };

    /// Whether a slot has been picked up.
    #[inline]
    pub fn has(&self, slot: u8) -> bool {
        self.available >> slot & 1 == 1
    }

    /// Applies the rules of selection. `held` is how the weapon in hand stands, and whether it
    /// has a `holster`. With empty hands, `slot` becomes active at once and must be drawn.
    pub fn select(
        &mut self,
        slot: u8,
        forced: bool,
        policy: Policy,
        held: Option<(Stance, bool)>,
    ) -> Selection {
        let leaving = self.order == Order::Force;
        let goes_back = !leaving && Some(slot) == self.active && self.next.is_some();
        let (order, selection) = match (held, policy) {
            // Once the holster has begun, the way back is to be drawn again.
            (Some((stance, _)), _) if goes_back && stance != Stance::Holstering => {
                (self.next, self.order) = (None, Order::Keep);
                return Selection::Cancelled;
            }
            _ if !goes_back && Some(slot) == if leaving { self.next } else { self.active } => {
                return Selection::AlreadyActive;
            }
            _ if !self.has(slot) => return Selection::NotAvailable,
            (None, _) => {
                self.active = Some(slot);
                return Selection::Drawing;
            }
            (Some((stance, _)), _) if forced || leaving || stance == Stance::Unusable => {
                (Order::Force, Selection::Drawing)
            }
            (Some((Stance::Busy | Stance::Holstering, _)), Policy::Drop) => {
                return Selection::Dropped;
            }
            (Some((Stance::Holstering, _)), _) => (self.order, Selection::Holstering),
            (Some((Stance::Busy, _)), Policy::Queue) => (Order::WhenIdle, Selection::Queued),
            (Some((stance, holsters)), _) => (
                if stance == Stance::Idle {
                    Order::WhenIdle
                } else {
                    Order::Now
                },
                if holsters {
                    Selection::Holstering
                } else {
                    Selection::Drawing
                },
            ),
        };
        (self.next, self.order) = (Some(slot), order);
        selection
    }

    /// The next available slot among `slots`, a bit each, after the one in hand or on its way.
    pub fn after(&self, slots: u64) -> Option<u8> {
        let choices = slots & self.available;
        let current = self
            .next
            .or(self.active)
            .filter(|&current| slots >> current & 1 == 1);
        let later = current.map_or(0, |current| choices & (u64::MAX << current << 1));
        (choices != 0).then(|| if later != 0 { later } else { choices }.trailing_zeros() as u8)
    }

    /// Notes that the weapon in hand is gone. The one that follows, if any, must be drawn.
    pub fn put_away(&mut self, discarded: bool) {
        self.available &= !self
            .active
            .filter(|_| discarded)
            .map_or(0, |slot| 1 << slot);
        (self.active, self.order) = (self.next.take().filter(|&next| self.has(next)), Order::Keep);
    }
}

impl Hands {
    /// Its size in a snapshot.
    pub const BYTES: usize = 11;

    /// Writes it.
    pub fn write(&self, out: &mut Writer) {
        out.u64(self.available);
        [self.active, self.next]
            .into_iter()
            .for_each(|slot| out.u8(slot.map_or(0, |slot| slot + 1)));
        out.u8(self.order as u8);
    }

    /// Reads the hands of a loadout of this many slots.
    pub fn read(from: &mut Reader, slots: u32) -> Result<Self, SnapshotError> {
        let available = from.u64();
        let [active, next] = [from.u8(), from.u8()].map(|slot| slot.checked_sub(1));
        let order = from.choice(
            "switch",
            &[Order::Keep, Order::WhenIdle, Order::Now, Order::Force],
        )?;
        let hands = Self {
            available,
            active,
            next,
            order,
        };
        Reader::require(
            "available slots",
            available.checked_shr(slots).unwrap_or(0) == 0,
        )?;
        Reader::require(
            "slot",
            active
                .into_iter()
                .chain(next)
                .all(|slot| u32::from(slot) < slots && hands.has(slot)),
        )?;
        Reader::require(
            "switch",
            if next.is_some() {
                active.is_some()
            } else {
                order == Order::Keep
            },
        )
        .map(|()| hands)
    }
}
