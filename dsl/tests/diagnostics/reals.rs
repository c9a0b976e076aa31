//! Guards that compare `f32` inputs with one another.

use crate::support;
use sinew_dsl::{Code, Compilation, Level};

/// Two states that send the machine to each other, which is a cycle if both guards can hold.
fn back_and_forth(near: &str, far: &str) -> Compilation {
    support::compile(format!(
        "#[allow(unused)] character C {{
            input d: f32; input reach: f32; input sight: f32; input v: vec3; input n: u32;
            clip c: 1s, loop;
            machine {{ group g {{
                state far: c {{ when {near} -> near; }}
                state near: c {{ when {far} -> far; }}
            }} }}
        }}"
    ))
}

#[test]
fn guards_that_exclude_each_other_are_seen_to() {
    for (near, far) in [
        ("d < reach", "d > reach + 0.5"),
        ("d < reach - 0.5", "d > reach + 0.5"),
        ("d + 0.5 < reach", "d >= reach"),
        ("d - reach < 0.0", "d - reach > 0.5"),
        ("d < reach", "d - 0.5 > reach"),
        ("d < reach * 2", "d > reach * 2 + 0.5"),
        ("d < reach && reach > 0.0", "d > reach * 1.25"),
        ("d < min(reach, sight)", "d > reach + 0.5"),
        ("d < reach && reach < sight", "d > sight + 0.5"),
        ("d < reach + sight", "d > reach + sight + 0.5"),
        ("v.forward < reach", "v.forward > reach + 0.5"),
        ("d < n", "d > n + 0.5"),
        // No `f32` lies between these.
        ("d > 16777216.0", "d < 16777218.0"),
    ] {
        let shown = support::shown(&back_and_forth(near, far));
        assert_eq!(shown, "", "{near} and {far}");
    }
}

#[test]
fn guards_that_overlap_get_an_example() {
    for (near, far, example) in [
        (
            "d < reach + 0.5",
            "d > reach",
            "`d` is 0.25 and `reach` is 0.0",
        ),
        (
            "d < reach",
            "d > reach - 0.5",
            "`d` is -0.25 and `reach` is 0.0",
        ),
        (
            "d < reach && reach < sight",
            "d > sight - 5.0",
            "`sight` is",
        ),
        ("d > 16777216.0", "d < 16777220.0", "`d` is 16777218.0"),
        // A sum stops where an infinity does.
        ("d <= reach", "d >= reach + 0.5", "`d` is 2147483600.0"),
    ] {
        let twin = back_and_forth(near, far);
        let shown = support::shown(&twin);
        assert_eq!(
            support::verdicts(&twin),
            [(Level::Error, Code::InstantCycle)],
            "{shown}"
        );
        assert!(shown.contains(example), "{shown}");
    }
}
