//! The dials in one instant: how they go into it, and the course on which they come out.
//!
//! An instant is played with each dial anywhere in its range, and its comparisons narrow that. So
//! an edge does not depend on the zone, and only says from which levels it can be taken.

use super::abstraction::Abstraction;
use super::dial::{Dial, Kept};
use super::location::{Clock, Location};
use super::rate::{self, Arrears, Playhead};
use super::system::{Decision, answer_to};
use sinew_interp::explore::{Probe, Question};
use sinew_interp::ranges::{Mover, Number, Range};
use sinew_lower::layout::Deadline;
use sinew_model::Comparison;
use sinew_runtime::Meter;

const ANY_VALUE: Range = Range::of((i64::MIN, i64::MAX));

/// So far in each `per` units of time. It is negative on the way down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Speed {
    pub amount: i64,
    pub per: i64,
}

impl Speed {
    const STILL: Self = Self { amount: 0, per: 1 };

    fn reversed(self) -> Self {
        Self {
            amount: -self.amount,
            ..self
        }
    }
}

/// What an instant, and the time after it, do to one dial.
#[derive(Clone, Copy)]
pub struct Passage {
    /// The values with which the instant goes this way, and those that it leaves.
    pub before: Range,
    pub after: Range,
    /// What it adds, unless it sets the dial anew.
    pub shift: Option<Range>,
    /// Whether it drops what the dial has beyond a whole step of its value.
    pub is_floored: bool,
    /// The least and the most.
    pub speeds: [Speed; 2],
    /// No comparison turns while the dial stays in this.
    pub cell: Range,
    /// Where it is by the next instant, if it has a target that is not known exactly.
    pub limit: Option<Range>,
    /// Whether that instant comes at once.
    pub is_brief: bool,
    /// If not, a zone has it anywhere, and `before` is only a hint for a walk.
    pub is_followed: bool,
}

impl Passage {
    pub fn add_to(&self, key: &mut Vec<i64>) {
        if !self.is_followed {
            return;
        }
        let (shift, limit) = (
            self.shift.unwrap_or(ANY_VALUE),
            self.limit.unwrap_or(ANY_VALUE),
        );
        for range in &[self.before, self.after, shift, self.cell, limit] {
            key.extend_from_slice(&[range.low, range.high]);
        }
        for speed in &self.speeds {
            key.extend_from_slice(&[speed.amount, speed.per]);
        }
        key.extend_from_slice(&[self.is_floored.into(), self.is_brief.into()]);
    }
}

/// What a location remembers of a dial.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Course {
    /// The target, amount and time of a meter. One in hand gets new ones at each instant, so there
    /// only the time is kept.
    aim: [Range; 3],
    /// Where it stops, and whether that is above it. A zone lets it run past, for part of a unit.
    stop: Option<(i64, bool)>,
    /// Of a playhead.
    arrears: Arrears,
}

impl Course {
    pub const STILL: Self = Self {
        aim: [Range::only(0); 3],
        stop: None,
        arrears: Arrears::None,
    };
}

