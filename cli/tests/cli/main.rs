//! Runs the real `sinew` binary.

mod check;
mod doom;
mod expand;
mod graph;
mod graph_characters;
mod import;
mod outfits;
mod run;
mod run_characters;
mod script;
mod support;
