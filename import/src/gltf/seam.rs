//! How well a clip's end meets its start, and where its movement breaks.

use super::recording::{Frame, Recording, carried};
use glam::{DMat4, DQuat, DVec3};

/// A distance below this share of the model's size cannot be seen: 5 mm, in a person.
const UNSEEN: f64 = 0.003;
/// Nor does a jump below this share count.
const LEAST_JUMP: f64 = 0.01;
/// Between keys that are further apart than this many seconds, the eye follows a movement.
const BLINK: f64 = 0.051;
/// A movement is a jump if at least this share of it is unlike the movement before and after.
const SUDDEN: f64 = 0.7;
/// That part must also be so many times the changes of speed nearby, as lively movement has many.
const LONE: f64 = 5.0;

#[derive(Debug, PartialEq)]
pub struct Seam {
    /// The joint that ends furthest from where it began, and by how many metres.
    pub displaced: (String, f64),
    /// The joint whose own rotation differs most, and by how many degrees.
    pub twisted: (String, f64),
    /// Where the root ends, less its declared motion: metres forward, right and up, and degrees.
    pub root: [f64; 4],
    /// The metres below which a distance cannot be seen, on a model of this size.
    pub unseen: f64,
    /// And those below which there is no jump.
    pub least_jump: f64,
    /// The way to each key. A loop reaches its first from its last, and in no time.
    pub stretches: Vec<Stretch>,
}

#[derive(Debug, PartialEq)]
pub struct Stretch {
    /// When it ends.
    pub seconds: f64,
    /// The most metres that any part moves.
    pub moved: f64,
    /// The joint that jumps furthest and by how many metres, if any can be seen to.
    pub jump: Option<(String, f64)>,
}

impl Recording {
    /// `declared` is the motion that the spec gives the clip.
    pub fn seam(&self, declared: [f64; 4], loops: bool) -> Seam {
        let keys = Vec::from_iter(self.frames.iter().filter(|frame| frame.is_key));
        let (first, last) = (keys[0], keys[keys.len() - 1]);
        let rotation =
            |frame: &Frame, joint: usize| DQuat::from_slice(&frame.joints[joint][3..7]).normalize();
        let mut root: [f64; 4] = std::array::from_fn(|part| last.motion[part] - declared[part]);
        root[3] = (root[3] + 180.0).rem_euclid(360.0) - 180.0;
        let points = self.points();
        let [unseen, least_jump] = [UNSEEN, LEAST_JUMP].map(|share| share * size(first, &points));

        let travel = |from: &Frame, to: &Frame, by: DMat4| {
            let way = |own| by.transform_point3(place(to, own)) - place(from, own);
            Vec::from_iter(points.iter().map(way))
        };
        let onward = |pair: &[&Frame]| {
            let by = carried(pair[0].motion).inverse() * carried(pair[1].motion);
            (
                pair[1].seconds - pair[0].seconds,
                travel(pair[0], pair[1], by),
            )
        };
        let ways = Vec::from_iter(keys.windows(2).map(onward));
        let stretch = |seconds, way: &[DVec3], jump: &dyn Fn(usize) -> f64| Stretch {
            seconds,
            moved: way.iter().map(|own| own.length()).fold(0.0, f64::max),
            jump: Some(self.worst((0..way.len()).map(|own| (points[own].0, jump(own)))))
                .filter(|&(_, metres)| metres > least_jump),
        };
        let wrap = travel(if loops { last } else { first }, first, DMat4::IDENTITY);
        let mut stretches = vec![stretch(0.0, &wrap, &|point| wrap[point].length())];
        for (place, (time, way)) in ways.iter().enumerate() {
            let neighbour = |offset: isize| {
                let (other, count) = ((place as isize + offset), ways.len() as isize);
                let other = if loops {
                    other.rem_euclid(count)
                } else {
                    other
                };
                ways.get(usize::try_from(other).ok()?)
            };
            let jump = |point: usize| {
                let around = |offset| neighbour(offset).map(|(own, way)| way[point] * (time / own));
                (*time <= BLINK)
                    .then(|| suddenness(way[point], around))
                    .flatten()
                    .unwrap_or(0.0)
            };
            stretches.push(stretch(keys[place + 1].seconds, way, &jump));
        }

        let each = |measure: &dyn Fn(usize) -> f64| {
            self.worst(points.iter().map(|&(joint, _)| (joint, measure(joint))))
        };
        Seam {
            displaced: each(&|joint| {
                first.places[joint]
                    .w_axis
                    .distance(last.places[joint].w_axis)
            }),
            twisted: each(&|joint| {
                let angle = rotation(last, joint).angle_between(rotation(first, joint));
                angle.to_degrees()
            }),
            root,
            unseen,
            least_jump,
            stretches,
        }
    }

    /// Points that can be seen, each in the frame of its joint. The corners of a box show a turn too.
    fn points(&self) -> Vec<(usize, DVec3)> {
        // Rigs have helper joints that fly about, and nobody sees them.
        let has_mesh = self.joints.iter().any(|joint| joint.bounds.is_some());
        let mut points = Vec::new();
        for (place, joint) in self.joints.iter().enumerate() {
            let corners = joint.bounds.iter().flatten().map(|&corner| corner.into());
            if joint.bounds.is_some() || !has_mesh {
                points.extend(corners.chain([DVec3::ZERO]).map(|point| (place, point)));
            }
        }
        points
    }

    fn worst(&self, amounts: impl Iterator<Item = (usize, f64)>) -> (String, f64) {
        let worst = amounts.max_by(|a, b| a.1.total_cmp(&b.1));
        worst
            .map(|(joint, amount)| (self.joints[joint].name.clone(), amount))
            .unwrap_or_default()
    }
}

fn place(frame: &Frame, &(joint, point): &(usize, DVec3)) -> DVec3 {
    frame.places[joint].transform_point3(point)
}

/// The longest side of a box around the points, or a metre if they are all in one place.
fn size(frame: &Frame, points: &[(usize, DVec3)]) -> f64 {
    let places = || points.iter().map(|point| place(frame, point));
    let sides = places().fold(DVec3::MIN, DVec3::max) - places().fold(DVec3::MAX, DVec3::min);
    Some(sides.max_element())
        .filter(|&size| size > 0.0)
        .unwrap_or(1.0)
}

/// How much of a movement is a jump. `around` says where the speed so many keys later would have led.
///
/// A movement that speeds up, stops or bounces lies between its two neighbours, however fast it is.
fn suddenness(way: DVec3, around: impl Fn(isize) -> Option<DVec3>) -> Option<f64> {
    let (before, after) = (around(-1).or(around(1))?, around(1).or(around(-1))?);
    let change = after - before;
    let share = (way - before).dot(change) / change.length_squared().max(f64::MIN_POSITIVE);
    let unexplained = way.distance(before + change * share.clamp(0.0, 1.0));
    let outward = |from: isize| Some(around(from)?.distance(around(from + from.signum())?));
    let [far_before, near_before, near_after, far_after] =
        [-2, -1, 1, 2].map(|from| outward(from).unwrap_or(0.0));
    // A key that is out of line makes two jumps, and neither may hide the other.
    let roughness = far_before.max(far_after).max(near_before.min(near_after));
    (unexplained >= SUDDEN * way.length() && unexplained > LONE * roughness)
        .then(|| unexplained.min(way.length()))
}
