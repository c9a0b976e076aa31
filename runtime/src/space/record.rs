//! A mix's numbers in the tuning: a head, the points, the stretches, the outline and the cells.
//!
//! The compiler writes what the spec says, and [`derive()`] fills in the rest. It does so again when
//! the game gives an `extern clip` its length and motion.

use super::Mix;
use super::cell::{self, CELL};
use super::mesh::{self, Grid, MOST_POINTS};
use crate::{ClipRecord, Ending, Motion, Play, Timeline, arith};

pub(super) const HEAD: usize = 18;
pub(super) const POINT: usize = 11;
pub(super) const LEG: usize = 5;

/// The bit for `elapsed` among those of the meters.
pub const ELAPSED: u64 = 1 << 62;

/// Places in the head. Those from `ORIGIN` on are derived.
pub(super) mod head {
    pub const POINTS: usize = 0;
    /// Zero if every point is free.
    pub const STRETCHES: usize = 1;
    pub const FIRST_PLAY: usize = 2;
    pub const LEAD: usize = 3;
    pub const AXES: usize = 4;
    /// The fastest that it plays. Zero if it is placed by hand.
    pub const UP_TO: usize = 5;
    pub const WATCHES: usize = 6;
    pub const SPACE: usize = 7;
    pub const LOOPS: usize = 8;
    pub const ORIGIN: usize = 9;
    pub const SHIFT: usize = 11;
    /// The time after which the free clips start over together.
    pub const PERIOD: usize = 12;
    pub const EDGES: usize = 13;
    pub const CELLS: usize = 14;
    pub const WIDTH: usize = 15;
    /// A bit for each axis along which some leg travels.
    pub const AXES_MOVED: usize = 16;
    /// Whether that is true of any point.
    pub const IS_UNEVEN: usize = 17;
}

/// Places in a point. Those from `GRID` on are derived.
pub(super) mod point {
    pub const GIVEN: usize = 0;
    pub const IS_FREE: usize = 2;
    pub const GRID: usize = 3;
    pub const LENGTH: usize = 5;
    /// The length of the shortest clip that shares the phase over its own, with 32 binary places.
    /// Zero if it is free.
    pub const FREQUENCY: usize = 6;
    /// Whether it has motion that is not in its legs: it is free, or its way is not even and straight.
    pub const IS_UNEVEN: usize = 7;
    pub const CLIP: usize = 8;
    /// The time in the clip at which it starts, and then 1, or -1 if it runs backward.
    pub const FROM: usize = 9;
    pub const SENSE: usize = 10;
}

/// Places in a leg, which is one stretch of one point. Those of a free point are all zero.
pub(super) mod leg {
    /// In a loop it may count on into the next lap.
    pub const START: usize = 0;
    pub const LENGTH: usize = 1;
    /// Forward, right and up, in millionths of a metre.
    pub const TRAVEL: usize = 2;
}

/// What a spec says of a mix.
#[derive(Clone, Copy, Debug)]
pub struct Description<'a> {
    /// The number of its space.
    pub space: usize,
    /// One or two.
    pub axes: usize,
    /// For a space that is placed by motion, the most that it speeds up, in fixed point.
    pub up_to: Option<i64>,
    /// As [`Mix::watches`] gives it.
    pub watches: u64,
    /// The place and whether it is free, for each point.
    pub points: &'a [([i64; 2], bool)],
    /// The first of one play for each point, whose cues are the shared marks.
    pub first_play: usize,
}

/// The legs of each stretch, and then the inverse length of each of the lead's.
#[inline(always)]
pub(super) fn stretch_words(points: usize, stretches: usize) -> usize {
    (points * LEG + 1) * stretches
}

