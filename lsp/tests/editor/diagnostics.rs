use crate::client::{Editor, example, repository, strings};
use serde_json::json;
use sinew_dsl::Disk;
use sinew_lsp::analysis::{Page, Workspace};
use std::fs;

const NONE: [&str; 0] = [];

#[test]
fn they_are_the_compilers() {
    let mut editor = Editor::new();
    let text = example("shotgun.sinew")
        .replace("end -> inserting", "end -> insertng")
        .replace("clip lower:", "clip raise:");
    editor.save("a.sinew", &text);
    editor.open("a.sinew");
    let found = editor.diagnostics("a.sinew");
    let compiled = sinew_dsl::compile_file(&editor.path("a.sinew"), &mut Disk::default()).unwrap();
    assert!(
        found.len() >= 3 && found.len() == compiled.diagnostics.len(),
        "{found:?}"
    );
    for (own, expected) in found.iter().zip(&compiled.diagnostics) {
        let words = format!(
            "[{}] {}",
            own["code"].as_str().unwrap(),
            own["message"].as_str().unwrap()
        );
        assert_eq!(words, expected.for_rustc(&compiled.sources, false));
        assert_eq!(
            editor.quote("a.sinew", &own["range"]),
            compiled.sources.text(expected.span)
        );
    }
    assert_eq!(
        found[0]["relatedInformation"][0]["location"]["range"]["start"],
        json!({ "line": 8, "character": 9 })
    );
    editor.set("a.sinew", &example("shotgun.sinew"));
    assert_eq!(editor.codes("a.sinew"), NONE);
}

#[test]
fn unsaved_text_wins_until_it_is_closed() {
    let mut editor = Editor::with_examples();
    let (game, part) = ("specs/deathmatch.sinew", "specs/cafu/shotgun.sinew");
    editor.open(game);
    editor.replace(part, "weapon Shotgun", "weapon Boomstick");
    assert_eq!(editor.codes(game), ["unknown_name"]);
    editor.close(part);
    assert_eq!(editor.codes(game), NONE);

    editor.replace(
        game,
        "use \"cafu/scythe.sinew\";",
        "use \"cafu/scythe.sinew\"; use \"new.sinew\";",
    );
    assert_eq!(editor.codes(game), ["unknown_name"]);
    editor.set("specs/new.sinew", "enum Fresh { Value }");
    assert_eq!(editor.codes(game), NONE);
}

#[test]
fn members_are_checked_in_the_items_that_use_them() {
    let mut editor = Editor::with_examples();
    let part = "specs/cafu/magazine.sinew";
    editor.open(part);
    assert_eq!(editor.codes(part), NONE);
    editor.replace(part, "damage: DAMAGE", "damage: DAMAG");
    assert_eq!(editor.codes(part), ["unknown_name"]);

    editor.set("loose.sinew", &example("cafu/magazine.sinew"));
    assert_eq!(editor.codes("loose.sinew"), NONE);
    editor.replace("loose.sinew", "primary: bool;", "primary bool;");
    assert_eq!(editor.codes("loose.sinew"), ["syntax"]);
}

#[test]
fn files_that_use_each_other_are_reported() {
    let mut editor = Editor::new();
    editor.save("b.sinew", "use \"a.sinew\";");
    editor.set("a.sinew", "use \"b.sinew\";");
    assert_eq!(editor.codes("b.sinew"), ["duplicate_name"]);
    editor.close("a.sinew");
    assert_eq!(editor.codes("b.sinew"), NONE);
}

#[test]
fn each_spec_of_a_rust_file_is_checked_with_paths_from_its_crate() {
    let mut editor = Editor::new();
    editor.save("Cargo.toml", "");
    editor.save("specs/rest.sinew", "idle { state ready; }");
    let rust = "// spec! { nonsense }\nmacro_rules! gun { ($a:ident) => { spec! { weapon $a {} } } }\nspec! { weapon A { use \"specs/rest.sinew\"; } }\nfn f() { /* 😀 */ spec! { weapon B like Nope {} } }";
    editor.set("src/main.rs", rust);
    let found = editor.diagnostics("src/main.rs");
    assert_eq!(strings(&found, "code"), ["unknown_name"]);
    assert_eq!(editor.quote("src/main.rs", &found[0]["range"]), "Nope");
}

#[test]
fn a_changed_model_is_noticed_unasked() {
    let mut editor = Editor::with_examples();
    let model = fs::read(editor.path("assets/mannequin.glb")).unwrap();
    editor.set("specs/a.sinew", "weapon A { clips from \"../assets/mannequin.glb\"; idle { state ready: Vault { hold; } } }");
    assert_eq!(editor.codes("specs/a.sinew"), NONE);
    let mut renamed = model.clone();
    renamed[model
        .windows(7)
        .position(|word| word == b"\"Vault\"")
        .unwrap()
        + 1] = b'F';
    editor.save("assets/mannequin.glb", renamed);
    let found = editor.await_codes("specs/a.sinew", &["unknown_name"]);
    assert!(found[0]["message"].as_str().unwrap().contains("`Fault`"));
    editor.save("assets/mannequin.glb", model);
    editor.await_codes("specs/a.sinew", &[]);
}

#[test]
fn a_changed_sheet_is_noticed_unasked() {
    let mut editor = Editor::new();
    editor.save("guns.csv", "Name,Magazine\nSmall,3\n");
    editor.set("a.sinew", "weapon A { variants from \"guns.csv\"; const MAGAZINE = 5; var loaded: 0..=MAGAZINE; idle { state ready; } }");
    assert_eq!(editor.codes("guns.csv"), NONE);
    editor.save("guns.csv", "Name,Magazine\nSmall,3ms\n");
    let found = editor.await_codes("guns.csv", &["type_mismatch"]);
    assert_eq!(editor.quote("guns.csv", &found[0]["range"]), "3ms");
}

#[test]
fn a_changed_sprite_is_noticed_unasked() {
    let mut editor = Editor::new();
    let sprite = fs::read(repository().join("bevy/assets/knight.aseprite")).unwrap();
    editor.save("knight.aseprite", &sprite[..100]);
    editor.set(
        "a.sinew",
        "weapon A { clips from \"knight.aseprite\"; idle { state ready: Jump { hold; } } }",
    );
    assert_eq!(editor.codes("a.sinew"), ["syntax"]);
    editor.save("knight.aseprite", sprite);
    editor.await_codes("a.sinew", &[]);
}

fn broken_promise() -> String {
    fs::read_to_string(repository().join("examples/promises/early_cancel.sinew")).unwrap()
}

#[test]
fn a_proof_reports_after_the_checks() {
    let mut editor = Editor::new();
    editor.set("a.sinew", &broken_promise());
    editor.await_codes("a.sinew", &[]);
    let found = editor.await_codes("a.sinew", &["broken_promise"]);
    assert!(found[0]["message"].as_str().unwrap().contains("sinew run"));
    editor.replace("a.sinew", "2100ms", "1s");
    assert_eq!(editor.codes("a.sinew"), NONE);
}

#[test]
fn an_edit_cancels_the_proof_of_the_text_before() {
    let folder = tempfile::tempdir().unwrap();
    let page = || Page::new(&folder.path().join("a.sinew"), &broken_promise());
    let mut workspace = Workspace::default();
    workspace.set(page());
    let earlier = workspace.take_unproved().remove(0);
    workspace.set(page());
    assert!(!earlier.prove());
    assert!(workspace.take_unproved()[0].prove());
    assert_eq!(workspace.findings().len(), 1);
}
