//! Expressions and effects.

use crate::explore::Question;
use crate::step::Step;
use crate::{Event, Value};
use sinew_model::{Assign, Effect, Expr, LayerId, StateId, VarId};
use sinew_runtime::{Motion, Order, Time, arith};

impl Step<'_> {
    pub fn holds(&mut self, guard: &Expr) -> bool {
        self.evaluate(guard) != 0
    }

    /// A boolean is 0 or 1, and an enum's value is its place.
    pub fn evaluate(&mut self, expr: &Expr) -> i64 {
        if self.has_unknowns()
            && let Some(value) = self.evaluate_ranged(expr)
        {
            return value;
        }
        let value = self.compute(expr);
        if let Expr::Compare(..) | Expr::Timer(_) = expr
            && let Some(probe) = self.host.reader()
        {
            probe.trail.push((value != 0, 0));
        }
        value
    }

    pub fn compute(&mut self, expr: &Expr) -> i64 {
        let machine = self.machine;
        if let Some(read) = Question::of(expr) {
            self.note_read(read);
        }
        match expr {
            &Expr::Bool(truth) => truth.into(),
            &Expr::Variant(_, index) => index.into(),
            &Expr::Number(id) => machine.number(id),
            &Expr::Fixed(value) => value,
            &Expr::Input(id) => {
                let (low, high) = machine.range(&machine.inputs[id].ty, machine.inputs[id].bounds);
                arith::clamp(self.input.get(id).to_number(), low, high)
            }
            &Expr::Component(id, axis) => match self.input.get(id) {
                Value::Vector(vector) => arith::real(<[f32; 3]>::from(vector)[axis as usize]),
                _ => 0,
            },
            &Expr::Magnitude(id) => {
                for axis in 0..Question::LENGTH {
                    self.note_read(Question::Input(id, axis));
                }
                match self.input.get(id) {
                    Value::Vector(vector) => arith::magnitude(vector),
                    _ => 0,
                }
            }
            Expr::Var(id) => self.memory.vars[id.index()],
            Expr::Meter(id) => self.memory.meters[id.index()].value(),
            Expr::Elapsed => self.lane().elapsed.0.into(),
            &Expr::Latched(place) => self.memory.latches[place],
            Expr::Request(id) | Expr::Pending(id) => {
                self.memory.requests[id.index()].is_some().into()
            }
            Expr::PendingSwitch => (self.order == Some(Order::WhenIdle)).into(),
            Expr::Timer(id) => (self.memory.timers[id.index()] > 0).into(),
            Expr::Window(place) => self.lane().open.contains(place).into(),
            &Expr::Extern(id) => {
                (*self.answers[id.index()].get_or_insert_with(|| self.host.condition(id))).into()
            }
            &Expr::InGroup(id) => machine.groups[id]
                .states
                .contains(&self.state(machine.groups[id].layer))
                .into(),
            &Expr::InState(id) => (self.state(machine.layer_of(id)) == id).into(),
            Expr::Not(inner) => (!self.holds(inner)).into(),
            Expr::All(parts) => parts.iter().all(|part| self.holds(part)).into(),
            Expr::Any(parts) => parts.iter().any(|part| self.holds(part)).into(),
            Expr::Compare(op, sides) => op
                .holds(self.evaluate(&sides[0]), self.evaluate(&sides[1]))
                .into(),
            Expr::Arithmetic(op, sides) => {
                op.apply(self.evaluate(&sides[0]), self.evaluate(&sides[1]))
            }
            Expr::If(parts) => {
                let chosen = if self.holds(&parts[0]) {
                    &parts[1]
                } else {
                    &parts[2]
                };
                self.evaluate(chosen)
            }
        }
    }

    fn state(&self, layer: LayerId) -> StateId {
        self.machine.nodes[self.memory.lanes[layer.index()].node].state
    }

    pub fn perform(&mut self, effects: &[Effect]) {
        for effect in effects {
            match effect {
                &Effect::Assign {
                    var, op, ref value, ..
                } if self.has_range(var) => self.assign_ranged(var, op, value),
                &Effect::Assign {
                    var, op, ref value, ..
                } => {
                    let value = self.evaluate(value);
                    self.assign(var, op, value);
                }
                Effect::StartTimer(timer, length) if self.is_ranged() => {
                    self.memory.timers[timer.index()] = self.start_ranged(*timer, length)
                }
                &Effect::Adjust {
                    meter,
                    op,
                    ref value,
                } if self.has_unknowns() => self.adjust_ranged(meter, op, value),
                &Effect::Adjust {
                    meter,
                    op,
                    ref value,
                } => {
                    let value = self.evaluate(value);
                    let bounds = self.machine.meter_range(meter);
                    let meter = &mut self.memory.meters[meter.index()];
                    match op {
                        Assign::Set => meter.set(value, bounds),
                        Assign::Add => meter.add(value, bounds),
                        Assign::Subtract => meter.add(arith::sub(0, value), bounds),
                    }
                }
                Effect::StartTimer(timer, length) => {
                    self.memory.timers[timer.index()] = arith::length(self.evaluate(length))
                }
                Effect::Pause(length) if self.has_unknowns() => self.pause_ranged(length),
                Effect::Pause(length) => {
                    let length = self.evaluate(length);
                    self.memory.pause.extend(length);
                    let time = Time::from_units(sinew_runtime::arith::length(length));
                    self.trace(sinew_runtime::Trace::Paused { time });
                }
                &Effect::Action(function) => self.host.action(Time::from_units(self.at), function),
                Effect::Shift(_) if self.layer != 0 => {}
                Effect::Shift(first) => {
                    let mut parts = [0; 4];
                    parts.copy_from_slice(&self.program.numbers[first.index()..][..4]);
                    self.motion = self.motion.then(Motion::from_parts(parts));
                }
                // No promise reads a field, so what only a field reads need not be varied.
                Effect::Emit(event, _) if self.host.reader().is_some() => {
                    self.emit(Event::Emitted(*event, Vec::new()))
                }
                Effect::Emit(event, values) => {
                    let fields = &self.machine.events[*event].fields;
                    let mut numbers = Vec::new();
                    for (place, value) in values.iter().enumerate() {
                        numbers.push(Value::from_number(&fields[place].ty, self.evaluate(value)));
                    }
                    self.emit(Event::Emitted(*event, numbers));
                }
                &Effect::Move {
                    ref amount,
                    from,
                    to,
                } => self.transfer(amount, from, to),
                Effect::If {
                    branches,
                    otherwise,
                } => match branches.iter().find(|(guard, _)| self.holds(guard)) {
                    Some((_, then)) => self.perform(then),
                    None => self.perform(otherwise),
                },
            }
        }
    }

    fn transfer(&mut self, amount: &Expr, from: VarId, to: VarId) {
        if self.is_ranged() {
            return self.transfer_ranged(amount, from, to);
        }
        let wanted = self.evaluate(amount);
        let source = self.evaluate(&Expr::Var(from));
        let sink = self.evaluate(&Expr::Var(to));
        let (least, full) = self.machine.var_range(from);
        let (empty, most) = self.machine.var_range(to);
        let moved = arith::movable(wanted, source, least, sink, most);
        self.memory.vars[from.index()] -= moved;
        self.memory.vars[to.index()] += moved;
        if let Some(probe) = self.host.probe() {
            // Other values of the two could make it this large.
            let largest = arith::movable(wanted, full, least, empty, most);
            probe.shift(from, -largest);
            probe.shift(to, largest);
        }
    }

    fn assign(&mut self, var: VarId, op: Assign, value: i64) {
        let (low, high) = self.machine.var_range(var);
        let stored = &mut self.memory.vars[var.index()];
        let unbounded = match op {
            Assign::Set => value,
            Assign::Add => arith::add(*stored, value),
            Assign::Subtract => arith::sub(*stored, value),
        };
        if let Some(probe) = self.host.probe()
            && op != Assign::Set
        {
            probe.shift(var, arith::sub(unbounded, *stored));
        }
        *stored = arith::clamp(unbounded, low, high);
    }
}
