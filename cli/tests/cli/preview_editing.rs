//! What the previewer's server does for the page's editor and its handles.

use crate::served::Server;
use crate::support::{SHOTGUN, Scratch, root, sinew};
use serde_json::{Value, json};
use std::fs;
use std::net::{Ipv4Addr, TcpListener};

const GUN: &str = "// 😀\nweapon Gun { clip rest: 1s, loop; idle { state ready: rest; } }\n";

fn units(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}

/// The handles of the first ticks at 10 Hz, each with the text at its place and the five letters before.
fn handles(path: &str, item: &str, script: &str, ticks: u64) -> Vec<Value> {
    let server = Server::preview(path);
    let built = server.post("/compile", json!({})).1;
    let items = built["items"].as_array();
    let items = items.unwrap_or_else(|| panic!("{:#}", built["findings"]));
    let item = items.iter().position(|own| own["name"] == item);
    let run = json!({"build": built["build"], "item": item, "hz": 10, "seed": "0", "script": script, "from": 0, "to": ticks});
    let answer = server.post("/frames", run).1;
    let frames = answer["frames"].as_array().unwrap().iter();
    let mut all =
        Vec::from_iter(frames.flat_map(|frame| frame["handles"].as_array().unwrap().clone()));
    for handle in &mut all {
        let place = &handle["place"];
        let mut files = built["files"].as_array().unwrap().iter();
        let file = files
            .find(|file| file["edition"] == place["edition"])
            .unwrap();
        assert_eq!(file["path"], place["path"]);
        let [from, to] = ["from", "to"].map(|end| place[end].as_u64().unwrap() as usize);
        let text = units(file["text"].as_str().unwrap());
        handle["text"] = String::from_utf16(&text[from - 5..to]).unwrap().into();
    }
    all
}

fn columns(handles: &[Value], names: &[&str]) -> Value {
    let row = |handle: &Value| Value::from_iter(names.iter().map(|&name| handle[name].clone()));
    handles.iter().map(row).collect()
}

#[test]
fn a_mark_is_that_of_the_clip_that_passed_it() {
    let mut all = handles(
        "examples/specs/mannequin.sinew",
        "Mannequin",
        "0:moving=true\n2:running=true",
        9,
    );
    all.retain(|handle| handle["kind"] == "mark");
    assert_eq!(
        columns(&all, &["label", "text"]),
        json!([
            ["step in run", "step 150ms"],
            ["step in run", "step 450ms"],
            ["step in run", "step 150ms"]
        ])
    );
}

#[test]
fn a_mark_has_the_speed_the_bounds_and_the_frames_of_its_play() {
    let scratch = Scratch::new();
    let spec = "// 😀
    character C {
        fps 12.5;
        input haste: 2..=2;
        clip slow: 1s, marks(step 1s);
        clip back: 1s, marks(step 200ms, step 0.2s);
        clip fast: 25f @ 25fps, marks(step 0f, step 5f @ 50fps);
        clip plain: 1s, marks(step 0f);
        machine { group all {
            state a: slow for 2s { end -> b; }
            state b: back[200ms..600ms] reversed { end -> c; }
            state c: fast { rate haste; end -> d; }
            state d: plain { terminal; }
        } }
    }";
    let mut all = handles(&scratch.file("c.sinew", spec), "C", "0:haste=2", 40);
    all.sort_by_key(|handle| handle["key"].to_string());
    assert_eq!(
        columns(&all, &["text", "speed", "low", "high", "frames"]),
        json!([
            ["step 1s", 0.5, 0.0, 1000.0, null],
            ["step 200ms", -1.0, 200.0, 600.0, null],
            ["step 0.2s", -1.0, 200.0, 600.0, null],
            ["step 0f", 2.0, 0.0, 1000.0, 40.0],
            ["step 5f @ 50fps", 2.0, 0.0, 1000.0, 20.0],
            ["step 0f", 1.0, 0.0, 1000.0, 80.0],
        ])
    );
}

#[test]
fn in_a_space_a_mark_is_that_of_the_heaviest_clip() {
    let scratch = Scratch::new();
    let spec = "character C {
        input pace: f32;
        clip walk: 1s, loop, marks(step 250ms, step 750ms);
        clip run: 500ms, loop, marks(step 100ms, step 400ms);
        space gait(pace) { 0 => walk; 1 => run; }
        machine { group all { state moving: gait; } }
    }";
    let path = scratch.file("c.sinew", spec);
    let at = |pace| {
        columns(
            &handles(&path, "C", &format!("0:pace={pace}"), 10)[..2],
            &["text", "speed"],
        )
    };
    assert_eq!(at(0), json!([["step 250ms", 1.0], ["step 750ms", 1.0]]));
    assert_eq!(at(1), json!([["step 100ms", 1.0], ["step 400ms", 1.0]]));
}

