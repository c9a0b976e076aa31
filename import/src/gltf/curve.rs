//! From what the root joint does at each time to a clip's motion curve.

use sinew_dsl::asset::{Key, RootParts, RootPath};
use sinew_root_motion::{Moved, NOISE, only};
use sinew_runtime::{ClipRecord, Curve};

/// A path is thinned to this many samples, since any number of clips can ask for parts of it.
const MOST_SAMPLES: usize = 4_096;

/// A time, and the motion until then.
type Sample = (u32, Moved);

#[derive(Debug)]
pub struct Course {
    travel: Vec<Key>,
    whole: Vec<Sample>,
    is_hips: bool,
}

impl Course {
    /// `times` begin at 0, and `travel` is what hips hand to the character. It is `None` if the root
    /// goes too far, or to no number at all.
    pub fn new(times: &[u32], whole: &[Moved], travel: Option<&[Moved]>) -> Option<Self> {
        let mut parts = whole.iter().chain(travel.unwrap_or_default()).flatten();
        if !parts.all(|part| part.abs() <= ClipRecord::FURTHEST as f64) {
            return None;
        }
        let taken = travel.unwrap_or(whole).iter().copied();
        let last = times.len() - 1;
        let kept = (0..last).step_by(times.len().div_ceil(MOST_SAMPLES));
        Some(Self {
            travel: keys(&Vec::from_iter(times.iter().copied().zip(taken))),
            whole: Vec::from_iter(kept.chain([last]).map(|place| (times[place], whole[place]))),
            is_hips: travel.is_some(),
        })
    }
}

impl RootPath for Course {
    fn curve(&self, parts: Option<RootParts>) -> Vec<Key> {
        let Some(parts) = parts else {
            return self.travel.clone();
        };
        let sample = |&(time, moved): &Sample| (time, only(moved, parts));
        keys(&Vec::from_iter(self.whole.iter().map(sample)))
    }

    fn is_hips(&self) -> bool {
        self.is_hips
    }
}

fn keys(samples: &[Sample]) -> Vec<Key> {
    if samples.iter().all(|&(_, motion)| motion == [0.0; 4]) {
        return Vec::new();
    }
    let key = |place: usize| Key {
        time: samples[place].0,
        motion: samples[place].1.map(|part| (part * 1e6).round() as i32),
    };
    simplified(samples).into_iter().skip(1).map(key).collect()
}

/// How far a curve has come by a time.
#[cfg(feature = "drawing")]
pub fn reached(curve: &[Key], time: f64) -> Moved {
    let mut before = (0.0, [0.0; 4]);
    for key in curve {
        let (end, to) = (
            f64::from(key.time),
            key.motion.map(|part| f64::from(part) / 1e6),
        );
        if time < end {
            let (start, from) = before;
            let share = (time - start) / (end - start);
            return std::array::from_fn(|part| from[part] + (to[part] - from[part]) * share);
        }
        before = (end, to);
    }
    before.1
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
