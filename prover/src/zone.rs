//! Zones: sets of timings, each kept as a difference bound matrix.
//!
//! A zone has a few points in time, and for each two a bound on how far one can lie after the
//! other. Time is in whole units, so "before" is "at least one unit before" and no bound is strict.
//! Deadlines are points ahead of now, and not clocks that count up. So a bound between two never
//! exceeds the longest length in the spec, and there are finitely many zones but for the anchor.

use super::dial::Levels;
use sinew_interp::ranges::Range;

/// No bound. Two of these can be added without overflow.
pub const ENDLESS: i64 = i64::MAX / 4;

/// The instant that is being played, or the next one to be.
pub const NOW: usize = 0;
/// The instant that a promise measures from.
pub const ANCHOR: usize = 1;
/// The other points are where the clocks fall due, which no instant can pass. Any gauges follow those.
pub const FIRST_CLOCK: usize = 2;

/// Where a point comes from: a point of the zone before a move, and a time after that.
pub type Origin = (usize, i64);

/// It is always canonical: every bound is as tight as the others imply. So two zones compare bound
/// by bound, and a point can be dropped without losing what it said of the others.
#[derive(Clone)]
pub struct Zone {
    points: usize,
    /// Row by row: see [`Zone::bound`].
    bounds: Vec<i64>,
    /// What a unit of time counts for in a bound. Only a gauge can lie between two.
    unit: i64,
    gauges: usize,
    /// For each dial.
    pub levels: Vec<Levels>,
    /// A slot that stands still, and the point at which it goes on.
    pub pause: Option<(usize, usize)>,
}

impl Zone {
    /// Before the first instant.
    pub fn new(unit: i64, gauges: usize) -> Self {
        let points = FIRST_CLOCK + gauges;
        let mut bounds = vec![ENDLESS; points * points];
        for point in 0..points {
            bounds[point * points + point] = 0;
        }
        Self {
            points,
            bounds,
            unit,
            gauges,
            levels: Vec::new(),
            pause: None,
        }
    }

    /// The point of a gauge, counted from 0.
    pub fn gauge(&self, gauge: usize) -> usize {
        self.points - self.gauges + gauge
    }

    /// The point at which a slot's dials have their levels, and from which they move.
    pub fn present(&self, slot: usize) -> usize {
        match self.pause {
            Some((paused, end)) if paused == slot => end,
            _ => NOW,
        }
    }

    /// The most that `a` can lie after `b`.
    pub fn most(&self, a: usize, b: usize) -> i64 {
        match self.bound(a, b) {
            ENDLESS => ENDLESS,
            bound => bound.div_euclid(self.unit),
        }
    }

    /// The same in parts of a unit.
    pub fn bound(&self, a: usize, b: usize) -> i64 {
        self.bounds[a * self.points + b]
    }

    /// Keeps the timings in which `a` lies at most `bound` after `b`. Returns whether there are any.
    pub fn restrict(&mut self, a: usize, b: usize, bound: i64) -> bool {
        if self.bound(b, a) < -bound {
            return false;
        }
        if bound >= self.bound(a, b) {
            return true;
        }
        // The zone was canonical, so a tighter path takes the new bound once, and one pass is enough.
        for from in 0..self.points {
            let to_a = self.bound(from, a);
            if to_a == ENDLESS {
                continue;
            }
            for to in 0..self.points {
                let from_b = self.bound(b, to);
                if from_b != ENDLESS && to_a + bound + from_b < self.bound(from, to) {
                    self.bounds[from * self.points + to] = to_a + bound + from_b;
                }
            }
        }
        true
    }

    /// Keeps the timings in which a clock, counted from 0, falls due on this instant, or else
    /// later. Returns whether there are any.
    pub fn decide(&mut self, clock: usize, is_due: bool) -> bool {
        let point = FIRST_CLOCK + clock;
        if is_due {
            self.restrict(point, NOW, 0)
        } else {
            self.restrict(NOW, point, -self.unit)
        }
    }

    /// Keeps the timings in which a clock falls due in so long. Returns whether there are any.
    pub fn keep_due_in(&mut self, clock: usize, time: Range) -> bool {
        let point = FIRST_CLOCK + clock;
        self.restrict(point, NOW, time.high * self.unit)
            && self.restrict(NOW, point, -time.low * self.unit)
    }

    /// The zone of these points and its gauges. To copy, shift or drop a point keeps a zone canonical.
    pub fn rebuilt(&self, mut points: Vec<Origin>) -> Self {
        for gauge in 0..self.gauges {
            points.push((self.gauge(gauge), 0));
        }
        let points = &points[..];
        let mut bounds = Vec::with_capacity(points.len() * points.len());
        for &(a, after_a) in points {
            for &(b, after_b) in points {
                bounds.push(match self.bound(a, b) {
                    ENDLESS => ENDLESS,
                    most => most + (after_a - after_b) * self.unit,
                });
            }
        }
        Self {
            points: points.len(),
            bounds,
            levels: self.levels.clone(),
            ..*self
        }
    }

