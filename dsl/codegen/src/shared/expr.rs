//! Expressions. A boolean is a `bool`, an enum is itself, and every number is an `i64`.

use super::enums;
use super::text::{self, Joined, member, upper};
use sinew_model::{Arithmetic, ArmsPart, Bounds, Comparison, Expr, Input, Machine, NumberId};
use sinew_model::{Form, Origin, Type, VarId, names};

/// The locals that an expression can use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// `run`, in a step that acts on this layer.
    Step(usize),
    /// `now`, which sees a layer without the inputs.
    Now,
    /// `n`, and whichever the item has of `input`, of `own` for a loadout, and of `joiner` and
    /// `seat`.
    Outside,
    /// `input`, `n` and `STEADY`.
    Signal,
}

/// One place in generated code.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub machine: &'a Machine,
    pub scope: Scope,
}

/// Whether reading it may call the game, and so borrows all of `run`.
pub fn may_ask(expr: &Expr) -> bool {
    matches!(expr, Expr::Extern(_)) || expr.children().iter().any(may_ask)
}

impl<'a> Site<'a> {
    pub fn in_step(machine: &'a Machine, layer: usize) -> Self {
        let scope = Scope::Step(layer);
        Self { machine, scope }
    }

    pub fn now(machine: &'a Machine) -> Self {
        let scope = Scope::Now;
        Self { machine, scope }
    }

    pub fn outside(machine: &'a Machine) -> Self {
        let scope = Scope::Outside;
        Self { machine, scope }
    }

    pub fn in_signal(machine: &'a Machine) -> Self {
        let scope = Scope::Signal;
        Self { machine, scope }
    }

    pub(super) fn layer(self) -> usize {
        match self.scope {
            Scope::Step(layer) => layer,
            Scope::Outside | Scope::Signal | Scope::Now => 0,
        }
    }

