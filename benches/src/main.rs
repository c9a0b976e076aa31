//! Times Sinew's generated code against other ways to write the same machines.
//!
//! `--check` only verifies that they all behave alike. A new workload is a module that gives
//! [`race::run`] a script and some contenders, and a line in [`WORKLOADS`].

mod checksum;
mod race;
mod random;
mod script;
mod selector;
mod shotgun;

use race::Mode;
use std::process::ExitCode;

const WORKLOADS: &[fn(Mode)] = &[shotgun::run, selector::run];

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let mode = match &arguments[..] {
        [flag] if flag == "--check" => Mode::Check,
        [] if cfg!(debug_assertions) => return refuse("timing needs `--release`"),
        [] => Mode::Time,
        _ => return refuse("usage: sinew-benches [--check]"),
    };
    WORKLOADS.iter().for_each(|run| run(mode));
    ExitCode::SUCCESS
}

fn refuse(why: &str) -> ExitCode {
    eprintln!("{why}");
    ExitCode::from(2)
}
