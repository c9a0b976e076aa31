//! Names and calls in expressions.

use super::machine::Resolver;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_model::{
    Arithmetic, Aside, Direction, Expr, ExternId, Guard, InputId, Name, RequestId, TimerId,
};
use sinew_model::{Type, VarId};
use sinew_syntax::ast::{self, ExprKind, StatePath};

/// What a name in the value name space stands for.
#[derive(Clone, Copy)]
pub enum Value {
    Input(InputId),
    Request(RequestId),
    Var(VarId),
    Timer(TimerId),
    Extern(ExternId),
    Binding(usize),
    /// By its place among the machine's.
    Arms(usize),
}

impl Value {
    pub fn warns_if_unused(self) -> Option<&'static str> {
        match self {
            Self::Input(_) | Self::Arms(_) => Some("input"),
            Self::Request(_) => Some("request"),
            _ => None,
        }
    }

    pub fn describe(self) -> &'static str {
        match self {
            Self::Input(_) | Self::Arms(_) => "an input",
            Self::Request(_) => "a request",
            Self::Var(_) => "a variable",
            Self::Timer(_) => "a timer",
            Self::Extern(_) => "an `extern fn`",
            Self::Binding(_) => "a name for an expression",
        }
    }
}

/// A `const` or a `let`, resolved when it is first used.
pub struct Binding<'a> {
    name: &'a Name,
    written: &'a ast::Expr,
    constant: bool,
    progress: Progress,
}

enum Progress {
    Waiting,
    Underway,
    Done(Typed),
}

impl<'a> Binding<'a> {
    pub fn new(name: &'a Name, written: &'a ast::Expr, constant: bool) -> Self {
        Self {
            name,
            written,
            constant,
            progress: Progress::Waiting,
        }
    }
}

#[derive(Clone)]
pub struct Typed {
    pub ty: Type,
    pub form: Form,
}

#[derive(Clone)]
pub enum Form {
    /// A number worked out already. It takes a place in the tuning only if something reads it.
    Known(i64),
    Dynamic(Expr),
}

impl Typed {
    pub const UNKNOWN: Self = Self::known(Type::Unknown, 0);

    pub const fn known(ty: Type, value: i64) -> Self {
        Self {
            ty,
            form: Form::Known(value),
        }
    }

    pub fn new(ty: Type, expr: Expr) -> Self {
        Self {
            ty,
            form: Form::Dynamic(expr),
        }
    }

    pub fn boolean(expr: Expr) -> Self {
        Self::new(Type::Bool, expr)
    }
}

impl Resolver<'_, '_> {
    pub fn guard(&mut self, written: &ast::Expr) -> Guard {
        Guard {
            expr: self.expect(written, &Type::Bool),
            span: written.span,
            text: Aside(written.to_string()),
        }
    }

    pub fn expect(&mut self, written: &ast::Expr, wanted: &Type) -> Expr {
        let typed = self.typed_as(written, wanted);
        self.finish(typed)
    }

    pub fn finish(&mut self, typed: Typed) -> Expr {
        match typed {
            Typed {
                ty: Type::Unknown, ..
            } => Expr::Bool(false),
            Typed {
                form: Form::Known(value),
                ..
            } if self.scope.is_promise => Expr::Fixed(value),
            Typed {
                form: Form::Known(value),
                ..
            } => Expr::Number(self.machine.numbers.push(value)),
            Typed {
                form: Form::Dynamic(expr),
                ..
            } => expr,
        }
    }

    /// `hint` is the type that would fit, which tells which enum a bare variant belongs to.
    pub fn typed(&mut self, written: &ast::Expr, hint: Option<&Type>) -> Typed {
        if self.depth > limits::EXPRESSION_DEPTH {
            return self.too_deep(written);
        }
        if !self.spend(1, written.span) {
            return Typed::UNKNOWN;
        }
        self.depth += 1;
        let typed = self.unbounded(written, hint);
        self.depth -= 1;
        match &typed.form {
            Form::Dynamic(expr) if self.depth == 0 => self
                .bounded(expr, written)
                .map_or(Typed::UNKNOWN, |_| typed),
            _ => typed,
        }
    }

