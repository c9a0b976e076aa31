//! A character to run about with.
//!
//! ```text
//! playground [ROGUE.glb] [--tour FOLDER]
//! ```
//!
//! With the path of the KayKit Rogue it plays that, and otherwise the mannequin. Either spec can be
//! edited while it runs. `--tour` presses the keys itself, and saves a picture of each move.

mod cast;
mod hud;
mod stage;
mod tour;

use bevy::asset::io::AssetSourceBuilder;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy_sinew::prelude::*;
use bevy_sinew::sinew::Overheard;
use cast::{Hero, Mannequin, Rogue};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples");
const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/playground");
const RADIANS_PER_SECOND: f32 = 3.0;

fn main() -> AppExit {
    start().unwrap_or_else(|error| {
        eprintln!("{error}\nusage: playground [ROGUE.glb] [--tour FOLDER]");
        AppExit::from_code(2)
    })
}

fn start() -> Result<AppExit, String> {
    let mut arguments = std::env::args_os().skip(1);
    let mut rogue = None;
    let mut app = App::new();
    while let Some(argument) = arguments.next() {
        if argument == "--tour" {
            let folder = PathBuf::from(arguments.next().ok_or("`--tour` needs a folder")?);
            std::fs::create_dir_all(&folder)
                .map_err(|error| format!("{}: {error}", folder.display()))?;
            app.insert_resource(tour::Tour::new(folder));
        } else if rogue.replace(argument).is_some() {
            return Err("there can be only one model".to_owned());
        }
    }
    let Some(rogue) = rogue else {
        return Ok(play::<Mannequin>(
            app,
            "specs/mannequin.sinew",
            "assets/mannequin.glb".to_owned(),
        ));
    };
    let path = Path::new(&rogue)
        .canonicalize()
        .map_err(|error| format!("{}: {error}", rogue.display()))?;
    let (folder, file) = path
        .parent()
        .zip(path.file_name())
        .ok_or("the model must be a file")?;
    let source = |folder: &str| AssetSourceBuilder::platform_default(folder, None);
    app.register_asset_source("given", source(&folder.to_string_lossy()))
        .register_asset_source("here", source(HERE))
        .add_systems(Update, cast::leave_one_weapon);
    Ok(play::<Rogue>(
        app,
        "here://rogue.sinew",
        format!("given://{}", file.display()),
    ))
}

fn play<H: Hero + Overheard<fn(sinew::Time, <H as sinew::Machine>::Event)>>(
    mut app: App,
    spec: &'static str,
    model: String,
) -> AppExit {
    let window = Window {
        title: "Sinew".to_owned(),
        resolution: (960, 540).into(),
        ..default()
    };
    // The tour's pictures would otherwise be taken before there is anything to draw with.
    let synchronous_pipeline_compilation = app.world().contains_resource::<tour::Tour>();
    let bevy = DefaultPlugins
        .set(RenderPlugin {
            synchronous_pipeline_compilation,
            ..default()
        })
        .set(AssetPlugin {
            file_path: EXAMPLES.to_owned(),
            ..default()
        })
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        });
    let spawn = move |mut commands: Commands, assets: Res<AssetServer>| {
        commands.spawn(H::bundle(assets.load(model.clone())));
    };
    app.add_plugins((bevy, SinewPlugin::<H>::new().live(spec)))
        .add_plugins((stage::plugin::<H>, hud::plugin::<H>, tour::plugin::<H>))
        .add_systems(Startup, spawn)
        .add_systems(Update, steer::<H>)
        .run()
}

fn steer<H: Hero>(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    hero: Single<(&mut Controls<H>, &mut Transform)>,
) {
    let (mut controls, mut transform) = hero.into_inner();
    **controls = H::input(&keys);
    let turn = f32::from(keys.pressed(KeyCode::KeyA)) - f32::from(keys.pressed(KeyCode::KeyD));
    transform.rotate_y(turn * RADIANS_PER_SECOND * time.delta_secs());
}
