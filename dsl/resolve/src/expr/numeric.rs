//! `round`, `floor`, `abs` and `length`. All but the last are written out in plain arithmetic.

use super::operators::{is_number, misfit, operation};
use super::{Form, Scope, Typed, size, typed};
use crate::context::Context;
use sinew_model::{Arithmetic, Comparison, Expr, Type};
use sinew_runtime::arith::{self, ONE};
use sinew_syntax::ast;

/// Halves go away from zero.
pub(super) fn round(cx: &mut Context, scope: &Scope, written: &ast::Expr) -> Typed {
    whole(
        cx,
        scope,
        written,
        |x| arith::mul_real(x, 1),
        |x| operation(Arithmetic::MultiplyReal, x, Expr::Fixed(1)),
    )
}

pub(super) fn floor(cx: &mut Context, scope: &Scope, written: &ast::Expr) -> Typed {
    whole(
        cx,
        scope,
        written,
        |x| x.div_euclid(ONE),
        |x| {
            // Dividing rounds toward zero.
            let sides = Box::new([x.clone(), Expr::Fixed(0)]);
            let is_negative = Expr::Compare(Comparison::Less, sides);
            let bias = Expr::If(Box::new([
                is_negative,
                Expr::Fixed(ONE - 1),
                Expr::Fixed(0),
            ]));
            let biased = operation(Arithmetic::Subtract, x, bias);
            operation(Arithmetic::Divide, biased, Expr::Fixed(ONE))
        },
    )
}

fn whole(
    cx: &mut Context,
    scope: &Scope,
    written: &ast::Expr,
    of_known: fn(i64) -> i64,
    of_dynamic: fn(Expr) -> Expr,
) -> Typed {
    let found = typed(cx, scope, written, None);
    match (&found.ty, &found.form) {
        (Type::Unknown | Type::Integer(_), _) => found,
        (Type::Real | Type::Distance | Type::Angle, &Form::Known(x)) => {
            Typed::known(Type::NUMBER, of_known(x))
        }
        (Type::Real | Type::Distance | Type::Angle, Form::Dynamic(x)) => {
            match cx.spend(size(x), written.span) {
                true => Typed::new(Type::NUMBER, of_dynamic(x.clone())),
                false => Typed::UNKNOWN,
            }
        }
        (ty, _) => misfit(cx, scope, written, ty, &Type::Real),
    }
}

pub(super) fn abs(cx: &mut Context, scope: &Scope, written: &ast::Expr) -> Typed {
    let Typed { ty, form } = typed(cx, scope, written, None);
    let ty = match ty {
        Type::Unknown => return Typed::UNKNOWN,
        Type::Integer(_) => Type::NUMBER,
        ty if is_number(&ty) => ty,
        ty => return misfit(cx, scope, written, &ty, &Type::Real),
    };
    match form {
        Form::Known(x) => Typed::known(ty, x.saturating_abs()),
        Form::Dynamic(x) if cx.spend(size(&x), written.span) => {
            let opposite = operation(Arithmetic::Subtract, Expr::Fixed(0), x.clone());
            Typed::new(ty, operation(Arithmetic::Max, x, opposite))
        }
        Form::Dynamic(_) => Typed::UNKNOWN,
    }
}

pub(super) fn length(cx: &mut Context, scope: &Scope, written: &ast::Expr) -> Typed {
    match typed(cx, scope, written, None) {
        Typed {
            ty: Type::Unknown, ..
        } => Typed::UNKNOWN,
        Typed {
            ty: Type::Vector,
            form: Form::Dynamic(Expr::Input(id)),
        } => Typed::new(Type::Real, Expr::Magnitude(id)),
        Typed { ty, .. } => misfit(cx, scope, written, &ty, &Type::Vector),
    }
}
