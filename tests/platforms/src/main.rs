//! Plays one scripted match, and prints all that two peers would have to agree on.
//!
//! `.ci/platforms` compares what it prints on each platform.

mod dice;
mod record;
mod script;
#[cfg(target_arch = "wasm32")]
mod wasm;

sinew::include_spec!("match.sinew");

/// The match has these in the other order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Side {
    Right,
    Left,
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    print!("{}", script::play());
}

#[cfg(target_arch = "wasm32")]
fn main() {
    wasm::report_panics();
    let transcript = script::play();
    wasm::check_fingerprints(&transcript);
    wasm::print(&transcript);
}
