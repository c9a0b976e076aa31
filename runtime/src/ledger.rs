//! Events under rollback.

use core::fmt;

/// What has become of an event that a [`Ledger`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(u8)]
pub enum Fate {
    /// It has not been reported before. Start its sound or its flash.
    New,
    /// It was reported as new, and no rollback can undo it now.
    Confirmed,
    /// It was reported as new, and did not happen when its frame was played again.
    Cancelled,
}

/// A [`Ledger`] was full, and events were left out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Overflow {
    /// How many times an event was left out since the last report.
    pub lost: u32,
}

impl fmt::Display for Overflow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the ledger was full, and left out {} events", self.lost)
    }
}

impl core::error::Error for Overflow {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    Unreported,
    Reported,
    /// Reported, and not yet seen in the latest playing of its frame.
    Doubted,
}

#[derive(Clone, Debug)]
struct Entry<E> {
    frame: u32,
    standing: Standing,
    event: E,
}

/// Shows each event once, however often its frame is played. It holds up to `N` that are
/// unconfirmed.
///
/// It belongs to the presentation, so keep it out of the state that is rolled back. Two events are
/// the same if they are equal and fall in the same frame: put in `E` whose event it is.
#[derive(Clone, Debug)]
pub struct Ledger<E, const N: usize> {
    /// In the order recorded, with no gap before `count`.
    entries: [Option<Entry<E>>; N],
    count: usize,
    frame: u32,
    /// The frames before this are closed.
    certain: u32,
    lost: u32,
}

impl<E, const N: usize> Default for Ledger<E, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<E, const N: usize> Ledger<E, N> {
    /// An empty ledger, at frame 0.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            entries: [const { None }; N],
            count: 0,
            frame: 0,
            certain: 0,
            lost: 0,
        }
    }

    /// Call this before playing a frame, whether for the first time or again.
    pub fn begin_frame(&mut self, frame: u32) {
        self.frame = frame;
        self.retain(|entry| {
            let unseen = entry.frame == frame && entry.standing == Standing::Unreported;
            if entry.frame == frame {
                entry.standing = Standing::Doubted;
            }
            !unseen
        });
    }

    /// Notes an event of the frame being played. One of a frame that is already certain is ignored.
    pub fn record(&mut self, event: E)
    where
        E: PartialEq,
    {
        let frame = self.frame;
        if frame < self.certain {
            return;
        }
        let mut held = self.entries[..self.count].iter_mut().flatten();
        let is_it = |entry: &&mut Entry<E>| {
            entry.standing == Standing::Doubted && entry.frame == frame && entry.event == event
        };
        if let Some(entry) = held.find(is_it) {
            entry.standing = Standing::Reported;
        } else if let Some(free) = self.entries.get_mut(self.count) {
            *free = Some(Entry {
                frame,
                standing: Standing::Unreported,
                event,
            });
            self.count += 1;
        } else {
            self.lost = self.lost.saturating_add(1);
        }
    }

    /// Tells what is cancelled, then what is new, then what is confirmed, each with its frame.
    /// Call it once the frames that are due have been played. The frames before `certain` are those
    /// whose input is known from every peer; any that have yet to be played do not count.
    ///
    /// # Errors
    /// If events have been left out since the last report. All the others are still told.
    pub fn report(
        &mut self,
        certain: u32,
        mut tell: impl FnMut(Fate, u32, &E),
    ) -> Result<(), Overflow> {
        let certain = self.certain.max(certain.min(self.frame.saturating_add(1)));
        self.certain = certain;
        self.retain(|entry| {
            if entry.standing == Standing::Doubted {
                tell(Fate::Cancelled, entry.frame, &entry.event);
            }
            entry.standing != Standing::Doubted
        });
        for entry in self.entries[..self.count].iter_mut().flatten() {
            if core::mem::replace(&mut entry.standing, Standing::Reported) == Standing::Unreported {
                tell(Fate::New, entry.frame, &entry.event);
            }
        }
        self.retain(|entry| {
            if entry.frame < certain {
                tell(Fate::Confirmed, entry.frame, &entry.event);
            }
            entry.frame >= certain
        });
        match core::mem::take(&mut self.lost) {
            0 => Ok(()),
            lost => Err(Overflow { lost }),
        }
    }

    fn retain(&mut self, mut keep: impl FnMut(&mut Entry<E>) -> bool) {
        for place in 0..core::mem::take(&mut self.count) {
            let mut entry = self.entries[place].take();
            if entry.as_mut().is_some_and(&mut keep) {
                self.entries[self.count] = entry;
                self.count += 1;
            }
        }
    }
}
