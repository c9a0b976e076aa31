//! The tracks of a layer that are fading out.

use crate::phase::{Tie, place_by_marks};
use crate::snapshot::{Reader, SnapshotError, Writer};
use crate::space::{BEAT, Share, Spot, WHOLE};
use crate::timeline::rescale;
use crate::voice::Course;
use crate::{Array, Ending, Look, Part, Play, PlayId, Score, Shown, TRACKS_PER_LAYER, Voice};
use core::fmt::Debug;

pub(crate) const FULL_WEIGHT: u16 = 1 << 15;

// In a snapshot, the bits beside a voice's id.
const IN_STEP: u8 = 0x80;
const ON_MARKS: u8 = 0x40;
/// Only the first voice has it.
const SMOOTH: u8 = 0x20;

/// How one play gives way to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blend {
    /// How long that takes.
    pub length: u32,
    /// Whether it eases in and out.
    pub is_smooth: bool,
}

/// Room for `OUTGOING` voices, and for as many `SPOTS` if any can be a space.
///
/// They are stored as they were when the fade began, so passing time only moves `elapsed`.
/// Voices with no `total` are frozen: they are the pose of a state that has no clip of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fade<const OUTGOING: usize = { TRACKS_PER_LAYER - 1 }, const SPOTS: usize = 0> {
    elapsed: u32,
    total: u32,
    voices: [Voice; OUTGOING],
    spots: [Spot; SPOTS],
    /// Each voice's part of the outgoing weight. They sum to the full weight, or are all zero.
    shares: [u16; OUTGOING],
    is_smooth: bool,
    /// Within an instant: how the plays that it began kept the phase of the one before, if each did.
    tie: Option<Tie>,
}

/// A [`Fade`] of any size. `A` is as for a [`Score`].
pub trait Fading: Part + Debug + Eq + Send + Sync {
    /// Nothing is fading.
    const NONE: Self;

    /// The time that it has run and its whole length, while it runs.
    fn progress(&self) -> Option<(u32, u32)>;

    /// Notes that a play has begun, for [`follow`](Self::follow). There can be several in an
    /// instant.
    fn note_play(&mut self, tie: Option<Tie>, is_first: bool);

    /// Makes way for `next`, after an instant in which `left` stopped playing, and keeps at most
    /// `room` voices. Returns the id of the new play, given that of the `last`.
    fn follow<A: Array<Share>>(
        &mut self,
        left: Option<Shown>,
        next: (Play, Blend),
        last: PlayId,
        room: usize,
        score: &Score,
    ) -> PlayId;

    /// The weight of the current play, if there is one, `ahead` from now.
    fn incoming(&self, ahead: u32) -> u16;

    /// The same of [`WHOLE`], in the middle of this beat. Root motion goes by that, so that it does
    /// not depend on the steps.
    fn beat_weight(&self) -> u32;

    /// With its voices where they are `ahead` from now, when the current play is as given.
    #[must_use]
    fn later<A: Array<Share>>(&self, current: Option<Shown>, ahead: u32, score: &Score) -> Self;

    /// Its voices, oldest first, each with its part of their weight.
    fn outgoing(&self) -> impl Iterator<Item = (Shown, u16)>;

    /// Keeps the parameters of its spaces, as the old numbers give way to the new.
    fn regrid(&mut self, plays: &[Play], numbers: [&[i64]; 2]);

    /// The time until its next beat or its end, or the longest time.
    #[inline]
    fn until_beat(&self) -> u32 {
        match self.progress() {
            Some((elapsed, total)) => (BEAT - elapsed % BEAT).min(total - elapsed),
            None => u32::MAX,
        }
    }
}

impl<const OUTGOING: usize, const SPOTS: usize> Fading for Fade<OUTGOING, SPOTS> {
    const NONE: Self = Self {
        elapsed: 0,
        total: 0,
        voices: [Voice::NONE; OUTGOING],
        spots: [Spot::ZERO; SPOTS],
        shares: [0; OUTGOING],
        is_smooth: false,
        tie: None,
    };

