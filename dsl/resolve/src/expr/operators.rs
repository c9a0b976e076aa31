//! Which types go together, and what an operator makes of them.

use super::operands::is_bare_variant;
use super::{Form, Scope, Typed, Value, condition, typed};
use crate::context::Context;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Arithmetic, Comparison, Expr, Type};
use sinew_runtime::arith;
use sinew_syntax::ast::{self, ExprKind, Operator};

pub(super) fn is_number(ty: &Type) -> bool {
    matches!(
        ty,
        Type::Integer(_) | Type::Real | Type::Time | Type::Distance | Type::Angle
    )
}

/// The type that both can be taken as. An `f32` has no unit, so it goes with metres and degrees.
fn common(a: &Type, b: &Type) -> Option<Type> {
    Some(match (a, b) {
        (Type::Unknown, _) | (_, Type::Unknown) => Type::Unknown,
        (Type::Integer(_), Type::Integer(_)) => Type::NUMBER,
        (Type::Integer(_), Type::Real) | (Type::Real, Type::Integer(_)) => Type::Real,
        (Type::Real, unit @ (Type::Distance | Type::Angle))
        | (unit @ (Type::Distance | Type::Angle), Type::Real) => unit.clone(),
        (Type::Vector, _) => return None,
        _ if a == b => a.clone(),
        _ => return None,
    })
}

fn advice(written: &ast::Expr, found: &Type, wanted: &Type) -> Option<String> {
    let plain = matches!(found, Type::Integer(_) | Type::Real);
    let with_unit = |unit: &str| match &written.kind {
        ExprKind::Number(number) if number.written.text.as_bytes().ends_with(b"%") => {
            format!("a percentage is a plain number; multiply it, as in `{written} * 1{unit}`")
        }
        ExprKind::Number(_) => format!("give it a unit, such as `{written}{unit}`"),
        _ => format!("give it a unit by multiplying, such as `* 1{unit}`"),
    };
    Some(match (found, wanted) {
        (Type::Real, Type::Time) => with_unit("s"),
        (Type::Real, Type::Integer(_)) if !matches!(written.kind, ExprKind::Number(_)) => {
            format!("say how to round it: `round({written})` or `floor({written})`")
        }
        (_, Type::Time) if plain => with_unit("ms"),
        (_, Type::Distance) if plain => with_unit("m"),
        (_, Type::Angle) if plain => with_unit("deg"),
        (_, Type::Bool) if matches!(written.kind, ExprKind::Number(_)) => {
            "write `true` or `false`".to_owned()
        }
        (_, Type::Bool) if plain => format!("compare it, such as `{written} > 0`"),
        (Type::Enum(of), Type::Bool) => {
            let (_, first) = of.variants.first()?;
            format!("compare it, such as `{written} == {first}`")
        }
        (Type::Vector, _) => format!("name a part, such as `{written}.forward`"),
        _ => return None,
    })
}

/// An expression as a `wanted`, or unknown if it is none.
pub fn typed_as(cx: &mut Context, scope: &Scope, written: &ast::Expr, wanted: &Type) -> Typed {
    let found = typed(cx, scope, written, Some(wanted));
    fit(cx, scope, written, found, wanted)
}

/// What was `found` for an expression as a `wanted`, or unknown if it is none.
pub fn fit(cx: &Context, scope: &Scope, written: &ast::Expr, found: Typed, wanted: &Type) -> Typed {
    let is_bare_real = matches!((&found.ty, &found.form), (Type::Real, Form::Known(_)));
    match common(&found.ty, wanted) {
        None => {}
        Some(Type::Real) if matches!(wanted, Type::Integer(_)) => {}
        Some(Type::Distance | Type::Angle) if is_bare_real => {}
        Some(ty) => return convert(found, ty),
    }
    misfit(cx, scope, written, &found.ty, wanted)
}

pub(super) fn misfit(
    cx: &Context,
    scope: &Scope,
    written: &ast::Expr,
    found: &Type,
    wanted: &Type,
) -> Typed {
    let help = if is_timer(cx, scope, written) {
        Some("a timer is true while it runs; its remaining time cannot be read".to_owned())
    } else {
        advice(written, found, wanted)
    };
    let message = format!("expected {wanted}, found {found}");
    let error = Diagnostic::new(Code::TypeMismatch, written.span, message);
    cx.log.report(error.maybe_help(help));
    Typed::UNKNOWN
}

fn is_timer(cx: &Context, scope: &Scope, written: &ast::Expr) -> bool {
    let ExprKind::Name(name) = &written.kind else {
        return false;
    };
    matches!(scope.values(cx).excuse(&name.text), Some(Value::Timer(_)))
}

pub(super) fn operation(op: Arithmetic, left: Expr, right: Expr) -> Expr {
    Expr::Arithmetic(op, Box::new([left, right]))
}

fn convert(typed: Typed, ty: Type) -> Typed {
    let mut form = typed.form;
    if matches!(typed.ty, Type::Integer(_)) && matches!(ty, Type::Real) {
        form = match form {
            Form::Known(value) => Form::Known(arith::mul(value, arith::ONE)),
            Form::Dynamic(expr) => Form::Dynamic(operation(
                Arithmetic::Multiply,
                expr,
                Expr::Fixed(arith::ONE),
            )),
        };
    }
    Typed { ty, form }
}

