//! Tells a real history from a spurious one, by making its moves with nothing forgotten.

use super::abstraction::{Abstraction, Tracking};
use super::detail::{Detail, source};
use super::dial::Dials;
use super::edge::{Edge, Move};
use super::location::{Clock, Location};
use super::partition::{SAMPLES, likely, samples};
use super::passage::Speed;
use super::property::{Severity, Timing};
use super::search::History;
use super::system::{Decision, answer_to};
use super::zone::{ENDLESS, NOW};
use super::{Budget, Inconclusive, script};
use sinew_interp::Call;
use sinew_interp::explore::{Presence, Question};
use sinew_interp::ranges::{Range, Sources};
use sinew_interp::script::Change;
use sinew_runtime::arith;
use std::rc::Rc;

/// The most moves for which a cycle is repeated, to outlast the promise.
const LONGEST_UNROLLING: usize = 20_000;
/// The first laps may differ from the rest, while numbers run into their bounds.
const SETTLING_LAPS: usize = 3;
/// The most sets of values that are tried for the ranges of one move.
const TRIALS: usize = 256;
/// The most times that a move is made, while a dial is on its way.
const MOST_TRIES: usize = 4;

/// The unknowns that may have made histories spurious.
#[derive(Clone, Copy, Default)]
pub struct Blame {
    /// Those of the first comparison in each that really comes out the other way.
    pub strayed: Sources,
    /// All that they read.
    pub read: Sources,
    /// The worst that one came to with nothing forgotten, if it then had only bounds for its times.
    pub vague: Option<Severity>,
}

/// A real history, and how bad it is.
pub struct Witness {
    pub severity: Severity,
    /// If not, the budget ran out before a worse one was ruled out.
    pub is_worst: bool,
    /// What no history is worse than, if it is only bounds that leave a worse one open.
    pub ceiling: Option<Severity>,
    pub edges: Vec<Edge>,
    /// The edge at which the measurement begins.
    pub anchor: usize,
    pub last: Rc<Location>,
    /// The edge at which the last lap of an endless wait begins.
    pub lap: Option<usize>,
    pub dials: Dials,
}

impl Witness {
    /// Whether it hinges on the pace of a space, or on anything else that no schedule can set.
    pub fn is_loose(&self) -> bool {
        let mut has_any = false;
        for edge in &self.edges {
            has_any |= edge.is_loose;
        }
        has_any
    }

    /// Whether its zones can have timings that are not real.
    pub fn is_bounded(&self) -> bool {
        !self.dials.all.is_empty() || self.is_loose()
    }
}

/// Makes the moves of a history at exact precision. `None` if they cannot be made there, or
/// are no worse than `to_beat`. `detail` is that of the search, if it was on ranges.
pub fn concretize(
    exact: &mut Abstraction,
    history: &History,
    detail: Option<&Detail>,
    to_beat: Severity,
    blame: &mut Blame,
    trials: &mut Budget,
) -> Option<Witness> {
    for edge in &history.edges {
        blame.read |= edge.assumptions.sources;
        for &(_, sources) in &edge.trail {
            blame.read |= sources;
        }
    }
    let mut witness = loop {
        let mut walker = Walker::new(exact, detail, blame);
        let witness = walk(&mut walker, exact, history);
        if !walker.is_void {
            break witness?;
        }
    };
    if witness.is_bounded() && witness.severity > to_beat {
        blame.vague = blame.vague.max(Some(witness.severity));
        witness.severity =
            script::worst_played(exact.system, exact.property, &mut witness, trials)?;
    }
    (witness.severity > to_beat).then_some(witness)
}

fn walk(walker: &mut Walker, exact: &mut Abstraction, history: &History) -> Option<Witness> {
    let (stem, cycle) = history
        .edges
        .split_at(history.cycle.unwrap_or(history.edges.len()));
    for edge in stem {
        walker.follow(exact, edge)?;
    }
    let mut laps = 0;
    let mut is_endless = false;
    let mut lap = None;
    while !cycle.is_empty()
        && walker.edges.len() < LONGEST_UNROLLING
        && (laps < SETTLING_LAPS && !is_endless || walker.measured?.0 <= exact.property.allowed)
    {
        let location = walker.location;
        let zone = walker.timing.zone.clone();
        let anchor = walker.anchor;
        lap = Some(walker.edges.len());
        for edge in cycle {
            walker.follow(exact, edge)?;
        }
        if walker.anchor != anchor || !walker.timing.is_measuring {
            return None;
        }
        is_endless |= walker.location == location && walker.timing.zone.includes_clocks(&zone);
        laps += 1;
    }
    let (severity, anchor) = walker.measured?;
    Some(Witness {
        severity: if is_endless { ENDLESS } else { severity },
        is_worst: true,
        ceiling: None,
        edges: std::mem::take(&mut walker.edges),
        anchor,
        last: exact.locations[walker.location].clone(),
        lap: lap.filter(|_| is_endless),
        dials: exact.partitions.dials.clone(),
    })
}

