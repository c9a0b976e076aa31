//! One channel of an animation: what it does to a node at any time.

use super::accessor::Values;
use super::document::Document;
use super::malformed;
use super::schema::{Animation, Channel};
use super::skeleton::Transform;
use glam::{DQuat, DVec4};
use gltf::json::animation::{Interpolation, Property};
use gltf::json::validation::Checked;
use sinew_dsl::asset::Problem;

pub struct Track<'a> {
    pub node: usize,
    property: Property,
    interpolation: Interpolation,
    times: Values<'a>,
    values: Values<'a>,
    /// For the weight of a morph target, its place and how many the mesh has.
    morph: (usize, usize),
}

impl<'a> Track<'a> {
    /// Those of an animation that move a node which `is_wanted`.
    pub fn all(
        document: &'a Document,
        animation: &Animation,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Result<Vec<Self>, Problem> {
        let mut tracks = Vec::new();
        for channel in &animation.channels {
            if let Some(target @ (node, property)) = channel.target()
                && property != Property::MorphTargetWeights
                && is_wanted(node)
            {
                tracks.push(Self::new(document, animation, channel, target, (0, 1))?);
            }
        }
        Ok(tracks)
    }

    pub fn new(
        document: &'a Document,
        animation: &Animation,
        channel: &Channel,
        (node, property): (usize, Property),
        morph: (usize, usize),
    ) -> Result<Self, Problem> {
        let width = match property {
            Property::Rotation => 4,
            Property::Translation | Property::Scale => 3,
            Property::MorphTargetWeights => 1,
        };
        let sampler = animation
            .samplers
            .get(channel.sampler)
            .ok_or_else(|| malformed("is damaged: a channel has no sampler"))?;
        let Checked::Valid(interpolation) = sampler.interpolation else {
            return Err(malformed(
                "is damaged: a sampler has no known interpolation",
            ));
        };
        let times = document.values(sampler.input)?;
        let values = document.values(sampler.output)?;
        let per_key = if interpolation == Interpolation::CubicSpline {
            3
        } else {
            1
        };
        if values.width != width || values.count != per_key * times.count * morph.1 {
            return Err(malformed(
                "is damaged: a sampler does not have one value for each time",
            ));
        }
        Ok(Self {
            node,
            property,
            interpolation,
            times,
            values,
            morph,
        })
    }

    pub fn keyframes(&self) -> usize {
        self.times.count
    }

    /// The times of its keys, and the last instant before each step.
    #[cfg(feature = "drawing")]
    pub fn times(&self) -> impl Iterator<Item = f32> {
        (0..self.times.count).flat_map(|key| {
            let time = self.times.get(key, 0) as f32;
            let steps = self.interpolation == Interpolation::Step
                && self.value(key) != self.value(key.saturating_sub(1));
            steps.then(|| time.next_down()).into_iter().chain([time])
        })
    }

    #[cfg(feature = "drawing")]
    pub fn is_spline(&self) -> bool {
        self.interpolation == Interpolation::CubicSpline
    }

    /// Enough times that straight lines between them follow it.
    pub fn corners(&self) -> impl Iterator<Item = f64> {
        let between: &[f64] = match (self.interpolation, self.property) {
            (Interpolation::Step, _) => &[1.0, 0.999],
            (Interpolation::Linear, Property::Translation) => &[1.0],
            _ => &[1.0, 0.25, 0.5, 0.75],
        };
        (0..self.times.count).flat_map(move |key| {
            let before = self.times.get(key.saturating_sub(1), 0);
            let time = self.times.get(key, 0);
            between
                .iter()
                .map(move |share| before + (time - before) * share)
        })
    }

    fn value(&self, element: usize) -> DVec4 {
        DVec4::from_array(std::array::from_fn(|part| {
            if part < self.values.width {
                self.values.get(element * self.morph.1 + self.morph.0, part)
            } else {
                0.0
            }
        }))
    }

    pub fn apply(&self, time: f64, transform: &mut Transform) {
        let value = self.sample(time);
        match self.property {
            Property::Rotation => transform.rotation = rotation(value),
            Property::Scale => transform.scale = value.truncate(),
            _ => transform.translation = value.truncate(),
        }
    }

    pub fn sample(&self, time: f64) -> DVec4 {
        let mut key = 0;
        let mut after = self.times.count;
        while after - key > 1 {
            let middle = key.midpoint(after);
            *if self.times.get(middle, 0) <= time {
                &mut key
            } else {
                &mut after
            } = middle;
        }
        let next = after.min(self.times.count - 1);
        let start = self.times.get(key, 0);
        let span = self.times.get(next, 0) - self.times.get(key, 0);
        let t = if span > 0.0 {
            ((time - start) / span).clamp(0.0, 1.0)
        } else {
            0.0
        };
        match self.interpolation {
            Interpolation::Step => self.value(key),
            Interpolation::Linear if self.property == Property::Rotation => {
                rotation(self.value(key))
                    .slerp(rotation(self.value(next)), t)
                    .into()
            }
            Interpolation::Linear => self.value(key).lerp(self.value(next), t),
            Interpolation::CubicSpline => {
                let from = self.value(3 * key + 1);
                let leaving = self.value(3 * key + 2);
                let arriving = self.value(3 * next);
                let to = self.value(3 * next + 1);
                from.lerp(to, t * t * (3.0 - 2.0 * t))
                    + (leaving * (1.0 - t) - arriving * t) * (span * t * (1.0 - t))
            }
        }
    }
}

fn rotation(value: DVec4) -> DQuat {
    DQuat::from_vec4(value).normalize()
}
