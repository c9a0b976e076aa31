//! The cone of influence: the inputs and variables that can affect the course of an item.
//!
//! Whatever a guard, a table or a length reads is in it, and so is whatever an effect on something
//! in it reads. A variable that only feeds events is not, and a proof never looks at its value.

use super::partition::{Partition, Partitions};
use super::system::System;
use sinew_interp::explore::Question;
use sinew_model::{Assign, Criterion, Effect, Expr, Length, Machine, Stock, Table, TaskKind, Type};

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
        for rule in machine.rules.values() {
            for guard in &rule.guards {
                self.note(place, &guard.expr, false);
            }
        }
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

    /// With `is_discrete`, even a comparison does not let one value stand for others.
    fn note(&mut self, place: Place, expr: &Expr, is_discrete: bool) {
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
