//! Effects.

use super::expr::{Reader, function};
use super::tokens::{index, member, upper};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_model::{Arithmetic, Assign, Effect, Expr, Type, VarId};

impl Reader<'_> {
    pub fn effects(&self, effects: &[Effect]) -> TokenStream {
        effects.iter().map(|effect| self.effect(effect)).collect()
    }

    fn effect(&self, effect: &Effect) -> TokenStream {
        let machine = self.machine;
        match effect {
            &Effect::Assign {
                var, op, ref value, ..
            } => {
                let value = self.read(value);
                match op {
                    Assign::Set => self.set(var, &value),
                    Assign::Add => self.change(var, Arithmetic::Add, &value),
                    Assign::Subtract => self.change(var, Arithmetic::Subtract, &value),
                }
            }
            Effect::StartTimer(timer, length) => {
                let length = self.read(length);
                self.start_timer(*timer, &quote!(arith::length(#length)))
            }
            // Only the first layer moves the character.
            Effect::Shift(_) if self.layer.index() != 0 => TokenStream::new(),
            Effect::Shift(first) => {
                let parts = (0..4).map(|part| index(first.index() + part));
                quote!(self.motion = self.motion.then(rt::Motion::from_parts([#(self.n[#parts]),*]));)
            }
            Effect::Action(id) => {
                let name = member(&machine.externs[*id].name);
                quote!(Host::#name(&mut self.host);)
            }
            Effect::Emit(id, values) => {
                let event = &machine.events[*id];
                let fields = event.fields.iter().zip(values).map(|(field, value)| {
                    let name = member(&field.name);
                    let value = self.stored(value, &field.ty);
                    quote!(#name: #value)
                });
                let name = upper(&event.name);
                quote! {
                    let event = Event::#name { #(#fields),* };
                    self.emit(event);
                }
            }
            &Effect::Move {
                ref amount,
                from,
                to,
            } => {
                let wanted = self.read(amount);
                let source = self.read(&Expr::Var(from));
                let sink = self.read(&Expr::Var(to));
                let floor = machine.vars[from]
                    .bounds
                    .map(|bounds| self.number(bounds.low));
                let ceiling = machine.vars[to]
                    .bounds
                    .map(|bounds| self.number(bounds.high));
                let moved = quote!(moved);
                let take = self.change(from, Arithmetic::Subtract, &moved);
                let give = self.change(to, Arithmetic::Add, &moved);
                quote!(let moved = arith::movable(#wanted, #source, #floor, #sink, #ceiling); #take #give)
            }
            Effect::If {
                branches,
                otherwise,
            } => {
                let branches = branches.iter().map(|(guard, then)| {
                    let guard = self.read(guard);
                    let then = self.effects(then);
                    quote!(if #guard { #then })
                });
                let otherwise = (!otherwise.is_empty())
                    .then(|| self.effects(otherwise))
                    .map(|code| quote!(else { #code }));
                quote!(#(#branches)else* #otherwise)
            }
        }
    }

    fn change(&self, var: VarId, op: Arithmetic, by: &TokenStream) -> TokenStream {
        let function = function(op);
        let old = self.read(&Expr::Var(var));
        self.set(var, &quote!(#function(#old, #by)))
    }

    fn set(&self, id: VarId, value: &TokenStream) -> TokenStream {
        let var = &self.machine.vars[id];
        let place = self.var(id);
        let value = if let Type::Integer(_) = var.ty {
            self.bounded(id, value)
        } else {
            value.clone()
        };
        quote!(#place = #value;)
    }
}
