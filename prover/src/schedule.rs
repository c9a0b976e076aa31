//! Gives each move of a history a time, on the ticks of some rate.
//!
//! A history only says which instants lie how far apart at least. The earliest times that keep all
//! of that are found by relaxing each constraint in turn, as for longest paths. A dial
//! ties more than two instants together, and then it takes a linear program.

use super::dial::Dial;
use super::edge::{Edge, Move};
use super::linear::{self, Form};
use super::property::{Property, Severity};
use super::system::{Decision, System, answer_to};
use super::witness::Witness;
use super::zone::{ENDLESS, FIRST_CLOCK, NOW};
use sinew_interp::explore::Question;
use sinew_model::Claim;

/// Passes that a schedule may take to settle. One that cannot be kept never does.
const PASSES: usize = 200;

/// One instant lies at least some time after another. With a negative time, it is an upper bound.
#[derive(Clone, Copy)]
struct Constraint {
    later: usize,
    earlier: usize,
    by: i64,
}

/// The instant that set a clock, and the least and the most that it runs for.
type Setting = (usize, i64, i64);

fn put_off((set, least, most): Setting, by: i64) -> Setting {
    let most = if most == ENDLESS { most } else { most + by };
    (set, least + by, most)
}

pub struct Schedule {
    /// For each move, its instant. That of a call is the one that follows it.
    instants: Vec<usize>,
    /// Whether the game brings each instant about, which it can only do as a tick begins.
    on_a_tick: Vec<bool>,
    constraints: Vec<Constraint>,
    /// For each instant, an earlier one and how long after that it comes, if a clock says so.
    ties: Vec<Option<(usize, i64)>>,
    /// Sums of the times of instants that may not be negative.
    forms: Vec<Form>,
    /// The instants that the measurement lies between, if it takes any time.
    span: Option<(usize, usize)>,
    is_wait: bool,
}

impl Schedule {
    pub fn new(system: &System, witness: &Witness, property: Property) -> Self {
        let mut own = Self {
            instants: Vec::new(),
            on_a_tick: Vec::new(),
            constraints: Vec::new(),
            ties: Vec::new(),
            forms: Vec::new(),
            span: None,
            is_wait: property.is_wait(),
        };
        let mut clocks = Vec::<Setting>::new();
        let mut at_once = matches!(property.claim, Claim::Never(_) | Claim::Stays { .. });
        for edge in &witness.edges {
            let now = own.on_a_tick.len();
            own.instants.push(now);
            if edge.made.is_instant() {
                own.add_instant(&clocks, Some(&edge.due));
            }
            let mut before = std::mem::take(&mut clocks);
            for &(clock, time) in &edge.remainders {
                let (set, least, most) = before[clock];
                own.require(now, set, least - time.high);
                own.require(set, now, time.low - most);
            }
            if let Some(pause) = &edge.pausing.cut_short {
                for point in &pause.points {
                    before[point - FIRST_CLOCK] = (now, 1, ENDLESS);
                }
            }
            for &(point, after) in &edge.origins {
                clocks.push(match point {
                    NOW => (now, after, after),
                    _ => put_off(before[point - FIRST_CLOCK], after),
                });
            }
            for &(clock, delay) in &edge.delays {
                clocks[clock].2 = (clocks[clock].2 + delay).min(ENDLESS);
            }
            if let (Some(pause), Some(length)) = (&edge.pausing.after, edge.pausing.length) {
                for point in &pause.points {
                    clocks[point - FIRST_CLOCK] = put_off(clocks[point - FIRST_CLOCK], length.high);
                }
            }
        }
        // A wait lasts until the instant after its last move.
        if own.is_wait {
            own.add_instant(&clocks, None);
        }
        if !witness.dials.all.is_empty() {
            own.free_idle_instants(system, &witness.edges);
        }
        for (place, dial) in witness.dials.all.iter().enumerate() {
            own.add_dial(witness, place, dial);
        }
        if let Some(last) = witness.edges.last() {
            at_once |= last.observation.at_once;
        }
        if !at_once {
            own.span = Some((own.instants[witness.anchor], own.on_a_tick.len() - 1));
        }
        own
    }

    fn require(&mut self, later: usize, earlier: usize, by: i64) {
        self.constraints.push(Constraint { later, earlier, by });
    }

    /// `due` says which of the clocks fall due on it. Without that, any may.
    fn add_instant(&mut self, clocks: &[Setting], due: Option<&[bool]>) {
        let now = self.on_a_tick.len();
        self.on_a_tick
            .push(due.is_some_and(|due| !due.contains(&true)));
        if now > 0 {
            self.require(now, now - 1, 1);
        }
        self.ties.push(None);
        for (place, &(set, least, most)) in clocks.iter().enumerate() {
            let is_due = due.is_some_and(|due| due[place]);
            if is_due {
                self.require(now, set, least);
            }
            if is_due && least == most {
                self.ties[now] = Some((set, least));
            }
            if most != ENDLESS {
                self.require(set, now, i64::from(due.is_some() && !is_due) - most);
            }
        }
    }

