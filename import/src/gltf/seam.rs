//! How well a clip's end meets its start.

use super::rig::{Frame, Recording};
use glam::DQuat;

#[derive(Debug, PartialEq)]
pub struct Seam {
    /// The joint that ends furthest from where it began, and by how many metres.
    pub displaced: (String, f64),
    /// The joint whose own rotation differs most, and by how many degrees.
    pub twisted: (String, f64),
    /// Where the root ends, less its declared motion: metres forward, right and up, and degrees.
    pub root: [f64; 4],
    /// For each frame, the joint that moves furthest to reach it and by how many metres. The first
    /// frame is reached from the last.
    pub jumps: Vec<(String, f64)>,
}

impl Recording {
    /// `declared` is the motion that the spec gives the clip.
    pub fn seam(&self, declared: [f64; 4]) -> Seam {
        let first = &self.frames[0];
        let last = &self.frames[self.frames.len() - 1];
        let rotation =
            |frame: &Frame, joint: usize| DQuat::from_slice(&frame.joints[joint][3..7]).normalize();
        let jump = |from: &Frame, to: &Frame| {
            self.worst(|joint| from.places[joint].w_axis.distance(to.places[joint].w_axis))
        };
        let mut root: [f64; 4] = std::array::from_fn(|part| last.motion[part] - declared[part]);
        root[3] = (root[3] + 180.0).rem_euclid(360.0) - 180.0;
        Seam {
            displaced: jump(last, first),
            twisted: self.worst(|joint| {
                rotation(last, joint)
                    .angle_between(rotation(first, joint))
                    .to_degrees()
            }),
            root,
            jumps: [last]
                .into_iter()
                .chain(&self.frames)
                .zip(&self.frames)
                .map(|(from, to)| jump(from, to))
                .collect(),
        }
    }

    fn worst(&self, measure: impl Fn(usize) -> f64) -> (String, f64) {
        // Rigs have helper joints that fly about, and nobody sees them.
        let has_mesh = self.joints.iter().any(|joint| joint.bounds.is_some());
        let seen = self
            .joints
            .iter()
            .enumerate()
            .filter(|(_, joint)| joint.bounds.is_some() || !has_mesh);
        let worst = seen
            .map(|(place, joint)| (&joint.name, measure(place)))
            .max_by(|a, b| a.1.total_cmp(&b.1));
        worst
            .map(|(name, amount)| (name.clone(), amount))
            .unwrap_or_default()
    }
}
