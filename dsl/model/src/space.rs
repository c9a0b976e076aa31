//! Blend spaces.

use super::{AliasId, Aside, Expr, Machine, MarkId, Node, NumberId, SpaceId, Take};
use sinew_base::{Span, order};
use sinew_runtime::{ClipRecord, Curve, Motion};

/// Several clips that play at once.
#[derive(Debug, Hash)]
pub struct Space {
    /// Has its name, and a take for each of its mixes.
    pub alias: AliasId,
    /// One or two, in fixed point.
    pub parameters: Vec<Expr>,
    /// If each clip stands at its own velocity, the most that they are sped up by.
    pub by_motion: Option<NumberId>,
    /// Its parameters, as written.
    pub caption: Aside<String>,
    /// Its `up_to` and its rows, as written.
    pub listing: Aside<Vec<String>>,
}

/// A space with one clip for each row, as a skin and a random draw leave it.
#[derive(Debug, Hash)]
pub struct Mix {
    pub space: SpaceId,
    pub points: Vec<Point>,
    /// The marks of all the points that share the phase, in the order of their ids.
    pub marks: Vec<MarkId>,
}

#[derive(Debug, Hash)]
pub struct Point {
    pub take: Take,
    /// Where it was placed by hand, in fixed point.
    pub place: Aside<[i64; 2]>,
    /// Whether it runs on its own clock.
    pub is_free: bool,
    /// Its row.
    pub span: Span,
}

impl Mix {
    /// The first point that shares the phase. Its clip keeps time for all.
    pub fn lead(&self) -> Option<&Point> {
        self.points.iter().find(|point| !point.is_free)
    }

    /// Whether there are parameters at which its phase stands still, so that it never wraps.
    pub fn can_stall(&self, space: &Space) -> bool {
        space.by_motion.is_some() || self.points.iter().any(|point| point.is_free)
    }
}

impl Machine {
    /// Whether a mark of a take's clip fires. In a space, only those that all clips share do.
    pub fn sounds(&self, take: &Take, mark: MarkId) -> bool {
        take.mix
            .is_none_or(|mix| self.mixes[mix].marks.contains(&mark))
    }

    /// The shared marks of a point in playing order, each with its offset.
    pub fn shared_marks(&self, mix: &Mix, point: &Point) -> Vec<(u32, MarkId)> {
        let mut marks = Vec::new();
        for mark in &self.clips[point.take.clip].marks {
            if let Some(offset) = point.take.offset(*mark.time)
                && !point.is_free
                && mix.marks.contains(&mark.mark)
            {
                marks.push((offset, mark.mark));
            }
        }
        order::sort(&mut marks);
        marks
    }

    /// Forward and right, in fixed-point metres a second.
    pub fn velocity(&self, take: &Take) -> [i64; 2] {
        let clip = &self.clips[take.clip];
        let curve = (clip.curve.len() > 1).then_some(ClipRecord::WORDS);
        let motion = Motion::from_parts(*clip.motion);
        let mut numbers = ClipRecord::words(*clip.length, motion, curve).to_vec();
        let keys = clip.curve.iter().map(|key| (key.time, key.motion));
        numbers.extend_from_slice(&Curve::words(keys));
        let ends = match take.reversed {
            true => [*take.to, *take.from],
            false => [*take.from, *take.to],
        };
        // A slice that reaches past its clip is an error, but is asked about first.
        ClipRecord::of(&numbers, 0, 0).mean_velocity(ends.map(|end| end.min(*clip.length)))
    }

    /// Whether a node can play a space.
    pub fn plays_space(&self, node: &Node) -> bool {
        node.clip_set.takes.iter().any(|take| take.mix.is_some())
    }
}