    /// The size of `expr`, if it is within the limits.
    fn bounded(&mut self, expr: &Expr, written: &ast::Expr) -> Option<usize> {
        fn depth(expr: &Expr) -> usize {
            1 + expr.children().iter().map(depth).max().unwrap_or(0)
        }
        let size = expr.parts().count();
        if size > limits::EXPRESSION_SIZE {
            let what = "parts in one expression, with every `let` written out";
            self.report(Diagnostic::limit(
                written.span,
                limits::EXPRESSION_SIZE,
                what,
            ));
        } else if depth(expr) > limits::EXPRESSION_DEPTH {
            self.too_deep(written);
        } else {
            return Some(size);
        }
        None
    }

    fn too_deep(&mut self, written: &ast::Expr) -> Typed {
        let what = "levels in one expression, with every `let` written out";
        self.report(Diagnostic::limit(
            written.span,
            limits::EXPRESSION_DEPTH,
            what,
        ));
        Typed::UNKNOWN
    }

    fn unbounded(&mut self, written: &ast::Expr, hint: Option<&Type>) -> Typed {
        match &written.kind {
            ExprKind::Number(number) => self.literal(number, None),
            ExprKind::Frames(count, rate) => self.literal(count, Some(rate)),
            ExprKind::Name(name) => self.name(name, hint),
            ExprKind::Variant(owner, name) => self.variant(owner, name),
            ExprKind::Component(owner, name) => self.component(owner, name),
            ExprKind::InArms(slot, path) if self.is_in_loadout_promise() => {
                self.slot_membership(slot, Some(path))
            }
            ExprKind::In(StatePath { name, group: None }) if self.is_in_loadout_promise() => {
                self.slot_membership(name, None)
            }
            ExprKind::InArms(arms, path) => self.arms_membership(arms, path),
            ExprKind::In(path) => self.membership(path),
            ExprKind::Call(name, arguments) => self.call(name, arguments),
            ExprKind::Parenthesised(inner) => self.typed(inner, hint),
            ExprKind::Not(inner) => Typed::boolean(self.expect(inner, &Type::Bool).negated()),
            ExprKind::All(parts) => Typed::boolean(Expr::All(self.conditions(parts))),
            ExprKind::Any(parts) => Typed::boolean(Expr::Any(self.conditions(parts))),
            ExprKind::Negate(inner) => self.negate(inner),
            ExprKind::Compare(op, sides) => self.compare(*op, sides),
            ExprKind::Arithmetic(op, sides) => self.arithmetic(*op, sides),
            ExprKind::If(parts) => self.choice(parts, hint),
            ExprKind::Broken => {
                self.machine.header.broken = true;
                Typed::UNKNOWN
            }
        }
    }

    fn conditions(&mut self, parts: &[ast::Expr]) -> Vec<Expr> {
        parts
            .iter()
            .map(|part| self.expect(part, &Type::Bool))
            .collect()
    }

    /// Whether the type of `written` can only come from what it is compared with.
    pub fn is_bare_variant(&self, written: &ast::Expr) -> bool {
        let ExprKind::Name(name) = &written.kind else {
            return false;
        };
        self.values.get(&name.text).is_none()
            && self
                .shared
                .enums
                .iter()
                .any(|(_, of)| of.variant(&name.text).is_some())
    }

    fn name(&mut self, name: &Name, hint: Option<&Type>) -> Typed {
        if let Some(window) = self
            .scope
            .windows
            .iter()
            .position(|window| window.text == name.text)
        {
            return Typed::boolean(Expr::Window(window));
        }
        match self.values.get(&name.text).copied() {
            Some(Value::Input(id)) => {
                Typed::new(self.machine.inputs[id].ty.clone(), Expr::Input(id))
            }
            Some(Value::Var(id)) => Typed::new(self.machine.vars[id].ty.clone(), Expr::Var(id)),
            Some(Value::Request(id)) => Typed::boolean(Expr::Request(id)),
            Some(Value::Timer(id)) => Typed::boolean(Expr::Timer(id)),
            Some(Value::Binding(index)) => self.binding(index, name),
            Some(Value::Arms(_)) => {
                let help = format!("ask about it with `in({name}.reloading)` or `{name}.slot`");
                self.mismatch(name.span, format!("`{name}` is a whole weapon"), Some(help));
                Typed::UNKNOWN
            }
            Some(Value::Extern(_)) => {
                self.mismatch(
                    name.span,
                    format!("`{name}` is a function"),
                    Some(format!("call it: `{name}()`")),
                );
                Typed::UNKNOWN
            }
            None => match name.text.parse() {
                Ok(truth) => Typed::boolean(Expr::Bool(truth)),
                Err(_) => self.bare_variant(name, hint),
            },
        }
    }

