//! The names, lengths and root motion of the animations in a `.glb` or `.gltf`.

mod accessor;
mod curve;
mod division;
mod document;
#[cfg(feature = "drawing")]
mod fit;
#[cfg(feature = "text")]
mod listing;
#[cfg(feature = "drawing")]
mod meshes;
#[cfg(feature = "drawing")]
mod recording;
#[cfg(feature = "drawing")]
mod rig;
mod schema;
#[cfg(feature = "drawing")]
mod seam;
mod skeleton;
mod track;

pub use division::Division;
pub use document::Document;
#[cfg(feature = "text")]
pub use listing::{listing, naming_faults};
#[cfg(feature = "drawing")]
pub use {
    fit::Fit,
    meshes::Meshes,
    recording::{Frame, Recording},
    rig::Joint,
    seam::{Seam, Stretch},
};

use curve::Course;
use glam::{DQuat, DVec3};
use sinew_dsl::asset::{self, Animation, Cause, Origin, Problem, Root, RootPath};
use sinew_dsl::limits;
use sinew_root_motion::{Hips, Moved, Place};
use sinew_runtime::{ClipRecord, Time};
use skeleton::{Skeleton, Transform};
use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;
use track::Track;

/// Whether a file's extension says that it is glTF.
pub fn is_gltf(path: &Path) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case("glb") || own.eq_ignore_ascii_case("gltf"))
}

fn problem(cause: Cause, message: impl Into<String>, help: Option<String>) -> Problem {
    Problem {
        cause,
        message: message.into(),
        help,
    }
}

fn malformed(message: impl Into<String>) -> Problem {
    problem(Cause::Malformed, message, None)
}

fn units(seconds: f64) -> Option<u32> {
    let units = (seconds * f64::from(Time::UNITS_PER_SECOND)).round();
    (0.0..f64::from(u32::MAX))
        .contains(&units)
        .then_some(units as u32)
}

/// Times were rounded to whole units, and a step must not be missed by that.
fn seconds(units: u32) -> f64 {
    f64::from((f64::from(units) / f64::from(Time::UNITS_PER_SECOND)) as f32)
}

impl Document {
    pub fn animations(&self, root: Root<'_>) -> Result<Vec<Animation>, Problem> {
        if self.root.animations.is_empty() {
            return Err(problem(
                Cause::Malformed,
                "has no animations",
                Some("export it with them".to_owned()),
            ));
        }
        let skeleton = Skeleton::new(&self.root)?;
        let chain = Vec::from_iter(
            skeleton
                .joint(root)?
                .into_iter()
                .flat_map(|joint| skeleton.upward(joint)),
        );
        let mut reader = AnimationReader {
            document: self,
            places: chain.iter().copied().zip(0..).collect(),
            hips: chain.first().and_then(|&root| skeleton.hips(root)),
            chain,
            joints: skeleton.joints().into(),
            skeleton,
            budget: limits::KEYFRAMES,
        };
        self.root
            .animations
            .iter()
            .enumerate()
            .map(|(place, animation)| reader.animation(place, animation))
            .collect()
    }
}

struct AnimationReader<'a> {
    document: &'a Document,
    /// The root joint and each node above it, which all carry it.
    chain: Vec<usize>,
    places: HashMap<usize, usize>,
    skeleton: Skeleton<'a>,
    hips: Option<Hips>,
    joints: Arc<[asset::Joint]>,
    budget: usize,
}

