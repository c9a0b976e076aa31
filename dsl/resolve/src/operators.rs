//! Which types go together, and what an operator makes of them.

use super::expr::{Form, Typed, Value};
use super::machine::Resolver;
use sinew_model::{Arithmetic, Comparison, Expr, Type};
use sinew_runtime::arith;
use sinew_syntax::ast::{self, ExprKind, Operator};

fn is_number(ty: &Type) -> bool {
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
        _ if a == b && *a != Type::Vector => a.clone(),
        _ => return None,
    })
}

fn advice(written: &ast::Expr, found: &Type, wanted: &Type) -> Option<String> {
    let plain = matches!(found, Type::Integer(_) | Type::Real);
    let with_unit = |unit: &str| match written.kind {
        ExprKind::Number(_) if written.to_string().ends_with('%') => {
            format!("a percentage is a plain number; multiply it, as in `{written} * 1{unit}`")
        }
        ExprKind::Number(_) => format!("give it a unit, such as `{written}{unit}`"),
        _ => format!("give it a unit by multiplying, such as `* 1{unit}`"),
    };
    Some(match (found, wanted) {
        (Type::Real, Type::Time) => with_unit("s"),
        (_, Type::Time) if plain => with_unit("ms"),
        (_, Type::Distance) if plain => with_unit("m"),
        (_, Type::Angle) if plain => with_unit("deg"),
        (_, Type::Bool) if matches!(written.kind, ExprKind::Number(_)) => {
            "write `true` or `false`".to_owned()
        }
        (_, Type::Bool) if plain => format!("compare it, such as `{written} > 0`"),
        (Type::Enum(of), Type::Bool) => {
            format!("compare it, such as `{written} == {}`", of.names().next()?)
        }
        (Type::Vector, _) => format!("name a part, such as `{written}.forward`"),
        _ => return None,
    })
}

impl Resolver<'_, '_> {
    /// An expression as a `wanted`, or unknown if it is none.
    pub fn typed_as(&mut self, written: &ast::Expr, wanted: &Type) -> Typed {
        let typed = self.typed(written, Some(wanted));
        match (common(&typed.ty, wanted), wanted) {
            (Some(Type::Real), Type::Integer(_)) | (None, _) => {
                self.misfit(written, &typed.ty, wanted)
            }
            (Some(Type::Distance | Type::Angle), _)
                if matches!((&typed.ty, &typed.form), (Type::Real, Form::Known(_))) =>
            {
                self.misfit(written, &typed.ty, wanted)
            }
            (Some(ty), _) => self.convert(typed, ty),
        }
    }

    fn misfit(&mut self, written: &ast::Expr, found: &Type, wanted: &Type) -> Typed {
        let help = if self.is_timer(written) {
            Some("a timer is true while it runs; its remaining time cannot be read".to_owned())
        } else {
            advice(written, found, wanted)
        };
        self.mismatch(
            written.span,
            format!("expected {wanted}, found {found}"),
            help,
        );
        Typed::UNKNOWN
    }

    fn is_timer(&self, written: &ast::Expr) -> bool {
        matches!(&written.kind, ExprKind::Name(name) if matches!(self.values.get(&name.text), Some(Value::Timer(_))))
    }

    fn convert(&mut self, typed: Typed, ty: Type) -> Typed {
        match (&typed.ty, &ty) {
            (Type::Integer(_), Type::Real) => match typed.form {
                Form::Known(value) => Typed::known(ty, arith::mul(value, arith::ONE)),
                Form::Dynamic(expr) => Typed::new(
                    ty,
                    Expr::Arithmetic(
                        Arithmetic::Multiply,
                        Box::new([expr, Expr::Fixed(arith::ONE)]),
                    ),
                ),
            },
            _ => Typed { ty, ..typed },
        }
    }

    /// Two expressions as one type.
    fn pair(&mut self, a: &ast::Expr, b: &ast::Expr, hint: Option<&Type>) -> (Typed, Typed) {
        if hint.is_none() && self.is_bare_variant(a) && !self.is_bare_variant(b) {
            let (b, a) = self.pair(b, a, None);
            return (a, b);
        }
        let left = self.typed(a, hint);
        let right = self.typed(b, Some(&left.ty));
        match common(&left.ty, &right.ty) {
            Some(ty) => (self.convert(left, ty.clone()), self.convert(right, ty)),
            None if left.ty == Type::Vector => {
                (self.misfit(a, &left.ty, &Type::Real), Typed::UNKNOWN)
            }
            None if self.is_timer(a) => (self.misfit(a, &left.ty, &right.ty), Typed::UNKNOWN),
            None => (Typed::UNKNOWN, self.misfit(b, &right.ty, &left.ty)),
        }
    }

