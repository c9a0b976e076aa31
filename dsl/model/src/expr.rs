//! Expressions and effects.

use super::preorder::Preorder;
use super::{
    Aside, Assign, Comparison, Direction, Enum, EventId, ExternId, GroupId, InputId, NumberId,
};
use super::{Machine, MeterId, RequestId, StateId, TimerId, Type, VarId};
use sinew_base::{Span, order};
use sinew_runtime::arith;
use std::sync::Arc;

/// A pure, well-typed expression, with every `let` and `const` written out.
#[derive(Clone, Debug, Hash)]
pub enum Expr {
    Bool(bool),
    Variant(Arc<Enum>, u32),
    Number(NumberId),
    /// A number that the compiler put there, which no tuning changes.
    Fixed(i64),
    Input(InputId),
    Component(InputId, Direction),
    /// The length of a `vec3`.
    Magnitude(InputId),
    Var(VarId),
    Meter(MeterId),
    /// The time since the layer entered its state.
    Elapsed,
    /// What a part of a weight or a parameter came to when the machine last settled, by its place.
    /// Only the layout writes it.
    Latched(usize),
    /// A rule that names a request this way uses it up.
    Request(RequestId),
    Pending(RequestId),
    PendingSwitch,
    Timer(TimerId),
    /// The window at this index in the current state.
    Window(usize),
    Extern(ExternId),
    InGroup(GroupId),
    InState(StateId),
    Not(Box<Expr>),
    All(Vec<Expr>),
    Any(Vec<Expr>),
    Compare(Comparison, Box<[Expr; 2]>),
    Arithmetic(Arithmetic, Box<[Expr; 2]>),
    If(Box<[Expr; 3]>),
}

impl Expr {
    pub fn children(&self) -> &[Self] {
        match self {
            Self::Not(inner) => std::slice::from_ref(inner),
            Self::All(parts) | Self::Any(parts) => parts,
            Self::Compare(_, sides) | Self::Arithmetic(_, sides) => &sides[..],
            Self::If(parts) => &parts[..],
            _ => &[],
        }
    }

    /// The same operator on other operands, of which there are as many.
    pub fn with_children(&self, children: Vec<Self>) -> Self {
        let mut own = self.clone();
        let places: &mut [Self] = match &mut own {
            Self::Not(inner) => std::slice::from_mut(inner),
            Self::All(parts) | Self::Any(parts) => parts,
            Self::Compare(_, sides) | Self::Arithmetic(_, sides) => &mut sides[..],
            Self::If(parts) => &mut parts[..],
            _ => &mut [],
        };
        for (place, child) in places.iter_mut().zip(children) {
            *place = child;
        }
        own
    }

    /// This and every expression inside it.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        Preorder::new(self, Self::children)
    }

    /// The requests that a rule with these guards uses up.
    pub fn requests_named<'a>(guards: impl IntoIterator<Item = &'a Self>) -> Vec<RequestId> {
        let mut named = Vec::new();
        for guard in guards {
            guard.add_requests(&mut named);
        }
        order::sort(&mut named);
        named.dedup();
        named
    }

    fn add_requests(&self, named: &mut Vec<RequestId>) {
        for part in self.parts() {
            if let Self::Request(id) = *part {
                named.push(id);
            }
        }
    }

    /// Whether it compares two numbers of the tuning, as a test of a `const` does.
    pub fn is_switch(&self) -> bool {
        matches!(self, Self::Compare(_, sides) if matches!(**sides, [Self::Number(_), Self::Number(_)]))
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Not(inner) => *inner,
            other => Self::Not(Box::new(other)),
        }
    }
}

/// What kind of value an expression has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Bool,
    Enum,
    Number,
}

