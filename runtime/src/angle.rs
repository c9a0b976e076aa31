//! Directions and angles in integers, so that every platform agrees to the bit.

/// The fixed-point form of 1.0 for sines, cosines and the parts of a direction.
pub const UNIT: i64 = 1 << 30;

/// Millionths of a degree in a right angle.
const RIGHT_ANGLE: i64 = 90_000_000;

/// Forward, right and up, with a length of [`UNIT`].
pub type Direction = [i64; 3];

/// The sine and cosine of an angle in millionths of a degree. Right angles are exact.
pub fn sin_cos(angle: i64) -> (i64, i64) {
    const FINE: i128 = 1 << 48;
    const HALF_PI: i128 = 442_139_859_501_778;
    let within = angle.rem_euclid(RIGHT_ANGLE);
    let x = i128::from(within) * HALF_PI / i128::from(RIGHT_ANGLE);
    let square = x * x / FINE;
    let series = |first: i128| {
        (0..8)
            .rev()
            .map(|term| first + 2 * term)
            .fold(FINE, |rest, n| FINE - rest * square / FINE / (n * (n + 1)))
    };
    let round = |fine: i128| ((fine + (1 << 17)) >> 18) as i64;
    let sin = round(x * series(2) / FINE);
    let cos = round(series(1));
    match angle.div_euclid(RIGHT_ANGLE).rem_euclid(4) {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}

/// `a * b / UNIT`, rounded to the nearest.
#[inline]
pub fn scale(a: i64, b: i64) -> i64 {
    crate::arith::nearest(i128::from(a) * i128::from(b), UNIT.into())
}

/// The part of `vector` that lies along `direction`.
#[inline]
pub fn along(vector: [i64; 3], direction: Direction) -> i64 {
    vector
        .into_iter()
        .zip(direction)
        .fold(0, |sum, (a, b)| sum.saturating_add(scale(a, b)))
}

/// The length of a vector, in the vector's own unit.
pub fn magnitude(vector: [i64; 3]) -> i64 {
    let squares: u128 = vector
        .into_iter()
        .map(|part| u128::from(part.unsigned_abs()).pow(2))
        .sum();
    i64::try_from(squares.isqrt()).unwrap_or(i64::MAX)
}

/// Which way a vector points, unless it is zero. Vectors in proportion give the very same answer.
pub fn direction(vector: [i64; 3]) -> Option<Direction> {
    let longest = vector
        .into_iter()
        .map(i64::unsigned_abs)
        .max()
        .filter(|&longest| longest != 0)?;
    let boxed = vector
        .map(|part| crate::arith::nearest(i128::from(part) * i128::from(UNIT), longest.into()));
    let length = magnitude(boxed);
    Some(
        boxed.map(|part| crate::arith::nearest(i128::from(part) * i128::from(UNIT), length.into())),
    )
}

#[cfg(test)]
mod tests {
    extern crate std;
    use super::*;

    #[test]
    fn sines_are_right_to_the_last_bit_or_so() {
        for degrees in (-800..800).map(|step| f64::from(step) * 0.937) {
            let (sin, cos) = sin_cos((degrees * 1e6).round() as i64);
            let (true_sin, true_cos) = degrees.to_radians().sin_cos();
            assert!(
                (sin as f64 - true_sin * UNIT as f64).abs() < 2.0,
                "sin {degrees}"
            );
            assert!(
                (cos as f64 - true_cos * UNIT as f64).abs() < 2.0,
                "cos {degrees}"
            );
        }
        assert_eq!(
            [0, 1, 2, -1].map(|turns| sin_cos(turns * RIGHT_ANGLE)),
            [(0, UNIT), (UNIT, 0), (0, -UNIT), (-UNIT, 0)]
        );
    }

    #[test]
    fn a_direction_ignores_length() {
        assert_eq!(
            direction([3, -4, 1]),
            direction([3_000_000, -4_000_000, 1_000_000])
        );
        assert_eq!(direction([0, i64::MIN, 0]), Some([0, -UNIT, 0]));
        assert_eq!(direction([0; 3]), None);
    }
}
