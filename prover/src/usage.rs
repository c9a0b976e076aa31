//! Which values of an input or a variable can behave differently, so that one of each kind is enough.

use super::subject::Cast;
use sinew_base::limits::PROOF_VALUES;
use sinew_interp::probe::Question;
use sinew_model::{Assign, Criterion, Effect, Expr, Length, Machine, Stock, Table, Type, VarId};
use sinew_runtime::arith;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Default)]
pub struct Usage {
    pub range: (i64, i64),
    /// Each is the least value on one side of some comparison.
    cuts: BTreeSet<i64>,
    /// Whether something computes with it, so that no two values are alike.
    pub is_whole: bool,
    /// How far it has been seen to fall and to rise within an instant. A value that near to a cut can cross it.
    fall: i64,
    rise: i64,
}

impl Usage {
    pub fn count(&self) -> u64 {
        self.range.1.abs_diff(self.range.0).saturating_add(1)
    }

    /// The least of each run of like values from `floor` up, or `None` if there are too many.
    pub fn values(&self, floor: i64, each: bool) -> Option<Vec<i64>> {
        let all = (each || self.is_whole).then_some((floor, self.range.1));
        among(
            floor,
            self.range.1,
            all.into_iter()
                .chain(self.cuts.iter().map(|&cut| (cut, cut))),
        )
    }

    /// The same within the run that begins at `first`, for an instant that shifts the variable.
    pub fn shifted_values(&self, first: i64) -> Option<Vec<i64>> {
        let last = self
            .cuts
            .iter()
            .find(|&&cut| cut > first)
            .map_or(self.range.1, |cut| cut - 1);
        among(
            first,
            if self.is_whole {
                first
            } else {
                last.min(self.range.1)
            },
            self.near_cuts(),
        )
    }

    /// The same across the whole range.
    pub fn moved_values(&self) -> Option<Vec<i64>> {
        among(
            self.range.0,
            self.range.1,
            self.is_whole
                .then_some(self.range)
                .into_iter()
                .chain(self.near_cuts()),
        )
    }

    fn near_cuts(&self) -> impl Iterator<Item = (i64, i64)> {
        self.cuts
            .iter()
            .map(|cut| (cut.saturating_sub(self.rise), cut.saturating_add(self.fall)))
    }

    /// For an input: of each run the value nearest to zero that the game can give, that of zero first.
    pub fn levels(&self, ty: &Type) -> Option<Vec<i64>> {
        let starts = self.values(self.range.0, false)?;
        let ends = starts
            .iter()
            .skip(1)
            .map(|next| next - 1)
            .chain([self.range.1]);
        let level = |(&low, high): (&i64, i64)| {
            let near = 0.clamp(low, high);
            let real = arith::to_f32(near);
            let mut reals = [real, real.next_up(), real.next_down()]
                .into_iter()
                .map(arith::real);
            if matches!(ty, Type::Real | Type::Vector) {
                reals.find(|real| (low..=high).contains(real))
            } else {
                Some(near)
            }
        };
        let mut levels = Vec::from_iter(starts.iter().zip(ends).filter_map(level));
        levels.sort_by_key(|level| level.unsigned_abs());
        Some(levels)
    }

    /// Returns whether values have to be told apart that were not before.
    pub fn widen(&mut self, fall: i64, rise: i64) -> bool {
        let wider =
            !self.is_whole && !self.cuts.is_empty() && (fall > self.fall || rise > self.rise);
        (self.fall, self.rise) = (self.fall.max(fall), self.rise.max(rise));
        wider
    }
}

/// `low`, and the values up to `high` that lie in any of some ranges, which are in order.
fn among(low: i64, high: i64, ranges: impl Iterator<Item = (i64, i64)>) -> Option<Vec<i64>> {
    let mut values = vec![low];
    for (from, to) in ranges {
        let Some(next) = values[values.len() - 1].checked_add(1) else {
            break;
        };
        values.extend((from.max(next)..=to.min(high)).take(PROOF_VALUES));
        if values.len() > PROOF_VALUES {
            return None;
        }
    }
    Some(values)
}

/// Whatever can affect the course of a weapon. A variable that only feeds events is not among them.
pub type Usages = BTreeMap<Question, Usage>;

/// Where an expression stands: in a slot's weapon, or in the item itself.
type Place = Option<usize>;