impl AnimationReader<'_> {
    fn animation(
        &mut self,
        place: usize,
        animation: &schema::Animation,
    ) -> Result<Animation, Problem> {
        let name = animation.name.clone().filter(|name| !name.is_empty());
        let called = name.as_ref().map_or_else(
            || format!("animation {place}"),
            |name| format!("the animation {name:?}"),
        );
        let root = self.chain.first().map(|&joint| {
            (
                joint,
                self.document.root.nodes[joint]
                    .name
                    .clone()
                    .unwrap_or_default(),
            )
        });
        let bad_time = || {
            malformed(format!(
                "has a time in {called} that is negative, too late or no number"
            ))
        };
        let mut length = 0;
        for sampler in &animation.samplers {
            let times = self.document.values(sampler.input)?;
            length =
                length.max(units(times.get(times.count - 1, 0).max(-1.0)).ok_or_else(bad_time)?);
        }
        let origin = Origin {
            file: self.document.path.clone(),
            place,
            root,
            joints: self.joints.clone(),
            path: self.path(animation, length, &called)?,
        };
        Ok(Animation {
            name,
            origin,
            length,
        })
    }

    fn path(
        &mut self,
        animation: &schema::Animation,
        length: u32,
        called: &str,
    ) -> Result<Option<Arc<dyn RootPath>>, Problem> {
        let tracks = Track::all(self.document, animation, |node| {
            self.places.contains_key(&node)
        })?;
        if tracks.is_empty() {
            return Ok(None);
        }
        self.spend(tracks.iter().map(Track::keyframes).sum())?;
        let corners = tracks
            .iter()
            .flat_map(Track::corners)
            .filter_map(units)
            .filter(|&time| time < length);
        let times = BTreeSet::from_iter(corners.chain([0, length]));
        self.spend(
            times
                .len()
                .saturating_mul(self.chain.len().max(tracks.len()))
                / 4,
        )?;
        let times = Vec::from_iter(times);
        let places = Vec::from_iter(times.iter().map(|&time| self.root_at(time, &tracks)));
        let travel = self.travel_of_hips(animation, length, &places)?;
        let whole = sinew_root_motion::whole(&places);
        let course = Course::new(&times, &whole, travel.as_deref()).ok_or_else(|| {
            let message = format!(
                "moves its root in {called} by more than {} metres or degrees, or to no number",
                ClipRecord::FURTHEST
            );
            problem(
                Cause::Root,
                message,
                Some(
                    "export it in metres, or name another joint with `root \"hips\"`, or say `root none`"
                        .to_owned(),
                ),
            )
        })?;
        Ok(Some(Arc::new(course)))
    }

    /// It is `None` on a true root.
    fn travel_of_hips(
        &mut self,
        animation: &schema::Animation,
        length: u32,
        places: &[Place],
    ) -> Result<Option<Vec<Moved>>, Problem> {
        if self.hips.is_none() {
            return Ok(None);
        }
        let nodes = self.joints.len();
        self.spend(2 * nodes)?;
        let tracks = Track::all(self.document, animation, |node| node < nodes)?;
        let [first, last] = [0, length].map(|time| self.skeleton.positions(&tracks, seconds(time)));
        Ok(self
            .hips
            .as_ref()
            .map(|hips| hips.taken(places, [&first, &last])))
    }

    fn spend(&mut self, keyframes: usize) -> Result<(), Problem> {
        let too_many = || {
            problem(
                Cause::TooLarge,
                format!(
                    "is too large: there can be at most {} keyframes of root motion",
                    limits::KEYFRAMES
                ),
                None,
            )
        };
        self.budget = self.budget.checked_sub(keyframes).ok_or_else(too_many)?;
        Ok(())
    }

    fn root_at(&self, time: u32, tracks: &[Track]) -> Place {
        let mut transforms = Vec::from_iter(
            self.chain
                .iter()
                .map(|&node| Transform::at_rest(&self.document.root.nodes[node])),
        );
        for track in tracks {
            track.apply(seconds(time), &mut transforms[self.places[&track.node]]);
        }
        let carried = |(position, rotation): (DVec3, DQuat), by: &Transform| {
            (
                by.translation + by.rotation * (by.scale * position),
                by.rotation * rotation,
            )
        };
        let (position, rotation) = transforms
            .iter()
            .fold((DVec3::ZERO, DQuat::IDENTITY), carried);
        Place {
            time: time.into(),
            position: position.into(),
            rotation: rotation.into(),
        }
    }
}
