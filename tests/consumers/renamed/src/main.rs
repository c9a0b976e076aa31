//! Knows the crate by another name, is of an older edition, and has its own `Option` and `Result`.

#![allow(dead_code)]

struct Option;
struct Result;
mod core {}
mod sinew {}

mod reexported {
    pub use tendon::spec;
}

tendon::include_spec!("../../specs/everything.sinew");

reexported::spec! {
    weapon Bell {
        event Ding;
        idle { state ringing for 1s { enter { emit Ding; } end -> ringing; } }
    }
}

fn main() {
    Bell::new(0).step(tendon::Time::secs(2), &bell::Input {}, |at, event| println!("{} {:?}", at, event));
}
