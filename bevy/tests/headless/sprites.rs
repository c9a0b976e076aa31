//! The example's knight on a `Sprite`, with none of Bevy's own plugins for sprites.

use crate::live::hear;
use crate::support::{Driven, bare, folder, with_assets};
use bevy::prelude::*;
use bevy_sinew::prelude::*;
use std::fs;
use std::time::Duration;

sinew::include_spec!("assets/knight.sinew");

sinew::spec! {
    character Pair {
        clips from "assets/knight.aseprite";
        request wave;
        machine { group legs { state s: Jump[..1f] { hold; when wave -> t blend 100ms; } state t: Jump[3f..] { hold; } } }
        layer arms { group hands { state down: none { when wave -> up; } state up: Slash { end -> down; } } }
    }
}

fn sprite() -> Sprite {
    Sprite::from_atlas_image(default(), default())
}

fn index(app: &App, entity: Entity) -> usize {
    app.get::<Sprite>(entity)
        .texture_atlas
        .as_ref()
        .unwrap()
        .index
}

fn knight(app: &mut App) -> Entity {
    let bundle = (
        Sinew::new(Knight::new(0)),
        Flipbook::<Knight>::new(),
        sprite(),
    );
    app.world_mut().spawn(bundle).id()
}

/// Each frame that comes to show, with its millisecond, and a `!` while `hit` is open. Every step
/// ends just after a frame could start.
fn film(app: &mut App, entity: Entity, presses: &[u64], millis: u64) -> String {
    let (mut seen, mut last) = (Vec::new(), None);
    for now in (0..=millis).step_by(10) {
        let step = if now == 0 { 1 } else { 10 };
        app.world_mut()
            .resource_mut::<Time<Fixed>>()
            .set_timestep(Duration::from_millis(step));
        app.controls::<Knight>(entity).attack = presses.contains(&now);
        app.frame(step);
        let hits = app
            .get::<Sinew<Knight>>(entity)
            .is_open(knight::Window::Hit);
        let shown = (index(app, entity), if hits { "!" } else { "" });
        if last.replace(shown) != Some(shown) {
            seen.push(format!("{}{}@{now}", shown.0, shown.1));
        }
    }
    seen.join(" ")
}

#[test]
fn a_combo_shows_each_frame_on_time_and_hits_on_the_drawn_ones() {
    let mut app = bare().start(SinewPlugin::<Knight>::new());
    let entity = knight(&mut app);
    assert_eq!(
        film(&mut app, entity, &[0, 100, 300], 1100),
        "13@0 14@60 15!@150 16!@190 18@250 19!@330 20!@370 22@430 23@510 24!@670 25!@710 26@810 27@950 0@1070"
    );
}

#[test]
fn a_child_shows_one_layer_and_hides_while_that_is_blank() {
    let mut app = bare().start(SinewPlugin::<Pair>::new());
    let world = app.world_mut();
    let body = world
        .spawn((Sinew::new(Pair::new(0)), Flipbook::<Pair>::new(), sprite()))
        .id();
    let arms = Flipbook::<Pair>::of_layer(pair::Layer::Arms);
    let arms = world
        .spawn((arms, sprite(), Visibility::Visible, ChildOf(body)))
        .id();
    let seen = |app: &mut App, millis| {
        app.frame(millis);
        (
            index(app, body),
            index(app, arms),
            *app.get::<Visibility>(arms),
        )
    };
    assert_eq!(seen(&mut app, 500), (9, 0, Visibility::Hidden));
    app.controls::<Pair>(body).wave = true;
    assert_eq!(seen(&mut app, 40), (9, 13, Visibility::Visible));
    app.controls::<Pair>(body).wave = false;
    assert_eq!(seen(&mut app, 20), (12, 14, Visibility::Visible));
    assert_eq!(seen(&mut app, 500), (12, 14, Visibility::Hidden));
}

#[test]
fn a_sprite_that_is_retimed_moves_the_frames_and_the_windows_of_a_running_game() {
    let folder = folder("sprites");
    let mut file = include_bytes!("../../assets/knight.aseprite").to_vec();
    fs::write(
        folder.join("knight.sinew"),
        include_str!("../../assets/knight.sinew"),
    )
    .unwrap();
    fs::write(folder.join("knight.aseprite"), &file).unwrap();
    let mut app =
        with_assets(bare(), &folder, true).start(SinewPlugin::<Knight>::new().live("knight.sinew"));
    let entity = knight(&mut app);
    hear::<Knight>(&mut app, "new numbers");
    assert_eq!(
        film(&mut app, entity, &[0], 450),
        "13@0 14@60 15!@150 16!@190 17@250 0@450"
    );

    // Each frame starts with its size, and has its duration eight bytes on.
    let size = |start: usize| u32::from_le_bytes(*file[start..].first_chunk().unwrap()) as usize;
    let wind_up = (0..14).fold(128, |start, _| start + size(start));
    file[wind_up + 8..][..2].copy_from_slice(&300u16.to_le_bytes());
    fs::write(folder.join("knight.aseprite"), &file).unwrap();
    app.wait_until(|app| {
        **app.world().resource::<bevy_sinew::SharedTuning<Knight>>() != Knight::TUNING
    });
    assert_eq!(
        film(&mut app, entity, &[0], 660),
        "13@0 14@60 15!@360 16!@400 17@460 0@660"
    );

    fs::write(folder.join("knight.aseprite"), &file[..wind_up + 20]).unwrap();
    hear::<Knight>(&mut app, "frame 14 is cut off");
    assert_eq!(film(&mut app, entity, &[0], 360), "13@0 14@60 15!@360");
}
