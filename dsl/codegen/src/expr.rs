//! Expressions. A boolean is a `bool`, an enum is itself, and every number is an `i64`.

use super::loadout::slot_field;
use super::tokens::{self, ident, index, member, number, upper};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use sinew_lower::Program;
use sinew_model::TimerId;
use sinew_model::names;
use sinew_model::{Arithmetic, Bounds, Comparison, Expr, LayerId, Machine, NumberId, Type, VarId};
use sinew_model::{ArmsPart, Input, Origin};

/// Turns expressions into code for one place in the generated machine.
#[derive(Clone)]
pub struct Reader<'a> {
    pub program: &'a Program,
    pub machine: &'a Machine,
    pub layer: LayerId,
    /// `self.` inside a step.
    scope: TokenStream,
}

impl<'a> Reader<'a> {
    /// Where there are only the parameters `input` and `n`.
    pub fn outside_step(program: &'a Program) -> Self {
        Self {
            program,
            machine: &program.machine,
            layer: LayerId::new(0),
            scope: quote!(),
        }
    }

    /// In a method of `Run` that acts on `layer`.
    pub fn in_step(program: &'a Program, layer: LayerId) -> Self {
        Self {
            program,
            machine: &program.machine,
            layer,
            scope: quote!(self.),
        }
    }

