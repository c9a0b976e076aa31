//! From where the root joint is at each time to a clip's motion curve.

use glam::{DQuat, DVec3};
use sinew_dsl::asset::Key;
use sinew_runtime::{ClipRecord, Curve};

/// Less than this is an exporter's rounding, in metres forward, right and up and in degrees.
const NOISE: [f64; 4] = [1e-4, 1e-4, 1e-4, 1e-2];

/// A time, and the motion until then.
type Sample = (u32, [f64; 4]);

/// `places` begin at time 0. It is `None` if the root goes too far, or to no number at all.
pub fn keys(places: &[(u32, DVec3, DQuat)]) -> Option<Vec<Key>> {
    let &(_, origin, facing) = places.first()?;
    let mut turn = 0.0;
    let mut before = facing;
    let samples = places.iter().map(|&(time, position, rotation)| {
        // Summing small turns lets a spin count past half a circle.
        let [last, now] = [before, rotation].map(|rotation| yaw(rotation * facing.inverse()));
        (turn, before) = (
            turn + (now - last + 180.0).rem_euclid(360.0) - 180.0,
            rotation,
        );
        let travel = position - origin;
        // A glTF character faces +Z, and its right is -X.
        (time, [travel.z, -travel.x, travel.y, -turn])
    });
    let mut samples: Vec<Sample> = samples.collect();
    if !samples
        .iter()
        .flat_map(|(_, motion)| motion)
        .all(|part| part.abs() <= ClipRecord::FURTHEST as f64)
    {
        return None;
    }
    for (part, noise) in NOISE.into_iter().enumerate() {
        let quiet = samples
            .iter_mut()
            .filter(|(_, motion)| motion[part].abs() < noise);
        quiet.for_each(|(_, motion)| motion[part] = 0.0);
    }
    if samples.iter().all(|&(_, motion)| motion == [0.0; 4]) {
        return Some(Vec::new());
    }
    let key = |place: usize| Key {
        time: samples[place].0,
        motion: samples[place].1.map(|part| (part * 1e6).round() as i32),
    };
    Some(simplified(&samples).into_iter().skip(1).map(key).collect())
}

/// In degrees about +Y.
pub fn yaw(rotation: DQuat) -> f64 {
    let half = glam::DVec2::new(rotation.w, rotation.y);
    2.0 * half.to_angle().to_degrees()
}

/// The places of the samples to keep: both ends, and then always the one that is furthest off.
fn simplified(samples: &[Sample]) -> Vec<usize> {
    let mut kept = vec![0, samples.len() - 1];
    while kept.len() <= Curve::KEYS {
        let errors = kept.windows(2).flat_map(|ends| {
            let (start, from) = samples[ends[0]];
            let (end, to) = samples[ends[1]];
            (ends[0] + 1..ends[1]).map(move |place| {
                let (time, motion) = samples[place];
                let share = f64::from(time - start) / f64::from(end - start);
                let off = |part: usize| {
                    (from[part] + (to[part] - from[part]) * share - motion[part]).abs()
                        / NOISE[part]
                };
                ((0..4).map(off).fold(0.0, f64::max), place)
            })
        });
        let Some((_, worst)) = errors
            .filter(|&(error, _)| error > 1.0)
            .max_by(|a, b| a.0.total_cmp(&b.0))
        else {
            break;
        };
        kept.insert(kept.partition_point(|&place| place < worst), worst);
    }
    kept
}
