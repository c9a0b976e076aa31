//! Effects.

use super::expr::{Form, Typed, Value};
use super::machine::Resolver;
use super::namespace::Namespace;
use sinew_base::Span;
use sinew_base::wording;
use sinew_model::{Assign, Effect, Expr, Name, Type, VarId};
use sinew_syntax::ast;

impl Resolver<'_, '_> {
    pub fn effects(&mut self, written: &[ast::Effect]) -> Vec<Effect> {
        self.spend(written.len(), self.machine.name().span);
        written
            .iter()
            .filter_map(|effect| self.effect(effect))
            .collect()
    }

    fn effect(&mut self, written: &ast::Effect) -> Option<Effect> {
        match written {
            ast::Effect::Assign {
                target,
                op,
                sign,
                value,
            } => self.assignment(target, *op, *sign, value),
            ast::Effect::Action(name) => self.action(name),
            ast::Effect::Emit { event, arguments } => self.emit(event, arguments),
            ast::Effect::Move { amount, from, to } => {
                let amount = amount.as_ref().map_or(Expr::Fixed(i64::MAX), |amount| {
                    self.expect(amount, &Type::NUMBER)
                });
                let ends = (self.counter(from), self.counter(to));
                if from.text == to.text && ends.0.is_some() {
                    self.mismatch(to.span, format!("this moves from `{from}` to itself"), None);
                }
                Some(Effect::Move {
                    amount,
                    from: ends.0?,
                    to: ends.1?,
                })
            }
            ast::Effect::If {
                branches,
                otherwise,
            } => Some(Effect::If {
                branches: branches
                    .iter()
                    .map(|(guard, then)| (self.expect(guard, &Type::Bool), self.effects(then)))
                    .collect(),
                otherwise: self.effects(otherwise),
            }),
        }
    }

    /// A name that an effect may change.
    fn assignable(&mut self, name: &Name) -> Option<Value> {
        match self.values.get(&name.text).copied() {
            Some(value @ (Value::Var(_) | Value::Timer(_))) => return Some(value),
            Some(other) => {
                let help = Some("only a `var`, a `shared` or a `timer` can be changed".to_owned());
                self.mismatch(name.span, format!("`{name}` is {}", other.describe()), help);
            }
            None => {
                let known = self
                    .values
                    .iter()
                    .filter(|(_, value)| matches!(value, Value::Var(_) | Value::Timer(_)));
                self.report(self.values.unknown_among(
                    name,
                    "variable",
                    known.map(|(name, _)| name.text.as_str()),
                ));
            }
        }
        None
    }

    fn counter(&mut self, name: &Name) -> Option<VarId> {
        match self.assignable(name)? {
            Value::Var(id)
                if matches!(self.machine.vars[id].ty, Type::Integer(_) | Type::Unknown) =>
            {
                Some(id)
            }
            _ => {
                self.mismatch(name.span, format!("`{name}` is not a number"), None);
                None
            }
        }
    }

    fn assignment(
        &mut self,
        target: &Name,
        op: Assign,
        sign: Span,
        value: &ast::Expr,
    ) -> Option<Effect> {
        let var = match (self.assignable(target), op) {
            (Some(Value::Timer(timer)), Assign::Set) => {
                let length = self.typed_as(value, &Type::Time);
                if let Typed {
                    ty: Type::Time,
                    form: Form::Known(known),
                } = length
                {
                    self.length_of(known, value.span);
                }
                return Some(Effect::StartTimer(timer, self.finish(length)));
            }
            (Some(Value::Var(var)), Assign::Set) => Some(var),
            (Some(Value::Var(_)), _) => self.counter(target),
            (Some(_), _) => {
                self.mismatch(
                    sign,
                    "a timer can only be set",
                    Some(format!("start it with `{target} = 500ms;`")),
                );
                None
            }
            (None, _) => None,
        };
        let Some(var) = var else {
            self.typed(value, Some(&Type::Unknown));
            return None;
        };
        let ty = self.machine.vars[var].ty.clone();
        let range = self.machine.range(&ty, self.machine.vars[var].bounds);
        let expr = self.fitted(value, &ty, (op == Assign::Set).then_some(range), target);
        Some(Effect::Assign {
            var,
            op,
            value: expr,
            span: target.span.to(value.span),
        })
    }

