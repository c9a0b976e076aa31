//! Types as they are written.

use crate::context::Context;
use crate::expr::{Scope, constant};
use sinew_model::{Bounds, Integer, Name, Type};
use sinew_syntax::ast;

const fn integer(signed: bool, bits: u8) -> Type {
    Type::Integer(Integer { signed, bits })
}

/// Integers come narrowest first.
static BUILT_IN: [(&str, Type); 11] = [
    ("bool", Type::Bool),
    ("f32", Type::Real),
    ("vec3", Type::Vector),
    ("u8", integer(false, 8)),
    ("i8", integer(true, 8)),
    ("u16", integer(false, 16)),
    ("i16", integer(true, 16)),
    ("u32", integer(false, 32)),
    ("i32", integer(true, 32)),
    ("u64", integer(false, 64)),
    ("i64", integer(true, 64)),
];

/// A range stands as any integer until its bounds are read.
pub fn declared(cx: &Context, written: &ast::Type) -> Type {
    let ast::Type::Named(name) = written else {
        return Type::NUMBER;
    };
    for (text, ty) in &BUILT_IN {
        if name.text == *text {
            return ty.clone();
        }
    }
    let enums = &cx.enums.types;
    if let Some(place) = enums.get(name) {
        return Type::Enum(cx.enums.model(place).clone());
    }
    let mut error = enums.unknown_among(name, "type", &|| {
        let mut known = Vec::new();
        for &(text, _) in &BUILT_IN {
            known.push(text);
        }
        known.append(&mut enums.texts());
        known
    });
    if error.help.is_empty() {
        error = error.help(
            "a type is `bool`, an integer type, a range, `f32`, `vec3` or an `enum` of this spec",
        );
    }
    cx.log.report(error);
    Type::Unknown
}

/// The type of a field or of an output.
pub fn plain(cx: &Context, name: &Name, written: &ast::Type) -> Type {
    let ty = declared(cx, written);
    if matches!(written, ast::Type::Range(..)) || ty == Type::Vector {
        cx.log.mismatch_with_help(
            name.span,
            &format!("`{name}` cannot have this type"),
            "use `bool`, an enum, `f32` or an integer type such as `u8`",
        );
        return Type::Unknown;
    }
    ty
}

/// The narrowest integer type that holds a range.
pub fn range(
    cx: &mut Context,
    scope: &Scope,
    low: &ast::Expr,
    high: &ast::Expr,
) -> (Type, Option<Bounds>) {
    let from = constant::known(cx, scope, low, &Type::NUMBER);
    let to = constant::known(cx, scope, high, &Type::NUMBER);
    let (Some(from), Some(to)) = (from, to) else {
        return (Type::Unknown, None);
    };
    if from > to {
        cx.log.mismatch_with_help(
            low.span.to(high.span),
            &format!("the range {from}..={to} is empty"),
            "the lower bound comes first",
        );
        return (Type::Unknown, None);
    }
    (narrowest(from, to), Some(cx.bounds((from, to))))
}

pub fn narrowest(from: i64, to: i64) -> Type {
    for (_, ty) in &BUILT_IN {
        let (least, most) = ty.range();
        if matches!(ty, Type::Integer(_)) && least <= from && to <= most {
            return ty.clone();
        }
    }
    Type::NUMBER
}
