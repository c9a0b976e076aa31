//! `sinew fmt`.

use crate::failure::Failure;
use crate::report::{self, FileError, Reporter};
use crate::save;
use sinew_dsl::{Disk, Loader, Source, Sources, Span, limits};
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(clap::Args)]
pub struct Args {
    /// Specs, and Rust files with `spec!` blocks
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write nothing, and fail if a file would change
    #[arg(long)]
    check: bool,
}

pub fn format(args: &Args) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in &args.files {
        outcome = outcome.and(format_file(path, args.check));
    }
    outcome
}

fn format_file(path: &Path, check: bool) -> Result<(), Failure> {
    let text = read(path).map_err(|error| {
        Reporter::Terminal.file_error(&FileError::unreadable(path, &error));
        Failure::Input
    })?;
    let formatted = match sinew_live::crate_folder(path) {
        Some(_) => sinew_fmt::rust(&text),
        None => sinew_fmt::spec(&text),
    };
    match formatted {
        Ok(formatted) if formatted == text => return Ok(()),
        Ok(formatted) if check => {
            let same = text.bytes().zip(formatted.bytes());
            let same = same.take_while(|(old, new)| old == new);
            let line = 1 + same.filter(|&(old, _)| old == b'\n').count();
            Reporter::Terminal.file_error(&FileError::unformatted(path, line));
        }
        Ok(formatted) => match write(path, &formatted) {
            Ok(()) => return Ok(()),
            Err(error) => {
                report::complain(&format!("cannot write `{}`: {error}", path.display()), None);
            }
        },
        Err(errors) => {
            let (path, mut sources) = (path.to_owned(), Sources::default());
            sources.add(Source { path, text }, Span::default());
            Reporter::Terminal.findings(&errors, &sources);
        }
    }
    Err(Failure::Input)
}

/// Unlike the compiler, it puts nothing in the place of a byte that is not UTF-8: that would be saved.
fn read(path: &Path) -> io::Result<String> {
    let bytes = Disk::default().read(path)?;
    if bytes.len() > limits::SOURCE_BYTES {
        let most = limits::SOURCE_BYTES;
        return Err(io::Error::other(format!("it has more than {most} bytes")));
    }
    String::from_utf8(bytes).map_err(|error| {
        let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = sound.split(|&byte| byte == b'\n').count();
        io::Error::other(format!("line {line} is not UTF-8; save the file as that"))
    })
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    // A new file could take its place, but version control marks so the files that are not checked out.
    if fs::metadata(path)?.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    save::save(path, text.as_bytes(), true)
}
