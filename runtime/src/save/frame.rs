//! What lies around a save's legend: the header, the fields and the checksum.

use super::schema::Plain;
use super::{Out, Reading, Records, SaveError, Subject};

const MAGIC: [u8; 4] = *b"SNEW";
/// The version that is written, and the only one so far.
pub(super) const VERSION: u8 = 1;
const LENGTH_AT: usize = MAGIC.len() + 1;
const CHECKSUM: usize = 8;

/// A save that is whole.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    /// That of the snapshots of the build that wrote it.
    pub fingerprint: u64,
    /// The name of its item.
    pub item: &'a [u8],
    /// That of its variant. It is empty if it has none.
    pub variant: &'a [u8],
    /// The fields of its snapshot.
    pub body: &'a [u8],
    pub(super) legend: &'a [u8],
    /// Of all that comes before it.
    pub checksum: u64,
}

impl<'a> Frame<'a> {
    /// The most bytes in a save besides its names, its fields and its legend.
    pub const OVERHEAD: usize = LENGTH_AT + 4 + 8 + 3 * 4 + CHECKSUM;

    /// Checks all that can be checked without knowing its item.
    pub fn open(bytes: &'a [u8]) -> Result<Self, SaveError> {
        let found = bytes.len();
        let start = found.min(MAGIC.len());
        if found == 0 || bytes[..start] != MAGIC[..start] {
            return Err(SaveError::NotASave);
        }
        let mut rest = Reading(&bytes[start..]);
        if let Some(found) = rest.plain().filter(|&found| found != VERSION) {
            return Err(SaveError::Version { found });
        }
        let least = LENGTH_AT + 4 + CHECKSUM;
        let expected = (rest.plain::<u32>().unwrap_or(0) as usize).max(least);
        if expected != found {
            return Err(SaveError::Length { expected, found });
        }
        let (covered, sum) = bytes.split_at(found - CHECKSUM);
        let sum = u64::read(sum);
        if checksum(covered) != sum {
            return Err(SaveError::Damaged);
        }
        Self::split(Reading(&covered[LENGTH_AT + 4..]), sum).ok_or(SaveError::Damaged)
    }

    #[inline]
    fn split(mut rest: Reading<'a>, checksum: u64) -> Option<Self> {
        Some(Self {
            fingerprint: rest.plain()?,
            item: rest.text()?,
            variant: rest.text()?,
            body: rest.text()?,
            legend: rest.0,
            checksum,
        })
    }

    /// Its fields, by name.
    pub fn records(&self) -> Records<'a> {
        Records::new(self.legend, self.body)
    }

    /// Gives bytes the checksum that they should have. That is for fuzzing, which would get no further.
    pub fn seal(bytes: &mut [u8]) {
        if let Some((covered, sum)) = bytes.split_last_chunk_mut() {
            *sum = checksum(covered).to_le_bytes();
        }
    }
}

impl Subject<'_> {
    /// A save, given the fields of a snapshot.
    pub fn save<'r>(
        &self,
        body: &[u8],
        variant: &str,
        room: &'r mut [u8],
    ) -> Result<&'r [u8], SaveError> {
        let item = self.item();
        let mut out = Out::new(room);
        out.bytes(&MAGIC);
        out.bytes(&[VERSION, 0, 0, 0, 0]);
        out.plain(item.fingerprint);
        out.text(self.schema.name(item.names));
        out.text(variant.as_bytes());
        out.text(body);
        self.legend(body, &mut out).ok_or(SaveError::Damaged)?;
        out.bytes(&[0; CHECKSUM]);
        let needed = out.length();
        out.overwrite(LENGTH_AT, &(needed as u32).to_le_bytes());
        let save = out.written().ok_or(SaveError::NoRoom { needed })?;
        Frame::seal(save);
        Ok(save)
    }

    /// Whether this build would give a save's fields the very same legend, so that they mean the same.
    pub(super) fn would_write(&self, frame: &Frame, room: &mut [u8]) -> bool {
        let item = self.item();
        let mut out = Out::new(room);
        (frame.fingerprint, frame.body.len()) == (item.fingerprint, item.bytes as usize)
            && self.legend(frame.body, &mut out).is_some()
            && out.written().is_some_and(|legend| legend == frame.legend)
    }
}

/// Each step can be undone, so a change within one word always shows.
fn checksum(bytes: &[u8]) -> u64 {
    let mix = |sum: u64, word: [u8; 8]| {
        (sum ^ u64::from_le_bytes(word))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .rotate_left(29)
    };
    let (words, rest) = bytes.as_chunks();
    let mut last = [0; 8];
    last[..rest.len()].copy_from_slice(rest);
    let mut sum = bytes.len() as u64;
    for &word in words {
        sum = mix(sum, word);
    }
    mix(sum, last)
}
