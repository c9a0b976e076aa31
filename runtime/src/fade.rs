use crate::snapshot::{Reader, SnapshotError, Writer};
use crate::timeline::rescale;
use crate::{Ending, Play, PlayId, TRACKS_PER_LAYER};

const OUTGOING: usize = TRACKS_PER_LAYER - 1;

/// In a snapshot, the bit beside a voice's id that stands for [`Course::InStep`].
const IN_STEP: u8 = 0x80;

/// How a voice moves while it fades out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Course {
    /// It stops at its end.
    Once,
    /// It goes round in real time.
    Loop,
    /// It has the phase of the loop that took over from it, which is the next voice.
    InStep,
}

impl Course {
    #[inline]
    pub(crate) fn of(play: Play) -> Self {
        match play.ending {
            Ending::Loop => Self::Loop,
            _ => Self::Once,
        }
    }
}

/// A play in progress, as far as the pose is concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Voice {
    /// Above the length it is negative, and wraps: a retune has put the start of the play after
    /// that of the fade.
    pub(crate) position: u32,
    pub(crate) length: u32,
    pub(crate) play: u16,
    pub(crate) course: Course,
    pub(crate) id: PlayId,
}

impl Voice {
    const NONE: Self = Self {
        position: 0,
        length: 0,
        play: 0,
        course: Course::Once,
        id: PlayId(0),
    };

    pub(crate) fn after(self, time: u64) -> Self {
        let mut reached = u64::from(self.position) + time;
        if self.position > self.length {
            reached = reached.saturating_sub(1 << u32::BITS);
        }
        let length = u64::from(self.length);
        let position = if self.loops() {
            reached % length
        } else {
            reached.min(length)
        };
        Self {
            position: position as u32,
            ..self
        }
    }

    fn loops(self) -> bool {
        self.course != Course::Once && self.length != 0
    }

    /// The same voice, as one that a loop has taken over from with `sync`, if one has.
    #[inline]
    fn in_step_if(self, is_synced: bool) -> Self {
        match self.course {
            Course::Loop if is_synced => Self {
                course: Course::InStep,
                ..self
            },
            _ => self,
        }
    }

    /// The same phase on another length, when stored for a fade that has run for `elapsed`.
    fn retuned(self, length: u32, elapsed: u32) -> Self {
        let now = rescale(self.after(elapsed.into()).position, self.length, length);
        let position = match (self.course, elapsed.checked_rem(length)) {
            (_, None) => 0,
            (Course::Once, _) if now.wrapping_sub(elapsed) > length => now.wrapping_sub(elapsed),
            (Course::Once, _) => now.saturating_sub(elapsed),
            (_, Some(lap)) => {
                ((u64::from(now) + u64::from(length - lap)) % u64::from(length)) as u32
            }
        };
        Self {
            position,
            length,
            ..self
        }
    }
}

/// The tracks of one layer that are fading out.
///
/// They are stored as they were when the fade began, so passing time only moves `elapsed`.
/// Tracks with no `total` are frozen: they are the pose of a state that has no clip of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fade {
    elapsed: u32,
    total: u32,
    voices: [Voice; OUTGOING],
    /// Each voice's part of the outgoing weight. They sum to the full weight, or are all zero.
    shares: [u16; OUTGOING],
    /// Within an instant: whether each play that it began kept the phase of the one before.
    is_synced: bool,
}

impl Fade {
    /// Nothing is fading.
    pub const NONE: Self = Self {
        elapsed: 0,
        total: 0,
        voices: [Voice::NONE; OUTGOING],
        shares: [0; OUTGOING],
        is_synced: false,
    };

    pub(crate) const FULL_WEIGHT: u16 = 1 << 15;

    /// Lets time pass.
    #[inline]
    pub fn pass(&mut self, dt: u32) {
        if self.total != 0 {
            self.elapsed = self.elapsed.saturating_add(dt);
            if self.elapsed >= self.total {
                *self = Self::NONE;
            }
        }
    }

    /// The time that it has run and its whole length, while it runs.
    pub fn progress(&self) -> Option<(u32, u32)> {
        (self.total != 0).then_some((self.elapsed, self.total))
    }

    /// Notes that a play has begun, for [`Fade::follow`]. There can be several in an instant.
    #[inline]
    pub fn note_play(&mut self, keeps_phase: bool, is_first: bool) {
        self.is_synced = keeps_phase && (is_first || self.is_synced);
    }

