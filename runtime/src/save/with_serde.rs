//! A save inside a game's own file.

use super::{Save, Saving};
use crate::Array;
use core::fmt;
use core::marker::PhantomData;
use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use serde::ser::{self, Serialize, Serializer};

/// An item that serde writes as a save. By itself it is written as a snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Saved<T> {
    /// The item.
    pub item: T,
    /// The name of the variant that it runs on, if any.
    pub variant: Option<&'static str>,
    /// Whether it was read with nothing dropped, clamped or restarted.
    pub is_exact: bool,
}

impl<T: Save> Saved<T> {
    /// For an item that runs on the spec's numbers.
    pub fn new(item: T) -> Self {
        Self {
            item,
            variant: None,
            is_exact: true,
        }
    }

    /// For one that runs on those of the variant with this name.
    pub fn of_variant(item: T, name: &'static str) -> Self {
        Self {
            variant: Some(name),
            ..Self::new(item)
        }
    }
}

impl<T: Saving> Serialize for Saved<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let tuning = match (
            self.variant,
            T::variants().iter().find(|row| Some(row.0) == self.variant),
        ) {
            (None, _) => T::tuning(),
            (_, Some(row)) => &row.1,
            (Some(name), None) => {
                return Err(ser::Error::custom(format_args!(
                    "`{}` has no variant `{name}`",
                    T::NAME
                )));
            }
        };
        let mut room = T::Room::filled(0);
        let save = self.item.save_tuned(room.items_mut(), tuning);
        to.serialize_bytes(save.map_err(ser::Error::custom)?)
    }
}

impl<'de, T: Saving> Deserialize<'de> for Saved<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_bytes(Bytes(PhantomData))
    }
}

struct Bytes<T>(PhantomData<T>);

impl<'de, T: Saving> Visitor<'de> for Bytes<T> {
    type Value = Saved<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a save of `{}`", T::NAME)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Saved<T>, E> {
        let (item, report) = T::restore(bytes).map_err(E::custom)?;
        let (variant, is_exact) = (report.variant(), report.is_exact());
        Ok(Saved {
            item,
            variant,
            is_exact,
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Saved<T>, A::Error> {
        let mut room = T::AmpleRoom::filled(0);
        let mut found = 0;
        while let Some(byte) = list.next_element()? {
            let Some(place) = room.items_mut().get_mut(found) else {
                return Err(de::Error::custom(format_args!(
                    "the save has over {found} bytes; read it as a list of bytes, and call `restore`"
                )));
            };
            (*place, found) = (byte, found + 1);
        }
        self.visit_bytes(&room.items()[..found])
    }
}