pub struct Walker<'a> {
    detail: Option<&'a Detail>,
    blame: &'a mut Blame,
    has_strayed: bool,
    /// Whether it has to start over, with more room for its dials.
    pub is_void: bool,
    pub location: usize,
    pub timing: Timing,
    /// The moves that it may still try.
    pub budget: Budget,
    edges: Vec<Edge>,
    anchor: usize,
    /// How bad the last instant was, and the edge that that is measured from.
    measured: Option<(Severity, usize)>,
}

impl<'a> Walker<'a> {
    pub fn new(exact: &Abstraction, detail: Option<&'a Detail>, blame: &'a mut Blame) -> Self {
        Self {
            detail,
            blame,
            has_strayed: false,
            is_void: false,
            location: 0,
            timing: Timing::new(&exact.partitions.dials),
            budget: Budget(u64::MAX),
            edges: Vec::new(),
            anchor: 0,
            measured: None,
        }
    }

    /// A search that does not follow a dial never waits for it, so here a move is tried again while
    /// only that stands in its way. Returns whether it went as it did in the search.
    pub fn follow(&mut self, exact: &mut Abstraction, rough: &Edge) -> Option<bool> {
        if self.is_void {
            return None;
        }
        for _ in 0..MOST_TRIES {
            let mut is_early = false;
            if matches!(&rough.made, Move::Instant(due) if due.is_empty()) {
                let (dials, zone) = (&exact.partitions.dials, &self.timing.zone);
                for (place, passage) in rough.passages.iter().enumerate() {
                    let values = dials.all[place].values(zone.levels[place]);
                    is_early |= !passage.is_followed && passage.before.meet(values).is_none();
                }
            }
            let agrees = self.step(exact, rough)? >= rough.comparisons;
            if !is_early || agrees {
                return Some(agrees);
            }
        }
        Some(false)
    }

    /// Returns how many comparisons came out alike.
    fn step(&mut self, exact: &mut Abstraction, rough: &Edge) -> Option<usize> {
        let from = exact.locations[self.location].clone();
        let made = counterpart(&rough.made, &from);
        let mut timing = self.timing.clone();
        if let Move::Instant(due) | Move::MidStep(due) = &made {
            for clock in due {
                if !from.clocks.contains(clock) {
                    return None;
                }
            }
            for (place, clock) in from.clocks.iter().enumerate() {
                if !timing.zone.decide(place, due.contains(clock)) {
                    self.blame_timers(&from);
                    return None;
                }
            }
        }
        let (mut edge, open) = self.likest(exact, &made, rough, &timing)?;
        self.is_void = exact.partitions.dials.admit(&edge.passages);
        if self.is_void {
            return None;
        }
        let agreed = agreement(&edge, rough);
        if !self.has_strayed && agreed < rough.trail.len() {
            self.has_strayed = true;
            self.blame.strayed |= rough.trail[agreed].1;
        }
        // A script has to set back what an earlier move changed, so first answers are noted too.
        for &question in &open {
            if let [first, ..] = exact.answers(question, &from, &edge).ok()?[..] {
                edge.decisions.push((question, first));
            }
        }
        keep_what_the_game_decides(&mut edge, &from, &exact.tracking);

        let property = exact.property;
        let (next, severity) = property.advance(&timing, &edge, &exact.partitions.dials)?;
        let anchor = if timing.survives(edge.observation) {
            self.anchor
        } else {
            self.edges.len()
        };
        if made.is_instant() {
            // A gap is measured as it ends, and a wait while it lasts.
            let since = if property.is_wait() {
                anchor
            } else {
                self.anchor
            };
            self.measured = severity.map(|severity| (severity, since));
        }
        self.location = edge.target;
        self.timing = next;
        self.anchor = anchor;
        self.edges.push(edge);
        Some(agreed)
    }