    #[inline]
    fn progress(&self) -> Option<(u32, u32)> {
        (self.total != 0).then_some((self.elapsed, self.total))
    }

    #[inline]
    fn note_play(&mut self, tie: Option<Tie>, is_first: bool) {
        self.tie = tie.filter(|_| is_first || self.tie.is_some());
    }

    #[inline]
    fn follow<A: Array<Share>>(
        &mut self,
        mut left: Option<Shown>,
        (next, blend): (Play, Blend),
        last: PlayId,
        room: usize,
        score: &Score,
    ) -> PlayId {
        if let (Some(left), Some(tie), Some(_)) = (&mut left, self.tie, next.clip) {
            left.voice = left.voice.steered(match tie {
                Tie::Fraction => Course::InStep,
                Tie::Marks => Course::OnMarks,
                Tie::Place => Course::Loop,
            });
        }
        *self = match next.ending {
            Ending::Away => Self::NONE,
            // What shows stops where it is.
            _ if !next.shows() => self.gathered::<A>(left, Blend::default(), room, score),
            _ if blend.length == 0 => Self::NONE,
            _ => self.gathered::<A>(left, blend, room, score),
        };
        if next.clip.is_some() {
            self.next_id(last)
        } else {
            last
        }
    }

    #[inline]
    fn incoming(&self, ahead: u32) -> u16 {
        match self.elapsed.checked_add(ahead) {
            Some(elapsed) if elapsed >= self.total => FULL_WEIGHT,
            Some(elapsed) if self.is_smooth => {
                ((self.weight_at(elapsed.into(), 1) + (1 << 14)) >> 15) as u16
            }
            Some(elapsed) => rescale(elapsed, self.total, FULL_WEIGHT.into()) as u16,
            None => FULL_WEIGHT,
        }
    }

    fn beat_weight(&self) -> u32 {
        let start = self.elapsed - self.elapsed % BEAT;
        let end = start.saturating_add(BEAT).min(self.total);
        self.weight_at(u64::from(start) + u64::from(end), 2)
    }

    #[inline]
    fn later<A: Array<Share>>(&self, current: Option<Shown>, ahead: u32, score: &Score) -> Self {
        let elapsed = match self.total {
            0 => 0,
            _ => u64::from(self.elapsed) + u64::from(ahead),
        };
        let mut later = *self;
        let mut leader = current.map_or(Voice::NONE, |current| current.voice.after(0));
        for place in (0..OUTGOING).rev().filter(|&place| self.shares[place] != 0) {
            let mut shown = score.after::<A>(self.shown(place), elapsed);
            let voice = &mut shown.voice;
            if !voice.course.is_led() || !leader.loops() {
                leader = *voice;
            } else if voice.course == Course::OnMarks
                && let (Some(from), Some(to)) = (score.timeline(leader), score.timeline(*voice))
                && let Some(position) = place_by_marks(&from, leader.position, &to, voice.position)
            {
                voice.position = position;
                leader = *voice;
            } else {
                voice.position = rescale(leader.position, leader.length, voice.length);
            }
            later.put(place, shown);
        }
        later
    }

    #[inline]
    fn outgoing(&self) -> impl Iterator<Item = (Shown, u16)> {
        (0..OUTGOING)
            .filter(|&place| self.shares[place] != 0)
            .map(|place| (self.shown(place), self.shares[place]))
    }

    fn regrid(&mut self, plays: &[Play], numbers: [&[i64]; 2]) {
        for (place, spot) in self.spots.iter_mut().enumerate() {
            let play = plays.get(usize::from(self.voices[place].play));
            if let Some(play) = play.filter(|_| self.shares[place] != 0) {
                spot.regrid(play, numbers);
            }
        }
    }
}

impl<const OUTGOING: usize, const SPOTS: usize> Fade<OUTGOING, SPOTS> {
    #[inline]
    fn shown(&self, place: usize) -> Shown {
        Shown {
            voice: self.voices[place],
            spot: self.spots.get(place).copied().unwrap_or_default(),
        }
    }

    #[inline]
    fn put(&mut self, place: usize, shown: Shown) {
        self.voices[place] = shown.voice;
        if let Some(spot) = self.spots.get_mut(place) {
            *spot = shown.spot;
        }
    }

