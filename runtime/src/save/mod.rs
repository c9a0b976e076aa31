//! Saves: a snapshot's fields, and a legend that says by name what each holds.
//!
//! Nothing here but the trait is generic. The rest works on bytes, by an item's [`schema`], so it is
//! compiled once and serves the interpreter too.

mod cues;
mod error;
mod frame;
mod lanes;
mod legend;
mod likeness;
mod loadout;
mod migration;
mod records;
mod report;
pub mod schema;
mod wire;
#[cfg(feature = "serde")]
mod with_serde;

pub use error::SaveError;
pub use frame::Frame;
pub use legend::{Subject, token};
pub use migration::migrate;
pub use records::{LaneDetails, Record, Records};
pub use report::{Change, Outcome, Report, Thing};
pub use wire::{Out, Reading};
#[cfg(feature = "serde")]
pub use with_serde::Saved;

use crate::snapshot::{Reader, Snapshot, Writer};
use crate::{Array, Item};
use schema::Schema;

/// Saves that outlive patches to the spec. Every weapon, character, loadout and roster has them.
///
/// Only the macros implement it, and it may gain items.
pub trait Save: Item {
    /// The most bytes that a save of this build can take. One from another build can be longer.
    const SAVE_SIZE: usize;

    /// Writes a save at the start of `room`, and returns it. It is the same on every platform.
    ///
    /// # Errors
    /// If it does not fit. [`SAVE_SIZE`](Self::SAVE_SIZE) is always enough.
    fn save<'a>(&self, room: &'a mut [u8]) -> Result<&'a [u8], SaveError> {
        self.save_tuned(room, Self::tuning())
    }

    /// Like [`save`](Self::save), for an item that runs on other numbers. If they are a variant's,
    /// the save has its name.
    ///
    /// # Errors
    /// As for `save`.
    fn save_tuned<'a>(
        &self,
        room: &'a mut [u8],
        tuning: &Self::Tuning,
    ) -> Result<&'a [u8], SaveError> {
        self.save_as(room, tuning, tuning)
    }

    /// For a plugin, whose `tuning` is `base` with the lengths of some clips. That may be a variant's.
    #[doc(hidden)]
    fn save_as<'a>(
        &self,
        room: &'a mut [u8],
        tuning: &Self::Tuning,
        base: &Self::Tuning,
    ) -> Result<&'a [u8], SaveError>;

    /// Restores a save of this build or of an earlier one, to the numbers of the variant that it
    /// names or else to the spec's. That emits nothing, and whatever it gives can be stepped.
    ///
    /// # Errors
    /// If the bytes are damaged, of another item, or in a later format.
    fn restore(bytes: &[u8]) -> Result<(Self, Report<'_>), SaveError>;

    /// Like [`restore`](Self::restore), to other numbers.
    ///
    /// # Errors
    /// As for `restore`.
    fn restore_tuned<'a>(
        bytes: &'a [u8],
        tuning: &'a Self::Tuning,
    ) -> Result<(Self, Report<'a>), SaveError>;
}

/// What generated code supplies for [`Save`].
pub trait Saving: Item + Snapshot {
    /// Its [`Schema`].
    const SCHEMA: &[u8];
    /// Holds the fields of its snapshot.
    type Body: Array<u8>;
    /// Holds its longest save.
    type Room: Array<u8>;
    /// Holds a save that a text format has spelled out, which may be from a build with more in it.
    type AmpleRoom: Array<u8>;

    /// A new one.
    fn fresh(seed: u64, tuning: &Self::Tuning) -> Self;

    /// The inside of a tuning.
    fn numbers(tuning: &Self::Tuning) -> &[i64];
}

impl<T: Saving> Save for T {
    const SAVE_SIZE: usize = T::Room::LEN;

