//! Runs the real `sinew` binary.

mod check;
mod doom;
mod expand;
mod graph;
mod run;
mod script;
mod support;
