//! Generated code must pass the strictest lints that a game is likely to turn on.

#![deny(warnings, missing_docs, missing_debug_implementations, unused_qualifications, unused_results)]
#![deny(rust_2018_idioms, unreachable_pub, clippy::pedantic)]
#![forbid(unsafe_code)]

sinew::include_spec!("../../specs/everything.sinew");
sinew::include_spec!("../../specs/cafu.sinew");
sinew::include_spec!("../../specs/rules.sinew");

sinew::spec! {
    weapon NeverUsed {
        idle { state ready; }
    }
}
