//! The constants of an item with variants: those that a game can read, and what a cell makes of one.

use crate::collisions::RustNames;
use crate::context::Context;
use crate::expr::{Value, bindings};
use crate::log::Log;
use sinew_base::Diagnostic;
use sinew_base::sheet::{Quantity, Setting, Wanted};
use sinew_model::{Aside, Constant, Name, Type, names};
use sinew_syntax::ast::{Expr, ExprKind, Member, MemberKind, Number};
use sinew_syntax::{Decimal, Unit};

/// Gives each `const` a place in the tuning, and says what a column for it must hold.
pub fn publish(cx: &mut Context, restated: &[String]) -> Vec<Wanted> {
    let mut wanted = Vec::new();
    let mut fields = RustNames::new(cx.log, &[]);
    for member in cx.members {
        let MemberKind::Const { name, value } = &member.kind else {
            continue;
        };
        let Some(Value::Binding(place)) = cx.names.values.peek(&name.text) else {
            continue;
        };
        let is_restated = restated.contains(&name.text);
        // What a `like` adds for its own use must not keep it from sharing its base's code.
        if let Some(base) = cx.base
            && (is_restated || cx.machine.as_variant().is_some())
            && !(base.header.consts.iter()).any(|own| own.name.text == name.text)
        {
            continue;
        }
        let (ty, known) = bindings::constant(cx, place);
        wanted.push(Wanted {
            name: name.text.clone(),
            quantity: quantity(&ty, value).filter(|_| !is_restated),
        });
        fields.add(name, names::module(&name.text));
        let number = cx.number(known);
        cx.machine.header.consts.push(Constant {
            name: name.clone(),
            docs: Aside(member.docs.clone()),
            ty,
            number,
        });
    }
    wanted
}

fn unsigned(written: &Expr) -> &ExprKind {
    match &written.kind {
        ExprKind::Negate(inner) => &inner.kind,
        other => other,
    }
}

fn quantity(ty: &Type, written: &Expr) -> Option<Quantity> {
    Some(match (ty, unsigned(written)) {
        (_, ExprKind::Number(number)) if number.unit == Unit::Percent => Quantity::Percentage,
        (Type::Integer(_), _) => Quantity::Whole,
        (Type::Real, _) => Quantity::Real,
        (Type::Time, _) => Quantity::Time,
        (Type::Distance, _) => Quantity::Distance,
        (Type::Angle, _) => Quantity::Angle,
        _ => return None,
    })
}

/// `member`, which is a `const` of the type `ty`, with the value of a cell.
pub fn set(member: &Member, ty: &Type, setting: &Setting, log: &Log) -> Member {
    let mut member = member.clone();
    if let MemberKind::Const { value, .. } = &mut member.kind {
        *value = literal(value, ty, setting, log);
    }
    member
}

fn literal(old: &Expr, ty: &Type, setting: &Setting, log: &Log) -> Expr {
    let span = setting.span;
    let Some(value) = Decimal::parse(&setting.digits) else {
        let what = "digits in a number";
        log.report(Diagnostic::limit(span, Decimal::MOST_DIGITS, what));
        let kind = ExprKind::Broken;
        return Expr { span, kind };
    };
    let unit = match (Unit::from_suffix(setting.unit), ty) {
        (Some(unit), _) => unit,
        _ if setting.unit == "%" => Unit::Percent,
        (None, Type::Real) => Unit::Real,
        (None, _) => Unit::Whole,
    };
    let text = format!("{}{}", setting.digits, setting.unit);
    let number = Number {
        value,
        unit,
        written: Name { text, span },
    };
    let kind = match unsigned(old) {
        ExprKind::Frames(_, rate) if unit == Unit::Frames => ExprKind::Frames(number, rate.clone()),
        _ => ExprKind::Number(number),
    };
    let mut expr = Expr { span, kind };
    if setting.is_negative {
        let kind = ExprKind::Negate(Box::new(expr));
        expr = Expr { span, kind };
    }
    expr
}