impl Abstraction<'_> {
    /// Gives each dial a value. Returns the numbers that stand for where a zone has them.
    pub fn load_dials(
        &mut self,
        (from, due): (&Location, &[Clock]),
        decisions: &[Decision],
        probe: &mut Probe,
    ) -> Vec<Number> {
        let mut origins = Vec::new();
        for (place, dial) in self.partitions.dials.all.iter().enumerate() {
            let stop = from.courses[place].stop;
            let mut range = match stop {
                Some((_, true)) => Range::of((dial.range.low, i64::MAX)),
                Some((_, false)) => Range::of((i64::MIN, dial.range.high)),
                None => dial.range,
            };
            if let Mover::Playhead(layer) = dial.mover {
                let memory = self.simulator.weapon_mut(dial.slot);
                let rate = memory.steady_rate(&self.system.weapons[dial.slot], layer);
                if dial.kept == Kept::Never {
                    // Its clock is enough, and its rate need not be read.
                    origins.push(probe.numbers().any(range, 0));
                    continue;
                } else if rate.is_some() {
                    let is_due = due.contains(&Clock::of_playhead(dial.slot, layer));
                    match rate::arrivals(dial, from.courses[place].arrears, is_due) {
                        Some(arrivals) => range = arrivals,
                        None => probe.numbers().is_impossible = true,
                    }
                }
            }
            let example = answer_to(Question::Example(place), decisions).unwrap_or(0);
            let origin = probe.numbers().any_like(range, example);
            let value = match stop {
                Some((stop, true)) if probe.reaches(origin, stop) => Number::constant(stop),
                Some((stop, false)) if !probe.reaches(origin, stop + 1) => Number::constant(stop),
                _ => origin,
            };
            let numbers = probe.numbers();
            numbers.movers.push((dial.slot, dial.mover));
            let memory = self.simulator.weapon_mut(dial.slot);
            memory.set_place(dial.mover, numbers.store(value));
            origins.push(origin);
        }
        origins
    }

    /// Reads the dials back after an instant.
    pub fn read_dials(
        &mut self,
        (from, due): (&Location, &[Clock]),
        origins: &[Number],
        probe: &mut Probe,
    ) -> (Vec<Passage>, Vec<Course>) {
        let active = self.simulator.held().map(|held| held.0);
        let (mut passages, mut courses) = (Vec::new(), Vec::new());
        for (place, dial) in self.partitions.dials.all.iter().enumerate() {
            let (is_held, origin) = (active == Some(dial.slot), origins[place]);
            let program = &*self.system.weapons[dial.slot];
            let memory = self.simulator.weapon_mut(dial.slot);
            let is_paused = memory.pause() != 0;
            let mut passage = Passage {
                before: dial.range,
                after: dial.range,
                shift: None,
                is_floored: false,
                speeds: [Speed::STILL; 2],
                cell: dial.range,
                limit: None,
                is_brief: false,
                is_followed: dial.kept != Kept::Never,
            };
            let mut course = Course::STILL;
            let mut aim = probe.numbers().aim((dial.slot, dial.mover));
            match dial.mover {
                _ if dial.kept == Kept::Never => {}
                Mover::Playhead(layer) => {
                    match memory.nominal_time_left(program, Deadline::Playhead(layer)) {
                        Some(distance)
                            if is_held && memory.steady_rate(program, layer).is_some() =>
                        {
                            let playhead = Playhead {
                                origin,
                                was_due: due.contains(&Clock::of_playhead(dial.slot, layer)),
                                start: probe.start(dial.slot, layer),
                                distance,
                                rate: aim.filter(|_| !is_paused).map(|[rate, ..]| rate),
                            };
                            course.arrears = playhead.steer(probe, &mut passage);
                        }
                        _ => passage.after = Range::only(0),
                    }
                }
                _ if dial.kept == Kept::InHand && !is_held => {}
                Mover::Meter(_) | Mover::Elapsed(_) => {
                    let mut value = probe.numbers().stored(memory.place_of(dial.mover));
                    if let Mover::Elapsed(layer) = dial.mover {
                        let state = memory.state_of(program, layer);
                        let horizon = if is_held {
                            dial.horizons[state.index()]
                        } else {
                            0
                        };
                        if horizon == 0 {
                            value = Number::constant(0);
                        }
                        aim = Some([horizon, 1, 1].map(Number::constant));
                    }
                    course = from.courses[place];
                    set_course(dial, aim, probe, &mut passage, &mut course);
                    if !is_paused {
                        steer(dial, value, aim, probe, &mut passage, &mut course);
                    }
                    let numbers = probe.numbers();
                    passage.after = numbers.range(value);
                    passage.shift = numbers.shift(origin, value);
                    passage.is_floored &= passage.shift.is_some();
                    if is_held || matches!(dial.mover, Mover::Elapsed(_)) {
                        course.aim = [Range::only(0), Range::only(0), course.aim[2]];
                    }
                }
            }
            passage.before = probe.numbers().range(origin);
            passages.push(passage);
            courses.push(course);
        }
        (passages, courses)
    }
}

