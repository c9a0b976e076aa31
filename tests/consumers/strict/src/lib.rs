//! Generated code must pass the strictest lints that a game is likely to turn on.

#![deny(warnings, missing_docs, missing_debug_implementations, unused_qualifications, unused_results)]
#![deny(rust_2018_idioms, unreachable_pub, clippy::pedantic)]
#![forbid(unsafe_code)]

sinew::include_spec!("../../specs/everything.sinew");
sinew::include_spec!("../../../examples/specs/deathmatch.sinew");
sinew::include_spec!("../../specs/rules.sinew");

/// Characters, whose names would clash with the weapons'.
pub mod characters {
    sinew::include_spec!("../../specs/menagerie.sinew");
    sinew::include_spec!("../../specs/lookups.sinew");
    sinew::include_spec!("../../../examples/specs/dog.sinew");
}

/// Their names would clash too.
pub mod loadouts_and_rosters {
    sinew::include_spec!("../../specs/arsenal.sinew");
}

sinew::spec! {
    weapon NeverUsed {
        idle { state ready; }
    }
    character NeverSeen {
        clip stand: 1s, loop;
        selector stance(tired) { _ => stand; }
        input tired: bool;
        machine { group main { state standing: stance; } }
    }
}