    fn owner(self) -> &'static str {
        match self.scope {
            Scope::Step(_) => "run.",
            Scope::Now => "now.",
            Scope::Outside | Scope::Signal => "",
        }
    }

    pub fn number(self, id: NumberId) -> String {
        format!("{}n[{}]", self.owner(), id.index())
    }

    /// The least and the greatest value, as two arguments.
    pub(super) fn bounds(self, bounds: Bounds) -> String {
        format!("{}, {}", self.number(bounds.low), self.number(bounds.high))
    }

    fn clamped(self, bounds: Option<Bounds>, value: String) -> String {
        match bounds {
            Some(bounds) => format!("clamp({value}, {})", self.bounds(bounds)),
            None => value,
        }
    }

    pub fn read(self, expr: &Expr) -> String {
        let machine = self.machine;
        match *expr {
            Expr::Bool(truth) => truth.to_string(),
            Expr::Variant(ref of, place) => {
                let (_, variant) = &of.variants[place as usize];
                format!("super::{}::{}", upper(&of.name), upper(variant))
            }
            Expr::Number(id) => self.number(id),
            Expr::Fixed(value) => format!("{value}_i64"),
            Expr::Input(id) => self.input(&machine.inputs[id]),
            Expr::Component(id, axis) => {
                let name = member(&machine.inputs[id].name);
                format!("real({}input.{name}.{})", self.owner(), axis.word())
            }
            Expr::Magnitude(id) => format!(
                "magnitude({}input.{})",
                self.owner(),
                member(&machine.inputs[id].name)
            ),
            Expr::Meter(id) => format!("{}meter({})", self.owner(), id.index()),
            Expr::Elapsed if self.scope == Scope::Now => "now.elapsed()".to_owned(),
            Expr::Elapsed => format!("run.elapsed({})", self.layer()),
            Expr::Latched(place) => format!("now.latched({place})"),
            // A field is kept in fixed point.
            Expr::Var(id) if machine.vars[id].ty == Type::Real => self.var(id),
            Expr::Var(id) => loaded(self.var(id), &machine.vars[id].ty),
            Expr::Request(id) | Expr::Pending(id) => format!("run.is_pending({})", id.index()),
            Expr::PendingSwitch => "run.is_switch_pending()".to_owned(),
            Expr::Timer(id) => format!("run.is_running({})", id.index()),
            Expr::Window(place) => format!("run.lane({}).is_open({place})", self.layer()),
            Expr::Extern(id) => {
                let name = member(&machine.externs[id].name);
                format!("run.ask({}, Host::{name})", id.index())
            }
            Expr::InGroup(id) => {
                let group = &machine.groups[id];
                let name = names::group(group);
                format!(
                    "run.state({}).group() == Group::{name}",
                    group.layer.index()
                )
            }
            Expr::InState(id) => {
                let name = text::state(machine, id);
                format!(
                    "run.state({}) == State::{name}",
                    machine.layer_of(id).index()
                )
            }
            Expr::Not(ref inner) => self.negated(inner),
            Expr::All(ref parts) => self.joined(parts, " && ").or("true"),
            Expr::Any(ref parts) => self.joined(parts, " || ").or("false"),
            Expr::Compare(op, ref sides) => self.compared(op, sides),
            Expr::Arithmetic(op, ref sides) => {
                format!(
                    "{}({}, {})",
                    function(op),
                    self.read(&sides[0]),
                    self.read(&sides[1])
                )
            }
            Expr::If(ref parts) => {
                let [guard, then, otherwise] = &**parts;
                let guard = self.read(guard);
                format!(
                    "if {guard} {{ {} }} else {{ {} }}",
                    self.read(then),
                    self.read(otherwise)
                )
            }
        }
    }

    /// The one or two parameters of a space.
    pub fn pair(self, parameters: &[Expr]) -> String {
        let second = parameters
            .get(1)
            .map_or("0".to_owned(), |own| self.read(own));
        format!("[{}, {second}]", self.read(&parameters[0]))
    }

    /// Any expression as an `i64`.
    pub fn as_number(self, expr: &Expr) -> String {
        match (self.machine.enum_of(expr), self.machine.form_of(expr)) {
            (Some(of), _) => enums::place(of, &self.operand(expr)),
            (_, Form::Bool) => format!("i64::from({})", self.read(expr)),
            _ => self.read(expr),
        }
    }

    /// The opposite of a condition.
    pub fn negated(self, expr: &Expr) -> String {
        match expr {
            Expr::Not(inner) => self.read(inner),
            Expr::Compare(op, sides) => self.compared(opposite(*op), sides),
            _ => format!("!{}", self.operand(expr)),
        }
    }

    /// An expression that is safe beside any operator.
    pub fn operand(self, expr: &Expr) -> String {
        let code = self.read(expr);
        if is_atom(expr) {
            code
        } else {
            format!("({code})")
        }
    }

    fn joined(self, parts: &[Expr], operator: &'static str) -> Joined {
        let mut all = Joined::by(operator);
        for part in parts {
            all.push(&match part {
                Expr::Compare(..) | Expr::InGroup(_) | Expr::InState(_) => self.read(part),
                _ => self.operand(part),
            });
        }
        all
    }

    fn compared(self, op: Comparison, [left, right]: &[Expr; 2]) -> String {
        let sign = match op {
            Comparison::Equal => "==",
            Comparison::NotEqual => "!=",
            Comparison::Less => "<",
            Comparison::AtMost => "<=",
            Comparison::Greater => ">",
            Comparison::AtLeast => ">=",
        };
        if self.scope == Scope::Signal
            && let Some(test) = self.compared_as_f32(op, left, right)
        {
            return test;
        }
        let is_ordered = !matches!(op, Comparison::Equal | Comparison::NotEqual);
        if is_ordered
            && self
                .machine
                .enum_of(left)
                .is_some_and(|of| of.path.is_some())
        {
            return format!("{} {sign} {}", self.as_number(left), self.as_number(right));
        }
        format!("{} {sign} {}", self.operand(left), self.operand(right))
    }

    /// An order between an `f32` of the game's and what reads only numbers.
    fn compared_as_f32(self, op: Comparison, left: &Expr, right: &Expr) -> Option<String> {
        let inputs = &self.machine.inputs;
        let value = match *left {
            Expr::Input(id) if inputs[id].ty == Type::Real && inputs[id].bounds.is_none() => {
                (inputs[id].origin == Origin::Game).then(|| member(&inputs[id].name))?
            }
            Expr::Component(id, axis) => format!("{}.{}", member(&inputs[id].name), axis.word()),
            _ => return None,
        };
        if !is_steady(right) {
            return None;
        }
        let limit = self.read(right);
        let test = |function| format!("{function}::<STEADY>(input.{value}, {limit})");
        match op {
            Comparison::Greater => Some(test("exceeds")),
            Comparison::AtMost => Some(test("!exceeds")),
            Comparison::AtLeast => Some(test("reaches")),
            Comparison::Less => Some(test("!reaches")),
            Comparison::Equal | Comparison::NotEqual => None,
        }
    }

    fn input(self, input: &Input) -> String {
        let owner = self.owner();
        let name = names::part(&input.name.text);
        let place = match input.origin {
            Origin::Game => format!("{owner}input.{name}"),
            Origin::Arms(arms, part) => {
                let arms = member(&self.machine.arms[arms].name);
                let part = format!("{owner}input.{arms}.parts[{}]", part as usize);
                match &input.ty {
                    Type::Enum(of) => format!("entry(super::{}::all(), {part})", upper(&of.name)),
                    _ => part,
                }
            }
            Origin::Field => {
                let request = names::member(input.name.text.split('.').next().unwrap_or_default());
                format!("{owner}input.{request}.unwrap_or_default().{name}")
            }
            Origin::Joiner => format!("joiner.{name}"),
            // An id is only ever compared, and all 64 of its bits count.
            Origin::JoinerUser => return "joiner.user.cast_signed()".to_owned(),
            Origin::SeatUser => return "seat.user_beside(joiner.user).cast_signed()".to_owned(),
            Origin::SeatControl | Origin::SeatConnected | Origin::SeatSpawned => {
                format!("seat.{name}()")
            }
        };
        self.clamped(input.bounds, loaded(place, &input.ty))
    }

    /// One part of what a character sees of its weapon, as a `u32`.
    pub fn arms(self, arms: usize, part: ArmsPart) -> String {
        let input = &self.machine.inputs[self.machine.arms[arms].part(part)];
        match input.ty {
            Type::Enum(_) => format!("{} as u32", self.input(input)),
            _ => format!("length({})", self.input(input)),
        }
    }

    /// Where a variable is kept.
    pub(super) fn var(self, id: VarId) -> String {
        let var = &self.machine.vars[id];
        let name = member(&var.name);
        match (&self.machine.loadout, var.of_slot) {
            (Some(loadout), Some((slot, _))) => {
                format!(
                    "own.weapons.{}.vars.{name}",
                    member(&loadout.slots[slot].name)
                )
            }
            (Some(_), None) => format!("own.pools.{name}"),
            (None, _) if self.machine.roster.is_some() => format!("seat.fields.{name}"),
            (None, _) if var.is_field() => {
                let place = id.index() + 1 - self.machine.own_vars().count();
                match self.scope {
                    Scope::Outside => format!("vars.{place}"),
                    _ => format!("run.stored.vars.{place}"),
                }
            }
            (None, _) => format!("run.stored.vars.{name}"),
        }
    }
}