    pub fn lane(&self) -> TokenStream {
        let layer = index(self.layer.index());
        quote!(self.lanes[#layer])
    }

    pub fn number(&self, id: NumberId) -> TokenStream {
        let scope = &self.scope;
        let id = index(id.index());
        quote!(#scope n[#id])
    }

    /// A number that is a time, as a `u32`.
    pub fn length(&self, id: Option<NumberId>) -> TokenStream {
        id.map(|id| self.number(id))
            .map_or(quote!(0), |length| quote!(#length as u32))
    }

    pub fn start_timer(&self, timer: TimerId, length: &TokenStream) -> TokenStream {
        let timer = index(timer.index());
        quote!(self.machine.timers[#timer] = rt::Timer::started(#length);)
    }

    /// Tells the other layers, if there are any, to look again.
    pub fn stir(&self) -> Option<TokenStream> {
        (self.machine.layers.len() > 1).then(|| quote!(self.stirred = true;))
    }

    /// One draw among `count` weights.
    pub fn pick(&self, weights: NumberId, count: usize) -> TokenStream {
        let from = index(weights.index());
        let to = index(weights.index() + count);
        quote!(self.machine.random[0].pick(&self.n[#from..#to]))
    }

    /// A number, stopped at a variable's bounds and given its type.
    pub fn bounded(&self, var: VarId, value: &TokenStream) -> TokenStream {
        let clamped = self.clamped(self.machine.vars[var].bounds, value);
        quote!(Integer::from_number(#clamped))
    }

    fn clamped(&self, bounds: Option<Bounds>, value: &TokenStream) -> TokenStream {
        let Some(bounds) = bounds else {
            return value.clone();
        };
        let low = self.number(bounds.low);
        let high = self.number(bounds.high);
        quote!(arith::clamp(#value, #low, #high))
    }

    /// An expression as the Rust type that stands for `ty` in the API.
    pub fn stored(&self, expr: &Expr, ty: &Type) -> TokenStream {
        let value = self.read(expr);
        match ty {
            Type::Integer(_) => quote!(Integer::from_number(#value)),
            Type::Real => quote!(arith::to_f32(#value)),
            _ => value,
        }
    }

    pub fn read(&self, expr: &Expr) -> TokenStream {
        let machine = self.machine;
        let scope = &self.scope;
        match *expr {
            Expr::Bool(truth) => quote!(#truth),
            Expr::Variant(ref of, variant) => {
                let name = upper(&of.name);
                let variant = upper(&of.variants[variant as usize].1);
                quote!(super::#name::#variant)
            }
            Expr::Number(id) => self.number(id),
            Expr::Fixed(value) => number(value),
            Expr::Input(id) => self.input(&machine.inputs[id]),
            Expr::Component(id, axis) => {
                let name = member(&machine.inputs[id].name);
                let axis = ident(axis.word());
                quote!(arith::real(#scope input.#name.#axis))
            }
            Expr::Var(id) => loaded(self.var(id), &machine.vars[id].ty),
            Expr::Request(id) | Expr::Pending(id) => {
                let id = index(id.index());
                quote!(self.requests[#id].is_pending())
            }
            Expr::PendingSwitch => quote!((HELD && self.order == rt::Order::WhenIdle)),
            Expr::Timer(id) => {
                let id = index(id.index());
                quote!(self.machine.timers[#id].is_running())
            }
            Expr::Window(place) => {
                let lane = self.lane();
                let place = index(place);
                quote!(#lane.is_open(#place))
            }
            Expr::Extern(id) => {
                let ask = format_ident!("ask_{}", id.index());
                quote!(self.#ask())
            }
            Expr::InGroup(id) => {
                let layer = index(machine.groups[id].layer.index());
                let name = ident(&names::group(&machine.groups[id]));
                quote!(self.state(#layer).group() == Group::#name)
            }
            Expr::InState(id) => {
                let layer = index(machine.layer_of(id).index());
                let name = tokens::state(machine, id);
                quote!(self.state(#layer) == State::#name)
            }
            _ => self.compound(expr),
        }
    }

    fn input(&self, input: &Input) -> TokenStream {
        let scope = &self.scope;
        let name = ident(&names::part(&input.name.text));
        let place = match (input.origin, &input.ty) {
            (Origin::Game, _) => quote!(#scope input.#name),
            (Origin::Arms(arms, part), ty) => {
                let arms = member(&self.machine.arms[arms].name);
                let part = index(part as usize);
                let Type::Enum(of) = ty else {
                    return self.clamped(
                        input.bounds,
                        &quote!(#scope input.#arms.parts[#part].to_number()),
                    );
                };
                Some(upper(&of.name))
                    .map(|of| quote!(arith::entry(super::#of::all(), #scope input.#arms.parts[#part])))
                    .unwrap_or_default()
            }
            (Origin::Joiner, _) => quote!(self.joiner.#name),
            // An id is only ever compared, and all 64 of its bits count.
            (Origin::JoinerUser, _) => return quote!((self.joiner.user as i64)),
            (Origin::SeatUser, _) => {
                return quote!((self.seat.user_beside(self.joiner.user) as i64));
            }
            (Origin::SeatControl | Origin::SeatConnected | Origin::SeatSpawned, _) => {
                quote!(self.seat.#name())
            }
        };
        self.clamped(input.bounds, &loaded(place, &input.ty))
    }

    /// Where a variable is kept.
    pub fn var(&self, id: VarId) -> TokenStream {
        let var = &self.machine.vars[id];
        let name = member(&self.machine.vars[id].name);
        match var.of_slot.map(|(slot, _)| slot_field(slot)) {
            Some(slot) => quote!(self.machine.#slot.vars.#name),
            None if self.machine.roster.is_some() => quote!(self.seat.fields.#name),
            None => quote!(self.machine.vars.#name),
        }
    }

    /// One part of what the character sees of its weapon, as a `u32`.
    pub fn arms(&self, arms: usize, part: ArmsPart) -> TokenStream {
        let value = self.input(&self.machine.inputs[self.machine.arms[arms].part(part)]);
        quote!((#value as u32))
    }

    fn compound(&self, expr: &Expr) -> TokenStream {
        let is_call = matches!(expr, Expr::Arithmetic(..) | Expr::If(_));
        let parts: Vec<_> = expr
            .children()
            .iter()
            .map(|part| {
                if is_call {
                    self.read(part)
                } else {
                    self.operand(part)
                }
            })
            .collect();
        match (expr, &parts[..]) {
            (Expr::Not(_), [inner]) => quote!(!#inner),
            (Expr::Any(_), _) => quote!(#(#parts)||*),
            (Expr::Compare(op, _), [a, b]) => {
                let sign = match op {
                    Comparison::Equal => quote!(==),
                    Comparison::NotEqual => quote!(!=),
                    Comparison::Less => quote!(<),
                    Comparison::AtMost => quote!(<=),
                    Comparison::Greater => quote!(>),
                    Comparison::AtLeast => quote!(>=),
                };
                quote!(#a #sign #b)
            }
            (Expr::Arithmetic(op, _), [a, b]) => {
                let function = function(*op);
                quote!(#function(#a, #b))
            }
            (Expr::If(_), [guard, then, otherwise]) => {
                quote!(if #guard { #then } else { #otherwise })
            }
            _ => quote!(#(#parts)&&*),
        }
    }

    /// An expression that is safe beside any operator.
    pub fn operand(&self, expr: &Expr) -> TokenStream {
        let code = self.read(expr);
        match expr {
            Expr::All(_)
            | Expr::Any(_)
            | Expr::Compare(..)
            | Expr::If(_)
            | Expr::InGroup(_)
            | Expr::InState(_) => quote!((#code)),
            _ => code,
        }
    }
}

pub fn function(op: Arithmetic) -> TokenStream {
    let name = ident(match op {
        Arithmetic::Add => "add",
        Arithmetic::Subtract => "sub",
        Arithmetic::Multiply => "mul",
        Arithmetic::Divide => "div",
        Arithmetic::MultiplyReal => "mul_real",
        Arithmetic::DivideReal => "div_real",
        Arithmetic::Min => "min",
        Arithmetic::Max => "max",
    });
    quote!(arith::#name)
}

/// A place of the API's type, as an expression's.
fn loaded(place: TokenStream, ty: &Type) -> TokenStream {
    match ty {
        Type::Integer(_) => quote!(#place.to_number()),
        Type::Real => quote!(arith::real(#place)),
        _ => place,
    }
}
