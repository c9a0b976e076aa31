//! Names in expressions.

use super::{Form, Scope, Setting, Typed, Value, arms, bindings, slots};
use crate::context::Context;
use crate::{enums, names};
use sinew_base::Code;
use sinew_model::{Direction, Enum, Expr, Name, Origin, Type};
use sinew_syntax::ast::{self, ExprKind, StatePath};
use std::sync::Arc;

pub fn name(cx: &mut Context, scope: &Scope, name: &Name, hint: Option<&Type>) -> Typed {
    if !scope.windows.is_empty()
        && let Some(place) = scope.windows.iter().position(|own| own.text == name.text)
    {
        cx.names.windows.get(name);
        return Typed::boolean(Expr::Window(place));
    }
    match scope.values(cx).get(name) {
        Some(Value::Input(id)) => Typed::new(cx.machine.inputs[id].ty.clone(), Expr::Input(id)),
        Some(Value::Var(id)) => Typed::new(cx.machine.vars[id].ty.clone(), Expr::Var(id)),
        Some(Value::Meter(id)) => Typed::new(Type::Real, Expr::Meter(id)),
        Some(Value::Request(id)) => Typed::boolean(Expr::Request(id)),
        Some(Value::Timer(id)) => Typed::boolean(Expr::Timer(id)),
        Some(Value::Binding(place)) => bindings::read(cx, scope, place, name.span),
        Some(Value::Arms(_)) => {
            cx.log.mismatch_with_help(
                name.span,
                &format!("`{name}` is a whole weapon"),
                &format!("ask about it with `in({name}.reloading)` or `{name}.slot`"),
            );
            Typed::UNKNOWN
        }
        Some(Value::Extern(_)) => {
            cx.log.mismatch_with_help(
                name.span,
                &format!("`{name}` is a function"),
                &format!("call it: `{name}()`"),
            );
            Typed::UNKNOWN
        }
        None => match name.text.as_bytes() {
            b"true" => Typed::boolean(Expr::Bool(true)),
            b"false" => Typed::boolean(Expr::Bool(false)),
            b"elapsed" if has_elapsed(cx) => {
                cx.machine.counts_elapsed |= !scope.is_promise();
                Typed::new(Type::Time, Expr::Elapsed)
            }
            _ => bare_variant(cx, scope, name, hint),
        },
    }
}

/// It is the time in a state, unless an enum has a value of that name.
fn has_elapsed(cx: &Context) -> bool {
    (cx.machine.is_weapon() || cx.machine.is_character()) && cx.enums.owners("elapsed").is_empty()
}

/// Whether the type of `written` can only come from what it is compared with.
pub fn is_bare_variant(cx: &Context, scope: &Scope, written: &ast::Expr) -> bool {
    let ExprKind::Name(name) = &written.kind else {
        return false;
    };
    scope.values(cx).excuse(&name.text).is_none() && !cx.enums.owners(&name.text).is_empty()
}

fn value_of(cx: &Context, of: &Arc<Enum>, name: &Name) -> Option<Typed> {
    let index = cx.enums.value(of, name)?;
    let expr = Expr::Variant(of.clone(), index);
    Some(Typed::new(Type::Enum(of.clone()), expr))
}

fn bare_variant(cx: &Context, scope: &Scope, name: &Name, hint: Option<&Type>) -> Typed {
    if let Some(Type::Enum(of)) = hint
        && let Some(typed) = value_of(cx, of, name)
    {
        return typed;
    }
    match cx.enums.owners(&name.text)[..] {
        [of] => return value_of(cx, of, name).unwrap_or(Typed::UNKNOWN),
        // It may be a value of the type that is in error.
        _ if matches!(hint, Some(Type::Unknown)) => {}
        [of, ..] => cx.log.mismatch_with_help(
            name.span,
            &format!("several enums have a `{name}`"),
            &format!("say which: `{}::{name}`", of.name),
        ),
        [] => refuse_unknown(cx, scope, name, hint),
    }
    Typed::UNKNOWN
}

