//! Files are saved while the game runs, and Bevy's own watcher notices.

use crate::support::{Driven, EXAMPLE_ASSETS, bare, folder, with_assets};
use crate::{Mannequin, figure};
use bevy::prelude::*;
use bevy_sinew::Reloaded;
use bevy_sinew::prelude::*;
use bevy_sinew::sinew::live::Update;
use std::fs;

const MANNEQUIN: &str = include_str!("../../../examples/specs/mannequin.sinew");

sinew::include_spec!("tests/headless/sprinter.sinew");

sinew::spec! {
    character Lunger {
        extern clip lunge = "Lunge", loop, marks(hit 100ms);
        machine { group main { state s: lunge; } }
    }
}

const LUNGER: &str = r#"
    character Lunger {
        extern clip lunge = "Lunge", loop, marks(hit 100ms);
        machine { group main { state s: lunge; } }
    }
"#;

/// Waits for a reload whose message has this in it.
pub fn hear<M: sinew::Machine>(app: &mut App, text: &str) -> Reloaded<M> {
    let mut found = None;
    app.wait_until(|app| {
        let mut messages = app.world_mut().resource_mut::<Messages<Reloaded<M>>>();
        found = messages
            .drain()
            .find(|news| news.to_string().contains(text));
        found.is_some()
    });
    found.unwrap()
}

/// How far it walks in a second.
fn pace(app: &mut App, entity: Entity) -> f32 {
    let start = app.get::<Transform>(entity).translation;
    app.frame(1000);
    (app.get::<Transform>(entity).translation.distance(start) * 1e3).round() / 1e3
}

#[test]
fn a_saved_spec_retunes_running_machines_and_a_faulty_one_does_not() {
    let folder = folder("live");
    let spec = folder.join("specs/mannequin.sinew");
    let model = folder.join("assets/mannequin.glb");
    ["specs", "assets"]
        .into_iter()
        .for_each(|name| fs::create_dir(folder.join(name)).unwrap());
    let original = fs::read(format!("{EXAMPLE_ASSETS}/mannequin.glb")).unwrap();
    fs::write(&model, &original).unwrap();
    fs::write(&spec, MANNEQUIN).unwrap();
    let mut app = with_assets(bare(), &folder, true)
        .start(SinewPlugin::<Mannequin>::new().live("specs/mannequin.sinew"));
    let entity = app
        .world_mut()
        .spawn((Sinew::new(Mannequin::new(0)), Transform::IDENTITY))
        .id();
    app.controls::<Mannequin>(entity).moving = true;
    hear::<Mannequin>(&mut app, "new numbers");
    assert_eq!(pace(&mut app, entity), 1.4);

    let brisk = MANNEQUIN.replace(r#""Walk", loop"#, r#""Walk", loop, motion(forward 3m)"#);
    fs::write(&spec, &brisk).unwrap();
    hear::<Mannequin>(&mut app, "new numbers");
    assert_eq!(pace(&mut app, entity), 3.0);

    fs::write(
        &spec,
        brisk.replace("when moving -> striding", "when moving -> strding"),
    )
    .unwrap();
    assert!(matches!(
        *hear::<Mannequin>(&mut app, "mannequin.sinew:"),
        Update::Broken { .. }
    ));
    fs::write(
        &spec,
        brisk.replace("event Shot;", "event Shot; var spare: 0..=9;"),
    )
    .unwrap();
    assert!(matches!(
        *hear::<Mannequin>(&mut app, "spare"),
        Update::NeedsRebuild { .. }
    ));
    assert_eq!(pace(&mut app, entity), 3.0);

    // The file that `clips from` names is watched too.
    fs::write(&model, "not a model").unwrap();
    hear::<Mannequin>(&mut app, "is not glTF");
    fs::write(&spec, MANNEQUIN).unwrap();
    fs::write(&model, &original).unwrap();
    hear::<Mannequin>(&mut app, "new numbers");
    assert_eq!(pace(&mut app, entity), 1.4);
}

#[test]
fn extern_clips_keep_their_lengths_through_a_reload() {
    let folder = figure::assets("live_extern");
    let spec = folder.join("lunger.sinew");
    fs::write(&spec, LUNGER).unwrap();
    let mut app =
        with_assets(bare(), &folder, true).start(SinewPlugin::<Lunger>::new().live("lunger.sinew"));
    hear::<Lunger>(&mut app, "new numbers");
    let entity = app.show(Lunger::new(0), Rig::new(app.load("figure.glb")));
    assert_eq!(pace(&mut app, entity), 4.0);

    fs::write(&spec, LUNGER.replace("loop,", "loop, motion(forward 3m),")).unwrap();
    hear::<Lunger>(&mut app, "new numbers");
    assert_eq!(pace(&mut app, entity), 6.0);

    // This mark lies beyond the end of the animation, which the compiler cannot know.
    fs::write(&spec, LUNGER.replace("100ms", "700ms")).unwrap();
    hear::<Lunger>(&mut app, "new numbers");
    assert_eq!(pace(&mut app, entity), 6.0);
}

#[test]
fn a_variant_runs_on_its_row_and_follows_it_when_the_sheet_is_saved() {
    let folder = folder("live_sheet");
    let sheet = folder.join("sprinters.csv");
    fs::write(
        folder.join("sprinter.sinew"),
        include_str!("sprinter.sinew"),
    )
    .unwrap();
    fs::write(&sheet, include_str!("sprinters.csv")).unwrap();
    let mut app = with_assets(bare(), &folder, true)
        .start(SinewPlugin::<Sprinter>::new().live("sprinter.sinew"));
    let [hare, tortoise] =
        [sprinter::Variant::Hare, sprinter::Variant::Tortoise].map(|own| own.tuning());
    let entities = [
        Sinew::new(Sprinter::new(0)),
        Sinew::variant(Sprinter::new_tuned(0, hare), hare),
        Sinew::variant(Sprinter::new_tuned(0, tortoise), tortoise),
        Sinew::tuned(Sprinter::new_tuned(0, hare), Clone::clone(hare)),
    ]
    .map(|sinew| app.world_mut().spawn((sinew, Transform::IDENTITY)).id());
    hear::<Sprinter>(&mut app, "");
    assert_eq!(
        entities.map(|entity| pace(&mut app, entity)),
        [1.0, 4.0, 0.5, 4.0]
    );

    fs::write(&sheet, "Name,Stride (m)\nTortoise,0.25\nHare,6\n").unwrap();
    app.wait_until(|app| {
        app.frame(10);
        app.get::<Sinew<Sprinter>>(entities[1])
            .tuning()
            .consts()
            .stride
            == 6.0
    });
    assert_eq!(
        entities.map(|entity| pace(&mut app, entity)),
        [1.0, 6.0, 0.25, 4.0]
    );
}
