//! Numbers that are known when the spec is compiled, and their units.

use super::expr::{Form, Typed};
use super::machine::Resolver;
use sinew_base::Span;
use sinew_model::{Name, NumberId, Type};
use sinew_runtime::{Time, arith};
use sinew_syntax::ast::{self, Number, Weighted};
use sinew_syntax::{Decimal, Unit};

const SECOND: i64 = Time::UNITS_PER_SECOND as i64;

/// The greatest weight. The sum of a list of them then fits the generator's 32 bits.
const HEAVIEST: i64 = 100_000;

impl Resolver<'_, '_> {
    /// A number as written. `rate` is the frame rate written after it.
    pub fn literal(&mut self, number: &Number, rate: Option<&Number>) -> Typed {
        let value = number.value;
        let span = number.written.span;
        if rate.is_some() && number.unit != Unit::Frames {
            self.mismatch(
                span,
                "only frames take a rate",
                Some("write frames as `37f @ 32fps`".to_owned()),
            );
            return Typed::UNKNOWN;
        }
        let (ty, known) = match number.unit {
            Unit::Whole => (Type::NUMBER, value.scaled(1, Decimal::ONE)),
            // By way of `f32`, so that an input compares equal to the same digits.
            Unit::Real => (
                Type::Real,
                value
                    .scaled(arith::ONE, Decimal::ONE)
                    .map(|_| arith::real(value.to_f32())),
            ),
            Unit::Percent => (
                Type::Real,
                value.scaled(
                    arith::ONE,
                    Decimal {
                        numerator: 100,
                        denominator: 1,
                    },
                ),
            ),
            Unit::Metres => (Type::Distance, value.scaled(arith::ONE, Decimal::ONE)),
            Unit::Degrees => (Type::Angle, value.scaled(arith::ONE, Decimal::ONE)),
            Unit::Milliseconds => (Type::Time, value.scaled(SECOND / 1000, Decimal::ONE)),
            Unit::Seconds => (Type::Time, value.scaled(SECOND, Decimal::ONE)),
            Unit::RoundsPerMinute => (Type::Time, Decimal::ONE.scaled(60 * SECOND, value)),
            Unit::Frames => match self.rate_for(number, rate) {
                Some(rate) => (Type::Time, value.scaled(SECOND, rate)),
                None => return Typed::UNKNOWN,
            },
            Unit::FramesPerSecond => {
                let help = format!("one frame at that rate is `1f @ {}`", number.written);
                self.mismatch(span, "a frame rate is not a value", Some(help));
                return Typed::UNKNOWN;
            }
        };
        known
            .map(|known| Typed::known(ty, known))
            .unwrap_or_else(|| {
                self.mismatch(span, format!("`{}` is out of range", number.written), None);
                Typed::UNKNOWN
            })
    }

    fn rate_for(&mut self, frames: &Number, written: Option<&Number>) -> Option<Decimal> {
        if let Some(written) = written {
            return self.frame_rate(written, true);
        }
        let rate = self.scope.rate.or(self.item_rate);
        if rate.is_none() {
            let help = format!(
                "write `{} @ 30fps`, or give the item `fps 30;`",
                frames.written
            );
            self.mismatch(frames.written.span, "these frames have no rate", Some(help));
            // One missing `fps` is one mistake, however many frame counts follow.
            self.item_rate = Some(Decimal {
                numerator: 30,
                denominator: 1,
            });
        }
        rate
    }

    pub fn frame_rate(&mut self, rate: &Number, needs_unit: bool) -> Option<Decimal> {
        let plain = matches!(rate.unit, Unit::Whole | Unit::Real) && !needs_unit;
        if (plain || rate.unit == Unit::FramesPerSecond) && rate.value.numerator != 0 {
            return Some(rate.value);
        }
        let example = if needs_unit { "30fps" } else { "30" };
        self.mismatch(
            rate.written.span,
            format!("expected a frame rate above zero, such as `{example}`"),
            None,
        );
        Some(Decimal {
            numerator: 30,
            denominator: 1,
        })
    }

    pub fn constant(&mut self, written: &ast::Expr, wanted: &Type) -> Option<i64> {
        match self.typed_as(written, wanted) {
            Typed {
                ty: Type::Unknown, ..
            } => None,
            Typed {
                form: Form::Known(value),
                ..
            } => Some(value),
            _ => {
                self.not_constant(written.span);
                None
            }
        }
    }

    pub fn not_constant(&mut self, span: Span) {
        let help = "only numbers, `const`s and arithmetic on them can stand here";
        self.mismatch(
            span,
            "this must be known when the spec is compiled",
            Some(help.to_owned()),
        );
    }

    /// Whether a known value lies within the range of `name`, reporting it if not.
    pub fn within(&mut self, value: i64, (low, high): (i64, i64), name: &Name, span: Span) -> bool {
        let inside = (low..=high).contains(&value);
        if !inside {
            self.mismatch(
                span,
                format!("{value} is outside the range of `{name}`, which is {low}..={high}"),
                None,
            );
        }
        inside
    }

    /// A known time, checked to be one that a machine can count.
    pub fn length_of(&mut self, value: i64, span: Span) -> u32 {
        if value < 0 {
            self.mismatch(span, "a time cannot be negative", None);
        } else if value >= u32::MAX.into() {
            self.mismatch(
                span,
                format!(
                    "a time can be at most {}s",
                    u32::MAX / Time::UNITS_PER_SECOND
                ),
                None,
            );
        }
        arith::length(value)
    }

    pub fn time(&mut self, written: &ast::Expr) -> u32 {
        self.constant(written, &Type::Time)
            .map_or(0, |value| self.length_of(value, written.span))
    }

    pub fn time_number(&mut self, written: &ast::Expr) -> NumberId {
        let time = self.time(written);
        let number = self.machine.numbers.push(time.into());
        self.machine.header.times.push((number, written.span));
        number
    }

    /// The weights of a `random`, as a run of numbers. One choice alone needs no draw.
    pub fn weights<T>(&mut self, choices: &[Weighted<T>]) -> Option<NumberId> {
        let mut weights = Vec::new();
        for choice in choices {
            let written = choice.weight.as_ref();
            let weight = written
                .and_then(|weight| self.constant(weight, &Type::NUMBER))
                .unwrap_or(1);
            if let Some(written) = written.filter(|_| !(1..=HEAVIEST).contains(&weight)) {
                self.mismatch(
                    written.span,
                    format!("a weight must lie in 1..={HEAVIEST}"),
                    None,
                );
            }
            weights.push(weight);
        }
        (weights.len() > 1).then(|| self.number_run(&weights))
    }

    /// Adds numbers that are read together, and gives the first.
    pub fn number_run(&mut self, values: &[i64]) -> NumberId {
        let first = self.machine.numbers.next_id();
        for &value in values {
            self.machine.numbers.push(value);
        }
        first
    }
}