impl Description<'_> {
    /// Hands over each number of the record, with zero for those that are derived.
    pub fn write(&self, plays: &[Play], push: &mut dyn FnMut(i64)) {
        let count = self.points.len();
        let lead = self.points.iter().position(|&(_, is_free)| !is_free);
        let first = plays[self.first_play + lead.unwrap_or(0)];
        let loops = first.ending == Ending::Loop;
        let stretches = match (lead, usize::from(first.cues)) {
            (None, _) => 0,
            (_, marks) if loops => marks.max(1),
            (_, marks) => marks + 1,
        };
        let mut own = [0; HEAD];
        own[head::POINTS] = count as i64;
        own[head::STRETCHES] = stretches as i64;
        own[head::FIRST_PLAY] = self.first_play as i64;
        own[head::LEAD] = lead.unwrap_or(0) as i64;
        own[head::AXES] = self.axes as i64;
        own[head::UP_TO] = self
            .up_to
            .map_or(0, |cap| arith::mul_real(super::WHOLE.into(), cap).max(1));
        own[head::WATCHES] = self.watches as i64;
        own[head::SPACE] = self.space as i64;
        own[head::LOOPS] = loops.into();
        own.into_iter().for_each(&mut *push);
        for &([x, y], is_free) in self.points {
            let mut own = [0; POINT];
            own[..3].copy_from_slice(&[x, y, is_free.into()]);
            own.into_iter().for_each(&mut *push);
        }
        let cells = cell::most(self.axes, count);
        for _ in 0..stretch_words(count, stretches) + count + cells * CELL {
            push(0);
        }
    }
}

/// Fills in what follows from the clips, whose records start at `clips`.
pub fn derive(numbers: &mut [i64], record: usize, plays: &[Play], clips: usize) {
    let Some(mix) = Mix::at(numbers, record) else {
        return;
    };
    let (mut own, count) = (*mix.head, mix.points.len().min(MOST_POINTS));
    let Some(plays) = plays.get(mix.play_of(0)..mix.play_of(count as u32)) else {
        return;
    };
    let by_motion = own[head::UP_TO] != 0;
    let mut points = [[0; POINT]; MOST_POINTS];
    let points = &mut points[..count];
    points.copy_from_slice(&mix.points[..count]);

    let mut places = [[0; 2]; MOST_POINTS];
    let places = &mut places[..count];
    own[head::IS_UNEVEN] = 0;
    for ((point, place), play) in points.iter_mut().zip(&mut *places).zip(plays) {
        let timeline = play.timeline(numbers, 0);
        let clip = ClipRecord::of(numbers, clips, play.clip.unwrap_or(0));
        let ends = [0, timeline.length()].map(|position| timeline.clip_time(position));
        *place = match by_motion {
            true => clip.mean_velocity(ends),
            false => [point[point::GIVEN], point[point::GIVEN + 1]],
        };
        if own[head::AXES] == 1 {
            place[1] = 0;
        }
        let is_uneven = !clip.is_even() || (clip.moves() && point[point::IS_FREE] != 0);
        point[point::LENGTH] = timeline.length().into();
        point[point::IS_UNEVEN] = is_uneven.into();
        point[point::CLIP] = play.clip.unwrap_or(0).into();
        point[point::FROM] = ends[0].into();
        point[point::SENSE] = if play.reversed { -1 } else { 1 };
        own[head::IS_UNEVEN] |= i64::from(is_uneven);
    }
    own[head::PERIOD] = period(points);
    set_frequencies(points);

    let grid = Grid::around(places, by_motion);
    for (point, place) in points.iter_mut().zip(&mut *places) {
        *place = grid.place(*place).map(i64::from);
        point[point::GRID..][..2].copy_from_slice(place);
    }
    own[head::ORIGIN..][..2].copy_from_slice(&grid.origin);
    own[head::SHIFT] = grid.shift.into();

    let stretches = own[head::STRETCHES] as usize;
    let first = record + HEAD + count * POINT;
    write_stretches(numbers, first, &mut own, points, (plays, clips));
    let (outline, cells) = numbers[first + stretch_words(count, stretches)..].split_at_mut(count);
    let room = cell::most(own[head::AXES] as usize, count) * CELL;
    let mut cells = cell::Writer::new(cells[..room].as_chunks_mut().0, places);
    own[head::WIDTH] = count.min(2) as i64;
    if own[head::AXES] == 1 {
        mesh::segments(places, &mut cells);
    } else {
        own[head::WIDTH] = own[head::WIDTH].max(mesh::triangles(places, &mut cells) as i64);
        let sides = mesh::outline(places, outline);
        own[head::EDGES] = sides as i64;
        for &side in outline[..sides].iter().filter(|_| by_motion) {
            cells.add_sector(cell::unpair(side));
        }
    }
    own[head::CELLS] = cells.count() as i64;
    numbers[record..][..HEAD].copy_from_slice(&own);
    numbers[record + HEAD..first].copy_from_slice(points.as_flattened());
}

