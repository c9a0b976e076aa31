//! Inputs, requests, variables, timers, events and extern functions.

mod arms;
mod events;
mod meters;
pub mod requests;
pub mod types;
pub mod variables;

use crate::context::Context;
use crate::expr::{Binding, Scope, Value};
use crate::index::Kind;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Aside, Extern, Input, InputId, Origin, Timer, Type};
use sinew_syntax::ast::{self, Member, MemberKind};

/// A value that has its name, and whose expressions are still to be read.
pub struct Declared<'a> {
    value: Value,
    written: &'a MemberKind,
}

/// Gives each value its name and the kind of its type.
pub fn declare<'a>(cx: &mut Context<'a>) -> Vec<Declared<'a>> {
    let mut declared = Vec::new();
    for member in cx.members {
        let machine = &cx.machine;
        let binding = Value::Binding(cx.bindings.len());
        let (name, kind, value) = match &member.kind {
            MemberKind::Input {
                name,
                ty: ast::Type::Named(of),
            } if cx.others.kinds.peek(&of.text).is_some() => {
                arms::declare(cx, name, of, &member.docs);
                continue;
            }
            MemberKind::Event { name, fields } => {
                events::declare(cx, name, fields, &member.docs);
                continue;
            }
            MemberKind::Input { name, .. } => {
                (name, Kind::Input, Value::Input(machine.inputs.next_id()))
            }
            MemberKind::Request { name, .. } => (
                name,
                Kind::Request,
                Value::Request(machine.requests.next_id()),
            ),
            MemberKind::Var(var) => {
                let kind = if var.shared { Kind::Shared } else { Kind::Var };
                (&var.name, kind, Value::Var(machine.vars.next_id()))
            }
            MemberKind::Meter(meter) => (
                &meter.name,
                Kind::Meter,
                Value::Meter(machine.meters.next_id()),
            ),
            MemberKind::Timer { name } => {
                (name, Kind::Timer, Value::Timer(machine.timers.next_id()))
            }
            MemberKind::Extern { name, .. } => {
                (name, Kind::Extern, Value::Extern(machine.externs.next_id()))
            }
            MemberKind::Const { name, .. } => (name, Kind::Const, binding),
            MemberKind::Let { name, .. } => (name, Kind::Let, binding),
            _ => continue,
        };
        if name.text == "true" || name.text == "false" {
            let message = format!("this hides the literal `{name}` throughout the item");
            let warning = Diagnostic::new(Code::Shadowed, name.span, message);
            cx.machine.header.warnings.push(warning.help("rename it"));
        }
        if cx.names.values.define(name, kind, value) {
            add(cx, member);
            declared.push(Declared {
                value,
                written: &member.kind,
            });
        }
    }
    requests::declare_variables(cx);
    declared
}

fn add<'a>(cx: &mut Context<'a>, member: &'a Member) {
    match &member.kind {
        MemberKind::Input { name, ty } => {
            let ty = types::declared(cx, ty);
            cx.machine.inputs.push(Input {
                origin: Origin::Game,
                name: name.clone(),
                docs: Aside(member.docs.clone()),
                ty,
                bounds: None,
                default: Aside(0),
            });
        }
        MemberKind::Request { name, fields, .. } => {
            requests::declare(cx, name, fields, &member.docs)
        }
        MemberKind::Var(var) => {
            variables::declare(cx, var, &member.docs);
        }
        MemberKind::Meter(meter) => meters::declare(cx, &meter.name, &member.docs),
        MemberKind::Timer { name } => {
            cx.machine.timers.push(Timer(name.clone()));
        }
        MemberKind::Extern { name, condition } => {
            cx.machine.externs.push(Extern {
                name: name.clone(),
                docs: Aside(member.docs.clone()),
                condition: *condition,
                chooser: false,
            });
        }
        MemberKind::Const { name, value } => cx.bindings.push(Binding::new(name, value, true)),
        MemberKind::Let { name, value } => cx.bindings.push(Binding::new(name, value, false)),
        _ => {}
    }
}

/// Reads the bounds, buffers and first values.
pub fn define(cx: &mut Context, declared: &[Declared]) {
    for &Declared { value, written } in declared {
        match (value, written) {
            (
                Value::Input(id),
                MemberKind::Input {
                    ty: ast::Type::Range(low, high),
                    ..
                },
            ) => ranged_input(cx, id, low, high),
            (Value::Request(id), MemberKind::Request { fields, buffer, .. }) => {
                requests::define(cx, id, fields, buffer);
            }
            (Value::Meter(id), MemberKind::Meter(meter)) => meters::define(cx, id, meter),
            (Value::Var(id), MemberKind::Var(var)) => {
                variables::define(cx, &Scope::ITEM, id, var);
            }
            _ => {}
        }
    }
}

fn ranged_input(cx: &mut Context, id: InputId, low: &ast::Expr, high: &ast::Expr) {
    let (ty, bounds) = types::range(cx, &Scope::ITEM, low, high);
    // With variants, the type is only settled once they have all been read.
    if let Some(base) = cx.base.filter(|base| !base.varies()) {
        let name = &cx.machine.inputs[id].name;
        if let Some(original) = base.inputs.values().find(|input| input.name == *name)
            && original.ty != ty
            && ty != Type::Unknown
        {
            let message = format!(
                "in `{}` these bounds need another Rust type, but `Input` is shared",
                cx.machine.name()
            );
            let help = "give the input a type such as `u16`";
            cx.log
                .mismatch_with_help(low.span.to(high.span), &message, help);
        }
    }
    let (least, most) = cx.machine.range(&ty, bounds);
    let input = &mut cx.machine.inputs[id];
    input.default = Aside(least.max(most.min(0)));
    input.ty = ty;
    input.bounds = bounds;
}
