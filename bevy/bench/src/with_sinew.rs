//! The crowd as a game would write it with the plugin.

use crate::headless::{self, Joints};
use bevy::prelude::*;
use bevy_sinew::prelude::*;
use bevy_sinew::sinew::{Machine, Track};
use fastrand::Rng;

sinew::include_spec!("src/soldier.sinew");

/// What one character shows in one frame.
pub struct Cue {
    pub place: Transform,
    /// Each with the weight of its layer.
    pub tracks: Vec<(Track<soldier::Clip>, f32)>,
}

pub struct Crowd {
    pub app: App,
    characters: Vec<Entity>,
    pub joints: Vec<Joints>,
}

/// It changes its mind about every two seconds, and its stick drifts in between.
#[derive(Component)]
struct Whim {
    random: Rng,
    frames_left: u32,
    drift: Vec2,
}

impl Crowd {
    pub fn new(count: usize) -> Self {
        let (mut app, file) = headless::app(SinewPlugin::<Soldier>::new());
        let spawn = |seed| {
            let mut random = Rng::with_seed(seed);
            let whim = Whim {
                frames_left: random.u32(..100),
                random,
                drift: Vec2::ZERO,
            };
            let own = (
                Sinew::new(Soldier::new(0)),
                Rig::<Soldier>::new(file.clone()),
                whim,
            );
            app.world_mut().spawn(own).id()
        };
        let characters = Vec::from_iter((0..count as u64).map(spawn));
        let joints = headless::joints(&mut app, &characters);
        app.add_systems(Update, steer);
        headless::start_clock(&mut app);
        Self {
            app,
            characters,
            joints,
        }
    }

    /// Of the last frame.
    pub fn cues(&self) -> Vec<Cue> {
        let world = self.app.world();
        let ahead = world.resource::<Time<Fixed>>().overstep().into();
        let cue = |&entity: &Entity| {
            let Some(&RigStatus::Ready { model, .. }) = world.get(entity) else {
                panic!("a rig is not ready");
            };
            let sinew = world.get::<Sinew<Soldier>>(entity).unwrap();
            Cue {
                place: world
                    .get::<GlobalTransform>(model)
                    .unwrap()
                    .compute_transform(),
                tracks: Machine::weighted_tracks(&**sinew, ahead, sinew.tuning()).collect(),
            }
        };
        self.characters.iter().map(cue).collect()
    }
}

fn steer(mut all: Query<(&mut Whim, &mut Controls<Soldier>)>) {
    for (mut whim, mut controls) in &mut all {
        let Whim {
            random,
            frames_left,
            drift,
        } = &mut *whim;
        if *frames_left == 0 {
            let mut around_zero = || random.f32() * 2.0 - 1.0;
            *drift = Vec2::new(around_zero(), around_zero()) / 200.0;
            (controls.forward, controls.right) = (1.0 + 2.5 * around_zero(), 1.5 * around_zero());
            controls.aiming = random.bool();
            controls.dodge = random.u8(..4) == 0;
            controls.reload = random.u8(..4) == 0;
            *frames_left = random.u32(100..140);
        }
        *frames_left -= 1;
        controls.forward += drift.y;
        controls.right += drift.x;
    }
}
