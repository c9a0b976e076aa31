//! Times Sinew against other ways to do the same work.
//!
//! `--check` only verifies that they all behave alike. Names of workloads run only those.

mod behavior;
mod builds;
mod character;
mod checksum;
mod race;
mod random;
mod script;
mod selector;
mod shape;
mod shotgun;
mod targets;

use race::Mode;
use std::process::ExitCode;
use targets::Targets;

type Workload = fn(Mode, &mut Targets);

const WORKLOADS: &[(&str, Workload)] = &[
    ("shotgun", shotgun::run),
    ("million", shotgun::million),
    ("selector", selector::run),
    ("behavior", behavior::run),
    ("character", character::run),
    ("builds", builds::run),
    ("checking", builds::checking),
];

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|argument| argument == "--check");
    let mode = if flags.is_empty() {
        Mode::Time
    } else {
        Mode::Check
    };
    if names
        .iter()
        .any(|name| WORKLOADS.iter().all(|(known, _)| known != name))
    {
        let known = Vec::from_iter(WORKLOADS.iter().map(|&(name, _)| name));
        return refuse(&format!(
            "usage: sinew-benches [--check] [{}]…",
            known.join(" | ")
        ));
    } else if mode == Mode::Time && cfg!(debug_assertions) {
        return refuse("timing needs `--release`");
    }
    let mut targets = Targets::default();
    for (_, run) in WORKLOADS
        .iter()
        .filter(|(name, _)| names.is_empty() || names.iter().any(|wanted| wanted == name))
    {
        run(mode, &mut targets);
    }
    targets.print();
    ExitCode::SUCCESS
}

fn refuse(why: &str) -> ExitCode {
    eprintln!("{why}");
    ExitCode::from(2)
}
