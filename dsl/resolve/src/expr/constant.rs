//! Numbers that are known when the spec is compiled, and their units.

use super::{Scope, Typed, typed_as};
use crate::context::Context;
use crate::members;
use sinew_base::{Code, Span};
use sinew_model::{Clip, Direction, NumberId, Type};
use sinew_runtime::{ClipRecord, Time, arith};
use sinew_syntax::ast::{self, MemberKind, Number};
use sinew_syntax::{Decimal, Unit};

const SECOND: i64 = Time::UNITS_PER_SECOND as i64;

const HUNDRED: Decimal = Decimal {
    numerator: 100,
    denominator: 1,
};

/// Stands in for a frame rate that is in error.
const ANY_RATE: Decimal = Decimal {
    numerator: 30,
    denominator: 1,
};

/// A number as written. `rate` is the frame rate written after it.
pub(super) fn literal(
    cx: &mut Context,
    scope: &Scope,
    number: &Number,
    rate: Option<&Number>,
) -> Typed {
    let value = number.value;
    let written = &number.written;
    if rate.is_some() && number.unit != Unit::Frames {
        let help = "write frames as `37f @ 32fps`";
        cx.log
            .mismatch_with_help(written.span, "only frames take a rate", help);
        return Typed::UNKNOWN;
    }
    if let (Unit::Frames, None, Some(clip)) = (number.unit, rate, scope.clip)
        && !cx.machine.clips[clip].frames.is_empty()
    {
        return place_in_sprite(cx, &cx.machine.clips[clip], number);
    }
    let (ty, known) = match number.unit {
        Unit::Whole => (Type::NUMBER, value.scaled(1, Decimal::ONE)),
        Unit::Real => (Type::Real, real(value)),
        Unit::Percent => (Type::Real, value.scaled(arith::ONE, HUNDRED)),
        Unit::Metres => (Type::Distance, value.scaled(arith::ONE, Decimal::ONE)),
        Unit::Degrees => (Type::Angle, value.scaled(arith::ONE, Decimal::ONE)),
        Unit::Milliseconds => (Type::Time, value.scaled(SECOND / 1000, Decimal::ONE)),
        Unit::Seconds => (Type::Time, value.scaled(SECOND, Decimal::ONE)),
        Unit::RoundsPerMinute => (Type::Time, Decimal::ONE.scaled(60 * SECOND, value)),
        Unit::Frames => match rate_for(cx, scope, number, rate) {
            Some(rate) => {
                let per_second = rate.numerator as f64 / rate.denominator as f64;
                let counts = &mut cx.machine.header.frame_counts;
                counts.push((written.span, per_second));
                (Type::Time, value.scaled(SECOND, rate))
            }
            None => return Typed::UNKNOWN,
        },
        Unit::FramesPerSecond => {
            let help = format!("one frame at that rate is `1f @ {written}`");
            cx.log
                .mismatch_with_help(written.span, "a frame rate is not a value", &help);
            return Typed::UNKNOWN;
        }
    };
    let Some(known) = known else {
        cx.log
            .mismatch(written.span, &format!("`{written}` is out of range"));
        return Typed::UNKNOWN;
    };
    Typed::known(ty, known)
}

/// When so many of a sprite's frames have been shown.
fn place_in_sprite(cx: &Context, clip: &Clip, number: &Number) -> Typed {
    let Decimal {
        numerator,
        denominator,
    } = number.value;
    let count = clip.frames.len() as i128;
    if numerator > count * denominator {
        let message = format!("`{}` is past the end of `{}`", number.written, clip.name);
        let help = format!("its frames count from `0f`, and it ends at `{count}f`");
        cx.log
            .error_with_help(Code::OutsideClip, number.written.span, &message, &help);
        return Typed::UNKNOWN;
    }
    let whole = (numerator / denominator) as usize;
    let start = if whole == 0 {
        0
    } else {
        clip.frames[whole - 1].end
    };
    let length = clip.frames.get(whole).map_or(0, |frame| frame.end - start);
    let part = numerator % denominator * i128::from(length) / denominator;
    Typed::known(Type::Time, i64::from(start) + part as i64)
}

/// By way of `f32`, so that an input compares equal to the same digits.
fn real(value: Decimal) -> Option<i64> {
    value.scaled(arith::ONE, Decimal::ONE)?;
    Some(arith::real(value.to_f32()))
}

fn rate_for(
    cx: &mut Context,
    scope: &Scope,
    frames: &Number,
    written: Option<&Number>,
) -> Option<Decimal> {
    if let Some(written) = written {
        return Some(frame_rate(cx, written, true));
    }
    let rate = scope.rate.or(cx.frame_rate);
    if rate.is_none() {
        let frames = &frames.written;
        let mut help = format!("write `{frames} @ 30fps`, or give the item `fps 30;`");
        if cx.machine.header.has_sprite {
            help += "; a sprite's own frames count only in a mark, a slice, an `at`, a `window` or a `warp`";
        }
        cx.log
            .mismatch_with_help(frames.span, "these frames have no rate", &help);
        // One missing `fps` is one mistake, however many frame counts follow.
        excuse_frames(cx);
    }
    rate
}

