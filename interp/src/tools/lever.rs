//! Works back from a space's parameter to an input that moves it.

use crate::Value;
use crate::step::Step;
use sinew_model::{Arithmetic, Direction, Expr, InputId, Origin, Type};
use sinew_runtime::arith::ONE;

/// An enum with more values than this is not tried.
const MOST_STOPS: usize = 64;

/// How one input moves a value, while all else stays as it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Lever {
    /// The value is `scale` times the input, plus `offset`.
    Slide {
        input: InputId,
        /// Of a `vec3`. Without one, its length counts.
        axis: Option<Direction>,
        scale: f64,
        offset: f64,
    },
    /// The value, in fixed point, for each that a `bool` or an enum can have.
    Stops { input: InputId, values: Vec<i64> },
}

/// `scale` and `offset` as a [`Lever::Slide`] has them, but for numbers as expressions hold them.
struct Line {
    input: InputId,
    axis: Option<Direction>,
    scale: f64,
    offset: f64,
}

impl Step<'_> {
    /// The expression with each meter's target in its place, if it reads any.
    pub(super) fn settled(&self, expr: &Expr) -> Option<Expr> {
        if let &Expr::Meter(id) = expr {
            let (low, high) = self.machine.meter_range(id);
            let bound = |op, own, end| Expr::Arithmetic(op, Box::new([own, Expr::Fixed(end)]));
            let target = self.machine.meters[id].target.clone();
            return Some(bound(
                Arithmetic::Min,
                bound(Arithmetic::Max, target, low),
                high,
            ));
        }
        let children = Vec::from_iter(expr.children().iter().map(|own| self.settled(own)));
        children.iter().any(Option::is_some).then(|| {
            let pairs = children.into_iter().zip(expr.children());
            expr.with_children(
                pairs
                    .map(|(new, old)| new.unwrap_or_else(|| old.clone()))
                    .collect(),
            )
        })
    }

    pub(super) fn lever(&mut self, expr: &Expr) -> Option<Lever> {
        let Some(line) = self.line(expr) else {
            return expr.parts().find_map(|part| self.stops(expr, part));
        };
        let is_whole = !matches!(
            self.machine.inputs[line.input].ty,
            Type::Real | Type::Vector
        );
        Some(Lever::Slide {
            input: line.input,
            axis: line.axis,
            scale: line.scale / if is_whole { ONE as f64 } else { 1.0 },
            offset: line.offset / ONE as f64,
        })
    }

    fn is_level(&self, input: InputId) -> bool {
        self.machine.inputs[input].origin == Origin::Game
    }

    /// Along the first number among the inputs that has any effect now. Bounds are passed over.
    fn line(&mut self, expr: &Expr) -> Option<Line> {
        let (input, axis) = match expr {
            &Expr::Input(input) | &Expr::Magnitude(input) => (input, None),
            &Expr::Component(input, axis) => (input, Some(axis)),
            Expr::If(parts) => {
                let taken = if self.holds(&parts[0]) { 1 } else { 2 };
                return self.line(&parts[taken]);
            }
            Expr::Arithmetic(op, sides) => {
                return (0..2).find_map(|side| self.line_through(*op, sides, side));
            }
            _ => return None,
        };
        self.is_level(input).then_some(Line {
            input,
            axis,
            scale: 1.0,
            offset: 0.0,
        })
    }

    fn line_through(&mut self, op: Arithmetic, sides: &[Expr; 2], side: usize) -> Option<Line> {
        let (line, other) = (self.line(&sides[side])?, &sides[1 - side]);
        let reads_it = |part: &Expr| match *part {
            Expr::Input(own) | Expr::Magnitude(own) => own == line.input,
            Expr::Component(own, axis) => {
                own == line.input && line.axis.is_none_or(|it| it == axis)
            }
            _ => false,
        };
        let is_bound = matches!(op, Arithmetic::Min | Arithmetic::Max);
        if !is_bound && other.parts().any(reads_it) {
            return None;
        }
        let (other, one) = (self.evaluate(other) as f64, ONE as f64);
        let (factor, added) = match (op, side) {
            (Arithmetic::Min | Arithmetic::Max, _) => (1.0, 0.0),
            (Arithmetic::Add, _) => (1.0, other),
            (Arithmetic::Subtract, 0) => (1.0, -other),
            (Arithmetic::Subtract, _) => (-1.0, other),
            (Arithmetic::Multiply, _) => (other, 0.0),
            (Arithmetic::MultiplyReal, _) => (other / one, 0.0),
            (Arithmetic::Divide, 0) => (1.0 / other, 0.0),
            (Arithmetic::DivideReal, 0) => (one / other, 0.0),
            (Arithmetic::Divide | Arithmetic::DivideReal, _) => return None,
        };
        (line.scale * factor).is_normal().then_some(Line {
            scale: line.scale * factor,
            offset: line.offset * factor + added,
            ..line
        })
    }

    fn stops(&mut self, expr: &Expr, part: &Expr) -> Option<Lever> {
        let &Expr::Input(input) = part else {
            return None;
        };
        let count = match &self.machine.inputs[input].ty {
            Type::Bool => 2,
            Type::Enum(of) => of.names().count(),
            _ => return None,
        };
        if count > MOST_STOPS || !self.is_level(input) {
            return None;
        }
        let mut levels = self.input.clone();
        let values = Vec::from_iter((0..count as i64).map(|number| {
            levels.set(
                input,
                Value::from_number(&self.machine.inputs[input].ty, number),
            );
            let mut step = Step::new(self.program, self.memory, &levels, self.host);
            step.layer = self.layer;
            step.evaluate(expr)
        }));
        let differ = values.iter().any(|&own| own != values[0]);
        differ.then_some(Lever::Stops { input, values })
    }
}
