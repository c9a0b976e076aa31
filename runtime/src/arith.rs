//! What the operators of the language mean. Every number is an `i64`, and nothing panics.

/// The fixed-point form of 1.0. A real number has 32 binary places.
pub const ONE: i64 = 1 << 32;

/// `a + b`, stopping at the ends of `i64`.
#[inline]
pub fn add(a: i64, b: i64) -> i64 {
    a.saturating_add(b)
}

/// `a - b`, stopping at the ends of `i64`.
#[inline]
pub fn sub(a: i64, b: i64) -> i64 {
    a.saturating_sub(b)
}

/// `a * b`, stopping at the ends of `i64`.
#[inline]
pub fn mul(a: i64, b: i64) -> i64 {
    a.saturating_mul(b)
}

/// `a / b`, rounded toward zero. Dividing by zero gives zero.
#[inline]
pub fn div(a: i64, b: i64) -> i64 {
    if b == 0 { 0 } else { a.saturating_div(b) }
}

/// `a * b` where `b` is fixed point, rounded to the nearest.
#[inline]
pub fn mul_real(a: i64, b: i64) -> i64 {
    nearest(i128::from(a) * i128::from(b), ONE.into())
}

/// `a / b` where `b` is fixed point, rounded to the nearest. Dividing by zero gives zero.
#[inline]
pub fn div_real(a: i64, b: i64) -> i64 {
    if b == 0 {
        0
    } else {
        nearest(i128::from(a) * i128::from(ONE), b.into())
    }
}

/// The smaller of the two.
#[inline]
pub fn min(a: i64, b: i64) -> i64 {
    a.min(b)
}

/// The larger of the two.
#[inline]
pub fn max(a: i64, b: i64) -> i64 {
    a.max(b)
}

/// `value`, stopped at the bounds. Unlike `Ord::clamp` it has no way to panic.
#[inline]
pub fn clamp(value: i64, low: i64, high: i64) -> i64 {
    value.min(high).max(low)
}

/// `value`, stopped at a variable's bounds and given its type.
#[inline]
pub fn bounded<T: Integer>(value: i64, low: i64, high: i64) -> T {
    T::from_number(clamp(value, low, high))
}

/// How much of `wanted` a `move` takes: what the source can spare and the sink can hold.
#[inline]
pub fn movable(wanted: i64, source: i64, source_low: i64, sink: i64, sink_high: i64) -> i64 {
    wanted
        .min(sub(source, source_low))
        .min(sub(sink_high, sink))
        .max(0)
}

/// An `f32` in fixed point. NaN is zero, and only zero and NaN are: a tiny value keeps its sign.
#[inline]
pub fn real(value: f32) -> i64 {
    // Scaling by a power of two is exact, so every platform agrees.
    let fixed = (value * ONE as f32) as i64;
    if fixed == 0 {
        i64::from(value > 0.0) - i64::from(value < 0.0)
    } else {
        fixed
    }
}

/// Whether [`real`] of `value` is more than `limit`.
///
/// With `IS_STEADY` it is the limit that is converted. That is quicker where it is a constant or the
/// same for many values, and the comparison that is left can be vectorised.
#[inline(always)]
pub fn exceeds<const IS_STEADY: bool>(value: f32, limit: i64) -> bool {
    if !IS_STEADY {
        return real(value) > limit;
    }
    let (sign, size) = if limit < 0 {
        (-1.0, !limit)
    } else {
        (1.0, limit)
    };
    // The greatest `f32` that does not exceed that size.
    let mut edge = to_f32(add(size, (size != 0).into()));
    if limit == i64::MAX {
        edge = f32::INFINITY;
    } else if (f64::from(edge) * ONE as f64) as u64 > size.cast_unsigned() {
        edge = f32::from_bits(edge.to_bits() - 1);
    }
    (value * sign > edge) != (limit < 0)
}

/// The same for at least `limit`.
#[inline(always)]
pub fn reaches<const IS_STEADY: bool>(value: f32, limit: i64) -> bool {
    (limit == i64::MIN) | exceeds::<IS_STEADY>(value, sub(limit, 1))
}

/// The `f32` nearest to a fixed-point number.
#[inline]
pub fn to_f32(fixed: i64) -> f32 {
    (fixed as f64 / ONE as f64) as f32
}