    /// Makes way for `next`, after an instant in which `left` stopped playing. Returns the id of
    /// the new play, given that of the `last`.
    #[inline]
    pub fn follow(&mut self, left: Option<Voice>, next: Play, blend: u32, last: PlayId) -> PlayId {
        let is_synced = self.is_synced && next.clip.is_some();
        let left = left.map(|voice| voice.in_step_if(is_synced));
        match (next.clip, next.ending) {
            (_, Ending::Away) => *self = Self::NONE,
            (None, _) => self.freeze(left),
            (Some(_), _) => self.begin(left, blend),
        }
        if next.clip.is_some() {
            self.next_id(last)
        } else {
            last
        }
    }

    /// Fades everything that shows, `left` included, out over `blend`.
    #[inline]
    fn begin(&mut self, left: Option<Voice>, blend: u32) {
        *self = if blend == 0 {
            Self::NONE
        } else {
            self.gathered(left, blend)
        };
    }

    /// Stops everything that shows, `left` included, where it is.
    fn freeze(&mut self, left: Option<Voice>) {
        *self = self.gathered(left, 0);
    }

    fn gathered(&self, left: Option<Voice>, total: u32) -> Self {
        let mut showing = self.tracks(left, 0);
        if let Some(lightest) = showing.iter_mut().min_by_key(|(_, weight)| *weight) {
            lightest.1 = 0;
        }
        // A loop that was in step with one that goes takes over that one's course.
        for place in (1..TRACKS_PER_LAYER).rev() {
            let (next, weight) = showing[place];
            let voice = &mut showing[place - 1].0;
            let is_lost = weight == 0 && next.course == Course::Loop;
            if is_lost && voice.course == Course::InStep {
                voice.course = Course::Loop;
            }
        }
        let mut kept = Self {
            total,
            ..Self::NONE
        };
        let sum = showing.iter().map(|&(_, weight)| u32::from(weight)).sum();
        let mut shares = Split::new(sum, Self::FULL_WEIGHT);
        let slots = kept.voices.iter_mut().zip(&mut kept.shares);
        for (slot, &(voice, weight)) in slots.zip(showing.iter().filter(|(_, weight)| *weight != 0))
        {
            (*slot.0, *slot.1) = (voice, shares.take(weight));
        }
        if sum == 0 { Self::NONE } else { kept }
    }

    /// The id for the play that follows the one with id `last`.
    #[inline]
    fn next_id(&self, last: PlayId) -> PlayId {
        let mut candidates =
            (1..=TRACKS_PER_LAYER as u32).map(|step| PlayId::from_bits(u32::from(last.0) + step));
        candidates
            .find(|&id| self.outgoing().all(|(voice, _)| voice.id != id))
            .unwrap_or(last)
    }

    /// Moves the outgoing tracks to the same phase under new `numbers`.
    pub fn retune(&mut self, plays: &[Play], numbers: &[i64]) {
        for (voice, _) in self
            .voices
            .iter_mut()
            .zip(self.shares)
            .filter(|(_, share)| *share != 0)
        {
            let play = plays.get(usize::from(voice.play));
            let length = play.map_or(voice.length, |play| {
                play.timeline(numbers, voice.length).length()
            });
            if length != voice.length {
                *voice = voice.retuned(length, self.elapsed);
            }
        }
    }

    /// What shows `ahead` from now, when `current` is as given. The weights sum to the full weight.
    pub(crate) fn mix(
        &self,
        current: Option<Voice>,
        ahead: u32,
    ) -> impl Iterator<Item = (Voice, u16)> {
        let tracks = self.tracks(current, ahead);
        let newest = current.map(|_| self.outgoing().count());
        // The incoming track shows from its first instant, when it has no weight yet.
        (0..TRACKS_PER_LAYER)
            .filter(move |&place| tracks[place].1 != 0 || Some(place) == newest)
            .map(move |place| tracks[place])
    }

