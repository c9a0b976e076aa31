//! Scripted keys, with a picture and a check after each move.

use crate::knight::State;
use crate::{Knight, Post};
use KeyCode::{KeyD, KeyJ, Space};
use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, save_to_disk};
use bevy::time::TimeUpdateStrategy;
use bevy_sinew::prelude::*;
use std::path::PathBuf;
use std::time::Duration;

/// Each frame counts for this, so the tour is the same on a renderer of any speed.
const FRAME: Duration = Duration::from_millis(50);

/// The keys to press, for how many frames, and the state and the count of hits that should come of it.
const MOVES: [(&[KeyCode], u32, State, u32); 7] = [
    (&[], 6, State::GroundStanding, 0),
    (&[KeyD], 4, State::GroundStriding, 0),
    (&[KeyD, Space], 5, State::AirLeaping, 0),
    (&[KeyD], 8, State::AirFalling, 0),
    (&[KeyJ], 7, State::ComboFirst, 1),
    (&[KeyJ], 3, State::ComboSecond, 2),
    (&[KeyJ], 8, State::ComboThird, 3),
];

#[derive(Resource)]
struct Tour {
    folder: PathBuf,
    done: usize,
    frame: u32,
}

pub fn add_to(app: &mut App, folder: PathBuf) {
    std::fs::create_dir_all(&folder).expect("a folder for the pictures");
    app.insert_resource(Tour {
        folder,
        done: 0,
        frame: 0,
    })
    .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
    .add_systems(PreUpdate, press.after(InputSystems))
    .add_systems(Update, look);
}

fn press(tour: Res<Tour>, mut keys: ResMut<ButtonInput<KeyCode>>) {
    if let (Some((held, ..)), 0) = (MOVES.get(tour.done), tour.frame) {
        keys.reset_all();
        held.iter().for_each(|&key| keys.press(key));
    }
}

fn look(
    mut tour: ResMut<Tour>,
    (knight, post): (Single<&Sinew<Knight>>, Single<&Post>),
    unsaved: Query<(), With<Screenshot>>,
    mut commands: Commands,
    mut exit: MessageWriter<AppExit>,
) {
    match MOVES.get(tour.done) {
        None if unsaved.is_empty() => _ = exit.write(AppExit::Success),
        None => {}
        Some(&(_, frames, ..)) if tour.frame + 1 < frames => tour.frame += 1,
        Some(&(.., state, hits)) => {
            let found = (knight.state(), post.hits);
            if found != (state, hits) {
                error!(
                    "move {} should end in {:?}, and ends in {found:?}",
                    tour.done,
                    (state, hits)
                );
                exit.write(AppExit::error());
            }
            let path = tour.folder.join(format!("{}.png", state.name()));
            commands
                .spawn(Screenshot::primary_window())
                .observe(save_to_disk(path));
            (tour.done, tour.frame) = (tour.done + 1, 0);
        }
    }
}
