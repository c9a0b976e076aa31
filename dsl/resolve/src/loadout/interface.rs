//! A loadout's inputs, requests and `extern fn`s, which are those of its weapons.

use crate::context::Context;
use crate::expr::{Value, slots};
use crate::index::Kind;
use crate::names;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Aside, Extern, Input, Machine, Name, Origin, Press, Request, Type};

/// Adds those of a weapon, by name. `blame` is where a slot names it.
pub fn share(cx: &mut Context, weapon: &Machine, blame: &Name) {
    let own = &mut cx.machine;
    let mut clashes = Vec::new();
    for input in weapon.inputs.values() {
        if let Some(id) = own.inputs.find(|known| known.name.text == input.name.text) {
            own.inputs[id].share_default(*input.default);
        }
        match input_named(own, &input.name) {
            Some(known) if known.ty == input.ty => {}
            Some(known) if known.ty == Type::Unknown || input.ty == Type::Unknown => {}
            None if request_named(own, &input.name).is_none() => {
                own.inputs.push(Input {
                    origin: input.origin,
                    name: input.name.clone(),
                    docs: input.docs.clone(),
                    ty: input.ty.clone(),
                    bounds: None,
                    default: input.default,
                });
            }
            _ => clashes.push(&input.name),
        }
    }
    for request in weapon.requests.values() {
        // Their inputs have just been merged by name.
        let mut press = Press::default();
        for field in weapon.fields_of(request) {
            press
                .fields
                .extend(own.inputs.find(|known| known.name.text == field.name.text));
        }
        match request_named(own, &request.name) {
            Some(known) if has_same_fields(&known.press, &press) => {}
            None if input_named(own, &request.name).is_none() => {
                own.requests.push(Request {
                    name: request.name.clone(),
                    docs: request.docs.clone(),
                    buffer: None,
                    press: Aside(press),
                });
            }
            _ => clashes.push(&request.name),
        }
    }
    for function in weapon.externs.values() {
        match extern_named(own, &function.name) {
            Some(known) if known.condition == function.condition => {}
            Some(_) => clashes.push(&function.name),
            None => {
                own.externs.push(Extern {
                    name: function.name.clone(),
                    docs: function.docs.clone(),
                    ..*function
                });
            }
        }
    }
    for name in &clashes {
        refuse_clash(cx, name, blame);
    }
    if weapon.has_choosers() {
        let message =
            format!("`{blame}` has a table with `by`, which a loadout cannot pass on to the game");
        cx.log.mismatch(blame.span, &message);
    }
}

/// In any order.
fn has_same_fields(a: &Press, b: &Press) -> bool {
    a.fields.len() == b.fields.len() && a.fields.iter().all(|field| b.fields.contains(field))
}
fn input_named<'m>(machine: &'m Machine, name: &Name) -> Option<&'m Input> {
    machine
        .inputs
        .values()
        .find(|known| known.name.text == name.text)
}

fn request_named<'m>(machine: &'m Machine, name: &Name) -> Option<&'m Request> {
    machine
        .requests
        .values()
        .find(|known| known.name.text == name.text)
}

fn extern_named<'m>(machine: &'m Machine, name: &Name) -> Option<&'m Extern> {
    machine
        .externs
        .values()
        .find(|known| known.name.text == name.text)
}

fn refuse_clash(cx: &Context, name: &Name, blame: &Name) {
    let earlier = if let Some(input) = input_named(&cx.machine, name) {
        &input.name
    } else if let Some(request) = request_named(&cx.machine, name) {
        &request.name
    } else if let Some(function) = extern_named(&cx.machine, name) {
        &function.name
    } else {
        name
    };
    let message = format!("`{name}` means one thing to `{blame}` and another to an earlier slot");
    cx.log.report(
        Diagnostic::new(Code::TypeMismatch, blame.span, message)
            .note_at(name.span, "a loadout has one input for each name")
            .note_at(earlier.span, "the earlier slot has this")
            .help("declare them alike, or give them different names"),
    );
}

/// Lets promises name what the weapons read, unless a pool has the same name.
pub fn name(cx: &mut Context) {
    let machine = &cx.machine;
    let values = &mut cx.names.values;
    for (id, input) in machine.inputs.iter() {
        if input.origin == Origin::Field {
            let part = names::made_up(input.part(), input.name.span);
            values.define_part(&input.name, &part, Kind::RequestField, Value::Input(id));
            values.excuse(&input.name.text);
        }
    }
    let mut define = |name: &Name, kind, value| {
        if values.peek(&name.text).is_none() {
            values.define(name, kind, value);
            // A weapon uses it, or has been warned.
            values.excuse(&name.text);
        }
    };
    for (id, input) in machine.inputs.iter() {
        define(&input.name, Kind::Input, Value::Input(id));
    }
    for (id, request) in machine.requests.iter() {
        define(&request.name, Kind::Request, Value::Request(id));
    }
    for (id, function) in machine.externs.iter() {
        define(&function.name, Kind::Extern, Value::Extern(id));
    }
    index_each_declaration(cx);
}

/// Every weapon that has one of those names declares it for the loadout too.
fn index_each_declaration(cx: &Context) {
    let own = &cx.names.values;
    for slot in slots::all(cx) {
        let of_weapon = &cx.others.names(slot.weapon).values;
        for place in 0..of_weapon.len() {
            let (name, value) = of_weapon.entry(place);
            if let (Value::Input(_), Some(Value::Input(_)))
            | (Value::Request(_), Some(Value::Request(_)))
            | (Value::Extern(_), Some(Value::Extern(_))) = (value, own.peek(&name.text))
            {
                own.redeclare(name);
            }
        }
    }
}
