//! Has the two crowds play the same frames in turn, and holds their joints to one another.

use crate::headless::Joints;
use crate::with_sinew::Cue;
use crate::{with_player, with_sinew};
use bevy::prelude::*;
use cpu_time::ProcessTime;
use std::time::{Duration, Instant};

/// In metres, and in the parts of an axis.
const TOLERANCE: f32 = 1e-3;
/// Bevy blends rotations two at a time, so with more it matters a little which node comes first.
const TOLERANCE_OF_ORDER: f32 = 0.02;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// Of all threads.
    pub cpu: Duration,
    pub wall: Duration,
}

impl Cost {
    fn add(&mut self, work: impl FnOnce()) {
        let (cpu, wall) = (ProcessTime::now(), Instant::now());
        work();
        self.wall += wall.elapsed();
        self.cpu += cpu.elapsed();
    }
}

pub struct Race {
    sinew: with_sinew::Crowd,
    player: with_player::Crowd,
}

impl Race {
    pub fn new(characters: usize) -> Self {
        Self {
            sinew: with_sinew::Crowd::new(characters),
            player: with_player::Crowd::new(characters),
        }
    }

    /// Gives the plugin's cost and the player's, and the cues of the last frame.
    pub fn round(&mut self, frames: usize) -> ([Cost; 2], Vec<Cue>) {
        let [mut sinew, mut player] = [Cost::default(); 2];
        let (mut orders, mut cues) = (Vec::new(), Vec::new());
        for _ in 0..frames {
            sinew.add(|| frame_with_sinew(&mut self.sinew));
            cues = self.sinew.cues();
            orders.push(self.player.orders(&cues));
        }
        for orders in orders {
            self.player.app.insert_resource(orders);
            player.add(|| frame_with_player(&mut self.player));
        }
        self.compare(&cues);
        ([sinew, player], cues)
    }

    fn compare(&self, cues: &[Cue]) {
        let places = |app: &App, joints: &Joints| {
            let place = |&joint| app.world().get::<GlobalTransform>(joint).unwrap().affine();
            Vec::from_iter(joints.iter().map(place))
        };
        for (number, Cue { tracks, .. }) in cues.iter().enumerate() {
            let tolerance = if tracks.len() > 2 {
                TOLERANCE_OF_ORDER
            } else {
                TOLERANCE
            };
            let ours = places(&self.sinew.app, &self.sinew.joints[number]);
            let theirs = places(&self.player.app, &self.player.joints[number]);
            for (joint, (ours, theirs)) in ours.into_iter().zip(theirs).enumerate() {
                assert!(
                    ours.abs_diff_eq(theirs, tolerance),
                    "joint {joint} of character {number} is at {ours}, not {theirs}, for {tracks:?}"
                );
            }
        }
    }
}

// These two are out of line so that a profile can tell them apart.

#[inline(never)]
fn frame_with_sinew(crowd: &mut with_sinew::Crowd) {
    crowd.app.update();
}

#[inline(never)]
fn frame_with_player(crowd: &mut with_player::Crowd) {
    crowd.app.update();
}

#[test]
fn the_joints_agree_in_every_frame() {
    let mut race = Race::new(8);
    let mut seen = std::collections::HashSet::new();
    for _ in 0..400 {
        let tracks = race.round(1).1.into_iter().flat_map(|cue| cue.tracks);
        seen.extend(tracks.map(|(track, _)| track.clip));
    }
    assert_eq!(seen.len(), 9, "some clip was never played");
}
