use serde_json::Value;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub const SHOTGUN: &str = "examples/specs/shotgun.sinew";
pub const DOG: &str = "examples/specs/dog.sinew";
pub const MENAGERIE: &str = "tests/specs/menagerie.sinew";
pub const BLENDING: &str = "tests/specs/blending.sinew";
pub const BLENDS_WITH: &str = "tests/specs/blends_with.sinew";
pub const EVERY_VERB: &str = "cli/tests/cli/preview_controls.sinew";
pub const EVERYTHING: &str = "tests/specs/everything.sinew";

/// Has an `idle_gate` error at line 6, column 33.
pub const BROKEN: &str = "weapon Gun {
    input trigger: bool;
    request reload;
    idle { state ready; }
    activity fire when trigger {
        state a for 1s { end -> reloading; }
    }
    activity reloading when reload { state b for 1s { end -> idle; } }
}
";

/// Has an `unused` warning.
pub const UNTIDY: &str = "weapon Gun { input spare: bool; idle { state ready; } }";

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sinew"));
    command
        .args(args)
        .current_dir(root())
        .env_remove("CLICOLOR_FORCE");
    command
}

pub fn sinew(args: &[&str]) -> Outcome {
    let output = command(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// The exit status when nothing reads either output.
pub fn status_without_reader(args: &[&str]) -> Option<i32> {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    command(args)
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .status()
        .unwrap()
        .code()
}

#[derive(Debug)]
pub struct Outcome {
    status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(
            self.stderr.contains(text),
            "`{text}` is not in:\n{}",
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text),
            "`{text}` is not in:\n{}",
            self.stdout
        );
        self
    }

    pub fn json(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The JSON lines that have `key`.
    pub fn with(&self, key: &str) -> Vec<Value> {
        self.json()
            .into_iter()
            .filter(|line| line.get(key).is_some())
            .collect()
    }

    pub fn ticks_of(&self, event: &str) -> Vec<u64> {
        let lines = self
            .json()
            .into_iter()
            .filter(|line| line["event"] == event);
        lines.map(|line| line["tick"].as_u64().unwrap()).collect()
    }
}

/// A folder of files that lasts as long as a test.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.0.path().join(name);
        fs::write(&path, contents).unwrap();
        path.to_str().unwrap().to_owned()
    }
}