    /// Goes on to the next instant, which is any time from one unit later to the first deadline.
    /// With dials, it is they that do this.
    pub fn wait(&mut self) {
        // Only now moves: it loses its upper bounds, and its lower ones rise by one.
        for point in ANCHOR..self.points {
            self.bounds[NOW * self.points + point] = ENDLESS;
            let before = &mut self.bounds[point * self.points + NOW];
            *before -= i64::from(*before != ENDLESS);
        }
        // A settled instant leaves nothing due, so this cannot empty the zone.
        for clock in FIRST_CLOCK..self.points {
            self.restrict(NOW, clock, 0);
        }
    }

    /// Lets any time pass, in which each point moves by between so many parts for each unit.
    pub fn drift(&mut self, velocities: &[(i64, i64)]) {
        let (points, bounds) = (self.points, &mut self.bounds[..]);
        for a in 0..points {
            for b in 0..points {
                if a != b && velocities[a].1 > velocities[b].0 {
                    bounds[a * points + b] = ENDLESS;
                }
            }
        }
        // Bounds that hold all the while imply only others that do, so it is still canonical.
    }

    /// Keeps the timings in which no clock has fallen due. Returns whether there are any.
    pub fn keep_clocks_ahead(&mut self) -> bool {
        for clock in 0..self.gauge(0) - FIRST_CLOCK {
            if !self.decide(clock, false) {
                return false;
            }
        }
        true
    }

    /// Rounds the bounds that have to be whole units. Returns whether any timing is left.
    pub fn keep_whole_units(&mut self) -> bool {
        let whole = if self.unit == 1 { 0 } else { self.gauge(0) };
        for a in 0..whole {
            for b in 0..whole {
                let bound = self.bound(a, b);
                let over = bound.rem_euclid(self.unit);
                if bound != ENDLESS && over != 0 && !self.restrict(a, b, bound - over) {
                    return false;
                }
            }
        }
        true
    }

    /// Moves a point by between so many parts of a unit. The most can be [`ENDLESS`].
    pub fn shift(&mut self, point: usize, (least, most): (i64, i64)) {
        if least == 0 && most == 0 {
            return;
        }
        for other in 0..self.points {
            if other == point {
                continue;
            }
            let after = &mut self.bounds[point * self.points + other];
            *after = if *after == ENDLESS || most == ENDLESS {
                ENDLESS
            } else {
                *after + most
            };
            let before = &mut self.bounds[other * self.points + point];
            *before = if *before == ENDLESS {
                ENDLESS
            } else {
                *before - least
            };
        }
    }

    /// Moves some points all by the same time.
    pub fn shift_together(&mut self, points: &[usize], by: Range) {
        let before = self.clone();
        for &point in points {
            self.shift(point, (by.low * self.unit, by.high * self.unit));
        }
        for &a in points {
            for &b in points {
                self.bounds[a * self.points + b] = before.bound(a, b);
            }
        }
    }

    /// Lets a point be anywhere.
    pub fn free(&mut self, point: usize) {
        for other in 0..self.points {
            if other != point {
                self.bounds[point * self.points + other] = ENDLESS;
                self.bounds[other * self.points + point] = ENDLESS;
            }
        }
    }

    /// Lets a clock, counted from 0, fall due up to so much later, which can be [`ENDLESS`].
    pub fn delay(&mut self, clock: usize, by: i64) {
        let by = if by == ENDLESS { by } else { by * self.unit };
        self.shift(FIRST_CLOCK + clock, (0, by));
    }

    /// Lets a clock, counted from 0, fall due up to so much sooner.
    pub fn hasten(&mut self, clock: usize, by: i64) {
        let hastened = FIRST_CLOCK + clock;
        for point in 0..self.points {
            let bound = &mut self.bounds[point * self.points + hastened];
            if point != hastened && *bound != ENDLESS {
                *bound += by * self.unit;
            }
        }
        self.restrict(NOW, hastened, 0);
    }

    /// Lets the anchor be any amount earlier.
    pub fn free_anchor_back(&mut self) {
        for point in 0..self.points {
            if point != ANCHOR {
                self.bounds[point * self.points + ANCHOR] = ENDLESS;
            }
        }
    }

    /// Lets the anchor be any amount later.
    pub fn free_anchor_forward(&mut self) {
        for point in 0..self.points {
            if point != ANCHOR {
                self.bounds[ANCHOR * self.points + point] = ENDLESS;
            }
        }
    }

    /// Both must be zones of one location, so that their points mean the same.
    pub fn includes(&self, other: &Self) -> bool {
        if !self.includes_levels(other) {
            return false;
        }
        let own = &self.bounds[..];
        let other = &other.bounds[..];
        let mut place = 0;
        // A search spends much of its time here, and the macro runs it unoptimised.
        while place < own.len() && own[place] >= other[place] {
            place += 1;
        }
        place == own.len()
    }

    fn includes_levels(&self, other: &Self) -> bool {
        let (own, other) = (&self.levels[..], &other.levels[..]);
        let mut dial = 0;
        while dial < own.len() && own[dial].0 <= other[dial].0 && own[dial].1 >= other[dial].1 {
            dial += 1;
        }
        dial == own.len()
    }

    /// Whether it includes the other, wherever their anchors are.
    pub fn includes_clocks(&self, other: &Self) -> bool {
        for a in 0..self.points {
            for b in 0..self.points {
                if a != ANCHOR && b != ANCHOR && self.bound(a, b) < other.bound(a, b) {
                    return false;
                }
            }
        }
        self.includes_levels(other)
    }
}
