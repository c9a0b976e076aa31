//! What the compiler says about specs, good and bad.

mod bad_input;
mod cycles;
mod degenerate;
mod docs;
mod encodings;
mod fixtures;
mod isolation;
mod like;
mod limits;
mod precedence;
mod reals;
mod reserved;
mod size;
mod support;
mod tables;
mod typos;
