use crate::support::{
    BLENDS_WITH, BROKEN, EVERYTHING, SHOTGUN, Scratch, sinew, status_without_reader,
};
use std::path::Path;
use std::{env, fs};

#[test]
fn the_output_is_formatted_rust() {
    for spec in [
        SHOTGUN,
        EVERYTHING,
        BLENDS_WITH,
        "tests/specs/awkward_names.sinew",
    ] {
        let code = sinew(&["expand", spec])
            .exits(0)
            .prints("::sinew::")
            .prints("pub fn step")
            .stdout;
        assert!(code.lines().count() > 100);
        syn::parse_file(&code).unwrap();
    }
}

#[test]
fn a_broken_spec_gives_errors_and_no_code() {
    let scratch = Scratch::new();
    assert_eq!(
        sinew(&["expand", &scratch.file("gun.sinew", BROKEN)])
            .exits(1)
            .complains("idle_gate")
            .stdout,
        ""
    );
}

#[test]
fn a_closed_pipe_is_no_failure() {
    assert_eq!(status_without_reader(&["expand", SHOTGUN]), Some(0));
}

/// So that a change to the generated code is seen, and reviewed, as a diff.
#[test]
fn the_committed_expansions_are_up_to_date() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/expansions");
    for name in ["weapon", "character", "team"] {
        let spec = format!("tests/expansions/{name}.sinew");
        let fresh = sinew(&["expand", &spec]).exits(0).stdout;
        let committed = folder.join(format!("{name}.rs"));
        if env::var_os("BLESS").is_some() {
            fs::write(&committed, &fresh).unwrap();
        }
        assert!(
            fs::read_to_string(committed).unwrap() == fresh,
            "the code for {spec} has changed: run with `BLESS=1`, and read the diff"
        );
    }
}
