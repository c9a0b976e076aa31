//! What moves with time, as part of a zone.
//!
//! A *dial* is a meter, a layer's `elapsed` or a playhead with a `rate`.
//! A zone has bounds on its *level*, which is its exact
//! value as a whole number, and a *gauge* for each rate that it has been seen to move at: the point
//! in time at which it would have been zero, had it always moved so. At that rate the point stands
//! still, so the zone is exact. At any other it drifts one way, so the zone still knows how soon, or
//! how late, the dial can get anywhere.

use super::linear::gcd;
use super::passage::{Passage, Speed};
use super::zone::{NOW, Zone};
use sinew_interp::ranges::{Mover, Range};

/// Beyond these a dial is followed less exactly, so that the arithmetic cannot overflow.
const MOST_GAUGES: usize = 6;
const FINEST_SCALE: i128 = 1 << 40;
const FINEST_UNIT: i128 = 1 << 20;
const FURTHEST_GAUGE: i128 = 1 << 58;
/// For rates that have no common measure. Most small numbers divide it.
const USUAL_UNIT: i128 = 720_720;

/// The least and the most.
pub type Levels = (i128, i128);

/// When a search knows where a dial is. At other times it can be anywhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    Never,
    InHand,
    Always,
}

#[derive(Clone)]
pub struct Dial {
    pub slot: usize,
    pub mover: Mover,
    pub range: Range,
    start: i64,
    /// For `elapsed`, in each state: the time from which nothing can tell one from another.
    pub horizons: Vec<i64>,
    pub kept: Kept,
    /// Levels to each step of its value.
    scale: i128,
    /// Every level that it can have is a multiple of this.
    grain: i128,
    /// Those that have gauges, in levels for each unit of time.
    rates: Vec<i128>,
}

impl Dial {
    pub fn new(slot: usize, mover: Mover, range: Range, start: i64) -> Self {
        Self {
            slot,
            mover,
            range,
            start,
            horizons: Vec::new(),
            kept: Kept::Always,
            scale: 1,
            grain: i128::from(start).abs(),
            rates: Vec::new(),
        }
    }

    /// Those at which it reads as one of these values.
    pub fn levels(&self, values: Range) -> Levels {
        (
            self.level(values.low),
            self.level(values.high) + self.scale - 1,
        )
    }

    pub fn level(&self, value: i64) -> i128 {
        i128::from(value) * self.scale
    }

    pub fn first_level(&self) -> i128 {
        self.level(self.start)
    }

    pub fn values(&self, (low, high): Levels) -> Range {
        let value = |level: i128| {
            let value = level.div_euclid(self.scale);
            value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
        };
        Range::of((value(low), value(high)))
    }

    /// To move further than this at once makes no difference.
    fn span(&self) -> i128 {
        let (low, high) = self.levels(self.range);
        high - low + self.scale
    }

    /// The slowest and the fastest that it rises after a passage.
    pub fn rates(&self, passage: &Passage) -> Levels {
        let [least, most] = passage.speeds;
        let scaled = |speed: Speed| i128::from(speed.amount) * self.scale;
        let span = self.span();
        (
            scaled(least)
                .div_euclid(least.per.into())
                .clamp(-span, span),
            ceiling(scaled(most), most.per.into()).clamp(-span, span),
        )
    }

    /// Makes room for what a passage does. Returns whether there was none.
    fn admit(&mut self, passage: &Passage) -> bool {
        let before = (self.scale, self.grain, self.rates.len());
        for &Speed { amount, per } in &passage.speeds {
            let per = i128::from(per);
            let finer = per / gcd(i128::from(amount) * self.scale, per);
            if finer > 1 && self.scale * finer <= FINEST_SCALE {
                self.scale *= finer;
                self.grain *= finer;
                for rate in &mut self.rates {
                    *rate *= finer;
                }
            }
        }
        let (slowest, fastest) = self.rates(passage);
        for &rate in &[slowest, fastest] {
            if rate != 0 && self.rates.len() < MOST_GAUGES && !self.rates.contains(&rate) {
                self.rates.push(rate);
            }
        }
        let jump = passage.shift.unwrap_or(passage.after);
        self.grain = gcd(gcd(self.grain, fastest), self.level(jump.low));
        if passage.is_floored || !jump.is_single() {
            self.grain = gcd(self.grain, self.scale);
        }
        if slowest != fastest || passage.shift.is_none() && !jump.is_single() {
            self.grain = 1;
        }
        before != (self.scale, self.grain, self.rates.len())
    }
}

fn ceiling(top: i128, bottom: i128) -> i128 {
    -(-top).div_euclid(bottom)
}

#[derive(Clone, Copy)]
struct Gauge {
    dial: usize,
    rate: i128,
}

