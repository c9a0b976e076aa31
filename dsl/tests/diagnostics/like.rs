//! What a `like` keeps of a member that it restates.

use crate::support;

/// The code of a variant that restates `members`.
fn variant(members: &str) -> String {
    let compilation = support::compile(format!(
        "weapon Gun {{
            request fire buffer 150ms;
            var loaded: 0..=8 = 6;
            var cocked: bool = true;
            idle {{ state ready {{ when fire -> stay; }} }}
        }}
        weapon Other like Gun {{ {members} }}"
    ));
    assert_eq!(support::shown(&compilation), "");
    support::rust(&compilation)
}

#[test]
fn a_variable_keeps_its_first_value() {
    assert!(variant("var loaded: 0..=12;") == variant("var loaded: 0..=12 = 6;"));
    assert!(variant("var loaded: 0..=12;") != variant("var loaded: 0..=12 = 0;"));
    assert!(variant("var cocked: bool;") == variant("var cocked: bool = true;"));
}

#[test]
fn a_request_keeps_its_buffer() {
    assert!(variant("request fire;") == variant("request fire buffer 150ms;"));
    assert!(variant("request fire;") != variant("request fire buffer 0ms;"));
}
