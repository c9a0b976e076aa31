//! Whether an `act` waits for a rule on a meter to let go.

use crate::support;

/// `effect` is the behavior's.
fn waits(effect: &str) -> bool {
    let compilation = support::compile(format!(
        "character C {{
            input shelled: bool;
            var resting: bool; var steps: u8;
            meter dread: 0..=10 toward if shelled && !resting {{ 10 }} else {{ 0 }} by 1 per 1s;
            machine {{ group calm {{ state standing; }} group afraid {{ state cowering; }} }}
            anywhere when dread > 8 -> afraid;
            behavior {{ {effect} act standing, timeout 1s; }}
        }}"
    ));
    assert_eq!(support::shown(&compilation), "");
    let checked = compilation.outcome.unwrap();
    let aftermaths = &checked.programs[0].layout.precedence.aftermaths;
    aftermaths.iter().any(|aftermath| aftermath.awaited > 0)
}

#[test]
fn a_behavior_does_not_wait_for_a_meter_that_it_sets_or_steers() {
    assert!(waits("steps += 1;"));
    assert!(!waits("dread -= 1;"));
    assert!(!waits("resting = true;"));
}
