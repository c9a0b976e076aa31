use sinew_model::Type;
use sinew_runtime::{Vec3, arith};

/// The value of an input, a variable or an event's field, as the game sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Bool(bool),
    Integer(i64),
    Real(f32),
    /// By its place in its enum.
    Variant(u32),
    Vector(Vec3),
}

impl Value {
    /// The value of type `ty` that is nearest to a number of the language.
    pub fn from_number(ty: &Type, number: i64) -> Self {
        let (low, high) = ty.range();
        let number = arith::clamp(number, low, high);
        match ty {
            Type::Bool => Self::Bool(number != 0),
            Type::Enum(_) => Self::Variant(number as u32),
            Type::Real => Self::Real(arith::to_f32(number)),
            Type::Vector => Self::Vector(Vec3::ZERO),
            _ => Self::Integer(number),
        }
    }

    /// As expressions read it. A vector is only read by its parts.
    pub fn to_number(self) -> i64 {
        match self {
            Self::Bool(truth) => truth.into(),
            Self::Integer(number) => number,
            Self::Real(real) => arith::real(real),
            Self::Variant(index) => index.into(),
            Self::Vector(_) => 0,
        }
    }
}