    /// The incoming weight, of [`WHOLE`], after `time / divisor`.
    fn weight_at(&self, time: u64, divisor: u64) -> u32 {
        let total = u64::from(self.total) * divisor;
        let whole = u64::from(WHOLE);
        let part = (time * whole + total / 2)
            .checked_div(total)
            .unwrap_or(whole);
        match self.is_smooth {
            true => ((((part * part) >> 30) * (3 * whole - 2 * part)) >> 30) as u32,
            false => part as u32,
        }
    }

    /// Everything that shows, `left` included, as the voices of a new fade.
    fn gathered<A: Array<Share>>(
        &self,
        left: Option<Shown>,
        blend: Blend,
        room: usize,
        score: &Score,
    ) -> Self {
        let mut now = self.later::<A>(left, 0, score);
        let mut newest = left.map_or(0, |_| self.incoming(0));
        let mut weights = Split::new(FULL_WEIGHT.into(), FULL_WEIGHT - newest);
        now.shares = now.shares.map(|share| weights.take(share));
        let showing = now.outgoing().count() + usize::from(newest != 0);
        if showing > room.min(OUTGOING) {
            let weights = now.shares.iter_mut().chain([&mut newest]);
            if let Some(lightest) = weights
                .filter(|weight| **weight != 0)
                .min_by_key(|weight| **weight)
            {
                *lightest = 0;
            }
        }
        // A loop that was in step with one that goes takes over that one's course.
        let left = left.map(|shown| Shown {
            voice: shown.voice.after(0),
            ..shown
        });
        let mut next = (
            left.map_or(Course::Once, |shown| shown.voice.course),
            newest,
        );
        for place in (0..OUTGOING).rev().filter(|&place| self.shares[place] != 0) {
            let voice = &mut now.voices[place];
            if next == (Course::Loop, 0) && voice.course.is_led() {
                voice.course = Course::Loop;
            }
            next = (voice.course, now.shares[place]);
        }

        let kept = || {
            now.outgoing()
                .chain(left.map(|shown| (shown, newest)))
                .filter(|&(_, weight)| weight != 0)
        };
        let sum = kept().map(|(_, weight)| u32::from(weight)).sum();
        if sum == 0 {
            return Self::NONE;
        }
        let mut fade = Self {
            total: blend.length,
            is_smooth: blend.is_smooth,
            ..Self::NONE
        };
        let mut shares = Split::new(sum, FULL_WEIGHT);
        for (place, (shown, weight)) in (0..OUTGOING).zip(kept()) {
            fade.put(place, shown);
            fade.shares[place] = shares.take(weight);
        }
        fade
    }

    /// The id for the play that follows the one with id `last`.
    #[inline]
    fn next_id(&self, last: PlayId) -> PlayId {
        let mut candidates =
            (1..=OUTGOING as u32 + 1).map(|step| PlayId::from_bits(u32::from(last.0) + step));
        candidates
            .find(|&id| self.outgoing().all(|(shown, _)| shown.voice.id != id))
            .unwrap_or(last)
    }

    fn load_voice(
        &mut self,
        place: usize,
        from: &mut Reader,
        plays: &[Play],
    ) -> Result<(), SnapshotError> {
        let (play, position, length, flagged) = (from.u16(), from.u32(), from.u32(), from.u8());
        let shown = plays.get(usize::from(play)).filter(|play| play.shows());
        let course = match (
            shown.map(|&play| Course::of(play)),
            flagged & (IN_STEP | ON_MARKS),
        ) {
            (Some(Course::Once), 0)
                if position <= length || position.wrapping_neg() <= self.elapsed =>
            {
                Course::Once
            }
            (Some(own @ (Course::Loop | Course::Still)), 0) if position <= length => own,
            (Some(Course::Loop), IN_STEP) if position <= length => Course::InStep,
            (Some(Course::Loop), ON_MARKS) if position <= length => Course::OnMarks,
            _ => return Reader::require("fade", false),
        };
        self.is_smooth |= flagged & SMOOTH != 0;
        let id = PlayId::from_bits(flagged.into());
        self.voices[place] = Voice {
            position,
            length,
            play,
            course,
            id,
        };
        Reader::require("fade", flagged & !(IN_STEP | ON_MARKS | SMOOTH) == id.0)
    }
}

