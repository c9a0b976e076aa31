//! What rustc shows for a wrong spec or a wrong caller. `TRYBUILD=overwrite` records it again.

use std::fs;
use std::path::Path;

#[test]
fn errors_land_on_the_offending_token() {
    // `include_spec!` looks beside the manifest, and trybuild writes one of its own.
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("../tests/trybuild/sinew-tests");
    fs::create_dir_all(&project).unwrap();
    for file in ["rifle.sinew", "trigger.sinew"] {
        fs::copy(Path::new("ui/specs").join(file), project.join(file)).unwrap();
    }
    trybuild::TestCases::new().compile_fail("ui/**/*.rs");
}

/// Keeps a cascade from being recorded as expected.
#[test]
fn each_typo_gives_exactly_one_error() {
    let paths = fs::read_dir("ui/typo")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let cases: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|found| found == "rs"))
        .collect();
    assert!(!cases.is_empty());
    for case in cases {
        let output = fs::read_to_string(case.with_extension("stderr")).unwrap();
        let findings = output
            .lines()
            .filter(|line| line.starts_with("error") || line.starts_with("warning"));
        assert_eq!(findings.count(), 1, "{}:\n{output}", case.display());
    }
}
