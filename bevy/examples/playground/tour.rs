//! Scripted controls, with a picture and a check after each move.

use crate::cast::Hero;
use KeyCode::{ArrowLeft, ArrowUp, KeyA, KeyC, KeyD, KeyF, KeyQ, KeyR, KeyW, ShiftLeft, Space};
use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, save_to_disk};
use bevy::time::TimeUpdateStrategy;
use bevy_sinew::prelude::*;
use std::path::PathBuf;
use std::time::Duration;

/// Each frame counts for this, so the tour is the same on a renderer of any speed.
const FRAME: Duration = Duration::from_millis(100);

pub struct Move {
    name: &'static str,
    keys: &'static [KeyCode],
    /// The left one of a gamepad.
    stick: Vec2,
    frames: u32,
    /// The states that must then be playing.
    states: &'static [&'static str],
}

impl Move {
    const fn new(
        name: &'static str,
        keys: &'static [KeyCode],
        frames: u32,
        states: &'static [&'static str],
    ) -> Self {
        Self {
            name,
            keys,
            stick: Vec2::ZERO,
            frames,
            states,
        }
    }

    const fn pushing(self, right: f32, forward: f32) -> Self {
        Self {
            stick: Vec2::new(right, forward),
            ..self
        }
    }
}

pub const DODGER: &[Move] = &[
    Move::new("stand", &[], 6, &["standing@legs"]),
    Move::new("walk", &[KeyW], 4, &["striding@legs"]),
    Move::new(
        "fire",
        &[KeyW, ShiftLeft, Space],
        3,
        &["striding@legs", "firing@arms"],
    ),
    Move::new("turn", &[KeyW, ShiftLeft, KeyD], 4, &["striding@legs"]),
    Move::new(
        "reload",
        &[KeyW, ShiftLeft, KeyR],
        6,
        &["striding@legs", "reloading@arms"],
    ),
    Move::new("dodge", &[KeyQ], 3, &["dodging@left"]),
    Move::new("crouch", &[KeyC], 14, &["crouching@legs"]),
];

/// It turns the camera on the way to the block, to see the vault from the side.
pub const RAIDER: &[Move] = &[
    Move::new("stand", &[], 6, &["moving@ground", "lowered@gun"]),
    Move::new("creep", &[], 7, &["moving@ground"]).pushing(0.25, 0.0),
    Move::new("jog", &[], 8, &["moving@ground"]).pushing(-0.7, 0.0),
    Move::new("run", &[KeyD], 5, &["moving@ground"]),
    Move::new(
        "aim",
        &[ShiftLeft, ArrowUp],
        3,
        &["moving@ground", "raised@gun"],
    ),
    Move::new(
        "strafe",
        &[ShiftLeft, KeyA],
        9,
        &["moving@ground", "raised@gun"],
    ),
    Move::new(
        "fire",
        &[KeyW, KeyD, KeyF],
        6,
        &["moving@ground", "firing@gun"],
    ),
    Move::new("look", &[ArrowLeft], 10, &["moving@ground"]),
    Move::new("approach", &[KeyD], 9, &["moving@ground", "lowered@gun"]),
    Move::new("vault", &[KeyD, Space], 4, &["vaulting@climbing"]),
    Move::new("top", &[KeyD], 10, &["moving@ground"]),
    Move::new("jump", &[KeyD, Space], 3, &["jumping@rising"]),
    Move::new("fall", &[], 4, &["falling@air"]),
    Move::new("land", &[], 3, &["landing@air"]),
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

#[derive(Component)]
struct Scripted;

pub fn plugin<H: Hero>(app: &mut App) {
    if app.world().contains_resource::<Tour>() {
        app.world_mut().spawn((Gamepad::default(), Scripted));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .add_systems(PreUpdate, press::<H>.after(InputSystems))
            .add_systems(Update, look::<H>);
    }
}

fn press<H: Hero>(
    tour: Res<Tour>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    mut gamepad: Single<&mut Gamepad, With<Scripted>>,
) {
    let now = H::TOUR.get(tour.done);
    let (held, stick) = now.map_or((&[][..], Vec2::ZERO), |now| (now.keys, now.stick));
    gamepad.analog_mut().set(GamepadAxis::LeftStickX, stick.x);
    gamepad.analog_mut().set(GamepadAxis::LeftStickY, stick.y);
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
    match (hero.1, H::TOUR.get(tour.done)) {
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