    /// An instant at which the game changes nothing may be where a dial crosses something.
    fn free_idle_instants(&mut self, system: &System, edges: &[Edge]) {
        let mut standing = Vec::<Decision>::new();
        let mut acts = false;
        for (place, edge) in edges.iter().enumerate() {
            for &(question, answer) in &edge.decisions {
                match question {
                    Question::Draw(_) | Question::Example(_) | Question::Piece(_) => {}
                    Question::Request(_) => acts |= answer != 0,
                    _ if answer_to(question, &standing).unwrap_or(0) == answer => {}
                    _ => {
                        standing.insert(0, (question, answer));
                        acts = true;
                    }
                }
            }
            match edge.made {
                Move::Call(_) => acts = true,
                Move::MidStep(_) => self.on_a_tick[self.instants[place]] = false,
                Move::Instant(_) => {
                    let is_needed = std::mem::take(&mut acts) || system.steps.is_some();
                    self.on_a_tick[self.instants[place]] &= is_needed;
                }
            }
        }
    }

    /// Follows a dial through the history, as a sum of the times of instants.
    fn add_dial(&mut self, witness: &Witness, place: usize, dial: &Dial) {
        let mut level = Form::constant(dial.first_level());
        let mut lap = None;
        for (number, edge) in witness.edges.iter().enumerate() {
            let Some(passage) = edge.passages.get(place) else {
                continue;
            };
            if witness.lap.is_some_and(|first| first <= number) && lap.is_none() {
                lap = Some(level.clone());
            }
            self.keep_within(&level, dial.levels(passage.before));
            match passage.shift {
                Some(shift) => level.constant += dial.level(shift.low),
                None => level = Form::constant(dial.level(passage.after.low)),
            }
            let (now, (rate, _)) = (self.instants[number], dial.rates(passage));
            if rate != 0 && now + 1 < self.on_a_tick.len() {
                level.add(now, -rate);
                level.add(now + 1, rate);
                let (low, high) = dial.levels(passage.cell);
                self.keep_within(&level, (low + rate, high + rate));
                if passage.is_brief {
                    self.require(now, now + 1, -1);
                }
            }
        }
        // A wait is only endless if its last lap leaves the dial where it found it.
        if let Some(first) = lap {
            level.constant -= first.constant;
            for &(instant, factor) in &first.terms {
                level.add(instant, -factor);
            }
            self.keep_within(&level, (0, 0));
        }
    }

    fn keep_within(&mut self, form: &Form, (low, high): (i128, i128)) {
        self.forms.push(form.scaled(1, -low));
        self.forms.push(form.scaled(-1, high));
    }

    /// Lets every instant come between two ticks.
    pub fn ignore_ticks(&mut self) {
        self.on_a_tick.fill(false);
    }

    /// The earliest time for each move, and then for the end, in a history that is at least so bad.
    pub fn times(&self, tick: i64, severity: Severity) -> Option<Vec<i64>> {
        let mut pass = self.constraints.clone();
        if let Some((first, last)) = self.span {
            // A gap's severity is its length negated, so there the same bound runs the other way.
            pass.push(if self.is_wait {
                Constraint {
                    later: last,
                    earlier: first,
                    by: severity,
                }
            } else {
                Constraint {
                    later: first,
                    earlier: last,
                    by: severity,
                }
            });
        }
        let times = match self.forms.is_empty() {
            true => self.relaxed(pass, tick)?,
            false => self.solved(&pass, tick)?,
        };
        let mut of_moves = Vec::new();
        for &instant in &self.instants {
            of_moves.push(times[instant] - times[0]);
        }
        of_moves.push(times[times.len() - 1] - times[0]);
        Some(of_moves)
    }

    fn solved(&self, constraints: &[Constraint], tick: i64) -> Option<Vec<i64>> {
        // Each instant's time, by unknowns that count ticks or units.
        let mut times = vec![Form::default()];
        let mut unknowns = 0;
        for instant in 1..self.on_a_tick.len() {
            times.push(match self.ties[instant] {
                Some((earlier, by)) => times[earlier].scaled(1, by.into()),
                None => {
                    let mut time = Form::default();
                    time.add(
                        unknowns,
                        if self.on_a_tick[instant] {
                            tick.into()
                        } else {
                            1
                        },
                    );
                    unknowns += 1;
                    time
                }
            });
        }
        let mut forms = self.forms.clone();
        for &Constraint { later, earlier, by } in constraints {
            let mut form = Form::constant((-by).into());
            form.add(later, 1);
            form.add(earlier, -1);
            forms.push(form);
        }
        for form in &mut forms {
            for &(instant, factor) in &std::mem::take(&mut form.terms) {
                form.constant += times[instant].constant * factor;
                for &(unknown, own) in &times[instant].terms {
                    form.add(unknown, own * factor);
                }
            }
        }
        let values = linear::solve(unknowns, &forms)?;
        let mut solved = Vec::new();
        for time in &times {
            solved.push(
                match time.terms[..] {
                    [(unknown, factor)] => values[unknown] * factor as i64,
                    _ => 0,
                } + time.constant as i64,
            );
        }
        Some(solved)
    }

    fn relaxed(&self, mut pass: Vec<Constraint>, tick: i64) -> Option<Vec<i64>> {
        // Those that hold an earlier instant back work best from the end.
        for &constraint in self.constraints.iter().rev() {
            pass.push(constraint);
        }
        let mut times = vec![0; self.on_a_tick.len()];
        for _ in 0..PASSES {
            let mut has_settled = true;
            for &Constraint { later, earlier, by } in &pass {
                let least: i64 = times[earlier] + by;
                if times[later] < least {
                    times[later] = if self.on_a_tick[later] {
                        (least + tick - 1) / tick * tick
                    } else {
                        least
                    };
                    has_settled = false;
                }
            }
            if has_settled {
                return Some(times);
            }
        }
        None
    }
}
