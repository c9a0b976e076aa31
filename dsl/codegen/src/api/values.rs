//! `Input`, `Vars` and `Event`.

use super::defaults::{DERIVED, Defaults};
use crate::shared::enums::serde_attribute;
use crate::shared::text::{
    Distinct, SERDE, docs, exact_derives, is_exact, member, repr, rust_type, upper,
};
use sinew_model::{BuiltInEvent, Machine, Request, Type, names};

/// The fields of a struct or a variant, as they are added.
#[derive(Default)]
pub struct Fields {
    pub text: String,
    /// Each with a comma after it.
    names: String,
    has_floats: bool,
    distinct: Distinct,
}

impl Fields {
    /// `start` is its docs and its visibility.
    pub fn add_as(&mut self, start: &str, name: &str, ty: &str) {
        if self.distinct.admit(name) {
            put!(self.text, "{start} {name}: {ty},");
            put!(self.names, "{name},");
        }
    }

    /// For a type that derives serde's traits.
    pub fn add(&mut self, start: &str, name: &str, ty: &Type) {
        self.add_plain(&(serde_attribute(ty) + start), name, ty);
    }

    pub fn add_plain(&mut self, start: &str, name: &str, ty: &Type) {
        self.has_floats |= !is_exact(ty);
        self.add_as(start, name, &rust_type(ty, "super"));
    }

    /// Whether it can have `Eq` and `Hash`.
    pub fn is_exact(&self) -> bool {
        !self.has_floats
    }

    /// `Eq` and `Hash`, if it can have them.
    pub fn derives(&self) -> &'static str {
        exact_derives(self.is_exact())
    }
}

/// The start of a public field.
pub fn public(written: &[String], otherwise: &str) -> String {
    docs(written, otherwise) + " pub"
}

pub fn input(machine: &Machine) -> String {
    inputs(
        machine,
        "Input",
        "What the game tells the machine for one step.",
    )
}

pub fn inputs(machine: &Machine, name: &str, about: &str) -> String {
    let mut fields = Fields::default();
    let mut defaults = Defaults::default();
    for (_, input) in machine.game_inputs() {
        defaults.add_input(input);
        fields.add(
            &public(&input.docs, "An input."),
            &member(&input.name),
            &input.ty,
        );
    }
    for arms in &machine.arms {
        let start = public(
            &arms.docs,
            "The weapon that it holds, from that item's `arms()`.",
        );
        let ty = format!("super::{}::Arms", names::module(&arms.of.text));
        fields.add_as(&start, &member(&arms.name), &ty);
        defaults.add(&member(&arms.name), DERIVED);
    }
    for request in machine.requests.values() {
        let start = public(
            &request.docs,
            "A request. Set it for one step, when the player presses.",
        );
        let (ty, default) = match request.has_fields() {
            true => (
                format!("::core::option::Option<{}>", upper(&request.name)),
                DERIVED,
            ),
            false => ("bool".to_owned(), "false"),
        };
        fields.has_floats |= machine
            .fields_of(request)
            .iter()
            .any(|field| !is_exact(&field.ty));
        fields.add_as(&start, &member(&request.name), &ty);
        defaults.add(&member(&request.name), default);
    }
    let (derived, mut written) = defaults.finish(name);
    let mut derives = fields.derives();
    // A derived `Hash` would write each `Option` in the width of the platform.
    if fields.is_exact() && machine.requests.values().any(Request::has_fields) {
        derives = ", Eq";
        let names = fields.names.trim_end_matches(',');
        put!(
            written,
            "impl ::core::hash::Hash for {name} {{ __rt::hash_fields!({names}); }}"
        );
    }
    format!(
        "{} #[derive(Clone, Copy, Debug, {derived} PartialEq {})] {SERDE} pub struct {name} \
        {{ {} }} {written}",
        docs(&[], about),
        derives,
        fields.text
    )
}

