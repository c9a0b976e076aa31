//! The committed output of `sinew expand`, as a game's own source. Most lints keep quiet about what
//! comes out of a macro, so this is where generated code has to pass them.

#![warn(rust_2018_idioms, clippy::pedantic)]
// These would have numbers, guards and each `match` written another way for each spec.
#![allow(clippy::unreadable_literal, clippy::nonminimal_bool)]
#![allow(
    clippy::match_same_arms,
    clippy::single_match,
    clippy::match_single_binding
)]
// These would change the released signatures.
#![allow(clippy::must_use_candidate, clippy::trivially_copy_pass_by_ref)]

use sinew::Time;

include!("../expansions/weapon.rs");
include!("../expansions/character.rs");
include!("../expansions/team.rs");

#[test]
fn an_expansion_runs_in_place_of_its_macro() {
    let mut pistol = Pistol::new(0);
    let input = pistol::Input {
        trigger: true,
        reload: false,
    };
    let mut shots = Vec::new();
    pistol.step(Time::secs(1), &input, |at, _| shots.push(at));
    assert_eq!(shots, [0, 400, 800].map(Time::millis));
}
