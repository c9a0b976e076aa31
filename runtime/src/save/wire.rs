//! The few kinds of value that a save is made of.

use super::schema::Plain;

const MORE: u8 = 0x80;
/// The bytes of a count that is filled in afterwards.
const LATE_COUNT: usize = 4;

/// Writes as much as fits, and counts all of it.
pub struct Out<'a> {
    room: &'a mut [u8],
    length: usize,
}

impl<'a> Out<'a> {
    /// At the start of `room`.
    #[inline]
    pub fn new(room: &'a mut [u8]) -> Self {
        Self { room, length: 0 }
    }

    /// How much has been written, or would have been.
    #[inline]
    pub fn length(&self) -> usize {
        self.length
    }

    /// Bytes as they are.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.overwrite(self.length, bytes);
        self.length += bytes.len();
    }

    #[inline]
    pub(super) fn overwrite(&mut self, at: usize, bytes: &[u8]) {
        if let Some(place) = self.room.get_mut(at..at + bytes.len()) {
            place.copy_from_slice(bytes);
        }
    }

    /// A value of fixed size.
    #[inline]
    pub fn plain(&mut self, value: impl Plain) {
        value.write(&mut |bytes| self.bytes(bytes));
    }

    /// Seven bits a byte, lowest first.
    #[inline]
    pub fn count(&mut self, mut count: usize) {
        while count >= MORE.into() {
            self.bytes(&[count as u8 | MORE]);
            count >>= 7;
        }
        self.bytes(&[count as u8]);
    }

    /// Bytes after their count.
    #[inline]
    pub fn text(&mut self, text: &[u8]) {
        self.count(text.len());
        if !text.is_empty() {
            self.bytes(text);
        }
    }

    /// The same, for whatever `write` writes.
    #[inline]
    pub(super) fn nested<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.length;
        self.length += LATE_COUNT;
        let result = write(self);
        let count = self.length - start - LATE_COUNT;
        let group = |place: usize| (count >> (7 * place)) as u8 | MORE;
        self.overwrite(start, &[group(0), group(1), group(2), group(3) & !MORE]);
        result
    }

    #[inline]
    pub(super) fn written(self) -> Option<&'a mut [u8]> {
        self.room.get_mut(..self.length)
    }
}

/// Takes what [`Out`] wrote. Each method gives `None` if the bytes run out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading<'a>(pub &'a [u8]);

impl<'a> Reading<'a> {
    /// So many bytes.
    #[inline]
    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    /// A value of fixed size.
    #[inline]
    pub fn plain<T: Plain>(&mut self) -> Option<T> {
        self.bytes(T::BYTES).map(T::read)
    }

    /// A count.
    #[inline]
    pub fn count(&mut self) -> Option<usize> {
        let mut count = 0;
        for place in 0..LATE_COUNT {
            let byte: u8 = self.plain()?;
            count |= usize::from(byte & !MORE) << (7 * place);
            if byte < MORE {
                return Some(count);
            }
        }
        None
    }

    /// Bytes after their count.
    #[inline]
    pub fn text(&mut self) -> Option<&'a [u8]> {
        let count = self.count()?;
        self.bytes(count)
    }

    /// The same, as a name.
    pub fn name(&mut self) -> Option<&'a str> {
        str::from_utf8(self.text()?).ok()
    }
}