    fn save_as<'a>(
        &self,
        room: &'a mut [u8],
        tuning: &T::Tuning,
        base: &T::Tuning,
    ) -> Result<&'a [u8], SaveError> {
        let variants = T::variants();
        // Two rows can have equal numbers, so the very one goes first.
        let variant = (variants.iter().find(|row| core::ptr::eq(&row.1, base))).or_else(|| {
            let is_own = variants.is_empty() || base == T::tuning();
            variants.iter().find(|row| !is_own && row.1 == *base)
        });
        subject::<T>(tuning).save(body_of(self).items(), variant.map_or("", |row| row.0), room)
    }

    fn restore(bytes: &[u8]) -> Result<(Self, Report<'_>), SaveError> {
        let frame = open::<T>(bytes)?;
        let tuning = variant::<T>(&frame).map_or(T::tuning(), |row| &row.1);
        restore(frame, tuning)
    }

    fn restore_tuned<'a>(
        bytes: &'a [u8],
        tuning: &'a T::Tuning,
    ) -> Result<(Self, Report<'a>), SaveError> {
        restore(open::<T>(bytes)?, tuning)
    }
}

#[inline]
fn subject<T: Saving>(tuning: &T::Tuning) -> Subject<'_> {
    Subject::new(Schema(T::SCHEMA), T::numbers(tuning))
}

fn body_of<T: Saving>(item: &T) -> T::Body {
    let mut body = T::Body::filled(0);
    item.write(&mut Writer::bare(body.items_mut()));
    body
}

fn open<T: Saving>(bytes: &[u8]) -> Result<Frame<'_>, SaveError> {
    let frame = Frame::open(bytes)?;
    match subject::<T>(T::tuning()).is_called(frame.item) {
        true => Ok(frame),
        false => Err(SaveError::OtherItem { expected: T::NAME }),
    }
}

fn variant<T: Saving>(frame: &Frame) -> Option<&'static (&'static str, T::Tuning)> {
    (T::variants().iter()).find(|row| row.0.as_bytes() == frame.variant)
}

fn restore<'a, T: Saving>(
    frame: Frame<'a>,
    tuning: &'a T::Tuning,
) -> Result<(T, Report<'a>), SaveError> {
    let subject = subject::<T>(tuning);
    let read = |body: &[u8]| T::read(&mut Reader::bare(body), T::numbers(tuning));
    let mut report = Report::new(frame, subject, variant::<T>(&frame).map(|row| row.0));
    if subject.would_write(&frame, T::Room::filled(0).items_mut())
        && let Ok(item) = read(frame.body)
    {
        return Ok((item, report));
    }
    // A generator that is new must not give every restored item the same numbers.
    let mut body = body_of(&T::fresh(frame.checksum, tuning));
    let mut has_changes = false;
    migrate(&frame, subject, body.items_mut(), &mut |_| {
        has_changes = true
    })?;
    if has_changes {
        report.replay_by(|frame, subject, tell| {
            let mut body = body_of(&T::fresh(0, T::tuning()));
            // It has been done once, without an error.
            let _ = migrate(frame, subject, body.items_mut(), tell);
        });
    }
    match read(body.items()) {
        Ok(item) => Ok((item, report)),
        Err(_) => Err(SaveError::Damaged),
    }
}

/// `Saving` and `Snapshot` for an item, given its longest save, a way to make it and its schema.
#[doc(hidden)]
#[macro_export]
macro_rules! saves {
    ($item:ident, $most:literal, $fresh:expr, $schema:expr) => {
        #[doc(hidden)]
        impl $crate::save::Saving for $item {
            const SCHEMA: &[u8] = $schema;
            type Body = [u8; Self::SNAPSHOT_SIZE - $crate::snapshot::HEADER];
            type Room = [u8; $most];
            type AmpleRoom = [u8; 2 * $most + (16 << 10)];

            #[inline]
            fn fresh(seed: u64, tuning: &Self::Tuning) -> Self {
                let fresh: fn(u64, &Self::Tuning) -> Self = $fresh;
                fresh(seed, tuning)
            }

            #[inline]
            fn numbers(tuning: &Self::Tuning) -> &[i64] {
                &tuning.0
            }
        }

        #[doc(hidden)]
        impl $crate::snapshot::Snapshot for $item {
            #[inline]
            fn write(&self, out: &mut $crate::snapshot::Writer<'_>) {
                $crate::snapshot::Snapshot::write(&self.0, out);
            }

            #[inline]
            fn read(
                from: &mut $crate::snapshot::Reader<'_>,
                numbers: &[i64],
            ) -> ::core::result::Result<Self, $crate::SnapshotError> {
                $crate::snapshot::Snapshot::read(from, numbers).map(Self)
            }
        }
    };
}
