//! Inputs, requests, variables, timers, events and extern functions.

use super::expr::{Binding, Value};
use super::machine::Resolver;
use super::namespace::Namespace;
use sinew_base::Diagnostic;
use sinew_base::Span;
use sinew_base::limits;
use sinew_model::Origin;
use sinew_model::TimerId;
use sinew_model::{
    Aside, Bounds, Event, Expr, Extern, Field, Input, InputId, Integer, Name, Request, Timer,
};
use sinew_model::{Type, Var, VarId};
use sinew_syntax::ast::{self, Member, MemberKind};

impl<'a> Resolver<'a, '_> {
    /// Gives each value its name and the kind of its type. Returns those that have more to read.
    pub fn declare_values(&mut self, members: &'a [Member]) -> Vec<(Value, &'a MemberKind)> {
        let mut declared = Vec::new();
        for member in members {
            if let MemberKind::Input {
                name,
                ty: ast::Type::Named(of),
            } = &member.kind
                && self.shared.items.peek(&of.text).is_some()
            {
                self.arms(name, of, member);
                continue;
            }
            let machine = &self.machine;
            let (name, value) = match &member.kind {
                MemberKind::Input { name, .. } => (name, Value::Input(machine.inputs.next_id())),
                MemberKind::Request { name, .. } => {
                    (name, Value::Request(machine.requests.next_id()))
                }
                MemberKind::Var(var) => (&var.name, Value::Var(machine.vars.next_id())),
                MemberKind::Timer { name } => (name, Value::Timer(machine.timers.next_id())),
                MemberKind::Extern { name, .. } => (name, Value::Extern(machine.externs.next_id())),
                MemberKind::Const { name, .. } | MemberKind::Let { name, .. } => {
                    (name, Value::Binding(self.bindings.len()))
                }
                MemberKind::Event { name, fields } => {
                    self.event(name, member, fields);
                    continue;
                }
                _ => continue,
            };
            if self.values.define(name, value, self.shared.report) {
                self.declare(name.clone(), member);
                declared.push((value, &member.kind));
            }
        }
        declared
    }

    fn declare(&mut self, name: Name, member: &'a Member) {
        let docs = Aside(member.docs.clone());
        match &member.kind {
            MemberKind::Input { ty, .. } => {
                let ty = self.declared_type(ty);
                self.machine.inputs.push(Input {
                    origin: Origin::Game,
                    name,
                    docs,
                    ty,
                    bounds: None,
                });
            }
            MemberKind::Request { .. } => {
                if name.text == "switch" {
                    self.mismatch(
                        name.span,
                        "`pending(switch)` is built in, so no request can be named `switch`",
                        None,
                    );
                }
                if self.machine.requests.len() == limits::REQUESTS {
                    self.report(Diagnostic::limit(
                        name.span,
                        limits::REQUESTS,
                        "requests in one item",
                    ));
                }
                self.machine.requests.push(Request {
                    name,
                    docs,
                    buffer: None,
                });
            }
            MemberKind::Var(var) => {
                self.declare_var(var, &member.docs);
            }
            MemberKind::Timer { .. } => {
                self.machine.timers.push(Timer(name));
            }
            &MemberKind::Extern { condition, .. } => {
                self.machine.externs.push(Extern {
                    name,
                    docs,
                    condition,
                    chooser: false,
                });
            }
            MemberKind::Const { name, value } => {
                self.bindings.push(Binding::new(name, value, true))
            }
            MemberKind::Let { name, value } => self.bindings.push(Binding::new(name, value, false)),
            _ => {}
        }
    }

    pub fn declare_var(&mut self, var: &ast::Var, docs: &[String]) -> VarId {
        let mut ty = self.declared_type(&var.ty);
        if let (Type::Real | Type::Vector, ast::Type::Named(written)) = (&ty, &var.ty) {
            let help =
                "use a range such as `0..=100`, a `bool` or an enum; that keeps the checks exact";
            self.mismatch(
                written.span,
                format!("a variable cannot be `{written}`"),
                Some(help.to_owned()),
            );
            ty = Type::Unknown;
        }
        let name = var.name.clone();
        let docs = Aside(docs.to_vec());
        self.machine.vars.push(Var {
            name,
            docs,
            shared: var.shared,
            of_slot: None,
            ty,
            bounds: None,
            initial: Expr::Bool(false),
        })
    }

    fn event(&mut self, name: &Name, member: &Member, written: &[ast::Field]) {
        if !self
            .events
            .define(name, self.machine.events.next_id(), self.shared.report)
        {
            return;
        }
        let mut taken = Namespace::new("field");
        let mut fields = Vec::new();
        for field in written {
            if fields.len() == limits::FIELDS {
                self.report(Diagnostic::limit(
                    field.name.span,
                    limits::FIELDS,
                    "fields in one event",
                ));
                break;
            }
            let ty = self.plain_type(&field.name, &field.ty);
            if taken.define(&field.name, (), self.shared.report) {
                fields.push(Field {
                    name: field.name.clone(),
                    docs: Aside(field.docs.clone()),
                    ty,
                });
            }
        }
        self.machine.events.push(Event {
            name: name.clone(),
            docs: Aside(member.docs.clone()),
            fields,
        });
    }

    /// The type of an event's field or of an output.
    pub fn plain_type(&mut self, name: &Name, written: &ast::Type) -> Type {
        let ty = self.declared_type(written);
        if matches!(
            (written, &ty),
            (ast::Type::Range(..), _) | (_, Type::Vector)
        ) {
            let help = "use `bool`, an enum, `f32` or an integer type such as `u8`";
            self.mismatch(
                name.span,
                format!("`{name}` cannot have this type"),
                Some(help.to_owned()),
            );
            return Type::Unknown;
        }
        ty
    }

    /// A timer that no name in the spec reaches.
    pub fn hidden_timer(&mut self, purpose: &str, span: Span) -> TimerId {
        self.machine.timers.push(Timer(Name {
            text: purpose.to_owned(),
            span,
        }))
    }

    /// A range stands as any integer until its bounds are read.
    fn declared_type(&mut self, written: &ast::Type) -> Type {
        let ast::Type::Named(name) = written else {
            return Type::NUMBER;
        };
        let integers = Integer::all().map(|integer| (integer.to_string(), Type::Integer(integer)));
        let others = [
            ("bool", Type::Bool),
            ("f32", Type::Real),
            ("vec3", Type::Vector),
        ];
        let built_in: Vec<_> = others
            .into_iter()
            .map(|(name, ty)| (name.to_owned(), ty))
            .chain(integers)
            .collect();
        if let Some((_, ty)) = built_in.iter().find(|(known, _)| *known == name.text) {
            return ty.clone();
        }
        let enums = &self.shared.enums;
        enums.get(&name.text).cloned().map(Type::Enum).unwrap_or_else(|| {
            let known = built_in.iter().map(|(name, _)| name.as_str()).chain(self.shared.enums.names());
            let mut error = self.shared.enums.unknown_among(name, "type", known);
            if error.help.is_empty() {
                error = error.help(
                    "a type is `bool`, an integer type, a range, `f32`, `vec3` or an `enum` of this spec",
                );
            }
            self.shared.report.push(error);
            Type::Unknown
        })
    }

    pub fn define_values(&mut self, declared: &[(Value, &MemberKind)]) {
        for &(value, written) in declared {
            match (value, written) {
                (
                    Value::Input(id),
                    MemberKind::Input {
                        ty: ast::Type::Range(low, high),
                        ..
                    },
                ) => self.ranged_input(id, low, high),
                (
                    Value::Request(id),
                    MemberKind::Request {
                        buffer: Some(buffer),
                        ..
                    },
                ) => {
                    self.machine.requests[id].buffer = Some(self.time_number(buffer));
                }
                (Value::Var(id), MemberKind::Var(var)) => self.variable(id, var),
                _ => {}
            }
        }
    }

    fn ranged_input(&mut self, id: InputId, low: &ast::Expr, high: &ast::Expr) {
        let (ty, bounds) = self.range(low, high);
        let name = &self.machine.inputs[id].name;
        let original = self
            .base
            .and_then(|base| base.inputs.values().find(|input| input.name == *name));
        if original.is_some_and(|original| original.ty != ty) && ty != Type::Unknown {
            let message = format!(
                "in `{}` these bounds need another Rust type, but `Input` is shared",
                self.machine.name()
            );
            self.mismatch(
                low.span.to(high.span),
                message,
                Some("give the input a type such as `u16`".to_owned()),
            );
        }
        let input = &mut self.machine.inputs[id];
        (input.ty, input.bounds) = (ty, bounds);
    }

    /// The narrowest integer type that holds a range.
    fn range(&mut self, low: &ast::Expr, high: &ast::Expr) -> (Type, Option<Bounds>) {
        let ends = (
            self.constant(low, &Type::NUMBER),
            self.constant(high, &Type::NUMBER),
        );
        let (Some(from), Some(to)) = ends else {
            return (Type::Unknown, None);
        };
        if from > to {
            let help = Some("the lower bound comes first".to_owned());
            self.mismatch(
                low.span.to(high.span),
                format!("the range {from}..={to} is empty"),
                help,
            );
            return (Type::Unknown, None);
        }
        let holds = |integer: &Integer| integer.range().0 <= from && to <= integer.range().1;
        (
            Type::Integer(Integer::all().find(holds).unwrap_or(Integer::WIDEST)),
            Some(self.bounds((from, to))),
        )
    }

    pub fn bounds(&mut self, (low, high): (i64, i64)) -> Bounds {
        Bounds {
            low: self.machine.numbers.push(low),
            high: self.machine.numbers.push(high),
        }
    }

    pub fn variable(&mut self, id: VarId, written: &ast::Var) {
        let (ty, bounds) = match (&written.ty, self.machine.vars[id].ty.clone()) {
            (ast::Type::Range(low, high), _) => self.range(low, high),
            (_, ty @ Type::Integer(_)) => (ty.clone(), Some(self.bounds(ty.range()))),
            (_, ty) => (ty, None),
        };
        let range = self.machine.range(&ty, bounds);
        let before = self.shared.report.len();
        let initial = match (&written.initial, &ty) {
            (Some(value), Type::Integer(_)) => {
                let value = self
                    .constant(value, &ty)
                    .filter(|&known| self.within(known, range, &written.name, value.span));
                Expr::Number(self.machine.numbers.push(value.unwrap_or(range.0)))
            }
            (Some(value), _) => {
                let errors = self.shared.report.len();
                let initial = self.expect(value, &ty);
                if !matches!(initial, Expr::Bool(_) | Expr::Variant(..))
                    && self.shared.report.len() == errors
                {
                    self.not_constant(value.span);
                }
                initial
            }
            (None, Type::Integer(_)) => {
                let is_range = matches!(written.ty, ast::Type::Range(..));
                Expr::Number(
                    self.machine
                        .numbers
                        .push(if is_range { range.0 } else { 0 }),
                )
            }
            (None, Type::Enum(of)) => Expr::Variant(of.clone(), 0),
            (None, _) => Expr::Bool(false),
        };
        let is_inherited = written
            .initial
            .as_ref()
            .is_some_and(|value| value.span == written.name.span);
        if let (Some(base), Some(error), true) =
            (self.base, self.shared.report.get_mut(before), is_inherited)
        {
            error.help = vec![format!(
                "this is its first value in `{}`; give it another with `= …`",
                base.name()
            )];
        }
        let var = &mut self.machine.vars[id];
        (var.ty, var.bounds, var.initial) = (ty, bounds, initial);
    }
}
