//! Effects.

use crate::context::Context;
use crate::expr::{self, Scope, Value, constant};
use crate::names::NameSet;
use sinew_base::{Span, wording};
use sinew_model::{Assign, Effect, EventId, Expr, ExternId, Name, Stock, Type, VarId};
use sinew_syntax::ast;

pub fn read(cx: &mut Context, scope: &Scope, written: &[ast::Effect]) -> Vec<Effect> {
    cx.spend(written.len(), cx.machine.name().span);
    let mut effects = Vec::new();
    for written in written {
        if let Some(effect) = effect(cx, scope, written) {
            effects.push(effect);
        }
    }
    effects
}

/// A guard and effects that can only read and change variables.
pub fn stock(cx: &mut Context, scope: &Scope, written: &ast::Stock) -> Stock {
    Stock {
        guard: expr::optional_guard(cx, scope, &written.guard),
        effects: read(cx, scope, &written.effects),
    }
}

fn effect(cx: &mut Context, scope: &Scope, written: &ast::Effect) -> Option<Effect> {
    match written {
        ast::Effect::Assign {
            target,
            op,
            sign,
            value,
        } => assignment(cx, scope, target, *op, *sign, value),
        ast::Effect::Action(name) => Some(Effect::Action(action(cx, scope, name)?)),
        ast::Effect::Emit { event, arguments } => emit(cx, scope, event, arguments),
        ast::Effect::Move { amount, from, to } => transfer(cx, scope, amount, from, to),
        ast::Effect::Pause(keyword, time) => pause(cx, scope, *keyword, time),
        ast::Effect::If {
            branches: written,
            otherwise,
        } => {
            let mut branches = Vec::new();
            for (guard, then) in written {
                branches.push((expr::condition(cx, scope, guard), read(cx, scope, then)));
            }
            Some(Effect::If {
                branches,
                otherwise: read(cx, scope, otherwise),
            })
        }
    }
}

fn pause(cx: &mut Context, scope: &Scope, keyword: Span, time: &ast::Expr) -> Option<Effect> {
    if !cx.machine.is_weapon() && !cx.machine.is_character() {
        let help = "only variables can be changed here";
        cx.log
            .mismatch_with_help(keyword, "only a weapon or a character can pause", help);
        return None;
    }
    Some(Effect::Pause(length(cx, scope, time)))
}

/// How long something is to last.
fn length(cx: &mut Context, scope: &Scope, written: &ast::Expr) -> Expr {
    let length = expr::typed_as(cx, scope, written, &Type::Time);
    if let Some(known) = length.value() {
        constant::length(cx, known, written.span);
    }
    length.finish(cx, scope)
}

fn transfer(
    cx: &mut Context,
    scope: &Scope,
    amount: &Option<ast::Expr>,
    from: &Name,
    to: &Name,
) -> Option<Effect> {
    let amount = match amount {
        Some(amount) => expr::expect(cx, scope, amount, &Type::NUMBER),
        None => Expr::Fixed(i64::MAX),
    };
    let source = counter(cx, scope, from);
    let destination = counter(cx, scope, to);
    if from.text == to.text && source.is_some() {
        cx.log
            .mismatch(to.span, &format!("this moves from `{from}` to itself"));
    }
    Some(Effect::Move {
        amount,
        from: source?,
        to: destination?,
    })
}

/// A name that an effect may change.
fn assignable(cx: &Context, scope: &Scope, name: &Name) -> Option<Value> {
    let can_change = |value| matches!(value, Value::Var(_) | Value::Meter(_) | Value::Timer(_));
    let values = scope.values(cx);
    let is_field = |value| match value {
        Value::Input(id) => cx.machine.inputs[id].origin == sinew_model::Origin::Field,
        // A slot's effects see every variable of its weapon.
        Value::Var(id) => cx.machine.vars[id].is_field(),
        _ => false,
    };
    match values.get(name) {
        Some(value) if is_field(value) => {
            let message = format!("`{name}` is a field, which only a press can change");
            cx.log.mismatch(name.span, &message);
        }
        Some(value) if can_change(value) => return Some(value),
        Some(other) => cx.log.mismatch_with_help(
            name.span,
            &format!("`{name}` is {}", other.describe()),
            "only a `var`, a `shared`, a `meter` or a `timer` can be changed",
        ),
        None => values.refuse(name, "variable", &|| values.texts_where(&can_change)),
    }
    None
}

fn counter(cx: &Context, scope: &Scope, name: &Name) -> Option<VarId> {
    if let Value::Var(id) = assignable(cx, scope, name)?
        && let Type::Integer(_) | Type::Unknown = cx.machine.vars[id].ty
    {
        return Some(id);
    }
    let message = match scope.values(cx).peek(&name.text) {
        Some(Value::Meter(_)) => {
            format!("`{name}` is a meter, and only whole numbers can be moved")
        }
        _ => format!("`{name}` is not a number"),
    };
    cx.log.mismatch(name.span, &message);
    None
}

