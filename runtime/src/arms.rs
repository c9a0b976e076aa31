use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;

/// What a body can see of a weapon or a loadout: which state it is in, and how far through.
///
/// It comes from that item's `arms()`. The default is empty hands.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct Arms<Of> {
    /// The state and the slot, each counted from 1, then the play's id, position and length.
    #[doc(hidden)]
    pub parts: [u32; 5],
    #[cfg_attr(feature = "serde", serde(skip))]
    of: PhantomData<fn() -> Of>,
}

impl<Of> Arms<Of> {
    #[doc(hidden)]
    pub const fn from_parts(parts: [u32; 5]) -> Self {
        Self {
            parts,
            of: PhantomData,
        }
    }
}

// Deriving these would ask the same of `Of`.
impl<Of> Clone for Arms<Of> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Of> Copy for Arms<Of> {}

impl<Of> Default for Arms<Of> {
    fn default() -> Self {
        Self::from_parts([0; 5])
    }
}

impl<Of> PartialEq for Arms<Of> {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

impl<Of> Eq for Arms<Of> {}

impl<Of> Hash for Arms<Of> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // An array would write its length, as a `usize`.
        for part in self.parts {
            state.write_u32(part);
        }
    }
}

impl<Of> fmt::Debug for Arms<Of> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Arms").field(&self.parts).finish()
    }
}