fn is_steady(expr: &Expr) -> bool {
    match expr {
        Expr::Number(_) | Expr::Fixed(_) => true,
        Expr::Arithmetic(_, sides) => is_steady(&sides[0]) && is_steady(&sides[1]),
        _ => false,
    }
}

fn is_atom(expr: &Expr) -> bool {
    match expr {
        // It is written as what is inside it, or as the opposite comparison.
        Expr::Not(inner) => match &**inner {
            Expr::Not(twice) => is_atom(twice),
            inner => !matches!(inner, Expr::Compare(..)),
        },
        Expr::All(_) | Expr::Any(_) | Expr::Compare(..) | Expr::If(_) => false,
        Expr::InGroup(_) | Expr::InState(_) => false,
        _ => true,
    }
}

fn opposite(op: Comparison) -> Comparison {
    match op {
        Comparison::Equal => Comparison::NotEqual,
        Comparison::NotEqual => Comparison::Equal,
        Comparison::Less => Comparison::AtLeast,
        Comparison::AtMost => Comparison::Greater,
        Comparison::Greater => Comparison::AtMost,
        Comparison::AtLeast => Comparison::Less,
    }
}

pub(super) fn function(op: Arithmetic) -> &'static str {
    match op {
        Arithmetic::Add => "add",
        Arithmetic::Subtract => "sub",
        Arithmetic::Multiply => "mul",
        Arithmetic::Divide => "div",
        Arithmetic::MultiplyReal => "mul_real",
        Arithmetic::DivideReal => "div_real",
        Arithmetic::Min => "min",
        Arithmetic::Max => "max",
    }
}

/// A place of the API's type, as an expression's.
fn loaded(place: String, ty: &Type) -> String {
    match ty {
        Type::Integer(_) => format!("{place}.to_number()"),
        Type::Real => format!("real({place})"),
        _ => place,
    }
}
