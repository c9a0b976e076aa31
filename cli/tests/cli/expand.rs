use crate::support::{BROKEN, EVERYTHING, SHOTGUN, Scratch, sinew, status_without_reader};

#[test]
fn the_output_is_formatted_rust() {
    for spec in [SHOTGUN, EVERYTHING, "tests/specs/awkward_names.sinew"] {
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
