use crate::client::{Editor, example, list, strings};
use serde_json::Value;

/// The items at the `$` of a file's new text.
fn items(editor: &mut Editor, name: &str, text: &str) -> Vec<Value> {
    editor.set(name, &text.replace('$', ""));
    let at = editor.at_offset(name, text.find('$').unwrap());
    list(&editor.ask("textDocument/completion", at)["items"])
}

/// The labels in an example where `old` has become `new`. They are the same if the file ends there.
#[track_caller]
fn labels(file: &str, old: &str, new: &str) -> Vec<String> {
    let text = example(file);
    assert!(text.contains(old), "{old}");
    let (name, text) = (format!("specs/{file}"), text.replacen(old, new, 1));
    let mut editor = Editor::with_examples();
    editor.open(&name);
    editor.diagnostics(&name);
    let whole = strings(&items(&mut editor, &name, &text), "label");
    let mut cut = strings(
        &items(&mut editor, &name, &text[..=text.find('$').unwrap()]),
        "label",
    );
    let mut sorted = whole.clone();
    sorted.sort();
    cut.sort();
    assert_eq!(sorted, cut);
    whole
}

#[track_caller]
fn assert_offers(labels: &[String], some: &str, none: &str) {
    let has = |label: &str| labels.iter().any(|own| own == label);
    assert!(
        some.split_whitespace().all(has) && !none.split_whitespace().any(has),
        "{labels:?}"
    );
}

#[test]
fn states_and_groups_follow_an_arrow() {
    let found = labels("shotgun.sinew", "end -> inserting; }", "end -> $");
    assert_offers(
        &found,
        "inserting closing idle fire chain stay holstered",
        "shooting rest loaded",
    );
    let found = labels(
        "raider.sinew",
        "when jump -> rising;",
        "when jump { emit Leap; } -> $",
    );
    assert_offers(&found, "moving air rising", "gun falling holstered");
    assert_eq!(
        labels("dog.sinew", "act bite@combat;", "act bite@$"),
        ["combat"]
    );
    assert_offers(
        &labels(
            "deathmatch.sinew",
            "when in(arms.reloading)",
            "when in(arms.$",
        ),
        "reloading swapping@reloading",
        "alive",
    );
}

#[test]
fn clips_follow_a_colon() {
    assert_offers(
        &labels("dog.sinew", "state idle: stand;", "state idle: $"),
        "stand fall_front moving",
        "gait combat state",
    );
    assert_eq!(
        labels("dog.sinew", "state idle: stand;", "state idle: gall$"),
        ["gallop"]
    );
}

#[test]
fn marks_are_those_of_the_clip_that_plays() {
    let found = labels("raider.sinew", "warp off..top", "at $");
    assert_offers(&found, "off top", "left right stick");
    assert_offers(
        &labels("guard.sinew", "at release {", "at $ {"),
        "release",
        "ducking",
    );
}

#[test]
fn a_cell_takes_the_values_of_its_column() {
    assert_offers(
        &labels("dog.sinew", "Left | Right =>", "Left | $"),
        "Front Back Left Right",
        "Walk gait",
    );
    assert_offers(&labels("dog.sinew", "Run, 65.0", "$"), "Walk Run", "Front");
    assert_offers(
        &labels("dog.sinew", "Run, 65.0", "Run, $"),
        "",
        "Walk Front",
    );
    assert_offers(
        &labels("deathmatch.sinew", "shotgun => feed_shell;", "$"),
        "scythe shotgun",
        "Red",
    );
    assert_eq!(
        labels("guard.sinew", "heading == Back", "heading == $")[..4],
        ["Forward", "Back", "Left", "Right"]
    );
}

#[test]
fn the_model_gives_animations_and_joints() {
    assert_offers(
        &labels("raider.sinew", "= \"Jump\";", "= \"$\";"),
        "Jump Aim_Left",
        "spine leap",
    );
    assert_offers(
        &labels("raider.sinew", "= \"Jump\";", "= $"),
        "\"Jump\"",
        "Jump",
    );
    assert_offers(
        &labels("raider.sinew", "mask \"spine\";", "mask \"$"),
        "spine",
        "Jump",
    );
    assert_offers(
        &labels(
            "raider.sinew",
            "state looking: look;",
            "state looking: Aim$",
        ),
        "Aim_Left aim_left",
        "",
    );
    assert_eq!(
        labels("raider.sinew", "../assets/mannequin.glb", "../assets/man$"),
        ["../assets/mannequin.glb"]
    );
}

#[test]
fn values_are_offered_inside_open_brackets() {
    let found = labels(
        "raider.sinew",
        "when !armed -> lowered;",
        "when (armed || min(1, ($",
    );
    assert_offers(&found, "trigger pace RUN wary pending", "walk lowered Shot");
    assert_eq!(
        labels("raider.sinew", "ledge.up >=", "ledge.$"),
        ["forward", "right", "up"]
    );
    assert_eq!(
        labels("raider.sinew", "emit Shot;", "emit $"),
        ["Shot", "Leap"]
    );
    assert_eq!(
        labels(
            "shotgun.sinew",
            "emit Shot { pellets: 8 }; }",
            "emit Shot { $"
        ),
        ["pellets"]
    );
    assert_eq!(
        labels("shotgun.sinew", "pending(switch)", "pending($"),
        ["reload", "switch"]
    );
    assert_offers(
        &labels("deathmatch.sinew", "first { loaded = 17;", "first { $"),
        "loaded reserve rockets",
        "grenades",
    );
    assert_offers(
        &labels("deathmatch.sinew", "joiner.spectator", "joiner.$"),
        "spectator team user",
        "control",
    );
}

