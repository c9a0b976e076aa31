//! Plays as the pose and the root motion see them, whether of a clip or of a space.

use crate::space::{Balance, Mix, Share, Spot, WHOLE};
use crate::{Array, ClipRecord, Fading, Look, Motion, Play, Timeline, Voice, Warp};

/// An item's plays, with the numbers that they are read from.
#[derive(Clone, Copy, Debug)]
pub struct Score<'a> {
    /// All of them.
    pub plays: &'a [Play],
    /// The tuning.
    pub numbers: &'a [i64],
    /// Where the clips' records start.
    pub clips: usize,
}

/// A voice, with where it is in its space if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    /// The play and its playhead.
    pub voice: Voice,
    /// All zero for a clip.
    pub spot: Spot,
}

/// The first layer's move from one position to the next, with no cue between.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    /// As it was before.
    pub shown: Shown,
    /// How far its playhead moves.
    pub distance: u32,
    /// The time that this takes.
    pub dt: u32,
}

// In all of these, `A` has room for the clips of the item's widest cell. It is empty in an item
// with no space, which then has no code for one.
impl<'a> Score<'a> {
    #[inline]
    pub(crate) fn timeline(&self, voice: Voice) -> Option<Timeline<'a>> {
        let play = self.plays.get(usize::from(voice.play))?;
        Some(play.timeline(self.numbers, 0).lasting(voice.length))
    }

    /// The space that a voice plays, if it plays one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn mix<A: Array<Share>>(&self, voice: Voice) -> Option<(Mix<'a>, Timeline<'a>)> {
        if const { A::LEN == 0 } {
            return None;
        }
        let timeline = self.timeline(voice)?;
        Some((Mix::of(&timeline, self.numbers)?, timeline))
    }

    /// Where it comes to in `time`, at its own speed and with its parameters as they are.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn after<A: Array<Share>>(
        &self,
        Shown {
            mut voice,
            mut spot,
        }: Shown,
        time: u64,
    ) -> Shown {
        match self.mix::<A>(voice) {
            Some((mix, timeline)) if time != 0 => {
                spot.pass(&mix, time);
                if timeline.play().look == Look::Space && timeline.ends() {
                    let balance = mix.balance::<A>(spot.at);
                    voice.position = mix.position_after(&balance, &timeline, voice.position, time);
                } else {
                    voice = voice.after(time);
                }
            }
            _ => voice = voice.after(time),
        }
        Shown { voice, spot }
    }

    /// The root motion of a stride, times `weight`. `balance` is that of its spot, if it is known.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn travel<A: Array<Share>>(
        &self,
        stride: &Stride,
        balance: Option<&Balance<A>>,
        weight: u32,
    ) -> Motion {
        let Stride {
            shown: Shown { voice, spot },
            distance,
            dt,
        } = *stride;
        match (self.mix::<A>(voice), self.timeline(voice)) {
            (Some((mix, _)), _) if !mix.moves() => Motion::ZERO,
            (Some((mix, timeline)), _) => {
                let found;
                let balance = match balance {
                    Some(known) => known,
                    None => {
                        found = mix.balance(spot.at);
                        &found
                    }
                };
                mix.travel(
                    (balance, weight),
                    (&timeline, voice.position, distance),
                    (spot.clock, dt),
                    self,
                )
            }
            (None, Some(timeline)) if timeline.play().clip.is_some() => {
                let clip =
                    ClipRecord::of(self.numbers, self.clips, timeline.play().clip.unwrap_or(0));
                clip.share_of_travel(&timeline, voice.position.into(), distance.into(), weight)
            }
            _ => Motion::ZERO,
        }
    }

    /// The root motion of a play from its start up to a position.
    pub fn travel_until<A: Array<Share>>(&self, mut shown: Shown, position: u32) -> Motion {
        // A space's clips are blended from mark to mark, and may turn on the way.
        let timeline = self.mix::<A>(shown.voice).map(|(_, timeline)| timeline);
        let cues = timeline
            .iter()
            .flat_map(|own| (0..own.play().cues.into()).map(|cue| own.cue_position(cue)));
        shown.voice.position = 0;
        let mut sum = Motion::ZERO;
        for stop in cues.filter(|&cue| cue < position).chain([position]) {
            let stride = Stride {
                shown,
                distance: stop.saturating_sub(shown.voice.position),
                dt: 0,
            };
            sum = sum.then(self.travel::<A>(&stride, None, WHOLE));
            shown.voice.position += stride.distance;
        }
        sum
    }

    /// A stride's `own` motion as a warp over `span` corrects it.
    pub fn warped<A: Array<Share>>(
        &self,
        own: Motion,
        stride: &Stride,
        warp: &mut Warp,
        span: Option<[u32; 2]>,
    ) -> Motion {
        let Some(span) = span else {
            return own;
        };
        // The sum of a space's steps depends on their size if it turns, and on the clock if it has
        // free clips. So a play keeps to the one path that its warp was worked out for.
        let from = stride.shown.voice.position;
        let ends = [from, from.saturating_add(stride.distance)];
        warp.bend(
            span,
            ends.map(|end| (end, self.travel_until::<A>(stride.shown, end))),
        )
    }

    /// The root motion of the tracks that are fading out, during a stride that lies within one beat
    /// of the fade.
    pub fn fading_travel<A: Array<Share>>(&self, fade: &impl Fading, stride: &Stride) -> Motion {
        let mut moved = stride.shown;
        moved.voice.position = moved.voice.position.saturating_add(stride.distance);
        let before = fade.later::<A>(Some(stride.shown), 0, self);
        let after = fade.later::<A>(Some(moved), stride.dt, self);
        let outgoing = u64::from(WHOLE - fade.beat_weight());
        let mut sum = Motion::ZERO;
        for ((shown, share), (next, _)) in before.outgoing().zip(after.outgoing()) {
            let weight = (outgoing * u64::from(share) / u64::from(crate::fade::FULL_WEIGHT)) as u32;
            let distance = shown.voice.distance_to(next.voice.position);
            sum = sum.plus(self.travel::<A>(
                &Stride {
                    shown,
                    distance,
                    dt: stride.dt,
                },
                None,
                weight,
            ));
        }
        sum
    }
}
