//! A lane in a snapshot.

use crate::snapshot::{Reader, SnapshotError, Writer};
use crate::{Echoes, Lane, PlayId, Playhead};

impl Lane {
    /// The bytes of a lane.
    pub const BYTES: usize = 33;

    /// Writes it.
    #[inline]
    pub fn write(&self, out: &mut Writer) {
        for small in [
            self.node,
            self.play,
            self.head.next,
            self.asked,
            self.heading,
        ] {
            out.u16(small as u16);
        }
        for word in [
            self.head.left,
            self.measured,
            self.windows,
            self.row,
            self.followed,
        ] {
            out.u32(word);
        }
        out.u8(self.id.index());
        out.u8(self.lapped.into());
        out.u8(self.detoured.into());
    }

    /// Only its item can tell whether what this gives is in range.
    #[inline]
    pub fn read(from: &mut Reader) -> Result<Self, SnapshotError> {
        let node = from.u16().into();
        let play = from.u16().into();
        let next = from.u16().into();
        let asked = from.u16().into();
        let heading = from.u16().into();
        Ok(Self {
            node,
            play,
            asked,
            heading,
            head: Playhead {
                echoes: Echoes::NONE,
                left: from.u32(),
                next,
            },
            measured: from.u32(),
            windows: from.u32(),
            row: from.u32(),
            followed: from.u32(),
            id: PlayId(from.u8()),
            lapped: from.flag("lapped")?,
            detoured: from.flag("detoured")?,
            begun: None,
        })
    }

    pub(crate) fn has_valid_id(&self) -> bool {
        PlayId::from_bits(self.id.index().into()) == self.id
    }
}
