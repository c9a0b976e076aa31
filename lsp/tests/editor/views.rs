//! Hover, the outline, folding, tokens and formatting.

use crate::client::{Editor, example, list};
use serde_json::{Value, json};

#[track_caller]
fn assert_hover(file: &str, near: &str, parts: &[&str]) {
    let (mut editor, name) = (Editor::with_examples(), format!("specs/{file}.sinew"));
    editor.open(&name);
    let answer = editor.ask("textDocument/hover", editor.at(&name, near));
    let text = answer["contents"]["value"].as_str().unwrap();
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn hover_has_the_doc_comment_type_and_range() {
    assert_hover(
        "raider",
        "length($stick)",
        &["input stick: vec3", "In the character's own frame"],
    );
    assert_hover(
        "deathmatch",
        "first { $loaded = 17",
        &[
            "0..=MAGAZINE",
            "a whole number from 0 to 17",
            "`u8`",
            "In `Beretta`",
        ],
    );
    assert_hover("raider", "gait($pace)", &["a real number from 0.0 to 4.0"]);
    assert_hover("raider", "toward $RUN", &["const RUN = 4", "`4`"]);
    assert_hover("raider", "when $armed", &["a boolean"]);
    assert_hover(
        "dog",
        "moving($gait)",
        &["a value of `Gait`:\n- `Walk`\n- `Run`"],
    );
    assert_hover("dog", "$Back =>", &["Side::Back"]);
    assert_hover(
        "shotgun",
        "like $Shotgun",
        &["weapon Shotgun\n", "A pump shotgun"],
    );
}

#[test]
fn hover_has_a_clips_length_marks_and_motion() {
    assert_hover(
        "raider",
        "rest, free; $walk",
        &[
            "It lasts 800ms, and loops.",
            "`right` at 400ms",
            "Motion:\n- forward 1.",
        ],
    );
    assert_hover("dog", "=> $pivot", &["600ms, and plays once", "turn 90deg"]);
}

#[test]
fn hover_has_a_states_ways_in_and_out() {
    assert_hover(
        "shotgun",
        "state $inserting",
        &[
            "Ways in:\n- `end -> inserting` in `opening@reloading`\n\nWays out:\n- `end if loaded == 8",
        ],
    );
    assert_hover(
        "shotgun",
        "state $ready",
        &["activity fire when trigger", "in `closing@reloading`"],
    );
    assert_hover(
        "dog",
        "state $bite",
        &["act bite@combat", "bridge travel@locomotion > combat"],
    );
}

fn draw(symbols: &Value) -> String {
    let one = |symbol: &Value| match draw(&symbol["children"]) {
        inner if inner.is_empty() => symbol["name"].as_str().unwrap().to_owned(),
        inner => format!("{}({inner})", symbol["name"].as_str().unwrap()),
    };
    Vec::from_iter(list(symbols).iter().map(one)).join(" ")
}

#[test]
fn the_outline_survives_mistakes() {
    let text = "fn main() {}\nspec! { enum Side { L, R } weapon Gun { var oops; clip a: 1s, marks(m 1ms); idle { state ready; state open { }";
    let mut editor = Editor::new();
    editor.set("a.rs", text);
    assert_eq!(
        draw(&editor.ask("textDocument/documentSymbol", editor.document("a.rs"))),
        "Side(L R) Gun(a(m) idle(ready open))"
    );
    let (mut plain, _) = Editor::with(json!({}));
    plain.set("a.rs", text);
    let flat = plain.ask("textDocument/documentSymbol", plain.document("a.rs"));
    assert_eq!(
        (&*draw(&flat), &flat[7]["containerName"]),
        ("Side L R Gun a m idle ready open", &json!("idle"))
    );
}

#[test]
fn blocks_and_comments_fold() {
    let mut editor = Editor::new();
    editor.set(
        "a.sinew",
        "// a\n// b\nweapon Gun {\n idle {\n state ready { }\n }\n}\n// c\n",
    );
    assert_eq!(
        editor.ask("textDocument/foldingRange", editor.document("a.sinew")),
        json!([{ "startLine": 0, "endLine": 1, "kind": "comment" }, { "startLine": 2, "endLine": 5 }, { "startLine": 3, "endLine": 4 }])
    );
}

#[test]
fn a_word_is_coloured_for_what_it_is_there() {
    let (mut editor, answer) = Editor::with(json!({}));
    let types = &answer["capabilities"]["semanticTokensProvider"]["legend"]["tokenTypes"];
    editor.set(
        "a.rs",
        "fn f() {}\nspec! { weapon Gun { /* 😀\n */ clip idle: 1s; idle { state state: idle; } } }",
    );
    let data =
        list(&editor.ask("textDocument/semanticTokens/full", editor.document("a.rs"))["data"]);
    let (mut line, mut column, mut seen) = (0, 0, Vec::new());
    for token in data.chunks(5) {
        let [down, across, length, kind] = [0, 1, 2, 3].map(|place| token[place].as_u64().unwrap());
        (line, column) = (line + down, across + if down == 0 { column } else { 0 });
        let range = json!({ "start": { "line": line, "character": column }, "end": { "line": line, "character": column + length } });
        seen.push(format!(
            "{}={}",
            editor.quote("a.rs", &range),
            types[kind as usize].as_str().unwrap()
        ));
    }
    assert_eq!(
        seen.join(" "),
        "weapon=keyword Gun=struct /* 😀=comment  */=comment clip=keyword idle=type 1s=number idle=keyword state=keyword state=enumMember idle=type"
    );
}

#[test]
fn formatting_is_the_formatters() {
    let mut editor = Editor::new();
    let mut format = |name, text: &str| {
        editor.set(name, text);
        let edits = list(&editor.ask("textDocument/formatting", editor.at_offset(name, 0)));
        editor.edit(name, &edits);
        editor.text(name)
    };
    let tidy = sinew_fmt::spec(&example("shotgun.sinew"))
        .unwrap()
        .replace('\n', "\r\n");
    assert_eq!(format("a.sinew", &tidy.replace("    clip", "clip")), tidy);
    assert_eq!(
        format("a.sinew", "weapon  A { var ; }"),
        "weapon  A { var ; }"
    );
    assert_eq!(
        format("a.rs", "fn  f( ){}\nspec! {\nenum  A{B}\n}\n"),
        "fn  f( ){}\nspec! {\n    enum A { B }\n}\n"
    );
}
