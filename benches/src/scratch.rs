//! Throwaway crates, as a game would have them.

use crate::process::{cargo, output, seconds};
use std::fs;
use std::path::{Path, PathBuf};

/// A folder to work in, with whatever an earlier run left there.
pub fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("target/scratch")
        .join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// A new crate with cargo's default profile.
pub struct Crate(PathBuf);

impl Crate {
    /// Its dependencies are fetched here, so that no build waits for them.
    pub fn new(name: &str, dependency: &str, main: &str) -> Self {
        let own = Self(folder(name));
        fs::remove_dir_all(&own.0).unwrap();
        fs::create_dir_all(own.0.join("src")).unwrap();
        let manifest = format!(
            "package = {{ name = 'game', edition = '2024' }}
            dependencies = {{ {dependency} }}
            [workspace]"
        );
        own.write("Cargo.toml", &manifest);
        own.write("Cargo.lock", include_str!("../Cargo.lock"));
        own.write("src/main.rs", main);
        output(cargo(&own.0).arg("fetch"));
        own
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::write(self.0.join(file), text).unwrap();
    }

    /// The seconds that a debug build takes.
    pub fn build(&self) -> f64 {
        seconds(cargo(&self.0).args(["build", "--offline"]))
    }

    pub fn build_cold(&self) -> f64 {
        output(cargo(&self.0).args(["clean", "--offline"]));
        self.build()
    }

    /// What it prints.
    pub fn run(&self) -> String {
        output(cargo(&self.0).args(["run", "--offline"]))
    }
}
