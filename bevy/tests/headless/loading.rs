//! Machines do not wait for their assets.

use crate::figure::{self, assert_pose};
use crate::support::{Driven, EXAMPLE_ASSETS, app, bare, with_assets};
use crate::{Mannequin, mannequin};
use bevy::asset::io::file::FileAssetReader;
use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader,
};
use bevy::prelude::*;
use bevy::tasks::futures_lite::future::yield_now;
use bevy_sinew::prelude::*;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

sinew::spec! {
    character Timed {
        extern clip brief = "Brief";
        machine { group main { state playing: brief { end -> over; } state over; } }
    }
}

/// Reads nothing until it is opened.
struct Gate(FileAssetReader, Arc<AtomicBool>);

impl AssetReader for Gate {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        while !self.1.load(Ordering::Relaxed) {
            yield_now().await;
        }
        self.0.read(path).await
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        self.0.read_meta(path).await
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        self.0.read_directory(path).await
    }

    async fn is_directory<'a>(&'a self, path: &'a Path) -> Result<bool, AssetReaderError> {
        self.0.is_directory(path).await
    }
}

fn gated(folder: impl AsRef<Path>) -> (App, Arc<AtomicBool>) {
    let mut app = bare();
    let is_open = Arc::<AtomicBool>::default();
    let path = folder.as_ref().to_owned();
    let flag = is_open.clone();
    let source =
        AssetSourceBuilder::new(move || Box::new(Gate(FileAssetReader::new(&path), flag.clone())));
    app.register_asset_source(AssetSourceId::Default, source);
    (with_assets(app, folder, false), is_open)
}

#[test]
fn a_slow_disk_changes_nothing_but_when_the_model_appears() {
    let rig =
        |app: &App| Rig::new(app.load("mannequin.glb")).mask(mannequin::Layer::Upper, "spine");
    let mut quick = app(EXAMPLE_ASSETS, SinewPlugin::<Mannequin>::new());
    let early = quick.show(Mannequin::new(0), rig(&quick));
    let (slow, is_open) = gated(EXAMPLE_ASSETS);
    let mut slow = slow.start(SinewPlugin::<Mannequin>::new());
    let bundle = (Sinew::new(Mannequin::new(0)), rig(&slow));
    let late = slow.world_mut().spawn(bundle).id();

    for frame in 0..200 {
        if frame == 100 {
            assert_eq!(*slow.get::<RigStatus>(late), RigStatus::Loading);
            assert!(slow.get::<Transform>(late).translation.length() > 1.0);
            is_open.store(true, Ordering::Relaxed);
            slow.settled(late);
        }
        let states = [(&mut quick, early), (&mut slow, late)].map(|(app, entity)| {
            **app.controls::<Mannequin>(entity) = mannequin::Input {
                moving: true,
                trigger: true,
                dodge_left: frame == 90,
                ..default()
            };
            app.frame(13);
            let gun = (frame >= 100).then(|| app.place_of(entity, "gun"));
            (
                **app.get::<Sinew<Mannequin>>(entity),
                *app.get::<Transform>(entity),
                gun,
            )
        });
        assert_eq!(states[0], states[1], "in frame {frame}");
    }
}

#[test]
fn an_extern_clip_keeps_its_phase_when_its_length_arrives() {
    let (app, is_open) = gated(figure::assets("late_length"));
    let mut app = app.start(SinewPlugin::<Timed>::new());
    let rig = Rig::<Timed>::new(app.load("figure.glb"));
    let entity = app.world_mut().spawn((Sinew::new(Timed::new(0)), rig)).id();
    app.frame(400);
    is_open.store(true, Ordering::Relaxed);
    app.settled(entity);
    app.frame(100);
    assert_pose(&mut app, entity, [0.8; 4]);
    app.frame(60);
    assert_eq!(
        app.get::<Sinew<Timed>>(entity).state(),
        timed::State::MainOver
    );
}

#[test]
fn a_file_that_is_loaded_gives_its_lengths_before_the_first_step() {
    let mut app = app(figure::assets("early_length"), SinewPlugin::<Timed>::new());
    let file = app.load("figure.glb");
    app.wait_until(|app| app.world().resource::<Assets<Gltf>>().contains(&file));
    let spawn = move |mut commands: Commands| {
        commands.spawn((Sinew::new(Timed::new(0)), Rig::<Timed>::new(file.clone())));
    };
    app.add_systems(
        FixedUpdate,
        spawn.run_if(run_once).before(SinewSystems::Step),
    );
    let state = |app: &mut App| {
        app.world_mut()
            .query::<&Sinew<Timed>>()
            .single(app.world())
            .unwrap()
            .state()
    };
    app.frame(250);
    assert_eq!(state(&mut app), timed::State::MainPlaying);
    app.frame(10);
    assert_eq!(state(&mut app), timed::State::MainOver);
}
