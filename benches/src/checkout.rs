//! Sinew's source: as it is around these benchmarks, or as it was in some commit.

use crate::process::{cargo, output};
use crate::scratch;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Checkout {
    /// `here`, or the short hash of a commit.
    pub name: String,
    pub root: PathBuf,
}

impl Checkout {
    pub fn here() -> Self {
        let benches = Path::new(env!("CARGO_MANIFEST_DIR"));
        Self {
            name: "here".to_owned(),
            root: benches.parent().unwrap().to_owned(),
        }
    }

    /// Extracts a commit, if the repository has it. What an earlier run built from it is kept.
    pub fn of(commit: &str) -> Option<Self> {
        let found = git()
            .args(["rev-parse", "--short", "--verify", "--end-of-options"])
            .arg(format!("{commit}^{{commit}}"))
            .output()
            .expect("git runs");
        if !found.status.success() {
            return None;
        }
        let name = String::from_utf8(found.stdout).unwrap().trim().to_owned();
        let root = scratch::folder(&name);
        let archive = root.with_extension("tar");
        output(git().args(["archive", &name, "--output"]).arg(&archive));
        output(
            Command::new("tar")
                .arg("-xf")
                .arg(&archive)
                .current_dir(&root),
        );
        Some(Self { name, root })
    }

    /// A game's dependency on it by path.
    pub fn dependency(&self) -> String {
        format!("sinew.path = {:?}", self.root)
    }

    /// Builds its `sinew` command.
    pub fn command(&self) -> PathBuf {
        output(cargo(&self.root).args(["build", "--release", "--package", "sinew-cli"]));
        self.root.join("target/release/sinew")
    }

    /// Builds its own benchmarks.
    pub fn benchmarks(&self) -> PathBuf {
        let folder = self.root.join("benches");
        output(cargo(&folder).args(["build", "--release"]));
        folder.join("target/release/sinew-benches")
    }
}

fn git() -> Command {
    let mut command = Command::new("git");
    command.current_dir(Checkout::here().root);
    command
}
