use crate::{Fade, Pace, Play, Time, Voice};
use core::{array, fmt, iter, slice};

/// The most tracks that one layer shows at once.
pub const TRACKS_PER_LAYER: usize = 4;

/// Tells two plays of one clip apart, and shows that a clip has restarted.
///
/// It is one of 16 values. It differs from that of every other track on its layer, and from
/// that of the play before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PlayId(pub(crate) u8);

impl PlayId {
    #[doc(hidden)]
    pub const BITS: u32 = 4;

    #[doc(hidden)]
    #[inline]
    pub fn from_bits(bits: u32) -> Self {
        Self((bits % (1 << Self::BITS)) as u8)
    }

    /// The id as a number below 16, to index an engine's own slots.
    #[must_use]
    #[inline]
    pub fn index(self) -> u8 {
        self.0
    }
}

/// One clip to sample.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Track<Clip> {
    /// The layer, counted from 0 in the order written. A weapon has one.
    pub layer: u8,
    /// The clip.
    pub clip: Clip,
    /// Where to sample it, from 0 to its length. Slicing, reversing and stretching are applied.
    pub time: Time,
    /// From 0 to 1. The weights of a layer's tracks sum to exactly 1.
    pub weight: f32,
    /// Stays the same for as long as this play lasts, also while it fades out.
    pub play: PlayId,
}

/// What to show: at most `N` tracks, by layer, and within a layer oldest first.
#[derive(Clone, Copy, PartialEq)]
pub struct Pose<Clip, const N: usize> {
    tracks: [Option<Track<Clip>>; N],
    len: usize,
}

impl<Clip: Copy, const N: usize> Pose<Clip, N> {
    #[doc(hidden)]
    pub const EMPTY: Self = Self {
        tracks: [None; N],
        len: 0,
    };

    /// Adds the tracks of one layer. `plays` and `clips` are all those of the item.
    #[doc(hidden)]
    pub fn add_layer(
        &mut self,
        layer: u8,
        (fade, current, pace): (&Fade, Option<Voice>, Pace),
        ahead: Time,
        (plays, numbers): (&[Play], &[i64]),
        clips: &[Clip],
    ) {
        let source = |play: u16| {
            let play = *plays.get(usize::from(play))?;
            Some((play, *clips.get(usize::from(play.clip?))?))
        };
        let current =
            current.map(|voice| voice.after({ pace }.pass(ahead.units(), u32::MAX).into()));
        for (voice, weight) in fade.mix(current, ahead.units()) {
            let (Some((play, clip)), Some(slot)) =
                (source(voice.play), self.tracks.get_mut(self.len))
            else {
                continue;
            };
            let weight = f32::from(weight) / f32::from(Fade::FULL_WEIGHT);
            *slot = Some(Track {
                layer,
                clip,
                time: play.clip_time(numbers, voice),
                weight,
                play: voice.id,
            });
            self.len += 1;
        }
    }

    /// The same tracks, with their clips as another type.
    #[doc(hidden)]
    pub fn map<Other: Copy, const M: usize>(
        self,
        convert: impl Fn(Clip) -> Other,
    ) -> Pose<Other, M> {
        let mut pose = Pose {
            len: self.len.min(M),
            ..Pose::EMPTY
        };
        for (
            slot,
            Track {
                layer,
                clip,
                time,
                weight,
                play,
            },
        ) in pose.tracks.iter_mut().zip(self)
        {
            *slot = Some(Track {
                layer,
                clip: convert(clip),
                time,
                weight,
                play,
            });
        }
        pose
    }

    /// The tracks.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Track<Clip>> + Clone {
        self.tracks.iter().flatten()
    }

    /// The number of tracks.
    #[must_use]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is nothing to show: no clip has played, or the weapon is put away.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The newest track of the first layer: the one to play in an engine that cannot blend.
    #[must_use]
    pub fn newest(&self) -> Option<Track<Clip>> {
        self.iter().rfind(|track| track.layer == 0).copied()
    }
}

impl<Clip, const N: usize> IntoIterator for Pose<Clip, N> {
    type Item = Track<Clip>;
    type IntoIter = iter::Flatten<array::IntoIter<Option<Track<Clip>>, N>>;

    fn into_iter(self) -> Self::IntoIter {
        self.tracks.into_iter().flatten()
    }
}

impl<'a, Clip: Copy, const N: usize> IntoIterator for &'a Pose<Clip, N> {
    type Item = &'a Track<Clip>;
    type IntoIter = iter::Flatten<slice::Iter<'a, Option<Track<Clip>>>>;

    fn into_iter(self) -> Self::IntoIter {
        self.tracks.iter().flatten()
    }
}

impl<Clip: Copy + fmt::Debug, const N: usize> fmt::Debug for Pose<Clip, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}