/// With no new aim, a dial keeps that of its course.
fn set_course(
    dial: &Dial,
    aim: Option<[Number; 3]>,
    probe: &mut Probe,
    passage: &mut Passage,
    course: &mut Course,
) {
    let numbers = probe.numbers();
    if let Some([target, amount, per]) = aim {
        let per = numbers.range(per).clamped(Range::of((1, u32::MAX.into())));
        // A new time drops the remainder, of which one that has yet to get a course has none.
        let is_new = course.aim == Course::STILL.aim;
        passage.is_floored = !is_new && (!per.is_single() || per != course.aim[2]);
        let amount = numbers.range(amount);
        let amount = Range::of((as_kept(amount.low), as_kept(amount.high)));
        course.aim = [numbers.range(target).clamped(dial.range), amount, per];
    }
    course.stop = None;
}

/// Works out how a dial moves on from a value.
fn steer(
    dial: &Dial,
    value: Number,
    aim: Option<[Number; 3]>,
    probe: &mut Probe,
    passage: &mut Passage,
    course: &mut Course,
) {
    let numbers = probe.numbers();
    let [target, amount, per] = course.aim;
    let mut cell = numbers.cell((dial.slot, dial.mover), value, dial.range);
    let goal = match aim {
        Some([goal, ..]) if !target.is_single() => numbers.clamp(goal, (target.low, target.high)),
        _ => numbers.any(target, 0),
    };
    let rises = amount.high != 0 && probe.compare(Comparison::Less, value, goal);
    let falls = amount.high != 0 && !rises && probe.compare(Comparison::Greater, value, goal);
    probe.trail.push((rises, 0));
    probe.trail.push((falls, 0));
    if !rises && !falls {
        return;
    }
    let target = probe.numbers().range(goal);
    let mut slowest = Speed {
        amount: amount.low,
        per: per.high,
    };
    let mut fastest = Speed {
        amount: amount.high,
        per: per.low,
    };
    let nearest = if rises { target.low } else { target.high };
    let mut margin = 0;
    if target.is_single() {
        course.stop = Some((nearest, rises));
    } else {
        // It can stop anywhere in the target's range, and on the way down it drops a remainder there.
        margin = (slowest.amount / slowest.per).min(dial.range.high - dial.range.low);
        slowest = Speed {
            amount: margin,
            per: 1,
        };
        if falls {
            fastest.amount = fastest.amount.saturating_add(fastest.per);
        }
        passage.limit = Some(match rises {
            true => Range::of((dial.range.low, target.high)),
            false => Range::of((target.low, dial.range.high)),
        });
    }
    // It is a whole unit of time from the nearest place that it can stop at, or less, or past that.
    let mut is_short_by = |margin: i64| match rises {
        true => !probe.reaches(value, nearest.saturating_sub(margin)),
        false => probe.reaches(value, nearest.saturating_add(margin).saturating_add(1)),
    };
    if target.is_single() || is_short_by(margin) {
        match rises {
            true => cell.high = cell.high.min(nearest - margin - 1),
            false => cell.low = cell.low.max(nearest + margin + 1),
        }
    } else {
        slowest = Speed::STILL;
        if margin > 0 && is_short_by(0) {
            passage.is_brief = true;
            passage.limit = Some(target);
        } else {
            cell = cell.clamped(passage.limit.unwrap_or(cell));
        }
    }
    passage.cell = cell.join(probe.numbers().range(value));
    passage.speeds = match rises {
        true => [slowest, fastest],
        false => [fastest.reversed(), slowest.reversed()],
    };
}

/// An amount as a meter keeps it.
fn as_kept(amount: i64) -> i64 {
    let mut meter = Meter::at(0);
    meter.aim([i64::MAX, amount, 1], (0, i64::MAX));
    meter.after(1)
}
