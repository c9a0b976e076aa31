//! What the previewer's server hands out of a spec's models and sprites.

use crate::card::{SPEC, card};
use crate::served::Server;
use crate::support::Scratch;
use serde_json::{Value, json};

/// Asks for something of a new build, in which any change on disk has been seen.
fn asset(server: &Server, mut want: Value) -> (u16, String) {
    want["build"] = server.post("/compile", json!({})).1["build"].take();
    (want["item"], want["machine"]) = (0.into(), 0.into());
    server.send("POST /asset", &[], &want.to_string())
}

#[track_caller]
fn assert_refused((status, answer): (u16, String), words: &str) {
    assert!(
        status == 400 && answer.contains(words) && !answer.contains("private"),
        "{answer}"
    );
}

#[test]
fn a_texture_must_be_a_picture_within_the_bounds() {
    let (scratch, far) = (Scratch::new(), Scratch::new());
    let mut model = card(&scratch, 1.0);
    let mut paint_with = |uri: &str| {
        model["images"][0]["uri"] = uri.into();
        scratch.file("card.gltf", model.to_string());
    };
    paint_with(&far.file("first.png", "used from the start"));
    let server = Server::preview(&scratch.file("card.sinew", SPEC));
    let image = |place: usize| asset(&server, json!({"want": "image", "place": place}));
    assert_eq!(image(0), (200, "used from the start".to_owned()));
    assert_refused(image(1), "there is no image 1");

    scratch.file("near.png", "in the folder");
    paint_with("near.png");
    assert_eq!(image(0), (200, "in the folder".to_owned()));
    assert_eq!(server.send("GET /near.png", &[], "").0, 404);

    let later = far.file("later.png", "private");
    paint_with(&later);
    assert_refused(image(0), "outside the spec's folder");
    #[cfg(unix)]
    {
        let link = std::path::Path::new(&scratch.file("any", "")).with_file_name("link.png");
        std::os::unix::fs::symlink(&later, link).unwrap();
        paint_with("link.png");
        assert_refused(image(0), "outside the spec's folder");
    }
    paint_with(&scratch.file("notes.txt", "private"));
    assert_refused(image(0), "only these are shown");

    let (_, meshes) = asset(&server, json!({"want": "meshes"}));
    let meshes: Value = serde_json::from_str(&meshes).unwrap();
    assert_eq!(
        [&meshes["buffers"], &meshes["images"]],
        [&json!([{"uri": "0"}]); 2]
    );
}

#[test]
fn a_sheet_must_be_a_picture_too_and_is_looked_for_beside_its_json() {
    let scratch = Scratch::new();
    let export = |image: &str| {
        let frames = json!([{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 100}]);
        scratch.file(
            "dot.json",
            json!({"frames": frames, "meta": {"image": image}}).to_string(),
        );
    };
    export(r"C:\Art\dot.png");
    scratch.file("dot.png", "a sheet");
    let spec = r##"character Dot {
        clips from "dot.json";
        clip all = "#0", loop;
        machine { group main { state resting: all; } }
    }"##;
    let server = Server::preview(&scratch.file("dot.sinew", spec));
    let sheet = |clip: usize| asset(&server, json!({"want": "sheet", "clip": clip}));
    assert_eq!(sheet(0), (200, "a sheet".to_owned()));
    assert_refused(sheet(1), "not from a file");
    scratch.file("notes.txt", "private");
    export("notes.txt");
    assert_refused(sheet(0), "only these are shown");
}