    /// Every outgoing voice, however light, and then `current`. The rest have no weight.
    fn tracks(&self, current: Option<Voice>, ahead: u32) -> [(Voice, u16); TRACKS_PER_LAYER] {
        let elapsed = if self.total == 0 {
            0
        } else {
            u64::from(self.elapsed) + u64::from(ahead)
        };
        let incoming = match current {
            None => 0,
            Some(_) if elapsed >= self.total.into() || self.outgoing().next().is_none() => {
                Self::FULL_WEIGHT
            }
            Some(_) => rescale(elapsed as u32, self.total, Self::FULL_WEIGHT.into()) as u16,
        };
        let mut weights = Split::new(Self::FULL_WEIGHT.into(), Self::FULL_WEIGHT - incoming);
        let mut tracks = [(Voice::NONE, 0); TRACKS_PER_LAYER];
        let mut count = 0;
        for (voice, share) in self.outgoing() {
            tracks[count] = (voice.after(elapsed), weights.take(share));
            count += 1;
        }
        let mut leader = Voice::NONE;
        if let Some(voice) = current {
            leader = voice.after(0);
            tracks[count] = (leader, incoming);
        }
        for (voice, _) in tracks[..count].iter_mut().rev() {
            if voice.course == Course::InStep && leader.loops() {
                voice.position = rescale(leader.position, leader.length, voice.length);
            } else {
                leader = *voice;
            }
        }
        tracks
    }

    #[inline]
    fn outgoing(&self) -> impl Iterator<Item = (Voice, u16)> {
        self.voices
            .into_iter()
            .zip(self.shares)
            .filter(|&(_, share)| share != 0)
    }
}

impl Fade {
    /// The bytes of a fade.
    pub const BYTES: usize = 8 + 13 * OUTGOING;

    /// Writes it.
    pub fn write(&self, out: &mut Writer) {
        out.u32(self.elapsed);
        out.u32(self.total);
        for (voice, share) in self.voices.iter().zip(self.shares) {
            out.u16(share);
            out.u16(voice.play);
            out.u32(voice.position);
            out.u32(voice.length);
            let in_step = if voice.course == Course::InStep {
                IN_STEP
            } else {
                0
            };
            out.u8(voice.id.0 | in_step);
        }
    }

    /// Reads a fade among these plays.
    pub fn read(from: &mut Reader, plays: &[Play]) -> Result<Self, SnapshotError> {
        let mut fade = Self {
            elapsed: from.u32(),
            total: from.u32(),
            ..Self::NONE
        };
        for (voice, share) in fade.voices.iter_mut().zip(&mut fade.shares) {
            *share = from.u16();
            if *share == 0 {
                from.skip("fade", 11)?;
                continue;
            }
            let play = from.u16();
            let position = from.u32();
            let length = from.u32();
            let flagged = from.u8();
            let (id, is_in_step) = (flagged & !IN_STEP, flagged & IN_STEP != 0);
            let shown = plays
                .get(usize::from(play))
                .filter(|play| play.clip.is_some());
            let course = shown.map(|&play| Course::of(play));
            let is_in_range = match course {
                None => false,
                Some(Course::Once) => {
                    !is_in_step && (position <= length || position.wrapping_neg() <= fade.elapsed)
                }
                Some(_) => position <= length,
            };
            Reader::require("fade", is_in_range && PlayId::from_bits(id.into()).0 == id)?;
            *voice = Voice {
                play,
                position,
                length,
                course: course.unwrap_or(Course::Once),
                id: PlayId(id),
            }
            .in_step_if(is_in_step);
        }
        let weight: u32 = fade.shares.iter().map(|&share| u32::from(share)).sum();
        Reader::require(
            "fade",
            fade == Self::NONE
                || (weight == Self::FULL_WEIGHT.into() && fade.elapsed < fade.total.max(1)),
        )
        .map(|()| fade)
    }
}

/// Divides an amount in proportion to parts. Rounding the running total makes the sum exact.
struct Split {
    whole: u32,
    amount: u16,
    parts_taken: u32,
}

impl Split {
    fn new(whole: u32, amount: u16) -> Self {
        Self {
            whole,
            amount,
            parts_taken: 0,
        }
    }

    fn take(&mut self, part: u16) -> u16 {
        let before = rescale(self.parts_taken, self.whole, self.amount.into());
        self.parts_taken += u32::from(part);
        (rescale(self.parts_taken, self.whole, self.amount.into()) - before) as u16
    }
}

#[cfg(test)]
mod tests {
    extern crate std;
    use super::*;
    use std::vec::Vec;

    fn voice(play: u16) -> Option<Voice> {
        Some(Voice {
            play,
            length: 1000,
            id: PlayId(play as u8),
            ..Voice::NONE
        })
    }

    fn plays(fade: &Fade, current: u16) -> Vec<u16> {
        fade.mix(voice(current), 0)
            .map(|(voice, _)| voice.play)
            .collect()
    }

    /// A sixteenth of the full weight.
    const PART: u16 = 2_048;

    const CLIP: Play = Play {
        clip: Some(0),
        record: 0,
        cues: 0,
        ending: Ending::Once,
        reversed: false,
        measured: false,
        reach: crate::Reach::Fixed,
    };