/// Two expressions as one type.
fn pair(
    cx: &mut Context,
    scope: &Scope,
    a: &ast::Expr,
    b: &ast::Expr,
    hint: Option<&Type>,
) -> (Typed, Typed) {
    if hint.is_none() && is_bare_variant(cx, scope, a) && !is_bare_variant(cx, scope, b) {
        let (right, left) = pair(cx, scope, b, a, None);
        return (left, right);
    }
    let left = typed(cx, scope, a, hint);
    let right = typed(cx, scope, b, Some(&left.ty));
    match common(&left.ty, &right.ty) {
        Some(ty) => return (convert(left, ty.clone()), convert(right, ty)),
        None if left.ty == Type::Vector => misfit(cx, scope, a, &left.ty, &Type::Real),
        None if is_timer(cx, scope, a) => misfit(cx, scope, a, &left.ty, &right.ty),
        None => misfit(cx, scope, b, &right.ty, &left.ty),
    };
    (Typed::UNKNOWN, Typed::UNKNOWN)
}

pub fn compare(cx: &mut Context, scope: &Scope, op: Comparison, [a, b]: &[ast::Expr; 2]) -> Typed {
    let (left, right) = pair(cx, scope, a, b, None);
    if left.ty == Type::Bool && !matches!(op, Comparison::Equal | Comparison::NotEqual) {
        return misfit(cx, scope, a, &left.ty, &Type::NUMBER);
    }
    let sides = [left.finish(cx, scope), right.finish(cx, scope)];
    Typed::boolean(super::edges::compare(cx, op, sides, a.span))
}

pub fn choice(
    cx: &mut Context,
    scope: &Scope,
    [guard, a, b]: &[ast::Expr; 3],
    hint: Option<&Type>,
) -> Typed {
    let guard = condition(cx, scope, guard);
    let (then, otherwise) = pair(cx, scope, a, b, hint);
    let ty = then.ty.clone();
    let parts = [guard, then.finish(cx, scope), otherwise.finish(cx, scope)];
    Typed::new(ty, Expr::If(Box::new(parts)))
}

pub fn negate(cx: &mut Context, scope: &Scope, inner: &ast::Expr) -> Typed {
    let Typed { ty, form } = typed(cx, scope, inner, None);
    match form {
        _ if ty == Type::Unknown => Typed::UNKNOWN,
        _ if !is_number(&ty) => misfit(cx, scope, inner, &ty, &Type::NUMBER),
        Form::Known(value) => Typed::known(ty, arith::sub(0, value)),
        Form::Dynamic(expr) => {
            Typed::new(ty, operation(Arithmetic::Subtract, Expr::Fixed(0), expr))
        }
    }
}

/// An operation on two numbers of one type, which gives that type.
pub fn uniform(
    cx: &mut Context,
    scope: &Scope,
    op: Arithmetic,
    a: &ast::Expr,
    b: &ast::Expr,
) -> Typed {
    let (left, right) = pair(cx, scope, a, b, None);
    match left.ty.clone() {
        Type::Unknown => Typed::UNKNOWN,
        ty if is_number(&ty) => apply(cx, scope, op, left, right, ty),
        ty => misfit(cx, scope, a, &ty, &Type::NUMBER),
    }
}

pub fn arithmetic(cx: &mut Context, scope: &Scope, op: Operator, [a, b]: &[ast::Expr; 2]) -> Typed {
    let dividing = match op {
        Operator::Add => return uniform(cx, scope, Arithmetic::Add, a, b),
        Operator::Subtract => return uniform(cx, scope, Arithmetic::Subtract, a, b),
        Operator::Multiply => false,
        Operator::Divide => true,
    };
    let mut left = typed(cx, scope, a, None);
    let mut right = typed(cx, scope, b, None);
    if left.is_unknown() || right.is_unknown() {
        return Typed::UNKNOWN;
    } else if !is_number(&left.ty) {
        return misfit(cx, scope, a, &left.ty, &Type::NUMBER);
    } else if !is_number(&right.ty) {
        return misfit(cx, scope, b, &right.ty, &Type::NUMBER);
    } else if dividing && matches!(right.form, Form::Known(0)) {
        cx.log.mismatch(b.span, "this divides by zero");
        return Typed::UNKNOWN;
    }
    // The factor with no unit goes on the right, and a whole one sooner than a real one.
    let plainness = |ty: &Type| match ty {
        Type::Integer(_) => 2,
        Type::Real => 1,
        _ => 0,
    };
    if !dividing && plainness(&left.ty) > plainness(&right.ty) {
        std::mem::swap(&mut left, &mut right);
    }
    if dividing && matches!((&left.ty, &right.ty), (Type::Integer(_), Type::Real)) {
        left = convert(left, Type::Real);
    }
    let mut ty = left.ty.clone();
    let op = match (&right.ty, dividing) {
        (Type::Integer(_), false) => Arithmetic::Multiply,
        (Type::Integer(_), true) => Arithmetic::Divide,
        (Type::Real, false) => Arithmetic::MultiplyReal,
        (Type::Real, true) => Arithmetic::DivideReal,
        (unit, true) if *unit == ty => {
            ty = Type::Real;
            Arithmetic::DivideReal
        }
        (unit, _) => {
            let message = format!("expected a number with no unit, found {unit}");
            cx.log.mismatch(b.span, &message);
            return Typed::UNKNOWN;
        }
    };
    apply(cx, scope, op, left, right, ty)
}

fn apply(
    cx: &mut Context,
    scope: &Scope,
    op: Arithmetic,
    left: Typed,
    right: Typed,
    ty: Type,
) -> Typed {
    if let Form::Known(a) = left.form
        && let Form::Known(b) = right.form
    {
        return Typed::known(ty, op.apply(a, b));
    }
    let expr = operation(op, left.finish(cx, scope), right.finish(cx, scope));
    Typed::new(ty, expr)
}