#[test]
fn keywords_suit_the_place() {
    let found = labels("shotgun.sinew", "clip raise: 1s;", "$");
    assert_offers(
        &found,
        "clip activity input",
        "behavior slot seats state when weapon",
    );
    assert_offers(
        &labels("shotgun.sinew", "end -> idle blend 100ms;", "$"),
        "end when at enter hold",
        "clip state",
    );
    assert_offers(
        &labels(
            "guard.sinew",
            "} else {\n                play crouch_idle",
            "} $ {\n play crouch_idle",
        ),
        "else play",
        "state",
    );
}

#[test]
fn a_mistake_on_an_earlier_line_is_passed_over() {
    let found = labels(
        "shotgun.sinew",
        "state closing: close { end -> idle; }",
        "state closing: close {\n sync marks\n end -> $",
    );
    assert_offers(&found, "opening idle", "");
    let found = labels(
        "shotgun.sinew",
        "if loaded > 0 {\n",
        "if {\n state other: $\n",
    );
    assert_offers(&found, "shoot", "");
    let found = labels(
        "shotgun.sinew",
        "end -> inserting; }",
        "end -> inserting;\n state other: $",
    );
    assert_offers(&found, "shoot", "");
}

#[test]
fn comments_and_rust_get_nothing() {
    let mut editor = Editor::new();
    let spec =
        "sinew::spec! { weapon Gun { clip é_: 1s; clip rest: 1s; idle { state ready: @ } } }";
    let rust = format!("/* 😀 */ fn main() {{ # }} {spec} // %");
    let at = |mark: char| rust.replace(mark, "$").replace(['@', '#', '%'], "");
    assert_eq!(
        strings(&items(&mut editor, "main.rs", &at('@')), "label"),
        ["rest", "none"]
    );
    assert!(items(&mut editor, "main.rs", &at('#')).is_empty());
    assert!(items(&mut editor, "main.rs", &at('%')).is_empty());
    assert!(items(&mut editor, "a.sinew", "weapon Gun { // cl$\n }").is_empty());
    assert!(items(&mut editor, "a.sinew", "weapon Gun { /* a\n cl$ */ }").is_empty());
}

#[test]
fn a_file_of_members_has_the_names_of_its_users() {
    let found = labels(
        "cafu/magazine.sinew",
        "state shooting: shoot",
        "state shooting: $",
    );
    assert_offers(&found, "shoot reload", "");
}

#[test]
fn a_choice_replaces_the_whole_word() {
    let mut editor = Editor::new();
    let found = items(
        &mut editor,
        "a.sinew",
        "weapon Gun { clip rest: 1s; idle { state ready: re$ady; } }",
    );
    editor.edit("a.sinew", &[found[0]["textEdit"].clone()]);
    assert!(editor.text("a.sinew").contains("state ready: rest;"));
}

#[test]
fn every_snippet_is_well_formed() {
    let mut editor = Editor::new();
    let places = [
        "$",
        "weapon A { $ }",
        "character A { $ }",
        "loadout A { $ }",
        "character A { machine { $ } }",
        "weapon A { idle { $ } }",
        "weapon A { idle { state a { $ } } }",
        "weapon A { idle { state a { exit { $ } } } }",
    ];
    let mut labels = std::collections::BTreeSet::new();
    for place in places {
        for item in items(&mut editor, "a.sinew", place)
            .iter()
            .filter(|item| item["insertTextFormat"] == 2)
        {
            let snippet = item["textEdit"]["newText"]
                .as_str()
                .unwrap()
                .replace("$0", "");
            let mut pieces = snippet.split("${");
            let mut text = pieces.next().unwrap().to_owned();
            text.extend(pieces.map(|piece| piece[2..].replacen('}', "", 1)));
            let tree = sinew_syntax::Tree::of_items(Default::default(), &place.replace('$', &text));
            assert_eq!(tree.errors(), [], "{text}");
            labels.insert(item["label"].to_string());
        }
    }
    assert_eq!(labels.len(), 26, "{labels:?}");
    let (mut plain, _) = Editor::with(serde_json::json!({}));
    assert!(
        items(&mut plain, "a.sinew", "$")
            .iter()
            .all(|item| item["insertTextFormat"].is_null())
    );
}

#[test]
fn a_large_spec_is_completed_from_its_newest_text() {
    let clips =
        String::from_iter((0..2_000).map(|number| format!("clip clip_{number}: 1s, loop;\n")));
    let spec =
        |state: &str| format!("#[allow(unused)] weapon Gun {{\n{clips} idle {{ {state} }} }}");
    let mut editor = Editor::new();
    editor.set("a.sinew", &spec("state ready;"));
    assert_eq!(editor.codes("a.sinew"), [""; 0]);
    assert_eq!(
        strings(
            &items(&mut editor, "a.sinew", &spec("state ready: clip_1999$")),
            "label"
        ),
        ["clip_1999"]
    );
    let answer = editor.ask("textDocument/completion", editor.at("a.sinew", "ready: $"));
    assert_eq!(
        (list(&answer["items"]).len(), &answer["isIncomplete"]),
        (200, &true.into())
    );
}
