//! From the arguments that name a spec to the program that they mean.

use crate::failure::Failure;
use crate::report::{FileError, Reporter};
use sinew_dsl::wording::{did_you_mean, quoted_list};
use sinew_dsl::{Compilation, Disk, Program, Sources};
use sinew_import::Importer;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// One item of a spec.
#[derive(clap::Args)]
pub struct Item {
    /// The spec
    file: PathBuf,
    /// The item, if the spec has several that are not `like` another
    item: Option<String>,
}

impl Item {
    /// The item, and the texts that its spans refer to.
    pub fn load(&self, reporter: Reporter) -> Result<(Arc<Program>, Sources), Failure> {
        let Compilation { sources, outcome, .. } = compile(&self.file, reporter)?;
        let programs = outcome.map_err(|_| Failure::Input)?.programs;
        let names = || programs.iter().map(|program| program.machine.name().text.as_str());
        let mut candidates = programs.iter().filter(|program| match &self.item {
            Some(name) => program.machine.name().text == *name,
            None => program.machine.header.like.is_none(),
        });
        if let (Some(only), None) = (candidates.next(), candidates.next()) {
            return Ok((Arc::clone(only), sources));
        }

        let file = self.file.display();
        let choices = (!programs.is_empty()).then(|| format!("name one of {}", quoted_list(names(), "or")));
        let (message, help) = match &self.item {
            Some(name) => (format!("`{file}` has no item `{name}`"), did_you_mean(name, names()).or(choices)),
            None if programs.is_empty() => (format!("`{file}` has no item with states"), None),
            None => (format!("`{file}` has several items"), choices),
        };
        Err(Failure::Usage { message, help })
    }
}

/// Compiles a file, and reports only a failure to read it.
pub fn read(path: &Path, reporter: Reporter) -> Result<Compilation, Failure> {
    sinew_dsl::compile_file(path, &mut Importer(&mut Disk::default())).map_err(|error| {
        reporter.file_error(&FileError::unreadable(path, &error));
        Failure::Input
    })
}

/// Compiles a file that must have no errors. Mere warnings stay out of the command's own output.
pub fn compile(path: &Path, reporter: Reporter) -> Result<Compilation, Failure> {
    let compilation = read(path, reporter)?;
    if compilation.outcome.is_err() {
        reporter.diagnostics(&compilation);
        return Err(Failure::Input);
    }
    Reporter::Terminal.diagnostics(&compilation);
    Ok(compilation)
}
