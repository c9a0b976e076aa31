use crate::client::{Editor, example, list, strings};
use serde_json::Value;

fn try_rename(editor: &mut Editor, name: &str, near: &str, new: &str) -> Value {
    editor.open(name);
    let mut at = editor.at(name, near);
    at["newName"] = new.into();
    editor.try_ask("textDocument/rename", at)
}

/// Gives the files that changed.
#[track_caller]
fn rename(editor: &mut Editor, name: &str, near: &str, new: &str) -> Vec<String> {
    let response = try_rename(editor, name, near, new);
    assert!(response["error"].is_null(), "{response}");
    let names = editor.apply(&response["result"]);
    for name in &names {
        assert_eq!(strings(&editor.diagnostics(name), "message"), [""; 0]);
    }
    names
}

#[test]
fn a_like_follows_its_base() {
    let mut editor = Editor::with_examples();
    rename(
        &mut editor,
        "specs/shotgun.sinew",
        "clip $shoot: 800ms",
        "boom",
    );
    let expected = example("shotgun.sinew")
        .replace("clip shoot:", "clip boom:")
        .replace(": shoot {", ": boom {");
    assert_eq!(editor.text("specs/shotgun.sinew"), expected);
}

#[test]
fn a_shared_file_carries_a_rename_from_one_spec_to_another() {
    let mut editor = Editor::new();
    editor.save("part.sinew", "idle { state ready: rest; }");
    editor.save(
        "a.sinew",
        "weapon A { clip rest: 1s, loop; use \"part.sinew\"; }",
    );
    editor.save(
        "b.rs",
        "spec! { weapon B { clip rest: 2s, loop; use \"part.sinew\"; } }",
    );
    editor.save(
        "c.sinew",
        "weapon C { clip rest: 1s, loop; idle { state ready: rest; } }",
    );
    assert_eq!(
        rename(&mut editor, "a.sinew", "$rest", "calm"),
        ["a.sinew", "b.rs", "part.sinew"]
    );
}

#[test]
fn a_constant_takes_its_column_along() {
    let mut editor = Editor::new();
    editor.save("guns.csv", "Name,\"Reload time (s)\"\nQuick,1\n");
    editor.save("a.sinew", "weapon A { variants from \"guns.csv\"; const RELOAD_TIME = 2s; clip rest: RELOAD_TIME, loop; idle { state ready: rest; } }");
    assert_eq!(
        rename(&mut editor, "a.sinew", "$RELOAD_TIME", "PAUSE"),
        ["a.sinew", "guns.csv"]
    );
    assert_eq!(editor.text("guns.csv"), "Name,\"PAUSE (s)\"\nQuick,1\n");
}

#[test]
fn what_would_collide_or_change_a_meaning_is_refused() {
    let mut editor = Editor::with_examples();
    let mut refuses = |name: &str, near, new, why: &str| {
        let response = try_rename(&mut editor, &format!("specs/{name}.sinew"), near, new);
        assert!(
            response["error"]["message"]
                .as_str()
                .is_some_and(|message| message.contains(why)),
            "{response}"
        );
    };
    refuses(
        "shotgun",
        "var $loaded",
        "shells",
        "`shells` is defined twice",
    );
    refuses(
        "shotgun",
        "clip $open",
        "Close",
        "would both be `Close` in Rust",
    );
    refuses("shotgun", "state $closing", "stay", "stay");
    refuses("shotgun", "var $loaded", "two words", "is not a name");
    refuses(
        "shotgun",
        "end -> $idle",
        "resting",
        "a word of the language",
    );
    refuses(
        "cafu/shotgun",
        "weapon $Shotgun",
        "Bazooka",
        "`Bazooka` is defined twice",
    );
    // `-> air` in the same group would then mean the state.
    refuses("raider", "state $jumping", "air", "air");

    editor.set("a.sinew", "weapon A { input held: bool; idle { state a { when held -> b; } state b { when !held && true -> a; } } }");
    let response = try_rename(&mut editor, "a.sinew", "$held", "true");
    assert!(
        response["error"]["message"]
            .as_str()
            .unwrap()
            .contains("means something else")
    );
    editor.replace("a.sinew", "!held &&", "!held && &&");
    let response = try_rename(&mut editor, "a.sinew", "$held", "down");
    assert!(
        response["error"]["message"]
            .as_str()
            .unwrap()
            .contains("syntax error")
    );

    editor.set(
        "a.sinew",
        "weapon A { clips from \"assets/mannequin.glb\"; idle { state ready: Vault { hold; } } }",
    );
    let response = editor.try_ask("textDocument/prepareRename", editor.at("a.sinew", "$Vault"));
    assert!(
        response["error"]["message"]
            .as_str()
            .unwrap()
            .contains("named by its file")
    );
    let range = editor.ask("textDocument/prepareRename", editor.at("a.sinew", "rea$dy"));
    assert_eq!(editor.quote("a.sinew", &range), "ready");
}