    /// A forgotten timer that really runs may be why a move cannot come when it should.
    fn blame_timers(&mut self, from: &Location) {
        let Some(detail) = self.detail else { return };
        for (place, &(slot, timer)) in detail.timers.iter().enumerate() {
            for clock in &from.clocks {
                if !self.has_strayed && *clock == Clock::of_timer(slot, timer) {
                    self.blame.strayed |= source(detail.vars.len() + place);
                }
            }
        }
    }

    /// Makes a move with values from its ranges: those with which it goes the same way for longest,
    /// then those that leave its dials the most room, and then those that make its lengths worst.
    fn likest(
        &mut self,
        exact: &mut Abstraction,
        made: &Move,
        rough: &Edge,
        timing: &Timing,
    ) -> Option<(Edge, Vec<Question>)> {
        let machine = &exact.system.item.machine;
        let mut fixed = Vec::new();
        for &decision in &rough.decisions {
            if !matches!(decision.0, Question::Draw(Question::FIRST_TEST..)) {
                fixed.push(decision);
            }
        }
        let mut choices = Vec::new();
        for &(question, range) in &rough.assumptions.ranges {
            let values = match question {
                Question::Input(id, _) if exact.partitions.flows => {
                    let ty = &machine.inputs[id].ty;
                    samples(ty, likely(ty, range))
                }
                Question::Input(id, _) => samples(&machine.inputs[id].ty, range),
                Question::Var(id) => samples(&machine.vars[id].ty, range),
                _ => Vec::new(),
            };
            if !values.is_empty() {
                choices.push((question, values));
            }
        }
        let mut rooms = Vec::new();
        let mut is_plain = rough.assumptions.slack.is_empty();
        is_plain &= rough.pausing.length.is_none_or(Range::is_single);
        if !rough.passages.is_empty() {
            let (dials, mut zone) = (&exact.partitions.dials, timing.zone.clone());
            // The search may have stopped a dial on its target, and this walk not yet.
            if !dials.arrive(&mut zone, &rough.passages) {
                zone = timing.zone.clone();
                dials.arrive(&mut zone, &[]).then_some(())?;
            }
            for (place, dial) in dials.all.iter().enumerate() {
                let room = dial.values(zone.levels[place]);
                let mut values = vec![room.high, room.low];
                values.dedup();
                choices.push((Question::Example(place), values));
                rooms.push(room);
                let [slowest, fastest] = rough.passages[place].speeds;
                is_plain &= slowest == fastest;
            }
        }
        let mut best = None;
        let mut best_merit = (0, 0, i64::MIN);
        let mut trials = 0;
        // Each round takes one more of every range's samples, so that the plainest come first.
        for width in 1..=SAMPLES {
            let mut picks = vec![0; choices.len()];
            loop {
                if trials < TRIALS && (width == 1 || picks.contains(&(width - 1))) {
                    trials += 1;
                    let mut decisions = fixed.clone();
                    for (place, (question, values)) in choices.iter().enumerate() {
                        decisions.push((*question, values[picks[place]]));
                    }
                    spell_lengths(exact, &mut decisions);
                    let (edge, open) = self.make(exact, made, &decisions)?;
                    let merit = (
                        agreement(&edge, rough),
                        room_left(&edge, &rooms),
                        harm(&edge, exact.property.is_wait()),
                    );
                    if merit > best_merit {
                        best_merit = merit;
                        best = Some((edge, open));
                    }
                    if merit.0 == rough.trail.len()
                        && merit.1 == rooms.len() as i128 * WHOLE_ROOM
                        && is_plain
                    {
                        return best;
                    }
                }
                if trials == TRIALS || !next_picks(&mut picks, &choices, width) {
                    break;
                }
            }
        }
        best
    }

    fn make(
        &mut self,
        exact: &mut Abstraction,
        made: &Move,
        decisions: &[Decision],
    ) -> Option<(Edge, Vec<Question>)> {
        loop {
            // One history tries no other values, so it loses nothing by a refinement.
            match exact.make(self.location, made, decisions, &mut self.budget) {
                Ok(made) => return Some(made),
                Err(Inconclusive::Refined) => {}
                Err(_) => return None,
            }
        }
    }
}

