//! Requests and their fields.

use super::{ranged_input, types};
use crate::context::Context;
use crate::expr::{Scope, Typed, Value, constant};
use crate::index::Kind;
use crate::names;
use sinew_base::limits;
use sinew_model::{Aside, Expr, Input, InputId, MachineKind, Name, Origin, Request, RequestId};
use sinew_model::{Type, Var, VarId};
use sinew_syntax::ast;

pub fn declare(cx: &mut Context, name: &Name, fields: &[ast::Field], docs: &[String]) {
    if name.text == "switch" {
        let message = "`pending(switch)` is built in, so no request can be named `switch`";
        cx.log.mismatch(name.span, message);
    }
    if cx.machine.requests.len() == limits::REQUESTS {
        cx.log
            .limit(name.span, limits::REQUESTS, "requests in one item");
    }
    let id = cx.machine.requests.push(Request {
        name: name.clone(),
        docs: Aside(docs.to_vec()),
        buffer: None,
        press: Aside::default(),
    });
    if let ([first, ..], MachineKind::Roster) = (fields, cx.machine.kind) {
        return cx.log.mismatch_with_help(
            first.name.span,
            "a roster's request cannot have fields",
            "send each value beside it, as an `input`",
        );
    } else if let Some(extra) = fields.get(limits::FIELDS) {
        return cx
            .log
            .limit(extra.name.span, limits::FIELDS, "fields in one request");
    }
    for field in fields {
        declare_field(cx, id, field);
    }
}

fn declare_field(cx: &mut Context, request: RequestId, written: &ast::Field) {
    let mut ty = types::declared(cx, &written.ty);
    if ty == Type::Vector {
        let message = format!("`{}` cannot be a `vec3`", written.name);
        let help = "give the request an `f32` for each part";
        cx.log.mismatch_with_help(written.name.span, &message, help);
        ty = Type::Unknown;
    }
    let name = whole(&cx.machine.requests[request].name, &written.name);
    let id = cx.machine.inputs.next_id();
    let values = &mut cx.names.values;
    if !values.define_part(&name, &written.name, Kind::RequestField, Value::Input(id)) {
        return;
    }
    // The weapons of a loadout have to agree on their fields, whichever each reads.
    values.excuse(&name.text);
    cx.machine.inputs.push(Input {
        origin: Origin::Field,
        name,
        docs: Aside(written.docs.clone()),
        ty,
        bounds: None,
        default: Aside(0),
    });
    cx.machine.requests[request].press.fields.push(id);
}

fn whole(request: &Name, field: &Name) -> Name {
    names::made_up(&format!("{request}.{field}"), field.span)
}

/// Gives each field its variable, once the item's own are declared.
pub fn declare_variables(cx: &mut Context) {
    for id in cx.machine.requests.ids() {
        for field in cx.machine.requests[id].press.fields.clone() {
            let Input { name, ty, .. } = &cx.machine.inputs[field];
            let var = cx.machine.vars.push(Var {
                name: name.clone(),
                docs: Aside::default(),
                shared: false,
                of_slot: None,
                ty: ty.clone(),
                bounds: None,
                initial: Expr::Bool(false),
            });
            cx.machine.requests[id].press.taken.push(var);
        }
    }
}

/// Reads its buffer, and the bounds of its fields.
pub fn define(cx: &mut Context, id: RequestId, fields: &[ast::Field], buffer: &Option<ast::Expr>) {
    cx.machine.requests[id].buffer = constant::optional_time(cx, &Scope::ITEM, buffer);
    let errors = cx.log.count();
    for place in 0..cx.machine.requests[id].press.fields.len() {
        let press = &cx.machine.requests[id].press;
        let (input, var) = (press.fields[place], press.taken[place]);
        let span = cx.machine.inputs[input].name.span;
        for field in fields {
            if let (true, ast::Type::Range(low, high)) = (field.name.span == span, &field.ty) {
                ranged_input(cx, input, low, high);
            }
        }
        define_variable(cx, var, input);
    }
    if cx.log.count() == errors {
        compare_with_base(cx, &cx.machine.requests[id]);
    }
}

fn define_variable(cx: &mut Context, id: VarId, field: InputId) {
    let input = &cx.machine.inputs[field];
    let (ty, bounds, default) = (input.ty.clone(), input.bounds, *input.default);
    let (bounds, initial) = match &ty {
        Type::Bool => (None, Expr::Bool(false)),
        Type::Enum(of) => (None, Expr::Variant(of.clone(), 0)),
        _ => (
            bounds.or_else(|| Some(cx.bounds(ty.range()))),
            Expr::Number(cx.number(default)),
        ),
    };
    let var = &mut cx.machine.vars[id];
    (var.ty, var.bounds, var.initial) = (ty, bounds, initial);
}

/// A `like` has the `Input` of its base.
fn compare_with_base(cx: &Context, request: &Request) {
    let Some(base) = cx.base else { return };
    let name = &request.name;
    let Some(original) = base.requests.find(|own| own.name.text == name.text) else {
        return;
    };
    let old = base.fields_of(&base.requests[original]);
    let new = cx.machine.fields_of(request);
    let mut is_same = old.len() == new.len();
    for (old, new) in old.iter().zip(&new) {
        let is_in_error = old.ty == Type::Unknown || new.ty == Type::Unknown;
        is_same &= old.name.text == new.name.text && (old.ty == new.ty || is_in_error);
    }
    if !is_same {
        let base = base.name();
        cx.log.mismatch_with_help(
            name.span,
            &format!("`{name}` has other fields in `{base}`, but `Input` is shared"),
            "leave the fields out to keep them",
        );
    }
}

/// `request.field`, as the last press that was taken has it.
pub fn field(cx: &Context, scope: &Scope, id: RequestId, owner: &Name, part: &Name) -> Typed {
    let values = scope.values(cx);
    values.get(owner);
    let request = &cx.machine.requests[id];
    if cx.machine.loadout.is_some() && request.has_fields() {
        let message = format!("only a weapon can read the fields of `{owner}`");
        cx.log.mismatch(owner.span, &message);
        return Typed::UNKNOWN;
    }
    if let Some(Value::Input(input)) = values.get(&whole(owner, part))
        && let Some(place) = request.press.fields.iter().position(|&own| own == input)
    {
        let var = request.press.taken[place];
        return Typed::new(cx.machine.vars[var].ty.clone(), Expr::Var(var));
    }
    if request.has_fields() {
        values.refuse(part, &format!("field of `{owner}`"), &|| {
            Vec::from_iter(cx.machine.fields_of(request).into_iter().map(Input::part))
        });
    } else {
        let help = format!("declare them, as in `request {owner} {{ {part}: u8 }}`");
        cx.log
            .mismatch_with_help(owner.span, &format!("`{owner}` has no fields"), &help);
    }
    Typed::UNKNOWN
}