    pub fn compare(&mut self, op: Comparison, [a, b]: &[ast::Expr; 2]) -> Typed {
        let (left, right) = self.pair(a, b, None);
        if left.ty == Type::Bool && !matches!(op, Comparison::Equal | Comparison::NotEqual) {
            return self.misfit(a, &left.ty, &Type::NUMBER);
        }
        Typed::boolean(Expr::Compare(
            op,
            Box::new([self.finish(left), self.finish(right)]),
        ))
    }

    pub fn choice(&mut self, [guard, a, b]: &[ast::Expr; 3], hint: Option<&Type>) -> Typed {
        let guard = self.expect(guard, &Type::Bool);
        let (then, otherwise) = self.pair(a, b, hint);
        Typed::new(
            then.ty.clone(),
            Expr::If(Box::new([guard, self.finish(then), self.finish(otherwise)])),
        )
    }

    pub fn negate(&mut self, inner: &ast::Expr) -> Typed {
        match self.typed(inner, None) {
            Typed {
                ty: Type::Unknown, ..
            } => Typed::UNKNOWN,
            Typed { ty, .. } if !is_number(&ty) => self.misfit(inner, &ty, &Type::NUMBER),
            Typed {
                ty,
                form: Form::Known(value),
            } => Typed::known(ty, arith::sub(0, value)),
            Typed {
                ty,
                form: Form::Dynamic(expr),
            } => Typed::new(
                ty,
                Expr::Arithmetic(Arithmetic::Subtract, Box::new([Expr::Fixed(0), expr])),
            ),
        }
    }

    /// An operation on two numbers of one type, which gives that type.
    pub fn uniform(&mut self, op: Arithmetic, a: &ast::Expr, b: &ast::Expr) -> Typed {
        let (left, right) = self.pair(a, b, None);
        match left.ty.clone() {
            Type::Unknown => Typed::UNKNOWN,
            ty if is_number(&ty) => self.apply(op, left, right, ty),
            ty => self.misfit(a, &ty, &Type::NUMBER),
        }
    }

    pub fn arithmetic(&mut self, op: Operator, [a, b]: &[ast::Expr; 2]) -> Typed {
        let dividing = match op {
            Operator::Add => return self.uniform(Arithmetic::Add, a, b),
            Operator::Subtract => return self.uniform(Arithmetic::Subtract, a, b),
            Operator::Multiply => false,
            Operator::Divide => true,
        };
        let mut left = self.typed(a, None);
        let mut right = self.typed(b, None);
        if left.ty == Type::Unknown || right.ty == Type::Unknown {
            return Typed::UNKNOWN;
        }
        if let Some((written, typed)) = [(a, &left), (b, &right)]
            .into_iter()
            .find(|(_, typed)| !is_number(&typed.ty))
        {
            return self.misfit(written, &typed.ty.clone(), &Type::NUMBER);
        }
        if dividing && matches!(right.form, Form::Known(0)) {
            self.mismatch(b.span, "this divides by zero", None);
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
            left = self.convert(left, Type::Real);
        }
        let (op, ty) = match (&right.ty, dividing) {
            (Type::Integer(_), false) => (Arithmetic::Multiply, left.ty.clone()),
            (Type::Integer(_), true) => (Arithmetic::Divide, left.ty.clone()),
            (Type::Real, false) => (Arithmetic::MultiplyReal, left.ty.clone()),
            (Type::Real, true) => (Arithmetic::DivideReal, left.ty.clone()),
            (unit, true) if *unit == left.ty => (Arithmetic::DivideReal, Type::Real),
            (unit, _) => {
                self.mismatch(
                    b.span,
                    format!("expected a number with no unit, found {unit}"),
                    None,
                );
                return Typed::UNKNOWN;
            }
        };
        self.apply(op, left, right, ty)
    }

    fn apply(&mut self, op: Arithmetic, left: Typed, right: Typed, ty: Type) -> Typed {
        match (&left.form, &right.form) {
            (&Form::Known(a), &Form::Known(b)) => Typed::known(ty, op.apply(a, b)),
            _ => Typed::new(
                ty,
                Expr::Arithmetic(op, Box::new([self.finish(left), self.finish(right)])),
            ),
        }
    }
}
