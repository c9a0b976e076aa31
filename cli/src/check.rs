//! `sinew check`.

use crate::failure::Failure;
use crate::report::{self, Reporter};
use crate::{asset, divisions, figures, spec};
use sinew_dsl::Level;
use sinew_dsl::foreign::Format;
use sinew_import::gltf;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Specs, glTF and `.aseprite` files, each checked on its own, or the files of one Black Ops 3 or Torque asset
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object for each diagnostic
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Also print each weapon's shortest gap between events, its longest way back to idle, and the root motion taken from each glTF animation
    #[arg(long)]
    report: bool,
}

pub fn check(args: &Args) -> Result<(), Failure> {
    let reporter = Reporter::new(args.json);
    let mut errors = 0;
    let mut warnings = 0;
    let (assets, others): (Vec<&Path>, Vec<_>) = args
        .files
        .iter()
        .map(PathBuf::as_path)
        .partition(|file| asset::is_asset(file));
    for file in assets {
        match asset::read(file, reporter) {
            Ok(found) => {
                warnings += found.warnings;
                if args.report && gltf::is_gltf(file) {
                    unless_unread(divisions::of_file(file, &found.animations, reporter))?;
                }
            }
            Err(_) => errors += 1,
        }
    }
    let of_format = |format| {
        Vec::from_iter(
            others
                .iter()
                .copied()
                .filter(|file| Format::of(file) == format),
        )
    };
    let specs = of_format(None).into_iter().map(|file| {
        let mut compilations = spec::read(file, reporter)?;
        compilations
            .iter_mut()
            .for_each(|compilation| compilation.prove(file));
        Ok::<_, Failure>(compilations)
    });
    let foreign = Format::ALL
        .into_iter()
        .map(|format| (format, of_format(Some(format))))
        .filter(|(_, files)| !files.is_empty());
    for read in specs.chain(
        foreign.map(|(format, files)| Ok(vec![spec::read_foreign(format, &files, reporter)?])),
    ) {
        let Ok(compilations) = read else {
            errors += 1;
            continue;
        };
        compilations
            .iter()
            .for_each(|compilation| reporter.diagnostics(compilation));
        if args.report {
            for compilation in &compilations {
                unless_unread(figures::print(compilation, reporter))?;
                unless_unread(divisions::of_characters(compilation, reporter))?;
            }
        }
        let count = |level| {
            compilations
                .iter()
                .flat_map(|own| &own.diagnostics)
                .filter(|found| found.level == level)
                .count()
        };
        errors += count(Level::Error);
        warnings += count(Level::Warning);
    }

    let denied = args.deny_warnings && warnings > 0;
    if reporter == Reporter::Terminal {
        let files = counted(args.files.len(), "file");
        let errors = counted(errors, "error");
        let verdict = if denied { " (denied)" } else { "" };
        report::say(&format!(
            "checked {files}: {errors}, {}{verdict}",
            counted(warnings, "warning")
        ));
    }
    if errors > 0 || denied {
        Err(Failure::Input)
    } else {
        Ok(())
    }
}

/// The verdict still counts when nobody reads on.
fn unless_unread(printed: io::Result<()>) -> io::Result<()> {
    match printed {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}

fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
