//! Events and their fields.

use super::types;
use crate::context::Context;
use crate::index::Kind;
use crate::names::Namespace;
use sinew_base::limits;
use sinew_model::{Aside, Event, Field, Name};
use sinew_syntax::ast;

pub fn declare(cx: &mut Context, name: &Name, written: &[ast::Field], docs: &[String]) {
    let id = cx.machine.events.next_id();
    if !cx.names.events.define(name, Kind::Event, id) {
        return;
    }
    let owner = cx.owner.child(cx.names.events.referent(&name.text));
    let mut names = Namespace::new("field", &owner);
    let mut fields = Vec::new();
    for field in written {
        if fields.len() == limits::FIELDS {
            cx.log
                .limit(field.name.span, limits::FIELDS, "fields in one event");
            break;
        }
        let ty = types::plain(cx, &field.name, &field.ty);
        if names.define(&field.name, Kind::EventField, fields.len()) {
            fields.push(Field {
                name: field.name.clone(),
                docs: Aside(field.docs.clone()),
                ty,
            });
        }
    }
    cx.names.fields.push(names);
    cx.machine.events.push(Event {
        name: name.clone(),
        docs: Aside(docs.to_vec()),
        fields,
    });
}