fn refuse_unknown(cx: &Context, scope: &Scope, name: &Name, hint: Option<&Type>) {
    let values = scope.values(cx);
    if cx.names.windows.peek(&name.text).is_some() {
        cx.log.error_with_help(
            Code::UnknownName,
            name.span,
            &format!("the window `{name}` belongs to another state"),
            "a window is only known in the clauses of the state that declares it",
        );
    } else if cx.names.places.groups.peek(&name.text).is_some() {
        let help = format!("to test whether that group is playing, write `in({name})`");
        cx.log.report(values.unknown(name).help(help));
    } else if let Some(field) = field_called(cx, name) {
        let help = format!("to read that field of a press, write `{field}`");
        cx.log.report(names::missing(name, "value").help(help));
    } else {
        values.refuse(name, "value", &|| {
            let mut known = match hint {
                Some(Type::Enum(of)) => enums::value_names(of),
                _ => Vec::new(),
            };
            known.append(&mut values.texts());
            known.append(&mut names::of(scope.windows.iter(), |window| window));
            known
        });
    }
}

fn field_called<'a>(cx: &'a Context, name: &Name) -> Option<&'a Name> {
    for input in cx.machine.inputs.values() {
        if input.origin == Origin::Field && input.part() == name.text {
            return Some(&input.name);
        }
    }
    None
}

/// `Side::Left`
pub fn variant(cx: &Context, scope: &Scope, owner: &Name, name: &Name) -> Typed {
    let Some(place) = cx.enums.types.find(owner) else {
        return Typed::UNKNOWN;
    };
    let of = cx.enums.model(place);
    if let Some(typed) = value_of(cx, of, name) {
        return typed;
    }
    let noun = format!("value of `{owner}`");
    scope
        .values(cx)
        .refuse(name, &noun, &|| enums::value_names(of));
    Typed::UNKNOWN
}

/// `owner.part`
pub fn component(cx: &mut Context, scope: &Scope, owner: &Name, part: &Name) -> Typed {
    let meaning = scope.values(cx).excuse(&owner.text);
    if let Some(Value::Arms(_)) = meaning {
        arms::slot(cx, scope, owner, part)
    } else if scope.sees_slots(cx) && !matches!(meaning, Some(Value::Input(_))) {
        slots::variable(cx, owner, part)
    } else if let Some(Value::Request(id)) = meaning {
        crate::values::requests::field(cx, scope, id, owner, part)
    } else if let Setting::Seat = scope.setting {
        let whole = names::made_up(&format!("{owner}.{part}"), owner.span.to(part.span));
        name(cx, scope, &whole, None)
    } else {
        axis(cx, scope, owner, part)
    }
}

fn axis(cx: &mut Context, scope: &Scope, owner: &Name, part: &Name) -> Typed {
    let whole = name(cx, scope, owner, None);
    match &whole.ty {
        Type::Unknown => {}
        Type::Vector => {
            let mut words = Vec::new();
            for &axis in &Direction::AXES {
                if let Form::Dynamic(Expr::Input(id)) = whole.form
                    && axis.word() == part.text
                {
                    return Typed::new(Type::Real, Expr::Component(id, axis));
                }
                words.push(axis.word());
            }
            scope.values(cx).refuse(part, "axis", &|| words.clone());
        }
        ty => {
            let message = format!("`{owner}` is {ty}, which has no parts");
            cx.log.mismatch(owner.span, &message);
        }
    }
    Typed::UNKNOWN
}

/// `in(group)` or `in(state@group)`
pub fn membership(cx: &Context, path: &StatePath) -> Typed {
    let places = &cx.names.places;
    let name = &path.name;
    if let Some(group) = &path.group {
        if let Some(state) = places.state_in(name, group, cx.log) {
            return Typed::boolean(Expr::InState(state));
        }
    } else if let Some(group) = places.groups.get(name) {
        return Typed::boolean(Expr::InGroup(group));
    } else {
        let known = || places.groups.texts();
        places.refuse(cx, name, "group", &known, &|path| {
            format!("write `in({path})`")
        });
    }
    Typed::UNKNOWN
}