    /// A value for `name`. If it is a known integer, it must lie in `range`.
    fn fitted(
        &mut self,
        value: &ast::Expr,
        ty: &Type,
        range: Option<(i64, i64)>,
        name: &Name,
    ) -> Expr {
        let typed = self.typed_as(value, ty);
        if let (
            Typed {
                ty: Type::Integer(_),
                form: Form::Known(known),
            },
            Some(range),
        ) = (&typed, range)
        {
            self.within(*known, range, name, value.span);
        }
        self.finish(typed)
    }

    pub fn action(&mut self, name: &Name) -> Option<Effect> {
        match self.values.get(&name.text).copied() {
            Some(Value::Extern(id)) if self.machine.externs[id].chooser => {
                self.mismatch(
                    name.span,
                    format!("`{name}` chooses among a table's rows, and is no action"),
                    None,
                );
            }
            Some(Value::Extern(id)) if !self.machine.externs[id].condition => {
                return Some(Effect::Action(id));
            }
            Some(Value::Extern(_)) => {
                self.mismatch(
                    name.span,
                    format!("`{name}` is a condition, not an action"),
                    Some("use it in a guard".to_owned()),
                );
            }
            Some(other) => self.mismatch(
                name.span,
                format!("`{name}` is {}, not an action", other.describe()),
                None,
            ),
            None => {
                let known = self
                    .machine
                    .externs
                    .values()
                    .map(|function| function.name.text.as_str());
                let mut error = self.values.unknown_among(name, "action", known);
                if self.events.get(&name.text).is_some() {
                    error.help = vec![format!("`{name}` is an event: write `emit {name};`")];
                } else if !self.machine.is_weapon() && !self.machine.is_character() {
                    error.help = vec!["only variables can be changed here".to_owned()];
                } else if error.help.is_empty() {
                    error = error.help(format!("declare it: `extern fn {name}();`"));
                }
                self.report(error);
            }
        }
        None
    }

    fn emit(&mut self, name: &Name, arguments: &[(Name, ast::Expr)]) -> Option<Effect> {
        let id = *self.events.find(name, self.shared.report)?;
        let fields: Vec<(Name, Type)> = self.machine.events[id]
            .fields
            .iter()
            .map(|field| (field.name.clone(), field.ty.clone()))
            .collect();
        let mut values = vec![None; fields.len()];
        let mut given = Namespace::new("field");
        let mut understood = true;
        for (field, value) in arguments {
            let Some(index) = fields
                .iter()
                .position(|(known, _)| known.text == field.text)
            else {
                let known = fields.iter().map(|(known, _)| known.text.as_str());
                self.report(
                    self.events
                        .unknown_among(field, &format!("field of `{name}`"), known),
                );
                understood = false;
                continue;
            };
            understood &= given.define(field, (), self.shared.report);
            let ty = &fields[index].1;
            values[index] = Some(self.fitted(value, ty, Some(ty.range()), field));
        }
        let missing: Vec<&Name> = fields
            .iter()
            .zip(&values)
            .filter(|(_, value)| value.is_none())
            .map(|(field, _)| &field.0)
            .collect();
        if let Some(first) = missing.first().filter(|_| understood) {
            let message = format!("`{name}` needs {}", wording::quoted_list(&missing, "and"));
            self.mismatch(
                name.span,
                message,
                Some(format!("write `emit {name} {{ {first}: … }};`")),
            );
        }
        Some(Effect::Emit(id, values.into_iter().collect::<Option<_>>()?))
    }
}
