//! Cafu's weapons with the faults that they shipped with.

use sinew_dsl::{Disk, Source};
use std::fs;
use std::path::Path;

/// The code of each finding in a spec file, after one edit.
fn findings_after_edit(file: &str, old: &str, new: &str) -> Vec<&'static str> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../examples/specs")
        .join(file);
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains(old), "{file} has no `{old}`");
    let source = Source::from_bytes(path, text.replacen(old, new, 1).as_bytes());
    let compilation = sinew_dsl::compile(source, &mut Disk::default());
    assert_eq!(
        compilation.outcome.is_err(),
        !compilation.diagnostics.is_empty()
    );
    compilation
        .diagnostics
        .iter()
        .map(|diagnostic| diagnostic.code.name())
        .collect()
}

#[test]
fn the_gauss_gun_that_stays_in_its_fidget_would_freeze() {
    let restarts = "[2 * ready, second, fidgeting]";
    let stays = "[2 * ready, second, stay]";
    assert_eq!(
        findings_after_edit("cafu/energy.sinew", restarts, stays),
        ["frozen_stay"]
    );
}

#[test]
fn fire_into_reload_must_be_spelled_as_a_chain() {
    assert_eq!(
        findings_after_edit("cafu/shotgun.sinew", "chain reloading", "reloading"),
        ["idle_gate"]
    );
}

#[test]
fn throw_into_draw_must_be_spelled_as_a_chain() {
    assert_eq!(
        findings_after_edit("cafu/thrown.sinew", "chain draw", "draw"),
        ["idle_gate"]
    );
}

#[test]
fn as_written_the_real_weapons_have_no_findings() {
    for file in [
        "deathmatch.sinew",
        "../../tests/specs/doom.sinew",
        "../../tests/specs/half_life.sinew",
    ] {
        assert_eq!(findings_after_edit(file, "", ""), [""; 0], "{file}");
    }
}
