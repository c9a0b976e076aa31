//! Holds the rivals to Sinew's results, as nearly as `f32` can come to them.

use super::by_hand::{ByHand, POINTS};
use super::strider::{self, Clip, Input};
use super::with_fyrox::Fyrox;
use super::{Heard, Rival, Strider, Tuned, seconds};
use crate::script::{Script, TICK_RATE};
use sinew::Time;

const WEIGHT: f32 = 1e-3;
const SECONDS: f32 = 1e-3;
/// For the sum of all the root motion so far.
const METRES: f32 = 1e-3;

pub struct Picture {
    /// The layer, the clip, its time and its weight.
    pub tracks: Vec<(u8, Clip, f32, f32)>,
    /// The weight of the second layer.
    pub aim: f32,
}

impl From<strider::Pose> for Picture {
    fn from(pose: strider::Pose) -> Self {
        let tracks = pose.iter();
        Self {
            tracks: Vec::from_iter(
                tracks.map(|own| (own.layer, own.clip, seconds(own.time), own.weight)),
            ),
            aim: pose.layer_weight(strider::Layer::Aim),
        }
    }
}

impl Picture {
    /// Whether each of its tracks that can be seen is in the other too.
    fn is_within(&self, other: &Self) -> bool {
        let mut seen = self.tracks.iter().filter(|own| own.3 > WEIGHT);
        (self.aim - other.aim).abs() <= WEIGHT
            && seen.all(|&(layer, clip, time, weight)| {
                other.tracks.iter().any(|own| {
                    let apart = (own.2 - time).abs();
                    (own.0, own.1) == (layer, clip)
                        && (own.3 - weight).abs() <= WEIGHT
                        && apart.min((length(clip) - apart).abs()) <= SECONDS
                })
            })
    }

    fn weight(&self, clip: Clip) -> f32 {
        self.tracks
            .iter()
            .filter(|own| own.1 == clip)
            .map(|own| own.3)
            .sum()
    }
}

fn length(clip: Clip) -> f32 {
    POINTS
        .iter()
        .find(|point| point.clip == clip)
        .map_or(1.0, |point| point.length)
}

/// Plays the script on all of them, an instance at a time.
pub fn check(script: &Script<Input>) {
    let dt = Time::hz(TICK_RATE);
    let mut shares_compared = 0;
    for instance in 0..script.size.instances.min(300) {
        let (mut sinew, mut by_hand) = (<Strider as Rival>::new(), ByHand::new());
        let (mut tuned, mut fyrox) = (Tuned::new(), Fyrox::new());
        let (mut apart, mut feet) = ([0.0; 2], [Vec::new(), Vec::new()]);
        for (tick, row) in script.warm_up().chain(script.timed()).enumerate() {
            let input = &row[instance];
            let place = || format!("Blending: instance {instance}, tick {tick}");
            let note = |feet: &mut Vec<_>, heard| {
                if let Heard::Foot(at, foot) = heard {
                    feet.push((tick as f32 * seconds(dt) + at, foot));
                }
            };
            let motion = Rival::step(&mut sinew, dt, input, |heard| note(&mut feet[0], heard));
            // Only an optimised build has the copies of the code in which the numbers are constants.
            assert!(
                tuned.step(dt, input, |_| {}) == motion && tuned.pose() == sinew.pose(),
                "{}: a tuning changes the result",
                place()
            );
            let exact = motion.metres();
            let [forward, right] = by_hand.step(dt, input, |heard| note(&mut feet[1], heard));
            fyrox.step(dt, input, |_| {});

            apart = [
                apart[0] + exact.forward - forward,
                apart[1] + exact.right - right,
            ];
            assert!(
                apart[0].hypot(apart[1]) <= METRES,
                "{}: {apart:?} m apart",
                place()
            );
            let (exact, rival) = (Picture::from(sinew.pose()), Picture::from(by_hand.pose()));
            assert!(
                exact.is_within(&rival) && rival.is_within(&exact),
                "{}: {:?} by hand, and not {:?}",
                place(),
                rival.tracks,
                exact.tracks
            );
            let is_one_play = sinew.pose().iter().all(|own| {
                own.layer == 1 || Some(own.play) == sinew.pose().newest().map(|newest| newest.play)
            });
            if is_one_play && !input.airborne && is_inside(input) {
                assert!(
                    has_shares(&exact, &fyrox.shares(input)),
                    "{}: fyrox-animation has other shares",
                    place()
                );
                shares_compared += 1;
            }
        }
        let lone = lone_foot(&feet[0], &feet[1]).or(lone_foot(&feet[1], &feet[0]));
        assert!(
            lone.is_none(),
            "Blending: instance {instance} has a foot at {lone:?} s in one rival only"
        );
    }
    assert!(shares_compared > 0);
}

/// The time of a foot that is not among the others. One at the very end of a tick may go unheard,
/// if the character jumps then or the script ends.
fn lone_foot(feet: &[(f32, u8)], others: &[(f32, u8)]) -> Option<f32> {
    let tick = seconds(Time::hz(TICK_RATE));
    let lone = feet.iter().find(|&&(at, foot)| {
        tick - at % tick > SECONDS / 10.0
            && !others
                .iter()
                .any(|own| own.1 == foot && (own.0 - at).abs() <= SECONDS)
    });
    lone.map(|&(at, _)| at)
}

/// Outside the outline, fyrox-animation does not keep the direction.
fn is_inside(input: &Input) -> bool {
    let forward = input.velocity.forward;
    (forward / 4.0).max(-forward) + input.velocity.right.abs() / 1.25 < 0.999
}

/// Whether a picture's weights are these geometric shares, once the laps are allowed for.
fn has_shares(picture: &Picture, shares: &[f32; POINTS.len()]) -> bool {
    let laps: f32 = POINTS
        .iter()
        .zip(shares)
        .map(|(point, share)| share * point.frequency)
        .sum();
    POINTS.iter().zip(shares).all(|(point, &share)| {
        let expected = match point.clip {
            Clip::Rest => share,
            _ => (1.0 - shares[0]) * share * point.frequency / laps.max(f32::MIN_POSITIVE),
        };
        (picture.weight(point.clip) - expected).abs() <= WEIGHT
    })
}