/// Counts on, with no pick reaching `width`. Returns `false` after the last.
fn next_picks(picks: &mut [usize], choices: &[(Question, Vec<i64>)], width: usize) -> bool {
    for (place, (_, values)) in choices.iter().enumerate() {
        picks[place] += 1;
        if picks[place] < width.min(values.len()) {
            return true;
        }
        picks[place] = 0;
    }
    false
}

/// How many comparisons come out alike, from the first.
fn agreement(real: &Edge, rough: &Edge) -> usize {
    let mut count = 0;
    while count < real.trail.len().min(rough.trail.len())
        && real.trail[count].0 == rough.trail[count].0
    {
        count += 1;
    }
    count
}

const WHOLE_ROOM: i128 = 1 << 20;

/// The parts of these values with which an edge can be taken, added up.
fn room_left(edge: &Edge, rooms: &[Range]) -> i128 {
    let width = |range: Range| i128::from(range.high) - i128::from(range.low) + 1;
    let mut sum = 0;
    for (place, &room) in rooms.iter().enumerate() {
        if let Some(part) = edge.passages[place].before.meet(room) {
            sum += width(part) * WHOLE_ROOM / width(room);
        }
    }
    sum
}

/// Gives each vector its length, by way of an axis that nothing else reads if it has one.
fn spell_lengths(exact: &Abstraction, decisions: &mut Vec<Decision>) {
    for place in (0..decisions.len()).rev() {
        let (Question::Input(id, Question::LENGTH), length) = decisions[place] else {
            continue;
        };
        decisions.remove(place);
        let real = |number| f64::from(arith::to_f32(number));
        let mut square = real(length) * real(length);
        let mut free = None;
        for axis in 0..Question::LENGTH {
            let question = Question::Input(id, axis);
            match (
                answer_to(question, decisions),
                exact.partitions.get(question),
            ) {
                (Some(level), _) => square -= real(level) * real(level),
                (None, Some(own)) if free.is_none() && own.is_whole() => free = Some(question),
                _ => {}
            }
        }
        if let Some(free) = free {
            decisions.push((free, arith::real(square.max(0.0).sqrt() as f32)));
        }
    }
}

/// Long lengths make a wait worse, and short ones a gap. So do slow dials and fast ones, as long
/// as they have far to go.
fn harm(edge: &Edge, is_wait: bool) -> i64 {
    let mut sum = edge.pausing.length.map_or(0, |length| length.high);
    let mut reach = 0;
    for passage in &edge.passages {
        let [Speed { amount, per }, _] = passage.speeds;
        let end = if amount > 0 {
            passage.cell.high
        } else {
            -passage.cell.low
        };
        if amount != 0 {
            reach += end >> 12;
            sum -= (amount / per).abs() >> 6;
        }
    }
    for &(point, after) in &edge.origins {
        if point == NOW {
            sum += after;
        }
    }
    reach + if is_wait { sum } else { -sum }
}

/// What a move of a rough abstraction comes to in a true location.
fn counterpart(rough: &Move, from: &Location) -> Move {
    let mut made = rough.clone();
    match &mut made {
        // There every slot is available, and here it has to be picked up first.
        Move::Call(Change::Call(call)) => {
            if let Call::Select(slot) = *call
                && !from.configuration.has(slot)
            {
                *call = Call::PickUp(slot);
            }
        }
        Move::Call(_) | Move::MidStep(_) => {}
        // Another weapon may be in hand here. Its history is as real, and may be as bad.
        Move::Instant(due) => {
            for clock in due {
                if let Some(active) = from.configuration.active()
                    && let Clock::Own { slot, deadline } = clock
                    && !Presence::Away.counts_down(*deadline)
                {
                    *slot = active;
                }
            }
        }
    }
    made
}

/// The game sets a pool, and no other variable.
fn keep_what_the_game_decides(edge: &mut Edge, from: &Location, tracking: &[Tracking]) {
    for &(question, mut answer) in &std::mem::take(&mut edge.decisions) {
        if let Question::Var(var) | Question::Shifted(var) = question {
            if tracking[var.index()] != Tracking::Pooled {
                continue;
            }
            if let Some(floor) = from.vars[var.index()] {
                answer = answer.max(floor);
            }
        }
        edge.decisions.push((question, answer));
    }
}
