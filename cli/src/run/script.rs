//! Where a run's entries come from.

use crate::failure::Failure;
use crate::report::{self, FileError, Reporter};
use sinew_dsl::{Program, Source, limits};
use sinew_interp::script::{self, Written};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// A file that is no script at all has an error on every line.
const MOST_ERRORS: usize = 20;

pub fn from_arguments(arguments: &[String], program: &Program) -> Result<Vec<Written>, Failure> {
    let parse = |text: &String| {
        Written::parse(text, program).map_err(|error| Failure::Usage {
            message: format!("in `--at {text}`: {error}"),
            help: error.help,
        })
    };
    arguments.iter().map(parse).collect()
}

pub fn from_file(
    path: &Path,
    program: &Program,
    reporter: Reporter,
) -> Result<Vec<Written>, Failure> {
    let source = read(path).map_err(|error| {
        reporter.file_error(&FileError::unreadable(path, &error));
        Failure::Input
    })?;
    let mut entries = Vec::new();
    let mut errors = 0;
    for (line, entry) in script::entries(&source, program) {
        match entry {
            Ok(entry) => entries.push(entry),
            Err(_) if errors == MOST_ERRORS => {
                report::say(&format!(
                    "stopped reading `{}` after {errors} errors",
                    path.display()
                ));
                break;
            }
            Err(error) => {
                reporter.file_error(&FileError::script(path, line, error));
                errors += 1;
            }
        }
    }
    if errors > 0 {
        return Err(Failure::Input);
    }
    if entries.is_empty() {
        report::say(&format!("note: `{}` has no entries", path.display()));
    }
    Ok(entries)
}

/// Unlike a spec, a script may come from a pipe.
fn read(path: &Path) -> io::Result<Source> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limits::SOURCE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > limits::SOURCE_BYTES {
        return Err(io::Error::other(format!(
            "a script can be at most {} MiB",
            limits::SOURCE_BYTES >> 20
        )));
    }
    Ok(Source::from_bytes(path.to_owned(), &bytes))
}