    fn voice_at(play: u16, position: u32, looping: bool) -> Option<Voice> {
        voice(play).map(|voice| Voice {
            position,
            course: if looping { Course::Loop } else { Course::Once },
            ..voice
        })
    }

    /// The play, position and weight of each track.
    fn tracks(fade: &Fade, current: Option<Voice>, ahead: u32) -> Vec<(u16, u32, u16)> {
        fade.mix(current, ahead)
            .map(|(voice, weight)| (voice.play, voice.position, weight))
            .collect()
    }

    /// Play 0 was left at 200, and play 1 is a quarter of the way through a blend of 100.
    fn a_quarter_through() -> Fade {
        let mut fade = Fade::NONE;
        fade.follow(voice_at(0, 200, false), CLIP, 100, PlayId(0));
        fade.pass(25);
        fade
    }

    #[test]
    fn a_blend_is_linear_and_the_old_clip_plays_on() {
        let mut fade = a_quarter_through();
        assert_eq!(fade.progress(), Some((25, 100)));
        assert_eq!(
            tracks(&fade, voice(1), 0),
            [(0, 225, 12 * PART), (1, 0, 4 * PART)]
        );
        fade.pass(50);
        assert_eq!(
            tracks(&fade, voice(1), 0),
            [(0, 275, 4 * PART), (1, 0, 12 * PART)]
        );
        fade.pass(24);
        assert_eq!(fade.progress(), Some((99, 100)));
        fade.pass(1);
        assert_eq!(fade, Fade::NONE);
        assert_eq!(tracks(&fade, voice(1), 0), [(1, 0, 16 * PART)]);
    }

    #[test]
    fn looking_ahead_carries_the_blend_on_to_its_end() {
        let fade = a_quarter_through();
        assert_eq!(
            tracks(&fade, voice(1), 25),
            [(0, 250, 8 * PART), (1, 0, 8 * PART)]
        );
        for ahead in [75, u32::MAX] {
            assert_eq!(tracks(&fade, voice(1), ahead), [(1, 0, 16 * PART)]);
        }
    }

    #[test]
    fn while_fading_out_a_loop_wraps_and_another_clip_stops() {
        for (looping, position) in [(true, 40), (false, 1000)] {
            let mut fade = Fade::NONE;
            fade.follow(voice_at(0, 990, looping), CLIP, 100, PlayId(0));
            fade.pass(50);
            assert_eq!(tracks(&fade, voice(1), 0)[0], (0, position, 8 * PART));
        }
    }

    #[test]
    fn an_interrupted_blend_fades_out_in_the_same_proportions() {
        let mut fade = a_quarter_through();
        let id = fade.follow(voice_at(1, 25, false), CLIP, 200, PlayId(1));
        assert_eq!(id, PlayId(2));
        assert_eq!(
            tracks(&fade, voice(2), 0),
            [(0, 225, 12 * PART), (1, 25, 4 * PART), (2, 0, 0)]
        );
        fade.pass(100);
        assert_eq!(
            tracks(&fade, voice(2), 0),
            [(0, 325, 6 * PART), (1, 125, 2 * PART), (2, 0, 8 * PART)]
        );
    }

    #[test]
    fn no_blend_is_a_cut() {
        let mut fade = a_quarter_through();
        fade.follow(voice(1), CLIP, 0, PlayId(1));
        assert_eq!(tracks(&fade, voice(2), 0), [(2, 0, 16 * PART)]);
    }

    #[test]
    fn the_first_clip_has_nothing_to_blend_from() {
        let mut fade = Fade::NONE;
        assert_eq!(tracks(&fade, None, 0), []);
        fade.follow(None, CLIP, 100, PlayId(0));
        assert_eq!(tracks(&fade, voice(1), 0), [(1, 0, 16 * PART)]);
    }

    #[test]
    fn a_state_with_no_clip_freezes_a_blend_until_the_next_clip() {
        let mut fade = a_quarter_through();
        let pause = Play { clip: None, ..CLIP };
        let id = fade.follow(voice_at(1, 25, false), pause, 100, PlayId(1));
        assert_eq!(id, PlayId(1));
        fade.pass(500);
        assert_eq!(
            tracks(&fade, None, 9),
            [(0, 225, 12 * PART), (1, 25, 4 * PART)]
        );
        fade.follow(None, CLIP, 100, id);
        assert_eq!(
            tracks(&fade, voice(2), 50),
            [(0, 275, 6 * PART), (1, 75, 2 * PART), (2, 0, 8 * PART)]
        );
    }