#[test]
fn it_tells_of_rust_code_that_has_the_old_name() {
    let mut editor = Editor::with_examples();
    editor.save("game.rs", "use shotgun::*;\n// trigger\nfn f(input: Input) -> bool { input.trigger }\nconst S: State = State::FireShooting;");
    editor.save("other.rs", "fn trigger() {}");
    let name = "specs/shotgun.sinew";
    rename(&mut editor, name, "input $trigger", "pull");
    assert_eq!(
        editor.warnings,
        ["Rust code has to change too: `trigger` is now `pull`. See game.rs:3."]
    );
    rename(&mut editor, name, "activity $fire", "blast");
    assert!(editor.warnings[1].contains("`FireShooting` is now `BlastShooting`. See game.rs:4."));
    editor.warnings.clear();
    rename(&mut editor, "specs/raider.sinew", "let $armed", "alert");
    assert_eq!(editor.warnings, [""; 0]);
}

#[test]
fn it_tells_of_saves_and_offers_the_old_name() {
    let mut editor = Editor::with_examples();
    editor.set(
        "specs/modes.sinew",
        "enum Mode { Semi, Auto }\nweapon A { var mode: Mode; idle { state ready; } }",
    );
    for (name, old, near, new, after) in [
        (
            "shotgun",
            "loaded",
            "var $",
            "rounds",
            "#[was(loaded)] var rounds",
        ),
        (
            "shotgun",
            "closing",
            "state $",
            "shutting",
            "#[was(closing)] state shutting",
        ),
        (
            "shotgun",
            "seat",
            "marks($",
            "click",
            "marks(#[was(seat)] click",
        ),
        (
            "shotgun",
            "fire",
            "activity $",
            "blast",
            "#[was(fire)] activity blast",
        ),
        (
            "shotgun",
            "shoot",
            "clip $",
            "boom",
            "#[was(shoot)] clip boom: 800ms",
        ),
        (
            "shotgun",
            "Sawn",
            "weapon $",
            "Short",
            "#[was(Sawn)] pub weapon Short",
        ),
        ("modes", "Semi", "{ $", "Single", "{ #[was(Semi)] Single"),
    ] {
        let name = format!("specs/{name}.sinew");
        rename(&mut editor, &name, &format!("{near}{old}"), new);
        assert!(
            editor
                .warnings
                .pop()
                .unwrap()
                .starts_with(&format!("A save knows it as `{old}`"))
        );
        let offers = |editor: &mut Editor, near: String| {
            list(&editor.ask("textDocument/codeAction", editor.at(&name, &near)))
        };
        let action = offers(&mut editor, format!("{near}{new}")).remove(0);
        editor.apply(&action["edit"]);
        assert!(editor.text(&name).contains(after), "{}", editor.text(&name));
        assert_eq!(strings(&editor.diagnostics(&name), "message"), [""; 0]);
        assert!(offers(&mut editor, after.replace(new, &format!("${new}"))).is_empty());
    }
}
