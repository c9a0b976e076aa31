//! Solves a comparison for the meter or the `elapsed` in it: `2 * heat + 5 > limit` becomes
//! `heat > (limit - 5) / 2`. The machine can then tell when it will turn.

use super::operators::operation;
use super::size;
use crate::context::Context;
use sinew_base::Span;
use sinew_model::{Arithmetic, Comparison, Expr};
use sinew_runtime::arith::ONE;

/// One that cannot be solved stays as it was written.
pub(super) fn compare(cx: &mut Context, op: Comparison, sides: [Expr; 2], span: Span) -> Expr {
    let mut solver = Solver { cx, span };
    let solved = match (sides[0].glides(), sides[1].glides()) {
        (true, false) => solver.solve(&sides[0], op, sides[1].clone()),
        (false, true) => solver.solve(&sides[1], mirrored(op), sides[0].clone()),
        _ => None,
    };
    solved.unwrap_or(Expr::Compare(op, Box::new(sides)))
}

/// What holds with the sides swapped.
fn mirrored(op: Comparison) -> Comparison {
    match op {
        Comparison::Less => Comparison::Greater,
        Comparison::AtMost => Comparison::AtLeast,
        Comparison::Greater => Comparison::Less,
        Comparison::AtLeast => Comparison::AtMost,
        Comparison::Equal | Comparison::NotEqual => op,
    }
}

fn plain(left: Expr, op: Comparison, right: Expr) -> Expr {
    Expr::Compare(op, Box::new([left, right]))
}

struct Solver<'c, 'a> {
    cx: &'c mut Context<'a>,
    span: Span,
}

impl Solver<'_, '_> {
    /// `left op still`
    fn solve(&mut self, left: &Expr, op: Comparison, still: Expr) -> Option<Expr> {
        if !self.cx.spend(size(&still), self.span) {
            return None;
        }
        match left {
            _ if left.as_moving().is_some() || !left.glides() => {
                Some(plain(left.clone(), op, still))
            }
            Expr::If(parts) => {
                let then = self.solve(&parts[1], op, still.clone())?;
                let otherwise = self.solve(&parts[2], op, still)?;
                Some(Expr::If(Box::new([parts[0].clone(), then, otherwise])))
            }
            Expr::Arithmetic(extreme @ (Arithmetic::Min | Arithmetic::Max), sides) => {
                self.solve_extreme(*extreme, sides, op, still)
            }
            Expr::Arithmetic(operator, sides) => {
                let [a, b] = &**sides;
                let (moving, other) = if a.glides() { (a, b) } else { (b, a) };
                let undo = |inverse| operation(inverse, still.clone(), other.clone());
                match (operator, a.glides(), other) {
                    _ if other.glides() => None,
                    // These are `round` and `floor`.
                    (Arithmetic::MultiplyReal, _, Expr::Fixed(1))
                    | (Arithmetic::Divide | Arithmetic::Multiply, _, Expr::Fixed(ONE)) => None,
                    (Arithmetic::Add, ..) => self.solve(moving, op, undo(Arithmetic::Subtract)),
                    (Arithmetic::Subtract, true, _) => {
                        self.solve(moving, op, undo(Arithmetic::Add))
                    }
                    (Arithmetic::Subtract, false, _) => {
                        let rest = operation(Arithmetic::Subtract, other.clone(), still);
                        self.solve(moving, mirrored(op), rest)
                    }
                    (Arithmetic::Multiply, ..) => {
                        self.solve_scaled(moving, other, op, undo(Arithmetic::Divide), still)
                    }
                    (Arithmetic::MultiplyReal, ..) => {
                        self.solve_scaled(moving, other, op, undo(Arithmetic::DivideReal), still)
                    }
                    (Arithmetic::Divide, true, _) => {
                        self.solve_scaled(moving, other, op, undo(Arithmetic::Multiply), still)
                    }
                    (Arithmetic::DivideReal, true, _) => {
                        self.solve_scaled(moving, other, op, undo(Arithmetic::MultiplyReal), still)
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn solve_extreme(
        &mut self,
        extreme: Arithmetic,
        sides: &[Expr; 2],
        op: Comparison,
        still: Expr,
    ) -> Option<Expr> {
        let is_from_above = match op {
            Comparison::Greater | Comparison::AtLeast => true,
            Comparison::Less | Comparison::AtMost => false,
            Comparison::Equal | Comparison::NotEqual => {
                let is_equal = Expr::All(vec![
                    self.solve_extreme(extreme, sides, Comparison::AtLeast, still.clone())?,
                    self.solve_extreme(extreme, sides, Comparison::AtMost, still)?,
                ]);
                return Some(match op {
                    Comparison::Equal => is_equal,
                    _ => is_equal.negated(),
                });
            }
        };
        let parts = vec![
            self.solve(&sides[0], op, still.clone())?,
            self.solve(&sides[1], op, still)?,
        ];
        Some(match is_from_above == (extreme == Arithmetic::Max) {
            true => Expr::Any(parts),
            false => Expr::All(parts),
        })
    }

    /// `moving`, multiplied or divided by `factor`, against `still`. Either gives zero for a factor
    /// of zero.
    fn solve_scaled(
        &mut self,
        moving: &Expr,
        factor: &Expr,
        op: Comparison,
        unscaled: Expr,
        still: Expr,
    ) -> Option<Expr> {
        let known = match *factor {
            // Variants share their code, and may differ in its sign.
            Expr::Number(id) if !self.cx.machine.varies() => Some(self.cx.machine.number(id)),
            Expr::Fixed(value) => Some(value),
            _ => None,
        };
        let if_zero = plain(Expr::Fixed(0), op, still);
        match known {
            Some(1..) => self.solve(moving, op, unscaled),
            Some(..0) => self.solve(moving, mirrored(op), unscaled),
            Some(0) => Some(if_zero),
            None => {
                let if_above = self.solve(moving, op, unscaled.clone())?;
                let if_below = self.solve(moving, mirrored(op), unscaled)?;
                let is = |op| plain(factor.clone(), op, Expr::Fixed(0));
                let otherwise = Expr::If(Box::new([is(Comparison::Less), if_below, if_zero]));
                Some(Expr::If(Box::new([
                    is(Comparison::Greater),
                    if_above,
                    otherwise,
                ])))
            }
        }
    }
}
