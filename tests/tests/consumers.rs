//! Builds small crates outside the workspace, each to prove one promise about using Sinew.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::sync::Once;

const TESTS: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// With the workspace's own versions, nothing has to be downloaded.
fn copy_lock_file(folder: &Path) {
    fs::copy(
        Path::new(TESTS).join("../Cargo.lock"),
        folder.join("Cargo.lock"),
    )
    .unwrap();
}

/// All consumers share a target folder, so that the macro is built once.
fn cargo(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let Output {
        status,
        stdout,
        stderr,
    } = Command::new(env!("CARGO"))
        .args(["--offline", "--quiet"])
        .args(arguments)
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", Path::new(SCRATCH).join("consumers"))
        // Keeping what a later build could reuse costs more than it saves.
        .env("CARGO_INCREMENTAL", "0")
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if status.success() {
        Ok(text(stdout))
    } else {
        Err(text(stderr))
    }
}

fn consumer(arguments: &[&str]) -> Result<String, String> {
    static LOCK_FILE: Once = Once::new();
    let folder = Path::new(TESTS).join("consumers");
    LOCK_FILE.call_once(|| copy_lock_file(&folder));
    cargo(&folder, arguments)
}

#[track_caller]
fn printed(outcome: Result<String, String>) -> String {
    outcome.unwrap_or_else(|errors| panic!("{errors}"))
}

#[test]
fn a_library_without_std_or_an_allocator_builds() {
    printed(consumer(&["build", "--package", "bare"]));
    let errors = consumer(&["build", "--package", "bare", "--features", "allocate"]).unwrap_err();
    assert!(
        errors.contains("no global memory allocator"),
        "using `alloc` should be what fails: {errors}"
    );
}

#[test]
fn the_crate_can_be_renamed_and_its_macros_exported_again() {
    assert_eq!(
        printed(consumer(&["run", "--package", "renamed"])),
        "0ms Ding\n1000ms Ding\n"
    );
}

#[test]
fn generated_code_passes_strict_lints() {
    printed(consumer(&["build", "--package", "strict"]));
}

#[test]
fn editing_an_included_or_used_file_rebuilds_the_crate() {
    let folder = Path::new(SCRATCH).join("edited");
    fs::create_dir_all(folder.join("src")).unwrap();
    copy_lock_file(&folder);
    let write = |file: &str, text: &str| fs::write(folder.join(file), text).unwrap();
    let gun = |rounds: u8| {
        format!(
            "weapon Gun {{ use \"spare.sinew\"; var loaded: u8 = {rounds}; idle {{ state ready; }} }}"
        )
    };
    let sinew = Path::new(TESTS).parent().unwrap();
    let manifest = format!(
        "package = {{ name = 'edited', edition = '2024' }}
        dependencies.sinew.path = {sinew:?}
        profile.dev = {{ debug = false, panic = 'abort' }}
        [workspace]"
    );
    write("Cargo.toml", &manifest);
    write(
        "src/main.rs",
        r#"sinew::include_spec!("gun.sinew"); fn main() { print!("{:?}", Gun::new(0).vars()) }"#,
    );
    write("gun.sinew", &gun(1));
    write("spare.sinew", "var spare: u8 = 1;");
    assert_eq!(
        printed(cargo(&folder, &["run"])),
        "Vars { spare: 1, loaded: 1 }"
    );

    write("gun.sinew", &gun(2));
    assert_eq!(
        printed(cargo(&folder, &["run"])),
        "Vars { spare: 1, loaded: 2 }"
    );
    write("spare.sinew", "var spare: u8 = 3;");
    assert_eq!(
        printed(cargo(&folder, &["run"])),
        "Vars { spare: 3, loaded: 2 }"
    );
}

#[test]
fn a_game_has_few_crates_to_build() {
    let tree = printed(consumer(&[
        "tree",
        "--package",
        "renamed",
        "--edges",
        "normal,build",
        "--prefix",
        "none",
    ]));
    let crates = std::collections::BTreeSet::from_iter(
        tree.lines().filter_map(|line| line.split(' ').next()),
    );
    let others = Vec::from_iter(
        crates
            .into_iter()
            .filter(|name| !name.starts_with("sinew") && *name != "renamed"),
    );
    assert_eq!(
        others,
        [
            "pest",
            "proc-macro2",
            "quote",
            "syn",
            "ucd-trie",
            "unicode-ident"
        ]
    );
    assert!(!tree.contains("sinew-import") && !tree.contains("sinew-live"));
}
