use crate::client::{Editor, list, strings};

/// Spoils an example, and takes a fix at the error. Gives all the titles, and the text after.
#[track_caller]
fn fix(file: &str, old: &str, new: &str, choice: usize) -> (Vec<String>, String) {
    let (mut editor, name) = (Editor::with_examples(), format!("specs/{file}"));
    editor.replace(&name, old, new);
    let errors = |editor: &mut Editor| {
        Vec::from_iter(
            editor
                .diagnostics(&name)
                .into_iter()
                .filter(|found| found["severity"] == 1),
        )
    };
    let mut at = editor.at_offset(&name, 0);
    at["range"] = errors(&mut editor)[0]["range"].clone();
    let actions = list(&editor.ask("textDocument/codeAction", at));
    editor.apply(&actions[choice]["edit"]);
    assert_eq!(strings(&errors(&mut editor), "message"), [""; 0]);
    (strings(&actions, "title"), editor.text(&name))
}

#[test]
fn the_nearest_name_is_put_in() {
    assert_eq!(
        fix("shotgun.sinew", "-> inserting", "-> insertng", 0).0,
        ["Change it to `inserting`"]
    );
    assert_eq!(
        fix("shotgun.sinew", "state closing", "stat closing", 0).0,
        ["Change it to `state`"]
    );
    assert_eq!(
        fix("raider.sinew", "\"Vault\"", "\"Valt\"", 0).0,
        ["Change it to `\"Vault\"`"]
    );
    assert_eq!(
        fix("raider.sinew", "\"spine\"", "\"spinee\"", 0).0,
        ["Change it to `\"spine\"`"]
    );
    assert_eq!(
        fix("dog.sinew", "bite@combat", "bite@combt", 0).0,
        ["Change it to `combat`"]
    );
}

#[test]
fn a_missing_row_is_added() {
    let (titles, text) = fix("dog.sinew", "        Run => gallop, blend 200ms;\n", "", 0);
    assert_eq!(titles, ["Add `Run => trot;`", "Add `_ => trot;`"]);
    assert!(
        text.contains("blend 200ms;\n        Run => trot;\n    }"),
        "{text}"
    );
    let (titles, _) = fix("dog.sinew", "optional selector", "selector", 1);
    assert!(
        titles[0].starts_with("Add `Walk, ") && titles[1] == "Add `_ => pivot;`",
        "{titles:?}"
    );
    let actor = "actor moving { require gait; trot: gait Walk; } optional selector old(gait)";
    assert_eq!(
        fix("dog.sinew", "selector moving(gait)", actor, 0).0,
        ["Add `else trot;`"]
    );
}

#[test]
fn an_end_is_handled() {
    let (titles, text) = fix("shotgun.sinew", "close { end -> idle; }", "close;", 0);
    assert_eq!(titles, ["Add `end -> idle;`", "Add `hold;`"]);
    assert_eq!(text, crate::client::example("shotgun.sinew"));
    assert_eq!(
        fix("shotgun.sinew", "{ end -> holstered; }", "{}", 0).1,
        text
    );
    let (titles, text) = fix("dog.sinew", "snap { hold; }", "snap { blend 1ms; }", 1);
    assert_eq!(titles, ["Add `end -> locomotion;`", "Add `hold;`"]);
    assert!(text.contains("snap { blend 1ms; hold; }"));
}