/// The dials that can affect an item's course.
#[derive(Clone, Default)]
pub struct Dials {
    pub all: Vec<Dial>,
    /// In the order of their points.
    gauges: Vec<Gauge>,
    /// How many parts a zone cuts a unit of time into, less one.
    cuts: i128,
}

impl Dials {
    pub fn place(&self, slot: usize, mover: Mover) -> Option<usize> {
        let mut dials = self.all.iter();
        dials.position(|dial| (dial.slot, dial.mover) == (slot, mover))
    }

    pub fn follows_any(&self) -> bool {
        let mut follows = false;
        for dial in &self.all {
            follows |= dial.kept != Kept::Never;
        }
        follows
    }

    /// Forgets what searches have seen of them.
    pub fn forget_rates(&mut self) {
        for dial in &mut self.all {
            *dial = Dial {
                kept: dial.kept,
                horizons: std::mem::take(&mut dial.horizons),
                ..Dial::new(dial.slot, dial.mover, dial.range, dial.start)
            };
        }
        self.gauges.clear();
        self.cuts = 0;
    }

    /// Makes room for a move. Returns whether there was none, so that the zones so far are void.
    pub fn admit(&mut self, passages: &[Passage]) -> bool {
        let mut is_new = false;
        for (place, passage) in passages.iter().enumerate() {
            is_new |= self.all[place].admit(passage);
        }
        if !is_new {
            return false;
        }
        let mut unit = 1;
        for dial in &self.all {
            for &rate in &dial.rates {
                let parts = rate.abs() / dial.grain;
                if unit <= FINEST_UNIT {
                    unit = unit / gcd(unit, parts) * parts;
                }
            }
        }
        let unit = if unit > FINEST_UNIT { USUAL_UNIT } else { unit };
        self.cuts = unit - 1;
        self.gauges.clear();
        for (place, dial) in self.all.iter().enumerate() {
            let furthest = dial.level(dial.range.low).abs() + 3 * dial.span();
            for &rate in &dial.rates {
                if furthest / rate.abs() < FURTHEST_GAUGE / unit {
                    self.gauges.push(Gauge { dial: place, rate });
                }
            }
        }
        true
    }

    /// Adds the points of a slot's gauges.
    pub fn add_gauges(&self, zone: &Zone, slot: usize, points: &mut Vec<usize>) {
        for (own, gauge) in self.gauges.iter().enumerate() {
            if self.all[gauge.dial].slot == slot {
                points.push(zone.gauge(own));
            }
        }
    }

    fn unit(&self) -> i128 {
        self.cuts + 1
    }

    /// Before the first instant.
    pub fn first_zone(&self) -> Zone {
        let mut zone = Zone::new(self.unit() as i64, self.gauges.len());
        for dial in &self.all {
            zone.levels.push(match dial.kept {
                Kept::Never => dial.levels(dial.range),
                _ => (dial.first_level(), dial.first_level()),
            });
        }
        self.reconcile(&mut zone);
        zone
    }

    /// A quick look at what [`Self::arrive`] would find, which rules most edges out.
    pub fn may_arrive(&self, zone: &Zone, passages: &[Passage]) -> bool {
        for (place, passage) in passages.iter().enumerate() {
            let (low, high) = self.all[place].levels(passage.before);
            if low > zone.levels[place].1 || high < zone.levels[place].0 {
                return false;
            }
        }
        true
    }

    /// Keeps the timings in which a move can be made. Returns whether there are any.
    pub fn arrive(&self, zone: &mut Zone, passages: &[Passage]) -> bool {
        for (place, passage) in passages.iter().enumerate() {
            narrow(zone, place, self.all[place].levels(passage.before));
        }
        self.reconcile(zone)
    }

    /// Does to the dials what a move does. Returns whether it can be made.
    pub fn adjust(&self, zone: &mut Zone, passages: &[Passage]) -> bool {
        for (place, passage) in passages.iter().enumerate() {
            let dial = &self.all[place];
            let Some(shift) = passage.shift else {
                zone.levels[place] = match passage.after {
                    only if only.is_single() => (dial.level(only.low), dial.level(only.low)),
                    range => dial.levels(range),
                };
                for own in 0..self.gauges.len() {
                    if self.gauges[own].dial == place {
                        zone.free(zone.gauge(own));
                    }
                }
                continue;
            };
            let span = dial.span();
            let least = dial.level(shift.low).clamp(-span, span);
            let most = dial.level(shift.high).clamp(-span, span);
            let levels = &mut zone.levels[place];
            *levels = (levels.0 + least, levels.1 + most);
            let mut lost = 0;
            if passage.is_floored {
                let values = dial.values(*levels);
                *levels = (dial.level(values.low), dial.level(values.high));
                lost = dial.scale - 1;
            }
            for (own, &gauge) in self.gauges.iter().enumerate() {
                if gauge.dial == place {
                    zone.shift(zone.gauge(own), self.drift(gauge, (least - lost, most)));
                }
            }
            narrow(zone, place, dial.levels(passage.after));
        }
        self.reconcile(zone)
    }