/// A common multiple of the free clips' lengths, or of as many as fit a clock.
fn period(points: &[[i64; POINT]]) -> i64 {
    let mut period = 1;
    for point in points {
        let length = point[point::LENGTH];
        if point[point::IS_FREE] == 0 || length == 0 {
            continue;
        }
        let (mut divisor, mut rest) = (period, length);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        period = match arith::mul(period / divisor, length) {
            common if common <= u32::MAX.into() => common,
            // This one then skips once in about an hour.
            _ => i64::from(u32::MAX) / period * period,
        };
    }
    period
}

fn set_frequencies(points: &mut [[i64; POINT]]) {
    let sharing = points.iter().filter(|point| point[point::IS_FREE] == 0);
    let shortest = sharing
        .map(|point| point[point::LENGTH])
        .min()
        .unwrap_or(0)
        .max(1);
    for point in points.iter_mut().filter(|point| point[point::IS_FREE] == 0) {
        let length = point[point::LENGTH].max(shortest).unsigned_abs();
        point[point::FREQUENCY] = ((shortest.unsigned_abs() << 32) / length) as i64;
    }
}

fn write_stretches(
    numbers: &mut [i64],
    first: usize,
    own: &mut [i64; HEAD],
    points: &[[i64; POINT]],
    (plays, clips): (&[Play], usize),
) {
    let stretches = own[head::STRETCHES] as usize;
    let lead = own[head::LEAD] as usize;
    own[head::AXES_MOVED] = 0;
    for (place, point) in points.iter().enumerate() {
        if point[point::IS_FREE] != 0 {
            continue;
        }
        let timeline = plays[place].timeline(numbers, 0);
        let turn = rotation(&plays[lead].timeline(numbers, 0), &timeline);
        let lap = match point[point::IS_UNEVEN] {
            0 => ClipRecord::of(numbers, clips, point[point::CLIP] as u16).travel(
                &timeline,
                0,
                timeline.length(),
            ),
            _ => Motion::ZERO,
        };
        for stretch in 0..stretches {
            let timeline = plays[place].timeline(numbers, 0);
            let [start, end] =
                [stretch, stretch + 1].map(|own| boundary(&timeline, turn, own as u32));
            let mut leg = [start, end - start, 0, 0, 0];
            for (axis, &whole) in lap.parts()[..3].iter().enumerate() {
                // Each end is rounded by itself, so that the legs add up to the lap.
                let reached = |time: i64| {
                    i128::from(whole) * i128::from(time) / i128::from(timeline.length().max(1))
                };
                leg[leg::TRAVEL + axis] = (reached(end) - reached(start)) as i64;
                own[head::AXES_MOVED] |= i64::from(whole != 0) << axis;
            }
            numbers[first + (stretch * points.len() + place) * LEG..][..LEG].copy_from_slice(&leg);
            if place == lead {
                let inverse = match end.abs_diff(start) {
                    0 => 0,
                    length => (1_u64 << 63).div_ceil(length),
                };
                numbers[first + stretches * points.len() * LEG + stretch] = inverse.cast_signed();
            }
        }
    }
}

/// Which of a loop's marks goes with the lead's first.
fn rotation(lead: &Timeline, own: &Timeline) -> u32 {
    let marks = u32::from(own.play().cues);
    let fits = |turn: &u32| (0..marks).all(|mark| own.cue((mark + turn) % marks) == lead.cue(mark));
    (0..marks).find(fits).unwrap_or(0)
}

/// Where a stretch starts. In a loop it may count on into the next lap.
fn boundary(timeline: &Timeline, turn: u32, stretch: u32) -> i64 {
    let marks = u32::from(timeline.play().cues);
    let length = i64::from(timeline.length());
    match timeline.play().ending {
        Ending::Loop if marks == 0 => length * i64::from(stretch),
        Ending::Loop => {
            let mark = turn + stretch;
            i64::from(timeline.cue_position(mark % marks)) + length * i64::from(mark / marks)
        }
        _ if stretch == 0 => 0,
        _ if stretch > marks => length,
        _ => timeline.cue_position(stretch - 1).into(),
    }
}
