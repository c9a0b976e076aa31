//! Divides an animation's motion between the character and its pose, for the importer and for
//! engines alike. Places are in a glTF scene, where Y is up, and a character faces +Z with -X to its right.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod hips;
mod turn;

pub use hips::{Hips, Node};
use sinew_runtime::RootParts;

pub type Point = [f64; 3];

/// Metres forward, right and up, and degrees to the right, since the first frame.
pub type Moved = [f64; 4];

/// Less than this is an exporter's rounding.
pub const NOISE: Moved = [1e-4, 1e-4, 1e-4, 1e-2];

/// Where the root joint is at one time.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// From 0, in any unit.
    pub time: f64,
    pub position: Point,
    /// A unit quaternion: X, Y, Z, W.
    pub rotation: [f64; 4],
}

/// All that the joint does, at each of `places`. A true root hands this to the character.
pub fn whole(places: &[Place]) -> Vec<Moved> {
    let moved = |(place, turn): (&Place, f64)| {
        let [x, y, z] = [0, 1, 2].map(|axis| place.position[axis] - places[0].position[axis]);
        let moved = [z, -x, y, turn];
        std::array::from_fn(|part| match moved[part].abs() < NOISE[part] {
            true => 0.0,
            false => moved[part],
        })
    };
    places.iter().zip(turn::turns(places)).map(moved).collect()
}

/// The parts that a clip's `root(…)` names.
pub fn only(moved: Moved, parts: RootParts) -> Moved {
    let parts = [parts.forward, parts.right, parts.up, parts.turn];
    std::array::from_fn(|part| if parts[part] { moved[part] } else { 0.0 })
}

/// The nodes that motion has to be taken out of, so that everything loses it once: the root, and
/// the top of each branch beside it. `parents` has an entry for each node.
pub fn tops(parents: &[Option<usize>], root: usize) -> Vec<usize> {
    let mut is_above = vec![false; parents.len()];
    for node in std::iter::successors(parents[root], |&node| parents[node]) {
        is_above[node] = true;
    }
    let is_top = |&node: &usize| !is_above[node] && parents[node].is_none_or(|own| is_above[own]);
    (0..parents.len()).filter(is_top).collect()
}
