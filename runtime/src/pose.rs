use crate::fade::{FULL_WEIGHT, Split};
use crate::space::{Hint, MOST_POINTS, Share};
use crate::{Array, Fading, Score, Shown, Time, Voice, arith};
use core::{array, fmt, iter, ops::Range, slice};

/// The most tracks that one layer shows at once, in an item with no space and no `tracks`.
/// [`Machine::TRACKS`](crate::Machine::TRACKS) is true of any item.
pub const TRACKS_PER_LAYER: usize = 4;

/// The most that a layer of any item shows.
pub const MOST_TRACKS: usize = 16;

/// What names a layer: a generated `Layer`, or its number.
pub trait LayerIndex: Copy {
    #[doc(hidden)]
    fn index(self) -> usize;
}

macro_rules! layer_numbers {
    ($($int:ty)*) => {$(
        impl LayerIndex for $int {
            fn index(self) -> usize {
                usize::try_from(i128::from(self)).unwrap_or(usize::MAX)
            }
        }
    )*};
}

layer_numbers!(u8 u32 i32);

impl LayerIndex for usize {
    fn index(self) -> usize {
        self
    }
}

/// Tells two plays of one clip apart, and shows that a clip has restarted.
///
/// It is one of 16 values. It differs from that of every other play on its layer, and from
/// that of the play before it. The tracks of one space share it.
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
    /// The layer, by its place in [`Machine::LAYERS`](crate::Machine::LAYERS).
    pub layer: u8,
    /// The clip.
    pub clip: Clip,
    /// Where to sample it, from 0 to its length. Slicing, reversing and stretching are applied.
    pub time: Time,
    /// From 0 to 1. The weights of a layer's tracks sum to exactly 1.
    pub weight: f32,
    /// Stays the same for as long as this play lasts, also while it fades out.
    pub play: PlayId,
    /// In a space, the place of its row. Otherwise 0.
    pub point: u8,
}

/// What to show: at most `N` tracks, by layer, and within a layer oldest first. It has the weights of
/// the first `LAYERS` layers; the rest show whole.
#[derive(Clone, Copy, PartialEq)]
pub struct Pose<Clip, const N: usize, const LAYERS: usize = 0> {
    tracks: [Option<Track<Clip>>; N],
    len: usize,
    layers: [f32; LAYERS],
}

impl<Clip: Copy, const N: usize, const LAYERS: usize> Pose<Clip, N, LAYERS> {
    #[doc(hidden)]
    pub const EMPTY: Self = Self {
        tracks: [None; N],
        len: 0,
        layers: [1.0; LAYERS],
    };

    /// The same, made in place. A large constant would be copied, holes and all.
    #[inline(always)]
    pub(crate) fn empty() -> Self {
        Self {
            tracks: [None; N],
            len: 0,
            layers: [1.0; LAYERS],
        }
    }

    /// Adds the tracks of one layer, whose `current` play has been moved `ahead` already. `clips` are
    /// all those of the item, and `A` is as for a `Score`.
    #[doc(hidden)]
    #[inline]
    pub fn add_layer<A: Array<Share>>(
        &mut self,
        layer: u8,
        (fade, current): (&impl Fading, Option<Shown>),
        ahead: Time,
        score: &Score,
        clips: &[Clip],
    ) {
        let is_blank = |voice: Voice| {
            score
                .timeline(voice)
                .is_some_and(|own| own.play().clip.is_none())
        };
        let mut solid = FULL_WEIGHT;
        if const { LAYERS > 0 }
            && (fade.outgoing().any(|(shown, _)| is_blank(shown.voice))
                || current.is_some_and(|shown| is_blank(shown.voice)))
        {
            each_voice::<A>(fade, current, ahead.units(), score, |shown, weight| {
                solid -= if is_blank(shown.voice) { weight } else { 0 };
            });
            if let Some(own) = self.layers.get_mut(usize::from(layer)) {
                *own *= unit(solid);
            }
        }
        let first = self.len;
        let mut weights = Split::new(solid.into(), FULL_WEIGHT);
        each_voice::<A>(fade, current, ahead.units(), score, |shown, weight| {
            let weight = match solid {
                FULL_WEIGHT => weight,
                _ if is_blank(shown.voice) => return,
                // This is the first instant of a clip that follows `none`.
                0 => FULL_WEIGHT,
                _ => weights.take(weight),
            };
            self.add_play::<A>(
                (layer, first),
                (shown, Hint::default()),
                weight,
                score,
                clips,
            );
        });
    }

