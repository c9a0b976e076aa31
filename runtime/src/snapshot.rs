//! The encoding of snapshots: a version, a fingerprint, then fields of fixed size, little-endian.

use crate::Widened;
use core::fmt;
use core::hash::{Hash, Hasher};

/// The version that is written, and the only one so far.
pub const VERSION: u8 = 1;

/// The bytes before the fields.
pub const HEADER: usize = 9;

/// Every variable takes this, so that changing its bounds does not change the format.
pub const VAR_BYTES: usize = 8;

/// Why bytes were not taken as a snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SnapshotError {
    /// They are cut short, or run on.
    Length {
        /// The size of this type's snapshots.
        expected: usize,
        /// The number of bytes given.
        found: usize,
    },
    /// They are in a format that this version of Sinew does not know.
    Version {
        /// Their version.
        found: u8,
    },
    /// They were written by another item, or by this one before its structure changed.
    OtherSpec {
        /// The item that was asked to read them.
        expected: &'static str,
        /// The fingerprint that they carry.
        found: u64,
    },
    /// Something in them has a value that it could never have.
    OutOfRange {
        /// A variable's name, or a few words for some other part.
        field: &'static str,
    },
}

impl Hash for SnapshotError {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let state = &mut Widened(state);
        core::mem::discriminant(self).hash(state);
        match self {
            Self::Length { expected, found } => (expected, found).hash(state),
            Self::Version { found } => found.hash(state),
            Self::OtherSpec { expected, found } => (expected, found).hash(state),
            Self::OutOfRange { field } => field.hash(state),
        }
    }
}

impl fmt::Display for SnapshotError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { expected, found } => {
                write!(
                    f,
                    "the snapshot has {found} bytes, and should have {expected}"
                )
            }
            Self::Version { found } => {
                write!(
                    f,
                    "the snapshot is in format {found}, and only format {VERSION} is known"
                )
            }
            Self::OtherSpec { expected, found } => {
                write!(
                    f,
                    "the snapshot is of another item than `{expected}`, \
                    or of another version of its spec (structure {found:016x})"
                )
            }
            Self::OutOfRange { field } => write!(f, "in the snapshot, `{field}` is out of range"),
        }
    }
}

impl core::error::Error for SnapshotError {}

/// What an item stores, as the fields of a snapshot.
pub trait Snapshot: Sized {
    /// Writes them.
    fn write(&self, out: &mut Writer);
    /// Reads them, within the bounds that `numbers` give.
    fn read(from: &mut Reader, numbers: &[i64]) -> Result<Self, SnapshotError>;
}

/// The snapshots of one item, which are `N` bytes long: its name, and its fingerprint.
#[derive(Clone, Copy, Debug)]
pub struct Format<const N: usize>(pub &'static str, pub u64);

impl<const N: usize> Format<N> {
    /// A snapshot.
    pub fn encode(self, value: &impl Snapshot) -> [u8; N] {
        let mut bytes = [0; N];
        let mut out = Writer::new(&mut bytes, self.1);
        value.write(&mut out);
        debug_assert!(
            out.0.is_empty(),
            "the layout has other fields than were written"
        );
        bytes
    }

    /// The value that gave these very bytes.
    pub fn decode<T: Snapshot>(self, bytes: &[u8], numbers: &[i64]) -> Result<T, SnapshotError> {
        let value = T::read(&mut Reader::new(bytes, self.0, self.1, N)?, numbers)?;
        Reader::require(
            "a part that this item does not use",
            self.encode(&value) == bytes,
        )?;
        Ok(value)
    }
}

/// Fills a snapshot's bytes in order.
pub struct Writer<'a>(&'a mut [u8]);

/// Takes a snapshot's bytes in order.
pub struct Reader<'a>(&'a [u8]);

macro_rules! integers {
    ($($int:ident)*) => {
        impl Writer<'_> {$(
            #[doc = concat!("Writes one `", stringify!($int), "`.")]
            #[inline]
            pub fn $int(&mut self, value: $int) {
                if let Some((place, rest)) = core::mem::take(&mut self.0).split_first_chunk_mut() {
                    (*place, self.0) = (value.to_le_bytes(), rest);
                }
            }
        )*}

        impl Reader<'_> {$(
            #[doc = concat!("Reads one `", stringify!($int), "`.")]
            #[inline]
            pub fn $int(&mut self) -> $int {
                let Some((bytes, rest)) = self.0.split_first_chunk() else { return 0 };
                self.0 = rest;
                $int::from_le_bytes(*bytes)
            }
        )*}
    };
}
integers!(u8 u16 u32 u64 i64);

impl<'a> Writer<'a> {
    /// Writes the header.
    fn new(bytes: &'a mut [u8], structure: u64) -> Self {
        let mut writer = Self(bytes);
        writer.u8(VERSION);
        writer.u64(structure);
        writer
    }

    /// For fields with no header.
    #[inline]
    pub fn bare(bytes: &'a mut [u8]) -> Self {
        Self(bytes)
    }

    /// Writes zeros in place of something that is absent.
    pub fn skip(&mut self, count: usize) {
        (0..count).for_each(|_| self.u8(0));
    }
}

impl<'a> Reader<'a> {
    /// For fields with no header. Past their end it reads zeros.
    #[inline]
    pub fn bare(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// Checks the header and the length.
    pub fn new(
        bytes: &'a [u8],
        name: &'static str,
        structure: u64,
        size: usize,
    ) -> Result<Self, SnapshotError> {
        let mut reader = Self(bytes);
        match (reader.u8(), reader.u64()) {
            (found, _) if found != VERSION && !bytes.is_empty() => {
                Err(SnapshotError::Version { found })
            }
            (_, found) if found != structure && bytes.len() >= HEADER => {
                Err(SnapshotError::OtherSpec {
                    expected: name,
                    found,
                })
            }
            _ if bytes.len() != size => Err(SnapshotError::Length {
                expected: size,
                found: bytes.len(),
            }),
            _ => Ok(reader),
        }
    }

    /// Refuses `field` unless it is in order.
    #[inline]
    pub fn require(field: &'static str, in_order: bool) -> Result<(), SnapshotError> {
        if in_order {
            Ok(())
        } else {
            Err(SnapshotError::OutOfRange { field })
        }
    }

    /// Reads a byte that is the place of one of `choices`.
    pub fn choice<T: Copy>(
        &mut self,
        field: &'static str,
        choices: &[T],
    ) -> Result<T, SnapshotError> {
        choices
            .get(usize::from(self.u8()))
            .copied()
            .ok_or(SnapshotError::OutOfRange { field })
    }

    /// Reads a byte that is 0 or 1.
    pub fn flag(&mut self, field: &'static str) -> Result<bool, SnapshotError> {
        self.choice(field, &[false, true])
    }

    /// Reads a `u16` that is at most `most`.
    pub fn count(&mut self, field: &'static str, most: u32) -> Result<u32, SnapshotError> {
        let value = self.u16().into();
        Self::require(field, value <= most).map(|()| value)
    }

    /// Reads an `i64` that lies within bounds.
    pub fn number(
        &mut self,
        field: &'static str,
        low: i64,
        high: i64,
    ) -> Result<i64, SnapshotError> {
        let value = self.i64();
        Self::require(field, (low..=high).contains(&value)).map(|()| value)
    }

    /// Reads the zeros that stand in place of something that is absent.
    pub fn skip(&mut self, field: &'static str, count: usize) -> Result<(), SnapshotError> {
        (0..count).try_for_each(|_| Self::require(field, self.u8() == 0))
    }
}
