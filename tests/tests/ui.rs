//! What rustc shows for a wrong spec or a wrong caller. `TRYBUILD=overwrite` records it again.

use std::fs;
use std::path::{Path, PathBuf};

fn cases_in(folder: &str) -> Vec<PathBuf> {
    let mut cases: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|found| found == "rs"))
        .collect();
    assert!(!cases.is_empty(), "{folder} has no cases");
    cases.sort();
    cases
}

#[test]
fn errors_land_on_the_offending_token() {
    // `include_spec!` looks beside the manifest, and trybuild writes one of its own.
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("../tests/trybuild/sinew-tests");
    fs::create_dir_all(&project).unwrap();
    for file in ["rifle.sinew", "trigger.sinew"] {
        fs::copy(Path::new("ui/specs").join(file), project.join(file)).unwrap();
    }
    // A pattern that matches nothing would pass, so each case is named.
    let cases = trybuild::TestCases::new();
    for case in ["ui", "ui/typo"].into_iter().flat_map(cases_in) {
        cases.compile_fail(case);
    }
}

/// Keeps a cascade from being recorded as expected.
#[test]
fn each_typo_gives_exactly_one_error() {
    for case in cases_in("ui/typo") {
        let output = fs::read_to_string(case.with_extension("stderr")).unwrap();
        let findings = output
            .lines()
            .filter(|line| line.starts_with("error") || line.starts_with("warning"));
        assert_eq!(findings.count(), 1, "{}:\n{output}", case.display());
    }
}
