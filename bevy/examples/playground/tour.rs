//! Scripted keys, with a picture and a check after each move.

use crate::cast::Hero;
use KeyCode::{KeyC, KeyD, KeyQ, KeyR, KeyW, ShiftLeft, Space};
use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, save_to_disk};
use bevy::time::TimeUpdateStrategy;
use bevy_sinew::prelude::*;
use std::path::PathBuf;
use std::time::Duration;

/// Each frame counts for this, so the tour is the same on a renderer of any speed.
const FRAME: Duration = Duration::from_millis(100);

struct Move {
    name: &'static str,
    keys: &'static [KeyCode],
    frames: u32,
    /// The states that must then be playing.
    states: &'static [&'static str],
}

const MOVES: [Move; 7] = [
    Move {
        name: "stand",
        keys: &[],
        frames: 6,
        states: &["standing@legs"],
    },
    Move {
        name: "walk",
        keys: &[KeyW],
        frames: 4,
        states: &["striding@legs"],
    },
    Move {
        name: "fire",
        keys: &[KeyW, ShiftLeft, Space],
        frames: 3,
        states: &["striding@legs", "firing@arms"],
    },
    Move {
        name: "turn",
        keys: &[KeyW, ShiftLeft, KeyD],
        frames: 4,
        states: &["striding@legs"],
    },
    Move {
        name: "reload",
        keys: &[KeyW, ShiftLeft, KeyR],
        frames: 6,
        states: &["striding@legs", "reloading@arms"],
    },
    Move {
        name: "dodge",
        keys: &[KeyQ],
        frames: 3,
        states: &["dodging@left"],
    },
    Move {
        name: "crouch",
        keys: &[KeyC],
        frames: 14,
        states: &["crouching@legs"],
    },
];

#[derive(Resource)]
pub struct Tour {
    folder: PathBuf,
    done: usize,
    frame: u32,
}

impl Tour {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            done: 0,
            frame: 0,
        }
    }
}

pub fn plugin<H: Hero>(app: &mut App) {
    if app.world().contains_resource::<Tour>() {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .add_systems(PreUpdate, press.after(InputSystems))
            .add_systems(Update, look::<H>);
    }
}

fn press(tour: Res<Tour>, mut keys: ResMut<ButtonInput<KeyCode>>) {
    let held = MOVES.get(tour.done).map_or(&[][..], |now| now.keys);
    for key in Vec::from_iter(
        keys.get_pressed()
            .copied()
            .filter(|key| !held.contains(key)),
    ) {
        keys.release(key);
    }
    held.iter().for_each(|&key| keys.press(key));
}

fn look<H: Hero>(
    mut tour: ResMut<Tour>,
    hero: Single<(&Sinew<H>, &RigStatus)>,
    unsaved: Query<(), With<Screenshot>>,
    mut commands: Commands,
    mut exit: MessageWriter<AppExit>,
) {
    match (hero.1, MOVES.get(tour.done)) {
        (RigStatus::Failed(_), _) => _ = exit.write(AppExit::error()),
        (_, None) if unsaved.is_empty() => _ = exit.write(AppExit::Success),
        (RigStatus::Ready { .. }, Some(now)) if tour.frame + 1 < now.frames => tour.frame += 1,
        (RigStatus::Ready { .. }, Some(now)) => {
            let states = hero.0.states();
            let path = tour.folder.join(format!("{}.png", now.name));
            if !now.states.iter().all(|state| states.contains(state)) {
                error!(
                    "`{}` should end in {:?}, and ends in {states:?}",
                    now.name, now.states
                );
                exit.write(AppExit::error());
            }
            commands
                .spawn(Screenshot::primary_window())
                .observe(save_to_disk(path));
            (tour.done, tour.frame) = (tour.done + 1, 0);
        }
        _ => {}
    }
}
