//! What expressions and effects do when the probe has [ranges](super::Unknowns) for numbers.

use super::{Number, Range};
use crate::explore::{Probe, Question, hands_on_place};
use crate::memory::Memory;
use crate::step::Step;
use sinew_lower::Program;
use sinew_model::{Arithmetic, Assign, Comparison, Criterion, Expr, LayerId, Limit};
use sinew_model::{Table, TimerId, Type, VarId};
use sinew_runtime::Play;

const LENGTHS: (i64, i64) = (0, u32::MAX as i64);

/// Whether a range can stand for values of this type.
pub fn is_number(ty: &Type) -> bool {
    !matches!(ty, Type::Bool | Type::Enum(_))
}

impl Step<'_> {
    /// Whether anything has a range.
    pub fn has_unknowns(&mut self) -> bool {
        matches!(self.host.reader(), Some(probe) if probe.unknowns.is_some())
    }

    /// Whether variables and lengths have.
    pub fn is_ranged(&mut self) -> bool {
        self.has_unknowns() && self.probe().numbers().has_vars
    }

    pub(crate) fn probe(&mut self) -> &mut Probe {
        self.host.reader().expect("only a probe has ranges")
    }

    /// Whether a memory holds a place among the unknowns for it, and not its value.
    pub fn has_range(&mut self, var: VarId) -> bool {
        // The state in hand reads as a variable after a loadout's last.
        let vars = &self.machine.vars;
        self.is_ranged() && var.index() < vars.len() && is_number(&vars[var].ty)
    }

    fn variable(&mut self, var: VarId) -> Number {
        let place = self.memory.vars[var.index()];
        self.probe().numbers().stored(place)
    }

    fn set_variable(&mut self, var: VarId, number: Number) {
        let bounds = self.machine.var_range(var);
        let numbers = self.probe().numbers();
        let number = numbers.clamp(number, bounds);
        self.memory.vars[var.index()] = numbers.store(number);
    }

    /// `None` for what has one value, whatever the ranges are.
    fn unknown(&mut self, expr: &Expr) -> Option<Number> {
        let (id, axis) = match *expr {
            Expr::Var(var) if self.has_range(var) => return Some(self.variable(var)),
            Expr::Arithmetic(op, ref sides) => {
                let (a, b) = (self.number(&sides[0]), self.number(&sides[1]));
                return Some(self.probe().apply(op, a, b));
            }
            Expr::If(ref parts) => {
                let chosen = if self.holds(&parts[0]) { 1 } else { 2 };
                return Some(self.number(&parts[chosen]));
            }
            Expr::Meter(_) | Expr::Elapsed => {
                let mover = self.mover(expr)?;
                return Some(self.reading(mover));
            }
            Expr::Input(id) => (id, 0),
            Expr::Magnitude(id) => (id, Question::LENGTH),
            Expr::Component(id, axis) => (id, axis as usize),
            _ => return None,
        };
        let input = &self.machine.inputs[id];
        let bounds = self.machine.range(&input.ty, input.bounds);
        let numbers = self.probe().numbers();
        for &(ref name, own, number) in &numbers.inputs {
            if own == axis && *name == input.name.text {
                return Some(numbers.clamp(number, bounds));
            }
        }
        None
    }

    pub(super) fn number(&mut self, expr: &Expr) -> Number {
        match self.unknown(expr) {
            Some(number) => number,
            // The branch of an `if` can be one of these.
            None if matches!(expr, Expr::Compare(..) | Expr::Timer(_)) => {
                Number::constant(self.evaluate(expr))
            }
            None => Number::constant(self.compute(expr)),
        }
    }

    /// The one value of an expression, if ranges have a part in it. Each value is a history of its own.
    pub fn evaluate_ranged(&mut self, expr: &Expr) -> Option<i64> {
        match *expr {
            Expr::Compare(op, ref sides) => {
                let (a, b) = (self.number(&sides[0]), self.number(&sides[1]));
                self.watch(Some(&sides[0]));
                let holds = self.test(op, a, b);
                self.watch(None);
                Some(holds.into())
            }
            Expr::Timer(timer) => {
                let probe = self.probe();
                let slot = probe.slot.unwrap_or(0);
                for &(of, own, left) in &probe.numbers().timers {
                    if of == slot && own == timer {
                        return Some(
                            self.test(Comparison::Greater, left, Number::constant(0))
                                .into(),
                        );
                    }
                }
                None
            }
            _ => {
                let number = self.unknown(expr)?;
                Some(self.probe().split_until(number, &|_| false).low)
            }
        }
    }

    /// Says what the next comparisons are of, in case that is a mover.
    fn watch(&mut self, expr: Option<&Expr>) {
        self.probe().numbers().watched = match expr {
            Some(expr) => self.mover(expr),
            None => None,
        };
    }

    fn test(&mut self, op: Comparison, a: Number, b: Number) -> bool {
        let probe = self.probe();
        let holds = probe.compare(op, a, b);
        let sources = probe.numbers().sources(a) | probe.numbers().sources(b);
        probe.trail.push((holds, sources));
        holds
    }

    /// A value for which the table answers as it does for all that are left of the column's range.
    pub fn column_ranged(&mut self, table: &Table, column: usize) -> i64 {
        let number = self.number(&table.columns[column].expr);
        let mut is_measured = false;
        if let Some(ranking) = table.ranking() {
            for &criterion in &ranking.criteria {
                is_measured |= matches!(criterion, Criterion::Nearest(of) | Criterion::Within(Limit::Column(of)) if of == column);
            }
        }
        self.watch(Some(&table.columns[column].expr));
        let probe = self.probe();
        for row in &table.rows {
            let Some(Some(ranges)) = row.cells.get(column) else {
                continue;
            };
            for &(low, high) in ranges {
                probe.reaches(number, low);
                probe.leads(number, Number::constant(high), 1);
            }
        }
        self.watch(None);
        self.probe().split_until(number, &|_| !is_measured).low
    }

    pub fn assign_ranged(&mut self, var: VarId, op: Assign, value: &Expr) {
        let value = self.number(value);
        let old = self.variable(var);
        let new = match op {
            Assign::Set => value,
            Assign::Add => self.probe().apply(Arithmetic::Add, old, value),
            Assign::Subtract => self.probe().apply(Arithmetic::Subtract, old, value),
        };
        self.set_variable(var, new);
    }

    pub fn transfer_ranged(&mut self, amount: &Expr, from: VarId, to: VarId) {
        use Arithmetic::{Add, Max, Min, Subtract};
        let wanted = self.number(amount);
        if from == to {
            return;
        }
        let (source, sink) = (self.variable(from), self.variable(to));
        let least = Number::constant(self.machine.var_range(from).0);
        let most = Number::constant(self.machine.var_range(to).1);
        let probe = self.probe();
        let wanted = probe.apply(Max, wanted, Number::constant(0));
        let spare = probe.apply(Subtract, source, least);
        let room = probe.apply(Subtract, most, sink);
        // Each stops at its own bound anyway, and a sum that names it only once has a tighter range.
        let taken = probe.apply(Min, wanted, room);
        let given = probe.apply(Min, wanted, spare);
        let source = probe.apply(Subtract, source, taken);
        let sink = probe.apply(Add, sink, given);
        self.set_variable(from, source);
        self.set_variable(to, sink);
    }

    /// A length that is either zero or not.
    fn length_number(&mut self, length: &Expr) -> Number {
        let length = self.number(length);
        let probe = self.probe();
        let length = probe.numbers().clamp(length, LENGTHS);
        probe.reaches(length, 1);
        length
    }

    /// The longest that the timer can run.
    pub fn start_ranged(&mut self, timer: TimerId, length: &Expr) -> u32 {
        let length = self.length_number(length);
        let probe = self.probe();
        let slot = probe.slot.unwrap_or(0);
        let range = probe.split_until(length, &|_| true);
        let numbers = probe.numbers();
        for place in 0..numbers.timers.len() {
            if (numbers.timers[place].0, numbers.timers[place].1) == (slot, timer) {
                numbers.timers.swap_remove(place);
                break;
            }
        }
        numbers.started.push((slot, timer, range));
        range.high as u32
    }

    pub fn pause_ranged(&mut self, length: &Expr) {
        let (length, is_first) = (self.length_number(length), self.memory.pause() == 0);
        let range = self.probe().split_until(length, &|_| true);
        let shortest = &mut self.probe().numbers().shortest_pause;
        if is_first || range.low > *shortest {
            *shortest = range.low;
        }
        self.memory.pause.extend(range.high);
    }

    /// The longest that the node can last, among lengths at which the same cues come together.
    pub fn measure_ranged(&mut self, length: &Expr) -> u32 {
        let length = self.length_number(length);
        let (program, layer) = (self.program, self.layer);
        let first = program.first_play(self.lane().node) as usize;
        let mut end = first;
        for _ in self.node().plays() {
            end += 1;
        }
        // These already make a range of the time to a cue, which cannot be made of two.
        let needs_one = self.node().rate.is_some() || hands_on_place(self.machine, self.node());
        let probe = self.probe();
        let range = probe.split_until(length, &|lengths| {
            if needs_one {
                return false;
            }
            for &play in &program.plays[first..end] {
                for cue in 0..u32::from(play.cues) + 1 {
                    let time = time_to_cue(program, play, cue, lengths);
                    if time.low == 0 && time.high > 0 {
                        return false;
                    }
                }
            }
            true
        });
        probe.numbers().measured.push((layer, range));
        range.high as u32
    }
}

