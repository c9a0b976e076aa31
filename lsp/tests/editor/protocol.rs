use crate::client::{Editor, example};
use serde_json::{Value, json};
use sinew_lsp::Ending;

pub const METHODS: [&str; 11] = [
    "completion",
    "hover",
    "definition",
    "references",
    "prepareRename",
    "rename",
    "documentSymbol",
    "foldingRange",
    "semanticTokens/full",
    "formatting",
    "codeAction",
];

#[test]
fn it_keeps_to_the_life_cycle() {
    let mut editor = Editor::uninitialized();
    let mut code = |method, params| editor.try_ask(method, params)["error"]["code"].as_i64();
    assert_eq!(code("shutdown", Value::Null), Some(-32002));
    assert_eq!(code("initialize", json!(7)), Some(-32602));
    assert_eq!(code("initialize", json!({ "capabilities": {} })), None);
    assert_eq!(
        code("initialize", json!({ "capabilities": {} })),
        Some(-32600)
    );
    assert_eq!(code("textDocument/nothing", Value::Null), Some(-32601));
    assert_eq!(code("shutdown", Value::Null), None);
    assert_eq!(code("textDocument/hover", Value::Null), Some(-32600));
    assert_eq!(editor.exit(), Ending::Orderly);
    assert_eq!(Editor::new().exit(), Ending::Abrupt);

    let mut editor = Editor::new();
    editor.send_bytes(b"Content-Length: 100\r\n\r\n{\"cut\":");
    assert_eq!(editor.hang_up(), Ending::Abrupt);
}

#[test]
fn columns_count_what_the_client_offers() {
    for (offered, chosen, width) in [
        (json!(null), "utf-16", 3),
        (json!(["other", "utf-8"]), "utf-8", 6),
        (json!(["utf-32", "utf-16"]), "utf-32", 2),
    ] {
        let (mut editor, answer) =
            Editor::with(json!({ "general": { "positionEncodings": offered } }));
        assert_eq!(answer["capabilities"]["positionEncoding"], chosen);
        editor.set("a.sinew", "\r\n\r/*é😀*/weapon A like B {}");
        let range = |line, from, to| json!({ "start": { "line": line, "character": width + from }, "end": { "line": line, "character": width + to } });
        assert_eq!(editor.diagnostics("a.sinew")[0]["range"], range(2, 18, 19));

        let changes = json!([{ "range": range(2, 18, 19), "text": "Nope" }, { "range": range(0, 9, 9), "text": "// one more\n" }]);
        editor.tell("textDocument/didChange", json!({ "textDocument": { "uri": editor.uri("a.sinew"), "version": 9 }, "contentChanges": changes }));
        assert_eq!(editor.diagnostics("a.sinew")[0]["range"], range(3, 18, 22));
    }
}

#[test]
fn it_reads_on_after_what_is_no_message() {
    let mut editor = Editor::new();
    let deep = "[".repeat(100_000);
    for (text, code) in [
        ("", "-32700"),
        ("{", "-32700"),
        (&deep, "-32700"),
        ("[]", "-32600"),
        ("{\"id\":3}", "-32600"),
        ("{\"id\":1.5,\"method\":\"shutdown\"}", "-32600"),
    ] {
        editor.send_text(text);
        assert!(editor.hear().to_string().contains(code), "{text}");
    }
    let junk: [&[u8]; 6] = [
        b"Content-Length: 18446744073709551615\r\n\r\n",
        b"Content-Length: -1\r\n\r\n{}",
        b"Content-Length: 2\r\n\r\n\xff\xfe",
        b"Content-Length: 2\r\n\r\n{\"longer\": true}",
        b"Content-Type: none\r\n\r\n\0\0\n",
        &[b'x'; 10_000],
    ];
    for bytes in junk {
        editor.send_bytes(bytes);
        assert_eq!(
            editor.ask("textDocument/foldingRange", editor.document("a.sinew")),
            Value::Null
        );
    }
}

/// `value` with each of its parts in turn replaced by each of some others.
fn spoilt(value: &Value) -> Vec<Value> {
    let mut all = vec![
        json!(null),
        json!(-1),
        json!(u32::MAX),
        json!(""),
        json!("file:///"),
        json!("untitled:1"),
        json!([{}]),
    ];
    let keys: Vec<String> = match value {
        Value::Object(parts) => parts.keys().cloned().collect(),
        Value::Array(parts) => (0..parts.len()).map(|place| place.to_string()).collect(),
        _ => Vec::new(),
    };
    for pointer in keys.iter().map(|key| format!("/{key}")) {
        for part in spoilt(value.pointer(&pointer).unwrap()) {
            let mut copy = value.clone();
            *copy.pointer_mut(&pointer).unwrap() = part;
            all.push(copy);
        }
    }
    all
}

#[test]
fn every_request_is_answered_whatever_its_parameters() {
    let mut editor = Editor::new();
    editor.set(
        "a.sinew",
        "/*😀*/ weapon A { var b: bool; idle { state c; } }",
    );
    let mut at = editor.at("a.sinew", "var $b");
    at["newName"] = "é".into();
    for params in spoilt(&at) {
        for method in METHODS {
            editor.try_ask(&format!("textDocument/{method}"), params.clone());
        }
    }
    // It begins in the middle of a character, and ends before that.
    let range =
        json!({ "start": { "line": 0, "character": 3 }, "end": { "line": 0, "character": 1 } });
    let change = json!({ "textDocument": { "uri": editor.uri("a.sinew"), "version": 9 }, "contentChanges": [{ "range": range, "text": "*" }] });
    for params in spoilt(&change) {
        for method in [
            "textDocument/didChange",
            "textDocument/didOpen",
            "workspace/didChangeWorkspaceFolders",
            "$/cancelRequest",
        ] {
            editor.tell(method, params.clone());
        }
    }
    editor.set("a.sinew", &example("shotgun.sinew"));
    assert_eq!(editor.codes("a.sinew"), [""; 0]);
}

#[test]
fn deep_and_long_text_is_survived() {
    let mut editor = Editor::new();
    for piece in [
        "{",
        "(",
        "if (",
        "weapon A {",
        "\"",
        "/*",
        "spec!{",
        "a.",
        "#[",
    ] {
        for name in ["a.sinew", "a.rs"] {
            let text = format!("spec! {{ weapon A {{ let a = {}", piece.repeat(300));
            let text = if name == "a.rs" { &text } else { &text[8..] };
            editor.set(name, text);
            let mut at = editor.at_offset(name, text.len());
            at["newName"] = "b".into();
            for method in METHODS {
                editor.try_ask(&format!("textDocument/{method}"), at.clone());
            }
            editor.close(name);
        }
    }
}
