//! Expressions, with Rust's precedence.

use super::{Builder, Cursor, Kind, Node};
use crate::ast::{Comparison, Expr, ExprKind, Name, Number, Operator};
use crate::{Decimal, Unit};
use sinew_base::Span;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};

/// What a binary operator makes of its operands.
#[derive(Clone, Copy)]
enum Binary {
    Any,
    All,
    Compare(Comparison),
    Arithmetic(Operator),
}

impl Binary {
    /// How many levels of precedence there are.
    const LEVELS: u8 = 5;

    fn of(sign: &str) -> Self {
        for comparison in &Comparison::ALL {
            if comparison.sign() == sign {
                return Self::Compare(*comparison);
            }
        }
        for operator in &Operator::ALL {
            if operator.sign() == sign {
                return Self::Arithmetic(*operator);
            }
        }
        if sign == "||" { Self::Any } else { Self::All }
    }

    /// The loosest is 0.
    fn level(self) -> u8 {
        match self {
            Self::Any => 0,
            Self::All => 1,
            Self::Compare(_) => 2,
            Self::Arithmetic(Operator::Add | Operator::Subtract) => 3,
            Self::Arithmetic(Operator::Multiply | Operator::Divide) => 4,
        }
    }
}

impl Builder<'_> {
    pub(super) fn next_expr(&mut self, cursor: &mut Cursor) -> Expr {
        self.expr(cursor.expect(Kind::expr))
    }

    pub(super) fn maybe_expr(&mut self, cursor: &mut Cursor) -> Option<Expr> {
        Some(self.expr(cursor.take(Kind::expr)?))
    }

    /// The very next child, if it is an expression.
    pub(super) fn eat_expr(&mut self, cursor: &mut Cursor) -> Option<Expr> {
        Some(self.expr(cursor.eat(Kind::expr)?))
    }

    fn expr(&mut self, node: Node) -> Expr {
        let parts = &mut Cursor::new(node);
        // Most are a lone name or number.
        let level = if parts.has(Kind::operator) {
            0
        } else {
            Binary::LEVELS
        };
        self.level(level, parts)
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

    fn level(&mut self, level: u8, parts: &mut Cursor) -> Expr {
        if level == Binary::LEVELS {
            return self.prefixed(parts);
        }
        let mut first = self.level(level + 1, parts);
        let mut rest = Vec::new();
        while let Some(sign) = parts.peek() {
            let binary = Binary::of(sign.text());
            if binary.level() != level {
                break;
            }
            parts.next();
            let next = self.level(level + 1, parts);
            let span = first.span.to(next.span);
            match binary {
                Binary::Arithmetic(op) => {
                    first = self.node(span, ExprKind::Arithmetic(op, Box::new([first, next])));
                }
                Binary::Compare(op) => {
                    if let ExprKind::Compare(..) = first.kind {
                        self.error(
                            sign.span(),
                            "comparisons cannot be chained",
                            "write `a < b && b < c`",
                        );
                        first.kind = ExprKind::Broken;
                    }
                    first = self.node(span, ExprKind::Compare(op, Box::new([first, next])));
                }
                Binary::Any | Binary::All => rest.push(next),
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
        let mut prefixes = Vec::new();
        let mut next = parts.first();
        while next.kind() == Kind::prefix {
            prefixes.push(next);
            next = parts.first();
        }
        let mut expr = self.operand(next);
        while let Some(prefix) = prefixes.pop() {
            let span = prefix.span().to(expr.span);
            let kind = match prefix.text() {
                "!" => ExprKind::Not(Box::new(expr)),
                _ => ExprKind::Negate(Box::new(expr)),
            };
            expr = self.node(span, kind);
        }
        expr
    }

    pub(super) fn operand(&mut self, node: Node) -> Expr {
        let span = node.span();
        let parts = &mut Cursor::new(node);
        let kind = match node.kind() {
            Kind::name => ExprKind::Name(self.name(node)),
            Kind::number => self.number(node).map_or(ExprKind::Broken, ExprKind::Number),
            Kind::quantity => self.quantity(parts).unwrap_or(ExprKind::Broken),
            Kind::parenthesised => ExprKind::Parenthesised(Box::new(self.next_expr(parts))),
            Kind::membership if parts.has(Kind::name) => {
                ExprKind::InArms(self.next_name(parts), self.next_state_path(parts))
            }
            Kind::membership => ExprKind::In(self.next_state_path(parts)),
            Kind::variant => ExprKind::Variant(self.next_name(parts), self.next_name(parts)),
            Kind::component => ExprKind::Component(self.next_name(parts), self.next_name(parts)),
            Kind::call => ExprKind::Call(
                self.next_name(parts),
                self.each(parts, Kind::expr, Self::expr),
            ),
            _ => return self.choice(span, parts),
        };
        self.node(span, kind)
    }

    fn choice(&mut self, span: Span, parts: &mut Cursor) -> Expr {
        let mut branches = Vec::new();
        while let Some(guard) = parts.take(Kind::condition) {
            branches.push((self.expr(guard), self.next_expr(parts)));
        }
        let mut otherwise = self.next_expr(parts);
        while let Some((guard, then)) = branches.pop() {
            otherwise = self.node(span, ExprKind::If(Box::new([guard, then, otherwise])));
        }
        otherwise
    }

    fn quantity(&mut self, parts: &mut Cursor) -> Option<ExprKind> {
        let mut number = self.number(parts.first())?;
        if let Some(percent) = parts.eat(Kind::percent) {
            if !matches!(number.unit, Unit::Whole | Unit::Real) {
                self.error(
                    percent.span(),
                    "this number already has a unit",
                    "remove the `%`",
                );
            }
            number.unit = Unit::Percent;
            number.written = Name {
                text: format!("{}%", number.written),
                span: number.written.span.to(percent.span()),
            };
        }
        Some(match parts.take(Kind::number) {
            Some(rate) => ExprKind::Frames(number, self.number(rate)?),
            None => ExprKind::Number(number),
        })
    }

    pub(super) fn number(&mut self, node: Node) -> Option<Number> {
        let text = node.text();
        let span = node.span();
        let mut plain = Unit::Whole;
        let mut length = 0;
        for &byte in text.as_bytes() {
            match byte {
                b'.' => plain = Unit::Real,
                b'0'..=b'9' | b'_' => {}
                _ => break,
            }
            length += 1;
        }
        let (digits, suffix) = text.split_at(length);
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
        _ => return Some(1),
    };
    let mut deepest = 0;
    for child in children {
        deepest = deepest.max(depth(child)?);
    }
    Some(deepest + 1)
}
