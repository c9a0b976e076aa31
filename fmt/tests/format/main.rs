//! The formatter's style, and its laws on every spec that can be found or made.

mod corpus;
mod laws;
#[allow(dead_code, reason = "other tests use the rest")]
#[path = "../../../tests/src/random/mod.rs"]
mod random;
mod rust;
mod style;
