//! From the arguments that name a spec to the program that they mean.

use crate::failure::Failure;
use crate::report::{FileError, Reporter};
use crate::stored::Stored;
use sinew_dsl::foreign::Format;
use sinew_dsl::wording::{did_you_mean, quoted_list};
use sinew_dsl::{Compilation, Disk, Loader, Program, Sources};
use sinew_import::Importer;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// One item of a spec.
#[derive(clap::Args)]
pub struct Item {
    /// The spec, or a Rust file that has it
    file: PathBuf,
    /// The item, if the spec has several that are not `like` another
    item: Option<String>,
}

impl Item {
    pub fn new(file: PathBuf, item: Option<String>) -> Self {
        Self { file, item }
    }

    /// The item that a snapshot or a save is to be read as. Unless one is named, the file says which.
    pub fn for_stored(
        &self,
        compilations: &[Compilation],
        stored: &Stored,
    ) -> Result<Arc<Program>, Failure> {
        let family = match self.item {
            Some(_) => {
                let (named, _) = self.find(compilations)?;
                if named.machine.as_variant().is_some() {
                    return Ok(named);
                }
                Some(named.machine.name().text.clone())
            }
            None => None,
        };
        let mut candidates = Vec::from_iter(programs(compilations).filter(|program| {
            family.as_ref().map_or_else(
                || stored.is_of(program),
                |name| program.machine.item_name() == name,
            )
        }));
        candidates.sort_by_key(|program| !stored.is_of_variant(program));
        match candidates.first() {
            Some(&program) => Ok(Arc::clone(program)),
            None => Ok(self
                .find(compilations)
                .map_err(|_| stored.refuse_as_stranger(&self.file))?
                .0),
        }
    }

    pub fn compile(&self, reporter: Reporter) -> Result<Vec<Compilation>, Failure> {
        compile(&self.file, reporter)
    }

    /// The item, and the texts that its spans refer to.
    pub fn load(&self, reporter: Reporter) -> Result<(Arc<Program>, Sources), Failure> {
        self.find(&compile(&self.file, reporter)?)
    }

    /// The same, in its compiled file.
    pub fn find(&self, compilations: &[Compilation]) -> Result<(Arc<Program>, Sources), Failure> {
        let programs = Vec::from_iter(compilations.iter().flat_map(|compilation| {
            compilation
                .outcome
                .iter()
                .flat_map(|checked| &checked.programs)
                .map(|program| (program, &compilation.sources))
        }));
        let names = || {
            programs
                .iter()
                .map(|(program, _)| program.machine.name().text.as_str())
        };
        let mut candidates = programs.iter().filter(|(program, _)| match &self.item {
            Some(name) => program.machine.name().text == *name,
            None => program.machine.header.like.is_none(),
        });
        if let (Some(&(only, sources)), None) = (candidates.next(), candidates.next()) {
            return Ok((Arc::clone(only), sources.clone()));
        }

        let file = self.file.display();
        let choices =
            (!programs.is_empty()).then(|| format!("name one of {}", quoted_list(names(), "or")));
        let (message, help) = match &self.item {
            Some(name) if names().any(|known| known == name) => (
                format!("`{file}` has several items called `{name}`"),
                Some("move the one that you want to a `.sinew` file".to_owned()),
            ),
            Some(name) => (
                format!("`{file}` has no item `{name}`"),
                did_you_mean(name, names()).or(choices),
            ),
            None if programs.is_empty() => (format!("`{file}` has no item with states"), None),
            None => (format!("`{file}` has several items"), choices),
        };
        Err(Failure::Usage { message, help })
    }
}

pub fn programs(compilations: &[Compilation]) -> impl Iterator<Item = &Arc<Program>> {
    let checked = compilations
        .iter()
        .flat_map(|compilation| &compilation.outcome);
    checked.flat_map(|checked| &checked.programs)
}

/// Compiles each spec in a file, and reports only a failure to read it.
pub fn read(path: &Path, reporter: Reporter) -> Result<Vec<Compilation>, Failure> {
    if crate::asset::is_asset(path) {
        let help = "name it in one with `clips from`, or make one with `sinew import`";
        let help = Some(help.to_owned());
        return Err(Failure::Usage {
            message: format!("`{}` is not a spec", path.display()),
            help,
        });
    } else if let Some(format) = Format::of(path) {
        return Ok(vec![read_foreign(format, &[path], reporter)?]);
    }
    sinew_live::compile(path, &mut Disk::default())
        .map_err(|error| unreadable(path, &error, reporter))
}

/// The same for the files of one foreign asset.
pub fn read_foreign(
    format: Format,
    paths: &[&Path],
    reporter: Reporter,
) -> Result<Compilation, Failure> {
    let failures = paths.iter().filter_map(|path| {
        Some(unreadable(
            path,
            &Disk::default().read(path).err()?,
            reporter,
        ))
    });
    if let Some(failure) = Vec::from_iter(failures).pop() {
        return Err(failure);
    }
    let files = Vec::from_iter(paths.iter().map(|&path| (format, path)));
    Ok(sinew_dsl::compile_foreign(
        &files,
        &mut Importer(&mut Disk::default()),
    ))
}

fn unreadable(path: &Path, error: &io::Error, reporter: Reporter) -> Failure {
    reporter.file_error(&FileError::unreadable(path, error));
    Failure::Input
}

/// Compiles a file that must have no errors.
pub fn compile(path: &Path, reporter: Reporter) -> Result<Vec<Compilation>, Failure> {
    read(path, reporter)?
        .into_iter()
        .map(|compilation| sound(compilation, reporter))
        .collect()
}

/// Reports the findings, and fails on any error. Mere warnings stay out of the command's own output.
pub fn sound(compilation: Compilation, reporter: Reporter) -> Result<Compilation, Failure> {
    if compilation.outcome.is_err() {
        reporter.diagnostics(&compilation);
        return Err(Failure::Input);
    }
    Reporter::Terminal.diagnostics(&compilation);
    Ok(compilation)
}
