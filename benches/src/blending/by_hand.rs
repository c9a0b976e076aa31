//! The same character in `f32`, with all that can be known beforehand in constant tables.

use super::agreement::Picture;
use super::strider::{Clip, Input};
use super::{Heard, Rival, approach, seconds};
use sinew::{Time, Vec3};

const FADE_SECONDS: f32 = 0.2;
const FASTEST: f32 = 2.0;
const REST_SECONDS: f32 = 3.0;
const FALL_SECONDS: f32 = 1.0;

/// A clip of the space. Its two stretches begin as the left foot lands, and as the right does.
pub struct Point {
    pub clip: Clip,
    /// Forward and right.
    pub velocity: [f32; 2],
    pub length: f32,
    /// Zero for the free clip, as its stretches are.
    pub frequency: f32,
    starts: [f32; 2],
    stretches: [f32; 2],
}

const fn point(clip: Clip, velocity: [f32; 2], length: f32, [left, right]: [f32; 2]) -> Point {
    Point {
        clip,
        velocity,
        length,
        frequency: 1.0 / length,
        starts: [left, right],
        stretches: [right - left, length - right + left],
    }
}

const REST: u8 = 0;
pub const POINTS: [Point; 6] = [
    Point {
        frequency: 0.0,
        stretches: [0.0; 2],
        ..point(Clip::Rest, [0.0; 2], REST_SECONDS, [0.0; 2])
    },
    point(Clip::Walk, [1.5, 0.0], 1.0, [0.0, 0.5]),
    point(Clip::Run, [4.0, 0.0], 0.6, [0.1, 0.35]),
    point(Clip::Back, [-1.0, 0.0], 1.0, [0.0, 0.5]),
    point(Clip::StepLeft, [0.0, -1.25], 0.8, [0.0, 0.4]),
    point(Clip::StepRight, [0.0, 1.25], 0.8, [0.0, 0.4]),
];

/// A triangle, or all that lies beyond one side of the outline as seen from rest.
struct Cell {
    corners: [u8; 3],
    origin: [f32; 2],
    /// Turns an offset from the first corner into the shares of the other two.
    inverse: [[f32; 2]; 2],
    is_outside: bool,
}

const fn cell(corners: [u8; 3], is_outside: bool) -> Cell {
    let [x, y] = POINTS[corners[0] as usize].velocity;
    let [ax, ay] = POINTS[corners[1] as usize].velocity;
    let [bx, by] = POINTS[corners[2] as usize].velocity;
    let (ax, ay, bx, by) = (ax - x, ay - y, bx - x, by - y);
    let area = ax * by - ay * bx;
    Cell {
        corners,
        origin: [x, y],
        inverse: [[by / area, -bx / area], [-ay / area, ax / area]],
        is_outside,
    }
}

const CELLS: [Cell; 10] = [
    cell([REST, 1, 4], false),
    cell([REST, 1, 5], false),
    cell([REST, 3, 4], false),
    cell([REST, 3, 5], false),
    cell([1, 2, 4], false),
    cell([1, 2, 5], false),
    cell([REST, 2, 4], true),
    cell([REST, 2, 5], true),
    cell([REST, 3, 4], true),
    cell([REST, 3, 5], true),
];

impl Cell {
    /// The shares of its corners and how fast they play, if it holds this velocity.
    #[inline]
    fn shares(&self, velocity: Vec3) -> Option<([f32; 3], f32)> {
        let x = velocity.forward - self.origin[0];
        let y = velocity.right - self.origin[1];
        let [second, third] = self.inverse.map(|row| row[0] * x + row[1] * y);
        let sum = second + third;
        // Rounding must not open a crack between two cells.
        if second.min(third) < -1e-6 || (sum > 1.0) != self.is_outside {
            None
        } else if self.is_outside {
            Some(([0.0, second / sum, third / sum], sum.min(FASTEST)))
        } else {
            Some(([1.0 - sum, second, third], 1.0))
        }
    }
}

