//! What the compiler says about specs, good and bad.

mod bad_input;
mod cycles;
mod docs;
mod encodings;
mod fixtures;
mod limits;
mod support;
mod typos;
