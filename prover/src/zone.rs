//! Zones: sets of timings, each kept as a difference bound matrix.
//!
//! A zone has a few points in time, and for each two a bound on how far one can lie after the
//! other. Time is in whole units, so "before" is "at least one unit before" and no bound is strict.
//! Deadlines are points ahead of now, and not clocks that count up. So a bound between two never
//! exceeds the longest length in the spec, and there are finitely many zones but for the anchor.

/// No bound. Two of these can be added without overflow.
pub const ENDLESS: i64 = i64::MAX / 4;

/// The instant that is being played, or the next one to be.
pub const NOW: usize = 0;
/// The instant that a promise measures from.
pub const ANCHOR: usize = 1;
/// The other points are where the clocks fall due, which no instant can pass.
pub const FIRST_CLOCK: usize = 2;

/// Where a point comes from: a point of the zone before a move, and a time after that.
pub type Origin = (usize, i64);

/// It is always canonical: every bound is as tight as the others imply. So two zones compare bound
/// by bound, and a point can be dropped without losing what it said of the others.
#[derive(Clone)]
pub struct Zone {
    points: usize,
    /// Row by row: see [`Zone::most`].
    bounds: Vec<i64>,
}

impl Zone {
    /// Before the first instant.
    pub fn new() -> Self {
        Self {
            points: FIRST_CLOCK,
            bounds: vec![0, ENDLESS, ENDLESS, 0],
        }
    }

    /// The most that `a` can lie after `b`.
    pub fn most(&self, a: usize, b: usize) -> i64 {
        self.bounds[a * self.points + b]
    }

    /// Keeps the timings in which `a` lies at most `bound` after `b`. Returns whether there are any.
    fn restrict(&mut self, a: usize, b: usize, bound: i64) -> bool {
        if self.most(b, a) < -bound {
            return false;
        }
        if bound >= self.most(a, b) {
            return true;
        }
        // The zone was canonical, so a tighter path takes the new bound once, and one pass is enough.
        for from in 0..self.points {
            let to_a = self.most(from, a);
            if to_a == ENDLESS {
                continue;
            }
            for to in 0..self.points {
                let from_b = self.most(b, to);
                if from_b != ENDLESS && to_a + bound + from_b < self.most(from, to) {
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
            self.restrict(NOW, point, -1)
        }
    }

    /// The zone of these points. To copy, shift or drop a point keeps a zone canonical.
    pub fn rebuilt(&self, points: &[Origin]) -> Self {
        let mut bounds = Vec::with_capacity(points.len() * points.len());
        for &(a, after_a) in points {
            for &(b, after_b) in points {
                bounds.push(match self.most(a, b) {
                    ENDLESS => ENDLESS,
                    most => most + after_a - after_b,
                });
            }
        }
        Self {
            points: points.len(),
            bounds,
        }
    }

    /// Goes on to the next instant, which is any time from one unit later to the first deadline.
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

    /// Lets a clock, counted from 0, fall due up to so much sooner.
    pub fn hasten(&mut self, clock: usize, by: i64) {
        let hastened = FIRST_CLOCK + clock;
        for point in 0..self.points {
            let bound = &mut self.bounds[point * self.points + hastened];
            if point != hastened && *bound != ENDLESS {
                *bound += by;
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
        let own = &self.bounds[..];
        let other = &other.bounds[..];
        let mut place = 0;
        // A search spends much of its time here, and the macro runs it unoptimised.
        while place < own.len() && own[place] >= other[place] {
            place += 1;
        }
        place == own.len()
    }

    /// The same, wherever their anchors are.
    pub fn includes_clocks(&self, other: &Self) -> bool {
        for a in 0..self.points {
            for b in 0..self.points {
                if a != ANCHOR && b != ANCHOR && self.most(a, b) < other.most(a, b) {
                    return false;
                }
            }
        }
        true
    }
}