#[test]
fn a_blend_is_the_one_that_was_used_whatever_its_length() {
    let scratch = Scratch::new();
    let spec = "character C {
        blend 200ms;
        clip sway: 500ms;
        machine { group all {
            state a: sway { end -> b blend 0.2s; }
            state b: sway { end -> c; }
            state c: sway { end -> d blend 0ms; }
            state d: sway { end -> e; }
            state e: sway { blend 2f @ 10fps; terminal; }
        } }
    }";
    let all = handles(&scratch.file("c.sinew", spec), "C", "", 30);
    assert_eq!(
        columns(&all, &["text"]),
        json!([
            ["lend 0.2s"],
            ["lend 200ms"],
            ["lend 0ms"],
            ["lend 2f @ 10fps"]
        ])
    );
}

#[test]
fn a_mark_of_a_weapon_in_a_loadout_is_that_weapons_own() {
    let scratch = Scratch::new();
    scratch.file(
        "arms.sinew",
        "weapon A { clip rest: 1s, loop, marks(tick 100ms); idle { state ready: rest; } }
         weapon B like A { clip rest: 1s, loop, marks(tick 300ms); }",
    );
    let spec = "use \"arms.sinew\"; loadout Kit { slot a: A; slot b: B; }";
    let script = "0:pick_up=a\n4:pick_up=b\n4:select=b";
    let all = handles(&scratch.file("kit.sinew", spec), "Kit", script, 10);
    assert_eq!(
        columns(&all, &["slot", "text"]),
        json!([[0, "tick 100ms"], [1, "tick 300ms"]])
    );
}

/// A server, and a way to ask it about a text at the place of its `|`, after it has compiled that.
fn assistant(path: &str) -> impl Fn(&str, &str) -> Value + use<> {
    let server = Server::preview(path);
    let path = server.post("/compile", json!({})).1["files"][0]["path"].take();
    move |question, marked| {
        let offset = units(marked.split('|').next().unwrap()).len();
        let text = marked.replace('|', "");
        server.post(
            "/compile",
            json!({"unsaved": {path.as_str().unwrap(): text}}),
        );
        let asked = json!({"tab": "", "path": path, "text": text, "offset": offset});
        let (status, answer) = server.post(question, asked);
        assert_eq!(status, 200, "{answer}");
        answer
    }
}

#[test]
fn the_editor_is_answered_in_its_own_units() {
    let scratch = Scratch::new();
    let rust = format!("sinew::spec! {{\n{GUN}}}");
    for (name, text, start) in [
        ("gun.sinew", GUN, 0),
        ("GUN.SINEW", GUN, 0),
        ("gun.rs", &rust, 15),
    ] {
        let ask = assistant(&scratch.file(name, text));
        let colours = ask("/colours", text);
        let colours = colours.as_array().unwrap();
        assert!(colours.contains(&json!([start, start + 5, "comment"])));
        assert!(colours.contains(&json!([start + 6, start + 12, "keyword"])));
        assert!(colours.contains(&json!([start + 24, start + 28, "clip"])));
        let hover = ask("/hover", &text.replace("clip rest", "clip re|st"));
        assert_eq!([&hover["from"], &hover["to"]], [start + 24, start + 28]);
        assert!(hover["markdown"].to_string().contains("It lasts 1000ms"));
        let found = ask("/complete", &text.replace("ready: rest;", "ready: re|"));
        assert_eq!(
            json!([found["from"], found["choices"][0]["label"]]),
            json!([start + 60, "rest"])
        );
    }
}