    #[test]
    fn putting_the_weapon_away_empties_the_pose() {
        let mut fade = a_quarter_through();
        let away = Play {
            clip: None,
            ending: Ending::Away,
            ..CLIP
        };
        fade.follow(voice(1), away, 100, PlayId(1));
        assert_eq!(tracks(&fade, None, 0), []);
    }

    #[test]
    fn retuning_keeps_the_time_of_a_fade_and_the_phase_of_its_clips() {
        // 225 of 1000 is 450 of 2000.
        let mut fade = a_quarter_through();
        fade.retune(&[CLIP], &[0, 2000, 2000]);
        assert_eq!(fade.progress(), Some((25, 100)));
        assert_eq!(tracks(&fade, voice(1), 0)[0], (0, 450, 12 * PART));

        // 250 of 1000 is 10 of 40, though the fade has run for more than a lap of that.
        let mut fade = Fade::NONE;
        fade.follow(voice_at(0, 200, true), CLIP, 100, PlayId(0));
        fade.pass(50);
        fade.retune(&[CLIP], &[0, 40, 40]);
        assert_eq!(tracks(&fade, voice(1), 0)[0], (0, 10, 8 * PART));
    }

    #[test]
    fn retuning_keeps_the_phase_of_a_clip_that_becomes_shorter_than_its_fade_has_run() {
        // 225 of 1000 is 9 of 40, and the fade has run for 25.
        let mut fade = a_quarter_through();
        fade.retune(&[CLIP], &[0, 40, 40]);
        let positions = [0, 20, 50].map(|ahead| tracks(&fade, voice(1), ahead)[0].1);
        assert_eq!(positions, [9, 29, 40]);
        fade.retune(&[CLIP], &[0, 1000, 1000]);
        assert_eq!(fade, a_quarter_through());
    }

    #[test]
    fn a_loop_in_step_with_a_dropped_one_does_not_jump_to_the_next() {
        let mut fade = Fade::NONE;
        let synced = voice_at(0, 100, true).map(|voice| voice.in_step_if(true));
        fade.begin(synced, 100);
        // It is left at once, so it never has any weight.
        fade.begin(voice_at(1, 100, true), 100);
        assert_eq!(
            tracks(&fade, voice_at(2, 700, true), 50),
            [(0, 150, 8 * PART), (2, 700, 8 * PART)]
        );
    }

    #[test]
    fn the_weight_of_a_dropped_track_goes_to_the_others_in_proportion() {
        let mut fade = a_quarter_through();
        for left in [1, 2] {
            fade.begin(voice(left), 100);
            fade.pass(50);
        }
        assert_eq!(
            tracks(&fade, voice(3), 0),
            [
                (0, 325, 3 * PART),
                (1, 100, PART),
                (2, 50, 4 * PART),
                (3, 0, 8 * PART)
            ]
        );
        // 3, 4 and 8 fifteenths of 32,768.
        fade.begin(voice(3), 100);
        assert_eq!(
            tracks(&fade, voice(4), 0),
            [(0, 325, 6_553), (2, 50, 8_738), (3, 0, 17_477), (4, 0, 0)]
        );
    }

    #[test]
    fn a_fifth_track_drops_the_lightest() {
        let mut fade = Fade::NONE;
        for (left, time) in [(0, 50), (1, 5), (2, 40)] {
            fade.begin(voice(left), 100);
            fade.pass(time);
        }
        assert_eq!(plays(&fade, 3), [0, 1, 2, 3]);
        fade.begin(voice(3), 100);
        assert_eq!(plays(&fade, 4), [0, 1, 3, 4]);
        assert_eq!(
            fade.mix(voice(4), 7).map(|(_, weight)| weight).sum::<u16>(),
            Fade::FULL_WEIGHT
        );
    }

    #[test]
    fn an_id_that_still_shows_is_skipped() {
        let mut fade = Fade::NONE;
        fade.begin(voice(0), 100);
        assert_eq!(fade.next_id(PlayId(15)), PlayId(1));
    }

    #[test]
    fn a_frozen_pose_does_not_move() {
        let mut fade = Fade::NONE;
        fade.freeze(voice(0));
        fade.pass(500);
        assert_eq!(
            fade.mix(None, 9).collect::<Vec<_>>(),
            [(voice(0).unwrap(), Fade::FULL_WEIGHT)]
        );
    }
}
