//! An editor, with a folder of its own and the server on a thread.

use lsp_server::Message;
use serde_json::{Value, json};
use sinew_lsp::Ending;
use std::collections::HashMap;
use std::io::{self, BufReader, PipeWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, ops};
use tempfile::TempDir;

/// Only a hang takes so long.
const PATIENCE: Duration = Duration::from_secs(120);

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn example(name: &str) -> String {
    fs::read_to_string(repository().join("examples/specs").join(name)).unwrap()
}

pub struct Editor {
    folder: TempDir,
    input: PipeWriter,
    output: Receiver<Value>,
    server: JoinHandle<io::Result<Ending>>,
    texts: HashMap<String, String>,
    diagnostics: HashMap<String, Vec<Value>>,
    pub warnings: Vec<String>,
    count: i32,
}

impl Editor {
    pub fn uninitialized() -> Self {
        let ((from_editor, input), (from_server, to_editor)) =
            (io::pipe().unwrap(), io::pipe().unwrap());
        let server = thread::spawn(|| sinew_lsp::serve(BufReader::new(from_editor), to_editor));
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut reader = BufReader::new(from_server);
            loop {
                let message = match Message::read(&mut reader) {
                    Ok(Some(message)) => json!(message),
                    Ok(None) => return,
                    // It cannot read an answer whose id is null.
                    Err(error) => json!({ "unreadable": error.to_string() }),
                };
                let _ = sender.send(message);
            }
        });
        let (texts, diagnostics, warnings) = Default::default();
        let folder = tempfile::Builder::new()
            .prefix("my gäme")
            .tempdir()
            .unwrap();
        Self {
            folder,
            input,
            output,
            server,
            texts,
            diagnostics,
            warnings,
            count: 0,
        }
    }

    pub fn with(capabilities: Value) -> (Self, Value) {
        let mut editor = Self::uninitialized();
        let answer = editor.ask(
            "initialize",
            json!({ "capabilities": capabilities, "rootUri": editor.uri("") }),
        );
        editor.tell("initialized", json!({}));
        (editor, answer)
    }

    pub fn new() -> Self {
        let text = json!({
            "completion": { "completionItem": { "snippetSupport": true } },
            "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
        });
        Self::with(json!({ "textDocument": text })).0
    }

    /// With copies of the examples' `specs` and `assets`.
    pub fn with_examples() -> Self {
        let editor = Self::new();
        for folder in ["specs", "specs/cafu", "assets"] {
            for entry in fs::read_dir(repository().join("examples").join(folder)).unwrap() {
                let entry = entry.unwrap();
                if entry.path().is_file() {
                    editor.save(
                        &format!("{folder}/{}", entry.file_name().display()),
                        fs::read(entry.path()).unwrap(),
                    );
                }
            }
        }
        editor
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    pub fn uri(&self, name: &str) -> String {
        let path = self.path(name).display().to_string();
        format!("file://{}", path.replace(' ', "%20").replace('ä', "%C3%A4"))
    }

    pub fn name(&self, uri: &str) -> String {
        uri.strip_prefix(&self.uri("")).unwrap().to_owned()
    }

    pub fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        let open = self.texts.get(name).cloned();
        open.unwrap_or_else(|| fs::read_to_string(self.path(name)).unwrap())
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.input.write_all(bytes).unwrap();
    }

    pub fn send_text(&mut self, text: &str) {
        self.send_bytes(format!("Content-Length: {}\r\n\r\n{text}", text.len()).as_bytes());
    }

    pub fn tell(&mut self, method: &str, params: Value) {
        self.send_text(
            &json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string(),
        );
    }

    pub fn hear(&mut self) -> Value {
        let message = self.output.recv_timeout(PATIENCE).unwrap();
        let params = &message["params"];
        assert!(!message.to_string().contains("bug in Sinew"), "{message}");
        if message["method"] == "textDocument/publishDiagnostics" {
            let name = self.name(params["uri"].as_str().unwrap());
            self.diagnostics.insert(name, list(&params["diagnostics"]));
        } else if message["method"] == "window/showMessage" {
            self.warnings
                .push(params["message"].as_str().unwrap().to_owned());
        }
        message
    }

    /// The whole response.
    pub fn try_ask(&mut self, method: &str, params: Value) -> Value {
        self.count += 1;
        self.send_text(
            &json!({ "jsonrpc": "2.0", "id": self.count, "method": method, "params": params })
                .to_string(),
        );
        loop {
            let message = self.hear();
            if message["id"] == self.count {
                return message;
            }
        }
    }

    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        let response = self.try_ask(method, params);
        assert!(response["error"].is_null(), "{response}");
        response["result"].clone()
    }

    /// Opens a file, or replaces all its text.
    pub fn set(&mut self, name: &str, text: &str) {
        self.count += 1;
        let mut document = json!({ "uri": self.uri(name), "version": self.count });
        if self
            .texts
            .insert(name.to_owned(), text.to_owned())
            .is_some()
        {
            self.tell(
                "textDocument/didChange",
                json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
            );
        } else {
            (document["languageId"], document["text"]) = (json!("sinew"), json!(text));
            self.tell("textDocument/didOpen", json!({ "textDocument": document }));
        }
    }

    pub fn open(&mut self, name: &str) {
        self.set(name, &self.text(name));
    }

    pub fn replace(&mut self, name: &str, old: &str, new: &str) {
        let text = self.text(name);
        assert!(text.contains(old), "{old}");
        self.set(name, &text.replacen(old, new, 1));
    }

    pub fn close(&mut self, name: &str) {
        self.texts.remove(name);
        self.tell("textDocument/didClose", self.document(name));
    }

    pub fn document(&self, name: &str) -> Value {
        json!({ "textDocument": { "uri": self.uri(name) } })
    }

    /// The parameters for a cursor at the `$` of `near`, which is otherwise text of the file.
    pub fn at(&self, name: &str, near: &str) -> Value {
        let text = self.text(name);
        let start = text
            .find(&near.replace('$', ""))
            .unwrap_or_else(|| panic!("{name} has no {near}"));
        self.at_offset(name, start + near.find('$').unwrap())
    }

    pub fn at_offset(&self, name: &str, offset: usize) -> Value {
        let text = self.text(name);
        let line = text[..offset].rsplit('\n').next().unwrap();
        let position = json!({ "line": text[..offset].matches('\n').count(), "character": line.encode_utf16().count() });
        json!({
            "textDocument": { "uri": self.uri(name) },
            "position": position,
            "range": { "start": position, "end": position },
            "context": { "diagnostics": [], "includeDeclaration": true, "triggerKind": 1 },
            "options": { "tabSize": 4, "insertSpaces": true },
        })
    }

    /// Those of the text so far, but for proofs.
    pub fn diagnostics(&mut self, name: &str) -> Vec<Value> {
        self.ask("textDocument/foldingRange", self.document(name));
        self.diagnostics.get(name).cloned().unwrap_or_default()
    }

    pub fn codes(&mut self, name: &str) -> Vec<String> {
        strings(&self.diagnostics(name), "code")
    }

    /// Waits, and sends nothing, until a file's diagnostics have these codes.
    pub fn await_codes(&mut self, name: &str, codes: &[&str]) -> Vec<Value> {
        loop {
            match self.diagnostics.get(name) {
                Some(found) if strings(found, "code") == codes => return found.clone(),
                _ => self.hear(),
            };
        }
    }

    pub fn quote(&self, name: &str, range: &Value) -> String {
        let text = self.text(name);
        text[offsets(&text, range)].to_owned()
    }

    pub fn edit(&mut self, name: &str, edits: &[Value]) {
        let mut text = self.text(name);
        let mut edits = Vec::from_iter(
            edits
                .iter()
                .map(|edit| (offsets(&text, &edit["range"]), &edit["newText"])),
        );
        edits.sort_by_key(|(range, _)| range.start);
        for (range, new) in edits.into_iter().rev() {
            text.replace_range(range, new.as_str().unwrap());
        }
        self.set(name, &text);
    }

    /// Gives the names of the files that it changed.
    pub fn apply(&mut self, edit: &Value) -> Vec<String> {
        let mut names = Vec::new();
        for (uri, edits) in edit["changes"].as_object().unwrap() {
            names.push(self.name(uri));
            self.edit(&self.name(uri), &list(edits));
        }
        names.sort();
        names
    }

    pub fn exit(mut self) -> Ending {
        self.tell("exit", Value::Null);
        self.server.join().unwrap().unwrap()
    }

    pub fn hang_up(self) -> Ending {
        drop(self.input);
        self.server.join().unwrap().unwrap()
    }
}

fn offsets(text: &str, range: &Value) -> ops::Range<usize> {
    let [start, end] = ["start", "end"].map(|end| {
        let [line, column] =
            ["line", "character"].map(|part| range[end][part].as_u64().unwrap() as usize);
        let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
        let units = Vec::from_iter(text[start..].encode_utf16().take(column));
        start + String::from_utf16(&units).unwrap().len()
    });
    start..end
}

pub fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

pub fn strings(values: &[Value], key: &str) -> Vec<String> {
    values
        .iter()
        .map(|value| value[key].as_str().unwrap().to_owned())
        .collect()
}
