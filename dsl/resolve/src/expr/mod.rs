//! Expressions: their types, and their values where those are known.

pub mod arms;
pub mod bindings;
pub mod calls;
pub mod constant;
mod edges;
mod numeric;
mod operands;
mod operators;
mod scope;
pub mod slots;

pub use bindings::Binding;
pub use operators::{fit, typed_as};
pub use scope::{Scope, Setting, Value};

use crate::context::Context;
use sinew_base::{Span, limits};
use sinew_model::{Aside, Expr, Guard, RequestId, Type};
use sinew_syntax::ast::{self, ExprKind, StatePath};

#[derive(Clone)]
pub struct Typed {
    pub ty: Type,
    pub form: Form,
}

#[derive(Clone)]
pub enum Form {
    /// A number worked out already. It takes a place in the tuning only if something reads it.
    Known(i64),
    Dynamic(Expr),
}

impl Typed {
    /// An error has been reported.
    pub const UNKNOWN: Self = Self::known(Type::Unknown, 0);

    pub const fn known(ty: Type, value: i64) -> Self {
        Self {
            ty,
            form: Form::Known(value),
        }
    }

    pub fn new(ty: Type, expr: Expr) -> Self {
        Self {
            ty,
            form: Form::Dynamic(expr),
        }
    }

    pub fn boolean(expr: Expr) -> Self {
        Self::new(Type::Bool, expr)
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.ty, Type::Unknown)
    }

    /// Its value, if that is known and not in error.
    pub fn value(&self) -> Option<i64> {
        match self.form {
            Form::Known(value) if !self.is_unknown() => Some(value),
            _ => None,
        }
    }

    /// Gives a known number its place in the tuning.
    pub fn finish(self, cx: &mut Context, scope: &Scope) -> Expr {
        if self.is_unknown() {
            return Expr::Bool(false);
        }
        match self.form {
            Form::Known(value) if scope.is_promise() => Expr::Fixed(value),
            Form::Known(value) => Expr::Number(cx.number(value)),
            Form::Dynamic(expr) => expr,
        }
    }
}

pub fn guard(cx: &mut Context, scope: &Scope, written: &ast::Expr) -> Guard {
    Guard {
        expr: condition(cx, scope, written),
        span: written.span,
        text: Aside(written.to_string()),
    }
}

pub fn optional_guard(
    cx: &mut Context,
    scope: &Scope,
    written: &Option<ast::Expr>,
) -> Option<Guard> {
    Some(guard(cx, scope, written.as_ref()?))
}

pub fn condition(cx: &mut Context, scope: &Scope, written: &ast::Expr) -> Expr {
    expect(cx, scope, written, &Type::Bool)
}

pub fn expect(cx: &mut Context, scope: &Scope, written: &ast::Expr, wanted: &Type) -> Expr {
    typed_as(cx, scope, written, wanted).finish(cx, scope)
}

/// `hint` is the type that would fit, which tells which enum a bare variant belongs to.
pub fn typed(cx: &mut Context, scope: &Scope, written: &ast::Expr, hint: Option<&Type>) -> Typed {
    if scope.depth > limits::EXPRESSION_DEPTH {
        too_deep(cx, written.span);
        return Typed::UNKNOWN;
    }
    if !cx.spend(1, written.span) {
        return Typed::UNKNOWN;
    }
    let inside = Scope {
        depth: scope.depth + 1,
        ..*scope
    };
    let typed = unbounded(cx, &inside, written, hint);
    match &typed.form {
        Form::Dynamic(expr) if scope.depth == 0 && !is_within_limits(cx, expr, written.span) => {
            Typed::UNKNOWN
        }
        _ => typed,
    }
}

fn unbounded(cx: &mut Context, scope: &Scope, written: &ast::Expr, hint: Option<&Type>) -> Typed {
    match &written.kind {
        ExprKind::Number(number) => constant::literal(cx, scope, number, None),
        ExprKind::Frames(count, rate) => constant::literal(cx, scope, count, Some(rate)),
        ExprKind::Name(name) => operands::name(cx, scope, name, hint),
        ExprKind::Variant(owner, name) => operands::variant(cx, scope, owner, name),
        ExprKind::Component(owner, name) => operands::component(cx, scope, owner, name),
        ExprKind::InArms(slot, path) if scope.sees_slots(cx) => {
            slots::membership(cx, slot, Some(path))
        }
        ExprKind::In(StatePath { name, group: None }) if scope.sees_slots(cx) => {
            slots::membership(cx, name, None)
        }
        ExprKind::InArms(arms, path) => arms::membership(cx, scope, arms, path),
        ExprKind::In(path) => operands::membership(cx, path),
        ExprKind::Call(name, arguments) => calls::call(cx, scope, name, arguments),
        ExprKind::Parenthesised(inner) => typed(cx, scope, inner, hint),
        ExprKind::Not(inner) => Typed::boolean(condition(cx, scope, inner).negated()),
        ExprKind::All(parts) => Typed::boolean(Expr::All(conditions(cx, scope, parts))),
        ExprKind::Any(parts) => Typed::boolean(Expr::Any(conditions(cx, scope, parts))),
        ExprKind::Negate(inner) => operators::negate(cx, scope, inner),
        ExprKind::Compare(op, sides) => operators::compare(cx, scope, *op, sides),
        ExprKind::Arithmetic(op, sides) => operators::arithmetic(cx, scope, *op, sides),
        ExprKind::If(parts) => operators::choice(cx, scope, parts, hint),
        ExprKind::Broken => {
            cx.machine.header.broken = true;
            Typed::UNKNOWN
        }
    }
}

fn conditions(cx: &mut Context, scope: &Scope, parts: &[ast::Expr]) -> Vec<Expr> {
    let mut conditions = Vec::new();
    for part in parts {
        conditions.push(condition(cx, scope, part));
    }
    conditions
}

fn is_within_limits(cx: &Context, expr: &Expr, span: Span) -> bool {
    if expr.children().is_empty() {
        return true;
    } else if size(expr) > limits::EXPRESSION_SIZE {
        let what = "parts in one expression, with every `let` written out";
        cx.log.limit(span, limits::EXPRESSION_SIZE, what);
    } else if depth(expr) > limits::EXPRESSION_DEPTH {
        too_deep(cx, span);
    } else {
        return true;
    }
    false
}

fn too_deep(cx: &Context, span: Span) {
    let what = "levels in one expression, with every `let` written out";
    cx.log.limit(span, limits::EXPRESSION_DEPTH, what);
}

/// How many operators and operands it has.
pub fn size(expr: &Expr) -> usize {
    let mut total = 1;
    for child in expr.children() {
        total += size(child);
    }
    total
}

fn depth(expr: &Expr) -> usize {
    let mut deepest = 0;
    for child in expr.children() {
        deepest = deepest.max(depth(child));
    }
    1 + deepest
}

/// The requests that are used up when these guards hold.
pub fn consumed(guards: &[Guard]) -> Vec<RequestId> {
    Expr::requests_named(guards.iter().map(|guard| &guard.expr))
}
