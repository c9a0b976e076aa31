//! A sprite that runs, jumps and strikes a post. Retime `assets/knight.aseprite` while it runs, and the
//! hit windows follow.
//!
//! ```text
//! knight [--tour FOLDER]
//! ```

// Bevy's queries are spelt as types.
#![allow(clippy::type_complexity)]

mod tour;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::sprite::Anchor;
use bevy_sinew::prelude::*;
use knight::{Event, Group, Window};

sinew::include_spec!("assets/knight.sinew");

// In the sprite's pixels, and seconds.
const SPEED: f32 = 70.0;
const LEAP: f32 = 170.0;
const GRAVITY: f32 = 520.0;
const EDGE: f32 = 110.0;
const POST: Vec2 = Vec2::new(6.0, 26.0);
/// Where the sword is while `hit` is open, for a knight who faces right.
const BLADE: Rect = Rect {
    min: Vec2::new(6.0, 4.0),
    max: Vec2::new(28.0, 28.0),
};

const WOOD: Color = Color::srgb(0.56, 0.34, 0.23);

#[derive(Component, Default)]
struct Body {
    climb: f32,
    /// Whether this opening of `hit` has yet to land.
    is_armed: bool,
}

#[derive(Component, Default)]
struct Post {
    hits: u32,
}

#[derive(Component)]
struct HitBox;

fn main() -> AppExit {
    let folder = match &Vec::from_iter(std::env::args_os().skip(1))[..] {
        [] => None,
        [flag, folder] if flag == "--tour" => Some(folder.into()),
        _ => {
            eprintln!("usage: knight [--tour FOLDER]");
            return AppExit::from_code(2);
        }
    };
    let window = bevy::window::Window {
        title: "Sinew".to_owned(),
        resolution: (960, 400).into(),
        ..default()
    };
    let bevy = DefaultPlugins
        .set(ImagePlugin::default_nearest())
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: folder.is_some(),
            ..default()
        });
    let mut app = App::new();
    app.add_plugins((bevy, SinewPlugin::<Knight>::new().live("knight.sinew")))
        .insert_resource(ClearColor(Color::srgb(0.43, 0.55, 0.63)))
        .add_observer(hear)
        .add_systems(Startup, spawn)
        .add_systems(Update, (steer, show))
        .add_systems(
            FixedUpdate,
            (travel, strike).chain().after(SinewSystems::Step),
        );
    if let Some(folder) = folder {
        tour::add_to(&mut app, folder);
    }
    app.run()
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>) {
    let layout = assets.add(TextureAtlasLayout::from_grid(
        UVec2::new(64, 40),
        7,
        4,
        None,
        None,
    ));
    commands.spawn((
        Sinew::new(Knight::new(0)),
        Flipbook::<Knight>::new(),
        Sprite::from_atlas_image(assets.load("knight.png"), layout.into()),
        Anchor::BOTTOM_CENTER,
        Transform::from_xyz(-30.0, 0.0, 1.0),
        Body::default(),
    ));
    commands.spawn((
        HitBox,
        Sprite::from_color(Color::srgba(1.0, 0.2, 0.2, 0.3), BLADE.size()),
    ));
    commands.spawn((
        Post::default(),
        Sprite::from_color(WOOD, POST),
        Transform::from_xyz(50.0, POST.y / 2.0, 0.0),
    ));
    commands.spawn((
        Sprite::from_color(Color::srgb(0.25, 0.4, 0.25), Vec2::new(2000.0, 200.0)),
        Anchor::TOP_CENTER,
    ));
    commands.spawn((
        Camera2d,
        Transform::from_xyz(0.0, 32.0, 0.0).with_scale(Vec3::new(0.25, 0.25, 1.0)),
    ));
    commands.spawn((
        Text::default(),
        TextFont::from_font_size(16.0),
        Node {
            margin: px(12).all(),
            ..default()
        },
    ));
}

fn direction(keys: &ButtonInput<KeyCode>) -> f32 {
    f32::from(keys.pressed(KeyCode::KeyD)) - f32::from(keys.pressed(KeyCode::KeyA))
}

fn steer(keys: Res<ButtonInput<KeyCode>>, mut controls: Single<&mut Controls<Knight>>) {
    controls.running = direction(&keys) != 0.0;
    controls.jump = keys.just_pressed(KeyCode::Space);
    controls.attack = keys.just_pressed(KeyCode::KeyJ);
}

fn hear(heard: On<SinewEvent<Knight>>, mut body: Single<&mut Body>) {
    match heard.event().event {
        Event::Leapt => body.climb = LEAP,
        Event::WindowOpened(Window::Hit) => body.is_armed = true,
        _ => {}
    }
}

fn travel(
    (keys, time): (Res<ButtonInput<KeyCode>>, Res<Time>),
    knight: Single<(
        &Sinew<Knight>,
        &mut Controls<Knight>,
        &mut Body,
        &mut Transform,
        &mut Sprite,
    )>,
) {
    let (sinew, mut controls, mut body, mut transform, mut sprite) = knight.into_inner();
    let (place, dt, direction) = (
        &mut transform.translation,
        time.delta_secs(),
        direction(&keys),
    );
    if direction != 0.0 && sinew.state().group() != Group::Combo {
        place.x = (place.x + direction * SPEED * dt).clamp(-EDGE, EDGE);
        sprite.flip_x = direction < 0.0;
    }
    place.y = (place.y + body.climb * dt).max(0.0);
    body.climb = if place.y > 0.0 {
        body.climb - GRAVITY * dt
    } else {
        0.0
    };
    controls.airborne = place.y > 0.0;
    controls.rising = body.climb > 0.0;
}

fn blade(knight: &Transform, sprite: &Sprite) -> Rect {
    let facing = Vec2::new(if sprite.flip_x { -1.0 } else { 1.0 }, 1.0);
    Rect::from_center_size(
        knight.translation.xy() + BLADE.center() * facing,
        BLADE.size(),
    )
}

/// A window that opens and closes within one step still gets one try.
fn strike(
    knight: Single<(&Sinew<Knight>, &mut Body, &Transform, &Sprite)>,
    mut post: Single<(&mut Post, &Transform)>,
) {
    let (sinew, mut body, transform, sprite) = knight.into_inner();
    let target = Rect::from_center_size(post.1.translation.xy(), POST);
    let lands = body.is_armed && !blade(transform, sprite).intersect(target).is_empty();
    post.0.hits += u32::from(lands);
    body.is_armed &= !lands && sinew.is_open(Window::Hit);
}

fn show(
    knight: Single<(&Sinew<Knight>, &Transform, &Sprite), Without<HitBox>>,
    mut hit_box: Single<(&mut Transform, &mut Visibility), With<HitBox>>,
    post: Single<&Post>,
    mut text: Single<&mut Text>,
) {
    let (sinew, transform, sprite) = *knight;
    hit_box.0.translation = blade(transform, sprite).center().extend(2.0);
    *hit_box.1 = if sinew.is_open(Window::Hit) {
        Visibility::Visible
    } else {
        Visibility::Hidden
    };
    text.0 = format!(
        "A, D: run   Space: jump   J: strike\n{}   hits: {}",
        sinew.state(),
        post.hits
    );
}