/// The space, or else the fall, which has only a clock.
#[derive(Clone, Copy, Default)]
struct Play {
    is_falling: bool,
    cell: u8,
    stretch: u8,
    weights: [f32; 3],
    speed: f32,
    /// How far through the stretch, from 0 to 1.
    phase: f32,
    clock: f32,
}

impl Play {
    #[inline]
    fn points(&self) -> [&'static Point; 3] {
        let corners = CELLS[usize::from(self.cell)].corners;
        [
            &POINTS[usize::from(corners[0])],
            &POINTS[usize::from(corners[1])],
            &POINTS[usize::from(corners[2])],
        ]
    }

    #[inline(always)]
    fn steer(&mut self, velocity: Vec3) {
        let within = |cell: u8| Some((cell, CELLS[usize::from(cell)].shares(velocity)?));
        let found = within(self.cell).or_else(|| (0..CELLS.len() as u8).find_map(within));
        let Some((cell, (shares, speed))) = found else {
            return;
        };
        (self.cell, self.weights, self.speed) = (cell, shares, speed);
        let points = self.points();
        let laps = [0, 1, 2].map(|corner| shares[corner] * points[corner].frequency);
        let all_laps = laps[0] + laps[1] + laps[2];
        if all_laps > 0.0 {
            let free = self.free_part(shares[0]);
            let scale = (1.0 - free) / all_laps;
            self.weights = [free + laps[0] * scale, laps[1] * scale, laps[2] * scale];
        }
    }

    /// Only a cell's first corner can be the free clip.
    #[inline]
    fn free_part(&self, of_first: f32) -> f32 {
        of_first * f32::from(CELLS[usize::from(self.cell)].corners[0] == REST)
    }

    /// Lets time pass, and returns the root motion. `mark` takes a time and a foot.
    #[inline]
    fn pass(&mut self, dt: f32, mut mark: impl FnMut(f32, u8)) -> [f32; 2] {
        let period = [REST_SECONDS, FALL_SECONDS][usize::from(self.is_falling)];
        self.clock += dt;
        if self.clock >= period {
            self.clock -= period;
        }
        let mut motion = [0.0; 2];
        if self.is_falling {
            return motion;
        }
        let phased = 1.0 - self.free_part(self.weights[0]);
        let mut left = dt;
        loop {
            let (mut seconds, mut travel) = (0.0, [0.0; 2]);
            for (point, weight) in self.points().into_iter().zip(self.weights) {
                let own = weight * point.stretches[usize::from(self.stretch % 2)];
                seconds += own;
                travel = [0, 1].map(|axis| travel[axis] + own * point.velocity[axis]);
            }
            if seconds <= 0.0 {
                return motion;
            }
            let rate = phased * self.speed / seconds;
            let rest = 1.0 - self.phase;
            let moved = (left * rate).min(rest);
            motion = [0, 1].map(|axis| motion[axis] + travel[axis] * moved);
            if moved < rest {
                self.phase += moved;
                return motion;
            }
            left -= rest / rate;
            (self.stretch, self.phase) = (self.stretch ^ 1, 0.0);
            mark(dt - left, self.stretch);
        }
    }

    #[inline(always)]
    fn show(&self, weight: f32, pose: &mut Pose) {
        if self.is_falling {
            return pose.push(0, Clip::Fall, self.clock, weight);
        }
        let stretch = usize::from(self.stretch % 2);
        let points = self.points();
        for (corner, (point, share)) in points.iter().zip(&self.weights).enumerate() {
            let time = match point.starts[stretch] + point.stretches[stretch] * self.phase {
                _ if corner == 0 && point.clip == Clip::Rest => self.clock,
                time if time >= point.length => time - point.length,
                time => time,
            };
            pose.push(0, point.clip, time, share * weight);
        }
    }
}

#[derive(Clone, Copy)]
struct Track {
    layer: u8,
    clip: Clip,
    time: f32,
    weight: f32,
}

pub struct Pose {
    /// Three plays of three clips, and two for the aim.
    tracks: [Track; 11],
    len: usize,
    aim: f32,
}

