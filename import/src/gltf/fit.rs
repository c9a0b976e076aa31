//! Which joints of one file stand for those of a model in another.

use super::rig::Joint;

pub struct Fit {
    /// For each joint of the model, its place in the other file.
    pub places: Vec<Option<usize>>,
    /// Whether some joint has other names above it there, and goes by its own name alone.
    pub is_loose: bool,
}

impl Fit {
    /// For a model's own animations, in which names do not matter.
    pub fn same(joints: &[Joint]) -> Self {
        Self {
            places: (0..joints.len()).map(Some).collect(),
            is_loose: false,
        }
    }

    /// Also gives `joints` the model's boxes and its rest, which holds where an animation has no keys.
    pub fn new(model: &[Joint], joints: &mut [Joint]) -> Self {
        let mut exact: Vec<Option<usize>> = Vec::new();
        let mut places = Vec::new();
        for wanted in model {
            let named = (0..joints.len()).filter(|&own| joints[own].name == wanted.name);
            let named = Vec::from_iter(named);
            let above = wanted.parent.map(|parent| exact[parent]);
            let is_under = |&own: &usize| joints[own].parent.map(Some) == above;
            let found = named.iter().copied().find(is_under);
            exact.push(found);
            places.push(found.or(named.first().copied().filter(|_| named.len() == 1)));
        }
        for (wanted, place) in model.iter().zip(&places) {
            if let Some(own) = place.map(|place| &mut joints[place]) {
                (own.transform, own.bounds) = (wanted.transform, wanted.bounds);
            }
        }
        Self {
            is_loose: exact != places,
            places,
        }
    }
}