/// After an error that may have cost frames their rate, or their sprite.
pub fn excuse_frames(cx: &mut Context) {
    cx.frame_rate = cx.frame_rate.or(Some(ANY_RATE));
}

/// Reads the item's `fps`.
pub fn read_frame_rate(cx: &mut Context) {
    let written = members::only(cx, "fps", &|kind| matches!(kind, MemberKind::FrameRate(_)));
    if let Some(MemberKind::FrameRate(Some(rate))) = written {
        cx.frame_rate = Some(frame_rate(cx, rate, false));
    }
}

fn frame_rate(cx: &Context, rate: &Number, needs_unit: bool) -> Decimal {
    let plain = matches!(rate.unit, Unit::Whole | Unit::Real) && !needs_unit;
    if (plain || rate.unit == Unit::FramesPerSecond) && rate.value.numerator != 0 {
        return rate.value;
    }
    let example = if needs_unit { "30fps" } else { "30" };
    let message = format!("expected a frame rate above zero, such as `{example}`");
    cx.log.mismatch(rate.written.span, &message);
    ANY_RATE
}

/// The value of an expression that has to be a constant.
pub fn known(cx: &mut Context, scope: &Scope, written: &ast::Expr, wanted: &Type) -> Option<i64> {
    let typed = typed_as(cx, scope, written, wanted);
    let value = typed.value();
    if value.is_none() && !typed.is_unknown() {
        refuse_unknown(cx, written.span);
    }
    value
}

/// Reports an expression that should have been a constant.
pub fn refuse_unknown(cx: &Context, span: Span) {
    cx.log.mismatch_with_help(
        span,
        "this must be known when the spec is compiled",
        "only numbers, `const`s and arithmetic on them can stand here",
    );
}

/// Whether a known value lies within the range of `name`, reporting it if not.
pub fn within(cx: &Context, value: i64, (low, high): (i64, i64), name: &str, span: Span) -> bool {
    let inside = low <= value && value <= high;
    if !inside {
        let message = format!("{value} is outside the range of `{name}`, which is {low}..={high}");
        cx.log.mismatch(span, &message);
    }
    inside
}

/// A known time, checked to be one that a machine can count.
pub fn length(cx: &Context, value: i64, span: Span) -> u32 {
    if value < 0 {
        cx.log.mismatch(span, "a time cannot be negative");
    } else if value >= u32::MAX.into() {
        let longest = u32::MAX / Time::UNITS_PER_SECOND;
        cx.log
            .mismatch(span, &format!("a time can be at most {longest}s"));
    }
    arith::length(value)
}

pub fn time(cx: &mut Context, scope: &Scope, written: &ast::Expr) -> u32 {
    match known(cx, scope, written, &Type::Time) {
        Some(value) => length(cx, value, written.span),
        None => 0,
    }
}

/// A time with a place of its own in the tuning.
pub fn tuned_time(cx: &mut Context, scope: &Scope, written: &ast::Expr) -> NumberId {
    let time = time(cx, scope, written);
    let number = cx.number(time.into());
    cx.machine.header.times.push((number, written.span));
    number
}

/// A [`tuned_time`] that may be left out.
pub fn optional_time(
    cx: &mut Context,
    scope: &Scope,
    written: &Option<ast::Expr>,
) -> Option<NumberId> {
    Some(tuned_time(cx, scope, written.as_ref()?))
}

/// In millionths, indexed by direction.
pub fn motion(cx: &mut Context, scope: &Scope, written: &[ast::Travel]) -> [i64; 4] {
    const FURTHEST: i64 = ClipRecord::FURTHEST * arith::ONE;
    let mut motion = [0; 4];
    let mut seen = [None; 4];
    for travel in written {
        let index = travel.direction as usize;
        if let Some(first) = seen[index].replace(travel.keyword) {
            cx.log
                .duplicate(travel.direction.word(), travel.keyword, first);
        }
        let ty = match travel.direction {
            Direction::Turn => &Type::Angle,
            _ => &Type::Distance,
        };
        let amount = known(cx, scope, &travel.amount, ty).unwrap_or(0);
        if amount.saturating_abs() > FURTHEST {
            let message = format!("motion can be at most {}", ty.show(FURTHEST));
            cx.log.mismatch(travel.amount.span, &message);
            continue;
        }
        motion[index] = arith::mul_real(1_000_000, amount);
    }
    motion
}
