//! What the bounds of inputs and variables prove, with no search.

use sinew_interp::ranges::Range;
use sinew_model::{Comparison, Expr, Machine};

const FALSE: Range = Range::only(0);
const TRUE: Range = Range::only(1);
const EITHER: Range = Range::of((0, 1));

/// Whether a guard is false whatever the item and the game do.
pub fn rule_out(machine: &Machine, guard: &Expr) -> bool {
    range(machine, guard) == FALSE
}

/// It holds every value that an expression can have.
pub fn range(machine: &Machine, expr: &Expr) -> Range {
    match expr {
        &Expr::Bool(truth) => Range::only(truth.into()),
        &Expr::Variant(_, index) => Range::only(index.into()),
        &Expr::Number(id) => Range::only(machine.number(id)),
        &Expr::Fixed(value) => Range::only(value),
        &Expr::Input(id) => {
            Range::of(machine.range(&machine.inputs[id].ty, machine.inputs[id].bounds))
        }
        &Expr::Var(id) if id.index() < machine.vars.len() => Range::of(machine.var_range(id)),
        &Expr::Meter(id) => Range::of(machine.meter_range(id)),
        Expr::Elapsed | Expr::Magnitude(_) => Range::of((0, i64::MAX)),
        Expr::Var(_) | Expr::Component(..) | Expr::Latched(_) => Range::of((i64::MIN, i64::MAX)),
        Expr::Not(inner) => negated(range(machine, inner)),
        Expr::All(parts) => fold(machine, parts, FALSE),
        Expr::Any(parts) => fold(machine, parts, TRUE),
        Expr::Compare(op, sides) => {
            compare(*op, range(machine, &sides[0]), range(machine, &sides[1]))
        }
        Expr::Arithmetic(op, sides) => {
            range(machine, &sides[0]).apply(*op, range(machine, &sides[1]))
        }
        Expr::If(parts) => range(machine, &parts[1]).join(range(machine, &parts[2])),
        Expr::Request(_)
        | Expr::Pending(_)
        | Expr::PendingSwitch
        | Expr::Timer(_)
        | Expr::Window(_)
        | Expr::Extern(_)
        | Expr::InGroup(_)
        | Expr::InState(_) => EITHER,
    }
}

fn negated(truth: Range) -> Range {
    Range::of((1 - truth.high, 1 - truth.low))
}

/// One part that is `decisive` makes the whole so.
fn fold(machine: &Machine, parts: &[Expr], decisive: Range) -> Range {
    let mut whole = negated(decisive);
    for part in parts {
        let truth = range(machine, part);
        if truth == decisive {
            return decisive;
        }
        whole = whole.join(truth);
    }
    whole
}

fn compare(op: Comparison, a: Range, b: Range) -> Range {
    // It can only come out one way if it does where the two are furthest apart, and where they meet.
    let first = op.holds(a.low, b.high);
    if op.holds(a.high, b.low) != first || a.meet(b).is_some() && op.holds(0, 0) != first {
        EITHER
    } else {
        Range::only(first.into())
    }
}