    fn bare_variant(&mut self, name: &Name, hint: Option<&Type>) -> Typed {
        let hinted = if let Some(Type::Enum(of)) = hint {
            Some(of)
        } else {
            None
        };
        let mut owners: Vec<_> = hinted
            .into_iter()
            .filter_map(|of| Some((of, of.variant(&name.text)?)))
            .collect();
        if owners.is_empty() {
            owners.extend(
                self.shared
                    .enums
                    .iter()
                    .filter_map(|(_, of)| Some((of, of.variant(&name.text)?))),
            );
        }
        let error = match owners[..] {
            [(of, index)] => {
                return Typed::new(Type::Enum(of.clone()), Expr::Variant(of.clone(), index));
            }
            // It may be a value of the type that is in error.
            _ if hint == Some(&Type::Unknown) => return Typed::UNKNOWN,
            [(of, _), ..] => Diagnostic::new(
                Code::TypeMismatch,
                name.span,
                format!("several enums have a `{name}`"),
            )
            .help(format!("say which: `{}::{name}`", of.name)),
            [] if self.windows.get(&name.text).is_some() => Diagnostic::new(
                Code::UnknownName,
                name.span,
                format!("the window `{name}` belongs to another state"),
            )
            .help("a window is only known in the clauses of the state that declares it"),
            [] if self.groups.get(&name.text).is_some() => {
                let error = self
                    .values
                    .unknown_among(name, "value", self.values.names());
                error.help(format!(
                    "to test whether that group is playing, write `in({name})`"
                ))
            }
            [] => {
                let windows = self.scope.windows.iter().map(|window| window.text.as_str());
                let known = hinted
                    .into_iter()
                    .flat_map(|of| of.names())
                    .chain(self.values.names())
                    .chain(windows);
                self.values.unknown_among(name, "value", known)
            }
        };
        self.report(error);
        Typed::UNKNOWN
    }

    fn binding(&mut self, index: usize, used: &Name) -> Typed {
        let Binding {
            name,
            written,
            constant,
            ..
        } = self.bindings[index];
        match &self.bindings[index].progress {
            Progress::Done(typed) => {
                let typed = typed.clone();
                let size = if let Form::Dynamic(expr) = &typed.form {
                    expr.parts().count()
                } else {
                    0
                };
                return if self.spend(size, used.span) {
                    typed
                } else {
                    Typed::UNKNOWN
                };
            }
            Progress::Underway => {
                self.report(Diagnostic::new(
                    Code::UnknownName,
                    used.span,
                    format!("`{name}` is defined in terms of itself"),
                ));
                return Typed::UNKNOWN;
            }
            Progress::Waiting => self.bindings[index].progress = Progress::Underway,
        }
        let outer = std::mem::take(&mut self.scope);
        let mut typed = self.typed(written, None);
        self.scope = outer;
        match &typed.form {
            Form::Dynamic(_) if constant && typed.ty != Type::Unknown => {
                let help = Some(format!("write `let {name}` to name any other expression"));
                self.mismatch(
                    written.span,
                    "a `const` is a number or a time, known when the spec is compiled",
                    help,
                );
                typed = Typed::UNKNOWN;
            }
            Form::Dynamic(expr) if self.bounded(expr, written).is_none() => typed = Typed::UNKNOWN,
            _ => {}
        }
        self.bindings[index].progress = Progress::Done(typed.clone());
        typed
    }

    /// Checks the bindings that nothing uses.
    pub fn finish_bindings(&mut self) {
        for index in 0..self.bindings.len() {
            if let Binding {
                name,
                progress: Progress::Waiting,
                ..
            } = self.bindings[index]
            {
                self.binding(index, name);
            }
        }
    }

    fn variant(&mut self, owner: &Name, name: &Name) -> Typed {
        let Some(of) = self.shared.enums.find(owner, self.shared.report).cloned() else {
            return Typed::UNKNOWN;
        };
        let Some(index) = of.variant(&name.text) else {
            self.report(self.values.unknown_among(
                name,
                &format!("value of `{owner}`"),
                of.names(),
            ));
            return Typed::UNKNOWN;
        };
        Typed::new(Type::Enum(of.clone()), Expr::Variant(of, index))
    }