impl Memory {
    /// How long a layer that has just passed a cue, or just begun, takes to the next or to its end,
    /// if its play may be as short as this. `None` unless its length was measured, and may be less.
    pub fn time_range(&self, program: &Program, layer: LayerId, shortest: u32) -> Option<Range> {
        let lane = &self.lanes[layer.index()];
        let play = program.plays[lane.play as usize];
        if !play.measured || shortest >= lane.measured {
            return None;
        }
        let lengths = Range::of((shortest.into(), lane.measured.into()));
        Some(time_to_cue(program, play, lane.fired, lengths))
    }
}

/// From the cue before or the start, to a cue or the end, in a play of any of these lengths.
fn time_to_cue(program: &Program, play: Play, cue: u32, lengths: Range) -> Range {
    let at_length = |length: i64| {
        let timeline = play.timeline(&program.numbers, length as u32);
        let from = match cue {
            0 => 0,
            _ => timeline.cue_position(cue - 1),
        };
        let to = if cue < play.cues.into() {
            timeline.cue_position(cue)
        } else {
            timeline.length()
        };
        i128::from(to - from)
    };
    let span = program.numbers[play.record as usize + 1];
    if play.clip.is_none() || span == 0 {
        return Range::of((
            at_length(lengths.low) as i64,
            at_length(lengths.high) as i64,
        ));
    }
    // Each cue of a stretched clip is rounded down, so the time between two can round either way.
    let (part, span) = (at_length(span), i128::from(span));
    let least = part * i128::from(lengths.low) / span;
    let most = (part * i128::from(lengths.high) + span - 1) / span;
    Range::of((least as i64, most as i64))
}
