//! `sinew inspect`, and `sinew run` with `--save` and `--from`.

use crate::support::{Outcome, SHOTGUN, Scratch, root, sinew, status_without_reader};
use serde_json::json;
use sinew_runtime::save::Frame;
use std::fs;

const SAVES: &str = "tests/specs/saves.sinew";

fn run(spec: &[&str], ticks: &str, rest: &[&str]) -> Outcome {
    sinew(&[&["run"], spec, &["--hz", "10", "--ticks", ticks], rest].concat())
}

/// A shotgun that is putting its first shell in.
fn reloading(scratch: &Scratch, name: &str, ticks: &str) -> String {
    let file = scratch.file(name, "");
    let script = [
        "--at",
        "10:trigger=true",
        "--at",
        "11:trigger=false",
        "--at",
        "20:reload",
    ];
    run(
        &[SHOTGUN],
        ticks,
        &[&script[..], &["--save", &file]].concat(),
    )
    .exits(0);
    file
}

/// The snapshot that a save has in it.
fn snapshot(save: &str) -> Vec<u8> {
    let bytes = fs::read(save).unwrap();
    let frame = Frame::open(&bytes).unwrap();
    [&[1][..], &frame.fingerprint.to_le_bytes(), frame.body].concat()
}

#[test]
fn a_run_goes_on_from_its_save_or_its_snapshot_as_if_unbroken() {
    let scratch = Scratch::new();
    let (first, whole) = (
        reloading(&scratch, "first", "28"),
        reloading(&scratch, "whole", "33"),
    );
    for from in [first.clone(), scratch.file("snapshot", snapshot(&first))] {
        let second = scratch.file("second", "");
        run(&[SHOTGUN], "5", &["--from", &from, "--save", &second])
            .exits(0)
            .prints("0.156s  mark     seat");
        assert_eq!(fs::read(&second).unwrap(), fs::read(&whole).unwrap());
    }
}

#[test]
fn the_manual_shows_what_it_prints() {
    let scratch = Scratch::new();
    let printed = sinew(&["inspect", SHOTGUN, &reloading(&scratch, "gun", "28")])
        .exits(0)
        .stdout;
    assert!(printed.contains("inserting@reloading"));
    assert!(
        fs::read_to_string(root().join("docs/cli.md"))
            .unwrap()
            .contains(&printed),
        "{printed}"
    );
}

#[test]
fn two_files_differ_by_name_and_a_save_equals_its_snapshot() {
    let scratch = Scratch::new();
    let (early, late) = (
        reloading(&scratch, "early", "29"),
        reloading(&scratch, "late", "30"),
    );
    let lines = sinew(&["inspect", SHOTGUN, "Shotgun", &early, &late, "--json"])
        .exits(1)
        .json();
    assert_eq!(
        lines[..2],
        [
            json!({"field": "var", "name": "loaded", "first": 7, "second": 8}),
            json!({"field": "var", "name": "shells", "first": 8, "second": 7}),
        ]
    );
    assert_eq!((&lines[2]["field"], lines.len()), (&json!("playhead"), 3));
    let same = scratch.file("same", snapshot(&early));
    sinew(&["inspect", SHOTGUN, &early, &same])
        .exits(0)
        .prints("no field differs");
    assert_eq!(
        status_without_reader(&["inspect", SHOTGUN, &early, &late]),
        Some(1)
    );
}

#[test]
fn no_difference_between_two_snapshots_goes_unseen() {
    let scratch = Scratch::new();
    let spec = scratch.file("spec.sinew", "character Walker {
        input speed: f32; request hop buffer 1s; blend 1s; timer rest;
        clip walk: 1s, loop; clip run: 1s, loop; clip jump: 1s;
        meter pace: 0..=4 toward speed by 1 per 3s;
        space gait(pace) { 0 => walk; 4 => run; }
        machine { group main { state up: jump { end { rest = 9s; } -> going; } state going: gait { when hop && !rest -> up; } } }
    }");
    let save = scratch.file("save", "");
    run(&[&spec], "15", &["--at", "0:speed=3", "--save", &save]).exits(0);
    let bytes = snapshot(&save);
    let first = scratch.file("first", &bytes);
    for place in (9..bytes.len()).step_by(3) {
        let mut other = bytes.clone();
        other[place] ^= 1;
        sinew(&["inspect", &spec, &first, &scratch.file("second", other)]).exits(1);
    }
}

