//! How far a joint has turned about the vertical.

use crate::Place;

/// A smaller change of facing, in degrees, is a change of stance.
pub const SLIGHT: f64 = 20.0;

/// Tilted by more degrees than this, the least wobble reads as a great turn.
const OVERTURNED: f64 = 120.0;

/// The same facing, within half a circle.
pub fn wrapped(degrees: f64) -> f64 {
    (degrees + 180.0).rem_euclid(360.0) - 180.0
}

/// In degrees to the right, at each of `places`.
pub fn turns(places: &[Place]) -> Vec<f64> {
    let mut sum = 0.0;
    let mut turns = Vec::from_iter(places.iter().map(|place| {
        // Summing small turns lets a spin count past half a circle.
        sum += wrapped(heading(place, &places[0], OVERTURNED)? - sum);
        Some(sum)
    }));
    if let Some(overturned) = turns.iter().rposition(Option::is_none) {
        // Of a flip or a roll, only the facing that it ends with can be told.
        if wrapped(sum).abs() <= SLIGHT {
            return vec![0.0; places.len()];
        }
        for turn in turns[overturned..].iter_mut().flatten() {
            *turn += wrapped(sum) - sum;
        }
    }
    bridged(places, &turns)
}

/// The twist about Y of the rotation from `start` to `now`, unless that tilts the joint by more than
/// `steepest` degrees.
pub fn heading(now: &Place, start: &Place, steepest: f64) -> Option<f64> {
    let ([x, y, z, w], [i, j, k, real]) = (now.rotation, start.rotation);
    let cos = w * real + x * i + y * j + z * k;
    let sin = y * real - w * j + x * k - z * i;
    let is_tilted = libm::hypot(sin, cos) < libm::cos(steepest.to_radians() / 2.0);
    (!is_tilted).then(|| -2.0 * libm::atan2(sin, cos).to_degrees())
}

/// Crosses each gap at one speed, and holds still in a gap at the end.
fn bridged(places: &[Place], turns: &[Option<f64>]) -> Vec<f64> {
    let mut all = Vec::new();
    for (known, turn) in turns.iter().enumerate() {
        let Some(turn) = *turn else { continue };
        if let Some(&before) = all.last() {
            let start = places[all.len() - 1].time;
            for place in &places[all.len()..known] {
                let share = (place.time - start) / (places[known].time - start);
                all.push(before + (turn - before) * share);
            }
        }
        all.resize(known + 1, turn);
    }
    all.resize(places.len(), all.last().copied().unwrap_or(0.0));
    all
}
