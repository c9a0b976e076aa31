//! How long a programmer waits for `sinew lsp` after a key, beside `sinew check` on the same spec.

use crate::checking::SOLDIER;
use crate::checkout::Checkout;
use crate::figures::{Figures, Unit};
use crate::process::{fastest, seconds};
use crate::race::Mode;
use crate::scratch;
use std::cell::RefCell;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

/// An editor with one file open.
struct Editor {
    server: Child,
    output: BufReader<ChildStdout>,
    uri: String,
    version: u32,
}

impl Editor {
    fn open(sinew: &Path, path: &Path, text: &str) -> Self {
        let mut command = Command::new(sinew);
        command
            .arg("lsp")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut server = command.spawn().unwrap();
        let output = BufReader::new(server.stdout.take().unwrap());
        let uri = format!("file://{}", path.display()).replace(' ', "%20");
        let document =
            format!(r#"{{"uri":{uri:?},"languageId":"sinew","version":0,"text":{text:?}}}"#);
        let mut editor = Self {
            server,
            output,
            uri,
            version: 0,
        };
        editor.send(r#""id":0,"method":"initialize","params":{"capabilities":{}}"#);
        editor.send(&format!(
            r#""method":"textDocument/didOpen","params":{{"textDocument":{document}}}"#
        ));
        editor.diagnostics();
        editor
    }

    fn send(&mut self, fields: &str) {
        let text = format!(r#"{{"jsonrpc":"2.0",{fields}}}"#);
        let message = format!("Content-Length: {}\r\n\r\n{text}", text.len());
        self.server
            .stdin
            .as_mut()
            .unwrap()
            .write_all(message.as_bytes())
            .unwrap();
    }

    /// The next message that has these words.
    fn hear(&mut self, words: &str) -> String {
        loop {
            let mut header = String::new();
            self.output.read_line(&mut header).unwrap();
            self.output.read_line(&mut header).unwrap();
            let length = header["Content-Length:".len()..].trim().parse().unwrap();
            let mut text = String::new();
            (&mut self.output)
                .take(length)
                .read_to_string(&mut text)
                .unwrap();
            if text.contains(words) {
                return text;
            }
        }
    }

    fn diagnostics(&mut self) -> String {
        self.hear(&format!(r#""version":{}}}"#, self.version))
    }

    fn replace_line(&mut self, line: usize, text: &str) {
        self.version += 1;
        let range = format!(
            r#"{{"start":{{"line":{line},"character":0}},"end":{{"line":{line},"character":999}}}}"#
        );
        self.send(&format!(
            r#""method":"textDocument/didChange","params":{{"textDocument":{{"uri":{:?},"version":{}}},"contentChanges":[{{"range":{range},"text":{text:?}}}]}}"#,
            self.uri, self.version
        ));
    }

    fn complete(&mut self, line: usize, column: usize) -> String {
        self.send(&format!(
            r#""id":1,"method":"textDocument/completion","params":{{"textDocument":{{"uri":{:?}}},"position":{{"line":{line},"character":{column}}}}}"#,
            self.uri
        ));
        self.hear(r#""id":1"#)
    }
}

pub fn run(mode: Mode, figures: &mut Figures) {
    if mode == Mode::Check {
        return;
    }
    let sinew = Checkout::here().command();
    let (path, spec) = (
        scratch::folder("editing").join("spec.sinew"),
        SOLDIER.spec(100),
    );
    fs::write(&path, &spec).unwrap();
    let lines = spec.lines().enumerate();
    let (line, whole) = lines
        .filter(|(_, text)| text.starts_with("state "))
        .last()
        .unwrap();
    let unfinished = &whole[..whole.find(':').unwrap() + 2];
    let editor = RefCell::new(Editor::open(&sinew, &path, &spec));

    let check = |_| seconds(Command::new(&sinew).arg("check").arg(&path));
    // It is asked at once, as an editor does, and so is answered while the edit is being compiled.
    let completion = |_| {
        let (mut editor, start) = (editor.borrow_mut(), Instant::now());
        editor.replace_line(line, unfinished);
        let answer = editor.complete(line, unfinished.len());
        let time = start.elapsed().as_secs_f64();
        assert!(answer.contains("clip_0") && editor.diagnostics().contains("syntax"));
        time
    };
    // The edit mends the spec, so every check is run.
    let diagnostics = |_| {
        let (mut editor, start) = (editor.borrow_mut(), Instant::now());
        editor.replace_line(line, whole);
        assert!(editor.diagnostics().contains(r#""diagnostics":[]"#));
        start.elapsed().as_secs_f64()
    };
    let [completion, check, diagnostics] = fastest(20, [&completion, &check, &diagnostics]);
    editor.into_inner().server.wait().unwrap();

    println!(
        "Editing a spec of the soldier's size: {:.1} ms to check it, {:.1} ms for diagnostics, {:.1} ms for completion",
        check * 1e3,
        diagnostics * 1e3,
        completion * 1e3
    );
    figures.add(
        "Diagnostics after a key, beside `sinew check`",
        diagnostics / check,
        Unit::Ratio,
    );
    figures.add(
        "Completion after a key, beside `sinew check`",
        completion / check,
        Unit::Ratio,
    );
}
