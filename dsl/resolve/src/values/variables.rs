//! Each `var` and `shared`, a loadout's pools and a roster's fields.

use super::types;
use crate::context::Context;
use crate::expr::{self, Scope, constant};
use crate::inert;
use sinew_model::{Aside, Expr, Type, Var, VarId};
use sinew_syntax::ast;

/// Adds the variable, with the kind of its type.
pub fn declare(cx: &mut Context, written: &ast::Var, docs: &[String]) -> VarId {
    let mut ty = types::declared(cx, &written.ty);
    if let Type::Real | Type::Vector = ty
        && let ast::Type::Named(name) = &written.ty
    {
        cx.log.mismatch_with_help(
            name.span,
            &format!("a variable cannot be `{name}`"),
            "use a range such as `0..=100`, a `bool` or an enum; that keeps the checks exact",
        );
        ty = Type::Unknown;
    }
    if written.shared {
        inert::shared(cx, &written.name);
    }
    cx.machine.vars.push(Var {
        name: written.name.clone(),
        docs: Aside(docs.to_vec()),
        shared: written.shared,
        of_slot: None,
        ty,
        bounds: None,
        initial: Expr::Bool(false),
    })
}

/// Reads its bounds and its first value.
pub fn define(cx: &mut Context, scope: &Scope, id: VarId, written: &ast::Var) {
    let (ty, bounds) = match (&written.ty, cx.machine.vars[id].ty.clone()) {
        (ast::Type::Range(low, high), _) => types::range(cx, scope, low, high),
        (_, ty @ Type::Integer(_)) => {
            let bounds = cx.bounds(ty.range());
            (ty, Some(bounds))
        }
        (_, ty) => (ty, None),
    };
    let range = cx.machine.range(&ty, bounds);
    let errors = cx.log.count();
    let initial = initial(cx, scope, written, &ty, range);
    // A `like` blames the restated name for a first value that it inherits.
    if let Some(base) = cx.base
        && let Some(value) = &written.initial
        && value.span == written.name.span
    {
        let base = base.name();
        let help = format!("this is its first value in `{base}`; give it another with `= …`");
        cx.log.replace_help(errors, help);
    }
    let var = &mut cx.machine.vars[id];
    var.ty = ty;
    var.bounds = bounds;
    var.initial = initial;
}

fn initial(
    cx: &mut Context,
    scope: &Scope,
    written: &ast::Var,
    ty: &Type,
    range: (i64, i64),
) -> Expr {
    let (lowest, _) = range;
    let number = match (&written.initial, ty) {
        (Some(value), Type::Integer(_)) => match constant::known(cx, scope, value, ty) {
            Some(known) if constant::within(cx, known, range, &written.name.text, value.span) => {
                known
            }
            _ => lowest,
        },
        (Some(value), _) => {
            let errors = cx.log.count();
            let initial = expr::expect(cx, scope, value, ty);
            if !matches!(initial, Expr::Bool(_) | Expr::Variant(..)) && cx.log.count() == errors {
                constant::refuse_unknown(cx, value.span);
            }
            return initial;
        }
        (None, Type::Integer(_)) if matches!(written.ty, ast::Type::Range(..)) => lowest,
        (None, Type::Integer(_)) => 0,
        (None, Type::Enum(of)) => return Expr::Variant(of.clone(), 0),
        (None, _) => return Expr::Bool(false),
    };
    Expr::Number(cx.number(number))
}
