//! `sinew check`.

use crate::failure::Failure;
use crate::report::{self, Reporter};
use crate::spec;
use sinew_dsl::Level;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The specs, each checked on its own
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object for each finding
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
}

pub fn check(args: &Args) -> Result<(), Failure> {
    let reporter = Reporter::new(args.json);
    let (mut errors, mut warnings) = (0, 0);
    for file in &args.files {
        let Ok(compilation) = spec::read(file, reporter) else {
            errors += 1;
            continue;
        };
        reporter.diagnostics(&compilation);
        let count = |level| compilation.diagnostics.iter().filter(|found| found.level == level).count();
        errors += count(Level::Error);
        warnings += count(Level::Warning);
    }

    let denied = args.deny_warnings && warnings > 0;
    if reporter == Reporter::Terminal {
        let (files, errors) = (counted(args.files.len(), "file"), counted(errors, "error"));
        let verdict = if denied { " (denied)" } else { "" };
        report::say(&format!("checked {files}: {errors}, {}{verdict}", counted(warnings, "warning")));
    }
    if errors > 0 || denied { Err(Failure::Input) } else { Ok(()) }
}

fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
