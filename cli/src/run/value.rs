//! Values as a timeline shows them.

use serde::{Serialize, Serializer};
use sinew_dsl::model::Type;
use sinew_interp::Value;
use sinew_runtime::Refusal;
use std::borrow::Cow;
use std::fmt;

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Shown<'a> {
    Bool(bool),
    Integer(i64),
    Real(f32),
    Name(&'a str),
    Vector([f32; 3]),
    #[serde(serialize_with = "variant_name")]
    Reason(Refusal),
    /// Why a state that was asked for was not entered.
    #[serde(serialize_with = "variant_name")]
    GoalReason(Refusal),
}

fn variant_name<S: Serializer>(reason: &Refusal, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{reason:?}"))
}

impl<'a> Shown<'a> {
    pub fn new(value: Value, ty: &'a Type) -> Self {
        match (value, ty) {
            (Value::Bool(truth), _) => Self::Bool(truth),
            (Value::Integer(number), _) => Self::Integer(number),
            (Value::Real(real), _) => Self::Real(real),
            (Value::Vector(vector), _) => Self::Vector(vector.into()),
            (Value::Variant(index), Type::Enum(of)) => {
                Self::Name(&of.variants[index as usize].1.text)
            }
            (Value::Variant(index), _) => Self::Integer(index.into()),
        }
    }
}

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(truth) => truth.fmt(f),
            Self::Integer(number) => number.fmt(f),
            Self::Real(real) => write!(f, "{real:?}"),
            Self::Name(name) => name.fmt(f),
            Self::Vector([forward, right, up]) => write!(f, "{forward},{right},{up}"),
            Self::GoalReason(Refusal::Busy) => f.pad("the current state is terminal"),
            Self::GoalReason(Refusal::Replaced) => f.pad("another state was asked for after it"),
            Self::Reason(reason) | Self::GoalReason(reason) => reason.fmt(f),
        }
    }
}

/// Named values, in the order declared.
pub struct Fields<'a>(pub Vec<(Cow<'a, str>, Shown<'a>)>);

impl<'a, Name: Into<Cow<'a, str>>> FromIterator<(Name, Shown<'a>)> for Fields<'a> {
    fn from_iter<I: IntoIterator<Item = (Name, Shown<'a>)>>(fields: I) -> Self {
        Self(
            fields
                .into_iter()
                .map(|(name, value)| (name.into(), value))
                .collect(),
        )
    }
}

impl Fields<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl fmt::Display for Fields<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, value)) in self.0.iter().enumerate() {
            write!(f, "{}{name}: {value}", if index == 0 { "" } else { ", " })?;
        }
        Ok(())
    }
}