impl Machine {
    /// The enum that it is a value of, if any.
    pub fn enum_of<'a>(&'a self, expr: &'a Expr) -> Option<&'a Enum> {
        let ty = match expr {
            &Expr::Input(id) => &self.inputs[id].ty,
            &Expr::Var(id) => &self.vars[id].ty,
            Expr::If(parts) => return self.enum_of(&parts[1]),
            Expr::Variant(of, _) => return Some(of),
            _ => return None,
        };
        match ty {
            Type::Enum(of) => Some(of),
            _ => None,
        }
    }
    pub fn form_of(&self, expr: &Expr) -> Form {
        let ty = match *expr {
            Expr::Input(id) => &self.inputs[id].ty,
            Expr::Var(id) => &self.vars[id].ty,
            Expr::If(ref parts) => return self.form_of(&parts[1]),
            Expr::Variant(..) => return Form::Enum,
            Expr::Number(_)
            | Expr::Fixed(_)
            | Expr::Component(..)
            | Expr::Magnitude(_)
            | Expr::Meter(_)
            | Expr::Elapsed
            | Expr::Latched(_)
            | Expr::Arithmetic(..) => return Form::Number,
            _ => return Form::Bool,
        };
        match ty {
            Type::Bool => Form::Bool,
            Type::Enum(_) => Form::Enum,
            _ => Form::Number,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    MultiplyReal,
    DivideReal,
    Min,
    Max,
}

impl Arithmetic {
    pub fn apply(self, a: i64, b: i64) -> i64 {
        match self {
            Self::Add => arith::add(a, b),
            Self::Subtract => arith::sub(a, b),
            Self::Multiply => arith::mul(a, b),
            Self::Divide => arith::div(a, b),
            Self::MultiplyReal => arith::mul_real(a, b),
            Self::DivideReal => arith::div_real(a, b),
            Self::Min => arith::min(a, b),
            Self::Max => arith::max(a, b),
        }
    }
}

/// A condition of a rule.
#[derive(Clone, Debug, Hash)]
pub struct Guard {
    pub expr: Expr,
    pub span: Span,
    pub text: Aside<String>,
}

#[derive(Clone, Debug, Hash)]
pub enum Effect {
    Assign {
        var: VarId,
        op: Assign,
        value: Expr,
        span: Span,
    },
    /// Changes a meter, which stops at its bounds.
    Adjust {
        meter: MeterId,
        op: Assign,
        value: Expr,
    },
    StartTimer(TimerId, Expr),
    /// Hit stop, for so long.
    Pause(Expr),
    Action(ExternId),
    /// Root motion, as the first of four numbers.
    Shift(NumberId),
    /// The values are in the order of the event's fields.
    Emit(EventId, Vec<Expr>),
    Move {
        amount: Expr,
        from: VarId,
        to: VarId,
    },
    If {
        branches: Vec<(Expr, Vec<Effect>)>,
        otherwise: Vec<Effect>,
    },
}

impl Effect {
    /// The variables that it changes itself, not by way of an effect inside it.
    pub fn written(&self) -> impl Iterator<Item = VarId> + use<> {
        let vars = match *self {
            Self::Assign { var, .. } => vec![var],
            Self::Move { from, to, .. } => vec![from, to],
            _ => Vec::new(),
        };
        vars.into_iter()
    }

    /// Its own expressions that bear on what the machine remembers. An event's fields do not.
    pub fn operands(&self) -> Vec<&Expr> {
        let mut operands = Vec::new();
        match self {
            Self::Assign { value, .. }
            | Self::Adjust { value, .. }
            | Self::StartTimer(_, value)
            | Self::Pause(value)
            | Self::Move { amount: value, .. } => operands.push(value),
            Self::If { branches, .. } => {
                for (guard, _) in branches {
                    operands.push(guard);
                }
            }
            Self::Action(_) | Self::Emit(..) | Self::Shift(_) => {}
        }
        operands
    }

    /// Each of `effects`, and every effect inside them.
    pub fn flatten(effects: &[Self]) -> impl Iterator<Item = &Self> {
        let mut flat = Vec::new();
        Self::flatten_into(effects, &mut flat);
        flat.into_iter()
    }

    pub(crate) fn flatten_into<'a>(effects: &'a [Self], flat: &mut Vec<&'a Self>) {
        for effect in effects {
            flat.push(effect);
            if let Self::If {
                branches,
                otherwise,
            } = effect
            {
                for (_, then) in branches {
                    Self::flatten_into(then, flat);
                }
                Self::flatten_into(otherwise, flat);
            }
        }
    }
}
