//! What is noted of each item on every tick, and the lines that it comes to.

use sinew::{Item, Machine, Time};
use std::collections::BTreeMap;
use std::fmt::{self, Debug, Write};
use std::hash::{Hash, Hasher};

/// FNV-1a. Like most hashers, it takes a `usize` in the width of the platform.
pub struct Checksum(u64);

impl Checksum {
    pub fn of(value: impl Hash) -> u64 {
        let mut sum = Self::default();
        value.hash(&mut sum);
        sum.finish()
    }
}

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Hasher for Checksum {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}

impl Write for Checksum {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text.as_bytes());
        Ok(())
    }
}

pub fn identity(name: &str, fingerprint: u64, of_tuning: u64) -> String {
    format!("{name} FINGERPRINT {fingerprint:016x} tuning {of_tuning:016x}\n")
}

/// A record for each item, by name.
#[derive(Default)]
pub struct Records(BTreeMap<&'static str, Record>);

impl Records {
    pub fn of<I: Item>(&mut self) -> &mut Record {
        self.0.entry(I::NAME).or_default()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Record)> {
        self.0.iter().map(|(&name, record)| (name, record))
    }
}

/// Its sums run on, so a difference on any tick shows in the next line.
#[derive(Default)]
pub struct Record {
    snapshots: Checksum,
    hashes: Checksum,
    shown: Checksum,
    latest: Vec<u8>,
    /// The clips that no pose has had yet.
    unplayed: Option<Vec<String>>,
}

impl Record {
    pub fn snapshot(&mut self, bytes: &[u8]) {
        self.snapshots.write(bytes);
        self.latest = bytes.to_vec();
    }

    pub fn hash(&mut self, value: impl Hash) {
        value.hash(&mut self.hashes);
    }

    /// For what has no `Hash`. `Debug` prints a float so that it can be read back exactly.
    pub fn show(&mut self, value: &dyn Debug) {
        write!(self.shown, "{value:?}").unwrap();
    }

    /// Notes the `Hash` and the pose of a weapon, a character or a loadout.
    pub fn machine<M: Machine>(&mut self, machine: &M) {
        self.hash(machine);
        let unplayed = self.unplayed.get_or_insert_with(|| {
            let clips = M::clips(M::tuning());
            clips.map(|info| format!("{:?}", info.clip)).collect()
        });
        for (track, layer_weight) in machine.weighted_tracks(Time::millis(3), M::tuning()) {
            write!(self.shown, "{track:?} {layer_weight:?}").unwrap();
            if !unplayed.is_empty() {
                let clip = format!("{:?}", track.clip);
                unplayed.retain(|other| *other != clip);
            }
        }
    }

    pub fn unplayed(&self) -> &[String] {
        self.unplayed.as_deref().unwrap_or_default()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [snapshots, hashes, shown] =
            [&self.snapshots, &self.hashes, &self.shown].map(Checksum::finish);
        write!(f, "snapshots {snapshots:016x} hashes {hashes:016x} ")?;
        write!(f, "shown {shown:016x} latest ")?;
        self.latest
            .iter()
            .try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}