/// The length of a `vec3`, in fixed point.
#[inline]
pub fn magnitude(vector: crate::Vec3) -> i64 {
    crate::angle::magnitude(vector.fixed())
}

/// A number as a length of time, stopped at zero and at the longest length.
#[inline]
pub fn length(value: i64) -> u32 {
    u32::from_number(value)
}

/// The low half of a number, or with 1 the high half.
#[inline]
pub fn half(value: i64, place: u32) -> u32 {
    (value >> (32 * place)) as u32
}

/// The entry of `table` at `index`, or the first one if there is none.
#[inline]
pub fn entry<T: Copy>(table: &[T], index: u32) -> T {
    table[if (index as usize) < table.len() {
        index as usize
    } else {
        0
    }]
}

#[inline]
pub(crate) fn nearest(top: i128, bottom: i128) -> i64 {
    narrow((top + top.signum() * (bottom.abs() / 2)) / bottom)
}

#[inline]
fn narrow(wide: i128) -> i64 {
    wide.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

/// An integer type that inputs, variables and event fields may have.
pub trait Integer: Copy {
    /// The value as a number of the language.
    fn to_number(self) -> i64;
    /// The nearest value of this type.
    fn from_number(number: i64) -> Self;
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Integer for $int {
            #[inline]
            fn to_number(self) -> i64 {
                narrow(self.into())
            }
            #[inline]
            fn from_number(number: i64) -> Self {
                clamp(number, Self::MIN.to_number(), Self::MAX.to_number()) as Self
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 i8 i16 i32 i64);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn division_never_panics() {
        assert_eq!(div(7, 0), 0);
        assert_eq!(div(-7, 2), -3);
        assert_eq!(div(i64::MIN, -1), i64::MAX);
        assert_eq!(div_real(ONE, 0), 0);
        assert_eq!(div_real(i64::MAX, 1), i64::MAX);
    }

    #[test]
    fn reals_keep_their_order_and_sign() {
        let rising = [
            f32::NEG_INFINITY,
            -1.5,
            -1e-30,
            0.0,
            1e-30,
            0.1,
            135.0,
            135.00002,
            f32::INFINITY,
        ];
        assert!(rising.windows(2).all(|pair| real(pair[0]) < real(pair[1])));
        assert_eq!(real(f32::NAN), 0);
        assert_eq!(real(-0.0), 0);
        assert_eq!(to_f32(mul_real(real(1.5), real(-2.0))), -3.0);
    }

    #[test]
    fn scaling_by_a_decimal_gives_the_decimal_answer() {
        assert_eq!(mul_real(1_008_000, real(0.7)), 705_600);
        assert_eq!(div_real(-700, real(0.7)), -1000);
    }

    #[test]
    fn a_move_respects_both_bounds() {
        assert_eq!(movable(i64::MAX, 20, 0, 5, 8), 3);
        assert_eq!(movable(i64::MAX, 2, 0, 5, 8), 2);
        assert_eq!(movable(-4, 2, 0, 5, 8), 0);
    }

    #[test]
    fn integers_saturate_both_ways() {
        assert_eq!(u64::MAX.to_number(), i64::MAX);
        assert_eq!(u8::from_number(300), 255);
        assert_eq!(u64::from_number(-1), 0);
    }

    #[test]
    fn converting_the_limit_gives_the_same_answer_as_converting_the_value() {
        let powers = (0..63).flat_map(|power| [1 << power, (i64::MAX / 10) >> power]);
        for size in powers.chain([i64::MAX]) {
            for limit in [-2, -1, 0, 1, 2]
                .into_iter()
                .flat_map(|off| [add(size, off), add(-size, off)])
            {
                let near = [
                    to_f32(limit),
                    to_f32(add(limit, 1)),
                    0.0,
                    -0.0,
                    f32::MAX,
                    f32::MIN,
                    f32::NAN,
                ];
                for value in near
                    .into_iter()
                    .flat_map(|own| [own.next_down(), own, own.next_up()])
                {
                    assert_eq!(
                        exceeds::<true>(value, limit),
                        real(value) > limit,
                        "{value:e} > {limit}"
                    );
                    assert_eq!(
                        reaches::<true>(value, limit),
                        real(value) >= limit,
                        "{value:e} >= {limit}"
                    );
                }
            }
        }
    }
}