    /// Adds the tracks of one play to a layer whose tracks start at `first`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn add_play<A: Array<Share>>(
        &mut self,
        (layer, first): (u8, usize),
        (Shown { voice, spot }, mut hint): (Shown, Hint),
        weight: u16,
        score: &Score,
        clips: &[Clip],
    ) {
        let track = |(clip, time): (u16, u32), weight, point| {
            Some(Track {
                layer,
                clip: *clips.get(usize::from(clip))?,
                time: Time::from_units(time),
                weight: unit(weight),
                play: voice.id,
                point,
            })
        };
        if let Some((mix, timeline)) = score.mix::<A>(voice) {
            let stretch = mix.stretch_of(&timeline, voice.position);
            spread(
                mix.balance_near::<A>(spot.at, &mut hint).shares(),
                weight,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |point, weight| {
                    let frame = mix.frame_of(point, stretch, spot.clock);
                    self.add::<A>(first, track(frame, weight, point as u8));
                },
            );
        } else if let Some(timeline) = score.timeline(voice)
            && let Some(clip) = timeline.play().clip
        {
            self.add::<A>(
                first,
                track((clip, timeline.shown_time(voice.position)), weight, 0),
            );
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add<A: Array<Share>>(&mut self, first: usize, track: Option<Track<Clip>>) {
        let is_full = const { A::LEN > 0 && N >= MOST_TRACKS } && self.len - first == MOST_TRACKS;
        match track {
            Some(track) if is_full => self.crowd_in(first, track),
            Some(track) => self.push(track),
            None => {}
        }
    }

    /// Gives a layer its weight, in fixed point, before its tracks are added.
    #[doc(hidden)]
    #[inline]
    pub fn weigh(&mut self, layer: usize, weight: i64) {
        if let Some(own) = self.layers.get_mut(layer) {
            *own = arith::to_f32(arith::clamp(weight, 0, arith::ONE));
        }
    }

    #[inline]
    fn push(&mut self, track: Track<Clip>) {
        if let Some(slot) = self.tracks.get_mut(self.len) {
            *slot = Some(track);
            self.len += 1;
        }
    }

    /// Adds a track to the full layer that starts at `first`. The lightest gives its weight to the
    /// heaviest, and goes.
    #[cold]
    fn crowd_in(&mut self, first: usize, mut track: Track<Clip>) {
        let layer = &mut self.tracks[first..self.len];
        let weight = |own: &Option<Track<Clip>>| own.map_or(0, |own| own.weight.to_bits());
        let lightest = (0..layer.len()).min_by_key(|&place| weight(&layer[place]));
        if let Some(place) =
            lightest.filter(|&place| weight(&layer[place]) < track.weight.to_bits())
        {
            layer[place..].rotate_left(1);
            track = layer[layer.len() - 1].replace(track).unwrap_or(track);
        }
        if let Some(Some(heaviest)) = layer.iter_mut().max_by_key(|own| weight(own)) {
            heaviest.weight += track.weight;
        }
    }

    /// The same tracks, with their clips as another type.
    #[doc(hidden)]
    pub fn map<Other: Copy, const M: usize, const K: usize>(
        self,
        convert: impl Fn(Clip) -> Other,
    ) -> Pose<Other, M, K> {
        let mut pose = Pose::EMPTY;
        for (own, weight) in pose.layers.iter_mut().zip(self.layers) {
            *own = weight;
        }
        for Track {
            layer,
            clip,
            time,
            weight,
            play,
            point,
        } in self
        {
            pose.push(Track {
                layer,
                clip: convert(clip),
                time,
                weight,
                play,
                point,
            });
        }
        pose
    }

    /// The same as the pose of a loadout, in which its further layers have these numbers. Those of
    /// other slots do not show.
    #[doc(hidden)]
    pub fn in_slot<Other: Copy, const M: usize, const K: usize>(
        self,
        convert: impl Fn(Clip) -> Other,
        further: Range<usize>,
    ) -> Pose<Other, M, K> {
        let before = further.start - 1;
        let mut pose = self.map(convert);
        for (layer, weight) in pose.layers.iter_mut().enumerate().skip(1) {
            *weight = match further.contains(&layer) {
                true => self.layer_weight(layer - before),
                false => 0.0,
            };
        }
        for track in pose.tracks.iter_mut().flatten() {
            if track.layer != 0 {
                track.layer += before as u8;
            }
        }
        pose
    }

    /// How strongly a layer shows over those before it, from 0 to 1: its `weight`, times the part of
    /// it that is not `none`. The layer is a generated `Layer`, or the number that its tracks carry.
    #[must_use]
    pub fn layer_weight(&self, layer: impl LayerIndex) -> f32 {
        self.layers.get(layer.index()).copied().unwrap_or(1.0)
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

impl<Clip, const N: usize, const LAYERS: usize> IntoIterator for Pose<Clip, N, LAYERS> {
    type Item = Track<Clip>;
    type IntoIter = iter::Flatten<array::IntoIter<Option<Track<Clip>>, N>>;

    fn into_iter(self) -> Self::IntoIter {
        self.tracks.into_iter().flatten()
    }
}

impl<'a, Clip: Copy, const N: usize, const LAYERS: usize> IntoIterator
    for &'a Pose<Clip, N, LAYERS>
{
    type Item = &'a Track<Clip>;
    type IntoIter = iter::Flatten<slice::Iter<'a, Option<Track<Clip>>>>;

    fn into_iter(self) -> Self::IntoIter {
        self.tracks.iter().flatten()
    }
}

impl<Clip: Copy + fmt::Debug, const N: usize, const LAYERS: usize> fmt::Debug
    for Pose<Clip, N, LAYERS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

#[inline]
fn unit(weight: u16) -> f32 {
    f32::from(weight) / f32::from(FULL_WEIGHT)
}

/// Visits what shows `ahead` from now, oldest first. The weights sum to the full weight.
#[inline]
pub(crate) fn each_voice<A: Array<Share>>(
    fade: &impl Fading,
    current: Option<Shown>,
    ahead: u32,
    score: &Score,
    mut visit: impl FnMut(Shown, u16),
) {
    let incoming = current.map_or(0, |_| fade.incoming(ahead));
    let later = (incoming != FULL_WEIGHT).then(|| fade.later::<A>(current, ahead, score));
    let mut weights = Split::new(FULL_WEIGHT.into(), FULL_WEIGHT - incoming);
    let outgoing = later.iter().flat_map(Fading::outgoing);
    let outgoing = outgoing.map(|(shown, share)| (shown, weights.take(share)));
    // The incoming track shows from its first instant, when it has no weight yet.
    for (shown, weight) in outgoing
        .filter(|&(_, weight)| weight != 0)
        .chain(current.map(|shown| (shown, incoming)))
    {
        visit(shown, weight);
    }
}

/// Divides a weight among the clips of a space. Equal shares get equal parts, except that the
/// greatest also takes what rounding leaves over.
#[cfg_attr(not(debug_assertions), inline(always))]
fn spread(shares: &[Share], weight: u16, mut visit: impl FnMut(u32, u16)) {
    let part = |share: &Share, of: u16| {
        ((u64::from(share.weight) * u64::from(of) + (1 << 29)) >> 30) as i32
    };
    let (mut spare, mut greatest) = (i32::from(weight), (0, 0));
    for (place, share) in shares.iter().enumerate() {
        spare -= part(share, weight);
        if share.weight > greatest.1 {
            greatest = (place, share.weight);
        }
    }
    let mut left = i32::from(weight);
    for (place, share) in shares.iter().enumerate() {
        let own = part(share, weight) + if place == greatest.0 { spare } else { 0 };
        // At the very start of a fade, more can have been rounded up than the greatest has.
        let own = match usize::from(weight) < MOST_POINTS * MOST_POINTS {
            true => own.min(left).max(0),
            false => own,
        };
        left -= own;
        if own != 0 || (weight == 0 && part(share, FULL_WEIGHT) != 0) {
            visit(share.point, own as u16);
        }
    }
}
