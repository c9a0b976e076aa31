use crate::support::{BROKEN, EVERYTHING, SHOTGUN, Scratch, UNTIDY, sinew, status_without_reader};
use serde_json::json;

#[test]
fn sound_specs_pass() {
    sinew(&["check", SHOTGUN, EVERYTHING])
        .exits(0)
        .complains("checked 2 files: no errors");
    assert_eq!(
        sinew(&["check", SHOTGUN, "--json", "--deny-warnings"])
            .exits(0)
            .stdout,
        ""
    );
}

#[test]
fn an_error_shows_its_place_and_its_fix_without_colour() {
    let scratch = Scratch::new();
    let outcome = sinew(&["check", &scratch.file("gun.sinew", BROKEN)]).exits(1);
    let outcome = outcome
        .complains("error[idle_gate]")
        .complains("gun.sinew:6:33");
    assert!(
        !outcome
            .complains("^^^^^^^^^")
            .complains("help: ")
            .stderr
            .contains('\x1b')
    );
}

#[test]
fn a_note_with_a_place_is_a_second_label() {
    let scratch = Scratch::new();
    let file = scratch.file(
        "gun.sinew",
        "weapon Gun {\nevent Shot;\nevent Shot;\nidle { state ready; } }",
    );
    sinew(&["check", &file])
        .exits(1)
        .complains("2 | event Shot;\n  |       ---- ");
    let finding = &sinew(&["check", &file, "--json"]).json()[0];
    assert_eq!(
        (&finding["line"], &finding["notes"][0]["line"]),
        (&json!(3), &json!(2))
    );
}

#[test]
fn json_has_the_documented_keys() {
    let scratch = Scratch::new();
    let file = scratch.file("gun.sinew", BROKEN);
    let outcome = sinew(&["check", &file, "--json"]).exits(1);
    let [finding] = &outcome.json()[..] else {
        panic!("{outcome:?}")
    };
    let keys = [
        "level",
        "code",
        "file",
        "line",
        "column",
        "end_line",
        "end_column",
    ];
    assert_eq!(
        json!(keys.map(|key| &finding[key])),
        json!(["error", "idle_gate", file, 6, 33, 6, 42])
    );
    assert!(finding["message"].is_string() && finding["help"][0].is_string());
    assert_eq!(outcome.stderr, "");
}

#[test]
fn warnings_fail_only_when_denied() {
    let scratch = Scratch::new();
    let file = scratch.file("gun.sinew", UNTIDY);
    sinew(&["check", &file])
        .exits(0)
        .complains("warning[unused]");
    sinew(&["check", &file, "--deny-warnings"])
        .exits(1)
        .complains("1 warning (denied)");
}

#[test]
fn an_error_in_a_used_file_names_that_file() {
    let scratch = Scratch::new();
    scratch.file("gun.sinew", BROKEN);
    sinew(&["check", &scratch.file("all.sinew", r#"use "gun.sinew";"#)])
        .exits(1)
        .complains("gun.sinew:6:33");
}

#[test]
fn an_unreadable_file_does_not_stop_the_others() {
    let scratch = Scratch::new();
    let lines = sinew(&[
        "check",
        "--json",
        "none.sinew",
        "cli",
        &scratch.file("a", BROKEN),
    ])
    .exits(1)
    .json();
    let codes: Vec<_> = lines.iter().map(|line| &line["code"]).collect();
    assert_eq!(codes, ["unreadable", "unreadable", "idle_gate"]);
    sinew(&["check", "none.sinew"])
        .exits(1)
        .complains("cannot read `none.sinew`");
}

#[test]
fn text_that_is_no_spec_is_an_error() {
    let scratch = Scratch::new();
    let long_line = format!("weapon Gun {{ {} ? }}", " ".repeat(100_000));
    let too_long = vec![b' '; 17 << 20];
    let texts: [&[u8]; 7] = [
        b"weapon",
        b"weapon Gun {\n",
        b"\x00\xff\x1b[31m\x80",
        "weapon Gün {\t\u{1f52b} }".as_bytes(),
        b"/* open",
        long_line.as_bytes(),
        &too_long,
    ];
    for text in texts {
        let file = scratch.file("bad.sinew", text);
        assert!(
            sinew(&["check", &file])
                .exits(1)
                .complains("bad.sinew")
                .stderr
                .len()
                < 5_000
        );
        assert_eq!(
            sinew(&["check", &file, "--json"]).exits(1).json()[0]["level"],
            "error"
        );
    }
}

#[test]
fn a_wrong_call_is_status_two() {
    sinew(&[]).exits(2).complains("Usage");
    sinew(&["check"]).exits(2).complains("<FILE>");
    sinew(&["chekc", SHOTGUN]).exits(2).complains("'check'");
    sinew(&["check", SHOTGUN, "--jsno"])
        .exits(2)
        .complains("--json");
}

#[test]
fn the_verdict_survives_a_closed_pipe() {
    let scratch = Scratch::new();
    let file = scratch.file("gun.sinew", BROKEN);
    assert_eq!(status_without_reader(&["check", &file]), Some(1));
    assert_eq!(status_without_reader(&["check", &file, "--json"]), Some(1));
    let fine = scratch.file("fine.sinew", "weapon W { idle { state s; } }");
    assert_eq!(
        status_without_reader(&["check", "--report", &fine, &file]),
        Some(1)
    );
    assert_eq!(
        status_without_reader(&["check", "--report", &fine]),
        Some(0)
    );
}

#[test]
fn a_rust_file_is_read_as_the_macros_read_it() {
    let scratch = Scratch::new();
    scratch.file("w.sinew", "weapon W { idle { state s; } }");
    for call in [
        "include_spec!(r\"w.sinew\");",
        "spec! { use r#\"w.sinew\"#; }",
        "include_spec!(\n\"w.sinew\" // why\n);",
        "include_spec!(\"w.sinew\", /* why */);",
    ] {
        sinew(&["check", &scratch.file("main.rs", call)]).exits(0);
    }
    for unfinished in [
        "include_spec!(",
        "include_spec!()",
        "include_spec!(\"w.sinew\"",
        "spec! {weapon",
    ] {
        let file = scratch.file("main.rs", unfinished);
        sinew(&["check", &file]).exits(1).complains("error[syntax]");
        sinew(&["check", &file, "--json"]).exits(1).prints("syntax");
    }
    let twice = scratch.file("main.rs", "include_spec!(\"w.sinew\");".repeat(2));
    sinew(&["graph", &twice, "W"])
        .exits(2)
        .complains("has several items called `W`");
}
