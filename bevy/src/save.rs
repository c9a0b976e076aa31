//! Saves of a machine, with the numbers that it runs on.

use crate::Sinew;
use sinew::save::{Report, SaveError};
use sinew::{Machine, Save};

/// A save that was restored before the lengths of its clips were known.
pub(crate) struct Origin<M: Machine> {
    bytes: Vec<u8>,
    /// What it gave.
    restored: M,
    restore: fn(&[u8], &M::Tuning) -> Option<M>,
}

impl<M: Machine> Origin<M> {
    /// The same save on other numbers, unless `machine` has moved on from it.
    pub fn again(&self, machine: &M, tuning: &M::Tuning) -> Option<(M, Self)> {
        let restored = (self.restore)(&self.bytes, tuning).filter(|_| *machine == self.restored)?;
        let bytes = self.bytes.clone();
        Some((
            restored,
            Self {
                bytes,
                restored,
                ..*self
            },
        ))
    }
}

impl<M: Machine + Save> Sinew<M> {
    /// A [save](Save) of the machine, by the numbers that it runs on. It names the variant that
    /// those were made from, if any.
    #[must_use]
    #[allow(clippy::missing_panics_doc, reason = "`SAVE_SIZE` is always enough")]
    pub fn save(&self) -> Vec<u8> {
        let room = &mut vec![0; M::SAVE_SIZE];
        let save = M::save_as(self, room, self.tuning(), self.numbers().source());
        save.expect("a save fits its room").to_vec()
    }

    /// A component to spawn. It runs on the variant that the save names, or else on the
    /// [`SharedTuning`](crate::SharedTuning).
    ///
    /// # Errors
    /// If the bytes are damaged, of another item, or in a later format.
    pub fn restore(bytes: &[u8]) -> Result<(Self, Report<'_>), SaveError> {
        let (restored, report) = M::restore(bytes)?;
        let variant = M::variants()
            .iter()
            .find(|row| Some(row.0) == report.variant());
        let mut sinew = match variant {
            Some((_, tuning)) => Self::variant(restored, tuning),
            None => Self::new(restored),
        };
        sinew.numbers_mut().set_origin(Origin {
            bytes: bytes.to_vec(),
            restored,
            restore: |bytes, tuning| Some(M::restore_tuned(bytes, tuning).ok()?.0),
        });
        Ok((sinew, report))
    }
}