impl Pose {
    #[inline]
    fn push(&mut self, layer: u8, clip: Clip, time: f32, weight: f32) {
        self.tracks[self.len] = Track {
            layer,
            clip,
            time,
            weight,
        };
        self.len += usize::from(weight > 0.0);
    }
}

#[derive(Default)]
pub struct ByHand {
    has_started: bool,
    current: Play,
    /// Those that fade out, each with its part of their weight.
    outgoing: [(Play, f32); 2],
    /// The part of the fade that is still to run.
    fade_left: f32,
    gaze: f32,
    focus: f32,
}

impl ByHand {
    #[inline]
    fn incoming(&self) -> f32 {
        let done = 1.0 - self.fade_left;
        done * done * (3.0 - 2.0 * done)
    }

    /// Starts to fade out what shows. Of three plays, the lightest goes.
    #[cold]
    fn fade_out(&mut self) {
        let incoming = self.incoming();
        let [older, newer] = self
            .outgoing
            .map(|(play, part)| (play, part * (1.0 - incoming)));
        let current = (self.current, incoming);
        let kept = if older.1 <= newer.1.min(incoming) {
            [newer, current]
        } else if newer.1 <= incoming {
            [older, current]
        } else {
            [older, newer]
        };
        self.outgoing = kept.map(|(play, part)| (play, part / (kept[0].1 + kept[1].1)));
        self.fade_left = 1.0;
    }
}

impl Rival for ByHand {
    type Motion = [f32; 2];
    type Pose = Pose;

    fn new() -> Self {
        Self::default()
    }

    #[inline]
    fn step(&mut self, dt: Time, input: &Input, mut hear: impl FnMut(Heard)) -> [f32; 2] {
        let dt = seconds(dt);
        if input.airborne != self.current.is_falling || !self.has_started {
            if self.has_started {
                self.fade_out();
            }
            if self.current.is_falling {
                hear(Heard::Landed);
            } else if !self.has_started && input.airborne {
                hear(Heard::Foot(0.0, 0));
            }
            if !input.airborne {
                hear(Heard::Foot(0.0, 0));
            }
            self.has_started = true;
            self.current = Play {
                is_falling: input.airborne,
                ..Play::default()
            };
        }
        (self.gaze, self.focus) = approach((self.gaze, self.focus), input, dt);
        if self.fade_left > 0.0 {
            self.fade_left = (self.fade_left - dt * (1.0 / FADE_SECONDS)).max(0.0);
            for (play, _) in self.outgoing.iter_mut().filter(|(_, part)| *part > 0.0) {
                play.pass(dt, |_, _| {});
            }
        }
        if !self.current.is_falling {
            self.current.steer(input.velocity);
        }
        self.current
            .pass(dt, |at, foot| hear(Heard::Foot(at, foot)))
    }

    #[inline]
    fn pose(&self) -> Pose {
        let blank = Track {
            layer: 0,
            clip: Clip::Rest,
            time: 0.0,
            weight: 0.0,
        };
        let mut pose = Pose {
            tracks: [blank; 11],
            len: 0,
            aim: self.focus,
        };
        let mut incoming = 1.0;
        if self.fade_left > 0.0 {
            incoming = self.incoming();
            for (play, part) in self.outgoing.iter().filter(|(_, part)| *part > 0.0) {
                play.show(part * (1.0 - incoming), &mut pose);
            }
        }
        self.current.show(incoming, &mut pose);
        let tilt = self.gaze.abs() * (1.0 / 60.0);
        let toward = [Clip::LookUp, Clip::LookDown][usize::from(self.gaze < 0.0)];
        pose.push(1, Clip::Level, 0.0, 1.0 - tilt);
        pose.push(1, toward, 0.0, tilt);
        pose
    }

    fn is_falling(&self) -> bool {
        self.current.is_falling
    }
}

impl From<Pose> for Picture {
    fn from(pose: Pose) -> Self {
        let tracks = pose.tracks[..pose.len].iter();
        Self {
            tracks: Vec::from_iter(tracks.map(|own| (own.layer, own.clip, own.time, own.weight))),
            aim: pose.aim,
        }
    }
}
