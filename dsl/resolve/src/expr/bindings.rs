//! `const` and `let`, each resolved when it is first used.

use super::{Form, Scope, Typed};
use crate::context::Context;
use sinew_base::{Code, Span};
use sinew_model::{Name, Type};
use sinew_syntax::ast;

pub struct Binding<'a> {
    name: &'a Name,
    written: &'a ast::Expr,
    constant: bool,
    progress: Progress,
}

enum Progress {
    Waiting,
    Underway,
    Done(Typed),
}

impl<'a> Binding<'a> {
    pub fn new(name: &'a Name, written: &'a ast::Expr, constant: bool) -> Self {
        Self {
            name,
            written,
            constant,
            progress: Progress::Waiting,
        }
    }
}

/// What a binding stands for, where it is `used`.
pub(super) fn read(cx: &mut Context, scope: &Scope, place: usize, used: Span) -> Typed {
    let binding = &cx.bindings[place];
    if cx.base.is_some() {
        cx.log.note_read(used, binding.name.span);
    }
    match &binding.progress {
        Progress::Waiting => resolve(cx, place, scope.depth),
        Progress::Underway => {
            let message = format!("`{}` is defined in terms of itself", binding.name);
            cx.log.error(Code::UnknownName, used, &message);
            Typed::UNKNOWN
        }
        Progress::Done(typed) => {
            let typed = typed.clone();
            let size = match &typed.form {
                Form::Dynamic(expr) => super::size(expr),
                Form::Known(_) => 0,
            };
            if cx.spend(size, used) {
                typed
            } else {
                Typed::UNKNOWN
            }
        }
    }
}

/// The type and the value of a `const`, once all are resolved.
pub fn constant(cx: &Context, place: usize) -> (Type, i64) {
    match &cx.bindings[place].progress {
        Progress::Done(Typed {
            ty,
            form: Form::Known(value),
        }) => (ty.clone(), *value),
        _ => (Type::Unknown, 0),
    }
}

/// Resolves those that nothing has used.
pub fn finish(cx: &mut Context) {
    for place in 0..cx.bindings.len() {
        if let Progress::Waiting = cx.bindings[place].progress {
            resolve(cx, place, 0);
        }
    }
}

fn resolve(cx: &mut Context, place: usize, depth: usize) -> Typed {
    cx.bindings[place].progress = Progress::Underway;
    let Binding {
        name,
        written,
        constant,
        ..
    } = cx.bindings[place];
    // It means the same wherever it is used.
    let scope = Scope {
        depth,
        ..Scope::ITEM
    };
    let mut typed = super::typed(cx, &scope, written, None);
    if let Form::Dynamic(expr) = &typed.form {
        if constant && !typed.is_unknown() {
            cx.log.mismatch_with_help(
                written.span,
                "a `const` is a number, a time, a distance or an angle, known when the spec is compiled",
                &format!("write `let {name}` to name any other expression"),
            );
            typed = Typed::UNKNOWN;
        } else if !super::is_within_limits(cx, expr, written.span) {
            typed = Typed::UNKNOWN;
        }
    }
    let value = match typed.form {
        Form::Known(value) => Some(value),
        Form::Dynamic(_) => None,
    };
    let bindings = &mut cx.machine.header.bindings;
    bindings.push((name.span, typed.ty.clone(), value));
    cx.bindings[place].progress = Progress::Done(typed.clone());
    typed
}