impl<const OUTGOING: usize, const SPOTS: usize> Part for Fade<OUTGOING, SPOTS> {
    const BYTES: usize = fade_bytes(OUTGOING, SPOTS);

    fn fresh(_: u64) -> Self {
        Self::NONE
    }

    fn save(&self, out: &mut Writer) {
        out.u32(self.elapsed);
        out.u32(self.total);
        for (place, voice) in self.voices.iter().enumerate() {
            out.u16(self.shares[place]);
            out.u16(voice.play);
            out.u32(voice.position);
            out.u32(voice.length);
            let course = match voice.course {
                Course::Once | Course::Still | Course::Loop => 0,
                Course::InStep => IN_STEP,
                Course::OnMarks => ON_MARKS,
            };
            out.u8(voice.id.0
                | course
                | if self.is_smooth && place == 0 {
                    SMOOTH
                } else {
                    0
                });
        }
        for spot in self.spots {
            spot.write(out);
        }
    }

    fn load(from: &mut Reader, plays: &[Play]) -> Result<Self, SnapshotError> {
        let mut fade = Self {
            elapsed: from.u32(),
            total: from.u32(),
            ..Self::NONE
        };
        for place in 0..OUTGOING {
            fade.shares[place] = from.u16();
            match fade.shares[place] {
                0 => from.skip("fade", 11)?,
                _ => fade.load_voice(place, from, plays)?,
            }
        }
        for (spot, share) in fade.spots.iter_mut().zip(fade.shares) {
            *spot = Spot::read(from);
            Reader::require("fade", share != 0 || *spot == Spot::ZERO)?;
        }
        let weight: u32 = fade.shares.iter().map(|&share| u32::from(share)).sum();
        let is_whole = weight == FULL_WEIGHT.into() && fade.elapsed < fade.total.max(1);
        Reader::require("fade", fade == Self::NONE || is_whole).map(|()| fade)
    }

    #[inline]
    fn age(&mut self, dt: u32) {
        if self.total != 0 {
            self.elapsed = self.elapsed.saturating_add(dt);
            if self.elapsed >= self.total {
                *self = Self::NONE;
            }
        }
    }

    /// Moves the outgoing tracks to the same phase.
    fn swap_numbers(&mut self, plays: &[Play], numbers: &[i64]) {
        for (voice, _) in self
            .voices
            .iter_mut()
            .zip(self.shares)
            .filter(|(_, share)| *share != 0)
        {
            let Some(play) = plays.get(usize::from(voice.play)) else {
                continue;
            };
            let length = play.timeline(numbers, voice.length).length();
            if length != voice.length && play.look == Look::Space {
                // It does not run in real time, so it keeps the phase at which its fade began.
                (voice.position, voice.length) =
                    (rescale(voice.position, voice.length, length), length);
            } else if length != voice.length {
                *voice = voice.retuned(length, self.elapsed);
            }
        }
    }
}

/// The width in a snapshot of a [`Fade`] of this size.
pub const fn fade_bytes(outgoing: usize, spots: usize) -> usize {
    8 + 13 * outgoing + Spot::BYTES * spots
}

/// Divides an amount in proportion to parts. Rounding the running total makes the sum exact.
pub(crate) struct Split {
    whole: u32,
    amount: u16,
    parts_taken: u32,
}

impl Split {
    #[inline]
    pub(crate) fn new(whole: u32, amount: u16) -> Self {
        Self {
            whole,
            amount,
            parts_taken: 0,
        }
    }

    #[inline]
    pub(crate) fn take(&mut self, part: u16) -> u16 {
        let before = rescale(self.parts_taken, self.whole, self.amount.into());
        self.parts_taken += u32::from(part);
        (rescale(self.parts_taken, self.whole, self.amount.into()) - before) as u16
    }
}

#[cfg(test)]
mod tests;
