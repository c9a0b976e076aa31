//! Sets of timings, kept as a bound on the difference between each two points in time.

/// No bound. Two of these can be added without overflow.
pub const ENDLESS: i64 = i64::MAX / 4;

/// The instant that is being played, or the next one to be.
pub const NOW: usize = 0;
/// The instant that a promise measures from.
pub const ANCHOR: usize = 1;
/// The other points are deadlines, which no instant can pass.
pub const FIRST_DEADLINE: usize = 2;

/// Every bound is as tight as the others imply, so two zones compare bound by bound.
#[derive(Clone, Debug)]
pub struct Zone {
    points: usize,
    bounds: Vec<i64>,
}

impl Zone {
    /// Before the first instant.
    pub fn new() -> Self {
        Self {
            points: FIRST_DEADLINE,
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
        for from in 0..self.points {
            let to_a = self.most(from, a);
            for to in 0..if to_a == ENDLESS { 0 } else { self.points } {
                let from_b = self.most(b, to);
                let known = self.most(from, to);
                if from_b != ENDLESS && to_a + bound + from_b < known {
                    self.bounds[from * self.points + to] = to_a + bound + from_b;
                }
            }
        }
        true
    }

    /// The timings in which a deadline, counted from 0, falls on this instant, or else later.
    pub fn deciding(mut self, deadline: usize, is_due: bool) -> Option<Self> {
        let point = FIRST_DEADLINE + deadline;
        if is_due {
            self.restrict(point, NOW, 0)
        } else {
            self.restrict(NOW, point, -1)
        }
        .then_some(self)
    }

    /// A zone whose points each lie some time after one of these.
    pub fn rebuilt(&self, points: &[(usize, i64)]) -> Self {
        let mut bounds = Vec::with_capacity(points.len() * points.len());
        for &(a, after_a) in points {
            for &(b, after_b) in points {
                let most = self.most(a, b);
                bounds.push(if most == ENDLESS {
                    ENDLESS
                } else {
                    most + after_a - after_b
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
        for point in ANCHOR..self.points {
            self.bounds[point] = ENDLESS;
            let before = &mut self.bounds[point * self.points];
            *before -= i64::from(*before != ENDLESS);
        }
        for deadline in FIRST_DEADLINE..self.points {
            self.restrict(NOW, deadline, 0);
        }
    }

    /// Forgets how early the anchor can be, how late, or both.
    pub fn loosen_anchor(&mut self, earlier: bool, later: bool) {
        for point in (0..self.points).filter(|&point| point != ANCHOR) {
            if earlier {
                self.bounds[point * self.points + ANCHOR] = ENDLESS;
            }
            if later {
                self.bounds[ANCHOR * self.points + point] = ENDLESS;
            }
        }
    }

    pub fn includes(&self, other: &Self) -> bool {
        self.bounds
            .iter()
            .zip(&other.bounds)
            .all(|(own, other)| own >= other)
    }

    /// The same, wherever their anchors are.
    pub fn includes_deadlines(&self, other: &Self) -> bool {
        let points = || (0..self.points).filter(|&point| point != ANCHOR);
        points().all(|a| points().all(|b| self.most(a, b) >= other.most(a, b)))
    }
}
