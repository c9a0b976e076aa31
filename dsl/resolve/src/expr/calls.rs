//! Calls of conditions and of built-in functions.

use super::{Scope, Typed, Value, numeric, operators};
use crate::context::Context;
use crate::{inert, names};
use sinew_model::{Arithmetic, Expr, Name, RequestId};
use sinew_syntax::ast::{self, ExprKind};

pub(super) fn call(cx: &mut Context, scope: &Scope, name: &Name, arguments: &[ast::Expr]) -> Typed {
    match (name.text.as_str(), arguments) {
        ("min", [a, b]) => {
            scope.values(cx).excuse("min");
            return operators::uniform(cx, scope, Arithmetic::Min, a, b);
        }
        ("max", [a, b]) => {
            scope.values(cx).excuse("max");
            return operators::uniform(cx, scope, Arithmetic::Max, a, b);
        }
        ("round", [x]) => return numeric::round(cx, scope, x),
        ("floor", [x]) => return numeric::floor(cx, scope, x),
        ("abs", [x]) => return numeric::abs(cx, scope, x),
        ("length", [vector]) => return numeric::length(cx, scope, vector),
        ("pending", [argument]) => {
            if let ExprKind::Name(request) = &argument.kind {
                scope.values(cx).excuse("pending");
                return pending(cx, scope, request);
            }
        }
        _ => {}
    }
    let values = scope.values(cx);
    let problem = match (values.get(name), name.text.as_str()) {
        (Some(Value::Extern(_)), _) if !arguments.is_empty() => "takes no arguments",
        (Some(Value::Extern(id)), _) if cx.machine.externs[id].condition => {
            return Typed::boolean(Expr::Extern(id));
        }
        (Some(Value::Extern(_)), _) => {
            "is an action, and gives no value; a condition is declared with `-> bool`"
        }
        (_, "min" | "max") => "takes two values",
        (_, "round" | "floor" | "abs" | "length") => "takes one value",
        (_, "pending") => "takes the name of a request",
        (_, "in") => "takes a group, or `state@group`",
        _ => {
            values.refuse(name, "function", &|| {
                let mut known = scope.functions(cx);
                known.extend_from_slice(&[
                    "min", "max", "abs", "round", "floor", "length", "pending", "in",
                ]);
                known
            });
            return Typed::UNKNOWN;
        }
    };
    cx.log.mismatch(name.span, &format!("`{name}` {problem}"));
    Typed::UNKNOWN
}

fn pending(cx: &mut Context, scope: &Scope, name: &Name) -> Typed {
    if name.text != "switch" {
        if let Some(id) = request(cx, scope, name) {
            return Typed::boolean(Expr::Pending(id));
        }
    } else {
        inert::pending_switch(cx, name.span);
        return Typed::boolean(Expr::PendingSwitch);
    }
    Typed::UNKNOWN
}

pub fn request(cx: &Context, scope: &Scope, name: &Name) -> Option<RequestId> {
    let values = scope.values(cx);
    match values.get(name) {
        Some(Value::Request(id)) => return Some(id),
        Some(other) => {
            let message = format!("`{name}` is {}, not a request", other.describe());
            cx.log.mismatch(name.span, &message);
        }
        None => values.refuse(name, "request", &|| {
            let mut known = names::of(cx.machine.requests.values(), |request| &request.name);
            if !cx.machine.is_character() {
                known.push("switch");
            }
            known
        }),
    }
    None
}
