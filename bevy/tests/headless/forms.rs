//! The forms of glTF that the compiler reads and Bevy's loader does not.

use crate::support::{Driven, app, error_of, folder};
use bevy::prelude::*;
use bevy_sinew::prelude::*;
use std::fs;

sinew::spec! {
    character Bobber {
        extern clip bob = "Bob", loop;
        machine { group main { state bobbing: bob; } }
    }
}

const PLAIN: &str = r#"{
    "asset": {"version": "2.0"},
    "scenes": [{"nodes": [0]}],
    "nodes": [{"name": "cork"}],
    "animations": [{
        "name": "Bob",
        "samplers": [{"input": 0, "output": 1}],
        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]
    }],
    "accessors": [
        {"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR", "min": [0], "max": [1]},
        {"bufferView": 0, "componentType": 5126, "count": 2, "type": "VEC3"}
    ],
    "bufferViews": [{"buffer": 0, "byteLength": 24}],
    "buffers": [{"byteLength": 24, "uri": "keys.bin"}]
}"#;

/// The plain file, with `more` put after `place`.
fn rigged(test: &str, place: &str, more: &str) -> (App, Entity) {
    let folder = folder(test);
    let keys = [0.0, 1.0, 0.0, 0.0, 1.0, 0.0].map(f32::to_le_bytes);
    fs::write(folder.join("keys.bin"), keys.concat()).unwrap();
    fs::write(
        folder.join("cork.gltf"),
        PLAIN.replace(place, &[place, more].concat()),
    )
    .unwrap();
    let mut app = app(folder, SinewPlugin::<Bobber>::new());
    let own = (
        Sinew::new(Bobber::new(0)),
        Rig::<Bobber>::new(app.load("cork.gltf")),
    );
    let entity = app.world_mut().spawn(own).id();
    (app, entity)
}

const SCENE: &str = r#"{"nodes": [0]}"#;
const CHANNEL: &str = r#""path": "translation"}}"#;
const ASSET: &str = r#"{"version": "2.0"},"#;

#[test]
fn bevy_loads_a_scene_whose_list_of_nodes_is_empty() {
    let (mut app, entity) = rigged("empty_list", SCENE, r#", {"nodes": []}"#);
    assert!(matches!(app.settled(entity), RigStatus::Ready { .. }));
}

#[test]
fn bevy_refuses_the_forms_that_the_manual_says() {
    let required =
        |name| format!(r#""extensionsUsed": ["{name}"], "extensionsRequired": ["{name}"],"#);
    let nodeless = r#", {"sampler": 0, "target": {"path": "scale"}}"#;
    for (place, more, cause) in [
        (SCENE, ", {}", "missing field `nodes`"),
        (CHANNEL, nodeless, "missing field `node`"),
        (
            ASSET,
            &required("EXT_meshopt_compression"),
            "EXT_meshopt_compression",
        ),
        (
            ASSET,
            &required("KHR_mesh_quantization"),
            "KHR_mesh_quantization",
        ),
    ] {
        let (mut app, entity) = rigged("refused_form", place, more);
        let error = error_of(&mut app, entity);
        assert!(
            error.contains("did not load") && error.contains(cause),
            "{error}"
        );
    }
}
