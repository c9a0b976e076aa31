//! What has been released keeps working. `docs/architecture.md` says what may be blessed.

#[rustfmt::skip]
mod program;
mod specs;
mod surface;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn is_blessing() -> bool {
    env::var_os("BLESS").is_some()
}