/// A struct for each request that has fields.
pub fn presses(machine: &Machine) -> String {
    let mut out = String::new();
    let mut distinct = Distinct::default();
    for request in machine.requests.values() {
        let name = upper(&request.name);
        if !request.has_fields() || !distinct.admit(&name) {
            continue;
        }
        let mut fields = Fields::default();
        let mut defaults = Defaults::default();
        for field in machine.fields_of(request) {
            let start = public(&field.docs, "A value that comes with the press.");
            fields.add(&start, &names::member(field.part()), &field.ty);
            defaults.add_input(field);
        }
        let (derived, written) = defaults.finish(&name);
        put!(
            out,
            "{} #[derive(Clone, Copy, Debug, {derived} PartialEq {})] {SERDE} \
            pub struct {name} {{ {} }} {written}",
            docs(&request.docs, &format!("A press of `{}`.", request.name)),
            fields.derives(),
            fields.text
        );
    }
    out
}

pub fn vars(machine: &Machine, name: &str) -> String {
    let mut fields = Fields::default();
    for (_, var) in machine.own_vars() {
        fields.add(
            &public(&var.docs, "A variable."),
            &member(&var.name),
            &var.ty,
        );
    }
    format!(
        "/// The variables.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] {SERDE} pub struct {name} {{ {} }}",
        fields.text
    )
}

pub fn meters(machine: &Machine) -> String {
    if machine.meters.is_empty() {
        return String::new();
    }
    let mut fields = Fields::default();
    for meter in machine.meters.values() {
        fields.add(
            &public(&meter.docs, "A meter."),
            &member(&meter.name),
            &Type::Real,
        );
    }
    format!(
        "/// The meters.
        #[derive(Clone, Copy, Debug, PartialEq)] {SERDE} pub struct Meters {{ {} }}",
        fields.text
    )
}

/// Whether no event of the item has a float.
pub fn has_exact_events(machine: &Machine) -> bool {
    let mut events = machine.events.values();
    events.all(|event| event.fields.iter().all(|field| is_exact(&field.ty)))
}

pub fn event(machine: &Machine) -> String {
    let mut variants = String::new();
    let mut count = 0;
    let mut distinct = Distinct::default();
    for event in machine.events.values() {
        let name = upper(&event.name);
        if !distinct.admit(&name) {
            continue;
        }
        let mut fields = Fields::default();
        for field in &event.fields {
            let about = docs(&field.docs, "A value given by `emit`.");
            fields.add(&about, &member(&field.name), &field.ty);
        }
        put!(
            variants,
            "{} {name}",
            docs(&event.docs, &format!("From `emit {}`.", event.name))
        );
        if !event.fields.is_empty() {
            put!(variants, "{{ {} }}", fields.text);
        }
        variants.push(',');
        count += 1;
    }
    for event in machine.built_in_events() {
        let (about, fields) = built_in(event);
        if distinct.admit(event.name()) {
            put!(variants, "{} {}{fields},", docs(&[], about), event.name());
            count += 1;
        }
    }
    format!(
        "/// What the machine tells the game.
        #[derive(Clone, Copy, Debug, PartialEq {})] {SERDE} {} pub enum Event {{ {variants} }}",
        exact_derives(has_exact_events(machine)),
        repr(count)
    )
}

fn built_in(event: BuiltInEvent) -> (&'static str, &'static str) {
    match event {
        BuiltInEvent::Mark => ("The playhead crossed a mark.", "(Mark)"),
        BuiltInEvent::WindowOpened => ("A window opened.", "(Window)"),
        BuiltInEvent::WindowClosed => (
            "A window closed, in its time or because its state was left.",
            "(Window)",
        ),
        BuiltInEvent::Refused => (
            "No rule took a request.",
            "{ /** Which.*/ request: Request, /** Why.*/ reason: rt::Refusal }",
        ),
        BuiltInEvent::StartRefused => (
            "What the idle handle asked for could not start.",
            "{ /** What.*/ group: Group, /** Why.*/ reason: rt::Refusal }",
        ),
        BuiltInEvent::GoalRefused => (
            "A state that was asked for was not gone to.",
            "{ /** Which.*/ goal: Goal, /** Why.*/ reason: rt::Refusal }",
        ),
        BuiltInEvent::NoRow => (
            "An `optional` table had no row, so the pose stays as it was.",
            "{ /** The state that plays it.*/ state: State }",
        ),
    }
}