fn assignment(
    cx: &mut Context,
    scope: &Scope,
    target: &Name,
    op: Assign,
    sign: Span,
    value: &ast::Expr,
) -> Option<Effect> {
    let var = match (assignable(cx, scope, target), op) {
        (Some(Value::Timer(timer)), Assign::Set) => {
            return Some(Effect::StartTimer(timer, length(cx, scope, value)));
        }
        (Some(Value::Meter(meter)), _) => {
            let value = expr::expect(cx, scope, value, &Type::Real);
            return Some(Effect::Adjust { meter, op, value });
        }
        (Some(Value::Var(var)), Assign::Set) => Some(var),
        (Some(Value::Var(_)), _) => counter(cx, scope, target),
        (Some(_), _) => {
            let help = format!("start it with `{target} = 500ms;`");
            cx.log
                .mismatch_with_help(sign, "a timer can only be set", &help);
            None
        }
        (None, _) => None,
    };
    let Some(var) = var else {
        expr::typed(cx, scope, value, Some(&Type::Unknown));
        return None;
    };
    let ty = cx.machine.vars[var].ty.clone();
    let range = match op {
        Assign::Set => cx.machine.var_range(var),
        Assign::Add | Assign::Subtract => Type::NUMBER.range(),
    };
    Some(Effect::Assign {
        var,
        op,
        value: fitted(cx, scope, value, &ty, range, target),
        span: target.span.to(value.span),
    })
}

/// A value for `name`. If it is a known integer, it must lie in `range`.
fn fitted(
    cx: &mut Context,
    scope: &Scope,
    value: &ast::Expr,
    ty: &Type,
    range: (i64, i64),
    name: &Name,
) -> Expr {
    let typed = expr::typed_as(cx, scope, value, ty);
    if let Type::Integer(_) = typed.ty
        && let Some(known) = typed.value()
    {
        constant::within(cx, known, range, &name.text, value.span);
    }
    typed.finish(cx, scope)
}

pub fn action(cx: &Context, scope: &Scope, name: &Name) -> Option<ExternId> {
    let externs = &cx.machine.externs;
    match scope.values(cx).get(name) {
        Some(Value::Extern(id)) if externs[id].chooser => {
            let message = format!("`{name}` chooses among a table's rows, and is no action");
            cx.log.mismatch(name.span, &message);
        }
        Some(Value::Extern(id)) if !externs[id].condition => return Some(id),
        Some(Value::Extern(_)) => {
            let message = format!("`{name}` is a condition, not an action");
            cx.log
                .mismatch_with_help(name.span, &message, "use it in a guard");
        }
        Some(other) => {
            let message = format!("`{name}` is {}, not an action", other.describe());
            cx.log.mismatch(name.span, &message);
        }
        None => refuse_unknown_action(cx, scope, name),
    }
    None
}

fn refuse_unknown_action(cx: &Context, scope: &Scope, name: &Name) {
    let known = || scope.functions(cx);
    let mut error = scope.values(cx).unknown_among(name, "action", &known);
    if cx.names.events.excuse(&name.text).is_some() {
        error.help = vec![format!("`{name}` is an event: write `emit {name};`")];
    } else if !cx.machine.is_weapon() && !cx.machine.is_character() {
        error.help = vec!["only variables can be changed here".to_owned()];
    } else if error.help.is_empty() {
        error.help = vec![format!("declare it: `extern fn {name}();`")];
    }
    cx.log.report(error);
}

fn emit(
    cx: &mut Context,
    scope: &Scope,
    name: &Name,
    arguments: &[(Name, ast::Expr)],
) -> Option<Effect> {
    let id = cx.names.events.find(name)?;
    // A field that is not given keeps this value, and the effect is then dropped.
    let mut values = vec![Expr::Bool(false); cx.machine.events[id].fields.len()];
    let mut given = NameSet::default();
    let mut understood = true;
    for (field, value) in arguments {
        let fields = &cx.names.fields[id.index()];
        let Some(place) = fields.get(field) else {
            let noun = format!("field of `{name}`");
            cx.names.events.refuse(field, &noun, &|| fields.texts());
            understood = false;
            continue;
        };
        understood &= given.admit(field, cx.log);
        let ty = cx.machine.events[id].fields[place].ty.clone();
        values[place] = fitted(cx, scope, value, &ty, ty.range(), field);
    }
    if given.len() == values.len() {
        return Some(Effect::Emit(id, values));
    }
    if understood {
        refuse_missing_fields(cx, name, id, &given);
    }
    None
}

fn refuse_missing_fields(cx: &Context, name: &Name, id: EventId, given: &NameSet) {
    let mut missing = Vec::new();
    for field in &cx.machine.events[id].fields {
        if given.position(&field.name.text).is_none() {
            missing.push(field.name.text.as_str());
        }
    }
    let help = format!("write `emit {name} {{ {}: … }};`", missing[0]);
    let message = format!("`{name}` needs {}", wording::quoted_list(missing, "and"));
    cx.log.mismatch_with_help(name.span, &message, &help);
}