    fn component(&mut self, owner: &Name, name: &Name) -> Typed {
        if let Some(&Value::Arms(arms)) = self.values.get(&owner.text) {
            return self.arms_slot(arms, name);
        } else if self.is_in_loadout_promise()
            && self
                .values
                .peek(&owner.text)
                .is_none_or(|value| !matches!(value, Value::Input(_)))
        {
            return self.slot_var(owner, name);
        } else if self.machine.roster.is_some() {
            return self.name(
                &Name {
                    text: format!("{owner}.{name}"),
                    span: owner.span.to(name.span),
                },
                None,
            );
        }
        let axis = Direction::AXES
            .into_iter()
            .find(|axis| axis.word() == name.text);
        match (self.name(owner, None), axis) {
            (
                Typed {
                    ty: Type::Vector,
                    form: Form::Dynamic(Expr::Input(id)),
                },
                Some(axis),
            ) => {
                return Typed::new(Type::Real, Expr::Component(id, axis));
            }
            (
                Typed {
                    ty: Type::Unknown, ..
                },
                _,
            ) => {}
            (
                Typed {
                    ty: Type::Vector, ..
                },
                _,
            ) => self.report(self.values.unknown_among(
                name,
                "axis",
                Direction::AXES.map(Direction::word),
            )),
            (Typed { ty, .. }, _) => self.mismatch(
                owner.span,
                format!("`{owner}` is {ty}, which has no parts"),
                None,
            ),
        }
        Typed::UNKNOWN
    }

    fn membership(&mut self, path: &StatePath) -> Typed {
        let expr = match &path.group {
            Some(group) => self.state_in(&path.name, group).map(Expr::InState),
            None => self
                .groups
                .get(&path.name.text)
                .copied()
                .map(Expr::InGroup)
                .or_else(|| {
                    self.report(self.unknown_place(
                        &path.name,
                        "group",
                        self.groups.names(),
                        |path| format!("write `in({path})`"),
                    ));
                    None
                }),
        };
        expr.map_or(Typed::UNKNOWN, Typed::boolean)
    }

    fn call(&mut self, name: &Name, arguments: &[ast::Expr]) -> Typed {
        let function = if let Some(&Value::Extern(id)) = self.values.get(&name.text) {
            Some(id)
        } else {
            None
        };
        let problem = match (name.text.as_str(), arguments, function) {
            (_, [], Some(id)) if self.machine.externs[id].condition => {
                return Typed::boolean(Expr::Extern(id));
            }
            (_, [], Some(_)) => {
                format!(
                    "`{name}` is an action, and gives no value; a condition is declared with `-> bool`"
                )
            }
            ("min", [a, b], _) => return self.uniform(Arithmetic::Min, a, b),
            ("max", [a, b], _) => return self.uniform(Arithmetic::Max, a, b),
            (
                "pending",
                [
                    ast::Expr {
                        kind: ExprKind::Name(request),
                        ..
                    },
                ],
                _,
            ) => {
                return self.pending(request);
            }
            (_, _, Some(_)) => format!("`{name}` takes no arguments"),
            ("min" | "max", ..) => format!("`{name}` takes two values"),
            ("pending", ..) => "`pending` takes the name of a request".to_owned(),
            ("in", ..) => "`in` takes a group, or `state@group`".to_owned(),
            _ => {
                let externs = self
                    .machine
                    .externs
                    .values()
                    .map(|function| function.name.text.as_str());
                self.report(self.values.unknown_among(
                    name,
                    "function",
                    externs.chain(["min", "max", "pending", "in"]),
                ));
                return Typed::UNKNOWN;
            }
        };
        self.mismatch(name.span, problem, None);
        Typed::UNKNOWN
    }

    fn pending(&mut self, name: &Name) -> Typed {
        if name.text == "switch" && self.scope.is_promise {
            self.mismatch(
                name.span,
                "a promise cannot ask whether a switch is pending",
                None,
            );
            return Typed::UNKNOWN;
        } else if name.text == "switch" {
            return Typed::boolean(Expr::PendingSwitch);
        }
        self.request(name)
            .map(Expr::Pending)
            .map_or(Typed::UNKNOWN, Typed::boolean)
    }

    pub fn request(&mut self, name: &Name) -> Option<RequestId> {
        match self.values.get(&name.text).copied() {
            Some(Value::Request(id)) => return Some(id),
            Some(other) => self.mismatch(
                name.span,
                format!("`{name}` is {}, not a request", other.describe()),
                None,
            ),
            None => {
                let requests = self
                    .machine
                    .requests
                    .values()
                    .map(|request| request.name.text.as_str());
                let switch = (!self.machine.is_character()).then_some("switch");
                self.report(
                    self.values
                        .unknown_among(name, "request", requests.chain(switch)),
                );
            }
        }
        None
    }
}
