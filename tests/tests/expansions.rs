//! The committed output of `sinew expand`, as a game's own source. Most lints keep quiet about what
//! comes out of a macro, so this is where generated code has to pass them.

#![warn(rust_2018_idioms, clippy::pedantic)]
// The macro writes long numbers as they come.
#![allow(clippy::unreadable_literal)]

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
