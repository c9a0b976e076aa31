//! The previewer's server, without its page.

use crate::served::Server;
use crate::support::{BLENDING, SHOTGUN, Scratch, UNTIDY, sinew};
use serde_json::json;
use std::fs;
use std::net::{Ipv4Addr, TcpStream};

#[test]
fn only_its_own_page_is_answered() {
    let server = Server::preview(SHOTGUN);
    let status = |headers: &[(&str, &str)]| server.send("POST /compile", headers, "{}").0;
    let own = format!("http://127.0.0.1:{}", server.port);
    let by_name = format!("localhost:{}", server.port);
    assert_eq!(
        status(&[("Origin", &own), ("Sec-Fetch-Site", "same-origin")]),
        200
    );
    assert_eq!(status(&[("Host", &by_name)]), 200);
    assert_eq!(
        status(&[("Host", &format!("elsewhere.example:{}", server.port))]),
        403
    );
    assert_eq!(status(&[("Origin", "http://elsewhere.example")]), 403);
    assert_eq!(status(&[("Origin", "null")]), 403);
    assert_eq!(status(&[("Sec-Fetch-Site", "same-site")]), 403);
    assert_eq!(status(&[("Content-Type", "text/plain")]), 403);
    assert_eq!(
        server.send("GET /", &[("Host", "elsewhere.example")], "").0,
        403
    );
}

#[test]
fn only_the_files_of_the_spec_are_read_and_written() {
    let scratch = Scratch::new();
    let far = Scratch::new();
    let server = Server::preview(&scratch.file("gun.sinew", UNTIDY));
    let own = server.post("/compile", json!({})).1["files"][0].clone();
    assert_eq!(server.send("GET /../gun.sinew", &[], "").0, 404);

    for other in [
        scratch.file("notes.txt", "private"),
        far.file("far.sinew", "// private"),
    ] {
        let unsaved = json!({own["path"].as_str().unwrap(): format!("use {other:?};")});
        let answer = server
            .post("/compile", json!({"unsaved": unsaved}))
            .1
            .to_string();
        assert!(
            answer.contains("not one of the spec's files") && !answer.contains("private"),
            "{answer}"
        );
        assert_eq!(
            server
                .post(
                    "/save",
                    json!({"path": other, "base": own["hash"], "text": ""})
                )
                .0,
            403
        );
    }
}

#[test]
fn a_file_that_changed_meanwhile_is_not_saved_over() {
    let scratch = Scratch::new();
    let path = scratch.file("gun.sinew", "// one\r\n// two\r\n");
    let server = Server::preview(&path);
    let own = server.post("/compile", json!({})).1["files"][0].clone();
    let save = |base, text| {
        server.post(
            "/save",
            json!({"path": own["path"], "base": base, "text": text}),
        )
    };

    let (status, saved) = save(&own["hash"], "// one\n// three\n");
    assert_eq!(
        (status, &*fs::read_to_string(&path).unwrap()),
        (200, "// one\r\n// three\r\n")
    );
    fs::write(&path, "// theirs").unwrap();
    assert_eq!(save(&saved, "// mine").0, 409);
    assert_eq!(fs::read_to_string(&path).unwrap(), "// theirs");
}

#[test]
fn foreign_files_are_played_but_not_edited() {
    let server = Server::preview("tests/assets/scout.cs");
    let answer = server.post("/compile", json!({})).1;
    let own = &answer["files"][0];
    assert_eq!(
        (&own["writable"], &answer["items"][0]["runs"]),
        (&json!(false), &json!(true))
    );
    assert_eq!(
        server
            .post(
                "/save",
                json!({"path": own["path"], "base": own["hash"], "text": ""})
            )
            .0,
        403
    );
}

#[test]
fn a_rust_file_gives_its_inline_specs() {
    let scratch = Scratch::new();
    let server = Server::preview(&scratch.file(
        "main.rs",
        format!("fn main() {{}}\nsinew::spec! {{ {UNTIDY} }}"),
    ));
    let answer = server.post("/compile", json!({})).1;
    assert_eq!(
        (
            &answer["items"][0]["name"],
            &answer["findings"][0]["place"]["line"]
        ),
        (&json!("Gun"), &json!(2))
    );
}

#[test]
fn a_frame_has_every_track_the_weights_of_layers_and_the_meters() {
    let server = Server::preview(BLENDING);
    let built = server.post("/compile", json!({})).1;
    let mut items = built["items"].as_array().unwrap().iter();
    let item = items.position(|item| item["name"] == "Ranger");
    let mut call = json!({"build": built["build"], "item": item});
    let styles = &server.post("/item", call.clone()).1["machines"][0]["styles"];
    assert_eq!(
        json!([
            styles[1]["additive"],
            styles[1]["reference"],
            styles[2]["mask"]
        ]),
        json!([true, 6, {"joints": ["spine"], "except": []}])
    );

    let script = "0:speed=2.75\n0:pace=2.75\n0:pitch=30\n0:wave";
    let take = json!({"hz": 10, "seed": "0", "script": script, "from": 0, "to": 11});
    call.as_object_mut()
        .unwrap()
        .extend(take.as_object().cloned().unwrap());
    let frames = &server.post("/frames", call).1["frames"];
    assert_eq!(frames[2]["tracks"].as_array().unwrap().len(), 5);
    assert_eq!(
        frames[2]["vars"],
        json!([["pace", "2.75"], ["focus", "0.0"]])
    );
    assert_eq!(frames[10]["layers"], json!([1.0, 0.0, 0.5]));
    assert_eq!(frames[10]["handles"][0]["layer"], 2);
}

#[test]
fn a_missing_file_is_reported_at_once() {
    sinew(&["preview", "nowhere.sinew", "--no-open"])
        .exits(1)
        .complains("nowhere.sinew");
}

#[test]
fn idle_connections_hold_up_no_others() {
    let server = Server::preview(SHOTGUN);
    let _idle = [(); 16].map(|()| TcpStream::connect((Ipv4Addr::LOCALHOST, server.port)).unwrap());
    assert_eq!(server.send("GET /main.js", &[], "").0, 200);
    assert_eq!(server.send("POST /compile", &[], "{").0, 400);
    assert_eq!(
        server
            .send("POST /compile", &[("Content-Length", "99999999999")], "")
            .0,
        413
    );
}
