//! Expressions, with Rust's precedence.

use super::{Builder, Cursor, Pair, Rule};
use crate::ast::{Comparison, Expr, ExprKind, Name, Number, Operator};
use crate::{Decimal, Unit};
use sinew_base::Span;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};

/// Binary operators, loosest first.
const LEVELS: [&[&str]; 5] = [
    &["||"],
    &["&&"],
    &["==", "!=", "<", "<=", ">", ">="],
    &["+", "-"],
    &["*", "/"],
];

impl Builder<'_> {
    pub(super) fn next_expr(&mut self, cursor: &mut Cursor) -> Expr {
        self.expr(cursor.expect(Rule::expr))
    }

    pub(super) fn maybe_expr(&mut self, cursor: &mut Cursor) -> Option<Expr> {
        cursor.take(Rule::expr).map(|pair| self.expr(pair))
    }

    pub(super) fn expr(&mut self, pair: Pair) -> Expr {
        self.level(0, &mut Cursor::new(pair))
    }

    /// Makes a node, unless that would make the tree too deep for later passes to recur over.
    fn node(&mut self, span: Span, kind: ExprKind) -> Expr {
        let expr = Expr { span, kind };
        match depth(&expr) {
            Some(depth) if depth <= limits::EXPRESSION_DEPTH => return expr,
            Some(_) => self.report.push(Diagnostic::limit(
                span,
                limits::EXPRESSION_DEPTH,
                "levels in one expression",
            )),
            None => {}
        }
        Expr {
            span,
            kind: ExprKind::Broken,
        }
    }

    fn level(&mut self, level: usize, parts: &mut Cursor) -> Expr {
        let Some(signs) = LEVELS.get(level) else {
            return self.prefixed(parts);
        };
        let mut first = self.level(level + 1, parts);
        let mut rest = Vec::new();
        while let Some(sign) = parts
            .peek()
            .map(Pair::as_str)
            .filter(|sign| signs.contains(sign))
        {
            let sign_span = self.span(&parts.first());
            let next = self.level(level + 1, parts);
            let span = first.span.to(next.span);
            if let Some(op) = Operator::ALL.into_iter().find(|op| op.sign() == sign) {
                first = self.node(span, ExprKind::Arithmetic(op, Box::new([first, next])));
            } else if let Some(op) = Comparison::ALL.into_iter().find(|op| op.sign() == sign) {
                if let ExprKind::Compare(..) = first.kind {
                    self.error(
                        sign_span,
                        "comparisons cannot be chained",
                        "write `a < b && b < c`",
                    );
                    first.kind = ExprKind::Broken;
                }
                first = self.node(span, ExprKind::Compare(op, Box::new([first, next])));
            } else {
                rest.push(next);
            }
        }
        let Some(span) = rest.last().map(|last| first.span.to(last.span)) else {
            return first;
        };
        rest.insert(0, first);
        self.node(
            span,
            if level == 0 {
                ExprKind::Any(rest)
            } else {
                ExprKind::All(rest)
            },
        )
    }

    fn prefixed(&mut self, parts: &mut Cursor) -> Expr {
        let prefixes: Vec<Pair> = std::iter::from_fn(|| parts.eat(Rule::prefix)).collect();
        let operand = self.operand(parts.first());
        prefixes.iter().rev().fold(operand, |inner, prefix| {
            let span = self.span(prefix).to(inner.span);
            let apply = if prefix.as_str() == "!" {
                ExprKind::Not
            } else {
                ExprKind::Negate
            };
            self.node(span, apply(Box::new(inner)))
        })
    }

    pub(super) fn operand(&mut self, pair: Pair) -> Expr {
        let span = self.span(&pair);
        let parts = &mut Cursor::new(pair.clone());
        let kind = match pair.as_rule() {
            Rule::name => ExprKind::Name(self.name(&pair)),
            Rule::number => self
                .number(&pair)
                .map_or(ExprKind::Broken, ExprKind::Number),
            Rule::quantity => self.quantity(parts).unwrap_or(ExprKind::Broken),
            Rule::parenthesised => ExprKind::Parenthesised(Box::new(self.next_expr(parts))),
            Rule::membership if parts.has(Rule::name) => ExprKind::InArms(
                self.next_name(parts),
                self.state_path(parts.expect(Rule::state_path)),
            ),
            Rule::membership => ExprKind::In(self.state_path(parts.expect(Rule::state_path))),
            Rule::variant => ExprKind::Variant(self.next_name(parts), self.next_name(parts)),
            Rule::component => ExprKind::Component(self.next_name(parts), self.next_name(parts)),
            Rule::call => ExprKind::Call(
                self.next_name(parts),
                parts
                    .all(Rule::expr)
                    .map(|argument| self.expr(argument))
                    .collect(),
            ),
            _ => return self.choice(span, parts),
        };
        self.node(span, kind)
    }

    fn choice(&mut self, span: Span, parts: &mut Cursor) -> Expr {
        let mut branches = Vec::new();
        while let Some(guard) = parts.take(Rule::condition) {
            branches.push((self.expr(guard), self.next_expr(parts)));
        }
        let last = self.next_expr(parts);
        let nest = |otherwise, (guard, then)| {
            self.node(span, ExprKind::If(Box::new([guard, then, otherwise])))
        };
        branches.into_iter().rev().fold(last, nest)
    }

    fn quantity(&mut self, parts: &mut Cursor) -> Option<ExprKind> {
        let mut number = self.number(&parts.first())?;
        if let Some(percent) = parts.eat(Rule::percent) {
            if !matches!(number.unit, Unit::Whole | Unit::Real) {
                self.error(
                    self.span(&percent),
                    "this number already has a unit",
                    "remove the `%`",
                );
            }
            number.unit = Unit::Percent;
            number.written = Name {
                text: format!("{}%", number.written),
                span: number.written.span.to(self.span(&percent)),
            };
        }
        Some(match parts.take(Rule::number) {
            Some(rate) => ExprKind::Frames(number, self.number(&rate)?),
            None => ExprKind::Number(number),
        })
    }

    pub(super) fn number(&mut self, pair: &Pair) -> Option<Number> {
        let text = pair.as_str();
        let span = self.span(pair);
        let (digits, suffix) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let plain = if digits.contains('.') {
            Unit::Real
        } else {
            Unit::Whole
        };
        let error = match (
            Decimal::parse(digits),
            if suffix.is_empty() {
                Some(plain)
            } else {
                Unit::from_suffix(suffix)
            },
        ) {
            (Some(value), Some(unit)) => {
                return Some(Number {
                    value,
                    unit,
                    written: Name {
                        text: text.to_owned(),
                        span,
                    },
                });
            }
            (None, _) => Diagnostic::limit(span, Decimal::MOST_DIGITS, "digits in a number"),
            (_, None) => Diagnostic::new(
                Code::TypeMismatch,
                span,
                format!("`{suffix:.40}` is not a unit"),
            )
            .help(Unit::advice()),
        };
        self.report.push(error);
        None
    }
}

/// How deep the tree is, or `None` if part of it is broken.
fn depth(expr: &Expr) -> Option<usize> {
    let children: &[Expr] = match &expr.kind {
        ExprKind::Broken => return None,
        ExprKind::Call(_, list) | ExprKind::All(list) | ExprKind::Any(list) => list,
        ExprKind::Parenthesised(inner) | ExprKind::Not(inner) | ExprKind::Negate(inner) => {
            std::slice::from_ref(inner)
        }
        ExprKind::Compare(_, sides) | ExprKind::Arithmetic(_, sides) => &sides[..],
        ExprKind::If(parts) => &parts[..],
        _ => &[],
    };
    children
        .iter()
        .try_fold(1, |deepest, child| Some(deepest.max(depth(child)? + 1)))
}
