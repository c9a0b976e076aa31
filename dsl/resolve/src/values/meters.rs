//! Meters.

use crate::context::Context;
use crate::expr::{self, Scope, constant};
use sinew_base::limits;
use sinew_model::{Aside, Bounds, Expr, Meter, MeterId, Name, NumberId, Type};
use sinew_runtime::arith::ONE;
use sinew_syntax::ast;

/// No bound is further from zero, so that the distance between two fits a number.
const FURTHEST: i64 = 1_000_000_000;

pub fn declare(cx: &mut Context, name: &Name, docs: &[String]) {
    if cx.machine.meters.len() == limits::METERS {
        cx.log
            .limit(name.span, limits::METERS, "meters in one item");
    }
    let unread = NumberId::new(0);
    cx.machine.meters.push(Meter {
        name: name.clone(),
        docs: Aside(docs.to_vec()),
        bounds: Bounds {
            low: unread,
            high: unread,
        },
        start: unread,
        target: Expr::Fixed(0),
        amount: Expr::Fixed(0),
        per: Expr::Fixed(0),
        caption: Aside(String::new()),
    });
}

pub fn define(cx: &mut Context, id: MeterId, written: &ast::Meter) {
    let range = range(cx, written);
    let start = match &written.start {
        Some(start) => within(cx, start, range, &written.name),
        None => None,
    };
    let (low, high) = range.unwrap_or_default();
    cx.machine.meters[id].bounds = cx.bounds((low, high));
    cx.machine.meters[id].start = cx.number(start.unwrap_or(low));

    let beyond = format!("`{}` can never get there", written.name);
    let target = still(cx, &written.target, &Type::Real, range, &beyond);
    let backward = "a meter moves toward its target, so this cannot be negative";
    let amount = still(
        cx,
        &written.amount,
        &Type::Real,
        Some((0, i64::MAX)),
        backward,
    );
    let lengths = Some((1, i64::from(u32::MAX)));
    let odd_length = "this time must be above zero, and at most 4260s";
    let per = still(cx, &written.per, &Type::Time, lengths, odd_length);
    let meter = &mut cx.machine.meters[id];
    (meter.target, meter.amount, meter.per) = (target, amount, per);
    meter.caption = Aside(written.caption());
}

fn range(cx: &mut Context, written: &ast::Meter) -> Option<(i64, i64)> {
    let low = constant::known(cx, &Scope::ITEM, &written.low, &Type::Real);
    let high = constant::known(cx, &Scope::ITEM, &written.high, &Type::Real);
    let (low, high) = (low?, high?);
    let span = written.low.span.to(written.high.span);
    if low > high {
        let message = format!("the range {}..={} is empty", written.low, written.high);
        cx.log
            .mismatch_with_help(span, &message, "the lower bound comes first");
    } else if low < -FURTHEST * ONE || high > FURTHEST * ONE {
        let message = format!("a meter's bounds can be at most {FURTHEST} from zero");
        cx.log.mismatch(span, &message);
    } else {
        return Some((low, high));
    }
    None
}

fn within(
    cx: &mut Context,
    written: &ast::Expr,
    range: Option<(i64, i64)>,
    name: &Name,
) -> Option<i64> {
    let value = constant::known(cx, &Scope::ITEM, written, &Type::Real)?;
    let (low, high) = range?;
    if value < low || high < value {
        let [value, low, high] = [value, low, high].map(|number| Type::Real.show(number));
        let message = format!("{value} is outside the range of `{name}`, which is {low}..={high}");
        cx.log.mismatch(written.span, &message);
        return None;
    }
    Some(value)
}

/// One of a meter's three expressions. If it is known and outside `range`, that is a `problem`.
fn still(
    cx: &mut Context,
    written: &ast::Expr,
    ty: &Type,
    range: Option<(i64, i64)>,
    problem: &str,
) -> Expr {
    let typed = expr::typed_as(cx, &Scope::ITEM, written, ty);
    if let (Some(value), Some((low, high))) = (typed.value(), range)
        && (value < low || high < value)
    {
        cx.log.mismatch(written.span, problem);
    }
    let expr = typed.finish(cx, &Scope::ITEM);
    if !expr.reads_moving() {
        return expr;
    }
    cx.log.mismatch_with_help(
        written.span,
        "a meter moves in a straight line, so this cannot read a meter or `elapsed`",
        "to hold a meter still, write `by if … { 0 } else { … }`",
    );
    Expr::Fixed(0)
}
