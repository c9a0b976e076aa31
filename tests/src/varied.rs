use crate::{Log, Member, Seen};
use sinew::{SnapshotError, Time};
use sinew_dsl::Program;
use std::sync::Arc;

/// An item with variants. The build script implements it.
pub trait Varied: Member + for<'a> sinew::Overheard<&'a Log> {
    fn new_as(seed: u64, tuning: &Self::Tuning) -> Self;
    fn decode_as(bytes: &[u8], tuning: &Self::Tuning) -> Result<Self, SnapshotError>;
    fn pose_as(&self, ahead: Time, tuning: &Self::Tuning) -> Vec<Seen>;
    fn fingerprint_of(tuning: &Self::Tuning) -> u64;

    /// In the order of the sheet.
    fn variant_programs() -> Vec<Arc<Program>> {
        let item = Self::program();
        let names = item.machine.variants().iter();
        let names = names.map(|row| format!("{}::{}", item.machine.name(), row.identifier));
        names
            .map(|name| crate::programs::in_file(Self::PATH, &name))
            .collect()
    }
}