    /// Goes on to the next instant, which is at the latest the first with a dial out of its cell.
    pub fn wait(&self, zone: &mut Zone, passages: &[Passage]) -> bool {
        let unit = self.unit() as i64;
        let mut rates = Vec::new();
        let mut is_brief = false;
        for (place, passage) in passages.iter().enumerate() {
            rates.push(self.all[place].rates(passage));
            is_brief |= passage.is_brief;
        }
        let mut velocities = vec![(0, 0); zone.gauge(0)];
        velocities[NOW] = (unit, unit);
        for &gauge in &self.gauges {
            let (least, most) = self.drift(gauge, rates[gauge.dial]);
            velocities.push(match zone.present(self.all[gauge.dial].slot) {
                NOW => (unit + least, unit + most),
                _ => (0, 0),
            });
        }
        if !is_brief {
            zone.drift(&velocities);
            for (place, passage) in passages.iter().enumerate() {
                let (low, high) = self.all[place].levels(passage.cell);
                if rates[place].0 < 0 {
                    zone.levels[place].0 = low;
                }
                if rates[place].1 > 0 {
                    zone.levels[place].1 = high;
                }
            }
        }
        if !zone.keep_clocks_ahead() || !self.reconcile(zone) {
            return false;
        }
        for (point, &velocity) in velocities.iter().enumerate() {
            zone.shift(point, velocity);
        }
        for (place, passage) in passages.iter().enumerate() {
            zone.levels[place].0 += rates[place].0;
            zone.levels[place].1 += rates[place].1;
            if let Some(limit) = passage.limit {
                narrow(zone, place, self.all[place].levels(limit));
            }
        }
        self.reconcile(zone)
    }

    /// How far a gauge's point moves when its dial does.
    fn drift(&self, gauge: Gauge, (least, most): Levels) -> (i64, i64) {
        let rate = gauge.rate.abs();
        let least = (least * self.unit()).div_euclid(rate) as i64;
        let most = ceiling(most * self.unit(), rate) as i64;
        if gauge.rate > 0 {
            (-most, -least)
        } else {
            (least, most)
        }
    }

    /// Tells the levels what the gauges know, and the other way round. Returns whether they agree.
    fn reconcile(&self, zone: &mut Zone) -> bool {
        let unit = self.unit();
        // The time from `earlier` to `later` is the level over the rate, rounded down.
        let points = |zone: &Zone, own: usize| {
            let Gauge { dial, rate } = self.gauges[own];
            match rate > 0 {
                true => (zone.present(self.all[dial].slot), zone.gauge(own)),
                false => (zone.gauge(own), zone.present(self.all[dial].slot)),
            }
        };
        for _ in 0..2 {
            for (own, gauge) in self.gauges.iter().enumerate() {
                let (later, earlier) = points(zone, own);
                let level = |time: i64| {
                    let product = i128::from(time).saturating_mul(gauge.rate.abs());
                    ceiling(product.max(-i128::MAX), unit)
                };
                let low = level(-zone.bound(earlier, later));
                let high = level(zone.bound(later, earlier) + 1) - 1;
                narrow(zone, gauge.dial, (low, high));
            }
            for (place, dial) in self.all.iter().enumerate() {
                let (low, high) = &mut zone.levels[place];
                let grain = dial.grain.max(1);
                *low += (-*low).rem_euclid(grain);
                *high -= high.rem_euclid(grain);
                if low > high {
                    return false;
                }
            }
            let mut is_settled = true;
            for (own, gauge) in self.gauges.iter().enumerate() {
                let (later, earlier) = points(zone, own);
                let (low, high) = zone.levels[gauge.dial];
                let time = |level: i128| (level * unit).div_euclid(gauge.rate.abs()) as i64;
                let (low, high) = (time(low), time(high));
                is_settled &=
                    zone.bound(later, earlier) <= high && zone.bound(earlier, later) <= -low;
                if !zone.restrict(later, earlier, high) || !zone.restrict(earlier, later, -low) {
                    return false;
                }
            }
            if !zone.keep_whole_units() {
                return false;
            }
            if is_settled {
                break;
            }
        }
        true
    }
}

fn narrow(zone: &mut Zone, dial: usize, (low, high): Levels) {
    let old = zone.levels[dial];
    zone.levels[dial] = (old.0.max(low), old.1.min(high));
}