#[test]
fn help_with_typing_tells_nothing_of_other_files() {
    let (scratch, far) = (Scratch::new(), Scratch::new());
    let private = "/// private\nenum Private { A }\n";
    let hidden = far.file("private.sinew", private);
    let beside = scratch.file("private.sinew", private);
    let path = scratch.file("gun.sinew", GUN);
    let ask = assistant(&path);
    let folder = hidden.trim_end_matches("private.sinew");
    for marked in [
        format!("use \"{folder}|\";"),
        "use \"|\";".to_owned(),
        format!("use {hidden:?}; weapon W {{ input a: |; }}"),
        format!("use {hidden:?}; weapon W {{ input a: Priv|ate; }}"),
    ] {
        for question in ["/hover", "/complete"] {
            let answer = ask(question, &marked).to_string().to_lowercase();
            assert!(!answer.contains("private"), "{marked}: {answer}");
        }
    }
    let allowed = "use \"private.sinew\"; weapon W { input a: Priv|ate; }";
    assert!(ask("/hover", allowed).to_string().contains("private"));

    let server = Server::preview(&path);
    let own = server.post("/compile", json!({})).1["files"][0]["path"].take();
    for address in ["/colours", "/hover", "/complete", "/fallback"] {
        let request = format!("POST {address}");
        for header in [("Origin", "null"), ("Content-Type", "text/plain")] {
            assert_eq!(server.send(&request, &[header], "{}").0, 403);
        }
        assert_eq!(server.send(&request, &[], "[1").0, 400);
        assert_eq!(server.send(&format!("GET {address}"), &[], "").0, 404);
    }
    for address in ["/colours", "/hover", "/complete"] {
        let ask = |path: &Value, text| {
            server.post(
                address,
                json!({"tab": "", "path": path, "text": text, "offset": u32::MAX}),
            )
        };
        assert_eq!(ask(&json!(beside), private), (200, Value::Null));
        assert_eq!(ask(&own, GUN).0, 200);
    }
    let unsaved = json!({own.as_str().unwrap(): format!("use {hidden:?};")});
    let fallback = server.post("/fallback", json!({"tab": "new", "unsaved": unsaved}));
    assert_eq!(fallback, (200, Value::Null));
}

#[test]
fn a_tab_keeps_its_build_however_much_another_compiles() {
    let scratch = Scratch::new();
    let server = Server::preview(&scratch.file("gun.sinew", GUN));
    let build = server.post("/compile", json!({"tab": "quiet"})).1["build"].take();
    for _ in 0..40 {
        server.post("/compile", json!({"tab": "busy"}));
    }
    assert_eq!(
        server.post("/item", json!({"build": build, "item": 0})).0,
        200
    );
    assert_eq!(
        server.post("/fallback", json!({"tab": "quiet"})).1["build"],
        build
    );
}

#[test]
fn a_spec_has_the_same_port_each_time_and_no_numbers_of_an_earlier_run() {
    let scratch = Scratch::new();
    let path = scratch.file("gun.sinew", GUN);
    let server = Server::preview_as_usual(&path);
    let (port, before) = (server.port, server.post("/compile", json!({})).1);
    drop(server);

    let server = Server::preview_as_usual(&path.replace("gun.", "./gun."));
    assert_eq!(server.port, port);
    assert_ne!(
        server.post("/compile", json!({})).1["version"],
        before["version"]
    );
    assert_eq!(
        server
            .post("/item", json!({"build": before["build"], "item": 0}))
            .0,
        410
    );
    drop(server);

    let _taken = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).unwrap();
    assert_ne!(Server::preview_as_usual(&path).port, port);
    sinew(&["preview", &path, "--no-open", "--port", &port.to_string()])
        .exits(1)
        .complains("cannot listen on port");
}

#[test]
fn the_page_of_another_spec_is_turned_away() {
    let identity = |server: &Server| {
        let module = server.send("GET /identity.js", &[], "").1;
        module.split('"').nth(1).unwrap().to_owned()
    };
    let other = identity(&Server::preview("examples/specs/mannequin.sinew"));
    let server = Server::preview(SHOTGUN);
    let status = |spec: &str| {
        server
            .send("POST /version", &[("Sinew-Spec", spec)], "{}")
            .0
    };
    assert_eq!([status(&identity(&server)), status(&other)], [200, 421]);
}

#[test]
fn every_file_of_the_page_is_served() {
    let server = Server::preview(SHOTGUN);
    let page = root().join("cli/src/preview/page");
    let mut folders = vec![page.clone()];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let name = path
                .strip_prefix(&page)
                .unwrap()
                .to_str()
                .unwrap()
                .replace('\\', "/");
            if path.is_dir() {
                folders.push(path);
            } else if !name.ends_with(".d.ts") && !name.ends_with("types.js") {
                assert_eq!(
                    server.send(&format!("GET /{name}"), &[], "").0,
                    200,
                    "{name}"
                );
            }
        }
    }
}
