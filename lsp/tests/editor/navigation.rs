use crate::client::{Editor, list};

/// Each place as `file:line`.
fn places(editor: &mut Editor, method: &str, name: &str, near: &str) -> Vec<String> {
    editor.open(name);
    let found = list(&editor.ask(&format!("textDocument/{method}"), editor.at(name, near)));
    let place = |found: &serde_json::Value| {
        let name = editor.name(found["uri"].as_str().unwrap());
        let line = found["range"]["start"]["line"].as_u64().unwrap() as usize;
        let text = editor.text(&name);
        format!(
            "{}: {}",
            name.rsplit('/').next().unwrap(),
            text.lines().nth(line).unwrap().trim()
        )
    };
    found.iter().map(place).collect()
}

#[test]
fn a_definition_is_found_across_use_and_like() {
    let mut editor = Editor::with_examples();
    let mut jump = |name: &str, near| {
        places(
            &mut editor,
            "definition",
            &format!("specs/{name}.sinew"),
            near,
        )
    };
    assert_eq!(
        jump("deathmatch", "shotgun: Shot$gun"),
        ["shotgun.sinew: pub weapon Shotgun {"]
    );
    assert_eq!(
        jump("deathmatch", "first { $loaded = 17"),
        ["magazine.sinew: var loaded: 0..=MAGAZINE = MAGAZINE;"]
    );
    assert_eq!(
        jump("deathmatch", "\"cafu/$shotgun"),
        ["shotgun.sinew: pub weapon Shotgun {"]
    );
    assert_eq!(
        jump("shotgun", "clip $shoot: 800ms"),
        ["shotgun.sinew: clip shoot: 37f @ 32fps;"]
    );
    assert_eq!(
        jump("shotgun", "at seat$"),
        ["shotgun.sinew: clip insert: 430ms, loop, marks(seat 300ms);"]
    );
    assert_eq!(jump("shotgun", "$input"), [""; 0]);
    let each = jump("cafu/magazine", "damage: $DAMAGE");
    assert!(
        each.len() > 1 && each.iter().all(|place| place.contains("const DAMAGE")),
        "{each:?}"
    );
}

#[test]
fn references_reach_files_that_are_not_open() {
    let mut editor = Editor::with_examples();
    editor.save(
        "main.rs",
        "spec! { use \"specs/cafu/shotgun.sinew\";\nweapon Short like Shotgun {}\n}",
    );
    editor.save("built/CACHEDIR.TAG", "");
    editor.save(
        "built/copy.sinew",
        "use \"../specs/cafu/shotgun.sinew\"; weapon Copy like Shotgun {}",
    );
    assert_eq!(
        places(
            &mut editor,
            "references",
            "specs/cafu/shotgun.sinew",
            "weapon $Shotgun"
        ),
        [
            "main.rs: weapon Short like Shotgun {}",
            "shotgun.sinew: pub weapon Shotgun {",
            "deathmatch.sinew: slot shotgun: Shotgun(reserve = shells), key 3 {",
        ]
    );
    let mut at = editor.at("specs/cafu/shotgun.sinew", "weapon $Shotgun");
    at["context"]["includeDeclaration"] = false.into();
    assert_eq!(list(&editor.ask("textDocument/references", at)).len(), 2);
}
