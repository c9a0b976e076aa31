//! `random`, whether it picks a clip, a target or a node of a behavior.

use crate::context::Context;
use crate::expr::{Scope, constant};
use sinew_base::{Span, limits};
use sinew_model::{NumberId, Type};
use sinew_syntax::ast;

/// The greatest weight. The sum of a list of them then fits the generator's 32 bits.
const HEAVIEST: i64 = 100_000;

/// The choices that are within the limit. The first that is not is reported.
pub fn choices<'w, T>(cx: &Context, written: &'w [T], span: fn(&T) -> Span) -> &'w [T] {
    if written.len() <= limits::CHOICES {
        return written;
    }
    let extra = span(&written[limits::CHOICES]);
    cx.log
        .limit(extra, limits::CHOICES, "choices in one `random`");
    &written[..limits::CHOICES]
}

/// The weights, as a run of numbers. One choice alone needs no draw.
pub fn weights<T>(
    cx: &mut Context,
    scope: &Scope,
    choices: &[T],
    written: fn(&T) -> Option<&ast::Expr>,
) -> Option<NumberId> {
    if let [only] = choices {
        weight(cx, scope, written(only));
        return None;
    }
    let mut weights = Vec::new();
    for choice in choices {
        weights.push(weight(cx, scope, written(choice)));
    }
    if weights.is_empty() {
        return None;
    }
    Some(cx.number_run(&weights))
}

fn weight(cx: &mut Context, scope: &Scope, written: Option<&ast::Expr>) -> i64 {
    let Some(written) = written else {
        return 1;
    };
    let weight = constant::known(cx, scope, written, &Type::NUMBER).unwrap_or(1);
    if !(1..=HEAVIEST).contains(&weight) {
        let message = format!("a weight must lie in 1..={HEAVIEST}");
        cx.log.mismatch(written.span, &message);
    }
    weight
}
