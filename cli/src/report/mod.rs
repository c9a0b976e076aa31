//! Findings, for people or for programs.
//!
//! A finding that cannot be written is dropped: the exit status must still tell of it.

pub mod json;
mod terminal;

use sinew_dsl::asset::Problem;
use sinew_dsl::{Code, Compilation, Diagnostic, Level, Sources};
use sinew_interp::script;
use std::io::{self, Write};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reporter {
    /// Excerpts, on standard error.
    Terminal,
    /// One object a line, on standard output.
    Json,
}

impl Reporter {
    pub fn new(json: bool) -> Self {
        if json { Self::Json } else { Self::Terminal }
    }

    pub fn diagnostics(self, compilation: &Compilation) {
        self.findings(&compilation.diagnostics, &compilation.sources);
    }

    pub fn findings(self, diagnostics: &[Diagnostic], sources: &Sources) {
        for diagnostic in diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.level != Level::Allowed)
        {
            match self {
                Self::Terminal => say(&terminal::diagnostic(diagnostic, sources)),
                Self::Json => json::Finding::diagnostic(diagnostic, sources).print(),
            }
        }
    }

    pub fn file_error(self, error: &FileError) {
        match self {
            Self::Terminal => say(&terminal::file_error(error)),
            Self::Json => json::Finding::file_error(error).print(),
        }
    }
}

/// A finding in a file that is not the compiler's to find.
pub struct FileError<'a> {
    level: Level,
    code: &'static str,
    path: &'a Path,
    line: Option<usize>,
    message: String,
    help: Option<String>,
}

impl<'a> FileError<'a> {
    pub fn unreadable(path: &'a Path, error: &io::Error) -> Self {
        let message = format!("cannot read `{}`: {error}", path.display());
        Self {
            level: Level::Error,
            code: "unreadable",
            path,
            line: None,
            message,
            help: None,
        }
    }

    pub fn unformatted(path: &'a Path, line: usize) -> Self {
        Self {
            level: Level::Error,
            code: "unformatted",
            path,
            line: Some(line),
            message: "`sinew fmt` would change this file".to_owned(),
            help: None,
        }
    }

    pub fn asset(
        path: &'a Path,
        Problem {
            cause,
            message,
            help,
        }: Problem,
    ) -> Self {
        let message = format!("`{}` {message}", path.display());
        Self {
            level: Level::Error,
            code: cause.code().name(),
            path,
            line: None,
            message,
            help,
        }
    }

    /// About a snapshot or a save.
    pub fn stored(level: Level, path: &'a Path, message: String, help: Option<String>) -> Self {
        Self {
            level,
            code: "stored",
            path,
            line: None,
            message,
            help,
        }
    }

    pub fn not_imported(path: &'a Path, message: String, help: String) -> Self {
        Self {
            level: Level::Warning,
            code: Code::NotImported.name(),
            path,
            line: None,
            message,
            help: Some(help),
        }
    }

    pub fn script(
        path: &'a Path,
        line: usize,
        script::Error { message, help }: script::Error,
    ) -> Self {
        Self {
            level: Level::Error,
            code: "script",
            path,
            line: Some(line),
            message,
            help,
        }
    }
}

/// Reports an error that has no place in a file.
pub fn complain(message: &str, help: Option<&str>) {
    say(&terminal::complaint(message, help));
}

/// Writes a line to standard error, with its colours only if that is a terminal.
pub fn say(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}