struct Survey<'a> {
    cast: &'a Cast,
    usages: Usages,
    /// The effects on each variable that has not been found to matter yet.
    writes: BTreeMap<VarId, Vec<(Place, &'a Effect)>>,
    waiting: Vec<(Place, &'a Effect)>,
}

pub fn survey(cast: &Cast, guard: Option<&Expr>) -> Usages {
    let mut survey = Survey {
        cast,
        usages: Usages::new(),
        writes: BTreeMap::new(),
        waiting: Vec::new(),
    };
    let weapons = || {
        cast.weapons
            .iter()
            .enumerate()
            .map(|(slot, weapon)| (Some(slot), &*weapon.machine))
    };
    let stocked = stocks(&cast.item.machine).flat_map(|(_, effects)| Effect::flatten(effects));
    let of_weapons =
        weapons().flat_map(|(place, machine)| machine.effects().map(move |effect| (place, effect)));
    for (place, effect) in of_weapons.chain(stocked.map(|effect| (None, effect))) {
        let written = Vec::from_iter(effect.written().map(|own| cast.var(place, own)));
        written
            .iter()
            .for_each(|&var| survey.writes.entry(var).or_default().push((place, effect)));
        survey
            .waiting
            .extend(written.is_empty().then_some((place, effect)));
    }
    for (place, machine) in weapons() {
        machine
            .rules
            .values()
            .flat_map(|rule| &rule.guards)
            .for_each(|guard| survey.note(place, &guard.expr, false));
        machine
            .tables
            .values()
            .for_each(|table| survey.table(place, table));
        for node in machine.nodes.values() {
            if let Length::Measured(length) = &node.length {
                survey.note(place, length, false);
            }
        }
    }
    stocks(&cast.item.machine)
        .filter_map(|stock| stock.0)
        .chain(guard)
        .for_each(|guard| survey.note(None, guard, false));
    while let Some((place, effect)) = survey.waiting.pop() {
        survey.effect(place, effect);
    }
    survey.usages
}

/// The guard and the effects of each way to pick something up.
fn stocks(item: &Machine) -> impl Iterator<Item = (Option<&Expr>, &[Effect])> {
    item.loadout.iter().flat_map(|loadout| {
        let again = loadout.slots.iter().filter_map(|slot| slot.again.as_ref());
        let guarded = again
            .chain(loadout.pickups.iter().map(|pickup| &pickup.stock))
            .map(parts);
        loadout
            .slots
            .iter()
            .map(|slot| (None, &slot.first[..]))
            .chain(guarded)
    })
}

pub fn parts(stock: &Stock) -> (Option<&Expr>, &[Effect]) {
    (
        stock.guard.as_ref().map(|guard| &guard.expr),
        &stock.effects,
    )
}

impl<'a> Survey<'a> {
    fn machine(&self, place: Place) -> &'a Machine {
        &place
            .map_or(&self.cast.item, |slot| &self.cast.weapons[slot])
            .machine
    }

    /// That of an expression which is an input or a variable and no more.
    fn usage(&mut self, place: Place, expr: &Expr) -> Option<&mut Usage> {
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
        let question = self.cast.question(place, read);
        if let Question::Var(var) = question {
            self.waiting
                .extend(self.writes.remove(&var).unwrap_or_default());
        }
        let usage = self.usages.entry(question).or_insert_with(|| Usage {
            range,
            ..Usage::default()
        });
        usage.range = (usage.range.0.min(range.0), usage.range.1.max(range.1));
        Some(usage)
    }

    /// With `whole`, even a comparison does not let one value stand for others.
    fn note(&mut self, place: Place, expr: &Expr, whole: bool) {
        let machine = self.machine(place);
        let constant = |expr: &Expr| match *expr {
            Expr::Number(id) => Some(machine.number(id)),
            Expr::Fixed(value) => Some(value),
            Expr::Variant(_, index) => Some(index.into()),
            _ => None,
        };
        if let (Expr::Compare(op, sides), false) = (expr, whole) {
            for side in 0..2 {
                if let Some(bound) = constant(&sides[1 - side])
                    && let Some(usage) = self.usage(place, &sides[side])
                {
                    let holds = |value| {
                        if side == 0 {
                            op.holds(value, bound)
                        } else {
                            op.holds(bound, value)
                        }
                    };
                    let edges = [bound, bound.saturating_add(1)].into_iter();
                    usage
                        .cuts
                        .extend(edges.filter(|&edge| holds(edge) != holds(edge.saturating_sub(1))));
                    return;
                }
            }
        }
        match self.usage(place, expr) {
            Some(usage) => usage.is_whole = true,
            None => expr
                .children()
                .iter()
                .for_each(|child| self.note(place, child, whole)),
        }
    }

    fn table(&mut self, place: Place, table: &Table) {
        let criteria = table.ranking().map_or(&[][..], |ranking| &ranking.criteria);
        for (index, column) in table.columns.iter().enumerate() {
            let is_measured = criteria
                .iter()
                .any(|own| matches!(*own, Criterion::Nearest(of) if of == index));
            match self.usage(place, &column.expr).filter(|_| !is_measured) {
                Some(usage) => {
                    let ranges = table
                        .rows
                        .iter()
                        .filter_map(|row| row.cells.get(index)?.as_ref())
                        .flatten();
                    usage
                        .cuts
                        .extend(ranges.flat_map(|&(low, high)| [low, high.saturating_add(1)]));
                }
                None => self.note(place, &column.expr, false),
            }
        }
    }

    fn effect(&mut self, place: Place, effect: &Effect) {
        // No probe sees how far a pickup shifts a variable before it reads it.
        let whole = place.is_none();
        effect
            .operands()
            .into_iter()
            .for_each(|operand| self.note(place, operand, whole));
        let is_set = matches!(
            effect,
            Effect::Assign {
                op: Assign::Set,
                ..
            }
        );
        // To know of this from the start saves the search from starting over.
        let fall = match effect {
            Effect::Assign {
                op: Assign::Subtract,
                value: Expr::Number(id),
                ..
            } => self.machine(place).number(*id),
            _ => 0,
        };
        for var in effect.written().filter(|_| !is_set) {
            if let Some(usage) = self.usage(place, &Expr::Var(var)) {
                usage.widen(fall, 0);
                // It stops at its bounds.
                usage
                    .cuts
                    .extend([usage.range.0.saturating_add(1), usage.range.1]);
                usage.is_whole |= whole && matches!(effect, Effect::Move { .. });
            }
        }
    }
}
