//! A character to run about with.
//!
//! ```text
//! playground [--raider] [ROGUE.glb] [--tour FOLDER]
//! ```
//!
//! With the path of the KayKit Rogue it plays that, and otherwise the mannequin. `--raider` makes
//! either the player of a third-person shooter. Each spec can be edited while it runs. `--tour`
//! works the controls itself, and saves a picture of each move.

mod cast;
mod hud;
mod raider;
mod stage;
mod tour;

use bevy::asset::io::AssetSourceBuilder;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy_sinew::prelude::*;
use bevy_sinew::sinew::Overheard;
use cast::{Hero, Mannequin, Rogue};
use raider::{Raider, RogueRaider};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples");
const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/playground");

fn main() -> AppExit {
    start().unwrap_or_else(|error| {
        eprintln!("{error}\nusage: playground [--raider] [ROGUE.glb] [--tour FOLDER]");
        AppExit::from_code(2)
    })
}

fn start() -> Result<AppExit, String> {
    let mut arguments = std::env::args_os().skip(1);
    let (mut rogue, mut is_raider) = (None, false);
    let mut app = App::new();
    while let Some(argument) = arguments.next() {
        if argument == "--tour" {
            let folder = PathBuf::from(arguments.next().ok_or("`--tour` needs a folder")?);
            std::fs::create_dir_all(&folder)
                .map_err(|error| format!("{}: {error}", folder.display()))?;
            app.insert_resource(tour::Tour::new(folder));
        } else if argument == "--raider" {
            is_raider = true;
        } else if rogue.replace(argument).is_some() {
            return Err("there can be only one model".to_owned());
        }
    }
    let Some(rogue) = rogue else {
        let model = "assets/mannequin.glb".to_owned();
        return Ok(match is_raider {
            true => play::<Raider>(app, "specs/raider.sinew", model),
            false => play::<Mannequin>(app, "specs/mannequin.sinew", model),
        });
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
    let model = format!("given://{}", file.display());
    Ok(match is_raider {
        true => play::<RogueRaider>(app, "specs/raider/rogue.sinew", model),
        false => play::<Rogue>(app, "here://rogue.sinew", model),
    })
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
        .add_plugins((
            H::plugin,
            stage::plugin::<H>,
            hud::plugin::<H>,
            tour::plugin::<H>,
        ))
        .add_systems(Startup, spawn)
        .run()
}
