//! Times Sinew against other ways to do the same work.
//!
//! `--check` only verifies that they all behave alike. `--against COMMIT` also sets Sinew's costs
//! beside those of that commit. Names of workloads run only those.

mod against;
mod behavior;
mod blending;
mod builds;
mod character;
mod checking;
mod checkout;
mod checksum;
mod editing;
mod figures;
mod process;
mod proofs;
mod race;
mod random;
mod saves;
mod scratch;
mod script;
mod selector;
mod shape;
mod shotgun;
mod variants;
mod walking;

use checkout::Checkout;
use figures::{Comparison, Figures};
use race::Mode;
use std::process::ExitCode;

type Measure = fn(Mode, &mut Figures);

#[derive(Clone, Copy)]
enum Workload {
    /// Steps that are timed against those of rivals.
    Race(Measure),
    Builds,
    /// Work that is no step: of the `sinew` command, of the macro, or of saves.
    Command(Measure),
    /// These say something only beside another commit's.
    Sizes,
}

const WORKLOADS: &[(&str, Workload)] = &[
    ("shotgun", Workload::Race(shotgun::run)),
    ("million", Workload::Race(shotgun::million)),
    ("walking", Workload::Race(walking::run)),
    ("selector", Workload::Race(selector::run)),
    ("behavior", Workload::Race(behavior::run)),
    ("character", Workload::Race(character::run)),
    ("blending", Workload::Race(blending::run)),
    ("saves", Workload::Command(saves::run)),
    ("builds", Workload::Builds),
    ("proofs", Workload::Command(proofs::run)),
    ("variants", Workload::Command(variants::run)),
    ("expansion", Workload::Command(builds::expansion)),
    ("checking", Workload::Command(checking::run)),
    ("editing", Workload::Command(editing::run)),
    ("sizes", Workload::Sizes),
];

struct Options {
    mode: Mode,
    commit: Option<String>,
    /// If there are none, all are run.
    workloads: Vec<String>,
}

impl Options {
    fn parse(mut arguments: impl Iterator<Item = String>) -> Option<Self> {
        let mut options = Self {
            mode: Mode::Time,
            commit: None,
            workloads: Vec::new(),
        };
        while let Some(argument) = arguments.next() {
            match argument.as_str() {
                "--check" => options.mode = Mode::Check,
                "--against" => options.commit = Some(arguments.next()?),
                name if WORKLOADS.iter().any(|&(known, _)| known == name) => {
                    options.workloads.push(argument);
                }
                _ => return None,
            }
        }
        (options.mode == Mode::Time || options.commit.is_none()).then_some(options)
    }

    fn names(&self, workload: &str) -> bool {
        self.workloads.iter().any(|wanted| wanted == workload)
    }

    fn chosen(&self) -> impl Iterator<Item = (&str, Workload)> {
        let all = WORKLOADS.iter().copied();
        all.filter(|(name, _)| self.workloads.is_empty() || self.names(name))
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("{why}");
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<(), String> {
    let options = Options::parse(std::env::args().skip(1)).ok_or_else(usage)?;
    if options.mode == Mode::Time && cfg!(debug_assertions) {
        return Err("timing needs `--release`".to_owned());
    }
    let other = match &options.commit {
        Some(commit) => Some(Checkout::of(commit).ok_or(format!("there is no commit `{commit}`"))?),
        None if options.names("sizes") => return Err("`sizes` needs `--against`".to_owned()),
        None => None,
    };

    let mut figures = Figures::default();
    for (_, workload) in options.chosen() {
        match workload {
            Workload::Race(measure) | Workload::Command(measure) => {
                measure(options.mode, &mut figures)
            }
            Workload::Builds => builds::run(options.mode, &mut figures),
            Workload::Sizes => {}
        }
    }
    figures.print();

    if let Some(other) = other {
        let mut comparison = Comparison::default();
        for (name, workload) in options.chosen() {
            match workload {
                Workload::Race(_) => against::races(name, &other, &mut comparison),
                Workload::Builds => builds::compare(&other, &mut comparison),
                Workload::Sizes => against::sizes(&other, &mut comparison),
                Workload::Command(_) => {}
            }
        }
        comparison.print(&other.name);
    }
    Ok(())
}

fn usage() -> String {
    let known = Vec::from_iter(WORKLOADS.iter().map(|&(name, _)| name));
    format!(
        "usage: sinew-benches [--check | --against COMMIT] [{}]…",
        known.join(" | ")
    )
}
