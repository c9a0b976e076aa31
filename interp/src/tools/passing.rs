//! Which mark of which clip a play has passed.

use crate::Passing;
use crate::lane::{Shares, WideFade};
use sinew_base::limits::LAYERS;
use sinew_lower::Program;
use sinew_model::{ClipId, Cue, MarkId, Mix, Take};
use sinew_runtime::{ClipRecord, Fading, MOST_TRACKS, Pose, Time, Track};

pub struct PassedMark<'a> {
    pub take: &'a Take,
    /// Among the marks of the take's clip.
    pub place: usize,
    /// Time in the clip for each unit of real time. It is negative if the clip plays backward.
    pub speed: f64,
}

impl Passing {
    pub fn mark<'a>(&self, program: &'a Program) -> Option<PassedMark<'a>> {
        let machine = &*program.machine;
        let node = &machine.nodes[self.node];
        let take =
            (node.clip_set.takes).get((self.play - program.first_play(self.node)) as usize)?;
        let schedule = machine.schedule(node, Some(take));
        let &(offset, Cue::Mark(mark)) = schedule.get(self.cue)? else {
            return None;
        };
        if let Some(mix) = take.mix {
            return self.in_space(program, take, &machine.mixes[mix], mark);
        }
        let twins = schedule[..self.cue].iter();
        let twins = twins.filter(|&&cue| cue == schedule[self.cue]).count();
        let marks = machine.clips[take.clip].marks.iter().enumerate();
        let (place, _) = marks
            .filter(|(_, own)| own.mark == mark && take.offset(*own.time) == Some(offset))
            .nth(twins)?;
        Some(self.passed(take, place, self.length.into()))
    }

    /// All the clips that share the phase pass the mark at once, so it is that of the heaviest.
    fn in_space<'a>(
        &self,
        program: &Program,
        lead: &Take,
        mix: &'a Mix,
        mark: MarkId,
    ) -> Option<PassedMark<'a>> {
        let machine = &*program.machine;
        let clips = Vec::from_iter(machine.clips.ids());
        let mut pose = Pose::<ClipId, MOST_TRACKS, LAYERS>::EMPTY;
        let playing = (&WideFade::NONE, self.shown);
        pose.add_layer::<Shares>(0, playing, Time::ZERO, &program.score(), &clips);
        let point = |track: &Track<ClipId>| &mix.points[usize::from(track.point)];
        let tied = Vec::from_iter(pose.into_iter().filter(|track| !point(track).is_free));
        let heaviest = tied.iter().max_by(|a, b| a.weight.total_cmp(&b.weight))?;
        let take = &point(heaviest).take;
        let marks = machine.clips[take.clip].marks.iter().enumerate();
        let (place, _) = marks
            .filter(|(_, own)| own.mark == mark && take.offset(*own.time).is_some())
            .min_by_key(|(_, own)| {
                let apart = own.time.abs_diff(heaviest.time.units());
                (apart.min(take.length().abs_diff(apart)), apart)
            })?;
        let (mut weight, mut lap) = (0.0, 0.0);
        for track in &tied {
            weight += f64::from(track.weight);
            lap += f64::from(track.weight) * f64::from(point(track).take.length());
        }
        let is_stretched = self.length != lead.length();
        let lap = if is_stretched {
            self.length.into()
        } else {
            lap / weight
        };
        Some(self.passed(take, place, lap))
    }

    /// `lap` is how long the take lasts at a rate of 1.
    fn passed<'a>(&self, take: &'a Take, place: usize, lap: f64) -> PassedMark<'a> {
        let rate = f64::from(self.rate) / f64::from(ClipRecord::NORMAL_RATE);
        let speed = rate * f64::from(take.length()) / lap;
        // What stands still, or takes no time, has no speed to go by.
        let speed = if speed.is_normal() { speed } else { 1.0 };
        PassedMark {
            take,
            place,
            speed: if take.reversed { -speed } else { speed },
        }
    }
}
