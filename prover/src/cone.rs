//! The cone of influence: the inputs and variables that can affect the course of an item.
//!
//! Whatever a guard, a table or a length reads is in it, and so is whatever an effect on something
//! in it reads. A variable that only feeds events is not, and a proof never looks at its value.

use super::dial::Dial;
use super::partition::{Partition, Partitions};
use super::system::System;
use super::{bounds, rate};
use sinew_interp::explore::{Question, is_untimed};
use sinew_interp::ranges::{Mover, Range};
use sinew_model::{
    Assign, Comparison, Criterion, Effect, Expr, InputId, LayerId, Length, Machine, MeterId,
    StateId, Stock, Table, TaskKind, Type,
};

/// Where an expression stands: in a slot's weapon, or in the item itself.
type Place = Option<usize>;

struct Survey<'a> {
    system: &'a System,
    partitions: Partitions,
    /// Each variable that keeps a field of a press and matters, with what it is a copy of.
    copies: Vec<(Place, Expr, &'a Expr)>,
    /// For each variable that has not been found to matter yet, the effects on it.
    writes: Vec<Vec<(Place, &'a Effect)>>,
    /// Effects that matter, and have yet to be looked at.
    waiting: Vec<(Place, &'a Effect)>,
    /// The effects on meters that have not been found to matter yet.
    adjustments: Vec<(Place, MeterId, &'a Effect)>,
    /// The states in which the expression at hand is read. With none, it can be read in any.
    states: Vec<StateId>,
}

/// `guard` is the promise's own.
pub fn survey(system: &System, guard: Option<&Expr>) -> Partitions {
    let item = &*system.item.machine;
    let mut survey = Survey {
        system,
        partitions: Partitions::new(item),
        copies: Vec::new(),
        writes: Vec::new(),
        waiting: Vec::new(),
        adjustments: Vec::new(),
        states: Vec::new(),
    };
    for _ in 0..item.vars.len() {
        survey.writes.push(Vec::new());
    }
    for (slot, weapon) in system.weapons.iter().enumerate() {
        for effect in weapon.machine.effects() {
            survey.file(Some(slot), effect);
        }
    }
    let stockings = stockings(item);
    for stocking in &stockings {
        for effect in Effect::flatten(stocking.effects) {
            survey.file(None, effect);
        }
    }

    for (slot, weapon) in system.weapons.iter().enumerate() {
        survey.weapon(Some(slot), &weapon.machine);
    }
    for stocking in &stockings {
        if let Some(guard) = stocking.guard {
            survey.note(None, guard, false);
        }
    }
    if let Some(guard) = guard {
        survey.note(None, guard, false);
    }
    while let Some((place, effect)) = survey.waiting.pop() {
        survey.effect(place, effect);
    }
    // From the press that was taken to the one that waits, and from that to the input.
    for _ in 0..2 {
        for (place, var, source) in survey.copies.clone() {
            if let Some(copy) = survey.include(place, &var).cloned()
                && let Some(partition) = survey.include(place, source)
            {
                partition.absorb(&copy);
            }
        }
    }
    survey.partitions
}

/// What one way to pick something up asks and does.
#[derive(Clone, Copy)]
pub struct Stocking<'a> {
    pub guard: Option<&'a Expr>,
    pub effects: &'a [Effect],
}

impl<'a> Stocking<'a> {
    pub fn of(stock: &'a Stock) -> Self {
        Self {
            guard: stock.guard.as_ref().map(|guard| &guard.expr),
            effects: &stock.effects,
        }
    }

    pub fn unguarded(effects: &'a [Effect]) -> Self {
        Self {
            guard: None,
            effects,
        }
    }
}

pub fn stockings(item: &Machine) -> Vec<Stocking<'_>> {
    let mut stockings = Vec::new();
    let Some(loadout) = &item.loadout else {
        return stockings;
    };
    for slot in &loadout.slots {
        stockings.push(Stocking::unguarded(&slot.first));
    }
    for slot in &loadout.slots {
        if let Some(again) = &slot.again {
            stockings.push(Stocking::of(again));
        }
    }
    for pickup in &loadout.pickups {
        stockings.push(Stocking::of(&pickup.stock));
    }
    stockings
}

impl<'a> Survey<'a> {
    fn machine(&self, place: Place) -> &'a Machine {
        match place {
            Some(slot) => &self.system.weapons[slot].machine,
            None => &self.system.item.machine,
        }
    }

    /// An effect matters once a variable that it writes does. One that writes none, such as the
    /// start of a timer or an `if`, matters from the first.
    fn file(&mut self, place: Place, effect: &'a Effect) {
        if let Effect::Adjust { meter, .. } = *effect {
            return self.adjustments.push((place, meter, effect));
        }
        let mut writes_any = false;
        for own in effect.written() {
            self.writes[self.system.var(place, own).index()].push((place, effect));
            writes_any = true;
        }
        if !writes_any {
            self.waiting.push((place, effect));
        }
    }

    fn weapon(&mut self, place: Place, machine: &Machine) {
        let (slot, program) = (place.unwrap_or(0), &self.system.weapons[place.unwrap_or(0)]);
        let mut askers = vec![Vec::new(); machine.rules.len()];
        for node in machine.nodes.values() {
            for &rules in &[&node.urgent, &node.ongoing, &node.at_end] {
                for rule in rules {
                    if machine.counts_elapsed {
                        askers[rule.index()].push(node.state);
                    }
                }
            }
        }
        for (id, rule) in machine.rules.iter() {
            if !program.asleep.is_empty() && program.asleep.contains(&machine.layer_of_rule(rule)) {
                continue;
            }
            self.states = std::mem::take(&mut askers[id.index()]);
            for guard in &rule.guards {
                self.note(place, &guard.expr, false);
            }
        }
        self.states.clear();
        if let Some(behavior) = &machine.behavior {
            for task in behavior.root.nodes() {
                if let TaskKind::Gated(gate, _) = &task.kind
                    && let Some(test) = gate.test()
                {
                    self.note(place, &test.guard.expr, false);
                }
            }
            for act in &behavior.acts {
                if let Some(until) = &act.until {
                    self.note(place, &until.guard.expr, false);
                }
            }
        }
        for table in machine.tables.values() {
            self.table(place, table);
        }
        for node in machine.nodes.values() {
            if let Length::Measured(length) = &node.length {
                self.note(place, length, false);
            }
        }
        for (id, node) in machine.nodes.iter() {
            if let Some(rate) = &node.rate
                && !rate.expr.reads_moving()
                && !is_untimed(program, id)
                && !program.asleep.contains(&machine.layer_of(node.state))
            {
                self.include_playhead(slot, machine.layer_of(node.state));
                self.note(place, &rate.expr, false);
            }
        }
    }

    /// Brings in an expression that is an input or a variable and no more.
    fn include(&mut self, place: Place, expr: &Expr) -> Option<&mut Partition> {
        let machine = self.machine(place);
        let (read, range) = match *expr {
            Expr::Input(id) => (
                Question::Input(id, 0),
                machine.range(&machine.inputs[id].ty, machine.inputs[id].bounds),
            ),
            Expr::Component(id, axis) => (Question::Input(id, axis as usize), Type::Real.range()),
            Expr::Var(id) if id.index() < machine.vars.len() => {
                (Question::Var(id), machine.var_range(id))
            }
            _ => return None,
        };
        let question = self.system.question(place, read);
        if let Question::Var(var) = question {
            self.waiting.append(&mut self.writes[var.index()]);
        }
        self.partitions.include(question, range)
    }

    fn include_meter(&mut self, place: Place, id: MeterId) {
        let (slot, machine) = (place.unwrap_or(0), self.machine(place));
        let dials = &mut self.partitions.dials;
        if dials.place(slot, Mover::Meter(id)).is_some() {
            return;
        }
        let (meter, range) = (&machine.meters[id], Range::of(machine.meter_range(id)));
        dials.all.push(Dial::new(
            slot,
            Mover::Meter(id),
            range,
            machine.number(meter.start),
        ));
        self.partitions.flows = true;
        for &(owner, meter, effect) in &self.adjustments {
            if owner == Some(slot) && meter == id {
                self.waiting.push((owner, effect));
            }
        }
        for &part in &[&meter.target, &meter.amount, &meter.per] {
            self.note(place, part, false);
        }
    }

    fn include_playhead(&mut self, slot: usize, layer: LayerId) {
        let dials = &mut self.partitions.dials;
        if dials.place(slot, Mover::Playhead(layer)).is_none() {
            let dial = rate::dial(slot, &self.system.weapons[slot], layer);
            dials.all.push(dial);
            self.partitions.flows = true;
        }
    }

    /// Brings in `elapsed`, of which the times from `horizon` on are alike to what reads it.
    fn include_elapsed(&mut self, place: Place, horizon: i64) {
        let (slot, machine) = (place.unwrap_or(0), self.machine(place));
        let longest = u32::MAX.into();
        self.partitions.flows = true;
        for state in machine.states.ids() {
            if !self.states.is_empty() && !self.states.contains(&state) {
                continue;
            }
            let mover = Mover::Elapsed(machine.layer_of(state));
            let dials = &mut self.partitions.dials;
            let place = dials.place(slot, mover).unwrap_or(dials.all.len());
            if place == dials.all.len() {
                dials.all.push(Dial::new(slot, mover, Range::only(0), 0));
                dials.all[place].horizons = vec![0; machine.states.len()];
            }
            let dial = &mut dials.all[place];
            let own = &mut dial.horizons[state.index()];
            *own = horizon.clamp(*own, longest);
            dial.range.high = dial.range.high.max(*own);
        }
    }

    /// Its axes come with it, though nothing may tell their values apart.
    fn include_length(&mut self, place: Place, input: InputId) {
        self.partitions.flows = true;
        for axis in 0..Question::LENGTH + 1 {
            let question = self.system.question(place, Question::Input(input, axis));
            let (low, high) = Type::Real.range();
            let is_length = axis == Question::LENGTH;
            let range = (if is_length { 0 } else { low }, high);
            if let Some(partition) = self.partitions.include(question, range) {
                partition.is_discrete |= is_length;
            }
        }
    }

    /// With `is_discrete`, even a comparison does not let one value stand for others.
    fn note(&mut self, place: Place, expr: &Expr, is_discrete: bool) {
        match expr {
            &Expr::Meter(id) => return self.include_meter(place, id),
            &Expr::Magnitude(id) => return self.include_length(place, id),
            Expr::Elapsed => return self.include_elapsed(place, i64::MAX),
            Expr::Compare(op, sides) if matches!(sides[0], Expr::Elapsed) => {
                let last = bounds::range(self.machine(place), &sides[1]).high;
                let turns_after = !matches!(op, Comparison::Less | Comparison::AtLeast);
                self.include_elapsed(place, last.saturating_add(turns_after.into()));
                return self.note(place, &sides[1], is_discrete);
            }
            _ => {}
        }
        if let Expr::Compare(op, sides) = expr
            && !is_discrete
        {
            for side in 0..2 {
                let Some(bound) = constant(self.machine(place), &sides[1 - side]) else {
                    continue;
                };
                let Some(partition) = self.include(place, &sides[side]) else {
                    continue;
                };
                let holds = |value| match side {
                    0 => op.holds(value, bound),
                    _ => op.holds(bound, value),
                };
                // The answer can only change at the constant, or just after it.
                for &edge in &[bound, bound.saturating_add(1)] {
                    if holds(edge) != holds(edge.saturating_sub(1)) {
                        partition.cut(edge);
                    }
                }
                return;
            }
        }
        if let Some(partition) = self.include(place, expr) {
            partition.is_discrete = true;
            return;
        }
        for child in expr.children() {
            self.note(place, child, is_discrete);
        }
    }

    fn table(&mut self, place: Place, table: &Table) {
        for (index, column) in table.columns.iter().enumerate() {
            // A distance tells every value apart, and a match only the edges of its cells.
            let mut is_measured = false;
            if let Some(ranking) = table.ranking() {
                for &criterion in &ranking.criteria {
                    is_measured |= matches!(criterion, Criterion::Nearest(of) if of == index);
                }
            }
            let partition = match self.include(place, &column.expr) {
                Some(partition) if !is_measured => partition,
                _ => {
                    self.note(place, &column.expr, false);
                    continue;
                }
            };
            for row in &table.rows {
                let Some(Some(ranges)) = row.cells.get(index) else {
                    continue;
                };
                for &(low, high) in ranges {
                    partition.cut(low);
                    partition.cut(high.saturating_add(1));
                }
            }
        }
    }

    fn effect(&mut self, place: Place, effect: &'a Effect) {
        if let Effect::Assign { var, ref value, .. } = *effect
            && self.machine(place).vars[var].is_field()
        {
            self.include(place, value);
            return self.copies.push((place, Expr::Var(var), value));
        }
        // No probe sees how far a pickup shifts a variable before it reads it.
        let is_pickup = place.is_none();
        for operand in effect.operands() {
            self.note(place, operand, is_pickup);
        }
        let fall = match effect {
            Effect::Assign {
                op: Assign::Set, ..
            } => return,
            // To know of this from the start saves the search from starting over.
            Effect::Assign {
                op: Assign::Subtract,
                value: Expr::Number(id),
                ..
            } => self.machine(place).number(*id),
            _ => 0,
        };
        for var in effect.written() {
            if let Some(partition) = self.include(place, &Expr::Var(var)) {
                partition.refine(fall, 0);
                // It stops at its bounds.
                partition.cut(partition.range.0.saturating_add(1));
                partition.cut(partition.range.1);
                partition.is_discrete |= is_pickup && matches!(effect, Effect::Move { .. });
            }
        }
    }
}

fn constant(machine: &Machine, expr: &Expr) -> Option<i64> {
    match *expr {
        Expr::Number(id) => Some(machine.number(id)),
        Expr::Fixed(value) => Some(value),
        Expr::Variant(_, index) => Some(index.into()),
        _ => None,
    }
}