#[test]
fn it_names_the_parts_of_a_character_a_loadout_and_a_roster() {
    let scratch = Scratch::new();
    let inspect = |item: &str, script: &[&str]| {
        let file = scratch.file(item, "");
        let entries = script.iter().flat_map(|entry| ["--at", entry]);
        run(
            &[SAVES, item],
            "6",
            &Vec::from_iter(entries.chain(["--save", &file])),
        )
        .exits(0);
        sinew(&["inspect", SAVES, &file, "--json"]).exits(0).json()
    };
    let has = |lines: &[serde_json::Value], line| {
        assert!(lines.contains(&line), "{line} is not in {lines:#?}")
    };
    let sentry = inspect("Sentry", &["1:alarmed=true", "1:speed=2", "5:hit=damage:9"]);
    assert_eq!(
        sentry[0],
        json!({"item": "Sentry", "format": "save", "changes": []})
    );
    has(&sentry, json!({"field": "space", "value": [2.0, 0.0]}));
    has(
        &sentry,
        json!({"field": "request", "name": "hit", "value": 0.9}),
    );
    has(
        &sentry,
        json!({"field": "state", "name": "arms", "value": "lowered@signs"}),
    );
    has(&sentry, json!({"field": "act", "value": "pacing@post"}));
    let belt = inspect("Belt", &["3:trigger=true"]);
    has(&belt, json!({"field": "in_hand", "value": "musket"}));
    has(
        &belt,
        json!({"slot": "musket", "field": "timer", "name": "hot", "value": 4.7}),
    );
    has(
        &belt,
        json!({"slot": "musket", "field": "meter", "name": "heat", "value": 37.0}),
    );
    let watch = inspect("Watch", &["0:join=5"]);
    has(
        &watch,
        json!({"seat": 0, "field": "var", "name": "score", "value": 7}),
    );
}

#[test]
fn after_a_patch_it_says_what_is_lost_and_a_snapshot_is_refused() {
    let scratch = Scratch::new();
    let save = reloading(&scratch, "gun", "28");
    let text = fs::read_to_string(root().join(SHOTGUN)).unwrap();
    let patched = scratch.file("patched.sinew", text.replace("inserting", "feeding"));
    let change = "restarted from the state `inserting@reloading`";
    run(&[&patched], "1", &["--from", &save])
        .exits(0)
        .complains(change)
        .prints("enter    opening@reloading");
    sinew(&["inspect", &patched, &save])
        .exits(0)
        .prints(&format!("with this spec: {change}"));
    let old = scratch.file("old", snapshot(&save));
    sinew(&["inspect", &patched, &old])
        .exits(1)
        .complains("only a save outlives a patch");
}

#[test]
fn a_save_names_its_variant() {
    let scratch = Scratch::new();
    let spec = scratch.file("gun.sinew", "weapon Gun { variants from \"guns.csv\"; const FULL = 5; var loaded: 0..=FULL = FULL; idle { state ready; } }");
    let save = scratch.file("save", "");
    scratch.file("guns.csv", "Name,Full\nPistol,9\nHeavy MG,300\n");
    run(&[&spec, "Gun::HeavyMg"], "1", &["--save", &save]).exits(0);
    scratch.file("guns.csv", "Name,Full\nHeavy MG,400\nPistol,9\n");
    run(&[&spec], "1", &["--from", &save])
        .exits(0)
        .prints("Gun::HeavyMg at 10 Hz")
        .prints("loaded: 300");
    scratch.file("guns.csv", "Name,Full\nPistol,9\n");
    run(&[&spec], "1", &["--from", &save])
        .exits(0)
        .complains("dropped the variant `Heavy MG`")
        .prints("loaded: 5");
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let scratch = Scratch::new();
    let save = reloading(&scratch, "gun", "28");
    let bytes = fs::read(&save).unwrap();
    let with = |place: usize, byte| [&bytes[..place], &[byte], &bytes[place + 1..]].concat();
    for (contents, cause) in [
        (bytes[..40].to_vec(), "the save has 40 bytes"),
        (with(50, 77), "the save is damaged"),
        (with(4, 9), "in format 9"),
        (Vec::new(), "neither a snapshot nor a save"),
        (b"{\"loaded\": 7}".to_vec(), "neither a snapshot nor a save"),
        (snapshot(&save)[..30].to_vec(), "the snapshot has 30 bytes"),
    ] {
        let file = scratch.file("bad", contents);
        sinew(&["inspect", SHOTGUN, &file])
            .exits(1)
            .complains(cause);
        run(&[SHOTGUN], "1", &["--from", &file])
            .exits(1)
            .complains(cause);
    }
    sinew(&["inspect", SAVES, &save])
        .exits(1)
        .complains("it is a save of `Shotgun`");
    sinew(&["inspect", SAVES, "Musket", &save])
        .exits(1)
        .complains("put `#[was(Shotgun)]` on `Musket`");
    sinew(&["inspect", SHOTGUN, "nowhere.save"])
        .exits(1)
        .complains("cannot read `nowhere.save`");
}

#[test]
fn a_save_is_written_whole_or_not_at_all() {
    let scratch = Scratch::new();
    let file = scratch.file("kept", "as it was");
    run(&[SHOTGUN], "5", &["--at", "1:nonsense", "--save", &file]).exits(2);
    run(&[SHOTGUN], "5", &["--save", &format!("{file}/under")])
        .exits(1)
        .complains("cannot write");
    assert_eq!(fs::read_to_string(&file).unwrap(), "as it was");

    let args = [
        "run",
        SHOTGUN,
        "--hz",
        "10",
        "--ticks",
        "50",
        "--at",
        "10:trigger=true",
        "--save",
        &file,
    ];
    sinew(&args).exits(0);
    let whole = fs::read(&file).unwrap();
    fs::remove_file(&file).unwrap();
    assert_eq!(
        (status_without_reader(&args), fs::read(&file).unwrap()),
        (Some(0), whole)
    );
}
